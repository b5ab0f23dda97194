//! The words that go with a moment.

use crate::board::Need;
use crate::solve::words::counted;
use crate::solve::{Evidence, Step, Trace};
use crate::storyboard::{Moment, View};

pub(crate) struct Caption {
    pub(crate) counter: String,
    pub(crate) heading: String,
    pub(crate) sentence: String,
    /// The level that colors the heading.
    pub(crate) level: Option<u8>,
}

impl Caption {
    /// All of it on one line, for those who cannot see the picture.
    pub(crate) fn line(&self) -> String {
        format!("{}. {}. {}", self.counter, self.heading, self.sentence)
    }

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
                let sentence = match moment.view {
                    View::Question => question(step),
                    View::Reason { links } => step
                        .reason()
                        .filter(|_| links >= step.link_count())
                        .map_or_else(|| question(step), str::to_owned),
                    _ => step.text().to_owned(),
                };
                (step.title(), sentence, Some(step.level()))
            }
        };
        Self { counter, heading: heading.to_owned(), sentence, level }
    }
}

/// What to ask the room before a step is shown.
fn question(step: &Step) -> String {
    let digit_of = |need: &Need| if let Need::House(_, digit) = need { Some(*digit) } else { None };
    let only_digit = step
        .premises()
        .first()
        .and_then(digit_of)
        .filter(|&digit| step.premises().iter().all(|need| digit_of(need) == Some(digit)));
    let start = step
        .evidence()
        .iter()
        .find_map(|evidence| if let Evidence::Order(start, 0) = evidence { Some(start) } else { None });
    match (step.placements(), step.premises(), start, only_digit) {
        ([_], [Need::Cell(cell)], ..) => format!("Which digit must go in {cell}?"),
        ([_], [Need::House(house, digit)], ..) => format!("Where must the {digit} go in {house}?"),
        ([_, ..], ..) => "Which digit can be placed now?".to_owned(),
        (_, _, Some(start), _) => format!("Start from the {start}. Where does it lead?"),
        (.., Some(digit)) => format!("Look at the places left for the {digit}s. Which can be removed?"),
        _ => "Look at the tinted cells. What do they rule out?".to_owned(),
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
