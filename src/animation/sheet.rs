//! Exercises and their answers, gathered for printing.

use super::{Animation, Settings, SettingsError};
use crate::board::{HouseKind, Symbols};
use crate::scene::Inks;
use crate::scene::font::Fonts;
use crate::scene::sheet::{Card, Page, Press};
use crate::solve::{Step, Trace};
use crate::storyboard::{PencilMarks, StepList, StepRange, Style, digit_range};
use crate::words::{Language, Narrator, Phrase, phrase};

/// Boards are drawn at this size and then scaled, which gives their lines a weight that prints well.
const BOARD_SIDE: u32 = 900;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How many exercises a page has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, as wide as the page.
    One = 1,
    /// One above the other.
    Two = 2,
    /// Two rows of two.
    Four = 4,
    /// Three rows of two.
    Six = 6,
}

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
    paper: Paper,
    settings: Settings,
    fonts: Fonts,
    exercises: Vec<Card>,
    answers: Vec<Card>,
}

impl Sheet {
    /// An empty sheet. Of the settings, it takes the title, the font, the language and the theme's inks.
    pub fn new(per_page: PerPage, paper: Paper, settings: &Settings) -> Self {
        let settings = Settings {
            title: settings.drawn_title(),
            font: settings.font.clone(),
            language: settings.language.clone(),
            ..Settings::new().theme(settings.theme.for_paper()).size(BOARD_SIDE, BOARD_SIDE)
        };
        let fonts = Fonts::new(settings.font.as_ref());
        Self { per_page, paper, settings, fonts, exercises: Vec::new(), answers: Vec::new() }
    }

    /// Adds a puzzle to solve. Its answer is the solve's last board.
    pub fn add_puzzle(&mut self, solve: &Trace) -> Result<(), SettingsError> {
        // The answer has no key, so its digits have one color.
        let mut theme = self.settings.theme.clone();
        (theme.levels, theme.level_pips) = ([theme.levels[0]; 7], false);
        let marks = if solve.rests_on_candidates() { PencilMarks::Auto } else { PencilMarks::Never };
        let plain = self.settings.clone().theme(theme).style(Style::Plain).pencil_marks(marks);
        let board = |steps| {
            Animation::new(solve.clone(), &plain.clone().steps(steps))
                .map(|one| one.scene(one.frame_count() - 1))
        };
        let level = solve.steps().iter().map(Step::level).max();
        let narrator = Narrator::new(self.language(), solve.symbols());
        let exercise = Card {
            label: narrator.say(&phrase!("sheet-puzzle", number = self.exercises.len() + 1)),
            aside: level
                .map(|level| narrator.say(&phrase!("sheet-level", level = usize::from(level))))
                .unwrap_or_default(),
            board: board(StepRange::only(0))?,
            sentence: unusual_rules(solve).map(|rules| narrator.say_in_color(&rules)),
            rule: None,
        };
        self.answers.push(Card { board: board(StepRange::LAST)?, sentence: None, ..exercise.clone() });
        self.exercises.push(exercise);
        Ok(())
    }

    /// Adds an exercise for each of the first `most` steps that a list selects: the position before the step,
    /// with pencil marks and its question. Its answer is the step, drawn.
    pub fn add_steps(&mut self, solve: &Trace, steps: &StepList, most: usize) -> Result<(), SettingsError> {
        let mut chosen = self.settings.clone().step_list(steps.clone()).script.chosen(solve);
        // In an animation `last` is the closing frame. Here it can only be the last step.
        if steps.ranges().any(|range| range == StepRange::LAST) && !solve.steps().is_empty() {
            chosen.push(solve.steps().len());
            chosen.dedup();
        }
        if chosen.is_empty() {
            return Err(SettingsError::no_such_steps(steps, solve));
        }
        let narrator = Narrator::new(&self.settings.language, solve.symbols());
        let inks = Inks { theme: &self.settings.theme, accent: self.settings.theme.text };
        for number in chosen.into_iter().take(most) {
            let step = &solve.steps()[number - 1];
            let settings = self.settings.clone().style(Style::Board).pencil_marks(PencilMarks::Always);
            let settings = settings.steps(StepRange::only(number));
            let exercise = self.exercises.len() + 1;
            let card = |settings: &Settings, aside: String, rules: Option<Phrase>| {
                let animation = Animation::new(solve.clone(), settings)?;
                let caption = animation.caption(0);
                // An exercise leaves the technique to be found, and its answer gives the rule.
                let rule = caption.look_for().filter(|_| !settings.script.ask);
                let words = rules.into_iter().chain([caption.colored_sentence()]);
                let notice = caption.notice.as_ref().map(Phrase::verbatim);
                let sentence = inks.with_cues(narrator.say_in_color(&Phrase::sentences(words.chain(notice))));
                let label = phrase!("sheet-exercise", number = exercise);
                Ok(Card {
                    label: narrator.say(&label),
                    aside,
                    board: animation.scene(0),
                    sentence: Some(sentence),
                    rule: rule.map(|rule| narrator.say_in_color(&rule)),
                })
            };
            let level = narrator.say(&phrase!("sheet-level", level = usize::from(step.level())));
            let (question, answer) = (
                card(&settings.clone().ask(true), level, unusual_rules(solve))?,
                card(&settings, narrator.read(step.heading()).into_owned(), None)?,
            );
            self.exercises.push(question);
            self.answers.push(answer);
        }
        Ok(())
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
        let has_steps = self.answers.iter().any(|answer| answer.sentence.is_some());
        (if has_steps { self.per_page } else { PerPage::Six }) as usize
    }

    pub(crate) fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    pub(crate) fn language(&self) -> &Language {
        &self.settings.language
    }

    /// For the words of the page itself, which name no digit.
    fn say(&self, phrase: Phrase) -> String {
        Narrator::new(self.language(), Symbols::Numbers).say(&phrase)
    }

    pub(crate) fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.say(phrase!("sheet-title")))
    }

    /// Its width and height in points.
    pub(crate) fn paper_size(&self) -> (f32, f32) {
        match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }

    pub(crate) fn pages(&self) -> Vec<Page<'_>> {
        let (title, answers, total) = (self.title(), self.say(phrase!("sheet-answers")), self.page_count());
        let press = |slots, part| Press {
            fonts: &self.fonts,
            theme: &self.settings.theme,
            paper: self.paper_size(),
            slots,
            title: &title,
            part,
        };
        let (front, back) = (press(self.per_page as usize, ""), press(self.answers_per_page(), &answers));
        let blank = self.is_empty().then_some(&[][..]);
        let exercises = self.exercises.chunks(front.slots).chain(blank).map(|cards| (&front, cards));
        let all = exercises.chain(self.answers.chunks(back.slots).map(|cards| (&back, cards)));
        (1_usize..)
            .zip(all)
            .map(|(number, (press, cards))| {
                press.page(cards, &self.say(phrase!("sheet-page", number, total)))
            })
            .collect()
    }
}

/// What to tell a solver who may not know a board's houses or digits.
fn unusual_rules(solve: &Trace) -> Option<Phrase> {
    let rules = solve.puzzle().rules();
    let has_odd_houses =
        [HouseKind::Region, HouseKind::Diagonal, HouseKind::Window].into_iter().any(|kind| rules.has(kind));
    let sentence = || phrase!("sheet-rules", kinds = Phrase::kinds(rules), range = digit_range(solve));
    (has_odd_houses || rules.size() > 9).then(sentence)
}
