//! What is known in each open case as an argument goes on, and so what each beat rests on.

use super::beat::{Beat, Cause, Ground, Supposition};
use crate::board::{Board, Candidate, Candidates, Cells, Geometry, Need};

/// What is known under the suppositions made so far.
#[derive(Clone, Default)]
pub(super) struct Knowledge {
    /// The board's candidates that are not yet false.
    pub(super) alive: Candidates,
    pub(super) said_false: Candidates,
    /// Several candidates of which the case supposes one to be true.
    pub(super) supposed_group: Candidates,
    pub(super) is_impossible: bool,
    // Each with the number of the beat that said it.
    trues: Vec<(Candidate, usize)>,
    falses: Vec<(Candidate, usize)>,
    /// The inner cases that await their conclusion.
    cases_taken: usize,
}

impl Knowledge {
    /// Why a candidate is false. What has been said counts first, and then the earliest cause.
    fn ground(&self, lost: Candidate, geometry: &Geometry) -> Option<Ground> {
        if let Some(&(_, order)) = self.falses.iter().find(|(said, _)| *said == lost) {
            return Some(Ground { lost, cause: Cause::Shown, order });
        }
        let &(cause, order) = self.trues.iter().find(|(known, _)| geometry.are_rivals(*known, lost))?;
        Some(Ground { lost, cause: Cause::Rival(cause), order })
    }

    fn learn_true(&mut self, candidate: Candidate, order: usize, geometry: &Geometry) {
        self.trues.push((candidate, order));
        self.alive = self.alive - geometry.rivals(candidate);
    }

    fn learn_false(&mut self, candidate: Candidate, order: usize) {
        self.falses.push((candidate, order));
        self.said_false.insert(candidate);
        self.alive.remove(candidate);
    }
}

pub(super) struct Ledger<'a> {
    board: &'a Board,
    pub(super) geometry: &'a Geometry,
    /// What holds outside any case, then in each open one.
    cases: Vec<Knowledge>,
    beats: Vec<Beat>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self {
            board,
            geometry: board.geometry(),
            cases: vec![Knowledge { alive: *board.open(), ..Knowledge::default() }],
            beats: Vec::new(),
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.cases.len() - 1
    }

    pub(super) fn now(&self) -> &Knowledge {
        &self.cases[self.depth()]
    }

    fn now_mut(&mut self) -> &mut Knowledge {
        self.cases.last_mut().expect("what holds outside any case is never dropped")
    }

    /// Whether one of a need's options is true in this case.
    pub(super) fn is_met(&self, need: Need) -> bool {
        let options = self.geometry.options(need);
        self.now().trues.iter().any(|&(known, _)| options.contains(known))
    }

    /// The options of a need that are not false in this case.
    pub(super) fn left_to(&self, need: Need) -> Candidates {
        self.geometry.options(need) & self.now().alive
    }

    /// Those of some options that are on the board but false in this case, earliest cause first.
    pub(super) fn grounds(&self, options: Candidates) -> Vec<Ground> {
        let lost = (options & *self.board.open()) - self.now().alive;
        let mut grounds: Vec<_> =
            lost.iter().filter_map(|option| self.now().ground(option, self.geometry)).collect();
        grounds.sort_by_key(|ground| ground.order);
        grounds
    }

    /// The number, from 1, that a remark gave to these cells as a set.
    pub(super) fn number_of_set(&self, cells: Cells) -> Option<usize> {
        let mut sets = self.beats.iter().map(|beat| beat.set).filter(|set| !set.is_empty());
        sets.position(|set| set == cells).map(|position| position + 1)
    }

    /// Ends the innermost case, and says whether it was impossible.
    pub(super) fn close_case(&mut self) -> bool {
        self.cases.pop().is_some_and(|case| case.is_impossible)
    }

    /// Works out what a beat rests on, and learns what it says.
    pub(super) fn record(&mut self, mut beat: Beat) {
        let order = self.beats.len();
        self.cases.truncate(beat.depth + usize::from(beat.supposition.is_none()));
        if let Some(supposition) = &beat.supposition {
            beat.cases_before = self.now().cases_taken;
            self.open_case(supposition, order);
        } else if beat.concludes() {
            beat.cases_before = std::mem::take(&mut self.now_mut().cases_taken);
        }
        self.find_support(&mut beat);
        let (geometry, now) = (self.geometry, self.now_mut());
        beat.trues.iter().for_each(|&known| now.learn_true(known, order, geometry));
        beat.falses.iter().for_each(|&gone| now.learn_false(gone, order));
        now.is_impossible |= beat.is_impossible;
        self.beats.push(beat);
    }

    fn open_case(&mut self, supposition: &Supposition, order: usize) {
        self.now_mut().cases_taken += 1;
        let mut case = Knowledge { cases_taken: 0, ..self.now().clone() };
        match supposition {
            Supposition::Any(only) if only.len() == 1 => case.learn_true(only[0], order, self.geometry),
            Supposition::Any(group) => case.supposed_group = group.iter().copied().collect(),
            Supposition::None(all) => all.iter().for_each(|&gone| case.learn_false(gone, order)),
        }
        self.cases.push(case);
    }

    fn find_support(&self, beat: &mut Beat) {
        if beat.closes_cases() {
            return;
        }
        if beat.focus.is_empty() {
            let pattern: Candidates = beat.swap.iter().copied().collect();
            beat.focus = pattern.all_cells().iter().map(Need::Cell).collect();
        }
        let geometry = self.geometry;
        let options = geometry.options_of(beat.focus.iter().copied());
        beat.grounds = self.grounds(options);
        beat.standing = match &beat.supposition {
            Some(Supposition::Any(supposed)) => supposed.clone(),
            _ if !beat.trues.is_empty() => beat.trues.clone(),
            _ => (options & self.now().alive).iter().filter(|option| !beat.falses.contains(option)).collect(),
        };
        for &target in &beat.falses {
            // A fish's corner may share a box with a target by chance, but its reason lies along a cover.
            let covers =
                beat.covers.iter().copied().filter(|&cover| geometry.area(cover).contains(target.cell()));
            let reach = Some(geometry.area_of(covers)).filter(|area| !area.is_empty()).unwrap_or(Cells::ALL);
            let is_source =
                |source: &Candidate| geometry.are_rivals(*source, target) && reach.contains(source.cell());
            let rivals = beat.standing.iter().copied().filter(is_source);
            let nearest = rivals.min_by_key(|source| source.cell().distance(target.cell()));
            // With nothing of its own, a beat strikes by the latest truth that can.
            let mut known = self.now().trues.iter().map(|&(known, _)| known);
            let source =
                beat.striker.or(nearest).or_else(|| known.rfind(|&known| geometry.are_rivals(known, target)));
            beat.strikes.extend(source.map(|source| (source, target)));
        }
    }

    pub(super) fn last_beat(&mut self) -> &mut Beat {
        self.beats.last_mut().expect("a case opens with a beat")
    }

    pub(super) fn into_beats(self) -> Vec<Beat> {
        self.beats
    }
}
