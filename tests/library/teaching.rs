use std::time::Duration;

use sudoku_render::{Format, Pace, Settings, Trace};

use crate::common::{animate, bytes, images, positions, solve, steps};

fn position(name: &str) -> Trace {
    positions::all().find(|position| position.name == name).unwrap().solve()
}

#[test]
fn a_step_is_revealed_as_its_question_its_beats_and_its_answer() {
    for (trace, frames) in [(solve("example"), 3), (position("pointing"), 3), (position("skyscraper"), 6)] {
        let revealed = images(&animate(trace.clone(), steps("1").width(640).reveal(true)));
        assert_eq!((revealed.len(), frames), (frames, 2 + trace.steps()[0].argument().len().max(1)));
        assert!(revealed.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(revealed[..1] == images(&animate(trace.clone(), steps("1").width(640).ask(true))));
        assert!(revealed[frames - 1..] == images(&animate(trace, steps("1").width(640))));
    }
}

#[test]
fn a_walk_gives_a_hard_step_one_frame_a_beat_and_leaves_singles_alone() {
    let trace = solve("level-6");
    let walk = animate(trace.clone(), Settings::new().width(640).walk(true));
    let shown: Vec<_> = walk.frames().map(|frame| frame.step()).collect();
    for (number, step) in (1..).zip(trace.steps()).take(trace.steps().len() - 1) {
        assert_eq!(step.argument().is_empty(), step.level() <= 3);
        assert_eq!(shown.iter().filter(|&&shown| shown == number).count(), step.argument().len().max(1));
    }
}

#[test]
fn a_question_in_text_comes_with_the_board_before_its_step() {
    let text =
        String::from_utf8(bytes(&animate(solve("example"), steps("1").ask(true)), Format::Text)).unwrap();
    let prb = std::fs::read_to_string(crate::common::project_path("puzzles/example.prb")).unwrap();
    assert_eq!(text, format!("Step 1, naked-single: Which digit must go in r5c9?\n{prb}\n"));
}

#[test]
fn the_answer_is_not_given_away_before_its_frame() {
    let page =
        String::from_utf8(bytes(&animate(solve("example"), steps("1").reveal(true)), Format::Html)).unwrap();
    assert_eq!(page.matches(r#""sentence":"Which digit must go in r5c9?""#).count(), 2);
    assert_eq!(page.matches("must be 9").count(), 1);
}

#[test]
fn the_reading_pace_gives_each_word_a_quarter_of_the_delay() {
    let trace = solve("level-7");
    let durations = |settings: Settings| -> Vec<_> {
        let settings = settings.width(640).pace(Pace::Reading).hold(Duration::from_secs(7));
        animate(trace.clone(), settings).frames().map(|frame| frame.duration()).collect()
    };
    let (usual, halved) =
        (durations(Settings::new()), durations(Settings::new().delay(Duration::from_millis(500))));
    for (number, step) in (1..).zip(trace.steps()) {
        let words = step.text().split_whitespace().count() as f32;
        assert!((words..words + 65.0).contains(&(usual[number].as_secs_f32() * 4.0)), "{}", step.text());
        assert_eq!(halved[number] * 2, usual[number]);
    }
    assert_eq!(usual.last(), Some(&Duration::from_secs(7)));
}

#[test]
fn by_default_a_hard_step_gets_its_reading_time_and_any_given_time_is_exact() {
    let trace = solve("level-5");
    let hard = trace.steps().iter().position(|step| step.strategy() == "skyscraper").unwrap() + 1;
    let seconds = |trace: &Trace, settings: Settings| -> Vec<f32> {
        let animation = animate(trace.clone(), settings.width(640));
        let mut seconds: Vec<_> = animation.frames().map(|frame| frame.duration().as_secs_f32()).collect();
        // The last frame is held.
        seconds.pop();
        seconds
    };
    let usual = seconds(&trace, Settings::new());
    for (step, &time) in trace.steps().iter().zip(&usual[1..]) {
        let words = step.text().split_whitespace().count() as f32;
        assert!(if step.level() > 3 { time > words / 4.0 } else { time == 1.0 }, "{}", step.text());
    }
    assert_eq!(usual[hard], seconds(&trace, Settings::new().pace(Pace::Reading))[hard]);
    for settings in [
        Settings::new().delay(Duration::from_secs(1)),
        Settings::new().pace(Pace::Even),
        Settings::new().style(sudoku_render::Style::Board),
    ] {
        assert!(seconds(&trace, settings).iter().all(|&time| time == 1.0));
    }
    let fitted = seconds(&trace, Settings::new().duration(Duration::from_secs(60)));
    assert!((fitted[hard] - fitted[1]).abs() < 0.001);
}

#[test]
fn the_examples_pdf_and_page_are_each_under_a_megabyte() {
    let animation = animate(solve("example"), Settings::new());
    assert!([Format::Pdf, Format::Html].iter().all(|&format| bytes(&animation, format).len() < 1_000_000));
}

#[test]
fn an_apng_holds_only_what_changed() {
    let file =
        bytes(&animate(solve("example"), steps("..3").style(sudoku_render::Style::Plain)), Format::Apng);
    let (mut reader, mut widths) =
        (png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap(), Vec::new());
    while let Ok(frame) = reader.next_frame(&mut vec![0; 720 * 720]) {
        widths.push(frame.width);
    }
    assert!(matches!(widths[..], [720, ..80, ..80, ..80]), "{widths:?}");
}

#[test]
fn a_decks_parts_all_claim_the_same_system() {
    use zip::HasZipMetadata;
    let file = bytes(&animate(solve("example"), steps("0")), Format::Pptx);
    let mut deck = zip::ZipArchive::new(std::io::Cursor::new(file)).unwrap();
    assert!(
        (0..deck.len()).all(|index| deck.by_index(index).unwrap().get_metadata().system == zip::System::Unix)
    );
}
