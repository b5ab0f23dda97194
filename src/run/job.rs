//! What every puzzle of a run shares, and the way from one puzzle to its animation.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;

use super::course::ChapterMaker;
use super::failure::{Failure, FailureKind, Status};
use super::notice::Notice;
use super::plan::Plan;
use super::selection::Item;
use super::source::{self, Source, Task};
use super::{idle, narration, setup, summary, unused};
use crate::animation::{Animation, Settings};
use crate::board::Puzzle;
use crate::generate::Generator;
use crate::options::{Input, Options};
use crate::output::{Content, Format, WriteError};
use crate::progress::Watcher;
use crate::save::{Destination, Guard, Staging};
use crate::solve::{Outcome, SolveError, Solver, Trace};
use crate::speech::Voice;
use crate::storyboard::StepList;

#[derive(Debug)]
pub(super) struct Job {
    pub(super) options: Options,
    pub(super) solver: Solver,
    pub(super) settings: Settings,
    pub(super) plan: Plan,
    pub(super) voice: Option<Voice>,
    pub(super) watcher: Watcher,
}

impl Job {
    pub(super) fn new(mut options: Options, notices: &mut Vec<Notice>) -> Result<Self, Failure> {
        options.check_together()?;
        let solver = setup::solver(&options)?;
        let mut settings = setup::settings(&options, notices)?;
        let plan = Plan::new(&options)?;
        for format in plan.formats() {
            if options.check {
                format.validate_for_check(&settings)?;
            } else {
                format.validate(&settings)?;
            }
        }
        let voice = narration::voice(&options, &plan, &settings.language)?;
        // A duration always has room for the first frame and the last.
        let times = [options.delay, options.hold, options.duration.map(|length| length / 2)];
        let is_too_brief =
            |format: &Format| times.iter().flatten().any(|&time| time < format.shortest_delay());
        notices.extend(plan.formats().find(is_too_brief).map(|format| Notice::DelayRaised { format }));
        if plan.has(Content::Pictures) {
            notices.extend(setup::about_letters(&settings));
        }
        notices.extend(idle::notices(&options, &plan));
        if options.generate.is_some() && options.seed.is_none() {
            // Nine figures are enough to tell runs apart, and few enough to copy.
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            options.seed = Some(seed);
            notices.push(Notice::Seed { seed });
        }
        // The trace is always whole, whatever steps are chosen.
        if !plan.shows_steps() {
            settings = settings.step_list(StepList::default());
        }
        Ok(Self { options, solver, settings, plan, voice, watcher: Watcher::default() })
    }

    pub(super) fn generator(&self) -> Result<Generator, Failure> {
        let options = &self.options;
        let rules = source::rules_alone(options).map_err(Failure::usage)?;
        let mut generator = Generator::new(options.seed.unwrap_or_default())
            .rules(rules)
            .givens(options.givens.map_or(0, NonZeroUsize::get))
            .solver(self.solver.clone())
            .watched_by(self.watcher.clone());
        if let Some(jobs) = options.jobs {
            generator = generator.jobs(jobs);
        }
        if let Some(requirement) = &options.needs {
            generator = generator.needs(requirement.clone());
        }
        Ok(generator)
    }

    /// A guard of all the files that the run reads.
    pub(super) fn guard(&self) -> Guard {
        let Options { puzzles, progress, theme, lang, font, voice, .. } = &self.options;
        let grids = puzzles.iter().chain(progress).filter_map(Input::file);
        Guard::protecting(
            grids.chain([theme, lang, font, voice].into_iter().filter_map(|path| path.as_deref())),
        )
    }

    pub(super) fn solve(&self, source: Source, puzzle: &Puzzle, watcher: &Watcher) -> Result<Trace, Failure> {
        self.solve_by(&self.solver, source, puzzle, watcher)
    }

    pub(super) fn solve_by(
        &self,
        solver: &Solver,
        source: Source,
        puzzle: &Puzzle,
        watcher: &Watcher,
    ) -> Result<Trace, Failure> {
        let solver = solver.clone().watched_by(watcher.clone());
        let solved = match source.task {
            // The puzzle alone needs only the check that it has one solution.
            _ if self.plan.only_copies() => Solver::empty().solve(puzzle),
            Task::Solve => solver.solve(puzzle),
            Task::Hint => solver.hint(puzzle),
            Task::Replay => solver.replay(puzzle),
        };
        if watcher.is_cancelled() {
            return Err(Failure::cancelled());
        }
        let trace = solved.map_err(|error| source.blame(puzzle, refusal(error, source.task, puzzle)))?;
        if trace.rests_on_candidates() && self.plan.has(Content::Puzzle) {
            let message =
                "prb holds only the givens, and this puzzle needs its candidates\nhint: json holds both";
            return Err(source.blame(puzzle, Failure::new(FailureKind::Write, message)));
        }
        Ok(trace)
    }

    /// The animation of a puzzle that is run by itself.
    pub(super) fn animate(
        &self,
        item: Item,
        watcher: &Watcher,
        notices: &mut Vec<Notice>,
    ) -> Result<Animation, Failure> {
        notices.extend(item.notices);
        self.animation(item.source, &item.puzzle?, self.settings.clone(), watcher, notices)
    }

    pub(super) fn animation(
        &self,
        source: Source,
        puzzle: &Puzzle,
        mut settings: Settings,
        watcher: &Watcher,
        notices: &mut Vec<Notice>,
    ) -> Result<Animation, Failure> {
        settings.watcher = watcher.clone();
        let mut animation = if self.options.teach.is_empty() {
            self.animation_of_a_solve(source, puzzle, &settings)?
        } else {
            let generator = &|| self.generator();
            let maker = ChapterMaker {
                options: &self.options,
                solver: &self.solver,
                generator,
                source,
                puzzle,
                watcher,
            };
            let chapters = maker.chapters(notices)?;
            Animation::of_a_course(&chapters, self.options.slides, &settings)?
        };
        if let Some(voice) = &self.voice {
            animation.narrate(voice)?;
        }
        if !self.options.quiet {
            notices.extend(unused::all(&self.options, &self.plan, puzzle, &animation));
        }
        Ok(animation)
    }

    fn animation_of_a_solve(
        &self,
        source: Source,
        puzzle: &Puzzle,
        settings: &Settings,
    ) -> Result<Animation, Failure> {
        let trace = self.solve(source, puzzle, &settings.watcher)?;
        let stuck = match trace.outcome() {
            Outcome::Stuck => format!("\nhint: {}", summary::outcome(&trace, Task::Solve)),
            _ => String::new(),
        };
        Animation::new(trace, settings).map_err(|error| match Failure::from(error) {
            lack if lack.kind() == FailureKind::NoSuchSteps => {
                source.blame(puzzle, Failure::new(lack.kind(), format!("{lack}{stuck}")))
            }
            other => other,
        })
    }

    /// Writes the files beside their places or, with `--check`, compares with those that are there.
    pub(super) fn stage(
        &self,
        animation: &Animation,
        destinations: &[Destination],
        guard: &Guard,
    ) -> Result<Staging, Failure> {
        if self.options.check {
            animation.check_all(destinations)?;
            return Ok(Staging::default());
        }
        Ok(animation.stage(destinations, guard)?)
    }

    /// Writes whatever is meant for standard output.
    pub(super) fn print(&self, animation: &Animation, output: impl Write) -> Result<(), WriteError> {
        match self.plan.standard_output {
            Some(Format::Text) if wants_color() => {
                let settings = animation.settings().clone().terminal_colors(true);
                let colored = animation.with_settings(settings).map_err(io::Error::other)?;
                colored.write(Format::Text, output)
            }
            Some(format) => animation.write(format, output),
            None => Ok(()),
        }
    }

    pub(super) fn status(&self, animation: &Animation) -> Status {
        match animation.trace().outcome() {
            _ if self.options.check || self.plan.only_copies() || animation.is_a_course() => Status::Done,
            Outcome::Stuck => Status::Stuck,
            Outcome::Mistake => Status::Mistaken,
            _ => Status::Done,
        }
    }
}

fn wants_color() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    io::stdout().is_terminal() && !is_refused
}

/// Someone who wants a hint may have typed their whole position as the puzzle, with a slip of their own in it.
fn refusal(error: SolveError, task: Task, puzzle: &Puzzle) -> Failure {
    let may_be_a_slip = matches!(error, SolveError::Clash { .. } | SolveError::NoSolution { .. });
    let failure = Failure::from(error);
    if may_be_a_slip && task == Task::Hint && !puzzle.has_progress() {
        return failure.with_hint(
            "if some digits are your own, give the printed ones as PUZZLE and all with --progress",
        );
    }
    failure
}
