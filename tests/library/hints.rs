//! The next digit from a user's position.

use fastrand::Rng;
use sudoku_render::*;

use crate::common::boards::kinds;
use crate::common::generate::minimal_puzzle;
use crate::common::proof::forces;
use crate::common::{animate, argument, bytes, puzzle, solve};

/// Puzzles of several kinds, each with its solve.
fn solves(random: &mut Rng) -> Vec<Trace> {
    let mut puzzles: Vec<_> = (0..40).map(|_| Puzzle::new(minimal_puzzle(random))).collect();
    puzzles.extend(["level-5", "level-6", "level-7", "jigsaw", "windoku"].map(puzzle));
    let small = kinds().into_iter().filter(|kind| kind.size() < 9);
    puzzles.extend(small.map(|kind| kind.puzzle(2 * usize::from(kind.size()) - 4, random)));
    puzzles.iter().map(|puzzle| Solver::new().solve(puzzle).unwrap()).collect()
}

/// The digits that a solve has placed by a random step, or by each hard one, with a random half of its strikes.
fn positions(solve: &Trace, random: &mut Rng) -> Vec<Puzzle> {
    let hard = solve.steps().iter().enumerate().filter(|(_, step)| step.level() > 3).map(|(index, _)| index);
    let stops: Vec<_> = hard.take(6).chain([random.usize(..solve.steps().len())]).collect();
    let position = |stop: usize| {
        let steps = &solve.steps()[..stop];
        let placed =
            steps.iter().flat_map(Step::placements).map(|one| Candidate::new(one.cell(), one.digit()));
        let struck: Vec<_> =
            steps.iter().flat_map(Step::eliminations).copied().filter(|_| random.bool()).collect();
        solve.puzzle().clone().with_progress(placed, struck)
    };
    stops.into_iter().map(position).collect()
}

/// Whether each step's premises force it, once the steps before it have struck their candidates.
fn holds(position: &Puzzle, steps: &[&Step]) -> bool {
    let mut struck = position.struck().to_vec();
    steps.iter().all(|step| {
        let puzzle = position.clone().with_progress(position.placed().to_vec(), struck.clone());
        let trace = Solver::empty().resume(true).solve(&puzzle).unwrap();
        struck.extend(step.eliminations());
        let is_told_truly = step.argument().is_empty() || argument::check(trace.start(), step).is_ok();
        is_told_truly && (step.assumes_unique() || forces(trace.start(), step, step.premises()))
    })
}

#[test]
fn a_hint_is_sound_places_one_digit_and_has_no_step_to_spare() {
    let (mut random, mut longer_hints) = (Rng::with_seed(13), 0);
    for solve in solves(&mut random) {
        for position in positions(&solve, &mut random) {
            let hint = Solver::new().hint(&position).unwrap();
            let steps: Vec<_> = hint.steps().iter().collect();
            let placed: Vec<_> = steps.iter().flat_map(|step| step.placements()).collect();
            assert_eq!((placed.len(), steps[steps.len() - 1].placements().len()), (1, 1));
            assert_eq!(solve.end().grid().get(placed[0].cell()), Some(placed[0].digit()));
            assert_eq!(hint.outcome(), if hint.end().is_full() { Outcome::Solved } else { Outcome::Hint });
            assert!(holds(&position, &steps), "{position:?}");
            for spare in 0..steps.len() - 1 {
                let rest = [&steps[..spare], &steps[spare + 1..]].concat();
                assert!(!holds(&position, &rest), "step {spare} is spare in {position:?}");
            }
            longer_hints += usize::from(steps.len() > 2);
        }
    }
    assert!(longer_hints > 20, "only {longer_hints} hints took several eliminations");
}

#[test]
fn a_hint_names_exactly_the_mistakes() {
    let mut random = Rng::with_seed(14);
    for solve in solves(&mut random) {
        let rules = *solve.puzzle().rules();
        let mut empty: Vec<_> =
            solve.end().grid().digits().filter(|one| solve.start().is_open(*one)).collect();
        random.shuffle(&mut empty);
        let (mut placed, mut struck, mut expected) =
            (empty[4..random.usize(4..empty.len())].to_vec(), Vec::new(), Vec::new());
        for &right in &empty[..random.usize(1..=4)] {
            let other =
                random.choice(rules.digits().filter(|&digit| digit != right.digit()).collect::<Vec<_>>());
            let is_placed = random.bool();
            let mistake = if is_placed { Candidate::new(right.cell(), other.unwrap()) } else { right };
            if is_placed { &mut placed } else { &mut struck }.push(mistake);
            expected.push((mistake, is_placed));
        }
        expected.sort();
        let hint = Solver::new().hint(&solve.puzzle().clone().with_progress(placed, struck)).unwrap();
        let found: Vec<_> = hint.mistakes().iter().map(|one| (one.candidate(), one.is_placed())).collect();
        assert_eq!((hint.outcome(), hint.steps().len(), found), (Outcome::Mistake, 0, expected));
        for mistake in hint.mistakes().iter().filter(|one| one.is_placed()) {
            let (cell, digit) = (mistake.candidate().cell(), mistake.candidate().digit());
            let clashes =
                |&other: &Cell| rules.are_peers(cell, other) && hint.end().grid().get(other) == Some(digit);
            assert_eq!(mistake.clashes(), rules.cells().filter(clashes).collect::<Vec<_>>());
        }
    }
}

#[test]
fn pencil_marks_that_a_wrong_digit_took_away_are_no_further_mistakes() {
    let solve = solve("example");
    let wrong = Candidate::new(Cell::new(1, 1).unwrap(), Digit::new(1).unwrap());
    let mut grid = *solve.puzzle().givens();
    grid.extend([wrong]);
    let board = Board::with_rules(&grid, solve.puzzle().rules());
    let marks = Cell::all().filter(|&cell| grid.get(cell).is_none());
    let absent = marks.flat_map(|cell| Digit::all().map(move |digit| Candidate::new(cell, digit)));
    let position = solve.puzzle().clone().with_progress([wrong], absent.filter(|&one| !board.is_open(one)));
    let hint = Solver::new().hint(&position).unwrap();
    assert_eq!(hint.mistakes().iter().map(Mistake::candidate).collect::<Vec<_>>(), [wrong]);
}

#[test]
fn the_question_alone_is_one_frame_that_keeps_the_answer_back() {
    let solve = solve("level-7");
    let first_hard = solve.steps().iter().position(|step| step.level() > 3).unwrap();
    let position = solve.puzzle().clone().with_progress(solve.board_after(first_hard).grid().digits(), []);
    let hint = Solver::new().hint(&position).unwrap();
    assert!(hint.steps().len() > 1);
    let nudge = animate(hint.clone(), Settings::new().ask(true));
    let text = String::from_utf8(bytes(&nudge, Format::Text)).unwrap();
    assert_eq!((nudge.frame_count(), text.matches("Step ").count()), (1, 1));
    assert!(hint.steps().iter().all(|step| !text.contains(step.text())), "{text}");
    let stuck = Solver::new().max_level(3).hint(&position).unwrap();
    assert_eq!((stuck.outcome(), stuck.steps().len()), (Outcome::Stuck, 0));
}
