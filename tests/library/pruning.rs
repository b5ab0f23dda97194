use sudoku_render::{Puzzle, Solver, Trace};

use crate::common::proof::{assert_proved, relied_on};
use crate::common::{generate, puzzle, solve};

fn hard_steps(trace: &Trace) -> usize {
    trace.steps().iter().filter(|step| step.level() > 3).count()
}

fn traces() -> impl Iterator<Item = Trace> {
    let mut random = fastrand::Rng::with_seed(5);
    let generated = (0..60)
        .map(move |_| Solver::new().solve(&Puzzle::new(generate::minimal_puzzle(&mut random))).unwrap());
    generated.chain(["level-7", "inkala-2012"].map(solve))
}

#[test]
fn a_later_step_relies_on_every_elimination_step_that_is_kept() {
    for trace in traces() {
        let numbered = || trace.steps().iter().enumerate();
        let used: Vec<_> =
            numbered().flat_map(|(number, step)| relied_on(trace.board_after(number), step)).collect();
        for step in trace.steps().iter().filter(|step| step.placements().is_empty()) {
            assert!(
                step.eliminations().iter().any(|gone| used.contains(gone)),
                "{}: {}",
                trace.puzzle().givens(),
                step.text()
            );
        }
    }
}

#[test]
fn a_single_says_so_when_it_relies_on_eliminations() {
    for trace in traces() {
        for (number, step) in trace.steps().iter().enumerate().filter(|(_, step)| step.level() <= 3) {
            let relied_on = relied_on(trace.board_after(number), step);
            assert_eq!(step.text().contains("earlier"), !relied_on.is_empty(), "{}", step.text());
        }
    }
}

#[test]
fn pruning_can_be_turned_off_and_leaves_a_stuck_solve_alone() {
    let solved = |solver: Solver| solver.solve(&puzzle("inkala-2012")).unwrap();
    assert!(hard_steps(&solved(Solver::new())) < hard_steps(&solved(Solver::new().prune(false))));
    let stuck = |prune| Solver::new().max_level(5).prune(prune).solve(&puzzle("level-7")).unwrap();
    assert!(hard_steps(&stuck(true)) > 0 && stuck(true) == stuck(false));
}

#[test]
fn pruning_respects_a_ladder_in_any_order() {
    let solver = Solver::with_strategies(["aic", "c", "pointing", "a", "forcing-chain", "b"]).unwrap();
    let trace = solver.solve(&puzzle("level-6")).unwrap();
    assert!(trace.is_solved());
    assert_proved(&trace);
}
