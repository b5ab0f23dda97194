//! Reading text line by line: what each line is, and the puzzles that the lines make together.

use std::io::Read;

use super::assemble::{Assembler, Outcome};
use super::block::{Block, array, aside, drawing, list};
use super::companions::{Companions, Form};
use super::draft::{Draft, Found};
use super::error::excerpt;
use super::line::{self, Reach, Reading, one_line};
use super::record::{self, Purpose, series};
use super::row::Row;
use super::shape::Shape;
use super::smallest::{self, Before};
use super::stated::Stated;
use super::text::{Line, Lookahead, Text, plain};
use super::{InputError, InputErrorKind, sizing};

pub(super) struct LineReader {
    shape: Shape,
    assembler: Assembler,
    companions: Companions,
    before: Before,
    /// Whether the last line was empty, or there was none.
    follows_a_gap: bool,
    /// Whether the last puzzle was a list of cells.
    follows_a_list: bool,
    list_order: list::Order,
    /// Whether the words beside a puzzle on its line may name its rules.
    has_a_column_of_rules: bool,
    /// The best account of the input, should it turn out to have no puzzle.
    verdict: Verdict,
    /// Whether a sound puzzle has come since this was last cleared.
    pub(super) has_new_puzzle: bool,
}

#[derive(PartialEq)]
enum BlockKind {
    Grid,
    List,
}

enum Verdict {
    Empty,
    NoSudoku,
    Scrap(InputError),
    HasPuzzle,
}

/// The puzzles of a text that is all lines, with no documents or sections.
pub(super) fn read_all(text: &str) -> Vec<Found> {
    let mut reader = LineReader::default();
    let outcome = Text::new(text.as_bytes()).and_then(|mut text| {
        while let Some(line) = text.next_line()? {
            reader.read(line, &mut text)?;
        }
        Ok(())
    });
    reader.finish(outcome.err());
    reader.into_found()
}

impl Default for LineReader {
    fn default() -> Self {
        Self {
            shape: Shape::CLASSIC,
            assembler: Assembler::new(Shape::CLASSIC.side),
            companions: Companions::default(),
            before: Before::NoPuzzle,
            follows_a_gap: true,
            follows_a_list: false,
            list_order: list::Order::default(),
            has_a_column_of_rules: false,
            verdict: Verdict::Empty,
            has_new_puzzle: false,
        }
    }
}

impl LineReader {
    /// Reads a line, and with it any further lines of the text that belong to it or that change nothing.
    pub(super) fn read(&mut self, line: Line, text: &mut Text<impl Read>) -> Result<(), InputError> {
        if self.companions.is_in_long_moves() && line::is_only_moves(&plain(&line.text)) {
            self.take(Reading::Moves, &line);
        } else {
            self.read_any(line, text)?;
        }
        loop {
            // Like the other limits, this one ends the input, so that a far longer one is refused as soon.
            if self.companions.drop_overlong() {
                return Err(record::too_many().at(text.line - 1, ""));
            } else if !self.read_plain_board(text)? {
                return Ok(());
            }
        }
    }

    /// Reads the next board of a long series the quick way if it can, and says whether it did.
    fn read_plain_board(&mut self, text: &mut Text<impl Read>) -> Result<bool, InputError> {
        let Some(givens) = self.companions.givens_of_long_series() else { return Ok(false) };
        // On larger boards, two figures may be one cell.
        if givens.size() > 9 || !self.assembler.is_between_grids() {
            return Ok(false);
        }
        let ahead = text.peek(2 * series::LONGEST_BOARD)?;
        let Some(board) = series::plain_board(ahead, &givens) else { return Ok(false) };
        // A stray row after a board belongs to it, so the last plain one is left to the usual readers.
        if series::plain_board(&ahead[board.length..], &givens).is_none() {
            return Ok(false);
        }
        let draft = Draft::of_givens(board.grid).on_line(Some(text.line + board.lines_above));
        text.skip(board.length);
        self.end_grid();
        self.add(Ok(draft), if board.is_on_one_line { Form::Item } else { Form::Grid });
        self.follows_a_gap = false;
        Ok(true)
    }

    fn read_any(&mut self, line: Line, text: &mut Text<impl Read>) -> Result<(), InputError> {
        let mut reading = line::read(&plain(&line.text), self.shape);
        if let Some((block, kind)) = self.block_from(&line.text, &reading, text) {
            (1..block.lines).try_for_each(|_| text.next_line().map(drop))?;
            self.add_block(block, kind, &line);
            return Ok(());
        } else if self.may_start_something(&reading) {
            reading = self.read_in_context(&mut Lookahead::new(&line.text, text)).unwrap_or(reading);
        }
        // More of the same changes nothing, and skipping it keeps a large wrong file quick to refuse.
        match reading {
            Reading::Empty => text.skip_lines(|line| line == b"\n"),
            Reading::Prose => text.skip_lines(line::is_surely_prose),
            _ => {}
        }
        self.take(reading, &line);
        Ok(())
    }

    pub(super) fn read_for(&mut self, purpose: Purpose) {
        self.companions.purpose = purpose;
    }

    /// Takes the puzzles of something that is not read by lines. No grid goes on past it.
    pub(super) fn interrupt(&mut self, found: impl IntoIterator<Item = Found>) {
        self.take(Reading::Prose, &Line { number: 0, text: String::new() });
        found.into_iter().for_each(|found| self.add(found, Form::Item));
    }

    /// The next puzzle that is known to be complete.
    pub(super) fn pop(&mut self) -> Option<Found> {
        self.companions.ready.pop_front()
    }

    /// Passes on a puzzle of one line, if one is waiting to see whether a map or a rule follows.
    pub(super) fn hurry(&mut self) {
        self.companions.hurry();
    }

    /// The input has ended, or could be read no further.
    pub(super) fn finish(&mut self, failure: Option<InputError>) {
        if let Some(error) = failure {
            return self.companions.fail(error);
        }
        self.end_grid();
        self.companions.finish();
        let no_puzzle = |message| {
            let error = InputError::new(InputErrorKind::NoPuzzle, message);
            error.hint("write nine rows of nine cells, or all 81 on one line, with . for a blank")
        };
        let error = match std::mem::replace(&mut self.verdict, Verdict::HasPuzzle) {
            Verdict::Empty => no_puzzle("the input is empty"),
            Verdict::NoSudoku => no_puzzle("found no Sudoku in it"),
            Verdict::Scrap(error) => error,
            Verdict::HasPuzzle => return,
        };
        self.companions.ready.push_back(Err(error));
    }

    /// The puzzles of a piece of a document, whose lines are not those of the file.
    pub(super) fn into_found(self) -> Vec<Found> {
        self.companions.ready.into_iter().map(|found| found.map(|draft| draft.on_line(None))).collect()
    }

    /// The block that starts with a line, if one does.
    fn block_from(
        &mut self,
        first: &str,
        reading: &Reading,
        text: &mut Text<impl Read>,
    ) -> Option<(Block, BlockKind)> {
        const LONGEST_HEADER: usize = 40;
        if self.before == Before::NoPuzzle && first.len() < LONGEST_HEADER {
            self.list_order = list::Order::named_in(first).unwrap_or(self.list_order);
        }
        let is_settled = match reading {
            Reading::Empty | Reading::Comment | Reading::Rules(..) => true,
            Reading::Puzzles(found) => {
                !first.contains([' ', ','])
                    || found.iter().all(|found| found.as_ref().is_ok_and(Draft::is_plausible))
            }
            _ => false,
        };
        if is_settled || self.assembler.is_in_a_grid() {
            return None;
        }
        let lines = &mut Lookahead::new(first, text);
        let grid = drawing::read(lines).or_else(|| array::read(lines)).or_else(|| aside::read(lines));
        // After a grid, a list of cells is someone's moves or a solver's log.
        let may_be_a_list = self.before == Before::NoPuzzle || self.follows_a_list;
        match grid {
            Some(block) => Some((block, BlockKind::Grid)),
            None => may_be_a_list
                .then(|| list::read(lines, self.list_order))?
                .map(|block| (block, BlockKind::List)),
        }
    }

    fn add_block(&mut self, block: Block, kind: BlockKind, first: &Line) {
        self.take(Reading::Prose, &Line { number: first.number, text: String::new() });
        for found in block.found {
            let found =
                found.map(|draft| Draft { line: draft.line.map(|line| line + first.number), ..draft });
            self.add(found.map_err(|error| error.below(first.number)), Form::Grid);
        }
        self.follows_a_list = kind == BlockKind::List;
    }

    /// Whether a line may be the first of a grid of another size, or a whole 4x4 puzzle.
    fn may_start_something(&self, reading: &Reading) -> bool {
        match reading {
            Reading::Prose => true,
            // Labeled rows look odd, but the shape has been chosen for them.
            Reading::Row(row) if row.cells.len() == self.shape.side + 1 && self.assembler.lacks_rows() => {
                false
            }
            Reading::Row(row) if self.assembler.is_in_a_grid() => {
                !self.assembler.is_in_a_run() && row.is_odd(self.shape.side)
            }
            Reading::Row(_) | Reading::Rule | Reading::HeadingRule => !self.assembler.is_in_a_grid(),
            _ => false,
        }
    }

    /// What the first of some lines is, if the others change that.
    fn read_in_context(&mut self, lines: &mut Lookahead<impl Read>) -> Option<Reading> {
        let text = plain(lines.line(0)?).into_owned();
        let shape_ahead = if line::may_be_in_a_grid(&text) { sizing::shape_ahead(lines) } else { None };
        if shape_ahead.is_none()
            && !self.assembler.is_in_a_grid()
            && let Some(found) = smallest::read(lines, self.before)
        {
            return Some(Reading::Puzzles(found));
        }
        // A stray row after a grid still belongs to it.
        let is_a_row =
            matches!(line::read(&text, self.shape), Reading::Row(row) if !row.is_odd(self.shape.side));
        let shape = match shape_ahead {
            Some(shape) => shape,
            None if self.shape.is_classic() || is_a_row || self.assembler.is_in_a_grid() => return None,
            None => Shape::CLASSIC,
        };
        if shape.side != self.shape.side {
            self.end_grid();
            self.assembler = Assembler::new(shape.side);
        }
        self.shape = shape;
        Some(line::read(&text, shape))
    }

    fn take(&mut self, reading: Reading, line: &Line) {
        let is_empty = matches!(reading, Reading::Empty);
        if !is_empty && matches!(self.verdict, Verdict::Empty) {
            self.verdict = Verdict::NoSudoku;
        }
        match reading {
            Reading::Row(row) => {
                if row.cells.len() <= 3
                    && !self.assembler.is_in_a_grid()
                    && record::is_foreign_move(&line.text)
                {
                    self.companions.add_prose(line);
                }
                self.assembler.row(Row { line: line.number, text: excerpt(&line.text), ..row })
            }
            Reading::Empty | Reading::Comment => self.assembler.gap(),
            Reading::Rule => {}
            Reading::HeadingRule => self.assembler.heading_rule(),
            Reading::Prose => {
                self.has_a_column_of_rules |= line::rules::heads_a_column(&line.text);
                self.end_grid();
                self.companions.add_prose(line);
            }
            Reading::Moves => {
                self.end_grid();
                self.companions.add_moves(line.number, line::without_comment(&plain(&line.text)));
            }
            Reading::Scrap(error) => {
                self.end_grid();
                self.add_scrap(error.at(line.number, &line.text));
            }
            Reading::Puzzles(found) => self.add_puzzles(found, line),
            Reading::Rules(mut stated, reach) => {
                self.end_grid();
                stated.refusal = stated.refusal.map(|refusal| refusal.at(line.number, &line.text));
                stated.refusal.iter().for_each(|refusal| self.add_scrap(refusal.clone()));
                match reach {
                    Reach::TheLast => self.companions.add_to_the_last(stated),
                    Reach::WhatFollows => self.companions.add_rules(stated, false),
                    Reach::ByItsPlace => self.companions.add_rules(stated, !self.follows_a_gap),
                }
            }
        }
        self.follows_a_gap = is_empty;
        self.collect_grids();
    }

    fn add_puzzles(&mut self, found: Vec<Found>, line: &Line) {
        let (is_in_a_grid, side) = (self.assembler.is_unfinished(), self.shape.side);
        self.end_grid();
        let mut beside = Stated::default();
        if self.has_a_column_of_rules || line.text.contains('|') {
            one_line::words(&line.text).filter_map(Stated::named).for_each(|stated| beside.add(stated));
        }
        for mut found in found {
            found.iter_mut().for_each(|draft| draft.stated.add(beside.clone()));
            let found = match found {
                Ok(draft) if is_in_a_grid && draft.side() < side => Err(InputError::malformed(format!(
                    "this row has {} cells, not {side}",
                    draft.side().pow(2)
                ))),
                other => other,
            };
            self.add(placed(found, line), Form::Item);
        }
    }

    fn end_grid(&mut self) {
        self.assembler.end();
        self.collect_grids();
    }

    fn collect_grids(&mut self) {
        for outcome in std::mem::take(&mut self.assembler.outcomes) {
            match outcome {
                Outcome::Grid(found) => self.add(*found, Form::Grid),
                Outcome::Scrap(error) => self.add_scrap(error),
            }
        }
    }

    fn add_scrap(&mut self, error: InputError) {
        if matches!(self.verdict, Verdict::Empty | Verdict::NoSudoku) {
            self.verdict = Verdict::Scrap(error);
        }
    }

    fn add(&mut self, found: Found, form: Form) {
        self.before = match &found {
            Ok(draft) if draft.side() == 4 && form == Form::Item => Before::ItsKind,
            Err(_) if self.before == Before::ItsKind => Before::ItsKind,
            _ => Before::AnotherKind,
        };
        self.follows_a_list = false;
        self.has_new_puzzle |= found.is_ok();
        self.verdict = Verdict::HasPuzzle;
        self.companions.add(found, form);
    }
}

fn placed(found: Found, line: &Line) -> Found {
    found.map(|draft| draft.on_line(Some(line.number))).map_err(|error| error.at(line.number, &line.text))
}
