//! Each format, opened by the programs that people really use.
//!
//! These tests need the packages that `.ci/run` installs: `cargo test --test interop -- --ignored`.

#[path = "../common/mod.rs"]
mod common;

mod animations;
mod terminal;

use common::sandbox::{Ran, Sandbox};

/// Runs one of the Python readers in this folder.
fn python(sandbox: &Sandbox, script: &str, arguments: &[&str]) -> Ran {
    let script = common::project_path("tests/interop").join(script);
    Ran::of(sandbox.command("python3").arg(script).args(arguments)).succeeds()
}
