//! The beats that a page's hard steps open into.

use std::collections::HashSet;
use std::io;

use super::pictures::Darkroom;
use super::show::{Slide, is_a_long_search, listed_hard_steps};
use crate::animation::Animation;
use crate::solve::Trace;
use crate::sorting::Sort;
use crate::storyboard::{FramePlan, Style, View};

/// A beat's picture costs time and bytes by the cells of its board, and nobody has asked for it yet. So a page
/// draws only so many cells between its steps' first and last beats: 2,000 boards of 9x9, or 632 of 16x16.
const MOST_CELLS_DRAWN: usize = 2000 * 81;

const MOST_BEATS_OF_A_SEARCH: usize = 200;

/// Every beat's slide. The pictures of those that are drawn go into the darkroom's album.
pub(super) fn slides(animation: &Animation, darkroom: &mut Darkroom) -> io::Result<Vec<Slide>> {
    let steps = steps_to_open(animation);
    let Some(walk) = animation.walk_through(&steps) else { return Ok(Vec::new()) };
    let undrawn = undrawn_steps(animation.trace(), steps);
    let mut slides = Vec::new();
    let mut drawn = Vec::new();
    for &turn in walk.timed_turns() {
        let moment = walk.plans()[turn.moment].moment;
        let is_in_the_middle = matches!(moment.view, View::Beat { index: 1.., with_effects: false });
        let is_drawn = !is_in_the_middle || !undrawn.contains(&moment.step);
        if is_drawn {
            drawn.push(turn);
        }
        let picture = darkroom.picture_count() + drawn.len() - 1;
        slides.push(Slide::of(&walk, turn, picture, is_drawn));
    }
    darkroom.develop(&walk, &drawn)?;
    Ok(slides)
}

/// The chosen hard steps, unless the page only asks, or shows every beat already.
fn steps_to_open(animation: &Animation) -> Vec<usize> {
    let script = &animation.settings().script;
    let is_a_walk =
        script.walk && script.lesson.is_none() && !script.reveal && script.style == Style::Explain;
    if script.ask || (is_a_walk && animation.timed_turns().len() == animation.frame_count()) {
        return Vec::new();
    }
    let mut listed = listed_hard_steps(animation);
    if script.lesson.is_some() {
        let is_walked = |plan: &&FramePlan| matches!(plan.moment.view, View::Beat { .. });
        let walked: HashSet<_> = animation.plans().iter().filter(is_walked).map(FramePlan::number).collect();
        listed.retain(|step| !walked.contains(step));
    }
    if !is_a_long_search(animation) {
        return listed;
    }
    // Of a long search only the first steps open, since each beat is a picture.
    let mut opening = Vec::new();
    let mut beats = 0;
    for step in listed {
        if beats >= MOST_BEATS_OF_A_SEARCH {
            break;
        }
        beats += animation.trace().steps()[step - 1].argument().len();
        opening.push(step);
    }
    opening
}

/// The steps that have pictures only of their first and last beats, and words between. They are the longest.
fn undrawn_steps(trace: &Trace, mut steps: Vec<usize>) -> HashSet<usize> {
    let beats_of = |step: usize| trace.steps()[step - 1].argument().len();
    steps.order_by_key(|&step| beats_of(step));
    let mut room = MOST_CELLS_DRAWN / trace.puzzle().rules().cells().count();
    let mut undrawn = HashSet::new();
    for step in steps {
        let middle = beats_of(step).saturating_sub(2);
        if middle <= room {
            room -= middle;
        } else {
            undrawn.insert(step);
        }
    }
    undrawn
}
