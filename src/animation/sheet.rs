//! Exercises and their answers, gathered for printing.

use std::sync::Arc;

use super::paper::Printer;
use super::{Paper, PerPage, Settings, SettingsError};
use crate::scene::print::{Booklet, Card, SheetHead};
use crate::solve::Trace;
use crate::storyboard::{PencilMarks, StepList, StepRange};
use crate::words::{Phrase, phrase};

/// A PDF to print: numbered exercises, and their answers on later pages.
///
/// ```
/// # use sudoku_render::*;
/// let mut sheet = Sheet::new(PerPage::Four, Paper::A4, &Settings::new().title("Week 3"));
/// for puzzle in Generator::new(1).puzzles(4) {
///     sheet.add_puzzle(&Solver::new().solve(&puzzle?)?)?;
/// }
/// let mut pdf = Vec::new();
/// sheet.write(&mut pdf)?;
/// assert_eq!(sheet.page_count(), 2);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Sheet {
    per_page: PerPage,
    printer: Printer,
    exercises: Vec<Card>,
    answers: Vec<Card>,
    /// Those of each exercise, in a sentence.
    rules: Vec<String>,
    /// Whether they differ. Then each exercise states its own, and else they head every page.
    is_mixed: bool,
}

impl Sheet {
    /// An empty sheet. Of the settings, it takes the title, the font, the language and the theme's inks.
    pub fn new(per_page: PerPage, paper: Paper, settings: &Settings) -> Self {
        let printer = Printer::new(paper, settings);
        Self {
            per_page,
            printer,
            exercises: Vec::new(),
            answers: Vec::new(),
            rules: Vec::new(),
            is_mixed: false,
        }
    }

    /// Adds a puzzle to solve. Its answer is the solve's last board.
    pub fn add_puzzle(&mut self, solve: &Trace) -> Result<(), SettingsError> {
        let printer = &self.printer;
        let solve = Arc::new(solve.clone());
        let label = printer.say(phrase!("sheet-puzzle", number = self.exercises.len() + 1));
        let aside = solve.difficulty().map(|one| printer.say(one.grade().heading())).unwrap_or_default();
        let answer = Card { label, aside, board: printer.answer(&solve)?, paragraphs: Vec::new() };
        let exercise = Card { board: printer.puzzle(&solve)?, ..answer.clone() };
        self.add(&solve, exercise, answer);
        Ok(())
    }

    fn add(&mut self, solve: &Trace, exercise: Card, answer: Card) {
        let stated = if self.is_mixed { self.exercises.len() } else { 0 };
        self.rules.push(self.printer.rules(solve));
        self.is_mixed |= self.rules.last() != self.rules.first();
        self.exercises.push(exercise);
        self.answers.push(answer);
        if self.is_mixed {
            for (exercise, rules) in self.exercises.iter_mut().zip(&self.rules).skip(stated) {
                exercise.paragraphs.insert(0, rules.as_str().into());
            }
        }
    }

    /// Adds an exercise for each of the first `most` steps that a list selects: the position before the step,
    /// with pencil marks and its question. Its answer is the step, drawn.
    pub fn add_steps(&mut self, solve: &Trace, steps: &StepList, most: usize) -> Result<(), SettingsError> {
        let mut chosen = Settings::new().step_list(steps.clone()).script.chosen(solve);
        // In an animation `last` is the closing frame. Here it can only be the last step.
        if steps.ranges().any(|range| range == StepRange::LAST) && !solve.steps().is_empty() {
            chosen.push(solve.steps().len());
            chosen.dedup();
        }
        if chosen.is_empty() {
            return Err(SettingsError::no_such_steps(steps, solve));
        }
        for number in chosen.into_iter().take(most) {
            let step = &solve.steps()[number - 1];
            let level = self.printer.say(phrase!("sheet-level", level = usize::from(step.level())));
            let heading = self.printer.narrator(solve).read(step.heading()).into_owned();
            let question = Card { aside: level, ..self.step_card(solve, number, true)? };
            let answer = Card { aside: heading, ..self.step_card(solve, number, false)? };
            self.add(solve, question, answer);
        }
        Ok(())
    }

    fn step_card(&self, solve: &Trace, number: usize, is_asked: bool) -> Result<Card, SettingsError> {
        let step = self.printer.step(solve, number, PencilMarks::Always, is_asked)?;
        let caption = step.caption(0);
        let notice = caption.notice.as_ref().map(Phrase::verbatim);
        let words = Phrase::sentences([caption.colored_sentence()].into_iter().chain(notice));
        // An exercise leaves the technique to be found, and its answer gives the rule.
        let look_for = caption.look_for().filter(|_| !is_asked);
        Ok(Card {
            label: self.printer.say(phrase!("sheet-exercise", number = self.exercises.len() + 1)),
            aside: String::new(),
            board: step.scene(0),
            paragraphs: [words]
                .iter()
                .chain(&look_for)
                .map(|text| self.printer.say_in_color(solve, text))
                .collect(),
        })
    }

    /// The number of exercises.
    pub fn len(&self) -> usize {
        self.exercises.len()
    }

    /// Whether it has no exercise yet.
    pub fn is_empty(&self) -> bool {
        self.exercises.is_empty()
    }

    /// The number of pages, those of the answers included. An empty sheet has one, with its title.
    pub fn page_count(&self) -> usize {
        self.len().div_ceil(self.per_page as usize).max(1) + self.len().div_ceil(self.answers_per_page())
    }

    /// Full grids can be small, but a drawn step needs as much room as its question.
    fn answers_per_page(&self) -> usize {
        let has_steps = self.answers.iter().any(|answer| !answer.paragraphs.is_empty());
        (if has_steps { self.per_page } else { PerPage::Six }) as usize
    }

    pub(crate) fn booklet(&self) -> Booklet<'_> {
        let printer = &self.printer;
        let title = printer.title();
        let name = printer.say(phrase!("sheet-name"));
        let answers = printer.say(phrase!("sheet-answers"));
        let front = SheetHead {
            title: &title,
            part: "",
            name: Some(&name),
            rules: self.rules.first().filter(|_| !self.is_mixed).map(String::as_str),
        };
        let back = SheetHead { title: &title, part: &answers, name: None, rules: None };
        let mut pages = Vec::new();
        let mut add = |head, cards, slots| {
            let foot =
                printer.say(phrase!("sheet-page", number = pages.len() + 1, total = self.page_count()));
            pages.push(printer.press().sheet_page(head, cards, slots, &foot));
        };
        let slots = self.per_page as usize;
        for cards in self.exercises.chunks(slots).chain(self.is_empty().then_some(&[][..])) {
            add(&front, cards, slots);
        }
        let slots = self.answers_per_page();
        for cards in self.answers.chunks(slots) {
            add(&back, cards, slots);
        }
        printer.booklet(pages)
    }
}
