//! The figure of one beat, worked out from what it reads and concludes.

use super::pattern::is_in_line;
use super::{Badge, Enclosure, Figure, Line, LineKind, Token};
use crate::board::{Candidates, Cells, Digits, Need};
use crate::solve::{Beat, BeatKind, Cause, Node, Supposition};
use crate::words::Hue;

/// An argument of more beats than this is long.
const MOST_BEATS: usize = 12;
/// In a long argument, this many beats behind the present one keep their strikes and their numbers. Those before them
/// keep only what they suppose or find true.
const TRAIL: usize = 2;
/// More would bury the marks that they point at.
const MOST_LINES_OF_A_COUNT: usize = 3;

/// No arrangement of the marks would let all the lines of a long argument through. So each of its beats draws only its
/// own lines, and has the marks arranged for those.
pub(in crate::scene) fn is_long(beats: &[Beat]) -> bool {
    beats.len() > MOST_BEATS
}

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
        let mut way: Vec<&Beat> =
            open_path(beats, index).into_iter().map(|earlier| &beats[earlier]).collect();
        way.retain(|earlier| !earlier.is_remark());
        for (position, earlier) in way.iter().enumerate() {
            if !is_long(beats) || position + TRAIL >= way.len() {
                self.add_inference(earlier, targets);
            } else if earlier.supposition().is_some() || !earlier.true_candidates().is_empty() {
                self.add_findings(earlier);
            }
        }
        if is_long(beats) {
            self.lines.clear();
            self.enclosures.clear();
            self.badges.retain(|_, badge| badge.token != Token::Member);
            self.numbers.drain(..self.numbers.len().saturating_sub(TRAIL));
        }
        self.lines.iter_mut().for_each(|line| line.is_past = true);
        self.lit = Candidates::NONE;
        self.clues.clear();
        self.in_clues = Cells::NONE;
        self.add_inference(beat, targets);
        way.push(beat);
        for said in &way {
            // An inner test that has failed leaves its supposition struck.
            for &gone in said.false_candidates() {
                if targets.contains(gone) {
                    self.remove(gone);
                } else {
                    self.mark(gone, Badge::struck(said.support.hue));
                }
            }
        }
        self.strike_outdated_options(&way);
        self.tinted = self.where_to_look(beat);
        let concluded = beat.true_candidates().iter().chain(beat.false_candidates());
        self.concluded = concluded.map(|candidate| candidate.cell()).collect();
    }

    /// Strikes the marks that one beat left possible and a later one has decided against.
    pub(super) fn strike_outdated_options(&mut self, beats: &[&Beat]) {
        for beat in beats {
            for &found in beat.true_candidates() {
                for (&mark, badge) in &mut self.badges {
                    if matches!(badge.token, Token::Member | Token::Bare)
                        && self.geometry.are_rivals(found, mark)
                    {
                        badge.slash = badge.slash.or(Some(beat.support.hue));
                    }
                }
            }
        }
    }

    /// A beat with all its reasons.
    pub(super) fn add_inference(&mut self, beat: &Beat, targets: Candidates) {
        let hue = beat.support.hue;
        self.add_findings(beat);
        self.add_grounds(beat);
        self.lit |= self.geometry.options_of(beat.support.focus.iter().copied());
        beat.constraint.iter().for_each(|constraint| self.read_constraint(constraint));
        if beat.is_impossible() && beat.swap().is_empty() {
            let of_a_clue =
                beat.constraint.as_ref().map(|constraint| constraint.demand(&self.geometry).area());
            self.contradictions.push(of_a_clue.unwrap_or_else(|| self.area(beat.premises())));
        }
        let has_room = beat.premises().len() <= 1 || beat.support.strikes.len() <= MOST_LINES_OF_A_COUNT;
        for &(source, target) in beat.support.strikes.iter().filter(|_| has_room) {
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
    pub(super) fn add_findings(&mut self, beat: &Beat) {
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
            // In a case, a disc or a ring would say that the place is true.
            let badge = if beat.depth() > 0 { Badge::shaped(Token::Frame, hue) } else { Badge::of(hue) };
            beat.support.standing.iter().for_each(|&place| self.mark(place, badge));
        }
        if beat.premises().len() <= 1 || self.can_enclose_the_groups_of(beat) {
            beat.support.strikes.iter().for_each(|&(source, _)| self.add_node(source, hue));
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

    /// A count's groups must not lie across each other, or take in many other marks.
    fn can_enclose_the_groups_of(&self, count: &Beat) -> bool {
        let sources = || count.support.strikes.iter().map(|&(source, _)| source);
        let is_close =
            |cells: Cells| cells.iter().all(|one| cells.iter().all(|other| one.distance(other) <= 2));
        let is_clear =
            |source: Node| source.cells.has_several() && (self.digit.is_some() || is_close(source.cells));
        sources().map(|source| source.digit).collect::<Digits>().len() == 1 && sources().all(is_clear)
    }

    /// The options that a beat's need has lost, each with a line from its cause, and the arrow to what is left.
    fn add_grounds(&mut self, beat: &Beat) {
        let hue = beat.support.hue;
        let found = found_by(beat);
        let losses = losses(beat, self.digit.is_some());
        for (position, &(cause, lost)) in losses.iter().enumerate() {
            let is_decisive = position + 1 == losses.len();
            lost.candidates().iter().for_each(|gone| self.mark(gone, Badge::struck(hue)));
            if lost.cells.has_several() {
                self.enclose(Enclosure { node: lost, hue, is_struck: true });
            }
            if let ([Need::House(..)], Some(found), true) = (beat.premises(), found, is_decisive) {
                self.join(Line::new(lost, found, LineKind::Leads, hue));
            }
            let Some(source) = cause.node() else { continue };
            let is_by_a_rival = matches!(cause, Cause::Rival(_));
            // No line starts from a plain mark, even if the beat that found its group is no longer drawn.
            if is_by_a_rival || source.candidates().iter().all(|mark| !self.badges.contains_key(&mark)) {
                self.add_node(source, hue);
            }
            // In a cell the lost digit and the last one are side by side, and one arrow serves for both.
            match (beat.premises(), found) {
                ([Need::Cell(_)], Some(found)) if is_decisive && is_by_a_rival => {
                    self.join(Line::new(source, found, LineKind::Leads, hue));
                }
                // The beat that struck it has drawn that line.
                _ if !is_by_a_rival && self.lines.iter().any(|line| line.to == lost) => {}
                _ => self.join(Line::new(source, lost, LineKind::RulesOut, hue)),
            }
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
}

/// What a beat's need has lost, by cause. Where one digit is shown, the places that one candidate takes are a group.
fn losses(beat: &Beat, shows_one_digit: bool) -> Vec<(Cause, Node)> {
    let mut losses: Vec<(Cause, Node)> = Vec::new();
    // A swap needs both halves of its pattern, whichever its case has ruled out.
    for exclusion in beat.support.exclusions.iter().filter(|exclusion| !beat.swap().contains(&exclusion.lost))
    {
        let lost = Node::of(exclusion.lost);
        let can_group = shows_one_digit
            && matches!(beat.premises(), [Need::House(..)])
            && matches!(exclusion.cause, Cause::Rival(_));
        match losses.last_mut() {
            Some((cause, group))
                if can_group && *cause == exclusion.cause && is_in_line(group.cells | lost.cells) =>
            {
                group.cells |= lost.cells;
            }
            _ => losses.push((exclusion.cause, lost)),
        }
    }
    losses
}

/// What a beat finds: its true candidate, the group by which it rules something out, or what a clue rules out.
fn found_by(beat: &Beat) -> Option<Node> {
    match beat.true_candidates() {
        _ if beat.constraint.is_some() && beat.support.strikes.is_empty() => {
            beat.false_candidates().first().copied().map(Node::of)
        }
        _ if beat.premises().is_empty() && beat.constraint.is_none() => None,
        &[found] => Some(Node::of(found)),
        _ => beat.support.strikes.first().map(|&(source, _)| source),
    }
}
