//! Answers that took long to find. A solver that backtracks asks the same questions again and again.

use std::collections::HashMap;
use std::hash::Hash;

/// A question holds a board's candidates, so this many take some ten megabytes.
const MOST_KEPT: usize = 3500;

pub(super) struct Recent<Question, Answer>(HashMap<Question, Answer>);

impl<Question, Answer> Default for Recent<Question, Answer> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Question: Eq + Hash, Answer: Clone> Recent<Question, Answer> {
    /// `work_out` must give the same answer whenever it is asked the same question.
    pub(super) fn answer(&mut self, question: Question, work_out: impl FnOnce() -> Answer) -> Answer {
        if self.0.len() > MOST_KEPT {
            self.0.clear();
        }
        self.0.entry(question).or_insert_with(work_out).clone()
    }
}
