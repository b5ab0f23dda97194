//! Which message says a fact, a loss or a conclusion.

use super::beat::{Cause, Exclusion, Supposition};
use super::outline::{Case, Move};
use super::{clue_wording, sum_wording};
use crate::board::{Board, Bond, Candidate, Candidates, Cells, Geometry, Need};
use crate::solve::Constraint;
use crate::sorting::Sort;
use crate::words::{Hue, Phrase, phrase};

pub(super) fn colored(words: impl Into<Phrase>, hue: Option<Hue>) -> Phrase {
    match hue {
        Some(hue) => words.into().in_hue(hue),
        None => words.into(),
    }
}

/// What a step removes, in the color of its marks.
pub(super) fn targets(removed: Candidates) -> Phrase {
    Phrase::some_marks(removed).in_hue(Hue::Denial)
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
    let candidates = supposition.candidates();
    match supposition {
        Supposition::Any(_) => one_is_true(candidates),
        Supposition::None(_) => all_are_false(candidates),
    }
}

/// `r3c4 is 2 or 7`, `row 5 has its 2 in r5c4 or r5c5`
fn one_option_holds(need: Need, options: Candidates) -> Phrase {
    match need {
        Need::Cell(_) => one_is_true(options),
        Need::House(house, digit) => {
            phrase!("fact-house-has", house, digit, cells = Phrase::or(options.cells(digit).iter()))
        }
    }
}

/// What it means that a need has only these options left.
pub(super) fn need_in_short(need: Need, left: Candidates, hue: Option<Hue>) -> Phrase {
    let clause = match need {
        Need::Cell(cell) if left.is_empty() => phrase!("fact-cell-empty", cell),
        Need::House(house, digit) if left.is_empty() => phrase!("fact-house-empty", house, digit),
        Need::Cell(_) => one_is_true(left),
        Need::House(house, _) => {
            return phrase!("fact-by-house", fact = colored(one_is_true(left), hue), house);
        }
    };
    colored(clause, hue)
}

pub(super) fn need_in_full(need: Need, left: Candidates, hue: Option<Hue>) -> Phrase {
    match need {
        _ if left.is_empty() => phrase!("contradiction", outcome = need_in_short(need, left, hue)),
        Need::Cell(cell) => {
            colored(phrase!("fact-cell-left", cell, digits = Phrase::or(left.all_digits().iter())), hue)
        }
        Need::House(house, digit) => {
            phrase!("fact-house-left", house, digit, cells = colored(left.cells(digit), hue))
        }
    }
}

/// What two cells share: `row 4`, `a cage`.
pub(super) fn shared(bond: Bond) -> Phrase {
    match bond {
        Bond::House(house) => house.into(),
        Bond::Clue(kind) => phrase!("bond", kind = kind.name()),
        Bond::Move(rule) => phrase!("bond", kind = rule.name()),
        Bond::Edge => phrase!("bond", kind = "edge"),
    }
}

/// Ways to say an outcome after the losses that bring it about, from the fullest to the shortest.
pub(super) fn because(geometry: &Geometry, exclusions: &[Exclusion], outcome: Phrase) -> Vec<Phrase> {
    let Some(in_full) = losses(geometry, exclusions) else { return vec![outcome.sentence()] };
    let mut ways = vec![in_full];
    let mut causes = Candidates::NONE;
    let mut said = Candidates::NONE;
    for exclusion in exclusions {
        match exclusion.cause {
            Cause::Rival(cause) => causes.insert(cause),
            Cause::Struck(_) | Cause::Said => said.insert(exclusion.lost),
        }
    }
    if !causes.is_empty() {
        let shown = (!said.is_empty())
            .then(|| phrase!("loss-shown", marks = Phrase::marks(said), count = said.len()));
        let rest = phrase!("loss-by", causes = Phrase::marks(causes), count = causes.len());
        ways.push(Phrase::clauses(shown.into_iter().chain([rest])));
    }
    ways.push(phrase!("loss-of-the-rest"));
    ways.into_iter().map(|losses| phrase!("loss-therefore", losses, outcome = outcome.clone())).collect()
}

/// `r5c4 shares column 4 with the 2 in r3c4`
pub(super) fn losses(geometry: &Geometry, exclusions: &[Exclusion]) -> Option<Phrase> {
    let mut clauses = Vec::new();
    let mut shown = Candidates::NONE;
    let mut shared: Vec<(Cells, Bond, Candidate)> = Vec::new();
    for &Exclusion { lost, cause, .. } in exclusions {
        match cause {
            Cause::Struck(_) | Cause::Said => shown.insert(lost),
            Cause::Rival(cause) if cause.cell() == lost.cell() => {
                clauses.push(phrase!("loss-filled", cell = cause.cell(), digit = cause.digit()));
            }
            Cause::Rival(cause) => {
                // One house that holds all of a cause's losses makes one clause.
                let siblings = exclusions.iter().filter(|exclusion| exclusion.cause == Cause::Rival(cause));
                let cells: Cells =
                    siblings.map(|exclusion| exclusion.lost.cell()).chain([cause.cell()]).collect();
                let house = geometry
                    .shared_house(cells)
                    .filter(|_| cause.digit() == lost.digit())
                    .map_or_else(|| geometry.bond_of_rivals(cause, lost), Bond::House);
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
        same_cells.order_by_key(|&(_, house, _)| house);
        let with = |same_house: &[(Cells, Bond, Candidate)]| {
            let causes = same_house.iter().map(|&(.., cause)| Phrase::marks(Candidates::only(cause)));
            phrase!("shared-house", house = self::shared(same_house[0].1), source = Phrase::and(causes))
        };
        let houses = Phrase::and(same_cells.chunk_by(|(_, one, _), (_, other, _)| one == other).map(with));
        let (cells, ..) = same_cells[0];
        clauses.push(phrase!("loss-shared", cells, count = cells.len(), houses));
    }
    if !shown.is_empty() {
        clauses.insert(0, phrase!("loss-shown", marks = Phrase::marks(shown), count = shown.len()));
    }
    (!clauses.is_empty()).then(|| Phrase::clauses(clauses))
}

/// What is said before some cases, with each option in the hue of its case.
pub(super) struct Split {
    pub(super) plan: Phrase,
    /// That one of them holds.
    pub(super) clause: Phrase,
}

impl Split {
    pub(super) fn new(need: Option<Need>, cases: &[Case], hues: &[Option<Hue>]) -> Self {
        let options = |name: &dyn Fn(&Supposition) -> Phrase| -> Vec<Phrase> {
            cases.iter().zip(hues).map(|(case, &hue)| colored(name(&case.supposition), hue)).collect()
        };
        match need {
            Some(Need::Cell(cell)) => {
                let digit = |supposed: &Supposition| supposed.candidates().all_digits().first();
                let digits = options(&|supposed| digit(supposed).map_or(Phrase::Choice(""), Phrase::from));
                let plan = phrase!("split-cell", cell, digits = Phrase::and(digits.clone()));
                Self { plan, clause: phrase!("fact-is", cells = cell, digits = Phrase::or(digits)) }
            }
            Some(Need::House(house, digit)) => {
                let places = options(&|supposed| Phrase::or(supposed.candidates().all_cells().iter()));
                let has_groups = cases.iter().any(|case| case.supposition.candidates().len() > 1);
                let grouped = if has_groups { "yes" } else { "no" };
                let cells = if has_groups { Phrase::or(places.clone()) } else { Phrase::and(places.clone()) };
                let plan = phrase!("split-house", house, digit, cells, grouped);
                Self { plan, clause: phrase!("fact-house-places", house, digit, cells = Phrase::or(places)) }
            }
            None => {
                let mut facts = options(&fact).into_iter();
                let one = Phrase::and(facts.next());
                let clause = phrase!("fact-either", one, other = Phrase::or(facts));
                Self { plan: phrase!("split-in-two", clause = clause.clone()), clause }
            }
        }
    }
}

/// What follows from so many cases. `possible` has the number of each that can be.
pub(super) fn verdict(removed: Candidates, cases: usize, possible: &[usize]) -> Phrase {
    let outcome = match removed.len() {
        1 => all_are_false(removed).in_hue(Hue::Denial),
        _ => phrase!("cases-remove", marks = targets(removed)),
    };
    after_cases(outcome, cases, possible)
}

/// The same, with only the number of the removals.
pub(super) fn short_verdict(removed: Candidates, cases: usize, possible: &[usize]) -> Phrase {
    let marks = phrase!("marks-counted", count = removed.len()).in_hue(Hue::Denial);
    after_cases(phrase!("cases-remove", marks), cases, possible)
}

fn after_cases(outcome: Phrase, cases: usize, possible: &[usize]) -> Phrase {
    match possible {
        _ if possible.len() == cases => phrase!("cases-agree", count = cases, outcome),
        &[number] => phrase!("cases-leave-one", case = Phrase::Case(number), outcome),
        _ => phrase!("cases-leave-several", outcome),
    }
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
        Move::Apply(clue_use) => Some(match clue_use.constraint() {
            Constraint::Clue(index) => {
                phrase!("ask-clue", clue = clue_wording::name(&board.geometry().clues()[*index]))
            }
            Constraint::Sum(remainder) => phrase!("ask-sum", houses = sum_wording::houses(remainder)),
        }),
        _ => None,
    }
}
