//! Finding a variant's solutions by trial and error, within a budget.

use super::field::{Field, Inference, Network, Scratch};
use crate::board::{Board, Cell, Digit, Grid, Need};
use crate::solve::budget::{Budget, Solutions};

/// So much of a field's work takes about as long as a guess on a board without clues.
const WORK_OF_A_GUESS: u64 = 40;
/// Longer sums cost more than they save.
const MOST_OPEN_IN_A_SUM: usize = 5;
/// The search starts over after this much work, and after twice as much each time.
const FIRST_ROUND: u64 = 200_000;

struct Search<'a> {
    found: Vec<Grid>,
    wanted: usize,
    /// How often each cell has had a part in a contradiction. Guessing there first finds them sooner.
    failures: Vec<u64>,
    scratch: Scratch,
    most_work: u64,
    /// Which of so many digits to try first.
    pick: &'a mut dyn FnMut(usize) -> usize,
}

pub(in crate::solve) fn solutions(board: &Board, budget: &mut Budget) -> Solutions {
    // The search only looks at empty cells, and a global rule can set two placed digits at odds.
    if board.grid().digits().any(|placed| !board.clashing_with(placed).is_empty()) {
        return Solutions::None;
    }
    let mut first = |_| 0;
    let mut search = Search::new(2, &mut first);
    let is_exhausted = search.run(board, budget);
    match search.found[..] {
        [one, other] => Solutions::Several(one, other),
        [only] if is_exhausted => Solutions::One(only),
        _ if is_exhausted => Solutions::None,
        _ => Solutions::Undecided,
    }
}

/// Any solution, if one is soon found. `pick` chooses one of so many.
pub(crate) fn random_solution(board: &Board, pick: &mut dyn FnMut(usize) -> usize) -> Option<Grid> {
    let mut search = Search::new(1, pick);
    search.run(board, &mut Budget::for_a_hint());
    search.found.pop()
}

impl<'a> Search<'a> {
    fn new(wanted: usize, pick: &'a mut dyn FnMut(usize) -> usize) -> Self {
        Self {
            found: Vec::new(),
            wanted,
            failures: vec![1; Cell::COUNT],
            scratch: Scratch::default(),
            most_work: 0,
            pick,
        }
    }

    /// Says whether it tried everything.
    fn run(&mut self, board: &Board, budget: &mut Budget) -> bool {
        let network = Network::of(board, MOST_OPEN_IN_A_SUM);
        let field = Field::unsettled(&network, board);
        let all_work = budget.0 * WORK_OF_A_GUESS;
        let mut round = FIRST_ROUND;
        let mut is_exhausted = false;
        // As on a classic board, starting over gets out of an early guess whose fault shows late.
        while !is_exhausted && self.found.len() < self.wanted && self.scratch.work < all_work {
            self.most_work = all_work.min(self.scratch.work + round);
            is_exhausted = self.explore(field.clone());
            round *= 2;
        }
        budget.0 = budget.0.saturating_sub(self.scratch.work / WORK_OF_A_GUESS);
        is_exhausted
    }

    /// Says whether it tried everything below this point.
    fn explore(&mut self, mut field: Field) -> bool {
        loop {
            if self.scratch.work >= self.most_work {
                return false;
            } else if let Err(contradiction) = field.settle(&mut self.scratch) {
                self.note_a_failure(contradiction, field.network);
                return true;
            }
            let cost = |cell: &Cell| ((field.marks(*cell).len() as u64) << 32) / self.failures[cell.index()];
            let Some(cell) = field.empty.iter().min_by_key(cost) else { return self.keep(&field) };
            let digits: Vec<Digit> = field.marks(cell).iter().collect();
            let guess = cell.with(digits[(self.pick)(digits.len())]);
            let mut with_it = field.clone();
            with_it.place(guess, &mut self.scratch);
            if !self.explore(with_it) {
                return false;
            }
            field.remove(guess, &mut self.scratch);
        }
    }

    /// Keeps a solution, and says whether more are wanted.
    fn keep(&mut self, field: &Field) -> bool {
        let rules = field.network.geometry.rules();
        let mut grid = Grid::empty(rules);
        rules.cells().for_each(|cell| grid.set(cell, field.marks(cell).first()));
        if !self.found.contains(&grid) {
            self.found.push(grid);
        }
        self.found.len() < self.wanted
    }

    fn note_a_failure(&mut self, contradiction: Inference, network: &Network) {
        let cells = match contradiction {
            Inference::Broken(number) => network.constraints[number].demand(network.geometry).area(),
            Inference::Unmet(need @ (Need::Cell(_) | Need::House(..))) => network.geometry.area_for(need),
            Inference::Forced(..) | Inference::Narrowed(_) => return,
        };
        // A failure among few cells says more about each.
        let share = (12 / cells.len() as u64).max(1);
        cells.iter().for_each(|cell| self.failures[cell.index()] += share);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{GlobalRule, Rules};

    #[test]
    fn placed_digits_that_break_a_global_rule_have_no_solution() {
        let rules = Rules::CLASSIC.with_global_rule(GlobalRule::AntiKnight);
        let mut grid = Grid::empty(&rules);
        grid.extend([Cell::in_lines(3, 3), Cell::in_lines(4, 5)].map(|cell| cell.with(Digit::at(0))));
        assert_eq!(solutions(&Board::with_rules(&grid, &rules), &mut Budget::for_a_hint()), Solutions::None);
    }
}
