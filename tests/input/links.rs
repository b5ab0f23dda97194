//! The links, codes and saved games of other sites and programs.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use sudoku_render::{Candidate, ClueKind, GlobalRule, Puzzle, Puzzles, Rules};

use super::{read, readings};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

const SOLO_GRID: &str = "c3_9_5e5b8_9a2d2c5_6a2e7a8_4c5_3a7e1a6_3c6d5a6_2b7e8_3_1c";
const PUZZLINK_GRID: &str = "i395k5h89g2j2i56g2k7g84i53g7k1g63i6j5g62h7k831i";

/// The only puzzle of a text, which must have the example's givens.
#[track_caller]
fn example(text: &str) -> Puzzle {
    assert_eq!(readings(text), [EXAMPLE], "{text}");
    read(text).remove(0).unwrap()
}

#[track_caller]
fn assert_plain(text: &str) {
    let puzzle = example(text);
    assert!(puzzle.rules().is_classic() && puzzle.notes().is_empty(), "{:?} from\n{text}", puzzle.notes());
}

#[track_caller]
fn assert_refused(text: &str, phrase: &str) {
    let found = readings(text);
    assert!(found.len() == 1 && found[0].contains(phrase), "{found:?} from\n{text}");
}

/// The player's digits, and the candidates that are left in r1c2.
fn progress(puzzle: &Puzzle) -> (Vec<String>, Vec<u8>) {
    let placed = puzzle.placed().iter().map(|one| format!("{}={}", one.cell(), one.digit().get())).collect();
    let cell = puzzle.rules().cell(1, 2).unwrap();
    let left =
        puzzle.rules().digits().filter(|&digit| !puzzle.struck().contains(&Candidate::new(cell, digit)));
    (placed, left.map(|digit| digit.get()).collect())
}

fn with(mut object: Value, extra: Value) -> Value {
    object.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    object
}

fn rows(given: impl Fn(u32) -> Value) -> Value {
    let cells: Vec<_> = EXAMPLE.chars().map(|cell| cell.to_digit(10).map_or(json!({}), &given)).collect();
    json!(cells.chunks(9).collect::<Vec<_>>())
}

/// The cells of a 3x3 square, by row and column from 0.
fn square([top, left]: [usize; 2]) -> Vec<[usize; 2]> {
    (0..9).map(|place| [top + place / 3, left + place % 3]).collect()
}

fn windows() -> [Vec<[usize; 2]>; 4] {
    [[1, 1], [1, 5], [5, 1], [5, 5]].map(square)
}

fn sudokupad(extra: Value) -> Value {
    let boxes: Vec<_> = (0..9).map(|number| square([number / 3 * 3, number % 3 * 3])).collect();
    with(json!({"cellSize": 50, "cells": rows(|digit| json!({"value": digit})), "regions": boxes}), extra)
}

fn fpuzzles(extra: Value) -> Value {
    with(json!({"size": 9, "grid": rows(|digit| json!({"value": digit, "given": true}))}), extra)
}

fn packed(prefix: &str, text: &str) -> String {
    format!("{prefix}{}", lz_str::compress_to_base64(text))
}

/// A puzzle of SudokuPad's as JSON and as a link.
fn both_ways(extra: Value) -> [String; 2] {
    let text = sudokupad(extra).to_string();
    [packed("https://sudokupad.app/scl", &text), text]
}

#[test]
fn sudokupads_ids_are_read_wherever_they_stand() {
    let own = sudokupad(json!({"metadata": {"title": "A killer?", "solution": EXAMPLE_SOLVED}})).to_string();
    let other = fpuzzles(json!({})).to_string();
    for id in [packed("scl", &own), packed("ctc", &own), packed("fpuz", &other), packed("fpuzzles", &other)] {
        let encoded = utf8_percent_encode(&id, NON_ALPHANUMERIC).to_string();
        for text in [
            encoded.clone(),
            format!("https://sudokupad.app/{id}"),
            format!("sudokupad.app/{encoded}?setting-nogrid=0"),
            format!("https://app.crackingthecryptic.com/sudoku/{encoded}"),
            format!("https://beta.sudokupad.app/?puzzleid={id}&setting-timer=0"),
            format!("Try https://sudokupad.app/?puzzleid={encoded}."),
        ] {
            assert_plain(&text);
        }
    }
    let link = packed("https://sudokupad.app/scl", &own);
    assert_refused(&link[..link.len() / 2], "SudokuPad link does not unpack");
    assert_refused(&packed("https://sudokupad.app/scl", r#"{"cells":[[{},{}]]}"#), "a square grid");
    assert_refused(&format!("{link}{}", "A".repeat(9000)), "longer than 8 KiB");
}

#[test]
fn sudokupads_shorthand_is_spelled_out() {
    let link = |rest: &str| {
        let cells = "[[,{v:4},,],[{v:3},,,],[,{v:2},{v:4},],[,,,]]";
        packed("https://sudokupad.app/ctc", &format!("{{id:'it\\'s [a,b]:',cs:50,ce:{cells},{rest}}}"))
    };
    let lines =
        "l:[{c:#0,th:1.5,wp:[[0,0],[4,4]]},{c:34BBE6,r:f,wp:[[4,0],[0,4]]},{c:001122,wp:[[4,4],[0,0]]}]";
    let puzzle: Puzzle = link(&format!("ca:[{{v:'title: T',hidden:t}}],{lines}")).parse().unwrap();
    assert_eq!(puzzle.givens().to_string(), ".4..3....24.....");
    assert_eq!(*puzzle.rules(), Rules::with_boxes(2, 2).unwrap().with_diagonals());
    assert!(puzzle.notes().concat().contains("usual boxes"));
    let killer: Puzzle = link("ca:[{ce:[[0,0],[0,1]],v:7}]").parse().unwrap();
    assert_eq!(killer.rules().to_string(), "4x4 killer");
    assert_refused(&link("o:[{ct:[0.5,1],w:0.3,h:0.3,c2:#F,r:t}]"), "\"overlays\"");
}

#[test]
fn sudokupads_compact_ids_carry_their_rules() {
    let mut id = String::new();
    let mut cells = EXAMPLE.chars().peekable();
    while let Some(cell) = cells.next() {
        let blanks = (0..5).take_while(|_| cells.next_if_eq(&'.').is_some()).count();
        let mut alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='z');
        id.extend(alphabet.nth(cell.to_digit(10).unwrap_or(0) as usize + 10 * blanks));
    }
    let link = format!("https://sudokupad.app/scf{id}");
    assert_plain(&link);
    assert_plain(&format!("https://sudokupad.app/?puzzleid=scf{id}"));
    assert_eq!(
        *example(&format!("{link}wx")).rules(),
        Rules::CLASSIC.with_diagonals().with_windows().unwrap()
    );
    assert_refused(&format!("{link}k"), "SudokuPad link does not unpack");
    assert_refused(&link[..link.len() - 2], "SudokuPad link does not unpack");
}

#[test]
fn what_sudokupad_draws_is_offered_or_refused() {
    let diagonals = [json!({"wayPoints": [[0, 0], [9, 9]]}), json!({"wayPoints": [[9, 0], [0, 9]]})];
    let shades = [[2.5, 2.5], [2.5, 6.5], [6.5, 2.5], [6.5, 6.5]]
        .map(|at| json!({"center": at, "width": 3, "height": 3}));
    let cages = windows().map(|cells| json!({"cells": cells, "unique": true}));
    let row: Vec<_> = (0..9).map(|column| [0, column]).collect();
    let windoku = Rules::CLASSIC.with_windows().unwrap();
    for (extra, rules) in [
        (json!({"lines": diagonals}), Rules::CLASSIC.with_diagonals()),
        (json!({"underlays": shades}), windoku),
        (json!({"cages": cages}), windoku),
        (json!({"cages": cages[..3]}), Rules::CLASSIC.with_clue(ClueKind::Cage)),
        (
            json!({"cages": [{"value": "antiking: true"}]}),
            Rules::CLASSIC.with_global_rule(GlobalRule::AntiKing),
        ),
        (json!({"cages": [{"value": "antiking: false"}]}), Rules::CLASSIC),
        (json!({"metadata": {"antiknight": true}}), Rules::CLASSIC.with_global_rule(GlobalRule::AntiKnight)),
        (
            json!({"cages": [{"cells": row, "hidden": true}, {"value": "author: Killer"}], "lines": []}),
            Rules::CLASSIC,
        ),
        (json!({"metadata": {"antiknight": false}}), Rules::CLASSIC),
    ] {
        both_ways(extra).iter().for_each(|text| assert_eq!(*example(text).rules(), rules, "{text}"));
    }
    for (extra, name) in [
        (json!({"lines": diagonals[..1]}), "lines"),
        (json!({"lines": [diagonals[0], diagonals[1], {"wayPoints": [[0.5, 0.5], [1.5, 0.5]]}]}), "lines"),
        (json!({"underlays": shades[..3]}), "underlays"),
        (json!({"overlays": [{"center": [0.5, 1], "text": "V"}]}), "overlays"),
        (json!({"arrows": [{"wayPoints": [[0.5, 0.5], [1.5, 0.5]]}]}), "arrows"),
        (json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": "8", "unique": false}]}), "cages"),
        (json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": "<8"}]}), "cages"),
        (json!({"cages": [{"cells": [[0, 0], [0, 1]]}]}), "cages"),
        (json!({"global": ["disjoint"]}), "disjoint"),
        (json!({"metadata": {"variant": "killer"}}), "killer"),
        (json!({"cages": [{"sum": 8, "places": [0, 1]}]}), "cages"),
        (json!({"regions": [[[0, 0], [0, 99]]]}), "regions"),
    ] {
        both_ways(extra).iter().for_each(|text| assert_refused(text, &format!("\"{name}\"")));
    }
    let mut jigsaw = sudokupad(json!({}));
    jigsaw["regions"][0][8] = json!([0, 3]);
    jigsaw["regions"][1][0] = json!([2, 2]);
    assert!(!example(&jigsaw.to_string()).rules().is_classic());
}

#[test]
fn rules_in_words_get_a_note_unless_they_say_nothing_more() {
    let places = |words: &str| {
        [
            fpuzzles(json!({"ruleset": words})),
            fpuzzles(json!({"cage": [{"cells": ["R1C1"], "value": format!("rules: {words}")}]})),
            sudokupad(json!({"metadata": {"rules": words}})),
            sudokupad(json!({"metaData": {"rules": ["Normal rules.", words]}})),
            sudokupad(json!({"cages": [{"value": format!("rules: {words}")}]})),
        ]
    };
    places("Normal sudoku rules apply.").iter().for_each(|puzzle| assert_plain(&puzzle.to_string()));
    for words in ["A 7 never stands beside a 3.", "Digits do not repeat on the main diagonals."] {
        for puzzle in places(words) {
            let notes = example(&puzzle.to_string()).notes().concat();
            assert!(notes.contains("rules in words") && notes.contains(words), "{notes}");
        }
    }
    let in_both =
        json!({"ruleset": "Digits do not repeat on the diagonals.", "diagonal+": true, "diagonal-": true});
    assert!(example(&fpuzzles(in_both).to_string()).notes().is_empty());
    let of_any_program = json!({"puzzle": EXAMPLE, "rules": "A 7 never stands beside a 3."});
    assert!(example(&of_any_program.to_string()).notes().concat().contains("rules in words"));
}

#[test]
fn fpuzzles_center_marks_are_candidates_and_its_colors_get_a_note() {
    let mut puzzle = fpuzzles(json!({}));
    puzzle["grid"][0][0] = json!({"value": 2, "c": "#A8A8A8"});
    puzzle["grid"][0][1] = json!({"centerPencilMarks": [1, 6], "cornerPencilMarks": [7]});
    let puzzle = example(&puzzle.to_string());
    assert_eq!(progress(&puzzle), (vec!["r1c1=2".to_owned()], vec![1, 6]));
    assert!(puzzle.notes().concat().contains("colored cells"));
}

#[test]
fn a_short_link_is_said_to_hold_no_puzzle() {
    assert_refused("https://sudokupad.app/abc123defg", "SudokuPad link does not hold its puzzle");
    assert_refused("- sudoku.coach/en/s/Ab12", "sudoku.coach link does not hold its puzzle");
    let among_others =
        example(&format!("https://sudokupad.app/abc123defg\nhttps://example.org/?p={EXAMPLE}"));
    assert!(among_others.notes().concat().contains("link in line 1 holds no puzzle"));
}

fn coach(extra: Value) -> String {
    let puzzle = with(json!({"gridSize": 9, "givenDigits": EXAMPLE.replace('.', "0")}), extra);
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::fast());
    deflater.write_all(puzzle.to_string().as_bytes()).unwrap();
    let code = data_encoding::BASE32HEX_NOPAD.encode(&deflater.finish().unwrap());
    format!("SCv7_32_{}", code.to_lowercase())
}

#[test]
fn sudoku_coachs_codes_keep_their_progress_and_rules() {
    let marks = format!("0-{}{}", 1 << 1 | 1 << 6, "-0".repeat(79));
    let code = coach(json!({"userDigits": format!("2{}", "0".repeat(80)), "userCellCandidates": marks}));
    for text in [code.clone(), format!("Mine is {code}."), format!("https://sudoku.coach/en/solver/{code}")] {
        assert_eq!(progress(&example(&text)), (vec!["r1c1=2".to_owned()], vec![1, 6]));
    }
    assert_plain(&format!("https://sudoku.coach/en/play/{}", EXAMPLE.replace('.', "0")));
    let extra_regions = windows().map(
        |cells| json!({"cells": cells.iter().map(|[row, column]| 9 * row + column).collect::<Vec<_>>()}),
    );
    let constraints = [
        json!({"type": "diagonalPositive"}),
        json!({"type": "diagonalNegative"}),
        json!({"type": "region", "segments": extra_regions}),
    ];
    let rules = *example(&coach(json!({"givenConstraints": constraints}))).rules();
    assert_eq!(rules, Rules::CLASSIC.with_diagonals().with_windows().unwrap());
    let regions = [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
    let jigsaw = coach(json!({"gridSize": 4, "givenDigits": "1002300000000400", "regions": regions}));
    assert_eq!(*jigsaw.parse::<Puzzle>().unwrap().rules(), Rules::with_regions(&regions).unwrap());
    assert!(example(&coach(json!({"givenConstraints": constraints[..1]}))).rules().has_clue(ClueKind::Cage));
    assert_refused(&coach(json!({"givenConstraints": [{"type": "antiKnight"}]})), "\"antiKnight\"");
    assert_refused(&coach(json!({"regions": []})), "no region");
}

#[test]
fn a_damaged_old_or_huge_code_of_sudoku_coachs_is_refused() {
    let code = coach(json!({}));
    assert_refused(&code[..code.len() - 9], "sudoku.coach code does not unpack");
    assert_refused(&coach(json!({"userDigits": "12"})), "does not unpack to a 9x9 grid");
    assert_refused(&code.replace("SCv7_32", "SCv5"), "does not start with SCv7_32_");
    assert_refused(&coach(json!({"note": "a".repeat(1 << 20)})), "more than 1 MiB");
}

#[test]
fn puzzlinks_sudokus_are_read_and_its_other_puzzles_named() {
    for start in ["https://puzz.link/p?sudoku", "http://pzv.jp/p.html?sudoku_edit", "puzz.link/p?sudoku"] {
        for end in ["", "/", "."] {
            assert_plain(&format!("{start}/9/9/{PUZZLINK_GRID}{end}"));
        }
    }
    let large: Puzzle =
        format!("https://puzz.link/p?sudoku/16/16/-10a.1{}r", "z".repeat(12)).parse().unwrap();
    assert_eq!(large.givens().digits().map(|given| given.digit().get()).collect::<Vec<_>>(), [16, 10, 1]);
    assert_refused(
        &format!("https://puzz.link/p?sudoku/9/9/{}", &PUZZLINK_GRID[1..]),
        "puzz.link link does not unpack",
    );
    assert_refused(&format!("https://puzz.link/p?sudoku/v:/9/9/{PUZZLINK_GRID}"), "variant");
    assert_refused(&format!("https://puzz.link/p?nurikabe/9/9/{PUZZLINK_GRID}"), "\"nurikabe\"");
    assert_refused("https://puzz.link/p?sudoku/25/25/zzz", "25x25");
}

#[test]
fn solos_shortest_ids_are_read() {
    assert_eq!(readings("2x2:a4b3d2_4e"), [".4..3....24....."]);
    assert_eq!(readings("2x2:1f3_4f2"), ["1......34......2"]);
    assert_eq!(readings("2x2:1n2"), ["1..............2"]);
    assert_refused("2x2:easy", "found no Sudoku");
}

/// A saved game in which so many of the moves have not been undone.
fn saved(moves: &[(&str, &str)], made: usize) -> String {
    let states = (moves.len() + 1).to_string();
    let position = (made + 1).to_string();
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Solo"),
        ("PARAMS", "2x2"),
        ("CPARAMS", "3x3db"),
        ("DESC", SOLO_GRID),
        ("NSTATES", &states),
        ("STATEPOS", &position),
    ];
    head.iter().chain(moves).map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn solos_saved_games_come_with_the_moves_that_stand() {
    let mut moves = vec![("MOVE", "R8,8,4"), ("RESTART", SOLO_GRID)];
    let played = ["R0,0,2", "R0,1,9", "R0,1,0", "P1,0,1", "P1,0,7", "P1,0,6", "P1,0,7", "R2,0,1"];
    moves.extend(played.map(|text| ("MOVE", text)));
    let game = saved(&moves, moves.len() - 1);
    let for_hint = Puzzles::new(game.as_bytes()).for_hint().next().unwrap().unwrap();
    for puzzle in [example(&game), for_hint] {
        assert_eq!(progress(&puzzle), (vec!["r1c1=2".to_owned()], vec![1, 6]));
    }
    let replay = Puzzles::new(game.as_bytes()).for_replay().next().unwrap().unwrap();
    assert_eq!((replay.placed().len(), replay.recorded_steps().len()), (0, 4));
    let all_but_one = example(&saved(&[("MOVE", "M"), ("MOVE", "P1,0,7")], 2));
    assert_eq!(progress(&all_but_one).1, [1, 2, 3, 4, 5, 6, 8, 9]);
    assert!(example(&saved(&[("SOLVE", "S2,6,1")], 1)).notes().concat().contains("Solve command"));
    assert_eq!(readings(game.repeat(2)), [EXAMPLE; 2]);
    assert_refused(&saved(&moves[..2], 5), "cut short");
    assert_refused(&saved(&[("MOVE", "R9,0,1")], 1), "\"R9,0,1\" as a move");
    assert_refused(&game.replace("4:Solo", "4:Keen"), "\"Keen\"");
}

#[test]
fn only_a_links_path_or_label_names_a_rule() {
    for page in ["https://sudokuxpert.example/", "killer.example/play", "https://example.org/sudokuxl/"] {
        assert_plain(&format!("{page}?p={EXAMPLE}"));
    }
    for text in [
        "https://example.org/sudoku-x/?p=@",
        "[Sudoku X](https://example.org/?p=@)",
        "Sudoku X: https://example.org/?p=@",
    ] {
        assert_eq!(*example(&text.replace('@', EXAMPLE)).rules(), Rules::CLASSIC.with_diagonals(), "{text}");
    }
}

#[test]
fn a_link_is_read_in_a_sentence_and_in_markdown() {
    for link in [
        format!("https://example.org/?p={EXAMPLE}"),
        format!("https://example.org/play/{}", EXAMPLE.replace('.', "0")),
        format!("https://example.org/solo.html#3x3:{SOLO_GRID}"),
        format!("https://puzz.link/p?sudoku/9/9/{PUZZLINK_GRID}"),
        format!("https://sudoku.coach/en/solver/{}", coach(json!({}))),
        packed("https://f-puzzles.com/?load=", &fpuzzles(json!({})).to_string()),
    ] {
        for text in [
            "See @.",
            "Is it @?",
            "@, I think",
            "(@).",
            "<@>",
            "[Monday](@)",
            "[@](@)",
            "- **@**.",
            "`@`",
            "| 1 |@|",
        ] {
            assert_plain(&text.replace('@', &link));
        }
    }
    assert_refused(&format!("https://example.org/?p={EXAMPLE}.."), "83 cells");
}
