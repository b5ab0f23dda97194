//! Frames in between.

use std::num::NonZeroUsize;
use std::time::Duration;

use sudoku_render::{Format, Settings, Style};

use crate::common::{animate, bytes, images, play_gif, solve, steps};

#[test]
fn each_frame_comes_to_rest_on_its_own_picture_within_a_third_of_its_time() {
    let scripts = [
        steps("12..17"),
        steps("14..16").walk(true).delay(Duration::from_millis(777)),
        steps("15..16").reveal(true),
        steps("..20").fold(true).style(Style::Board),
        steps("..3").style(Style::Plain),
    ];
    for settings in scripts {
        let play = |motion| {
            play_gif(&bytes(
                &animate(solve("level-5"), settings.clone().width(640).motion(motion)),
                Format::Gif,
            ))
        };
        let (still, moving) = (play(false), play(true));
        assert!(moving.images.len() > still.images.len() * 3);
        let mut frames = moving.images.iter().zip(moving.hundredths);
        for (picture, time) in still.images.iter().zip(still.hundredths) {
            let (mut passed, mut in_motion) = (0, 0);
            while passed < time {
                let (shown, delay) = frames.next().unwrap();
                passed += delay;
                in_motion += if shown == picture { 0 } else { delay };
            }
            assert!(passed == time && in_motion <= time / 3, "{in_motion} of {time}");
        }
        assert!(frames.next().is_none());
    }
}

#[test]
fn a_folded_run_fills_digit_by_digit() {
    let settings = steps("2..9").fold(true).style(Style::Plain).motion(true);
    let played = play_gif(&bytes(&animate(solve("example"), settings), Format::Gif));
    let (trace, rest) = (solve("example"), played.images.last().unwrap());
    let arrival = |step: &sudoku_render::Step| {
        let cell = step.placements()[0].cell();
        let (left, top) = (u32::from(cell.column() - 1) * 80, u32::from(cell.row() - 1) * 80);
        let pixels = || (left..left + 80).flat_map(|x| (top..top + 80).map(move |y| (x, y)));
        played.images.iter().position(|image| pixels().all(|pixel| image[pixel] == rest[pixel])).unwrap()
    };
    let arrivals: Vec<_> = trace.steps()[1..9].iter().map(arrival).collect();
    assert!(arrivals.is_sorted_by(|earlier, later| earlier < later), "{arrivals:?}");
}

#[test]
fn stills_and_documents_do_not_change() {
    let [still, moving] =
        [false, true].map(|motion| animate(solve("level-5"), steps("14..16").motion(motion)));
    assert!(images(&still) == images(&moving));
    for format in [Format::Png, Format::Svg, Format::Pdf, Format::Pptx, Format::Text, Format::Srt] {
        assert!(bytes(&still, format) == bytes(&moving, format), "{format}");
    }
}

#[test]
fn the_examples_gif_at_most_triples_and_does_not_depend_on_the_threads() {
    let gif = |settings: Settings| bytes(&animate(solve("example"), settings), Format::Gif);
    let moving = |jobs| gif(Settings::new().motion(true).jobs(NonZeroUsize::new(jobs).unwrap()));
    let alone = moving(1);
    assert!(alone == moving(3) && alone.len() <= gif(Settings::new()).len() * 3);
}
