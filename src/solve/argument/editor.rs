//! From drafts to the beats that a teacher would say: the goal first, links numbered, and no frame
//! that only supposes.

use super::beat::{Beat, Cause, Kind};
use super::draft::{Draft, first_fitting};
use super::{Subject, wording};
use crate::board::{Candidate, Candidates};
use crate::words::{Hue, Phrase, phrase};

/// Drops the drafts that only find a candidate true which is not placed, and which no later one relies on.
pub(super) fn without_idle_truths(drafts: Vec<Draft>, placed: &[Candidate]) -> Vec<Draft> {
    let mut relied_on = Candidates::NONE;
    let mut kept = Vec::new();
    for draft in drafts.into_iter().rev() {
        let beat = &draft.beat;
        if let [found] = beat.trues[..] {
            let is_placed = beat.depth == 0 && placed.contains(&found);
            if !relied_on.contains(found) && !is_placed && beat.falses.is_empty() {
                continue;
            }
            relied_on.remove(found);
        }
        for exclusion in &beat.support.exclusions {
            if let Cause::Rival(cause) = exclusion.cause {
                relied_on.insert(cause);
            }
        }
        beat.swap.iter().for_each(|&member| relied_on.insert(member));
        kept.push(draft);
    }
    kept.reverse();
    kept
}

/// Numbers the links, unless no case has two in a row.
pub(super) fn numbered(mut drafts: Vec<Draft>) -> Vec<Draft> {
    let is_a_chain = drafts.windows(2).any(|pair| pair[0].beat.is_link() && pair[1].beat.is_link())
        || drafts.iter().any(|draft| draft.beat.depth > 1);
    if !is_a_chain {
        return drafts;
    }
    for (number, draft) in (1..).zip(drafts.iter_mut().filter(|draft| draft.beat.is_link())) {
        draft.beat.kind = Kind::Inference { number: Some(number) };
        let tag = phrase!("link-number", number).in_hue(Hue::Number);
        let wordings = draft.wordings.usual.iter_mut().chain(&mut draft.wordings.last_resorts);
        let texts = wordings.chain(&mut draft.clause).chain(&mut draft.beat.recap);
        for text in texts {
            *text = phrase!("link", number = tag.clone(), text = text.clone());
        }
    }
    drafts
}

/// `outcome` is what the removals lead to at once.
pub(super) fn beats(drafts: Vec<Draft>, subject: Subject, outcome: Option<&Phrase>) -> Vec<Beat> {
    let has_pattern = subject.pattern.is_some();
    let mut beats = Vec::new();
    let is_one_look = drafts.iter().all(|draft| draft.beat.depth == 0)
        && drafts.iter().any(|draft| draft.beat.constraint.is_some());
    let mut pending = (has_pattern && drafts.len() > 1 && !is_one_look).then(|| goal(subject.removals));
    for draft in drafts {
        if let Some(joined) = pending.as_ref().and_then(|earlier| joined(earlier, &draft)) {
            pending = Some(joined);
        } else {
            beats.extend(pending.replace(draft).map(worded));
        }
    }
    beats.extend(pending.map(worded));

    // The last frame shows every removal, so its words must cover them all.
    if beats.last().is_some_and(|last| last.falses.len() < subject.removals.len()) {
        beats.push(Beat::saying(phrase!("removed-in-all", marks = wording::targets(subject.removals))));
    }
    if has_pattern {
        beats.iter_mut().take_while(|beat| beat.is_remark()).for_each(|beat| beat.kind = Kind::Plan);
    }
    if let Some(last) = beats.last_mut().filter(|_| has_pattern) {
        last.kind = Kind::Conclusion;
        let finished =
            outcome.map(|outcome| Phrase::paragraphs([last.text.phrase().clone(), outcome.clone()]));
        if let Some(text) = first_fitting(finished) {
            last.text = text;
        }
    }
    beats
}

fn goal(removals: Candidates) -> Draft {
    let goal = phrase!("goal", marks = wording::targets(removals));
    Draft { beat: Beat::wordless().recapped(goal.clone()), wordings: vec![goal].into(), clause: None }
}

fn worded(draft: Draft) -> Beat {
    Beat { text: draft.text(), ..draft.beat }
}

/// Two drafts as one, if they belong together and their words fit: two remarks, or a supposition and
/// the first thing that follows from it.
fn joined(first: &Draft, second: &Draft) -> Option<Draft> {
    let are_remarks = first.beat.is_remark() && second.beat.is_remark();
    if !are_remarks && !leads_into(&first.beat, &second.beat) {
        return None;
    }
    // Names give way only to spare a frame that would do nothing but suppose, and never those of a count.
    let can_drop_names = !first.beat.concludes() && second.beat.premise_count() == 1;
    let last_resorts = second.wordings.last_resorts.iter().filter(|_| can_drop_names);
    let ways = second.wordings.usual.iter().chain(last_resorts).flat_map(|ending| {
        first.wordings.usual.iter().map(|start| Phrase::paragraphs([start.clone(), ending.clone()]))
    });
    let text = first_fitting(ways)?;
    let mut beat = second.beat.clone();
    beat.supposition = first.beat.supposition.clone();
    beat.support.cases_before = first.beat.support.cases_before;
    beat.falses.extend(&first.beat.falses);
    beat.support.strikes.extend(&first.beat.support.strikes);
    if beat.support.focus.is_empty() {
        beat.support.focus = first.beat.support.focus.clone();
    }
    let recaps = first.beat.recap.iter().chain(&second.beat.recap).cloned();
    beat.recap = Some(if are_remarks { Phrase::paragraphs(recaps) } else { Phrase::sentences(recaps) });
    Some(Draft { beat, wordings: vec![text.phrase().clone()].into(), clause: None })
}

fn leads_into(opening: &Beat, next: &Beat) -> bool {
    let Some(supposition) = &opening.supposition else { return false };
    let only_supposes =
        opening.support.focus.is_empty() && opening.trues.is_empty() && !opening.is_impossible;
    // What a group rules out is an inference of its own, and a count may conclude nothing but its own.
    let can_share =
        opening.falses.is_empty() || (supposition.candidates().len() == 1 && next.premise_count() == 1);
    only_supposes && can_share && next.depth == opening.depth && next.supposition.is_none()
}
