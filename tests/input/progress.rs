use std::time::Duration;

use sudoku_render::{Format, Puzzle, Settings, Solver};

use super::layouts::{prb, separated};
use crate::common::{EXAMPLE, animate, bytes, positions};

/// Every format's position: the example with the 2 placed in r1c1 and the 7 struck from r1c2.
fn assert_position(text: &str, has_marks: bool) {
    let puzzle: Puzzle = text.parse().unwrap();
    let trace = Solver::new().resume(true).solve(&puzzle).unwrap();
    assert_eq!(puzzle.givens().to_string(), EXAMPLE);
    assert_eq!(trace.start().grid().to_string(), EXAMPLE.replacen('.', "2", 1));
    let second = sudoku_render::Cell::new(1, 2).unwrap();
    let marks: Vec<_> = trace.start().candidates(second).map(|digit| digit.get()).collect();
    assert_eq!(marks, if has_marks { &[1, 4, 6][..] } else { &[1, 4, 6, 7] });
}

fn cells(given: fn(char) -> String, empty: &str, first_two: [&str; 2]) -> Vec<String> {
    let mut cells: Vec<_> =
        EXAMPLE.chars().map(|cell| if cell == '.' { empty.to_owned() } else { given(cell) }).collect();
    cells.splice(..2, first_two.map(str::to_owned));
    cells
}

fn in_rows(cells: Vec<String>, separator: &str) -> String {
    cells.chunks(9).map(|row| row.join(separator) + "\n").collect()
}

#[test]
fn each_format_that_saves_progress_can_be_resumed() {
    assert_position(&format!(":0000:x:+2{}:712:::", &EXAMPLE[1..]), true);
    assert_position(&in_rows(cells(String::from, "123456789", ["u2", "146"]), " "), true);
    assert_position(&in_rows(cells(|given| format!("<{given}>"), "123456789", ["*2*", "146"]), " "), true);
    let forum = in_rows(cells(String::from, "123456789", ["2", "a14-6"]), " ");
    assert_position(&format!("{}\nI got this far:\n{forum}", prb(EXAMPLE)), true);
    assert_position(
        &format!(r#"{{"board": "{}", "initialBoard": "{EXAMPLE}"}}"#, EXAMPLE.replacen('.', "2", 1)),
        false,
    );
    let (puzzle, state) = (separated(EXAMPLE, ".", "").join("\n"), prb(&EXAMPLE.replacen('.', "2", 1)));
    let marks = in_rows(cells(|_| String::new(), "", ["", "146"]), ",");
    assert_position(&format!("[Puzzle]\n{puzzle}\n[State]\n{state}\n[PencilMarks]\n{marks}"), true);
    let game = cells(|given| format!("{given}|-|0|"), "0|-|1|", ["2|-|1|", "0|1,4,|1|"]).concat();
    assert_position(&format!("<opensudoku><game data=\"version: 1&#10;{game}\"/></opensudoku>"), false);
}

#[test]
fn our_own_trace_gives_the_same_trace_again() {
    let json = |puzzle: &Puzzle| {
        bytes(&animate(Solver::new().resume(true).solve(puzzle).unwrap(), Settings::new()), Format::Json)
    };
    for position in positions::all().filter(|position| !position.puzzle.struck().is_empty()).take(3) {
        let first = json(&position.puzzle);
        assert!(json(&super::read(&first).remove(0).unwrap()) == first);
    }
}

#[test]
fn an_applets_delay_applies_unless_another_is_given() {
    let page = format!(
        "<applet><param name=\"Delay\" value=\"250\"><param name=\"p\" value=\"{EXAMPLE}\"></applet>"
    );
    let trace = Solver::new().solve(&page.parse().unwrap()).unwrap();
    let first = |settings| animate(trace.clone(), settings).frames().next().unwrap().duration().as_millis();
    assert_eq!((first(Settings::new()), first(Settings::new().delay(Duration::from_secs(1)))), (250, 1000));
}
