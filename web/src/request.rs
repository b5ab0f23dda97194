//! What the page's form holds, and the library values that it stands for.

use std::time::Duration;

use serde::Deserialize;
use sudoku_render::{Language, Puzzle, Puzzles, Rules, Settings, StepList, Theme};

use crate::fault::Fault;
use crate::product::Product;

/// The fields of the form, which are also those of the page's address. An empty one keeps the command's
/// default, and any text switches a flag on. An address can hold anything, so each is checked when it is used.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// A symbol or a dot for each cell, with commas between if a symbol can be longer than one character.
    pub puzzle: String,
    /// Likewise, the givens with the user's own digits.
    pub progress: String,
    pub boxes: String,
    /// A jigsaw's region for each cell.
    pub regions: String,
    pub diagonal: String,
    pub windoku: String,
    pub hint: String,
    pub steps: String,
    pub fold: String,
    pub walk: String,
    pub motion: String,
    pub delay: String,
    pub theme: String,
    pub size: String,
    pub lang: String,
    pub format: Product,
}

pub fn is_on(flag: &str) -> bool {
    !flag.is_empty()
}

/// What a field says, unless it is empty.
fn field<T>(name: &str, text: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, Fault> {
    if text.is_empty() {
        return Ok(None);
    }
    parse(text).map(Some).ok_or_else(|| Fault::choice(format!("invalid value {text:?} for --{name}")))
}

/// `3x4`
fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once('x')?;
    first.parse().ok().zip(second.parse().ok())
}

/// The player writes a range as `3–6`, so users do too.
fn with_dotted_ranges(steps: &str) -> String {
    let is_numbers = |item: &str| !item.contains(char::is_alphabetic);
    let dotted = |item: &str| {
        if is_numbers(item) {
            item.split(['-', '–']).map(str::trim).collect::<Vec<_>>().join("..")
        } else {
            item.to_owned()
        }
    };
    steps.split(',').map(dotted).collect::<Vec<_>>().join(",")
}

impl Request {
    /// Leaves out the choices that do not apply, whose controls the page keeps for later.
    pub fn parse(json: &str) -> Result<Self, Fault> {
        let mut request: Self = serde_json::from_str(json).map_err(Fault::choice)?;
        request.steps = with_dotted_ranges(&request.steps);
        if request.format.paper().is_some() {
            let Self { hint, fold, walk, motion, delay, size, .. } = &mut request;
            [hint, fold, walk, motion, delay, size].into_iter().for_each(String::clear);
        } else if is_on(&request.hint) {
            request.steps.clear();
            request.fold.clear();
        }
        Ok(request)
    }

    /// A grid as the command takes it for an argument.
    pub fn argument(&self, grid: &str) -> String {
        if self.regions.is_empty() { grid.to_owned() } else { format!("{grid}|{}", self.regions) }
    }

    /// The board for a new puzzle, which is never a jigsaw.
    pub fn rules(&self) -> Result<Rules, Fault> {
        let (rows, columns) = field("boxes", &self.boxes, pair)?.unwrap_or((3, 3));
        let rules = Rules::with_boxes(rows, columns).map_err(Fault::choice)?;
        let rules = if is_on(&self.diagonal) { rules.with_diagonals() } else { rules };
        if is_on(&self.windoku) { rules.with_windows().map_err(Fault::choice) } else { Ok(rules) }
    }

    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        let puzzle = self.read(&self.puzzle)?;
        if self.progress.is_empty() {
            return Ok(puzzle);
        }
        Ok(puzzle.with_position(&self.read(&self.progress)?)?)
    }

    fn read(&self, grid: &str) -> Result<Puzzle, Fault> {
        let text = self.argument(grid);
        let mut puzzles = Puzzles::new(text.as_bytes()).any_board();
        if let Some((rows, columns)) = field("boxes", &self.boxes, pair)? {
            puzzles = puzzles.with_boxes(rows, columns);
        }
        if is_on(&self.diagonal) {
            puzzles = puzzles.with_diagonals();
        }
        if is_on(&self.windoku) {
            puzzles = puzzles.with_windows();
        }
        Ok(puzzles.next().ok_or_else(Fault::no_puzzle)??)
    }

    pub fn steps(&self) -> Result<Option<StepList>, Fault> {
        if self.steps.is_empty() {
            return Ok(None);
        }
        let refuse = |error: &dyn std::fmt::Display| Fault::choice(format!("--steps: {error}"));
        let steps: StepList = self.steps.parse().map_err(|error| refuse(&error))?;
        steps.validate_names().map_err(|error| refuse(&error))?;
        Ok(Some(steps))
    }

    pub fn settings(&self) -> Result<Settings, Fault> {
        let mut settings = Settings::new()
            .step_list(self.steps()?.unwrap_or_default())
            .fold(is_on(&self.fold))
            .walk(is_on(&self.walk))
            .motion(is_on(&self.motion))
            .theme(field("theme", &self.theme, Theme::named)?.unwrap_or_default())
            .language(field("lang", &self.lang, Language::named)?.unwrap_or_default());
        if let Some(milliseconds) = field("delay", &self.delay, |text| text.parse::<u32>().ok())? {
            settings = settings.delay(Duration::from_millis(milliseconds.into()));
        }
        if let Some((width, height)) = field("size", &self.size, pair)? {
            settings = settings.size(width, height);
        }
        settings.validate()?;
        Ok(settings)
    }
}
