//! The engine without a browser. `tests/interop/page.mjs` tries the whole page.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};
use sudoku_render::{Language, Monitor, Progress, Puzzle, Puzzles, Run};

use crate::message::Message;
use crate::reading::{self, Reading};
use crate::request::Request;

struct Nobody;

impl Monitor for Nobody {
    fn advance(&self, _: Progress) {}
}

fn puzzle_of(request: &Request) -> Puzzle {
    Run::new(request.options().unwrap()).unwrap().puzzle().unwrap().0
}

fn project_file(path: &str) -> Vec<u8> {
    fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read_puzzle(name: &str) -> Reading {
    reading::read(project_file(&format!("puzzles/{name}.prb")), name.to_owned()).unwrap()
}

fn request(reading: &Reading, choices: Value) -> Request {
    let mut fields = serde_json::to_value(&reading.fields).unwrap();
    fields.as_object_mut().unwrap().extend(choices.as_object().unwrap().clone());
    Request::parse(&fields.to_string()).unwrap()
}

fn words_of(messages: &[Message]) -> Vec<&str> {
    messages.iter().map(|message| message.word).collect()
}

#[test]
fn every_board_comes_back_from_the_form_as_it_was_read() {
    for name in
        ["example", "4x4", "6x6", "12x12", "16x16", "diagonal", "windoku", "jigsaw", "killer", "mixed"]
    {
        let file = project_file(&format!("puzzles/{name}.prb"));
        let read = Puzzles::new(&file[..]).next().unwrap().unwrap();
        let again = puzzle_of(&request(&read_puzzle(name), json!({})));
        assert_eq!(again.givens(), read.givens(), "{name}");
        assert_eq!(again.clue_lines(), read.clue_lines(), "{name}");
        assert_eq!((again.rules(), again.symbols()), (read.rules(), read.symbols()), "{name}");
    }
}

#[test]
fn what_the_form_cannot_hold_is_noted() {
    let line = read_puzzle("example").fields.puzzle;
    let reading = reading::read(format!("{line}\n{line}\n").into_bytes(), String::new()).unwrap();
    assert_eq!(words_of(&reading.notes), ["note-several-puzzles"]);
    let variant = format!("{line}\nCells a knight's move apart must differ.\n");
    let reading = reading::read(variant.into_bytes(), String::new()).unwrap();
    assert_eq!(words_of(&reading.notes), ["note-unread"]);
    assert!(reading.notes[0].detail.contains("knight's move"), "{:?}", reading.notes);
}

#[test]
fn each_fault_has_its_sentence_and_its_control() {
    let example = read_puzzle("example");
    let faults = [
        (json!({"puzzle": format!("11{}", ".".repeat(79))}), "fault-clash", None),
        (json!({"puzzle": format!("12{}", ".".repeat(79))}), "note-unfinished", None),
        (json!({"puzzle": "nonsense"}), "fault-no-puzzle", None),
        (json!({"steps": "x-wing"}), "fault-no-such-steps", Some("steps")),
        (json!({"steps": "nonsense"}), "fault-choice", Some("steps")),
        (json!({"theme": "/no/such/theme"}), "fault-choice", None),
        (json!({"size": "100x100"}), "fault-too-small", Some("size")),
        (json!({"delay": "-1"}), "fault-choice", Some("delay")),
        (json!({"job": "print", "count": "0"}), "fault-choice", Some("count")),
    ];
    for (choices, word, control) in faults {
        let fault = crate::make(&request(&example, choices.clone()), Arc::new(Nobody)).unwrap_err();
        assert_eq!((fault.word, fault.control), (word, control), "{choices}: {}", fault.detail);
    }
}

#[test]
fn a_check_names_cells_and_clues_but_gives_no_mistake_away() {
    let example = read_puzzle("example");
    let check = |fields| request(&example, fields).check();
    assert_eq!(
        check(json!({"puzzle": format!("1.1{}", ".".repeat(78))})).unwrap_err().cells,
        [[1, 1], [1, 3]]
    );
    let fault = check(json!({"clues": "Odd: r1c4;Cage 99: r1c1 r1c2"})).unwrap_err();
    assert_eq!((fault.word, fault.count), ("fault-clue", Some(2)));
    check(json!({"progress": format!("9{}", &example.fields.puzzle[1..])})).unwrap();
}

#[test]
fn the_commands_notes_come_with_the_file() {
    let past_the_end = request(&read_puzzle("example"), json!({"steps": "90..99", "format": "srt"}));
    let (_, notes) = crate::make(&past_the_end, Arc::new(Nobody)).unwrap();
    assert_eq!(
        (notes[0].word, notes[0].count, notes[0].control),
        ("note-past-the-end", Some(53), Some("steps"))
    );
}

#[test]
fn a_new_puzzle_has_the_board_and_the_variant_that_are_asked_for() {
    for board in ["2x2", "2x3"] {
        let wanted = Request::parse(&json!({"board": board, "variant": "killer", "seed": "1"}).to_string());
        let made = request(&reading::generate(&wanted.unwrap()).unwrap(), json!({}));
        made.check().unwrap();
        let (rows, columns) = puzzle_of(&made).rules().box_shape().unwrap();
        assert_eq!(format!("{rows}x{columns}"), board);
        assert!(puzzle_of(&made).clue_lines()[0].starts_with("Cage"));
    }
}

#[test]
fn the_command_names_only_what_differs_and_applies() {
    let example = read_puzzle("example");
    let options = |choices| {
        let line = request(&example, choices).options().unwrap().command_line();
        line.replace(&example.fields.puzzle, "").split_whitespace().skip(1).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(options(json!({"boxes": "3x3", "lang": "en"})), "-o solve.gif");
    assert_eq!(options(json!({"job": "hint", "steps": "hard", "format": "pdf"})), "--hint -o hint.pdf");
    assert_eq!(options(json!({"steps": "3 - 6,x-wing"})), "--steps 3..6,x-wing -o solve.gif");
    assert_eq!(options(json!({"size": "9x9", "theme": "dark", "format": "srt"})), "-o solve.srt");
    assert_eq!(options(json!({"lesson": "1", "fold": "1"})), "--lesson -o solve.gif");
    assert_eq!(
        options(json!({"job": "learn", "teach": "x-wing", "board": "2x2"})),
        "--teach x-wing -o lesson.gif"
    );
    let own_sheet = json!({"job": "print", "source": "own", "walk": "1", "size": "9x9"});
    assert_eq!(options(own_sheet), "--sheet 1 --paper a4 -o worksheet.pdf");
    assert_eq!(options(json!({"theme": "1'; rm x\n"})), r"--theme '1'\''; rm x ' -o solve.gif");
}

#[test]
fn the_page_has_the_same_words_in_every_language() {
    let words = |code: &str| -> BTreeMap<String, String> {
        serde_json::from_slice(&project_file(&format!("web/page/words/{code}.json"))).unwrap()
    };
    let english = words("en");
    let page = String::from_utf8(project_file("web/page/index.html")).unwrap();
    let named = page.split("data-word=\"").skip(1).filter_map(|rest| rest.split('"').next());
    named.for_each(|name| assert!(english.contains_key(name), "{name}"));
    for source in ["message.rs", "reading.rs", "request.rs"] {
        let source = String::from_utf8(project_file(&format!("web/src/{source}"))).unwrap();
        let messages =
            source.split('"').filter(|text| text.starts_with("fault-") || text.starts_with("note-"));
        messages.for_each(|name| assert!(english.contains_key(name), "{name}"));
    }
    let values = |text: &str| -> BTreeSet<String> {
        text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned())).collect()
    };
    for code in Language::codes() {
        let own = words(code);
        assert!(own.keys().eq(english.keys()), "{code}");
        own.iter()
            .for_each(|(name, text)| assert_eq!(values(text), values(&english[name]), "{code}: {name}"));
        assert!(page.contains(&format!("<option value=\"{code}\"")), "{code}");
    }
}
