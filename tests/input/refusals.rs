use std::io::{self, Read};

use sudoku_render::InputErrorKind::{self, Malformed, NoPuzzle, TooLarge, Unsupported};
use sudoku_render::Puzzles;

use super::layouts::{prb, separated};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

#[track_caller]
fn assert_refused(input: impl Read, kind: InputErrorKind, phrase: &str) {
    let error = Puzzles::new(input).next().unwrap().unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(phrase), "{:?}: {error}", error.kind());
}

#[test]
fn an_error_gives_the_file_the_line_the_text_and_a_hint() {
    let text = prb(EXAMPLE).replace("__5 __8 9_2", "__5 __8 9_2_").replace("___ _2_ __5", "__ _2_ __5");
    let error = Puzzles::new(text.as_bytes()).called("p.prb").next().unwrap().unwrap_err();
    let expected = "p.prb:2: this row has 10 cells, not 9\n    2 | __5 __8 9_2_\nhint: every row needs nine cells, blanks included";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn mistakes_in_a_grid_are_named() {
    let rows = separated(EXAMPLE, ".", "");
    let json = |rows: Vec<String>| format!("{{\"grid\": [[{}]]}}", rows.join("],\n["));
    let cases = [
        (rows[..8].join("\n"), "line 8: the grid that ends here has 8 rows"),
        (format!("{}\n{}", rows.join("\n"), rows[1]), "has 10 rows"),
        (format!("{}\n\n{}", prb(EXAMPLE), rows[1]), "has 10 rows"),
        (rows.iter().map(|row| format!("{row}4\n")).collect(), "line 1: this row has 10 cells"),
        (prb(EXAMPLE).replace("53_", "53O"), "line 6: \"O\" is neither"),
        (separated(EXAMPLE, "", ",").join("\n").replacen('9', "19", 1), "\"19\" is neither"),
        (separated(EXAMPLE, ".", " ").join("\n").replace("8 4", "84 ."), "10 cells"),
        (format!("{EXAMPLE}1"), "82 cells"),
        (EXAMPLE.replacen('.', "o", 1), "\"o\" is neither"),
        (format!("{},{EXAMPLE_SOLVED}", EXAMPLE.replace('.', "0").trim_start_matches('0')), "78 cells"),
        (rows.join(" ").replacen(". .", ".. ", 1), "group 2 has 8 cells"),
        (
            format!(",,,,,,,,\n{}", separated(&format!("{}.........", &EXAMPLE[..72]), "", ",").join("\n")),
            "cannot tell which",
        ),
        (
            json(separated(EXAMPLE, "0", ",")).replace("0,8,4", "8,4"),
            "in grid: in row 5: this row has 8 cells",
        ),
        (json(separated(EXAMPLE, "0", ",")).replace("0,8,4", "0,8,,4"), "line 5: this is not valid JSON"),
        (format!("{{\"p\": \"{EXAMPLE}\",\n}}"), "line 2: this is not valid JSON: trailing comma"),
        (format!("<opensudoku>\n<game data='{}'/>", &EXAMPLE[1..]), "line 2: this puzzle has 80 cells"),
        (format!(":0000:1:{EXAMPLE}:12:::"), "\"12\" is no struck candidate"),
    ];
    for (input, phrase) in cases {
        assert_refused(input.as_bytes(), Malformed, phrase);
    }
}

#[test]
fn other_things_are_named_for_what_they_are() {
    let cases: [(Vec<u8>, &str); 8] = [
        (b"1\0.\0.\x004\0".to_vec(), "UTF-16 text without its byte order mark"),
        (
            format!("{{\"sudoku\": \"{EXAMPLE}\", \"anti_queen\": true}}").into(),
            "variant Sudoku, with the rule \"anti_queen\"",
        ),
        (format!("https://example.org/jigsaw.htm?bd={EXAMPLE}").into(), "variant"),
        ("https://example.org/puzzles?id=12".into(), "never fetched"),
        ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1".into(), "Git LFS pointer"),
        (b"BM\0\0\0\0".to_vec(), "BMP"),
        (b"PK\x03\x04\0\0xl/workbook.xml".to_vec(), "workbook"),
        (vec![0; 100], "binary"),
    ];
    for (input, phrase) in cases {
        assert_refused(&input[..], Unsupported, phrase);
    }
    for empty in ["", " \n\n", "\u{feff}"] {
        assert_refused(empty.as_bytes(), NoPuzzle, "is empty");
    }
    assert_refused(&b"Dear all,\nno puzzle this week."[..], NoPuzzle, "found no Sudoku");
}

#[test]
fn input_over_a_limit_is_refused_even_if_it_never_ends() {
    struct Endless(Vec<u8>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&self.0[..]).read(buffer)
        }
    }
    let endless = |text: &str| Endless(text.repeat(4096 / text.len()).into());
    assert_refused(endless("1"), TooLarge, "longer than 1 MiB");
    assert_refused(endless(&format!("#{}\n", "-".repeat(1000))), TooLarge, "64 MiB went by");
    assert_refused(b"{\"a\": [".chain(endless("1,")), TooLarge, "larger than 64 MiB");
    assert_refused(b"<html>".chain(endless("<p>")), TooLarge, "larger than 64 MiB");
    let nested = |depth: usize| format!("{}\"{EXAMPLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(super::readings(nested(64)), [EXAMPLE]);
    for deep in [nested(65), nested(100_000), "<a>".repeat(65)] {
        assert_refused(deep.as_bytes(), TooLarge, "nested more than 64");
    }
}

#[test]
fn a_closing_bracket_after_only_tabs_is_no_json() {
    assert_refused(format!("{}]", "\t".repeat(40)).as_bytes(), NoPuzzle, "found no Sudoku");
}
