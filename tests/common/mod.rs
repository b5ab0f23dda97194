//! Helpers that the tests share.
#![cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some serve only the tests of the command"))]

pub mod argument;
pub mod boards;
pub mod cues;
pub mod generate;
pub mod positions;
pub mod proof;
#[cfg(feature = "cli")]
pub mod sandbox;
pub mod variant_proof;
pub mod variant_rules;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use sudoku_render::image::codecs::png::PngDecoder;
use sudoku_render::image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use sudoku_render::{Animation, Format, Puzzle, Puzzles, Settings, Solver, Trace};

pub const EXAMPLE: &str = "...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831...";
pub const EXAMPLE_SOLVED: &str =
    "261395478435718962879426315692153847184672539753984126348567291516249783927831654";

/// Dangerous in HTML, in XML, in JSON and in a shell.
pub const TITLE: &str = "</script><b>&\"é $(x)";

pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// A puzzle in `puzzles/`.
pub fn puzzle(name: &str) -> Puzzle {
    Puzzles::open(project_path(&format!("puzzles/{name}.prb"))).unwrap().next().unwrap().unwrap()
}

pub fn solve(name: &str) -> Trace {
    Solver::new().solve(&puzzle(name)).unwrap()
}

/// A solve that levels 1-3 cannot finish.
pub fn stuck() -> Trace {
    Solver::new().max_level(3).solve(&puzzle("level-4")).unwrap()
}

pub fn animate(trace: Trace, settings: Settings) -> Animation {
    Animation::new(trace, &settings).unwrap()
}

pub fn steps(range: &str) -> Settings {
    Settings::new().steps(range.parse().unwrap())
}

pub fn bytes(animation: &Animation, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    animation.write(format, &mut bytes).unwrap();
    bytes
}

pub fn text_of(animation: &Animation, format: Format) -> String {
    String::from_utf8(bytes(animation, format)).unwrap()
}

/// The hint for a puzzle in `puzzles/`, with the digits that so many steps of its solve place.
pub fn hint_after(name: &str, steps: usize) -> Trace {
    let position = puzzle(name).with_progress(solve(name).board_after(steps).grid().digits(), []);
    Solver::new().hint(&position).unwrap()
}

/// The replay of some moves on the example, one a line.
pub fn replay_of_moves(moves: &str) -> Trace {
    let input = format!("{EXAMPLE}\n{moves}");
    let puzzle = Puzzles::new(input.as_bytes()).for_replay().next().unwrap().unwrap();
    Solver::new().replay(&puzzle).unwrap()
}

/// `image::open` would compile every decoder once more.
pub fn decoded_png(file: &[u8]) -> RgbImage {
    DynamicImage::from_decoder(PngDecoder::new(Cursor::new(file)).unwrap()).unwrap().into_rgb8()
}

pub fn file_of(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn images(animation: &Animation) -> Vec<RgbImage> {
    animation.frames().map(RgbImage::from).collect()
}

/// A GIF as a viewer shows it.
pub struct Played {
    pub images: Vec<RgbImage>,
    pub hundredths: Vec<u16>,
    pub repeat: gif::Repeat,
    pub has_transparency: bool,
}

pub fn play_gif(file: &[u8]) -> Played {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file).unwrap();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let (mut images, mut hundredths, mut has_transparency) = (Vec::new(), Vec::new(), false);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let (left, top, width) = (u32::from(frame.left), u32::from(frame.top), u32::from(frame.width));
        for (at, pixel) in (0..).zip(frame.buffer.chunks_exact(4)).filter(|(_, pixel)| pixel[3] != 0) {
            screen.put_pixel(left + at % width, top + at / width, Rgb([pixel[0], pixel[1], pixel[2]]));
        }
        images.push(screen.clone());
        hundredths.push(frame.delay);
        has_transparency |= frame.transparent.is_some();
    }
    Played { images, hundredths, repeat: decoder.repeat(), has_transparency }
}
