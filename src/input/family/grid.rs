//! Plain grids: `.prb`, `.sdk`, `.ss` and what people paste from forums. Every cell is written out.

use super::{Reading, inside_brackets, is_row_label};
use crate::input::entry::Entry;
use crate::input::rows::Row;

const SEPARATORS: [char; 13] = [' ', '\t', '|', '!', ':', ',', ';', '/', '"', '\'', '`', '[', ']'];

pub(super) fn read(line: &str) -> Option<Reading> {
    let mut words: Vec<_> = inside_brackets(line).split(SEPARATORS).filter(|word| !word.is_empty()).collect();
    let symbols = |words: &[&str]| words.iter().flat_map(|word| word.chars()).collect::<Vec<_>>();
    if is_border(&symbols(&words)) {
        let is_heading = line.trim_start().starts_with('|') && !line.contains('+');
        return Some(if is_heading { Reading::HeadingRule } else { Reading::Rule });
    }
    if let Some(label) =
        [2, 1].into_iter().find(|&count| words.len() > count && is_row_label(&words[..count].concat()))
        && symbols(&words[label..]).len() >= 9
    {
        words.drain(..label);
        words.pop_if(|last| is_row_label(last));
    }
    // Larger boards write numbers of two digits.
    if words.len() > 11 && words.iter().all(|word| word.len() <= 2 && Entry::of_run(word).is_ok()) {
        return Some(Reading::Row(Row::of(words, |word| Entry::of_field(word))));
    }
    let symbols = symbols(&words);
    let strangers = symbols.iter().filter(|&&symbol| Entry::of_char(symbol).is_none()).count();
    let is_row = match symbols.len() {
        4..=7 | 30.. => strangers == 0,
        // And some write letters.
        12 | 16 | 25 if !symbols.iter().any(|symbol| symbol.is_lowercase()) => {
            3 * strangers <= 2 * symbols.len()
        }
        8..30 => strangers <= 2,
        _ => false,
    };
    is_row.then(|| Reading::Row(Row::of(symbols, |&symbol| Entry::of_char(symbol))))
}

/// About nine of one blank may be an empty row, so that is left for the whole grid to decide.
fn is_border(symbols: &[char]) -> bool {
    let is_uniform = symbols.windows(2).all(|pair| pair[0] == pair[1]);
    let may_be_row = symbols.iter().all(|&symbol| symbol == '.') && !symbols.is_empty()
        || is_uniform && (8..=10).contains(&symbols.len()) && Entry::of_char(symbols[0]).is_some();
    !may_be_row && symbols.iter().all(|symbol| "-_*=+~.\\".contains(*symbol))
}
