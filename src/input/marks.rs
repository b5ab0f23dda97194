//! Pencil marks in a draft, and telling a cell's last candidate from a digit where both are written alike.

use super::InputError;
use super::draft::{Draft, Found};
use super::entry::Glyphs;
use crate::board::{Candidate, Cell, Digits, Rules};

impl Draft {
    /// Strikes out every candidate of a cell but these.
    pub(super) fn keep_only(&mut self, cell: Cell, marks: Digits) {
        self.has_marks = true;
        self.struck.extend((Digits::up_to(self.givens.size()) - marks).iter().map(|digit| cell.with(digit)));
    }

    /// Adds each cell's marks, in reading order. A cell without any is one that the player has not marked yet.
    pub(super) fn with_pencil_marks(&self, all: &[Glyphs]) -> Found {
        let side = self.side();
        let misfit =
            || InputError::malformed(format!("the pencil marks are not those of a {side}x{side} grid"));
        if all.len() != side * side {
            return Err(misfit().on(self.line));
        }
        let mut marked = self.clone();
        for (cell, glyphs) in self.givens.cells().zip(all).filter(|(_, glyphs)| glyphs.len() > 0) {
            let marks: Option<Digits> =
                glyphs.iter().map(|glyph| glyph.digit_within(self.symbols, side)).collect();
            marked.keep_only(cell, marks.ok_or_else(|| misfit().on(self.line))?);
        }
        Ok(marked)
    }

    /// A placed digit is gone from the marks of the cells that it sees. So in a grid that keeps to that, a
    /// digit that most of those cells still list is a last candidate. `marked` has each cell with marks.
    pub(super) fn find_last_candidates(&mut self, marked: &[(Cell, Digits)]) {
        let rules = Rules::usual(self.givens.size());
        let sees = |one: Cell, other: Cell| match rules {
            Some(rules) => rules.are_peers(one, other),
            None => one.row() == other.row() || one.column() == other.column(),
        };
        let all = Digits::up_to(self.givens.size());
        let digits: Vec<_> = self.digits().digits().collect();
        let is_still_listed = |lone: &Candidate| {
            let is_blocked_by_another = |cell| {
                digits
                    .iter()
                    .any(|other| other != lone && other.digit() == lone.digit() && sees(other.cell(), cell))
            };
            // A cell with every digit has not been marked yet, and tells nothing.
            let witnesses = marked.iter().filter(|&&(cell, marks)| marks != all && sees(cell, lone.cell()));
            let (listing, silent): (Vec<&(Cell, Digits)>, Vec<_>) =
                witnesses.partition(|(_, marks)| marks.contains(lone.digit()));
            let tidied = silent.iter().filter(|(cell, _)| !is_blocked_by_another(*cell)).count();
            listing.len() > tidied
        };
        let last: Vec<_> = self.givens.digits().filter(is_still_listed).collect();
        // Where many are, the player just does not tidy the marks.
        if 3 * last.len() <= digits.len() {
            last.into_iter().for_each(|candidate| self.take_as_a_candidate(candidate));
        }
    }

    /// The same marks, where a plain grid of the position tells which digits are placed.
    pub(super) fn with_only_the_digits_of(&self, position: &Self) -> Self {
        let placed = position.digits();
        let mut marked = Self { givens: self.written_digits(), last_candidates: Vec::new(), ..self.clone() };
        marked.struck.retain(|mark| marked.givens.get(mark.cell()).is_none());
        for candidate in self.written_digits().digits().filter(|&digit| !placed.holds(digit)) {
            marked.take_as_a_candidate(candidate);
        }
        marked
    }

    fn take_as_a_candidate(&mut self, candidate: Candidate) {
        self.givens.set(candidate.cell(), None);
        self.keep_only(candidate.cell(), Digits::only(candidate.digit()));
        self.last_candidates.push(candidate);
    }
}
