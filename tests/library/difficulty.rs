//! Scores and grades.

use fastrand::Rng;
use sudoku_render::{Difficulty, Generator, Grade, Order, Puzzle, Rules, Solver, Step};

use crate::common::generate::{disguise, minimal_puzzle};
use crate::common::{puzzle, solve, stuck};

fn difficulty(puzzle: &Puzzle) -> Difficulty {
    Solver::new().solve(puzzle).unwrap().difficulty().unwrap()
}

#[test]
fn the_shipped_puzzles_have_their_scores() {
    let graded = |name| solve(name).difficulty().unwrap().to_string();
    assert_eq!(
        ["4x4", "example", "level-5", "level-7"].map(graded),
        ["beginner (0.5)", "easy (4.6)", "hard (16.4)", "expert (37.5)"]
    );
    assert_eq!(stuck().difficulty(), None);
    assert_eq!(Solver::new().hint(&puzzle("example")).unwrap().difficulty(), None);
}

#[test]
fn no_choice_of_the_solvers_changes_a_score() {
    let mut random = Rng::with_seed(25);
    for _ in 0..60 {
        let puzzle = Puzzle::new(minimal_puzzle(&mut random));
        let usual = Solver::new().solve(&puzzle).unwrap();
        let begun = usual.steps().iter().take(9).flat_map(Step::placements);
        let begun = puzzle.with_progress(
            begun.map(|placed| sudoku_render::Candidate::new(placed.cell(), placed.digit())),
            [],
        );
        let solvers = [
            Solver::new().order(Order::Human),
            Solver::new().prune(false),
            Solver::new().resume(true),
            Solver::with_strategies(["c", "a", "forcing-chain", "nested-forcing-chain"]).unwrap(),
        ];
        for solver in solvers {
            assert_eq!(solver.solve(&begun).unwrap().difficulty(), usual.difficulty(), "{solver:?}");
        }
    }
}

#[test]
fn a_puzzle_of_singles_keeps_its_score_in_any_disguise() {
    let mut random = Rng::with_seed(25);
    for name in ["example", "level-2", "level-3"] {
        let original = puzzle(name);
        for _ in 0..10 {
            assert_eq!(
                difficulty(&Puzzle::new(disguise(original.givens(), &mut random))),
                difficulty(&original)
            );
        }
    }
}

#[test]
fn each_grade_is_made_on_each_board_with_scores_that_rise() {
    let boards =
        [(2, 3), (2, 4), (3, 3), (3, 4)].map(|(rows, columns)| Rules::with_boxes(rows, columns).unwrap());
    for rules in boards.into_iter().chain([Rules::CLASSIC.with_diagonals()]) {
        let mut highest = 0.0;
        for (grade, top_level) in Grade::ALL.into_iter().zip([3, 3, 4, 5, 7]) {
            let below = highest;
            for made in Generator::new(1).rules(rules).grade(grade).puzzles(2) {
                let trace = Solver::new().solve(&made.unwrap()).unwrap();
                let found = trace.difficulty().unwrap();
                assert!(found.grade() == grade && found.score() > below, "{rules} {grade}: {found}");
                assert!(trace.steps().iter().all(|step| step.level() <= top_level));
                highest = found.score().max(highest);
            }
        }
    }
}

#[test]
fn a_beginners_puzzle_is_half_given_at_every_size() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 3), (4, 4)] {
        let rules = Rules::with_boxes(rows, columns).unwrap();
        for made in Generator::new(2).rules(rules).grade(Grade::Beginner).puzzles(5) {
            assert!(2 * made.unwrap().givens().digits().count() >= rules.cells().count());
        }
    }
}
