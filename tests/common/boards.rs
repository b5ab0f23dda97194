//! Seeded random puzzles under any rules.

use fastrand::Rng;
use sudoku_render::{Board, Candidate, Cell, Grid, Puzzle, Rules, Solver};

/// A set of rules, of which a jigsaw's regions are still to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// A box's rows and columns. A jigsaw grows out of these, and may start from one row a box.
    pub boxes: (u8, u8),
    pub is_jigsaw: bool,
    pub has_diagonals: bool,
    pub has_windows: bool,
}

/// Every size with boxes and as a jigsaw, with and without diagonals, and the windokus.
pub fn kinds() -> Vec<Kind> {
    let boxed = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 4)].map(|boxes| (boxes, false));
    let jigsaws = [(2, 2), (1, 5), (2, 3), (1, 7), (2, 4), (3, 3)].map(|boxes| (boxes, true));
    let mut kinds = Vec::new();
    for (boxes, is_jigsaw) in boxed.into_iter().chain(jigsaws) {
        for (has_diagonals, has_windows) in [(false, false), (true, false), (false, true), (true, true)] {
            if !has_windows || boxes == (3, 3) {
                kinds.push(Kind { boxes, is_jigsaw, has_diagonals, has_windows });
            }
        }
    }
    kinds
}

impl Kind {
    pub fn size(self) -> u8 {
        self.boxes.0 * self.boxes.1
    }

    /// A puzzle with one solution. Givens are dropped until none can be, or until it is down to `fewest`.
    pub fn puzzle(self, fewest: usize, random: &mut Rng) -> Puzzle {
        let (rows, columns) = self.boxes;
        let label = |cell: usize| {
            let (row, column) = (cell as u8 / self.size(), cell as u8 % self.size());
            row / rows * rows + column / columns
        };
        let mut labels: Vec<u8> = (0..usize::from(self.size()).pow(2)).map(label).collect();
        let mut solution = filled(&self.rules(&labels), random);
        // One solution lets the regions bend only a little, so they take turns. More houses leave too few.
        let rounds = if self.has_diagonals || self.has_windows { 1 } else { 8 };
        for round in 0..if self.is_jigsaw { rounds } else { 0 } {
            if round > 0 {
                solution = filled(&self.rules(&labels), random);
            }
            bend(&mut labels, &solution, random);
        }
        let (rules, mut grid) = (self.rules(&labels), solution);
        let mut givens: Vec<_> = solution.digits().collect();
        random.shuffle(&mut givens);
        for given in givens {
            grid.set(given.cell(), None);
            if grid.digits().count() < fewest
                || Solver::empty().solve(&Puzzle::new(grid).with_rules(rules)).is_err()
            {
                grid.set(given.cell(), Some(given.digit()));
            }
        }
        Puzzle::new(grid).with_rules(rules)
    }

    fn rules(self, labels: &[u8]) -> Rules {
        let rules = Rules::with_regions(labels).unwrap();
        let rules = if self.has_diagonals { rules.with_diagonals() } else { rules };
        if self.has_windows { rules.with_windows().unwrap() } else { rules }
    }
}

/// A random solution: some random digits, and then the solver's word on what else is possible.
fn filled(rules: &Rules, random: &mut Rng) -> Grid {
    let (mut grid, mut cells) = (Grid::empty(rules), rules.cells().collect::<Vec<_>>());
    random.shuffle(&mut cells);
    for &cell in &cells[..usize::from(rules.size())] {
        let digits: Vec<_> = Board::with_rules(&grid, rules).candidates(cell).collect();
        grid.set(cell, random.choice(digits));
    }
    loop {
        let puzzle = Puzzle::new(grid).with_rules(*rules);
        match Solver::empty().solve(&puzzle) {
            Err(sudoku_render::SolveError::SeveralSolutions { cell, digits, .. }) => {
                grid.set(cell, random.choice(digits))
            }
            Ok(_) => return *Solver::new().solve(&puzzle).unwrap().end().grid(),
            Err(_) => return filled(rules, random),
        }
    }
}

/// Lets regions trade cells with the same digit, as long as each stays in one piece.
fn bend(labels: &mut [u8], solution: &Grid, random: &mut Rng) {
    let digits: Vec<Candidate> = solution.digits().collect();
    for _ in 0..100 * labels.len() {
        let (one, other) = (random.usize(..labels.len()), random.usize(..labels.len()));
        if digits[one].digit() == digits[other].digit() {
            labels.swap(one, other);
            if ![one, other].into_iter().all(|start| is_in_one_piece(labels, &digits, start)) {
                labels.swap(one, other);
            }
        }
    }
}

fn is_in_one_piece(labels: &[u8], digits: &[Candidate], start: usize) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut left: Vec<_> =
        (0..labels.len()).filter(|&cell| labels[cell] == labels[start] && cell != start).collect();
    let mut reached = vec![start];
    while let Some(cell) = reached.pop() {
        reached.extend(left.extract_if(.., |other| touch(digits[cell].cell(), digits[*other].cell())));
    }
    left.is_empty()
}
