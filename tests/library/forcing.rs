//! Forcing chains: the inferences that they use, and how long they get.

use sudoku_render::{Beat, Need, Puzzle, Solver, Step, Trace};

use crate::common::argument::check;
use crate::common::proof::assert_proved;
use crate::common::{boards, solve};

/// With singles alone inside a supposition, this takes three nested chains.
const NEEDS_PAIRS: &str = "7.8...3.....6.1...5.........4.....263...8.......1...9..9.2....4....7.5...........";

fn chains(trace: &Trace) -> impl Iterator<Item = &Step> {
    trace.steps().iter().filter(|step| step.level() == 7)
}

fn inferences(step: &Step) -> impl Iterator<Item = &Beat> {
    step.argument().iter().filter(|beat| beat.depth() > 0 && !beat.premises().is_empty())
}

fn only_rules_out(beat: &Beat) -> bool {
    beat.true_candidates().is_empty() && !beat.false_candidates().is_empty()
}

fn is_pointing(beat: &Beat) -> bool {
    only_rules_out(beat) && matches!(beat.premises(), [Need::House(..)])
}

fn is_naked_pair(beat: &Beat) -> bool {
    only_rules_out(beat) && matches!(beat.premises(), [Need::Cell(_), Need::Cell(_)])
}

fn is_hidden_pair(beat: &Beat) -> bool {
    only_rules_out(beat) && matches!(beat.premises(), [Need::House(..), Need::House(..)])
}

/// Asserts that Inkala's puzzle has flat chains with an inference of some kind, and that they are sound.
#[track_caller]
fn assert_flat_chains_use(is_of_the_kind: fn(&Beat) -> bool) {
    let trace = solve("inkala-2012");
    let mut found = 0;
    for (number, step) in trace.steps().iter().enumerate() {
        if step.strategy() == "forcing-chain" && inferences(step).any(is_of_the_kind) {
            assert_eq!(check(trace.board_after(number), step), Ok(()), "{}", step.text());
            found += 1;
        }
    }
    assert!(found > 0);
}

#[test]
fn a_chain_may_use_pointing() {
    assert_flat_chains_use(is_pointing);
}

#[test]
fn a_chain_may_use_a_naked_pair() {
    assert_flat_chains_use(is_naked_pair);
}

#[test]
fn a_chain_may_use_a_hidden_pair() {
    assert_flat_chains_use(is_hidden_pair);
}

#[test]
fn pairs_and_pointing_spare_a_puzzle_its_nested_chains() {
    let trace = Solver::new().solve(&NEEDS_PAIRS.parse::<Puzzle>().unwrap()).unwrap();
    assert!(trace.is_solved());
    assert_proved(&trace);
    let strategies: Vec<_> = chains(&trace).map(Step::strategy).collect();
    assert_eq!(strategies, ["forcing-chain"]);
    assert!(chains(&trace).flat_map(inferences).count() <= 10);
}

#[test]
fn the_nested_chains_of_inkalas_puzzle_are_short() {
    let trace = solve("inkala-2012");
    let nested = chains(&trace).filter(|step| step.strategy() == "nested-forcing-chain");
    let lengths: Vec<_> = nested.map(|step| inferences(step).count()).collect();
    assert!((1..=150).contains(&lengths.iter().sum::<usize>()), "{lengths:?}");
}

#[test]
fn pointing_and_pairs_in_a_chain_rule_out_only_what_is_read_later() {
    let trace = solve("inkala-2012");
    let rules = trace.puzzle().rules();
    let mut checked = 0;
    for step in chains(&trace).filter(|step| step.argument()[0].text().contains("The plan: suppose")) {
        let beats: Vec<_> = inferences(step).collect();
        for (position, beat) in beats.iter().enumerate().filter(|(_, beat)| only_rules_out(beat)) {
            for gone in beat.false_candidates() {
                let has_it = |need: &Need| match *need {
                    Need::Cell(cell) => cell == gone.cell(),
                    Need::House(house, digit) => {
                        digit == gone.digit() && rules.houses_of(gone.cell()).any(|own| own == house)
                    }
                    _ => false,
                };
                let mut read_later = beats[position + 1..].iter().flat_map(|later| later.premises());
                assert!(read_later.any(has_it), "{gone} in: {}", beat.text());
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn chains_are_sound_on_every_kind_of_board_even_with_no_other_eliminations() {
    let solver = Solver::with_strategies(["a", "b", "c", "forcing-chain", "nested-forcing-chain"]).unwrap();
    let mut random = fastrand::Rng::with_seed(7);
    let mut groups = 0;
    for kind in boards::kinds().into_iter().filter(|kind| kind.size() <= 9) {
        let trace = solver.solve(&kind.puzzle(0, &mut random)).unwrap();
        assert!(trace.is_solved(), "{kind:?}");
        for (number, step) in trace.steps().iter().enumerate().filter(|(_, step)| step.level() == 7) {
            assert_eq!(check(trace.board_after(number), step), Ok(()), "{kind:?}: {}", step.text());
            groups += inferences(step).filter(|beat| is_pointing(beat) || is_naked_pair(beat)).count();
        }
    }
    assert!(groups > 0);
}
