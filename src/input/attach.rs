//! The last pass: giving each block to its puzzle, by the rules in `docs/input.md`. What belongs to none
//! becomes a note or an error.

use std::collections::VecDeque;

use super::answers::Answers;
use super::block::{Block, Form, Reach, Section};
use super::draft::{Draft, Found};
use super::entry::Glyphs;
use super::lines::Line;
use super::open::OpenPuzzle;
use super::record::Purpose;
use super::stated::Stated;
use super::{InputError, InputErrorKind, cages};

/// What the next block may belong to.
#[derive(Default)]
#[allow(clippy::large_enum_variant, reason = "there is only one")]
enum Above {
    #[default]
    Nothing,
    Puzzle(OpenPuzzle),
    /// What belongs to a damaged puzzle goes with it.
    Damaged,
}

#[derive(Default)]
pub(super) struct Attacher {
    pub(super) purpose: Purpose,
    /// The puzzles to which nothing more will be added.
    ready: VecDeque<Found>,
    above: Above,
    answers: Answers,
    /// The rules that a heading gives to all the puzzles after it, and whether any has come since.
    heading: Option<Stated>,
    is_heading_used: bool,
    has_a_column_of_rules: bool,
    /// A map and notes that wait for the next puzzle.
    map: Option<Draft>,
    notes: Vec<String>,
    /// Clues with no grid above them. The next grid takes them, or else they are a puzzle by themselves.
    clues: Option<Stated>,
    follows_a_gap: bool,
    /// The prose since the last grid, if it calls the next one the player's own.
    is_called_own: bool,
    /// The section of an `.sdk` file, once there is one.
    section: Option<Section>,
    last_resort: Option<Found>,
    pub(super) has_text: bool,
    /// How many puzzles there have been, sound or damaged.
    count: u64,
}

impl Attacher {
    pub(super) fn pop(&mut self) -> Option<Found> {
        self.ready.pop_front()
    }

    pub(super) fn add(&mut self, block: Block) {
        let is_a_gap = matches!(block, Block::Gap);
        self.has_text |= !is_a_gap;
        match block {
            Block::Section(Section::Unknown) if self.section.is_none() => {}
            Block::Section(section) => self.section = Some(section),
            Block::PencilMarks(marks) => self.add_pencil_marks(marks),
            _ if matches!(self.section, Some(Section::Colors | Section::Unknown)) => {}
            Block::Gap => {}
            Block::Prose(line) => self.add_prose(&line),
            Block::Grid(found, _) if self.section == Some(Section::State) => self.add_state(found),
            Block::Grid(found, form) => self.add_grid(found, form),
            Block::List { found, as_moves } => self.add_list(found, as_moves),
            Block::Step(line) => self.add_step(line),
            Block::Rules(stated, reach) => self.add_rules(stated, reach),
            Block::Clues(stated) => self.add_clues(stated),
            Block::ColumnOfRules => self.has_a_column_of_rules = true,
            Block::Note(note) => self.add_note(note),
            Block::LastResort(found) => _ = self.last_resort.get_or_insert(found),
        }
        self.follows_a_gap = is_a_gap;
    }

    /// The map of regions, if there has been nothing else.
    pub(super) fn take_only_map(&mut self) -> Option<Draft> {
        self.map.take_if(|_| self.count == 0)
    }

    /// Whether the puzzle above has more steps than can be used, so that there is no point in reading on.
    pub(super) fn has_too_many_steps(&self) -> bool {
        self.purpose != Purpose::Solve
            && matches!(&self.above, Above::Puzzle(open) if open.has_too_many_steps())
    }

    /// The input can be read no further. Work that this may have cut short is not passed on as if it were whole.
    pub(super) fn fail(&mut self, error: InputError) {
        if matches!(&self.above, Above::Puzzle(open) if self.purpose != Purpose::Solve && open.may_have_more_work())
        {
            self.above = Above::Damaged;
        }
        self.close(Above::Damaged);
        self.ready.push_back(Err(error));
    }

    /// The input has ended. Whatever waits for a puzzle was meant for the last one.
    pub(super) fn finish(&mut self) {
        self.open_the_clues();
        let heading = self.heading.take().filter(|_| !self.is_heading_used).unwrap_or_default();
        for unused in self.answers.take_unused() {
            self.add_full_grid(unused);
        }
        if let Some(map) = self.map.take() {
            self.add_lone_map(map, &heading);
        }
        if self.count == 0 {
            match self.last_resort.take() {
                Some(Ok(draft)) => self.open(draft, Form::Item),
                Some(Err(error)) => self.ready.push_back(Err(error)),
                None => self.ready.push_back(Err(no_puzzle(self.has_text))),
            }
        }
        if let Above::Puzzle(open) = &mut self.above {
            open.draft.stated.add(heading);
            self.notes.drain(..).for_each(|note| open.draft.note(note));
        }
        self.close(Above::Nothing);
    }

    fn add_grid(&mut self, found: Found, form: Form) {
        let is_called_own = std::mem::take(&mut self.is_called_own);
        let mut draft = match found {
            Ok(draft) => draft,
            Err(error) => return self.add_damaged(error),
        };
        if let Some(labels) = draft.as_map() {
            return self.add_map(draft, labels);
        }
        // A full grid under clues is their answer, and a grid with clues of its own is another puzzle.
        if draft.is_full() || !draft.stated.clues.is_empty() {
            self.open_the_clues();
        }
        draft.stated.add(self.clues.take().unwrap_or_default());
        match draft.named_beside.take() {
            Some(stated) if self.has_a_column_of_rules => draft.stated.add(*stated),
            // A name may be no rule: there are puzzles called Killer.
            Some(_) => draft.note(format!(
                "a word beside the puzzle in line {} may name a rule, and is not used",
                draft.line.unwrap_or(1)
            )),
            None => {}
        }
        if let Some(heading) = &self.heading {
            draft.stated.add(heading.clone());
        }
        if let Above::Puzzle(open) = &mut self.above
            && open.takes(&draft, form, self.purpose, is_called_own)
        {
            return;
        }
        if !draft.is_full() || draft.has_steps() {
            self.answers.expect(&draft);
            self.open(draft, form);
        } else if let Some(unused) = self.answers.add(draft) {
            self.add_full_grid(unused);
        }
    }

    /// A full grid that answers no puzzle counts as one only where there are no others.
    fn add_full_grid(&mut self, mut draft: Draft) {
        let place = draft.line.map(|line| format!(" in line {line}")).unwrap_or_default();
        if self.count == self.answers.taken_for_puzzles {
            self.answers.taken_for_puzzles += 1;
            draft.note(format!("the grid{place} is full: it is only a solution, with nothing to solve"));
            self.open(draft, Form::Rows);
        } else {
            self.add_note(format!(
                "the full grid{place} is the answer to none of the puzzles, and is not used"
            ));
        }
    }

    fn add_damaged(&mut self, error: InputError) {
        if matches!(&self.above, Above::Puzzle(open) if open.is_spoiled_by_damage(self.purpose)) {
            self.above = Above::Damaged;
        }
        self.close(Above::Damaged);
        self.map = None;
        self.clues = None;
        self.count += 1;
        self.ready.push_back(Err(error));
    }

    fn add_map(&mut self, map: Draft, labels: Vec<u8>) {
        match &mut self.above {
            Above::Puzzle(open) if open.draft.stated.map.is_none() && self.map.is_none() => {
                open.draft.stated.map = Some(labels);
            }
            Above::Damaged if self.map.is_none() => self.above = Above::Nothing,
            _ => {
                if let Some(earlier) = self.map.replace(map) {
                    self.add_lone_map(earlier, &Stated::default());
                }
            }
        }
    }

    fn add_clues(&mut self, stated: Stated) {
        // Two sets of cages that each fill a board are two puzzles.
        let is_whole = |stated: &Stated| cages::filled_side(stated).is_some();
        let is_another = |earlier: &Stated| is_whole(earlier) && is_whole(&stated);
        if self.clues.as_ref().is_some_and(is_another) {
            self.open_the_clues();
        }
        match (&mut self.clues, &mut self.above) {
            (Some(waiting), _) => waiting.add(stated),
            (None, Above::Puzzle(open)) if !is_another(&open.draft.stated) => open.draft.stated.add(stated),
            (None, Above::Damaged) => {}
            (None, _) => self.clues = Some(stated),
        }
    }

    /// Makes a puzzle of the clues that are waiting, if any are.
    fn open_the_clues(&mut self) {
        let Some(mut stated) = self.clues.take() else { return };
        stated.add(self.heading.clone().unwrap_or_default());
        self.open(cages::without_a_grid(stated), Form::Rows);
    }

    fn add_lone_map(&mut self, map: Draft, heading: &Stated) {
        let error = heading.refusal.clone().unwrap_or_else(|| {
            InputError::unsupported("this is a map of regions or cages, with no grid of givens beside it")
                .hint("a jigsaw's map goes next to its grid; under a map of cages, list the totals, such as A = 15")
        });
        self.close(Above::Nothing);
        self.count += 1;
        self.ready.push_back(Err(error.on(map.line)));
    }

    fn add_list(&mut self, found: Found, as_moves: Vec<Block>) {
        let has_steps = as_moves.iter().any(|block| matches!(block, Block::Step(_)));
        if matches!(&self.above, Above::Puzzle(open) if open.may_have_as_moves(&found, has_steps)) {
            as_moves.into_iter().for_each(|block| self.add(block));
        } else {
            self.add_grid(found, Form::List);
        }
    }

    fn add_step(&mut self, line: Line) {
        self.open_the_clues();
        match &mut self.above {
            Above::Puzzle(open) => open.add_step(line, self.purpose),
            Above::Damaged => {}
            Above::Nothing => {
                let error =
                    InputError::malformed("this move has no puzzle above it").at(line.number, &line.text);
                self.last_resort.get_or_insert(Err(error.hint("put the grid first, and the moves under it")));
                self.add_note(format!(
                    "line {} is a move with no puzzle above it, and is not used",
                    line.number
                ));
            }
        }
    }

    fn add_prose(&mut self, line: &Line) {
        if let Above::Puzzle(open) = &mut self.above {
            self.is_called_own = self.purpose == Purpose::Hint && calls_a_grid_own(&line.text);
            open.draft.add_prose(line);
        }
    }

    fn add_rules(&mut self, stated: Stated, reach: Reach) {
        if let Some(refusal) = stated.objection() {
            self.last_resort.get_or_insert_with(|| Err(refusal.clone()));
        }
        let is_for_the_last = match reach {
            Reach::TheLast => true,
            Reach::WhatFollows => false,
            Reach::ByItsPlace => !self.follows_a_gap && self.heading.is_none(),
        };
        match (&mut self.above, &mut self.heading) {
            (Above::Puzzle(open), _) if is_for_the_last => open.draft.stated.add(stated),
            _ if matches!(reach, Reach::TheLast) && stated.objection().is_none() => {}
            (_, Some(heading)) if !self.is_heading_used => heading.add(stated),
            _ => {
                self.heading = Some(stated);
                self.is_heading_used = false;
            }
        }
    }

    fn add_note(&mut self, note: String) {
        match &mut self.above {
            Above::Puzzle(open) if !self.follows_a_gap => open.draft.note(note),
            _ if self.notes.len() <= Draft::MOST_NOTES => self.notes.push(note),
            _ => {}
        }
    }

    fn add_state(&mut self, found: Found) {
        self.change_the_puzzle(|draft| draft.with_position(&found?));
    }

    fn add_pencil_marks(&mut self, marks: Result<Vec<Glyphs>, InputError>) {
        self.change_the_puzzle(|draft| draft.with_pencil_marks(&marks?));
    }

    /// Applies a section of a saved game, whose damage spoils the puzzle.
    fn change_the_puzzle(&mut self, change: impl FnOnce(&Draft) -> Found) {
        let changed = match &self.above {
            Above::Puzzle(open) => change(&open.draft),
            Above::Damaged => return,
            Above::Nothing => {
                Err(InputError::malformed("this saved game has no [Puzzle] before its other sections"))
            }
        };
        match (changed, &mut self.above) {
            (Ok(draft), Above::Puzzle(open)) => open.draft = draft,
            (found, _) => {
                self.above = Above::Damaged;
                self.count += 1;
                self.ready.push_back(found);
            }
        }
    }

    fn open(&mut self, mut draft: Draft, form: Form) {
        if let Some(labels) = self.map.take().and_then(|map| map.as_map()) {
            draft.stated.add(Stated::of_map(labels));
        }
        self.notes.drain(..).for_each(|note| draft.note(note));
        self.is_heading_used = true;
        self.count += 1;
        let mut open = OpenPuzzle::new(draft, form);
        if let Above::Puzzle(before) = std::mem::take(&mut self.above) {
            self.ready.extend(open.follow(before).into_iter().map(Ok));
        }
        self.above = Above::Puzzle(open);
    }

    fn close(&mut self, next: Above) {
        if let Above::Puzzle(open) = std::mem::replace(&mut self.above, next) {
            self.ready.extend(open.into_puzzles().map(Ok));
        }
    }
}

/// Whether a line such as "Mine:" says that the next grid is the player's own.
fn calls_a_grid_own(line: &str) -> bool {
    const WORDS: [&str; 6] = ["mine", "my", "progress", "position", "attempt", "finished"];
    line.split(|c: char| !c.is_alphabetic())
        .any(|word| WORDS.iter().any(|own| word.eq_ignore_ascii_case(own)))
}

fn no_puzzle(has_text: bool) -> InputError {
    let message = if has_text { "found no Sudoku in it" } else { "the input is empty" };
    InputError::new(InputErrorKind::NoPuzzle, message)
        .hint("write nine rows of nine cells, or all 81 on one line, with . for a blank")
}
