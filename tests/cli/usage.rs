use crate::common::EXAMPLE;
use crate::common::sandbox::Sandbox;

#[test]
fn wrong_usage_exits_with_2_says_why_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let cases = [
        ("--delay 0.5", "write 0.5s"),
        ("--delay -5", "500ms"),
        ("--delay 655341", "655340 ms"),
        ("--hold 656s", "655340 ms"),
        ("--plays 0", "forever"),
        ("--size 200", "569x320"),
        ("--size 9000x900", "8192"),
        ("--size big", "1280x720"),
        ("--steps 9..3", "ends before it starts"),
        ("--style fancy", "explain, plain"),
        ("--strategies a,guess", "\"guess\""),
        ("--strategies c --max-level 1", "leaves none"),
        ("--max-level 8", "from 1 to 7"),
        ("--hint --replay", "--hint cannot be used with --replay"),
        ("--seed 1", "--seed needs --generate"),
        ("--rules ,", "the list is empty"),
        ("-o solve.jpg", ".gif"),
        ("-o a.gif -o b.gif -f gif", "several -o"),
        ("-o - -o -", "twice"),
        ("-f gif -o frames/", "is a folder"),
        ("-f text -o example.prb", "is the input"),
        ("-f json -o ./example.prb", "is the input"),
    ];
    for (options, phrase) in cases {
        sandbox.run(&format!("example.prb {options}")).ends(2, phrase);
    }
    assert_eq!(sandbox.list("."), ["example.prb"]);
}

#[test]
fn the_short_help_fits_a_screen_and_leads_with_the_jobs() {
    let sandbox = Sandbox::new();
    let short = sandbox.shell("COLUMNS=80 $RENDER -h").succeeds();
    let lines: Vec<_> = short.text().lines().collect();
    assert!(lines.len() <= 40 && lines.iter().all(|line| line.len() <= 80), "{}", short.text());
    assert!(lines[2].contains("sudoku-render puzzle.txt -o solve.gif"));
    let long = sandbox.run("--help").succeeds();
    for spec in sudoku_render::Options::specs() {
        assert!(long.text().contains(&format!("--{}", spec.name())), "{}", spec.name());
    }
}

#[test]
fn values_read_as_people_type_them() {
    let sandbox = Sandbox::new();
    let usual = sandbox.run("example.prb -f text --steps 3..6,9 --max-level 3").succeeds();
    for steps in ["3-6,9", "3 - 6, 9,", "３－６，９", "3–6 9"] {
        let typed = sandbox.shell(&format!("$RENDER example.prb -f TEXT --max-level ３ --steps '{steps}'"));
        assert_eq!(typed.succeeds().text(), usual.text(), "{steps}");
    }
}

#[test]
fn bad_input_exits_with_1_says_why_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("missing.prb").ends(1, "missing.prb");
    sandbox.run(&EXAMPLE[1..]).ends(1, "80 cells");
    sandbox.run(&EXAMPLE.replacen('.', "9", 1)).ends(1, "r1c1 and r1c5");
    sandbox.run(&EXAMPLE.replacen('.', "1", 1)).ends(1, "no solution");
    sandbox.run(&"0".repeat(81)).ends(1, "more than one solution");
    assert_eq!(sandbox.list("."), ["example.prb"]);
}
