use std::io::{self, Read};

use sudoku_render::Puzzles;

use super::layouts::{self, prb, separated};
use super::{read, readings};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED, puzzle};

fn three() -> [String; 3] {
    ["example", "level-3", "level-6"].map(|name| puzzle(name).givens().to_string())
}

#[test]
fn every_line_layout_makes_a_collection() {
    for (layout, write) in layouts::LINES {
        assert_eq!(readings(three().map(|grid| write(&grid)).join("\n\n")), three(), "{layout}");
    }
}

#[test]
fn grids_need_nothing_between_them() {
    for (blank, separator, between) in
        [(".", "", "\n"), ("", ",", "\n"), ("", ",", "\n,,,,,,,,\n"), ("0", "", "\n========\n")]
    {
        assert_eq!(
            readings(three().map(|grid| separated(&grid, blank, separator).join("\n")).join(between)),
            three()
        );
    }
    let many = readings(format!("{}\n", separated(EXAMPLE, ".", "").join("\n")).repeat(500));
    assert!(many.len() == 500 && many.iter().all(|grid| grid == EXAMPLE));
}

#[test]
fn json_keeps_the_order_of_its_lists_keys_and_lines() {
    let [a, b, c] = three();
    for json in [
        format!(r#"["{a}", "{b}", "{c}"]"#),
        format!(r#"{{"z": ["{a}"], "m": "{b}", "a": [{{"grid": "{c}"}}]}}"#),
        format!("{{\"quiz\": \"{a}\"}}\n{{\"quiz\": \"{b}\"}}\n{{\"quiz\": \"{c}\"}}"),
    ] {
        assert_eq!(readings(json), three());
    }
}

#[test]
fn a_solution_after_its_puzzle_is_no_second_puzzle() {
    assert_eq!(readings(format!("{}\n\n{}", prb(EXAMPLE), prb(EXAMPLE_SOLVED))), [EXAMPLE]);
    assert_eq!(readings(format!("{EXAMPLE}\n{EXAMPLE_SOLVED}\n{EXAMPLE_SOLVED}")), [EXAMPLE]);
}

#[test]
fn a_damaged_puzzle_keeps_its_place_and_takes_no_other_with_it() {
    let short_grid = separated(EXAMPLE, ".", "")[..8].join("\n");
    let cases = [(&EXAMPLE[..80], "\n"), (&EXAMPLE[..30], "\n"), (&short_grid, "\n\n")];
    for (damaged, between) in cases {
        let whole =
            if damaged.contains('\n') { separated(EXAMPLE, ".", "").join("\n") } else { EXAMPLE.to_owned() };
        let indices: Vec<_> = read([&whole, damaged, &whole].join(between))
            .into_iter()
            .map(|read| read.ok().map(|puzzle| puzzle.index()))
            .collect();
        assert_eq!(indices, [Some(1), None, Some(3)], "{damaged}");
    }
}

#[test]
fn the_first_puzzle_does_not_wait_for_the_rest() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("read far past the first puzzle");
        }
    }
    // The line after a puzzle may still give its rules.
    assert!(Puzzles::new(format!("{EXAMPLE}\n").repeat(9).as_bytes().chain(Stalled)).next().unwrap().is_ok());
}

#[test]
fn solutions_before_their_puzzle_or_in_an_answer_section_are_no_puzzles() {
    let other = crate::common::solve("level-3");
    let [puzzle, answer] = [other.start(), other.end()].map(|board| board.grid().to_string());
    assert_eq!(readings(format!("Solution:\n{}\nPuzzle:\n{}", prb(EXAMPLE_SOLVED), prb(EXAMPLE))), [EXAMPLE]);
    assert_eq!(
        readings([EXAMPLE, &puzzle, EXAMPLE_SOLVED, &answer].map(prb).join("\nNext\n")),
        [EXAMPLE, &puzzle]
    );
    assert_eq!(readings(format!(r#"{{"board": "{EXAMPLE_SOLVED}", "masked": "{EXAMPLE}"}}"#)), [EXAMPLE]);
    assert_eq!(readings(format!(r#"{{"puzzle": "{EXAMPLE}", "puzzle2": "{puzzle}"}}"#)), [EXAMPLE, &puzzle]);
}

/// Work that grew with the square of the length would not finish these in any time that a run would wait for.
#[test]
fn json_with_many_damaged_puzzles_or_a_long_key_is_read_in_one_pass() {
    let damaged = vec![format!("\"{}\"", &EXAMPLE[1..]); 200_000].join(",");
    let last = Puzzles::new(format!("[{damaged}]").as_bytes()).last().unwrap().unwrap_err();
    assert!(last.to_string().contains("in [199999]: this puzzle has 80 cells"), "{last}");
    let (key, arrays) = ("k".repeat(4 << 20), "[],".repeat(2_000_000));
    assert_eq!(readings(format!(r#"{{"{key}": [{arrays} "{EXAMPLE}"]}}"#)), [EXAMPLE]);
}

#[test]
fn of_a_repeated_json_key_the_last_counts() {
    let [a, b, _] = three();
    assert_eq!(readings(format!(r#"{{"puzzle": "{a}", "puzzle": "{b}"}}"#)), [b]);
}
