//! The figure of one beat, or of a whole argument, worked out from what its beats read and conclude.

use super::{Badge, Emphasis, Figure, Hue, Line, Symbol};
use crate::board::{Board, Candidate, Candidates, Cells, Need};
use crate::solve::{Beat, Cause, Link, Role, Supposition};

/// Behind the present beat, this many earlier ones keep their lines.
const TRAIL: usize = 5;
/// With more inferences than this, an overview draws only where each case starts and ends.
const MOST_INFERENCES_DRAWN: usize = 12;
/// A beat that rules out more than this leaves the reason to its tint and outlines.
const MOST_STRIKES_DRAWN: usize = 4;
/// More options than this are lit, but not ringed.
const MOST_RINGS: usize = 16;

const FALSE: Symbol = Symbol::Role(Role::False);

/// For each beat, the hue of the innermost case that it is in. Each case differs from its siblings and its parent.
pub(in crate::scene) fn case_hues(beats: &[Beat]) -> Vec<Hue> {
    // What holds outside the cases must not take the color of one.
    let outside = if beats.iter().any(|beat| beat.depth() > 0) { Hue::Ink } else { Hue::Case(0) };
    let mut open: Vec<usize> = Vec::new();
    let hue = |beat: &Beat| {
        open.truncate(beat.depth() - usize::from(beat.supposition().is_some()));
        if beat.supposition().is_some() {
            open.push(open.last().map_or(0, |parent| parent + 1) + beat.cases_before);
        }
        open.last().map_or(outside, |number| Hue::Case((number % 3) as u8))
    };
    beats.iter().map(hue).collect()
}

/// The beats before one whose cases are still open there, in order.
pub(in crate::scene) fn open_path(beats: &[Beat], index: usize) -> Vec<usize> {
    let outside = |beat: &Beat| beat.depth() - usize::from(beat.supposition().is_some());
    let (mut depth, mut path) = (outside(&beats[index]), Vec::new());
    for earlier in (0..index).rev() {
        if beats[earlier].depth() <= depth {
            depth = outside(&beats[earlier]);
            path.push(earlier);
        }
    }
    path.reverse();
    path
}

impl Figure {
    /// The present inference, with the way that led to it.
    pub(super) fn add_beat(&mut self, beats: &[Beat], index: usize) {
        let (beat, hues) = (&beats[index], case_hues(beats));
        if beat.closes_cases() && beat.depth() == 0 {
            return self.add_conclusion(beats, index);
        }
        let path = open_path(beats, index);
        for (position, &earlier) in path.iter().enumerate() {
            self.add_past(&beats[earlier], hues[earlier], position + TRAIL >= path.len());
        }
        self.add_inference(beat, hues[index], Emphasis::Present);
        self.tinted |= self.where_to_look(beat, path.iter().map(|&earlier| &beats[earlier]));
        self.is_in_a_case = beat.depth() > 0;
        for &gone in beat.false_candidates() {
            self.mark(gone, FALSE, Hue::Denial, Emphasis::Present);
        }
    }

    /// The cases that a beat concludes from. They are over, so they recede behind what it removes.
    fn add_conclusion(&mut self, beats: &[Beat], index: usize) {
        self.add_overview(&beats[..index]);
        self.badges.values_mut().for_each(|badge| badge.emphasis = Emphasis::Past);
        self.lines
            .iter_mut()
            .filter(|line| line.hue != Hue::Denial)
            .for_each(|line| line.emphasis = Emphasis::Past);
        self.covers.clear();
        beats[index].false_candidates().iter().for_each(|&gone| self.remove(gone));
    }

    /// Every case at once or, if that is too much, where each starts and ends. No line stops halfway.
    pub(super) fn add_overview(&mut self, beats: &[Beat]) {
        let hues = case_hues(beats);
        let inferences = beats.iter().filter(|beat| beat.lead().is_some()).count();
        let is_whole = inferences <= MOST_INFERENCES_DRAWN && beats.iter().all(|beat| beat.depth() <= 1);
        for (index, beat) in
            beats.iter().enumerate().filter(|(_, beat)| beat.depth() <= 1 && !beat.closes_cases())
        {
            let ends_its_case =
                beats.get(index + 1).is_none_or(|next| next.depth() == 0 || next.cases_before > 0);
            if is_whole || beat.depth() == 0 || beat.supposition().is_some() {
                self.add_inference(beat, hues[index], Emphasis::Usual);
            } else if ends_its_case {
                self.add_ending(beat, hues[index]);
            }
            if beat.depth() == 0 {
                self.tinted |= self.area(&beat.focus);
            } else if beat.supposition().is_some() {
                self.cases = self.cases.max(beat.cases_before.min(2) as u8 + 1);
            }
        }
        // A group that one case supposes stays on show, although the other case rules it out.
        for (beat, &hue) in beats.iter().zip(&hues) {
            if beat.depth() == 1 && beat.supposition().is_some() && beat.standing.len() > 1 {
                let badge = Badge { symbol: Symbol::Possible, hue, emphasis: Emphasis::Usual };
                self.badges.extend(beat.standing.iter().map(|&member| (member, badge)));
            }
        }
        // Red is kept for what the step removes.
        self.is_in_a_case = self.cases > 0;
        for badge in self.badges.values_mut().filter(|badge| badge.symbol == FALSE) {
            badge.emphasis = Emphasis::Past;
        }
    }

    /// Only what an argument names before its cases, as the ground for a step's own evidence.
    pub(super) fn add_opening(&mut self, beats: &[Beat]) {
        for beat in beats.iter().take_while(|beat| beat.depth() == 0) {
            self.add_set(beat);
            self.tinted |= self.area(&beat.focus);
            self.lit |= beat.standing.iter().copied().collect();
        }
    }

    /// Joins a removed candidate to each set whose every place for its digit is a rival.
    pub(super) fn add_denials_by_sets(&mut self, removed: Candidate, board: &Board) {
        for set in self.sets.clone() {
            let places = set & board.cells_with(removed.digit());
            if places.is_within(self.geometry.peers(removed.cell()))
                && let Some(nearest) = places.iter().min_by_key(|place| place.distance(removed.cell()))
            {
                self.add_denial(nearest.with(removed.digit()), removed, Emphasis::Usual);
            }
        }
    }

    /// What an earlier beat found, which still holds.
    fn add_past(&mut self, beat: &Beat, hue: Hue, has_lines: bool) {
        self.add_set(beat);
        let is_remark =
            beat.depth() == 0 && beat.true_candidates().is_empty() && beat.false_candidates().is_empty();
        if is_remark {
            return;
        }
        // A supposition stays strong, since all the rest hangs on it.
        self.add_findings(
            beat,
            hue,
            if beat.supposition().is_some() { Emphasis::Usual } else { Emphasis::Past },
        );
        if has_lines {
            self.add_lines(beat, hue, Emphasis::Past);
        }
    }

    /// A beat with all its reasons.
    fn add_inference(&mut self, beat: &Beat, hue: Hue, emphasis: Emphasis) {
        self.add_set(beat);
        self.add_findings(beat, hue, emphasis);
        self.add_lines(beat, hue, emphasis);
        self.add_contradiction(beat);
        self.covers.extend(beat.covers.iter().map(|&house| (self.geometry.area(house), hue)));
        self.lit |= beat.standing.iter().copied().collect();
        // A swap needs both halves of its pattern, whichever its case has ruled out.
        for ground in beat.grounds.iter().filter(|ground| !beat.swap().contains(&ground.lost)) {
            self.mark(ground.lost, FALSE, Hue::Denial, Emphasis::Usual);
            let Cause::Rival(cause) = ground.cause else { continue };
            self.recall(cause);
            // An overview has room only for the arrows and the contradiction, and no arrow needs a twin beside it.
            let has_arrow =
                beat.lead().is_some_and(|(from, to)| from == cause && to.cell() == ground.lost.cell());
            if (emphasis == Emphasis::Present || beat.is_impossible()) && !has_arrow {
                self.add_denial(cause, ground.lost, Emphasis::Usual);
            }
        }
        for &(source, _) in &beat.strikes {
            self.recall(source);
        }
    }

    /// The last beat of a case whose middle is not drawn.
    fn add_ending(&mut self, beat: &Beat, hue: Hue) {
        self.add_contradiction(beat);
        if beat.is_impossible() && beat.swap().is_empty() {
            beat.grounds
                .iter()
                .for_each(|ground| self.mark(ground.lost, FALSE, Hue::Denial, Emphasis::Usual));
        }
        for &(source, target) in &beat.strikes {
            let symbol = if beat.standing.len() > 1 { Symbol::Possible } else { Symbol::Role(Role::True) };
            self.mark(source, symbol, hue, Emphasis::Usual);
            self.add_denial(source, target, Emphasis::Usual);
        }
    }

    fn add_set(&mut self, beat: &Beat) {
        if !beat.set.is_empty() {
            self.sets.push(beat.set);
        }
    }

    fn add_contradiction(&mut self, beat: &Beat) {
        if beat.is_impossible() && beat.swap().is_empty() {
            self.contradictions.extend(beat.premises().iter().map(|&need| self.geometry.area_for(need)));
        }
    }

    /// Brings an earlier finding back to full strength, since the present beat relies on it.
    fn recall(&mut self, candidate: Candidate) {
        if let Some(badge) = self.badges.get_mut(&candidate) {
            badge.emphasis = badge.emphasis.max(Emphasis::Usual);
        }
    }

    /// The badges for what a beat supposes, finds true, leaves possible or rules out.
    fn add_findings(&mut self, beat: &Beat, hue: Hue, emphasis: Emphasis) {
        let calm = emphasis.min(Emphasis::Usual);
        match (beat.supposition(), beat.true_candidates()) {
            (Some(Supposition::Any(one)), _) if one.len() == 1 => {
                self.mark(one[0], Symbol::Role(Role::Supposed), hue, emphasis)
            }
            (Some(Supposition::None(all)), _) => {
                all.iter().for_each(|&gone| self.mark(gone, FALSE, Hue::Denial, emphasis))
            }
            (_, []) => {
                ringed(beat).into_iter().for_each(|option| self.mark(option, Symbol::Possible, hue, calm))
            }
            _ => {}
        }
        for &found in beat.true_candidates() {
            self.mark(found, Symbol::Role(Role::True), hue, emphasis);
        }
        // A digit that rules others out from its one remaining place is more than possible there.
        for &(source, _) in &beat.strikes {
            if beat.standing.iter().filter(|option| option.digit() == source.digit()).eq([&source]) {
                self.mark(source, Symbol::Role(Role::True), hue, calm);
            }
        }
        for &gone in beat.false_candidates() {
            self.mark(gone, FALSE, Hue::Denial, calm);
        }
    }

    fn add_lines(&mut self, beat: &Beat, hue: Hue, emphasis: Emphasis) {
        let calm = emphasis.min(Emphasis::Usual);
        self.add_arrow(beat, hue, emphasis);
        for group in self.groups(beat) {
            for pair in group.windows(2) {
                self.join(Line { from: pair[0], to: pair[1], kind: Link::Strong, hue, emphasis: calm });
            }
        }
        // A fish's corners are joined both ways: along each cover, no two can be true.
        if beat.premises().len() > 1 && matches!(beat.premises()[0], Need::House(..)) {
            for &cover in &beat.covers {
                let cover = self.geometry.area(cover);
                let corners: Vec<_> =
                    beat.standing.iter().filter(|corner| cover.contains(corner.cell())).collect();
                for pair in corners.windows(2) {
                    self.join(Line { from: *pair[0], to: *pair[1], kind: Link::Weak, hue, emphasis: calm });
                }
            }
        }
        if beat.strikes.len() <= MOST_STRIKES_DRAWN && (beat.covers.is_empty() || beat.premises().len() == 1)
        {
            beat.strikes.iter().for_each(|&(source, target)| self.add_denial(source, target, calm));
        }
    }

    /// An arrow from cause to effect. If they share no house and one struck mark joins them, it goes by way
    /// of that mark, so that each line stays in the house that explains it.
    fn add_arrow(&mut self, beat: &Beat, hue: Hue, emphasis: Emphasis) {
        let Some((mut from, to)) = beat.lead() else { return };
        let are_apart = from.cell() != to.cell() && !self.geometry.are_peers(from.cell(), to.cell());
        if let [ground] = &beat.grounds[..]
            && are_apart
            && matches!(ground.cause, Cause::Rival(cause) if cause == from)
        {
            let calm = emphasis.min(Emphasis::Usual);
            let dashes = if emphasis == Emphasis::Present { Hue::Denial } else { hue };
            self.mark(ground.lost, FALSE, Hue::Denial, calm);
            self.join(Line { from, to: ground.lost, kind: Link::Weak, hue: dashes, emphasis: calm });
            from = ground.lost;
        }
        self.join(Line { from, to, kind: Link::Forces, hue, emphasis });
    }

    /// A line from a candidate to a rival in another cell.
    fn add_denial(&mut self, from: Candidate, to: Candidate, emphasis: Emphasis) {
        if from.cell() != to.cell() {
            self.join(Line { from, to, kind: Link::Weak, hue: Hue::Denial, emphasis });
        }
    }

    /// The places of one digit of which one is true: those left to each house that a beat reads, or those
    /// that it supposes.
    fn groups(&self, beat: &Beat) -> Vec<Vec<Candidate>> {
        let standing: Candidates = beat.standing.iter().copied().collect();
        if standing.all_digits().has_several() {
            Vec::new()
        } else if beat.supposition().is_some() {
            vec![beat.standing.clone()]
        } else {
            beat.focus.iter().map(|&need| (self.geometry.options(need) & standing).iter().collect()).collect()
        }
    }

    /// The cells to tint for a beat: what it reads, or else where it rules something out, or else the pattern
    /// that it is part of.
    fn where_to_look<'a>(&self, beat: &Beat, path: impl DoubleEndedIterator<Item = &'a Beat>) -> Cells {
        if !beat.focus.is_empty() {
            return self.area(&beat.focus) | beat.also_tinted;
        }
        let named = beat.supposition().map_or(beat.false_candidates(), Supposition::candidates);
        let cells = beat.also_tinted | named.iter().map(|candidate| candidate.cell()).collect();
        match path.rev().find(|earlier| earlier.depth() == 0) {
            Some(remark) if beat.strikes.is_empty() && remark.set.is_empty() => {
                cells | self.area(&remark.focus)
            }
            _ => cells,
        }
    }
}

/// The options of a beat that get a ring: those that its words are about.
fn ringed(beat: &Beat) -> Vec<Candidate> {
    let is_about_cells = beat.focus.len() > 1 && matches!(beat.focus[0], Need::Cell(_));
    let is_whole_pattern = !beat.swap().is_empty() || (beat.depth() == 0 && !beat.premises().is_empty());
    let mut options = beat.standing.clone();
    if is_about_cells && !is_whole_pattern {
        // Of a large set, only the digits that rule something out.
        options.retain(|option| beat.strikes.iter().any(|(source, _)| source.digit() == option.digit()));
    }
    if options.len() > MOST_RINGS { Vec::new() } else { options }
}
