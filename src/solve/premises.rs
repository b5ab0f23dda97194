//! Checking that a step's premises force its effects, whatever its technique is called.

use crate::board::{Board, Candidate, Candidates, Need, NeedTable};

/// The most options that the check of one step may try.
const MOST_TRIES: usize = 200_000;

/// The effects of a step, all of them right and new.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Claim {
    pub(super) placed: Vec<Candidate>,
    pub(super) removed: Candidates,
}

/// Whether each way to meet these needs, with nothing repeated in a house, has all of a claim's effects.
/// It says no if that takes too long to find out.
pub(super) fn force(board: &Board, needs: &[Need], claim: &Claim) -> bool {
    let geometry = board.geometry();
    let is_met = |need| match need {
        Need::Cell(cell) => !board.empty().contains(cell),
        Need::House(house, digit) => !board.holding(digit, geometry.area(house)).is_empty(),
    };
    let open: Vec<Vec<Candidate>> = needs
        .iter()
        .filter(|&&need| !is_met(need))
        .map(|&need| board.options(need).iter().collect())
        .collect();
    let mut search = Search::new(board, open);
    let denials = claim.placed.iter().map(|&placed| Candidates::only(placed));
    let mut denials = denials.chain(claim.removed.iter().map(|gone| geometry.rivals(gone)));
    denials.all(|denied| search.is_impossible_without(&denied))
}

/// Tries to meet some needs, the tightest first.
struct Search<'a> {
    table: &'a NeedTable,
    /// The options of each need.
    needs: Vec<Vec<Candidate>>,
    denied: Candidates,
    /// For each need of the whole board, the chosen candidate that meets it. No other may.
    taken: Vec<Option<Candidate>>,
    /// How often each of `needs` has run out of options, which makes it the better one to try early.
    failures: Vec<usize>,
    tries_left: usize,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, needs: Vec<Vec<Candidate>>) -> Self {
        let table = board.geometry().needs();
        let (taken, failures) = (vec![None; table.len()], vec![1; needs.len()]);
        Self { table, needs, denied: Candidates::NONE, taken, failures, tries_left: MOST_TRIES }
    }

    fn is_impossible_without(&mut self, denied: &Candidates) -> bool {
        self.denied = *denied;
        self.is_impossible()
    }

    fn holders(&self, candidate: Candidate) -> impl Iterator<Item = Option<Candidate>> {
        self.table.memberships(candidate).map(|member| self.taken[usize::from(member.need)])
    }

    fn is_free(&self, candidate: Candidate) -> bool {
        !self.denied.contains(candidate) && self.holders(candidate).all(|holder| holder.is_none())
    }

    fn hold(&mut self, candidate: Candidate, holder: Option<Candidate>) {
        self.table.memberships(candidate).for_each(|member| self.taken[usize::from(member.need)] = holder);
    }

    /// The unmet need with the fewest options for its failures, and how many those are.
    fn tightest(&self) -> Option<(usize, usize)> {
        let is_chosen = |&option: &Candidate| self.holders(option).next() == Some(Some(option));
        let unmet = self.needs.iter().enumerate().filter(|(_, options)| !options.iter().any(is_chosen));
        let counted =
            unmet.map(|(need, options)| (need, options.iter().filter(|&&one| self.is_free(one)).count()));
        counted.min_by_key(|&(need, count)| (count.min(2), (count << 20) / self.failures[need]))
    }

    fn is_impossible(&mut self) -> bool {
        let Some((need, count)) = self.tightest() else { return false };
        self.failures[need] += usize::from(count == 0);
        for position in 0..self.needs[need].len() {
            let option = self.needs[need][position];
            if !self.is_free(option) {
                continue;
            } else if self.tries_left == 0 {
                return false;
            }
            self.tries_left -= 1;
            self.hold(option, Some(option));
            let is_impossible = self.is_impossible();
            self.hold(option, None);
            if !is_impossible {
                return false;
            }
        }
        true
    }
}
