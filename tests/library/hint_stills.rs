//! A hint as one picture.

use sudoku_render::image::{RgbImage, imageops};
use sudoku_render::{CheckError, Format, Settings, Style, Trace};

use crate::common::{animate, bytes, decoded_png, hint_after, images, steps, text_of};

fn still(hint: &Trace, settings: Settings) -> RgbImage {
    decoded_png(&bytes(&animate(hint.clone(), settings), Format::Png))
}

fn description(hint: &Trace, settings: Settings) -> String {
    let svg = text_of(&animate(hint.clone(), settings), Format::Svg);
    svg.split_once("<desc>").unwrap().1.split_once("</desc>").unwrap().0.to_owned()
}

/// In a still, the single that follows takes the place of a step's own outcome.
fn without_its_outcome(text: &str) -> &str {
    text.split(" Now ").next().unwrap()
}

#[test]
fn one_elimination_shares_its_board_with_the_digit() {
    let hint = hint_after("level-6", 1);
    let reason = without_its_outcome(hint.steps()[0].text());
    let told = format!(
        "Steps 1–2 of 2. Skyscraper. {reason} So r7c4 must be 3, the only digit left there. Look for:"
    );
    let description = description(&hint, Settings::new());
    assert!(description.starts_with(&told), "{description}");
    assert_eq!(still(&hint, Settings::new()).dimensions(), (1280, 720));
}

#[test]
fn each_earlier_step_gets_its_own_frame_above_the_last() {
    let hint = hint_after("level-7", 30);
    let (_single, eliminations) = hint.steps().split_last().unwrap();
    assert!(eliminations.len() > 2);
    for style in [Style::Explain, Style::Board] {
        let settings = Settings::new().style(style);
        let told = description(&hint, settings.clone());
        assert!(eliminations.iter().all(|step| told.contains(without_its_outcome(step.text()))), "{told}");
        assert!(told.contains("So r5c9 must be 8: box 6 has no other place for it."), "{told}");

        let picture = still(&hint, settings.clone());
        let frames = images(&animate(hint.clone(), settings));
        let width = frames[0].width();
        assert_eq!(picture.dimensions(), (width, 720 * eliminations.len() as u32));
        // The rule between two steps lies in the last rows of the upper one.
        let above_the_rule = |image: &RgbImage, top| imageops::crop_imm(image, 0, top, width, 718).to_image();
        assert!(above_the_rule(&picture, 0) == above_the_rule(&frames[1], 0));
        // Lower down, the edge of a shape may round another way.
        let [tile, frame] = [above_the_rule(&picture, 720), above_the_rule(&frames[2], 0)];
        assert!(tile.pixels().zip(frame.pixels()).filter(|(one, other)| one != other).count() < 10);
    }
}

#[test]
fn walking_and_revealing_give_the_same_still_and_asking_only_the_question() {
    let hint = hint_after("level-7", 30);
    let small = || Settings::new().width(640);
    let whole = still(&hint, small());
    assert!(whole.height() > 360);
    assert!(still(&hint, small().walk(true)) == whole);
    assert!(still(&hint, small().reveal(true)) == whole);
    assert!([still(&hint, small().ask(true))] == images(&animate(hint, small().ask(true)))[..]);
}

#[test]
fn a_height_that_is_given_is_kept_and_shared() {
    let hint = hint_after("level-7", 30);
    let settings = Settings::new().size(1920, 1080);
    assert_eq!(still(&hint, settings.clone()).dimensions(), (1920, 1080));
    assert_eq!(description(&hint, settings), description(&hint, Settings::new()));
}

#[test]
fn a_check_compares_with_the_whole_still() {
    let folder = tempfile::tempdir().unwrap();
    let hint = hint_after("level-7", 30);
    let whole = animate(hint.clone(), Settings::new().width(640));
    let last_frame = animate(hint, steps("last").width(640));
    for name in ["hint.png", "hint.svg"] {
        let path = folder.path().join(name);
        whole.save(&path).unwrap();
        whole.check(&path).unwrap();
        last_frame.save(&path).unwrap();
        assert!(matches!(whole.check(&path), Err(CheckError::Differs(_))), "{name}");
    }
}
