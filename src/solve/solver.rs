//! The easiest-first loop.

use std::fmt;
use std::sync::Arc;

use super::climb::{self, Climber};
use super::order::HumanSolver;
use super::position::Position;
use super::prune::{self, Finding, Singles};
use super::strategy::Rung;
use super::unique::{Basis, Proper};
use super::way::Way;
use super::{
    Difficulty, Order, SolveError, Step, Strategy, Subject, Technique, Trace, UnknownStrategy, fault, replay,
    unique,
};
use crate::board::{Board, Grid, Puzzle, Rules};
use crate::progress::{Unit, Watcher};

/// Solves puzzles with a ladder of strategies. Each step comes from the first that finds anything, unless
/// another [order](Self::order) is chosen.
///
/// ```
/// use sudoku_render::{Puzzle, Solver};
///
/// let puzzle: Puzzle =
///     "...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831...".parse()?;
/// let trace = Solver::with_strategies(["hidden-single-box"])?.solve(&puzzle)?;
/// assert_eq!(trace.steps()[0].placements()[0].cell().to_string(), "r3c7");
/// # Ok::<(), sudoku_render::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Solver {
    pub(super) ladder: Vec<Rung>,
    order: Order,
    prune: bool,
    resume: bool,
    watcher: Watcher,
}

impl Solver {
    /// A solver with every built-in strategy, easiest first.
    pub fn new() -> Self {
        Self::of(Technique::all())
    }

    /// A solver with only the named strategies, in the order given. `a`, `b` and `c` stand for
    /// the strategies of levels 1, 2 and 3.
    pub fn with_strategies(
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, UnknownStrategy> {
        let mut chosen = Vec::new();
        for name in names {
            chosen.extend(Technique::named(name.as_ref())?);
        }
        Ok(Self::of(chosen))
    }

    /// A solver with no strategy yet.
    pub fn empty() -> Self {
        Self::of([])
    }

    /// Adds a strategy, to be tried after the others of its level and before any harder one.
    pub fn strategy(mut self, strategy: impl Strategy + 'static) -> Self {
        let place = self
            .ladder
            .iter()
            .rposition(|rung| rung.strategy.level() <= strategy.level())
            .map_or(0, |easier| easier + 1);
        self.ladder.insert(place, Rung::custom(Arc::new(strategy)));
        self
    }

    fn of(techniques: impl IntoIterator<Item = Technique>) -> Self {
        Self {
            ladder: techniques.into_iter().map(Rung::built_in).collect(),
            order: Order::Ladder,
            prune: true,
            resume: false,
            watcher: Watcher::default(),
        }
    }

    /// Drops the strategies above a level.
    pub fn max_level(self, level: u8) -> Self {
        self.keeping(|strategy| strategy.level() <= level)
    }

    /// Drops the strategies above a level, but for those that read a variant's clues.
    pub(crate) fn max_level_but_for_clues(self, level: u8) -> Self {
        let reads_clues =
            |name: &str| Technique::all().any(|one| one.is_for_variants() && one.name() == name);
        self.keeping(|strategy| strategy.level() <= level || reads_clues(strategy.name()))
    }

    pub(crate) fn keeping(mut self, is_kept: impl Fn(&dyn Strategy) -> bool) -> Self {
        self.ladder.retain(|rung| is_kept(rung.strategy.as_ref()));
        self
    }

    /// Which step to take where there are several. By default, [`Order::Ladder`].
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Whether to drop the elimination steps that the finished solve does not rely on. On by default.
    pub fn prune(self, prune: bool) -> Self {
        Self { prune, ..self }
    }

    /// Whether to start from the puzzle's saved progress, not from its givens. Off by default.
    pub fn resume(self, resume: bool) -> Self {
        Self { resume, ..self }
    }

    /// The strategies in the order in which they are tried.
    pub fn strategies(&self) -> impl Iterator<Item = &dyn Strategy> {
        self.ladder.iter().map(|rung| rung.strategy.as_ref())
    }

    /// Solves a puzzle as far as the strategies go. A puzzle without exactly one solution is refused.
    ///
    /// If the givens alone leave several solutions and the puzzle's candidates leave one, the solve starts from
    /// the saved progress even without [`resume`](Self::resume), and takes no step that assumes uniqueness.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Trace, SolveError> {
        let Proper { given, solution, basis } = unique::check(puzzle)?;
        let resumes = self.resume || basis == Basis::Candidates;
        let start = if resumes { resumed(puzzle, given, &solution)? } else { given };
        let ladder = self.ladder_for(puzzle.rules(), basis);
        let mut trace = Trace::new(puzzle, start, Subject::Solve).based_on(basis);
        // Such a solve takes the hard steps that the score goes by, and so spares it a search of its own.
        let gives_the_score =
            self.has_the_whole_ladder() && self.prune && !(self.resume && puzzle.has_progress());
        if self.order == Order::Human {
            return HumanSolver::new(ladder, &solution, self.prune, &self.watcher)
                .solve(trace, gives_the_score);
        }
        let findings = climb(&ladder, &mut trace, &solution, &self.watcher)?;
        if !self.prune || !trace.is_solved() || findings.is_empty() {
            return Ok(trace);
        }
        let kept = prune::needed(&ladder, trace.start(), &findings);
        let trace = pruned(&ladder, trace, &findings, &kept);
        if gives_the_score {
            trace.note_difficulty(Difficulty::along(trace.start(), &ladder, kept));
        }
        Ok(trace)
    }

    fn has_the_whole_ladder(&self) -> bool {
        let is_in_place = |(rung, technique): (&Rung, Technique)| {
            rung.is_built_in() && rung.strategy.name() == technique.name()
        };
        self.ladder.len() == Technique::all().count()
            && self.ladder.iter().zip(Technique::all()).all(is_in_place)
    }

    /// The easiest next digit from the puzzle's saved progress, with only the eliminations that it needs.
    ///
    /// If the progress holds [mistakes](Trace::mistakes), the trace has those and no steps. It has no steps
    /// either if the board is full, or if the strategies reach no digit.
    ///
    /// ```
    /// # use sudoku_render::*;
    /// let puzzle = Puzzle::open("puzzles/example.prb")?;
    /// let hint = Solver::new().hint(&puzzle)?;
    /// assert_eq!((hint.outcome(), hint.steps().len()), (Outcome::Hint, 1));
    ///
    /// let slip = Candidate::new(Cell::new(1, 1).unwrap(), Digit::new(9).unwrap());
    /// let hint = Solver::new().hint(&puzzle.with_progress([slip], []))?;
    /// assert_eq!(hint.mistakes()[0].clashes(), [Cell::new(1, 5).unwrap()]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Trace, SolveError> {
        let Proper { given, solution, basis } = unique::check(puzzle)?;
        let position = Position::saved_in(puzzle, &given)?;
        if !position.mistakes(&solution).is_empty() {
            return Ok(Trace::of_position(puzzle, position, solution).based_on(basis));
        }
        let ladder = self.ladder_for(puzzle.rules(), basis);
        let mut trace = Trace::new(puzzle, position.board, Subject::Hint).based_on(basis);
        if self.order == Order::Human {
            let givens = (basis == Basis::Givens).then_some(&given);
            return HumanSolver::new(ladder, &solution, self.prune, &self.watcher).hint(trace, givens);
        }
        let findings = climb(&ladder, &mut trace, &solution, &self.watcher)?;
        Ok(match trace.steps().last() {
            Some(last) if !places_a_digit(last) => trace.truncated(0),
            _ if self.prune => shortened(&ladder, trace, findings),
            _ => trace,
        })
    }

    /// Judges the puzzle's [recorded steps](Puzzle::recorded_steps), which start from its saved progress.
    /// Each gets a [verdict](Step::verdict), and a reason from this solver's strategies if they have one.
    ///
    /// ```
    /// # use sudoku_render::*;
    /// let text = std::fs::read_to_string("puzzles/example.prb").unwrap() + "\nr3c7=3\nr1c1=9\nr1c1=.";
    /// let puzzle = Puzzles::new(text.as_bytes()).for_replay().next().unwrap()?;
    /// let replay = Solver::new().replay(&puzzle)?;
    /// let verdicts: Vec<_> = replay.steps().iter().map(Step::verdict).collect();
    /// assert_eq!(verdicts, [Some(Verdict::Proved), Some(Verdict::Wrong), None]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn replay(&self, puzzle: &Puzzle) -> Result<Trace, SolveError> {
        let Proper { given, solution, basis } = unique::check(puzzle)?;
        let start = Position::saved_in(puzzle, &given)?;
        Ok(replay::replay(&self.ladder_for(puzzle.rules(), basis), puzzle, start, solution)?.based_on(basis))
    }

    /// Once the watcher cancels, a solve ends as if it were stuck.
    pub(crate) fn watched_by(self, watcher: Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// The same solver with only its first strategies, for judging what a puzzle needs. The ladder decides that,
    /// in whichever order the puzzle is shown.
    pub(crate) fn first_rungs(&self, count: usize) -> Self {
        let ladder = self.ladder[..count].to_vec();
        Self { ladder, order: Order::Ladder, watcher: self.watcher.clone(), ..*self }
    }

    pub(super) fn ladder_for(&self, rules: &Rules, basis: Basis) -> Vec<Rung> {
        climb::ladder_for(self.ladder.iter().cloned(), rules, basis)
    }
}

fn places_a_digit(step: &Step) -> bool {
    !step.placements().is_empty()
}

/// The same solve with only those of its findings that are [needed](prune::needed).
fn pruned(ladder: &[Rung], trace: Trace, findings: &[Finding], kept: &[&Finding]) -> Trace {
    // The steps before the first finding that was dropped stay as they are.
    let unchanged =
        kept.iter().zip(findings).take_while(|(kept, found)| std::ptr::eq(**kept, *found)).count();
    let Some(dropped) = findings.get(unchanged) else { return trace };
    let mut pruned = trace.truncated(dropped.steps_before);
    prune::replay(
        ladder,
        &pruned.end().clone(),
        &kept[unchanged..],
        Singles::OneByOne,
        &mut |rung, finding, _| {
            let deduction = finding
                .map(|finding| finding.deduction_on(pruned.end()))
                .or_else(|| rung.strategy.find(pruned.end()));
            pruned.push(rung.strategy.as_ref(), deduction.expect("the replay has just found this single"));
        },
    );
    pruned
}

/// A hint with only the steps that its digit needs. `findings` are its steps other than singles.
fn shortened(ladder: &[Rung], hint: Trace, findings: Vec<Finding>) -> Trace {
    let Some(way) = Way::shortest(ladder, hint.start(), findings) else { return hint };
    let mut trace = hint.truncated(0);
    way.add_to(&mut trace, ladder);
    trace
}

/// Adds steps to a trace while the ladder finds any or, for a hint, until one places a digit. Returns those
/// that are no singles.
fn climb(
    ladder: &[Rung],
    trace: &mut Trace,
    solution: &Grid,
    watcher: &Watcher,
) -> Result<Vec<Finding>, SolveError> {
    let mut findings = Vec::new();
    let mut climber = Climber::new(ladder);
    while let Some((rung, deduction)) = climber.next_step(trace.end()) {
        let strategy = ladder[rung].strategy.as_ref();
        fault::check(strategy, &deduction, trace.end(), solution)?;
        if ladder[rung].single.is_none() {
            findings.push(Finding::new(rung, deduction.clone(), trace.end(), trace.steps().len()));
        }
        trace.push(strategy, deduction);
        let cells = u64::from(trace.puzzle().rules().size()).pow(2);
        watcher.advance(Unit::Cells, cells - trace.end().empty().len() as u64, Some(cells));
        if watcher.is_cancelled() {
            break;
        }
        if trace.subject() == Subject::Hint && trace.steps().last().is_some_and(places_a_digit) {
            break;
        }
    }
    Ok(findings)
}

/// The board with the puzzle's saved progress, unless that contradicts the solution.
fn resumed(puzzle: &Puzzle, mut board: Board, solution: &Grid) -> Result<Board, SolveError> {
    let symbols = puzzle.symbols();
    for &placed in puzzle.placed() {
        if !solution.holds(placed) {
            return Err(SolveError::WrongProgress {
                cell: placed.cell(),
                fault: format!("is not {}", symbols.of(placed.digit())),
            });
        }
        board.place(placed);
    }
    for &struck in puzzle.struck() {
        if board.is_open(struck) && solution.holds(struck) {
            let fault = format!("is {}, which is struck out there", symbols.of(struck.digit()));
            return Err(SolveError::WrongProgress { cell: struck.cell(), fault });
        }
        board.eliminate(struck);
    }
    Ok(board)
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.strategies().map(Strategy::name).collect();
        formatter.debug_struct("Solver").field("strategies", &names).finish_non_exhaustive()
    }
}
