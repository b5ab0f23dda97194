//! Weights and sizes of type.

use crate::words::script::changes_script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Medium,
    Bold,
}

/// A weight at a size, in pixels to the em.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) weight: Weight,
    pub(crate) size: f32,
}

impl Weight {
    pub(crate) fn at(self, size: f32) -> Type {
        Type { weight: self, size }
    }
}

impl Type {
    /// The size at which a digit's symbol fits where one character would at this size.
    pub(crate) fn fitting(self, symbol: &str) -> Self {
        if symbol.len() > 1 { Self { size: self.size * 0.76, ..self } } else { self }
    }

    /// The gap between a Chinese letter and a Latin letter or digit beside it, and none between others.
    pub(crate) fn gap_between(self, one: char, next: char) -> f32 {
        if changes_script(one, next) { self.size / 8.0 } else { 0.0 }
    }

    /// The height of Inter's capitals and digits.
    pub(crate) fn cap_height(self) -> f32 {
        self.size * 0.727
    }
}
