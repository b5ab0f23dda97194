use sudoku_render::{Format, Settings, Solver};

use super::{layouts, read, readings};
use crate::common::{EXAMPLE, animate, bytes, generate};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// The same file as other people and programs would save it.
fn variants(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let mut variants = vec![
        ("as written", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("lone CR", text.replace('\n', "\r").into()),
        ("BOM", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(&format!("\u{feff}{text}\r\n"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("title", format!("Puzzle 12, from week 3\n{text}").into()),
        ("date", format!("2026-03-14\n\n{text}\n\nSource: page 14").into()),
        ("empty lines", format!("\n\n{text}\n\n\n").into()),
        ("trailing spaces", (text.replace('\n', "  \n") + " ").into()),
        ("indented", format!("  {}", text.replace('\n', "\n  ")).into()),
        (
            "upper case",
            text.to_uppercase()
                .replace("NULL", "null")
                .replace("FALSE", "false")
                .replace("&NBSP", "&nbsp")
                .into(),
        ),
        ("lower case", text.to_lowercase().into()),
    ];
    if text.is_ascii() {
        variants.push(("Latin-1 comment", [b"# R\xe4tsel \xa9\n", text.as_bytes()].concat()));
    }
    variants
}

fn trace_of(input: &[u8]) -> Vec<u8> {
    bytes(
        &animate(Solver::new().solve(&read(input).remove(0).unwrap()).unwrap(), Settings::new()),
        Format::Json,
    )
}

#[test]
fn every_layout_in_every_variant_gives_the_same_trace() {
    let expected = trace_of(EXAMPLE.as_bytes());
    for (layout, write) in layouts::all() {
        for (variant, input) in variants(&write(EXAMPLE)) {
            assert_eq!(readings(&input), [EXAMPLE], "{layout}, {variant}");
            assert!(trace_of(&input) == expected, "{layout}, {variant}");
        }
    }
}

#[test]
fn lines_that_a_spreadsheet_put_in_quotes_read_the_same() {
    let quotable = [
        "prb",
        "euler",
        "sdk, sections",
        "simple sudoku",
        "line",
        "csv",
        "tsv",
        "sdx",
        "hodoku",
        "link",
        "latex",
        "box drawing",
    ];
    for (layout, write) in layouts::all().filter(|(layout, _)| quotable.contains(layout)) {
        let quoted: String = write(EXAMPLE).lines().map(|line| format!("\"{line}\"\n")).collect();
        assert_eq!(readings(quoted), [EXAMPLE], "{layout}");
    }
}

#[test]
fn random_puzzles_read_back_from_every_layout() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut grids: Vec<_> = (0..40).map(|_| generate::minimal_puzzle(&mut random).to_string()).collect();
    // Empty rows and columns are where layouts get ambiguous.
    for line in 0..9 {
        let without = |is_cleared: &dyn Fn(usize) -> bool| {
            EXAMPLE.char_indices().map(|(at, c)| if is_cleared(at) { '.' } else { c }).collect()
        };
        grids.extend([without(&|at| at / 9 == line), without(&|at| at % 9 == line)]);
    }
    for grid in grids {
        for (layout, write) in layouts::all() {
            assert_eq!(readings(write(&grid)), [grid.as_str()], "{layout}:\n{}", write(&grid));
        }
    }
}

#[test]
fn a_row_with_a_cell_too_many_or_too_few_is_never_read() {
    for (blank, separator) in [(".", ""), ("0", " "), ("-", ""), ("", ","), ("", "\t"), ("0", ";")] {
        let rows = layouts::separated(EXAMPLE, blank, separator);
        for row in 0..9 {
            let shorter = if separator.is_empty() {
                &rows[row][1..]
            } else {
                rows[row].split_once(separator).unwrap().1
            };
            for damaged in [format!("{}{separator}{blank}", rows[row]), shorter.to_owned()] {
                let mut rows = rows.clone();
                rows[row] = damaged;
                let first = read(rows.join("\n")).remove(0);
                assert_eq!(first.map_err(|error| error.line()), Err(Some(row as u64 + 1)), "{rows:?}");
            }
        }
    }
}

#[test]
fn damaged_input_gives_puzzles_or_printable_errors_and_never_a_panic() {
    let mut random = fastrand::Rng::with_seed(7);
    let pieces = [
        "\n",
        "\r",
        "|",
        ",",
        "\t",
        "\"",
        "[",
        "]",
        "{",
        "<",
        ">",
        "+",
        ":",
        "é",
        "…",
        "\x1b[2J",
        "\0",
        "://",
        "[Puzzle]\n",
    ];
    for (_, write) in layouts::all() {
        for _ in 0..150 {
            let mut input = write(EXAMPLE).into_bytes();
            for _ in 0..random.usize(1..5) {
                let start = random.usize(..=input.len());
                let end = (start + random.usize(..12)).min(input.len());
                let piece =
                    if random.bool() { random.choice(pieces).unwrap().into() } else { vec![random.u8(..)] };
                input.splice(start..end, piece);
            }
            let readings = readings(&input);
            assert!(
                !readings.is_empty() && !readings.concat().contains(|c: char| c.is_control() && c != '\n')
            );
        }
    }
}
