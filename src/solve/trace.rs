//! The record of a solve.

use super::{Deduction, Evidence, Strategy, words};
use crate::board::{Board, Candidate, Cell, Digit, Grid, Need, Puzzle};

/// A digit that a step placed, with the level that colors it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    candidate: Candidate,
    level: u8,
}

impl Placement {
    /// The cell that was filled.
    pub fn cell(&self) -> Cell {
        self.candidate.cell()
    }

    /// The digit that went in.
    pub fn digit(&self) -> Digit {
        self.candidate.digit()
    }

    /// The step's level or, if higher, that of the hardest elimination that it relied on.
    pub fn level(&self) -> u8 {
        self.level
    }
}

/// One step of a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    strategy: String,
    title: String,
    level: u8,
    text: String,
    /// Where the sentence turns from the reason to what it removes, if it does.
    reason_length: Option<usize>,
    placements: Vec<Placement>,
    eliminations: Vec<Candidate>,
    premises: Vec<Need>,
    evidence: Vec<Evidence>,
    assumes_unique: bool,
}

impl Step {
    /// The name of the strategy that found it, such as `naked-single`.
    pub fn strategy(&self) -> &str {
        &self.strategy
    }

    /// Its heading, such as `Naked single`.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The strategy's level, from 1 to 7.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// The reason, in plain words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The candidates that it removes, apart from those that a placed digit removes.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The needs that the argument uses.
    pub fn premises(&self) -> &[Need] {
        &self.premises
    }

    /// What its picture shows.
    pub fn evidence(&self) -> &[Evidence] {
        &self.evidence
    }

    /// Whether the argument rests on the puzzle having only one solution.
    pub fn assumes_unique(&self) -> bool {
        self.assumes_unique
    }

    /// The sentence without the answer, if the two can be parted.
    pub(crate) fn reason(&self) -> Option<&str> {
        self.text.get(..self.reason_length?)
    }

    pub(crate) fn link_count(&self) -> usize {
        self.evidence.iter().filter(|evidence| matches!(evidence, Evidence::Link(..))).count()
    }
}

/// A whole solve: the puzzle and every step, to the last cell or until the strategies got stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    puzzle: Puzzle,
    steps: Vec<Step>,
    /// The board at the start and after each step.
    boards: Vec<Board>,
}

impl Trace {
    /// The puzzle that was solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The steps in order. The first is step 1.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The board before the first step.
    pub fn start(&self) -> &Board {
        &self.boards[0]
    }

    /// The board after the last step.
    pub fn end(&self) -> &Board {
        self.board_after(self.steps.len())
    }

    /// The board after this many steps, or after all of them if there are fewer.
    pub fn board_after(&self, steps: usize) -> &Board {
        &self.boards[steps.min(self.steps.len())]
    }

    /// Whether every cell was filled; if not, the chosen strategies got stuck.
    pub fn is_solved(&self) -> bool {
        self.end().is_full()
    }

    /// The candidates that were already struck out at the start, in reading order.
    pub(crate) fn struck(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().flat_map(|cell| self.start().struck_from(Need::Cell(cell)))
    }

    pub(crate) fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    pub(super) fn new(puzzle: &Puzzle, start: Board) -> Self {
        Self { puzzle: puzzle.clone(), steps: Vec::new(), boards: vec![start] }
    }

    /// Applies a deduction to the last board and records it.
    pub(super) fn push(&mut self, strategy: &dyn Strategy, deduction: Deduction) {
        let mut board = self.end().clone();
        let level = strategy.level().max(self.hardest_relied_on(&deduction));
        let mut eliminations: Vec<_> = (deduction.eliminations & board.open()).iter().collect();
        eliminations.sort();
        deduction.placements.iter().for_each(|&placed| board.place(placed));
        eliminations.retain(|&candidate| board.is_open(candidate));
        eliminations.iter().for_each(|&gone| board.eliminate(gone));
        self.boards.push(board);
        let mut text = words::on_one_line(deduction.sentence);
        let reason_length = deduction.names_removals.then_some(text.len());
        if deduction.names_removals {
            text = format!("{text} That removes {}.", words::removals(&eliminations));
        }
        self.steps.push(Step {
            strategy: strategy.name().to_owned(),
            title: (deduction.title.map(words::on_one_line))
                .unwrap_or_else(|| words::capitalized(strategy.name().replace('-', " "))),
            level: strategy.level(),
            text,
            reason_length,
            placements: deduction
                .placements
                .iter()
                .map(|&candidate| Placement { candidate, level })
                .collect(),
            eliminations,
            premises: deduction.premises,
            evidence: deduction.evidence,
            assumes_unique: deduction.assumes_unique,
        });
    }

    fn hardest_relied_on(&self, deduction: &Deduction) -> u8 {
        let relied_on = deduction.premises.iter().flat_map(|&need| self.end().struck_from(need));
        let struck_by = |candidate| self.steps.iter().find(|step| step.eliminations.contains(&candidate));
        relied_on.filter_map(struck_by).map(Step::level).max().unwrap_or(0)
    }
}
