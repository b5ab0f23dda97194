//! What an inference rules out and why, and the ways to say so.

use super::wording::{colored, shared};
use crate::board::{Bond, Candidates, Cell, Cells, Digit, Geometry, House, Houses};
use crate::sorting::distinct;
use crate::words::{Hue, Phrase, phrase};

/// A target that shares a different house with each of more sources than this has only their kinds named.
const MOST_HOUSES_NAMED: usize = 3;

/// Candidates that are ruled out for one reason.
pub(super) struct Strike {
    pub(super) targets: Candidates,
    pub(super) reason: Reason,
    /// The house in which they meet what rules them out, if that is one house.
    pub(super) house: Option<House>,
}

/// Ways to say what some strikes rule out, from the fullest to the shortest.
pub(super) struct Rulings {
    /// Each with its reason.
    pub(super) explained: Phrase,
    /// All with one reason, if they have one.
    pub(super) with_one_reason: Option<Phrase>,
    /// By their digits and houses, without their cells.
    pub(super) by_house: Option<Phrase>,
    /// By their number and houses.
    pub(super) counted_in_houses: Option<Phrase>,
    pub(super) named: Phrase,
    pub(super) unnamed: Phrase,
}

pub(super) enum Reason {
    /// Their cell holds another digit.
    InCell,
    /// Their cells are needed for other digits.
    Crowded,
    /// A global rule keeps them from the cells beside.
    Beside,
    /// Their digits are used up in these houses.
    Elsewhere(Phrase),
    /// They have one digit, and share these houses with what holds it: `row 4 with r4c4`.
    Shared(Digit, Phrase),
}

/// Why each target is false if one of the sources is true. They are all rivals.
pub(super) fn strikes(geometry: &Geometry, sources: Candidates, targets: Candidates) -> Vec<Strike> {
    let places = sources.all_cells();
    let mut strikes = Vec::new();
    let in_own_cell =
        places.single().map_or(Candidates::NONE, |_| targets & places.with_each(targets.all_digits()));
    if !in_own_cell.is_empty() {
        strikes.push(Strike { targets: in_own_cell, reason: Reason::InCell, house: None });
    }
    if let Some(digit) = sources.all_digits().single() {
        let source =
            if places.has_several() { phrase!("source-group", count = places.len()) } else { places.into() };
        strikes.extend(strikes_across(geometry, places, digit, targets.cells(digit), &source));
    }
    let beside = strikes.iter().fold(targets, |left, strike| left - strike.targets);
    if !beside.is_empty() {
        strikes.push(Strike { targets: beside, reason: Reason::Beside, house: None });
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
    let strike = |cells: Cells, house, houses| Strike {
        targets: cells.with(digit),
        reason: Reason::Shared(digit, houses),
        house,
    };
    let mut strikes = Vec::new();
    // The house with the most targets goes first, so that few sentences are needed.
    while let Some(house) =
        geometry.shared_houses(places).min_by_key(|&house| (targets - geometry.area(house)).len())
        && targets.meets(geometry.area(house))
    {
        let area = geometry.area(house);
        strikes.push(strike(
            targets & area,
            Some(house),
            phrase!("shared-house", house, source = source.clone()),
        ));
        targets = targets - area;
    }
    // What is left sees each place through a different house.
    for target in targets.iter() {
        let bond_with = |source: Cell| geometry.bond(source, target);
        let kind_with =
            |source: Cell| if let Bond::House(house) = bond_with(source) { Some(house.kind()) } else { None };
        let kinds: Option<Vec<_>> = places.iter().map(kind_with).collect();
        let houses = match kinds.filter(|_| places.len() > MOST_HOUSES_NAMED) {
            Some(kinds) => phrase!("shared-house-with-each", kinds = Phrase::or(distinct(kinds)), digit),
            None => Phrase::and(
                places
                    .iter()
                    .map(|source| phrase!("shared-house", house = shared(bond_with(source)), source)),
            ),
        };
        strikes.push(strike(Cells::only(target), None, houses));
    }
    strikes
}

/// `Elsewhere, column 5 loses 4 and 5, and box 8 loses 7.`
pub(super) fn by_house(removals: &[(Candidates, House)], hue: Option<Hue>) -> Phrase {
    let group = |house: House| {
        let in_it = removals.iter().filter(|&&(_, other)| other == house);
        let targets = in_it.fold(Candidates::NONE, |all, &(targets, _)| all | targets);
        phrase!("struck-in-house", house, digits = colored(targets.all_digits(), hue))
    };
    let houses = distinct(removals.iter().map(|&(_, house)| house));
    phrase!("struck-by-house", groups = Phrase::clauses(houses.into_iter().map(group)))
}

pub(super) fn rulings(strikes: &[Strike], struck: Candidates, hue: Option<Hue>) -> Rulings {
    let mut explained = Vec::new();
    for Strike { targets, reason, .. } in strikes {
        let marks = || colored(Phrase::some_marks(*targets), hue);
        let what = match reason {
            Reason::InCell => phrase!("struck-in-cell", marks = marks()),
            Reason::Beside => phrase!("struck-beside", marks = marks()),
            Reason::Crowded => phrase!("struck-crowded", marks = marks()),
            Reason::Elsewhere(houses) => {
                phrase!("struck-elsewhere", marks = marks(), houses = houses.clone())
            }
            &Reason::Shared(digit, ref houses) => {
                let cells = colored(targets.all_cells(), hue);
                phrase!("struck-across", digit, cells, count = targets.len(), houses = houses.clone())
            }
        };
        explained.push(phrase!(
            "strike",
            order = if explained.is_empty() { "first" } else { "further" },
            what
        ));
    }
    let marks = colored(Phrase::some_marks(struck), hue);
    let used_up_in = |strike: &Strike| match &strike.reason {
        Reason::Elsewhere(houses) => Some(houses.clone()),
        _ => None,
    };
    let is_by_sight = |strike: &Strike| matches!(strike.reason, Reason::Shared(..) | Reason::Elsewhere(_));
    let houses = match strikes {
        [Strike { house: Some(house), .. }] => Some(Phrase::from(*house)),
        _ => strikes.iter().map(used_up_in).collect::<Option<Vec<_>>>().map(Phrase::or),
    };
    let in_houses: Option<Vec<_>> =
        strikes.iter().map(|strike| Some((strike.targets, strike.house?))).collect();
    let in_houses = in_houses.filter(|_| struck.len() > 1);
    let counted_in_houses = in_houses.as_ref().map(|removals| {
        let houses: Houses = removals.iter().map(|&(_, house)| house).collect();
        let marks = colored(phrase!("marks-that-matter", count = struck.len()), hue);
        phrase!("struck-elsewhere", marks, houses = Phrase::and(houses.iter()))
    });
    let with_one_reason = match houses.clone() {
        Some(houses) => Some(phrase!("struck-elsewhere", marks = marks.clone(), houses)),
        None if in_houses.is_none() && strikes.iter().all(is_by_sight) => {
            Some(phrase!("struck-in-sight", marks = marks.clone(), count = struck.len()))
        }
        None => None,
    };
    let unnamed = match (houses, strikes) {
        (Some(houses), _) => phrase!("struck-all-elsewhere", houses, digits = struck.all_digits()),
        (None, [Strike { reason: Reason::Crowded, .. }]) => phrase!("struck-all-crowded"),
        _ => colored(phrase!("marks-counted", count = struck.len()), hue),
    };
    let ruling = |what: Phrase| phrase!("strike", order = "first", what);
    Rulings {
        explained: Phrase::sentences(explained),
        with_one_reason: with_one_reason.map(ruling),
        by_house: in_houses.map(|removals| by_house(&removals, hue)),
        counted_in_houses: counted_in_houses.map(ruling),
        named: ruling(marks),
        unnamed: ruling(unnamed),
    }
}
