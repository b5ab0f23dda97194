//! The choices that shape an animation.

use std::num::NonZeroUsize;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use crate::board::Rules;
use crate::progress::Watcher;
use crate::scene::font::Fonts;
use crate::scene::{Font, Layout, Room, Theme};
use crate::solve::Trace;
use crate::sorting::distinct;
use crate::storyboard::{Moves, Pace, PencilMarks, Plays, Script, StepList, StepRange, Style, Timing};
use crate::words::Language;
use crate::words::drawn::visible;
use crate::words::plain::{any_of, on_one_line};

pub(crate) const LONGEST_SIDE: u32 = 8192;
const _: () = assert!(LONGEST_SIDE as usize <= crate::raster::WIDEST_PICTURE);

/// How to draw and pace a solve. The defaults are those of the command line.
///
/// ```
/// use std::time::Duration;
/// use sudoku_render::{Settings, Style};
///
/// let settings = Settings::new().style(Style::Plain).width(360).delay(Duration::from_millis(500));
/// assert!(settings.validate().is_ok());
/// assert!(settings.width(30).validate().is_err());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Settings {
    pub(crate) script: Script,
    pub(super) width: Option<u32>,
    pub(super) height: Option<u32>,
    pub(crate) timing: Timing,
    pub(crate) theme: Theme,
    pub(crate) title: Option<String>,
    pub(super) font: Option<Font>,
    pub(crate) language: Language,
    pub(crate) gif_opaque: bool,
    pub(crate) terminal_colors: bool,
    pub(crate) jobs: Option<NonZeroUsize>,
    pub(crate) watcher: Watcher,
}

/// Settings that cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The picture would not be legible.
    #[error("{}x{} is too small to be legible; the smallest size of that shape is {}x{}", size.0, size.1, smallest.0, smallest.1)]
    #[non_exhaustive]
    TooSmall {
        /// The width and height asked for.
        size: (u32, u32),
        /// The smallest width and height of about that shape that work.
        smallest: (u32, u32),
    },
    /// A side is over 8192 pixels.
    #[error("{}x{} is too large; a side can be at most {LONGEST_SIDE} pixels", size.0, size.1)]
    #[non_exhaustive]
    TooLarge {
        /// The width and height asked for.
        size: (u32, u32),
    },
    /// The list of steps goes by level or strategy alone, and the solve has no such step.
    #[error("{}\nhint: {}", nothing_selected(wanted), strategies_used(used))]
    #[non_exhaustive]
    NoSuchSteps {
        /// The list's items.
        wanted: Vec<String>,
        /// The strategies that the solve does use, in the order of their first steps.
        used: Vec<String>,
    },
    /// The hold leaves none of the duration for the other frames.
    #[error("the duration includes the hold, so it must be longer than the hold")]
    HoldTooLong,
    /// A course has more to teach than so few frames can hold.
    #[error("--slides is too low: the rules of these topics alone take {needed} frames")]
    #[non_exhaustive]
    TooFewFrames {
        /// The fewest that will do.
        needed: usize,
    },
}

impl SettingsError {
    pub(super) fn no_such_steps(steps: &StepList, trace: &Trace) -> Self {
        /// A replay may have a name for each of its steps.
        const MOST_NAMED: usize = 50;
        let mut used: Vec<String> = Vec::new();
        for step in trace.steps() {
            if used.len() < MOST_NAMED && !used.iter().any(|known| known == step.strategy()) {
                used.push(step.strategy().to_owned());
            }
        }
        Self::NoSuchSteps { wanted: steps.unused(trace), used }
    }
}

fn nothing_selected(wanted: &[String]) -> String {
    if wanted.is_empty() {
        "the list selects no step".to_owned()
    } else {
        format!("the solve has no {} step", any_of(wanted.iter()))
    }
}

fn strategies_used(used: &[String]) -> String {
    if used.is_empty() { "it has no steps at all".to_owned() } else { format!("it uses {}", used.join(", ")) }
}

impl Settings {
    /// The explained style at 1280x720, a second a frame, looping forever.
    pub fn new() -> Self {
        Self {
            script: Script::default(),
            width: None,
            height: None,
            timing: Timing::default(),
            theme: Theme::default(),
            title: None,
            font: None,
            language: Language::default(),
            gif_opaque: false,
            terminal_colors: false,
            jobs: None,
            watcher: Watcher::default(),
        }
    }

    /// What a frame shows.
    pub fn style(self, style: Style) -> Self {
        Self { script: Script { style, ..self.script }, ..self }
    }

    /// The size in pixels. The default is 1280x720 when explained and 720x720 in the other styles.
    /// A 12x12 board gets one and a half times that, and a 16x16 twice.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { width: Some(width), height: Some(height), ..self }
    }

    /// The width in pixels, keeping the style's shape.
    pub fn width(self, width: u32) -> Self {
        Self { width: Some(width), height: None, ..self }
    }

    /// Shows only the frames of these steps.
    pub fn steps(self, steps: StepRange) -> Self {
        self.step_list(steps.into())
    }

    /// Shows only the frames of the steps that a list selects. It takes the place of a [range](Self::steps).
    pub fn step_list(self, steps: StepList) -> Self {
        Self { script: Script { steps, ..self.script }, ..self }
    }

    /// Shows each run of singles as one frame. The first step of each strategy still has its own.
    pub fn fold(self, fold: bool) -> Self {
        Self { script: Script { fold, ..self.script }, ..self }
    }

    /// When empty cells show their candidates.
    pub fn pencil_marks(self, pencil_marks: PencilMarks) -> Self {
        Self { script: Script { pencil_marks, ..self.script }, ..self }
    }

    /// Gives each step that has an [argument](crate::Step::argument) one frame a beat. The last shows its effects.
    pub fn walk(self, walk: bool) -> Self {
        Self { script: Script { walk, ..self.script }, ..self }
    }

    /// Shows each explained step as a question, then its reason (an argument beat by beat), then the answer.
    /// It takes the place of a [walk](Self::walk).
    pub fn reveal(self, reveal: bool) -> Self {
        Self { script: Script { reveal, ..self.script }, ..self }
    }

    /// Shows only each explained step's question. It takes the place of a walk and of revealing.
    pub fn ask(self, ask: bool) -> Self {
        Self { script: Script { ask, ..self.script }, ..self }
    }

    /// The colors.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// A line of text for the explained picture, where it is shortened to fit, and for the file's
    /// metadata. Control characters become spaces.
    pub fn title(self, title: &str) -> Self {
        let title = on_one_line(title.to_owned());
        Self { title: Some(title).filter(|title| !title.trim().is_empty()), ..self }
    }

    /// The font of the title, the sentences and the legend. The embedded one fills in what it lacks.
    pub fn font(self, font: Font) -> Self {
        Self { font: Some(font), ..self }
    }

    /// The language of all that is drawn or written. The default is English.
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The characters of the title, and of a catalog of your own, that would be drawn as boxes, since no
    /// font has them.
    pub fn missing_glyphs(&self) -> Vec<char> {
        let title = self.drawn_title().unwrap_or_default();
        let catalog: String = self.catalog_characters().into_iter().collect();
        let characters = distinct(visible(&title).chars().chain(visible(&catalog).chars()));
        if characters.is_empty() || self.script.style != Style::Explain {
            return Vec::new();
        }
        let fonts = Fonts::new(self.font.as_ref());
        characters.into_iter().filter(|&character| !fonts.has_glyph(character)).collect()
    }

    /// The characters of the user's own catalog, if there is one.
    pub(crate) fn catalog_characters(&self) -> Vec<char> {
        if self.language.code().is_some() { Vec::new() } else { self.language.characters() }
    }

    /// Whether frames with more to read last longer. With no pace, delay or duration, only the explained frames
    /// above level 3 do.
    pub fn pace(self, pace: Pace) -> Self {
        Self { timing: Timing { pace: Some(pace), ..self.timing }, ..self }
    }

    /// How long each frame shows. The default is the [puzzle's own](crate::Puzzle::delay), or a second.
    pub fn delay(self, delay: Duration) -> Self {
        Self { timing: Timing { delay: Some(delay), ..self.timing }, ..self }
    }

    /// How long the last frame shows. The default is three delays.
    pub fn hold(self, hold: Duration) -> Self {
        Self { timing: Timing { hold: Some(hold), ..self.timing }, ..self }
    }

    /// The length of one play, the hold included. It takes the place of the delay, and the frames keep their
    /// proportions. A format that plays drops frames evenly where they would be too short for it.
    pub fn duration(self, duration: Duration) -> Self {
        Self { timing: Timing { length: Some(duration), ..self.timing }, ..self }
    }

    /// Draws lines and eases marks in, in the formats that play. Each frame comes to rest on the picture
    /// that it has without motion, and [`Animation::frames`](crate::Animation::frames) gives only those.
    pub fn motion(self, motion: bool) -> Self {
        let moves = if motion { Moves::Always } else { Moves::Never };
        Self { timing: Timing { moves, ..self.timing }, ..self }
    }

    /// How many times the animation plays.
    pub fn plays(self, plays: Plays) -> Self {
        Self { timing: Timing { plays, ..self.timing }, ..self }
    }

    /// Writes GIFs for old viewers: no transparent pixels, and no code table kept once full. They are larger.
    pub fn gif_opaque(self, gif_opaque: bool) -> Self {
        Self { gif_opaque, ..self }
    }

    /// Colors the digits of [`Format::Text`](crate::Format::Text) with terminal escape codes.
    pub fn terminal_colors(self, terminal_colors: bool) -> Self {
        Self { terminal_colors, ..self }
    }

    /// The most threads to draw and encode with. The default is one a core. It never changes the output.
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs: Some(jobs), ..self }
    }

    /// Finds what is wrong with the settings before there is a solve to draw.
    pub fn validate(&self) -> Result<(), SettingsError> {
        self.validate_hold()?;
        self.layout(&Rules::CLASSIC, self.script.pencil_marks == PencilMarks::Always).map(drop)
    }

    pub(crate) fn at_usual_size(self) -> Self {
        Self { width: None, height: None, ..self }
    }

    pub(super) fn validate_hold(&self) -> Result<(), SettingsError> {
        match (self.timing.hold, self.timing.length) {
            (Some(hold), Some(length)) if hold >= length => Err(SettingsError::HoldTooLong),
            _ => Ok(()),
        }
    }

    /// The title with accents joined to their letters, as a catalog's are.
    pub(super) fn drawn_title(&self) -> Option<String> {
        self.title.as_ref().map(|title| title.nfc().collect())
    }

    pub(super) fn layout(&self, rules: &Rules, pencil_marks: bool) -> Result<Layout, SettingsError> {
        let (usual_width, usual_height) = Layout::usual_size(self.script.style, rules);
        let width = self.width.unwrap_or(usual_width);
        let size = (width, self.height.unwrap_or(scaled(width, usual_height, usual_width)));
        if size.0.max(size.1) > LONGEST_SIDE {
            return Err(SettingsError::TooLarge { size });
        }
        let room = Room { rules: *rules, pencil_marks, title: self.title.is_some() };
        let layout = |size| Layout::new(self.script.style, size, room);
        layout(size).ok_or_else(|| {
            let shape = if self.height.is_none() || size.0 * size.1 == 0 {
                (usual_width, usual_height)
            } else {
                size
            };
            let with_short_side = |side| {
                let grow = |length| scaled(length, side, shape.0.min(shape.1)).min(LONGEST_SIDE);
                (grow(shape.0), grow(shape.1))
            };
            let smallest = (1..LONGEST_SIDE).map(with_short_side).find(|&size| layout(size).is_some());
            SettingsError::TooSmall { size, smallest: smallest.unwrap_or((usual_width, usual_height)) }
        })
    }
}

/// `length` times a fraction, rounded.
fn scaled(length: u32, numerator: u32, denominator: u32) -> u32 {
    let denominator = u64::from(denominator);
    ((u64::from(length) * u64::from(numerator) + denominator / 2) / denominator) as u32
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}
