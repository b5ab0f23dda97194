//! Almost locked sets: N cells of a house with N+1 digits, which can do without only one of them.
//!
//! Two sets *contest* a digit if all their places for it share a house, so that only one can hold it.

use super::Shortlist;
use super::choices::{Subset, largest_set, subsets};
use crate::board::{Board, Candidates, Cells, Digit, Digits, House, LARGEST_SIZE};
use crate::solve::argument::{Case, Move};
use crate::solve::{Beat, Deduction, Evidence, Link, Role};
use crate::words::{Phrase, phrase};

/// Sets that share cells are hard to tell apart, so they are used only when nothing else serves.
const OVERLAP_EFFORT: usize = 27;

struct AlmostLocked<'a> {
    board: &'a Board,
    house: House,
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
        let (geometry, most, mut found) = (board.geometry(), largest_set(board), Vec::new());
        for house in geometry.houses() {
            for subset in subsets(board, geometry.area(house), most, most + 1) {
                // Cells that share two houses count under the first.
                if subset.digits.len() == subset.size + 1
                    && geometry.shared_house(subset.cells) == Some(house)
                {
                    found.push((house, subset));
                }
            }
        }
        found.sort_by_key(|(_, subset)| subset.size);
        found.into_iter().map(|(house, subset)| Self::new(board, house, subset)).collect()
    }

    fn new(board: &'a Board, house: House, Subset { cells, digits, size }: Subset) -> Self {
        let mut set = Self { board, house, cells, size, digits, targets: Candidates::NONE };
        for digit in digits.iter() {
            set.targets.set(digit, set.seeing(digit) & board.cells_with(digit));
        }
        set
    }

    /// Its cells that can take a digit.
    fn spots(&self, digit: Digit) -> Cells {
        self.cells & self.board.cells_with(digit)
    }

    fn places(&self, digit: Digit) -> Candidates {
        self.spots(digit).with(digit)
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

    fn introduction(&self, number: usize) -> Move {
        let Self { house, cells, digits, .. } = *self;
        let text = match cells.single() {
            Some(cell) => phrase!("set-of-one", number, cell, digits),
            None => phrase!("set", number, cells, house, count = cells.len(), digits),
        };
        Move::say(Beat::saying(text).in_short(phrase!("set-recap", number, cells, digits)).naming_set(cells))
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

/// The sentence that says why the set at a place in a row of sets, and the next, cannot share a digit.
fn why_contested(sets: &[&AlmostLocked], place: usize, digit: Digit) -> Phrase {
    let places = sets[place].spots(digit) | sets[place + 1].spots(digit);
    let house = Phrase::or(sets[place].board.geometry().shared_house(places));
    phrase!("sets-contest", one = place + 1, other = place + 2, digit, house)
}

/// Rings two sets' places for a digit that they contest, and joins the nearest two.
fn contest_evidence(one: &AlmostLocked, other: &AlmostLocked, digit: Digit) -> Vec<Evidence> {
    let (own, theirs) = (one.places(digit), other.places(digit));
    let pairs = own.iter().flat_map(|from| theirs.iter().map(move |to| (from, to)));
    let nearest = pairs.min_by_key(|(from, to)| from.cell().distance(to.cell()));
    let both = own | theirs;
    let rings = both.iter().map(|place| Evidence::Mark(place, Role::Support));
    rings.chain(nearest.map(|(from, to)| Evidence::Link(from, to, Link::Weak))).collect()
}

/// The step for a row of sets in which each contests one of the `links` with the next.
fn row_of_sets(title: Phrase, sets: &[&AlmostLocked], links: &[Digit], kept: Digit) -> Deduction {
    // The first set either lacks its link and so holds the kept digit, or holds it and passes the lack along.
    let link = sets[0].places(links[0]);
    let cases = vec![
        Case::none(link, vec![sets[0].fill()]),
        Case::any(link, sets[1..].iter().map(|set| set.fill()).collect()),
    ];
    let mut gist = vec![phrase!("sets-spare-one")];
    gist.extend(links.iter().enumerate().map(|(place, &digit)| why_contested(sets, place, digit)));
    gist.push(phrase!("sets-one-holds", one = 1_usize, other = sets.len(), digit = kept));
    let ends = sets[0].places(kept) | sets[sets.len() - 1].places(kept);
    with_introductions(title, sets, cases, gist)
        .show(sets.windows(2).zip(links).flat_map(|(pair, &digit)| contest_evidence(pair[0], pair[1], digit)))
        .show(ends.iter().map(|end| Evidence::Mark(end, Role::Pattern)))
}

/// The step for two sets that contest two digits: each takes one of those, and so all its other digits.
fn doubly_linked(sets: [&AlmostLocked; 2], contested: Digits) -> Deduction {
    let [one, other] = sets;
    let link = one.places(contested.first().expect("two digits are contested"));
    let cases = vec![
        Case::none(link, vec![one.fill(), other.fill()]),
        Case::any(link, vec![other.fill(), one.fill()]),
    ];
    let mut gist = vec![phrase!("sets-spare-one")];
    gist.extend(contested.iter().map(|digit| why_contested(&sets, 0, digit)));
    gist.push(phrase!("sets-both-locked"));
    with_introductions(phrase!("title-als-xz"), &sets, cases, gist)
        .show(contested.iter().flat_map(|digit| contest_evidence(one, other, digit)))
}

fn with_introductions(
    title: Phrase,
    sets: &[&AlmostLocked],
    cases: Vec<Case>,
    gist: Vec<Phrase>,
) -> Deduction {
    let mut moves: Vec<_> = sets.iter().zip(1..).map(|(set, number)| set.introduction(number)).collect();
    moves.push(Move::Cases(None, cases));
    Deduction::with_gist(title, moves, Some(Phrase::sentences(gist)))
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
    let ([one, other], own) = (pair, Digits::ALL - contested);
    if effort(&pair) > shortlist.bound() {
        return;
    }
    if let Some(link) = contested.single() {
        for kept in one.meeting(&other.targets, own) {
            let ruled_out = one.rivals_with(other, kept);
            shortlist.offer(effort(&pair), ruled_out, || {
                row_of_sets(phrase!("title-als-xz"), &pair, &[link], kept)
            });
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
        let (last, second) = (&sets[arm.with], arm.digit);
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
            let (row, links) = ([&sets[earlier.with], pivot, last], [earlier.digit, second]);
            if effort(&row) > shortlist.bound() {
                continue;
            }
            for kept in row[0].meeting(&last.targets, keepable(earlier.digit)) {
                let ruled_out = row[0].rivals_with(last, kept);
                shortlist.offer(effort(&row), ruled_out, || {
                    row_of_sets(phrase!("title-als-xy-wing"), &row, &links, kept)
                });
            }
        }
    }
}
