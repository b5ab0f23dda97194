//! What a replay of very many steps costs, and the limit of a million.

use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

/// The example with its first digit, which takes a long argument to prove.
fn with_first_digit() -> String {
    format!("{}{}", &EXAMPLE_SOLVED[..1], &EXAMPLE[1..])
}

/// That digit is placed and erased so many times.
fn moves(rounds: usize) -> String {
    format!("{EXAMPLE}\n{}", format!("r1c1={}\nr1c1=.\n", &EXAMPLE_SOLVED[..1]).repeat(rounds))
}

fn boards(rounds: usize, layout: fn(&str) -> String) -> String {
    layout(EXAMPLE) + &(layout(&with_first_digit()) + &layout(EXAMPLE)).repeat(rounds)
}

fn trace(rounds: usize) -> String {
    let digit = &EXAMPLE_SOLVED[..1];
    let round =
        format!(r#"{{"place":[{{"row":1,"col":1,"digit":{digit}}}]}},{{"erase":[{{"row":1,"col":1}}]}}"#);
    format!(r#"{{"puzzle":"{EXAMPLE}","steps":[{}]}}"#, vec![round; rounds].join(","))
}

fn on_one_line(board: &str) -> String {
    format!("{board}\n")
}

fn in_rows(board: &str) -> String {
    (0..9).map(|row| format!("{}\n", &board[9 * row..][..9])).collect()
}

fn in_a_frame(board: &str) -> String {
    let mut drawn = String::new();
    for (number, row) in in_rows(&board.replace('.', "0")).lines().enumerate() {
        if number % 3 == 0 {
            drawn += "+---+---+---+\r\n";
        }
        drawn += &format!("|{}|{}|{}|\r\n", &row[..3], &row[3..6], &row[6..]);
    }
    drawn + "+---+---+---+\r\n\r\n"
}

#[test]
fn a_claim_that_is_made_again_and_again_takes_its_memory_once() {
    let sandbox = Sandbox::new();
    for input in [moves(15_000), boards(15_000, on_one_line), trace(15_000)] {
        sandbox.write("steps", input);
        sandbox
            .shell("ulimit -v 300000; exec $RENDER steps --replay --duration 2s -j1 --size 640 -o a.gif -o a.srt")
            .ends(0, "Replayed 30000 steps: 0 proved, 15000 right with no reason given, 0 unproved");
    }
}

#[test]
fn the_page_of_a_long_search_does_not_grow_with_its_steps() {
    let sandbox = Sandbox::new();
    sandbox.write("steps", moves(15_000));
    sandbox.shell("ulimit -v 300000; exec $RENDER steps --replay --duration 2s -j1 -o a.html").succeeds();
    let size = sandbox.read("a.html").len();
    assert!(size < 500_000, "{size}");
}

#[test]
fn a_long_trace_is_not_held_in_memory() {
    let sandbox = Sandbox::new();
    sandbox.write("steps", moves(60_000));
    let ran = sandbox.shell("(ulimit -v 300000; exec $RENDER steps --replay -f json) | wc -c");
    let ran = ran.ends(0, "Replayed 120000 steps");
    assert!(ran.text().trim().parse::<usize>().unwrap() > 100_000_000, "{}", ran.text());
}

#[test]
fn a_long_series_gives_the_same_steps_in_any_layout() {
    let sandbox = Sandbox::new();
    let replayed = |input: String| {
        sandbox.write("steps", input);
        sandbox.run("steps --replay --max-level 3 -f json").succeeds().stdout
    };
    let expected = replayed(moves(1100));
    for layout in [on_one_line, in_rows, |board: &str| in_rows(board) + "\n", in_a_frame] {
        assert!(replayed(boards(1100, layout)) == expected, "{}", layout(EXAMPLE));
    }
}

#[test]
fn a_fault_late_in_a_long_series_is_told_with_its_line() {
    let sandbox = Sandbox::new();
    let series = boards(600, |board| in_rows(board) + "\n");
    sandbox.write("steps", format!("{series}{}\n{series}", in_rows(&EXAMPLE.replacen('3', "4", 1))));
    sandbox.run("steps --replay").ends(1, "steps:12011: this grid changes r1c4");
    sandbox.write("steps", format!("{series}{}12.......\n\n{series}", in_rows(EXAMPLE)));
    sandbox.run("steps --replay").ends(1, "10 rows");
}

#[test]
fn reading_ends_with_the_step_after_the_millionth() {
    let sandbox = Sandbox::new();
    // Neither of these has an end.
    for round in ["r1c1=2\nr1c1=.".to_owned(), format!("{}\n{EXAMPLE}", with_first_digit())] {
        sandbox
            .shell(&format!("ulimit -v 1000000; (echo {EXAMPLE}; yes '{round}') | $RENDER - --replay"))
            .ends(1, ":1000002: it has more than a million steps");
    }
}

#[test]
fn moves_that_another_limit_cuts_short_are_not_replayed() {
    let sandbox = Sandbox::new();
    sandbox.write("steps", format!("{}# {}\nr1c1=9\n", moves(1), "long ".repeat(300_000)));
    sandbox.run("steps --replay -f json").ends(1, "longer than 1 MiB");
}
