//! Almost locked sets: N cells of a house with N+1 digits, which can do without only one of them.

use super::Shortlist;
use super::links::Node;
use crate::board::{Board, Candidates, Cells, Digit, Digits, House};
use crate::solve::words::all_of;
use crate::solve::{Deduction, Link, Role};

/// A set's cells are named up to this many.
const MOST_NAMED: usize = 3;
/// Sets that share cells are hard to tell apart, so they are used only when nothing else serves.
const OVERLAP_EFFORT: usize = 27;

/// Every choice of one or more of the empty cells in an area, with their digits.
pub(super) fn subsets(board: &Board, area: Cells) -> Vec<(Cells, Digits)> {
    let mut subsets = Vec::with_capacity(1 << (area & board.empty()).len());
    subsets.push((Cells::NONE, Digits::NONE));
    for cell in (area & board.empty()).iter() {
        for known in 0..subsets.len() {
            subsets.push((subsets[known].0 | Cells::only(cell), subsets[known].1 | board.marks(cell)));
        }
    }
    subsets.remove(0);
    subsets
}

struct AlmostLocked {
    house: House,
    cells: Cells,
    digits: Digits,
    candidates: Candidates,
    /// What is ruled out, for each digit, if the set holds that digit.
    rivals: Candidates,
    /// Those of them that are on the board.
    targets: Candidates,
}

impl AlmostLocked {
    /// Every set, smallest first.
    fn all(board: &Board) -> Vec<Self> {
        let mut sets = Vec::new();
        for house in House::all() {
            for (cells, digits) in subsets(board, house.area()) {
                if digits.len() == cells.len() + 1 && cells.shared_houses().next() == Some(house) {
                    let candidates = cells.with_each(digits) & board.open();
                    let rivals = digits.iter().fold(Candidates::NONE, |all, digit| {
                        all | candidates.cells(digit).seeing_all().with(digit)
                    });
                    sets.push(Self {
                        house,
                        cells,
                        digits,
                        candidates,
                        rivals,
                        targets: rivals & board.open(),
                    });
                }
            }
        }
        sets.sort_by_cached_key(|set| set.cells.len());
        sets
    }

    /// The digits, but for some, of which both sets would rule out the same candidate.
    fn common_targets(&self, other: &Self, except: Digits) -> impl Iterator<Item = Digit> {
        let digits = (self.digits & other.digits) - except;
        digits.iter().filter(|&digit| !(self.targets.cells(digit) & other.targets.cells(digit)).is_empty())
    }

    fn rivals_of(&self, digits: Digits) -> Candidates {
        self.rivals & Cells::ALL.with_each(digits)
    }

    fn name(&self) -> String {
        match self.cells.len() {
            count if count > MOST_NAMED => format!("{count} cells of {}", self.house),
            _ => self.cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(", "),
        }
    }
}

/// For each set, the sets that it cannot share a digit with, and that digit; by set, ascending.
fn contests(sets: &[AlmostLocked]) -> Vec<Vec<(usize, Digit)>> {
    let mut contests = vec![Vec::new(); sets.len()];
    for digit in Digit::all() {
        let holders = sets
            .iter()
            .enumerate()
            .filter(|(_, set)| set.digits.contains(digit) && !set.targets.cells(digit).is_empty());
        let holders: Vec<_> = holders.map(|(number, set)| (number, set.candidates.cells(digit))).collect();
        for (position, &(one, _)) in holders.iter().enumerate() {
            let seen = sets[one].targets.cells(digit);
            for &(other, _) in holders[position + 1..].iter().filter(|(_, cells)| cells.is_within(seen)) {
                contests[one].push((other, digit));
                contests[other].push((one, digit));
            }
        }
    }
    contests.iter_mut().for_each(|rivals| rivals.sort_unstable());
    contests
}

fn effort(sets: &[&AlmostLocked]) -> usize {
    let count = sets.iter().map(|set| set.cells.len()).sum();
    let overlaps = sets.iter().fold(Cells::NONE, |cells, set| cells | set.cells).len() < count;
    count + if overlaps { OVERLAP_EFFORT } else { 0 }
}

/// The premises and picture of some sets. `links` joins two of them by a digit, and `kept` is the
/// digits that the first or the last must hold.
fn explain(
    title: &str,
    reason: &str,
    sets: &[&AlmostLocked],
    links: &[(usize, Digit)],
    kept: Digits,
) -> Deduction {
    let names = all_of(sets.iter().zip('A'..).map(|(set, letter)| format!("{letter} ({})", set.name())));
    let sentence = format!(
        "Sets {names} each have one more digit than cells, so each can do without only one. {reason}"
    );
    let mut deduction = Deduction::new(sentence).title(title);
    for (set, number) in sets.iter().zip(0..) {
        let is_end = number == 0 || usize::from(number) == sets.len() - 1;
        let ends = set.candidates & Cells::ALL.with_each(if is_end { kept } else { Digits::NONE });
        deduction = deduction
            .resting_on_cells(set.cells)
            .mark(set.candidates - ends, Role::Set(number))
            .mark(ends, Role::Pattern);
    }
    let node = |set: usize, digit| Node { cells: sets[set].candidates.cells(digit), digit };
    deduction.show(
        links.iter().filter_map(|&(set, digit)| node(set, digit).link(node(set + 1, digit), Link::Weak)),
    )
}

pub(super) fn xz(board: &Board, shortlist: &mut Shortlist) {
    let sets = AlmostLocked::all(board);
    for (number, (one, contests)) in sets.iter().zip(contests(&sets)).enumerate() {
        for shared in contests.chunk_by(|a, b| a.0 == b.0).filter(|shared| shared[0].0 > number) {
            let (other, contested): (_, Digits) =
                (&sets[shared[0].0], shared.iter().map(|contest| contest.1).collect());
            let pair = [one, other];
            if let Some(digit) = contested.single() {
                for kept in one.common_targets(other, Digits::only(digit)) {
                    shortlist.offer(effort(&pair), one.rivals_of(Digits::only(kept)) & other.rivals, || {
                        let reason =
                            format!("They cannot both hold the {digit}, so one of them holds the {kept}.");
                        explain("ALS-XZ", &reason, &pair, &[(0, digit)], Digits::only(kept))
                    });
                }
            } else if contested.len() == 2 {
                let own = Digits::ALL - contested;
                let ruled_out =
                    one.rivals_of(own) | other.rivals_of(own) | one.rivals_of(contested) & other.rivals;
                shortlist.offer(effort(&pair), ruled_out, || {
                    let reason = format!(
                        "They can share neither of {}, so each takes one of those and all its other digits.",
                        all_of(contested.iter())
                    );
                    let links: Vec<_> = contested.iter().map(|digit| (0, digit)).collect();
                    explain("ALS-XZ", &reason, &pair, &links, Digits::NONE)
                });
            }
        }
    }
}

pub(super) fn xy_wing(board: &Board, shortlist: &mut Shortlist) {
    let sets = AlmostLocked::all(board);
    for (pivot, arms) in sets.iter().zip(contests(&sets)) {
        // What the arms so far could rule out, by their link's digit: few pairs get past this.
        let mut reach = [Candidates::NONE; 9];
        for (position, &(other, second)) in arms.iter().enumerate() {
            let other = &sets[other];
            if pivot.cells.len() + other.cells.len() >= shortlist.bound() {
                break;
            }
            let can_meet = |&first: &Digit| {
                let kept = other.digits.without(first).without(second);
                kept.iter()
                    .any(|kept| !(reach[first.index()].cells(kept) & other.targets.cells(kept)).is_empty())
            };
            let promising: Digits = pivot.digits.without(second).iter().filter(can_meet).collect();
            reach[second.index()] = reach[second.index()] | other.targets;
            for &(one, first) in arms[..position]
                .iter()
                .take_while(|_| !promising.is_empty())
                .filter(|arm| promising.contains(arm.1))
            {
                let one = &sets[one];
                for kept in one.common_targets(other, Digits::only(first) | Digits::only(second)) {
                    let sets = [one, pivot, other];
                    shortlist.offer(effort(&sets), one.rivals_of(Digits::only(kept)) & other.rivals, || {
                        let reason = format!("B holds the {first} or the {second}, taking it from A or C, which then holds the {kept}.");
                        explain("ALS-XY-wing", &reason, &sets, &[(0, first), (1, second)], Digits::only(kept))
                    });
                }
            }
        }
    }
}
