use sudoku_render::{Evidence, Need, Solver, Trace};

use crate::common::{EXAMPLE_SOLVED, generate, puzzle};

fn example_with(strategies: &[&str]) -> Trace {
    Solver::with_strategies(strategies).unwrap().solve(&puzzle("example")).unwrap()
}

fn first_placement(trace: &Trace) -> String {
    let placed = trace.steps()[0].placements()[0];
    format!("{}={}", placed.cell(), placed.digit())
}

#[test]
fn each_level_alone_starts_the_example_where_the_fixed_order_says() {
    assert_eq!(first_placement(&example_with(&["a"])), "r5c9=9");
    assert_eq!(first_placement(&example_with(&["b"])), "r3c7=3");
    assert_eq!(first_placement(&example_with(&["c"])), "r2c2=3");
}

#[test]
fn naked_singles_finish_the_example_in_53_steps() {
    let trace = example_with(&["a"]);
    assert_eq!(trace.steps().len(), 53);
    assert_eq!(trace.end().grid().to_string(), EXAMPLE_SOLVED);
}

#[test]
fn strategies_are_tried_in_the_order_given() {
    assert_eq!(example_with(&["c", "a"]).steps()[0].strategy(), "hidden-single-row");
}

#[test]
fn an_unknown_strategy_is_named_with_what_may_be_meant() {
    let error = Solver::with_strategies(["Naked Singles"]).unwrap_err().to_string();
    assert_eq!(error, "there is no strategy named \"Naked Singles\"; did you mean naked-single?");
}

#[test]
fn a_naked_single_rings_eight_digits_and_a_hidden_one_no_more_than_it_needs() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let puzzle = sudoku_render::Puzzle::new(generate::minimal_puzzle(&mut random));
        let trace = Solver::new().max_level(3).solve(&puzzle).unwrap();
        for (number, step) in trace.steps().iter().enumerate() {
            let (grid, placed) = (trace.board_after(number).grid(), step.placements()[0]);
            let ringed =
                |evidence: &Evidence| if let Evidence::Blocker(cell) = evidence { Some(*cell) } else { None };
            let rings: Vec<_> = step.evidence().iter().filter_map(ringed).collect();
            if let Need::House(house, digit) = step.premises()[0] {
                let others: Vec<_> =
                    house.cells().filter(|&cell| cell != placed.cell() && grid.get(cell).is_none()).collect();
                let seen_by = |cell: sudoku_render::Cell| {
                    rings
                        .iter()
                        .copied()
                        .filter(|ring| sudoku_render::Rules::CLASSIC.are_peers(*ring, cell))
                        .collect::<Vec<_>>()
                };
                assert!(rings.iter().all(|&ring| grid.get(ring) == Some(digit)));
                assert!(others.iter().all(|&cell| !seen_by(cell).is_empty()));
                assert!(rings.iter().all(|&ring| others.iter().any(|&cell| seen_by(cell) == [ring])));
            } else {
                let mut digits: Vec<_> =
                    rings.iter().filter_map(|&ring| grid.get(ring)).chain([placed.digit()]).collect();
                digits.sort();
                assert!(digits.into_iter().eq(sudoku_render::Digit::all()));
                assert!(
                    rings.iter().all(|ring| sudoku_render::Rules::CLASSIC.are_peers(*ring, placed.cell()))
                );
            }
        }
    }
}
