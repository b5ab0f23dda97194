use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, play_gif, puzzle};

const QUICK: &str = "--style plain --size 108 --steps 0";

/// A sandbox with `set.txt`, whose second puzzle of three is `middle`.
fn with_set(middle: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("set.txt", format!("{EXAMPLE}\n{middle}\n{}\n", puzzle("level-3").givens()));
    sandbox
}

fn indices(lines: &[serde_json::Value]) -> Vec<u64> {
    lines.iter().map(|trace| trace["index"].as_u64().unwrap()).collect()
}

#[test]
fn a_collection_gives_its_first_puzzle_and_its_count() {
    let sandbox = with_set(EXAMPLE);
    assert_eq!(indices(&sandbox.run("set.txt -f json").ends(0, "holds 3 puzzles").json()), [1]);
    assert_eq!(indices(&sandbox.run("set.txt -f json --index 3").succeeds().json()), [3]);
    sandbox.run("set.txt --index 4").ends(1, "holds 3 puzzles, so there is no puzzle 4");
    sandbox.run("set.txt --index 0").ends(2, "--index");
    sandbox.shell(&format!("yes {EXAMPLE} | $RENDER - -f json")).ends(0, "more than 10,000");
}

#[test]
fn each_puzzle_of_a_batch_gets_its_own_file() {
    let sandbox = with_set(EXAMPLE);
    sandbox.run(&format!("set.txt example.prb --all {QUICK}")).ends(0, "4 puzzles: 4 solved");
    assert_eq!(
        sandbox.list("."),
        ["example-001.gif", "example.prb", "set-001.gif", "set-002.gif", "set-003.gif", "set.txt"]
    );
    assert!(play_gif(&sandbox.read("set-001.gif")).images != play_gif(&sandbox.read("set-003.gif")).images);
}

#[test]
fn two_puzzles_never_share_a_picture() {
    let sandbox = with_set(EXAMPLE);
    sandbox.write("other/set.sdm", EXAMPLE);
    for arguments in [
        "set.txt --all -o a.gif",
        "set.txt --all -o {name}/",
        "set.txt --all -o -",
        "set.txt other/set.sdm",
        "set.txt example.prb -o {index}.png",
    ] {
        sandbox.run(arguments).ends(2, "several puzzles");
    }
    sandbox.run("set.txt example.prb -o set.txt").ends(2, "is the input");
    assert_eq!(sandbox.list("."), ["example.prb", "other", "set.txt"]);
    sandbox.run(&format!("example.prb --all -o a.gif {QUICK}")).succeeds();
}

#[test]
fn text_and_json_are_joined_in_input_order_with_any_number_of_jobs() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "set.txt",
        format!("{}\n{}", puzzle("inkala-2012").givens(), format!("{EXAMPLE}\n").repeat(199)),
    );
    let alone = sandbox.run("set.txt --all -f json -j 1").succeeds();
    assert!(indices(&alone.json()).into_iter().eq(1..=200));
    sandbox.run("set.txt example.prb --all -j 4 -o {name}.json -o all.txt").succeeds();
    assert!(sandbox.read("set.json") == alone.stdout);
    assert_eq!(String::from_utf8(sandbox.read("all.txt")).unwrap().matches("Step 0,").count(), 201);
    assert_eq!(sandbox.list("."), ["all.txt", "example.json", "example.prb", "set.json", "set.txt"]);
}

#[test]
fn a_batch_goes_on_past_failures_and_lists_them() {
    let sandbox = with_set(&EXAMPLE.replacen('.', "9", 1));
    let ran = sandbox
        .run("missing.txt set.txt --all -f json --max-level 1")
        .ends(1, "4 puzzles: 1 solved, 1 stuck, 2 failed");
    assert!(
        ran.stderr.contains("missing.txt") && ran.stderr.contains("set.txt:2: puzzle 2: the givens clash")
    );
    assert_eq!(indices(&ran.json()), [1, 3]);
    with_set(EXAMPLE).run("set.txt --all -f json --max-level 1").ends(3, "1 stuck");
}

#[test]
fn an_endless_batch_ends_when_its_reader_does() {
    let ran = Sandbox::new()
        .shell(&format!("yes {EXAMPLE} | ($RENDER - --all -f json; echo $? >&2) | head -n 2"))
        .succeeds();
    assert_eq!((indices(&ran.json()), ran.stderr.as_str()), (vec![1, 2], "0\n"));
}

#[test]
fn a_puzzle_can_be_a_link_or_start_with_a_dash() {
    for argument in [format!("https://example.org/?s={EXAMPLE}"), format!("-- {}", EXAMPLE.replace('.', "-"))]
    {
        assert_eq!(
            Sandbox::new().run(&format!("-f json {argument}")).succeeds().json()[0]["puzzle"],
            EXAMPLE
        );
    }
}
