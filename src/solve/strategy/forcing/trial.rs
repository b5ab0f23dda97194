//! Trying a candidate quickly, with the inferences of a forcing chain but without their reasons.

use super::group::Group;
use super::overlaps::Overlaps;
use super::starting_board::StartingBoard;
use crate::board::Candidate;
use crate::solve::propagate::{Needs, Unmet};

/// A board to try things on, and what the last trial did to it.
pub(super) struct Trial<'a> {
    pub(super) now: Needs<'a>,
    /// The singles that followed.
    pub(super) placed: Vec<Candidate>,
    /// How many inferences were made. The nearest come first, so few of them mean a short chain.
    pub(super) inferences: usize,
    /// The options of each need when it was last searched for groups.
    searched: Vec<u16>,
    singles: Vec<u16>,
    victims: Vec<Candidate>,
    overlaps: &'a Overlaps,
}

impl<'a> Trial<'a> {
    pub(super) fn new(starting_board: &'a StartingBoard<'a>) -> Self {
        Self {
            now: starting_board.needs.clone(),
            placed: Vec::new(),
            inferences: 0,
            searched: Vec::new(),
            singles: Vec::new(),
            victims: Vec::new(),
            overlaps: &starting_board.overlaps,
        }
    }

    /// Whether it leads to a contradiction that a candidate is true.
    pub(super) fn fails_with(&mut self, start: &Needs<'a>, candidate: Candidate) -> bool {
        self.begin(start);
        self.now.place(candidate, &mut self.singles).and_then(|()| self.settle()).is_err()
    }

    /// Whether it leads to a contradiction that a candidate is false.
    pub(super) fn fails_without(&mut self, start: &Needs<'a>, candidate: Candidate) -> bool {
        self.begin(start);
        self.now.eliminate(candidate, &mut self.singles).and_then(|()| self.settle()).is_err()
    }

    fn begin(&mut self, start: &Needs<'a>) {
        self.now.clone_from(start);
        start.all_left().clone_into(&mut self.searched);
        self.singles.clear();
        self.placed.clear();
        self.inferences = 0;
    }

    /// Groups are slow to find, so they are looked for only when the singles run out.
    fn settle(&mut self) -> Result<(), Unmet> {
        loop {
            self.place_singles()?;
            let before = self.inferences;
            self.use_groups()?;
            if self.inferences == before {
                return Ok(());
            }
        }
    }

    fn place_singles(&mut self) -> Result<(), Unmet> {
        let mut next = 0;
        while let Some(&need) = self.singles.get(next) {
            next += 1;
            if let Some(last) = self.now.options(need.into()).next() {
                self.inferences += 1;
                self.placed.push(last);
                self.now.place(last, &mut self.singles)?;
            }
        }
        self.singles.clear();
        Ok(())
    }

    /// Uses the groups among the needs that have changed, until one of them leaves a single.
    fn use_groups(&mut self) -> Result<(), Unmet> {
        for first in (0..self.searched.len()).step_by(BATCH) {
            let mut changed = differences(&self.searched[first..], &self.now.all_left()[first..]);
            while changed != 0 {
                self.use_groups_of(first + changed.trailing_zeros() as usize)?;
                if !self.singles.is_empty() {
                    return Ok(());
                }
                changed &= changed - 1;
            }
        }
        Ok(())
    }

    fn use_groups_of(&mut self, need: usize) -> Result<(), Unmet> {
        self.searched[need] = self.now.left(need);
        while let Some(group) = Group::including(&self.now, need, self.overlaps) {
            self.inferences += 1;
            self.victims.clear();
            group.add_victims(&self.now, &mut self.victims);
            self.victims.iter().try_for_each(|&gone| self.now.eliminate(gone, &mut self.singles))?;
        }
        Ok(())
    }
}

/// So many needs are compared at once, without a branch for each.
const BATCH: usize = u32::BITS as usize;

/// A bit for each need of the first batch that has changed and may be part of a group.
fn differences(before: &[u16], now: &[u16]) -> u32 {
    let mut bits = 0;
    for (position, (&before, &now)) in before.iter().zip(now).take(BATCH).enumerate() {
        bits |= u32::from((before != now) & Group::may_have(now)) << position;
    }
    bits
}
