//! Levels 1-3: a need with one option left.

use crate::board::{Board, Candidate, Cell, Cells, Digit, Digits, House, HouseKind, Need};
use crate::solve::{Deduction, Evidence, Role};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug)]
pub(in crate::solve) enum Single {
    Naked,
    Hidden(HouseKind),
}

impl Single {
    /// The first single in the fixed order: cells as read; houses by number, then digits.
    pub(in crate::solve) fn scan(self, board: &Board) -> Option<Candidate> {
        match self {
            Self::Naked => board.empty().iter().find_map(|cell| Some(cell.with(board.marks(cell).single()?))),
            Self::Hidden(kind) => kind.houses().find_map(|house| {
                Digit::all().find_map(|digit| Some(board.spots(house, digit).single()?.with(digit)))
            }),
        }
    }

    pub(super) fn find(self, board: &Board) -> Option<Deduction> {
        let found = self.scan(board)?;
        let need = match self {
            Self::Naked => Need::Cell(found.cell()),
            Self::Hidden(kind) => Need::House(found.cell().house(kind), found.digit()),
        };
        let struck: Vec<_> = board.struck_from(need).collect();
        let explained = match need {
            Need::Cell(_) => naked(board, found, &struck),
            Need::House(house, _) => hidden(board, found, house, &struck),
        };
        let earlier = struck.iter().map(|&gone| Evidence::Mark(gone, Role::RemovedEarlier));
        Some(explained.place(found).premises([need]).show(earlier))
    }
}

fn naked(board: &Board, found: Candidate, struck: &[Candidate]) -> Deduction {
    let (cell, digit) = (found.cell(), found.digit());
    let struck: Digits = struck.iter().map(|gone| gone.digit()).collect();
    let blocked = Digits::ALL.without(digit) - struck;
    let digits_in = |house: &House| house.cells().filter_map(|peer| board.grid().get(peer)).collect();
    let houses = fewest_covering(&cell.houses(), digits_in, blocked);
    let area = Cells::in_houses(houses.iter().copied());
    let rings = blocked.iter().filter_map(|other| {
        let blockers = (board.blockers(cell.with(other)) & area).iter();
        blockers.min_by_key(|&peer| peer.distance(cell)).map(Evidence::Blocker)
    });
    let places = Phrase::or(houses.iter().copied());
    let sentence = if struck.is_empty() {
        phrase!("naked-single", cell, digit, houses = places)
    } else if blocked.is_empty() {
        phrase!("naked-single-struck", cell, digit)
    } else {
        phrase!("naked-single-both", cell, digit, struck, count = struck.len(), houses = places)
    };
    Deduction::stated(Some(sentence), Some(phrase!("title-naked-single")))
        .show(houses.iter().copied().map(Evidence::House))
        .show(rings)
}

fn hidden(board: &Board, found: Candidate, house: House, struck: &[Candidate]) -> Deduction {
    let (cell, digit) = (found.cell(), found.digit());
    let struck: Cells = struck.iter().map(|gone| gone.cell()).collect();
    let blocked = (house.area() & board.empty()).without(cell) - struck;
    let same_digit: Vec<_> =
        board.holding(digit).iter().filter(|blocker| !(blocker.peers() & blocked).is_empty()).collect();
    let blockers = fewest_covering(&same_digit, |blocker| blocker.peers() & blocked, blocked);
    let sight_lines = blocked.iter().filter_map(|target| {
        let is_slanted = |blocker: Cell| blocker.row() != target.row() && blocker.column() != target.column();
        let seeing = blockers.iter().copied().filter(|blocker| blocker.sees(target));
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
    Deduction::stated(Some(sentence), Some(phrase!("title-hidden-single")))
        .show([Evidence::House(house)])
        .show(blockers.iter().copied().map(Evidence::Blocker))
        .show(sight_lines)
}

/// The smallest choice of items that together reach all of `wanted`. There are at most eight.
fn fewest_covering<T: Copy, S>(items: &[T], reach: impl Fn(&T) -> S, wanted: S) -> Vec<T>
where
    S: Copy + Default + PartialEq + std::ops::Sub<Output = S>,
{
    let reaches: Vec<S> = items.iter().map(reach).collect();
    let members = |choice: u32| (0..items.len()).filter(move |index| choice >> index & 1 == 1);
    let covers =
        |&choice: &u32| members(choice).fold(wanted, |left, index| left - reaches[index]) == S::default();
    let best = (0..1 << items.len()).filter(covers).min_by_key(|choice| choice.count_ones());
    members(best.unwrap_or(0)).map(|index| items[index]).collect()
}
