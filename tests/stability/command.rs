//! Every option, value and exit code that the manual shows.

use std::collections::BTreeSet;

use sudoku_render::{Options, Solver};

use crate::common::sandbox::Sandbox;
use crate::common::{EXAMPLE, project_path};

const LINES: [&str; 23] = [
    "--generate 1 --grade beginner,easy,medium,hard,expert --givens 20 --book --paper a5 --paper legal --paper 6x9",
    "example.prb --lesson --slides 12 -f text",
    "--teach rules,1,pointing --seed 1 --boxes 2x3 -f script",
    "example.prb --output a.json --format json --delay 500ms --hold 2s --plays 3 --size 300x200 --style plain --quiet",
    "example.prb -o a.json -f json -j 1 -q --plays forever --style explain --size 640 --gif-opaque --check",
    "example.prb --strategies a,b,c --max-level 7 --no-prune --candidates never --resume --index 1 --jobs 2 -f text",
    "example.prb --all --candidates always --theme mono --title T --font f.otf --reveal --pace reading -f text",
    "example.prb --candidates auto --pace even --walk --ask --style board --fold --motion --duration 0.5s -f text",
    "example.prb --steps 0,12,12..18,12..,..18,3-6,1..last,last,hard,naked-single -f text",
    "example.prb --lang en --lang de --lang es --lang fr --lang fr-CA --lang zh -f text",
    "example.prb --theme classic --theme light --theme dark --theme colorblind -f text",
    "example.prb --progress example.prb --hint --order ladder --order human",
    "example.prb --narrate --voice en-us -f script",
    "moves.txt --replay -f text",
    "--generate 1 --seed 1 --boxes 2x2 --rules diagonal --needs 1 -f prb",
    "--generate 1 --seed 1 --boxes 3x3 --rules diagonal,windoku --max-level 1 -f prb",
    "example.prb --sheet 1 --sheet 2 --sheet 4 --sheet 6 --paper a4 --paper letter",
    "--print-catalog de",
    "--list-strategies",
    "--man",
    "--completions bash",
    "--version",
    "--help",
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("f.otf", std::fs::read(project_path("fonts/Inter-Regular.otf")).unwrap());
    sandbox.write("moves.txt", format!("{EXAMPLE}\nr3c7=3"));
    sandbox.write("slip.txt", format!("{EXAMPLE}\nr1c1=9"));
    sandbox
}

#[test]
fn every_option_and_value_is_still_accepted() {
    let sandbox = sandbox();
    for line in LINES {
        sandbox.run(line).succeeds();
    }
    for format in "gif png text json apng svg pdf pptx html mp4 webm webp srt vtt prb zip script".split(' ') {
        Options::default().set("format", format).unwrap();
    }
    Solver::with_strategies(include_str!("stored/strategies.txt").lines()).map(drop).unwrap();
}

fn long_options(text: &str) -> BTreeSet<&str> {
    let words = text.split(|character: char| !character.is_ascii_lowercase() && character != '-');
    words
        .filter_map(|word| word.strip_prefix("--"))
        .filter(|name| name.starts_with(char::is_alphabetic))
        .collect()
}

#[test]
fn every_option_is_in_the_manual_and_pinned_here() {
    let lines = LINES.join(" ");
    let pinned = long_options(&lines);
    let documented = long_options(include_str!("../../docs/usage.md"));
    assert_eq!(Vec::from_iter(documented.difference(&pinned)), [&""; 0]);
    for spec in Options::specs() {
        assert!(documented.contains(spec.name()), "{}", spec.name());
    }
}

#[test]
fn exit_codes_keep_their_meanings() {
    let sandbox = sandbox();
    let runs = [
        "example.prb -f json",
        "missing.prb",
        "--nonsense",
        "example.prb -f json --strategies x-wing",
        "example.prb --check",
        "slip.txt --hint",
    ];
    assert_eq!(runs.map(|arguments| sandbox.run(arguments).code), [0, 1, 2, 3, 4, 5].map(Some));
}
