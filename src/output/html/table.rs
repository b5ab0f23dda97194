//! The board as a screen reader gets it.

use serde::Serialize;

use crate::animation::Animation;
use crate::board::{Candidate, Cell, Digits, HouseKind};
use crate::scene::meaning::Marks;
use crate::storyboard::{FramePlan, View};
use crate::words::{Phrase, phrase};

/// The names of the rows and of the columns. A course may have a larger board than its first.
#[derive(Serialize)]
pub(super) struct Headers {
    rows: Vec<String>,
    columns: Vec<String>,
}

impl Headers {
    pub(super) fn of(animation: &Animation) -> Self {
        let size = animation.plans().iter().map(|plan| plan.trace.puzzle().rules().size()).max().unwrap_or(0);
        let names = |kind| {
            (1..=size)
                .map(|line| animation.say(Phrase::House(Cell::in_lines(line, line).line(kind))))
                .collect()
        };
        Self { rows: names(HouseKind::Row), columns: names(HouseKind::Column) }
    }
}

/// All that is said of one cell. Many pictures have the same.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Spoken {
    digit: Digits,
    candidates: Option<Digits>,
    region: Option<Phrase>,
    is_marked: bool,
    marked: Digits,
    struck: Digits,
}

/// In reading order.
pub(super) fn cells(plan: &FramePlan, marks: &Marks) -> Vec<Spoken> {
    let FramePlan { ref trace, moment, .. } = *plan;
    let board = trace.board_after(moment.steps_done());
    let rules = board.rules();
    // Candidates would answer a single's question.
    let is_asked = matches!(moment.view, View::Question | View::Reason { .. })
        && moment.shown_step(trace).is_some_and(|step| !step.placements().is_empty());
    let with_candidates = moment.pencil_marks && !is_asked;
    let spoken = |cell: Cell| {
        let here = |all: &[Candidate]| {
            all.iter().filter(|mark| mark.cell() == cell).map(|mark| mark.digit()).collect()
        };
        let digit = board.grid().get(cell);
        Spoken {
            digit: digit.into_iter().collect(),
            candidates: (with_candidates && digit.is_none()).then(|| board.candidates(cell).collect()),
            region: rules.has(HouseKind::Region).then(|| Phrase::House(rules.box_of(cell))),
            is_marked: marks.cells.contains(&cell),
            marked: here(&marks.candidates),
            struck: here(&marks.struck),
        }
    };
    rules.cells().map(spoken).collect()
}

impl Spoken {
    pub(super) fn say(&self, animation: &Animation) -> String {
        let symbols = |digits: Digits| {
            let symbols: Vec<_> = digits.iter().map(|digit| animation.trace().symbols().of(digit)).collect();
            Phrase::verbatim(symbols.join(" "))
        };
        let mut parts = vec![match self.candidates {
            Some(candidates) => phrase!("player-candidates", digits = symbols(candidates)),
            None if self.digit.is_empty() => phrase!("player-empty"),
            None => symbols(self.digit),
        }];
        parts.extend(self.region.clone());
        if !self.marked.is_empty() {
            parts.push(phrase!("player-marked-digits", digits = symbols(self.marked)));
        } else if self.is_marked {
            parts.push(phrase!("player-marked"));
        }
        if !self.struck.is_empty() {
            parts.push(phrase!("player-struck", digits = symbols(self.struck)));
        }
        parts.into_iter().map(|part| animation.say(part)).collect::<Vec<_>>().join("; ")
    }
}
