//! One puzzle, from its givens to its files.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use sudoku_render::{Animation, Destination, Format, Puzzle, Settings, SettingsError, Solver, Style, Trace};

use crate::args::Args;
use crate::failure::{Failure, Status};
use crate::idle::{is_picture, is_subtitles, shows_steps};
use crate::look::warn_about_letters;
use crate::notes::{Note, Wishes};
use crate::plan::Plan;
use crate::progress::SlowSolve;
use crate::report::Remarks;
use crate::selection::Item;
use crate::source::{Source, Task};
use crate::summary::{described, outcome, written};

/// What every puzzle of a run shares.
pub struct Job {
    solver: Solver,
    pub task: Task,
    pub settings: Settings,
    pub plan: Plan,
    pub remarks: Remarks,
    pub is_check: bool,
    /// Whether the puzzles are only written out, and not solved.
    pub only_copies: bool,
    wishes: Wishes,
}

/// What a puzzle of a batch came to.
pub struct Outcome {
    pub status: Status,
    pub shares: Vec<Share>,
    pub notes: Vec<Note>,
}

/// One puzzle's part of an output that several are joined in: a file, or else standard output.
pub struct Share {
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

impl Job {
    /// Finds all wrong usage that can be found before reading a puzzle.
    pub fn new(args: &Args, sources: &[Source]) -> Result<Self, Failure> {
        let (solver, settings, plan) = (args.solver()?, args.settings()?, Plan::new(args, sources)?);
        if !args.check {
            plan.formats().try_for_each(|format| format.validate(&settings))?;
        } else if plan.standard_output.is_some() {
            return Err(Failure::usage(
                "--check needs a file to compare with, not standard output\nhint: name it with -o",
            ));
        } else {
            plan.formats().try_for_each(|format| format.validate_for_check(&settings))?;
        }
        let remarks = args.remarks();
        // A duration always has room for the first frame and the last.
        let briefest =
            [args.delay, args.hold, args.duration.map(|length| length / 2)].into_iter().flatten().min();
        if let Some(format) =
            plan.formats().find(|format| briefest.is_some_and(|time| time < format.shortest_delay()))
        {
            let shortest = format.shortest_delay().as_millis();
            remarks.note(&format!(
                "{format} frames are raised to {shortest} ms, the shortest that viewers honor"
            ));
        }
        if plan.formats().any(is_picture) {
            warn_about_letters(args.title.as_deref().unwrap_or_default(), &settings, remarks);
        }
        // The trace is always whole, whatever steps are chosen.
        let has_frames = plan.formats().any(shows_steps);
        let steps = args.steps.clone().filter(|_| has_frames).unwrap_or_default();
        let settings = settings.step_list(steps.clone());
        let wishes = Wishes {
            resume: args.resumes(),
            asks_to_resume: args.resume && args.task() == Task::Solve,
            only_copies: plan.formats().all(|format| format == Format::Prb),
            steps,
            walk: args.walk && has_frames,
            fold: args.fold && has_frames,
            duration: args.duration,
            has_hold: args.hold.is_some(),
            pace: args.pace,
            timed: plan.formats().filter(|format| !format.shortest_delay().is_zero()).collect(),
            shows_words: args.style == Style::Explain || plan.formats().any(is_subtitles),
        };
        // The puzzle alone needs only the check that it has one solution.
        let only_copies = wishes.only_copies;
        let solver = if only_copies { Solver::empty() } else { solver };
        let task = if only_copies { Task::Solve } else { args.task() };
        Ok(Self { solver, task, settings, plan, remarks, is_check: args.check, only_copies, wishes })
    }

    pub fn run_alone(&self, item: Item) -> Result<Status, Failure> {
        let (puzzle, mut progress) = (item.puzzle?, SlowSolve::new(self.remarks));
        item.source.show_reading(&puzzle, self.remarks);
        let trace = self.solve(item.source, &puzzle, |trace| progress.show(trace));
        drop(progress);
        let animation = animate(item.source, &puzzle, trace?, &self.settings)?;
        for note in Note::all_for(&animation, &self.wishes) {
            self.remarks.note(&note.alone(&animation, &self.wishes));
        }
        let destinations = self.plan.destinations(item.source, puzzle.index());
        self.save(&animation, &destinations)?;
        self.print(&animation, io::stdout().lock())?;
        let written = written(&destinations, animation.frame_count(), self.is_check);
        let outcome = if self.only_copies {
            let verb = if item.source.is_generator() { "Made" } else { "Read" };
            format!("{verb} {}, which has one solution", described(puzzle.rules()))
        } else {
            outcome(animation.trace(), self.task)
        };
        self.remarks.say(&format!("{outcome}{written}{}", self.advice(&animation)));
        Ok(self.status(&animation))
    }

    pub fn run_in_batch(&self, item: Item) -> Result<Outcome, Failure> {
        let puzzle = item.puzzle?;
        item.source.show_reading(&puzzle, self.remarks);
        // The batch has the other cores.
        let settings = self.settings.clone().jobs(NonZeroUsize::MIN);
        let animation = animate(item.source, &puzzle, self.solve(item.source, &puzzle, |_| {})?, &settings)?;
        let destinations = self.plan.destinations(item.source, puzzle.index()).into_iter();
        let (joined, own): (Vec<_>, Vec<_>) =
            destinations.partition(|destination| self.plan.is_joined(destination));
        self.save(&animation, &own)?;
        let mut shares = vec![Share { path: None, bytes: Vec::new() }];
        self.print(&animation, &mut shares[0].bytes)?;
        for destination in joined {
            let mut bytes = Vec::new();
            animation.write(destination.format(), &mut bytes)?;
            shares.push(Share { path: Some(destination.path()), bytes });
        }
        let notes = Note::all_for(&animation, &self.wishes);
        Ok(Outcome { status: self.status(&animation), shares, notes })
    }

    pub fn solve(
        &self,
        source: &Source,
        puzzle: &Puzzle,
        watch: impl FnMut(&Trace),
    ) -> Result<Trace, Failure> {
        let trace = match self.task {
            Task::Solve => self.solver.solve_watched(puzzle, watch),
            Task::Hint => self.solver.hint(puzzle),
            Task::Replay => self.solver.replay(puzzle),
        };
        trace.map_err(|error| about(source, puzzle, error))
    }

    fn save(&self, animation: &Animation, destinations: &[Destination]) -> Result<(), Failure> {
        destinations
            .iter()
            .try_for_each(|destination| self.plan.claim(destination, animation.frame_count()))?;
        if self.is_check {
            Ok(animation.check_all(destinations)?)
        } else {
            Ok(animation.save_all(destinations)?)
        }
    }

    /// The end of the summary line, if some steps were too long for one frame.
    fn advice(&self, animation: &Animation) -> String {
        // The trace has every argument in full.
        let has_briefs = !self.remarks.quiet && !self.is_check && self.plan.formats().any(shows_steps);
        match if has_briefs { animation.summarized_steps() } else { 0 } {
            0 => String::new(),
            1 => ". 1 step is only summarized; --walk tells it in full".to_owned(),
            count => format!(". {count} steps are only summarized; --walk tells them in full"),
        }
    }

    fn status(&self, animation: &Animation) -> Status {
        match animation.trace().outcome() {
            _ if self.is_check || self.only_copies => Status::Done,
            sudoku_render::Outcome::Stuck => Status::Stuck,
            sudoku_render::Outcome::Mistake => Status::Mistaken,
            _ => Status::Done,
        }
    }

    /// Writes whatever is meant for standard output.
    fn print(&self, animation: &Animation, output: impl Write) -> Result<(), Failure> {
        match self.plan.standard_output {
            Some(Format::Text) if wants_color() => {
                let settings = self.settings.clone().terminal_colors(true);
                Animation::new(animation.trace().clone(), &settings)?.write(Format::Text, output)?;
            }
            Some(format) => animation.write(format, output)?,
            None => {}
        }
        Ok(())
    }
}

fn animate(
    source: &Source,
    puzzle: &Puzzle,
    trace: Trace,
    settings: &Settings,
) -> Result<Animation, Failure> {
    let stuck = match trace.outcome() {
        sudoku_render::Outcome::Stuck => format!("\nhint: {}", outcome(&trace, Task::Solve)),
        _ => String::new(),
    };
    Animation::new(trace, settings).map_err(|error| match error {
        // Which strategies a solve uses depends on the puzzle, so the command line was not wrong.
        SettingsError::NoSuchSteps { .. } => about(source, puzzle, format!("{error}{stuck}")),
        _ => error.into(),
    })
}

/// A failure that names its puzzle.
pub fn about(source: &Source, puzzle: &Puzzle, error: impl Display) -> Failure {
    let line = puzzle.line().map(|line| format!(":{line}")).unwrap_or_default();
    let number = if puzzle.index() > 1 { format!(" puzzle {}:", puzzle.index()) } else { String::new() };
    Failure::failed(format!("{}{line}:{number} {error}", source.label()))
}

fn wants_color() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    io::stdout().is_terminal() && !is_refused
}
