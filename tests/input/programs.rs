//! Puzzles as programs hold them: arrays, lists of cells, web pages and packed links.

use serde_json::{Value, json};
use sudoku_render::{ClueKind, Puzzle, Puzzles, Rules};

use super::layouts::separated;
use super::readings;
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

#[track_caller]
fn assert_is_the_example(text: &str) {
    assert_eq!(readings(text), [EXAMPLE], "{text}");
}

#[track_caller]
fn assert_refused(text: &str, phrase: &str) {
    let found = readings(text);
    assert!(found.len() == 1 && found[0].contains(phrase), "{found:?} from\n{text}");
}

fn on_any_board(text: &str) -> Puzzle {
    Puzzles::new(text.as_bytes()).next().unwrap().unwrap_or_else(|error| panic!("{error}"))
}

/// The example's rows, each in a pattern in which `@` stands for it.
fn rows(blank: &str, separator: &str, pattern: &str) -> Vec<String> {
    separated(EXAMPLE, blank, separator).iter().map(|row| pattern.replace('@', row)).collect()
}

/// The example's givens, each as row, column and digit, from 1.
fn clues() -> impl Iterator<Item = (usize, usize, u32)> {
    EXAMPLE
        .chars()
        .enumerate()
        .filter_map(|(place, cell)| Some((place / 9 + 1, place % 9 + 1, cell.to_digit(10)?)))
}

fn listed(between: &str, write: impl Fn(usize, usize, u32) -> String) -> String {
    clues().map(|(row, column, digit)| write(row, column, digit)).collect::<Vec<_>>().join(between)
}

#[test]
fn arrays_are_read_in_any_language() {
    let cells = |write: fn(char) -> String| EXAMPLE.chars().map(write).collect::<Vec<_>>();
    let options = cells(|cell| if cell == '.' { "None".to_owned() } else { format!("Some({cell})") });
    let filled: Vec<_> = cells(|cell| cell.to_digit(10).unwrap_or(0).to_string())
        .chunks(26)
        .map(|line| line.join(", "))
        .collect();
    let characters: Vec<_> =
        cells(|cell| format!("'{cell}'")).chunks(9).map(|row| format!("{{{}}}", row.join(","))).collect();
    for text in [
        format!("class A {{\n  int[][] a = {{{}}};\n}}", rows("0", ", ", "{@}").join(",\n")),
        format!("int a[9][9] = {{{}}};", rows("0", ",", "{@}").join(",")),
        format!("char[][] b = {{\n{}\n}};", characters.join(", /* 1 2 */\n")),
        format!("var a = new[] {{\n{}\n}};", rows("0", ", ", "  new int[] {@}, // row 12345").join("\n")),
        format!("let a = vec![\n{}\n];", rows("0u8", ", ", "  vec![@],").join("\n")),
        format!(
            "let a = [{}];",
            options.chunks(9).map(|row| format!("[{}]", row.join(", "))).collect::<Vec<_>>().join(",\n")
        ),
        format!("val a = listOf(\n{}\n)", rows("null", ", ", "  Row(listOf(@))").join(",\n")),
        format!("p(G) :- G =\n[\n{}].", rows("_", ", ", " [@]").join(",\n")),
        format!("[\n{}\n]", rows("-1", ", ", "  [@],").join("\n")),
        format!("a = np.array([{}], dtype=int)", rows("0", ", ", "(@)").join(",\n")),
        format!("% 2026\nA = [{}]", rows("0", " ", "@").join("; ...\n")),
        format!("a = [| {} |];", rows("_", ", ", "@").join("\n  | ")),
        format!("(defparameter *a*\n  '({}))", rows("nil", " ", "(@)").join("\n")),
        format!("a:\n{}", rows("0", ",", "  - [@]").join("\n")),
        format!("const a = [\n{},\n];", filled.join(",\n")),
        format!("String[] a = {{{}}};", rows(".", "", "\"@\"").join(",\n")),
        rows("", ",", "[@]").join("\n"),
    ] {
        assert_is_the_example(&text);
    }
    let small = "int s[4][4] = {{0, 4, 0, 0},\n{3, 0, 0, 0},\n{0, 2, 4, 0},\n{0, 0, 0, 0}};";
    assert_eq!(on_any_board(small).givens().to_string(), ".4..3....24.....");
}

#[test]
fn a_damaged_array_is_an_error_at_its_line() {
    let java = |rows: &[String]| format!("// week 3\nint[][] a = {{{}}};", rows.join(",\n"));
    let sound = rows("0", ", ", "{@}");
    assert_refused(&java(&sound).replacen("8, 9", "8", 1), "line 3: this row has 8 cells");
    assert_refused(&java(&sound).replacen("8, 9", "8, 91", 1), "line 3: \"91\" is neither");
    assert_refused(&java(&sound[..8]), "has 8 rows");
    assert_refused(&java(&[&sound[..], &sound[..1]].concat()), "has 10 rows");
    let shifted = rows("0", " ", "@").join(";\n").replacen(" 2;\n", ";\n2 ", 1);
    assert_refused(&format!("A = [{shifted}]"), "line 2: this row has 8 cells");
    let two = format!("{}\nint[] primes = {{2, 3, 5, 7}};\n{}", java(&sound), java(&sound));
    assert_eq!(readings(two), [EXAMPLE; 2]);
}

#[test]
fn lists_of_cells_are_read_from_0_or_from_1() {
    for text in [
        listed(" ", |row, column, digit| format!("{row}{column}{digit}")),
        listed("\n", |row, column, digit| format!("given({row}, {column}, {digit}). % 1")),
        listed("\n", |row, column, digit| format!("grid[{}][{}] = {digit};", row - 1, column - 1)),
        listed("\n", |row, column, digit| format!("r{row}c{column}={digit}")),
        format!("row,col,value\n{}", listed("\n", |row, column, digit| format!("{row},{column},{digit}"))),
        format!("clues = {{{}}}", listed(", ", |row, column, digit| format!("({row}, {column}): {digit}"))),
        format!("[{}]", listed(",", |row, column, digit| format!("[{},{},{digit}]", row - 1, column - 1))),
        format!(
            "[{}]",
            listed(",", |row, column, digit| json!({"x": column, "y": row, "value": digit}).to_string())
        ),
        format!(
            "{{\"clues\": {{{}}}}}",
            listed(",", |row, column, digit| format!("\"{row},{column}\": {digit}"))
        ),
        format!(
            "{{{}}}",
            listed(",", |row, column, digit| format!(
                "\"{}{column}\": \"{digit}\"",
                char::from(b'@' + row as u8)
            ))
        ),
    ] {
        assert_is_the_example(&text);
    }
}

#[test]
fn a_damaged_or_unclear_list_is_refused() {
    let facts = listed("\n", |row, column, digit| format!("x({row},{column},{digit})."));
    assert_refused(&facts.replace("x(2,6,8)", "x(2,6)"), "line 5: this line of the list is not");
    assert_refused(&format!("{facts}\nx(1,4,7)."), "row 1, column 4 two different digits");
    let inner: Vec<_> = facts.lines().filter(|line| !line[..5].contains('9')).collect();
    assert_refused(&inner.join("\n"), "from 0 or 1");
    // After a grid, such lines are a log.
    assert_is_the_example(&format!("{EXAMPLE}\n\n{facts}"));
}

#[test]
fn cells_may_be_objects_that_tell_givens_from_progress() {
    let cell = |(place, cell): (usize, char)| match cell.to_digit(10) {
        None if place == 0 => json!({"value": 2, "isFixed": false}),
        digit => json!({"value": digit, "isFixed": digit.is_some(), "notes": [1, 2]}),
    };
    let cells: Vec<_> = EXAMPLE.chars().enumerate().map(cell).collect();
    for value in [json!(cells), json!({"board": cells.chunks(9).collect::<Vec<_>>()})] {
        let puzzle: Puzzle = value.to_string().parse().unwrap();
        assert_eq!((puzzle.givens().to_string().as_str(), puzzle.placed().len()), (EXAMPLE, 1));
    }
}

#[test]
fn tables_and_broken_lines_of_a_web_page_are_read() {
    let table = |rows: Vec<String>| format!("<table>\n<tr>{}</tr></table>", rows.join("</tr>\n<tr>"));
    let cell =
        |row: usize, column: usize| format!("<td>{}</td>", EXAMPLE[9 * row + column..][..1].replace('.', ""));
    let three = |part: &dyn Fn(usize, usize) -> String| {
        table((0..3).map(|row| (0..3).map(|column| part(row, column)).collect()).collect())
    };
    let boxes = three(&|band, stack| {
        format!("<td>{}</td>", three(&|row, column| cell(3 * band + row, 3 * stack + column)))
    });
    for text in [
        table(rows("&nbsp;", "</b></td>\n<td><b>", "<td><b>@</b></td>")),
        table(rows("", "<td>", "<td>@")),
        table(rows("", "\"></td><td><input value=\"", "<td><input value=\"@\"></td>")),
        format!("<body>{}</body>", table(vec![format!("<td>Week 3</td><td>{boxes}</td>")])),
        table(vec![format!("<td><pre>{}</pre></td>", rows(".", " ", "@").join("\n"))]),
        format!("<p>{}</p>", rows(".", " ", "@").join("<br>\n")),
        rows(".", "", "@").join("<br>"),
        rows("0", " ", "@<br />").join("\n"),
    ] {
        assert_is_the_example(&text);
    }
    assert_refused(&table(rows("", "<td>", "<td>@")).replacen("<td>9", "", 1), "has 8 cells");
}

#[test]
fn text_beside_a_grid_and_markers_under_it_are_passed_over() {
    let with = |mut rows: Vec<String>, changes: &[(usize, &str)]| {
        changes.iter().for_each(|&(row, pattern)| rows[row] = pattern.replace('@', &rows[row]));
        rows.join("\n")
    };
    for text in [
        with(rows(" ", " | ", "| @ |"), &[(0, "@   Keys"), (3, "@ u - undo 2 moves"), (8, "@  quit")]),
        with(rows(".", " ", "@"), &[(1, "@    only a 4 fits in column 1")]),
        with(rows(".", " ", "        @"), &[(0, "Monday  @")]),
        with(rows(".", " ", "@"), &[(2, "@\n    ^   ^"), (5, "@\n^ the pair")]),
        format!("123456789  are the digits\n{}", rows(".", "", "@").join("\n")),
    ] {
        assert_is_the_example(&text);
    }
}

#[test]
fn a_link_in_a_comment_is_not_blamed() {
    for opening in ["%", "--", ";", "/*", "#"] {
        assert_refused(&format!("{opening} see https://example.org/week\nnothing yet"), "found no Sudoku");
    }
    assert_refused("https://example.org/week", "never fetched");
}

#[test]
fn sudokuwikis_boards_keep_their_progress() {
    let pair = |number: u32, base: u32| {
        [number / base, number % base].map(|place| char::from_digit(place, base).unwrap())
    };
    // The player has put a 2 in r1c1, and left 1 and 6 in r1c2.
    let board = |base: u32, given: fn(u32) -> u32, first: [u32; 2], blank: u32| -> String {
        let others = EXAMPLE.chars().skip(2).map(|cell| cell.to_digit(10).map_or(blank, given));
        first.into_iter().chain(others).flat_map(|number| pair(number, base)).collect()
    };
    let with_header = format!("S9B{}", board(36, |digit| digit, [9 + 2, 18 + 0b100001], 18 + 511));
    let in_bits = board(32, |digit| 1 << digit | 1, [1 << 2, 0b100001 << 1], 511 << 1);
    for board in [&with_header, &in_bits] {
        for text in [board.clone(), format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}")] {
            let puzzle: Puzzle = text.parse().unwrap();
            assert_eq!(puzzle.givens().to_string(), EXAMPLE);
            assert_eq!((puzzle.placed().len(), puzzle.struck().len()), (1, 7));
        }
    }
    assert_refused(&with_header[..150], "does not unpack to 81 cells");
    assert_refused(&with_header.replacen('S', "J", 1), "J9B");
}

#[test]
fn sudoku_exchanges_short_links_are_unpacked() {
    let mut packed = String::new();
    let mut cells = EXAMPLE.chars().peekable();
    while let Some(cell) = cells.next() {
        let blanks = (0..5).take_while(|_| cells.next_if_eq(&'.').is_some()).count();
        let alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='z');
        packed.extend(alphabet.skip(cell.to_digit(10).unwrap_or(0) as usize + 10 * blanks).take(1));
    }
    assert_is_the_example(&format!("https://sudokuexchange.com/play/?s={packed}&d=2"));
    assert_refused(
        &format!("https://sudokuexchange.com/play/?s={}", &packed[1..]),
        "does not unpack to 81 cells",
    );
}

#[test]
fn solo_ids_carry_their_size_and_rules() {
    let grid = "c3_9_5e5b8_9a2d2c5_6a2e7a8_4c5_3a7e1a6_3c6d5a6_2b7e8_3_1c";
    assert_is_the_example(&format!("3x3:{grid}"));
    assert_is_the_example(&format!("https://example.org/puzzles/js/solo.html#3x3%3A{grid}"));
    assert_eq!(*on_any_board(&format!("3x3x:{grid}")).rules(), Rules::CLASSIC.with_diagonals());
    assert_eq!(*on_any_board("2x3:a1b2_3y4c5").rules(), Rules::with_boxes(2, 3).unwrap());
    let regions = [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
    assert_eq!(*on_any_board("4j:a1b2_3i4,b__b__caa__c_").rules(), Rules::with_regions(&regions).unwrap());
    assert_refused("3x3k:zzzc,aa_ab,12a3", "does not unpack to a 9x9");
    assert_refused(&format!("3x3:{grid}a"), "does not unpack to a 9x9");
}

fn fpuzzles(extra: Value) -> Value {
    let cell =
        |cell: char| cell.to_digit(10).map_or(json!({}), |digit| json!({"value": digit, "given": true}));
    let cells: Vec<_> = EXAMPLE.chars().map(cell).collect();
    let mut puzzle = json!({"size": 9, "title": "A killer week", "grid": cells.chunks(9).collect::<Vec<_>>(), "solution": EXAMPLE_SOLVED});
    puzzle.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    puzzle
}

fn link_to(text: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(text))
}

#[test]
fn fpuzzles_offered_rules_are_read_and_the_others_are_named() {
    let window = |(top, left): (u8, u8)| json!({"cells": (0..9).map(|place| format!("R{}C{}", top + place % 3, left + place / 3)).collect::<Vec<_>>()});
    let windows = [(6, 6), (2, 2), (2, 6), (6, 2)].map(window);
    for write in [|text: &str| text.to_owned(), link_to] {
        let text = |extra| write(&fpuzzles(extra).to_string());
        assert_is_the_example(&text(json!({"antiknight": false, "arrow": []})));
        assert_eq!(
            *on_any_board(&text(json!({"diagonal+": true, "diagonal-": true}))).rules(),
            Rules::CLASSIC.with_diagonals()
        );
        assert_eq!(
            *on_any_board(&text(json!({"extraregion": windows}))).rules(),
            Rules::CLASSIC.with_windows().unwrap()
        );
        for regions in [json!({"extraregion": windows[..3]}), json!({"diagonal+": true})] {
            assert_eq!(*on_any_board(&text(regions)).rules(), Rules::CLASSIC.with_clue(ClueKind::Cage));
        }
        assert_refused(&text(json!({"minimum": [{"cell": "R1C1"}]})), "\"minimum\"");
    }
    let mut jigsaw = fpuzzles(json!({}));
    (jigsaw["grid"][2][2]["region"], jigsaw["grid"][0][3]["region"]) = (json!(1), json!(0));
    assert!(!on_any_board(&jigsaw.to_string()).rules().is_classic());
}

#[test]
fn unpacking_is_bounded() {
    let link = link_to(&fpuzzles(json!({})).to_string());
    assert_refused(&link[..link.len() / 2], "does not unpack");
    assert_refused(&link_to(&fpuzzles(json!({"title": "a".repeat(1 << 20)})).to_string()), "more than 1 MiB");
    assert_refused(&format!("{link}{}", "A".repeat(9000)), "longer than 8 KiB");
}

#[test]
fn a_header_or_names_give_the_order_of_a_cells_numbers() {
    let turned = listed("\n", |row, column, digit| format!("{digit},{column},{row}"));
    for header in ["value,col,row", "# digit x y", "Value Column Row"] {
        assert_is_the_example(&format!("{header}\n{turned}"));
    }
    assert_is_the_example(&listed("\n", |row, column, digit| {
        format!("put(col={column}, row={row}, n={digit})")
    }));
}

#[test]
fn a_damaged_line_at_either_end_of_a_list_is_not_dropped() {
    let facts = listed("\n", |row, column, digit| format!("given({row},{column},{digit})."));
    assert_refused(&format!("{facts}\ngiven(9,9,)."), "not a row, a column and a digit");
    assert_refused(&format!("given(1,,2).\n{facts}"), "not a row, a column and a digit");
}

#[test]
fn a_tables_hidden_answers_pencil_marks_and_entries_are_no_givens() {
    let table = |given: &str, blank: &str| {
        let cell = |(digit, answer): (char, char)| {
            format!("<td>{}</td>", if digit == '.' { blank } else { given }.replace('@', &answer.to_string()))
        };
        let cells: Vec<_> = EXAMPLE.chars().zip(EXAMPLE_SOLVED.chars()).map(cell).collect();
        let rows: String = cells.chunks(9).map(|row| format!("<tr>{}</tr>\n", row.concat())).collect();
        on_any_board(&format!("<table>{rows}</table>"))
    };
    for (given, blank, entries) in [
        ("@", "<span style='display: none'><b>@</b></span>", 0),
        ("@", "<small>@</small>", 0),
        ("<input value=@>", "<input><input type=hidden value=@>", 0),
        ("@", "<input value=@>", 53),
        ("<input readonly value=@>", "<input value=@>", 53),
    ] {
        let puzzle = table(given, blank);
        assert_eq!(
            (puzzle.givens().to_string().as_str(), puzzle.placed().len()),
            (EXAMPLE, entries),
            "{blank}"
        );
    }
}
