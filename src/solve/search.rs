//! Finding a board's solutions by trial and error, within a budget.

use super::budget::{Budget, Solutions};
use super::clues;
use super::propagate::Needs;
use crate::board::{Board, Candidate, Grid};

/// The search starts over after this many guesses, and after half as many more each time.
const FIRST_ROUND: u64 = 1000;

/// The solutions of a board on which no digits clash.
pub(crate) fn solutions(board: &Board, budget: &mut Budget) -> Solutions {
    if board.rules().is_variant() {
        return clues::solutions(board, budget);
    }
    let mut needs = Needs::of(board);
    let all_needs = 0..needs.table().len();
    let met: usize = board.grid().digits().map(|placed| needs.met_by(placed).count()).sum();
    if all_needs.clone().filter(|&need| needs.count(need).is_none()).count() > met {
        return Solutions::None;
    }
    let mut search = Search {
        found: Vec::new(),
        grid: *board.grid(),
        failures: vec![1; all_needs.len()],
        singles: all_needs.filter(|&need| needs.count(need) == Some(1)).map(|need| need as u16).collect(),
        guesses_left: 0,
    };
    if !search.settle(&mut needs) {
        return Solutions::None;
    }
    // An early guess can be wrong in a way that takes very long to show. Starting over, with what has been
    // learned about where the search fails, gets out of that.
    let mut round = FIRST_ROUND;
    while budget.0 > 0 {
        let allowed = round.min(budget.0);
        search.guesses_left = allowed;
        let is_exhausted = search.explore(&needs);
        budget.0 -= allowed - search.guesses_left;
        match search.found[..] {
            [one, other] => return Solutions::Several(one, other),
            [only] if is_exhausted => return Solutions::One(only),
            _ if is_exhausted => return Solutions::None,
            _ => round += round / 2,
        }
    }
    Solutions::Undecided
}

struct Search {
    found: Vec<Grid>,
    /// The latest digit of each cell. Once every need is met, they are a solution.
    grid: Grid,
    /// How often each need ran out of options. Branching where the search fails most keeps a
    /// local contradiction in a sparse grid from being found anew under every unrelated guess.
    failures: Vec<u64>,
    singles: Vec<u16>,
    guesses_left: u64,
}

impl Search {
    /// Says whether it tried everything below this point.
    fn explore(&mut self, needs: &Needs) -> bool {
        let Some(need) = self.tightest(needs) else {
            if !self.found.contains(&self.grid) {
                self.found.push(self.grid);
            }
            return self.found.len() < 2;
        };
        let mut next = needs.clone();
        for guess in needs.options(need) {
            if self.guesses_left == 0 {
                return false;
            }
            self.guesses_left -= 1;
            next.clone_from(needs);
            if self.assume(&mut next, guess) && !self.explore(&next) {
                return false;
            }
        }
        true
    }

    fn assume(&mut self, needs: &mut Needs, guess: Candidate) -> bool {
        self.singles.clear();
        self.grid.extend([guess]);
        match needs.place(guess, &mut self.singles) {
            Ok(()) => self.settle(needs),
            Err(unmet) => self.fail(unmet),
        }
    }

    /// Follows the pending singles, and says whether that went without a contradiction.
    fn settle(&mut self, needs: &mut Needs) -> bool {
        match needs.settle_with(&mut self.singles, |placed| self.grid.extend([placed])) {
            Ok(()) => true,
            Err(unmet) => self.fail(unmet),
        }
    }

    fn fail(&mut self, unmet: usize) -> bool {
        self.failures[unmet] += 1;
        false
    }

    /// The open need, of a cell or a house, with the fewest options for its failures.
    fn tightest(&self, needs: &Needs) -> Option<usize> {
        let (mut best, mut best_cost, mut best_failures) = (None, 1, 0);
        for (need, &failures) in self.failures.iter().enumerate() {
            // An open need has two options at the least, and most have failed too seldom to win even so.
            if 4 * best_failures >= best_cost * failures {
                continue;
            }
            let Some(count) = needs.count(need) else { continue };
            let cost = u64::from(count).pow(2);
            if cost * best_failures < best_cost * failures {
                (best, best_cost, best_failures) = (Some(need), cost, failures);
            }
        }
        best
    }
}
