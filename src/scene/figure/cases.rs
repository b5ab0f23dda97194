//! The figure of all the cases of an argument.

use super::{Figure, Line, LineKind, Token};
use crate::board::{Candidates, Need};
use crate::solve::{Beat, Node, Supposition};
use crate::words::Hue;

impl Figure {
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
        // That one case rules out what another supposes goes without saying, unless its way goes on from there.
        let suppositions = beats.iter().filter(|beat| beat.depth() == 1).filter_map(Beat::supposition);
        let options =
            suppositions.fold(Candidates::NONE, |options, supposed| options | supposed.candidates());
        cases.iter_mut().for_each(|case| case.forget_idle_strikes(options));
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

    /// Drops the struck marks among some candidates, if no line starts from them.
    fn forget_idle_strikes(&mut self, among: Candidates) {
        for mark in among.iter() {
            let is_struck = self
                .badges
                .get(&mark)
                .is_some_and(|badge| badge.token == Token::Bare && badge.slash.is_some());
            if is_struck && self.lines.iter().all(|line| !line.from.candidates().contains(mark)) {
                self.badges.remove(&mark);
                self.lines.retain(|line| line.to != Node::of(mark));
            }
        }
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
        for (position, &beat) in own.iter().enumerate() {
            let is_an_end = position + 1 == own.len()
                || beat.false_candidates().iter().any(|&gone| targets.contains(gone));
            if !is_summary || is_an_end {
                self.add_inference(beat, targets);
                continue;
            }
            // A summary has room only for what is supposed and what is certain.
            if !beat.true_candidates().is_empty() || beat.supposition().is_some() {
                self.add_findings(beat);
            }
        }
        self.strike_outdated_options(&own);
        // Not all its links are drawn, so the numbers of the others would have gaps.
        if is_summary {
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
}
