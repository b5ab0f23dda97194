//! A question holds no answer.

use sudoku_render::{Format, PencilMarks, Settings, Style};

use crate::common::{animate, bytes, images, replay_of_moves, solve, steps, text_of};

fn asking(list: &str) -> Settings {
    Settings::new().width(640).step_list(list.parse().unwrap()).ask(true)
}

fn headlines(settings: Settings) -> Vec<String> {
    let text = text_of(&animate(solve("example"), settings), Format::Text);
    text.lines().filter(|line| line.starts_with("Step")).map(str::to_owned).collect()
}

#[test]
fn no_choice_of_steps_ends_on_an_answer() {
    let start = "Step 0, start: 53 cells to fill.";
    let last = "Step 53, naked-single: Which digit must go in r9c9?";
    assert_eq!(headlines(asking("last")), [last]);
    assert_eq!(headlines(asking("999")), [last]);
    assert_eq!(headlines(asking("0,last")), [start, last]);
    assert_eq!(headlines(asking("0,2..").fold(true)), [start]);
    for run in ["2..", "2..5"] {
        assert_eq!(headlines(asking(run).fold(true)), headlines(asking("2")));
    }
}

#[test]
fn candidates_in_text_leave_out_the_cell_that_is_asked_about() {
    let text =
        text_of(&animate(solve("example"), asking("1").pencil_marks(PencilMarks::Always)), Format::Text);
    let fifth_row: Vec<_> = text.lines().nth(7).unwrap().split_whitespace().collect();
    let columns: Vec<_> = text.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(text.lines().nth(1), Some("The candidates before this step:"));
    assert_eq!((columns[0], columns[8], fifth_row[0]), ("c1", "c9", "r5"));
    assert_eq!(fifth_row[fifth_row.len() - 3..], [".", "?", "|"]);
}

#[test]
fn a_plain_question_is_the_board_before_its_step() {
    let plain =
        |settings: Settings| images(&animate(solve("example"), settings.style(Style::Plain).width(360)));
    assert!(plain(asking("3..4")) == plain(steps("2..3")));
    assert!(plain(asking("last")) == plain(steps("52")));
    assert!(plain(asking("..").fold(true)) == [plain(steps("0")), plain(steps("0"))].concat());
    // The last cell's only pencil mark would be the answer.
    assert!(plain(asking("last").pencil_marks(PencilMarks::Always)) == plain(steps("52")));
}

#[test]
fn a_replayed_move_is_asked_alike_whether_it_is_right_or_wrong() {
    let formats = [Format::Text, Format::Png, Format::Svg, Format::Pdf, Format::Html, Format::Vtt];
    let pairs = [
        ["r3c7=3", "r3c7=4"],
        ["r1c1=2", "r1c1=9"],
        ["Hidden Single: only place => r3c7=3", "r3c7=4"],
        ["r1c1<>4", "r1c1<>2"],
    ];
    for pair in pairs {
        for style in [Style::Explain, Style::Board, Style::Plain] {
            let [right, wrong] = pair.map(|moves| animate(replay_of_moves(moves), asking("..").style(style)));
            assert!(images(&right) == images(&wrong), "{pair:?} {style:?}");
            for format in formats {
                assert!(bytes(&right, format) == bytes(&wrong, format), "{pair:?} {style:?} {format}");
            }
        }
    }
    let [right, wrong] = pairs[1].map(|moves| animate(replay_of_moves(moves), asking("1")));
    assert!(bytes(&right, Format::Pptx) == bytes(&wrong, Format::Pptx));
    assert!(text_of(&wrong, Format::Text).starts_with("Step 1, Question: Which digit must go in r1c1?\n"));
}

#[test]
fn folding_does_not_pick_out_the_wrong_moves_among_questions() {
    let replay = replay_of_moves("r5c9=9\nr5c1=1\nr2c1=4\nr1c1=9");
    assert_eq!(animate(replay, asking("1..").fold(true)).frame_count(), 4);
}

#[test]
fn a_wrong_move_is_asked_before_it_is_revealed() {
    let replay = replay_of_moves("r1c1=9");
    let frames = |settings: Settings| images(&animate(replay.clone(), settings.width(640)));
    assert!(frames(steps("1").reveal(true)) == [frames(asking("1")), frames(steps("1"))].concat());
}
