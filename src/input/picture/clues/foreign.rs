//! Clues that are not read from a picture. Without them it would be taken for another puzzle.

use super::Edges;
use crate::board::{HouseKind, Rules};
use crate::input::picture::cells::{self, Contents, Look};
use crate::input::picture::color;
use crate::input::picture::grid::{Mesh, Places, cell_at};
use crate::input::picture::models::edges::{self, Drawn};
use crate::input::picture::pyramid::Pyramid;

/// With this chance, a line or a sign is taken to be there.
const SURE: f32 = 0.9;
const SURE_ON_PAPER: f32 = 0.97;
/// On paper, the strokes of a pen pass for a few clues.
const FEWEST_ON_PAPER: usize = 3;
/// On a screen nothing lies on the grid, so this many covers are drawn shapes.
const FEWEST_SHAPES: usize = 3;

pub(crate) enum Foreign {
    /// Each with a cell that has one.
    LinesOrSigns(usize),
    Shapes(usize),
    Shaded(HouseKind),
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
    let on_corners = mesh.inner_corners().map(|(place, corner)| (place, edges::drawn_at(&corner, pyramid)));
    let least_chance = if is_a_screenshot { SURE } else { SURE_ON_PAPER };
    let is_clued = |(_, drawn): &(usize, Drawn)| drawn.other_clue > least_chance;
    let clued: Places = on_edges.chain(on_corners).filter(is_clued).map(|(place, _)| place).collect();
    if !clued.is_empty() && (is_a_screenshot || count_off_one_line(&clued, mesh.side()) >= FEWEST_ON_PAPER) {
        return Some(Foreign::LinesOrSigns(clued[0]));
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

/// How many of the cells are off the row or column that has most of them. A fold runs along one.
fn count_off_one_line(places: &Places, side: usize) -> usize {
    let off_a_row = (0..side).map(|row| places.iter().filter(|&place| place / side != row).count());
    let off_a_column = (0..side).map(|column| places.iter().filter(|&place| place % side != column).count());
    off_a_row.chain(off_a_column).min().unwrap_or(0)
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
