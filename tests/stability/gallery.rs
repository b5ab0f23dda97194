//! The pictures of the README and the recipes are what the program makes.

use crate::common::project_path;
use crate::common::sandbox::Sandbox;

#[test]
fn the_gallery_is_current() {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!("sh '{}' --check", project_path("out/gallery.sh").display())).succeeds();
}

#[test]
fn the_readmes_animation_is_under_two_megabytes() {
    assert!(project_path("out/readme.gif").metadata().unwrap().len() < 2_000_000);
}
