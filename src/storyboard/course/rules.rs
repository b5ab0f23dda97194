//! The chapter on the rules, for a child: the houses, a clash and a first digit. It names no cell.

use std::sync::Arc;

use super::{Course, Length};
use crate::board::{Candidate, Cell, ClueKind, Grid, House, HouseKind, Need, Puzzle, Rules};
use crate::solve::Trace;
use crate::storyboard::{LessonWords, View, variant};
use crate::words::{Hue, Phrase, phrase};

/// A puzzle to learn the rules on.
pub(crate) struct FirstSteps {
    /// Its one step is a single.
    pub(crate) first_digit: Arc<Trace>,
    pub(crate) solution: Grid,
}

impl Course<'_> {
    pub(super) fn add_rules(&mut self, FirstSteps { first_digit, solution }: &FirstSteps) {
        let puzzle = first_digit.puzzle();
        let rules = puzzle.rules();
        let digits = Phrase::and(rules.digits());
        if self.length >= Length::WithPreliminaries {
            let goal = phrase!("rules-goal", digits = digits.clone());
            self.add_for_a_child(first_digit, 0, View::Board, phrase!("title-rules"), goal);
        }
        for kind in rules.kinds() {
            let Some(house) = rules.houses().find(|house| house.kind() == kind) else { continue };
            let trace = Arc::new(alone(puzzle, house, solution));
            let heading = phrase!("title-house", kind = kind.name());
            let sentence = phrase!("rules-house", kind = kind.name(), digits = digits.clone());
            self.add_for_a_child(&trace, 0, View::House(house), heading, sentence);
        }
        for (rule, example) in variant::with_examples(puzzle) {
            let clue = example.map(|index| &puzzle.clues()[index]);
            let shown = clue.map_or(*solution, |clue| only(clue.cells.iter().copied(), solution, rules));
            let trace = Arc::new(Trace::of_digits(&puzzle.with_only(shown), &shown));
            let sum = clue.filter(|clue| clue.kind == ClueKind::Cage).and_then(|cage| {
                let terms: Vec<String> =
                    shown.digits().map(|placed| placed.digit().get().to_string()).collect();
                Some(Phrase::verbatim(format!("{} = {}", terms.join(" + "), cage.value?)).sentence())
            });
            let sentence = Phrase::paragraphs([rule].into_iter().chain(sum));
            self.add_for_a_child(
                &trace,
                0,
                example.map_or(View::Board, View::Clue),
                phrase!("title-further-rule"),
                sentence,
            );
        }
        if self.length >= Length::WithExample
            && let Some((wrong, house)) = clash(first_digit)
        {
            let trace = Arc::new(first_digit.with_a_mistake(wrong, *solution));
            let sentence = phrase!("rules-clash", kind = house.kind().name(), digit = wrong.digit());
            self.add_for_a_child(&trace, 0, View::House(house), phrase!("title-clash"), sentence);
        }
        if self.length >= Length::WithExercise {
            self.add_first_digit(first_digit);
        }
        if self.length >= Length::WithUnlockedDigit {
            let trace = Arc::new(Trace::of_digits(puzzle, solution));
            let sentence = phrase!("rules-done", kinds = Phrase::kinds(rules), digits);
            self.add_for_a_child(&trace, 0, View::Board, phrase!("title-done"), sentence);
        }
    }

    fn add_first_digit(&mut self, trace: &Arc<Trace>) {
        let step = &trace.steps()[0];
        let digit = step.placements()[0].digit();
        let found = Phrase::from(digit).in_hue(Hue::Accent);
        let (question, answer) = match *step.premises() {
            [Need::House(house, _)] => {
                let kind = house.kind().name();
                (phrase!("rules-ask-place", kind, digit), phrase!("rules-only-place", kind, digit = found))
            }
            _ => {
                let others = trace.geometry().digits().without(digit);
                (phrase!("rules-ask-digit"), phrase!("rules-only-digit", others, digit = found))
            }
        };
        self.add_for_a_child(trace, 1, View::Question, phrase!("title-your-turn"), question);
        self.add_for_a_child(trace, 1, View::Step, phrase!("title-first-digit", digit), answer);
    }

    fn add_for_a_child(
        &mut self,
        trace: &Arc<Trace>,
        step: usize,
        view: View,
        heading: Phrase,
        sentence: Phrase,
    ) {
        self.start_section(phrase!("section-rules"));
        let words = LessonWords {
            heading: Some(heading),
            paragraphs: sentence.in_paragraphs(),
            is_for_a_child: true,
            ..LessonWords::default()
        };
        let mut frame = self.frame(trace, step, view).saying(words);
        // A variant's steps have pencil marks, but a child has not met those yet.
        frame.moment.pencil_marks &= !trace.puzzle().rules().is_variant();
        self.add(frame);
    }
}

/// A board that holds one house of a solution, and nothing else.
fn alone(puzzle: &Puzzle, house: House, solution: &Grid) -> Trace {
    let grid = only(puzzle.rules().cells_of(house), solution, puzzle.rules());
    Trace::of_digits(&puzzle.with_only(grid), &grid)
}

fn only(cells: impl Iterator<Item = Cell>, solution: &Grid, rules: &Rules) -> Grid {
    let mut grid = Grid::empty(rules);
    cells.for_each(|cell| grid.set(cell, solution.get(cell)));
    grid
}

/// A wrong digit and the house that has it already. The clearest has one twin, in its row and not beside it.
fn clash(trace: &Trace) -> Option<(Candidate, House)> {
    let board = trace.start();
    let mut clashes = Vec::new();
    for wrong in board.empty().with_each(trace.geometry().digits()).iter() {
        let twins = board.blockers(wrong);
        let Some(twin) = twins.first() else { continue };
        let houses: Vec<House> =
            trace.geometry().shared_houses([wrong.cell(), twin].into_iter().collect()).collect();
        let Some(&house) = houses.first() else { continue };
        clashes.push(((twins.len(), houses.len(), house.kind() != HouseKind::Row), wrong, house));
    }
    clashes.into_iter().min_by_key(|&(clutter, ..)| clutter).map(|(_, wrong, house)| (wrong, house))
}
