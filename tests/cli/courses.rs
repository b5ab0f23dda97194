//! `--teach`.

use sudoku_render::{Language, Rules, Strategy, Technique};

use crate::common::sandbox::Sandbox;

/// Where each example's first step puts its digit.
fn first_digits(traces: &[serde_json::Value]) -> Vec<String> {
    let written = |trace: &serde_json::Value| {
        let placed = &trace["steps"][0]["place"][0];
        format!("r{}c{}={}", placed["row"], placed["col"], placed["digit"])
    };
    traces.iter().map(written).collect()
}

#[test]
fn examples_come_from_the_earliest_position_and_no_exercise_repeats_one() {
    let traces = Sandbox::new().run("example.prb --teach 1,2,3 -f json").succeeds().json();
    assert!(traces.iter().all(|trace| trace["start"] == trace["puzzle"]));
    let mut digits = first_digits(&traces);
    assert_eq!([&digits[0], &digits[2], &digits[4]], ["r5c9=9", "r3c7=3", "r2c2=3"]);
    digits.sort();
    digits.dedup();
    assert_eq!(digits.len(), 6);
}

#[test]
fn a_chapter_goes_from_the_rule_to_an_answer_and_counts_no_steps() {
    let ran = Sandbox::new().run("--teach x-wing -f text").succeeds();
    let parts = [
        "The rule. X-wing. Here is the pattern alone",
        "Example. Pencil marks.",
        "There are just two ways",
        "In the other way",
        "What that unlocks.",
        "Exercise. Your turn.",
        "Hint. Your turn.",
        "Answer. X-wing.",
    ];
    assert!(parts.map(|part| ran.text().find(part).unwrap()).is_sorted(), "{}", ran.text());
    assert!(!ran.text().contains("Step "));
}

#[test]
fn each_common_strategy_gets_two_examples_of_its_own() {
    let rare = ["quad", "fish", "triple", "als", "coq", "nested", "diagonal", "window", "coloring"];
    for technique in Technique::all().filter(|one| !rare.iter().any(|part| one.name().contains(part))) {
        let name = technique.name();
        let traces = Sandbox::new().run(&format!("--teach {name} -f json -j 1")).succeeds().json();
        assert_eq!(traces.len(), 2, "{name}");
        assert!(["puzzle", "clues"].iter().any(|&key| traces[0][key] != traces[1][key]), "{name}");
        assert!(traces.iter().all(|trace| trace["steps"][0]["strategy"] == name), "{name}");
        assert_eq!(traces[0]["outcome"], "unfinished");
        // One look at a clue seldom does.
        let must_unlock = technique.supports(&Rules::CLASSIC);
        assert!(!must_unlock || traces[0]["start"] != traces[0]["final"], "{name} unlocks no digit");
    }
}

#[test]
fn a_chain_from_a_puzzle_is_no_easier_step_retold() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("level-7");
    for trace in sandbox.run("level-7.prb --teach forcing-chain -f json").succeeds().json() {
        assert!(trace["steps"][0]["argument"].as_array().unwrap().len() > 4, "{trace}");
    }
}

#[test]
fn a_puzzle_with_too_few_examples_says_so() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("4x4");
    sandbox.copy_puzzle("level-7");
    sandbox
        .run("4x4.prb --teach jellyfish")
        .ends(1, "no position in the solve of this puzzle offers jellyfish");
    sandbox.run("level-7.prb --teach forcing-chain -f text").ends(0, "offers forcing-chain only once");
    sandbox.run("--teach x-wing --max-level 4").ends(2, "not among the chosen strategies");
    sandbox.run("--teach 1, 2, 3").ends(2, "commas and no spaces");
    sandbox.run("--teach rules --boxes 6x6").ends(2, "--boxes 2x3");
    sandbox.run("--teach xwing").ends(2, "did you mean x-wing?");
    assert!(!sandbox.path("4x4.gif").exists());
}

#[test]
fn the_rules_name_no_cell_in_any_language_or_on_any_board() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("jigsaw");
    let boards = ["--boxes 2x2", "--boxes 4x4", "--rules diagonal,windoku", "jigsaw.prb", "example.prb"];
    for (code, board) in Language::codes().zip(boards) {
        let ran = sandbox.run(&format!("{board} --teach rules --lang {code} -f srt -o -")).succeeds();
        let is_a_name = |two: &[u8]| two[0].is_ascii_alphabetic() && two[1].is_ascii_digit();
        assert!(!ran.text().as_bytes().windows(2).any(is_a_name), "{}", ran.text());
    }
    let spanish = sandbox.run("--teach rules --boxes 2x2 --lang es -f script").succeeds();
    assert!(spanish.text().contains("ya tiene un "), "{}", spanish.text());
    let ran = sandbox.run("--teach rules --boxes 2x2 -f script").succeeds();
    let parts = ["A row.", "A column.", "A box.", "Never twice!", "Which number is missing?", "Keep going!"];
    assert!(parts.map(|part| ran.text().find(part).unwrap()).is_sorted());
}

#[test]
fn a_course_is_the_same_each_time_unless_the_seed_differs() {
    let course =
        |seed: &str| Sandbox::new().run(&format!("--teach pointing -f json{seed}")).succeeds().json();
    assert_eq!(course(""), course(" -j 1"));
    assert_ne!(course(""), course(" --seed 5"));
}

#[test]
fn a_course_without_a_puzzle_is_named_after_its_topics() {
    let sandbox = Sandbox::new();
    sandbox.write("sudoku.gif", "an earlier solve");
    sandbox.run("--teach 1,pointing").ends(0, "wrote lesson-1-pointing.gif");
    sandbox.run("--teach rules -f svg").ends(0, "wrote lesson-rules/");
    sandbox.run("example.prb --teach 1").ends(0, "wrote example.gif");
    assert_eq!(sandbox.read("sudoku.gif"), b"an earlier solve");
}

#[test]
fn a_course_shrinks_to_its_slides_or_says_how_many_it_needs() {
    let sandbox = Sandbox::new();
    for most in 2..20 {
        let ran = sandbox.run(&format!("example.prb --teach 1,x-wing --slides {most} -f script")).succeeds();
        assert!(ran.text().lines().count() <= most && ran.text().contains("X-wing. Look for"));
    }
    sandbox.run("--teach 1,x-wing --slides 1").ends(2, "take 2 frames");
}
