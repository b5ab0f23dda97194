//! Nothing that the user gave is ignored in silence, and no summary claims what was not done.

use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, project_path};

#[test]
fn an_option_with_no_effect_gets_a_note_and_the_same_exit_code() {
    let sandbox = Sandbox::new();
    let cases = [
        ("--steps 99", "--steps goes past the end of the solve, which has 53 steps"),
        ("--steps 52..54", "--steps goes past the end"),
        ("--steps 1 --steps 2", "--steps is given more than once, and only the last counts"),
        ("--steps 1 --delay 50 --delay=60", "--delay is given more than once"),
        ("--steps 1 --style plain --reveal", "--reveal has no effect with --style plain"),
        ("--steps 1 --style plain --pace reading", "--pace has no effect with --style plain"),
        ("--steps 1 --resume", "--resume has no effect, since the input holds no saved progress"),
        ("--steps 1 --plays 2 -o a.pdf", "--plays has no effect on pdf output"),
        ("--steps 1 --reveal -o a.png", "--reveal has no effect on one png still"),
        ("--steps 1 --hold 1s -o a%d.png", "--hold has no effect on png output"),
        ("--steps 1 --gif-opaque -o a.apng", "--gif-opaque has no effect on apng output"),
        ("--steps 1 -f json", "--steps has no effect on json output"),
        ("--theme dark -o a.txt -o a.json", "--theme has no effect on text output or json output"),
        ("--order human -f prb", "--order has no effect on prb output"),
        ("--list-strategies", "PUZZLE has no effect with --list-strategies"),
    ];
    for (options, note) in cases {
        let ran = sandbox.run(&format!("example.prb {options}")).ends(0, &format!("note: {note}"));
        assert_eq!(ran.stderr.matches("note:").count(), 1, "{}", ran.stderr);
        assert_eq!(
            sandbox.run(&format!("example.prb {options} -q")).succeeds().stderr.matches(note).count(),
            0
        );
    }
}

#[test]
fn a_replay_keeps_its_own_order() {
    let sandbox = Sandbox::new();
    sandbox.write("moves.txt", format!("{EXAMPLE}\nr3c7=3\n"));
    sandbox.run("moves.txt --replay --order human -f text").ends(0, "--order has no effect with --replay");
}

#[test]
fn an_option_that_serves_one_output_of_several_gets_no_note() {
    let options =
        "example.prb --steps 52..53 --plays 2 --delay 90 --reveal --size 640 -o a.pdf -o a.gif -o a.json";
    assert!(!Sandbox::new().run(options).succeeds().stderr.contains("note"));
}

#[test]
fn a_still_that_drops_chosen_frames_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps 3..5 -o a.png").ends(0, "leaves out 2 of the 3 chosen frames");
    sandbox.run("example.prb --steps 3..5 -o a.svg -o a.gif").ends(0, "leaves out 2 of the 3 chosen frames");
    sandbox.run("example.prb -f png -o -").ends(0, "leaves out 54 of the 55 chosen frames");
    assert!(!sandbox.run("example.prb --steps 3 -o a.png").succeeds().stderr.contains("note"));
}

#[test]
fn unused_steps_and_progress_in_the_input_get_a_note() {
    let sandbox = Sandbox::new();
    sandbox.write("trace.json", std::fs::read(project_path("tests/stability/stored/trace-1.json")).unwrap());
    let ran = sandbox.run("trace.json -f json").ends(0, "holds steps, which are not used");
    assert!(ran.stderr.contains("the saved progress in the input is not used"));
    assert!(!sandbox.run("trace.json -f json --resume").succeeds().stderr.contains("progress"));
    sandbox.write("set.txt", format!("{EXAMPLE}\n").repeat(3));
    sandbox.run("set.txt --all --resume -f json").ends(0, "note: for 3 puzzles, --resume has no effect");
}

#[test]
fn the_summary_names_the_files_of_a_sequence() {
    let sandbox = Sandbox::new();
    sandbox
        .run("example.prb --steps ..2 -o 100%done.png")
        .ends(0, "wrote 3 files from 1000one.png to 1002one.png");
    assert_eq!(sandbox.list("."), ["1000one.png", "1001one.png", "1002one.png", "example.prb"]);
}

#[test]
#[cfg(unix)]
fn a_batch_that_gives_up_says_so_and_counts_nothing_as_solved() {
    let sandbox = Sandbox::new();
    sandbox.write("set.txt", format!("{EXAMPLE}\n").repeat(200));
    let ran =
        sandbox.shell("ulimit -f 60; exec $RENDER set.txt --all -o all.json").ends(1, "Gave up at puzzle 3");
    assert!(
        ran.stderr.ends_with("; nothing was written to \"all.json\"\n") && !ran.stderr.contains("solved")
    );
}

#[test]
fn the_contrast_warning_names_the_colors_and_a_base_only_if_that_would_help() {
    let sandbox = Sandbox::new();
    let warning = |theme: &str| {
        sandbox.write("t.toml", theme);
        sandbox.run("example.prb --theme t.toml -o a.png").succeeds().stderr
    };
    let based = warning("base = 'dark'\nlevel_3 = '#333'");
    assert!(based.contains("level_3 (#333333) on box_even (#262e3a) is 1:1, under 3:1"), "{based}");
    assert!(!based.contains("base") && !based.contains("level_1"));
    assert!(warning("page = '#000'").contains("set base = \"dark\""));
}

#[test]
fn the_closing_line_points_to_a_walk_only_where_a_step_was_summarized() {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle("inkala-2012");
    let advises = |options| {
        sandbox.run(&format!("inkala-2012.prb {options}")).succeeds().stderr.contains("--walk tells")
    };
    assert!(advises("--steps 1 -o a.png") && advises("-f text"));
    assert!(
        !advises("--steps 1 --walk -o a.png") && !advises("--steps last -o a.png") && !advises("-f json")
    );
    sandbox.run("example.prb --steps 1 --ask --walk").ends(0, "note: --walk has no effect with --ask");
}
