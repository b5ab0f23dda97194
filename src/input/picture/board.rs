//! One grid of a picture, from its mesh to the verdict on it.

use super::cells::{self, Sight, Split};
use super::clues::{self, Cages, Division, Foreign};
use super::grid::Mesh;
use super::judge::{self, Accepted, Layout, Refusal};
use super::pixels::Pixels;
use crate::board::Rules;
use crate::sorting::Sort;

/// With so many unclear cells, a guessed mesh does not fit the picture.
const MOST_UNCLEAR_IN_A_GUESS: usize = 11;

pub(super) struct Board {
    pub(super) sight: Sight,
    /// The likeliest boxes, and whether its lines show them.
    pub(super) rules: Rules,
    pub(super) shows_its_boxes: bool,
    pub(super) cages: Option<Cages>,
    pub(super) splits: Vec<Split>,
    pub(super) verdict: Result<Accepted, Refusal>,
}

impl Board {
    /// There is none if the grid is more like a table or a crossword.
    pub(super) fn read(mesh: &Mesh, pixels: &Pixels) -> Option<Self> {
        let mut sight = Sight::of(mesh, &pixels.grays);
        let edges = clues::edges_of(&sight.mesh, &pixels.grays);
        let cages = Cages::of(&sight.mesh, &edges, pixels);
        let contents = cells::contents(&mut sight, pixels, cages.is_some());
        let (shapes, shows_its_boxes, regions) = match clues::division(&sight.mesh, &pixels.grays) {
            Division::Boxes(rules) => (vec![rules], true, None),
            Division::Unmarked(shapes) => (shapes, false, None),
            Division::Regions => (vec![Rules::usual(mesh.side() as u8)?], true, Some(Foreign::Regions)),
        };
        let foreign = regions.or_else(|| clues::foreign_clues(&sight.mesh, &edges, &contents, &pixels.grays));
        let has_few_digits = sight.digit_count() <= mesh.cells.len() / 7;
        if has_few_digits && cages.is_none() && (foreign.is_none() || !shows_its_boxes) {
            return None;
        }
        let layouts = layouts(&shapes, cages.as_ref());
        let verdict = match foreign {
            Some(foreign) => Err(Refusal::Foreign(foreign)),
            None if layouts.is_empty() => Err(Refusal::UnclearCages),
            None => judge::judge(&sight.estimates, &contents.splits, &layouts),
        };
        let verdict = verdict.map_err(|refusal| match refusal {
            Refusal::NoSolution | Refusal::SeveralSolutions if shapes.len() > 1 => Refusal::UnclearBoxes,
            refusal => refusal,
        });
        Some(Self { sight, rules: shapes[0], shows_its_boxes, cages, splits: contents.splits, verdict })
    }

    pub(super) fn mesh(&self) -> &Mesh {
        &self.sight.mesh
    }

    /// Whether it is full of print, as the answer to a puzzle is.
    pub(super) fn is_solved(&self) -> bool {
        let printed = self.sight.estimates.iter().filter(|one| one.is_a_digit() && !one.is_written());
        match &self.verdict {
            Ok(accepted) => accepted.givens.is_full(),
            Err(_) => 14 * printed.count() > 13 * self.sight.estimates.len(),
        }
    }

    /// Whether a mesh that was guessed from one box fits the picture.
    pub(super) fn is_plausible(&self) -> bool {
        let unclear = self.sight.estimates.iter().filter(|estimate| estimate.options().len() != 1);
        unclear.count() <= MOST_UNCLEAR_IN_A_GUESS && self.sight.is_centered() && self.sight.digit_count() > 0
    }
}

/// Each shape of boxes with each reading of the cages.
fn layouts(shapes: &[Rules], cages: Option<&Cages>) -> Vec<Layout> {
    let readings = cages.map_or_else(|| vec![(Vec::new(), 1.0)], Cages::sound_readings);
    let mut layouts = Vec::new();
    for (cages, likelihood) in readings {
        layouts.extend(shapes.iter().map(|&rules| Layout { rules, cages: cages.clone(), likelihood }));
    }
    layouts.order_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
    layouts
}
