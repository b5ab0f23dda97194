//! Finding a strategy's example at one position of a puzzle.

use crate::board::{Board, Candidate, Candidates, Cells, Grid, Need, Puzzle};
use crate::solve::strategy::{Rung, Wish};
use crate::solve::unique::{self, Basis, Proper};
use crate::solve::{Deduction, SolveError, Solver, Step, Subject, Trace, fault};

/// From this level on, a strategy is so general that it can retell any easier step.
const LEVEL_OF_CHAINS: u8 = 6;

pub(super) type Found = Result<Option<Trace>, SolveError>;

pub(super) struct Finder<'a> {
    puzzle: &'a Puzzle,
    pub(super) ladder: Vec<Rung>,
    solution: Grid,
    basis: Basis,
}

impl<'a> Finder<'a> {
    pub(super) fn new(solver: &Solver, puzzle: &'a Puzzle) -> Result<Self, SolveError> {
        let Proper { solution, basis, .. } = unique::check(puzzle)?;
        Ok(Self { puzzle, ladder: solver.ladder_for(puzzle.rules(), basis), solution, basis })
    }

    /// A strategy's example after so many steps of a solve. A chain must be more than an easier step retold.
    pub(super) fn offered(&self, rung: &Rung, solve: &Trace, steps_done: usize) -> Found {
        let board = solve.board_after(steps_done);
        if rung.strategy.level() < LEVEL_OF_CHAINS {
            return self.on(rung, board);
        }
        if solve.steps().get(steps_done).is_some_and(|step| step.strategy() == rung.strategy.name()) {
            return Ok(Some(self.taken(solve, steps_done)));
        }
        if self.ladder.iter().any(|easier| easier.single.is_some_and(|kind| kind.scan(board).is_some())) {
            return Ok(None);
        }
        Ok(self.on(rung, board)?.filter(|example| !self.retells_an_easier_step(rung, example)))
    }

    /// The example of the step that a solve takes after so many.
    pub(super) fn taken(&self, solve: &Trace, steps_done: usize) -> Trace {
        self.with_its_digit(solve.excerpt(steps_done))
    }

    /// The strategy's best step on a board.
    pub(super) fn on(&self, rung: &Rung, board: &Board) -> Found {
        let found = (!board.is_full()).then(|| rung.strategy.find(board)).flatten();
        found.map(|deduction| self.starting_with(rung, deduction, board)).transpose()
    }

    /// An example after so many steps of a solve that owes nothing to a step that was shown.
    pub(super) fn other_than(
        &self,
        shown: &Step,
        rung: &Rung,
        solve: &Trace,
        steps_done: usize,
        answered: Cells,
    ) -> Found {
        let board = solve.board_after(steps_done);
        if let Some(kind) = rung.single {
            let is_new = |found: Candidate| {
                let has_its_digit = shown.placements().iter().any(|placed| placed.digit() == found.digit());
                !has_its_digit && !answered.contains(found.cell())
            };
            let new = kind.all(board).into_iter().find(|&(found, _)| is_new(found));
            let single = new.and_then(|(found, need)| kind.giving(board, found, Some(&[need])));
            return single.map(|single| self.starting_with(rung, single, board)).transpose();
        }
        if rung.strategy.level() >= LEVEL_OF_CHAINS {
            let is_new =
                |example: &Trace| removals(&example.steps()[0]) - removals(shown) != Candidates::NONE;
            return Ok(self.offered(rung, solve, steps_done)?.filter(is_new));
        }
        // With its removals made, that step cannot be found again.
        let mut board = board.clone();
        shown.eliminations().iter().for_each(|&gone| board.eliminate(gone));
        self.on(rung, &board)
    }

    fn retells_an_easier_step(&self, rung: &Rung, example: &Trace) -> bool {
        let wish = Wish { removals: &[removals(&example.steps()[0])], within: None };
        let mut easier = self.ladder.iter().take_while(|other| other.strategy.name() != rung.strategy.name());
        easier.any(|other| other.aim(example.start(), &wish).is_some())
    }

    pub(super) fn starting_with(
        &self,
        rung: &Rung,
        deduction: Deduction,
        board: &Board,
    ) -> Result<Trace, SolveError> {
        let strategy = rung.strategy.as_ref();
        fault::check(strategy, &deduction, board, &self.solution)?;
        let mut trace = Trace::new(self.puzzle, board.clone(), Subject::Example).based_on(self.basis);
        trace.push(strategy, deduction);
        Ok(self.with_its_digit(trace))
    }

    fn with_its_digit(&self, mut example: Trace) -> Trace {
        if example.steps()[0].placements().is_empty() {
            self.add_unlocked_digit(&mut example);
        }
        example
    }

    /// Adds a single that only the example's removals make. The one that its own words end on comes first.
    fn add_unlocked_digit(&self, trace: &mut Trace) {
        let step = &trace.steps()[0];
        let before = trace.start();
        let mut singles = Vec::new();
        for rung in &self.ladder {
            let Some(kind) = rung.single else { continue };
            singles.extend(kind.all(trace.end()).into_iter().map(|(found, need)| (rung, kind, found, need)));
        }
        singles.retain(|&(.., need)| before.options(need).len() > 1);
        let named: Option<Need> = step.told_brief().and_then(|brief| brief.decided);
        let Some((rung, kind, found, need)) =
            singles.into_iter().min_by_key(|&(.., need)| Some(need) != named)
        else {
            return;
        };
        if let Some(single) = kind.giving(trace.end(), found, Some(&[need])) {
            trace.push(rung.strategy.as_ref(), single);
        }
    }
}

fn removals(step: &Step) -> Candidates {
    step.eliminations().iter().copied().collect()
}
