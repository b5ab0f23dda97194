use sudoku_render::{Candidate, Cell, Digit, Format, Puzzle, Settings, Solver};

use crate::common::{EXAMPLE, animate, bytes, puzzle};

fn candidate(digit: u8, row: u8, column: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

fn refusal(puzzle: &Puzzle) -> String {
    Solver::new().resume(true).solve(puzzle).unwrap_err().to_string()
}

#[test]
fn progress_counts_only_when_resuming() {
    let saved =
        puzzle("example").with_progress([candidate(2, 1, 1)], [candidate(7, 1, 2), candidate(3, 1, 2)]);
    assert_eq!(Solver::new().solve(&saved).unwrap().steps().len(), 53);
    let resumed = Solver::new().resume(true).solve(&saved).unwrap();
    assert_eq!(resumed.steps().len(), 52);
    let json: serde_json::Value =
        serde_json::from_slice(&bytes(&animate(resumed, Settings::new()), Format::Json)).unwrap();
    assert_eq!((&json["puzzle"], &json["start"]), (&EXAMPLE.into(), &EXAMPLE.replacen('.', "2", 1).into()));
    // The row's given 3 accounts for the other.
    assert_eq!(json["struck"], serde_json::json!([{"row": 1, "col": 2, "digit": 7}]));
}

#[test]
fn progress_that_contradicts_the_solution_is_refused_by_cell() {
    assert!(refusal(&puzzle("example").with_progress([candidate(1, 1, 1)], [])).contains("r1c1 is not 1"));
    assert!(
        refusal(&puzzle("example").with_progress([], [candidate(6, 1, 2)]))
            .contains("r1c2 is 6, which is struck out")
    );
}
