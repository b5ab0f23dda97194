//! How long a puzzle takes a person. `docs/difficulty.md` has the model, and how its weights were fitted.

use std::fmt;
use std::ops::Range;

use super::climb::{Climber, ladder_for};
use super::prune::{self, Finding};
use super::strategy::{Rung, Single, Strategy, Technique};
use super::unique::Basis;
use crate::board::{Board, Candidate, Cells, HouseKind, Rules};
use crate::words::{Phrase, phrase};

// The fitted weights.
const SECONDS_TO_WRITE: f64 = 2.37;
const SECONDS_TO_LOOK_AT_A_CELL: f64 = 0.74;
/// How much a single in a line catches the eye, and a cell's last digit, where one in a box counts 1.
const SIGHT_OF_A_LINE: f64 = 0.32;
const SIGHT_OF_THE_REST: f64 = 0.38;
const SECONDS_FOR_A_SUBSET: f64 = 73.0;

/// How many subsets a step of level 4, 5, 6 and 7 is taken to be worth.
const WORTH_OF_A_LEVEL: [f64; 4] = [1.0, 1.5, 3.0, 6.0];
/// The same for one look at a clue, and for a sum of several cells.
const WORTH_OF_A_CLUE: [f64; 2] = [0.2, 1.0];
/// A puzzle with clues takes so many times as long as a classic of the same grade.
const TIME_WITH_CLUES: f64 = 3.0;
/// The scores at which the grades from easy up start, on a 9x9.
const GRADE_STARTS: [f64; 4] = [3.0, 6.0, 9.0, 18.0];

/// How hard a puzzle is, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Singles finish it, and there are always many to see.
    Beginner,
    /// Singles finish it.
    Easy,
    /// It may need level 4.
    Medium,
    /// It may need level 5.
    Hard,
    /// It may need anything.
    Expert,
}

impl Grade {
    /// All of them, the easiest first.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in traces and on the command line, such as `easy`.
    pub fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert"][self as usize]
    }

    pub(crate) fn in_words(self) -> Phrase {
        phrase!("grade", grade = self.name())
    }

    pub(crate) fn heading(self) -> Phrase {
        phrase!("grade-heading", grade = self.name())
    }

    /// The hardest level that a puzzle of this grade can need.
    pub(crate) fn top_level(self) -> u8 {
        [3, 3, 4, 5, 7][self as usize]
    }

    /// Its scores on a board. They go by the number of cells.
    pub(crate) fn scores(self, rules: &Rules) -> Range<f64> {
        let scale = share_of_a_classic(rules) * if rules.has_clues() { TIME_WITH_CLUES } else { 1.0 };
        let start = |grade: usize| match grade {
            0 => 0.0,
            1..=4 => in_hundredths(GRADE_STARTS[grade - 1] * scale),
            _ => f64::INFINITY,
        };
        start(self as usize)..start(self as usize + 1)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A puzzle's score and grade. They belong to the puzzle, so no choice of the solver's changes them.
///
/// ```
/// # use sudoku_render::*;
/// let trace = Solver::new().solve(&Puzzle::open("puzzles/level-7.prb")?)?;
/// assert_eq!(trace.difficulty().unwrap().grade(), Grade::Expert);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty {
    score: f64,
    grade: Grade,
    /// That of the hardest step above the singles, or 0.
    top_level: u8,
}

impl Difficulty {
    /// About the minutes that a practised player takes, to two places.
    pub fn score(self) -> f64 {
        self.score
    }

    /// Where the score stands among those of its board.
    pub fn grade(self) -> Grade {
        self.grade
    }

    /// Whether it has the techniques that people expect of its grade, and is not merely slow.
    pub(crate) fn is_typical(self) -> bool {
        self.top_level >= [0, 0, 0, 4, 5][self.grade as usize]
    }

    /// `Difficulty: easy (4.9).`
    pub(crate) fn in_words(self) -> Phrase {
        let tenths = (self.score * 10.0).round() as usize;
        phrase!("difficulty", grade = self.grade.in_words(), whole = tenths / 10, tenths = tenths % 10)
    }

    /// That of a board whose hard steps, in a pruned solve by the whole ladder, are known.
    pub(super) fn along<'a>(
        start: &Board,
        ladder: &[Rung],
        route: impl IntoIterator<Item = &'a Finding>,
    ) -> Option<Self> {
        Model::new(start).follow(ladder, route)
    }
}

/// `easy (4.9)`
impl fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({:.1})", self.grade, (self.score * 10.0).round() / 10.0)
    }
}

/// Scores boards that have one solution.
pub(crate) struct Grader {
    ladder: Vec<Rung>,
}

impl Grader {
    /// One that spends no time on a puzzle that is too hard for a grade.
    pub(crate) fn up_to(grade: Grade, rules: &Rules) -> Self {
        let is_within = |one: &Technique| one.level() <= grade.top_level() || one.is_for_variants();
        Self {
            ladder: ladder_for(Technique::all().filter(is_within).map(Rung::built_in), rules, Basis::Givens),
        }
    }

    pub(super) fn new(rules: &Rules, basis: Basis) -> Self {
        Self { ladder: ladder_for(Technique::all().map(Rung::built_in), rules, basis) }
    }

    /// There is none if its strategies do not finish the board.
    pub(crate) fn difficulty(&self, start: &Board) -> Option<Difficulty> {
        let mut model = Model::new(start);
        model.fill_singles();
        let mut board = model.board.clone();
        let mut findings = Vec::new();
        let mut climber = Climber::new(&self.ladder);
        while let Some((rung, deduction)) = climber.next_step(&board) {
            let finding = Finding::new(rung, deduction, &board, 0);
            finding.apply(&mut board);
            if self.ladder[rung].single.is_none() {
                findings.push(finding);
            }
        }
        if !board.is_full() {
            return None;
        }
        let route = prune::needed(&self.ladder, &model.board, &findings);
        model.follow(&self.ladder, route)
    }
}

/// A player who looks over the empty cells until a single catches the eye.
struct Model {
    board: Board,
    seconds: f64,
}

impl Model {
    fn new(start: &Board) -> Self {
        Self { board: start.clone(), seconds: SECONDS_TO_WRITE * start.empty().len() as f64 }
    }

    fn follow<'a>(
        mut self,
        ladder: &[Rung],
        route: impl IntoIterator<Item = &'a Finding>,
    ) -> Option<Difficulty> {
        let rules = *self.board.rules();
        let mut top_level = 0;
        self.fill_singles();
        for finding in route {
            let level = ladder[finding.rung].strategy.level();
            // Reading clues is what a variant is about, and so no technique to be warned of.
            let is_about_a_clue = finding.deduction.clue_use().is_some();
            if !is_about_a_clue {
                top_level = top_level.max(level);
            }
            let worths = if is_about_a_clue { &WORTH_OF_A_CLUE[..] } else { &WORTH_OF_A_LEVEL };
            let worth = worths[usize::from(level) - 4];
            self.seconds += SECONDS_FOR_A_SUBSET * worth * share_of_a_classic(&rules);
            finding.apply(&mut self.board);
            if is_about_a_clue {
                // Whoever has just read a clue sees what it decides, and need not search the board for that.
                let kinds =
                    LINES.into_iter().chain([HouseKind::Box]).map(Single::Hidden).chain([Single::Naked]);
                let decided: Vec<_> = kinds.flat_map(|kind| kind.all(&self.board)).collect();
                decided.into_iter().for_each(|(single, _)| self.board.place(single));
            }
            self.fill_singles();
        }
        // However quick a puzzle is otherwise, its grade must warn of a technique that it needs.
        let lowest = Grade::ALL.into_iter().find(|grade| grade.top_level() >= top_level)?;
        let score = in_hundredths(self.seconds / 60.0).max(lowest.scores(&rules).start);
        let grade = Grade::ALL.into_iter().find(|grade| grade.scores(&rules).contains(&score))?;
        self.board.is_full().then_some(Difficulty { score, grade, top_level })
    }

    /// Fills all the open singles at once, round after round, so that no order of taking them matters.
    fn fill_singles(&mut self) {
        while !self.board.is_full() {
            let mut singles: Vec<Candidate> = Vec::new();
            let mut found = Cells::NONE;
            let mut add = |kind: Single| {
                let before = found.len();
                for (single, _) in kind.all(&self.board) {
                    if !found.contains(single.cell()) {
                        found.insert(single.cell());
                        singles.push(single);
                    }
                }
                (found.len() - before) as f64
            };
            let in_boxes = add(Single::Hidden(HouseKind::Box));
            let in_lines: f64 = LINES.into_iter().map(|kind| add(Single::Hidden(kind))).sum();
            add(Single::Naked);
            if singles.is_empty() {
                return;
            }
            let count = singles.len() as f64;
            let empty_on_average = self.board.empty().len() as f64 - count / 2.0;
            let sight = in_boxes + SIGHT_OF_A_LINE * in_lines + SIGHT_OF_THE_REST;
            self.seconds += SECONDS_TO_LOOK_AT_A_CELL * count * empty_on_average / sight;
            singles.into_iter().for_each(|single| self.board.place(single));
        }
    }
}

const LINES: [HouseKind; 4] = [HouseKind::Row, HouseKind::Column, HouseKind::Diagonal, HouseKind::Window];

fn share_of_a_classic(rules: &Rules) -> f64 {
    f64::from(rules.size()) * f64::from(rules.size()) / 81.0
}

fn in_hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
