use serde_json::{Value, json};
use sudoku_render::{Format, Settings, Trace};

use crate::common::{EXAMPLE, EXAMPLE_SOLVED, animate, bytes, project_path, solve, steps, stuck};

fn text(trace: Trace, settings: Settings, format: Format) -> String {
    String::from_utf8(bytes(&animate(trace, settings), format)).unwrap()
}

#[test]
fn text_shows_the_prb_board_at_the_start_and_after_every_step() {
    let output = text(solve("example"), Settings::new(), Format::Text);
    let prb = std::fs::read_to_string(project_path("puzzles/example.prb")).unwrap();
    assert!(output.starts_with(&format!(
        "Step 0, start: 53 cells to fill.\n{prb}\nStep 1, naked-single: r5c9 must be 9"
    )));
    assert_eq!(output.lines().filter(|line| line.starts_with("Step ")).count(), 54);
    assert!(output.ends_with("927 831 654\n\n"));
}

#[test]
fn text_follows_the_range_and_says_when_it_is_stuck() {
    let output = text(stuck(), steps("last"), Format::Text);
    assert_eq!(output.matches("Step ").count(), 1);
    assert!(output.contains("\nStuck: "));
}

#[test]
fn terminal_colors_add_nothing_but_color() {
    let colored = text(solve("level-3"), Settings::new().terminal_colors(true), Format::Text);
    assert!(["\x1b[1m", "\x1b[94m", "\x1b[31m", "\x1b[35m"].iter().all(|code| colored.contains(code)));
    let stripped: String = colored
        .split('\x1b')
        .map(|part| part.strip_prefix('[').map_or(part, |code| code.split_once('m').unwrap().1))
        .collect();
    assert_eq!(stripped, text(solve("level-3"), Settings::new(), Format::Text));
}

#[test]
fn json_is_one_whole_line_whatever_the_range() {
    let output = text(solve("example"), steps("5"), Format::Json);
    assert_eq!(output.matches('\n').count(), 1);
    let mut trace: Value = serde_json::from_str(&output).unwrap();
    let steps = trace["steps"].take();
    let head = json!({"version": 1, "source": "example.prb", "index": 1, "puzzle": EXAMPLE, "start": EXAMPLE,
        "struck": [], "outcome": "solved",
        "difficulty": {"score": 4.58, "grade": "easy"}, "final": EXAMPLE_SOLVED, "steps": null});
    let first = json!({"strategy": "naked-single", "level": 1, "text": solve("example").steps()[0].text(),
        "place": [{"row": 5, "col": 9, "digit": 9, "level": 1}], "eliminate": [],
        "premises": [{"row": 5, "col": 9}], "assumes_unique": false});
    assert_eq!((trace, &steps[0], steps.as_array().unwrap().len()), (head, &first, 53));
}
