//! Which cells of a lattice are ruled, and so how large its grid is and where a board lies in it.

use std::collections::BTreeMap;

use super::corners::{CornerGrid, Node};
use super::ruling;
use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Pyramid;
use crate::sorting::Sort;

/// A block of cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub(super) first: Node,
    pub(super) columns: i32,
    pub(super) rows: i32,
}

impl Block {
    pub(super) fn cells(self) -> impl Iterator<Item = Node> {
        let (left, top) = self.first;
        (top..top + self.rows)
            .flat_map(move |row| (left..left + self.columns).map(move |column| (column, row)))
    }

    /// Its rows, and its columns.
    fn strips(self) -> impl Iterator<Item = Self> {
        let (left, top) = self.first;
        let rows = (top..top + self.rows).map(move |row| Self { first: (left, row), rows: 1, ..self });
        rows.chain((left..left + self.columns).map(move |column| Self {
            first: (column, top),
            columns: 1,
            ..self
        }))
    }

    /// The four strips that lie along it on the outside.
    fn surroundings(self) -> [Self; 4] {
        let (left, top) = self.first;
        [
            Self { first: (left - 1, top), columns: 1, ..self },
            Self { first: (left + self.columns, top), columns: 1, ..self },
            Self { first: (left, top - 1), rows: 1, ..self },
            Self { first: (left, top + self.rows), rows: 1, ..self },
        ]
    }
}

struct CellSides {
    axes: Axes,
    /// How strong the line on each side is, or 0.
    top: f32,
    left: f32,
    is_in_view: bool,
}

pub(super) struct Extent {
    cells: BTreeMap<Node, CellSides>,
    /// The block with the most ruled cells for the fewest others.
    pub(super) block: Block,
}

impl Extent {
    pub(super) fn of(lattice: &CornerGrid, pyramid: &Pyramid) -> Self {
        // A grid without a border has no corners at its rim, so look further.
        let (least, most) = lattice.bounds();
        let searched = Block {
            first: (least.0 - 2, least.1 - 2),
            columns: most.0 - least.0 + 4,
            rows: most.1 - least.1 + 4,
        };
        let sides = |node| Some((node, CellSides::of(lattice.axes_in_cell(node)?, pyramid)));
        let mut extent =
            Self { cells: searched.cells().filter_map(sides).collect(), block: Block::default() };
        extent.block = extent.best_block(searched);
        extent
    }

    /// A cell that is merely next to a grid has a line on one side alone.
    fn is_ruled(&self, (column, row): Node) -> bool {
        let has_top = |node| self.cells.get(&node).is_some_and(|cell| cell.top > 0.0);
        let has_left = |node| self.cells.get(&node).is_some_and(|cell| cell.left > 0.0);
        (has_top((column, row)) || has_top((column, row + 1)))
            && (has_left((column, row)) || has_left((column + 1, row)))
    }

    fn ruled_in(&self, block: Block) -> i32 {
        block.cells().filter(|&node| self.is_ruled(node)).count() as i32
    }

    /// For each run of rows, finds the best run of columns in one sweep.
    fn best_block(&self, searched: Block) -> Block {
        let (mut best, mut best_score) = (Block::default(), 0);
        let (left, top) = searched.first;
        for first_row in top..top + searched.rows {
            let mut column_scores = vec![0; searched.columns as usize];
            for last_row in first_row..top + searched.rows {
                let (mut first_column, mut score) = (left, 0);
                for (column, column_score) in (left..).zip(&mut column_scores) {
                    *column_score += if self.is_ruled((column, last_row)) { 1 } else { -1 };
                    if score <= 0 {
                        (first_column, score) = (column, 0);
                    }
                    score += *column_score;
                    if score > best_score {
                        let (columns, rows) = (column - first_column + 1, last_row - first_row + 1);
                        (best, best_score) =
                            (Block { first: (first_column, first_row), columns, rows }, score);
                    }
                }
            }
        }
        best
    }

    /// The squares of a side that are ruled in every row and column, the likeliest Sudoku first.
    pub(super) fn squares(&self, side: i32) -> Vec<Block> {
        let squares = self.cells.keys().map(|&first| Block { first, columns: side, rows: side });
        let is_ruled = |square: &Block| {
            square.strips().all(|strip| 3 * self.ruled_in(strip) >= side)
                && 4 * self.ruled_in(*square) >= 3 * side * side
        };
        let mut scored: Vec<_> =
            squares.filter(is_ruled).map(|square| (self.likeness(square), square)).collect();
        scored.order_by(|one, other| other.0.total_cmp(&one.0));
        scored.into_iter().map(|(_, square)| square).collect()
    }

    /// The ruled cells, and a little more the stronger the lines between boxes are.
    fn likeness(&self, square: Block) -> f32 {
        let box_side = if square.rows == 9 { 3 } else { square.rows / 2 };
        let (mut on_box_lines, mut on_all) = (0.0, 0.0);
        for (node, cell) in square.cells().filter_map(|node| Some((node, self.cells.get(&node)?))) {
            for (line, strength) in
                [(node.0 - square.first.0, cell.left), (node.1 - square.first.1, cell.top)]
            {
                on_all += strength;
                on_box_lines += if line % box_side == 0 { strength } else { 0.0 };
            }
        }
        self.ruled_in(square) as f32 + 20.0 * on_box_lines / on_all
    }

    pub(super) fn is_in_view(&self, block: Block) -> bool {
        block.cells().all(|node| self.cells.get(&node).is_none_or(|cell| cell.is_in_view))
    }

    /// Whether the picture's edge may hide more of the grid, across and down.
    pub(super) fn may_go_on(&self) -> (bool, bool) {
        let [left, right, above, below] = self.block.surroundings().map(|strip| !self.is_in_view(strip));
        (left || right, above || below)
    }

    /// The cells of its block.
    pub(super) fn axes(&self) -> impl Iterator<Item = Axes> {
        self.block.cells().filter_map(|node| Some(self.cells.get(&node)?.axes))
    }
}

impl CellSides {
    fn of(axes: Axes, pyramid: &Pyramid) -> Self {
        /// How far a line may be from its place.
        const LEEWAY: f32 = 0.16;
        let strength = |along, across| {
            let found = ruling::find(pyramid, axes.at(-0.5, -0.5), along, across);
            found.filter(|line| line.offset.abs() < LEEWAY).map_or(0.0, |line| line.strength)
        };
        let is_in_view = pyramid.holds_digit_of(&axes);
        Self { axes, top: strength(axes.right, axes.down), left: strength(axes.down, axes.right), is_in_view }
    }
}
