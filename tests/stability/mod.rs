//! The promises of `docs/stability.md`. A failure here is a broken promise: mend the code, not the test.

mod api;
mod command;
#[cfg(unix)]
mod gallery;
mod imports;
mod layers;

use crate::common::{animate, project_path, solve};
use serde_json::Value;
use sudoku_render::{Format, Language, Notice, Puzzle, Settings, Solver, Style, Theme};

/// FNV-1a over every frame's pixels, since the standard hasher may change.
fn plain_hash(puzzle: &str, width: u32, height: u32) -> u64 {
    let animation = animate(solve(puzzle), Settings::new().style(Style::Plain).size(width, height));
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    animation.frames().fold(0xcbf2_9ce4_8422_2325, |hash, frame| frame.to_image().iter().fold(hash, mix))
}

#[test]
fn plain_pixels_never_change_for_puzzles_that_levels_1_to_3_finish() {
    let mut hashes = String::new();
    for puzzle in ["example", "level-2", "level-3"] {
        for (width, height) in [(108, 108), (333, 333), (720, 720), (640, 360), (301, 500), (1080, 1080)] {
            hashes += &format!("{puzzle} {width}x{height} {:016x}\n", plain_hash(puzzle, width, height));
        }
    }
    assert!(
        hashes.lines().eq(include_str!("stored/plain-hashes.txt").lines()),
        "the hashes are now:\n{hashes}"
    );
}

/// Whether all of `old` is in `new`. Sentences may be reworded, and fields added.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old
            .iter()
            .all(|(key, value)| if key == "text" { new[key].is_string() } else { is_kept(value, &new[key]) }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

/// Whether `new` has every field of `old`, with a value of the same type.
fn has_the_shape_of(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, value)| has_the_shape_of(value, &new[key])),
        _ => std::mem::discriminant(old) == std::mem::discriminant(new),
    }
}

/// A stored trace, and the trace of solving it again.
fn old_and_new(stored: &str, solver: Solver) -> [Value; 2] {
    let trace = solver.resume(true).solve(&stored.parse::<Puzzle>().unwrap()).unwrap();
    let new = crate::common::bytes(&animate(trace, Settings::new()), Format::Json);
    [stored.as_bytes(), &new].map(|trace| serde_json::from_slice(trace).unwrap())
}

#[test]
fn a_stored_trace_of_singles_opens_and_its_fields_keep_their_values() {
    let [mut old, new] = old_and_new(include_str!("stored/trace-1-singles.json"), Solver::new());
    // It is read from a string here, not from its file.
    old["source"] = Value::Null;
    assert!(is_kept(&old, &new));
}

/// Which steps above level 3 are chosen may change, so only their form is held.
#[test]
fn a_stored_trace_of_harder_steps_opens_at_its_position_and_its_fields_keep_their_types() {
    let solver = Solver::with_strategies(["x-wing"]).unwrap();
    let [old, new] = old_and_new(include_str!("stored/trace-1.json"), solver);
    assert!(["version", "puzzle", "start", "struck"].iter().all(|&key| old[key] == new[key]));
    let (old_step, new_step) = (&old["steps"][0], &new["steps"][0]);
    assert!(has_the_shape_of(&old, &new) && has_the_shape_of(old_step, new_step));
    assert!(has_the_shape_of(&old_step["eliminate"][0], &new_step["eliminate"][0]));
    assert_eq!((&new_step["strategy"], &new_step["level"]), (&old_step["strategy"], &old_step["level"]));
}

#[test]
fn a_stored_trace_of_a_variant_opens_with_all_its_clues() {
    let [old, new] = old_and_new(include_str!("stored/trace-3.json"), Solver::new());
    assert!(["version", "puzzle", "houses", "clues", "rules"].iter().all(|&key| old[key] == new[key]));
}

#[test]
fn a_stored_theme_with_every_key_opens_whole() {
    // Its colors are the classic ones, but that its three sets color the cases too.
    let mut same = String::new();
    for (letter, color) in [('a', "[0, 50, 210]"), ('b', "[112, 70, 0]"), ('c', "[0, 92, 110]")] {
        same += &format!("set_{letter} = {color}\ncase_{letter} = {color}\n");
    }
    assert_eq!(Theme::open(project_path("tests/stability/stored/theme-1.toml")), Theme::from_toml(&same));
}

/// It names every message, and every value that each is given.
#[test]
fn a_stored_catalog_opens_whole() {
    let stored = Language::open(project_path("tests/stability/stored/catalog-1.ftl")).unwrap();
    let ids = |language: &Language| -> Vec<String> {
        let lines = language.source().lines().filter(|line| line.starts_with(char::is_lowercase));
        lines.filter_map(|line| line.split(' ').next()).map(str::to_owned).collect()
    };
    let pinned = ids(&stored);
    let mut options = sudoku_render::Options::default();
    options.puzzles.push(sudoku_render::Input::Standard);
    options.lang = Some(project_path("tests/stability/stored/catalog-1.ftl"));
    let notices = sudoku_render::Run::new(options).unwrap().notices().to_vec();
    assert!(
        matches!(&notices[..], [Notice::RetiredMessages { ids, .. }] if ids.contains(&"marks-in-red".to_owned()))
    );
    let new: Vec<_> = ids(&Language::default()).into_iter().filter(|id| !pinned.contains(id)).collect();
    assert!(new.is_empty(), "add these to the stored catalog: {new:?}");
}
