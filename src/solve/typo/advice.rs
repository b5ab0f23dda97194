//! The hint that tells of possible typos.

use super::{ChangeKind, Typos};
use crate::board::Candidate;
use crate::words::plain::any_of;

/// So many suspects get a line each. Of the others, only the cells are named.
const TOLD_IN_FULL: usize = 5;

impl Typos {
    /// The lines to put after an error, each after a line break. There are none if there is nothing to say.
    pub(in crate::solve) fn advice(&self) -> String {
        let suspects = self.suspects();
        let mut advice = String::new();
        match suspects.len() {
            0 => {}
            1 => advice += "\nhint: look for a typo. This leaves exactly one solution:",
            _ => {
                advice +=
                    "\nhint: look for a typo. Each of these leaves exactly one solution, the likeliest first:"
            }
        }
        let (likely, others) = suspects.split_at(suspects.len().min(TOLD_IN_FULL));
        for &given in likely {
            advice += &format!("\n  {}", self.changes_to(given));
        }
        if !others.is_empty() {
            advice +=
                &format!("\n  less likely, a change to {}", any_of(others.iter().map(|given| given.cell())));
        }
        match suspects.len() {
            0 => {}
            1 => advice += "\nhint: if there are several typos, that given may well be right",
            _ => advice += "\nhint: if there are several typos, these givens may well be right",
        }
        if !self.unsettled.is_empty() {
            let cells = any_of(self.unsettled.iter());
            advice +=
                &format!("\nhint: the search for a typo reached its limit, and cannot rule out {cells}");
        }
        advice
    }

    /// `the 1 in r1c1: change it to 2 or 7, or remove it`
    fn changes_to(&self, given: Candidate) -> String {
        let kinds = || self.changes.iter().filter(|change| change.given == given).map(|change| change.kind);
        let digits = any_of(kinds().filter_map(|kind| match kind {
            ChangeKind::ReplaceWith(digit) => Some(self.symbols.of(digit)),
            _ => None,
        }));
        let mut ways = Vec::new();
        for kind in kinds() {
            let way = match kind {
                ChangeKind::Remove => "remove it".to_owned(),
                ChangeKind::ReplaceWith(_) => format!("change it to {digits}"),
                ChangeKind::MoveTo(cell) => format!("move it to {cell}"),
            };
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        format!("the {} in {}: {}", self.symbols.of(given.digit()), given.cell(), ways.join(", or "))
    }
}
