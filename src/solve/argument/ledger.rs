//! What is known in each open case as an argument goes on, and so what each beat rests on.

use super::beat::{Beat, Cause, Exclusion, Kind, Supposition};
use crate::board::{Board, Candidate, Candidates, Geometry, HouseKind, Need};
use crate::solve::Node;
use crate::sorting::Sort;
use crate::words::Hue;

/// What is known under the suppositions made so far.
#[derive(Clone, Default)]
pub(super) struct Knowledge {
    /// The board's candidates that are not yet false.
    pub(super) alive: Candidates,
    pub(super) said_false: Candidates,
    /// Several candidates of which the case supposes one to be true.
    pub(super) supposed_group: Candidates,
    pub(super) is_impossible: bool,
    /// Each with the number of the beat that said it.
    trues: Vec<(Candidate, usize)>,
    falses: Vec<Exclusion>,
    /// The inner cases that await their conclusion.
    cases_taken: usize,
    /// Which of the cases' hues it has. What is outside every case has none.
    hue_index: Option<usize>,
}

impl Knowledge {
    /// Why a candidate is false. What has been said counts first, and then the earliest cause.
    fn exclusion(&self, lost: Candidate, geometry: &Geometry) -> Option<Exclusion> {
        if let Some(&said) = self.falses.iter().find(|said| said.lost == lost) {
            return Some(said);
        }
        let &(cause, order) = self.trues.iter().find(|(known, _)| geometry.are_rivals(*known, lost))?;
        Some(Exclusion { lost, cause: Cause::Rival(cause), order })
    }

    fn learn_true(&mut self, candidate: Candidate, order: usize, geometry: &Geometry) {
        self.trues.push((candidate, order));
        self.alive = self.alive - geometry.rivals(candidate);
    }

    fn learn_false(&mut self, exclusion: Exclusion) {
        self.falses.push(exclusion);
        self.said_false.insert(exclusion.lost);
        self.alive.remove(exclusion.lost);
    }

    /// Each case differs in hue from its siblings and from its parent.
    fn next_hue_index(&self) -> usize {
        self.hue_index.map_or(0, |parent| parent + 1) + self.cases_taken
    }
}

pub(super) struct Ledger<'a> {
    board: &'a Board,
    pub(super) geometry: &'a Geometry,
    /// What holds outside any case, then in each open one.
    cases: Vec<Knowledge>,
    /// The hue of what holds outside any case.
    outside: Hue,
    beat_count: usize,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(board: &'a Board, has_cases: bool) -> Self {
        Self {
            board,
            geometry: board.geometry(),
            cases: vec![Knowledge { alive: *board.open(), ..Knowledge::default() }],
            outside: if has_cases { Hue::Ink } else { Hue::Case(0) },
            beat_count: 0,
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

    pub(super) fn hue(&self) -> Hue {
        self.now().hue_index.map_or(self.outside, Hue::case)
    }

    /// The hue of the next case to be opened here, or of the one so many after it.
    pub(super) fn coming_hue(&self, later: usize) -> Hue {
        Hue::case(self.now().next_hue_index() + later)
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
    pub(super) fn exclusions(&self, options: Candidates) -> Vec<Exclusion> {
        let lost = (options & *self.board.open()) - self.now().alive;
        let mut exclusions: Vec<_> =
            lost.iter().filter_map(|option| self.now().exclusion(option, self.geometry)).collect();
        exclusions.order_by_key(|exclusion| exclusion.order);
        exclusions
    }

    /// Ends the innermost case, and says whether it was impossible.
    pub(super) fn close_case(&mut self) -> bool {
        self.cases.pop().is_some_and(|case| case.is_impossible)
    }

    /// Learns what a beat says, and returns it with what it rests on.
    pub(super) fn record(&mut self, mut beat: Beat) -> Beat {
        let order = self.beat_count;
        self.beat_count += 1;
        self.cases.truncate(beat.outer_depth() + 1);
        if let Some(supposition) = &beat.supposition {
            beat.support.cases_before = self.now().cases_taken;
            self.open_case(supposition, order);
        } else if beat.concludes() {
            beat.support.cases_before = std::mem::take(&mut self.now_mut().cases_taken);
        }
        beat.support.hue = self.hue();
        if !beat.closes_cases() {
            self.find_support(&mut beat);
        } else if beat.depth == 0 {
            beat.kind = Kind::Conclusion;
        }
        let geometry = self.geometry;
        let now = self.now_mut();
        beat.trues.iter().for_each(|&known| now.learn_true(known, order, geometry));
        for &lost in &beat.falses {
            let strike = beat.support.strikes.iter().find(|(_, target)| *target == lost);
            let cause = strike.map_or(Cause::Said, |&(source, _)| Cause::Struck(source));
            now.learn_false(Exclusion { lost, cause, order });
        }
        now.is_impossible |= beat.is_impossible;
        beat
    }

    fn open_case(&mut self, supposition: &Supposition, order: usize) {
        let hue_index = Some(self.now().next_hue_index());
        self.now_mut().cases_taken += 1;
        let mut case = Knowledge { cases_taken: 0, hue_index, ..self.now().clone() };
        match supposition {
            Supposition::Any(only) if only.len() == 1 => case.learn_true(only[0], order, self.geometry),
            Supposition::Any(_) => case.supposed_group = supposition.candidates(),
            Supposition::None(all) => {
                all.iter().for_each(|&lost| case.learn_false(Exclusion { lost, cause: Cause::Said, order }));
            }
        }
        self.cases.push(case);
    }

    fn find_support(&self, beat: &mut Beat) {
        if beat.support.focus.is_empty() {
            let pattern: Candidates = beat.swap.iter().copied().collect();
            beat.support.focus = pattern.all_cells().iter().map(Need::Cell).collect();
        }
        let options = self.geometry.options_of(beat.support.focus.iter().copied());
        let standing = (options & self.now().alive) - beat.falses.iter().copied().collect();
        beat.support.exclusions = self.exclusions(options);
        beat.support.standing = standing.iter().collect();
        // No one digit accounts for what a clue rules out, unless the clue must hold that digit.
        let is_by_a_clue = |target: Candidate| beat.constraint.is_some() && options.contains(target);
        let targets = beat.falses.iter().copied().filter(|&target| !is_by_a_clue(target));
        let strikes: Vec<_> =
            targets.filter_map(|target| Some((self.source(beat, standing, target)?, target))).collect();
        beat.support.strikes.extend(strikes);
    }

    /// What rules out a beat's target: what the beat finds or leaves standing, or else what its case knows.
    fn source(&self, beat: &Beat, standing: Candidates, target: Candidate) -> Option<Node> {
        let digit = target.digit();
        let mut places = standing.cells(digit);
        // Parallel lines use a digit up in each line that crosses them.
        if let [Need::House(one, _), Need::House(other, _), ..] = beat.premises[..]
            && one != other
        {
            let across = if one.kind() == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
            places = places & self.geometry.area(target.cell().line(across));
        }
        // A group that the case supposes stands alone, or as one more cell of a count.
        let has_a_digit_to_spare = standing.all_digits().len() > beat.premises.len();
        if beat.premises.is_empty() || has_a_digit_to_spare {
            places |= (self.now().supposed_group & self.now().alive).cells(digit);
        }
        let found = beat.trues.iter().copied().map(Node::of);
        let group = Node { cells: places, digit };
        let known = self.now().trues.iter().rev().map(|&(known, _)| Node::of(known));
        found.chain([group]).chain(known).find(|source| source.rules_out(target, self.geometry))
    }
}
