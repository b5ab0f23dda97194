//! What the user wants, as one flat value. Each option is declared once, here; its field, its name, its help
//! and its parser all follow from that line.

mod command_line;
mod conflicts;
mod field;
mod input;
mod value;

use std::ffi::OsStr;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

pub use input::Input;
pub use value::{BoxShape, Level, Rule, Size, Topic};

use crate::animation::{Paper, PerPage};
use crate::generate::Requirement;
use crate::output::Format;
use crate::solve::{Grade, Order};
use crate::storyboard::{Pace, PencilMarks, Plays, StepList, Style};
use field::{Field, Syntax};

/// A name that is no option, a value that does not suit its option, or options that exclude each other.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(String);

/// One of the [`Options`], for a front that lists them.
#[derive(Debug)]
pub struct OptionSpec {
    name: &'static str,
    heading: &'static str,
    help: &'static str,
    syntax: fn() -> Option<Syntax>,
    get: fn(&Options) -> &dyn Field,
    get_mut: fn(&mut Options) -> &mut dyn Field,
}

impl OptionSpec {
    /// Its name, without the dashes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The group that it belongs to.
    pub fn heading(&self) -> &'static str {
        self.heading
    }

    /// What it does, in a sentence or two.
    pub fn help(&self) -> &'static str {
        self.help.trim_start()
    }

    /// What stands for its value, such as `TIME`. A flag has none.
    pub fn placeholder(&self) -> Option<&'static str> {
        (self.syntax)().map(|syntax| syntax.placeholder)
    }

    /// Its values, if it has only a few.
    pub fn choices(&self) -> Vec<&'static str> {
        (self.syntax)().map(|syntax| syntax.choices).unwrap_or_default()
    }
}

/// Declares [`Options`] and its table. A field's doc comment is the option's help.
macro_rules! options {
    ($($heading:literal { $($(#[doc = $help:literal])+ $field:ident: $type:ty = $name:literal,)* })*) => {
        /// Everything that a [`Run`](crate::Run) can be asked. Each field is the command's option of that name,
        /// and an empty one keeps the command's default.
        ///
        /// ```
        /// # use sudoku_render::*;
        /// let mut options = Options::default();
        /// options.puzzles.push(Input::from_argument("puzzles/example.prb"));
        /// options.fold = true;
        /// options.set("delay", "0.5s")?;
        /// assert_eq!(options.command_line(), "sudoku-render puzzles/example.prb --delay 500 --fold");
        /// # Ok::<(), Error>(())
        /// ```
        #[derive(Clone, Debug, Default)]
        #[non_exhaustive]
        pub struct Options {
            /// What to read. It is empty only if puzzles or examples are to be made.
            pub puzzles: Vec<Input>,
            $($($(#[doc = $help])+ pub $field: $type,)*)*
            /// The options that [`set`](Self::set) has given a second value in place of the first.
            pub(crate) repeated: Vec<&'static str>,
        }

        const TABLE: &[OptionSpec] = &[$($(
            OptionSpec {
                name: $name,
                heading: $heading,
                help: concat!($($help),+),
                syntax: <$type as field::Field>::syntax,
                get: |options| &options.$field,
                get_mut: |options| &mut options.$field,
            },
        )*)*];
    };
}

options! {
    "Output" {
        /// A file such as solve.gif, .pptx, .pdf, .html or .mp4, a folder/ of frames, or - for standard output;
        /// repeatable. By default, a GIF named after the puzzle.
        output: Vec<PathBuf> = "output",
        /// The format, whatever the extension says.
        format: Option<Format> = "format",
        /// Only these steps, with commas between: 12, 12..18, 12-18, 12.., ..18, last, hard or a strategy;
        /// 0 is the start.
        steps: Option<StepList> = "steps",
        /// Write nothing at PATH: compare with what is there, and exit 4 if it differs.
        check: bool = "check",
        /// A larger GIF that old viewers can show: no transparent pixels.
        gif_opaque: bool = "gif-opaque",
    }
    "Timing" {
        /// How long each frame shows: 500, 500ms or 0.5s. By default 1000, and a hard step gets its reading time.
        delay: Option<Duration> = "delay",
        /// How long the last frame shows. By default, three delays.
        hold: Option<Duration> = "hold",
        /// The length of one play, the hold included; the frames keep their proportions.
        duration: Option<Duration> = "duration",
        /// How many times it plays in all. By default, forever.
        plays: Option<Plays> = "plays",
        /// Whether to stretch the delay by how much there is to read. With --delay, even by default.
        pace: Option<Pace> = "pace",
        /// Draw lines and ease marks in, without changing the length.
        motion: bool = "motion",
    }
    "Teaching" {
        /// A finished lesson on the puzzle: each technique introduced, the routine folded, the key step in full.
        lesson: bool = "lesson",
        /// At most so many frames, chosen for their worth; implies --lesson.
        slides: Option<NonZeroUsize> = "slides",
        /// A lesson on each of these, with commas between: a strategy, a level from 1 to 7, or rules. Its examples
        /// come from PUZZLE, or are made for it.
        teach: Vec<Topic> = "teach",
        /// Show each run of easy steps, which only place a digit, as one frame.
        fold: bool = "fold",
        /// Tell each hard step (above level 3) in full, one inference a frame.
        walk: bool = "walk",
        /// Show each step as a question, its inferences, then the answer.
        reveal: bool = "reveal",
        /// Show only each step's question.
        ask: bool = "ask",
    }
    "Speech" {
        /// Give MP4 and WebM a voice, which their frames and the subtitles follow. -f script prints its words.
        narrate: bool = "narrate",
        /// A Piper model (.onnx), an eSpeak NG voice's name, or a folder of recordings, 000.wav and on; implies
        /// --narrate. By default, eSpeak NG's voice for --lang.
        voice: Option<PathBuf> = "voice",
    }
    "Look" {
        /// Reasons and sentences (the default), only the digits, or the reasons without the sentences.
        style: Option<Style> = "style",
        /// Pixels; W alone keeps the style's shape. By default, 1280x720, or 720x720 for a board alone, and more
        /// for 12x12 and 16x16.
        size: Option<Size> = "size",
        /// classic (the default), light, dark, colorblind, mono, or a TOML file.
        theme: Option<PathBuf> = "theme",
        /// en (the default), de, es, fr, zh, or a catalog file of your own.
        lang: Option<PathBuf> = "lang",
        /// A line of text above the explanation.
        title: Option<String> = "title",
        /// A font for the title and the sentences, for other scripts.
        font: Option<PathBuf> = "font",
        /// When to show pencil marks; auto (the default) is where a step needs them.
        candidates: Option<PencilMarks> = "candidates",
    }
    "Your own work" {
        /// Show the easiest next digit from your position, or its mistakes; prints text unless -o or -f is given.
        hint: bool = "hint",
        /// Your grid or its file, if it is not in the puzzle's file; implies --resume.
        progress: Option<Input> = "progress",
        /// Start from the digits and pencil marks saved in the file.
        resume: bool = "resume",
        /// Show and judge the steps in the input: a JSON trace, a series of boards, or a grid and moves.
        replay: bool = "replay",
    }
    "Puzzles to order" {
        /// Make so many puzzles, in place of PUZZLE.
        generate: Option<NonZeroU64> = "generate",
        /// Make the same puzzles as an earlier run. By default, a random one, which is printed; for --teach, 0.
        seed: Option<u64> = "seed",
        /// Only puzzles whose hardest step is of this strategy, or of this level from 1 to 7.
        needs: Option<Requirement> = "needs",
        /// Only puzzles of these grades, with commas between: beginner, easy, medium, hard, expert. --generate N
        /// makes N of each.
        grade: Vec<Grade> = "grade",
        /// With --generate, at least so many givens.
        givens: Option<NonZeroUsize> = "givens",
        /// A PDF to print, with so many puzzles a page and then the answers; with --steps, exercises on those steps.
        sheet: Option<PerPage> = "sheet",
        /// All the puzzles as one PDF for a printer, by grade, with a title page, the rules and the answers.
        book: bool = "book",
        /// The paper of --sheet and --book. By default, a4.
        paper: Option<Paper> = "paper",
    }
    "Collections" {
        /// Take this puzzle of a collection, from 1.
        index: Option<NonZeroU64> = "index",
        /// Take every puzzle; {name} and {index} in PATH tell their files apart.
        all: bool = "all",
    }
    "Board" {
        /// A box's rows and columns. By default, as the file draws them, or 2x2, 2x3, 2x4, 3x3, 3x4, 4x4.
        boxes: Option<BoxShape> = "boxes",
        /// Further rules that the file does not mention, separated by commas: diagonal, windoku, anti-knight, anti-king,
        /// non-consecutive, no-other-doubles, no-other-xv. With --generate also killer, or another kind of clue.
        rules: Vec<Rule> = "rules",
    }
    "Solving" {
        /// Use only these strategies, in this order, separated by commas.
        strategies: Vec<String> = "strategies",
        /// Use only the strategies up to this level, from 1 to 7.
        max_level: Option<Level> = "max-level",
        /// Which step comes next: the first strategy's (ladder, the default), or the one that a person would see
        /// first (human, the default of --lesson, --teach, --hint and --book).
        order: Option<Order> = "order",
        /// Keep the eliminations that the solve turns out not to need.
        no_prune: bool = "no-prune",
    }
    "Other" {
        /// The most threads to use. By default, one a core.
        jobs: Option<NonZeroUsize> = "jobs",
        /// Print errors only.
        quiet: bool = "quiet",
    }
}

impl Options {
    /// Every option, in the order of `--help`.
    pub fn specs() -> &'static [OptionSpec] {
        TABLE
    }

    /// Sets an option by its name, such as `max-level`, from text as a user writes it. A flag takes `true` or
    /// `false`. A list grows, and any other value takes the place of an earlier one.
    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<(), OptionError> {
        let value = value.as_ref();
        let Some(spec) = TABLE.iter().find(|spec| spec.name == name) else {
            return Err(OptionError(format!("there is no option {name:?}")));
        };
        let field = (spec.get_mut)(self);
        let is_replacing = field.is_full();
        field
            .set(value)
            .map_err(|reason| OptionError(format!("invalid value {value:?} for --{name}: {reason}")))?;
        if is_replacing {
            self.repeated.push(spec.name);
        }
        Ok(())
    }

    /// Whether the frames are those of a lesson or a course.
    pub(crate) fn teaches(&self) -> bool {
        self.lesson || self.slides.is_some() || !self.teach.is_empty()
    }

    /// Whether all the puzzles go on paper together.
    pub(crate) fn is_for_print(&self) -> bool {
        self.sheet.is_some() || self.book
    }

    /// The chosen grades, each once and the easiest first.
    pub(crate) fn grades(&self) -> Vec<Grade> {
        Grade::ALL.into_iter().filter(|grade| self.grade.contains(grade)).collect()
    }

    /// Whether a course has no puzzle to take its examples from.
    pub(crate) fn makes_examples(&self) -> bool {
        !self.teach.is_empty() && self.puzzles.is_empty() && self.generate.is_none()
    }

    pub(crate) fn narrates(&self) -> bool {
        self.narrate || self.voice.is_some()
    }

    /// The names of the options that are not at their defaults.
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        TABLE.iter().filter(|spec| (spec.get)(self).is_given()).map(|spec| spec.name)
    }
}
