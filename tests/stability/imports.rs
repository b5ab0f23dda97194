//! What each file of the library imports.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::common::project_path;

/// Names from the crate's root down.
pub type ItemPath = Vec<String>;

pub struct Imports {
    /// Every path that a file names in the crate.
    pub named: Vec<ItemPath>,
    /// The same without what it only passes on, with `pub use`.
    pub used: Vec<ItemPath>,
}

/// For each module of the library. Tests are left out.
pub fn of_the_library() -> BTreeMap<ItemPath, Imports> {
    let mut modules = BTreeMap::new();
    add_folder(&project_path("src"), &[], &mut modules);
    modules
}

fn add_folder(folder: &Path, parent: &[String], modules: &mut BTreeMap<ItemPath, Imports>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if name == "tests" || parent.is_empty() && (name == "cli" || name == "lib") {
            continue;
        }
        let module = if name == "mod" { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            add_folder(&path, &module, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let imports = Imports::of(&fs::read_to_string(&path).unwrap(), &module);
            modules.insert(module, imports);
        }
    }
}

impl Imports {
    fn of(source: &str, module: &[String]) -> Self {
        let all = tokens(source);
        let is_passed_on =
            |statement: &&[&str]| statement.windows(2).any(|two| matches!(two, ["pub" | ")", "use"]));
        let own: Vec<&str> = all
            .split_inclusive(|&token| token == ";")
            .filter(|statement| !is_passed_on(statement))
            .flatten()
            .copied()
            .collect();
        let named = paths_in(&all, module);
        let mut used = paths_in(&own, module);
        used.extend(
            named.iter().filter(|path| path.last().is_some_and(|name| own.contains(&name.as_str()))).cloned(),
        );
        Self { named, used }
    }
}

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

fn paths_in(tokens: &[&str], module: &[String]) -> Vec<ItemPath> {
    let children: Vec<&str> = tokens
        .windows(3)
        .filter(|three| three[0] == "mod" && three[2] == ";")
        .map(|three| three[1])
        .collect();
    let mut paths = Vec::new();
    let mut rest = tokens;
    while !rest.is_empty() {
        rest = match rest {
            // A visibility imports nothing.
            ["(", "in", ..] => &rest[rest.iter().position(|&token| token == ")").unwrap()..],
            ["crate" | "super" | "self", ":", ":", ..] => follow(rest, module.to_vec(), &mut paths),
            [first, ":", ":", ..] if children.contains(first) => follow(rest, module.to_vec(), &mut paths),
            // The later parts of another crate's path are no children.
            [":", ":", _, after @ ..] => after,
            _ => &rest[1..],
        };
    }
    paths
}

/// Adds the paths that some tokens start with, and returns the tokens after them.
fn follow<'a>(tokens: &'a [&'a str], mut path: ItemPath, paths: &mut Vec<ItemPath>) -> &'a [&'a str] {
    match tokens[0] {
        "{" => {
            let mut rest = &tokens[1..];
            loop {
                rest = match rest {
                    ["}", after @ ..] => return after,
                    [",", after @ ..] | ["as", _, after @ ..] => after,
                    _ => follow(rest, path.clone(), paths),
                };
            }
        }
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.to_owned()),
    }
    if let [":", ":", rest @ ..] = &tokens[1..] {
        return follow(rest, path, paths);
    }
    paths.push(path);
    &tokens[1..]
}

#[test]
fn every_way_of_naming_an_item_is_seen() {
    let cases = [
        ("use crate::scene::Theme;", "scene::Theme"),
        ("use super::super::scene::Theme;", "scene::Theme"),
        ("use super::{sibling as other, super::{raster, scene}};", "board::sibling raster scene"),
        ("use crate::{\n    words::{self, Hue},\n    scene::Theme,\n};", "words words::Hue scene::Theme"),
        ("let theme = crate::Theme::default();", "Theme::default"),
        ("use crate::*;", "*"),
        ("mod child;\nuse child::Part;\nuse std::fmt;", "board::grid::child::Part"),
        ("mod fmt;\nfn f() { fmt::draw(std::fmt::Error) }", "board::grid::fmt::draw"),
        ("// crate::scene\npub(in crate::solve) fn f() {}", ""),
    ];
    for (source, expected) in cases {
        let paths = paths_in(&tokens(source), &["board", "grid"].map(String::from));
        let written: Vec<String> = paths.iter().map(|path| path.join("::")).collect();
        assert_eq!(written.join(" "), expected, "{source}");
    }
}

#[test]
fn what_is_only_passed_on_is_not_used() {
    let imports = Imports::of("mod a;\npub(crate) use a::{One, Two};\nfn f(two: Two) {}", &[]);
    assert_eq!(imports.named.len(), 2);
    assert_eq!(imports.used, [["a", "Two"]]);
}
