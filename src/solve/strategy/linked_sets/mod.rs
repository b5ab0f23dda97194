//! Almost locked sets: N cells of a house with N+1 digits, which can do without only one of them.
//!
//! Two sets *contest* a digit if all their places for it share a house, so that only one can hold it.

mod telling;

use super::Shortlist;
use super::choices::{Subset, largest_set, subsets};
use crate::board::{Board, Candidates, Cells, Digit, Digits, LARGEST_SIZE};
use crate::solve::Node;
use crate::solve::argument::Move;
use telling::{doubly_linked, row_of_sets};

/// Sets that share cells are hard to tell apart, so they are used only when nothing else serves.
const OVERLAP_EFFORT: usize = 27;

struct AlmostLocked<'a> {
    board: &'a Board,
    cells: Cells,
    size: usize,
    digits: Digits,
    /// The board's candidates that are ruled out, for each digit, if the set holds that digit.
    targets: Candidates,
}

/// A digit that a set contests with another, which is given by its place in the list of sets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contest {
    with: usize,
    digit: Digit,
}

impl<'a> AlmostLocked<'a> {
    /// Every set, smallest first.
    fn all(board: &'a Board) -> Vec<Self> {
        let geometry = board.geometry();
        let most = largest_set(board);
        let mut found = Vec::new();
        for house in geometry.houses() {
            for subset in subsets(board, geometry.area(house), most, most + 1) {
                // Cells that share two houses count under the first.
                if subset.digits.len() == subset.size + 1
                    && geometry.shared_house(subset.cells) == Some(house)
                {
                    found.push(subset);
                }
            }
        }
        found.sort_by_key(|subset| subset.size);
        found.into_iter().map(|subset| Self::new(board, subset)).collect()
    }

    fn new(board: &'a Board, Subset { cells, digits, size }: Subset) -> Self {
        let mut set = Self { board, cells, size, digits, targets: Candidates::NONE };
        for digit in digits.iter() {
            set.targets.set(digit, set.seeing(digit) & board.cells_with(digit));
        }
        set
    }

    /// Its cells that can take a digit.
    fn spots(&self, digit: Digit) -> Cells {
        self.cells & self.board.cells_with(digit)
    }

    /// The cells that lose a digit if the set holds it. A count uses a digit up only within a house.
    fn seeing(&self, digit: Digit) -> Cells {
        self.board.geometry().sharing_a_house_with(self.spots(digit))
    }

    /// Those of some digits for which this set has a target among some candidates.
    fn meeting(&self, targets: &Candidates, digits: Digits) -> impl Iterator<Item = Digit> {
        let in_both = self.targets.all_digits() & targets.all_digits() & digits;
        in_both.iter().filter(|&digit| self.targets.cells(digit).meets(targets.cells(digit)))
    }

    /// What is ruled out, on the board or not, if it holds each of those digits that it can.
    fn rivals_of(&self, digits: Digits) -> Candidates {
        let mut rivals = Candidates::NONE;
        (digits & self.digits).iter().for_each(|digit| rivals.set(digit, self.seeing(digit)));
        rivals
    }

    /// What is ruled out if this set or another holds a digit.
    fn rivals_with(&self, other: &Self, digit: Digit) -> Candidates {
        (self.seeing(digit) & other.seeing(digit)).with(digit)
    }

    fn fill(&self) -> Move {
        Move::fill(self.cells)
    }

    fn node(&self, digit: Digit) -> Node {
        Node { cells: self.spots(digit), digit }
    }
}

/// Each set's contests, in the order of the other sets.
fn contests(sets: &[AlmostLocked]) -> Vec<Vec<Contest>> {
    let mut contests = vec![Vec::new(); sets.len()];
    let contested = sets.iter().fold(Digits::NONE, |digits, set| digits | set.targets.all_digits());
    for digit in contested.iter() {
        let mut holders = Vec::new();
        for (number, set) in sets.iter().enumerate() {
            if set.targets.all_digits().contains(digit) {
                holders.push((number, set.spots(digit)));
            }
        }
        for (position, &(one, own)) in holders.iter().enumerate() {
            let seen = sets[one].targets.cells(digit);
            for &(other, places) in
                holders[position + 1..].iter().filter(|(_, places)| places.is_within(seen))
            {
                if sets[one].board.geometry().shared_house(own | places).is_some() {
                    contests[one].push(Contest { with: other, digit });
                    contests[other].push(Contest { with: one, digit });
                }
            }
        }
    }
    contests.iter_mut().for_each(|own| own.sort_unstable());
    contests
}

fn effort(sets: &[&AlmostLocked]) -> usize {
    let count: usize = sets.iter().map(|set| set.size).sum();
    let overlaps =
        (1..sets.len()).any(|last| sets[..last].iter().any(|set| set.cells.meets(sets[last].cells)));
    count + if overlaps { OVERLAP_EFFORT } else { 0 }
}

pub(super) fn xz(board: &Board, shortlist: &mut Shortlist) {
    let sets = AlmostLocked::all(board);
    for (number, contests) in contests(&sets).iter().enumerate() {
        for with_one_set in contests.chunk_by(|a, b| a.with == b.with) {
            // Each pair comes up twice.
            if with_one_set[0].with > number {
                let contested = with_one_set.iter().map(|contest| contest.digit).collect();
                offer_pair([&sets[number], &sets[with_one_set[0].with]], contested, shortlist);
            }
        }
    }
}

fn offer_pair(pair: [&AlmostLocked; 2], contested: Digits, shortlist: &mut Shortlist) {
    let [one, other] = pair;
    let own = Digits::ALL - contested;
    if effort(&pair) > shortlist.bound() {
        return;
    }
    if let Some(link) = contested.single() {
        for kept in one.meeting(&other.targets, own) {
            let ruled_out = one.rivals_with(other, kept);
            shortlist.offer(effort(&pair), ruled_out, || row_of_sets(&pair, &[link], kept));
        }
    } else if contested.len() == 2 {
        let ruled_out = one.rivals_of(own)
            | other.rivals_of(own)
            | (one.rivals_of(contested) & other.rivals_of(contested));
        shortlist.offer(effort(&pair), ruled_out, || doubly_linked(pair, contested));
    }
}

pub(super) fn xy_wing(board: &Board, shortlist: &mut Shortlist) {
    let sets = AlmostLocked::all(board);
    for (pivot, arms) in sets.iter().zip(contests(&sets)) {
        offer_wings(&sets, pivot, &arms, shortlist);
    }
}

/// Offers each pair of a pivot's arms that contest different digits with it and have a target in common.
fn offer_wings(sets: &[AlmostLocked], pivot: &AlmostLocked, arms: &[Contest], shortlist: &mut Shortlist) {
    // The targets of all the arms so far, by the digit that they contest. An arm that meets none of
    // these can be passed over without trying each earlier arm, and most are.
    let mut targets_by_link = [Candidates::NONE; LARGEST_SIZE];
    for (position, arm) in arms.iter().enumerate() {
        let last = &sets[arm.with];
        let second = arm.digit;
        if pivot.size + last.size >= shortlist.bound() {
            return;
        }
        let keepable = |first: Digit| Digits::ALL.without(first).without(second);
        let can_meet =
            |&first: &Digit| last.meeting(&targets_by_link[first.index()], keepable(first)).next().is_some();
        let promising: Digits = pivot.digits.without(second).iter().filter(can_meet).collect();
        targets_by_link[second.index()] |= last.targets;
        if promising.is_empty() {
            continue;
        }
        for earlier in arms[..position].iter().filter(|earlier| promising.contains(earlier.digit)) {
            let row = [&sets[earlier.with], pivot, last];
            let links = [earlier.digit, second];
            if effort(&row) > shortlist.bound() {
                continue;
            }
            for kept in row[0].meeting(&last.targets, keepable(earlier.digit)) {
                let ruled_out = row[0].rivals_with(last, kept);
                shortlist.offer(effort(&row), ruled_out, || row_of_sets(&row, &links, kept));
            }
        }
    }
}
