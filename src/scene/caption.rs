//! The words that go with a moment.

use crate::solve::Trace;
use crate::solve::words::counted;
use crate::storyboard::{Moment, View};

pub(crate) struct Caption {
    pub(crate) counter: String,
    pub(crate) heading: String,
    pub(crate) sentence: String,
    /// The level that colors the heading.
    pub(crate) level: Option<u8>,
}

impl Caption {
    pub(crate) fn of(trace: &Trace, moment: Moment) -> Self {
        let total = trace.steps().len();
        let mut counter = format!("Step {} of {total}", moment.step);
        let (heading, sentence, level) = match (moment.view, moment.step.checked_sub(1)) {
            (View::Closing, _) => {
                counter = counted(total, "step");
                (if trace.is_solved() { "Solved" } else { "Stuck" }, summary(trace, moment), None)
            }
            (_, None) => {
                counter = "Start".to_owned();
                ("The puzzle", introduction(trace), None)
            }
            (_, Some(index)) => {
                let step = &trace.steps()[index];
                (step.title(), step.text().to_owned(), Some(step.level()))
            }
        };
        Self { counter, heading: heading.to_owned(), sentence, level }
    }
}

fn introduction(trace: &Trace) -> String {
    format!(
        "{} given and {} to fill. Each row, column and box needs every digit from 1 to 9. \
         Cells go by row and column: r2c7 is row 2, column 7.",
        counted(trace.givens().digits().count(), "digit"),
        counted(trace.start().empty().len(), "cell"),
    )
}

fn summary(trace: &Trace, moment: Moment) -> String {
    let filled = trace.start().empty().len() - trace.end().empty().len();
    let hardest = trace.steps().iter().rev().max_by_key(|step| step.level());
    match hardest {
        _ if !trace.is_solved() => format!(
            "The chosen strategies find nothing more, with {} still empty.{}",
            counted(trace.end().empty().len(), "cell"),
            if moment.pencil_marks { " The small digits are the candidates that remain." } else { "" },
        ),
        Some(hardest) => format!(
            "{} filled in {}, with no guessing. Hardest step: {} (level {}).",
            counted(filled, "cell"),
            counted(trace.steps().len(), "step"),
            hardest.title(),
            hardest.level(),
        ),
        None => "Every cell was already filled.".to_owned(),
    }
}
