//! One puzzle, from its givens to its files.

use std::io::{self, IsTerminal};

use sudoku_render::{Animation, Destination, Format, Puzzle, Settings, Solver, Trace};

use crate::args::Args;
use crate::failure::{Failure, Status};
use crate::plan::Plan;
use crate::report::{Remarks, counted};
use crate::source::Source;

/// What every puzzle of a run shares.
pub struct Job {
    solver: Solver,
    settings: Settings,
    plan: Plan,
    remarks: Remarks,
}

impl Job {
    /// Finds all wrong usage that can be found before reading a puzzle.
    pub fn new(args: &Args) -> Result<Self, Failure> {
        let (solver, settings, plan) = (args.solver()?, args.settings()?, Plan::new(args)?);
        plan.formats().try_for_each(|format| format.validate(&settings))?;
        let remarks = Remarks { quiet: args.quiet };
        let briefest = args.delay.into_iter().chain(args.hold).min();
        if let Some(format) =
            plan.formats().find(|format| briefest.is_some_and(|time| time < format.shortest_delay()))
        {
            let shortest = format.shortest_delay().as_millis();
            remarks.note(&format!(
                "{format} frames are raised to {shortest} ms, the shortest that viewers honor"
            ));
        }
        Ok(Self { solver, settings, plan, remarks })
    }

    pub fn run(&self, source: &Source, puzzle: &Puzzle) -> Result<Status, Failure> {
        let trace = self
            .solver
            .solve(puzzle)
            .map_err(|error| Failure::failed(format!("{}: {error}", source.label())))?;
        let animation = Animation::new(trace, &self.settings)?;
        let destinations = self.plan.destinations(source.name());
        refuse_to_replace(source, &destinations, &animation)?;
        animation.save_all(&destinations)?;
        match self.plan.standard_output {
            Some(Format::Text) if wants_color() => {
                let settings = self.settings.clone().terminal_colors(true);
                Animation::new(animation.trace().clone(), &settings)?
                    .write(Format::Text, io::stdout().lock())?;
            }
            Some(format) => animation.write(format, io::stdout().lock())?,
            None => {}
        }
        self.remarks.say(&format!("{}{}", outcome(animation.trace()), written(&destinations)));
        Ok(if animation.trace().is_solved() { Status::Done } else { Status::Stuck })
    }
}

fn wants_color() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    io::stdout().is_terminal() && !is_refused
}

fn refuse_to_replace(
    source: &Source,
    destinations: &[Destination],
    animation: &Animation,
) -> Result<(), Failure> {
    let Some(input) = source.real_path() else { return Ok(()) };
    let mut files = destinations.iter().flat_map(|destination| destination.files(animation.frame_count()));
    match files.find(|file| file.canonicalize().is_ok_and(|real| real == input)) {
        Some(file) => Err(Failure::usage(format!(
            "{file:?} is the input, and would be lost\nhint: name another file with -o"
        ))),
        None => Ok(()),
    }
}

fn outcome(trace: &Trace) -> String {
    let steps = counted(trace.steps().len(), "step");
    if !trace.is_solved() {
        let empty = counted(81 - trace.end().grid().digits().count(), "cell");
        return format!("Stuck after {steps} with {empty} empty: the chosen strategies find nothing more");
    }
    match trace.steps().iter().map(|step| step.level()).max() {
        Some(level) => format!("Solved in {steps}, up to level {level}"),
        None => "Already solved".to_owned(),
    }
}

fn written(destinations: &[Destination]) -> String {
    let paths: Vec<_> =
        destinations.iter().map(|destination| destination.path().display().to_string()).collect();
    if paths.is_empty() {
        String::new()
    } else {
        format!("; wrote {}", paths.join(", ").replace('\n', "\\n"))
    }
}
