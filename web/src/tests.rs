//! The engine without a browser. `tests/interop/page.mjs` tries the whole page.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};
use sudoku_render::{Language, Monitor, Progress, Puzzle, Puzzles, Run};

use crate::reading::{self, Note, Reading};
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

#[test]
fn every_board_comes_back_from_the_form_as_it_was_read() {
    for name in ["example", "4x4", "6x6", "12x12", "16x16", "diagonal", "windoku", "jigsaw"] {
        let file = project_file(&format!("puzzles/{name}.prb"));
        let read = Puzzles::new(&file[..]).next().unwrap().unwrap();
        let again = puzzle_of(&request(&read_puzzle(name), json!({})));
        assert_eq!(again.givens(), read.givens(), "{name}");
        assert_eq!((again.rules(), again.symbols()), (read.rules(), read.symbols()), "{name}");
    }
}

#[test]
fn what_the_form_cannot_hold_is_noted() {
    let line = read_puzzle("example").fields.puzzle;
    let reading = reading::read(format!("{line}\n{line}\n").into_bytes(), String::new()).unwrap();
    assert_eq!(reading.notes, [Note::SeveralPuzzles]);
    let variant = format!("{line}\nCells a knight's move apart must differ.\n");
    let reading = reading::read(variant.into_bytes(), String::new()).unwrap();
    assert_eq!(reading.notes, [Note::Unread]);
    assert!(reading.remarks.contains("knight's move"), "{}", reading.remarks);
}

#[test]
fn each_fault_has_its_kind() {
    let example = read_puzzle("example");
    let faults = [
        (json!({"puzzle": format!("11{}", ".".repeat(79))}), "clash"),
        (json!({"puzzle": format!("12{}", ".".repeat(79))}), "several-solutions"),
        (json!({"puzzle": "nonsense"}), "unreadable"),
        (json!({"steps": "x-wing"}), "no-such-steps"),
        (json!({"steps": "nonsense"}), "choice"),
        (json!({"theme": "/etc/passwd"}), "choice"),
        (json!({"size": "9x9"}), "choice"),
        (json!({"delay": "-1"}), "choice"),
        (json!({"delay": "4000000000"}), "choice"),
    ];
    for (choices, kind) in faults {
        let fault = crate::file(&request(&example, choices.clone()), Arc::new(Nobody)).unwrap_err();
        assert_eq!(fault.kind, kind, "{choices}: {}", fault.message);
    }
}

#[test]
fn a_fault_carries_its_cells() {
    let clash = request(&read_puzzle("example"), json!({"puzzle": format!("1.1{}", ".".repeat(78))}));
    assert_eq!(crate::file(&clash, Arc::new(Nobody)).unwrap_err().cells, [[1, 1], [1, 3]]);
}

#[test]
fn a_new_puzzle_has_the_rules_and_the_level_that_are_asked_for() {
    let rules = Request::parse(r#"{"boxes": "3x3", "diagonal": "1"}"#).unwrap();
    let puzzle = puzzle_of(&request(&reading::generate(&rules, 4, 1).unwrap(), json!({})));
    let solve = sudoku_render::Solver::new().solve(&puzzle).unwrap();
    assert_eq!(puzzle.rules(), &sudoku_render::Rules::CLASSIC.with_diagonals());
    assert_eq!(solve.steps().iter().map(|step| step.level()).max(), Some(4));
}

#[test]
fn the_command_names_only_what_differs_and_applies() {
    let example = read_puzzle("example");
    let options = |choices| {
        let line = request(&example, choices).options().unwrap().command_line();
        line.splitn(3, ' ').last().unwrap().to_owned()
    };
    assert_eq!(options(json!({"boxes": "3x3", "lang": "en"})), "-o solve.gif");
    assert_eq!(options(json!({"hint": "1", "steps": "hard", "format": "pdf"})), "--hint -o hint.pdf");
    assert_eq!(options(json!({"steps": "3 - 6,x-wing"})), "--steps 3..6,x-wing -o solve.gif");
    assert_eq!(options(json!({"walk": "1", "format": "sheet-a4"})), "--sheet 1 --paper a4 -o worksheet.pdf");
    assert_eq!(options(json!({"theme": "1'; rm x\n"})), r"--theme '1'\''; rm x ' -o solve.gif");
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
