//! Reading a classic 9x9 from a photo or a screenshot.
//!
//! | Step | Modules | Result |
//! |---|---|---|
//! | Decode | `decode`, `jpeg`, `pyramid` | Upright pixels, and their grays at several sizes |
//! | Find | `seed`, `ruling`, `lattice`, `extent`, `survey` | Every grid, with the place of each cell |
//! | See | `patch`, `model`, `sight` | The chances of each digit |
//! | Compare | `color`, `look`, `cover`, `ink` | Which cells are covered, and which digits look alike |
//! | Judge | `verdict`, `account` | A puzzle with one solution, or a refusal with the best reading |

mod account;
mod color;
mod cover;
mod decode;
mod extent;
mod ink;
mod jpeg;
mod lattice;
mod look;
mod model;
mod patch;
mod point;
mod pyramid;
mod ruling;
mod seed;
mod sight;
mod survey;
mod verdict;

use std::io::Read;

use image::RgbImage;

use super::draft::{Draft, Found};
use super::{InputError, InputErrorKind};
use pyramid::Pyramid;
use sight::Sight;
use survey::{Kind, Mesh, Sighting};
use verdict::{Accepted, Refusal};

const LARGEST_FILE: u64 = 512 << 20;
/// With fewer digits, a grid is taken for a table or a crossword.
const FEWEST_DIGITS: usize = 12;
/// With more digits, a grid that is no puzzle is taken for an answer.
const NEARLY_FULL: usize = 75;
/// A page of puzzles has no more, and each takes time.
const MOST_GRIDS: usize = 24;

/// Whether a file that starts so is a picture in a format that is read.
pub(super) fn is_announced_by(head: &[u8]) -> bool {
    decode::format_of(head).is_some()
}

/// The puzzles in a picture's file, in reading order, or why there is none.
pub(super) fn read(reader: impl Read) -> Vec<Found> {
    match load(reader) {
        Ok(picture) => puzzles_in(&picture),
        Err(error) => vec![Err(error)],
    }
}

fn load(reader: impl Read) -> Result<RgbImage, InputError> {
    let mut file = Vec::new();
    if reader.take(LARGEST_FILE + 1).read_to_end(&mut file)? as u64 > LARGEST_FILE {
        return Err(InputError::new(
            InputErrorKind::TooLarge,
            "this picture's file is over the limit of 512 MiB",
        ));
    }
    decode::pixels(&file, decode::format_of(&file).expect("only an announced picture is read"))
}

/// A grid with digits in it.
struct Board {
    mesh: Mesh,
    sight: Sight,
    verdict: Result<Accepted, Refusal>,
}

fn puzzles_in(picture: &RgbImage) -> Vec<Found> {
    let pyramid = Pyramid::of(picture);
    let sightings = survey::sightings(&pyramid);
    let mut boards = boards_among(&sightings, picture, &pyramid);
    let count = boards.len();

    // Beside a puzzle, even a cut-off one, a solved grid is an answer, and so is often a much smaller one.
    let cut_off = sightings.iter().filter(|sighting| matches!(sighting.kind, Kind::CutOff));
    let largest_cut_off = cut_off.map(Sighting::area).fold(0.0, f32::max);
    let has_a_puzzle = boards.iter().any(|board| !board.is_solved());
    boards.retain(|board| !board.is_solved() || !(has_a_puzzle || largest_cut_off > 1.5 * board.mesh.area()));
    let largest = boards.iter().map(|board| board.mesh.area()).fold(0.0, f32::max);
    boards.retain(|board| board.mesh.area() > largest / 2.0);
    if boards.is_empty() {
        let grids =
            sightings.iter().filter(|sighting| !matches!(sighting.kind, Kind::Fragment | Kind::Boxes(_)));
        let nearest = grids.max_by_key(|sighting| (sighting.area() * sighting.cells.len() as f32) as u64);
        return vec![Err(account::of_no_puzzle(nearest.map(|sighting| &sighting.kind)))];
    }
    let passed_over = count - boards.len();
    in_reading_order(boards).into_iter().map(|board| board.into_found(passed_over)).collect()
}

fn boards_among(sightings: &[Sighting], picture: &RgbImage, pyramid: &Pyramid) -> Vec<Board> {
    // Where the cells have lines, those tell better than the boxes do whether the grid is whole.
    let has_cells_with_lines = |mesh: &Mesh| sightings.iter().any(|sighting| sighting.has_cells_of(mesh));
    let (mut of_cells, mut of_boxes) = (Vec::new(), Vec::new());
    for sighting in sightings {
        match &sighting.kind {
            Kind::Whole(meshes) => of_cells.extend(meshes.iter().map(|mesh| (mesh, false))),
            Kind::Boxes(mesh) if !has_cells_with_lines(mesh) => of_boxes.push((mesh, true)),
            _ => {}
        }
    }
    let (mut boards, mut looks): (Vec<Board>, _) = (Vec::new(), 0);
    for (mesh, is_a_guess) in of_cells.into_iter().chain(of_boxes) {
        // A grid that was found twice gets a second look only if the first was in vain.
        let same = boards.iter().position(|board| board.mesh.surrounds(mesh.middle()));
        if looks == MOST_GRIDS || same.is_some_and(|same| boards[same].is_decided()) {
            continue;
        }
        looks += 1;
        let board = Board::read(mesh, picture, pyramid).filter(|board| !is_a_guess || board.is_plausible());
        match (board, same) {
            (Some(board), Some(same)) if board.verdict.is_ok() => boards[same] = board,
            (Some(board), None) => boards.push(board),
            _ => {}
        }
    }
    boards
}

/// Row by row, where a row of boards is those that start before the middle of its highest.
fn in_reading_order(mut boards: Vec<Board>) -> Vec<Board> {
    boards.sort_by(|one, other| one.mesh.middle().y.total_cmp(&other.mesh.middle().y));
    let are_level = |one: &Board, other: &Board| {
        other.mesh.middle().y - one.mesh.middle().y < one.mesh.area().sqrt() / 2.0
    };
    for row in boards.chunk_by_mut(are_level) {
        row.sort_by(|one, other| one.mesh.middle().x.total_cmp(&other.mesh.middle().x));
    }
    boards
}

impl Board {
    fn read(mesh: &Mesh, picture: &RgbImage, pyramid: &Pyramid) -> Option<Self> {
        let mut sight = Sight::of(mesh, pyramid);
        if sight.digit_count() < FEWEST_DIGITS {
            return None;
        }
        let looks = look::of_cells(&sight, picture);
        cover::doubt_covered_cells(&mut sight, &looks, picture, pyramid);
        let verdict = verdict::judge(&sight.glances, &ink::possible_givens(&looks));
        Some(Self { mesh: mesh.clone(), sight, verdict })
    }

    /// Handwriting stays handwriting, wherever the lines are taken to lie.
    fn is_decided(&self) -> bool {
        matches!(self.verdict, Ok(_) | Err(Refusal::Handwriting))
    }

    fn is_solved(&self) -> bool {
        match &self.verdict {
            Ok(accepted) => accepted.givens.is_full(),
            Err(_) => self.sight.digit_count() > NEARLY_FULL,
        }
    }

    /// Whether a mesh that was guessed from one box fits the picture.
    fn is_plausible(&self) -> bool {
        let unclear = self.sight.glances.iter().filter(|glance| verdict::options(glance).len() != 1);
        unclear.count() < FEWEST_DIGITS && self.sight.is_centered()
    }

    fn into_found(self, passed_over: usize) -> Found {
        let accepted = self.verdict.map_err(|refusal| account::of_refusal(refusal, &self.sight.glances))?;
        let reading = account::of_accepted(&accepted, passed_over);
        Ok(Draft::from_picture(accepted.givens, accepted.placed, reading))
    }
}
