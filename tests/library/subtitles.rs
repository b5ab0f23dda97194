//! Subtitles without a voice.

use std::time::Duration;

use sudoku_render::{Format, Language, Settings};

use crate::common::cues::{cues, words_of};
use crate::common::{TITLE, animate, bytes, solve};

fn subtitles(puzzle: &str, steps: &str, settings: Settings, format: Format) -> String {
    let animation = animate(solve(puzzle), settings.step_list(steps.parse().unwrap()));
    String::from_utf8(bytes(&animation, format)).unwrap()
}

#[test]
fn cues_break_between_sentences_and_share_their_frames_time() {
    let settings = Settings::new().delay(Duration::from_secs(10)).hold(Duration::from_secs(4));
    let cues = cues(&subtitles("example", "1..2", settings, Format::Srt));
    let texts: Vec<_> = cues.iter().map(|cue| cue.lines.join("|")).collect();
    assert_eq!(
        texts,
        [
            "Only digit left, also called naked single.",
            "Look for:|A cell where only one digit can still go.",
            "r5c9 must be 9: every other digit|is already in row 5, column 9 or box 6.",
            "r5c1 must be 1: every other digit|is already in row 5 or box 4.",
        ]
    );
    // The first frame has 42, 51 and 73 characters.
    let times: Vec<_> = cues.iter().map(|cue| cue.start..cue.end).collect();
    assert_eq!(times, [0..2530, 2530..5602, 5602..10_000, 10_000..14_000]);
}

#[test]
fn every_cue_has_at_most_two_lines_of_42_in_every_language() {
    let title = "w".repeat(100);
    for code in Language::codes() {
        let settings = Settings::new().walk(true).title(&title).language(Language::named(code).unwrap());
        let cues = cues(&subtitles("level-7", "0,hard,last", settings, Format::Vtt));
        assert_eq!(cues.iter().flat_map(|cue| &cue.lines).filter(|line| line.starts_with("www")).count(), 3);
        for cue in &cues {
            let width = |line: &String| line.chars().count() + line.matches(|wide| wide >= '、').count();
            assert!(
                (1..=2).contains(&cue.lines.len()) && cue.lines.iter().all(|line| width(line) <= 42),
                "{cue:?}"
            );
            assert!(cue.start < cue.end && !cue.lines.iter().any(|line| line.starts_with(['，', '。', ':'])));
        }
        assert!(cues.windows(2).all(|pair| pair[0].end <= pair[1].start));
    }
}

#[test]
fn a_revealed_step_is_told_once_and_without_its_counter() {
    let words = words_of(&subtitles("level-5", "1,skyscraper", Settings::new().reveal(true), Format::Srt));
    for once in ["Which digit must go", "Skyscraper", "Either way", "Try each in turn"] {
        assert_eq!(words.matches(once).count(), 1, "{once}: {words}");
    }
    assert!(!words.contains("Step"), "{words}");
}

#[test]
fn a_title_stays_text() {
    let with_title = |format| subtitles("example", "1", Settings::new().title(TITLE), format);
    assert!(words_of(&with_title(Format::Vtt)).starts_with("&lt;/script&gt;&lt;b&gt;&amp;\"é $(x). Only"));
    let srt = with_title(Format::Srt);
    assert!(!srt.contains("<b>") && words_of(&srt).replace('\u{2060}', "").starts_with(TITLE), "{srt}");
}
