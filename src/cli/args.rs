//! The command line, and the library settings that it stands for.

use std::ffi::OsString;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Parser;
use sudoku_render::{
    Font, Format, Language, Pace, Paper, PencilMarks, PerPage, Plays, Requirement, Settings, Solver,
    StepList, Style,
};

use crate::failure::Failure;
use crate::look::{built_in_language, built_in_theme, language, theme};
use crate::report::Remarks;
use crate::selection::Selection;
use crate::source::{AddedRules, Rule, Task};
use crate::values::{self, one_of};

const EXAMPLES: &str = "\
Exit codes: 0 done, 1 bad input or a failed write, 2 wrong usage, 3 stuck, 4 --check differs,
5 a mistake on the last board of --hint or --replay

Examples:
  sudoku-render puzzle.prb -o solve.gif --delay 500
  sudoku-render photo.jpg --lang de -o solve.pdf
  sudoku-render puzzle.prb --fold --walk --pace reading --motion -o walk.gif
  sudoku-render puzzle.prb --fold --duration 58s --size 1080x1920 -o short.mp4 -o short.srt
  sudoku-render puzzle.prb --reveal --title 'Week 3' -o lesson.pptx
  sudoku-render puzzle.prb --steps x-wing --style board -o figure.pdf
  sudoku-render puzzle.prb --style plain -o golden/ --check
  sudoku-render puzzle.txt --rules diagonal -o solve.gif
  sudoku-render puzzle.prb --progress mine.txt --hint
  sudoku-render my-steps.txt --replay -o steps.gif
  sudoku-render --generate 1 --needs x-wing --steps x-wing --walk -o x-wing.gif
  sudoku-render --generate 12 --boxes 2x3 --max-level 2 --sheet 6 -o week3.pdf
  sudoku-render puzzles.sdm --all -o 'gifs/{name}-{index}.gif'";

const ABOUT: &str = "\
Solves a Sudoku as a person would, easiest strategy first, and exports the solve.
For a start: sudoku-render puzzle.txt -o solve.gif";

#[derive(Parser, Debug)]
#[command(name = "sudoku-render", version, about = ABOUT, after_help = EXAMPLES, max_term_width = 100, args_override_self = true)]
pub struct Args {
    /// A puzzle file, a photo or a screenshot, - for standard input, or the grid or link itself
    #[arg(value_name = "PUZZLE", required_unless_present_any = ["generate", "list_strategies", "print_catalog", "man", "completions"])]
    pub puzzles: Vec<OsString>,

    // The options that most people need have no heading, and so come first in --help.
    /// A file such as solve.gif, .pptx, .pdf, .html or .mp4, a folder/ of frames, or - for standard output; repeatable [default: a GIF named after the puzzle]
    #[arg(short, long, value_name = "PATH", allow_hyphen_values = true)]
    pub output: Vec<PathBuf>,
    /// How long each frame shows: 500, 500ms or 0.5s [default: 1000]
    #[arg(long, value_name = "TIME", value_parser = values::time, allow_negative_numbers = true)]
    pub delay: Option<Duration>,
    /// Show each run of easy steps, which only place a digit, as one frame
    #[arg(long)]
    pub fold: bool,
    /// Tell each hard step (above level 3) in full, one inference a frame
    #[arg(long)]
    pub walk: bool,
    /// Pixels; W alone keeps the style's shape [default: 1280x720, or 720x720 for a board alone; more for 12x12 and 16x16]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<(u32, Option<u32>)>,
    /// classic (the default), light, dark, colorblind, mono, or a TOML file
    #[arg(long, value_name = "NAME_OR_FILE")]
    theme: Option<PathBuf>,
    /// en (the default), de, es, fr, zh, or a catalog file of your own
    #[arg(long, value_name = "CODE_OR_FILE")]
    lang: Option<PathBuf>,
    /// Show the easiest next digit from your position, or its mistakes; prints text unless -o or -f is given
    #[arg(long, conflicts_with = "replay")]
    pub hint: bool,

    /// The format, whatever the extension says
    #[arg(short, long, value_name = "NAME", help_heading = "Output", ignore_case = true,
        value_parser = one_of(Format::all().map(|format| (format.name(), format))))]
    pub format: Option<Format>,
    /// Only these steps, with commas between: 12, 12..18, 12.., ..18, last, hard or a strategy; 0 is the start
    #[arg(long, value_name = "LIST", help_heading = "Output")]
    pub steps: Option<StepList>,
    /// Write nothing at PATH: compare with what is there, and exit 4 if it differs
    #[arg(long, help_heading = "Output")]
    pub check: bool,
    /// A larger GIF that old viewers can show: no transparent pixels
    #[arg(long, help_heading = "Output")]
    gif_opaque: bool,

    /// How long the last frame shows [default: three delays]
    #[arg(long, value_name = "TIME", help_heading = "Timing", value_parser = values::time, allow_negative_numbers = true)]
    pub hold: Option<Duration>,
    /// The length of one play, the hold included; the frames keep their proportions
    #[arg(long, value_name = "TIME", help_heading = "Timing", value_parser = values::time, allow_negative_numbers = true,
        conflicts_with = "delay")]
    pub duration: Option<Duration>,
    /// How many times it plays in all
    #[arg(long, value_name = "N", help_heading = "Timing", value_parser = values::plays, default_value = "forever")]
    plays: Plays,
    /// Stretch the delay by how much there is to read
    #[arg(long, value_name = "NAME", help_heading = "Timing", ignore_case = true, default_value = "even",
        value_parser = one_of([("even", Pace::Even), ("reading", Pace::Reading)]))]
    pub pace: Pace,
    /// Draw lines and ease marks in, without changing the length
    #[arg(long, help_heading = "Timing")]
    motion: bool,

    /// Show each step as a question, its inferences, then the answer
    #[arg(long, help_heading = "Teaching")]
    pub reveal: bool,
    /// Show only each step's question
    #[arg(long, help_heading = "Teaching")]
    pub ask: bool,

    /// Reasons and sentences, only the digits, or the reasons without the sentences
    #[arg(long, value_name = "NAME", help_heading = "Look", ignore_case = true, default_value = "explain",
        value_parser = one_of([("explain", Style::Explain), ("plain", Style::Plain), ("board", Style::Board)]))]
    pub style: Style,
    /// A line of text above the explanation
    #[arg(long, value_name = "TEXT", help_heading = "Look", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// A font for the title and the sentences, for other scripts
    #[arg(long, value_name = "FILE", help_heading = "Look")]
    font: Option<PathBuf>,
    /// When to show pencil marks; auto is where a step needs them
    #[arg(long, value_name = "WHEN", help_heading = "Look", ignore_case = true, default_value = "auto",
        value_parser = one_of([("auto", PencilMarks::Auto), ("always", PencilMarks::Always), ("never", PencilMarks::Never)]))]
    candidates: PencilMarks,

    /// Your grid or its file, if it is not in the puzzle's file; implies --resume
    #[arg(long, value_name = "FILE", help_heading = "Your own work", conflicts_with_all = ["replay", "all"], allow_hyphen_values = true)]
    pub progress: Option<PathBuf>,
    /// Show and judge the steps in the input: a JSON trace, a series of boards, or a grid and moves
    #[arg(long, help_heading = "Your own work")]
    pub replay: bool,

    /// Make so many puzzles, in place of PUZZLE
    #[arg(long, value_name = "N", help_heading = "Puzzles to order", conflicts_with_all = ["puzzles", "index", "replay", "progress"])]
    pub generate: Option<NonZeroU64>,
    /// Make the same puzzles as an earlier run [default: a random one, which is printed]
    #[arg(
        long,
        value_name = "N",
        help_heading = "Puzzles to order",
        requires = "generate",
        conflicts_with = "puzzles"
    )]
    pub seed: Option<u64>,
    /// Only puzzles whose hardest step is of this strategy, or of this level from 1 to 7
    #[arg(long, value_name = "NAME_OR_LEVEL", help_heading = "Puzzles to order", value_parser = values::requirement)]
    pub needs: Option<Requirement>,
    /// A PDF to print, with so many puzzles a page and then the answers; with --steps, exercises on those steps
    #[arg(long, value_name = "N", help_heading = "Puzzles to order", conflicts_with_all = ["hint", "replay", "check"],
        value_parser = one_of([("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)]))]
    pub sheet: Option<PerPage>,
    /// The paper of --sheet
    #[arg(long, value_name = "NAME", help_heading = "Puzzles to order", ignore_case = true, default_value = "a4",
        value_parser = one_of([("a4", Paper::A4), ("letter", Paper::Letter)]))]
    pub paper: Paper,

    /// Take this puzzle of a collection, from 1
    #[arg(long, value_name = "N", help_heading = "Collections", conflicts_with = "all")]
    index: Option<NonZeroU64>,
    /// Take every puzzle; {name} and {index} in PATH tell their files apart
    #[arg(long, help_heading = "Collections")]
    pub all: bool,

    /// A box's rows and columns [default: as the file draws them, or 2x2, 2x3, 2x4, 3x3, 3x4, 4x4]
    #[arg(long, value_name = "RxC", help_heading = "Board", value_parser = values::boxes)]
    boxes: Option<(u8, u8)>,
    /// Further rules that the file does not mention, separated by commas: diagonal, windoku
    #[arg(long, value_name = "LIST", help_heading = "Board", value_delimiter = ',', value_parser = values::rule)]
    rules: Vec<Rule>,

    /// Use only these strategies, in this order, separated by commas
    #[arg(long, value_name = "LIST", help_heading = "Solving", value_delimiter = ',')]
    strategies: Vec<String>,
    /// Use only the strategies up to this level, from 1 to 7
    #[arg(long, value_name = "N", help_heading = "Solving", value_parser = clap::value_parser!(u8).range(1..=7))]
    max_level: Option<u8>,
    /// Keep the eliminations that the solve turns out not to need
    #[arg(long, help_heading = "Solving")]
    no_prune: bool,
    /// Start from the digits and pencil marks saved in the file
    #[arg(long, help_heading = "Solving")]
    pub resume: bool,
    /// Describe the strategies and exit
    #[arg(long, help_heading = "Solving")]
    pub list_strategies: bool,

    /// The most threads to use [default: one a core]
    #[arg(short, long, help_heading = "Other", value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Print errors only
    #[arg(short, long, help_heading = "Other")]
    pub quiet: bool,
    /// Print a language's messages, as a start for a catalog of your own
    #[arg(long, help_heading = "Other", value_name = "CODE", value_parser = values::language)]
    pub print_catalog: Option<Language>,
    /// Print the man page
    #[arg(long, help_heading = "Other")]
    pub man: bool,
    /// Print completions for a shell
    #[arg(long, help_heading = "Other", value_name = "SHELL")]
    pub completions: Option<clap_complete::Shell>,
}

impl Args {
    pub fn remarks(&self) -> Remarks {
        Remarks { quiet: self.quiet }
    }

    pub fn selection(&self) -> Selection {
        let makes_several = self.generate.is_some_and(|count| count.get() > 1);
        match self.index {
            Some(index) => Selection::Index(index),
            None if self.all || makes_several || (self.sheet.is_some() && self.progress.is_none()) => {
                Selection::All
            }
            None => Selection::First,
        }
    }

    pub fn threads(&self) -> NonZeroUsize {
        /// More would only wait for one another.
        const MOST: NonZeroUsize = NonZeroUsize::new(256).unwrap();
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN).min(MOST)
    }

    pub fn task(&self) -> Task {
        match (self.hint, self.replay) {
            (true, _) => Task::Hint,
            (_, true) => Task::Replay,
            _ => Task::Solve,
        }
    }

    /// Whether the run starts from saved progress, by this option or by one that implies it.
    pub fn resumes(&self) -> bool {
        self.resume || self.progress.is_some() || self.task() != Task::Solve
    }

    pub fn added_rules(&self) -> AddedRules {
        let has = |rule| self.rules.contains(&rule);
        AddedRules { boxes: self.boxes, has_diagonals: has(Rule::Diagonal), has_windows: has(Rule::Windoku) }
    }

    pub fn solver(&self) -> Result<Solver, Failure> {
        let solver = if self.strategies.is_empty() {
            Solver::new()
        } else {
            Solver::with_strategies(&self.strategies)
                .map_err(|error| Failure::usage(format!("{error}\nhint: --list-strategies describes them")))?
        };
        let solver =
            solver.max_level(self.max_level.unwrap_or(u8::MAX)).prune(!self.no_prune).resume(self.resumes());
        if solver.strategies().next().is_none() {
            return Err(Failure::usage("--max-level leaves none of the strategies in --strategies"));
        }
        Ok(solver)
    }

    pub fn settings(&self) -> Result<Settings, Failure> {
        let steps = self.steps.clone().unwrap_or_default();
        // A replay's steps have names of their own.
        let checked = if self.replay { Ok(()) } else { steps.validate_names() };
        checked.map_err(|error| {
            Failure::usage(format!(
                "--steps: {error}\nhint: write steps such as 12, 12..18 or last, hard, or a name from --list-strategies"
            ))
        })?;
        let mut settings = Settings::new()
            .style(self.style)
            .step_list(steps)
            .fold(self.fold)
            .motion(self.motion)
            .pencil_marks(self.candidates)
            .plays(self.plays)
            .pace(self.pace)
            .walk(self.walk)
            .reveal(self.reveal)
            .ask(self.ask)
            .gif_opaque(self.gif_opaque);
        settings = match self.size.filter(|_| self.sheet.is_none()) {
            Some((width, Some(height))) => settings.size(width, height),
            Some((width, None)) => settings.width(width),
            None => settings,
        };
        if let Some(delay) = self.delay {
            settings = settings.delay(delay);
        }
        if let Some(duration) = self.duration {
            settings = settings.duration(duration);
        }
        if let Some(hold) = self.hold {
            settings = settings.hold(hold);
        }
        if let Some(jobs) = self.jobs {
            settings = settings.jobs(jobs);
        }
        if let Some(title) = &self.title {
            settings = settings.title(title);
        }
        settings.validate()?;
        if let Some(choice) = &self.theme {
            let theme = theme(choice, self.remarks())?;
            if self.sheet.is_some() && !theme.is_for_a_light_page() {
                self.remarks().note("a dark --theme has no effect on a sheet, which is white");
            }
            settings = settings.theme(theme);
        }
        if let Some(choice) = &self.lang {
            settings = settings.language(language(choice)?);
        }
        if let Some(path) = &self.font {
            settings = settings.font(Font::open(path).map_err(Failure::failed)?);
        }
        Ok(settings)
    }

    /// The files that the options name for reading.
    pub fn files_read(&self) -> impl Iterator<Item = &Path> {
        let theme_file = self.theme.as_deref().filter(|choice| built_in_theme(choice).is_none());
        let catalog = self.lang.as_deref().filter(|choice| built_in_language(choice).is_none());
        [theme_file, catalog, self.font.as_deref(), self.progress.as_deref()].into_iter().flatten()
    }
}
