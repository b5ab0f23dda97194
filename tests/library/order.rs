//! The order in which a person would go.

use fastrand::Rng;
use sudoku_render::*;

use crate::common::boards::kinds;
use crate::common::generate::minimal_puzzle;
use crate::common::proof::assert_proved;
use crate::common::puzzle;

fn human() -> Solver {
    Solver::new().order(Order::Human)
}

fn puzzles(seed: u64) -> Vec<Puzzle> {
    let mut random = Rng::with_seed(seed);
    let mut puzzles: Vec<_> = (0..40).map(|_| Puzzle::new(minimal_puzzle(&mut random))).collect();
    puzzles.extend(["example", "level-4", "level-5", "level-6", "level-7", "jigsaw", "windoku"].map(puzzle));
    for kind in kinds().into_iter().filter(|kind| kind.size() < 9) {
        puzzles.push(kind.puzzle(2 * usize::from(kind.size()) - 4, &mut random));
    }
    puzzles
}

/// 0 for a house's last empty cell, 1 for a hidden single in a box, 2 for one elsewhere and 3 for a naked one.
fn difficulty(board: &Board, need: Need) -> u8 {
    let Need::House(house, _) = need else { return 3 };
    let mut empty: Vec<_> = board.rules().digits().flat_map(|digit| board.places(house, digit)).collect();
    empty.dedup();
    match house.kind() {
        _ if empty.len() == 1 => 0,
        HouseKind::Box | HouseKind::Region => 1,
        _ => 2,
    }
}

/// Each single on a board: its difficulty and its digit.
fn singles(board: &Board) -> Vec<(u8, Digit)> {
    let mut singles = Vec::new();
    for house in board.rules().houses() {
        for digit in board.rules().digits().filter(|&digit| board.places(house, digit).count() == 1) {
            singles.push((difficulty(board, Need::House(house, digit)), digit));
        }
    }
    for cell in board.rules().cells().filter(|&cell| board.candidates(cell).count() == 1) {
        singles.extend(board.candidates(cell).map(|digit| (3, digit)));
    }
    singles
}

/// The level of its hardest step, with all singles alike.
fn top_level(trace: &Trace) -> u8 {
    trace.steps().iter().map(Step::level).fold(3, u8::max)
}

fn hard_steps(trace: &Trace) -> usize {
    trace.steps().iter().filter(|step| step.level() > 3).count()
}

/// How many steps it takes to place a digit, the placing one included.
fn way_to_a_digit(steps: &[Step]) -> usize {
    1 + steps.iter().position(|step| !step.placements().is_empty()).unwrap()
}

/// The puzzle with all that so many steps of its solve have placed and struck.
fn position_after(solve: &Trace, steps: usize) -> Puzzle {
    let struck = solve.steps()[..steps].iter().flat_map(Step::eliminations).copied();
    solve.puzzle().clone().with_progress(solve.board_after(steps).grid().digits(), struck)
}

#[test]
fn each_single_is_the_easiest_to_see_and_stays_with_its_digit() {
    let mut seen = [0; 4];
    for puzzle in puzzles(1) {
        let trace = human().solve(&puzzle).unwrap();
        let mut last_digit = None;
        for (number, step) in trace.steps().iter().enumerate() {
            let board = trace.board_after(number);
            let singles = singles(board);
            let digit = step.placements().first().map(Placement::digit);
            let taken = digit.map(|_| difficulty(board, step.premises()[0]));
            assert_eq!(taken, singles.iter().map(|single| single.0).min(), "{}", step.text());
            if let Some(taken) = taken {
                seen[usize::from(taken)] += 1;
                assert_eq!(step.text().contains("only empty cell"), taken == 0, "{}", step.text());
                if last_digit.is_some_and(|last| singles.contains(&(taken, last))) {
                    assert_eq!(digit, last_digit, "{}", step.text());
                }
            }
            last_digit = digit;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_solve_is_proved_repeatable_and_no_harder_than_the_ladders() {
    let mut dropped = 0;
    for puzzle in puzzles(2) {
        let trace = human().solve(&puzzle).unwrap();
        assert!(trace.is_solved());
        assert_proved(&trace);
        assert_eq!(trace, human().solve(&puzzle).unwrap());
        assert!(top_level(&trace) <= top_level(&Solver::new().solve(&puzzle).unwrap()), "{puzzle:?}");
        let unpruned = human().prune(false).solve(&puzzle).unwrap();
        assert_proved(&unpruned);
        dropped += hard_steps(&unpruned).saturating_sub(hard_steps(&trace));
    }
    assert!(dropped > 5, "pruning dropped only {dropped} steps");
}

#[test]
fn a_hint_is_never_longer_than_a_solves_own_way_to_its_next_digit() {
    let mut longer_ways = 0;
    let mut shorter_hints = 0;
    for puzzle in puzzles(3) {
        for solver in [Solver::new(), human()] {
            let solve = solver.solve(&puzzle).unwrap();
            for (number, step) in solve.steps().iter().enumerate().filter(|(_, step)| step.level() > 3) {
                let position = position_after(&solve, number);
                let hint = human().hint(&position).unwrap();
                let resumed = solver.clone().resume(true).solve(&position).unwrap();
                let way = way_to_a_digit(&solve.steps()[number..]).min(way_to_a_digit(resumed.steps()));
                assert_eq!(way_to_a_digit(hint.steps()), hint.steps().len());
                assert!(hint.steps().len() <= way, "before {} in {}", step.text(), puzzle.givens());
                assert_proved(&hint);
                longer_ways += usize::from(way > 2);
                shorter_hints += usize::from(hint.steps().len() < way);
            }
        }
    }
    assert!(longer_ways > 20 && shorter_hints > 5, "{longer_ways} ways, {shorter_hints} hints");
}

#[test]
fn only_the_chosen_strategies_are_used_and_they_get_as_far() {
    for puzzle in puzzles(4).iter().step_by(3) {
        for names in [&["a"][..], &["b"], &["c", "a"], &["pointing", "b"], &["a", "b", "c", "naked-pair"]] {
            let solver = Solver::with_strategies(names).unwrap();
            let trace = solver.clone().order(Order::Human).solve(puzzle).unwrap();
            assert_eq!(trace.end().grid(), solver.solve(puzzle).unwrap().end().grid(), "{names:?}");
            assert_proved(&trace);
            for step in trace.steps() {
                assert!(solver.strategies().any(|chosen| chosen.name() == step.strategy()), "{names:?}");
            }
        }
    }
}

/// Places the first candidate of the cell that has the fewest, whether or not that is right.
struct Hasty;

impl Strategy for Hasty {
    fn name(&self) -> &str {
        "hasty"
    }

    fn level(&self) -> u8 {
        1
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        let open = Cell::all().filter(|&cell| board.candidates(cell).count() > 0);
        let cell = open.min_by_key(|&cell| board.candidates(cell).count())?;
        let first = Candidate::new(cell, board.candidates(cell).next()?);
        Some(Deduction::new("It comes first.").place(first).premises([Need::Cell(cell)]))
    }
}

#[test]
fn a_users_strategy_is_used_and_checked() {
    let solver = Solver::empty().strategy(Hasty).order(Order::Human);
    let trace = solver.solve(&puzzle("example")).unwrap();
    assert!(trace.is_solved());
    assert_eq!(solver.hint(&puzzle("example")).unwrap().steps(), &trace.steps()[..1]);
    assert!(matches!(solver.solve(&puzzle("level-7")), Err(SolveError::BadStep { .. })));
}
