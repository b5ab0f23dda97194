//! `Options` and `Run`, as a front uses them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sudoku_render::{FailureKind, Input, Monitor, Notice, Options, Progress, Run, Status, Unit};

use crate::common::{EXAMPLE, project_path};

/// Options from words such as `fold` and `delay=500`.
fn options(puzzle: &str, words: &str) -> Options {
    let mut options = Options::default();
    match puzzle.len() {
        0 => {}
        81.. => options.puzzles.push(Input::Text(puzzle.to_owned())),
        _ => options.puzzles.push(Input::File(project_path(&format!("puzzles/{puzzle}.prb")))),
    }
    for word in words.split_whitespace() {
        let (name, value) = word.split_once('=').unwrap_or((word, "true"));
        options.set(name, value).unwrap();
    }
    options
}

#[test]
fn times_are_milliseconds_unless_they_say_seconds() {
    let time = |text: &str| {
        let mut options = Options::default();
        options.set("delay", text).map(|()| options.delay.unwrap()).map_err(|error| error.to_string())
    };
    for text in ["500", "500ms", "0.5s", ".5s", "500 ms", "0.5S", "５００"] {
        assert_eq!(time(text), Ok(Duration::from_millis(500)), "{text}");
    }
    assert!(time("0.5").unwrap_err().ends_with("write 0.5s"));
    for text in ["", "s", "-5", "nan", "inf", "1e3", "1.2.3s", "5m", "99999999999999999999999"] {
        assert!(time(text).is_err(), "{text}");
    }
}

#[test]
fn the_command_line_has_every_value_as_it_reads_back() {
    let words = "format=pdf steps=3..6,last,hard delay=1.500ms plays=2 pace=reading fold size=640x360 title=x \
                 candidates=never needs=5 sheet=2 boxes=2x3 rules=diagonal,windoku max-level=4 jobs=2";
    let written: Vec<_> =
        words.split_whitespace().map(|word| format!("--{}", word.replace('=', " "))).collect();
    assert_eq!(options("", words).command_line(), format!("sudoku-render {}", written.join(" ")));
}

#[test]
fn no_value_becomes_an_option_or_a_command() {
    let mut options = options(&EXAMPLE.replace('.', "-"), "title=--check");
    options.set("output", "a'; rm x\n.gif").unwrap();
    let line = options.command_line();
    assert!(line.starts_with(r"sudoku-render --title=--check -o 'a'\''; rm x .gif' -- ---395"), "{line}");
}

#[test]
fn a_failure_has_its_kind_and_its_cells() {
    let report = Run::new(options(&EXAMPLE.replacen('.', "9", 1), "")).unwrap().write(Vec::new());
    let [failure] = &report.failures[..] else { panic!("{report:?}") };
    let cells: Vec<_> = failure.cells().iter().map(ToString::to_string).collect();
    assert_eq!((report.status, failure.kind()), (Status::Failed, FailureKind::Clash));
    assert_eq!(cells, ["r1c1", "r1c5"]);
}

/// Cancels once it has heard that some of a unit are done.
struct Impatient {
    unit: Unit,
    heard: Mutex<Vec<u64>>,
    has_had_enough: AtomicBool,
}

impl Monitor for Impatient {
    fn advance(&self, progress: Progress) {
        if progress.unit == self.unit {
            self.heard.lock().unwrap().push(progress.done);
            self.has_had_enough.fetch_or(progress.done > 0, Ordering::SeqCst);
        }
    }

    fn is_cancelled(&self) -> bool {
        self.has_had_enough.load(Ordering::SeqCst)
    }
}

#[test]
fn a_monitor_stops_each_kind_of_work_and_no_file_is_left() {
    let many = format!("{EXAMPLE}\n").repeat(500);
    let cases = [
        (Unit::Cells, EXAMPLE, "", "a.gif"),
        (Unit::Frames, EXAMPLE, "", "a.gif"),
        (Unit::Frames, EXAMPLE, "", "new/frames/"),
        (Unit::Frames, EXAMPLE, "", "a.pdf"),
        (Unit::Puzzles, &many, "all", "a.json"),
        (Unit::Puzzles, "", "generate=100000 jobs=1", "a.prb"),
        (Unit::Puzzles, "", "generate=100000 jobs=1 sheet=6", "a.pdf"),
    ];
    for (unit, puzzle, words, output) in cases {
        let folder = tempfile::tempdir().unwrap();
        let mut options = options(puzzle, words);
        options.output.push(folder.path().join(output));
        let monitor = Arc::new(Impatient { unit, heard: Mutex::default(), has_had_enough: false.into() });
        let report = Run::new(options).unwrap().monitor(monitor.clone()).execute();
        assert_eq!(report.failures.last().unwrap().kind(), FailureKind::Cancelled, "{words} {output}");
        assert_eq!(
            monitor.heard.lock().unwrap().iter().filter(|&&done| done > 0).count(),
            1,
            "{words} {output}"
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{words} {output}");
    }
}

/// The bytes of a run, and the options that it calls idle. `None` if the options do not go together.
fn written(puzzle: &str, words: &str) -> Option<(Vec<u8>, Vec<&'static str>)> {
    let run = Run::new(options(puzzle, words)).ok()?;
    let mut bytes = Vec::new();
    let report = run.write(&mut bytes);
    let idle = run.notices().iter().chain(&report.notices).filter_map(|notice| match notice {
        Notice::NoEffect { option, .. } => Some(*option),
        _ => None,
    });
    report.failures.is_empty().then(|| (bytes, idle.collect()))
}

#[test]
fn an_option_that_is_said_to_have_no_effect_has_none() {
    let changes = "gif-opaque delay=300 hold=700 plays=2 pace=reading motion fold walk reveal ask style=board \
                   theme=dark lang=de title=T candidates=never candidates=always resume no-prune paper=letter \
                   order=human";
    let scenarios = [
        ("4x4", "steps=1,last"),
        ("4x4", "steps=1,last ask"),
        ("4x4", "steps=1,last style=plain"),
        ("level-4", "steps=last max-level=3"),
        ("level-4", "steps=hard reveal"),
        ("level-4", "hint strategies=pointing,b reveal"),
    ];
    let mut compared = 0;
    for (puzzle, scenario) in scenarios {
        for format in ["gif", "svg", "pdf", "srt", "script", "text", "json", "prb"] {
            let words = format!("{scenario} size=570 format={format} output=-");
            let (usual, _) = written(puzzle, &words).unwrap();
            for change in changes.split_whitespace() {
                let name = change.split('=').next().unwrap();
                let Some((bytes, idle)) = written(puzzle, &format!("{words} {change}")) else { continue };
                if idle.contains(&name) {
                    assert!(bytes == usual, "{change} does change {puzzle} {words}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 300, "{compared}");
}
