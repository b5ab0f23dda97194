//! The README's pictures are what the program makes.

use crate::common::project_path;
use crate::common::sandbox::Sandbox;

#[test]
fn the_gallery_is_current() {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!("sh '{}' --check", project_path("out/gallery.sh").display())).succeeds();
}
