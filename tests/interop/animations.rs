use super::{frames, python, rendered};
use crate::common::sandbox::Sandbox;

/// The pixels of every PNG in `frames/`, end to end.
fn frame_pixels(sandbox: &Sandbox) -> Vec<u8> {
    frames(sandbox).into_iter().flat_map(|frame| frame.into_raw()).collect()
}

#[test]
#[ignore = "needs ffmpeg and Pillow"]
fn apng_and_webp_equal_the_png_frames_with_their_delays() {
    let sandbox = rendered(
        "level-5",
        "--steps 20..30 --size 641x361 --delay 333 --hold 2s --plays 2 -o a.apng -o a.webp",
    );
    for file in ["a.apng", "a.webp"] {
        let pillow = python(&sandbox, "pillow_frames.py", &[file]);
        assert!(pillow.stdout == frame_pixels(&sandbox), "{file}");
        assert_eq!(pillow.stderr, "333 ".repeat(10) + "2000 ", "{file}");
    }
    let ffmpeg = sandbox
        .shell("ffmpeg -v error -i a.apng -fps_mode passthrough -f rawvideo -pix_fmt rgb24 -")
        .succeeds();
    assert!(ffmpeg.stdout == frame_pixels(&sandbox));
}

#[test]
#[ignore = "needs ffmpeg and gifsicle"]
fn check_passes_on_files_that_other_programs_rewrote() {
    let sandbox = Sandbox::new();
    let render = "example.prb --steps ..8 --delay 500 -o a.gif -o a.png";
    sandbox.run(render).succeeds();
    sandbox.shell("gifsicle -b -O3 --interlace a.gif && ffmpeg -v error -i a.png -pix_fmt rgb24 b.png && mv b.png a.png").succeeds();
    sandbox.run(&format!("{render} --check")).succeeds();
}

#[test]
#[ignore = "needs ffmpeg and Pillow"]
fn ffmpeg_and_pillow_decode_the_gif_to_the_png_frames() {
    for (options, frames) in [("--style explain", 55), ("--style plain", 54), ("--gif-opaque", 55)] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("example.prb {options} --delay 500 --hold 2s -o a.gif -o frames/")).succeeds();
        let pixels = frame_pixels(&sandbox);

        let ffmpeg = sandbox
            .shell("ffmpeg -v error -i a.gif -fps_mode passthrough -f rawvideo -pix_fmt rgb24 -")
            .succeeds();
        assert!(ffmpeg.stdout == pixels, "{options}");
        let delays =
            sandbox.shell("ffprobe -v error -show_entries packet=duration_time -of csv=p=0 a.gif").succeeds();
        assert_eq!(delays.text(), "0.500000\n".repeat(frames - 1) + "2.000000\n");

        let pillow = python(&sandbox, "pillow_frames.py", &["a.gif"]);
        assert!(pillow.stdout == pixels, "{options}");
        assert_eq!(pillow.stderr, "500 ".repeat(frames - 1) + "2000 ");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_reads_the_list_of_durations() {
    let sandbox = Sandbox::new();
    sandbox.run("example.prb --steps ..2 --delay 400 --hold 2s -o frames/").succeeds();
    let times = sandbox
        .shell("ffprobe -v error -show_entries packet=pts_time -of csv=p=0 frames/frames.ffconcat")
        .succeeds();
    assert_eq!(times.text(), "0.000000\n0.400000\n0.800000\n2.800000\n");
}

#[test]
#[ignore = "needs a C compiler and stb_image"]
fn stb_image_decodes_the_gif_to_the_png_frames() {
    let source = crate::common::project_path("tests/interop/stb_frames.c");
    for options in ["--style explain", "--style plain", "--gif-opaque", "--size 2560"] {
        let sandbox = rendered("level-7", &format!("--steps ..20 {options} -o a.gif"));
        let script = format!("cc -O1 '{}' -o stb -lm && ./stb < a.gif", source.display());
        assert!(sandbox.shell(&script).succeeds().stdout == frame_pixels(&sandbox), "{options}");
    }
}

#[test]
#[ignore = "needs ffmpeg and Pillow"]
fn with_motion_an_animation_is_as_long_and_holds_every_frame() {
    let sandbox = rendered(
        "level-5",
        "--steps 9..18 --fold --size 640 --delay 1000 --motion -o a.gif -o a.apng -o a.webp",
    );
    let frames = frames(&sandbox);
    let assert_holds_every_frame = |pixels: &[u8], reader: &str| {
        let mut shown = pixels.chunks_exact(frames[0].len());
        assert!(shown.len() > frames.len() * 4, "{reader}");
        assert!(frames.iter().all(|frame| shown.any(|shown| shown == frame.as_raw())), "{reader}");
    };
    let milliseconds = (frames.len() + 2) * 1000;
    for file in ["a.gif", "a.apng", "a.webp"] {
        let pillow = python(&sandbox, "pillow_frames.py", &[file]);
        assert_holds_every_frame(&pillow.stdout, file);
        let delays = pillow.stderr.split_whitespace().map(|delay| delay.parse::<usize>().unwrap());
        assert_eq!(delays.sum::<usize>(), milliseconds, "{file}");
    }
    let ffmpeg = sandbox.shell("ffmpeg -v error -i a.gif -fps_mode passthrough -f rawvideo -pix_fmt rgb24 -");
    assert_holds_every_frame(&ffmpeg.succeeds().stdout, "ffmpeg");
    let delays = sandbox.shell("ffprobe -v error -show_entries packet=duration -of csv=p=0 a.gif").succeeds();
    assert_eq!(
        delays.text().lines().map(|ticks| ticks.parse::<usize>().unwrap() * 10).sum::<usize>(),
        milliseconds
    );
}
