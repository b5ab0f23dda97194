//! What holds for the diagram of every hard step.

use std::collections::BTreeMap;

use super::SOLVES;
use crate::scene::figure::{Figure, Token};
use crate::scene::font::Fonts;
use crate::scene::meaning::Voice;
use crate::scene::spots::Spots;
use crate::scene::{FadedColors, Layout, Room, Stage, Theme};
use crate::storyboard::{self, Caption, Moment, Script, Style, View};
use crate::words::{Hue, Narrator};
use crate::{Cell, Language, Trace};

/// Inkala's long arguments would take most of the time.
const MOST_BEATS: usize = 30;

/// Visits the moments of each hard step: its beats, and then its one frame.
fn for_each_hard_step(mut visit: impl FnMut(Stage, &[Moment])) {
    let language = Language::default();
    let theme = Theme::default();
    let faded = FadedColors::over(&theme);
    let fonts = Fonts::new(None);
    let mut count = 0;
    for trace in SOLVES.iter() {
        let rules = *trace.puzzle().rules();
        let room = Room { rules, pencil_marks: true, title: false };
        let layout = Layout::new(Style::Explain, Layout::usual_size(Style::Explain, &rules), room).unwrap();
        let narrator = Narrator::new(&language, trace.symbols());
        let stage = Stage {
            trace,
            layout: &layout,
            theme: &theme,
            faded: &faded,
            fonts: &fonts,
            narrator,
            title: None,
            lesson_words: None,
        };
        for number in Script::default().hard_steps(trace) {
            if trace.steps()[number - 1].argument().len() <= MOST_BEATS {
                let mut moments = Script { walk: true, ..Script::default() }.moments_of(trace, number);
                moments.extend(Script::default().moments_of(trace, number));
                visit(stage, &moments);
                count += 1;
            }
        }
    }
    assert!(count > 300);
}

fn boards(figure: &Figure) -> Vec<&Figure> {
    if figure.case_boards.is_empty() { vec![figure] } else { figure.case_boards.iter().collect() }
}

fn describe(trace: &Trace, moment: Moment) -> String {
    format!("{} {moment:?}: {}", trace.givens(), trace.steps()[moment.step - 1].text())
}

#[test]
fn every_step_has_a_rule_and_a_key_of_at_most_three() {
    for_each_hard_step(|stage, moments| {
        for moment in [moments[0], moments[moments.len() - 1]] {
            let passages = stage.scene(moment, None).meaning.passages;
            assert!(
                passages.iter().any(|passage| passage.voice == Voice::Rule),
                "{}",
                describe(stage.trace, moment)
            );
        }
        for &moment in moments {
            assert!(stage.scene(moment, None).meaning.key.len() <= 3, "{}", describe(stage.trace, moment));
        }
    });
}

/// The hues of all that is drawn in a cell.
fn hues_in(figure: &Figure, cell: Cell) -> Vec<Hue> {
    let mut hues = Vec::new();
    for board in boards(figure) {
        let badges = board.badges.iter().filter(|(mark, _)| mark.cell() == cell);
        hues.extend(badges.flat_map(|(_, badge)| badge.slash.into_iter().chain([badge.hue])));
        hues.extend(board.parts.iter().filter(|part| part.cells.contains(cell)).map(|part| part.hue));
        let is_red = board.target_cells.contains(cell)
            || board.contradictions.iter().any(|cells| cells.contains(cell));
        hues.extend(is_red.then_some(Hue::Denial));
    }
    hues
}

#[test]
fn colored_words_name_cells_that_have_their_color() {
    for_each_hard_step(|stage, moments| {
        let cells = stage.trace.geometry().cells();
        for &moment in moments {
            let figure = Figure::of(stage.trace, moment);
            let caption = Caption::of(stage.trace, moment, stage.narrator);
            for run in stage.narrator.say_in_color(&caption.colored_sentence()).0 {
                let Some(hue) = run.hue.filter(|&hue| hue != Hue::Number) else { continue };
                let words: Vec<&str> = run.text.split([' ', ',']).collect();
                let mut named = cells.iter().filter(|cell| words.contains(&cell.to_string().as_str()));
                let has_the_hue = |cell| hues_in(&figure, cell).contains(&hue);
                let holds = cells.iter().any(has_the_hue) && named.all(has_the_hue);
                assert!(holds, "{:?} in {}: {}", run.text, caption.sentence, describe(stage.trace, moment));
            }
        }
    });
}

#[test]
fn a_cases_line_starts_at_a_mark_of_that_case() {
    let mut small_boards = 0;
    for_each_hard_step(|stage, moments| {
        let moment = moments[moments.len() - 1];
        let figure = Figure::of(stage.trace, moment);
        small_boards += figure.case_boards.len();
        for board in boards(&figure) {
            for line in
                board.lines.iter().filter(|line| line.kind.is_arrow() && matches!(line.hue, Hue::Case(_)))
            {
                for start in line.from.candidates().iter() {
                    let badge = board.badges[&start];
                    let is_its_own =
                        badge.hue == line.hue || badge.slash == Some(line.hue) || badge.token == Token::Pale;
                    assert!(is_its_own, "{start}: {}", describe(stage.trace, moment));
                }
            }
        }
    });
    assert!(small_boards > 0);
}

#[test]
fn no_line_moves_between_the_frames_of_a_step() {
    for_each_hard_step(|stage, moments| {
        let step = moments[0].shown_step(stage.trace).unwrap();
        if crate::scene::figure::is_long(step.argument()) {
            // No line of it is drawn twice.
            let figures = moments.iter().map(|&moment| Figure::of(stage.trace, moment));
            return assert!(figures.flat_map(|figure| figure.lines).all(|line| !line.is_past));
        }
        let mut places = BTreeMap::new();
        for &moment in moments {
            let figure = Figure::of(stage.trace, moment);
            let spots = Spots::new(
                &stage.layout.cell_layout,
                &figure,
                *moment.marked_board(stage.trace).open(),
                true,
            );
            for line in &figure.lines {
                for end in (line.from.candidates() | line.to.candidates()).iter() {
                    let center = spots.of(end).center;
                    assert_eq!(
                        *places.entry(end).or_insert(center),
                        center,
                        "{}",
                        describe(stage.trace, moment)
                    );
                }
            }
        }
    });
}

#[test]
fn a_step_of_one_digit_marks_no_other() {
    for_each_hard_step(|stage, moments| {
        for &moment in moments {
            let Some(digit) = storyboard::only_digit_shown(stage.trace, moment) else { continue };
            assert!(matches!(moment.view, View::Step | View::Beat { .. }));
            let figure = Figure::of(stage.trace, moment);
            assert!(
                boards(&figure)
                    .iter()
                    .flat_map(|board| board.badges.keys())
                    .all(|mark| mark.digit() == digit)
            );
        }
    });
}
