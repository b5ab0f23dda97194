//! Which message says a fact, a loss or a conclusion.

use std::collections::BTreeSet;

use super::beat::{Cause, Ground, Supposition};
use super::outline::Move;
use crate::board::{Board, Candidate, Candidates, Cell, Cells, Digit, Geometry, House, Need};
use crate::words::{Phrase, phrase};

/// A target that shares a different house with each of more sources than this has only their kinds named.
const MOST_HOUSES_NAMED: usize = 3;

/// Candidates that are ruled out for one reason.
pub(super) struct Strike {
    pub(super) targets: Candidates,
    /// They, and the reason: `the 7 in r9c4, which shares box 8 with r8c5`.
    pub(super) what: Phrase,
    /// What they share with what: `row 4 with r4c4`.
    pub(super) reason: Option<Phrase>,
    /// The house that they share with all that rules them out, if there is one.
    pub(super) house: Option<House>,
}

impl Strike {
    /// Its sentence, as the first of a beat or after another.
    pub(super) fn sentence(&self, is_further: bool) -> Phrase {
        phrase!("strike", order = if is_further { "further" } else { "first" }, what = self.what.clone())
    }
}

/// `r1c2 is 4`, `r1c2 or r1c3 is 4`
pub(super) fn one_is_true(candidates: Candidates) -> Phrase {
    phrase!(
        "fact-is",
        cells = Phrase::or(candidates.all_cells().iter()),
        digits = Phrase::or(candidates.all_digits().iter())
    )
}

/// `r1c2 is not 4`, `there is no 4 in r1c2 or r1c3`
pub(super) fn all_are_false(candidates: Candidates) -> Phrase {
    let (cells, digits) = (candidates.all_cells(), Phrase::or(candidates.all_digits().iter()));
    match cells.single() {
        Some(cell) => phrase!("fact-is-not", cell, digits),
        None => phrase!("fact-nowhere", cells = Phrase::or(cells.iter()), digits),
    }
}

pub(super) fn fact(supposition: &Supposition) -> Phrase {
    let candidates = supposition.candidates().iter().copied().collect();
    match supposition {
        Supposition::Any(_) => one_is_true(candidates),
        Supposition::None(_) => all_are_false(candidates),
    }
}

/// `r3c4 is 2 or 7`, `row 5 has its 2 in r5c4 or r5c5`
pub(super) fn one_option_holds(need: Need, options: Candidates) -> Phrase {
    match need {
        Need::Cell(_) => one_is_true(options),
        Need::House(house, digit) => {
            phrase!("fact-house-has", house, digit, cells = Phrase::or(options.cells(digit).iter()))
        }
    }
}

/// What it means that a need has only these options left.
pub(super) fn need_in_short(need: Need, left: Candidates) -> Phrase {
    match need {
        Need::Cell(cell) if left.is_empty() => phrase!("fact-cell-empty", cell),
        Need::House(house, digit) if left.is_empty() => phrase!("fact-house-empty", house, digit),
        Need::Cell(cell) => phrase!("fact-cell-left", cell, digits = Phrase::or(left.all_digits().iter())),
        Need::House(..) => one_option_holds(need, left),
    }
}

pub(super) fn need_in_full(need: Need, left: Candidates) -> Phrase {
    match need {
        _ if left.is_empty() => phrase!("contradiction", outcome = need_in_short(need, left)),
        Need::Cell(_) => need_in_short(need, left),
        Need::House(house, digit) => phrase!("fact-house-left", house, digit, cells = left.cells(digit)),
    }
}

fn shared_house(geometry: &Geometry, one: Cell, other: Cell) -> House {
    geometry.shared_house(Cells::only(one) | Cells::only(other)).expect("rivals of one digit share a house")
}

/// `r5c4 shares column 4 with the 2 in r3c4, so` and an outcome.
pub(super) fn because(geometry: &Geometry, grounds: &[Ground], outcome: Phrase) -> Phrase {
    let (mut clauses, mut shown) = (Vec::new(), Candidates::NONE);
    let mut shared: Vec<(Cells, House, Candidate)> = Vec::new();
    for &Ground { lost, cause, .. } in grounds {
        match cause {
            Cause::Shown => shown.insert(lost),
            Cause::Rival(cause) if cause.cell() == lost.cell() => {
                clauses.push(phrase!("loss-filled", cell = cause.cell(), digit = cause.digit()));
            }
            Cause::Rival(cause) => {
                // One house that holds all of a cause's losses makes one clause.
                let siblings = grounds.iter().filter(|ground| ground.cause == Cause::Rival(cause));
                let cells: Cells = siblings.map(|ground| ground.lost.cell()).chain([cause.cell()]).collect();
                let house = geometry
                    .shared_house(cells)
                    .unwrap_or_else(|| shared_house(geometry, cause.cell(), lost.cell()));
                match shared
                    .iter_mut()
                    .find(|(_, known_house, known)| (*known_house, *known) == (house, cause))
                {
                    Some((cells, ..)) => *cells |= Cells::only(lost.cell()),
                    None => shared.push((Cells::only(lost.cell()), house, cause)),
                }
            }
        }
    }
    for same_cells in shared.chunk_by_mut(|(one, ..), (other, ..)| one == other) {
        same_cells.sort_by_key(|&(_, house, _)| house);
        let with = |same_house: &[(Cells, House, Candidate)]| {
            let causes = same_house.iter().map(|&(.., cause)| Phrase::marks(Candidates::only(cause)));
            phrase!("shared-house", house = same_house[0].1, source = Phrase::and(causes))
        };
        let houses = Phrase::and(same_cells.chunk_by(|(_, one, _), (_, other, _)| one == other).map(with));
        let (cells, ..) = same_cells[0];
        clauses.push(phrase!("loss-shared", cells, count = cells.len(), houses));
    }
    if !shown.is_empty() {
        clauses.insert(0, phrase!("loss-shown", marks = Phrase::marks(shown), count = shown.len()));
    }
    if clauses.is_empty() {
        outcome.sentence()
    } else {
        phrase!("loss-therefore", losses = Phrase::clauses(clauses), outcome)
    }
}

/// Why each target is false if one of the sources is true. They are all rivals.
pub(super) fn strikes(geometry: &Geometry, sources: Candidates, targets: Candidates) -> Vec<Strike> {
    let (places, mut strikes) = (sources.all_cells(), Vec::new());
    let in_own_cell = targets & places.with_each(targets.all_digits());
    if !in_own_cell.is_empty() {
        let what = phrase!("struck-in-cell", marks = Phrase::marks(in_own_cell));
        strikes.push(Strike { targets: in_own_cell, what, reason: None, house: None });
    }
    if let Some(digit) = sources.all_digits().single() {
        let source =
            if places.has_several() { phrase!("source-group", count = places.len()) } else { places.into() };
        strikes.extend(strikes_across(geometry, places, digit, targets.cells(digit), &source));
    }
    strikes
}

/// Why a digit in one of some places, which `source` names, keeps it out of the target cells.
pub(super) fn strikes_across(
    geometry: &Geometry,
    places: Cells,
    digit: Digit,
    mut targets: Cells,
    source: &Phrase,
) -> Vec<Strike> {
    let strike = |cells: Cells, houses: Phrase, reason| Strike {
        targets: cells.with(digit),
        what: phrase!("struck-across", digit, cells, count = cells.len(), houses),
        reason: Some(reason),
        house: geometry.shared_house(cells | places),
    };
    let mut strikes = Vec::new();
    // The house with the most targets goes first, so that few sentences are needed.
    while let Some(house) =
        geometry.shared_houses(places).min_by_key(|&house| (targets - geometry.area(house)).len())
        && targets.meets(geometry.area(house))
    {
        let (houses, area) = (phrase!("shared-house", house, source = source.clone()), geometry.area(house));
        strikes.push(strike(targets & area, houses, phrase!("shared-house", house, source = places)));
        targets = targets - area;
    }
    // What is left sees each place through a different house.
    for target in targets.iter() {
        let house_with = |source: Cell| shared_house(geometry, source, target);
        let houses = if places.len() <= MOST_HOUSES_NAMED {
            Phrase::and(
                places.iter().map(|source| phrase!("shared-house", house = house_with(source), source)),
            )
        } else {
            let kinds: BTreeSet<_> = places.iter().map(|source| house_with(source).kind()).collect();
            phrase!("shared-house-with-each", kinds = Phrase::or(kinds), digit)
        };
        strikes.push(strike(Cells::only(target), houses.clone(), houses));
    }
    strikes
}

/// The remark before the cases of a need.
pub(super) fn split(need: Need, options: Candidates, cases: usize) -> Phrase {
    match need {
        Need::Cell(cell) => phrase!("split-cell", cell, digits = options.all_digits()),
        Need::House(house, digit) => {
            let grouped = if cases < options.len() { "yes" } else { "no" };
            phrase!("split-house", house, digit, cells = options.cells(digit), grouped)
        }
    }
}

/// Ways to conclude from cases, from the fullest to the shortest. `possible` has the number of each case
/// that can be, and what the last candidate that it ruled out shares with what.
pub(super) fn verdicts(
    removed: Candidates,
    cases: usize,
    possible: &[(usize, Option<Phrase>)],
) -> Vec<Phrase> {
    let ruled_out = |marks: Phrase| phrase!("cases-remove", marks);
    let mut outcomes = Vec::new();
    if removed.len() == 1 {
        let reasons: Option<Vec<_>> = possible.iter().map(|(_, reason)| reason.clone()).collect();
        if let Some(mut reasons) = reasons {
            reasons.dedup();
            let houses = Phrase::clauses(reasons);
            outcomes.push(phrase!("cases-agree-because", outcome = all_are_false(removed), houses));
        }
        outcomes.push(all_are_false(removed));
    } else {
        outcomes.extend(Phrase::few_marks(removed).map(ruled_out));
        outcomes.push(ruled_out(phrase!("marks-in-red")));
    }
    let verdict = |outcome: Phrase| match possible {
        _ if possible.len() == cases => phrase!("cases-agree", count = cases, outcome),
        [(number, _)] => phrase!("cases-leave-one", case = Phrase::Case(*number), outcome),
        _ => phrase!("cases-leave-several", outcome),
    };
    outcomes.into_iter().map(verdict).collect()
}

/// The opening of an inner refutation, with the need that it is for.
pub(super) fn test(fact: Phrase, purpose: Option<Need>) -> Phrase {
    match purpose {
        Some(Need::Cell(cell)) => phrase!("suppose-for-cell", cell, fact),
        Some(Need::House(house, digit)) => phrase!("suppose-for-house", house, digit, fact),
        None => phrase!("test-recap", fact).sentence(),
    }
}

/// What to ask about an argument that starts with its cases or its supposition.
pub(super) fn question(moves: &[Move], board: &Board) -> Option<Phrase> {
    match moves.first()? {
        Move::Cases(Some(need), _) => {
            Some(phrase!("ask-cases", fact = one_option_holds(*need, board.options(*need))))
        }
        Move::Cases(None, cases) => {
            let facts = Phrase::or(cases.iter().map(|case| fact(&case.supposition)));
            Some(phrase!("ask-cases", fact = facts))
        }
        Move::Refute(supposed, _) => Some(phrase!("ask-supposition", fact = one_is_true(**supposed))),
        Move::Part(_, moves) => question(moves, board),
        _ => None,
    }
}
