//! A book of puzzles: which pages it has, and what they say of each other.

use std::sync::Arc;

use super::paper::Printer;
use super::{Paper, PerPage, Settings, SettingsError};
use crate::board::Rules;
use crate::scene::display::Scene;
use crate::scene::print::{BookPage, Booklet, Card, Entry};
use crate::solve::{Difficulty, Grade, Trace};
use crate::sorting::Sort;
use crate::storyboard::{PencilMarks, cell_names};
use crate::words::{Colored, Phrase, phrase};

// These follow the title, its blank back and the contents.
const PAGE_OF_THE_RULES: usize = 4;
const PAGE_OF_THE_EXAMPLE: usize = 5;
const FIRST_PAGE_OF_PUZZLES: usize = 7;

/// The puzzles of a book, as they are gathered.
pub(crate) struct Manuscript {
    printer: Printer,
    per_page: Option<PerPage>,
    puzzles: Vec<Graded>,
}

struct Graded {
    difficulty: Difficulty,
    rules: Rules,
    /// The same in a sentence.
    stated_rules: String,
    puzzle: Scene,
    answer: Scene,
}

pub(crate) struct Book {
    printer: Printer,
    pages: Vec<BookPage>,
    contents: Vec<Entry>,
}

/// Some puzzles that share pages of one layout: their numbers from 0, and the slots of each page.
struct Run {
    numbers: Vec<usize>,
    slots: usize,
}

impl Manuscript {
    pub(crate) fn new(per_page: Option<PerPage>, paper: Paper, settings: &Settings) -> Self {
        Self { printer: Printer::new(paper, settings), per_page, puzzles: Vec::new() }
    }

    pub(crate) fn add(&mut self, solve: Trace, difficulty: Difficulty) -> Result<(), SettingsError> {
        let solve = Arc::new(solve);
        self.puzzles.push(Graded {
            difficulty,
            rules: *solve.puzzle().rules(),
            stated_rules: self.printer.rules(&solve),
            puzzle: self.printer.puzzle(&solve)?,
            answer: self.printer.answer(&solve)?,
        });
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// The board that most of its puzzles have, which is the one to explain.
    pub(crate) fn usual_rules(&self) -> Option<Rules> {
        let mut counts: Vec<(Rules, usize)> = Vec::new();
        // A jigsaw book has as many boards as puzzles, and its first ones tell enough.
        for puzzle in self.puzzles.iter().take(100) {
            match counts.iter_mut().find(|(rules, _)| *rules == puzzle.rules) {
                Some((_, count)) => *count += 1,
                None => counts.push((puzzle.rules, 1)),
            }
        }
        counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(rules, _)| rules)
    }

    /// `example` solves a gentle puzzle, and starts with one single of each kind. There must be a puzzle.
    pub(crate) fn into_book(mut self, example: Trace) -> Result<Book, SettingsError> {
        self.puzzles.order_by(|one, other| {
            let by_grade = one.difficulty.grade().cmp(&other.difficulty.grade());
            by_grade.then(one.difficulty.score().total_cmp(&other.difficulty.score()))
        });
        let example = Arc::new(example);
        let sections = self.sections();
        let answers = self.run_of_answers();
        let puzzle_pages = page_numbers(sections.iter().map(|(_, run)| run), FIRST_PAGE_OF_PUZZLES);
        let first_answers = puzzle_pages[puzzle_pages.len() - 1] + 1;
        let answer_pages = page_numbers([&answers], first_answers);
        let contents = self.contents(&sections, &puzzle_pages, first_answers);

        let mut pages = vec![self.title_page(&example)?, BookPage::Blank];
        pages.push(BookPage::Contents {
            heading: self.printer.say(phrase!("book-contents")),
            entries: contents.clone(),
        });
        pages.push(self.rules_page(&example)?);
        pages.extend(self.example_pages(&example)?);
        let explained = self.printer.rules(&example);
        for (grade, run) in &sections {
            let card = |number: usize| self.puzzle_card(number, answer_pages[number], &explained);
            pages.extend(run.pages(&self.printer.say(grade.heading()), card));
        }
        let card = |number: usize| self.answer_card(number, puzzle_pages[number]);
        pages.extend(answers.pages(&self.printer.say(phrase!("sheet-answers")), card));
        if pages.len() % 2 == 1 {
            pages.push(BookPage::Blank);
        }
        Ok(Book { printer: self.printer, pages, contents })
    }

    fn sections(&self) -> Vec<(Grade, Run)> {
        let mut sections = Vec::new();
        for grade in Grade::ALL {
            let numbers: Vec<usize> = (0..self.puzzles.len())
                .filter(|&number| self.puzzles[number].difficulty.grade() == grade)
                .collect();
            let usual = match numbers.iter().map(|&number| self.puzzles[number].rules.size()).max() {
                None => continue,
                Some(..=6) => PerPage::Four,
                Some(..=9) => PerPage::Two,
                Some(_) => PerPage::One,
            };
            sections.push((grade, Run { numbers, slots: self.per_page.unwrap_or(usual) as usize }));
        }
        sections
    }

    fn run_of_answers(&self) -> Run {
        let has_a_large_board = self.puzzles.iter().any(|puzzle| puzzle.rules.size() > 9);
        let per_page = if has_a_large_board { PerPage::Two } else { PerPage::Six };
        Run { numbers: (0..self.puzzles.len()).collect(), slots: per_page as usize }
    }

    fn contents(
        &self,
        sections: &[(Grade, Run)],
        puzzle_pages: &[usize],
        first_answers: usize,
    ) -> Vec<Entry> {
        let say = |phrase| self.printer.say(phrase);
        let entry = |name, page| Entry { name: say(name), detail: String::new(), page };
        let mut contents = vec![
            entry(phrase!("section-rules"), PAGE_OF_THE_RULES),
            entry(phrase!("book-example"), PAGE_OF_THE_EXAMPLE),
        ];
        for (grade, Run { numbers, .. }) in sections {
            let first = numbers[0];
            let detail = phrase!(
                "book-puzzles",
                first = first + 1,
                last = first + numbers.len(),
                count = numbers.len()
            );
            contents.push(Entry { detail: say(detail), ..entry(grade.heading(), puzzle_pages[first]) });
        }
        contents.push(entry(phrase!("sheet-answers"), first_answers));
        contents
    }

    fn title_page(&self, example: &Arc<Trace>) -> Result<BookPage, SettingsError> {
        let count = self.puzzles.len();
        let easiest = self.puzzles[0].difficulty.grade();
        let hardest = self.puzzles[count - 1].difficulty.grade();
        let subtitle = if easiest == hardest {
            phrase!("book-of-one-grade", count, grade = easiest.in_words())
        } else {
            phrase!("book-of-grades", count, easiest = easiest.in_words(), hardest = hardest.in_words())
        };
        let board = self.printer.puzzle(example)?;
        Ok(BookPage::Title { title: self.printer.title(), subtitle: self.printer.say(subtitle), board })
    }

    fn rules_page(&self, example: &Arc<Trace>) -> Result<BookPage, SettingsError> {
        let printer = &self.printer;
        let rules = example.puzzle().rules();
        let kind = rules.box_kind().name();
        let paragraphs = [
            Phrase::sentences([
                phrase!("book-goal"),
                Phrase::verbatim(printer.rules(example)),
                phrase!("book-box", kind),
            ]),
            phrase!("book-advice"),
            Phrase::sentences([phrase!("book-next-page"), cell_names(rules)]),
        ];
        let card = |label, board| Card {
            label: printer.say(label),
            aside: String::new(),
            board,
            paragraphs: Vec::new(),
        };
        Ok(BookPage::Rules {
            heading: printer.say(phrase!("section-rules")),
            paragraphs: paragraphs.iter().map(|text| printer.say_in_color(example, text)).collect(),
            cards: vec![
                card(phrase!("title-start"), printer.puzzle(example)?),
                card(phrase!("title-solved"), printer.answer(example)?),
            ],
        })
    }

    /// Two steps a page. Even the gentlest 4x4 has more than that.
    fn example_pages(&self, example: &Trace) -> Result<Vec<BookPage>, SettingsError> {
        const STEPS: usize = 2 * (FIRST_PAGE_OF_PUZZLES - PAGE_OF_THE_EXAMPLE);
        let printer = &self.printer;
        let mut cards = Vec::new();
        for number in 1..=STEPS {
            let marks =
                if example.puzzle().rules().is_variant() { PencilMarks::Auto } else { PencilMarks::Never };
            let step = printer.step(example, number, marks, false)?;
            let caption = step.caption(0);
            let words = caption.look_for().into_iter().chain([caption.colored_sentence()]);
            cards.push(Card {
                label: printer.say(phrase!("bookmark", number, heading = Phrase::verbatim(&caption.heading))),
                aside: String::new(),
                board: step.scene(0),
                paragraphs: words.map(|text| printer.say_in_color(example, &text)).collect(),
            });
        }
        let run = Run { numbers: (0..STEPS).collect(), slots: 2 };
        Ok(run.pages(&printer.say(phrase!("book-example")), |index| cards[index].clone()))
    }

    /// A puzzle states its rules if they are not the `explained` ones.
    fn puzzle_card(&self, number: usize, answer_page: usize, explained: &str) -> Card {
        let Graded { stated_rules, puzzle, .. } = &self.puzzles[number];
        Card {
            label: self.printer.say(phrase!("sheet-puzzle", number = number + 1)),
            aside: self.printer.say(phrase!("book-answer-on", page = answer_page)),
            board: puzzle.clone(),
            paragraphs: (stated_rules != explained)
                .then(|| Colored::from(stated_rules.as_str()))
                .into_iter()
                .collect(),
        }
    }

    fn answer_card(&self, number: usize, puzzle_page: usize) -> Card {
        Card {
            label: self.printer.say(phrase!("sheet-puzzle", number = number + 1)),
            aside: self.printer.say(phrase!("book-puzzle-on", page = puzzle_page)),
            board: self.puzzles[number].answer.clone(),
            paragraphs: Vec::new(),
        }
    }
}

impl Run {
    fn pages(&self, part: &str, card: impl Fn(usize) -> Card) -> Vec<BookPage> {
        let page = |(index, numbers): (usize, &[usize])| BookPage::Cards {
            part: part.to_owned(),
            is_first: index == 0,
            cards: numbers.iter().copied().map(&card).collect(),
            slots: self.slots,
        };
        self.numbers.chunks(self.slots).enumerate().map(page).collect()
    }
}

/// The page of each puzzle in some runs, each of which starts a new page.
fn page_numbers<'a>(runs: impl IntoIterator<Item = &'a Run>, first_page: usize) -> Vec<usize> {
    let pages = runs.into_iter().flat_map(|run| run.numbers.chunks(run.slots));
    (first_page..).zip(pages).flat_map(|(page, numbers)| numbers.iter().map(move |_| page)).collect()
}

impl Book {
    pub(crate) fn booklet(&self) -> Booklet<'_> {
        let press = self.printer.press();
        let pages = (1..).zip(&self.pages).map(|(number, page)| press.book_page(page, number)).collect();
        Booklet { bookmarks: self.contents.clone(), has_facing_pages: true, ..self.printer.booklet(pages) }
    }
}
