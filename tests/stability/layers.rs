//! Data flows one way: each module uses only those that `docs/architecture.md` allows it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::common::project_path;

/// Each module, and the only ones that it may use. They all come before it, so there is no cycle.
const LAYERS: &[(&str, &str)] = &[
    ("board", ""),
    ("scratch", ""),
    ("file", ""),
    ("parallel", ""),
    ("progress", ""),
    ("words", "board file"),
    ("solve", "board progress words"),
    ("input", "board solve"),
    ("generate", "board parallel progress solve"),
    ("storyboard", "board words solve"),
    ("speech", "scratch progress words storyboard"),
    ("scene", "board file words solve storyboard"),
    ("raster", "scene"),
    ("animation", "board parallel progress words solve storyboard speech scene raster"),
    ("output", "board scratch words solve storyboard scene raster animation"),
    ("save", "file scratch animation output"),
    ("golden", "board words scene animation output save"),
    ("options", "board solve generate storyboard animation output"),
    (
        "run",
        "board parallel progress words solve input generate storyboard speech scene animation output save golden options",
    ),
];

/// Names, and each other character by itself, without the comments and the tests.
fn tokens(source: &str) -> Vec<&str> {
    let before_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
    let mut tokens = Vec::new();
    for line in before_tests.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let mut rest = line.trim();
        while let Some(first) = rest.chars().next() {
            let name_length = rest.find(|character| !is_in_name(character)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(name_length.max(first.len_utf8()));
            tokens.push(token);
            rest = after.trim_start();
        }
    }
    tokens
}

/// Follows a path from a module `depth` levels below the crate's root, and adds the name that it takes
/// from the root, if it gets there.
fn follow<'a>(path: &[&'a str], depth: usize, used: &mut BTreeSet<&'a str>) {
    match path {
        ["crate", ":", ":", rest @ ..] => follow(rest, 0, used),
        ["super", ":", ":", rest @ ..] => follow(rest, depth.saturating_sub(1), used),
        ["self", ":", ":", rest @ ..] => follow(rest, depth, used),
        ["{", ..] => {
            let mut nesting = 0;
            for (position, &token) in path.iter().enumerate() {
                nesting += i32::from(token == "{") - i32::from(token == "}");
                if nesting == 0 {
                    break;
                } else if nesting == 1 && matches!(token, "{" | ",") && path[position + 1] != "}" {
                    follow(&path[position + 1..], depth, used);
                }
            }
        }
        [name, ..] if depth == 0 => _ = used.insert(name),
        _ => {}
    }
}

/// What a file whose module is `depth` levels below the root takes from the root.
fn names_used(source: &str, depth: usize) -> BTreeSet<&str> {
    let (tokens, mut used) = (tokens(source), BTreeSet::new());
    for start in 0..tokens.len() {
        if let ["crate" | "super", ":", ":", ..] = tokens[start..] {
            follow(&tokens[start..], depth, &mut used);
        }
    }
    used
}

fn assert_within(path: &Path, depth: usize, allowed: &str) {
    if path.ends_with("tests") || path.ends_with("tests.rs") {
        return;
    }
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            assert_within(&entry.unwrap().path(), depth + 1, allowed);
        }
    } else if path.extension().is_some_and(|found| found == "rs") {
        let depth = depth - usize::from(path.ends_with("mod.rs"));
        for used in names_used(&fs::read_to_string(path).unwrap(), depth) {
            assert!(allowed.split(' ').any(|name| name == used), "{} uses crate::{used}", path.display());
        }
    }
}

#[test]
fn data_flows_one_way() {
    for (module, allowed) in LAYERS {
        assert_within(&project_path("src").join(module), 1, &format!("{module} {allowed}"));
    }
}

#[test]
fn every_module_has_a_layer_and_uses_only_earlier_ones() {
    let mut earlier = BTreeSet::new();
    for (module, allowed) in LAYERS {
        assert!(allowed.split_whitespace().all(|name| earlier.contains(name)), "{module}");
        earlier.insert(module.to_string());
    }
    earlier.extend(["cli", "lib.rs"].map(String::from));
    let entries = fs::read_dir(project_path("src")).unwrap();
    assert_eq!(earlier, entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect());
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let cases: [(&str, &[&str]); 7] = [
        ("use crate::scene::Theme;", &["scene"]),
        ("use super::super::scene::Theme;", &["scene"]),
        ("use super::{sibling, super::{raster, scene}};", &["raster", "scene"]),
        ("use crate::{\n    board::{Cell, Digit},\n    scene::Theme,\n};", &["board", "scene"]),
        ("let theme = crate::Theme::default();", &["Theme"]),
        ("use crate::*;", &["*"]),
        ("// crate::scene\nuse super::sibling; pub(crate) fn f() {}", &[]),
    ];
    for (source, expected) in cases {
        assert_eq!(Vec::from_iter(names_used(source, 2)), expected, "{source}");
    }
}
