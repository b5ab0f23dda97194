//! Every grid in a picture: the whole ones, and what else may have been meant.

use super::corners::{CornerGrid, Course, Node};
use super::extent::{Block, Extent};
use super::mesh::Mesh;
use super::seed;
use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Pyramid;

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

pub(crate) enum Kind {
    /// A 9x9 of cells, in each of the places where it may lie.
    Whole(Vec<Mesh>),
    /// A 4x4, a 6x6 or an 8x8.
    Small {
        mesh: Mesh,
        /// Whether the edge of the picture may hide the rest of a 9x9.
        may_be_a_part: bool,
    },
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

pub(crate) struct Sighting {
    pub(crate) kind: Kind,
    pub(crate) cells: Vec<Axes>,
}

impl Sighting {
    pub(crate) fn area(&self) -> f32 {
        self.cells.iter().map(Axes::area).sum()
    }

    fn has_cell(&self, shape: &Axes) -> bool {
        let is_alike = |cell: &Axes| (0.6..1.4).contains(&(shape.pitch() / cell.pitch()));
        self.cells.iter().any(|cell| cell.surround(shape.origin) && is_alike(cell))
    }

    /// Whether it is a grid but no whole 9x9, and shares a box's worth of cells with a mesh.
    pub(crate) fn has_cells_of(&self, mesh: &Mesh) -> bool {
        matches!(self.kind, Kind::CutOff | Kind::Small { .. } | Kind::OtherSize { .. })
            && mesh.cells.iter().filter(|cell| self.has_cell(cell)).count() >= 9
    }

    fn is_whole(&self) -> bool {
        matches!(self.kind, Kind::Whole(_))
    }
}

pub(crate) fn sightings(pyramid: &Pyramid) -> Vec<Sighting> {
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
    let mesh = Mesh::of(9, |column, row| Some(cell.moved(column - 4.0, row - 4.0)))?;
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
        if let Some(lattice) = CornerGrid::grown_from(shape, pyramid) {
            cells += lattice.corner_count();
            sightings.push(sighting_of(lattice, pyramid));
        }
        seeds += 1;
        if seeds >= MOST_SEEDS || cells >= MOST_CELLS {
            return;
        }
    }
}

fn sighting_of(lattice: CornerGrid, pyramid: &Pyramid) -> Sighting {
    let of = |lattice: &CornerGrid| {
        let extent = Extent::of(lattice, pyramid);
        (Sighting { kind: kind_of(lattice, &extent, pyramid), cells: extent.axes().collect() }, extent.block)
    };
    let (straight, Block { columns, rows, .. }) = of(&lattice);
    // Whole one way and short the other, it may curve into a book's spine.
    let may_curve = (5..9).contains(&columns.min(rows)) && columns.max(rows) == 9;
    let bent = may_curve.then(|| of(&lattice.grown(Course::Bending, pyramid)).0);
    bent.filter(Sighting::is_whole).unwrap_or(straight)
}

fn kind_of(lattice: &CornerGrid, extent: &Extent, pyramid: &Pyramid) -> Kind {
    let Block { columns, rows, .. } = extent.block;
    let mesh = |square: &Block| {
        let part = lattice.part(square.first, square.rows, pyramid);
        let cells = square.cells().map(|node| part.axes_in_cell(node)).collect::<Option<_>>()?;
        Some(Mesh { cells }).filter(Mesh::is_smooth)
    };
    let is_larger_board = columns.min(rows) >= 11 && columns.abs_diff(rows) <= 1;
    let squares = if is_larger_board { Vec::new() } else { extent.squares(9) };
    if let Some(&best) = squares.first() {
        if !extent.is_in_view(best) {
            return Kind::CutOff;
        }
        let in_view = squares.iter().take(MOST_PLACINGS).filter(|&&square| extent.is_in_view(square));
        let meshes: Vec<_> = in_view.filter_map(mesh).collect();
        return if meshes.is_empty() { Kind::Fragment } else { Kind::Whole(meshes) };
    }
    if (columns, rows) == (3, 3) && extent.is_in_view(extent.block) {
        // Such a board may have no border, so only the middle box is sure to have corners.
        let (left, top) = extent.block.first;
        let middle = lattice.part((left + 1, top + 1), 1, pyramid);
        let mesh = mesh_of_boxes(&middle, extent.block.first).filter(|mesh| mesh.is_in_view(pyramid));
        return mesh.map_or(Kind::Fragment, Kind::Boxes);
    }
    let side = columns.min(rows);
    let (may_go_on_across, may_go_on_down) = extent.may_go_on();
    let may_be_nine = |count: i32, may_go_on: bool| (9..=10).contains(&count) || (count < 9 && may_go_on);
    let may_be_a_part =
        (3..9).contains(&side) && may_be_nine(columns, may_go_on_across) && may_be_nine(rows, may_go_on_down);
    // A row or two of keys may lie along a small board.
    let has_a_small_side = [4, 6, 8].contains(&side) && columns.abs_diff(rows) <= 2 && columns.max(rows) < 9;
    let small = if has_a_small_side { extent.squares(side) } else { Vec::new() };
    match small.first().filter(|&&square| extent.is_in_view(square)).and_then(mesh) {
        Some(mesh) => Kind::Small { mesh, may_be_a_part },
        None if may_be_a_part => Kind::CutOff,
        None if side >= 5 && !has_a_small_side && (columns == rows || is_larger_board) => {
            Kind::OtherSize { columns, rows }
        }
        None => Kind::Fragment,
    }
}

/// Divides three by three boxes into their cells.
fn mesh_of_boxes(lattice: &CornerGrid, (left, top): Node) -> Option<Mesh> {
    let place = |first: i32, line: f32| first as f32 + (line + 0.5) / 3.0;
    Mesh::of(9, |column, row| Some(lattice.axes_at(place(left, column), place(top, row))?.scaled(1.0 / 3.0)))
}
