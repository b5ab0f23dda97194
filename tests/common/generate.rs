//! Seeded random puzzles.

use fastrand::Rng;
use sudoku_render::{Cell, Digit, Grid, Puzzle, Solver};

/// A puzzle with one solution, from which no given can be dropped.
pub fn minimal_puzzle(random: &mut Rng) -> Grid {
    let checker = Solver::new().max_level(0);
    let mut grid = Grid::default();
    assert!(fill(&mut grid, &Cell::all().collect::<Vec<_>>(), random));
    let mut givens: Vec<_> = grid.digits().collect();
    random.shuffle(&mut givens);
    for given in givens {
        grid.set(given.cell(), None);
        if checker.solve(&Puzzle::new(grid)).is_err() {
            grid.set(given.cell(), Some(given.digit()));
        }
    }
    grid
}

fn fill(grid: &mut Grid, cells: &[Cell], random: &mut Rng) -> bool {
    let Some((&cell, rest)) = cells.split_first() else { return true };
    let is_free = |&digit: &Digit| {
        !grid.digits().any(|placed| {
            placed.digit() == digit && sudoku_render::Rules::CLASSIC.are_peers(placed.cell(), cell)
        })
    };
    let mut digits: Vec<_> = Digit::all().filter(is_free).collect();
    random.shuffle(&mut digits);
    let is_filled = digits.into_iter().any(|digit| {
        grid.set(cell, Some(digit));
        fill(grid, rest, random)
    });
    if !is_filled {
        grid.set(cell, None);
    }
    is_filled
}

/// The same puzzle with its digits relabeled, its lines shuffled and, half the time, transposed.
pub fn disguise(grid: &Grid, random: &mut Rng) -> Grid {
    let mut lines = || {
        let mut bands = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
        random.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| random.shuffle(band));
        bands.concat()
    };
    let (rows, columns, mut labels) = (lines(), lines(), lines());
    random.shuffle(&mut labels);
    let is_transposed = random.bool();
    let mut disguised = Grid::default();
    for given in grid.digits() {
        let moved = |order: &[u8], number: u8| order[usize::from(number - 1)];
        let (row, column) = (moved(&rows, given.cell().row()), moved(&columns, given.cell().column()));
        let cell = if is_transposed { Cell::new(column, row) } else { Cell::new(row, column) };
        disguised.set(cell.unwrap(), Digit::new(moved(&labels, given.digit().get())));
    }
    disguised
}
