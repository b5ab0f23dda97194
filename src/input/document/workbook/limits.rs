//! How large a workbook may be, and the errors for one that cannot be read.

use std::fmt::Display;

use crate::input::error::excerpt;
use crate::input::lines::LARGEST_DOCUMENT;
use crate::input::{InputError, InputErrorKind};

/// In all sheets together, with the empty cells between the others.
const MOST_CELLS: u64 = 1_000_000;

pub(super) const MOST_BYTES: u64 = LARGEST_DOCUMENT as u64;

pub(super) const MOST_SHEETS: usize = 1000;

pub(super) fn check_size(cells: u64, bytes: u64) -> Result<(), InputError> {
    if cells > MOST_CELLS {
        Err(too_large("this workbook's sheets span more than 1,000,000 cells"))
    } else if bytes > MOST_BYTES {
        Err(too_large("this workbook unpacks to more than 64 MiB"))
    } else {
        Ok(())
    }
}

pub(super) fn too_large(what: &str) -> InputError {
    InputError::new(InputErrorKind::TooLarge, format!("{what}, which is the limit"))
        .hint("copy just the puzzles into a new workbook, or save them as CSV")
}

pub(super) fn damaged(cause: impl Display) -> InputError {
    InputError::malformed(format!("this workbook cannot be opened: {}", excerpt(&cause.to_string())))
        .hint("save it again, without a password")
}
