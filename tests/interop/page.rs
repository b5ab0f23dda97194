//! The web page, which `web/build.sh` must have built into `out/web/`.

use crate::common::sandbox::{PROGRAM, Ran, Sandbox};
use crate::common::{EXAMPLE, project_path};
use crate::pictures::drawing::{Pen, photographed, printed};

fn try_the_page_in(browser: &str) {
    let (sandbox, site) = (Sandbox::new(), project_path("out/web"));
    assert!(site.exists(), "run web/build.sh first");
    for name in ["level-5", "inkala-2012", "jigsaw", "windoku", "6x6", "12x12"] {
        sandbox.copy_puzzle(name);
    }
    let print = |cells| printed(cells, Pen::default());
    photographed(&print(EXAMPLE), &mut fastrand::Rng::with_seed(1)).save(sandbox.path("photo.jpg")).unwrap();
    print(&EXAMPLE.replacen('9', "K", 1)).save(sandbox.path("misprint.png")).unwrap();
    let mut node = sandbox.command("node");
    node.env("RENDER", PROGRAM).arg(project_path("tests/interop/page.mjs")).arg(browser).arg(site);
    print!("{}", Ran::of(&mut node).succeeds().text());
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
