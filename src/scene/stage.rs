//! What a moment is drawn with.

use super::font::Fonts;
use super::layout::Layout;
use super::theme::{FadedColors, Theme};
use crate::solve::Trace;
use crate::storyboard::LessonWords;
use crate::words::Narrator;

/// All that a moment is drawn with.
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) layout: &'a Layout,
    pub(crate) theme: &'a Theme,
    pub(crate) faded: &'a FadedColors,
    pub(crate) fonts: &'a Fonts,
    pub(crate) narrator: Narrator<'a>,
    pub(crate) title: Option<&'a str>,
    pub(crate) lesson_words: Option<&'a LessonWords>,
}
