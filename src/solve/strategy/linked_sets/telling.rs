//! The pattern and the argument of sets that contest digits.

use crate::board::{Digit, Digits, Need};
use crate::solve::argument::{Case, Move};
use crate::solve::pattern::Ending;
use crate::solve::strategy::almost_locked::AlmostLocked;
use crate::solve::{Beat, Deduction, Diagram, Part, Pattern, Tie};
use crate::words::{Hue, Phrase, phrase};

/// The step for a row of sets in which each contests one of the `links` with the next.
pub(super) fn row_of_sets(sets: &[&AlmostLocked], links: &[Digit], kept: Digit) -> Deduction {
    let last = sets.len() - 1;
    // The first set either lacks its link and so holds the kept digit, or holds it and passes the lack along.
    let link = sets[0].node(links[0]).candidates();
    let cases = vec![
        Case::none(link, vec![sets[0].fill()]),
        Case::any(link, sets[1..].iter().map(|set| set.fill()).collect()),
    ];
    let mut diagram = Diagram::default();
    let contested: Vec<Phrase> =
        (0..last).map(|place| contest(&mut diagram, sets, place, links[place])).collect();
    let ends = [sets[0].node(kept), sets[last].node(kept)];
    diagram.mark_each(ends[0].candidates(), Hue::set(0));
    diagram.mark_each(ends[1].candidates(), Hue::set(last));
    diagram.reasons = vec![ends.to_vec()];
    let reason = match &contested[..] {
        [first, second] => phrase!(
            "sets-in-a-row",
            first = first.clone(),
            second = second.clone(),
            one = name(0),
            other = name(last),
            digit = kept
        ),
        _ => phrase!("sets-in-a-pair", contested = Phrase::and(contested), digit = kept),
    };
    diagram.paragraphs = vec![introduction(sets), reason];
    diagram.ending = Ending::Sees(phrase!("sets-seen", digit = kept));
    deduction(sets, links.len(), diagram, cases)
}

/// The step for two sets that contest two digits: each takes one of those, and so all its other digits.
pub(super) fn doubly_linked(sets: [&AlmostLocked; 2], contested: Digits) -> Deduction {
    let [one, other] = sets;
    let link = one.node(contested.first().expect("two digits are contested")).candidates();
    let cases = vec![
        Case::none(link, vec![one.fill(), other.fill()]),
        Case::any(link, vec![other.fill(), one.fill()]),
    ];
    let mut diagram = Diagram::default();
    let contests: Vec<_> = contested.iter().map(|digit| contest(&mut diagram, &sets, 0, digit)).collect();
    diagram.reasons.extend(contested.iter().map(|digit| vec![one.node(digit), other.node(digit)]));
    for set in sets {
        diagram.reasons.extend((set.digits - contested).iter().map(|digit| vec![set.node(digit)]));
    }
    diagram.paragraphs = vec![
        introduction(&sets),
        Phrase::sentences([
            phrase!("sets-compete", contested = Phrase::or(contests)),
            phrase!("sets-both-locked"),
        ]),
    ];
    diagram.ending = Ending::ByHouse;
    deduction(&sets, contested.len(), diagram, cases)
}

/// `set 1`, for the set with index 0.
fn name(index: usize) -> Phrase {
    phrase!("key-set", number = index + 1).in_hue(Hue::set(index))
}

fn introduction(sets: &[&AlmostLocked]) -> Phrase {
    let with_cells = |(index, set): (usize, &&AlmostLocked)| {
        phrase!(
            "set-with-cells",
            set = name(index),
            cells = Phrase::commas(set.cells.iter().map(Phrase::from))
        )
    };
    phrase!("sets-lack-one", sets = Phrase::and(sets.iter().enumerate().map(with_cells)))
}

/// Marks the places of a digit that the set at `place` contests with the next, and names it with its house.
fn contest(diagram: &mut Diagram, sets: &[&AlmostLocked], place: usize, digit: Digit) -> Phrase {
    let own = sets[place].node(digit);
    let next = sets[place + 1].node(digit);
    diagram.mark_each(own.candidates() | next.candidates(), Hue::Ink);
    diagram.ties.push((own, next, Tie::Sees));
    let house = Phrase::or(sets[place].board.geometry().shared_house(own.cells | next.cells));
    phrase!("sets-contested", digit = Phrase::from(digit).in_hue(Hue::Ink), house)
}

/// `count` is the number of digits that are contested.
fn deduction(sets: &[&AlmostLocked], count: usize, diagram: Diagram, cases: Vec<Case>) -> Deduction {
    let mut parts = Vec::new();
    for (index, set) in sets.iter().enumerate() {
        let digits = Phrase::commas(set.digits.iter().map(Phrase::from));
        let mut part =
            Part::named(set.cells, Hue::set(index), phrase!("part-set", number = index + 1, digits));
        part.labels.push(phrase!("key-set", number = index + 1));
        parts.push(part);
    }
    let cells = sets.iter().flat_map(|set| set.cells.iter()).map(Need::Cell);
    let remark =
        Beat::saying(phrase!("sets-spare-one")).recapped(phrase!("sets-spare-one-recap")).pointing_at(cells);
    let moves = vec![Move::say(remark), Move::Cases(None, cases)];
    let pattern = Pattern { parts, diagram: Some(diagram), ..Pattern::default() };
    let kinds = Phrase::any_kind(sets[0].board.rules());
    match sets.len() {
        2 => Deduction::of_pattern(
            phrase!("title-als-xz"),
            phrase!("look-als-xz", count, kinds),
            pattern,
            moves,
        ),
        _ => Deduction::of_pattern(
            phrase!("title-als-xy-wing"),
            phrase!("look-als-xy-wing", kinds),
            pattern,
            moves,
        ),
    }
}
