//! Cutting a solve into a lesson: lists of steps, folded runs, a set length and the board alone.

use std::time::Duration;

use sudoku_render::image::imageops;
use sudoku_render::{Animation, Format, Pace, Settings, SettingsError, Style, Trace};

use crate::common::{animate, bytes, images, play_gif, solve};

fn listed(list: &str) -> Settings {
    Settings::new().width(640).step_list(list.parse().unwrap())
}

fn steps_shown(trace: &Trace, settings: Settings) -> Vec<usize> {
    animate(trace.clone(), settings).frames().map(|frame| frame.step()).collect()
}

fn text(animation: &Animation, format: Format) -> String {
    String::from_utf8(bytes(animation, format)).unwrap()
}

#[test]
fn a_list_shows_each_of_its_steps_once_and_in_the_solves_order() {
    let trace = solve("level-5");
    let numbered = || (1..).zip(trace.steps());
    let hard: Vec<_> = numbered().filter(|(_, step)| step.level() > 3).map(|(number, _)| number).collect();
    assert_eq!(steps_shown(&trace, listed("hard")), hard);
    assert_eq!(
        steps_shown(&trace, listed("last,skyscraper,2..3,0,3,x-wing")),
        [0, 2, 3, 15, trace.steps().len()]
    );
}

#[test]
fn an_alias_selects_the_steps_of_each_strategy_that_has_it() {
    let trace = solve("level-5");
    let by_name = steps_shown(&trace, listed("hidden-single-row,hidden-single-column"));
    assert!(by_name.len() > 1);
    assert_eq!(steps_shown(&trace, listed("c")), by_name);
}

#[test]
fn a_list_that_selects_nothing_names_what_the_solve_uses() {
    let error = Animation::new(solve("example"), &listed("hard,x-wing")).unwrap_err();
    assert!(matches!(error, SettingsError::NoSuchSteps { .. }));
    assert_eq!(error.to_string(), "the solve has no hard or x-wing step\nhint: it uses naked-single");
}

#[test]
fn a_plain_board_shows_something_for_a_step_that_places_nothing() {
    assert_eq!(steps_shown(&solve("level-5"), listed("skyscraper").style(Style::Plain)), [15]);
}

#[test]
fn folding_keeps_hard_steps_and_each_strategys_first_as_they_were() {
    let trace = solve("level-5");
    let whole = images(&animate(trace.clone(), listed("..")));
    let folded = images(&animate(trace.clone(), listed("..").fold(true)));
    let mut seen = std::collections::BTreeSet::new();
    for (number, step) in (1..).zip(trace.steps()) {
        if seen.insert(step.strategy()) || step.level() > 3 {
            assert!(folded.contains(&whole[number]), "step {number}");
        }
    }
    assert!(folded.len() * 4 < whole.len() && folded.last() == whole.last());
}

#[test]
fn a_folded_run_says_what_happened_and_stops_at_a_gap() {
    let folded = text(&animate(solve("example"), listed("2..4,6..7").fold(true)), Format::Text);
    let headlines: Vec<_> = folded.lines().filter(|line| line.starts_with("Step")).collect();
    let expected = [
        "Steps 2 to 4, singles: 3 cells are filled, each by the only digit left.",
        "Steps 6 to 7, singles: 2 cells are filled, each by the only digit left.",
    ];
    assert_eq!(headlines, expected);
}

#[test]
fn among_questions_a_folded_run_gives_no_answers() {
    assert_eq!(steps_shown(&solve("example"), listed("..").fold(true).ask(true)), [0, 1]);
}

#[test]
fn a_folded_plain_solve_ends_on_the_solution_once() {
    let plain = |fold| images(&animate(solve("example"), listed("..").style(Style::Plain).fold(fold)));
    let (whole, folded) = (plain(false), plain(true));
    assert!(folded == [&whole[0], &whole[1], &whole[53]].map(Clone::clone));
}

#[test]
fn a_gif_meets_its_duration_and_keeps_its_ends() {
    let trace = solve("level-3");
    let whole = images(&animate(trace.clone(), listed("..")));
    for (milliseconds, pace) in
        [(58_000, Pace::Even), (7_777, Pace::Reading), (1_000, Pace::Even), (45, Pace::Even)]
    {
        let settings = listed("..").pace(pace).duration(Duration::from_millis(milliseconds));
        let played = play_gif(&bytes(&animate(trace.clone(), settings), Format::Gif));
        let total: u64 = played.hundredths.iter().map(|&delay| u64::from(delay) * 10).sum();
        assert!(total.abs_diff(milliseconds) <= 5, "{total} for {milliseconds}");
        assert!(played.hundredths.iter().all(|&delay| delay >= 2));
        assert!(played.images.first() == whole.first() && played.images.last() == whole.last());
        assert_eq!(played.images.len() == whole.len(), milliseconds > 1000);
    }
}

#[test]
fn the_board_style_is_the_explained_board_without_its_panel() {
    let step =
        |settings: Settings| images(&animate(solve("level-5"), settings.step_list("15".parse().unwrap())));
    let (explained, board) = (step(Settings::new()), step(Settings::new().style(Style::Board)));
    assert!(board[0] == imageops::crop_imm(&explained[0], 0, 0, 720, 720).to_image());
}

#[test]
fn inkalas_page_holds_every_beat_in_under_two_megabytes() {
    let animation = animate(solve("inkala-2012"), Settings::new().motion(true));
    assert!(bytes(&animation, Format::Html).len() < 2_000_000);
}
