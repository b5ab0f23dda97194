//! A finished lesson on one solve. `selection` decides how much each step gets, `frames` lays that out, and
//! `words` has what is said besides the steps' own captions.

mod frames;
mod selection;
mod story;
mod words;

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::{FramePlan, Lesson, Script};
use crate::solve::Trace;
use selection::Selection;
use story::Story;

impl Lesson {
    /// It starts from the shortest telling that leaves out no step, and takes each addition that still fits.
    pub(super) fn frames(self, trace: &Arc<Trace>, script: &Script) -> Vec<FramePlan> {
        let story = Story::of(trace, script);
        let most_frames = self.most_frames.map_or(usize::MAX, NonZeroUsize::get);
        let mut selection = Selection::default();
        for addition in selection::by_worth(&story, self.most_frames.is_some()) {
            let longer = selection.with(addition);
            if frames::outline(&story, &longer).len() <= most_frames {
                selection = longer;
            }
        }
        let mut outline = frames::outline(&story, &selection);
        // Where not even the shortest telling fits, its end is worth most.
        outline.drain(..outline.len().saturating_sub(most_frames));
        let shows_the_crux = story.crux.is_some_and(|crux| selection.shown.contains(&crux));
        let story = Story { payoff: story.payoff.filter(|_| shows_the_crux), ..story };
        outline.into_iter().filter_map(|part| words::frame(&story, part)).collect()
    }
}
