//! The record of a solve.

use std::borrow::Cow;
use std::sync::Arc;

use super::explanation::Explanation;
use super::history::History;
use super::position::Position;
use super::unique::Basis;
use super::{Deduction, Difficulty, Grader, Mistake, Placement, Step, Strategy, Verdict};
use crate::board::{Board, Candidate, Geometry, Grid, Puzzle, Symbols};
use crate::words::Memo;

/// A whole solve: the puzzle and every step, to the last cell or until the strategies got stuck. A
/// [hint](crate::Solver::hint) and a [replay](crate::Solver::replay) are traces too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    puzzle: Puzzle,
    /// Shared, like a history, so that a copy of a long replay costs nothing.
    steps: Arc<Vec<Step>>,
    boards: Boards,
    subject: Subject,
    basis: Basis,
    mistakes: Vec<Mistake>,
    steps_at_level: Memo<[usize; 8]>,
    difficulty: Memo<Option<Difficulty>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Boards {
    /// The board at the start and after each step, all of them right.
    Ours(Vec<Board>),
    /// A user's, with the solution that tells their wrong digits.
    Theirs(Arc<(History, Grid)>),
}

/// What a trace is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Solve,
    Hint,
    Replay,
    /// A position that a course shows, with a step or two at most.
    Example,
}

/// How a trace ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The board is full and right.
    Solved,
    /// The chosen strategies find nothing more.
    Stuck,
    /// A hint has placed its digit.
    Hint,
    /// The user's last board holds [mistakes](Trace::mistakes).
    Mistake,
    /// A replay stops with nothing wrong, but with cells empty.
    Unfinished,
}

impl Trace {
    /// The puzzle that was solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The steps in order. The first is step 1.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The board before the first step.
    pub fn start(&self) -> &Board {
        match &self.boards {
            Boards::Ours(boards) => &boards[0],
            Boards::Theirs(theirs) => &theirs.0.start().board,
        }
    }

    /// The board after the last step.
    pub fn end(&self) -> &Board {
        match &self.boards {
            Boards::Ours(boards) => &boards[self.steps.len()],
            Boards::Theirs(theirs) => &theirs.0.last.board,
        }
    }

    /// The board after this many steps, or after all of them if there are fewer.
    pub fn board_after(&self, steps: usize) -> &Board {
        let steps = steps.min(self.steps.len());
        match &self.boards {
            Boards::Ours(boards) => &boards[steps],
            Boards::Theirs(theirs) => &theirs.0.lend(&self.steps[..steps]).board,
        }
    }

    /// Whether every cell was filled, and rightly. If not, the [outcome](Self::outcome) says why.
    pub fn is_solved(&self) -> bool {
        self.end().is_full() && self.mistakes.is_empty()
    }

    /// How it ends.
    pub fn outcome(&self) -> Outcome {
        match self.subject {
            _ if self.is_solved() => Outcome::Solved,
            _ if !self.mistakes.is_empty() => Outcome::Mistake,
            Subject::Hint if !self.steps.is_empty() => Outcome::Hint,
            Subject::Hint | Subject::Solve => Outcome::Stuck,
            Subject::Replay | Subject::Example => Outcome::Unfinished,
        }
    }

    /// The puzzle's score and grade, if this is a solve that finishes it.
    pub fn difficulty(&self) -> Option<Difficulty> {
        if self.subject != Subject::Solve || !self.is_solved() {
            return None;
        }
        *self.difficulty.get(|| {
            let from_givens = self.start().with_only(self.givens());
            let start = if self.rests_on_candidates() { self.start() } else { &from_givens };
            Grader::new(self.puzzle.rules(), self.basis).difficulty(start)
        })
    }

    pub(super) fn note_difficulty(&self, difficulty: Option<Difficulty>) {
        self.difficulty.get(|| difficulty);
    }

    /// What is wrong on the last board of a hint or a replay, in reading order.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// How many steps of a replay got a verdict.
    pub fn count_of(&self, verdict: Verdict) -> usize {
        self.steps.iter().filter(|step| step.verdict() == Some(verdict)).count()
    }

    /// How many of a replay's proved steps gave no reason, although singles do not show them.
    pub(crate) fn guesses(&self) -> usize {
        self.steps.iter().filter(|step| step.is_guess()).count()
    }

    pub(crate) fn subject(&self) -> Subject {
        self.subject
    }

    /// Whether the candidates at the start are a part of the puzzle, since its givens alone do not decide it.
    pub(crate) fn rests_on_candidates(&self) -> bool {
        self.basis == Basis::Candidates
    }

    /// The digits after so many steps. Unlike a board, this leaves nothing behind in a long replay.
    pub(crate) fn grid_after(&self, steps: usize) -> Grid {
        match &self.boards {
            Boards::Ours(boards) => *boards[steps].grid(),
            Boards::Theirs(theirs) => *theirs.0.after(&self.steps[..steps]).board.grid(),
        }
    }

    /// The digits that so many steps have placed and not erased, oldest first.
    pub(crate) fn placed_after(&self, steps: usize) -> Vec<Placement> {
        let steps = &self.steps[..steps];
        match &self.boards {
            Boards::Ours(_) => steps.iter().flat_map(Step::placements).copied().collect(),
            Boards::Theirs(theirs) => Cow::into_owned(theirs.0.after(steps)).placed,
        }
    }

    /// Whether a digit on one of its boards is not the solution's.
    pub(crate) fn is_wrong(&self, digit: Candidate) -> bool {
        matches!(&self.boards, Boards::Theirs(theirs) if !theirs.1.holds(digit))
    }

    pub(crate) fn may_have_wrong_digits(&self) -> bool {
        matches!(self.boards, Boards::Theirs(_))
    }

    pub(crate) fn steps_at_level(&self, level: u8) -> usize {
        let count = || {
            let mut counts = [0; 8];
            self.steps.iter().for_each(|step| counts[usize::from(step.level())] += 1);
            counts
        };
        self.steps_at_level.get(count)[usize::from(level)]
    }

    /// The candidates that were already struck out at the start, in reading order.
    pub(crate) fn struck(&self) -> Vec<Candidate> {
        let start = self.start();
        let mut struck: Vec<_> = match &self.boards {
            // These define the puzzle, so a placed digit must not hide any.
            _ if self.rests_on_candidates() => {
                let given = start.with_only(self.givens());
                let defining = self.puzzle.struck().iter().copied().filter(|&gone| given.is_open(gone));
                let earlier = if self.subject == Subject::Example { start.strikes() } else { Vec::new() };
                defining.chain(earlier).collect()
            }
            Boards::Ours(_) => start.strikes(),
            Boards::Theirs(theirs) => theirs.0.start().strikes().iter().collect(),
        };
        struck.sort_unstable();
        struck.dedup();
        struck
    }

    pub(crate) fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        self.start().geometry()
    }

    /// How its digits are written.
    pub(crate) fn symbols(&self) -> Symbols {
        self.puzzle.symbols_in_words()
    }

    /// A trace of our own steps, with none yet.
    pub(super) fn new(puzzle: &Puzzle, start: Board, subject: Subject) -> Self {
        // Boards are large, so they get room enough at once for a solve of mostly singles.
        let likely_steps = start.empty().len() + 8;
        let mut boards = Vec::with_capacity(likely_steps + 1);
        boards.push(start);
        Self {
            puzzle: puzzle.clone(),
            steps: Arc::new(Vec::with_capacity(likely_steps)),
            boards: Boards::Ours(boards),
            subject,
            basis: Basis::Givens,
            mistakes: Vec::new(),
            steps_at_level: Memo::default(),
            difficulty: Memo::default(),
        }
    }

    /// A trace of a user's work. The history has been told of each step.
    pub(super) fn theirs(
        puzzle: &Puzzle,
        steps: Vec<Step>,
        history: History,
        solution: Grid,
        subject: Subject,
    ) -> Self {
        let mistakes = history.last.mistakes(&solution);
        let boards = Boards::Theirs(Arc::new((history, solution)));
        let steps = Arc::new(steps);
        Self {
            puzzle: puzzle.clone(),
            steps,
            boards,
            subject,
            basis: Basis::Givens,
            mistakes,
            steps_at_level: Memo::default(),
            difficulty: Memo::default(),
        }
    }

    /// A user's position, with no steps.
    pub(super) fn of_position(puzzle: &Puzzle, position: Position, solution: Grid) -> Self {
        Self::theirs(puzzle, Vec::new(), History::new(position), solution, Subject::Hint)
    }

    pub(super) fn based_on(self, basis: Basis) -> Self {
        Self { basis, ..self }
    }

    /// One of its steps, by its index, as an example.
    pub(super) fn excerpt(&self, index: usize) -> Self {
        let start = self.board_after(index).clone();
        let mut excerpt = Self::new(&self.puzzle, start, Subject::Example).based_on(self.basis);
        Arc::make_mut(&mut excerpt.steps).push(self.steps[index].clone());
        excerpt.our_boards().push(self.board_after(index + 1).clone());
        excerpt
    }

    /// Only its first steps.
    pub(super) fn truncated(mut self, steps: usize) -> Self {
        Arc::make_mut(&mut self.steps).truncate(steps);
        self.our_boards().truncate(steps + 1);
        self
    }

    /// Applies a deduction to the last board and records it.
    pub(super) fn push(&mut self, strategy: &dyn Strategy, deduction: Deduction) {
        let mut board = self.end().clone();
        let level = strategy.level().max(self.hardest_relied_on(&deduction));
        let mut eliminations: Vec<_> = (deduction.eliminations & *board.open()).iter().collect();
        eliminations.sort_unstable();
        deduction.placements.iter().for_each(|&placed| board.place(placed));
        eliminations.retain(|&candidate| board.is_open(candidate));
        eliminations.iter().for_each(|&gone| board.eliminate(gone));
        let placed = deduction.placements.clone();
        let explanation = Explanation::new(
            strategy.name(),
            strategy.level(),
            deduction,
            self.end(),
            &eliminations,
            self.symbols(),
        );
        let step = Step::new(Arc::new(explanation), &placed, eliminations, level);
        Arc::make_mut(&mut self.steps).push(step);
        self.our_boards().push(board);
    }

    /// For changing them, which outdates the count of levels.
    fn our_boards(&mut self) -> &mut Vec<Board> {
        self.steps_at_level = Memo::default();
        match &mut self.boards {
            Boards::Ours(boards) => boards,
            Boards::Theirs(_) => unreachable!("a trace of a user's work is made whole"),
        }
    }

    fn hardest_relied_on(&self, deduction: &Deduction) -> u8 {
        let relied_on = deduction.premises.iter().flat_map(|&need| self.end().struck_from(need));
        let struck_by = |candidate| self.steps.iter().find(|step| step.eliminations().contains(&candidate));
        relied_on.filter_map(struck_by).map(Step::level).max().unwrap_or(0)
    }
}
