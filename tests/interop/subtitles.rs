use sudoku_render::image::imageops;

use super::{frames, rendered};
use crate::common::TITLE;

const WIDTH: u32 = 640;
const HEIGHT: u32 = 360;

#[test]
#[ignore = "needs ffmpeg"]
fn a_frames_cues_start_and_end_with_it_in_a_video_that_meets_its_duration() {
    for options in ["", " --motion"] {
        let cut = "--steps 12..16 --pace reading --duration 7777 --size 640";
        let sandbox = rendered("level-5", &format!("{cut} -o a.mp4 -o a.srt -o a.vtt{options}"));
        let video = sandbox.shell("ffmpeg -v error -i a.mp4 -f rawvideo -pix_fmt gray -").succeeds().stdout;
        let video: Vec<_> = video.chunks_exact((WIDTH * HEIGHT) as usize).collect();
        assert!((video.len() as f64 - 7.777 * 30.0).abs() <= 0.5, "{} frames", video.len());

        // The words tell which step a frame shows, since they do not move.
        let stills: Vec<_> = frames(&sandbox).iter().map(imageops::grayscale).collect();
        let distance = |one: &[u8], other: &[u8]| -> u64 {
            let in_the_panel = one.iter().zip(other).zip(0..).filter(|(_, at)| at % WIDTH > HEIGHT);
            in_the_panel.map(|((one, other), _)| u64::from(one.abs_diff(*other))).sum()
        };
        let nearest = |frame: &&[u8]| (0..stills.len()).min_by_key(|&index| distance(frame, &stills[index]));
        let shown: Vec<_> = video.iter().map(nearest).collect();

        for file in ["a.srt", "a.vtt"] {
            let probe =
                format!("ffprobe -v error -show_entries packet=pts_time,duration_time -of csv=p=0 {file}");
            let cue = |line: &str| {
                let times: Vec<f64> = line.split(',').take(2).map(|time| time.parse().unwrap()).collect();
                times[0] - 1e-6..times[0] + times[1] - 1e-6
            };
            let cues: Vec<_> = sandbox.shell(&probe).succeeds().text().lines().map(cue).collect();
            for (frame, pair) in (1..).zip(shown.windows(2)) {
                let time = f64::from(frame) / 30.0;
                assert!(cues.iter().any(|cue| cue.contains(&time)), "{file}{options} at {time}");
                let starts_a_cue = cues.iter().any(|cue| (0.0..0.002).contains(&(time - cue.start)));
                assert!(pair[0] == pair[1] || starts_a_cue, "{file}{options} at {time}");
            }

            let read = sandbox.shell(&format!("ffmpeg -v error -i {file} -f ass -")).succeeds();
            assert!(
                read.text().replace('\u{2060}', "").replace("\\N", " ").contains(TITLE),
                "{}",
                read.text()
            );
        }
    }
}
