//! The forms in which a variant's clues are written.

use serde_json::{Value, json};
use sudoku_render::{InputErrorKind, Puzzle, Puzzles};

use super::read;

/// A 4x4 killer, as we write it.
const CAGES: &str = "Cage 3: r1c1 r1c2\nCage 7: r1c3 r2c3\nCage 3: r1c4 r2c4\nCage 7: r2c1 r2c2\n\
                     Cage 5: r3c1 r4c1\nCage 9: r3c2 r3c3 r4c2\nCage 6: r3c4 r4c3 r4c4\n";
const MAP: &str = "AABC\nDDBC\nEFFG\nEFGG\n";
const EMPTY: &str = "....\n....\n....\n....\n";

/// Its size, rules and clues, which is all that these puzzles have.
fn clues_of(text: &str) -> String {
    let puzzles: Vec<Puzzle> = read(text)
        .into_iter()
        .map(|read| read.unwrap_or_else(|error| panic!("{error} from {text}")))
        .collect();
    let [puzzle] = &puzzles[..] else { panic!("{} puzzles in {text}", puzzles.len()) };
    let whole = format!("{puzzle:?}");
    whole[..whole.find(", symbols").unwrap()].to_owned()
}

fn fpuzzles(side: usize, mut rules: Value) -> String {
    rules["size"] = side.into();
    rules["grid"] = json!(vec![vec![json!({}); side]; side]);
    rules.to_string()
}

#[test]
fn each_layout_of_a_killer_gives_the_same_cages() {
    let totals = "3 - 7 3\n7 - - -\n5 9 - 6\n- - - -\n";
    let numbered = "1 1 2 3\n4 4 2 3\n5 6 6 7\n5 6 7 7\n";
    let equations = "3 = (0,0) + (0,1)\n7 = (0,2) + (1,2)\n3 = (0,3) + (1,3)\n7 = (1,0) + (1,1)\n\
                     5 = (2,0) + (3,0)\n9 = (2,1) + (2,2) + (3,1)\n6 = (2,3) + (3,2) + (3,3)\n";
    let cage = |line: &str| {
        let (total, cells) = line[5..].split_once(": ").unwrap();
        json!({"value": total, "cells": cells.to_uppercase().split(' ').collect::<Vec<_>>()})
    };
    let cages: Vec<Value> = CAGES.lines().map(cage).collect();
    for text in [
        format!("{EMPTY}{CAGES}"),
        format!("Killer Sudoku\n\n{CAGES}\n{EMPTY}"),
        format!(
            "\u{feff}Cages:\r\n{}",
            CAGES.replace("Cage ", "").replace(" r", ", R").replace(":,", ":").replace('\n', " # a cage\r\n")
        ),
        format!("{MAP}\nA = 3  B = 7  C = 3\nD: 7, E: 5, F: 9, G: 6\n"),
        format!("4 4\n{totals}{numbered}"),
        format!("{totals}\n{MAP}"),
        json!({"problem": format!("4 4\n{totals}{numbered}")}).to_string(),
        equations.to_owned(),
        format!("__ __\n__ __\n\n__ __\n__ __\n{}", CAGES.replace(':', "").replace("r3c3 ", "r3c3\n  ")),
        CAGES
            .lines()
            .map(|line| line[5..].split_once(": ").unwrap())
            .map(|(total, cells)| format!("{} = {total}\n", cells.replace(' ', "+")))
            .collect(),
        fpuzzles(4, json!({"killercage": cages})),
        json!({"cells": vec![vec![json!({}); 4]; 4], "cages": cages}).to_string(),
    ] {
        assert_eq!(clues_of(&text), clues_of(CAGES), "{text}");
    }
    assert_eq!(read(format!("{CAGES}\n{CAGES}")).len(), 2);
    assert_eq!(clues_of("Thermo: r1c1-r3c3 - r3c5"), clues_of("Thermo: r1c1 r2c2 r3c3 r3c4 r3c5"));
    assert!(clues_of(&CAGES[18..]).contains("4x4 killer"), "a forgotten cage does not make it a 9x9");
}

#[test]
fn counts_under_a_puzzle_do_not_make_it_a_map_of_cages() {
    let puzzle: Puzzle = "1 0 0 0\n0 0 3 0\n0 4 0 0\n0 0 0 2\n1: 1, 2: 1, 3: 1, 4: 1\n".parse().unwrap();
    assert_eq!(
        (puzzle.rules().to_string(), puzzle.givens().to_string()),
        ("4x4".into(), "1.....3..4.....2".into())
    );
}

#[test]
fn solos_ids_jsudokus_code_and_the_pointer_string_are_read() {
    let rows = |total: u16, count: u16| {
        (1..=count).map(move |row| {
            format!(
                "Cage {total}:{}\n",
                (1..=count).map(|column| format!(" r{row}c{column}")).collect::<String>()
            )
        })
    };
    assert_eq!(clues_of("2x2k:p,l____________,10c10c10c10c"), clues_of(&rows(10, 4).collect::<String>()));
    let nine_rows: String = rows(45, 9).collect();
    let code: String = (0..81).map(|place| format!("{}:", 45 * 256 + place / 9)).collect();
    assert_eq!(clues_of(&format!("3x3::k:{code}")), clues_of(&nine_rows));
    assert_eq!(clues_of(&format!("3x3:d:k:{code}")), clues_of(&format!("Rules: diagonal\n{nine_rows}")));
    assert_eq!(clues_of(&"j<<<<<<<<".repeat(9)), clues_of(&nine_rows));
}

#[test]
fn every_kind_of_fpuzzles_is_read() {
    let line = json!([{"lines": [["R1C1", "R2C2", "R2C3"]]}]);
    let pair = |value: Value| json!([{"cells": ["R1C1", "R1C2"], "value": value}]);
    for (rules, ours) in [
        (json!({"thermometer": line}), "Thermometer: r1c1 r2c2 r2c3"),
        (json!({"whispers": line, "line": [{"fromConstraint": "Whispers"}]}), "Whisper 5: r1c1 r2c2 r2c3"),
        (json!({"renban": line}), "Renban: r1c1 r2c2 r2c3"),
        (json!({"palindrome": line}), "Palindrome: r1c1 r2c2 r2c3"),
        (json!({"betweenline": line}), "Between: r1c1 r2c2 r2c3"),
        (
            json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C1", "R2C1", "R3C1"]]}]}),
            "Arrow 2: r1c1 r1c2 r2c1 r3c1",
        ),
        (
            json!({"difference": pair(Value::Null), "nonconsecutive": true}),
            "Rules: non-consecutive\nWhite dot: r1c1 r1c2",
        ),
        (
            json!({"ratio": pair("3".into()), "negative": ["ratio"]}),
            "Rules: no-other-doubles\nBlack dot 3: r1c1 r1c2",
        ),
        (json!({"xv": pair("V".into()), "negative": ["xv"]}), "Rules: no-other-xv\nV: r1c1 r1c2"),
        (json!({"odd": [{"cell": "R1C1"}], "antiking": true}), "Anti-King Sudoku\nOdd: r1c1"),
        (json!({"even": [{"cell": "R1C1"}], "antiknight": true}), "Rules: anti-knight\nEven: r1c1"),
        (json!({"extraregion": pair(Value::Null)}), "Cage: r1c1 r1c2"),
        (
            json!({"littlekillersum": [{"cells": ["R1C2", "R2C1"], "value": "9"}]}),
            "Little killer 9: r1c2 r2c1",
        ),
        (
            json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 7]}]}),
            "Quadruple 1 7: r1c1 r1c2 r2c1 r2c2",
        ),
    ] {
        assert_eq!(clues_of(&fpuzzles(9, rules)), clues_of(ours));
    }
}

#[test]
fn a_grid_of_odd_and_even_and_a_solvers_string_are_read() {
    let ours = "1...\n....\n....\n....\nEven: r1c2\nOdd: r1c3\nEven: r1c4\nOdd: r2c1\n";
    assert_eq!(clues_of("1 E O E\nO . . .\n. . . .\n. . . .\n"), clues_of(ours));
    let error = "99 E O E\nO . . .\n. . . .\n. . . .\n".parse::<Puzzle>().unwrap_err();
    assert!(error.to_string().contains("in r1c1: \"99\" is neither a digit"), "{error}");
    let ours = format!("4{}\nThermo: r2c1 r2c2\nCage 9: r5c5 r5c6\n", ".".repeat(80));
    assert_eq!(clues_of(".~R1C1_4.Thermo~R2C1~R2C2.Cage~9~R5C5~R5C6"), clues_of(&ours));
}

#[test]
fn a_faulty_clue_is_an_error_with_its_place() {
    for (line, fault) in [
        ("Cage 4: r1c2 r2c2", "the cage at r1c2 overlaps another cage in r1c2"),
        ("Cage 8: r3c1 r3c2", "the cage at r3c1 has an impossible total: 8 is not from 3 to 7"),
        ("Thermometer: r3c1 r3c3", "the thermometer at r3c1 is broken between r3c1 and r3c3"),
        ("Thermometer: r3c1 r3c2 r3", "\"r3\" is no cell"),
        ("Arrow: r4c4 r4c5", "has r4c5, which is not on a 4x4 board"),
        ("White dot: r3c1 r4c2", "shares no edge"),
        ("Little killer 5: r1c1 r2c2", "is not a diagonal from border to border"),
        ("Odd 3: r3c1", "too many numbers"),
    ] {
        let error = format!("{EMPTY}Cage 3: r1c1 r1c2\n{line}\n").parse::<Puzzle>().unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
        assert_eq!((error.kind(), error.line()), (InputErrorKind::Malformed, Some(6)), "{error}");
    }
    let error = format!("{MAP}A=3 B=7 C=3 D=7 E=5 F=9").parse::<Puzzle>().unwrap_err();
    assert!(error.to_string().contains("the cage at r3c4 has no total"), "{error}");
    let error = Puzzles::new("Odd: r1c1\n".repeat(100_000).as_bytes()).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("at most 400 clues"), "{error}");
}

#[test]
fn a_rule_that_we_lack_or_that_is_only_drawn_is_refused_by_name() {
    for (text, name) in [
        (fpuzzles(9, json!({"sandwichsum": [{"cell": "R0C1", "value": "9"}]})), "sandwichsum"),
        (fpuzzles(9, json!({"line": [{"lines": [["R1C1", "R1C2"]]}]})), "line"),
        (fpuzzles(9, json!({"cage": [{"cells": ["R1C1", "R1C2"], "value": "9"}]})), "cage"),
        (format!("Rules: anti-kinght\n{CAGES}"), "anti-kinght"),
        (format!("{CAGES}Cgae 3 r1c1"), "Cgae"),
        (format!("Rules: sandwich\n{CAGES}"), "sandwich"),
        (format!("Thermo Sudoku\n{CAGES}"), "thermo sudoku"),
        (format!("{EMPTY}{CAGES}Sandwich 5: r1c1 r1c2 r1c3 r1c4"), "Sandwich"),
        (".~R1C1_4.Sandwich~10~R1".to_owned(), "Sandwich"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert!(
            error.kind() == InputErrorKind::Unsupported && error.to_string().contains(&format!("\"{name}\"")),
            "{error}"
        );
    }
}
