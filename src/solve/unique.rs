//! The check that a puzzle has exactly one solution.

use super::SolveError;
use super::propagate::Needs;
use crate::board::{Board, Candidate, Cell, Grid, House, Need};

/// The one solution of these givens.
pub(super) fn solution(givens: &Grid) -> Result<Grid, SolveError> {
    if let Some(clash) = clash(givens) {
        return Err(clash);
    }
    match up_to_two_solutions(givens)[..] {
        [only] => Ok(only),
        [first, second] => Err(ambiguity(&first, &second)),
        _ => Err(SolveError::NoSolution { suspects: suspects(givens) }),
    }
}

fn clash(givens: &Grid) -> Option<SolveError> {
    House::all().find_map(|house| {
        let mut seen: [Option<Cell>; 9] = [None; 9];
        house.cells().find_map(|second| {
            let digit = givens.get(second)?;
            let first = seen[digit.index()].replace(second)?;
            Some(SolveError::Clash { digit, house, first, second })
        })
    })
}

fn ambiguity(one: &Grid, other: &Grid) -> SolveError {
    let (a, b) = (one.digits().zip(other.digits()))
        .find(|(a, b)| a != b)
        .expect("the search never visits a solution twice");
    let digits = [a.digit().min(b.digit()), a.digit().max(b.digit())];
    SolveError::SeveralSolutions { cell: a.cell(), digits }
}

/// The givens without which exactly one solution is left: one of them is usually a typo.
fn suspects(givens: &Grid) -> Vec<Candidate> {
    let is_suspect = |cell| {
        let mut rest = *givens;
        rest.set(cell, None);
        up_to_two_solutions(&rest).len() == 1
    };
    givens.digits().filter(|given| is_suspect(given.cell())).collect()
}

fn up_to_two_solutions(givens: &Grid) -> Vec<Grid> {
    let mut needs = Needs::of(&Board::new(givens));
    let with_count = |count| {
        (0..Need::COUNT)
            .filter(|&need| needs.count(need) == Some(count))
            .map(|need| need as u16)
            .collect::<Vec<_>>()
    };
    let (unmet, mut singles) = (with_count(0), with_count(1));
    if !unmet.is_empty() || needs.settle(&mut singles).is_err() {
        return Vec::new();
    }
    let mut search = Search { found: Vec::new(), failures: [1; Need::COUNT], singles };
    search.explore(&needs);
    search.found
}

struct Search {
    found: Vec<Grid>,
    /// How often each need ran out of options. Branching where the search fails most keeps a
    /// local contradiction in a sparse grid from being found anew under every unrelated guess.
    failures: [u64; Need::COUNT],
    singles: Vec<u16>,
}

impl Search {
    fn explore(&mut self, needs: &Needs) {
        let Some(need) = self.tightest(needs) else {
            self.found.push((0..81).flat_map(|cell| needs.options(cell)).collect());
            return;
        };
        for guess in needs.options(need) {
            let mut next = needs.clone();
            match next.assume(guess, &mut self.singles) {
                Ok(_) => self.explore(&next),
                Err(unmet) => self.failures[unmet] += 1,
            }
            if self.found.len() == 2 {
                return;
            }
        }
    }

    /// The open need, of a cell or a house, with the fewest options for its failures.
    fn tightest(&self, needs: &Needs) -> Option<usize> {
        (0..Need::COUNT)
            .filter_map(|need| Some((need, u64::from(needs.count(need)?).pow(2))))
            .min_by(|&(a, a_cost), &(b, b_cost)| {
                (a_cost * self.failures[b]).cmp(&(b_cost * self.failures[a]))
            })
            .map(|(need, _)| need)
    }
}
