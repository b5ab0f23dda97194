//! Whether what was seen is surely a puzzle. The rules may settle a doubtful given, but never a clear one.

use super::cells::Split;
use super::clues::Foreign;
use super::grid::{Places, cell_at};
use super::handwriting;
use super::models::digits::Estimate;
use crate::board::{Candidate, Clue, Digit, Grid, Rules};
use crate::solve::{self, Uniqueness};
use crate::sorting::Sort;

/// More doubt than this is not for the rules to settle.
const MOST_DOUBTFUL_CELLS: usize = 8;
const MOST_OPTIONS: usize = 4;
const MOST_MOVED: usize = 3;
/// So many puzzles are checked in one round at most. A killer takes far longer to check.
const MOST_TRIES: usize = 600;
const MOST_TRIES_OF_A_KILLER: usize = 12;
/// The share of the likelihood, among the readings that the rules allow, that the best one must have.
const LEAST_CERTAINTY: f32 = 0.93;

/// A digit, or 0 for a blank, for each cell in reading order.
type Reading = Vec<usize>;

/// One reading of a grid's boxes and cages.
#[derive(Clone)]
pub(super) struct Layout {
    pub(super) rules: Rules,
    pub(super) cages: Vec<Clue>,
    pub(super) likelihood: f32,
}

pub(super) struct Accepted {
    pub(super) layout: Layout,
    pub(super) givens: Grid,
    pub(super) placed: Vec<Candidate>,
    /// The unclear digits that the rules settled.
    pub(super) settled: Places,
    /// The digits that may be givens or the player's.
    pub(super) of_unsure_origin: Places,
    /// Where the player wrote something that cannot be read. It is not among the placed digits.
    pub(super) illegible: Places,
}

pub(super) enum Refusal {
    Doubt,
    NoSolution,
    SeveralSolutions,
    /// The check of its solutions gave up.
    Undecided,
    /// A small grid whose boxes do not show.
    UnclearBoxes,
    /// No reading of its cages has totals that add up.
    UnclearCages,
    Foreign(Foreign),
}

/// A reading with exactly one solution.
struct Proper<'a> {
    layout: &'a Layout,
    reading: &'a Reading,
    split: &'a Split,
    givens: Grid,
    solution: Grid,
    likelihood: f32,
}

pub(super) fn judge(
    estimates: &[Estimate],
    splits: &[Split],
    layouts: &[Layout],
) -> Result<Accepted, Refusal> {
    let written = handwriting::of_the_player(estimates, splits);
    let options: Vec<_> = (0..estimates.len())
        .map(|place| match written.contains(&place) {
            true => vec![estimates[place].likeliest()],
            false => estimates[place].options(),
        })
        .collect();
    let doubtful: Places = (0..options.len()).filter(|&place| options[place].len() > 1).collect();
    let is_hopeless = |place: usize| {
        !written.contains(&place) && (estimates[place].is_strange() || options[place].len() > MOST_OPTIONS)
    };
    if doubtful.len() > MOST_DOUBTFUL_CELLS
        || options.iter().map(Vec::len).product::<usize>() > MOST_TRIES
        || (0..options.len()).any(is_hopeless)
        || handwriting::is_mixed_up_with_print(&written, splits)
    {
        return Err(Refusal::Doubt);
    }
    let trial = Trial { estimates, layouts, readings: combinations(&options), doubtful };
    let best = trial.best_reading(splits)?;

    let side = estimates.len().isqrt();
    let illegible = handwriting::illegible_among(&written, estimates, &best.givens, &best.solution);
    if handwriting::may_hide_a_given(&illegible, &written, estimates, &best.givens) {
        return Err(Refusal::Doubt);
    }
    let legible: Places = (0..options.len()).filter(|place| !illegible.contains(place)).collect();
    let digits = grid_of(best.reading, &legible).ok_or(Refusal::NoSolution)?;
    let may_be_print = |&place: &usize| {
        estimates[place].handwritten < 0.99 || best.givens.get(cell_at(place, side)).is_some()
    };
    Ok(Accepted {
        layout: best.layout.clone(),
        givens: best.givens,
        placed: digits.digits().filter(|&digit| !best.givens.holds(digit)).collect(),
        settled: trial.doubtful.clone(),
        of_unsure_origin: best.split.unsure.iter().copied().filter(may_be_print).collect(),
        illegible,
    })
}

/// The readings that the rules are asked about.
struct Trial<'a> {
    estimates: &'a [Estimate],
    layouts: &'a [Layout],
    /// The first is the likeliest.
    readings: Vec<Reading>,
    doubtful: Places,
}

impl<'a> Trial<'a> {
    /// Tries each split as it is, and then with more and more of its unsure cells moved.
    fn best_reading(&'a self, splits: &'a [Split]) -> Result<Proper<'a>, Refusal> {
        let most_tries = if self.layouts[0].cages.is_empty() { MOST_TRIES } else { MOST_TRIES_OF_A_KILLER };
        for moved in 0..=MOST_MOVED {
            for split in splits {
                let choices = split.after_moving(moved);
                if choices.len() * self.readings.len() * self.layouts.len() > most_tries {
                    return Err(Refusal::Doubt);
                }
                let proper: Vec<_> =
                    choices.iter().flat_map(|givens| self.proper_with(split, givens)).collect();
                if !proper.is_empty() {
                    return clear_winner(proper).ok_or(Refusal::Doubt);
                }
            }
        }
        let Layout { rules, cages, .. } = &self.layouts[0];
        let givens = grid_of(&self.readings[0], &splits[0].givens);
        Err(match givens.map(|givens| solve::uniqueness(&givens, rules, cages)) {
            Some(Uniqueness::Several) => Refusal::SeveralSolutions,
            Some(Uniqueness::Undecided) => Refusal::Undecided,
            _ => Refusal::NoSolution,
        })
    }

    fn proper_with(&'a self, split: &'a Split, places: &Places) -> Vec<Proper<'a>> {
        let mut proper = Vec::new();
        for layout in self.layouts {
            for reading in &self.readings {
                if let Some(givens) = grid_of(reading, places)
                    && let Uniqueness::One(solution) =
                        solve::uniqueness(&givens, &layout.rules, &layout.cages)
                {
                    let likelihood = layout.likelihood * self.likelihood(reading, places, &solution);
                    proper.push(Proper { layout, reading, split, givens, solution, likelihood });
                }
            }
        }
        proper
    }

    fn likelihood(&self, reading: &Reading, givens: &Places, solution: &Grid) -> f32 {
        let side = reading.len().isqrt();
        let of_cell = |&place: &usize| {
            let digit = reading[place];
            let chance = self.estimates[place].chances[digit];
            match solution.get(cell_at(place, side)) {
                _ if digit == 0 => chance,
                // A speck that looks like a digit would seldom be the right one.
                _ if givens.contains(&place) => side as f32 * chance,
                // A pencil mark often is.
                Some(right) if usize::from(right.get()) == digit => chance,
                // Players make mistakes, but seldom.
                _ => 0.1 * chance,
            }
        };
        self.doubtful.iter().map(of_cell).product()
    }
}

/// The reading that is far likelier than all that differ from it in a digit, a cage or the solution.
fn clear_winner(mut proper: Vec<Proper<'_>>) -> Option<Proper<'_>> {
    proper.order_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
    let best = proper.first()?;
    let agrees = |other: &&Proper| {
        std::ptr::eq(other.layout, best.layout)
            && other.reading == best.reading
            && other.solution == best.solution
    };
    let total: f32 = proper.iter().map(|one| one.likelihood).sum();
    let support: f32 = proper.iter().filter(agrees).map(|one| one.likelihood).sum();
    (support >= LEAST_CERTAINTY * total).then(|| proper.swap_remove(0))
}

/// Every way to read the grid. The first takes the first option of each cell.
fn combinations(options: &[Vec<usize>]) -> Vec<Reading> {
    let mut readings = vec![Vec::new()];
    for options in options {
        let with =
            |digit: usize| readings.iter().map(move |reading: &Reading| [&reading[..], &[digit]].concat());
        readings = options.iter().copied().flat_map(with).collect();
    }
    readings
}

/// There is none if a digit is too high for the board.
fn grid_of(reading: &Reading, places: &Places) -> Option<Grid> {
    let side = reading.len().isqrt();
    let mut grid = Grid::of_size(side as u8);
    for &place in places {
        if reading[place] > side {
            return None;
        }
        grid.set(cell_at(place, side), Digit::new(reading[place] as u8));
    }
    Some(grid)
}
