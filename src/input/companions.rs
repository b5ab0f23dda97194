//! Grids that only go with a puzzle, and are no further puzzles: its solution and its pencil marks.

use std::collections::VecDeque;

use super::entry::{self, Found};
use crate::board::{Grid, Puzzle};

/// An answer section can follow this many puzzles.
const MOST_REMEMBERED: usize = 1000;

#[derive(Default)]
pub(super) struct Companions {
    /// The last puzzle, while the next may still turn out to belong with it.
    held: Option<Puzzle>,
    /// The recent puzzles whose solutions have not come.
    unanswered: VecDeque<Grid>,
}

impl Companions {
    /// Takes what was read next. A puzzle that is not laid out as a grid is passed on at once, so
    /// that a stream of lines never waits.
    pub(super) fn add(&mut self, found: Found, is_grid: bool, ready: &mut VecDeque<Found>) {
        let Ok(puzzle) = found else {
            self.release(ready);
            return ready.push_back(found);
        };
        let is_full = entry::is_full(&puzzle);
        if !is_grid {
            // A list of lines has no answer section, only a solution right after its puzzle.
            self.unanswered.drain(..self.unanswered.len().saturating_sub(1));
        }
        let answered =
            self.unanswered.iter().rposition(|earlier| is_full && entry::extends(puzzle.givens(), earlier));
        let marked = self
            .held
            .as_ref()
            .filter(|_| !puzzle.struck().is_empty())
            .and_then(|held| entry::continued(held, &puzzle));
        if let Some(position) = answered {
            self.unanswered.remove(position);
        } else if marked.is_some() {
            self.held = marked;
        } else {
            self.held.take_if(|held| {
                !is_full && entry::is_full(held) && entry::continued(&puzzle, held).is_some()
            });
            self.release(ready);
            if !is_full {
                self.unanswered.drain(..(self.unanswered.len() + 1).saturating_sub(MOST_REMEMBERED));
                self.unanswered.push_back(*puzzle.givens());
            }
            self.held = Some(puzzle);
            if !is_grid {
                self.release(ready);
            }
        }
    }

    pub(super) fn release(&mut self, ready: &mut VecDeque<Found>) {
        ready.extend(self.held.take().map(Ok));
    }
}
