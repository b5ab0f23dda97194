use sudoku_render::{Cell, Digit, Puzzle, SolveError, Solver};

use crate::common::{EXAMPLE, EXAMPLE_SOLVED, generate};

fn refusal(grid: &str) -> SolveError {
    Solver::new().solve(&grid.parse().unwrap()).unwrap_err()
}

#[test]
fn clashing_givens_name_both_cells() {
    let message = refusal(&EXAMPLE.replacen('.', "9", 1)).to_string();
    assert_eq!(message.lines().next(), Some("the givens clash: r1c1 and r1c5 are both 9, in row 1"));
}

#[test]
fn a_hidden_typo_is_among_the_suspects() {
    let error = refusal(&EXAMPLE.replacen('.', "1", 1));
    assert!(matches!(error, SolveError::NoSolution { .. }));
    assert!(error.to_string().contains("the 1 in r1c1"), "{error}");
}

#[test]
fn with_two_typos_a_right_given_is_not_blamed_for_certain() {
    let mut random = fastrand::Rng::with_seed(1);
    let with_two_typos = std::iter::repeat_with(|| {
        let mut grid = *EXAMPLE.parse::<Puzzle>().unwrap().givens();
        for given in random.choose_multiple(grid.digits(), 2) {
            grid.set(given.cell(), Digit::new(given.digit().get() % 9 + 1));
        }
        Solver::empty().solve(&Puzzle::new(grid)).err()
    });
    let example = *EXAMPLE.parse::<Puzzle>().unwrap().givens();
    let suspects_a_right_given = |error: &SolveError| match error {
        SolveError::NoSolution { suspects, .. } => {
            suspects.iter().any(|&given| example.digits().any(|right| right == given))
        }
        _ => false,
    };
    let message = with_two_typos.take(5000).flatten().find(suspects_a_right_given).unwrap().to_string();
    assert!(
        message.contains("if there are several typos") && message.contains("may well be right"),
        "{message}"
    );
}

#[test]
fn several_solutions_name_a_cell_and_two_digits_that_it_can_take() {
    let mut grid = *EXAMPLE_SOLVED.parse::<Puzzle>().unwrap().givens();
    for (row, column) in [(1, 4), (1, 7), (3, 4), (3, 7)] {
        grid.set(Cell::new(row, column).unwrap(), None);
    }
    assert!(refusal(&grid.to_string()).to_string().contains("more than one solution: r1c4 can be 3 or 4"));
    assert!(matches!(refusal(&".".repeat(81)), SolveError::SeveralSolutions { .. }));
}

/// Three digits compete for two cells of box 5. A search that guesses only cell by cell does not
/// finish this in any time that a test run would wait for.
#[test]
fn a_sparse_grid_with_a_local_contradiction_is_refused_in_every_disguise() {
    let mut grid = sudoku_render::Grid::default();
    let givens = [(1, 4, 1), (2, 4, 2), (7, 4, 3), (8, 6, 1), (9, 6, 2), (3, 6, 3), (5, 5, 4)];
    for (row, column, digit) in givens {
        grid.set(Cell::new(row, column).unwrap(), Digit::new(digit));
    }
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..50 {
        let error = refusal(&generate::disguise(&grid, &mut random).to_string());
        assert!(matches!(error, SolveError::NoSolution { .. }), "{error}");
    }
}

#[test]
fn a_full_grid_is_solved_in_no_steps() {
    let trace = Solver::new().solve(&EXAMPLE_SOLVED.parse().unwrap()).unwrap();
    assert!(trace.is_solved() && trace.steps().is_empty());
}
