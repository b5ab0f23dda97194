//! Steps told in full: their words, their checker, and a user's own beats.

use std::fmt::Write;

use sudoku_render::{
    Beat, Board, Candidate, Cell, Deduction, Digit, Format, HouseKind, Need, Puzzle, Settings, SolveError,
    Solver, Strategy, Supposition,
};

use crate::common::argument::{check, check_beats};
use crate::common::proof::assert_proved;
use crate::common::{animate, bytes, images, positions, project_path, puzzle, solve, steps};

/// `UPDATE_GOLDEN=1` rewrites the snapshot. Read what changed before committing it.
#[test]
fn the_words_of_every_strategy_are_as_in_the_snapshot() {
    let mut words = String::new();
    for position in positions::all() {
        let text =
            |settings| String::from_utf8(bytes(&animate(position.solve(), settings), Format::Text)).unwrap();
        writeln!(words, "# {}", position.name).unwrap();
        for line in (text(steps("1").ask(true)) + &text(steps("1").walk(true))).lines() {
            if line.contains(char::is_alphabetic)
                && !line.contains(" | ")
                && !line.ends_with(" c9")
                && !line.starts_with("The candidates before")
            {
                writeln!(words, "{line}").unwrap();
            }
        }
        words.push('\n');
    }
    let path = project_path("tests/golden/arguments.txt");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, &words).unwrap();
    }
    let snapshot = std::fs::read_to_string(path).unwrap();
    words.lines().zip(snapshot.lines()).for_each(|(now, before)| assert_eq!(now, before));
    assert_eq!(words.len(), snapshot.len());
}

#[test]
fn the_checker_misses_no_beat_that_is_left_out() {
    // A long proof may have a shortcut that it does not take. Two rectangles fill a corner that
    // a reader needs to see, and the checker does not.
    let has_spare_beats = ["nested-forcing-chain", "hidden-rectangle", "unique-rectangle.type-6"];
    let is_tight = |name: &str| !has_spare_beats.iter().any(|spare| name.starts_with(spare));
    for position in positions::all().filter(|position| is_tight(position.name)) {
        let trace = position.solve();
        let (step, board) = (&trace.steps()[0], trace.start());
        assert_eq!(check(board, step), Ok(()), "{}", position.name);
        let finds_something = |beat: &Beat| beat.is_impossible() || !beat.true_candidates().is_empty();
        for (index, beat) in step.argument().iter().enumerate().filter(|(_, beat)| finds_something(beat)) {
            let mut rest = step.argument().to_vec();
            _ = rest.remove(index);
            let verdict = check_beats(board, &rest, step.eliminations(), step.assumes_unique());
            assert!(verdict.is_err(), "{} can do without: {}", position.name, beat.text());
        }
    }
}

#[test]
fn a_nested_chain_refutes_each_inner_candidate_once_and_says_what_for() {
    let trace = solve("inkala-2012");
    let nested: Vec<_> =
        trace.steps().iter().filter(|step| step.strategy() == "nested-forcing-chain").collect();
    assert!(!nested.is_empty());
    for step in nested {
        let tests: Vec<_> =
            step.argument().iter().filter(|beat| beat.depth() == 2 && beat.supposition().is_some()).collect();
        assert!(!tests.is_empty() && step.is_summarized());
        for (number, test) in tests.iter().enumerate() {
            assert!(test.text().starts_with("To narrow down"), "{}", test.text());
            assert!(tests[..number].iter().all(|earlier| earlier.supposition() != test.supposition()));
        }
    }
}

#[test]
fn uniqueness_steps_end_a_case_in_a_swap() {
    for position in positions::all() {
        let trace = position.solve();
        let step = &trace.steps()[0];
        assert_eq!(
            step.argument().iter().any(|beat| !beat.swap().is_empty()),
            step.assumes_unique(),
            "{}",
            position.name
        );
    }
}

/// Refutes a candidate by the one house in which it leaves no place for another digit.
struct LastPlace(fn(Vec<Beat>) -> Vec<Beat>);

impl Strategy for LastPlace {
    fn name(&self) -> &str {
        "last-place"
    }

    fn level(&self) -> u8 {
        4
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        let box_of =
            |cell| board.rules().houses_of(cell).find(|house| house.kind() == HouseKind::Box).unwrap();
        let (cell, digit, other) = Cell::all()
            .flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
            .find_map(|(cell, digit)| {
                let is_last = board.places(box_of(cell), digit).eq([cell]);
                Some((cell, digit, board.candidates(cell).find(|&other| is_last && other != digit)?))
            })?;
        let (wrong, square) = (Candidate::new(cell, other), box_of(cell));
        let beats = vec![
            Beat::new(format!("Suppose <b>{cell}</b> is {other}."))
                .at_depth(1)
                .supposing(Supposition::Any(vec![wrong])),
            Beat::new(format!("Then {square} has no {digit}."))
                .at_depth(1)
                .reading([Need::House(square, digit)])
                .concluding_impossible(),
            Beat::new("So it is not.").concluding_false([wrong]),
        ];
        Some(Deduction::new("In brief.").eliminate([wrong]).argue(self.0(beats)))
    }
}

fn solve_with(strategy: LastPlace) -> Result<sudoku_render::Trace, SolveError> {
    let example: Puzzle = puzzle("example");
    Solver::empty().strategy(strategy).solve(&example)
}

#[test]
fn a_walk_gives_its_goal_first_and_no_frame_only_supposes() {
    for position in positions::all() {
        let trace = position.solve();
        let beats = trace.steps()[0].argument();
        assert!(beats.len() == 1 || beats[0].text().starts_with("The goal: "), "{}", position.name);
        for beat in beats.iter().filter(|beat| beat.depth() == 1 && beat.supposition().is_some()) {
            assert!(beat.text().matches(". ").count() > 0, "{}: {}", position.name, beat.text());
        }
        assert!(
            !position.strategy.ends_with("-wing")
                || !position.strategy.starts_with(['x', 'w'])
                || beats.len() <= 5
        );
    }
}

#[test]
fn a_users_beats_are_traced_walked_and_drawn() {
    let trace = solve_with(LastPlace(|beats| beats)).unwrap();
    assert_proved(&trace);
    let step = &trace.steps()[0];
    assert_eq!((step.text(), step.premises().len(), step.is_summarized()), ("In brief.", 1, false));
    let walk = animate(trace.clone(), steps("1").width(640).walk(true));
    let frames = images(&walk);
    assert!(frames.len() == 3 && frames[0] != frames[1] && frames[1] != frames[2]);
    let json: serde_json::Value =
        serde_json::from_slice(&bytes(&animate(trace.clone(), Settings::new()), Format::Json)).unwrap();
    let beats = &json["steps"][0]["argument"];
    assert_eq!(beats[0]["suppose"]["any"], json["steps"][0]["eliminate"]);
    assert_eq!(
        (&beats[1]["impossible"], &beats[1]["depth"], &beats[2]["depth"]),
        (&true.into(), &1.into(), &serde_json::Value::Null)
    );
    let text = String::from_utf8(bytes(&walk, Format::Text)).unwrap();
    assert!(
        text.contains(&format!(" |\n    {}\n", step.argument()[0].text()))
            && text.contains("\n  So it is not.\n")
    );
}

#[test]
fn beats_that_jump_between_cases_are_an_error() {
    let cases: [(LastPlace, &str); 3] = [
        (LastPlace(|beats| beats[1..].to_vec()), "jumps from depth 0 to depth 1 at beat 1"),
        (LastPlace(|beats| vec![beats[0].clone().at_depth(0)]), "jumps from depth 0 to depth 0 at beat 1"),
        (LastPlace(|beats| beats[..2].to_vec()), "ends its argument inside a case"),
    ];
    for (strategy, fault) in cases {
        assert_eq!(
            solve_with(strategy).unwrap_err().to_string(),
            format!("the strategy \"last-place\" {fault}")
        );
    }
}
