//! Finding places in a solution for the clues other than cages. Random shapes are tried, and those that hold are kept.

use fastrand::Rng;

use super::random::one_of;
use crate::board::{Cell, Cells, Clue, ClueKind, Digits, Geometry, Grid, first_fault};
use crate::sorting::Sort;

/// Long palindromes are the rarest, at about one shape in a thousand.
const TRIES_FOR_A_CLUE: usize = 300;

pub(super) struct Sprinkler<'a> {
    /// That of the board with no clues.
    pub(super) geometry: &'a Geometry,
    pub(super) solution: &'a Grid,
    /// No two clues share a cell, so that each can be seen.
    pub(super) taken: Cells,
}

impl Sprinkler<'_> {
    /// Clues of one kind, until they cover so many cells or no more are found.
    pub(super) fn some(&mut self, kind: ClueKind, cells: usize, random: &mut Rng) -> Vec<Clue> {
        let goal = self.taken.len() + cells;
        let mut clues = Vec::new();
        while self.taken.len() < goal {
            let is_wanted = |clue: &Clue| !clue.area().meets(self.taken) && self.holds(clue);
            let Some(clue) = (0..TRIES_FOR_A_CLUE).find_map(|_| self.shape(kind, random).filter(is_wanted))
            else {
                break;
            };
            self.taken |= clue.area();
            clues.push(clue);
        }
        clues
    }

    /// A clue on every edge where one of this kind holds.
    pub(super) fn on_all_edges(&self, kind: ClueKind) -> Vec<Clue> {
        let rules = self.geometry.rules();
        let edges = rules.cells().flat_map(|cell| {
            rules.neighbors(cell).filter(move |&other| cell < other).map(move |other| vec![cell, other])
        });
        edges.map(|cells| self.clue(kind, cells)).filter(|clue| self.holds(clue)).collect()
    }

    fn holds(&self, clue: &Clue) -> bool {
        if first_fault(std::slice::from_ref(clue), self.geometry.rules()).is_some() {
            return false;
        }
        let demand = self.geometry.demand_of(clue);
        let mut digits: Vec<Digits> =
            demand.cells.iter().map(|&cell| self.solution.get(cell).into_iter().collect()).collect();
        demand.narrow(&mut digits)
    }

    fn shape(&self, kind: ClueKind, random: &mut Rng) -> Option<Clue> {
        let rules = self.geometry.rules();
        let first = one_of(rules.cells(), random)?;
        let moved = |cell: Cell, down: i8, right: i8| rules.cell_beyond(cell, down, right);
        let cells = match kind {
            ClueKind::Odd | ClueKind::Even => vec![first],
            ClueKind::Quadruple => vec![first, moved(first, 0, 1)?, moved(first, 1, 0)?, moved(first, 1, 1)?],
            ClueKind::LittleKiller => {
                let [down, right] =
                    [random.bool(), random.bool()].map(|is_forward| if is_forward { 1 } else { -1 });
                let diagonal: Vec<Cell> =
                    std::iter::successors(Some(first), |&cell| moved(cell, down, right)).collect();
                Some(diagonal).filter(|cells| (2..=5).contains(&cells.len()))?
            }
            _ => {
                let length = if kind.is_on_an_edge() { 2 } else { random.u8(3..=6) };
                let mut line = vec![first];
                for _ in 1..length {
                    let next = moved(line[line.len() - 1], random.i8(-1..=1), random.i8(-1..=1))?;
                    // A line that comes back beside itself is hard to follow.
                    let is_beside = |earlier: &Cell| {
                        earlier.row().abs_diff(next.row()) + earlier.column().abs_diff(next.column()) <= 1
                    };
                    if line.contains(&next) || line[..line.len() - 1].iter().any(is_beside) {
                        return None;
                    }
                    line.push(next);
                }
                line
            }
        };
        Some(self.clue(kind, cells))
    }

    /// A clue on some cells, with the total or the digits that the solution has there.
    fn clue(&self, kind: ClueKind, cells: Vec<Cell>) -> Clue {
        let mut digits: Vec<_> = cells.iter().filter_map(|&cell| self.solution.get(cell)).collect();
        digits.order();
        let total = digits.iter().map(|digit| u16::from(digit.get())).sum();
        let clue =
            Clue::new(kind, cells, matches!(kind, ClueKind::LittleKiller | ClueKind::Xv).then_some(total));
        if kind == ClueKind::Quadruple { Clue { digits, ..clue } } else { clue }
    }
}
