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
        ("--max-level 8", "1..=7"),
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
fn bad_input_exits_with_1_says_why_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("missing.prb").ends(1, "missing.prb");
    sandbox.run(&EXAMPLE[1..]).ends(1, "80 cells");
    sandbox.run(&EXAMPLE.replacen('.', "9", 1)).ends(1, "r1c1 and r1c5");
    sandbox.run(&EXAMPLE.replacen('.', "1", 1)).ends(1, "no solution");
    sandbox.run(&"0".repeat(81)).ends(1, "more than one solution");
    assert_eq!(sandbox.list("."), ["example.prb"]);
}
