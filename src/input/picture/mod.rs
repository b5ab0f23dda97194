//! Reading a puzzle from a photo or a screenshot.
//!
//! | Step | Modules | Result |
//! |---|---|---|
//! | Decode | `decode`, `jpeg`, `pixels`, `pyramid` | Upright pixels, and their grays at several sizes |
//! | Find | `grid` | Every grid, with the place of each cell |
//! | See | `cells` and `clues`, with `models` | The chances of each digit and cage, and whose each digit is |
//! | Judge | `board`, `judge`, `handwriting` | A puzzle with one solution, or a refusal |
//! | Tell | `account`, `transcript` | Either of those, with the best reading as text |

mod account;
mod axes;
mod board;
mod cells;
mod clues;
mod color;
mod decode;
mod grid;
mod handwriting;
mod jpeg;
mod judge;
mod models;
mod pixels;
mod pyramid;
mod transcript;

use std::cmp::Reverse;
use std::io::Read;

use image::RgbImage;

use super::draft::Found;
use super::{InputError, InputErrorKind};
use crate::sorting::Sort;
use board::Board;
use grid::{Kind, Mesh, Sighting};
use pixels::Pixels;

const LARGEST_FILE: u64 = 512 << 20;
/// A page of puzzles has no more, and each takes time.
const MOST_GRIDS: usize = 24;
const MOST_LOOKS_AT_ONE: usize = 4;

/// The puzzles in a picture's file, in reading order, or why there is none.
pub(super) fn read(reader: &mut dyn Read) -> Vec<Found> {
    match load(reader) {
        Ok(picture) => puzzles_in(&Pixels::of(picture)),
        Err(error) => vec![Err(error)],
    }
}

fn load(reader: &mut dyn Read) -> Result<RgbImage, InputError> {
    let mut file = Vec::new();
    if reader.take(LARGEST_FILE + 1).read_to_end(&mut file)? as u64 > LARGEST_FILE {
        return Err(InputError::new(
            InputErrorKind::TooLarge,
            "this picture's file is over the limit of 512 MiB",
        ));
    }
    decode::pixels(&file, image::guess_format(&file).expect("a picture is told by its first bytes"))
}

fn puzzles_in(pixels: &Pixels) -> Vec<Found> {
    let sightings = grid::sightings(&pixels.grays);
    let (mut boards, far_smaller) = boards_among(&sightings, pixels);
    let count = boards.len() + far_smaller;

    // Beside a puzzle, even a cut-off one, a solved grid is an answer, and so is often a much smaller one.
    let cut_off = sightings.iter().filter(|sighting| matches!(sighting.kind, Kind::CutOff));
    let largest_cut_off = cut_off.map(Sighting::area).fold(0.0, f32::max);
    let has_a_puzzle = boards.iter().any(|board| !board.is_solved());
    boards
        .retain(|board| !board.is_solved() || !(has_a_puzzle || largest_cut_off > 1.5 * board.mesh().area()));
    let largest = boards.iter().map(|board| board.mesh().area()).fold(0.0, f32::max);
    boards.retain(|board| board.mesh().area() > largest / 2.0);
    if boards.is_empty() {
        let grids =
            sightings.iter().filter(|sighting| !matches!(sighting.kind, Kind::Fragment | Kind::Boxes(_)));
        let nearest = grids.max_by_key(|sighting| (sighting.area() * sighting.cells.len() as f32) as u64);
        return vec![Err(account::of_no_puzzle(nearest.map(|sighting| &sighting.kind)))];
    }
    let passed_over = count - boards.len();
    in_reading_order(boards).iter().map(|board| account::of_board(board, passed_over)).collect()
}

/// The grids that were read, and the number of those that are too small beside a puzzle to be worth it.
fn boards_among(sightings: &[Sighting], pixels: &Pixels) -> (Vec<Board>, usize) {
    let mut boards: Vec<Board> = Vec::new();
    let mut looked_at: Vec<&Mesh> = Vec::new();
    let mut far_smaller: Vec<&Mesh> = Vec::new();
    for (mesh, kind) in meshes_among(sightings) {
        let is_here = |other: &Mesh| other.surrounds(mesh.middle());
        // A grid that was found twice gets a second look only if the first was in vain.
        let same = boards.iter().position(|board| is_here(board.mesh()));
        let is_settled = |board: &Board| board.verdict.is_ok() || mesh.side() < board.mesh().side();
        if same.is_some_and(|same| is_settled(&boards[same]))
            || far_smaller.iter().any(|known| is_here(known))
            || looked_at.iter().filter(|known| is_here(known)).count() == MOST_LOOKS_AT_ONE
            || looked_at.len() == MOST_GRIDS
        {
            continue;
        }
        let dwarfs_it = |board: &Board| !board.is_solved() && board.mesh().area() >= 2.0 * mesh.area();
        if same.is_none() && matches!(kind, Kind::Whole(_)) && boards.iter().any(dwarfs_it) {
            far_smaller.push(mesh);
            continue;
        }
        looked_at.push(mesh);
        let board = Board::read(mesh, pixels).filter(|board| match kind {
            Kind::Boxes(_) => board.is_plausible(),
            Kind::Small { may_be_a_part: true, .. } => board.shows_its_boxes,
            _ => true,
        });
        match (board, same) {
            (Some(board), Some(same)) if board.verdict.is_ok() => boards[same] = board,
            (Some(board), None) => boards.push(board),
            _ => {}
        }
    }
    (boards, far_smaller.len())
}

/// The meshes that are worth reading, the surest first.
fn meshes_among(sightings: &[Sighting]) -> Vec<(&Mesh, &Kind)> {
    let mut whole = Vec::new();
    let mut small = Vec::new();
    let mut guessed = Vec::new();
    // Where a grid was found twice, a find that has all its columns has its corners best.
    let mut best_first: Vec<_> = sightings.iter().collect();
    best_first.order_by_key(|sighting| sighting.cells.len() < 81);
    for Sighting { kind, .. } in best_first {
        match kind {
            Kind::Whole(meshes) => whole.extend(meshes.iter().map(|mesh| (mesh, kind))),
            Kind::Small { mesh, .. } => small.push((mesh, kind)),
            // Where the cells have lines, those tell better than the boxes do whether the grid is whole.
            Kind::Boxes(mesh) if !sightings.iter().any(|other| other.has_cells_of(mesh)) => {
                guessed.push((mesh, kind));
            }
            _ => {}
        }
    }
    small.order_by_key(|(mesh, _)| Reverse(mesh.side()));
    [whole, small, guessed].concat()
}

/// Row by row, where a row of boards is those that start before the middle of its highest.
fn in_reading_order(mut boards: Vec<Board>) -> Vec<Board> {
    boards.order_by(|one, other| one.mesh().middle().y.total_cmp(&other.mesh().middle().y));
    let are_level = |one: &Board, other: &Board| {
        other.mesh().middle().y - one.mesh().middle().y < one.mesh().area().sqrt() / 2.0
    };
    for row in boards.chunk_by_mut(are_level) {
        row.order_by(|one, other| one.mesh().middle().x.total_cmp(&other.mesh().middle().x));
    }
    boards
}
