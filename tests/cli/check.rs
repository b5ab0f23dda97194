use sudoku_render::image::{Rgb, RgbImage};

use crate::common::sandbox::{Ran, Sandbox};
use crate::common::{EXAMPLE, Played, decoded_png, play_gif};

const RENDER: &str = "example.prb --style plain --size 180 --steps ..4 --delay 500";

fn check(sandbox: &Sandbox, options: &str) -> Ran {
    sandbox.shell(&format!("mkdir -p tmp; TMPDIR=$PWD/tmp $RENDER {RENDER} {options} --check"))
}

/// A sandbox whose `a.gif` was changed and then written again by the `gif` crate's own encoder,
/// with whole frames and a palette for each.
fn rewritten(change: impl FnOnce(&mut Played)) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{RENDER} -o a.gif")).succeeds();
    let mut played = play_gif(&sandbox.read("a.gif"));
    change(&mut played);
    let mut encoder = gif::Encoder::new(Vec::new(), 180, 180, &[]).unwrap();
    for (image, delay) in played.images.iter().zip(played.hundredths) {
        encoder.write_frame(&gif::Frame { delay, ..gif::Frame::from_rgb(180, 180, image) }).unwrap();
    }
    sandbox.write("a.gif", encoder.into_inner().unwrap());
    sandbox
}

#[test]
fn a_gif_from_another_encoder_passes() {
    check(&rewritten(|_| {}), "-o a.gif").ends(0, "no difference from a.gif");
}

#[test]
fn one_changed_pixel_is_found_placed_and_pictured() {
    let sandbox = rewritten(|played| played.images[2][(165, 25)] = Rgb([1, 2, 3]));
    let golden = sandbox.read("a.gif");
    let ran = check(&sandbox, "-o a.gif").ends(4, "a.gif: frame 2: 1 pixel differs, in r2c9");
    let pictures = ran
        .stderr
        .lines()
        .filter_map(|line| line.strip_prefix("  see "))
        .map(|path| decoded_png(&std::fs::read(path).unwrap()));
    let at_the_pixel: Vec<_> = pictures.map(|picture: RgbImage| picture[(165, 25)].0).collect();
    assert_eq!(at_the_pixel, [[1, 2, 3], [192, 255, 192], [255, 0, 0]]);
    assert!(sandbox.read("a.gif") == golden);
}

#[test]
fn a_changed_delay_and_a_missing_or_extra_frame_are_differences() {
    check(&rewritten(|played| played.hundredths[1] = 51), "-o a.gif").ends(4, "frame 1: its delay is 510 ms");
    check(&rewritten(|played| drop(played.images.pop())), "-o a.gif").ends(4, "frame 4: it is missing");
    let extra = |played: &mut Played| {
        played.images.push(played.images[4].clone());
        played.hundredths.push(5);
    };
    check(&rewritten(extra), "-o a.gif").ends(4, "frame 5: it is an extra frame");
}

#[test]
fn every_format_of_our_own_passes_as_written_and_fails_when_changed_or_missing() {
    for output in [
        "a.gif",
        "a.apng",
        "a.png",
        "a.svg",
        "a.pdf",
        "a.pptx",
        "a.html",
        "a.txt",
        "a.json",
        "f/",
        "f/ -f svg",
        "n%d.png",
    ] {
        let sandbox = Sandbox::new();
        check(&sandbox, &format!("-o {output}")).ends(4, "no such golden file");
        assert_eq!(sandbox.list("."), ["example.prb", "tmp"]);
        sandbox.run(&format!("{RENDER} -o {output}")).succeeds();
        check(&sandbox, &format!("-o {output}")).succeeds();
        check(&sandbox, &format!("-o {output} --strategies b")).ends(4, "differ");
    }
}

#[test]
fn a_trace_is_compared_by_value_and_a_difference_named_by_field() {
    let sandbox = Sandbox::new();
    let trace = sandbox.run(&format!("{RENDER} -f json")).succeeds().json().remove(0);
    sandbox.write("a.json", format!("\u{feff}{trace:#}"));
    check(&sandbox, "-o a.json").succeeds();
    check(&sandbox, "-o a.json --strategies b,a").ends(4, "the trace.steps[0].strategy differs");
}

#[test]
fn a_folder_is_held_to_its_frames_and_its_durations() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{RENDER} -o f/")).succeeds();
    check(&sandbox, "-o f/ --hold 9s").ends(4, "frames.ffconcat: line 11 differs");
    check(&sandbox, "-o f/ --steps ..3").ends(4, "frame-004.png: frame 4: it is an extra frame");
    check(&sandbox, "-o f/ --steps ..5").ends(4, "frame-005.png: there is no such golden file");
    check(&sandbox, "-o f/ --size 200").ends(4, "180x180 in the golden file and 200x200 now");
    sandbox.write("f/frame-001.png", "no picture");
    check(&sandbox, "-o f/").ends(4, "frame 1: it cannot be decoded");
}

#[test]
fn a_batch_is_checked_file_by_file_or_joined() {
    let sandbox = Sandbox::new();
    sandbox.write("set.txt", format!("{EXAMPLE}\n").repeat(2));
    let batch = "set.txt --all -o {name}{index}.png -o all.json";
    sandbox.run(&format!("{RENDER} {batch}")).succeeds();
    check(&sandbox, batch).ends(0, "3 puzzles: 3 the same");
    sandbox.write("all.json", [sandbox.read("all.json"), b"{}\n".to_vec()].concat());
    check(&sandbox, batch).ends(4, "all.json: line 4 differs");
}

#[test]
fn being_stuck_is_no_difference_and_what_cannot_be_compared_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{RENDER} --strategies x-wing --size 300 -o a.json")).ends(3, "Stuck");
    check(&sandbox, "--strategies x-wing --size 300 -o a.json").succeeds();
    check(&sandbox, "-o a.mp4").ends(2, "made by ffmpeg");
    check(&sandbox, "-f json").ends(2, "not standard output");
}
