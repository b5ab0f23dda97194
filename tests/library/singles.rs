use sudoku_render::{Solver, Trace};

use crate::common::{EXAMPLE_SOLVED, puzzle};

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
