//! JSON, XML and HTML: masks, saved games, and errors that say which grid they are about.

use serde_json::{Value, json};
use sudoku_render::Puzzle;

use super::{read, readings};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

fn only(input: impl ToString) -> Puzzle {
    let mut all = read(input.to_string());
    assert_eq!(all.len(), 1, "{}", input.to_string());
    all.remove(0).unwrap()
}

/// The example with its first row filled in, which takes six digits.
fn begun() -> String {
    format!("{}{}", &EXAMPLE_SOLVED[..9], &EXAMPLE[9..])
}

fn reversed(grid: &str) -> String {
    grid.chars().rev().collect()
}

fn givens_are(flag: bool) -> Vec<bool> {
    EXAMPLE.chars().map(|cell| (cell != '.') == flag).collect()
}

#[test]
fn a_mask_tells_the_givens_from_the_players_digits() {
    let of_givens =
        ["fixed", "frozen", "isGiven", "locked", "initial", "read_only", "nonEditable", "immutable"];
    let of_others = ["editable", "is_mutable", "unlocked"];
    let keys = of_givens.map(|key| (key, true)).into_iter().chain(of_others.map(|key| (key, false)));
    for (key, flag) in keys {
        let flags = givens_are(flag);
        let numbers: Vec<_> = flags.iter().map(|&flag| u8::from(flag)).collect();
        let text: String = numbers.iter().map(u8::to_string).collect();
        let in_rows =
            [json!(flags.chunks(9).collect::<Vec<_>>()), json!(numbers.chunks(9).collect::<Vec<_>>())];
        for mask in [json!(flags), json!(numbers), json!(text)].into_iter().chain(in_rows) {
            for (board, placed) in [(begun(), 6), (EXAMPLE_SOLVED.to_owned(), 53)] {
                let puzzle = only(json!({key: mask, "board": board}));
                assert_eq!(puzzle.givens().to_string(), EXAMPLE, "{key}: {mask}");
                assert_eq!(puzzle.placed().len(), placed, "{key}: {mask}");
            }
        }
    }
}

#[test]
fn a_mask_that_cannot_be_used_is_reported() {
    let short = json!({"board": begun(), "fixed": givens_are(true)[1..]});
    assert!(readings(short.to_string())[0].contains("in fixed: the mask has 80 cells, not 81"));
    let inverted = json!({"board": EXAMPLE, "fixed": givens_are(false)});
    assert!(readings(inverted.to_string())[0].contains("calls r1c1 a given, but it is blank"));
    let unknown = only(json!({"board": EXAMPLE, "shaded": givens_are(true)}));
    assert_eq!(unknown.notes(), ["the mask under \"shaded\" is not used"]);
}

#[test]
fn saved_games_go_to_their_puzzles_where_that_is_clear() {
    let backup = |saved: &[String]| {
        let saved: Vec<Value> = saved.iter().map(|board| json!({"currentBoard": board})).collect();
        let boards = json!([{"initialBoard": reversed(EXAMPLE)}, {"initialBoard": EXAMPLE}]);
        let puzzles = read(json!({"boards": boards, "savedGames": saved}).to_string());
        puzzles.into_iter().map(Result::unwrap).collect::<Vec<_>>()
    };
    let placed = |puzzles: &[Puzzle]| puzzles.iter().map(|puzzle| puzzle.placed().len()).collect::<Vec<_>>();

    let clear = backup(&[begun(), reversed(EXAMPLE_SOLVED)]);
    assert_eq!(placed(&clear), [53, 6]);
    assert!(clear[0].notes().is_empty());

    let two_of_one_puzzle = backup(&[begun(), EXAMPLE_SOLVED.to_owned()]);
    assert_eq!(placed(&two_of_one_puzzle), [0, 0]);
    assert!(two_of_one_puzzle[1].notes()[0].contains("\"savedGames\" is not used"));
}

#[test]
fn the_players_digits_may_stand_alone_and_unread_marks_are_reported() {
    let entries = format!("261...478{}", ".".repeat(72));
    let puzzle = only(json!({"puzzle": EXAMPLE, "userInput": entries, "notes": [[1, 4], []]}));
    assert_eq!(puzzle.placed().len(), 6);
    assert_eq!(puzzle.notes(), ["the pencil marks under \"notes\" are not used"]);
}

#[test]
fn rules_in_words_beside_a_grid_are_reported() {
    for key in ["rules", "ruleset"] {
        let puzzle = only(json!({"grid": EXAMPLE, key: "Digits in gray cells are odd."}));
        assert!(puzzle.notes()[0].contains("rules in words"), "{key}");
        assert!(only(json!({"grid": EXAMPLE, key: "Normal sudoku rules apply."})).notes().is_empty());
    }
    assert!(only(json!({"grid": EXAMPLE, "rules": "diagonal"})).notes().is_empty());
}

#[test]
fn opensudoku_2_keeps_its_games_in_another_attribute() {
    let cell = |(given, now): (char, char)| {
        format!("{}|0|0|{}|", now.to_digit(10).unwrap_or(0), u8::from(given == '.'))
    };
    let cells: String = EXAMPLE.chars().zip(begun().chars()).map(cell).collect();
    let puzzle = only(format!(
        "<opensudoku2><folder><game cells_data=\"version: 4&#10;{cells}\" /></folder></opensudoku2>"
    ));
    assert_eq!(puzzle.givens().to_string(), EXAMPLE);
    assert_eq!(puzzle.placed().len(), 6);
}

fn rows(grid: &str, row: impl Fn(&str) -> String) -> String {
    (0..9).map(|number| row(&grid[9 * number..][..9]) + "\n").collect()
}

fn table(grid: &str) -> String {
    let cells =
        |row: &str| row.chars().map(|cell| format!("<td>{cell}").replace('.', "")).collect::<String>();
    format!("<table>\n{}</table>\n", rows(grid, |row| format!("<tr>{}", cells(row))))
}

#[test]
fn an_error_among_several_grids_gives_the_grids_number_and_line() {
    let other = reversed(EXAMPLE);
    let damaged = EXAMPLE.replacen('8', "%", 1);
    let text = |grid: &str| format!("<p>Next\n<pre>\n{}</pre>\n", rows(grid, str::to_owned));
    for (input, line) in [
        (format!("<html>\n{}{}", table(&other), table(&damaged)), 15),
        (format!("<html>\n{}{}", table(&other), text(&damaged)), 16),
        (format!("# Two\n{{\"puzzles\": [\n\"{other}\",\n\n\"{}\"]}}", &EXAMPLE[1..]), 5),
    ] {
        let readings = readings(&input);
        assert_eq!(readings[0], other);
        assert!(readings[1].starts_with(&format!("line {line}: in grid 2: ")), "{}", readings[1]);
    }
}

#[test]
fn html_as_it_is_written_is_read() {
    let loose = "<!doctype html><title>1 < 2</title><p class=it's>Q&A: a <= b <script src='x'/>";
    assert_eq!(
        readings(format!("{loose}{}", table(EXAMPLE).replace("<td><td>", "<td>&ensp;<td>"))),
        [EXAMPLE]
    );
    assert_eq!(readings(format!("<puzzle><![CDATA[{EXAMPLE}]]></puzzle>")), [EXAMPLE]);
    assert!(
        readings(format!("<opensudoku><game data='{EXAMPLE}'/>\n<game data='00"))[1].contains("breaks off")
    );
}
