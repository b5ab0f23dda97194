//! A course: a chapter on each of some techniques, or on the rules. Its frames come from several positions, so
//! they go by named sections and not by steps.

mod rules;
mod technique;

use std::num::NonZeroUsize;
use std::sync::Arc;

pub(crate) use rules::FirstSteps;

use super::{FramePlan, LessonWords, Script, Section, View, cell_names};
use crate::solve::{Examples, Trace};
use crate::words::{Hue, Phrase, phrase};

pub(crate) enum Chapter {
    Rules(Box<FirstSteps>),
    Technique(Examples),
}

/// How much of a course is told. Each leaves out one more thing than the one after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Length {
    RuleAlone,
    WithExample,
    WithExercise,
    WithUnlockedDigit,
    WithPreliminaries,
    WithHint,
    WithCases,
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

/// A course as it is being put together.
struct Course<'a> {
    script: &'a Script,
    length: Length,
    frames: Vec<FramePlan>,
    /// The one that further frames join.
    section: Section,
    has_named_cells: bool,
    has_explained_marks: bool,
}

impl<'a> Course<'a> {
    fn of(chapters: &[Chapter], script: &'a Script, length: Length) -> Self {
        let section = Section { name: phrase!("counter-start"), is_announced: false, number: 0, count: 0 };
        let mut course = Self {
            script,
            length,
            frames: Vec::new(),
            section,
            has_named_cells: false,
            has_explained_marks: false,
        };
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

    fn cell_names_once(&mut self, trace: &Trace) -> Option<Phrase> {
        let is_first = !std::mem::replace(&mut self.has_named_cells, true);
        is_first.then(|| cell_names(trace.puzzle().rules()))
    }

    fn start_section(&mut self, name: Phrase) {
        self.section = Section { name, is_announced: false, number: self.section.number + 1, count: 0 };
    }

    fn announce_section(&mut self, name: Phrase) {
        self.start_section(name);
        self.section.is_announced = true;
    }

    fn frame(&self, trace: &Arc<Trace>, step: usize, view: View) -> FramePlan {
        FramePlan::new(trace, self.script.moment(trace, step, view))
    }

    fn add(&mut self, mut frame: FramePlan) {
        frame.words.get_or_insert_default().section = Some(self.section.clone());
        self.frames.push(frame);
    }

    fn finish(mut self) -> Vec<FramePlan> {
        let sections = self.frames.iter_mut().filter_map(|frame| frame.words.as_mut()?.section.as_mut());
        for section in sections {
            section.count = self.section.number;
        }
        self.frames
    }
}
