//! A step's reason and effects, drawn on the board.

use super::board::BoardPainter;
use super::display::{Color, Point, Scene};
use super::exhibit::{Block, Exhibit};
use super::path::{Obstacle, Path};
use super::route::Router;
use super::symbol::{self, Pen, Spot, Symbol};
use crate::board::{Candidate, Cell, Digit};
use crate::solve::{Link, Role};

// Radii and widths, in cells.
const RING: f32 = 0.41;
const CROSS: f32 = 0.17;
const SYMBOL: f32 = 0.162;
const LARGE_SYMBOL: f32 = 0.26;
const AROUND_PENCIL_MARK: f32 = 0.125;
const LINE: f32 = 0.042;

pub(super) fn draw(scene: &mut Scene, board: &BoardPainter, exhibit: &Exhibit, pen: Pen) {
    let (theme, lattice) = (board.stage.theme, board.lattice);
    let picture = Picture::new(board, exhibit, pen);
    board.cells(scene, exhibit.tinted, exhibit.changed);
    picture.outline(scene, &exhibit.covers, 0.055, pen.accent);
    picture.outline(scene, &exhibit.contradictions, 0.075, theme.removed);
    picture.outline(scene, &exhibit.groups, LINE, pen.accent);
    exhibit.filled.iter().for_each(|cell| picture.outline(scene, &[(cell, cell)], 0.07, pen.accent));
    picture.lines(scene);
    exhibit
        .ringed
        .iter()
        .for_each(|cell| picture.spot(lattice.center(cell), RING).ring(scene, 0.11, pen.accent, theme.page));
    picture.crosses.iter().for_each(|(_, cross)| cross.cross(scene, pen.accent));
    board.digits(scene);
    board.pencil_marks(scene, |mark| !exhibit.symbols.contains_key(&mark));
    for &(symbol, spot, character) in &picture.symbols {
        pen.symbol(scene, symbol, spot, Some(character));
    }
}

/// Where everything goes, which the lines need to know before anything is drawn.
struct Picture<'a> {
    board: &'a BoardPainter<'a>,
    exhibit: &'a Exhibit,
    pen: Pen<'a>,
    symbols: Vec<(Symbol, Spot, char)>,
    /// Each with its blocker.
    crosses: Vec<(Cell, Spot)>,
}

impl<'a> Picture<'a> {
    fn new(board: &'a BoardPainter, exhibit: &'a Exhibit, pen: Pen<'a>) -> Self {
        let mut picture = Self { board, exhibit, pen, symbols: Vec::new(), crosses: Vec::new() };
        picture.place_symbols();
        picture.place_tags();
        picture.crosses = exhibit
            .sight_lines
            .iter()
            .map(|&(blocker, cell)| (blocker, picture.cross(blocker, cell)))
            .collect();
        picture
    }

    fn spot(&self, center: Point, radius: f32) -> Spot {
        Spot { center, radius: radius * self.board.lattice.unit }
    }

    fn slot(&self, candidate: Candidate) -> Spot {
        self.spot(self.board.lattice.slot(candidate), SYMBOL)
    }

    /// Among pencil marks, a cross is as small as they are and stands where the blocked digit would.
    fn cross(&self, blocker: Cell, cell: Cell) -> Spot {
        match self.board.marked_board().grid().get(blocker).filter(|_| self.board.has_pencil_marks()) {
            Some(digit) => self.spot(self.board.lattice.slot(cell.with(digit)), CROSS * 0.65),
            None => self.spot(self.board.lattice.center(cell), CROSS),
        }
    }

    fn place_symbols(&mut self) {
        let mut beside_digit = [1, 3, 7, 9, 4, 6].into_iter().filter_map(Digit::new);
        for (&mark, &symbol) in &self.exhibit.symbols {
            let cell = mark.cell();
            let is_alone = || {
                !self.board.has_pencil_marks()
                    && self.exhibit.symbols.keys().all(|other| other.cell() != cell || *other == mark)
            };
            let spot = if self.exhibit.filled.contains(cell) {
                beside_digit
                    .next()
                    .map(|place| self.spot(self.board.lattice.slot(cell.with(place)), SYMBOL * 0.9))
            } else if symbol == Symbol::Role(Role::RemovedEarlier) && is_alone() {
                Some(self.spot(self.board.lattice.center(cell), LARGE_SYMBOL))
            } else {
                Some(self.slot(mark))
            };
            self.symbols.extend(spot.map(|spot| (symbol, spot, mark.digit().to_char())));
        }
    }

    /// Each tag takes the nearest free place among its cell's pencil marks, or else the cell's corner.
    fn place_tags(&mut self) {
        let mut taken = self.board.marked_board().open();
        for &(mark, letter) in &self.exhibit.tags {
            let (cell, own) = (mark.cell(), self.slot(mark).center);
            let free = Digit::all()
                .filter(|&digit| !taken.cells(digit).contains(cell))
                .map(|digit| cell.with(digit));
            let nearest = free.min_by_key(|&place| (self.slot(place).center - own).length() as u32);
            nearest.into_iter().for_each(|place| taken.insert(place));
            let corner = self.board.lattice.center(cell) - Point::new(0.5, 0.5) * self.board.lattice.unit;
            self.symbols.push((
                Symbol::Tag,
                nearest.map_or(self.spot(corner, SYMBOL), |place| self.slot(place)),
                letter,
            ));
        }
    }

    fn outline(&self, scene: &mut Scene, blocks: &[Block], width: f32, color: Color) {
        let lattice = self.board.lattice;
        for &(first, last) in blocks {
            scene.outline(
                lattice.span(first, last).grown(2 * lattice.thin),
                (lattice.unit * width).round().max(2.0) as i32,
                color,
            );
        }
    }

    fn obstacles(&self) -> Vec<Obstacle> {
        let lattice = self.board.lattice;
        let around = |center, radius| Obstacle { center, radius: lattice.unit * radius };
        // A full-size digit is taller than it is wide.
        let halves = |cell| {
            [-0.1, 0.1]
                .map(|shift| around(lattice.center(cell) + Point::new(0.0, shift * lattice.unit), 0.235))
        };
        let marks = self.board.marks().map(|mark| around(lattice.slot(mark), AROUND_PENCIL_MARK));
        let symbols = self
            .symbols
            .iter()
            .map(|(_, spot, _)| Obstacle { center: spot.center, radius: spot.radius * 1.08 });
        let crosses =
            self.crosses.iter().map(|(_, spot)| Obstacle { center: spot.center, radius: spot.radius * 1.3 });
        self.board.filled().flat_map(halves).chain(marks).chain(symbols).chain(crosses).collect()
    }

    /// Sight lines and links. Whatever a line cannot go around, it breaks for.
    fn lines(&self, scene: &mut Scene) {
        if self.crosses.is_empty() && self.exhibit.links.is_empty() {
            return;
        }
        let (lattice, obstacles) = (self.board.lattice, self.obstacles());
        let mut router = None;
        let mut draw = |from, to, is_bowed: bool, kind, color| {
            let path = if is_bowed {
                router.get_or_insert_with(|| Router::new(lattice, &obstacles)).route(from, to)
            } else {
                Path::new(vec![from, to])
            };
            symbol::link(
                scene,
                &path,
                &path.clear_stretches(&obstacles, lattice.unit / 100.0),
                kind,
                lattice.unit * LINE,
                color,
            );
        };
        for (&(blocker, cell), (_, cross)) in self.exhibit.sight_lines.iter().zip(&self.crosses) {
            let is_passed =
                |&(from, other): &(Cell, Cell)| from == blocker && lies_between(blocker, cell, other);
            if !self.exhibit.sight_lines.iter().any(is_passed) {
                draw(
                    lattice.center(blocker),
                    cross.center,
                    self.board.has_pencil_marks(),
                    Link::Strong,
                    self.pen.accent,
                );
            }
        }
        for &(from, to, kind) in &self.exhibit.links {
            let case = self
                .exhibit
                .symbols
                .get(&from)
                .filter(|symbol| matches!(symbol, Symbol::Role(Role::Case(_))));
            let color = case.map_or(self.pen.accent, |&symbol| self.pen.color_of(symbol));
            draw(lattice.slot(from), lattice.slot(to), true, kind, color);
        }
    }
}

/// Whether the middle cell is on the way, along a row or a column, from the first to the last.
fn lies_between(first: Cell, middle: Cell, last: Cell) -> bool {
    let is_straight = first.row() == last.row() || first.column() == last.column();
    is_straight && middle != last && first.distance(middle) + middle.distance(last) == first.distance(last)
}
