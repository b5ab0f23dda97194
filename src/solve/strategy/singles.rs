//! Levels 1-3: a need with one option left.

use std::ops::Sub;

use crate::board::{Board, Candidate, Cell, Cells, Digits, House, HouseKind, LARGEST_SIZE, Need};
use crate::solve::{Deduction, Evidence, Role};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug)]
pub(in crate::solve) enum Single {
    Naked,
    Hidden(HouseKind),
}

impl Single {
    /// The first single in the fixed order: cells as read; houses by number, then digits. The promise that
    /// `plain` frames never change rests on it.
    pub(in crate::solve) fn scan(self, board: &Board) -> Option<Candidate> {
        match self {
            Self::Naked => board.first_naked_single(),
            Self::Hidden(kind) => {
                board.geometry().houses_of_kind(kind).find_map(|house| hidden_in(board, house))
            }
        }
    }

    /// Places singles of this kind in one sweep of the board, and says whether there were any.
    pub(in crate::solve) fn sweep(self, board: &mut Board) -> bool {
        let before = board.empty();
        match self {
            Self::Naked => {
                while let Some(single) = board.first_naked_single() {
                    board.place(single);
                }
            }
            Self::Hidden(kind) => {
                for house in board.shared_geometry().houses_of_kind(kind) {
                    if let Some(single) = hidden_in(board, house) {
                        board.place(single);
                    }
                }
            }
        }
        board.empty() != before
    }

    /// Every single of this kind, with the need that has no other option.
    pub(in crate::solve) fn all(self, board: &Board) -> Vec<(Candidate, Need)> {
        let mut singles = Vec::new();
        match self {
            Self::Naked => {
                for cell in board.empty().iter() {
                    singles
                        .extend(board.marks(cell).single().map(|digit| (cell.with(digit), Need::Cell(cell))));
                }
            }
            Self::Hidden(kind) => {
                for house in board.geometry().houses_of_kind(kind) {
                    for digit in digits_with_one_place(board, house).iter() {
                        let place = board.spots(house, digit).first();
                        singles.extend(place.map(|cell| (cell.with(digit), Need::House(house, digit))));
                    }
                }
            }
        }
        singles
    }

    /// The need of this kind that placing a digit meets, or each of them where such houses overlap.
    pub(in crate::solve) fn needs_of(self, board: &Board, placed: Candidate) -> Vec<Need> {
        let Self::Hidden(kind) = self else { return vec![Need::Cell(placed.cell())] };
        let geometry = board.geometry();
        let houses =
            geometry.houses_of_kind(kind).filter(|&house| geometry.area(house).contains(placed.cell()));
        houses.map(|house| Need::House(house, placed.digit())).collect()
    }

    pub(super) fn find(self, board: &Board) -> Option<Deduction> {
        self.giving(board, self.scan(board)?, None)
    }

    /// The need of this kind, among those `within`, that has no option left but this one.
    pub(in crate::solve) fn need_met_by(
        self,
        board: &Board,
        only: Candidate,
        within: Option<&[Need]>,
    ) -> Option<Need> {
        let is_wanted = |need: &Need| {
            board.options(*need).single() == Some(only) && within.is_none_or(|within| within.contains(need))
        };
        match self {
            Self::Naked => Some(Need::Cell(only.cell())).filter(is_wanted),
            Self::Hidden(kind) => {
                let houses = board.geometry().houses_of_kind(kind);
                let houses = houses.filter(|&house| board.geometry().area(house).contains(only.cell()));
                houses.map(|house| Need::House(house, only.digit())).find(is_wanted)
            }
        }
    }

    /// The single of this kind that places a certain digit.
    pub(in crate::solve) fn giving(
        self,
        board: &Board,
        only: Candidate,
        within: Option<&[Need]>,
    ) -> Option<Deduction> {
        Some(explained(board, only, self.need_met_by(board, only, within)?))
    }
}

fn explained(board: &Board, found: Candidate, need: Need) -> Deduction {
    let struck = board.struck_from(need);
    if board.rules().is_variant() && !(struck.is_empty() && is_plain_to_see(board, found, need)) {
        return by_candidates(found, need).place(found).premises([need]);
    }
    let explained = match need {
        Need::Cell(_) => naked(board, found, &struck),
        Need::House(house, _) => hidden(board, found, house, &struck),
    };
    let earlier = struck.iter().map(|&gone| Evidence::Mark(gone, Role::RemovedEarlier));
    explained.place(found).premises([need]).show(earlier)
}

/// Whether the digits in the houses, or for a hidden single its own digit, account for all the other options.
fn is_plain_to_see(board: &Board, found: Candidate, need: Need) -> bool {
    let geometry = board.geometry();
    match need {
        Need::Cell(cell) => {
            let houses = geometry.area_of(geometry.houses_of(cell).iter().copied());
            board.digits_in(houses) == geometry.digits().without(found.digit())
        }
        Need::House(house, digit) => {
            let others = (geometry.area(house) & board.empty()).without(found.cell());
            others.iter().all(|cell| !board.blockers(cell.with(digit)).is_empty())
        }
    }
}

/// In a variant most candidates go by clues, many steps before. The pencil marks are then the whole reason.
fn by_candidates(found: Candidate, need: Need) -> Deduction {
    let (cell, digit) = (found.cell(), found.digit());
    let sentence = match need {
        Need::Cell(_) => phrase!("naked-single-by-candidates", cell, digit),
        Need::House(house, _) => phrase!("hidden-single-by-candidates", house, digit, cell),
    };
    titled(sentence, need).show([Evidence::tinting(need)])
}

fn titled(sentence: Phrase, need: Need) -> Deduction {
    let (title, term, look_for) = match need {
        Need::Cell(_) => {
            (phrase!("title-naked-single"), phrase!("term-naked-single"), phrase!("look-naked-single"))
        }
        Need::House(house, _) => {
            let kind = house.kind().name();
            (
                phrase!("title-hidden-single", kind),
                phrase!("term-hidden-single"),
                phrase!("look-hidden-single", kind),
            )
        }
    };
    Deduction { term: Some(term), look_for: Some(look_for), ..Deduction::stated(Some(sentence), Some(title)) }
}

/// The lowest digit with only one place in a house.
fn hidden_in(board: &Board, house: House) -> Option<Candidate> {
    let digit = digits_with_one_place(board, house).first()?;
    Some(board.spots(house, digit).first()?.with(digit))
}

fn digits_with_one_place(board: &Board, house: House) -> Digits {
    let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
    for &cell in board.geometry().cells_of(house) {
        twice |= once & board.marks(cell);
        once |= board.marks(cell);
    }
    once - twice
}

fn naked(board: &Board, found: Candidate, struck: &[Candidate]) -> Deduction {
    let (cell, digit) = (found.cell(), found.digit());
    let struck: Digits = struck.iter().map(|gone| gone.digit()).collect();
    let geometry = board.geometry();
    let blocked = geometry.digits().without(digit) - struck;
    let houses =
        fewest_covering(geometry.houses_of(cell), |&house| board.digits_in(geometry.area(house)), blocked);
    let area = geometry.area_of(houses.iter().copied());
    // For each digit, the nearest cell that holds it.
    let mut nearest: [Option<Cell>; LARGEST_SIZE] = [None; LARGEST_SIZE];
    for peer in (area - board.empty()).iter() {
        if let Some(other) = board.grid().get(peer)
            && nearest[other.index()].is_none_or(|known| peer.distance(cell) < known.distance(cell))
        {
            nearest[other.index()] = Some(peer);
        }
    }
    let rings = blocked.iter().filter_map(|other| nearest[other.index()].map(Evidence::Blocker));
    let places = Phrase::or(houses.iter().copied());
    let sentence = if struck.is_empty() {
        phrase!("naked-single", cell, digit, houses = places)
    } else if blocked.is_empty() {
        phrase!("naked-single-struck", cell, digit)
    } else {
        phrase!("naked-single-both", cell, digit, struck, count = struck.len(), houses = places)
    };
    titled(sentence, Need::Cell(cell)).show(houses.iter().copied().map(Evidence::House)).show(rings)
}

fn hidden(board: &Board, found: Candidate, house: House, struck: &[Candidate]) -> Deduction {
    let (cell, digit) = (found.cell(), found.digit());
    let struck: Cells = struck.iter().map(|gone| gone.cell()).collect();
    let geometry = board.geometry();
    let blocked = (geometry.area(house) & board.empty()).without(cell) - struck;
    let placed = board.holding(digit, geometry.cells()).iter();
    let same_digit: Vec<_> = placed.filter(|&blocker| geometry.peers(blocker).meets(blocked)).collect();
    let blockers = fewest_covering(&same_digit, |&blocker| geometry.peers(blocker) & blocked, blocked);
    let sight_lines = blocked.iter().filter_map(|target| {
        let is_slanted = |blocker: Cell| blocker.row() != target.row() && blocker.column() != target.column();
        let seeing = blockers.iter().copied().filter(|&blocker| geometry.are_peers(blocker, target));
        let blocker = seeing.min_by_key(|&blocker| (is_slanted(blocker), blocker.distance(target)))?;
        Some(Evidence::Blocks(blocker, target))
    });
    let (named, count) = (Phrase::and(blockers.iter().copied()), blockers.len());
    let sentence = match (blocked.is_empty(), struck.is_empty()) {
        (true, true) => phrase!("hidden-single-last", house, digit, cell),
        (true, false) => phrase!("hidden-single-struck", house, digit, cell, struck),
        (false, true) => phrase!("hidden-single", house, digit, cell, blockers = named, count),
        (false, false) => phrase!("hidden-single-both", house, digit, cell, struck, blockers = named, count),
    };
    titled(sentence, Need::House(house, digit))
        .show([Evidence::House(house)])
        .show(blockers.iter().copied().map(Evidence::Blocker))
        .show(sight_lines)
}

/// The smallest choice of items that together reach all of `wanted`. Of several, that of the earliest items.
fn fewest_covering<T: Copy, S>(items: &[T], reach: impl Fn(&T) -> S, wanted: S) -> Vec<T>
where
    S: Copy + Default + PartialEq + Sub<Output = S>,
{
    let reaches: Vec<S> = items.iter().map(reach).collect();
    let best = best_cover(&reaches, wanted).unwrap_or(0);
    (0..items.len()).filter(|index| best >> index & 1 == 1).map(|index| items[index]).collect()
}

/// The same choice, with one bit an item. Most items are indispensable, so few choices are ever tried.
fn best_cover<S: Copy + Default + PartialEq + Sub<Output = S>>(reaches: &[S], wanted: S) -> Option<u32> {
    if wanted == S::default() {
        return Some(0);
    } else if reaches.iter().fold(wanted, |left, &reach| left - reach) != S::default() {
        return None;
    }
    let (&last, earlier) = reaches.split_last()?;
    let without = best_cover(earlier, wanted);
    if wanted - last == wanted {
        return without;
    }
    let with = best_cover(earlier, wanted - last).map(|choice| choice | 1 << earlier.len());
    without.into_iter().chain(with).min_by_key(|choice| choice.count_ones())
}
