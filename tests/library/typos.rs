//! Naming the typo in givens that have no solution.

use fastrand::Rng;
use sudoku_render::{Candidate, Cell, Digit, Grid, Puzzle, SolveError, Solver};

use crate::common::{EXAMPLE, generate, puzzle};

fn refusal(right: &Puzzle, mistyped: Grid) -> Option<SolveError> {
    Solver::empty().solve(&Puzzle::new(mistyped).with_rules(*right.rules())).err()
}

/// Mistypes givens until so many leave no solution. Each must be named with its right digit. Returns how many
/// were named first.
fn named_first(right: &Puzzle, count: usize, random: &mut Rng) -> usize {
    let givens: Vec<_> = right.givens().digits().collect();
    let digits: Vec<_> = right.rules().digits().collect();
    let mut places = Vec::new();
    while places.len() < count {
        let meant = givens[random.usize(..givens.len())];
        let typo = Candidate::new(meant.cell(), digits[random.usize(..digits.len())]);
        let mut grid = *right.givens();
        grid.extend([typo]);
        let Some(error) = refusal(right, grid) else { continue };
        let SolveError::NoSolution { suspects, .. } = &error else { continue };
        let place = suspects.iter().position(|&suspect| suspect == typo).expect("the typo is a suspect");
        let message = error.to_string();
        assert!(message.contains(&typo.cell().to_string()) && message.lines().count() <= 10, "{message}");
        if let Some((_, rest)) = message.split_once(&format!(" in {}: ", typo.cell())) {
            let (_, digits) = rest.lines().next().unwrap().split_once("change it to ").unwrap();
            let digits = digits.split(", or ").next().unwrap();
            assert!(digits.contains(right.symbols().of(meant.digit())), "{meant}: {message}");
        }
        places.push(place);
    }
    places.iter().filter(|&&place| place == 0).count()
}

#[test]
fn a_lone_typo_is_always_named_and_mostly_first() {
    let mut random = Rng::with_seed(1);
    let mut first = 0;
    for _ in 0..10 {
        let right = Puzzle::new(generate::minimal_puzzle(&mut random));
        first += named_first(&right, 3, &mut random);
    }
    assert!(first >= 24, "{first} of 30");
}

#[test]
fn a_typo_is_named_on_the_largest_board() {
    named_first(&puzzle("16x16"), 1, &mut Rng::with_seed(1));
}

/// The first correction that is offered for the example with some cells changed. A 0 empties one.
fn likeliest(changes: &[(u8, u8, u8)]) -> String {
    let right: Puzzle = EXAMPLE.parse().unwrap();
    let mut grid = *right.givens();
    for &(row, column, digit) in changes {
        grid.set(Cell::new(row, column).unwrap(), Digit::new(digit));
    }
    let message = refusal(&right, grid).unwrap().to_string();
    message.lines().nth(2).unwrap_or(&message).trim().to_owned()
}

#[test]
fn of_two_givens_that_clash_the_typo_is_named_with_its_right_digit() {
    assert!(likeliest(&[(1, 4, 9)]).starts_with("the 9 in r1c4: change it to "));
    assert_eq!(likeliest(&[(1, 5, 3)]), "the 3 in r1c5: change it to 9, or remove it");
}

#[test]
fn symmetry_tells_a_stray_digit_and_a_shifted_one() {
    assert_eq!(likeliest(&[(1, 1, 1)]), "the 1 in r1c1: remove it, or change it to 2");
    assert!(likeliest(&[(1, 4, 0), (1, 3, 3)]).starts_with("the 3 in r1c3: move it to r1c4"));
}
