//! Examples of a technique: a position, the technique's step there, and the digit that this unlocks.

mod disguise;
mod finder;

use std::sync::Arc;

use super::order::first_seen;
use super::position::Position;
use super::strategy::{Rung, Wish};
use super::unique::Basis;
use super::{Order, SolveError, Solver, Step, Strategy, Subject, Technique, Trace};
use crate::board::{Board, Candidate, Cells, Grid, Puzzle, Rules};
use crate::words::Phrase;
use disguise::disguised;
use finder::{Finder, Found};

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
            let positions = 0..=solve.steps().len();
            for (steps_done, rung) in positions.flat_map(|steps| rungs.iter().map(move |&rung| (steps, rung)))
            {
                let Some(worked) = finder.offered(rung, &solve, steps_done)?.map(Arc::new) else { continue };
                for later in steps_done..=solve.steps().len() {
                    if let Some(exercise) =
                        finder.other_than(&worked.steps()[0], rung, &solve, later, answered)?
                    {
                        return Ok(Some(Examples {
                            worked,
                            exercise: Arc::new(exercise),
                            is_disguised: false,
                        }));
                    }
                }
                let exercise = self.in_disguise(&worked, rung)?.map(Arc::new);
                return Ok(exercise.map(|exercise| Examples { worked, exercise, is_disguised: true }));
            }
        }
        Ok(None)
    }

    /// The example of the first step that a puzzle's solve takes with a strategy.
    pub(crate) fn example_needed(&self, puzzle: &Puzzle, name: &str) -> Found {
        let finder = Finder::new(self, puzzle)?;
        let solve = self.clone().order(Order::Ladder).resume(false).solve(puzzle)?;
        let steps_done = solve.steps().iter().position(|step| step.strategy() == name);
        Ok(steps_done.map(|steps_done| finder.taken(&solve, steps_done)))
    }

    fn in_disguise(&self, example: &Trace, rung: &Rung) -> Found {
        let (puzzle, board) = disguised(example);
        let finder = Finder::new(self, &puzzle)?;
        // Of the strategy's steps there, the example's own twin is the one that is known to be a fair one.
        let twin =
            example.steps()[0].eliminations().iter().map(|&gone| disguise::moved(gone, puzzle.rules()));
        match rung.aim(&board, &Wish { removals: &[twin.collect()], within: None }) {
            Some(deduction) => finder.starting_with(rung, deduction, &board).map(Some),
            None => finder.on(rung, &board),
        }
    }
}

impl Step {
    /// Whether it is a loop, a sashimi fish or a later type of rectangle: not the form to meet first.
    pub(crate) fn is_an_offshoot(&self) -> bool {
        let Phrase::Message(id, values) = self.heading().phrase() else { return false };
        let is_later = |(name, value): &(&str, Phrase)| {
            matches!((*name, value), ("form", Phrase::Choice("sashimi")) | ("number", Phrase::Number(2..)))
        };
        *id == "title-loop" || values.iter().any(is_later)
    }
}

impl Trace {
    /// A position with no step.
    pub(crate) fn of_digits(puzzle: &Puzzle, digits: &Grid) -> Self {
        Self::new(puzzle, puzzle.board_with(digits), Subject::Example)
    }

    /// Its first position with one wrong digit more.
    pub(crate) fn with_a_mistake(&self, wrong: Candidate, solution: Grid) -> Self {
        let mut board = self.start().clone();
        board.place(wrong);
        let position = Position::of_digits(board);
        Self::of_position(self.puzzle(), position, solution)
    }

    /// A solve by singles that starts with one of each level, in the order that a person or the ladder has them.
    pub(crate) fn with_each_single_first(puzzle: &Puzzle, order: Order) -> Self {
        let singles = Solver::new().max_level(3).ladder_for(puzzle.rules(), Basis::Givens);
        let mut trace = Self::of_digits(puzzle, puzzle.givens());
        for level in if order == Order::Human { [2, 3, 1] } else { [1, 2, 3] } {
            let board = trace.end();
            let mut found = Vec::new();
            for rung in singles.iter().filter(|rung| rung.strategy.level() == level) {
                let Some(kind) = rung.single else { continue };
                let explained = kind
                    .all(board)
                    .into_iter()
                    .filter_map(|(only, need)| kind.giving(board, only, Some(&[need])));
                found.extend(explained.map(|single| (rung, single)));
            }
            // The more there is to draw, the better it shows the idea, up to a point.
            const MOST_TELLING: usize = 7;
            if let Some((rung, single)) =
                found.into_iter().min_by_key(|(_, single)| single.evidence.len().abs_diff(MOST_TELLING))
            {
                trace.push(rung.strategy.as_ref(), single);
            }
        }
        while let Some((rung, single)) = first_seen(&singles, trace.end(), None) {
            trace.push(rung.strategy.as_ref(), single);
        }
        trace
    }

    /// The single at the start of a solve that is easiest to explain: a cell's only digit, or else any.
    pub(crate) fn of_the_plainest_single(solve: &Self) -> Option<Self> {
        let singles: Vec<Rung> =
            Technique::all().filter(|one| one.level() <= 3).map(Rung::built_in).collect();
        let board = solve.start().with_only(solve.start().grid());
        // Its words speak only of houses.
        let rules = board.rules().global_rules().fold(*board.rules(), Rules::without_global_rule);
        let plain = Board::with_rules(board.grid(), &rules);
        let (rung, single) =
            first_seen(&singles[..1], &plain, None).or_else(|| first_seen(&singles, &plain, None))?;
        let mut trace = Self::new(solve.puzzle(), board, Subject::Example);
        trace.push(rung.strategy.as_ref(), single);
        Some(trace)
    }
}
