//! ALS-XZ and ALS-XY-wing: almost locked sets in a row, each of which contests a digit with the next.

mod telling;

use super::Shortlist;
use super::almost_locked::AlmostLocked;
use crate::board::{Board, Candidates, Digit, Digits, LARGEST_SIZE};
use telling::{doubly_linked, row_of_sets};

/// Sets that share cells are hard to tell apart, so they are used only when nothing else serves.
const OVERLAP_EFFORT: usize = 27;

fn effort(sets: &[&AlmostLocked]) -> usize {
    let count: usize = sets.iter().map(|set| set.size).sum();
    let overlaps =
        (1..sets.len()).any(|last| sets[..last].iter().any(|set| set.cells.meets(sets[last].cells)));
    count + if overlaps { OVERLAP_EFFORT } else { 0 }
}

pub(super) fn xz(_: &Board, shortlist: &mut Shortlist) {
    let sets = shortlist.groundwork().sets();
    let mut contests = shortlist.groundwork().contests();
    let changed = shortlist.changed_cells();
    let mut pairs = Vec::new();
    for (number, set) in sets.iter().enumerate().filter(|(_, set)| set.cells.meets(changed)) {
        for contest in contests.of(set) {
            // A pair of two changed sets comes up twice.
            if contest.with > number || !sets[contest.with].cells.meets(changed) {
                pairs.push((number.min(contest.with), number.max(contest.with), contest.digits));
            }
        }
    }
    pairs.retain(|&(one, other, contested)| {
        contested.has_several()
            || sets[one].meeting(&sets[other].targets, Digits::ALL - contested).next().is_some()
    });
    // Of two that are as good, the first to be offered wins.
    pairs.sort_unstable_by_key(|&(one, other, _)| (one, other));
    for (one, other, contested) in pairs {
        offer_pair([&sets[one], &sets[other]], contested, shortlist);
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

/// A set, by its place in the list, and a digit that it contests with a pivot.
struct Arm {
    with: usize,
    digit: Digit,
}

pub(super) fn xy_wing(_: &Board, shortlist: &mut Shortlist) {
    let sets = shortlist.groundwork().sets();
    let mut contests = shortlist.groundwork().contests();
    let mut arms = Vec::new();
    let mut targets_by_link = [Candidates::NONE; LARGEST_SIZE];
    for pivot in sets {
        arms.clear();
        for contest in contests.of(pivot) {
            arms.extend(contest.digits.iter().map(|digit| Arm { with: contest.with, digit }));
        }
        pivot.digits.iter().for_each(|digit| targets_by_link[digit.index()].clear());
        offer_wings(sets, pivot, &arms, &mut targets_by_link, shortlist);
    }
}

/// Offers each pair of a pivot's arms that contest different digits with it and have a target in common.
///
/// `targets_by_link` gathers the targets of the arms so far, by the digit that they contest. An arm that meets none
/// of these can be passed over without trying each earlier arm, and most are.
fn offer_wings(
    sets: &[AlmostLocked],
    pivot: &AlmostLocked,
    arms: &[Arm],
    targets_by_link: &mut [Candidates; LARGEST_SIZE],
    shortlist: &mut Shortlist,
) {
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
        targets_by_link[second.index()].add_all(&last.targets);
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
