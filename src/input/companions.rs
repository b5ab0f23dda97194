//! What only goes with a puzzle, and is no further one: its solution, its pencil marks, its map of regions,
//! the lines that name its rules, and a user's position or steps.

use std::collections::VecDeque;

use super::InputError;
use super::draft::{self, Draft, Found};
use super::record::{Purpose, Record};
use super::sequel::{self, Kinship};
use super::stated::Stated;
use super::text::Line;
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
    /// The puzzle before that, if the held grid adds digits to it and pencil marks may yet show that the
    /// two are one saved game.
    earlier: Option<Draft>,
    /// The last board of the held puzzle's series.
    last_board: Option<Draft>,
    pub(super) purpose: Purpose,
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
                // So does a puzzle whose position or next board this should have been.
                let is_in_a_series = self.last_board.is_some();
                self.held.take_if(|(held, _)| {
                    self.purpose != Purpose::Solve && (is_in_a_series || !held.has_steps())
                });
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

    pub(super) fn add_moves(&mut self, number: u64, text: &str) {
        if let Some((held, _)) = &mut self.held {
            held.record().add_line(number, text);
        }
    }

    fn record(&self) -> Option<&Record> {
        self.held.as_ref()?.0.record.as_deref()
    }

    pub(super) fn is_in_long_moves(&self) -> bool {
        self.record().is_some_and(|record| record.is_long() && record.has_lines())
    }

    /// The givens of the held puzzle, if a long series of its boards is being read.
    pub(super) fn givens_of_long_series(&self) -> Option<Grid> {
        let (held, _) = self.held.as_ref()?;
        (self.last_board.is_some() && self.record()?.is_long()).then_some(held.givens)
    }

    /// Drops the held puzzle if it has too many steps for the purpose, and says whether it did.
    pub(super) fn drop_overlong(&mut self) -> bool {
        let is_overlong =
            self.purpose != Purpose::Solve && self.record().is_some_and(Record::has_too_many_steps);
        self.held.take_if(|_| is_overlong).is_some()
    }

    pub(super) fn add_prose(&mut self, line: &Line) {
        if let Some((held, _)) = &mut self.held
            && self.purpose != Purpose::Solve
        {
            held.record().add_prose(line.number, &line.text);
        }
    }

    /// Passes on a puzzle of one line without waiting to see what follows it.
    pub(super) fn hurry(&mut self) {
        let is_complete = |(held, form): &(Draft, Form)| *form == Form::Item && !held.stated.awaits_a_map();
        if self.purpose == Purpose::Solve && self.held.as_ref().is_some_and(is_complete) {
            self.release();
        }
    }

    /// The input can be read no further. Moves that it may have cut short are not passed on as if whole.
    pub(super) fn fail(&mut self, error: InputError) {
        if self.purpose != Purpose::Solve && self.record().is_some_and(Record::has_lines) {
            self.held = None;
        }
        self.add(Err(error), Form::Item);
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
        if self.purpose != Purpose::Solve && self.takes_as_a_sequel(&draft) {
            return;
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
                *held = match self.earlier.take() {
                    Some(earlier) => sequel::with_position(&earlier, &marked),
                    None => marked,
                };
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
        let is_continued = |(held, held_form): &mut (Draft, Form)| {
            (*held_form, form) == (Form::Grid, Form::Grid) && !is_full && held.continued_in(&draft).is_some()
        };
        let earlier = self.held.take_if(is_continued).map(|(held, _)| held);
        self.hold(draft, form);
        self.earlier = earlier;
    }

    /// Takes a grid as the held puzzle's position or next board, if it is one.
    fn takes_as_a_sequel(&mut self, later: &Draft) -> bool {
        let Some((held, _)) = &mut self.held else { return false };
        if later.has_steps() {
            return false;
        }
        // After moves, the same givens start another attempt, and the solution is an answer.
        let has_moves = held.has_steps() && self.last_board.is_none();
        match sequel::kinship(held, later) {
            _ if has_moves && later.givens == held.givens => return false,
            Kinship::Same if has_moves && sequel::is_solution(held, later) => {}
            Kinship::Same if has_moves => held.record().refuse(sequel::follows_moves().on(later.line)),
            Kinship::Apart if self.purpose == Purpose::Hint && !has_moves => {
                *held = sequel::with_position(held, later)
            }
            Kinship::Apart | Kinship::Other => return false,
            // Neighbors in a sorted collection can be that alike, but a position has more digits.
            Kinship::Damaged(_) if self.purpose == Purpose::Hint && !sequel::has_more_digits(later, held) => {
                return false;
            }
            Kinship::Damaged(fault) => held.record().refuse(fault),
            Kinship::Same if self.purpose == Purpose::Replay => {
                let later = Draft { stated: held.stated.clone(), ..later.clone() };
                if let Some(step) = sequel::step_between(self.last_board.as_ref().unwrap_or(held), &later) {
                    held.record().add_step(step);
                }
                self.last_board = Some(later);
            }
            Kinship::Same if sequel::is_solution(held, later) => {}
            Kinship::Same => *held = sequel::with_position(held, later),
        }
        true
    }

    fn hold(&mut self, draft: Draft, form: Form) {
        self.release();
        (self.held, self.follows_an_error) = (Some((draft, form)), false);
    }

    fn release(&mut self) {
        self.last_board = None;
        self.ready.extend(self.earlier.take().map(Ok));
        self.ready.extend(self.held.take().map(|(draft, _)| Ok(draft)));
    }
}
