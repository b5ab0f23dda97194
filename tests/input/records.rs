//! Positions and steps that follow a puzzle in its file.

use sudoku_render::*;

use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

fn at(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

fn only(puzzles: Puzzles<&[u8]>) -> Puzzle {
    let all: Vec<_> = puzzles.map(Result::unwrap).collect();
    <[Puzzle; 1]>::try_from(all).unwrap()[0].clone()
}

fn recorded(text: &str) -> Vec<RecordedStep> {
    only(Puzzles::new(text.as_bytes()).for_replay()).recorded_steps().to_vec()
}

fn refusal(text: &str) -> String {
    Puzzles::new(text.as_bytes()).for_replay().next().unwrap().unwrap_err().to_string()
}

fn in_rows(cells: &str) -> String {
    (0..9).map(|row| format!("{}\n", &cells[row * 9..][..9])).collect::<String>() + "\n"
}

#[test]
fn moves_name_cells_digits_and_reasons() {
    let step = RecordedStep::new;
    let cases = [
        ("R1C3 = 5 # why not", step().place([at(1, 3, 5)])),
        ("12. r1c3=.", step().erase([at(1, 3, 5).cell()])),
        (
            "r12c1,r3c2<>5; r2c2!=67",
            step().eliminate([at(1, 1, 5), at(2, 1, 5), at(3, 2, 5), at(2, 2, 6), at(2, 2, 7)]),
        ),
        ("  Full House: r1c1=2", step().place([at(1, 1, 2)]).name("Full House")),
        ("  X-Wing: 4 r12 c12 => r3c1<>4", step().eliminate([at(3, 1, 4)]).name("X-Wing").text("4 r12 c12")),
        (
            "   Forcing Chain Verity => r1c1=2\n  r1c2=1 (r2c2<>1) r1c1=2\n  r1c2=6 r1c1=2\nDone!",
            step()
                .place([at(1, 1, 2)])
                .name("Forcing Chain Verity")
                .text("r1c2=1 (r2c2<>1) r1c1=2; r1c2=6 r1c1=2"),
        ),
    ];
    for (moves, expected) in cases {
        assert_eq!(recorded(&format!("{EXAMPLE}\n{moves}")), [expected], "{moves}");
    }
}

#[test]
fn a_malformed_step_is_an_error_with_its_place() {
    for bad in [
        "r1c3=",
        "r0c3=5",
        "r1c3=x",
        "r1c3=55",
        "r1c3-5",
        "r1c4=1",
        "r1c3=5 soon",
        "banana\nr2c1=4",
        "I991",
        "rxc3=5",
    ] {
        assert!(refusal(&format!("{EXAMPLE}\nr1c1=2\n{bad}")).starts_with("line 3: "), "{bad}");
    }
    let good = r#"{"erase":[{"row":1,"col":1}]}"#;
    for bad in [
        "5",
        "{}",
        r#"{"place":[{"row":1,"col":1}]}"#,
        r#"{"erase":[{"row":10,"col":1}]}"#,
        r#"{"place":[],"premises":[{"box":1}]}"#,
    ] {
        assert!(
            refusal(&format!(r#"{{"puzzle":"{EXAMPLE}","steps":[{good},{bad}]}}"#)).contains("in step 2: "),
            "{bad}"
        );
    }
    assert!(refusal(EXAMPLE).contains("no steps to replay"));
    let changed = EXAMPLE.replacen('3', "1", 1);
    assert!(refusal(&format!("{EXAMPLE}\n{changed}")).starts_with("line 2: this grid changes r1c4"));
    let steps = vec!["0"; 1_000_001].join(",");
    assert!(
        refusal(&format!(r#"{{"puzzle":"{EXAMPLE}","steps":[{steps}]}}"#))
            .contains("more than a million steps")
    );
}

#[test]
fn a_series_of_boards_is_the_steps_between_them() {
    let boards = [
        EXAMPLE.to_owned(),
        format!("1{}", &EXAMPLE[1..]),
        format!("1{}", &EXAMPLE[1..]),
        format!(".6{}", &EXAMPLE[2..]),
    ];
    let expected = [
        RecordedStep::new().place([at(1, 1, 1)]),
        RecordedStep::new().erase([at(1, 1, 1).cell()]).place([at(1, 2, 6)]),
    ];
    assert_eq!(recorded(&boards.join("\n")), expected);
    assert_eq!(recorded(&boards.map(|board| in_rows(&board)).join("Next\n")), expected);
}

#[test]
fn for_a_hint_a_second_grid_is_the_position_unless_it_is_the_solution() {
    let placed = |second: &str| {
        only(Puzzles::new((in_rows(EXAMPLE) + &in_rows(second)).as_bytes()).for_hint()).placed().to_vec()
    };
    assert_eq!(placed(&format!("9{}", &EXAMPLE[1..])), [at(1, 1, 9)]);
    assert_eq!(placed(EXAMPLE_SOLVED), []);
    assert_eq!(placed(&format!("9{}", &EXAMPLE_SOLVED[1..])).len(), EXAMPLE.matches('.').count());
    assert_eq!(Puzzles::new(format!("{EXAMPLE}\n2{}", &EXAMPLE[1..]).as_bytes()).count(), 2);
}

#[test]
fn saved_games_keep_their_progress() {
    let open_sudoku = |version, notes: &str| {
        let cell = |(index, cell)| match cell {
            '.' => format!("{}|{notes}1|", if index == 0 { 2 } else { 0 }),
            given => format!("{given}|{notes}0|"),
        };
        let cells: String = EXAMPLE.chars().enumerate().map(cell).collect();
        format!("<opensudoku><game data=\"version: {version}&#10;{cells}\"/></opensudoku>")
    };
    let marks = |(index, cell)| match (index, cell) {
        (0, _) => "2 ".to_owned(),
        (1, _) => "23456789 ".to_owned(),
        (_, '.') => format!("123456789{}", if index % 9 == 8 { '\n' } else { ' ' }),
        _ => format!("{cell}{}", if index % 9 == 8 { '\n' } else { ' ' }),
    };
    let three_grids = in_rows(EXAMPLE)
        + &in_rows(&format!("2{}", &EXAMPLE[1..]))
        + &EXAMPLE.chars().enumerate().map(marks).collect::<String>();
    let saved = [
        (in_rows(EXAMPLE) + "I002\nE01001\n", true),
        (format!("+2{}:112", &EXAMPLE[1..]), true),
        (three_grids, true),
        (open_sudoku(4, "0|0|"), false),
        (open_sudoku(5, "0|0|3|"), false),
    ];
    for (text, has_a_strike) in saved {
        let puzzle = only(Puzzles::new(text.as_bytes()));
        assert_eq!(
            (puzzle.givens().to_string(), puzzle.placed()),
            (EXAMPLE.to_owned(), &[at(1, 1, 2)][..]),
            "{text}"
        );
        assert_eq!(puzzle.struck(), Vec::from_iter(has_a_strike.then_some(at(1, 2, 1))), "{text}");
    }
}

#[test]
fn no_part_of_a_users_work_is_passed_over() {
    let attempt = format!("62{}", &EXAMPLE[2..]);
    let faulty = [
        ("r5c9=9\nA1=7".to_owned(), 3),
        ("A1=7\nr5c9=9".to_owned(), 2),
        ("r5c9=9\n1,1,7".to_owned(), 3),
        ("r1c4<>3".to_owned(), 2),
        (attempt[1..].to_owned(), 2),
        (format!("r5c9=9\n{attempt}"), 3),
    ];
    for (work, line) in faulty {
        let text = format!("{EXAMPLE}\n{work}");
        for mut puzzles in
            [Puzzles::new(text.as_bytes()).for_hint(), Puzzles::new(text.as_bytes()).for_replay()]
        {
            assert_eq!(puzzles.next().unwrap().err().and_then(|error| error.line()), Some(line), "{work}");
        }
    }
    let own_digits = format!("{EXAMPLE}\n62{}", ".".repeat(79));
    assert_eq!(only(Puzzles::new(own_digits.as_bytes()).for_hint()).placed(), [at(1, 1, 6), at(1, 2, 2)]);
    let misnamed = format!(r#"{{"puzzle":"{EXAMPLE}","steps":[{{"place":[],"eliminations":[]}}]}}"#);
    assert!(refusal(&misnamed).contains("in step 1: its effects must be named"));
}

#[test]
fn like_puzzles_in_a_collection_stay_apart_for_a_hint() {
    let collection = format!("{EXAMPLE}\n{}\n", EXAMPLE.replacen("...3", "2...", 1));
    assert_eq!(Puzzles::new(collection.as_bytes()).for_hint().flatten().count(), 2);
}
