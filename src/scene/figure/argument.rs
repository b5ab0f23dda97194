//! The figure of one beat, or of all the cases of an argument, worked out from what the beats read and conclude.

use super::{Badge, Figure, Line, LineKind, Token};
use crate::board::{Candidate, Candidates, Cells, Digits, Need};
use crate::solve::{Beat, BeatKind, Cause, Node, Supposition};
use crate::words::Hue;

/// Behind the present beat, this many earlier ones keep their lines.
const TRAIL: usize = 4;
/// A summary of more links than this has no arrows.
const MOST_ARROWS_IN_A_SUMMARY: usize = 16;

/// The beats before one whose cases are still open there, in order.
pub(in crate::scene) fn open_path(beats: &[Beat], index: usize) -> Vec<usize> {
    let mut depth = beats[index].outer_depth();
    let mut path = Vec::new();
    for earlier in (0..index).rev() {
        if beats[earlier].depth() <= depth {
            depth = beats[earlier].outer_depth();
            path.push(earlier);
        }
    }
    path.reverse();
    path
}

impl Figure {
    /// The present inference, with the way that led to it. `targets` are what the step removes.
    pub(super) fn add_beat(&mut self, beats: &[Beat], index: usize, targets: Candidates) {
        let beat = &beats[index];
        let mut path = open_path(beats, index);
        path.retain(|&earlier| !beats[earlier].is_remark());
        for (position, &earlier) in path.iter().enumerate() {
            if position + TRAIL >= path.len() {
                self.add_inference(&beats[earlier], targets);
            } else {
                self.add_findings(&beats[earlier]);
            }
        }
        self.lines.iter_mut().for_each(|line| line.is_past = true);
        self.lit = Candidates::NONE;
        self.add_inference(beat, targets);
        for said in path.iter().map(|&earlier| &beats[earlier]).chain([beat]) {
            // An inner test that has failed leaves its supposition struck.
            for &gone in said.false_candidates() {
                if targets.contains(gone) {
                    self.remove(gone);
                } else {
                    self.mark(gone, Badge::struck(said.support.hue));
                }
            }
        }
        self.tinted = self.where_to_look(beat);
        let concluded = beat.true_candidates().iter().chain(beat.false_candidates());
        self.concluded = concluded.map(|candidate| candidate.cell()).collect();
    }

    /// Every case at once. If two would mark the same candidate, each gets a board of its own.
    pub(super) fn add_cases(&mut self, beats: &[Beat], targets: Candidates, is_summary: bool) {
        let mut cases: Vec<Self> = Vec::new();
        for part in beats.chunk_by(|_, next| next.outer_depth() > 0) {
            let first = &part[0];
            if first.depth() > 0 {
                let mut case = self.without_marks();
                case.add_case(part, targets, is_summary);
                cases.push(case);
            } else if !first.closes_cases() {
                self.tinted |= self.area(&first.support.focus);
                if first.concludes() {
                    self.add_inference(first, targets);
                }
            }
        }
        let mut marked = Candidates::NONE;
        let mut do_collide = false;
        for case in &cases {
            let own: Candidates = case.badges.keys().copied().collect();
            do_collide |= own.meets(&marked);
            marked |= own;
        }
        if do_collide && cases.len() <= Self::MOST_CASE_BOARDS {
            cases.iter_mut().for_each(|case| case.tinted |= self.tinted);
            self.case_boards = cases;
            return;
        }
        if do_collide {
            // These are several arguments in a row, and the last one leads to the effects.
            cases.drain(..cases.len() - 1);
        }
        cases.into_iter().for_each(|case| self.absorb(case));
        self.join_options(beats);
    }

    /// The line between the two places of a house that the cases take in turn.
    fn join_options(&mut self, beats: &[Beat]) {
        let openings = beats.iter().filter(|beat| beat.depth() == 1).filter_map(Beat::supposition);
        let Some([Need::House(..)]) = beats.last().map(Beat::premises) else { return };
        if let [Supposition::Any(one), Supposition::Any(other)] = openings.collect::<Vec<_>>()[..]
            && let Some(one) = Node::of_all(one.iter().copied().collect())
            && let Some(other) = Node::of_all(other.iter().copied().collect())
        {
            self.lines.insert(0, Line::new(one, other, LineKind::Either, Hue::Ink));
        }
    }

    fn add_case(&mut self, beats: &[Beat], targets: Candidates, is_summary: bool) {
        let own: Vec<&Beat> = beats.iter().filter(|beat| beat.depth() == 1).collect();
        let link_count = own.iter().filter(|beat| beat.is_link()).count();
        for (position, &beat) in own.iter().enumerate() {
            let is_an_end = position + 1 == own.len()
                || beat.false_candidates().iter().any(|&gone| targets.contains(gone));
            if !is_summary || is_an_end {
                self.add_inference(beat, targets);
                continue;
            }
            self.add_findings(beat);
            let cause = beat.support.grounds.last().and_then(|ground| ground.cause.node());
            if let (Some(cause), Some(found)) = (cause, found_by(beat))
                && link_count <= MOST_ARROWS_IN_A_SUMMARY
            {
                self.join(Line {
                    is_past: true,
                    ..Line::new(cause, found, LineKind::Leads, beat.support.hue)
                });
            }
        }
        // The links inside its tests are not drawn, so the numbers of the others would have gaps.
        if beats.iter().any(|beat| beat.depth() > 1) {
            self.numbers.clear();
        }
        // What this case supposes false is what its sibling supposes true, and is drawn as that.
        if let Some(supposed @ Supposition::None(_)) = beats[0].supposition() {
            let denied = supposed.candidates();
            self.badges.retain(|&mark, _| !denied.contains(mark));
            self.lines.retain(|line| !line.from.candidates().meets(&denied));
            self.tinted |= self.area(&beats[0].support.focus);
        }
    }

    /// A beat with all its reasons.
    pub(super) fn add_inference(&mut self, beat: &Beat, targets: Candidates) {
        let hue = beat.support.hue;
        self.add_findings(beat);
        self.add_grounds(beat);
        for &need in &beat.support.focus {
            self.lit |= self.geometry.options(need);
        }
        if beat.is_impossible() && beat.swap().is_empty() {
            self.contradictions.push(self.area(beat.premises()));
        }
        for &(source, target) in &beat.support.strikes {
            let is_a_target = targets.contains(target);
            self.join(Line::new(
                source,
                Node::of(target),
                LineKind::RulesOut,
                if is_a_target { Hue::Denial } else { hue },
            ));
        }
        for &gone in beat.false_candidates().iter().filter(|&&gone| !targets.contains(gone)) {
            self.mark(gone, Badge::struck(hue));
        }
    }

    /// What a beat supposes and finds, and its number.
    fn add_findings(&mut self, beat: &Beat) {
        let hue = beat.support.hue;
        match beat.supposition() {
            Some(Supposition::None(all)) => all.iter().for_each(|&gone| self.mark(gone, Badge::struck(hue))),
            Some(supposed) => match Node::of_all(supposed.candidates()) {
                Some(node) => self.add_node(node, hue),
                None => supposed.candidates().iter().for_each(|member| self.add_node(Node::of(member), hue)),
            },
            None => {}
        }
        beat.true_candidates().iter().for_each(|&found| self.add_node(Node::of(found), hue));
        // The places of several lines make a shape, and one place of each is true.
        if let [Need::House(one, _), Need::House(other, _), ..] = beat.support.focus[..]
            && one != other
        {
            beat.support.standing.iter().for_each(|&place| self.add_node(Node::of(place), hue));
        }
        // The groups of several digits would lie across each other, so they are not enclosed.
        if let Some(&(source, _)) = beat.support.strikes.first()
            && beat.support.strikes.iter().all(|&(other, _)| other == source)
        {
            self.add_node(source, hue);
        }
        if beat.true_candidates().is_empty() && beat.concludes() && beat.swap().is_empty() {
            for &option in &beat.support.standing {
                self.mark(option, Badge::shaped(Token::Bare, hue));
            }
        }
        if let BeatKind::Inference { number: Some(number) } = beat.kind
            && let Some(node) = found_by(beat).or(beat.support.standing.first().copied().map(Node::of))
        {
            self.numbers.push((number, node));
        }
    }

    /// The options that a beat's need has lost, each with a line from its cause, and the arrow to what is left.
    fn add_grounds(&mut self, beat: &Beat) {
        let hue = beat.support.hue;
        let found = found_by(beat);
        // A swap needs both halves of its pattern, whichever its case has ruled out.
        let grounds: Vec<_> =
            beat.support.grounds.iter().filter(|ground| !beat.swap().contains(&ground.lost)).collect();
        for (position, ground) in grounds.iter().enumerate() {
            self.mark(ground.lost, Badge::struck(hue));
            let Some(cause) = ground.cause.node() else { continue };
            if let Cause::Rival(_) = ground.cause {
                self.add_node(cause, hue);
            }
            // In a cell the lost digit and the last one are side by side, and one arrow serves for both.
            let is_decisive = position + 1 == grounds.len() && matches!(ground.cause, Cause::Rival(_));
            match (beat.premises(), found) {
                ([Need::Cell(_)], Some(found)) if is_decisive => {
                    self.join(Line::new(cause, found, LineKind::Leads, hue))
                }
                _ => self.join(Line::new(cause, Node::of(ground.lost), LineKind::RulesOut, hue)),
            }
        }
        if let ([Need::House(..)], Some(found), Some(last)) = (beat.premises(), found, grounds.last()) {
            let latest = grounds.iter().filter(|ground| ground.cause == last.cause).map(|ground| ground.lost);
            let distance = |lost: &Candidate| found.cells.iter().map(|cell| cell.distance(lost.cell())).min();
            let nearest = latest.min_by_key(distance).unwrap_or(last.lost);
            self.join(Line::new(Node::of(nearest), found, LineKind::Leads, hue));
        }
    }

    /// The cells to tint for a beat: what it reads, or else what it supposes or rules out.
    fn where_to_look(&self, beat: &Beat) -> Cells {
        if !beat.support.focus.is_empty() && !beat.closes_cases() {
            return self.area(&beat.support.focus);
        }
        match beat.supposition() {
            Some(supposed) => supposed.candidates().all_cells(),
            None => beat.false_candidates().iter().map(|gone| gone.cell()).collect(),
        }
    }

    /// Marks what a step is about to remove, and shows what else their cells hold.
    pub(super) fn add_targets(&mut self, targets: Candidates) {
        for target in targets.iter() {
            self.mark(target, Badge::TARGET);
            self.badges.entry(target).and_modify(|badge| badge.is_target = badge.token != Token::Pale);
        }
        self.target_cells = targets.all_cells();
        self.lit |= self.target_cells.with_each(Digits::ALL);
    }
}

/// What a beat finds: its true candidate, or the group by which it rules something out.
fn found_by(beat: &Beat) -> Option<Node> {
    match beat.true_candidates() {
        _ if beat.premises().is_empty() => None,
        &[found] => Some(Node::of(found)),
        _ => beat.support.strikes.first().map(|&(source, _)| source),
    }
}
