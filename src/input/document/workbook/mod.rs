//! Workbooks, as `.xlsx` or `.ods`. Each sheet is read as the text that it would be saved as.

mod limits;
mod ods;
mod sheet;

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use crate::input::block::Block;
use crate::input::{InputError, foreign};
use limits::{MOST_BYTES, MOST_SHEETS, check_size, damaged, too_large};
use sheet::Sheet;

/// The blocks of all sheets, in order.
pub(in crate::input) fn read(file: &mut dyn Read) -> Result<impl Iterator<Item = Block> + use<>, InputError> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    let sheets = sheets(&bytes)?;
    check_size(sheets.iter().map(Sheet::area).sum(), 0)?;
    Ok(sheets.into_iter().flat_map(Sheet::into_blocks))
}

fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, InputError> {
    if bytes.starts_with(foreign::COMPOUND_FILE) {
        return Err(foreign::compound_file(bytes));
    } else if bytes.len() as u64 > MOST_BYTES {
        return Err(too_large("this ZIP archive or workbook is larger than 64 MiB"));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| {
        InputError::unsupported(format!(
            "this is a ZIP archive or a workbook that is damaged or cut short: {cause}"
        ))
    })?;
    let mut media_type = String::new();
    if let Ok(part) = archive.by_name("mimetype") {
        part.take(100).read_to_string(&mut media_type).map_err(damaged)?;
    }
    if media_type.starts_with("application/vnd.oasis.opendocument.spreadsheet") {
        check_unpacked_size(&mut archive)?;
        ods::check_repeats(archive.by_name("content.xml").map_err(damaged)?)?;
        of_ods(bytes)
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        check_unpacked_size(&mut archive)?;
        of_xlsx(bytes)
    } else {
        let has_part = |start: &str| archive.file_names().flatten().any(|name| name.starts_with(start));
        Err(foreign::archive(has_part, &media_type))
    }
}

/// The parts are unpacked to be measured, since the sizes that an archive states can be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), InputError> {
    let mut total = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        total += io::copy(&mut part.take(MOST_BYTES + 1 - total), &mut io::sink()).map_err(damaged)?;
        check_size(0, total)?;
    }
    Ok(())
}

/// The cells are taken one by one, since a whole range would take room for the empty ones too.
fn of_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, InputError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if listed.len() > MOST_SHEETS {
        return Err(too_large("this workbook has more than 1,000 sheets"));
    }
    let mut sheets = Vec::new();
    let mut count = 0;
    let mut length = 0;
    for name in listed.into_iter().map(|sheet| sheet.name) {
        let in_the_sheet = |cause| damaged(cause).within(&format!("sheet {name:?}"));
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(in_the_sheet)?;
        let mut sheet = Sheet::new(&name);
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(in_the_sheet)? {
            // A formula that was saved without its value must not pass for a blank.
            let value = match cell.value {
                DataRef::Empty if cell.formula.is_some() => {
                    Data::String("=formula without a value".to_owned())
                }
                value => value.into(),
            };
            count += 1;
            length += sheet.add(cell.pos, &value);
            check_size(count, length)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn of_ods(bytes: &[u8]) -> Result<Vec<Sheet>, InputError> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet::new(&name);
        for (row, column, value) in range.used_cells() {
            sheet.add((top + row as u32, left + column as u32), value);
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}
