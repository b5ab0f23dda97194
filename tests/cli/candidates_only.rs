//! The command on a puzzle that only its candidates decide.

use crate::common::EXAMPLE_SOLVED;
use crate::common::sandbox::Sandbox;

/// Each cell of `sukaku.txt` lists its right digit and a 9, so that every other digit has one place in a row.
fn with_a_sukaku() -> Sandbox {
    let mut line = String::new();
    for right in EXAMPLE_SOLVED.chars() {
        line.extend(('1'..='9').map(|digit| if digit == right || digit == '9' { digit } else { '.' }));
    }
    let sandbox = Sandbox::new();
    sandbox.write("sukaku.txt", line);
    sandbox
}

#[test]
fn it_is_solved_with_a_note_whether_or_not_it_is_resumed() {
    for arguments in ["sukaku.txt -f json", "sukaku.txt -f json --resume"] {
        let ran = with_a_sukaku().run(arguments).ends(0, "solved from the candidates");
        assert_eq!(ran.json()[0]["final"], EXAMPLE_SOLVED);
        assert!(!ran.stderr.contains("not used"), "{}", ran.stderr);
    }
}

#[test]
fn progress_adds_to_its_candidates() {
    let sandbox = with_a_sukaku();
    sandbox.write("mine.txt", format!("29{}", ".".repeat(79)));
    let ran = sandbox.run("sukaku.txt --progress mine.txt --hint").ends(5, "holds 1 mistake");
    assert!(ran.text().contains("r1c2") && !ran.stderr.contains("takes the place"), "{}", ran.stderr);
}

#[test]
fn a_format_that_would_lose_its_candidates_is_refused() {
    with_a_sukaku().run("sukaku.txt -f prb").ends(1, "this puzzle needs its candidates");
}
