//! A variant's clues, one to a line: `Cage 15: r1c1 r1c2` as we write them, and as people do.

use super::clue_cells::{self, starts_with_a_cell};
use crate::board::{Cell, Clue, ClueKind, Digit, LARGEST_SIZE, MOST_CLUES};
use crate::input::InputError;
use crate::input::block::{Block, Cut};
use crate::input::error::excerpt;
use crate::input::lines::Lines;
use crate::input::plain::{content, without_comment};
use crate::input::stated::Stated;

/// A line's parts: `Cage`, `15` and `r1c1 r1c2`.
struct Written {
    name: String,
    numbers: Vec<u16>,
    cells: String,
    has_a_colon: bool,
    /// As in `r1c1 + r1c2 = 15`.
    ends_in_its_total: bool,
}

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let first = Written::at(lines, 0)?;
    let next = Written::at(lines, 1).filter(Written::is_surely_a_clue);
    if !first.is_surely_a_clue()
        && !next.is_some_and(|next| first.can_stand_beside(&next) && !first.is_only_cells())
    {
        return None;
    }
    let is_from_zero = first.cells.starts_with('(') && has_a_zero(lines);
    let mut stated = Stated::default();
    let mut count = 0;
    while count <= MOST_CLUES
        && let Some(written) =
            Written::at(lines, count).filter(|one| one.is_surely_a_clue() || one.can_stand_beside(&first))
    {
        let line = lines.kept(count)?;
        let added = clue_cells::read(&written.cells, is_from_zero).and_then(|cells| {
            match stated.clues.last_mut() {
                // A long clue goes on in the next line.
                Some((clue, _)) if written.is_only_cells() => clue.cells.extend(cells),
                _ => stated.clues.push((written.clue(cells)?, Some(line.number))),
            }
            Ok(())
        });
        if let Err(error) = added {
            stated.refusal.get_or_insert(error.at(line.number, &line.text));
        }
        count += 1;
    }
    Some(Cut { lines: count, blocks: vec![Block::Clues(stated)] })
}

impl Written {
    fn at(lines: &mut Lines, place: usize) -> Option<Self> {
        // A quick look, since it is taken at every line of a collection.
        let line = content(
            lines
                .line(place)
                .filter(|line| line.bytes().any(|byte| b"cC(".contains(&byte) || !byte.is_ascii()))?,
        );
        let line = without_comment(&line);
        let starts_a_word = |at: usize| !line[..at].ends_with(char::is_alphanumeric);
        let mut starts = line.match_indices(['r', 'R', '(']).map(|(at, _)| at);
        let (head, rest) =
            line.split_at(starts.find(|&at| starts_a_word(at) && starts_with_a_cell(&line[at..]))?);
        let trailing = rest.rsplit_once(['=', ':']).filter(|_| head.trim().is_empty());
        let (head, cells) = trailing.map_or((head, rest), |(cells, total)| (total, cells));
        let bare = head.trim_matches([' ', '\t', ':', '=', '-', '*']);
        let (name, numbers) = bare.split_at(bare.find(|c: char| c.is_ascii_digit()).unwrap_or(bare.len()));
        let numbers = numbers.split([' ', ',']).filter(|word| !word.is_empty());
        let number = |word: &str| {
            word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(u16::MAX))
        };
        // `3: r1c1 = 5` is a numbered move.
        (!cells.contains(['=', '<', ':'])).then_some(Self {
            name: name.trim().to_owned(),
            numbers: numbers.map(number).collect::<Option<_>>()?,
            cells: cells.trim().to_owned(),
            has_a_colon: head.contains([':', '=']),
            ends_in_its_total: trailing.is_some(),
        })
    }

    /// Its kind, and the value that the name implies.
    fn kind(&self) -> Option<(ClueKind, Option<u16>)> {
        Some(match self.name.to_ascii_lowercase().replace([' ', '_'], "-").as_str() {
            "" if !self.numbers.is_empty() => (ClueKind::Cage, None),
            "killer" | "killer-cage" | "sum" | "region" | "extra-region" => (ClueKind::Cage, None),
            "thermo" => (ClueKind::Thermometer, None),
            "whispers" | "german-whisper" | "german-whispers" => (ClueKind::Whisper, None),
            "between-line" => (ClueKind::Between, None),
            "x" => (ClueKind::Xv, Some(10)),
            "v" => (ClueKind::Xv, Some(5)),
            name => (ClueKind::named(name)?, None),
        })
    }

    fn is_surely_a_clue(&self) -> bool {
        let count = clue_cells::count(&self.cells);
        match self.name.len() {
            _ if self.ends_in_its_total => {
                self.name.is_empty() && self.cells.contains('+') && count.is_some()
            }
            0 => self.kind().is_some() && count.is_some_and(|count| count > 1 || self.has_a_colon),
            1 => self.kind().is_some() && count == Some(2),
            _ if self.kind().is_some() => self.has_a_colon || count.is_some(),
            _ => count.is_some() && Stated::named(&self.name).is_some(),
        }
    }

    /// Beside a clue, a line of cells is one too, however it is misspelled. Elsewhere it may be a remark or a move.
    fn can_stand_beside(&self, clue: &Self) -> bool {
        if self.ends_in_its_total {
            return clue.ends_in_its_total && self.name.is_empty();
        }
        self.kind().is_some() || clue_cells::count(&self.cells).is_some()
    }

    fn is_only_cells(&self) -> bool {
        self.name.is_empty() && self.numbers.is_empty()
    }

    fn clue(&self, cells: Vec<Cell>) -> Result<Clue, InputError> {
        // The text of a refused picture has such lines.
        if self.name.ends_with('?') {
            return Err(
                InputError::malformed("this clue has a ? for its number").hint("write the number there")
            );
        }
        let Some((kind, value)) = self.kind() else {
            let kinds = ClueKind::ALL.map(|kind| kind.name().replace('-', " ")).join(", ");
            let error =
                InputError::unsupported(format!("there is no kind of clue named {:?}", excerpt(&self.name)));
            return Err(error.hint(format!("the kinds are {kinds}")));
        };
        let mut clue = Clue::new(kind, cells, value);
        match self.numbers[..] {
            [] => {}
            _ if kind == ClueKind::Quadruple => {
                let digit = |&number: &u16| {
                    Some(Digit::at(usize::from(number).checked_sub(1).filter(|&index| index < LARGEST_SIZE)?))
                };
                let digits = self.numbers.iter().map(digit).collect::<Option<_>>();
                clue.digits = digits.ok_or_else(|| {
                    InputError::malformed(format!("{clue} needs digits, with spaces between them"))
                })?;
            }
            [number] if kind.takes_a_value() => clue.value = Some(number),
            _ => return Err(InputError::malformed(format!("{clue} has too many numbers before its cells"))),
        }
        Ok(clue)
    }
}

/// Whether any pair in the coming equations has a 0.
fn has_a_zero(lines: &mut Lines) -> bool {
    let mut run = (0..MOST_CLUES).map_while(|place| Some(Written::at(lines, place)?.cells.replace(' ', "")));
    run.any(|cells| cells.contains("(0,") || cells.contains(",0)"))
}
