use sudoku_render::{Puzzle, Rules, Solver, Strategy, Technique};

use crate::common::proof::{assert_proved, forces};
use crate::common::{generate, positions, puzzle, solve};

#[test]
fn every_strategy_has_a_position() {
    for technique in
        Technique::all().filter(|technique| technique.level() > 3 && technique.supports(&Rules::CLASSIC))
    {
        assert!(
            positions::all().any(|position| position.strategy == technique.name()),
            "{}",
            technique.name()
        );
    }
}

#[test]
fn each_strategy_makes_the_expected_eliminations_in_its_position() {
    for position in positions::all() {
        let trace = position.solve();
        let removed = trace.steps()[0].eliminations().iter();
        let codes: Vec<_> = removed
            .map(|gone| format!("{}{}{}", gone.digit(), gone.cell().row(), gone.cell().column()))
            .collect();
        assert_eq!(codes.join(" "), position.removed, "{}", position.name);
        assert_proved(&trace);
    }
}

#[test]
fn no_premise_of_those_steps_can_be_spared() {
    // The checker reads the whole board for a BUG, whatever is listed. Coloring argues from every
    // link where a chain needs every other one, and a long proof may have a shortcut that it does not take.
    let is_exempt =
        |strategy| ["bug-plus-one", "simple-coloring", "nested-forcing-chain"].contains(&strategy);
    for position in positions::all().filter(|position| !is_exempt(position.strategy)) {
        let trace = position.solve();
        let step = &trace.steps()[0];
        for spared in step.premises() {
            let rest: Vec<_> = step.premises().iter().copied().filter(|need| need != spared).collect();
            // A rectangle lists its corners even where another premise decides them.
            let is_corner = step.assumes_unique() && matches!(spared, sudoku_render::Need::Cell(_));
            assert!(
                is_corner || !forces(trace.start(), step, &rest),
                "{} can spare {spared:?}",
                position.name
            );
        }
    }
}

#[test]
fn every_strategy_is_sound_alone_even_where_easier_ones_have_not_been() {
    for technique in Technique::all().filter(|technique| technique.supports(&Rules::CLASSIC)) {
        let solver = Solver::with_strategies([technique.name()]).unwrap().resume(true);
        let mut puzzles: Vec<_> = positions::all().step_by(6).map(|position| position.puzzle).collect();
        puzzles.extend(positions::all().filter(|own| own.strategy == technique.name()).map(|own| own.puzzle));
        puzzles.push(puzzle("example"));
        let traces: Vec<_> = puzzles.iter().map(|puzzle| solver.solve(puzzle).unwrap()).collect();
        traces.iter().for_each(assert_proved);
        assert!(traces.iter().any(|trace| !trace.steps().is_empty()), "{} found nothing", technique.name());
    }
}

#[test]
fn generated_puzzles_and_their_symmetries_are_solved_with_every_step_proved() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..150 {
        let grid = generate::minimal_puzzle(&mut random);
        for (grid, prune) in [(grid, true), (generate::disguise(&grid, &mut random), false)] {
            let trace = Solver::new().prune(prune).solve(&Puzzle::new(grid)).unwrap();
            assert!(trace.is_solved(), "{grid}");
            assert_proved(&trace);
        }
    }
}

#[test]
fn inkalas_puzzle_is_solved_by_logic_in_any_disguise() {
    let mut random = fastrand::Rng::with_seed(4);
    let grid = *puzzle("inkala-2012").givens();
    for grid in [grid, generate::disguise(&grid, &mut random)] {
        let trace = Solver::new().solve(&Puzzle::new(grid)).unwrap();
        assert!(
            trace.is_solved() && trace.steps().iter().any(|step| step.strategy() == "nested-forcing-chain")
        );
        assert_proved(&trace);
    }
}

#[test]
fn each_shipped_puzzle_needs_its_level() {
    for level in 2..=7 {
        let name = format!("level-{level}");
        assert!(!Solver::new().max_level(level - 1).solve(&puzzle(&name)).unwrap().is_solved(), "{name}");
        let trace = solve(&name);
        assert!(trace.is_solved() && trace.steps().iter().all(|step| step.level() <= level), "{name}");
        assert_proved(&trace);
    }
}
