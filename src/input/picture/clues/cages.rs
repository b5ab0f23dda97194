//! A killer's cages, by their dashed borders or by their tints, and the total of each.

use super::{Edges, groups};
use crate::board::{Clue, ClueKind};
use crate::input::picture::color;
use crate::input::picture::grid::{Mesh, Places, cell_at};
use crate::input::picture::models::totals::{self, Total};
use crate::input::picture::pixels::Pixels;
use crate::sorting::Sort;

/// A cage of two cells has so many borders.
const FEWEST_BORDERS: usize = 6;
/// Two tints differ if they are this far apart in red, green and blue together.
const TINT_GAP: f32 = 14.0;
/// So many of the most doubtful borders are tried both ways. The others must have little doubt left.
const MOST_UNCLEAR_BORDERS: usize = 10;
const LEAST_DOUBT: f32 = 0.003;
const MOST_DOUBT_LEFT: f32 = 0.15;
/// More unclear totals could add up by chance.
const MOST_UNCLEAR_TOTALS: usize = 5;
/// Beside the likeliest reading that adds up, a far less likely one is not worth a search for solutions.
const LEAST_SHARE: f32 = 0.005;

/// What was seen of a grid's cages.
pub(crate) struct Cages {
    side: usize,
    /// For each two neighbors, the chance that a border parts them.
    borders: Vec<([usize; 2], f32)>,
    /// For each cell.
    totals: Vec<Total>,
}

/// One cage, as it is likeliest.
pub(crate) struct Cage {
    pub(crate) places: Places,
    /// The values that its total may have, each with its chance. There are none if it shows no total, or several.
    pub(crate) totals: Vec<(u16, f32)>,
}

impl Cages {
    /// There are none unless the grid is a killer.
    pub(crate) fn of(mesh: &Mesh, edges: &Edges, pixels: &Pixels) -> Option<Self> {
        let total_in = |cell| totals::total_in(cell, &pixels.grays);
        let is_bordered = edges.iter().filter(|(_, drawn)| drawn.cage_border > 0.9).count() >= FEWEST_BORDERS;
        if !is_bordered && total_in(&mesh.cells[0]).presence < 0.5 {
            return None;
        }
        let borders = edges.iter().map(|(edge, drawn)| (edge.places, drawn.cage_border)).collect();
        let mut cages =
            Self { side: mesh.side(), borders, totals: mesh.cells.iter().map(total_in).collect() };
        if is_bordered {
            return cages.totals.iter().any(|total| total.presence > 0.9).then_some(cages);
        }
        let tints: Vec<_> = mesh.cells.iter().map(|cell| color::ground_of(cell, &pixels.colors)).collect();
        for ([one, other], chance) in &mut cages.borders {
            *chance = f32::from(color::distance(tints[*one], tints[*other]) > TINT_GAP);
        }
        // Pencil marks and highlights look like totals and tints, but they do not go together.
        let likeliest = cages.likeliest();
        let with_a_total = likeliest.iter().filter(|cage| !cage.totals.is_empty()).count();
        (with_a_total > cages.side && 2 * with_a_total > likeliest.len()).then_some(cages)
    }

    pub(crate) fn likeliest(&self) -> Vec<Cage> {
        self.enclosed_by(&self.borders.iter().map(|&(_, chance)| chance > 0.5).collect::<Vec<_>>())
    }

    /// The neighbors that may or may not have a border between them.
    pub(crate) fn unclear_borders(&self) -> impl Iterator<Item = [usize; 2]> {
        self.borders
            .iter()
            .filter(|&&(_, chance)| doubt_in(chance) > MOST_DOUBT_LEFT)
            .map(|&(places, _)| places)
    }

    /// What all the totals of a grid add up to.
    pub(crate) fn grand_total(&self) -> u16 {
        (self.side * self.side * (self.side + 1) / 2) as u16
    }

    /// Every reading in which each cage has one total and those add up, with its likelihood.
    pub(crate) fn sound_readings(&self) -> Vec<(Vec<Clue>, f32)> {
        let doubt = |&edge: &usize| doubt_in(self.borders[edge].1);
        let mut unclear: Vec<usize> =
            (0..self.borders.len()).filter(|edge| doubt(edge) > LEAST_DOUBT).collect();
        unclear.order_by(|one, other| doubt(other).total_cmp(&doubt(one)));
        if unclear.get(MOST_UNCLEAR_BORDERS).is_some_and(|edge| doubt(edge) > MOST_DOUBT_LEFT) {
            return Vec::new();
        }
        unclear.truncate(MOST_UNCLEAR_BORDERS);
        let mut readings = Vec::new();
        for choice in 0..1 << unclear.len() {
            let mut walls: Vec<bool> = self.borders.iter().map(|&(_, chance)| chance > 0.5).collect();
            let mut likelihood = 1.0;
            for (bit, &edge) in unclear.iter().enumerate() {
                let chance = self.borders[edge].1;
                walls[edge] = choice >> bit & 1 == 1;
                likelihood *= if walls[edge] { chance } else { 1.0 - chance };
            }
            let cages = self.enclosed_by(&walls);
            if !self.has_a_wall_within(&cages, &walls) {
                readings.extend(self.with_totals(&cages, likelihood));
            }
        }
        let best = readings.iter().map(|&(_, likelihood)| likelihood).fold(0.0, f32::max);
        readings.retain(|&(_, likelihood)| likelihood >= LEAST_SHARE * best);
        readings
    }

    /// `walls` tells for each of the borders whether it is there.
    fn enclosed_by(&self, walls: &[bool]) -> Vec<Cage> {
        let open = self.borders.iter().zip(walls).filter(|(_, is_a_wall)| !**is_a_wall);
        let groups = groups::joined(self.totals.len(), open.map(|(&(places, _), _)| places));
        groups.into_iter().map(|places| Cage { totals: self.total_of(&places), places }).collect()
    }

    /// A total stands in its cage's first cell, by rows or by columns. One that is sure counts anywhere.
    fn total_of(&self, places: &[usize]) -> Vec<(u16, f32)> {
        let leftmost = places.iter().min_by_key(|&&place| place % self.side);
        let mut with_a_total = places.iter().filter(|&place| {
            let is_usual = *place == places[0] || Some(place) == leftmost;
            self.totals[*place].presence > if is_usual { 0.3 } else { 0.99 }
        });
        match (with_a_total.next(), with_a_total.next()) {
            (Some(&place), None) => self.totals[place].options.clone(),
            _ => Vec::new(),
        }
    }

    fn has_a_wall_within(&self, cages: &[Cage], walls: &[bool]) -> bool {
        let cage_of = |place: &usize| cages.iter().position(|cage| cage.places.contains(place));
        let mut borders = self.borders.iter().zip(walls);
        borders.any(|(([one, other], _), &is_a_wall)| is_a_wall && cage_of(one) == cage_of(other))
    }

    /// The cages with each choice of their totals that adds up.
    fn with_totals(&self, cages: &[Cage], likelihood: f32) -> Vec<(Vec<Clue>, f32)> {
        let unclear_count = cages.iter().filter(|cage| cage.totals.len() > 1).count();
        if unclear_count > MOST_UNCLEAR_TOTALS || cages.iter().any(|cage| cage.totals.is_empty()) {
            return Vec::new();
        }
        let mut choices = vec![(Vec::new(), likelihood)];
        for cage in cages {
            let mut longer = Vec::new();
            for (totals, likelihood) in &choices {
                for &(total, chance) in cage.totals.iter().take(3) {
                    longer.push(([&totals[..], &[total]].concat(), likelihood * chance));
                }
            }
            choices = longer;
        }
        choices.retain(|(totals, _)| totals.iter().sum::<u16>() == self.grand_total());
        let clue = |(cage, total): (&Cage, u16)| {
            let cells = cage.places.iter().map(|&place| cell_at(place, self.side)).collect();
            Clue::new(ClueKind::Cage, cells, Some(total))
        };
        let as_clues = |(totals, likelihood)| (cages.iter().zip(totals).map(clue).collect(), likelihood);
        choices.into_iter().map(as_clues).collect()
    }
}

/// The chance that the likelier reading of a border is wrong.
fn doubt_in(chance: f32) -> f32 {
    chance.min(1.0 - chance)
}
