//! What the built-in strategies give to draw.

use super::{Evidence, Role, Solver, Step, Trace};
use crate::Generator;
use crate::board::{Board, Candidate, Cell, Digit, Need, Rules, shipped};

fn traces() -> Vec<Trace> {
    let mut puzzles: Vec<_> = Generator::new(5).puzzles(60).map(Result::unwrap).collect();
    puzzles.extend(["level-7", "inkala-2012"].map(shipped::puzzle));
    puzzles.iter().map(|puzzle| Solver::new().solve(puzzle).unwrap()).collect()
}

/// Calls `check` with each step and the board before it.
fn for_each_step(check: impl Fn(&Step, &Board)) {
    for trace in traces() {
        for (number, step) in trace.steps().iter().enumerate() {
            check(step, trace.board_after(number));
        }
    }
}

fn rings(step: &Step) -> Vec<Cell> {
    let ringed = |evidence: &Evidence| match evidence {
        Evidence::Blocker(cell) => Some(*cell),
        _ => None,
    };
    step.evidence().iter().filter_map(ringed).collect()
}

/// The candidates of a single's need that no placed digit rules out, and that are gone all the same.
fn removed_earlier(step: &Step, board: &Board) -> Vec<Candidate> {
    let unstruck = Board::with_rules(board.grid(), board.rules());
    let mut candidates: Vec<_> = match step.premises()[0] {
        Need::Cell(cell) => Digit::all().map(|digit| Candidate::new(cell, digit)).collect(),
        Need::House(house, digit) => house.cells().map(|cell| Candidate::new(cell, digit)).collect(),
    };
    candidates.retain(|&candidate| unstruck.is_open(candidate) && !board.is_open(candidate));
    candidates
}

#[test]
fn a_naked_single_rings_eight_digits_and_a_hidden_one_no_more_than_it_needs() {
    for_each_step(|step, board| {
        if step.is_hard() || !removed_earlier(step, board).is_empty() {
            return;
        }
        let grid = board.grid();
        let placed = step.placements()[0];
        let rings = rings(step);
        let seen_by = |cell: Cell| -> Vec<Cell> {
            rings.iter().copied().filter(|&ring| Rules::CLASSIC.are_peers(ring, cell)).collect()
        };
        if let Need::House(house, digit) = step.premises()[0] {
            let others: Vec<_> =
                house.cells().filter(|&cell| cell != placed.cell() && grid.get(cell).is_none()).collect();
            assert!(rings.iter().all(|&ring| grid.get(ring) == Some(digit)));
            assert!(others.iter().all(|&cell| !seen_by(cell).is_empty()));
            assert!(rings.iter().all(|&ring| others.iter().any(|&cell| seen_by(cell) == [ring])));
        } else {
            let mut digits: Vec<_> = rings.iter().filter_map(|&ring| grid.get(ring)).collect();
            digits.push(placed.digit());
            digits.sort();
            assert!(digits.into_iter().eq(Digit::all()));
            assert_eq!(seen_by(placed.cell()), rings);
        }
    });
}

#[test]
fn a_single_marks_the_eliminations_that_it_relies_on() {
    for_each_step(|step, board| {
        if step.is_hard() {
            return;
        }
        for gone in removed_earlier(step, board) {
            assert!(step.evidence().contains(&Evidence::Mark(gone, Role::RemovedEarlier)), "{}", step.text());
        }
    });
}

#[test]
fn every_mark_is_a_candidate_of_the_pruned_board() {
    for_each_step(|step, board| {
        for evidence in step.evidence() {
            if let Evidence::Mark(candidate, role) = *evidence {
                assert_eq!(board.is_open(candidate), role != Role::RemovedEarlier, "{}", step.text());
            }
        }
        for beat in step.argument() {
            assert!(
                beat.support.standing.iter().all(|&candidate| board.is_open(candidate)),
                "{}",
                step.text()
            );
        }
    });
}
