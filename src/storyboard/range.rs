//! A choice of steps, as `--steps` writes it.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

/// The steps to show, numbered as in the trace; 0 is the start. Both ends are included.
///
/// Parse one from `12`, `12..18`, `12..`, `..18` or `last`; a dash does for the dots.
/// An open end includes the final frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRange {
    first: usize,
    last: usize,
}

/// Stands for the final frame, which comes after every step.
const END: usize = usize::MAX;

impl StepRange {
    /// From the start to the final frame.
    pub const ALL: Self = Self { first: 0, last: END };
    /// The final frame alone.
    pub const LAST: Self = Self { first: END, last: END };

    /// One step.
    pub fn only(step: usize) -> Self {
        Self { first: step, last: step }
    }

    /// The steps from `first` to `last`, unless that is backward.
    pub fn new(first: usize, last: usize) -> Option<Self> {
        (first <= last).then_some(Self { first, last })
    }

    /// The steps that it names by number: its first, then its last.
    pub(crate) fn numbered_ends(self) -> impl Iterator<Item = usize> {
        [self.first, self.last].into_iter().filter(|&end| end != END)
    }

    pub(crate) fn contains(self, step: usize) -> bool {
        (self.first..=self.last).contains(&step)
    }

    pub(crate) fn reaches_end(self) -> bool {
        self.last == END
    }

    /// The first step of the range, unless the solve is over by then.
    pub(crate) fn first_within(self, last_step: usize) -> Option<usize> {
        (self.first <= last_step).then_some(self.first)
    }
}

impl Default for StepRange {
    fn default() -> Self {
        Self::ALL
    }
}

/// Text that is no range of steps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StepRangeError(&'static str);

const FORMS: StepRangeError = StepRangeError("write a step or a range: 12, 12..18, 12.., ..18 or last");
const FORMS_IN_A_LIST: StepRangeError = StepRangeError(
    "write a step or a range (12, 12..18, 12.., ..18 or last), hard or a strategy, with commas between",
);

impl StepRangeError {
    pub(super) const EMPTY_LIST: Self = FORMS_IN_A_LIST;

    /// The same error about an item of a list, which has more forms.
    pub(super) fn in_a_list(self) -> Self {
        if self == FORMS { FORMS_IN_A_LIST } else { self }
    }
}

impl FromStr for StepRange {
    type Err = StepRangeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let end = |text: &str, open: Option<usize>| match text.trim() {
            "" => open.ok_or(FORMS),
            "last" => Ok(END),
            number => number.parse::<u32>().map(|step| step as usize).map_err(|_| FORMS),
        };
        let text = with_dots(text);
        let (first, last) = match text.split_once("..") {
            Some((first, last)) => (end(first, Some(0))?, end(last, Some(END))?),
            None => (end(&text, None)?, end(&text, None)?),
        };
        Self::new(first, last).ok_or(StepRangeError("the range ends before it starts"))
    }
}

/// A range in small letters and ASCII, with two dots for whatever dash joins its ends.
pub(super) fn with_dots(text: &str) -> String {
    let text: String = text.nfkc().collect();
    text.to_lowercase().replace(['-', '‐', '–', '—', '−', '~', '〜'], "..")
}

impl fmt::Display for StepRange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.first, self.last) {
            (END, _) => formatter.write_str("last"),
            (first, END) => write!(formatter, "{first}.."),
            (first, last) if first == last => write!(formatter, "{first}"),
            (first, last) => write!(formatter, "{first}..{last}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_written_form_parses() {
        let forms = [
            ("12", 12, 12),
            ("12..18", 12, 18),
            ("12-18", 12, 18),
            (" １２ – １８ ", 12, 18),
            ("12..", 12, END),
            ("..18", 0, 18),
            ("..", 0, END),
            ("last", END, END),
            ("3..last", 3, END),
        ];
        for (text, first, last) in forms {
            assert_eq!(text.parse(), Ok(StepRange { first, last }), "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "5..3", "last..3", "3-1", "1--3", "1...3", "1..2..3", "99999999999999999999"] {
            assert!(text.parse::<StepRange>().is_err(), "{text}");
        }
    }
}
