//! What is new in a figure, and when it enters: first the causes, then the lines, then the effects.

use std::ops::Range;

use super::figure::{Badge, Emphasis, Figure, Hue, Line, SightLine, Symbol};
use super::motion::staggered;
use crate::board::{Candidate, Cell};
use crate::solve::{Link, Placement, Role, Trace};
use crate::storyboard::Moment;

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
    /// The marks that the frame before showed as removed.
    pub(super) going_out: Vec<Candidate>,
}

impl<'a> Entrances<'a> {
    pub(super) fn new(trace: &Trace, before: Option<Moment>, moment: Moment, figure: &'a Figure) -> Self {
        let same_step = before.filter(|before| before.step == moment.step);
        let earlier =
            same_step.map_or_else(|| Figure::blank(trace.start()), |before| Figure::of(trace, before));
        let is_known = |line: &&Line| {
            earlier
                .lines
                .iter()
                .any(|known| (known.from, known.to, known.kind) == (line.from, line.to, line.kind))
        };
        let mut lines: Vec<_> = figure.lines.iter().filter(|line| !is_known(line)).copied().collect();
        let lines_start_at = |mark| figure.lines.iter().any(|line| line.from == mark);
        // What rules a mark out comes after the chain that found it.
        lines.sort_by_key(|line| line.hue == Hue::Denial && !lines_start_at(line.to));
        let digits = moment.new_digits(trace).iter().map(Placement::cell).collect();
        Self { figure, earlier, digits, lines, going_out: moment.marks_going_out(trace, before).to_vec() }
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

    /// A badge enters when the line that leads to it arrives.
    pub(super) fn badge(&self, mark: Candidate, badge: Badge) -> Option<Range<f32>> {
        if self.earlier.badges.get(&mark).is_some_and(|known| known.symbol == badge.symbol) {
            return None;
        }
        let leads_here = self.lines.iter().find(|line| line.to == mark && line.kind != Link::Strong);
        let is_effect = matches!(badge.symbol, Symbol::Removed | Symbol::Role(Role::False))
            || badge.emphasis == Emphasis::Present;
        Some(match leads_here.and_then(|line| self.line(line)) {
            _ if badge.symbol == Symbol::Role(Role::Supposed) => CAUSES,
            Some(line) if badge.symbol != Symbol::Removed => line.end - 0.08..line.end + 0.24,
            _ if is_effect => EFFECTS,
            _ => CAUSES,
        })
    }
}
