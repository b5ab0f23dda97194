//! Workbooks, and the other files that come in the same containers.

use std::io::{Cursor, Write};

use sudoku_render::{InputErrorKind, Puzzles};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{read, readings};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

/// Its rows from the first, with an empty text for an empty cell.
type Sheet = Vec<Vec<String>>;

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, content) in parts {
        writer.start_file(name, options).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A workbook of sheets that are called S1, S2 and so on, from the XML of their rows.
fn xlsx_of(sheets: &[String]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut listed = String::new();
    let mut links = String::new();
    let mut parts = Vec::new();
    for (rows, number) in sheets.iter().zip(1..) {
        listed += &format!("<sheet name='S{number}' sheetId='{number}' r:id='r{number}'/>");
        links += &format!(
            "<Relationship Id='r{number}' Type='{TYPES}/worksheet' Target='worksheets/{number}.xml'/>"
        );
        parts.push((
            format!("xl/worksheets/{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root = format!("<Relationship Id='r' Type='{TYPES}/officeDocument' Target='xl/workbook.xml'/>");
    parts.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")));
    parts.push((
        "xl/workbook.xml".into(),
        format!("<workbook xmlns:r='{TYPES}'><sheets>{listed}</sheets></workbook>"),
    ));
    archive(&parts.iter().map(|(name, content)| (name.as_str(), content.as_str())).collect::<Vec<_>>())
}

fn ods_of(sheets: &[String]) -> Vec<u8> {
    let table = |(rows, number)| format!("<table:table table:name='S{number}'>{rows}</table:table>");
    let tables: String = sheets.iter().zip(1..).map(table).collect();
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:spreadsheet>{tables}</office:spreadsheet>")),
    ])
}

fn in_both_formats(sheets: &[Sheet]) -> [Vec<u8>; 2] {
    let xml = |tag: &str, cell: fn(&String) -> String| -> Vec<String> {
        let row = |row: &Vec<String>| format!("<{tag}>{}</{tag}>", row.iter().map(cell).collect::<String>());
        sheets.iter().map(|sheet| sheet.iter().map(row).collect()).collect()
    };
    let xlsx = xml("row", |text| match text.parse::<f64>() {
        Ok(_) => format!("<c><f>0+{text}</f><v>{text}.0</v></c>"),
        Err(_) if text.is_empty() => "<c/>".to_owned(),
        Err(_) => format!("<c t='inlineStr'><is><t>{text}</t></is></c>"),
    });
    let ods = xml("table:table-row", |text| match text.parse::<f64>() {
        Ok(_) => format!("<table:table-cell office:value-type='float' office:value='{text}'/>"),
        Err(_) if text.is_empty() => "<table:table-cell/>".to_owned(),
        Err(_) => {
            format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>")
        }
    });
    [xlsx_of(&xlsx), ods_of(&ods)]
}

/// A grid with so many empty rows above it and columns before it.
fn sheet(grid: &str, top: usize, left: usize) -> Sheet {
    let side = grid.len().isqrt();
    let cells: Vec<_> = grid.chars().map(|cell| cell.to_string().replace('.', "")).collect();
    let rows = cells.chunks(side).map(|row| [&vec![String::new(); left], row].concat());
    vec![Vec::new(); top].into_iter().chain(rows).collect()
}

fn assert_read_as(sheets: &[Sheet], expected: &[&str]) {
    for workbook in in_both_formats(sheets) {
        assert_eq!(readings(workbook), expected, "{sheets:?}");
    }
}

#[test]
fn a_grid_is_found_anywhere_on_its_sheet() {
    for grid in [EXAMPLE, "1..4.6..6.2.2.1..4.6.2.13..6.5.4..1.", "1..4.4..2..3..2."] {
        for (top, left) in [(0, 0), (2, 1), (40, 30)] {
            assert_read_as(&[sheet(grid, top, left)], &[grid]);
        }
        let mut titled = sheet(grid, 2, 1);
        titled[0].push("Puzzle of the week".into());
        assert_read_as(&[titled], &[grid]);
    }
}

#[test]
fn a_blank_edge_is_read_only_where_it_can_lie_on_one_side_alone() {
    let blank_last = format!("{}.........", &EXAMPLE[..72]);
    let blank_first = format!(".........{}", &EXAMPLE[9..]);
    for grid in [&blank_last, &blank_first] {
        assert_read_as(&[sheet(grid, 0, 0)], &[grid]);
        for workbook in in_both_formats(&[sheet(grid, 2, 0)]) {
            assert!(readings(workbook)[0].contains("cannot tell which"));
        }
    }
}

#[test]
fn sheets_and_grids_side_by_side_are_a_collection() {
    let other: String = EXAMPLE.chars().rev().collect();
    let beside =
        sheet(EXAMPLE, 0, 0).into_iter().zip(sheet(&other, 0, 1)).map(|rows| [rows.0, rows.1].concat());
    assert_read_as(&[beside.collect()], &[EXAMPLE, &other]);
    let sheets = [sheet(EXAMPLE, 0, 0), Vec::new(), sheet(EXAMPLE_SOLVED, 0, 0), sheet(&other, 1, 1)];
    assert_read_as(&sheets, &[EXAMPLE, &other]);
    let records = [["id", "puzzle"], ["a", EXAMPLE], ["b", &other]];
    assert_read_as(&[records.map(|row| row.map(String::from).to_vec()).to_vec()], &[EXAMPLE, &other]);
}

#[test]
fn candidates_and_a_later_position_are_the_players_work() {
    let mut position = sheet(EXAMPLE, 0, 0);
    position[0][0] = "2".into();
    position[0][1] = "1 6".into();
    position[0][2] = "17".into();
    position[0][6] = "4,8".into();
    for workbook in in_both_formats(&[sheet(EXAMPLE, 0, 0), position]) {
        let puzzle = Puzzles::new(&workbook[..]).for_hint().next().unwrap().unwrap();
        assert_eq!(puzzle.givens().to_string(), EXAMPLE);
        assert_eq!(puzzle.placed().len(), 1);
        assert_eq!(puzzle.struck().len(), 21);
    }
}

#[test]
fn an_error_names_the_sheet_and_the_row() {
    let damaged = sheet(&EXAMPLE.replacen('8', "%", 1), 10, 2);
    for workbook in in_both_formats(&[sheet(EXAMPLE, 0, 0), damaged]) {
        let readings = readings(workbook);
        assert!(readings[1].contains("in sheet \"S2\", row 12: \"%\" is neither"), "{readings:?}");
    }
}

#[test]
fn a_formula_without_its_value_is_no_blank() {
    let cell = |cell| match cell {
        '.' => "<c/>".to_owned(),
        '3' => "<c><f>1+2</f><v/></c>".to_owned(),
        digit => format!("<c><v>{digit}</v></c>"),
    };
    let cells: Vec<_> = EXAMPLE.chars().map(cell).collect();
    let rows = cells.chunks(9).map(|row| format!("<row>{}</row>", row.concat())).collect();
    assert!(readings(xlsx_of(&[rows]))[0].contains("formula without a value"));
}

#[test]
fn a_small_file_cannot_ask_for_much_work() {
    let repeated = |rows: u32, columns: u32, text: &str| {
        let cell = format!(
            "<table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>"
        );
        ods_of(&[format!(
            "<table:table-row table:number-rows-repeated='{rows}'>{cell}<text:p>{text}</text:p></table:table-cell></table:table-row>"
        )])
    };
    for workbook in [
        xlsx_of(&["<row><c r='A1'><v>1</v></c></row><row><c r='XFD1048576'><v>1</v></c></row>".into()]),
        xlsx_of(&[" ".repeat(65 << 20)]),
        repeated(1_000_000, 9, "1"),
        repeated(u32::MAX, u32::MAX, "1"),
        repeated(1000, 100, "a<text:s text:c='30000'/>"),
    ] {
        assert_eq!(read(workbook)[0].as_ref().unwrap_err().kind(), InputErrorKind::TooLarge);
    }
}

#[test]
fn a_damaged_workbook_gives_its_puzzle_or_an_error() {
    for workbook in in_both_formats(&[sheet(EXAMPLE, 0, 0)]) {
        for place in (4..workbook.len()).step_by(3) {
            let mut changed = workbook.clone();
            changed[place] ^= 0x55;
            for puzzle in read(changed).into_iter().chain(read(&workbook[..place])).flatten() {
                assert_eq!(puzzle.givens().to_string(), EXAMPLE);
            }
        }
    }
}

#[test]
fn other_office_files_are_named_with_advice_that_fits() {
    let compound = |stream: &str| {
        let mut bytes = b"\xd0\xcf\x11\xe0".to_vec();
        bytes.resize(1024, 0);
        bytes.extend(stream.encode_utf16().chain([0]).flat_map(u16::to_le_bytes));
        bytes
    };
    for (file, name, advice) in [
        (archive(&[("word/document.xml", "")]), "a Word document", "copy the grid"),
        (archive(&[("ppt/presentation.xml", "")]), "a PowerPoint presentation", "copy the grid"),
        (
            archive(&[("mimetype", "application/vnd.oasis.opendocument.text")]),
            "text document",
            "copy the grid",
        ),
        (archive(&[("puzzle.txt", EXAMPLE)]), "a ZIP archive", "unpack it"),
        (compound("WordDocument"), "a Word document", "copy the grid"),
        (compound("Workbook"), "old .xls", "save it as .xlsx"),
        (compound("EncryptedPackage"), "with a password", "without its password"),
    ] {
        let told = &readings(file)[0];
        assert!(told.contains(name) && told.contains(advice), "{told}");
    }
}
