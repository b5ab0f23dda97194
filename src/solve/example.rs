//! Examples of a technique: a position, the technique's step there, and the digit that this unlocks.

use std::sync::Arc;

use super::order::first_seen;
use super::position::Position;
use super::strategy::Rung;
use super::unique::{self, Basis, Proper};
use super::{Deduction, Order, SolveError, Solver, Step, Strategy, Subject, Technique, Trace, fault};
use crate::board::{Board, Candidate, Cell, Cells, Digit, Grid, HouseKind, Need, Puzzle};

/// Two different examples of one technique.
pub(crate) struct Examples {
    pub(crate) worked: Arc<Trace>,
    pub(crate) exercise: Arc<Trace>,
    /// Whether the exercise is only the worked example in disguise, since the puzzle has no other.
    pub(crate) is_disguised: bool,
}

impl Solver {
    /// The first two examples that a puzzle's solve passes, whether or not it takes them. An exercise in
    /// singles keeps away from the cells that have been `answered` before.
    pub(crate) fn examples_in(
        &self,
        puzzle: &Puzzle,
        is_wanted: impl Fn(&dyn Strategy) -> bool,
        answered: Cells,
    ) -> Result<Option<Examples>, SolveError> {
        let finder = Finder::new(self, puzzle)?;
        let rungs: Vec<&Rung> =
            finder.ladder.iter().filter(|rung| is_wanted(rung.strategy.as_ref())).collect();
        // A shortcut of the human order can pass by the only place where a pattern shows.
        for solver in [self.clone(), self.clone().order(Order::Ladder)] {
            let solve = solver.solve(puzzle)?;
            for steps_done in 0..=solve.steps().len() {
                for rung in &rungs {
                    if let Some(worked) = finder.example(rung, solve.board_after(steps_done))? {
                        let later = (steps_done..=solve.steps().len()).map(|steps| solve.board_after(steps));
                        return finder.with_an_exercise(self, rung, worked, later, answered);
                    }
                }
            }
        }
        Ok(None)
    }

    /// The example at the first position where a puzzle's solve needs a strategy.
    pub(crate) fn example_needed(&self, puzzle: &Puzzle, name: &str) -> Result<Option<Trace>, SolveError> {
        let finder = Finder::new(self, puzzle)?;
        let solve = self.clone().order(Order::Ladder).resume(false).solve(puzzle)?;
        let steps_done = solve.steps().iter().position(|step| step.strategy() == name);
        let rung = finder.ladder.iter().find(|rung| rung.strategy.name() == name);
        match (rung, steps_done) {
            (Some(rung), Some(steps_done)) => finder.example(rung, solve.board_after(steps_done)),
            _ => Ok(None),
        }
    }
}

impl Trace {
    /// A position with no step.
    pub(crate) fn of_digits(puzzle: &Puzzle, digits: &Grid) -> Self {
        Self::new(puzzle, Board::with_rules(digits, puzzle.rules()), Subject::Example)
    }

    /// Its first position with one wrong digit more.
    pub(crate) fn with_a_mistake(&self, wrong: Candidate, solution: Grid) -> Self {
        let mut board = self.start().clone();
        board.place(wrong);
        let position = Position::of_digits(board);
        Self::of_position(self.puzzle(), position, solution)
    }

    /// The single at the start of a solve that is easiest to explain: a cell's only digit, or else any.
    pub(crate) fn of_the_plainest_single(solve: &Self) -> Option<Self> {
        let singles: Vec<Rung> =
            Technique::all().filter(|one| one.level() <= 3).map(Rung::built_in).collect();
        let board = solve.start().with_only(solve.start().grid());
        let (rung, single) =
            first_seen(&singles[..1], &board, None).or_else(|| first_seen(&singles, &board, None))?;
        let mut trace = Self::new(solve.puzzle(), board, Subject::Example);
        trace.push(rung.strategy.as_ref(), single);
        Some(trace)
    }
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    ladder: Vec<Rung>,
    solution: Grid,
    basis: Basis,
}

impl<'a> Finder<'a> {
    fn new(solver: &Solver, puzzle: &'a Puzzle) -> Result<Self, SolveError> {
        let Proper { solution, basis, .. } = unique::check(puzzle)?;
        Ok(Self { puzzle, ladder: solver.ladder_for(puzzle, basis), solution, basis })
    }

    fn example(&self, rung: &Rung, board: &Board) -> Result<Option<Trace>, SolveError> {
        let found = (!board.is_full()).then(|| rung.strategy.find(board)).flatten();
        found.map(|deduction| self.starting_with(rung, deduction, board)).transpose()
    }

    fn starting_with(&self, rung: &Rung, deduction: Deduction, board: &Board) -> Result<Trace, SolveError> {
        let strategy = rung.strategy.as_ref();
        fault::check(strategy, &deduction, board, &self.solution)?;
        let mut trace = Trace::new(self.puzzle, board.clone(), Subject::Example).based_on(self.basis);
        trace.push(strategy, deduction);
        if trace.steps()[0].placements().is_empty() {
            self.add_unlocked_digit(&mut trace);
        }
        Ok(trace)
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

    /// An example at a position that owes nothing to a step that was shown.
    fn other_example(
        &self,
        rung: &Rung,
        position: &Board,
        shown: &Step,
        answered: Cells,
    ) -> Result<Option<Trace>, SolveError> {
        let mut board = position.clone();
        let Some(kind) = rung.single else {
            // With its removals made, that step cannot be found again.
            shown.eliminations().iter().for_each(|&gone| board.eliminate(gone));
            return self.example(rung, &board);
        };
        let is_new = |found: Candidate| {
            !answered.contains(found.cell())
                && shown.placements().iter().all(|placed| placed.digit() != found.digit())
        };
        let Some((found, need)) = kind.all(&board).into_iter().find(|&(found, _)| is_new(found)) else {
            return Ok(None);
        };
        let single = kind.giving(&board, found, Some(&[need]));
        single.map(|single| self.starting_with(rung, single, &board)).transpose()
    }

    /// `later` are the positions from the worked example's on.
    fn with_an_exercise<'b>(
        &self,
        solver: &Solver,
        rung: &Rung,
        worked: Trace,
        later: impl Iterator<Item = &'b Board>,
        answered: Cells,
    ) -> Result<Option<Examples>, SolveError> {
        let worked = Arc::new(worked);
        for position in later {
            if let Some(exercise) = self.other_example(rung, position, &worked.steps()[0], answered)? {
                return Ok(Some(Examples { worked, exercise: Arc::new(exercise), is_disguised: false }));
            }
        }
        let (puzzle, board) = disguised(&worked);
        let exercise = Finder::new(solver, &puzzle)?.example(rung, &board)?;
        Ok(exercise.map(|exercise| Examples { worked, exercise: Arc::new(exercise), is_disguised: true }))
    }
}

/// An example's puzzle and position with other digits, and upside down unless that would move its regions.
fn disguised(example: &Trace) -> (Puzzle, Board) {
    let puzzle = example.puzzle();
    let rules = *puzzle.rules();
    let size = rules.size();
    let moved = |mark: Candidate| {
        let cell = mark.cell();
        let turned = Cell::in_lines(size + 1 - cell.row(), size + 1 - cell.column());
        let digit = Digit::at((mark.digit().index() + usize::from(size / 2)) % usize::from(size));
        if rules.has(HouseKind::Region) { cell.with(digit) } else { turned.with(digit) }
    };
    let moved_grid = |grid: &Grid| {
        let mut new = Grid::empty(&rules);
        grid.digits().map(moved).for_each(|mark| new.set(mark.cell(), Some(mark.digit())));
        new
    };
    let mut board = example.start().with_only(&moved_grid(example.start().grid()));
    example.start().strikes().into_iter().map(moved).for_each(|gone| board.eliminate(gone));
    let new_puzzle =
        Puzzle::of_rules(moved_grid(puzzle.givens()), rules).with_symbols(puzzle.symbols()).with_progress(
            puzzle.placed().iter().copied().map(moved),
            puzzle.struck().iter().copied().map(moved),
        );
    (new_puzzle, board)
}
