use sudoku_render::image::imageops;

use super::{assert_alike, frames, picture, python, rendered};
use crate::common::sandbox::Ran;
use crate::common::{TITLE, project_path};

#[test]
#[ignore = "needs Chromium and Playwright"]
fn the_player_keeps_time_and_shows_the_frames_board() {
    let sandbox = rendered("level-7", "--delay 400 --plays 1 -o a.html");
    let view = python(&sandbox, "chromium.py", &["player", TITLE]).json().remove(0);
    let [left, top, width, height] = [0, 1, 2, 3].map(|index| view[index].as_u64().unwrap() as u32);
    let board = imageops::crop_imm(&frames(&sandbox)[20], left, top, width, height).to_image();
    assert_alike(&picture(&sandbox, "shown.png"), &board);
}

fn try_the_player_in(browser: &str) {
    let sandbox = rendered("level-7", "--fold --motion -o lesson.html");
    for options in [
        "--reveal -o reveal.html",
        "--ask -o ask.html",
        "--style plain -o plain.html",
        "--fold --lang fr -o french.html",
        "--steps 1..2 --theme dark -o short.html",
    ] {
        sandbox.run(&format!("level-7.prb {options}")).succeeds();
    }
    sandbox.copy_puzzle("jigsaw");
    sandbox.run("jigsaw.prb --lang de --steps 1 -o jigsaw.html").succeeds();
    Ran::of(sandbox.command("node").arg(project_path("tests/interop/player.mjs")).args([browser, TITLE]))
        .succeeds();
}

#[test]
#[ignore = "needs Chromium and the packages of .ci/package.json"]
fn the_player_works_in_chromium() {
    try_the_player_in("chromium");
}

#[test]
#[ignore = "needs Firefox and the packages of .ci/package.json"]
fn the_player_works_in_firefox() {
    try_the_player_in("firefox-esr");
}

#[test]
#[ignore = "needs Chromium and Playwright"]
fn chromium_shows_svg_like_the_frames_and_plays_animations_as_asked() {
    for plays in ["1", "2"] {
        let sandbox = rendered(
            "inkala-2012",
            &format!("--steps 10..12 --delay 250 --plays {plays} -o a.svg -o a.gif -o a.apng"),
        );
        let decoded = python(&sandbox, "chromium.py", &["images", TITLE]).json().remove(0);
        let expected =
            serde_json::json!({"plays": plays.parse::<u8>().unwrap(), "milliseconds": [250, 250, 750]});
        assert_eq!((&decoded["gif"], &decoded["apng"]), (&expected, &expected));
        let frames = frames(&sandbox);
        assert_alike(&picture(&sandbox, "shown.png"), &frames[2]);
        for (number, frame) in frames.iter().enumerate() {
            assert!(
                ["gif", "apng"]
                    .iter()
                    .all(|format| picture(&sandbox, &format!("{format}-{number}.png")) == *frame)
            );
        }
    }
}
