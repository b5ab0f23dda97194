//! The rules that a setter's program gives as data. Each has its own way to write the diagonals and the windows,
//! so all are brought to one: groups of cells in which no digit repeats.

use serde_json::Value;

use super::json::{is_set, items, set_fields};
use crate::board::{Cell, Clue, ClueKind, Rules};
use crate::input::InputError;
use crate::input::error::excerpt;
use crate::input::stated::Stated;
use crate::sorting::Sort;

pub(super) const COLORS_NOTE: &str = "it has colored cells, which may stand for a rule and are not used";

/// What a key says that is set.
pub(in crate::input) fn of_key(key: &str) -> Stated {
    let stated = Stated::named(key).unwrap_or_default();
    // A key that qualifies the word may mean one diagonal alone, or another rule about them.
    let letters = key.to_ascii_lowercase().replace(['_', '-', ' '], "");
    let is_plain =
        ["diagonal", "diagonals", "isdiagonal", "hasdiagonals", "sudokux", "xsudoku"].contains(&&*letters);
    if stated.has_diagonals && !is_plain { Stated::refused(key) } else { stated }
}

/// The rules so far. A cell is known by its place in reading order, from 0.
pub(super) struct Gathered {
    side: usize,
    pub(super) stated: Stated,
    groups: Vec<Group>,
    words: String,
}

struct Group {
    cells: Vec<usize>,
    /// For a mere drawing, the name by which to refuse it, unless it is of houses that we know.
    drawn_as: Option<String>,
}

impl Gathered {
    pub(super) fn new(side: usize) -> Result<Self, InputError> {
        if !Rules::offers_size(side) {
            return Err(InputError::other_size(side));
        }
        Ok(Self { side, stated: Stated::default(), groups: Vec::new(), words: String::new() })
    }

    pub(super) fn refuse(&mut self, name: &str) {
        self.stated.add(Stated::refused(name));
    }

    fn add_group(&mut self, mut cells: Vec<usize>, drawn_as: Option<&str>) {
        cells.order();
        self.groups.push(Group { cells, drawn_as: drawn_as.map(str::to_owned) });
    }

    pub(super) fn add_diagonal(&mut self, is_rising: bool, drawn_as: Option<&str>) {
        self.add_group(diagonal(self.side, is_rising), drawn_as);
    }

    fn add_clue(&mut self, cells: &[usize], total: Option<u16>) {
        let cells = cells.iter().map(|&place| cell_at(place, self.side)).collect();
        self.stated.clues.push((Clue::new(ClueKind::Cage, cells, total), None));
    }

    /// A cage with a value such as `title: Monday` only carries that, and one without any is a group. One that
    /// is no rule by its key or its own fields is a drawing.
    pub(super) fn add_cage(&mut self, name: &str, cage: &Value) {
        let total = [&cage["sum"], &cage["value"]].into_iter().find(|total| is_set(total));
        let is_a_rule = match name {
            "extraregion" => true,
            "cages" => cage["unique"].as_bool().unwrap_or(total.is_some()),
            _ => false,
        };
        let metadata = cage["value"].as_str().and_then(|text| text.split_once(':'));
        let cells: Option<Vec<_>> = items(&cage["cells"]).iter().map(|cell| place(cell, self.side)).collect();
        match (metadata, cells) {
            (Some((key, text)), _) if key.chars().all(char::is_alphabetic) => {
                self.add_metadata(key, &text.trim().into());
            }
            _ if cage.is_object() && set_fields(cage).next().is_none() => {}
            (_, Some(cells)) if !cells.is_empty() && total.is_none() => {
                self.add_group(cells, (!is_a_rule).then_some(name))
            }
            (_, Some(cells)) if !cells.is_empty() && is_a_rule && total.and_then(number).is_some() => {
                self.add_clue(&cells, total.and_then(number));
            }
            _ => self.refuse(name),
        }
    }

    pub(super) fn add_metadata(&mut self, key: &str, value: &Value) {
        match key {
            "rules" | "ruleset" => {
                let texts = value.as_str().into_iter().chain(items(value).iter().filter_map(Value::as_str));
                self.words.extend(texts.flat_map(str::split_whitespace).flat_map(|word| [word, " "]));
            }
            "variant" | "type" => self
                .stated
                .add(value.as_str().and_then(|names| Stated::listed(names, false)).unwrap_or_default()),
            // A picture behind the grid may hold clues.
            "bgimage" => self.refuse(key),
            _ if value == "false" => {}
            _ => self.stated.add(of_key(key)),
        }
    }

    pub(super) fn finish(mut self) -> Result<Stated, InputError> {
        let side = self.side;
        let diagonals = [diagonal(side, true), diagonal(side, false)];
        let windows = windows();
        let has = |wanted: &Vec<usize>| self.groups.iter().any(|group| group.cells == *wanted);
        self.stated.has_diagonals |= diagonals.iter().all(has);
        self.stated.has_windows |= side == 9 && windows.iter().all(has);
        for Group { cells, drawn_as } in &std::mem::take(&mut self.groups) {
            let is_in_a_row = cells.iter().all(|cell| cell / side == cells[0] / side);
            let is_in_a_column = cells.iter().all(|cell| cell % side == cells[0] % side);
            let is_offered = (cells.len() == side && (is_in_a_row || is_in_a_column))
                || (self.stated.has_diagonals && diagonals.contains(cells))
                || (self.stated.has_windows && windows.contains(cells));
            match drawn_as {
                _ if is_offered => {}
                Some(name) => return Err(InputError::variant(name)),
                None => self.add_clue(cells, None),
            }
        }
        self.stated.add(Stated::in_words(self.words.trim_end()));
        // Words for a rule that we offer say more than the data does, if that lacks the rule.
        let in_words = Stated::named(&self.words).unwrap_or_default();
        let speaks_of_windows = self.words.to_ascii_lowercase().contains("windo");
        if (in_words.has_diagonals && !self.stated.has_diagonals)
            || (speaks_of_windows && !self.stated.has_windows)
        {
            self.stated.words = Some(excerpt(self.words.trim_end()).into());
        }
        self.stated.objection().cloned().map_or(Ok(self.stated), Err)
    }
}

fn diagonal(side: usize, is_rising: bool) -> Vec<usize> {
    (0..side).map(|row| row * side + if is_rising { side - 1 - row } else { row }).collect()
}

pub(super) fn windows() -> [Vec<usize>; 4] {
    [10, 14, 46, 50].map(|corner| (0..9).map(|place| corner + place / 3 * 9 + place % 3).collect())
}

/// A whole number, perhaps in a string.
pub(super) fn number(value: &Value) -> Option<u16> {
    value.as_str().map_or_else(|| u16::try_from(value.as_u64()?).ok(), |text| text.trim().parse().ok())
}

fn cell_at(place: usize, side: usize) -> Cell {
    Cell::in_lines((place / side + 1) as u8, (place % side + 1) as u8)
}

pub(super) fn cell(written: &Value, side: usize) -> Option<Cell> {
    Some(cell_at(place(written, side)?, side))
}

/// The place of a cell that is written as `"R1C2"`, as `[0, 1]` or as `1`.
pub(super) fn place(cell: &Value, side: usize) -> Option<usize> {
    let from_one = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let [row, column] = match cell {
        Value::String(name) => {
            let (row, column) = name.strip_prefix('R')?.split_once('C')?;
            [from_one(row)?, from_one(column)?]
        }
        Value::Number(number) => {
            usize::try_from(number.as_u64()?).map(|place| [place / side, place % side]).ok()?
        }
        _ => serde_json::from_value(cell.clone()).ok()?,
    };
    (row < side && column < side).then(|| row * side + column)
}
