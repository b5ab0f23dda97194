//! The figure of a pattern that a strategy has handed over.

use super::{Figure, Line, LineKind};
use crate::board::{Candidates, Digits};
use crate::solve::{Diagram, Node, Pattern, Tie};
use crate::words::Hue;

/// With more lines than this to the targets, only the first targets get theirs.
const MOST_LINES_TO_TARGETS: usize = 6;

impl Figure {
    /// What stays on the board through all the frames of a step.
    pub(super) fn add_pattern(&mut self, pattern: &Pattern) {
        self.parts = pattern.parts.clone();
        self.frame = pattern.frame;
        for part in &pattern.parts {
            self.lit |= part.cells.with_each(Digits::ALL);
        }
    }

    pub(super) fn add_diagram(&mut self, diagram: &Diagram, targets: Candidates) {
        for &(node, hue) in &diagram.nodes {
            self.add_node(node, hue);
            // A pattern of several digits is read from its cells' other candidates too.
            self.lit |= node.cells.with_each(Digits::ALL);
        }
        for &(from, to, tie) in &diagram.ties {
            self.join(match tie {
                Tie::Either => Line::new(from, to, LineKind::Either, Hue::Ink),
                Tie::Sees => Line::new(from, to, LineKind::Sees, Hue::Ink),
                Tie::Shape(hue) => Line::new(from, to, LineKind::Shape, hue),
            });
        }
        for target in targets.iter() {
            let explains =
                |reason: &&Vec<Node>| reason.iter().all(|node| node.rules_out(target, &self.geometry));
            let Some(reason) = diagram.reasons.iter().find(explains) else { continue };
            for &source in reason {
                self.join(Line::new(source, Node::of(target), LineKind::RulesOut, Hue::Denial));
            }
        }
    }

    /// The two ways to fill a pattern that would have two solutions, in place of whatever marks its cells had.
    pub(super) fn add_fillings(&mut self, diagram: &Diagram) {
        let fillings = diagram.nodes.iter().filter(|(_, hue)| matches!(hue, Hue::Filling(_)));
        for &(node, hue) in fillings {
            self.badges.retain(|&mark, _| Node::of(mark) != node);
            self.add_node(node, hue);
            self.lines.clear();
            self.numbers.clear();
            self.enclosures.clear();
        }
    }

    /// Takes away the dashed arrows that would lie on other lines, or only crowd the board.
    pub(super) fn thin_out_lines_that_rule_out(&mut self) {
        let (mut arrows, others): (Vec<Line>, Vec<Line>) =
            self.lines.iter().partition(|line| line.kind == LineKind::RulesOut);
        let all = arrows.clone();
        arrows.retain(|arrow| {
            let has_a_nearer = all.iter().any(|other| {
                other.to == arrow.to
                    && lies_between(other.from, arrow.from, arrow.to)
                    && other.hue == arrow.hue
            });
            let is_on_a_line =
                others.iter().any(|line| !line.kind.is_arrow() && lies_between(arrow.to, line.from, line.to));
            // Only where one digit is shown do the marks of a row stand in line.
            !(self.digit.is_some() && (has_a_nearer || is_on_a_line))
        });

        let mut targets: Vec<Node> = Vec::new();
        let mut count = 0;
        for arrow in arrows.iter().filter(|arrow| arrow.hue == Hue::Denial) {
            if !targets.contains(&arrow.to) {
                count += arrows.iter().filter(|other| other.to == arrow.to).count();
                if count > MOST_LINES_TO_TARGETS && !targets.is_empty() {
                    break;
                }
                targets.push(arrow.to);
            }
        }
        arrows.retain(|arrow| arrow.hue != Hue::Denial || targets.contains(&arrow.to));

        self.lines = others;
        for &arrow in &arrows {
            // Where marks stand in line, an arrow goes on from the last one that it passes.
            let passed = arrows.iter().filter(|other| other.from == arrow.from).map(|other| other.to);
            let passed =
                passed.filter(|&mark| self.digit.is_some() && lies_between(mark, arrow.from, arrow.to));
            let from = passed.min_by_key(|&mark| distance(mark, arrow.to)).unwrap_or(arrow.from);
            self.join(Line { from, ..arrow });
        }
    }
}

fn distance(one: Node, other: Node) -> Option<u8> {
    one.cells.iter().flat_map(|cell| other.cells.iter().map(move |far| cell.distance(far))).min()
}

/// Whether three nodes of one digit lie in one row or column, with the first in the middle.
fn lies_between(middle: Node, one: Node, other: Node) -> bool {
    let all = middle.cells | one.cells | other.cells;
    let [Some(first), Some(middle_cell), Some(one_cell), Some(other_cell)] =
        [all, middle.cells, one.cells, other.cells].map(|cells| cells.first())
    else {
        return false;
    };
    let is_in_line = all.iter().all(|cell| cell.row() == first.row())
        || all.iter().all(|cell| cell.column() == first.column());
    let is_in_order = one_cell.min(other_cell) < middle_cell && middle_cell < one_cell.max(other_cell);
    is_in_line && is_in_order && middle.digit == one.digit && one.digit == other.digit
}
