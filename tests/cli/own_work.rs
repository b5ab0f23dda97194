//! `--hint`, `--progress` and `--replay`.

use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, TITLE};

fn with_moves(moves: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("moves.txt", format!("{EXAMPLE}\n{moves}\n"));
    sandbox
}

#[test]
fn a_hint_is_text_unless_told_otherwise() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("example.prb --hint").succeeds().text().starts_with("Step 1, hidden-single-box: "));
    assert_eq!(sandbox.list("."), ["example.prb"]);
    let by_ladder = sandbox.run("example.prb --hint --order ladder").succeeds();
    assert!(by_ladder.text().starts_with("Step 1, naked-single: "));
    assert_eq!(sandbox.run("example.prb --hint -f json").succeeds().json()[0]["outcome"], "hint");
    sandbox.run("example.prb --hint --replay").ends(2, "cannot be used with");
}

#[test]
fn progress_comes_from_a_file_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("right.txt", format!("2{}", &EXAMPLE[1..]));
    sandbox.write("wrong.txt", format!("9{}", ".".repeat(80)));
    sandbox.write("other.txt", EXAMPLE.replacen('3', "1", 1));
    let trace = &sandbox.run("example.prb --progress right.txt -f json").succeeds().json()[0];
    assert_eq!(trace["start"], format!("2{}", &EXAMPLE[1..]));
    let ran = sandbox.run("example.prb --progress wrong.txt --hint").ends(5, "1 mistake");
    assert!(ran.text().starts_with("1 mistake. The 9 in r1c1 is wrong: it clashes with r1c5.\n"));
    sandbox.run("example.prb --progress wrong.txt").ends(1, "--hint shows every mistake");
    sandbox.run("example.prb --progress other.txt --hint").ends(1, "other.txt: this grid changes r1c4");
    sandbox.run("example.prb right.txt --progress right.txt").ends(2, "one puzzle");
    sandbox.run("example.prb --progress right.txt -o right.txt").ends(2, "is the input");
}

#[test]
fn a_slip_in_a_position_that_is_given_as_the_puzzle_points_to_the_option_for_it() {
    let sandbox = Sandbox::new();
    for (slip, fault) in [("9", "the givens clash"), ("1", "has no solution")] {
        sandbox.write("mine.txt", format!("{slip}{}", &crate::common::EXAMPLE[1..]));
        sandbox.run("mine.txt --hint").ends(1, fault).ends(1, "with --progress");
        assert!(!sandbox.run("mine.txt").ends(1, fault).stderr.contains("--progress"));
        assert!(sandbox.run("example.prb --progress mine.txt --hint").text().contains("r1c1"));
    }
}

#[test]
fn only_a_mistake_on_the_last_board_exits_5() {
    let mended = with_moves("r1c1=9\nr1c1=.\nr3c7=3");
    let trace = &mended.run("moves.txt --replay -f json").ends(0, "1 proved, 0 unproved, 1 wrong").json()[0];
    assert_eq!((&trace["outcome"], &trace["steps"][1]["erase"][0]["col"]), (&"unfinished".into(), &1.into()));
    assert!(trace["steps"][1].get("verdict").is_none());
    mended.run("moves.txt -f json").ends(0, "--replay shows them");

    let wrong = with_moves("r1c1=9");
    wrong.run("moves.txt --replay -o last.png").ends(5, "with 1 mistake");
    wrong.run("moves.txt --replay -o last.png --check").succeeds();
    wrong.run("moves.txt moves.txt --replay -f json").ends(5, "2 with mistakes");
    wrong.run("moves.txt example.prb --replay -f json").ends(1, "no steps to replay");
}

#[test]
fn every_format_shows_hints_and_replays_and_keeps_their_words_as_text() {
    let sandbox = with_moves("r1c1=9\nr3c7<>3");
    let words = format!("{TITLE}\u{1b}[2J");
    let step =
        serde_json::json!({"strategy": words, "text": words, "place": [{"row": 1, "col": 1, "digit": 2}]});
    let wrong = serde_json::json!({"place": [{"row": 1, "col": 2, "digit": 2}]});
    sandbox.write("steps.json", serde_json::json!({"puzzle": EXAMPLE, "steps": [step, wrong]}).to_string());
    let outputs = ["gif", "apng", "pdf", "pptx", "html", "svg", "srt", "vtt", "txt", "json"]
        .map(|kind| format!("-o a.{kind}"))
        .join(" ");
    for (input, code) in [("example.prb --hint", 0), ("moves.txt --hint", 5), ("steps.json --replay", 5)] {
        sandbox
            .run(&format!("{input} {outputs} --size 640 --walk --fold --motion --duration 9s"))
            .ends(code, "wrote");
    }
    let text = |name| String::from_utf8(sandbox.read(name)).unwrap();
    assert!(text("a.txt").contains(TITLE) && !text("a.html").contains("</script><b>"));
    assert!(
        ["a.txt", "a.srt", "a.vtt", "a.json", "a.html"].iter().all(|name| !text(name).contains('\u{1b}'))
    );
    assert_eq!(sandbox.run("steps.json --replay -f json").json()[0]["steps"][0]["text"], words);
}

#[test]
fn a_name_that_does_not_fit_is_not_confirmed() {
    let ran = with_moves("Naked Single: r1c1=2").run("moves.txt --replay -f text").succeeds();
    assert!(ran.text().contains("Naked Single (Proved by our reason: Forcing chain)"), "{}", ran.text());
}
