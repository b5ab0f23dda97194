//! Pictures and workbooks: telling them by their first bytes, and reading them if this build has their features.

use std::io::Read;

use image::ImageFormat;

use super::block::Block;
use super::draft::Found;
use super::{InputError, foreign};

/// The blocks of all sheets, in order.
pub(super) type Workbook = Box<dyn Iterator<Item = Block> + Send + Sync>;

pub(super) fn is_a_picture(head: &[u8]) -> bool {
    let offered = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];
    image::guess_format(head).is_ok_and(|format| offered.contains(&format))
}

/// Whether a file is in one of the containers that workbooks share with other documents.
pub(super) fn may_be_a_workbook(head: &[u8]) -> bool {
    head.starts_with(foreign::ZIP) || head.starts_with(foreign::COMPOUND_FILE)
}

#[cfg(feature = "pictures")]
pub(super) fn read_picture(file: &mut dyn Read) -> Vec<Found> {
    super::picture::read(file)
}

#[cfg(not(feature = "pictures"))]
pub(super) fn read_picture(_: &mut dyn Read) -> Vec<Found> {
    let error = InputError::unsupported("this is a picture, and this build reads none");
    vec![Err(error.hint("build sudoku-render with its feature `pictures`"))]
}

#[cfg(feature = "workbooks")]
pub(super) fn read_workbook(file: &mut dyn Read) -> Result<Workbook, InputError> {
    Ok(Box::new(super::document::workbook::read(file)?))
}

#[cfg(not(feature = "workbooks"))]
pub(super) fn read_workbook(_: &mut dyn Read) -> Result<Workbook, InputError> {
    let error = InputError::unsupported("this is a workbook or another archive, and this build reads none");
    Err(error.hint("build sudoku-render with its feature `workbooks`"))
}
