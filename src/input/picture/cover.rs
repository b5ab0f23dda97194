//! Cells that something hides, such as a thumb or a glare. They would pass for blanks.

use image::RgbImage;

use super::ink::{self, Color};
use super::point::Axes;
use super::pyramid::Pyramid;
use super::ruling;
use super::sight::Sight;

/// What covers a cell differs from the cells around it by this much in red, green and blue together.
const COLOR_GAP: f32 = 45.0;
/// With more sides unruled, a grid has too few lines to tell by.
const MOST_MISSING_SIDES: usize = 40;

/// Takes every reading from a blank that has lost its lines and its color. A highlight keeps its edges.
pub(super) fn doubt_covered_cells(sight: &mut Sight, picture: &RgbImage, pyramid: &Pyramid) {
    let grounds: Vec<_> = sight.cells.iter().map(|cell| ink::ground_of(cell, picture)).collect();
    let is_suspect = |&place: &usize| {
        sight.glances[place].likeliest() == 0
            && stands_out(place, &grounds)
            && missing_sides(&sight.cells[place], pyramid) >= 2
    };
    let suspects: Vec<_> = (0..81).filter(is_suspect).collect();
    let missing_in_all = || sight.cells.iter().map(|cell| missing_sides(cell, pyramid)).sum::<usize>();
    if !suspects.is_empty() && missing_in_all() <= MOST_MISSING_SIDES {
        for place in suspects {
            sight.glances[place].chances = [0.0; 10];
            sight.glances[place].handwritten = 0.0;
        }
    }
}

/// Whether a cell's ground is unlike that of most cells within two of it.
fn stands_out(place: usize, grounds: &[Color]) -> bool {
    let is_near =
        |other: &usize| (other / 9).abs_diff(place / 9) <= 2 && (other % 9).abs_diff(place % 9) <= 2;
    let near = (0..81).filter(is_near);
    let unlike = near.clone().filter(|&other| ink::distance(grounds[other], grounds[place]) > COLOR_GAP);
    2 * unlike.count() > near.count()
}

fn missing_sides(cell: &Axes, pyramid: &Pyramid) -> usize {
    const LEEWAY: f32 = 0.12;
    let (first, last) = (cell.at(-0.5, -0.5), cell.at(0.5, 0.5));
    let (left, up) = (cell.right * -1.0, cell.down * -1.0);
    let sides =
        [(first, cell.right, cell.down), (first, cell.down, cell.right), (last, left, up), (last, up, left)];
    let lines = sides.map(|(corner, along, across)| ruling::find(pyramid, corner, along, across));
    lines.iter().filter(|line| line.is_none_or(|line| line.offset.abs() > LEEWAY)).count()
}
