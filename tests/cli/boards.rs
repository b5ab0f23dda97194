//! Other boards on the command line.

use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, puzzle};

#[test]
fn rules_that_the_file_leaves_out_come_from_the_options() {
    let sandbox = Sandbox::new();
    sandbox.write("bare.txt", puzzle("windoku").givens().to_string());
    sandbox.run("bare.txt -f json").ends(1, "add --rules windoku");
    let solved = sandbox.run("bare.txt --rules windoku -f json").ends(0, "Solved as a 9x9 windoku");
    assert_eq!(solved.json()[0]["houses"]["window"].as_array().map(Vec::len), Some(4));
    sandbox.run("bare.txt --rules killer").ends(1, "no such clues are given");
    sandbox.run("bare.txt --rules sandwich").ends(2, "\"sandwich\" is not supported");
    sandbox.run("bare.txt --boxes 5x2").ends(2, "boxes of 5x2 are not supported");
    sandbox.run("bare.txt --boxes 2x3 -f json").ends(1, "which is 9x9");
}

#[test]
fn prb_joins_a_batch_that_reads_back_the_same() {
    let sandbox = Sandbox::new();
    let names = ["jigsaw", "4x4", "diagonal", "16x16", "level-7", "windoku"];
    names.iter().for_each(|name| sandbox.copy_puzzle(name));
    let files = names.map(|name| format!("{name}.prb")).join(" ");
    sandbox.run(&format!("{files} -o all.prb")).ends(0, "6 puzzles: 6 written");
    assert_eq!(sandbox.run("all.prb --all -f prb").succeeds().text().as_bytes(), sandbox.read("all.prb"));
    assert!(sandbox.read("all.prb").starts_with(&sandbox.read("jigsaw.prb")));
}

#[test]
fn prb_says_what_it_leaves_out() {
    let sandbox = Sandbox::new();
    sandbox.write("saved.txt", format!("+2{}", &EXAMPLE[1..]));
    sandbox.run("saved.txt -f prb").ends(0, "the saved progress in the input is left out");
    sandbox.run("example.prb -f prb --max-level 1").ends(0, "--max-level has no effect on prb output");
}

#[test]
fn a_size_too_small_for_the_board_names_one_that_works() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("16x16");
    sandbox.run("16x16.prb --size 1280 --steps 0 -o a.png").ends(2, "the smallest size of that shape is");
}
