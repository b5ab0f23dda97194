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
