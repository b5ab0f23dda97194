//! What is asked before a step is shown, and what must stay hidden until then.

use super::{Moment, View};
use crate::board::{Cells, Digits, Houses, Need};
use crate::solve::{Placement, Step, Trace};
use crate::words::{Phrase, phrase};

const MOST_CELLS_ASKED: usize = 16;

/// What to ask the room before a step is shown.
pub(super) fn about_a_step(step: &Step) -> Phrase {
    match (step.placements(), step.premises()) {
        ([_], &[Need::Cell(cell)]) => return phrase!("ask-cell", cell),
        ([_], &[Need::House(house, digit)]) => return phrase!("ask-house", house, digit),
        ([_, ..], _) => return phrase!("ask-placement"),
        _ => {}
    }
    let argument = step.told();
    if let Some(own) = argument.and_then(|argument| argument.question.clone()) {
        return own;
    }
    let (mut cells, mut houses, mut digits) = (Cells::NONE, Houses::NONE, Digits::NONE);
    for need in argument.map_or_else(|| step.premises().to_vec(), |argument| argument.opening()) {
        match need {
            Need::Cell(cell) => cells |= Cells::only(cell),
            Need::House(house, digit) => {
                houses |= Houses::only(house);
                digits |= Digits::only(digit);
            }
        }
    }
    match (digits.single(), houses.single()) {
        _ if cells.len() > MOST_CELLS_ASKED => phrase!("ask-anything"),
        _ if !cells.is_empty() && step.assumes_unique() => phrase!("ask-unique", cells),
        _ if !cells.is_empty() => phrase!("ask-cells", cells),
        (Some(digit), _) => phrase!("ask-digit", digit, houses = Phrase::and(houses.iter())),
        (None, Some(house)) => phrase!("ask-digits", house),
        (None, None) => phrase!("ask-anything"),
    }
}

/// What to ask before a replayed step. It goes by the step's cells alone: its name, its reason and its
/// level would all tell whether it is right.
pub(super) fn about_a_move(step: &Step) -> Phrase {
    let cells = cells_of_a_move(step);
    match step.placements() {
        [only] => phrase!("ask-cell", cell = only.cell()),
        [_, ..] => phrase!("ask-several-cells", cells = Phrase::some_cells(cells.iter())),
        [] if cells.is_empty() => phrase!("ask-move"),
        [] => phrase!("ask-removals", cells = Phrase::some_cells(cells.iter())),
    }
}

/// The cells that a replayed step fills or, if it fills none, those in which it removes candidates.
pub(crate) fn cells_of_a_move(step: &Step) -> Cells {
    if step.placements().is_empty() {
        step.eliminations().iter().map(|gone| gone.cell()).collect()
    } else {
        step.placements().iter().map(Placement::cell).collect()
    }
}

/// The cells among whose candidates the answer to a moment's question would stand alone.
pub(crate) fn concealed(trace: &Trace, moment: Moment) -> Cells {
    if !matches!(moment.view, View::Question | View::Reason { .. }) {
        return Cells::NONE;
    }
    let step = &trace.steps()[moment.step - 1];
    match step.premises() {
        _ if step.placements().is_empty() => Cells::NONE,
        // Nobody could answer without them.
        _ if trace.rests_on_candidates() => Cells::NONE,
        _ if moment.asks_for_a_move(trace) => cells_of_a_move(step),
        [need] => trace.geometry().area_for(*need),
        _ => Cells::NONE,
    }
}
