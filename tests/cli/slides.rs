//! `--lesson` and `--slides`.

use fastrand::Rng;
use sudoku_render::{Input, Options, Run, Status};

use crate::common::generate::minimal_puzzle;
use crate::common::play_gif;
use crate::common::sandbox::Sandbox;

/// Each frame's words, as a text lesson starts its lines with them.
fn captions(text: &str) -> Vec<&str> {
    let is_a_caption = |line: &&str| line.starts_with("St") || line.contains(" steps. ");
    text.lines().filter(is_a_caption).collect()
}

fn sandbox_with(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle(name);
    sandbox
}

/// The steps that a caption's counter names.
fn steps_of(caption: &str) -> Vec<usize> {
    let counter = caption.split(" of ").next().unwrap();
    if let Some((first, last)) = counter.strip_prefix("Steps ").and_then(|range| range.split_once('–')) {
        return (first.parse().unwrap()..=last.parse().unwrap()).collect();
    }
    counter.strip_prefix("Step ").map(|number| number.parse().unwrap()).into_iter().collect()
}

#[test]
fn any_number_of_slides_is_kept_and_from_two_on_no_step_is_left_out() {
    let mut random = Rng::with_seed(24);
    for _ in 0..60 {
        let grid = minimal_puzzle(&mut random).to_string();
        let most = random.usize(1..30);
        let mut options = Options::default();
        options.puzzles.push(Input::from_argument(&grid));
        options.set("slides", most.to_string()).unwrap();
        options.set("format", "text").unwrap();
        options.walk = random.u8(..4) == 0;
        options.reveal = random.u8(..4) == 0;
        let mut text = Vec::new();
        assert_eq!(Run::new(options).unwrap().write(&mut text).status, Status::Done);
        let text = String::from_utf8(text).unwrap();
        let captions = captions(&text);
        assert!(captions.len() <= most, "{grid} in {most}:\n{text}");
        let total: usize = captions[captions.len() - 1].split(' ').next().unwrap().parse().unwrap();
        let mut told: Vec<usize> = captions.iter().flat_map(|caption| steps_of(caption)).collect();
        told.dedup();
        assert!(most < 2 || told == (1..=total).collect::<Vec<_>>(), "{grid} in {most}:\n{text}");
    }
}

#[test]
fn a_lesson_introduces_each_technique_and_tells_its_key_step_in_full() {
    let ran = sandbox_with("level-5").run("level-5.prb --lesson -f text").succeeds();
    let captions = captions(ran.text());
    let place = |words: &str| captions.iter().position(|caption| caption.contains(words)).unwrap();
    let story = [
        "It takes 59 steps",
        "Only place in the box. A new technique.",
        "Pencil marks. The small digits",
        "Pointing. A new technique.",
        "Skyscraper. A new technique.",
        "part 1 of 4. Skyscraper. The key step",
        "part 4 of 4",
        "The first digit after the key step.",
        "The key was step 15: Skyscraper.",
    ];
    assert!(story.map(place).is_sorted(), "{captions:#?}");
    assert!(captions.len() < 30);
}

#[test]
fn the_key_step_outlasts_all_else() {
    let sandbox = sandbox_with("level-7");
    for options in ["--slides 4", "--slides 6 --walk", "--slides 12 --reveal"] {
        let ran = sandbox.run(&format!("level-7.prb {options} -f text")).succeeds();
        assert!(ran.text().contains("Forcing chain. The key step"), "{options}");
    }
}

#[test]
fn the_summary_line_counts_the_frames_that_a_gif_has() {
    let sandbox = sandbox_with("level-7");
    sandbox.run("level-7.prb --slides 12 --size 640 -o a.gif").ends(0, "; 12 frames; wrote a.gif");
    let played = play_gif(&sandbox.read("a.gif"));
    assert_eq!(played.images.len(), 12);
    sandbox.run("level-7.prb --slides 12 -o a.pdf").ends(0, "; 12 slides; wrote a.pdf");
}

#[test]
fn other_options_override_their_part_of_a_lesson() {
    let sandbox = sandbox_with("level-5");
    let lesson = |options: &str| sandbox.run(&format!("level-5.prb --lesson {options}")).succeeds();
    assert!(lesson("-f text --order ladder").text().contains("Step 1 of 59. Only digit left."));
    let chosen = lesson("-f text --steps hard");
    assert!(
        captions(chosen.text()).iter().flat_map(|line| steps_of(line)).all(|step| (13..=15).contains(&step))
    );
    lesson("--delay 700 --size 640 -o even/");
    let list = String::from_utf8(sandbox.read("even/frames.ffconcat")).unwrap();
    let frames = sandbox.list("even").len() - 1;
    assert_eq!(list.matches("duration 0.7").count(), frames - 1, "{list}");
    sandbox.run("level-5.prb --lesson --max-level 4 -f text").ends(3, "Stuck");
    sandbox.run("level-5.prb --lesson --hint").ends(2, "--lesson cannot be used with --hint");
    sandbox.run("level-5.prb --lesson --fold -f text").ends(0, "--fold has no effect in a lesson");
}
