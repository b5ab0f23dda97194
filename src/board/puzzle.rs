//! A puzzle as it was read: its givens, any saved progress, and where it came from.

use std::sync::Arc;
use std::time::Duration;

use super::{Board, Candidate, Cell, Clue, Grid, RecordedStep, Rules, Symbols};

/// A puzzle to solve. Parse one from text, or make one from a [`Grid`].
///
/// It is not checked until it is solved, so it may have no solution or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    rules: Rules,
    clues: Arc<[Clue]>,
    symbols: Symbols,
    placed: Vec<Candidate>,
    struck: Vec<Candidate>,
    source: Option<String>,
    index: u64,
    line: Option<u64>,
    delay: Option<Duration>,
    has_stored_steps: bool,
    notes: Vec<String>,
    recorded: Option<Arc<Vec<RecordedStep>>>,
    picture: Option<Arc<PictureReading>>,
}

/// What the user should know of a puzzle that was read from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PictureReading {
    /// The grid as text, to compare with the picture.
    pub(crate) rows: String,
    pub(crate) remarks: Vec<String>,
    /// The unclear cells that the rules settled.
    pub(crate) settled: Vec<Cell>,
}

/// What makes two puzzles the same, whatever their titles, their places and the work on them.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Identity(Grid, Rules, Vec<Clue>);

impl Puzzle {
    /// A classic puzzle with these givens and no progress.
    pub fn new(givens: Grid) -> Self {
        Self {
            givens: givens.resized(Rules::CLASSIC.size()),
            rules: Rules::CLASSIC,
            clues: Arc::default(),
            symbols: Symbols::Usual,
            placed: Vec::new(),
            struck: Vec::new(),
            source: None,
            index: 1,
            line: None,
            delay: None,
            has_stored_steps: false,
            notes: Vec::new(),
            recorded: None,
            picture: None,
        }
    }

    /// Unlike [`new`](Self::new), this keeps the givens that lie beyond a 9x9.
    pub(crate) fn of_rules(givens: Grid, rules: Rules) -> Self {
        Self { givens, rules: rules.for_clues(&[]), ..Self::new(givens) }
    }

    pub(crate) fn with_clues(self, clues: impl Into<Arc<[Clue]>>) -> Self {
        let clues = clues.into();
        Self { rules: self.rules.for_clues(&clues), clues, ..self }
    }

    /// Its cages and other clues as a `.prb` file has them, such as `Cage 15: r1c1 r1c2`.
    pub fn clue_lines(&self) -> Vec<String> {
        self.clues.iter().map(Clue::line).collect()
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// A puzzle with the same rules, clues and symbols, and nothing else of this one.
    pub(crate) fn with_only(&self, givens: Grid) -> Self {
        Self::of_rules(givens, self.rules).with_clues(Arc::clone(&self.clues)).with_symbols(self.symbols)
    }

    /// Its board, with these digits on it.
    pub(crate) fn board_with(&self, digits: &Grid) -> Board {
        Board::with_clues(digits, &self.rules, &self.clues)
    }

    /// Puts the givens, and any clues, on a board with other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { givens: self.givens.resized(rules.size()), rules: rules.for_clues(&self.clues), ..self }
    }

    /// Sets how its digits are written in pictures and sentences.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Records progress: digits that a player placed, and candidates that they struck out.
    #[must_use]
    pub fn with_progress(
        mut self,
        placed: impl IntoIterator<Item = Candidate>,
        struck: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.placed = placed.into_iter().collect();
        self.struck = struck.into_iter().collect();
        self
    }

    /// Records someone's steps, which start from the progress, for [`Solver::replay`](crate::Solver::replay).
    #[must_use]
    pub fn with_recorded_steps(self, steps: impl IntoIterator<Item = RecordedStep>) -> Self {
        Self { recorded: Some(Arc::new(steps.into_iter().collect())), ..self }
    }

    /// The steps to replay. A file's are read only [when asked for](crate::Puzzles::for_replay).
    pub fn recorded_steps(&self) -> &[RecordedStep] {
        self.recorded.as_deref().map_or(&[], Vec::as_slice)
    }

    /// The digits that the setter gave.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its size and houses.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How its digits are written.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The digits that a player placed before the puzzle was saved.
    pub fn placed(&self) -> &[Candidate] {
        &self.placed
    }

    /// The candidates that a player struck out before the puzzle was saved.
    pub fn struck(&self) -> &[Candidate] {
        &self.struck
    }

    /// Whether a player placed or struck out anything.
    pub(crate) fn has_progress(&self) -> bool {
        !self.placed.is_empty() || !self.struck.is_empty()
    }

    /// The name of the file that it came from, without the folder.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// Its number in its collection, from 1.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The line of its file on which it starts, from 1, where the format has one to give.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The pace that its file asks for, as an applet page does. An animation uses it unless given another.
    pub fn delay(&self) -> Option<Duration> {
        self.delay
    }

    /// A sentence on each part of its file that seems to be about it, but is not used: a stray row, say, or
    /// rules in words. Show them to the user.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub(crate) fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    /// Whether its file held steps, which were passed over.
    pub(crate) fn has_stored_steps(&self) -> bool {
        self.has_stored_steps
    }

    pub(crate) fn picture(&self) -> Option<&PictureReading> {
        self.picture.as_deref()
    }

    /// How sentences write its digits. A board whose usual symbols stop short of the letters has numbers.
    pub(crate) fn symbols_in_words(&self) -> Symbols {
        match self.symbols {
            Symbols::Usual if self.rules.size() <= 9 => Symbols::Numbers,
            symbols => symbols,
        }
    }

    pub(crate) fn with_stored_steps(self, has_stored_steps: bool) -> Self {
        Self { has_stored_steps, ..self }
    }

    pub(crate) fn with_picture(self, picture: Option<Arc<PictureReading>>) -> Self {
        Self { picture, ..self }
    }

    pub(crate) fn on_line(self, line: Option<u64>) -> Self {
        Self { line, ..self }
    }

    pub(crate) fn with_delay(self, delay: Option<Duration>) -> Self {
        Self { delay, ..self }
    }

    pub(crate) fn found_at(mut self, source: Option<String>, index: u64) -> Self {
        (self.source, self.index) = (source, index);
        self
    }

    pub(crate) fn identity(&self) -> Identity {
        Identity(*self.givens(), *self.rules(), self.clues().to_vec())
    }
}
