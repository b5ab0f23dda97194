//! Other sizes and variants, in each layout, and what must not be taken for one.

use fastrand::Rng;
use sudoku_render::{HouseKind, InputErrorKind, Puzzle, Puzzles, Rules, Symbols};

use super::layouts::{prb, separated};
use crate::common::boards::{Kind, kinds};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED, puzzle};

const SMALL: &str = ".4..3....24.....";

fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    Puzzles::new(text.as_bytes()).map(|read| read.map_err(|error| error.to_string())).collect()
}

/// The rules of each puzzle, or its error.
fn rules(text: &str) -> Vec<String> {
    read(text)
        .into_iter()
        .map(|read| read.map_or_else(|error| error, |one| one.rules().to_string()))
        .collect()
}

#[track_caller]
fn assert_reads_as(text: &str, wanted: &[&Puzzle]) {
    let facts = |one: &Puzzle| (*one.givens(), *one.rules(), one.symbols());
    let found: Vec<_> =
        read(text).into_iter().map(|read| read.as_ref().map(facts).map_err(Clone::clone)).collect();
    assert_eq!(found, wanted.iter().map(|&one| Ok(facts(one))).collect::<Vec<_>>(), "\n{text}");
}

/// A puzzle's cells as text, to be laid out.
struct Sheet<'a> {
    puzzle: &'a Puzzle,
    rows: usize,
    columns: usize,
}

impl Sheet<'_> {
    fn cells(&self, blank: &str) -> Vec<String> {
        let written =
            |cell| self.puzzle.givens().get(cell).map_or(blank, |digit| self.puzzle.symbols().of(digit));
        self.puzzle.rules().cells().map(written).map(str::to_owned).collect()
    }

    /// Each row, from a pattern such as `[{}]`.
    fn rows(&self, pattern: &str, blank: &str, between: &str, between_boxes: &str) -> Vec<String> {
        let boxes: Vec<_> = self.cells(blank).chunks(self.columns).map(|cells| cells.join(between)).collect();
        boxes.chunks(self.rows).map(|row| pattern.replace("{}", &row.join(between_boxes))).collect()
    }

    fn plain(&self, pattern: &str, blank: &str, between: &str) -> String {
        self.rows(pattern, blank, between, between).join("\n")
    }

    fn banded(&self, rows: Vec<String>, rule: &str) -> String {
        rows.chunks(self.rows).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
    }

    /// Layouts that any symbols allow.
    fn layouts(&self) -> Vec<String> {
        let side = self.rows * self.columns;
        let numbers: Vec<_> = (1..=side).map(|number| number.to_string()).collect();
        let numbered = self
            .rows("{}", ".", " ", " ")
            .iter()
            .zip(&numbers)
            .map(|(row, number)| format!("{number} {row}\n"))
            .collect::<String>();
        let table = self.rows("| {} |", " ", " | ", " | ");
        let quoted = format!("[{}]", self.rows("[\"{}\"]", "", "\",\"", "\",\"").join(",\n"));
        vec![
            self.plain("{}", ".", " "),
            self.plain("{}", "-", " "),
            self.plain("{}", "", ","),
            self.plain("{}", "", "\t"),
            self.plain(";{};", "_", ";"),
            self.plain("    [{}],", "_", ", "),
            format!("  {}\n{numbered}", numbers.join(" ")),
            format!("{}\n{}|\n{}", table[0], "|---".repeat(side), table[1..].join("\n")),
            format!("\\begin{{sudoku}}\n{}\n\\end{{sudoku}}", self.plain("|{}|.", "", "|")),
            format!("[Puzzle]\n{}\n", self.plain("{}", ".", " ")),
            self.cells(".").join(","),
            format!("{{\"puzzle\": {quoted}}}"),
            format!(
                "{{\"problem\": \"{side} {side}\\n{}\"}}",
                self.plain("{}", "-", " ").replace('\n', "\\n")
            ),
            format!("<html><pre>\n{}\n</pre></html>", self.plain("{}", ".", " ")),
        ]
    }

    /// Those that need one character a cell.
    fn tight_layouts(&self) -> Vec<String> {
        let line = self.cells(".").concat();
        vec![
            self.plain("{}", ".", ""),
            self.plain("{}", "x", ""),
            format!("Grid 01\n{}", self.plain("{}", "_", "")),
            format!("17,{line},easy"),
            self.rows("{}", ".", "", "").join("/"),
            format!("[{}]", self.rows("\"{}\"", ".", "", "").join(",")),
            format!("[\"{line}\"]"),
            line,
        ]
    }

    /// Those that show the boxes.
    fn boxed_layouts(&self) -> Vec<String> {
        let border = "+-------".repeat(self.rows) + "+";
        let mut layouts = vec![
            self.banded(self.rows("{}", ".", " ", " | "), "------+------"),
            format!("{border}\n{}\n{border}", self.banded(self.rows("| {} |", ".", " ", " | "), &border)),
        ];
        if self.puzzle.symbols() != Symbols::Numbers {
            layouts.push(self.banded(self.rows("{}", "_", "", " "), ""));
            layouts.push(self.rows("{}", ".", " ", "  ").join("\n"));
            layouts.push(self.banded(self.rows("│ {} │", " ", " ", " │ "), "├───┼───┤"));
        }
        layouts
    }
}

#[test]
fn every_size_is_read_in_every_layout_with_each_kind_of_symbols() {
    let mut random = Rng::with_seed(9);
    let boxes = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (3, 4), (4, 3), (4, 4)];
    for (rows, columns) in boxes {
        let kind =
            Kind { boxes: (rows, columns), is_jigsaw: false, has_diagonals: false, has_windows: false };
        let usual = kind.puzzle(usize::from(kind.size()).pow(2) * 4 / 9, &mut random);
        let of_large_boards: &[_] =
            if kind.size() > 9 { &[Symbols::Numbers, Symbols::Hexadecimal] } else { &[] };
        for &symbols in [Symbols::Usual, Symbols::Letters].iter().chain(of_large_boards) {
            let puzzle = usual.clone().with_symbols(symbols);
            let sheet = Sheet { puzzle: &puzzle, rows: rows.into(), columns: columns.into() };
            let mut layouts = sheet.boxed_layouts();
            if rows <= columns {
                layouts.extend(sheet.layouts());
                layouts.extend(if symbols == Symbols::Numbers { Vec::new() } else { sheet.tight_layouts() });
            }
            if rows <= columns && matches!(symbols, Symbols::Usual | Symbols::Numbers) {
                layouts.push(sheet.plain("{}", "0", " "));
            }
            for layout in layouts {
                assert_reads_as(&layout, &[&puzzle]);
                assert_reads_as(&format!("Week 3\n{layout}").replace('\n', "\r\n"), &[&puzzle]);
                if !layout.starts_with('<') {
                    assert_reads_as(&format!("{layout}\n\n{layout}\n"), &[&puzzle, &puzzle]);
                }
            }
        }
    }
}

/// The labels of a jigsaw's map, from the first.
fn map(puzzle: &Puzzle, first: u8) -> String {
    let label = |cell| char::from(first + puzzle.rules().houses_of(cell).nth(2).unwrap().number() - 1);
    puzzle.rules().cells().map(label).collect()
}

/// With `walls` for the borders of regions and of cells: upright, then level.
fn drawn(puzzle: &Puzzle, [heavy, light, heavy_level, light_level]: [&str; 4]) -> String {
    let (rules, mut text) = (puzzle.rules(), String::new());
    let region = |row, column| rules.cell(row, column).map(|cell| rules.houses_of(cell).nth(2));
    for row in 1..=rules.size() + 1 {
        for column in 1..=rules.size() {
            text += "+";
            text += &if region(row - 1, column) == region(row, column) { light_level } else { heavy_level }
                .repeat(3);
        }
        text += "+\n";
        for cell in (1..=rules.size()).filter_map(|column| rules.cell(row, column)) {
            let wall =
                if region(row, cell.column() - 1) == region(row, cell.column()) { light } else { heavy };
            text += &format!(
                "{wall} {} ",
                puzzle.givens().get(cell).map_or(" ", |digit| Symbols::Usual.of(digit))
            );
        }
        text += if row <= rules.size() { heavy } else { "" };
        text += "\n";
    }
    text
}

#[test]
fn a_jigsaws_regions_come_from_a_map_or_from_its_borders() {
    let mut random = Rng::with_seed(4);
    for kind in kinds().into_iter().filter(|kind| kind.is_jigsaw && !kind.has_diagonals && !kind.has_windows)
    {
        let puzzle = kind.puzzle(usize::from(kind.size()).pow(2) / 3, &mut random);
        let (side, givens) = (usize::from(kind.size()), puzzle.givens().to_string());
        let rows = |cells: &str| {
            cells.as_bytes().chunks(side).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>()
        };
        for map in [b'1', b'0', b'A', b'a'].map(|first| map(&puzzle, first)) {
            for layout in [
                format!("{givens}|{map}|"),
                format!("{givens} {map}"),
                format!("{givens}\n{map}"),
                format!("{}{}", rows(&givens), rows(&map)),
                format!("{}\nThe shapes\n{}", rows(&givens), rows(&map)),
                format!(r#"{{"puzzle": "{givens}", "regions": "{map}"}}"#),
            ] {
                assert_reads_as(&format!("{layout}\n\n{layout}"), &[&puzzle, &puzzle]);
            }
        }
        for walls in [["|", " ", "-", " "], ["║", "│", "═", "─"], ["|", ":", "-", "."]] {
            assert_reads_as(&drawn(&puzzle, walls), &[&puzzle]);
        }
    }
}

#[test]
fn rules_come_from_markers_lines_keys_and_links() {
    let grid = prb(EXAMPLE);
    let cases = [
        (format!("{EXAMPLE}||X\n{EXAMPLE}||H\n{EXAMPLE}||"), "9x9 diagonal, 9x9 windoku, 9x9"),
        (format!("{grid}\nRules: windoku\n\n{grid}"), "9x9 windoku, 9x9"),
        (
            format!("# Rules: Sudoku X\n{EXAMPLE}\n{EXAMPLE}\nRules: classic\n{EXAMPLE}"),
            "9x9 diagonal, 9x9 diagonal, 9x9",
        ),
        (format!("{grid}\n\nVariant: diagonal, windoku"), "9x9 diagonal windoku"),
        (format!("Rules: fill each row with the digits.\nType: hard\n{grid}"), "9x9"),
        (
            format!(
                r#"[{{"grid": "{EXAMPLE}", "diagonal": true}}, {{"grid": "{EXAMPLE}", "variant": "windoku"}}]"#
            ),
            "9x9 diagonal, 9x9 windoku",
        ),
        (
            format!("Diagonal Sudoku\n{grid}\nClassic Sudoku\n{grid}\nKiller\n{grid}"),
            "9x9 diagonal, 9x9, 9x9",
        ),
        (format!("puzzle,rules\n{EXAMPLE},windoku\n{EXAMPLE},"), "9x9 windoku, 9x9"),
        (format!(r#"{{"puzzle": "{EXAMPLE}", "rules": "diagonal"}}"#), "9x9 diagonal"),
        (format!("https://example.org/SudokuX.aspx?bd={EXAMPLE}"), "9x9 diagonal"),
        (format!("https://example.org/#lang=en&puzzle={EXAMPLE}&windoku=1"), "9x9 windoku"),
    ];
    for (text, wanted) in cases {
        assert_eq!(rules(&text).join(", "), wanted, "{text}");
    }
}

#[test]
fn a_rule_that_is_not_offered_is_refused_by_name() {
    let cages = "AAABBBCCC\n".repeat(3) + &"DDDEEEFFF\n".repeat(3) + &"GGGHHHIII\n".repeat(3);
    let cases = [
        (format!("{EXAMPLE}||P"), "percent"),
        (format!("{EXAMPLE}||C"), "color"),
        (format!("Rules: diagonal, thermo\n{EXAMPLE}"), "thermo"),
        (format!("Rules: Normal rules apply. Cells a knight's move apart differ.\n{EXAMPLE}"), "knight"),
        (format!("{}\n\nCages: ten in the corner", prb(EXAMPLE)), "killer"),
        (format!("{cages}A = 45  B = 45  C = 45"), "no grid of givens"),
        (format!(r#"{{"grid": "{EXAMPLE}", "diagonal+": true}}"#), "diagonal+"),
        (r#"{"grid": [[{}]], "killercage": [{"value": 5}]}"#.to_owned(), "killercage"),
        (format!("Rules:\n- diagonal\n- killer\n{EXAMPLE}"), "killer"),
        (format!("Week 3\nKiller Sudoku\n{EXAMPLE}"), "killer sudoku"),
        (cages, "no grid of givens"),
    ];
    for (text, name) in cases {
        let errors: Vec<_> = Puzzles::new(text.as_bytes()).map(Result::unwrap_err).collect();
        assert!(errors.len() == 1 && errors[0].kind() == InputErrorKind::Unsupported, "{text}");
        assert!(errors[0].to_string().contains(name), "{}", errors[0]);
    }
}

#[test]
fn mistakes_on_other_boards_are_named() {
    let six = separated(EXAMPLE, ".", "")
        .iter()
        .take(6)
        .map(|row| row[..6].replace(['7', '8', '9'], ".") + "\n")
        .collect::<String>();
    let jigsaw = puzzle("jigsaw");
    let cases = [
        (six.replacen("..5...", "..5..", 1), "line 2: this row has 5 cells, not 6"),
        (six.replacen('6', "7", 1), "line 4: \"7\" is neither a digit of a 6x6"),
        (
            format!("{}|1{}|", jigsaw.givens(), map(&jigsaw, b'1').replacen('2', "1", 1).split_at(1).1),
            "has 10 cells, not 9",
        ),
        ("1....\n..2..\n...3.\n.4...\n.....".to_owned(), "a 5x5 puzzle has no boxes"),
        (format!("{}\nRegions:\n", prb(EXAMPLE)), "its regions are not given"),
        (SMALL.replace('3', "5"), "5 does not go with"),
        (format!("{SMALL}\nRules: windoku"), "a windoku is 9x9"),
        (puzzle("16x16").givens().to_string()[1..].to_owned(), "255 cells, not 256"),
        (puzzle("12x12").givens().to_string().replacen('A', "F", 1), "F does not go with"),
    ];
    for (text, phrase) in cases {
        let found = rules(&text);
        assert!(found.len() == 1 && found[0].contains(phrase), "{found:?}");
    }
}

#[test]
fn a_collection_of_mixed_sizes_counts_them_all() {
    let lines = ["example", "4x4", "16x16", "6x6", "4x4"].map(|name| puzzle(name).givens().to_string());
    let wanted = ["9x9", "4x4", "16x16", "6x6", "4x4"];
    assert_eq!(rules(&lines.join("\n")), wanted);
    assert_eq!(rules(&format!("{:?}", lines.to_vec())), wanted);
    let files = ["example", "4x4", "16x16", "6x6", "4x4"].map(|name| {
        std::fs::read_to_string(crate::common::project_path(&format!("puzzles/{name}.prb"))).unwrap()
    });
    assert_eq!(rules(&files.join("\n")), wanted);
    assert!(rules(&[SMALL, &SMALL[1..], SMALL].join("\n"))[1].contains("15 cells, not 16"));
    assert_eq!(rules(&format!("{SMALL}\n").repeat(16)), ["4x4"; 16]);
}

#[test]
fn an_id_or_a_row_of_a_damaged_9x9_is_no_small_puzzle() {
    let proper = SMALL.replace('.', "0");
    for id in ["0000000000001234", "1234000000002143", "2024010112300000", &format!("{:036}", 123_456)] {
        for text in [
            format!("{id},{EXAMPLE}"),
            format!("Puzzle {id}\n{EXAMPLE}"),
            format!(r#"{{"id": "{id}", "p": "{EXAMPLE}"}}"#),
        ] {
            assert_eq!(rules(&text), ["9x9"], "{text}");
        }
    }
    for text in [
        format!("{proper}\n{}", prb(EXAMPLE)),
        format!("{proper} {EXAMPLE} {EXAMPLE_SOLVED}"),
        format!("0000000000001234\n{EXAMPLE}"),
    ] {
        assert_eq!(rules(&text), ["9x9"], "{text}");
    }
    let six = puzzle("6x6").givens().to_string();
    for (row, damaged) in [(0, SMALL), (4, SMALL), (8, SMALL), (4, &six)] {
        let mut rows = separated(EXAMPLE, ".", "");
        rows[row] = damaged.to_owned();
        assert!(read(&rows.join("\n")).iter().all(Result::is_err), "{rows:?}");
    }
    assert!(rules(&EXAMPLE[..64])[0].contains("64 cells, not 81"));
}

#[test]
fn the_users_boxes_and_rules_come_before_the_files() {
    let text = std::fs::read(crate::common::project_path("puzzles/6x6.prb")).unwrap();
    let first = |mut puzzles: Puzzles<&[u8]>| puzzles.next().unwrap().map(|one| *one.rules());
    assert_eq!(first(Puzzles::new(&text[..]).with_boxes(3, 2)), Ok(Rules::with_boxes(3, 2).unwrap()));
    assert!(first(Puzzles::new(&text[..]).with_diagonals()).unwrap().has(HouseKind::Diagonal));
    assert!(
        first(Puzzles::new(&text[..]).with_boxes(3, 3)).unwrap_err().to_string().contains("which is 6x6")
    );
}

#[test]
fn pencil_marks_are_read_at_other_sizes() {
    for name in ["4x4", "6x6", "16x16"] {
        let (original, side) = (puzzle(name), puzzle(name).rules().size().into());
        let all: String = original.rules().digits().map(|digit| Symbols::Usual.of(digit)).collect();
        let cells: Vec<_> = original
            .givens()
            .to_string()
            .chars()
            .map(|cell| if cell == '.' { all[1..].to_owned() } else { cell.to_string() })
            .collect();
        let text = cells.chunks(side).map(|row| row.join(" ") + "\n").collect::<String>();
        assert_reads_as(&text, &[&original]);
        assert!(read(&text).remove(0).unwrap().struck().iter().all(|gone| gone.digit().get() == 1));
    }
}
