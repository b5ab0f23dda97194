//! Data flows one way: each module uses only those that `docs/architecture.md` allows it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::imports::{self, Imports, ItemPath};
use crate::common::project_path;

/// Each module, and the only ones that it may use besides `sorting`. They all come before it, so there is no cycle.
const LAYERS: &[(&str, &str)] = &[
    ("board", ""),
    ("scratch", ""),
    ("file", ""),
    ("sorting", ""),
    ("parallel", ""),
    ("point", ""),
    ("progress", ""),
    ("words", "board file"),
    ("solve", "board progress words"),
    ("input", "board point solve"),
    ("generate", "board parallel progress solve"),
    ("storyboard", "board words solve"),
    ("speech", "scratch progress words storyboard"),
    ("scene", "board file point words solve storyboard"),
    ("raster", "point scene"),
    ("animation", "board parallel progress words solve storyboard speech scene raster"),
    ("output", "board scratch point words solve storyboard scene raster animation"),
    ("save", "file scratch animation output"),
    ("golden", "board words scene animation output save"),
    ("options", "board solve generate storyboard animation output"),
    (
        "run",
        "board parallel progress words solve input generate storyboard speech scene animation output save golden options",
    ),
];

#[test]
fn data_flows_one_way() {
    for (module, imports) in imports::of_the_library() {
        let (own, allowed) = LAYERS.iter().find(|(name, _)| *name == module[0]).unwrap();
        for used in imports.named.iter().map(|path| path[0].as_str()) {
            let is_allowed = used == *own || used == "sorting" || allowed.split(' ').any(|name| name == used);
            assert!(is_allowed, "{} uses crate::{used}", module.join("::"));
        }
    }
}

/// The module in which an item is written, whichever others pass it on.
fn home(path: &[String], modules: &BTreeMap<ItemPath, Imports>) -> ItemPath {
    let depth = (1..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])).unwrap();
    let module = &path[..depth];
    let passed_on =
        modules[module].named.iter().find(|named| *named != path && named.last() == path.get(depth));
    passed_on.map_or(module.to_vec(), |named| home(named, modules))
}

/// A `mod.rs` counts as one of its folder's files, and a folder as one file among its neighbors.
#[test]
fn no_files_or_folders_of_one_module_import_each_other_in_a_circle() {
    let modules = imports::of_the_library();
    let mut arrows = BTreeSet::new();
    for (module, imports) in &modules {
        for used in imports.used.iter().map(|path| home(path, &modules)).filter(|used| used != module) {
            let shared = module.iter().zip(&used).take_while(|(one, other)| one == other).count();
            let where_they_part = |path: &[String]| path[..path.len().min(shared + 1)].join("::");
            arrows.insert((where_they_part(module), where_they_part(&used)));
        }
    }
    assert!(arrows.contains(&("output::encoder".to_owned(), "output::error".to_owned())));
    // An arrow of a circle has one before it and one after it.
    loop {
        let earlier = arrows.clone();
        arrows.retain(|(from, to)| {
            earlier.iter().any(|other| other.1 == *from) && earlier.iter().any(|other| other.0 == *to)
        });
        if arrows == earlier {
            break;
        }
    }
    assert!(arrows.is_empty(), "{arrows:#?}");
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
