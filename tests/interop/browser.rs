use crate::common::TITLE;
use crate::{assert_alike, frames, picture, python, rendered};

#[test]
#[ignore = "needs Chromium and Playwright"]
fn the_player_answers_to_clicks_keys_and_links() {
    let sandbox = rendered("level-7", "--delay 400 --plays 1 -o a.html");
    python(&sandbox, "chromium.py", &["player", TITLE]);
    assert_alike(&picture(&sandbox, "shown.png"), &frames(&sandbox)[20]);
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
