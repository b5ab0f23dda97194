//! A course: a chapter on each of some techniques, or on the rules. Its frames come from several positions, so
//! they go by named sections and not by steps.

mod builder;
mod rules;
mod technique;

use std::num::NonZeroUsize;
use std::sync::Arc;

pub(crate) use rules::FirstSteps;

use super::{FramePlan, LessonWords, Script, View};
use crate::solve::{Examples, Trace};
use crate::words::{Hue, Phrase, phrase};
use builder::{Course, Length};

pub(crate) enum Chapter {
    Rules(Box<FirstSteps>),
    Technique(Examples),
}

const LONGEST_FIRST: [Length; 7] = [
    Length::WithCases,
    Length::WithHint,
    Length::WithPreliminaries,
    Length::WithUnlockedDigit,
    Length::WithExercise,
    Length::WithExample,
    Length::RuleAlone,
];

/// The longest telling that fits in so many frames or, if none does, how many the shortest takes.
pub(crate) fn frames(
    chapters: &[Chapter],
    script: &Script,
    most_frames: Option<NonZeroUsize>,
) -> Result<Vec<FramePlan>, usize> {
    let mut needed = 0;
    for length in LONGEST_FIRST {
        let frames = Course::of(chapters, script, length).finish();
        needed = frames.len();
        if most_frames.is_none_or(|most| needed <= most.get()) {
            return Ok(frames);
        }
    }
    Err(needed)
}

impl<'a> Course<'a> {
    fn of(chapters: &[Chapter], script: &'a Script, length: Length) -> Self {
        let mut course = Self::new(script, length);
        for (index, chapter) in chapters.iter().enumerate() {
            match chapter {
                Chapter::Rules(first_steps) => course.add_rules(first_steps),
                Chapter::Technique(examples) => {
                    course.add_contents(&examples.worked, &chapters[index..]);
                    course.add_technique(examples);
                }
            }
        }
        course
    }

    /// Before the first of several techniques: which they are, and how cells are named.
    fn add_contents(&mut self, trace: &Arc<Trace>, chapters: &[Chapter]) {
        let mut names = Vec::new();
        for chapter in chapters {
            if let Chapter::Technique(examples) = chapter {
                names.push(examples.worked.steps()[0].heading().phrase().clone().in_hue(Hue::Ink));
            }
        }
        if self.has_named_cells || names.len() < 2 || self.length < Length::WithPreliminaries {
            return;
        }
        self.start_section(phrase!("counter-start"));
        let heading = phrase!("title-contents", count = names.len());
        let listed =
            (1_usize..).zip(names).map(|(number, technique)| phrase!("course-item", number, technique));
        let mut paragraphs: Vec<Phrase> = listed.collect();
        paragraphs.extend(self.cell_names_once(trace));
        let words = LessonWords { heading: Some(heading), paragraphs, ..LessonWords::default() };
        self.add(self.frame(trace, 0, View::Board).saying(words));
    }
}
