//! A step's reason and effects, drawn on the board.

use super::board::BoardPainter;
use super::display::{Color, Point, Scene, Shape};
use super::path::{Obstacle, Path};
use super::symbol::Spot;
use crate::board::{Cell, Cells};
use crate::solve::{Evidence, Placement, Step};

// Radii, in cells.
const RING: f32 = 0.41;
const CROSS: f32 = 0.17;
const AROUND_DIGIT: f32 = 0.33;

pub(super) fn draw(scene: &mut Scene, board: &BoardPainter, step: &Step) {
    let (theme, lattice) = (board.stage.theme, board.lattice);
    let accent = theme.level(step.level());
    let (mut houses, mut ringed, mut sight_lines) = (Vec::new(), Cells::NONE, Vec::new());
    for evidence in step.evidence() {
        match *evidence {
            Evidence::House(house) => houses.push(house),
            Evidence::Blocker(cell) => ringed |= Cells::only(cell),
            Evidence::Blocks(blocker, cell) => sight_lines.push((blocker, cell)),
            _ => {}
        }
    }
    let spot = |cell, radius| Spot { center: lattice.center(cell), radius: lattice.unit * radius };
    board.cells(scene, &houses);
    draw_sight_lines(scene, board, &sight_lines, accent);
    for cell in step.placements().iter().map(Placement::cell) {
        scene.rect(lattice.cell(cell), theme.page);
        scene.outline(
            lattice.cell(cell).grown(2 * lattice.thin),
            (lattice.unit * 0.07).round() as i32,
            accent,
        );
    }
    ringed.iter().for_each(|cell| spot(cell, RING).ring(scene, 0.11, accent, theme.page));
    sight_lines.iter().for_each(|&(_, cell)| spot(cell, CROSS).cross(scene, accent));
    board.digits(scene);
    board.pencil_marks(scene, |_| true);
}

/// Lines from blockers to the cells that they block, broken around whatever lies between.
fn draw_sight_lines(scene: &mut Scene, board: &BoardPainter, lines: &[(Cell, Cell)], color: Color) {
    let lattice = board.lattice;
    let around = |cell, radius| Obstacle { center: lattice.center(cell), radius: lattice.unit * radius };
    let digits = board.filled().map(|cell| around(cell, AROUND_DIGIT));
    let obstacles: Vec<_> = digits.chain(lines.iter().map(|&(_, cell)| around(cell, CROSS * 1.3))).collect();
    for &(blocker, cell) in lines {
        let reach = |cell| lattice.center(cell) - lattice.center(blocker);
        let is_beyond = |other: Point| {
            let own = reach(cell);
            own.x * other.y == own.y * other.x && own.dot(other) > own.dot(own)
        };
        if !lines.iter().any(|&(from, other)| from == blocker && is_beyond(reach(other))) {
            let path = Path::new(vec![lattice.center(blocker), lattice.center(cell)]);
            for stretch in path.clear_stretches(&obstacles, lattice.unit / 100.0) {
                scene.add(Shape::Stroke { points: path.part(&stretch), width: lattice.unit * 0.042 }, color);
            }
        }
    }
}
