//! Puzzles to order.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use sudoku_render::*;

fn made(generator: &Generator, count: u64) -> Vec<Puzzle> {
    generator.puzzles(count).map(Result::unwrap).collect()
}

fn is_symmetric(puzzle: &Puzzle) -> bool {
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    let opposite =
        |cell: Cell| rules.cell(rules.size() + 1 - cell.row(), rules.size() + 1 - cell.column()).unwrap();
    givens.digits().all(|given| givens.get(opposite(given.cell())).is_some())
}

#[test]
fn puzzles_of_every_board_are_proper_symmetric_and_different() {
    let boxed = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 4)]
        .map(|(rows, columns)| Rules::with_boxes(rows, columns).unwrap());
    let windoku = Rules::CLASSIC.with_windows().unwrap();
    for rules in
        boxed.into_iter().chain(boxed.map(Rules::with_diagonals)).chain([windoku, windoku.with_diagonals()])
    {
        let count = if rules.size() > 9 { 2 } else { 30 };
        let puzzles = made(&Generator::new(1).rules(rules), count);
        assert_eq!(puzzles.iter().map(Puzzle::givens).collect::<HashSet<_>>().len() as u64, count);
        for puzzle in puzzles {
            // The solver refuses any puzzle without exactly one solution, by a search of its own.
            assert!(Solver::empty().solve(&puzzle).is_ok_and(|trace| !trace.is_solved()), "{puzzle:?}");
            assert!(is_symmetric(&puzzle) && *puzzle.rules() == rules, "{puzzle:?}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_with_any_number_of_jobs() {
    for (generator, count) in
        [(Generator::new(5), 70), (Generator::new(5).needs("xy-wing".parse().unwrap()), 4)]
    {
        let with = |jobs| made(&generator.clone().jobs(NonZeroUsize::new(jobs).unwrap()), count);
        assert_eq!(with(1), with(5));
        assert_eq!(with(1)[..2], made(&generator, 2));
    }
    assert!(
        made(&Generator::new(5), 20)
            .iter()
            .all(|puzzle| *puzzle.givens() != *made(&Generator::new(6), 1)[0].givens())
    );
}

#[test]
fn the_chosen_strategies_finish_each_puzzle() {
    let some = Solver::with_strategies(["hidden-single-box", "pointing"]).unwrap();
    for solver in [Solver::new().max_level(1), Solver::new().max_level(4), some] {
        for puzzle in made(&Generator::new(2).solver(solver.clone()), 20) {
            assert!(solver.solve(&puzzle).unwrap().is_solved() && is_symmetric(&puzzle));
        }
    }
}

#[test]
fn solved_afresh_a_puzzle_needs_its_technique_and_nothing_harder() {
    let place = |name: &str| Technique::all().position(|known| known.name() == name);
    for name in
        ["naked-single", "hidden-single-column", "claiming", "naked-triple", "x-wing", "w-wing", "xy-chain"]
    {
        for puzzle in made(&Generator::new(3).needs(name.parse().unwrap()), 2) {
            let trace = Solver::new().solve(&puzzle).unwrap();
            assert_eq!(trace.steps().iter().map(|step| place(step.strategy())).max(), Some(place(name)));
            let uses = trace.steps().iter().filter(|step| step.strategy() == name).count();
            assert!(uses == 1 || name.contains("single"), "{name} is used {uses} times");
        }
    }
    let level_5 = &made(&Generator::new(3).needs("5".parse().unwrap()), 1)[0];
    assert_eq!(Solver::new().solve(level_5).unwrap().steps().iter().map(Step::level).max(), Some(5));
}

#[test]
fn what_cannot_be_made_ends_in_one_error() {
    let small = Generator::new(1).rules(Rules::with_boxes(2, 2).unwrap());
    let errors = |generator: Generator| {
        generator.puzzles(3).map(|made| made.unwrap_err().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(
        errors(small.clone().needs("swordfish".parse().unwrap())),
        ["no puzzle can be made: singles finish every 4x4, so none needs swordfish"]
    );
    assert!(
        errors(small.clone().solver(Solver::new().max_level(3)).needs("5".parse().unwrap()))[0]
            .contains("not among the chosen")
    );
    assert!(
        errors(small.clone().solver(Solver::with_strategies(["x-wing"]).unwrap()))[0]
            .starts_with("gave up after 600 tries")
    );
    let all: Vec<_> =
        small.rules(Rules::with_boxes(2, 2).unwrap().with_diagonals()).puzzles(1_000_000).collect();
    assert!(matches!(all[..], [Ok(_), .., Ok(_), Err(GenerateError::GaveUp { .. })]));
}
