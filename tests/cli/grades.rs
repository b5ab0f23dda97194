//! `--grade`, `--givens` and `--book`.

use crate::common::sandbox::Sandbox;

fn grades(traces: &[serde_json::Value]) -> Vec<&str> {
    traces.iter().map(|trace| trace["difficulty"]["grade"].as_str().unwrap()).collect()
}

#[test]
fn the_grade_shows_in_the_trace_the_last_frame_and_the_summary() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("example.prb -f json").ends(0, "up to level 1, graded easy (4.6)");
    assert_eq!(ran.json()[0]["difficulty"], serde_json::json!({"score": 4.58, "grade": "easy"}));
    let last = sandbox.run("example.prb --steps last -f script").succeeds();
    assert!(last.text().contains("Difficulty: easy (4.6)."), "{}", last.text());
    assert!(sandbox.run("example.prb --hint -f json").succeeds().json()[0].get("difficulty").is_none());
}

#[test]
fn so_many_of_each_grade_are_made_and_a_collection_is_filtered() {
    let sandbox = Sandbox::new();
    let made = sandbox.run("--generate 2 --seed 1 --grade hard,beginner,Easy -f json").succeeds();
    let traces = made.json();
    assert_eq!(grades(&traces), ["beginner", "beginner", "easy", "easy", "hard", "hard"]);
    assert!((1..).zip(&traces).all(|(index, trace)| trace["index"] == index));
    assert_ne!(traces[0]["final"], traces[2]["final"]);

    sandbox.run("--generate 2 --seed 1 --grade hard,beginner,easy -o all.prb").succeeds();
    let kept = sandbox.run("all.prb --all --grade beginner,hard -f json").succeeds().json();
    assert_eq!(grades(&kept), ["beginner", "beginner", "hard", "hard"]);
    assert_eq!(sandbox.run("all.prb --grade easy -f json").succeeds().json()[0]["index"], 3);
    sandbox.run("all.prb --grade expert").ends(1, "no puzzle of the input is expert");
}

#[test]
fn at_least_so_many_givens_are_left() {
    for options in ["", " --grade medium", " --needs pointing", " --max-level 1"] {
        let ran =
            Sandbox::new().run(&format!("--generate 4 --seed 1 --givens 34 -f json{options}")).succeeds();
        for trace in ran.json() {
            assert!(trace["puzzle"].as_str().unwrap().matches('.').count() <= 81 - 34, "{options}");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    for (options, code, reason) in [
        ("--boxes 2x2 --grade easy,hard", 1, "no 4x4 is harder than easy"),
        ("--grade easy --needs x-wing", 1, "needs x-wing is harder than easy"),
        ("--givens 81", 1, "at most 80 givens"),
        ("--givens 75 --grade expert", 1, "found no expert 9x9 puzzle with 75 givens or more"),
        ("--grade fiendish", 2, "choose beginner, easy, medium, hard, expert"),
        ("--book --steps hard", 2, "--book cannot be used with --steps"),
    ] {
        sandbox.run(&format!("--generate 1 {options} -o out.pdf --sheet 1")).ends(code, reason);
        assert!(!sandbox.path("out.pdf").exists());
    }
    sandbox.run("example.prb --givens 30").ends(2, "--givens needs --generate");
    sandbox.run("example.prb --book -o book.gif").ends(2, "--book makes a PDF");
}

#[test]
fn a_book_goes_on_past_a_bad_puzzle_and_has_an_even_number_of_pages() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("jigsaw");
    sandbox.write("bad.txt", "11".to_owned() + &".".repeat(79));
    sandbox.run("example.prb bad.txt jigsaw.prb --book").ends(1, "Set 2 puzzles with answers on 10 pages");
    assert!(sandbox.read("example.pdf").starts_with(b"%PDF"));
    sandbox.run("jigsaw.prb --book").ends(0, "Set 1 puzzle with answers on 8 pages");
}
