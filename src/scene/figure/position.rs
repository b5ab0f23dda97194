//! The figure of a moment that shows no single step.

use super::{Badge, Figure};
use crate::board::{Cells, Need};
use crate::solve::{Constraint, Placement, Step, Trace};
use crate::storyboard::{Moment, View};
use crate::words::Hue;

impl Figure {
    pub(super) fn of_a_position(trace: &Trace, moment: Moment) -> Self {
        let mut figure = Self::blank(trace.start());
        match moment.view {
            View::Closing => figure = Self::of_mistakes(trace),
            View::House(house) => {
                figure = Self::of_mistakes(trace);
                figure.tinted = trace.geometry().area(house);
                figure.outlined.push((figure.tinted, Hue::Ink));
            }
            View::Clue(index) => {
                figure.read_constraint(&Constraint::Clue(index));
                figure.tinted = figure.in_clues;
                figure.outlined.push((figure.tinted, Hue::Ink));
            }
            View::Marks { cell } => {
                figure.tinted =
                    trace.geometry().area_of(trace.geometry().houses_of(cell).iter().copied()).without(cell);
                figure.changed = Cells::only(cell);
                figure.outlined.push((figure.changed, Hue::Ink));
            }
            _ => figure.changed = moment.new_digits(trace).iter().map(Placement::cell).collect(),
        }
        if let View::Folded { first } = moment.view
            && figure.changed.is_empty()
        {
            let removed = trace.steps()[first - 1..moment.step].iter().flat_map(Step::eliminations);
            figure.badges.extend(removed.map(|&gone| (gone, Badge::REMOVED)));
        }
        match moment.view {
            View::Folded { .. } => figure.leave_out_idle_marks(&[], trace.board_after(moment.step)),
            View::Marks { cell } => {
                figure.leave_out_idle_marks(&[Need::Cell(cell)], trace.board_after(moment.step))
            }
            _ => {}
        }
        figure
    }

    /// What the mistakes on the last board need beyond their digits, which look wrong in every frame.
    fn of_mistakes(trace: &Trace) -> Self {
        let mut figure = Self::blank(trace.start());
        for mistake in trace.mistakes() {
            let cell = Cells::only(mistake.candidate().cell());
            figure.changed |= cell;
            figure.ringed |= mistake.clashes().iter().copied().collect();
            let broken = mistake.broken_clue().map(|index| trace.geometry().clues()[index].area());
            figure.tinted |= broken.unwrap_or_default();
            if !mistake.is_placed() {
                figure.struck_wrongly |= cell;
            }
        }
        figure.ringed = figure.ringed - figure.changed;
        figure
    }
}
