//! A grid whose regions are drawn: rows and lines of borders take turns, and the heaviest borders part regions.
//!
//! ```text
//! +---+---+---+---+
//! | 1   .   . | . |
//! +   +---+---+   +
//! ```

use crate::board::{LARGEST_SIZE, Rules};
use crate::input::InputError;
use crate::input::block::{Cut, Form};
use crate::input::draft::{Draft, Found};
use crate::input::grid_size::GridSize;
use crate::input::lines::Lines;
use crate::input::plain::plain;
use crate::input::stated::Stated;

/// The characters of borders between columns and between rows, from the lightest to the heaviest.
const UPRIGHT: [&str; 3] = [":┆┊╎¦", "|│!", "┃║#‖"];
const LEVEL: [&str; 3] = [".·┄┈╌", "-─_", "=━═#"];

/// The widest columns of the largest board, in characters of three bytes.
const LONGEST_LINE: usize = 500;

type Characters = Vec<char>;

/// The drawing that starts at the first of some lines, if one does.
pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let first = lines.line(0).filter(|line| line.len() <= LONGEST_LINE)?;
    let first_row =
        usize::from(is_borders(first) && first.chars().any(|c| weight(c, LEVEL) > 1) && !first.contains('|'));
    if first_row == 0 && !first.chars().any(|c| weight(c, UPRIGHT) > 0) {
        return None;
    }
    let mut rows: Vec<Characters> = Vec::new();
    let mut between: Vec<Characters> = Vec::new();
    while rows.len() < LARGEST_SIZE {
        let place = first_row + 2 * rows.len();
        let Some(row) = lines.line(place).filter(|line| is_cells_and_borders(line)) else { break };
        rows.push(row.chars().collect());
        let Some(borders) = lines.line(place + 1).filter(|line| is_borders(line)) else { break };
        between.push(borders.chars().collect());
    }
    if !Rules::offers_size(rows.len()) {
        return None;
    }
    let line_count = first_row + rows.len() + between.len();
    between.truncate(rows.len() - 1);
    let found = Plan::of(&rows, &between)?.puzzle()?;
    let first_row = lines.number(first_row);
    let found = found.map(|draft| draft.on_line(Some(first_row))).map_err(|error| error.at(first_row, ""));
    Some(Cut::of_grids(line_count, vec![found], Form::Rows))
}

/// How heavy a border a character is, from 0 for none.
fn weight(character: char, kinds: [&str; 3]) -> usize {
    // Most characters are cells, and it is quicker to see that.
    if character.is_ascii_digit() {
        return 0;
    }
    kinds.iter().position(|kind| kind.contains(character)).map_or(0, |lighter| lighter + 1)
}

fn is_borders(line: &str) -> bool {
    !line.trim().is_empty() && !line.contains(char::is_alphanumeric)
}

fn is_cells_and_borders(line: &str) -> bool {
    let is_fit = |c: char| !c.is_alphabetic() || GridSize::LARGEST.cell(c).is_some();
    !line.trim().is_empty() && line.chars().all(is_fit)
}

/// A drawing whose columns have been found.
struct Plan<'a> {
    rows: &'a [Characters],
    between: &'a [Characters],
    /// The position of the left border, drawn or not, and the distance from one border to the next.
    left: isize,
    pitch: isize,
}

impl<'a> Plan<'a> {
    fn of(rows: &'a [Characters], between: &'a [Characters]) -> Option<Self> {
        let start = rows
            .iter()
            .chain(between)
            .filter_map(|line| line.iter().position(|c| !c.is_whitespace()))
            .min()? as isize;
        let ways = (2..=8).flat_map(|pitch| (start + 1 - pitch..=start).rev().map(move |left| (left, pitch)));
        ways.map(|(left, pitch)| Self { rows, between, left, pitch }).find(Self::is_aligned)
    }

    /// Whether every upright border stands between cells, and every other character within one.
    fn is_aligned(&self) -> bool {
        let right = self.pitch * self.rows.len() as isize;
        let is_in_place = |(position, &character): (usize, &char)| {
            let offset = position as isize - self.left;
            let is_border = weight(character, UPRIGHT) > 0;
            character.is_whitespace() || (offset <= right && is_border == (offset % self.pitch == 0))
        };
        let longest = self.rows.iter().chain(self.between).map(Vec::len).max().unwrap_or(0) as isize;
        longest - self.left > right - self.pitch
            && self.rows.iter().all(|row| row.iter().enumerate().all(is_in_place))
    }

    /// The character so far into a column.
    fn at(&self, line: &Characters, column: usize, offset: isize) -> char {
        let position = usize::try_from(self.left + self.pitch * column as isize + offset).ok();
        position.and_then(|position| line.get(position).copied()).unwrap_or(' ')
    }

    /// The puzzle, unless the borders are all alike and so part nothing.
    fn puzzle(&self) -> Option<Found> {
        let side = self.rows.len();
        let after_columns = |row| (1..side).map(|next| weight(self.at(row, next, 0), UPRIGHT)).collect();
        let under_columns =
            |line| (0..side).map(|column| weight(self.at(line, column, self.pitch / 2), LEVEL)).collect();
        let to_the_right = heaviest(self.rows.iter().map(after_columns).collect())?;
        let below = heaviest(self.between.iter().map(under_columns).collect())?;
        let labels = regions(&to_the_right, &below);
        // Boxes with a border or two astray are still boxes.
        let is_mostly_even = to_the_right.iter().filter(|row| **row != to_the_right[0]).count() <= side / 4;
        if is_mostly_even && Rules::with_regions(&labels).is_err() {
            return None;
        }
        let grid_size = GridSize::with_letters(side);
        let mut entries = Vec::new();
        for row in self.rows {
            for column in 0..side {
                let text: String = (1..self.pitch).map(|offset| self.at(row, column, offset)).collect();
                match grid_size.field(&plain(&text)) {
                    Some(entry) => entries.push(entry),
                    None if is_mostly_even => return None,
                    None => return Some(Err(InputError::not_a_cell(text.trim(), side))),
                }
            }
        }
        Some(Draft::of(&entries).map(|draft| Draft { stated: Stated::of_map(labels), ..draft }))
    }
}

/// Which borders are of the heaviest kind, unless all are.
fn heaviest(weights: Vec<Vec<usize>>) -> Option<Vec<Vec<bool>>> {
    let most = *weights.iter().flatten().max()?;
    let varies = weights.iter().flatten().any(|&weight| weight < most);
    varies.then(|| weights.iter().map(|line| line.iter().map(|&weight| weight == most).collect()).collect())
}

/// A label for each cell, which it shares with all that it can reach without crossing a border.
fn regions(to_the_right: &[Vec<bool>], below: &[Vec<bool>]) -> Vec<u8> {
    let side = to_the_right.len();
    let mut labels: Vec<u8> = (0..side * side).map(|cell| cell as u8).collect();
    let mut join = |one: usize, other: usize| {
        let kept = labels[one];
        let replaced = labels[other];
        labels.iter_mut().filter(|label| **label == replaced).for_each(|label| *label = kept);
    };
    for (row, column) in (0..side * side).map(|cell| (cell / side, cell % side)) {
        let cell = row * side + column;
        if to_the_right[row].get(column) == Some(&false) {
            join(cell, cell + 1);
        }
        if below.get(row).is_some_and(|borders| !borders[column]) {
            join(cell, cell + side);
        }
    }
    labels
}
