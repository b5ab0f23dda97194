//! Writers of each layout, from a grid of 81 characters with `.` for a blank.

use sudoku_render::{Board, Cell, Puzzle};

type Writer = fn(&str) -> String;

/// The rows, each with its cells joined by `between` and its groups of three by `groups`.
pub fn rows(grid: &str, blank: &str, between: &str, groups: &str) -> Vec<String> {
    let cells: Vec<_> =
        grid.chars().map(|cell| if cell == '.' { blank.to_owned() } else { cell.to_string() }).collect();
    let thirds: Vec<_> = cells.chunks(3).map(|third| third.join(between)).collect();
    thirds.chunks(3).map(|row| row.join(groups)).collect()
}

pub fn separated(grid: &str, blank: &str, separator: &str) -> Vec<String> {
    rows(grid, blank, separator, separator)
}

fn framed(rows: Vec<String>, left: &str, right: &str) -> Vec<String> {
    rows.iter().map(|row| format!("{left}{row}{right}")).collect()
}

fn banded(rows: &[String], rule: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn bordered(rows: &[String], border: &str, rule: &str) -> String {
    format!("{border}\n{}\n{border}", banded(rows, rule))
}

fn labeled(rows: Vec<String>, labels: &str, after: &str) -> String {
    rows.iter().zip(labels.chars()).map(|(row, label)| format!("{label}{after}{row}\n")).collect()
}

pub fn prb(grid: &str) -> String {
    banded(&rows(grid, "_", "", " "), "")
}

/// Every cell's candidates, with `given` standing for `{}` in the filled ones.
fn pencil_marks(grid: &str, given: &str) -> Vec<String> {
    let board = Board::with_rules(grid.parse::<Puzzle>().unwrap().givens(), &sudoku_render::Rules::CLASSIC);
    let cell = |cell| match board.grid().get(cell) {
        Some(digit) => given.replace("{}", &digit.to_string()),
        // Where givens are bare digits, a lone candidate would read as one.
        None if given == "{}" && board.candidates(cell).count() == 1 => "123456789".to_owned(),
        None => board.candidates(cell).map(|digit| digit.to_string()).collect(),
    };
    Cell::all().map(cell).collect::<Vec<_>>().chunks(9).map(|row| row.join(" ")).collect()
}

/// Layouts that are read line by line.
pub const LINES: &[(&str, Writer)] = &[
    ("prb", prb),
    ("prb, no-break spaces", |grid| prb(grid).replace(' ', "\u{a0}")),
    ("prb, double-spaced", |grid| prb(grid).replace('\n', "\n\n")),
    ("prb, commas", |grid| prb(grid).replace(' ', ",")),
    ("prb, tabs", |grid| prb(grid).replace(' ', "\t")),
    ("sdk", |grid| format!("#A Someone\n#B 01/02/2026\n{}", separated(grid, ".", "").join("\n"))),
    ("sdk, sections", |grid| {
        format!("[Puzzle]\n{}\n[Colours]\n{}", separated(grid, ".", "").join("\n"), "1.2.3....\n".repeat(9))
    }),
    ("euler", |grid| format!("Grid 01\n{}", separated(grid, "0", "").join("\n"))),
    ("dashes", |grid| separated(grid, "-", "").join("\n")),
    ("dashes, ruled with nine dashes", |grid| banded(&separated(grid, "-", ""), "---------")),
    ("dots, ruled with nine dashes", |grid| bordered(&separated(grid, ".", ""), "---------", "---------")),
    ("stars", |grid| separated(grid, "*", " ").join("\n")),
    ("simple sudoku", |grid| banded(&rows(grid, ".", "", "|"), "-----------")),
    ("simple sudoku, old", |grid| separated(grid, "X", "").join("\n")),
    ("simple sudoku, bangs", |grid| banded(&rows(grid, ".", "", "!"), "---!---!---")),
    ("forum", |grid| {
        format!(
            "[code]\n{}\n[/code]\nAny hints?",
            bordered(&framed(rows(grid, ".", "", "|"), " |", "|"), " *-----------*", " |---+---+---|")
        )
    }),
    ("qqwing", |grid| banded(&framed(rows(grid, ".", " ", " | "), " ", ""), "-------|-------|-------")),
    ("lettered", |grid| {
        format!("    1 2 3 4 5 6 7 8 9\n{}", labeled(separated(grid, ".", " "), "ABCDEFGHJ", " | "))
    }),
    ("numbered", |grid| {
        format!("  1 2 3 4 5 6 7 8 9\n{}", labeled(separated(grid, ".", " "), "123456789", " "))
    }),
    ("word processor", |grid| separated(grid, ".", "").join("\n").replace("...", "…")),
    ("full width", |grid| {
        prb(grid)
            .chars()
            .map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
            .collect()
    }),
    ("line", |grid| grid.to_owned()),
    ("line, zeros and a rating", |grid| format!("00a1b2c3d4e5 {}  7.1", grid.replace('.', "0"))),
    ("line, dashes and a comment", |grid| format!("{} // no. 12345", grid.replace('.', "-"))),
    ("line, in rows", |grid| separated(grid, ".", "").join("/")),
    ("line, commas", |grid| separated(grid, "", ",").join(",")),
    ("record", |grid| {
        format!("id,solution,puzzle,clues\n17,{},\"{grid}\",30", crate::common::EXAMPLE_SOLVED)
    }),
    ("csv", |grid| separated(grid, "", ",").join("\n")),
    ("csv, quoted", |grid| framed(separated(grid, "", "\",\""), "\"", "\"").join("\n")),
    ("csv, semicolons and zeros", |grid| separated(grid, "0", ";").join("\n")),
    ("csv, header", |grid| format!("A,B,C,D,E,F,G,H,I\n{}", separated(grid, "", ",").join("\n"))),
    ("csv, pandas", |grid| {
        let floats = separated(grid, "", ",")
            .iter()
            .map(|row| {
                row.chars()
                    .flat_map(|c| [c, '.', '0'].into_iter().take(if c == ',' { 1 } else { 3 }))
                    .collect()
            })
            .collect();
        format!(",0,1,2,3,4,5,6,7,8\n{}", labeled(floats, "012345678", ","))
    }),
    ("csv, zeros with margins", |grid| {
        format!(",,,,,,,,,,\n{}", framed(separated(grid, "0", ","), ",", ",").join("\n"))
    }),
    ("csv, exponents", |grid| separated(grid, "", ",").join("\n").replace('5', "5.00E+00")),
    ("tsv", |grid| separated(grid, "", "\t").join("\n")),
    ("source code", |grid| {
        format!("board = [\n{}\n]", framed(separated(grid, "0", ", "), "    [", "],").join("\n"))
    }),
    ("numpy", |grid| format!("[{}]", framed(separated(grid, "0", " "), "[", "]").join("\n "))),
    ("source code, one line", |grid| {
        format!("const board = [{}];", framed(separated(grid, "0", ", "), "[", "]").join(", "))
    }),
    ("numbered on the right", |grid| {
        separated(grid, ".", " ").iter().zip(1..).map(|(row, number)| format!("{row} | {number}\n")).collect()
    }),
    ("under a long id", |grid| format!("Puzzle {}\n{}", "1234567890".repeat(4), prb(grid))),
    ("sdx", |grid| pencil_marks(grid, "{}").join("\n")),
    ("pencil marks", |grid| {
        bordered(&framed(pencil_marks(grid, "<{}>"), "| ", " |"), ".----.----.----.", ":----+----+----:")
    }),
    ("hodoku", |grid| format!(":0000:1:{grid}:::182:")),
    ("box drawing", |grid| {
        format!(
            "╔═══╤═══╗\n{}\n╚═══╧═══╝",
            framed(rows(grid, " ", " │ ", " ║ "), "║ ", " ║").join("\n╟───┼───╢\n")
        )
    }),
    ("box drawing, boxes only", |grid| {
        bordered(&framed(rows(grid, " ", " ", " │ "), "│ ", " │"), "┌───────┬───────┐", "├───────┼───────┤")
    }),
    ("markdown, row 1 as header", |grid| {
        let rows = framed(separated(grid, " ", " | "), "| ", " |");
        format!("{}\n{}|\n{}", rows[0], "|:-:".repeat(9), rows[1..].join("\n"))
    }),
    ("markdown, empty header", |grid| {
        format!(
            "{}|\n{}|\n{}",
            "|   ".repeat(9),
            "|---".repeat(9),
            framed(separated(grid, " ", " | "), "| ", " |").join("\n")
        )
    }),
    ("latex", |grid| {
        format!(
            "\\begin{{sudoku}}\n{}\n\\end{{sudoku}}",
            framed(separated(grid, "", "|"), "|", "|.").join("\n")
        )
    }),
    ("link", |grid| format!("https://example.org/play/?d=3&s={}", grid.replace('.', "0"))),
    ("link, encoded", |grid| {
        format!("See (https://example.org/sudoku.htm?bd={}#top).", grid.replace('.', "%2E"))
    }),
];

pub const DOCUMENTS: &[(&str, Writer)] = &[
    ("json rows", |grid| format!("[\n{}\n]", framed(separated(grid, "0", ", "), "  [", "]").join(",\n"))),
    ("json flat", |grid| format!("[{}]", separated(grid, "null", ",\n").join(",\n"))),
    ("json strings", |grid| format!("[[{}]]", framed(separated(grid, "", "\",\""), "[\"", "\"]").join(","))),
    ("json row strings", |grid| format!("[{}]", framed(separated(grid, ".", ""), "\"", "\"").join(", "))),
    ("json keyed", |grid| {
        format!(
            "{{\"id\": 7, \"solution\": \"{}\", \"data\": {{\"puzzle\": \"{grid}\"}}, \"diagonal\": false}}",
            crate::common::EXAMPLE_SOLVED
        )
    }),
    ("opensudoku", |grid| {
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku>\n<created>2026-01-02</created>\n<game data='{}' />\n</opensudoku>",
            grid.replace('.', "0")
        )
    }),
    ("applet", |grid| {
        format!(
            "<html><script>if (a<b) c();</script><p>Hi<APPLET width=450><PARAM NAME=board VALUE=\"\n{}\"></APPLET>",
            prb(grid)
        )
    }),
    ("html text", |grid| {
        format!("<!doctype html><h1>No. 4</h1><pre>{}</pre>", prb(grid).replace(' ', "&nbsp;"))
    }),
];

pub fn all() -> impl Iterator<Item = (&'static str, Writer)> {
    LINES.iter().chain(DOCUMENTS).copied()
}
