//! What one frame is to show and say.

use std::sync::Arc;

use super::Moment;
use crate::solve::Trace;
use crate::words::Phrase;

/// A moment of a trace. The frames of a solve share one trace, and a course has one for each example.
#[derive(Clone, Debug)]
pub(crate) struct FramePlan {
    pub(crate) trace: Arc<Trace>,
    pub(crate) moment: Moment,
    pub(crate) words: Option<Box<LessonWords>>,
}

/// What a lesson says over a moment. Whatever is empty here, the moment's own caption supplies.
#[derive(Clone, Debug, Default)]
pub(crate) struct LessonWords {
    pub(crate) section: Option<Section>,
    pub(crate) heading: Option<Phrase>,
    /// A short line under the heading.
    pub(crate) remark: Option<Phrase>,
    pub(crate) paragraphs: Vec<Phrase>,
    /// A child's frame has no numbers along the board, no terms and no key.
    pub(crate) is_for_a_child: bool,
}

/// A part of a course, which stands where a solve has its step counter.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub(crate) name: Phrase,
    /// Whether a voice says the name.
    pub(crate) is_announced: bool,
    /// From 1.
    pub(crate) number: usize,
    pub(crate) count: usize,
}

impl FramePlan {
    pub(crate) fn new(trace: &Arc<Trace>, moment: Moment) -> Self {
        Self { trace: Arc::clone(trace), moment, words: None }
    }

    pub(super) fn saying(self, words: LessonWords) -> Self {
        Self { words: Some(Box::new(words)), ..self }
    }

    pub(crate) fn section(&self) -> Option<&Section> {
        self.words.as_ref()?.section.as_ref()
    }

    /// What frames that belong together share: the number of their step or, in a course, of their section.
    pub(crate) fn number(&self) -> usize {
        self.section().map_or(self.moment.step, |section| section.number)
    }

    /// The moment of the frame before this one, if it is of the same trace.
    pub(crate) fn moment_before(frames: &[Self], index: usize) -> Option<Moment> {
        let before = &frames[index.checked_sub(1)?];
        Arc::ptr_eq(&before.trace, &frames[index].trace).then_some(before.moment)
    }
}
