//! Plain grids: `.prb`, `.sdk`, `.ss` and what people paste from forums. Every cell is written out.

use super::cells::{Part, Row, emphasized, is_row_label};
use crate::input::grid_size::GridSize;

const SEPARATORS: [char; 13] = [' ', '\t', '|', '!', ':', ',', ';', '/', '"', '\'', '`', '[', ']'];

pub(super) fn read(line: &str, grid_size: GridSize) -> Option<Part> {
    let mut words: Vec<_> = line.split(SEPARATORS).filter(|word| !word.is_empty()).collect();
    // Stars around a digit make it bold, unless they are the row's blanks.
    if symbols(&words).len() > grid_size.side + 1 {
        words = words.into_iter().map(emphasized).collect();
    }
    if is_border(&symbols(&words), grid_size) {
        let is_heading = line.trim_start().starts_with('|') && !line.contains('+');
        return Some(if is_heading { Part::HeadingRule } else { Part::Border });
    }
    drop_labels(&mut words, grid_size);
    // Larger boards write numbers of two digits.
    let fewest_numbers = if grid_size.side > 9 { grid_size.side - 2 } else { 12 };
    let has_placed_digits = words.len() == grid_size.side && words.iter().any(|word| word.starts_with('+'));
    let is_a_cell = |word: &&str| word.len() <= 2 && grid_size.run(word).is_ok();
    if (words.len() >= fewest_numbers || has_placed_digits) && words.iter().all(is_a_cell) {
        return Some(Part::Row(Row::of(words, |word| grid_size.field(word))));
    }
    let symbols = symbols(&words);
    is_row(&symbols, grid_size).then(|| Part::Row(Row::of(symbols, |&symbol| grid_size.cell(symbol))))
}

fn symbols(words: &[&str]) -> Vec<char> {
    words.iter().flat_map(|word| word.chars()).collect()
}

/// Drops a label at the start and its twin at the end, if a whole row is left without them.
fn drop_labels(words: &mut Vec<&str>, grid_size: GridSize) {
    let is_whole = |words: &[&str]| symbols(words).len() >= grid_size.side;
    let is_label = |count: usize| words.len() > count && is_row_label(&words[..count].concat());
    // A label such as `Row 1` takes two words.
    if let Some(label) = [2, 1].into_iter().find(|&count| is_label(count))
        && is_whole(&words[label..])
    {
        words.drain(..label);
        if is_whole(&words[..words.len() - 1]) {
            words.pop_if(|last| is_row_label(last));
        }
    }
}

/// Whether some symbols are meant as a row, although perhaps a damaged one.
fn is_row(symbols: &[char], grid_size: GridSize) -> bool {
    let strangers = symbols.iter().filter(|&&symbol| grid_size.cell(symbol).is_none()).count();
    let has_lowercase = symbols.iter().any(|symbol| symbol.is_lowercase());
    if !grid_size.is_classic() {
        let has =
            |test: fn(&char) -> bool| symbols.iter().any(|symbol| test(symbol) && !"xX".contains(*symbol));
        let is_a_word = has(char::is_ascii_lowercase) && has(char::is_ascii_uppercase);
        let is_near = symbols.len().abs_diff(grid_size.side) <= grid_size.side.div_ceil(4);
        return (is_near && strangers <= 1 && !is_a_word)
            || (strangers == 0 && symbols.len() > grid_size.side);
    }
    match symbols.len() {
        4..=7 | 30.. => strangers == 0,
        // A row of a larger board may have letters.
        12 | 16 | 25 if !has_lowercase => 3 * strangers <= 2 * symbols.len(),
        8..30 => strangers <= 2,
        _ => false,
    }
}

/// About a row's length of one blank may be an empty row, so that is left for the whole grid to decide.
fn is_border(symbols: &[char], grid_size: GridSize) -> bool {
    let is_uniform = symbols.windows(2).all(|pair| pair[0] == pair[1]);
    let is_dots = !symbols.is_empty() && symbols.iter().all(|&symbol| symbol == '.');
    let slack = usize::from(grid_size.side == 9);
    let is_a_rows_length = symbols.len().abs_diff(grid_size.side) <= slack;
    let may_be_row = is_dots || (is_uniform && is_a_rows_length && grid_size.cell(symbols[0]).is_some());
    !may_be_row && symbols.iter().all(|symbol| "-_*=+~.\\".contains(*symbol))
}
