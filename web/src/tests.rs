//! The engine without a browser. `tests/interop/page.mjs` tries the whole page.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use sudoku_render::{Language, Puzzles};

use crate::fault::Kind;
use crate::reading::{self, Note, Reading};
use crate::request::Request;
use crate::{command, product};

fn project_file(path: &str) -> Vec<u8> {
    fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read_puzzle(name: &str) -> Reading {
    reading::read(&project_file(&format!("puzzles/{name}.prb")), name).unwrap()
}

fn request(reading: &Reading, choices: Value) -> Request {
    let mut fields = serde_json::to_value(&reading.fields).unwrap();
    fields.as_object_mut().unwrap().extend(choices.as_object().unwrap().clone());
    Request::parse(&fields.to_string()).unwrap()
}

#[test]
fn every_board_comes_back_from_the_form_as_it_was_read() {
    for name in ["example", "4x4", "6x6", "12x12", "16x16", "diagonal", "windoku", "jigsaw"] {
        let file = project_file(&format!("puzzles/{name}.prb"));
        let read = Puzzles::new(&file[..]).any_board().next().unwrap().unwrap();
        let again = request(&read_puzzle(name), json!({})).puzzle().unwrap();
        assert_eq!(again.givens(), read.givens(), "{name}");
        assert_eq!((again.rules(), again.symbols()), (read.rules(), read.symbols()), "{name}");
    }
}

#[test]
fn what_the_form_cannot_hold_is_noted() {
    let line = request(&read_puzzle("example"), json!({})).puzzle;
    let reading = reading::read(format!("{line}\n{line}\n").as_bytes(), "").unwrap();
    assert_eq!(reading.notes, [Note::SeveralPuzzles]);
}

#[test]
fn each_fault_has_its_kind() {
    let example = read_puzzle("example");
    let faults = [
        (json!({"puzzle": format!("11{}", ".".repeat(79))}), Kind::Clash),
        (json!({"puzzle": format!("12{}", ".".repeat(79))}), Kind::SeveralSolutions),
        (json!({"puzzle": "nonsense"}), Kind::Unreadable),
        (json!({"steps": "x-wing"}), Kind::NoSuchSteps),
        (json!({"steps": "nonsense"}), Kind::Choice),
        (json!({"theme": "/etc/passwd"}), Kind::Choice),
        (json!({"size": "9x9"}), Kind::Choice),
        (json!({"delay": "-1"}), Kind::Choice),
        (json!({"delay": "4000000000"}), Kind::Choice),
    ];
    for (choices, kind) in faults {
        let fault = product::render(&request(&example, choices.clone()), |_, _| {}).unwrap_err();
        assert_eq!(fault.kind, kind, "{choices}: {}", fault.message);
    }
}

#[test]
fn a_new_puzzle_has_the_rules_and_the_level_that_are_asked_for() {
    let rules = Request::parse(r#"{"boxes": "3x3", "diagonal": "1"}"#).unwrap();
    let puzzle = request(&reading::generate(&rules, 4, 1).unwrap(), json!({})).puzzle().unwrap();
    let solve = sudoku_render::Solver::new().solve(&puzzle).unwrap();
    assert_eq!(puzzle.rules(), &rules.rules().unwrap());
    assert_eq!(solve.steps().iter().map(|step| step.level()).max(), Some(4));
}

#[test]
fn the_command_names_only_what_differs_and_applies() {
    let example = read_puzzle("example");
    let options = |choices| {
        let line = command::describe(&request(&example, choices)).command;
        line.splitn(3, ' ').last().unwrap().to_owned()
    };
    assert_eq!(options(json!({"delay": "1000", "theme": "classic", "lang": "en"})), "-o solve.gif");
    assert_eq!(options(json!({"hint": "1", "steps": "hard", "format": "pdf"})), "--hint -o hint.pdf");
    assert_eq!(options(json!({"steps": "3 - 6,x-wing"})), "--steps 3..6,x-wing -o solve.gif");
    assert_eq!(options(json!({"walk": "1", "format": "sheet-a4"})), "--sheet 1 -o worksheet.pdf");
    assert_eq!(options(json!({"steps": "1'; rm x\n"})), r"--steps '1'\''; rm x ' -o solve.gif");
}

#[test]
fn the_page_has_the_same_words_in_every_language() {
    let words = |code: &str| -> BTreeMap<String, String> {
        serde_json::from_slice(&project_file(&format!("web/page/words/{code}.json"))).unwrap()
    };
    let (english, page) = (words("en"), String::from_utf8(project_file("web/page/index.html")).unwrap());
    let named = page.split("data-word=\"").skip(1).filter_map(|rest| rest.split('"').next());
    named.for_each(|name| assert!(english.contains_key(name), "{name}"));
    for code in Language::codes() {
        let own = words(code);
        assert!(own.keys().eq(english.keys()), "{code}");
        assert!(own["cell"].contains("{row}") && own["cell"].contains("{column}"), "{code}");
        assert!(page.contains(&format!("<option value=\"{code}\"")), "{code}");
    }
}
