//! Judging other solvers' steps.

use fastrand::Rng;
use sudoku_render::*;

use crate::common::cues::words_of;
use crate::common::proof::forces;
use crate::common::{animate, argument, bytes, project_path, puzzle, replay_of_moves, solve, text_of};

fn at(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

fn placing(candidate: Candidate) -> RecordedStep {
    RecordedStep::new().place([candidate])
}

fn replay(name: &str, steps: impl IntoIterator<Item = RecordedStep>) -> Trace {
    Solver::new().replay(&puzzle(name).with_recorded_steps(steps)).unwrap()
}

fn verdicts(trace: &Trace) -> Vec<Option<Verdict>> {
    trace.steps().iter().map(Step::verdict).collect()
}

fn replay_of(json: &[u8]) -> Trace {
    Solver::new().replay(&Puzzles::new(json).for_replay().next().unwrap().unwrap()).unwrap()
}

fn assert_reasons_hold(trace: &Trace) {
    for (index, step) in trace.steps().iter().enumerate().filter(|(_, step)| step.level() > 0) {
        let board = trace.board_after(index);
        assert!(step.assumes_unique() || forces(board, step, step.premises()), "{}", step.text());
        if !step.argument().is_empty() {
            argument::check(board, step).unwrap_or_else(|fault| panic!("{fault}: {}", step.text()));
        }
    }
}

#[test]
fn our_own_traces_replay_with_every_step_proved_and_its_words_kept() {
    for name in ["level-5", "level-7", "jigsaw", "diagonal", "12x12"] {
        let ours = solve(name);
        let replayed = replay_of(&bytes(&animate(ours.clone(), Settings::new()), Format::Json));
        assert_eq!(
            (replayed.count_of(Verdict::Proved), replayed.outcome()),
            (ours.steps().len(), Outcome::Solved)
        );
        let words = |trace: &Trace| {
            trace
                .steps()
                .iter()
                .map(|step| [step.strategy(), step.text()].map(str::to_owned))
                .collect::<Vec<_>>()
        };
        assert_eq!(words(&replayed), words(&ours));
    }
    for stored in ["trace-1.json", "trace-1-singles.json"] {
        let replayed =
            replay_of(&std::fs::read(project_path(&format!("tests/stability/stored/{stored}"))).unwrap());
        assert_eq!(replayed.count_of(Verdict::Proved), replayed.steps().len());
    }
}

#[test]
fn bare_effects_get_a_reason_that_is_no_harder_than_ours() {
    for name in ["level-5", "level-6", "windoku"] {
        let ours = solve(name);
        let bare = |step: &Step| {
            let placed = step.placements().iter().map(|one| Candidate::new(one.cell(), one.digit()));
            RecordedStep::new().place(placed).eliminate(step.eliminations().to_vec())
        };
        let replayed = replay(name, ours.steps().iter().map(bare));
        assert_eq!(replayed.count_of(Verdict::Proved), ours.steps().len());
        assert!(replayed.steps().iter().zip(ours.steps()).all(|(found, ours)| found.level() <= ours.level()));
        assert_reasons_hold(&replayed);
    }
}

#[test]
fn right_digits_in_any_order_get_reasons_that_hold() {
    let (mut random, mut combined) = (Rng::with_seed(13), 0);
    for name in ["example", "level-3", "level-5", "level-6", "6x6", "jigsaw"] {
        let ours = solve(name);
        let mut digits: Vec<_> =
            ours.end().grid().digits().filter(|&one| ours.start().is_open(one)).collect();
        random.shuffle(&mut digits);
        let steps = digits.chunks(random.usize(1..=2)).map(|some| RecordedStep::new().place(some.to_vec()));
        let replayed = replay(name, steps);
        assert_eq!((replayed.outcome(), replayed.count_of(Verdict::Wrong)), (Outcome::Solved, 0));
        assert_reasons_hold(&replayed);
        combined += replayed.steps().iter().filter(|step| step.level() > 3).count();
    }
    assert!(combined > 10);
}

#[test]
fn a_step_is_judged_without_the_mistakes_before_it() {
    // The wrong 3 would block the single, and the wrong strike would leave its cell nothing.
    let steps = [placing(at(3, 8, 3)), RecordedStep::new().eliminate([at(3, 7, 3)]), placing(at(3, 7, 3))];
    let trace = replay("example", steps);
    assert_eq!(verdicts(&trace), [Verdict::Wrong, Verdict::Wrong, Verdict::Proved].map(Some));
    assert_eq!(trace.mistakes().iter().map(Mistake::candidate).collect::<Vec<_>>(), [at(3, 8, 3)]);
    assert_eq!((trace.outcome(), trace.is_solved()), (Outcome::Mistake, false));
}

#[test]
fn every_board_of_a_long_search_is_what_its_steps_make() {
    let (mut random, start) = (Rng::with_seed(5), *puzzle("example").givens());
    let empty: Vec<_> = Cell::all().filter(|&cell| start.get(cell).is_none()).collect();
    let (mut grids, mut steps) = (vec![start], Vec::new());
    for _ in 0..150 {
        let (mut grid, cell, digit) =
            (grids[steps.len()], random.choice(&empty).copied().unwrap(), Digit::new(random.u8(0..=9)));
        grid.set(cell, digit);
        grids.push(grid);
        steps.push(
            digit.map_or(RecordedStep::new().erase([cell]), |digit| placing(Candidate::new(cell, digit))),
        );
    }
    let trace = replay("example", steps);
    assert_eq!((0..=150).map(|count| *trace.board_after(count).grid()).collect::<Vec<_>>(), grids);
}

#[test]
fn premises_that_do_not_force_a_step_leave_it_unproved() {
    let single = at(3, 7, 3);
    let in_its_box = Need::House(
        House::all().find(|house| (house.kind(), house.number()) == (HouseKind::Box, 3)).unwrap(),
        single.digit(),
    );
    let with = |need| verdicts(&replay("example", [placing(single).premises([need])]))[0];
    assert_eq!(with(in_its_box), Some(Verdict::Proved));
    assert_eq!(with(Need::Cell(Cell::new(9, 9).unwrap())), Some(Verdict::Unproved));
    let guess = puzzle("example").with_recorded_steps([placing(at(1, 1, 2))]);
    assert_eq!(verdicts(&Solver::new().max_level(1).replay(&guess).unwrap()), [Some(Verdict::Unproved)]);
}

#[test]
fn what_is_no_step_of_the_puzzle_is_an_error() {
    let faulty = [
        (placing(at(1, 4, 1)), "step 2 changes r1c4, which is a given"),
        (placing(at(1, 1, 1)).place([at(1, 1, 2)]), "step 2 puts two digits in r1c1"),
    ];
    for (step, message) in faulty {
        let puzzle = puzzle("example").with_recorded_steps([placing(at(3, 7, 3)), step]);
        assert_eq!(Solver::new().replay(&puzzle).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_guess_is_called_right_but_gets_no_credit_for_our_reason() {
    let trace = replay_of_moves("r1c1=2\nr3c7=3\nMine: r1c2=6");
    assert_eq!(verdicts(&trace), [Some(Verdict::Proved); 3]);
    let animation = animate(trace, Settings::new());
    let text = text_of(&animation, Format::Text);
    assert!(
        text.contains("Step 1, No reason given (The move is right. Our reason: Forcing chain): "),
        "{text}"
    );
    assert!(text.contains("Step 2, hidden-single-box (Proved): "), "{text}");
    let tally = "Steps: 2 proved, 0 unproved and 0 wrong. 1 more step is right, but gave no reason.";
    assert!(text.contains(tally), "{text}");
    let cues = text_of(&animation, Format::Vtt);
    assert!(
        words_of(&cues).contains("No reason given. The move is right. Our reason: Forcing chain. "),
        "{cues}"
    );
    assert!(text_of(&animation, Format::Html).contains("1. No reason given ★ level 7"));
    assert_eq!(text_of(&animation, Format::Json).matches(r#""verdict":"proved""#).count(), 3);
}
