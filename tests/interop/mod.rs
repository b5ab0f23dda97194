//! Each format, opened by the programs that people really use.
//!
//! These tests need the packages that `.ci/run` installs: `cargo test --test suite -- --ignored`.

mod animations;
mod browser;
mod documents;
mod example;
mod fonts;
mod page;
mod plurals;
mod sheets;
mod speech;
mod subtitles;
mod terminal;
mod video;

use crate::common::TITLE;
use crate::common::sandbox::{PROGRAM, Ran, Sandbox};
use sudoku_render::image::{self, RgbImage};

/// Runs one of the Python readers in this folder.
fn python(sandbox: &Sandbox, script: &str, arguments: &[&str]) -> Ran {
    let script = crate::common::project_path("tests/interop").join(script);
    Ran::of(sandbox.command("python3").arg(script).args(arguments)).succeeds()
}

/// A sandbox in which a puzzle has been rendered, with the awkward title, to `frames/` and as the options say.
fn rendered(puzzle: &str, options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_puzzle(puzzle);
    let arguments = format!("{puzzle}.prb -o frames/ {options}");
    Ran::of(sandbox.command(PROGRAM).args(["--title", TITLE]).args(arguments.split(' '))).succeeds();
    sandbox
}

fn picture(sandbox: &Sandbox, name: &str) -> RgbImage {
    image::load_from_memory(&sandbox.read(name)).unwrap().into_rgb8()
}

fn frames(sandbox: &Sandbox) -> Vec<RgbImage> {
    let names = sandbox.list("frames").into_iter().filter(|name| name.ends_with(".png"));
    names.map(|name| picture(sandbox, &format!("frames/{name}"))).collect()
}

/// Another renderer may shade and hint edges differently, but no patch may differ by as much as a
/// missing or misplaced mark would make it.
#[track_caller]
fn assert_alike(theirs: &RgbImage, ours: &RgbImage) {
    const PATCH: u32 = 16;
    assert!(theirs.width().abs_diff(ours.width()) <= 1 && theirs.height().abs_diff(ours.height()) <= 1);
    let (columns, rows) = (ours.width() / PATCH, ours.height() / PATCH);
    let patches = |image| {
        image::imageops::thumbnail(
            &*image::imageops::crop_imm(image, 0, 0, columns * PATCH, rows * PATCH),
            columns,
            rows,
        )
    };
    let differences: Vec<_> =
        patches(theirs).iter().zip(patches(ours).iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).collect();
    let (mean, worst) = (
        differences.iter().sum::<f64>() / differences.len() as f64,
        differences.iter().copied().fold(0.0, f64::max),
    );
    assert!(mean < 3.0 && worst < 40.0, "patches differ by {mean:.1} on average and {worst} at worst");
}
