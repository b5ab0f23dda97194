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
    let mut subsets = vec![(Cells::NONE, Digits::NONE)];
    for cell in (area & board.empty()).iter() {
        for known in 0..subsets.len() {
            subsets.push((subsets[known].0 | Cells::only(cell), subsets[known].1 | board.marks(cell)));
        }
    }
    subsets.split_off(1)
}

struct AlmostLocked {
    house: House,
    cells: Cells,
    digits: Digits,
    candidates: Candidates,
    /// What is ruled out, for each digit, if the set holds that digit.
    rivals: Candidates,
}

impl AlmostLocked {
    /// Every set, smallest first.
    fn all(board: &Board) -> Vec<Self> {
        let mut sets = Vec::new();
        for house in House::all() {
            for (cells, digits) in subsets(board, house.area()) {
                if digits.len() == cells.len() + 1 && cells.shared_houses().next() == Some(house) {
                    let candidates = cells.with_each(digits) & board.open();
                    let rivals = digits.iter().fold(Candidates::NONE, |all, digit| all | candidates.cells(digit).seeing_all().with(digit));
                    sets.push(Self { house, cells, digits, candidates, rivals });
                }
            }
        }
        sets.sort_by_key(|set| set.cells.len());
        sets
    }

    /// The digits that this set and another cannot both hold.
    fn contested(&self, other: &Self) -> Digits {
        (self.digits & other.digits).iter().filter(|&digit| other.candidates.cells(digit).is_within(self.rivals.cells(digit))).collect()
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

fn effort(sets: &[&AlmostLocked]) -> usize {
    let count = sets.iter().map(|set| set.cells.len()).sum();
    let overlaps = sets.iter().fold(Cells::NONE, |cells, set| cells | set.cells).len() < count;
    count + if overlaps { OVERLAP_EFFORT } else { 0 }
}

/// The premises and picture of some sets. `links` joins two of them by a digit, and `kept` is the
/// digits that the first or the last must hold.
fn explain(title: &str, reason: &str, sets: &[&AlmostLocked], links: &[(usize, Digit)], kept: Digits) -> Deduction {
    let names = all_of(sets.iter().zip('A'..).map(|(set, letter)| format!("{letter} ({})", set.name())));
    let sentence = format!("Sets {names} each have one more digit than cells, so each can do without only one. {reason}");
    let mut deduction = Deduction::new(sentence).title(title);
    for (set, number) in sets.iter().zip(0..) {
        let is_end = number == 0 || usize::from(number) == sets.len() - 1;
        let ends = set.candidates & Cells::ALL.with_each(if is_end { kept } else { Digits::NONE });
        deduction = deduction.resting_on_cells(set.cells).mark(set.candidates - ends, Role::Set(number)).mark(ends, Role::Pattern);
    }
    let node = |set: usize, digit| Node { cells: sets[set].candidates.cells(digit), digit };
    deduction.show(links.iter().filter_map(|&(set, digit)| node(set, digit).link(node(set + 1, digit), Link::Weak)))
}

pub(super) fn xz(board: &Board, shortlist: &mut Shortlist) {
    let sets = AlmostLocked::all(board);
    for (position, one) in sets.iter().enumerate() {
        for other in &sets[position + 1..] {
            if one.cells.len() + other.cells.len() > shortlist.bound() {
                break;
            }
            let (contested, pair) = (one.contested(other), [one, other]);
            if let Some(digit) = contested.single() {
                for kept in (one.digits & other.digits).without(digit).iter() {
                    shortlist.offer(effort(&pair), one.rivals_of(Digits::only(kept)) & other.rivals, || {
                        let reason = format!("They cannot both hold the {digit}, so one of them holds the {kept}.");
                        explain("ALS-XZ", &reason, &pair, &[(0, digit)], Digits::only(kept))
                    });
                }
            } else if contested.len() == 2 {
                let own = Digits::ALL - contested;
                let ruled_out = one.rivals_of(own) | other.rivals_of(own) | one.rivals_of(contested) & other.rivals;
                shortlist.offer(effort(&pair), ruled_out, || {
                    let reason = format!("They can share neither of {}, so each takes one of those and all its other digits.", all_of(contested.iter()));
                    let links: Vec<_> = contested.iter().map(|digit| (0, digit)).collect();
                    explain("ALS-XZ", &reason, &pair, &links, Digits::NONE)
                });
            }
        }
    }
}

pub(super) fn xy_wing(board: &Board, shortlist: &mut Shortlist) {
    let sets = AlmostLocked::all(board);
    for pivot in &sets {
        let arms: Vec<_> = sets.iter().flat_map(|set| pivot.contested(set).iter().map(move |digit| (set, digit))).collect();
        for (position, &(one, first)) in arms.iter().enumerate() {
            let targets = one.rivals_of(one.digits.without(first)) & board.open();
            let target_digits: Digits = one.digits.iter().filter(|&digit| !targets.cells(digit).is_empty()).collect();
            for &(other, second) in &arms[position + 1..] {
                if pivot.cells.len() + one.cells.len() + other.cells.len() > shortlist.bound() {
                    break;
                }
                let is_hit = |&digit: &Digit| first != second && !(targets.cells(digit) & other.rivals.cells(digit)).is_empty();
                for kept in (target_digits & other.digits).without(second).iter().filter(is_hit) {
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
