//! What only goes with a puzzle, and is no further one: its solution, its pencil marks, its map of regions
//! and the lines that name its rules.

use std::collections::VecDeque;

use super::draft::{self, Draft, Found};
use super::stated::Stated;
use crate::board::Grid;

/// An answer section can follow this many puzzles.
const MOST_REMEMBERED: usize = 1000;

/// How a puzzle was laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Grid,
    /// On one line, or in a document.
    Item,
}

#[derive(Default)]
pub(super) struct Companions {
    pub(super) ready: VecDeque<Found>,
    /// The last puzzle, while what comes next may still belong with it.
    held: Option<(Draft, Form)>,
    /// Whether the last puzzle was damaged, so that a map after it has no owner.
    follows_an_error: bool,
    /// The recent puzzles whose solutions have not come.
    unanswered: VecDeque<Grid>,
    /// The rules that a heading gave to all the puzzles after it, and whether any has come since.
    heading: Option<Stated>,
    is_heading_used: bool,
}

impl Companions {
    pub(super) fn add(&mut self, found: Found, form: Form) {
        match found {
            Ok(draft) => match draft.as_map() {
                Some(labels) => self.add_map(draft, labels),
                None => self.add_puzzle(draft, form),
            },
            Err(error) => {
                // If a map was due, this is the damaged map, and the puzzle goes with it.
                self.held.take_if(|(held, _)| held.stated.awaits_a_map());
                self.release();
                self.ready.push_back(Err(error));
                self.follows_an_error = true;
            }
        }
    }

    /// A line of rules belongs to the puzzle that it stands right under. Elsewhere it is a heading.
    pub(super) fn add_rules(&mut self, stated: Stated, is_right_under: bool) {
        match (&mut self.held, &mut self.heading) {
            (Some((held, _)), None) if is_right_under => held.stated.add(stated),
            (_, Some(heading)) if !self.is_heading_used => heading.add(stated),
            _ => (self.heading, self.is_heading_used) = (Some(stated), false),
        }
    }

    /// Cages and the heading of a map belong to the puzzle before them, if there is one.
    pub(super) fn add_to_the_last(&mut self, stated: Stated) {
        match &mut self.held {
            Some((held, _)) => held.stated.add(stated),
            None if stated.is_refused() => self.add_rules(stated, false),
            None => {}
        }
    }

    /// Passes on a puzzle of one line without waiting to see what follows it.
    pub(super) fn hurry(&mut self) {
        if self.held.as_ref().is_some_and(|(held, form)| *form == Form::Item && !held.stated.awaits_a_map()) {
            self.release();
        }
    }

    /// The input has ended. A heading with no puzzle under it was meant for the last one.
    pub(super) fn finish(&mut self) {
        if let Some((held, _)) = &mut self.held
            && !self.is_heading_used
        {
            held.stated.add(self.heading.take().unwrap_or_default());
        }
        self.release();
    }

    fn add_map(&mut self, map: Draft, labels: Vec<u8>) {
        match &mut self.held {
            Some((held, _)) if held.stated.map.is_none() && held.as_map().is_none() => {
                held.stated.map = Some(labels)
            }
            None if self.follows_an_error => {}
            _ => self.hold(map, Form::Grid),
        }
    }

    fn add_puzzle(&mut self, mut draft: Draft, form: Form) {
        if let Some(heading) = &self.heading {
            draft.stated.add(heading.clone());
        }
        if form == Form::Item {
            // A list of lines has no answer section, only a solution right after its puzzle.
            self.unanswered.drain(..self.unanswered.len().saturating_sub(1));
        }
        let is_full = draft.is_full();
        if is_full
            && let Some(answered) =
                self.unanswered.iter().rposition(|earlier| draft::extends(&draft.givens, earlier))
        {
            self.unanswered.remove(answered);
            return;
        }
        if let Some((held, Form::Grid)) = &mut self.held {
            if !draft.struck.is_empty()
                && let Some(marked) = held.continued_in(&draft)
            {
                *held = marked;
                return;
            } else if !is_full && held.is_full() && draft.continued_in(held).is_some() {
                // The solution came first.
                self.held = None;
            }
        }
        if !is_full && draft.is_distinctive() {
            self.unanswered.drain(..(self.unanswered.len() + 1).saturating_sub(MOST_REMEMBERED));
            self.unanswered.push_back(draft.givens);
        }
        self.is_heading_used = true;
        self.hold(draft, form);
    }

    fn hold(&mut self, draft: Draft, form: Form) {
        self.release();
        (self.held, self.follows_an_error) = (Some((draft, form)), false);
    }

    fn release(&mut self) {
        self.ready.extend(self.held.take().map(|(draft, _)| Ok(draft)));
    }
}
