//! Whether what was seen is surely a puzzle. The rules may settle a doubtful cell, but never a clear one.

use super::ink::Places;
use super::model::Glance;
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::solve::{self, Uniqueness};

/// A reading of a cell with less chance than this is not considered. A cell with one reading left is clear.
const LEAST_CHANCE: f32 = 0.015;
/// A cell that is this likely to hold neither a digit nor a blank cannot be settled.
const MOST_STRANGENESS: f32 = 0.5;
/// More doubt than this is not for the rules to settle.
const MOST_DOUBTFUL_CELLS: usize = 8;
const MOST_OPTIONS: usize = 3;
const MOST_COMBINATIONS: usize = 600;
/// The share of the likelihood, among the readings that the rules allow, that the best one must have.
const LEAST_CERTAINTY: f32 = 0.93;

/// A digit, or 0 for a blank, for each cell in reading order.
type Reading = [usize; 81];

pub(super) struct Accepted {
    pub(super) givens: Grid,
    pub(super) placed: Vec<Candidate>,
    pub(super) settled: Vec<Cell>,
}

pub(super) enum Refusal {
    Handwriting,
    Doubt,
    NoSolution,
    SeveralSolutions,
}

/// The readings of a cell that are worth considering, the likeliest first.
pub(super) fn options(glance: &Glance) -> Vec<usize> {
    let mut options: Vec<_> = (0..10).filter(|&digit| glance.chances[digit] >= LEAST_CHANCE).collect();
    options.sort_by(|&one, &other| glance.chances[other].total_cmp(&glance.chances[one]));
    options
}

pub(super) fn is_strange(glance: &Glance) -> bool {
    glance.chances.iter().sum::<f32>() < 1.0 - MOST_STRANGENESS
}

pub(super) fn is_handwritten(glance: &Glance) -> bool {
    glance.handwritten > 0.7 && glance.chances[0] < 0.5
}

pub(super) fn judge(glances: &[Glance], possible_givens: &[Places]) -> Result<Accepted, Refusal> {
    // One odd glyph may be a blot, which is a reason for doubt but is not called handwriting.
    let handwritten: Vec<_> = glances.iter().filter(|glance| is_handwritten(glance)).collect();
    let is_a_written_digit = |glance: &&Glance| glance.handwritten > 0.98 && !is_strange(glance);
    if handwritten.len() > 2 || handwritten.iter().any(is_a_written_digit) {
        return Err(Refusal::Handwriting);
    }
    let options: Vec<_> = glances.iter().map(options).collect();
    let doubtful: Places = (0..81).filter(|&place| options[place].len() > 1).collect();
    if doubtful.len() > MOST_DOUBTFUL_CELLS
        || options.iter().map(Vec::len).product::<usize>() > MOST_COMBINATIONS
        || options.iter().any(|options| options.len() > MOST_OPTIONS)
        || !handwritten.is_empty()
        || glances.iter().any(is_strange)
    {
        return Err(Refusal::Doubt);
    }
    let readings = combinations(&options);
    let everything: Places = (0..81).collect();
    let likeliest = &readings[0];
    let allowed = |givens| allowed_readings(&readings, givens, glances);
    let Some((givens, allowed)) = possible_givens
        .iter()
        .map(|givens| (givens, allowed(givens)))
        .find(|(_, allowed)| !allowed.is_empty())
    else {
        return Err(match solve::uniqueness(&grid_of(likeliest, &everything)) {
            Uniqueness::Several => Refusal::SeveralSolutions,
            _ => Refusal::NoSolution,
        });
    };
    let total: f32 = allowed.iter().map(|(likelihood, _)| likelihood).sum();
    let is_certain = |(likelihood, _): &(f32, &Reading)| *likelihood >= LEAST_CERTAINTY * total;
    let (_, reading) = allowed.into_iter().find(is_certain).ok_or(Refusal::Doubt)?;
    let givens = grid_of(reading, givens);
    let placed = grid_of(reading, &everything).digits().filter(|&digit| !givens.holds(digit)).collect();
    Ok(Accepted { givens, placed, settled: doubtful.into_iter().map(cell_at).collect() })
}

/// Every way to read the grid. The first takes the first option of each cell.
fn combinations(options: &[Vec<usize>]) -> Vec<Reading> {
    let mut readings = vec![[0; 81]];
    for (place, options) in options.iter().enumerate() {
        let with = |mut reading: Reading, digit: usize| {
            reading[place] = digit;
            reading
        };
        readings = options
            .iter()
            .flat_map(|&digit| readings.iter().map(move |&reading| with(reading, digit)))
            .collect();
    }
    readings
}

/// The readings in which the givens have exactly one solution, each with its likelihood.
fn allowed_readings<'a>(
    readings: &'a [Reading],
    givens: &Places,
    glances: &[Glance],
) -> Vec<(f32, &'a Reading)> {
    let likelihood = |reading: &Reading| {
        let Uniqueness::One(solution) = solve::uniqueness(&grid_of(reading, givens)) else { return None };
        let of_cell = |place: usize| {
            let (digit, chance) = (reading[place], glances[place].chances[reading[place]]);
            match solution.get(cell_at(place)) {
                _ if digit == 0 => chance,
                // A speck that looks like a digit would be the right digit one time in nine.
                Some(right) if usize::from(right.get()) == digit => 9.0 * chance,
                // Players make mistakes, but seldom.
                _ => 0.1 * chance,
            }
        };
        Some((0..81).filter(|&place| options(&glances[place]).len() > 1).map(of_cell).product())
    };
    readings.iter().filter_map(|reading| Some((likelihood(reading)?, reading))).collect()
}

pub(super) fn cell_at(place: usize) -> Cell {
    Cell::in_lines(place as u8 / 9 + 1, place as u8 % 9 + 1)
}

fn grid_of(reading: &Reading, places: &Places) -> Grid {
    let mut grid = Grid::of_size(9);
    places.iter().for_each(|&place| grid.set(cell_at(place), Digit::new(reading[place] as u8)));
    grid
}
