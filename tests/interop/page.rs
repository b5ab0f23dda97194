//! The web page, which `web/build.sh` must have built into `out/web/`.

use sudoku_render::image::ImageFormat;

use crate::common::sandbox::{PROGRAM, Ran, Sandbox};
use crate::common::{EXAMPLE, file_of, project_path};
use crate::pictures::camera::photographed;
use crate::pictures::drawing::{Pen, printed};
use crate::pictures::hand::BALLPOINT;
use crate::pictures::killers::with_a_wrong_total;

/// A folder with the puzzles and the pictures that a visitor brings.
fn visitors_files() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["level-5", "inkala-2012", "jigsaw", "windoku", "6x6", "12x12", "killer", "mixed"] {
        sandbox.copy_puzzle(name);
    }
    let save = |name, picture| sandbox.write(name, file_of(&picture, ImageFormat::from_path(name).unwrap()));
    let mut random = fastrand::Rng::with_seed(1);
    let mut page = printed(EXAMPLE, Pen::default());
    save("photo.jpg", photographed(&page, &mut random));
    BALLPOINT.write(&mut page, '9', (0.5, 0.5), &mut random);
    save("written.jpg", photographed(&page, &mut random));
    save("misprint.png", printed(&EXAMPLE.replacen('9', "K", 1), Pen::default()));
    save("killer.png", with_a_wrong_total());
    sandbox
}

/// Runs a command that ends in a script of `page/`, with any further arguments and then the site.
fn visit(program: &str, before: &[&str], script: &str, after: &[&str]) {
    let site = project_path("out/web");
    assert!(site.exists(), "run web/build.sh first");
    let sandbox = visitors_files();
    let mut command = sandbox.command(program);
    command.env("RENDER", PROGRAM).args(before).arg(project_path("tests/interop/page").join(script));
    print!("{}", Ran::of(command.args(after).arg(site)).succeeds().text());
}

fn try_the_page_in(browser: &str) {
    visit("node", &[], "all.mjs", &[browser]);
}

#[test]
#[ignore = "needs the built page, WebKitWebDriver, Xvfb and the packages of .ci/package.json"]
fn the_page_works_in_webkit() {
    visit("xvfb-run", &["--auto-servernum", "node"], "webkit.mjs", &[]);
}

#[test]
#[ignore = "needs the built page, Chromium and the packages of .ci/package.json"]
fn the_page_works_in_chromium() {
    try_the_page_in("chromium");
}

#[test]
#[ignore = "needs the built page, Firefox and the packages of .ci/package.json"]
fn the_page_works_in_firefox() {
    try_the_page_in("firefox-esr");
}
