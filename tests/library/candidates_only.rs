//! Puzzles that only their candidates decide.

use fastrand::Rng;
use sudoku_render::{
    Board, Candidate, Cell, Deduction, Digit, Format, Grid, Outcome, PencilMarks, Puzzle, Puzzles, Settings,
    SolveError, Solver, Strategy, Verdict,
};

use crate::common::proof::assert_proved;
use crate::common::{EXAMPLE_SOLVED, animate, bytes, images, puzzle, steps};

fn solution() -> Grid {
    *EXAMPLE_SOLVED.parse::<Puzzle>().unwrap().givens()
}

fn at(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

/// A puzzle with no givens, from which wrong candidates are struck until one solution is left.
fn sukaku(seed: u64) -> Puzzle {
    let solution = solution();
    let all = Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate::new(cell, digit)));
    let mut wrong: Vec<_> = all.filter(|one| solution.get(one.cell()) != Some(one.digit())).collect();
    Rng::with_seed(seed).shuffle(&mut wrong);
    let with = |count| Puzzle::new(Grid::default()).with_progress([], wrong[..count].iter().copied());
    let mut puzzles = (380..wrong.len()).step_by(10).map(with);
    puzzles.find(|puzzle| Solver::empty().solve(puzzle).is_ok()).unwrap()
}

/// The 3 and 4 of these cells can swap in the solution.
const RECTANGLE: [(u8, u8); 4] = [(1, 4), (1, 7), (3, 4), (3, 7)];

fn without_the_rectangle() -> Puzzle {
    let mut grid = solution();
    for (row, column) in RECTANGLE {
        grid.set(Cell::new(row, column).unwrap(), None);
    }
    Puzzle::new(grid)
}

#[test]
fn a_sukaku_is_solved_by_proved_steps_and_its_trace_replays() {
    for seed in 0..3 {
        let trace = Solver::new().solve(&sukaku(seed)).unwrap();
        assert_eq!(trace.end().grid(), &solution());
        assert_proved(&trace);
        let json = bytes(&animate(trace.clone(), Settings::new()), Format::Json);
        let read = Puzzles::new(&json[..]).for_replay().next().unwrap().unwrap();
        let replay = Solver::new().replay(&read).unwrap();
        assert_eq!(replay.start(), trace.start());
        assert_eq!(replay.count_of(Verdict::Proved), trace.steps().len());
    }
}

#[test]
fn a_hint_gives_a_digit_or_tells_a_wrong_one() {
    let sukaku = sukaku(0);
    let hint = Solver::new().hint(&sukaku).unwrap();
    assert_eq!(hint.outcome(), Outcome::Hint);
    assert_proved(&hint);
    let slip = at(1, 1, 9);
    let hint = Solver::new().hint(&sukaku.clone().with_progress([slip], sukaku.struck().to_vec())).unwrap();
    assert_eq!(hint.mistakes().iter().map(|mistake| mistake.candidate()).collect::<Vec<_>>(), [slip]);
}

#[test]
fn a_trace_keeps_the_deciding_candidate_although_a_placed_digit_blocks_it() {
    let saved = without_the_rectangle().with_progress([at(1, 4, 3)], [at(1, 7, 3)]);
    let trace = Solver::new().solve(&saved).unwrap();
    let json = bytes(&animate(trace, Settings::new()), Format::Json);
    let read = Puzzles::new(&json[..]).next().unwrap().unwrap();
    assert_eq!(Solver::new().solve(&read).unwrap().end().grid(), &solution());
}

#[test]
fn no_built_in_step_assumes_uniqueness() {
    let mut tried = 0;
    let mut random = Rng::with_seed(1);
    while tried < 2 {
        let classic = Puzzle::new(crate::common::generate::minimal_puzzle(&mut random));
        let solver = Solver::new().max_level(5);
        if !solver.solve(&classic).unwrap().steps().iter().any(|step| step.assumes_unique()) {
            continue;
        }
        // The same puzzle, with each given as its cell's only candidate.
        let others = |given: Candidate| {
            let digits = Digit::all().filter(move |&digit| digit != given.digit());
            digits.map(move |digit| Candidate::new(given.cell(), digit))
        };
        let marks =
            Puzzle::new(Grid::default()).with_progress([], classic.givens().digits().flat_map(others));
        assert!(!solver.solve(&marks).unwrap().steps().iter().any(|step| step.assumes_unique()));
        tried += 1;
    }
}

/// Takes the rectangle for a deadly pattern, and so removes a right candidate.
struct Deadly;

impl Strategy for Deadly {
    fn name(&self) -> &str {
        "deadly"
    }

    fn level(&self) -> u8 {
        5
    }

    fn find(&self, _: &Board) -> Option<Deduction> {
        Some(Deduction::new("The four cells could swap.").eliminate([at(1, 4, 3)]).assuming_unique())
    }
}

#[test]
fn a_step_of_ones_own_that_assumes_uniqueness_is_passed_over() {
    let decided = without_the_rectangle().with_progress([], [at(1, 7, 3)]);
    assert_eq!(Solver::empty().strategy(Deadly).solve(&decided).unwrap().outcome(), Outcome::Stuck);
}

#[test]
fn candidates_that_leave_several_solutions_or_none_are_refused_by_cell() {
    let few = Puzzle::new(Grid::default()).with_progress([], [at(1, 1, 1)]);
    let message = Solver::new().solve(&few).unwrap_err().to_string();
    assert!(message.contains("more than one solution, even within its candidates: r"), "{message}");

    let sukaku = sukaku(0);
    let struck = [sukaku.struck(), &[at(1, 1, 2)]].concat();
    let error = Solver::new().solve(&sukaku.with_progress([], struck)).unwrap_err();
    assert!(matches!(error, SolveError::NoSolutionInCandidates { .. }));
    assert!(error.to_string().contains("it is r1c1"), "{error}");
}

#[test]
fn placed_digits_alone_decide_no_puzzle() {
    let saved = without_the_rectangle().with_progress([at(1, 4, 3)], []);
    assert!(matches!(Solver::new().resume(true).solve(&saved), Err(SolveError::SeveralSolutions { .. })));
}

#[test]
fn the_frames_show_the_candidates_from_the_start_only_if_they_decide() {
    let shows_them = |puzzle: &Puzzle| {
        let trace = Solver::new().max_level(3).solve(puzzle).unwrap();
        let frames = |marks| images(&animate(trace.clone(), steps("0..1").pencil_marks(marks)));
        frames(PencilMarks::Auto) == frames(PencilMarks::Always)
    };
    assert!(shows_them(&without_the_rectangle().with_progress([], [at(1, 7, 3)])));
    assert!(!shows_them(&puzzle("example").with_progress([], [at(1, 2, 7)])));
}
