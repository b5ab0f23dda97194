//! What was read from a picture, as text that reads back as a puzzle.

use crate::board::{Cell, Rules};

/// One cell of it.
pub(super) struct Entry {
    pub(super) symbol: String,
    /// It follows the cell's name, in a comment.
    pub(super) remark: Option<String>,
}

/// The rows, with borders between their boxes.
pub(super) fn rows(entries: &[Entry], rules: &Rules) -> String {
    let (box_rows, box_columns) = rules.box_shape().expect("only boards with boxes are read");
    let width = entries.iter().map(|entry| entry.symbol.len()).max().unwrap_or(1);
    let entries: Vec<(Cell, &Entry)> = rules.cells().zip(entries).collect();
    let mut lines = Vec::new();
    for (row, entries) in (0..).zip(entries.chunks(rules.size().into())) {
        let symbols: Vec<_> = entries.iter().map(|(_, entry)| format!("{:>width$}", entry.symbol)).collect();
        let boxes: Vec<_> = symbols.chunks(box_columns.into()).map(|symbols| symbols.join(" ")).collect();
        if row > 0 && row % box_rows == 0 {
            lines.push(vec!["-".repeat(boxes[0].len()); boxes.len()].join("-+-"));
        }
        let remark = |(cell, entry): &(Cell, &Entry)| Some(format!("{cell} {}", entry.remark.as_ref()?));
        let remarks: Vec<_> = entries.iter().filter_map(remark).collect();
        lines.push(with_comment(boxes.join(" | "), &remarks.join("; ")));
    }
    lines.join("\n")
}

/// A cage with no total gets a `?` for it.
pub(super) fn cage(total: Option<u16>, cells: &[Cell], comment: &str) -> String {
    let total = total.map_or("?".to_owned(), |total| total.to_string());
    let cells: Vec<_> = cells.iter().map(Cell::to_string).collect();
    with_comment(format!("Cage {total}: {}", cells.join(" ")), comment)
}

fn with_comment(line: String, comment: &str) -> String {
    if comment.is_empty() { line } else { format!("{line}  # {comment}") }
}
