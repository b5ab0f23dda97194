//! A whole step in the few sentences that one frame has room for.

use super::beat::Supposition;
use super::draft::Draft;
use super::{Subject, strike, wording};
use crate::board::{Candidate, Candidates, Cells, Need};
use crate::solve::pattern::Ending;
use crate::solve::{Diagram, Node};
use crate::words::{Hue, Phrase, Text, phrase};

const MOST_WORDS: usize = 85;
/// More links than this cannot be followed in one picture.
const MOST_LINKS: usize = 7;

/// How much of each case is told.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    EveryLink,
    OnlyTheEnd,
}

/// A step in brief.
#[derive(Clone, Debug)]
pub(crate) struct Brief {
    /// The paragraphs and the outcome.
    pub(crate) text: Text,
    pub(crate) paragraphs: Vec<Phrase>,
    /// The digit that the removals lead to at once, if they do.
    pub(crate) outcome: Option<Phrase>,
    /// The need that has only that digit left.
    pub(crate) decided: Option<Need>,
    /// Whether it leaves out inferences.
    pub(crate) is_summary: bool,
}

impl Brief {
    pub(super) fn of(drafts: &[Draft], subject: Subject) -> Self {
        if let Some(diagram) = subject.pattern.and_then(|pattern| pattern.diagram.as_ref()) {
            let mut paragraphs = diagram.paragraphs.clone();
            paragraphs.push(removals_of(diagram, subject));
            return Self::new(paragraphs, subject, false);
        }
        let is_nested = drafts.iter().any(|draft| draft.beat.depth > 1);
        let links = drafts.iter().filter(|draft| draft.beat.is_link()).count();
        if !is_nested && links <= MOST_LINKS {
            let whole = Self::new(paragraphs(drafts, subject, Detail::EveryLink), subject, false);
            if whole.text.word_count() <= MOST_WORDS {
                return whole;
            }
        }
        let summary = Self::new(paragraphs(drafts, subject, Detail::OnlyTheEnd), subject, true);
        if summary.text.word_count() <= MOST_WORDS { summary } else { Self::of_effects(subject) }
    }

    /// Only what the step does.
    pub(super) fn of_effects(subject: Subject) -> Self {
        let effects = Phrase::effects(subject.placed, subject.removals);
        Self::new(vec![phrase!("brief-effects", effects)], subject, true)
    }

    fn new(paragraphs: Vec<Phrase>, subject: Subject, is_summary: bool) -> Self {
        let (decided, outcome) = outcome(subject).unzip();
        let text = Phrase::sentences(paragraphs.iter().chain(&outcome).cloned()).into();
        Self { text, paragraphs, outcome, decided, is_summary }
    }
}

/// The first digit that a pattern's removals decide, among those that its picture shows.
fn outcome(Subject { board, removals, pattern, .. }: Subject) -> Option<(Need, Phrase)> {
    let geometry = board.geometry();
    let only_option = |need: Need| {
        let options = board.options(need);
        (options - removals).single().filter(|_| options.meets(&removals))
    };
    let mut cells = removals.all_cells().iter();
    let Some(digit) = pattern?.digit else {
        let only = cells.find_map(|cell| only_option(Need::Cell(cell)))?;
        return Some((
            Need::Cell(only.cell()),
            phrase!("outcome-digit", cell = only.cell(), digit = only.digit()),
        ));
    };
    cells.flat_map(|cell| geometry.houses_of(cell)).find_map(|&house| {
        let only = only_option(Need::House(house, digit))?;
        Some((Need::House(house, digit), phrase!("outcome-place", house, digit, cell = only.cell())))
    })
}

/// The last sentence of a diagram.
fn removals_of(diagram: &Diagram, Subject { board, removals, .. }: Subject) -> Phrase {
    let geometry = board.geometry();
    let with_house = |target: Candidate| {
        let house = diagram.reasons.iter().find_map(|reason| {
            let places = reason.iter().fold(Cells::only(target.cell()), |places, node| places | node.cells);
            geometry
                .shared_house(places)
                .filter(|_| reason.iter().all(|node| node.rules_out(target, geometry)))
        })?;
        Some((Candidates::only(target), house))
    };
    if diagram.ending == Ending::ByHouse
        && removals.len() > 1
        && let Some(in_houses) = removals.iter().map(with_house).collect::<Option<Vec<_>>>()
    {
        return strike::by_house(&in_houses, Some(Hue::Denial));
    }
    ending(&diagram.ending, removals)
}

fn ending(ending: &Ending, removals: Candidates) -> Phrase {
    match (ending, Node::of_all(removals)) {
        (Ending::Sees(what), Some(Node { cells, digit })) => {
            let count = cells.len();
            let cells = Phrase::some_cells(cells.iter()).in_hue(Hue::Denial);
            phrase!("ending-sees", cells, count, what = what.clone(), digit)
        }
        (Ending::Plain | Ending::ByHouse, _) => phrase!("brief-removals", marks = wording::targets(removals)),
        _ => phrase!("ending-either-way", marks = wording::targets(removals)),
    }
}

/// One for each outermost case, and one for each thing that is said outside the cases.
fn paragraphs(drafts: &[Draft], subject: Subject, detail: Detail) -> Vec<Phrase> {
    let mut paragraphs = Vec::new();
    let mut cases: Vec<&[Draft]> = Vec::new();
    let mut split = None;
    for part in drafts.chunk_by(|_, next| next.beat.outer_depth() > 0) {
        let first = &part[0];
        if first.beat.depth > 0 {
            paragraphs.extend(case(part, split, detail).iter().flat_map(Phrase::in_paragraphs));
            cases.push(part);
        } else if first.beat.closes_cases() && first.clause.is_none() {
            paragraphs.push(verdict(&cases, first.beat.falses.iter().copied().collect(), subject));
            cases.clear();
            split = None;
        } else if first.beat.is_remark() || first.beat.closes_cases() {
            split = first.beat.premises.first().copied();
            // That a candidate is either true or false goes without saying.
            let is_true_or_false = split.is_none()
                && drafts.iter().any(|draft| matches!(draft.beat.supposition(), Some(Supposition::None(_))));
            paragraphs.extend(first.clause.clone().filter(|_| !is_true_or_false).map(Phrase::sentence));
            cases.clear();
        } else {
            paragraphs.push(first.text().phrase().clone());
        }
    }
    paragraphs
}

/// What follows in a case. One whose supposition is all that it needs takes no words. `split` is the need whose
/// options the cases are, which has just been named.
fn case(drafts: &[Draft], split: Option<Need>, detail: Detail) -> Option<Phrase> {
    let (opening, inside) = drafts.split_first()?;
    let (last, earlier) = inside.split_last()?;
    let supposed = opening.beat.supposition()?.candidates();
    let fact = match split {
        Some(Need::Cell(_)) => Phrase::or(supposed.all_digits().iter()).in_hue(opening.beat.support.hue),
        Some(Need::House(..)) => Phrase::or(supposed.all_cells().iter()).in_hue(opening.beat.support.hue),
        None => opening.clause.clone()?,
    };
    let end = last.clause.clone()?;
    let links =
        earlier.iter().filter(|draft| draft.beat.concludes()).filter_map(|draft| draft.clause.clone());
    let count = earlier.iter().filter(|draft| draft.beat.is_link()).count();
    let tests = inside.iter().filter(|draft| draft.beat.supposition().is_some()).count();
    if tests > 0 {
        return Some(phrase!("brief-case-nested", fact, count = tests, clause = end));
    }
    if detail == Detail::OnlyTheEnd && count > 1 {
        return Some(phrase!("brief-case-summary", fact, count, clause = end));
    }
    if last.beat.is_impossible && count > 0 {
        let links = phrase!("brief-case", fact, clauses = Phrase::commas(links));
        return Some(Phrase::paragraphs([links, phrase!("brief-case-fails", clause = end)]));
    }
    Some(phrase!("brief-case", fact, clauses = Phrase::commas(links.chain([end]))))
}

/// Why the cases all rule out the same: by the node at which each ends.
fn verdict(cases: &[&[Draft]], removed: Candidates, subject: Subject) -> Phrase {
    let geometry = subject.board.geometry();
    let mut ends: Vec<(Node, Hue)> = Vec::new();
    let mut possible = Vec::new();
    let mut has_each_an_end = true;
    for (number, case) in (1..).zip(cases) {
        if case.last().is_some_and(|last| last.beat.is_impossible) {
            continue;
        }
        possible.push(number);
        let strikes = case.iter().flat_map(|draft| &draft.beat.support.strikes);
        let struck: Candidates = strikes.map(|&(_, target)| target).collect();
        // A case may also crowd its targets out, and then it has no end.
        has_each_an_end &= (removed - struck).is_empty();
        for beat in case.iter().map(|draft| &draft.beat) {
            for &(source, target) in &beat.support.strikes {
                if removed.contains(target) && ends.iter().all(|&(known, _)| known != source) {
                    ends.push((source, beat.support.hue));
                }
            }
        }
    }
    let does_it_alone = |&(end, _): &(Node, Hue)| removed.iter().all(|gone| end.rules_out(gone, geometry));
    if possible.len() < cases.len() || !has_each_an_end || !ends.iter().all(does_it_alone) {
        return wording::verdict(removed, cases.len(), &possible);
    }
    if ends.iter().all(|(end, _)| Some(end.digit) == removed.all_digits().single()) {
        let named =
            |&(end, hue): &(Node, Hue)| end.cells.iter().map(move |cell| Phrase::from(cell).in_hue(hue));
        return ending(&Ending::Sees(Phrase::and(ends.iter().flat_map(named))), removed);
    }
    if let Some(gone) = removed.single() {
        // A case without links has had no words yet.
        let is_untold = cases[0].len() == 1;
        let both_ends = if is_untold { holds_or_sees(gone, &ends) } else { None };
        return both_ends.unwrap_or_else(|| wording::verdict(removed, cases.len(), &possible));
    }
    let facts = Phrase::or(ends.iter().map(|&(end, hue)| end.fact().in_hue(hue)));
    phrase!("ending-each", facts, marks = wording::targets(removed))
}

/// `r1c4 is 3 or sees that 9: not 9.` No arrow shows what a digit rules out in its own cell, so the words must.
fn holds_or_sees(gone: Candidate, ends: &[(Node, Hue)]) -> Option<Phrase> {
    let &[(own, own_hue), (seen, seen_hue)] = ends else { return None };
    if own.cells != Cells::only(gone.cell()) || seen.digit != gone.digit() {
        return None;
    }
    let cell = Phrase::from(gone.cell()).in_hue(Hue::Denial);
    let other = Phrase::from(own.digit).in_hue(own_hue);
    let seen = Phrase::from(seen.digit).in_hue(seen_hue);
    Some(phrase!("ending-holds-or-sees", cell, other, seen, digit = gone.digit()))
}
