//! One try at a variant. No strategy assumes a unique solution there, so a puzzle that they finish has only one.

use fastrand::Rng;

use super::cages::Cutter;
use super::random::{one_of, shuffle};
use super::sprinkle::Sprinkler;
use crate::board::{Board, Cell, Cells, Clue, ClueKind, GlobalRule, Grid, Puzzle, Rules};
use crate::solve::{Grade, Grader, Solver, random_solution};

/// A killer is cut anew where the strategies get stuck, at most so many times.
const MOST_RECUTS: usize = 80;
/// Each of these rules forbids what its clue would mark, so where the two come together, every such edge gets the clue.
const ALL_MARKED: [(GlobalRule, ClueKind); 3] = [
    (GlobalRule::NonConsecutive, ClueKind::WhiteDot),
    (GlobalRule::NoOtherDoubles, ClueKind::BlackDot),
    (GlobalRule::NoOtherXv, ClueKind::Xv),
];

pub(super) struct Setter<'a> {
    pub(super) rules: &'a Rules,
    /// It has no strategy harder than the puzzle may need.
    pub(super) solver: &'a Solver,
    pub(super) grade: Option<Grade>,
    pub(super) least_givens: usize,
    pub(super) random: Rng,
}

impl Setter<'_> {
    pub(super) fn puzzle(mut self) -> Option<Puzzle> {
        let marked = ALL_MARKED.into_iter().filter(|&(rule, kind)| {
            self.rules.has_clue(kind) && self.rules.global_rules().any(|own| own == rule)
        });
        let marked: Vec<_> = marked.collect();
        let relaxed = marked.iter().fold(*self.rules, |rules, &(rule, _)| rules.without_global_rule(rule));
        let blank = Board::with_rules(&Grid::empty(self.rules), &relaxed);
        let solution = random_solution(&blank, &mut |count| self.random.u32(..count as u32) as usize)?;

        let all_marked: Vec<ClueKind> = marked.into_iter().map(|(_, kind)| kind).collect();
        let mut clues = self.clues_but_cages(&blank, &solution, &all_marked)?;
        let mut spare = self.pairs();
        let givens = if self.rules.has_clue(ClueKind::Cage) {
            self.add_cages(&mut clues, &solution, &mut spare)?
        } else {
            self.fewest_givens(&solution, &clues, &spare)
        };
        let givens = self.eased(givens, &solution, &clues, spare)?;
        (!givens.is_full()).then(|| Puzzle::of_rules(givens, *self.rules).with_clues(clues))
    }

    /// There are none unless each kind that is wanted finds a place.
    fn clues_but_cages(
        &mut self,
        blank: &Board,
        solution: &Grid,
        all_marked: &[ClueKind],
    ) -> Option<Vec<Clue>> {
        let mut sprinkler = Sprinkler { geometry: blank.geometry(), solution, taken: Cells::NONE };
        let kinds: Vec<ClueKind> =
            ClueKind::ALL.into_iter().filter(|&kind| self.rules.has_clue(kind)).collect();
        let cells_each = (self.rules.cells().count() * 2 / 5).div_ceil(kinds.len().max(1));
        let mut clues = Vec::new();
        for kind in kinds.into_iter().filter(|&kind| kind != ClueKind::Cage) {
            let own = if all_marked.contains(&kind) {
                sprinkler.on_all_edges(kind)
            } else {
                sprinkler.some(kind, cells_each, &mut self.random)
            };
            clues.extend(Some(own).filter(|own| !own.is_empty())?);
        }
        Some(clues)
    }

    /// Returns the givens: those that were asked for, and any that the strategies still need.
    fn add_cages(
        &mut self,
        clues: &mut Vec<Clue>,
        solution: &Grid,
        spare: &mut Vec<[Cell; 2]>,
    ) -> Option<Grid> {
        let mut givens = Grid::empty(self.rules);
        while givens.digits().count() < self.least_givens {
            give(&mut givens, spare.pop()?, solution);
        }
        clues.splice(..0, self.cages(solution, &givens, clues)?);
        let blank = Board::with_clues(&Grid::empty(self.rules), self.rules, clues);
        loop {
            let left = self.solver.rate(blank.with_only(&givens)).empty;
            let Some(stuck) = one_of(left.iter(), &mut self.random) else { return Some(givens) };
            give(&mut givens, [stuck, self.rules.opposite(stuck)], solution);
        }
    }

    /// Cages with which the strategies finish the puzzle, unless it is bound to need givens. Larger ones make it harder.
    fn cages(&mut self, solution: &Grid, givens: &Grid, others: &[Clue]) -> Option<Vec<Clue>> {
        let is_for_chains = self.solver.strategies().any(|one| one.level() >= 6);
        let (fewest, most) = match self.grade {
            _ if is_for_chains => (3, 6),
            Some(Grade::Beginner | Grade::Easy) => (2, 3),
            Some(Grade::Expert) => (3, 6),
            Some(Grade::Hard) => (2, 5),
            Some(Grade::Medium) | None => (2, 4),
        };
        let most = most.min(u32::from(self.rules.size()) * 2 / 3 + 1);
        let cutter = Cutter { rules: self.rules, solution, sizes: fewest..=most };
        let left_with = |cages: &[Cells]| {
            self.solver
                .rate(Board::with_clues(givens, self.rules, &[&cutter.clues(cages), others].concat()))
                .empty
        };
        let mut cages = cutter.cut(self.rules.cells().collect(), &mut self.random);
        let mut left = left_with(&cages);
        let can_do_without_givens =
            self.rules.size() <= 9 && self.solver.strategies().any(|one| one.name() == "cage-combinations");
        for _ in 0..if can_do_without_givens { MOST_RECUTS } else { 0 } {
            let Some(stuck) = one_of(left.iter(), &mut self.random) else { break };
            let changed = cutter.recut(&cages, stuck, &mut self.random);
            let left_then = left_with(&changed);
            if left_then.len() <= left.len() {
                cages = changed;
                left = left_then;
            }
        }
        (left.is_empty() || !can_do_without_givens).then(|| cutter.clues(&cages))
    }

    /// Takes out each pair in turn that the strategies can do without.
    fn fewest_givens(&self, solution: &Grid, clues: &[Clue], pairs: &[[Cell; 2]]) -> Grid {
        let blank = Board::with_clues(&Grid::empty(self.rules), self.rules, clues);
        let mut givens = *solution;
        for pair in pairs {
            let mut fewer = givens;
            pair.iter().for_each(|&cell| fewer.set(cell, None));
            if fewer.digits().count() >= self.least_givens
                && self.solver.rate(blank.with_only(&fewer)).empty.is_empty()
            {
                givens = fewer;
            }
        }
        givens
    }

    /// A puzzle that is too hard for its grade gets more givens, and one that is too easy is dropped.
    fn eased(
        &self,
        mut givens: Grid,
        solution: &Grid,
        clues: &[Clue],
        mut spare: Vec<[Cell; 2]>,
    ) -> Option<Grid> {
        let Some(grade) = self.grade else { return Some(givens) };
        // With clues, a shorter ladder may take another route, and so give another score.
        let grader = Grader::up_to(Grade::Expert, self.rules);
        let blank = Board::with_clues(&Grid::empty(self.rules), self.rules, clues);
        loop {
            match grader.difficulty(&blank.with_only(&givens)).map(|difficulty| difficulty.grade()) {
                Some(found) if found <= grade => return (found == grade).then_some(givens),
                _ => give(&mut givens, spare.pop()?, solution),
            }
        }
    }

    /// Each cell with the one opposite across the center, in random order.
    fn pairs(&mut self) -> Vec<[Cell; 2]> {
        let mut pairs: Vec<_> = self
            .rules
            .cells()
            .map(|cell| [cell, self.rules.opposite(cell)])
            .filter(|[one, other]| one <= other)
            .collect();
        shuffle(&mut pairs, &mut self.random);
        pairs
    }
}

fn give(givens: &mut Grid, pair: [Cell; 2], solution: &Grid) {
    pair.into_iter().for_each(|cell| givens.set(cell, solution.get(cell)));
}
