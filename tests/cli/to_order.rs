//! `--generate`, `--needs` and `--sheet`.

use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, puzzle};

#[test]
fn the_printed_seed_repeats_a_run() {
    let sandbox = Sandbox::new();
    let first = sandbox.shell("\"$RENDER\" --generate 3 -f prb 2> notes").succeeds();
    let notes = String::from_utf8(sandbox.read("notes")).unwrap();
    let seed = notes.split_whitespace().skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert_eq!(
        sandbox.run(&format!("--generate 3 -f prb -j1 --seed {seed}")).succeeds().text(),
        first.text()
    );
    sandbox.run("--generate 2 --boxes 2x2 --seed 1").succeeds();
    assert!(sandbox.path("sudoku-002.gif").is_file());
}

#[test]
fn what_cannot_be_made_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("--generate 1 --boxes 2x2 --needs swordfish").ends(1, "singles finish every 4x4");
    sandbox.run("--generate 1 --needs xwing").ends(2, "did you mean x-wing?");
    sandbox.run("--generate 1 --boxes 2x3 --rules windoku").ends(2, "9x9");
    sandbox.run("example.prb --generate 1").ends(2, "cannot be used with");
    sandbox.run("example.prb --sheet 2 -o a.gif").ends(2, "--sheet makes a PDF");
    assert_eq!(sandbox.list("."), ["example.prb"]);
}

#[test]
fn needs_picks_from_a_collection() {
    let sandbox = Sandbox::new();
    let hard = puzzle("level-5").givens().to_string();
    sandbox.write("bank.sdm", [EXAMPLE, &hard, EXAMPLE, &hard].join("\n"));
    let indices = |options: &str| -> Vec<_> {
        let traces = sandbox.run(&format!("bank.sdm -f json {options}")).succeeds().json();
        traces.iter().map(|trace| trace["index"].as_u64().unwrap()).collect()
    };
    assert_eq!((indices("--needs skyscraper"), indices("--needs 5 --all")), (vec![2], vec![2, 4]));
    sandbox.run("bank.sdm --all --needs 6 -f prb").ends(1, "no puzzle of the input needs level 6");
    sandbox.write("damaged.sdm", [&EXAMPLE[1..], &hard].join("\n"));
    sandbox.run("damaged.sdm --needs 5 -f prb").ends(0, "1 puzzle could not be tested");
    sandbox.run("damaged.sdm --needs 5 -f prb --all").ends(1, "1 written, 1 failed");
}

#[test]
fn a_sheet_takes_every_puzzle_and_reports_those_that_it_leaves_out() {
    let sandbox = Sandbox::new();
    ["level-7", "jigsaw"].iter().for_each(|name| sandbox.copy_puzzle(name));
    sandbox.write("bank.sdm", [EXAMPLE; 5].join("\n"));
    sandbox
        .run("bank.sdm jigsaw.prb level-7.prb --sheet 2")
        .ends(0, "7 puzzles with answers on 6 pages; wrote bank.pdf");
    sandbox.run("level-7.prb --steps hard --sheet 6 --fold").ends(0, "--fold has no effect with --sheet");
    sandbox.run("level-7.prb example.prb --steps hard --sheet 4 -o a.pdf").ends(1, "Set 1 exercise");
    sandbox.run("level-7.prb example.prb --max-level 3 --sheet 4 -o b.pdf").ends(3, "it is left out");
    assert!(sandbox.read("b.pdf").starts_with(b"%PDF"));
}

#[test]
fn paper_warns_of_a_repeated_puzzle_and_of_a_grade_with_none() {
    let sandbox = Sandbox::new();
    sandbox.write("bank.sdm", [EXAMPLE; 3].join("\n"));
    sandbox.run("bank.sdm --book").ends(0, "printed again, 2 in all, starting in bank.sdm");
    sandbox
        .run("example.prb --grade beginner,easy,medium,expert --sheet 1")
        .ends(0, "no puzzle of the input is graded expert");
}

#[test]
fn a_random_set_does_not_replace_the_one_before() {
    let sandbox = Sandbox::new();
    sandbox.run("--generate 2 --boxes 2x2 --sheet 4").ends(0, "wrote new-sudoku.pdf");
    let first = sandbox.read("new-sudoku.pdf");
    sandbox.run("--generate 2 --boxes 2x2 --book").ends(0, "wrote new-sudoku-2.pdf");
    assert_eq!(sandbox.read("new-sudoku.pdf"), first);
}

#[test]
fn random_puzzles_replace_no_earlier_file_in_any_format() {
    let sandbox = Sandbox::new();
    let earlier =
        ["new-sudoku.gif", "new-sudoku-002.gif", "new-sudoku/frame-000.svg", "new-sudoku-001/frame-000.svg"];
    earlier.iter().for_each(|name| sandbox.write(name, "mine"));
    for (options, written) in [
        ("1", "new-sudoku-2.gif"),
        ("1", "new-sudoku-3.gif"),
        ("2", "new-sudoku-2-*.gif"),
        ("2", "new-sudoku-3-*.gif"),
        ("1 -f svg", "new-sudoku-2/"),
        ("2 -f svg", "new-sudoku-2-*/"),
    ] {
        sandbox.run(&format!("--boxes 2x2 --generate {options}")).ends(0, &format!("wrote {written}"));
    }
    assert!(sandbox.path("new-sudoku-3-002.gif").exists());
    sandbox.run("--boxes 2x2 --generate 1 --seed 1").ends(0, "wrote sudoku.gif");
    sandbox.shell("$RENDER - < example.prb").ends(0, "wrote sudoku.gif");
    assert!(earlier.iter().all(|name| sandbox.read(name) == b"mine"));
}

#[test]
fn the_last_step_can_be_an_exercise() {
    Sandbox::new().run("example.prb --steps 1,last --sheet 2").ends(0, "Set 2 exercises");
}
