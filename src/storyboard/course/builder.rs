//! A course while its frames are being added.

use std::sync::Arc;

use crate::solve::Trace;
use crate::storyboard::{FramePlan, Script, Section, View, cell_names};
use crate::words::{Phrase, phrase};

/// How much of a course is told. Each leaves out one more thing than the one after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Length {
    RuleAlone,
    WithExample,
    WithExercise,
    WithUnlockedDigit,
    WithPreliminaries,
    WithHint,
    WithCases,
}

/// A course as it is being put together.
pub(super) struct Course<'a> {
    pub(super) script: &'a Script,
    pub(super) length: Length,
    pub(super) frames: Vec<FramePlan>,
    /// The one that further frames join.
    section: Section,
    pub(super) has_named_cells: bool,
    pub(super) has_explained_marks: bool,
}

impl<'a> Course<'a> {
    pub(super) fn new(script: &'a Script, length: Length) -> Self {
        let section = Section { name: phrase!("counter-start"), is_announced: false, number: 0, count: 0 };
        Self {
            script,
            length,
            frames: Vec::new(),
            section,
            has_named_cells: false,
            has_explained_marks: false,
        }
    }

    pub(super) fn cell_names_once(&mut self, trace: &Trace) -> Option<Phrase> {
        let is_first = !std::mem::replace(&mut self.has_named_cells, true);
        is_first.then(|| cell_names(trace.puzzle().rules()))
    }

    pub(super) fn start_section(&mut self, name: Phrase) {
        self.section = Section { name, is_announced: false, number: self.section.number + 1, count: 0 };
    }

    pub(super) fn announce_section(&mut self, name: Phrase) {
        self.start_section(name);
        self.section.is_announced = true;
    }

    pub(super) fn frame(&self, trace: &Arc<Trace>, step: usize, view: View) -> FramePlan {
        FramePlan::new(trace, self.script.moment(trace, step, view))
    }

    pub(super) fn add(&mut self, mut frame: FramePlan) {
        frame.words.get_or_insert_default().section = Some(self.section.clone());
        self.frames.push(frame);
    }

    pub(super) fn finish(mut self) -> Vec<FramePlan> {
        let sections = self.frames.iter_mut().filter_map(|frame| frame.words.as_mut()?.section.as_mut());
        for section in sections {
            section.count = self.section.number;
        }
        self.frames
    }
}
