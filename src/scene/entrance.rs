//! What is new in a figure, and when it enters: first the causes, then the lines, then the effects.

use std::ops::Range;

use super::Stage;
use super::figure::{Badge, Figure, Line, SightLine};
use super::motion::staggered;
use super::plane::Spot;
use super::spots::Spots;
use crate::board::{Candidate, Cell};
use crate::solve::{Node, Placement};
use crate::sorting::Sort;
use crate::storyboard::Moment;
use crate::words::Hue;

const CAUSES: Range<f32> = 0.0..0.35;
const LINES: Range<f32> = 0.12..0.75;
const EFFECTS: Range<f32> = 0.62..1.0;
const ALL: Range<f32> = 0.0..1.0;
pub(super) const GOING_OUT: Range<f32> = 0.0..0.5;

/// Each method gives the part of the motion in which something enters, or nothing if it is there already.
pub(super) struct Entrances<'a> {
    figure: &'a Figure,
    /// The figure of the frame before, if that showed the same step.
    earlier: Figure,
    /// The cells whose digits enter, in order.
    digits: Vec<Cell>,
    /// The lines that enter, from cause to effect.
    lines: Vec<Line>,
    /// The marks that the frame before showed as removed, and where.
    pub(super) going_out: Vec<(Candidate, Spot)>,
}

impl<'a> Entrances<'a> {
    pub(super) fn new(stage: Stage, before: Option<Moment>, moment: Moment, figure: &'a Figure) -> Self {
        let trace = stage.trace;
        let same_step = before.filter(|before| before.step == moment.step);
        let earlier =
            same_step.map_or_else(|| Figure::blank(trace.start()), |before| Figure::of(trace, before));
        let is_known = |line: &&Line| earlier.lines.iter().any(|known| known.has_course_of(line));
        let mut lines: Vec<_> = figure.lines.iter().filter(|line| !is_known(line)).copied().collect();
        // What rules a target out comes after the chain that found it.
        lines.order_by_key(|line| line.hue == Hue::Denial);
        let digits = moment.new_digits(trace).iter().map(Placement::cell).collect();
        Self { figure, earlier, digits, lines, going_out: going_out(stage, before, moment) }
    }

    fn has_lines(&self) -> bool {
        !self.lines.is_empty() || self.figure.sight_lines.iter().any(|&line| self.sight_line(line).is_some())
    }

    pub(super) fn digit(&self, cell: Cell) -> Option<Range<f32>> {
        let position = self.digits.iter().position(|&new| new == cell)?;
        let has_causes = self.has_lines() || !(self.figure.ringed - self.earlier.ringed).is_empty();
        Some(staggered(if has_causes { EFFECTS } else { ALL }, position, self.digits.len()))
    }

    pub(super) fn ring(&self, cell: Cell) -> Option<Range<f32>> {
        (!self.earlier.ringed.contains(cell)).then_some(CAUSES)
    }

    pub(super) fn sight_line(&self, line: SightLine) -> Option<Range<f32>> {
        (!self.earlier.sight_lines.contains(&line)).then_some(LINES.start..EFFECTS.start)
    }

    pub(super) fn cross(&self, line: SightLine) -> Option<Range<f32>> {
        self.sight_line(line).map(|during| during.end - 0.2..during.end + 0.1)
    }

    pub(super) fn line(&self, line: &Line) -> Option<Range<f32>> {
        let position = self.lines.iter().position(|new| new == line)?;
        Some(staggered(LINES, position, self.lines.len()))
    }

    /// When the arrow that ends at a mark arrives.
    fn after_arrow_to(&self, mark: Candidate) -> Option<Range<f32>> {
        let leads_here = |line: &&Line| line.kind.is_arrow() && line.to.candidates().contains(mark);
        let line = self.line(self.lines.iter().find(leads_here)?)?;
        Some(line.end - 0.08..line.end + 0.24)
    }

    pub(super) fn badge(&self, mark: Candidate, badge: Badge) -> Option<Range<f32>> {
        if self.earlier.badges.get(&mark) == Some(&badge) {
            return None;
        }
        let is_a_cause = self.lines.iter().any(|line| line.from.candidates().contains(mark));
        Some(match self.after_arrow_to(mark) {
            _ if badge == Badge::REMOVED => EFFECTS,
            Some(during) => during,
            None if badge.slash.is_some() && !is_a_cause => EFFECTS,
            None => CAUSES,
        })
    }

    pub(super) fn number(&self, number: usize, node: Node) -> Option<Range<f32>> {
        let is_new = !self.earlier.numbers.contains(&(number, node));
        is_new.then(|| node.candidates().iter().find_map(|mark| self.after_arrow_to(mark)).unwrap_or(EFFECTS))
    }
}

fn going_out(stage: Stage, before: Option<Moment>, moment: Moment) -> Vec<(Candidate, Spot)> {
    let marks = moment.marks_going_out(stage.trace, before);
    let Some(before) = before.filter(|_| !marks.is_empty()) else { return Vec::new() };
    let figure = Figure::of(stage.trace, before);
    let open = *before.marked_board(stage.trace).open();
    let spots = Spots::new(&stage.layout.cell_layout, &figure, open, before.pencil_marks);
    marks.iter().map(|&mark| (mark, spots.of(mark))).collect()
}
