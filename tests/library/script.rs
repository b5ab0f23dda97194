//! What a voice says.

use sudoku_render::{Format, Language, Settings};

use crate::common::{animate, bytes, solve};

fn listed(list: &str) -> Settings {
    Settings::new().step_list(list.parse().unwrap())
}

/// The lines without their numbers, which must be those of the frames.
fn script(puzzle: &str, settings: Settings) -> Vec<String> {
    let animation = animate(solve(puzzle), settings);
    let script = String::from_utf8(bytes(&animation, Format::Script)).unwrap();
    assert_eq!(script.lines().count(), animation.frame_count());
    let words =
        |(index, line): (usize, &str)| line.strip_prefix(&format!("{index:03}\t")).unwrap().to_owned();
    script.lines().enumerate().map(words).collect()
}

#[test]
fn a_script_says_what_is_new_with_cells_in_words() {
    assert_eq!(
        script("example", listed("0..2").title("Lesson 1")),
        [
            "Lesson 1. The puzzle. 28 digits given and 53 cells to fill. Each row, column and box needs every \
             digit from 1 to 9.",
            "Only digit left, also called naked single. Look for: A cell where only one digit can still go. \
             Row 5, column 9 must be 9: every other digit is already in row 5 or column 9 or box 6.",
            "Row 5, column 1 must be 1: every other digit is already in row 5 or box 4.",
        ]
    );
}

#[test]
fn no_language_leaves_a_cells_name_or_a_links_sign_to_the_voice() {
    for code in Language::codes() {
        for walk in [false, true] {
            let settings = Settings::new().fold(true).walk(walk).language(Language::named(code).unwrap());
            for line in script("level-7", settings) {
                let has_a_name = line.as_bytes().windows(4).any(|four| {
                    four[0].is_ascii_alphabetic()
                        && four[1].is_ascii_digit()
                        && four[2].is_ascii_alphabetic()
                        && four[3].is_ascii_digit()
                });
                assert!(!has_a_name && !line.contains(['#', '\t', '\u{a0}']), "{line}");
            }
        }
    }
}

#[test]
fn a_revealed_step_and_its_asides_are_said_once() {
    let revealed = script("level-5", listed("skyscraper").reveal(true));
    assert!(revealed[0].ends_with('?'), "{revealed:?}");
    assert_eq!(revealed.last().unwrap(), "");
    for words in ["Skyscraper", "Look for", "Pencil marks", "Either way"] {
        assert_eq!(revealed.concat().matches(words).count(), 1, "{words}");
    }
    assert!(revealed.concat().contains("row 1, column 7; row 1, column 8 and row 2, column 1"));

    let single = script("example", listed("1").reveal(true));
    assert!(single[0].ends_with("Which digit must go in row 5, column 9?"));
    assert_eq!(single[1], "");
    assert!(single[2].starts_with("Row 5, column 9 must be 9"));
}

#[test]
fn cells_in_words_follow_a_catalog_that_has_no_spoken_messages() {
    let catalog =
        "row-name = { LETTER($number) }\nhouse = { $kind ->\n [row] riga\n *[column] colonna\n } { $number }";
    let lines = script("example", listed("1").language(Language::from_catalog(catalog).unwrap()));
    assert!(lines[0].contains("Riga E, colonna 9 must be 9"), "{lines:?}");
}
