//! Clues that are not read from a picture. Without them it would be taken for another puzzle.

use super::Edges;
use crate::board::{HouseKind, Rules};
use crate::input::picture::cells::{self, Contents, Look};
use crate::input::picture::color;
use crate::input::picture::grid::{Mesh, Places, cell_at};
use crate::input::picture::models::edges;
use crate::input::picture::pyramid::Pyramid;

/// With this chance, a line or a sign is taken to be there.
const SURE: f32 = 0.9;
/// On paper a fold passes for a line, though never with this chance.
const BEYOND_A_FOLD: f32 = 0.998;
/// On a screen nothing lies on the grid, so this many covers are drawn shapes.
const FEWEST_SHAPES: usize = 3;

pub(crate) enum Foreign {
    /// Each with a cell that has one.
    LinesOrSigns(usize),
    Shapes(usize),
    Shaded(HouseKind),
    ShadedParity,
    Regions,
}

pub(crate) fn foreign_clues(
    mesh: &Mesh,
    edges: &Edges,
    contents: &Contents,
    pyramid: &Pyramid,
) -> Option<Foreign> {
    let is_a_screenshot = cells::is_a_screenshot(&contents.looks);
    let on_edges = edges.iter().map(|(edge, drawn)| (edge.places[0], *drawn));
    let on_corners =
        mesh.inner_corners().map(|(place, corner)| (place, edges::drawn_on_corner(&corner, pyramid)));
    let joints: Vec<_> = on_edges.chain(on_corners).filter(|(_, drawn)| drawn.other_clue > SURE).collect();
    let clued: Places = joints.iter().map(|&(place, _)| place).collect();
    let is_no_fold =
        joints.iter().any(|(_, drawn)| drawn.other_clue > BEYOND_A_FOLD) || !are_in_line(&clued, mesh.side());
    if !clued.is_empty() && (is_a_screenshot || is_no_fold) {
        return Some(Foreign::LinesOrSigns(clued[0]));
    }
    if has_one_parity_shaded(&contents.looks) {
        return Some(Foreign::ShadedParity);
    }
    if is_a_screenshot && contents.covered.len() >= FEWEST_SHAPES {
        return Some(Foreign::Shapes(contents.covered[0]));
    }
    let usual = Rules::usual(mesh.side() as u8)?;
    let extras =
        [(HouseKind::Diagonal, Some(usual.with_diagonals())), (HouseKind::Window, usual.with_windows().ok())];
    let is_shaded = |(kind, rules): &(HouseKind, Option<Rules>)| {
        rules.is_some_and(|rules| has_a_ground_of_its_own(*kind, &rules, &contents.looks))
    };
    extras.into_iter().find(is_shaded).map(|(kind, _)| Foreign::Shaded(kind))
}

/// Whether the cells are in one row or column. A fold runs along one.
fn are_in_line(places: &Places, side: usize) -> bool {
    let share =
        |line_of: &dyn Fn(usize) -> usize| places.iter().all(|&place| line_of(place) == line_of(places[0]));
    share(&|place| place / side) || share(&|place| place % side)
}

/// Whether one ground is in just as many cells of each row and column as there are even digits, and under all of those.
fn has_one_parity_shaded(looks: &[Look]) -> bool {
    let side = looks.len().isqrt();
    let is_the_even_ground = |first: &Look| {
        let shaded: Vec<_> = looks.iter().filter(|look| look.has_ground(first.ground)).collect();
        let count_in = |line: usize, line_of: &dyn Fn(usize) -> usize| {
            shaded.iter().filter(|look| line_of(look.place) == line).count()
        };
        let is_spread = (0..side).all(|line| {
            count_in(line, &|place| place / side) == side / 2
                && count_in(line, &|place| place % side) == side / 2
        });
        // Boxes in two shades have that too, on a board with an even side.
        let parts_the_digits = looks
            .iter()
            .all(|look| look.digit == 0 || (look.digit % 2 == 0) == look.has_ground(first.ground));
        is_spread && parts_the_digits && side > 4
    };
    looks[..side].iter().any(is_the_even_ground)
}

/// Whether nearly all the cells in houses of a kind have one ground, and nearly all the others have not.
fn has_a_ground_of_its_own(kind: HouseKind, rules: &Rules, looks: &[Look]) -> bool {
    const LEAST_GAP: f32 = 10.0;
    let is_within = |look: &&Look| {
        rules.houses_of(cell_at(look.place, rules.size().into())).any(|house| house.kind() == kind)
    };
    let (within, without): (Vec<&Look>, Vec<&Look>) = looks.iter().partition(is_within);
    let ground_of =
        |looks: &[&Look]| color::median(&looks.iter().map(|look| look.ground).collect::<Vec<_>>());
    let shade = ground_of(&within);
    let gap = color::distance(shade, ground_of(&without));
    let shaded_among =
        |looks: &[&Look]| looks.iter().filter(|look| color::distance(look.ground, shade) < gap / 2.0).count();
    gap > LEAST_GAP
        && 10 * shaded_among(&within) >= 9 * within.len()
        && 10 * shaded_among(&without) <= without.len()
}
