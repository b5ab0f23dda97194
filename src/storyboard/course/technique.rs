//! The chapter on a technique: its rule and pattern, a worked example, and one to try.

use std::sync::Arc;

use super::{Course, Length};
use crate::solve::{Examples, Trace};
use crate::storyboard::{FramePlan, LessonWords, View, marks};
use crate::words::{Hue, Phrase, phrase};

/// An example's first step is the technique's. A second is the single that it unlocks.
const TECHNIQUE: usize = 1;
const UNLOCKED: usize = 2;

impl Course<'_> {
    pub(super) fn add_technique(&mut self, examples: &Examples) {
        self.start_section(phrase!("section-rule"));
        self.add(self.frame(&examples.worked, TECHNIQUE, View::Pattern));
        if self.length >= Length::WithExample {
            self.add_example(&examples.worked);
        }
        if self.length >= Length::WithExercise {
            self.add_exercise(&examples.exercise);
        }
    }

    fn add_example(&mut self, trace: &Arc<Trace>) {
        self.announce_section(phrase!("section-example"));
        if self.length >= Length::WithPreliminaries {
            self.add_position(trace);
        }
        let views = if self.length >= Length::WithCases { in_full(trace) } else { vec![View::Step] };
        let mut remark = groundwork(trace);
        for &view in &views {
            let mut words = LessonWords { remark: remark.take(), ..LessonWords::default() };
            if view == View::Step && views.len() > 1 {
                words.paragraphs.push(phrase!("ways-agree"));
            }
            self.add(self.frame(trace, TECHNIQUE, view).saying(words));
        }
        if trace.steps().len() == UNLOCKED && self.length >= Length::WithUnlockedDigit {
            self.announce_section(phrase!("section-unlocked"));
            self.add(self.frame(trace, UNLOCKED, View::Step));
        }
    }

    /// The example's bare position, if there is something to say of how to read it.
    fn add_position(&mut self, trace: &Arc<Trace>) {
        let has_marks = self.frame(trace, TECHNIQUE, View::Step).moment.pencil_marks;
        let of_marks = marks::frame(trace, 0).filter(|_| has_marks && !self.has_explained_marks);
        self.has_explained_marks |= of_marks.is_some();
        let cell_names = self.cell_names_once(trace);
        if of_marks.is_none() && cell_names.is_none() {
            return;
        }
        let mut frame = of_marks.unwrap_or_else(|| self.frame(trace, 0, View::Board));
        let words = frame.words.get_or_insert_default();
        words.heading.get_or_insert_with(|| phrase!("title-real-position"));
        words.paragraphs.extend(cell_names);
        self.add(frame);
    }

    fn add_exercise(&mut self, trace: &Arc<Trace>) {
        let step = &trace.steps()[0];
        let your_turn = LessonWords { heading: Some(phrase!("title-your-turn")), ..LessonWords::default() };
        let question: FramePlan = self.frame(trace, TECHNIQUE, View::Question).saying(your_turn.clone());
        self.start_section(phrase!("section-exercise"));
        // A board has many singles, so only the question can say which one is meant.
        if step.is_hard() {
            let technique = step.heading().phrase().clone().in_hue(Hue::Accent);
            let paragraphs =
                [phrase!("course-find", technique)].into_iter().chain(groundwork(trace)).collect();
            let words = LessonWords { paragraphs, ..your_turn };
            self.add(self.frame(trace, TECHNIQUE, View::Exercise).saying(words));
            if self.length >= Length::WithHint {
                self.announce_section(phrase!("counter-hint"));
                self.add(question);
            }
        } else {
            self.add(question);
        }
        self.announce_section(phrase!("section-answer"));
        self.add(self.frame(trace, TECHNIQUE, View::Step));
    }
}

/// A warning for those who would check a position's pencil marks against its digits.
fn groundwork(trace: &Trace) -> Option<Phrase> {
    (!trace.start().strikes().is_empty()).then(|| phrase!("course-groundwork"))
}

/// The views that take an example through its cases.
fn in_full(trace: &Trace) -> Vec<View> {
    let step = &trace.steps()[0];
    let beats = step.argument().len();
    let beat = |index| View::Beat { index, with_effects: index + 1 == beats };
    if beats < 2 {
        vec![View::Step]
    } else if step.ways_to_fill(trace.geometry()).is_some() {
        vec![beat(0), View::Way { index: 0 }, View::Way { index: 1 }, View::Step]
    } else {
        (0..beats).map(beat).collect()
    }
}
