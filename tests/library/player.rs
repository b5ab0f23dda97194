//! What a page holds for its player.

use std::collections::BTreeSet;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use sudoku_render::{Format, Settings, Solver, Step, Trace};

use crate::common::{animate, hint_after, puzzle, solve, text_of};

/// The two pieces of data in a page.
struct Page {
    show: Value,
    packed: Value,
}

impl Page {
    fn of(trace: Trace, settings: Settings) -> Self {
        let page = text_of(&animate(trace, settings), Format::Html);
        let script = |id: &str| {
            let element = page.split_once(&format!("<script id=\"{id}\"")).unwrap().1;
            element.split_once('>').unwrap().1.split_once("</script>").unwrap().0
        };
        let compressed = BASE64_STANDARD.decode(script("packed")).unwrap();
        let mut packed = String::new();
        flate2::read::ZlibDecoder::new(&compressed[..]).read_to_string(&mut packed).unwrap();
        Self {
            show: serde_json::from_str(script("show")).unwrap(),
            packed: serde_json::from_str(&packed).unwrap(),
        }
    }

    fn beats(&self) -> &[Value] {
        self.packed["beats"].as_array().unwrap()
    }

    /// Requires the words of every beat of some steps, in order.
    fn assert_tells<'a>(&self, steps: impl IntoIterator<Item = &'a Step>) {
        let beats = steps.into_iter().flat_map(Step::argument);
        assert!(
            beats
                .map(|beat| beat.text())
                .eq(self.beats().iter().map(|beat| beat["sentence"].as_str().unwrap()))
        );
    }
}

#[test]
fn a_page_of_questions_holds_no_beats() {
    let page = Page::of(solve("level-7"), Settings::new().step_list("hard".parse().unwrap()).ask(true));
    assert_eq!(page.beats().len(), 0);
    assert_eq!(
        page.packed["pictures"].as_array().unwrap().len(),
        page.show["frames"].as_array().unwrap().len()
    );
}

#[test]
fn a_hints_question_lists_none_of_the_steps_to_come() {
    let page = Page::of(hint_after("level-7", 30), Settings::new().ask(true));
    let labels: Vec<_> = page.show["steps"].as_array().unwrap().iter().map(|entry| &entry["label"]).collect();
    assert_eq!(labels, ["1. Claiming ★ level 4"]);
}

#[test]
fn inkalas_page_draws_every_beat() {
    let trace = solve("inkala-2012");
    let page = Page::of(trace.clone(), Settings::new().step_list("hard".parse().unwrap()));
    page.assert_tells(trace.steps());
    let first = page.show["frames"].as_array().unwrap().len();
    assert!(
        (first..)
            .zip(page.beats())
            .all(|(picture, beat)| beat["drawn"] == true && beat["picture"] == picture)
    );
}

#[test]
fn with_too_many_beats_the_longest_steps_open_into_words() {
    let trace = Solver::with_strategies(["nested-forcing-chain"]).unwrap().solve(&puzzle("16x16")).unwrap();
    let length = |step: usize| trace.steps()[step - 1].argument().len();
    let chosen: Vec<_> = (1..=trace.steps().len()).filter(|&step| length(step) > 2).collect();
    let page = Page::of(trace.clone(), Settings::new().step_list(chosen.iter().copied().collect()));
    page.assert_tells(chosen.iter().map(|&step| &trace.steps()[step - 1]));

    let mut undrawn = BTreeSet::new();
    for pair in page.beats().windows(2) {
        if pair[1]["drawn"] == false {
            assert_eq!([&pair[1]["step"], &pair[1]["picture"]], [&pair[0]["step"], &pair[0]["picture"]]);
            undrawn.insert(pair[1]["step"].as_u64().unwrap() as usize);
        }
    }
    let shortest_undrawn = undrawn.iter().map(|&step| length(step)).min().unwrap();
    assert!(chosen.iter().all(|step| undrawn.contains(step) || length(*step) <= shortest_undrawn));
    // Each step has its own frame, its first beat and its last.
    assert!(page.packed["pictures"].as_array().unwrap().len() <= 3 * chosen.len() + 632);
    assert!(page.show["words"]["undrawn"].as_str().unwrap().contains("too many parts"));
}
