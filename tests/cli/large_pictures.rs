//! Small files that hold very many pixels. Each gets an answer, however little memory there is.

use png::{BitDepth, ColorType};
use sudoku_render::image::{ImageFormat, RgbImage};

use crate::common::file_of;
use crate::common::sandbox::{Ran, Sandbox};

fn read_within(kilobytes: u32, file: &[u8]) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("picture", file);
    sandbox.shell(&format!("ulimit -v {kilobytes}; exec $RENDER picture -f prb"))
}

/// One bit a pixel.
fn black_png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_depth(BitDepth::One);
    encoder.set_compression(png::Compression::Fastest);
    let pixels = vec![0; (width.div_ceil(8) * height) as usize];
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// Eight bytes a pixel, of which the file holds none.
fn header_of_deep_png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Sixteen);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &[]).unwrap();
    file
}

fn black(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    file_of(&RgbImage::new(width, height), format)
}

#[test]
fn a_picture_too_narrow_for_a_grid_is_refused_from_its_header() {
    read_within(1_000_000, &black_png(90_000_000, 1)).ends(1, "at 90000000x1 pixels, it is too narrow");
    for (width, height) in [(1, 90_000_000), (99_000_000, 1), (2_000_000, 49), (49, 2_000_000)] {
        read_within(200_000, &header_of_deep_png(width, height)).ends(1, "too narrow");
    }
    for format in [ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        read_within(200_000, &black(4000, 2, format)).ends(1, "at 4000x2 pixels, it is too narrow");
        read_within(200_000, &black(2, 4000, format)).ends(1, "at 2x4000 pixels, it is too narrow");
    }
}

#[test]
fn a_gray_picture_is_searched_without_a_whole_copy_in_color() {
    // It takes 100 MB in gray, and would take 300 more in color.
    read_within(400_000, &black_png(10_000, 9_999)).ends(1, "found no Sudoku grid in this picture\n");
}

#[test]
fn a_picture_too_large_for_the_memory_is_refused() {
    let mut gif = black(16, 16, ImageFormat::Gif);
    gif[6..10].copy_from_slice(&[9_999_u16.to_le_bytes(); 2].concat());
    let mut jpeg = black(16, 16, ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[9_999_u16.to_be_bytes(); 2].concat());
    let mut webp = black(16, 16, ImageFormat::WebP);
    webp[21..25].copy_from_slice(&(9_998_u32 << 14 | 9_998).to_le_bytes());
    for file in [header_of_deep_png(9_999, 9_999), gif, jpeg, webp] {
        read_within(250_000, &file).ends(1, "not enough memory");
    }
}
