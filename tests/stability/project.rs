//! The project keeps its own shape: the way that data flows, and the README's pictures.

use std::fs;
use std::path::Path;

use crate::common::project_path;
use crate::common::sandbox::Sandbox;

/// Each module, and the only ones that it may use. They all come before it, so there is no cycle.
const LAYERS: [(&str, &str); 9] = [
    ("board", ""),
    ("input", "board"),
    ("solve", "board"),
    ("storyboard", "solve"),
    ("scene", "board solve storyboard"),
    ("raster", "scene"),
    ("animation", "solve storyboard scene raster"),
    ("output", "board solve storyboard scene raster animation"),
    ("golden", "board solve scene animation output"),
];

/// The code below a folder, without its comments and tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = if path.ends_with("tests.rs") { String::new() } else { fs::read_to_string(path).unwrap() };
    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

#[test]
fn data_flows_one_way() {
    for (module, allowed) in LAYERS {
        for path in code(&project_path("src").join(module)).split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(
                used == module || allowed.split(' ').any(|allowed| allowed == used),
                "{module} uses crate::{used}"
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn the_gallery_is_current() {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!("sh '{}' --check", project_path("out/gallery.sh").display())).succeeds();
}
