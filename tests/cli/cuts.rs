//! What the command says about lists of steps, durations and motion.

use crate::common::sandbox::Sandbox;

#[test]
fn a_list_that_selects_nothing_fails_and_names_the_strategies_used() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps x-wing -o a.gif").ends(1, "no x-wing step\nhint: it uses naked-single");
    assert_eq!(sandbox.list("."), ["example.prb"]);
    sandbox.run("example.prb --steps 1,x-wing -o a.gif").ends(0, "the solve does not have: x-wing");
    sandbox.run("example.prb --steps x-wing -f json").ends(0, "--steps has no effect on json");
    sandbox.run("example.prb --steps ex-wing").ends(2, "--list-strategies");
}

#[test]
fn a_duration_says_what_it_costs() {
    let sandbox = Sandbox::new();
    let run = |options: &str| sandbox.run(&format!("example.prb --size 640 -o a.gif {options}"));
    run("--duration 20s").ends(0, "too little time to be read").ends(0, "--fold");
    run("--duration 500").ends(0, "some are left out: 32 of 55");
    assert!(!run("--duration 60s --fold").succeeds().stderr.contains("note"));
    assert!(!run("--duration 20s --style plain").succeeds().stderr.contains("note"));
    run("--duration 5s --delay 100").ends(2, "cannot be used with");
    run("--duration 5s --hold 5s").ends(2, "longer than the hold");
    run("--duration 9000s --steps 1..2").ends(2, "cannot show a frame for more than");
}

#[test]
fn motion_and_themes_get_a_note_where_they_do_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 1 --motion -o a.pdf").ends(0, "--motion has no effect on pdf");
    sandbox.run("example.prb --steps 1 --theme dark -o a.srt").ends(0, "--theme has no effect on srt");
}

#[test]
fn a_cut_that_leaves_an_option_nothing_to_do_gets_a_note() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("level-5");
    let run = |options: &str| sandbox.run(&format!("level-5.prb -o a.srt {options}"));
    run("--fold --steps hard").ends(0, "--fold has no effect");
    run("--walk --steps 1..3").ends(0, "--walk has no effect");
    run("--duration 5s --hold 2s --steps last").ends(0, "--hold has no effect");
    run("--duration 58").ends(0, "for seconds, write 58s");
    run("--max-level 3 --steps skyscraper").ends(1, "Stuck after");
}

#[test]
fn the_duration_that_a_note_suggests_is_enough() {
    let sandbox = Sandbox::new();
    let note = sandbox.run("example.prb --duration 9s -o a.srt").succeeds().stderr;
    let (_, hint) = note.split_once("hint: ").unwrap();
    let (options, _) = hint.split_once(" is enough").unwrap();
    assert!(!sandbox.run(&format!("example.prb {options} -o a.srt")).succeeds().stderr.contains("note"));
}
