//! A solve and its settings, from which the formats pull scenes and frames as they need them.

mod book;
mod clock;
mod frame;
mod narration;
mod paper;
mod settings;
mod sheet;
mod still;
mod times;

use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(crate) use crate::scene::print::Booklet;
pub(crate) use book::{Book, Manuscript};
pub use frame::Frame;
pub(crate) use narration::BEFORE_SPEECH;
pub use paper::{Paper, PerPage};
pub(crate) use settings::LONGEST_SIDE;
pub use settings::{Settings, SettingsError};
pub use sheet::Sheet;

use crate::parallel::{self, Pool};
use crate::progress::Unit;
use crate::raster::{GlyphMasks, Palette, Picture, Rasterizer};
use crate::scene::display::Scene;
use crate::scene::font::Fonts;
use crate::scene::{FadedColors, Layout, Motion, Stage};
use crate::solve::Trace;
use crate::storyboard::{self, Caption, Chapter, FramePlan, Moves, Style, TimedFrame, View};
use crate::words::{Narrator, Phrase, phrase};
use times::Clock;

/// Beyond this, each further thread costs more in caches than it saves.
const MOST_THREADS: usize = 8;
/// A thread takes up to this many frames in a row, since a frame is often encoded against the one before.
const LONGEST_RUN: usize = 24;
/// Each run starts by painting the frame before it, which a shorter one would not repay.
const SHORTEST_RUN: usize = 2;
/// Large pictures use fewer threads, so that their canvases together stay near this many pixels.
const PIXELS_IN_FLIGHT: usize = 1 << 27;

/// Encodes frames by number, each as a file of its own.
pub(crate) type StillEncoder<'a> = Box<dyn FnMut(usize) -> io::Result<Vec<u8>> + 'a>;

/// A solve, ready to be drawn. Frames are made on demand, so memory does not grow with their number.
#[derive(Debug)]
pub struct Animation {
    settings: Settings,
    /// There is at least one.
    plans: Vec<FramePlan>,
    layout: Layout,
    clock: Clock,
    // Text and JSON need none of these.
    fonts: OnceLock<Fonts>,
    faded: OnceLock<FadedColors>,
    palette: OnceLock<Palette>,
    glyphs: GlyphMasks,
}

impl Animation {
    /// Plans the frames of a solve.
    pub fn new(trace: Trace, settings: &Settings) -> Result<Self, SettingsError> {
        let mut settings = settings.clone();
        settings.timing.delay = settings.timing.delay.or(trace.puzzle().delay());
        settings.validate_hold()?;
        let trace = Arc::new(trace);
        let plans = storyboard::frames(&trace, &settings.script);
        if plans.is_empty() {
            return Err(SettingsError::no_such_steps(&settings.script.steps, &trace));
        }
        Self::of_plans(plans, settings)
    }

    pub(crate) fn of_a_course(
        chapters: &[Chapter],
        most_frames: Option<NonZeroUsize>,
        settings: &Settings,
    ) -> Result<Self, SettingsError> {
        let plans = storyboard::course::frames(chapters, &settings.script, most_frames)
            .map_err(|needed| SettingsError::TooFewFrames { needed })?;
        Self::of_plans(plans, settings.clone())
    }

    /// The same frames, drawn with other settings.
    pub(crate) fn with_settings(&self, settings: Settings) -> Result<Self, SettingsError> {
        Self::of_plans(self.plans.clone(), settings)
    }

    /// Some steps of the same solve, beat by beat, explained at the usual size. Without steps there is none.
    pub(crate) fn walk_through(&self, steps: &[usize]) -> Option<Self> {
        let settings = self.settings.clone().style(Style::Explain).at_usual_size();
        let mut settings = settings.walk(true).reveal(false).ask(false);
        // The length and the hold are for this animation's own frames, so the beats go by the delay.
        settings.timing.length = None;
        settings.timing.hold = None;
        let trace = &self.plans[0].trace;
        let moments = steps.iter().flat_map(|&step| settings.script.moments_of(trace, step));
        let plans: Vec<_> = moments.map(|moment| FramePlan::new(trace, moment)).collect();
        if plans.is_empty() {
            return None;
        }
        Self::of_plans(plans, settings).ok()
    }

    fn of_plans(plans: Vec<FramePlan>, settings: Settings) -> Result<Self, SettingsError> {
        let has_pencil_marks = plans.iter().any(|plan| plan.moment.pencil_marks);
        let layout = settings.layout(plans[0].trace.puzzle().rules(), has_pencil_marks)?;
        let (fonts, faded, palette, glyphs) = Default::default();
        Ok(Self { settings, plans, layout, clock: Clock::default(), fonts, faded, palette, glyphs })
    }

    /// The solve.
    pub fn trace(&self) -> &Trace {
        &self.plans[0].trace
    }

    /// Whether its frames come from several positions, and go by sections.
    pub(crate) fn is_a_course(&self) -> bool {
        self.plans[0].section().is_some()
    }

    /// The number of frames, which is at least one.
    pub fn frame_count(&self) -> usize {
        self.plans.len()
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.layout.width, self.layout.height)
    }

    /// The frames in order, each drawn when it is asked for.
    ///
    /// ```
    /// # use sudoku_render::*;
    /// let trace = Solver::new().solve(&Puzzle::open("puzzles/example.prb")?)?;
    /// let animation = Animation::new(trace, &Settings::new().style(Style::Plain))?;
    /// let solved = animation.frames().next_back().unwrap().to_image();
    /// assert_eq!(solved[(10, 10)], image::Rgb([192, 255, 192]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Frame> + DoubleEndedIterator + '_ {
        let mut painter = self.painter();
        self.durations().into_iter().enumerate().map(move |(index, duration)| {
            let canvas = painter.paint(index).canvas.clone();
            Frame::new(canvas, self.palette(), duration, self.plans[index].moment.step)
        })
    }

    /// How many steps are shown only as a summary, and would be told in full by a walk.
    pub(crate) fn summarized_steps(&self) -> usize {
        let is_summary = |FramePlan { trace, moment, .. }: &&FramePlan| {
            moment.view == View::Step
                && moment.shown_step(trace).is_some_and(|step| !step.is_obscured() && step.is_summarized())
        };
        if self.settings.script.reveal { 0 } else { self.plans.iter().filter(is_summary).count() }
    }

    /// Whether any of the chosen steps is above level 3.
    pub(crate) fn has_hard_steps(&self) -> bool {
        !self.settings.script.hard_steps(self.trace()).is_empty()
    }

    /// Whether any of the chosen steps are folded.
    pub(crate) fn has_folds(&self) -> bool {
        self.settings.script.stretches(self.trace()).iter().any(|stretch| stretch.start() < stretch.end())
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn palette(&self) -> &Palette {
        let (style, shade_count) = (self.settings.script.style, self.layout.cell_layout.shading.count);
        self.palette.get_or_init(|| {
            let mut blends = self.settings.theme.blends(style, shade_count);
            if style == Style::Plain && self.trace().may_have_wrong_digits() {
                blends.extend(self.settings.theme.blends_for_wrong_digits());
            }
            blends.extend(self.settings.theme.blends_for_clues(&self.layout.cell_layout.rules, style));
            Palette::new(&blends)
        })
    }

    pub(crate) fn fonts(&self) -> &Fonts {
        self.fonts.get_or_init(|| Fonts::new(self.settings.font.as_ref()))
    }

    /// A moment's picture at rest. With motion, it also says how its parts arrive.
    pub(crate) fn scene(&self, index: usize) -> Scene {
        let title = self.settings.drawn_title();
        let plan = &self.plans[index];
        let before = FramePlan::moment_before(&self.plans, index);
        let motion = (self.settings.timing.moves != Moves::Never).then_some(Motion { before });
        self.scene_stage(plan, title.as_deref()).scene(plan.moment, motion)
    }

    fn scene_stage<'a>(&'a self, plan: &'a FramePlan, title: Option<&'a str>) -> Stage<'a> {
        let theme = &self.settings.theme;
        Stage {
            trace: &plan.trace,
            lesson_words: plan.words.as_deref(),
            layout: &self.layout,
            theme,
            faded: self.faded.get_or_init(|| FadedColors::over(theme)),
            fonts: self.fonts(),
            narrator: self.narrator(),
            title,
        }
    }

    pub(crate) fn caption(&self, index: usize) -> Caption<'_> {
        self.plans[index].caption(self.narrator())
    }

    pub(crate) fn narrator(&self) -> Narrator<'_> {
        Narrator::new(&self.settings.language, self.trace().symbols())
    }

    pub(crate) fn say(&self, phrase: Phrase) -> String {
        self.narrator().say(&phrase)
    }

    pub(crate) fn plans(&self) -> &[FramePlan] {
        &self.plans
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The user's title, or one for the formats that must have one.
    pub(crate) fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.say(phrase!("title-document")))
    }

    pub(crate) fn painter(&self) -> Painter<'_> {
        let rasterizer = Rasterizer::new(self.palette(), self.fonts(), &self.glyphs);
        Painter { animation: self, rasterizer, moving: None }
    }

    /// Tells the watcher that a frame is done. It is an error if the watcher has cancelled.
    pub(crate) fn count_frame(&self, index: usize, count: usize) -> io::Result<()> {
        let watcher = &self.settings.watcher;
        watcher.advance(Unit::Frames, index as u64 + 1, Some(count as u64));
        if watcher.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }

    /// Encodes so many frames, on several threads where allowed, and consumes the results in order.
    pub(crate) fn encode_frames<T: Send, Encoder: FnMut(usize) -> T, E: From<io::Error>>(
        &self,
        count: usize,
        new_encoder: impl Fn() -> Encoder + Sync,
        mut consume: impl FnMut(usize, T) -> Result<(), E>,
    ) -> Result<(), E> {
        let affordable = PIXELS_IN_FLIGHT / (self.layout.width * self.layout.height) as usize;
        let threads =
            parallel::threads(self.settings.jobs).min(affordable).min(MOST_THREADS).min(count).max(1);
        let longest_run = if threads == 1 { 1 } else { LONGEST_RUN.min(affordable / threads) };
        // The runs get shorter toward the end, so that no thread is left alone with a long one.
        let run_from = |first: usize| {
            let length = ((count - first) * 4 / (5 * threads)).max(SHORTEST_RUN).min(longest_run);
            (first < count).then_some(first..count.min(first + length))
        };
        let runs = std::iter::successors(run_from(0), |last| run_from(last.end));
        let new_worker = || {
            let mut encode = new_encoder();
            move |run: Range<usize>| run.map(|index| (index, encode(index))).collect::<Vec<_>>()
        };
        // While the first run is under way, the others may go on through a whole short animation.
        let runs_ahead = threads + 2;
        let ahead = if count <= runs_ahead * longest_run { count } else { runs_ahead };
        Pool { threads, ahead }.map_in_order(runs, new_worker, |encoded_run| {
            for (index, encoded) in encoded_run {
                self.count_frame(index, count)?;
                consume(index, encoded)?;
            }
            Ok(())
        })
    }
}

/// Draws an animation's frames by number, keeping glyphs and shapes between them.
pub(crate) struct Painter<'a> {
    animation: &'a Animation,
    rasterizer: Rasterizer<'a>,
    /// The last moment that was painted, and its scene.
    moving: Option<(usize, Scene)>,
}

impl Painter<'_> {
    pub(crate) fn paint(&mut self, index: usize) -> &Picture {
        self.rasterizer.paint(&self.animation.scene(index))
    }

    pub(crate) fn paint_scene(&mut self, scene: &Scene) -> &Picture {
        self.rasterizer.paint(scene)
    }

    pub(crate) fn paint_timed(&mut self, TimedFrame { moment, progress, .. }: TimedFrame) -> &Picture {
        self.moving.take_if(|(known, _)| *known != moment);
        let (_, scene) = self.moving.get_or_insert_with(|| (moment, self.animation.scene(moment)));
        match progress {
            Some(progress) => self.rasterizer.paint(&scene.at(progress)),
            None => self.rasterizer.paint(scene),
        }
    }
}
