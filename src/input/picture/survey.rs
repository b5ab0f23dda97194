//! Every grid in a picture: the whole 9x9 ones, and what else may have been meant.

use super::extent::{Block, Extent};
use super::lattice::Lattice;
use super::point::{Axes, Point};
use super::pyramid::Pyramid;
use super::seed;

/// The search starts in the largest level that has no more pixels.
const FIRST_LEVEL_PIXELS: usize = 700_000;
/// Lines are first taken to be faint. Where a pattern behind them then shows as lines too, to be strong.
const FAINT: i16 = 2;
const STRONG: i16 = 16;
/// Limits on the work in one level, for a picture that is full of squares.
const MOST_SEEDS: usize = 150;
const MOST_CELLS: usize = 4000;
/// Lines that go on past a grid leave a choice of where it lies.
const MOST_PLACINGS: usize = 3;

/// The 81 cells of a grid in the picture, in reading order.
#[derive(Clone)]
pub(super) struct Mesh(pub(super) Vec<Axes>);

impl Mesh {
    pub(super) fn area(&self) -> f32 {
        self.0.iter().map(Axes::area).sum()
    }

    pub(super) fn middle(&self) -> Point {
        self.0[self.0.len() / 2].origin
    }

    /// A page bends gently. A kink means that the lattice has slipped off its lines, or onto the next grid's.
    fn is_smooth(&self) -> bool {
        const SHARPEST_KINK: f32 = 0.08;
        let is_smooth_at = |place: usize, step: usize| {
            let [before, cell, after] = [place - step, place, place + step].map(|place| self.0[place].origin);
            (before + after - cell * 2.0).length() < SHARPEST_KINK * self.0[place].pitch()
        };
        let mut within_rows = (0..81).filter(|place| (1..8).contains(&(place % 9)));
        within_rows.all(|place| is_smooth_at(place, 1)) && (9..72).all(|place| is_smooth_at(place, 9))
    }

    fn is_in_view(&self, pyramid: &Pyramid) -> bool {
        self.0.iter().all(|cell| pyramid.holds_digit_of(cell))
    }

    pub(super) fn surrounds(&self, point: Point) -> bool {
        self.0.iter().any(|cell| cell.surround(point))
    }
}

pub(super) enum Kind {
    /// A 9x9 of cells, in each of the places where it may lie.
    Whole(Vec<Mesh>),
    /// Three by three squares. They may be boxes whose cells have no lines, or a keypad.
    Boxes(Mesh),
    CutOff,
    OtherSize {
        columns: i32,
        rows: i32,
    },
    /// Too little to be called a grid.
    Fragment,
}

pub(super) struct Sighting {
    pub(super) kind: Kind,
    pub(super) cells: Vec<Axes>,
}

impl Sighting {
    pub(super) fn area(&self) -> f32 {
        self.cells.iter().map(Axes::area).sum()
    }

    fn has_cell(&self, shape: &Axes) -> bool {
        let is_alike = |cell: &Axes| (0.6..1.4).contains(&(shape.pitch() / cell.pitch()));
        self.cells.iter().any(|cell| cell.surround(shape.origin) && is_alike(cell))
    }

    /// Whether it is a grid that cannot be read, and shares a box's worth of cells with a mesh.
    pub(super) fn has_cells_of(&self, mesh: &Mesh) -> bool {
        matches!(self.kind, Kind::CutOff | Kind::OtherSize { .. })
            && mesh.0.iter().filter(|cell| self.has_cell(cell)).count() >= 9
    }

    fn is_whole(&self) -> bool {
        matches!(self.kind, Kind::Whole(_))
    }
}

pub(super) fn sightings(pyramid: &Pyramid) -> Vec<Sighting> {
    let levels = pyramid.levels();
    let first = levels.iter().position(|level| level.pixels.len() <= FIRST_LEVEL_PIXELS).unwrap_or(0);
    let (mut sightings, mut guesses) = (Vec::new(), Vec::new());
    let usual = levels[first..].iter().take(2).map(|level| (level, FAINT));
    // A small grid in a large picture shows only in the finer levels, which take longer.
    let finer = levels[..first].iter().rev().map(|level| (level, FAINT));
    for (pass, (level, contrast)) in usual.chain([(&levels[first], STRONG)]).chain(finer).enumerate() {
        if pass >= 2 && sightings.iter().any(Sighting::is_whole) {
            break;
        }
        let shapes = seed::shapes(level, contrast);
        guesses.extend(shapes.iter().find_map(|&shape| around_a_box(shape, pyramid)));
        search(shapes, pyramid, &mut sightings);
    }
    if !sightings.iter().any(Sighting::is_whole) {
        sightings.append(&mut guesses);
    }
    sightings
}

/// The board of which a shape would be the middle box. On a screen, that may be all that lines enclose.
fn around_a_box(middle: Axes, pyramid: &Pyramid) -> Option<Sighting> {
    let cell = middle.scaled(1.0 / 3.0);
    let from_middle = |line: i32| (line - 4) as f32;
    let cells: Vec<_> =
        (0..81).map(|index| cell.moved(from_middle(index % 9), from_middle(index / 9))).collect();
    let mesh = Mesh(cells);
    mesh.is_in_view(pyramid).then(|| Sighting { kind: Kind::Boxes(mesh), cells: Vec::new() })
}

fn search(shapes: Vec<Axes>, pyramid: &Pyramid, sightings: &mut Vec<Sighting>) {
    const TRIES_FOR_A_GRID: usize = 3;
    let (known_before, mut seeds, mut cells) = (sightings.len(), 0, 0);
    for shape in shapes {
        let tries = sightings[known_before..].iter().filter(|known| known.has_cell(&shape)).count();
        let is_accounted_for = |known: &Sighting| known.is_whole() && known.has_cell(&shape);
        if tries >= TRIES_FOR_A_GRID || sightings.iter().any(is_accounted_for) {
            continue;
        }
        if let Some(lattice) = Lattice::grown_from(shape, pyramid) {
            let extent = Extent::of(&lattice, pyramid);
            let sighting =
                Sighting { kind: kind_of(&lattice, &extent, pyramid), cells: extent.axes().collect() };
            cells += lattice.corner_count();
            sightings.push(sighting);
        }
        seeds += 1;
        if seeds >= MOST_SEEDS || cells >= MOST_CELLS {
            return;
        }
    }
}

fn kind_of(lattice: &Lattice, extent: &Extent, pyramid: &Pyramid) -> Kind {
    let Block { columns, rows, .. } = extent.block;
    let is_larger_board = columns.min(rows) >= 11 && columns.abs_diff(rows) <= 1;
    let squares = if is_larger_board { Vec::new() } else { extent.squares(9) };
    let mesh = |square: &Block| mesh_of(&lattice.part(square.first, square.rows, pyramid), *square);
    if let Some(&best) = squares.first() {
        let in_view = squares.iter().take(MOST_PLACINGS).filter(|&&square| extent.is_in_view(square));
        if !extent.is_in_view(best) {
            return Kind::CutOff;
        }
        let meshes: Vec<_> = in_view.filter_map(mesh).filter(Mesh::is_smooth).collect();
        return if meshes.is_empty() { Kind::Fragment } else { Kind::Whole(meshes) };
    }
    let (may_go_on_across, may_go_on_down) = extent.may_go_on();
    let may_be_nine = |count: i32, may_go_on: bool| (9..=10).contains(&count) || (count < 9 && may_go_on);
    let is_small_board = columns == rows && [4, 6, 8].contains(&rows) && extent.is_in_view(extent.block);
    if (columns, rows) == (3, 3) && extent.is_in_view(extent.block) {
        // Such a board may have no border, so only the middle box is sure to have corners.
        let (left, top) = extent.block.first;
        let middle = lattice.part((left + 1, top + 1), 1, pyramid);
        mesh_of(&middle, extent.block)
            .filter(|mesh| mesh.is_in_view(pyramid))
            .map_or(Kind::Fragment, Kind::Boxes)
    } else if columns.min(rows) < 3 {
        Kind::Fragment
    } else if !is_small_board
        && columns.min(rows) < 9
        && may_be_nine(columns, may_go_on_across)
        && may_be_nine(rows, may_go_on_down)
    {
        Kind::CutOff
    } else if columns.min(rows) >= 4 && (columns == rows || is_larger_board) {
        Kind::OtherSize { columns, rows }
    } else {
        Kind::Fragment
    }
}

/// Divides a square of cells or of boxes into nine by nine.
fn mesh_of(lattice: &Lattice, square: Block) -> Option<Mesh> {
    let step = square.rows as f32 / 9.0;
    let place = |first: i32, line: i32| first as f32 + (line as f32 + 0.5) * step;
    let cell = |index: i32| {
        let axes = lattice.axes_at(place(square.first.0, index % 9), place(square.first.1, index / 9))?;
        Some(axes.scaled(step))
    };
    (0..81).map(cell).collect::<Option<_>>().map(Mesh)
}
