//! Where each cell of one grid lies in a picture.

use crate::board::Cell;
use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Pyramid;
use crate::point::Point;

/// Some cells, by their places in reading order.
pub(crate) type Places = Vec<usize>;

pub(crate) fn cell_at(place: usize, side: usize) -> Cell {
    Cell::in_lines((place / side + 1) as u8, (place % side + 1) as u8)
}

/// A square of cells, in reading order.
#[derive(Clone)]
pub(crate) struct Mesh {
    pub(crate) cells: Vec<Axes>,
}

/// Where two cells meet.
pub(crate) struct Edge {
    pub(crate) places: [usize; 2],
    /// From its middle. It runs to the right.
    pub(crate) axes: Axes,
}

impl Mesh {
    /// `cell` is given a column and a row.
    pub(super) fn of(side: usize, cell: impl Fn(f32, f32) -> Option<Axes>) -> Option<Self> {
        let cells = (0..side * side).map(|place| cell((place % side) as f32, (place / side) as f32));
        Some(Self { cells: cells.collect::<Option<_>>()? })
    }

    pub(crate) fn side(&self) -> usize {
        self.cells.len().isqrt()
    }

    pub(crate) fn area(&self) -> f32 {
        self.cells.iter().map(Axes::area).sum()
    }

    pub(crate) fn middle(&self) -> Point {
        self.cells[self.side() / 2 * (self.side() + 1)].origin
    }

    pub(crate) fn surrounds(&self, point: Point) -> bool {
        self.cells.iter().any(|cell| cell.surround(point))
    }

    /// A page bends, most near a book's spine. A sharper kink means that the lattice has slipped off its lines, or onto the next grid's.
    pub(super) fn is_smooth(&self) -> bool {
        const SHARPEST_KINK: f32 = 0.25;
        let side = self.side();
        let is_smooth_at = |place: usize, step: usize| {
            let [before, cell, after] =
                [place - step, place, place + step].map(|place| self.cells[place].origin);
            (before + after - cell * 2.0).length() < SHARPEST_KINK * self.cells[place].pitch()
        };
        let mut within_rows = (0..side * side).filter(|place| (1..side - 1).contains(&(place % side)));
        let mut within_columns = side..side * (side - 1);
        within_rows.all(|place| is_smooth_at(place, 1))
            && within_columns.all(|place| is_smooth_at(place, side))
            && !self.has_a_gap()
            && !self.turned_back(1).has_a_gap()
    }

    /// Whether a column is narrower than both its neighbors, as the space between two grids is. A curl never does that.
    fn has_a_gap(&self) -> bool {
        const NARROWEST: f32 = 0.87;
        let width = |column: usize| {
            self.cells[column..].iter().step_by(self.side()).map(|cell| cell.right.length()).sum()
        };
        let widths: Vec<f32> = (0..self.side()).map(width).collect();
        widths.windows(3).any(|three| three[1] < NARROWEST * three[0].min(three[2]))
    }

    pub(super) fn is_in_view(&self, pyramid: &Pyramid) -> bool {
        self.cells.iter().all(|cell| pyramid.holds_digit_of(cell))
    }

    /// The cells as the grid's own rows and columns run, if it is turned clockwise by so many quarters.
    pub(crate) fn turned_back(&self, quarters: usize) -> Self {
        let side = self.side();
        let mut cells = self.cells.clone();
        for _ in 0..quarters {
            let source = |place: usize| side * (place % side) + side - 1 - place / side;
            cells = (0..cells.len()).map(|place| cells[source(place)].turned()).collect();
        }
        Self { cells }
    }

    pub(crate) fn mirrored(&self) -> Self {
        let backward = self.cells.chunks(self.side()).flat_map(|row| row.iter().rev());
        Self { cells: backward.map(|&cell| Axes { right: cell.right * -1.0, ..cell }).collect() }
    }

    pub(crate) fn inner_edges(&self) -> Vec<Edge> {
        let side = self.side();
        let between = |places: [usize; 2]| Axes::mean(&places.map(|place| self.cells[place]));
        let mut edges = Vec::new();
        for place in 0..self.cells.len() {
            if place % side + 1 < side {
                let places = [place, place + 1];
                edges.push(Edge { places, axes: between(places).turned() });
            }
            if place / side + 1 < side {
                let places = [place, place + side];
                edges.push(Edge { places, axes: between(places) });
            }
        }
        edges
    }

    /// Where four cells meet, each with the place of its top left one.
    pub(crate) fn inner_corners(&self) -> impl Iterator<Item = (usize, Axes)> {
        let side = self.side();
        let firsts = (0..side * (side - 1)).filter(move |place| place % side + 1 < side);
        firsts.map(move |first| {
            (first, Axes::mean(&[0, 1, side, side + 1].map(|step| self.cells[first + step])))
        })
    }
}
