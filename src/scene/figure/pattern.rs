//! The figure of a pattern that a strategy has handed over.

use super::{Badge, Figure, Line, LineKind};
use crate::board::{Board, Candidate, Candidates, Cells, Digits};
use crate::solve::{Diagram, Node, Pattern, Role, Step, Tie};
use crate::words::Hue;

/// More lines than this to the targets would hide the pattern, so then there are none.
const MOST_LINES_TO_TARGETS: usize = 10;

impl Figure {
    /// What stays on the board through all the frames of a step.
    pub(super) fn add_pattern(&mut self, pattern: &Pattern) {
        self.parts = pattern.parts.clone();
        self.frame = pattern.frame;
        self.used_up = pattern.used_up.clone();
        self.outlined.extend(pattern.outlined.iter().map(|&(house, hue)| (self.geometry.area(house), hue)));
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
                Tie::Together(hue) => Line::new(from, to, LineKind::Together, hue),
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

    /// One way to fill a step's pattern, with arrows to what it rules out.
    pub(super) fn add_way(&mut self, step: &Step, board: &Board, index: usize) {
        let (Some(pattern), Some(ways)) = (step.pattern(), step.ways_to_fill(&self.geometry)) else { return };
        let hue = Hue::case(index);
        self.tinted = self.geometry.area_of(pattern.houses.iter().copied());
        ways[index].iter().for_each(|&node| self.add_node(node, hue));
        self.add_pattern(pattern);
        self.add_targets(step.eliminations().iter().copied().collect(), board);
        for &gone in step.eliminations() {
            self.remove(gone);
            let sources = ways[index].iter().filter(|node| node.rules_out(gone, &self.geometry));
            let in_line = sources.max_by_key(|node| is_in_line(node.cells | Cells::only(gone.cell())));
            if let Some(&source) = in_line {
                self.join(Line::new(source, Node::of(gone), LineKind::RulesOut, hue));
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

    /// A filling may have a digit that its cell has lost. That must not look like a candidate.
    pub(super) fn disown_lost_fillings(&mut self, board: &Board) {
        let is_lost = |(mark, badge): &(&Candidate, &Badge)| {
            matches!(badge.hue, Hue::Filling(_)) && !board.open().contains(**mark)
        };
        let lost: Vec<Candidate> = self.badges.iter().filter(is_lost).map(|(&mark, _)| mark).collect();
        for mark in lost {
            self.badges.remove(&mark);
            self.add_role(mark, Role::RemovedEarlier);
        }
    }

    /// Takes away the dashed arrows that would lie on other lines, or only crowd the board.
    pub(super) fn thin_out_lines_that_rule_out(&mut self) {
        let all = self.lines.clone();
        // Only where one digit is shown do the marks of a row stand in line.
        let are_in_line = self.digit.is_some();
        self.lines.retain(|arrow| {
            let is_doubled = |other: &Line| match other.kind {
                LineKind::Leads => other.from == arrow.from && other.to.cells == arrow.to.cells,
                LineKind::RulesOut if other.hue != arrow.hue => false,
                LineKind::RulesOut if other.to == arrow.to => {
                    are_in_line && lies_between(other.from, arrow.from, arrow.to)
                }
                LineKind::RulesOut => false,
                _ => {
                    let is_alongside = is_in_line(arrow.from.cells | other.from.cells | other.to.cells);
                    are_in_line && is_alongside && lies_between(arrow.to, other.from, other.to)
                }
            };
            arrow.kind != LineKind::RulesOut || !all.iter().any(is_doubled)
        });
        // A house that is outlined in the hue of its digits says as much as they would.
        let count = self.lines.iter().filter(|line| line.hue == Hue::Denial).count();
        // In one house they would run through each other's targets.
        let is_one_house =
            self.parts.is_empty() && self.used_up.as_ref().is_some_and(|used_up| used_up.houses.len() == 1);
        if count > MOST_LINES_TO_TARGETS || !self.outlined.is_empty() || (is_one_house && count > 1) {
            self.lines.retain(|line| line.hue != Hue::Denial);
        }
    }
}

/// Whether some cells lie in one row or one column.
pub(super) fn is_in_line(cells: Cells) -> bool {
    cells.first().is_some_and(|first| {
        cells.iter().all(|cell| cell.row() == first.row())
            || cells.iter().all(|cell| cell.column() == first.column())
    })
}

/// Whether three nodes lie in one row or column, with the first in the middle.
fn lies_between(middle: Node, one: Node, other: Node) -> bool {
    let [inner, start, end] = [middle, one, other].map(|node| node.cells.first());
    is_in_line(middle.cells | one.cells | other.cells) && start.min(end) < inner && inner < start.max(end)
}
