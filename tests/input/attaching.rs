//! Which puzzle each part of a file belongs to, and what is said of a part that belongs to none.

use sudoku_render::{HouseKind, Puzzle, Puzzles};

use super::layouts::{prb, separated};
use super::{read, readings};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED, puzzle, solve};

fn for_hint(text: &str) -> Result<Puzzle, String> {
    let mut all: Vec<_> = Puzzles::new(text.as_bytes()).for_hint().collect();
    assert_eq!(all.len(), 1, "{all:?}");
    all.remove(0).map_err(|error| error.to_string())
}

fn only(text: &str) -> Puzzle {
    let [puzzle] = &read(text)[..] else { panic!("{:?}", readings(text)) };
    puzzle.clone().unwrap_or_else(|error| panic!("{error}"))
}

/// The first moves of a puzzle's solve, by a pattern with `R`, `C` and `D` in it.
fn moves(name: &str, count: usize, pattern: &str) -> String {
    let trace = solve(name);
    let placed = trace.steps().iter().flat_map(|step| step.placements()).take(count);
    let written = placed.map(|one| {
        let cell = one.cell();
        pattern
            .replace('R', &cell.row().to_string())
            .replace('C', &cell.column().to_string())
            .replace('D', &one.digit().to_string())
    });
    written.collect::<Vec<_>>().join("\n")
}

#[test]
fn moves_belong_to_the_grid_above_them_however_many_they_are() {
    let sheet = separated(EXAMPLE, "", ",").join("\n");
    for grid in [prb(EXAMPLE), sheet, EXAMPLE.to_owned()] {
        for pattern in ["rRcC=D", "zRsC=D", "fRcC=D", "lRcC = D", "rRcC=D,,,,,,,,"] {
            for between in ["\n", "\n\n"] {
                let text = format!("{grid}{between}{}\nr9c9<>2", moves("example", 30, pattern));
                let puzzle = for_hint(&text).unwrap();
                assert_eq!((puzzle.placed().len(), puzzle.struck().len()), (30, 1), "{text}");
            }
        }
    }
    let small = format!("{}\n\n{}", puzzle("6x6").givens(), moves("6x6", 15, "rRcC=D"));
    assert_eq!(for_hint(&small).unwrap().placed().len(), 15);
}

#[test]
fn moves_in_another_notation_are_refused() {
    for line in ["A1=4", "A1 4", "4 in A1", "1,1,4", "1 1 4", "(1, 1) = 4", "row 1, column 1: 4", "r1c1: 4"] {
        let error = for_hint(&format!("{}\n\n{line}", prb(EXAMPLE))).unwrap_err();
        assert!(error.starts_with("line 13: "), "{line}: {error}");
    }
    let many = format!("{}\n\n{}", prb(EXAMPLE), moves("example", 30, "R,C,D"));
    assert!(for_hint(&many).unwrap_err().contains("notation that is not known"));
}

#[test]
fn a_finished_grid_is_the_players_if_it_is_called_so_and_else_the_solution_with_a_note() {
    let with =
        |heading| for_hint(&format!("{}\n\n{heading}\n{}", prb(EXAMPLE), prb(EXAMPLE_SOLVED))).unwrap();
    assert_eq!(with("Mine:").placed().len(), 53);
    assert!(with("").placed().is_empty() && with("").notes()[0].contains("taken for the solution"));
}

#[test]
fn a_full_grid_is_a_puzzle_only_where_there_is_no_other() {
    let other = solve("level-3");
    let [givens, answer] = [other.start(), other.end()].map(|board| board.grid().to_string());
    assert_eq!(readings([EXAMPLE, &givens, EXAMPLE_SOLVED, &answer].join("\n")), [EXAMPLE, &givens]);
    assert_eq!(readings([EXAMPLE_SOLVED, &answer, EXAMPLE, &givens].join("\n")), [EXAMPLE, &givens]);
    assert!(only(&format!("{EXAMPLE}\n{answer}")).notes()[0].contains("line 2 is the answer to none"));
    assert!(only(EXAMPLE_SOLVED).notes()[0].contains("only a solution"));
    let killer = format!("title,cages,solved\nFirst,AAB,{EXAMPLE_SOLVED}");
    assert!(readings(killer)[0].contains("\"cages\""));
}

#[test]
fn rules_in_words_get_a_note() {
    for words in
        ["Rules: a 7 never stands beside a 3.", "Cells a knight's move apart differ.", "Rulez: diagonal"]
    {
        for text in [format!("{words}\n\n{}", prb(EXAMPLE)), format!("{}\n{words}", prb(EXAMPLE))] {
            assert!(only(&text).notes()[0].contains("rules in words"), "{text}");
        }
    }
    let usual = format!("Rules: Fill each row, column and box with the digits 1 to 9.\n{EXAMPLE}");
    assert_eq!(only(&usual).notes(), [""; 0]);
}

#[test]
fn a_part_that_belongs_to_no_puzzle_gets_a_note() {
    assert!(
        only(&format!("r1c1=2\n{EXAMPLE}")).notes()[0].contains("line 1 is a move with no puzzle above it")
    );
    assert!(only(&format!("{EXAMPLE}\nAlso\n..5..89.2")).notes()[0].contains("line 3 looks like a row"));
    assert_eq!(only(&format!("2026-03-14\n{}\n20260314", prb(EXAMPLE))).notes(), [""; 0]);
}

#[test]
fn a_mistyped_line_at_either_end_of_a_list_is_an_error() {
    let cells = moves("example", 53, "R,C,D");
    for (text, line) in
        [(format!("l,1,2\n{cells}"), 2), (format!("{cells}\n9,9"), 55), (format!("{cells}\n9;9,"), 55)]
    {
        assert_eq!(read(format!("row,col,value\n{text}"))[0].as_ref().unwrap_err().line(), Some(line));
    }
    for odd in ["n/a", "#DIV/0!"] {
        assert_eq!(
            read(format!("row,col,value\n{odd},1,2\n{cells}"))[0].as_ref().unwrap_err().line(),
            Some(2)
        );
    }
    assert!(readings("row,col,value\n1,2,\n1,3,")[0].contains("line 1: the lines under this header"));
    let as_saved = cells.replace(',', ".0,").replacen('\n', "\n,,\n", 1);
    assert_eq!(only(&as_saved).givens().digits().count(), 53);
}

#[test]
fn grids_are_found_where_files_are_joined_or_fenced_or_quoted() {
    let other = puzzle("level-3").givens().to_string();
    assert_eq!(readings([EXAMPLE, &other, EXAMPLE].map(prb).join("\n")), [EXAMPLE, &other, EXAMPLE]);
    assert_eq!(read("```\n.4..3....24.....\n......2..21..13.\n...2.4..41......\n```").len(), 3);
    let rows = separated(EXAMPLE, "0", "").join("\n");
    assert_eq!(readings(format!("./solve --grid \"{rows}\"")), [EXAMPLE]);
    assert_eq!(readings(separated(EXAMPLE, ".", " ").join("\n").replacen('8', "**8**", 1)), [EXAMPLE]);
    let boxes = super::layouts::rows(EXAMPLE, " ", " ", "|");
    let numbered: String = boxes.iter().zip(1..).map(|(row, number)| format!("{number}|{row}|\n")).collect();
    assert_eq!(readings(numbered), [EXAMPLE]);
}

#[test]
fn a_missing_row_is_not_made_up_for_by_the_next_grid() {
    let damaged = prb(EXAMPLE).replace("_84 ___ 53_\n", "");
    let found = readings(format!("{damaged}\n\n{}", prb(EXAMPLE)));
    assert!(found[0].contains("has 8 rows") && found[1..] == [EXAMPLE], "{found:?}");
}

#[test]
fn grids_may_stand_side_by_side() {
    let other = puzzle("level-3").givens().to_string();
    for (blank, separator, between) in
        [("", ",", ",,"), ("0", ";", ";"), ("", "\t", "\t\t\t"), (".", " ", "    ")]
    {
        let beside = |right: &str| {
            let rows =
                separated(EXAMPLE, blank, separator).into_iter().zip(separated(right, blank, separator));
            rows.map(|(left, right)| format!("{left}{between}{right}\n")).collect::<String>()
        };
        assert_eq!(readings(beside(&other)), [EXAMPLE, &other]);
        assert_eq!(readings(beside(EXAMPLE_SOLVED)), [EXAMPLE]);
    }
}

#[test]
fn a_map_may_come_before_its_grid() {
    let jigsaw = puzzle("jigsaw");
    let region =
        |cell| jigsaw.rules().houses_of(cell).find(|house| house.kind() == HouseKind::Region).unwrap();
    let map: String = jigsaw.rules().cells().map(|cell| region(cell).number().to_string()).collect();
    let text = format!("{}\n{}\n", separated(&map, "", "").join("\n"), prb(&jigsaw.givens().to_string()));
    let all = read(format!("{text}\n{text}"));
    assert!(all.len() == 2 && all.iter().all(|read| read.as_ref().unwrap().rules() == jigsaw.rules()));
}

/// The example's candidates, in which r5c9 has only a 9.
fn candidates(write: impl Fn(Vec<u8>) -> String) -> Vec<String> {
    let trace = solve("example");
    let board = trace.start();
    let digits = |cell| match board.grid().get(cell) {
        Some(digit) => vec![digit.get()],
        None => board.candidates(cell).map(|digit| digit.get()).collect(),
    };
    board.rules().cells().map(digits).map(write).collect()
}

#[test]
fn a_last_candidate_is_no_digit_in_any_layout_of_candidates() {
    let words = candidates(|digits| digits.iter().map(u8::to_string).collect());
    let in_places = candidates(|digits| {
        (1..=9)
            .map(|digit| if digits.contains(&digit) { digit.to_string() } else { ".".to_owned() })
            .collect()
    });
    let rows = |between: &str| words.chunks(9).map(|row| row.join(between) + "\n").collect::<String>();
    let flagged =
        rows(" ").replacen("1248", "#1248", 1).replacen("178", "*17-8", 1).replacen(" 9\n", " *9\n", 1);
    for text in [rows(" "), rows(","), flagged, words.join(" "), in_places.concat()] {
        let puzzle = only(&text);
        assert_eq!((puzzle.givens().to_string().as_str(), puzzle.placed()), (EXAMPLE, &[][..]), "{text}");
    }
    assert_eq!(for_hint(&format!("{}\n\n{}", prb(EXAMPLE), rows(" "))).unwrap().placed(), []);
}

#[test]
fn grids_among_moves_must_show_where_those_lead() {
    let marks: String = candidates(|digits| digits.iter().map(u8::to_string).collect())
        .chunks(9)
        .map(|row| row.join(" ") + "\n")
        .collect();
    let after = format!("2{}", &EXAMPLE[1..]);
    let text = format!(
        "Givens:\n{EXAMPLE}\n\nInitial state:\n{marks}\nGuess: r1c1=2\n\n{}\n\nNaked Single: r5c9=9",
        prb(&after)
    );
    let replayed = |text: &str| Puzzles::new(text.as_bytes()).for_replay().next().unwrap();
    assert_eq!(replayed(&text).unwrap().recorded_steps().len(), 2);
    assert!(
        replayed(&text.replace("r1c1=2", "r1c1=4")).unwrap_err().to_string().contains("does not show where")
    );
}

/// Work that grew with the square of the length would not finish these in any time that a run would wait for.
#[test]
fn a_sheet_with_tabs_keeps_its_empty_cells_among_candidates() {
    let mut fields: Vec<_> = EXAMPLE.chars().map(|cell| cell.to_string().replace('.', "123456789")).collect();
    fields[1].clear();
    let rows: Vec<_> = fields.chunks(9).map(|row| row.join("\t")).collect();
    assert_eq!(only(&rows.join("\n")).givens().to_string(), EXAMPLE);
}

#[test]
fn moves_are_read_as_people_write_them_or_are_reported() {
    let placed = |moves: &str| for_hint(&format!("{EXAMPLE}\n{moves}")).map(|puzzle| puzzle.placed().len());
    assert_eq!(placed("- r5c9=9\n- `r5c1=1`\n* **r2c1=4**\nR1C1 = 2 (naked single)\nr1c2=6.\nr1c2=."), Ok(4));
    for unknown in ["Zeile 5, Spalte 9: 9", "第5行第9列填9", "Naked Single: r5c9=9 Naked Single: r5c1=1"]
    {
        assert!(placed(unknown).unwrap_err().starts_with("line 2:"), "{unknown}");
    }
    let told = for_hint(&format!("{EXAMPLE}\nr5c9=9\nThen I put 1 in r1c1.")).unwrap();
    assert!(told.notes()[0].starts_with("line 3 may tell of a move"));
    for work in [r#""moves": ["r5c9=9"]"#, r#""history": [[1, 1, 1]]"#, r#""entries": {"r1c1": 1}"#] {
        let saved = for_hint(&format!(r#"{{"puzzle": "{EXAMPLE}", {work}}}"#)).unwrap();
        assert!(saved.notes()[0].ends_with("are not used"), "{work}");
    }
}

#[test]
fn a_header_gives_a_lists_order_in_our_languages_and_with_a_typo() {
    let expected = *only(&moves("example", 53, "R,C,D")).givens();
    for header in ["Spalte,Zeile,Wert", "colonne,ligne,valeur", "columna,fila,valor", "Col,Rwo,Value"] {
        assert_eq!(
            *only(&format!("{header}\n{}", moves("example", 53, "C,R,D"))).givens(),
            expected,
            "{header}"
        );
    }
}

#[test]
fn what_stands_beside_a_grid_is_no_part_of_it() {
    let mut rows: Vec<_> = separated(EXAMPLE, "", ",").iter().map(|row| format!("{row},,")).collect();
    rows[2] += "Time: 12 min";
    assert_eq!(readings(rows.join("\n")), [EXAMPLE]);
    let beside = separated(EXAMPLE, "", ",").into_iter().zip(separated(EXAMPLE_SOLVED, "", ","));
    let both: Vec<_> = beside.map(|(puzzle, answer)| format!("{puzzle},,{answer}")).collect();
    assert_eq!(readings(format!("Puzzle,,,,,,,,,,Answer,,,,,,,,\n{}", both.join("\n"))), [EXAMPLE]);
    let short = "2 . . 1 . .\n1 . . 2 . 5\n. . 6 . . .\n. . . 3 . .\n. . . . 4 1";
    let fenced = readings(format!("```\n{short}\n```\n```text\n{}```", prb(EXAMPLE)));
    assert!(fenced[0].contains("5 rows, not 6") && fenced[1] == EXAMPLE, "{fenced:?}");
    let classic = format!(r#"{{"puzzle": "{EXAMPLE}", "rules": "Digits may repeat on the diagonals."}}"#);
    assert!(only(&classic).rules().is_classic());
}

#[test]
fn many_lines_that_are_nearly_something_are_refused_in_one_pass() {
    for line in ["1 2 3\n", "r1c1=2\n", "(1, 2, 3, 4)\n", "[1,\n"] {
        assert!(read(line.repeat(8_000)).iter().all(Result::is_err), "{line}");
    }
}
