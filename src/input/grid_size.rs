//! The size of the grid that is being read, which decides what counts as a cell.

use super::entry::{Entry, Glyph, Glyphs};
use crate::board::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GridSize {
    pub(super) side: usize,
    /// Whether letters are cells. Otherwise they are labels, words or typos.
    pub(super) has_letters: bool,
}

impl GridSize {
    pub(super) const CLASSIC: Self = Self { side: 9, has_letters: false };
    pub(super) const LARGEST: Self = Self::with_letters(16);

    pub(super) const fn with_letters(side: usize) -> Self {
        Self { side, has_letters: true }
    }

    /// Every shape but the classic one. Of two that fit some lines equally well, the earlier is likelier.
    pub(super) fn others() -> impl Iterator<Item = Self> {
        let sides = (4..=16).rev().filter(|&side| Rules::offers_size(side));
        let without_letters =
            sides.clone().filter(|&side| side < 9).map(|side| Self { side, has_letters: false });
        without_letters.chain(sides.map(Self::with_letters))
    }

    /// The shape with this many cells, if there is such a board.
    pub(super) fn with_cells(count: usize) -> Option<Self> {
        let side = count.isqrt();
        (side * side == count && Rules::offers_size(side)).then_some(Self::with_letters(side))
    }

    pub(super) fn is_classic(self) -> bool {
        self == Self::CLASSIC
    }

    pub(super) fn glyph(self, character: char) -> Option<Glyph> {
        match character.to_ascii_uppercase() {
            digit @ '1'..='9' => Some(Glyph::Number(digit as u8 - b'0')),
            letter @ 'A'..='P' if self.has_letters => {
                let place = letter as u8 - b'A';
                (usize::from(place) < self.side).then_some(Glyph::Letter(place))
            }
            _ => None,
        }
    }

    /// A cell that is one character.
    pub(super) fn cell(self, character: char) -> Option<Entry> {
        match character {
            '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?' => {
                Some(Entry::Blank(character.to_ascii_lowercase()))
            }
            _ => self.glyph(character).map(Entry::Bare),
        }
    }

    /// A field of a table or a spreadsheet: one cell, nothing, or a number such as `5.0`.
    pub(super) fn field(self, field: &str) -> Option<Entry> {
        const WORDS_FOR_NOTHING: [&str; 9] =
            ["null", "none", "nil", "nothing", "undefined", "nan", "na", "-1", "&nbsp;"];
        let field = whole_number(field.trim_matches([' ', '\t', '"', '\'', '=']));
        match *field.as_bytes() {
            [] => Some(Entry::EMPTY),
            [byte] => self.cell(byte.into()),
            [b'+', byte] => self.glyph(byte.into()).map(Entry::Placed),
            // Beside numbers of two digits, the others may be padded and the blanks doubled.
            [b'0', byte @ b'0'..=b'9'] if self.side > 9 => self.cell(byte.into()),
            [b'1', ones @ b'0'..=b'6'] if self.side > 9 => Some(Entry::Bare(Glyph::Number(10 + ones - b'0'))),
            [byte @ (b'.' | b'_' | b'-'), again] if self.side > 9 && byte == again => self.cell(byte.into()),
            _ => {
                WORDS_FOR_NOTHING.iter().any(|word| field.eq_ignore_ascii_case(word)).then_some(Entry::EMPTY)
            }
        }
    }

    /// Different digits, written side by side.
    pub(super) fn candidates(self, word: &str) -> Option<Glyphs> {
        let glyphs: Glyphs = word.chars().map(|character| self.glyph(character)).collect::<Option<_>>()?;
        (glyphs.len() == word.len()).then_some(glyphs)
    }

    /// An unbroken run of cells, in which `+` marks a placed digit; or the first thing that is no cell.
    pub(super) fn run(self, run: &str) -> Result<Vec<Entry>, char> {
        let mut entries = Vec::with_capacity(run.len().min(81));
        let mut characters = run.chars();
        while let Some(character) = characters.next() {
            let entry = match character {
                '+' => characters.next().and_then(|digit| self.glyph(digit)).map(Entry::Placed),
                _ => self.cell(character),
            };
            entries.push(entry.ok_or(character)?);
        }
        Ok(entries)
    }
}

/// A number without the zeros that a spreadsheet puts after its point. Any other text stays as it is.
fn whole_number(field: &str) -> &str {
    let field = ["E+00", "e+00"].iter().find_map(|power| field.strip_suffix(power)).unwrap_or(field);
    let Some((whole, fraction)) = field.split_once(['.', ',']) else { return field };
    let is_a_number = matches!(whole.as_bytes(), [b'0'..=b'9'] | [b'1', b'0'..=b'9']);
    let is_all_zeros = !fraction.is_empty() && fraction.bytes().all(|byte| byte == b'0');
    if is_a_number && is_all_zeros { whole } else { field }
}
