use fastrand::Rng;
use sudoku_render::InputErrorKind;
use sudoku_render::image::imageops::{self, FilterType};
use sudoku_render::image::{ImageFormat, RgbImage, Rgba, RgbaImage};

use super::drawing::{Pen, printed};
use super::{file_of, read_file};
use crate::common::EXAMPLE;

const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];

fn small_page() -> RgbImage {
    imageops::resize(&printed(EXAMPLE, Pen::default()), 300, 300, FilterType::Triangle)
}

#[test]
fn every_format_is_read() {
    for format in FORMATS {
        assert_eq!(
            read_file(&file_of(&small_page(), format)).unwrap().givens().to_string(),
            EXAMPLE,
            "{format:?}"
        );
    }
}

#[test]
fn strokes_on_nothing_are_read_in_black_and_in_white() {
    let page = printed(EXAMPLE, Pen::default());
    for ink in [0, 255] {
        let clear = RgbaImage::from_fn(page.width(), page.height(), |x, y| {
            Rgba([ink, ink, ink, 250 - page[(x, y)][0]])
        });
        let mut file = std::io::Cursor::new(Vec::new());
        clear.write_to(&mut file, ImageFormat::Png).unwrap();
        assert_eq!(read_file(file.get_ref()).unwrap().givens().to_string(), EXAMPLE);
    }
}

/// Upright digits would be found anyway, so the proof is in the order of two puzzles.
#[test]
fn a_jpegs_orientation_is_applied() {
    let other = EXAMPLE.replace('1', "x").replace('2', "1").replace('x', "2");
    let mut page = RgbImage::new(1180, 590);
    imageops::replace(&mut page, &printed(EXAMPLE, Pen::default()), 0, 0);
    imageops::replace(&mut page, &printed(&other, Pen::default()), 590, 0);
    let mut file = file_of(&imageops::rotate180(&page), ImageFormat::Jpeg);
    assert_eq!(read_file(&file).unwrap().givens().to_string(), other);
    let upside_down =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0";
    file.splice(2..2, *upside_down);
    assert_eq!(read_file(&file).unwrap().givens().to_string(), EXAMPLE);
}

#[test]
fn damaged_files_give_errors_or_no_wrong_digit() {
    let mut random = Rng::with_seed(3);
    for format in FORMATS {
        let file = file_of(&small_page(), format);
        for length in [16, 40, file.len() / 3, file.len() * 9 / 10] {
            let error = read_file(&file[..length]).unwrap_err();
            assert!(error.to_string().contains("damaged"), "{format:?} cut to {length}: {error}");
        }
        for round in 0..24 {
            let mut damaged = file.clone();
            damaged[random.usize(12..if round % 2 == 0 { 200 } else { file.len() })] ^= 1 << random.u8(..8);
            // Only PNG has checksums. In the others, damage may wipe a digit off a picture that still opens.
            if let Ok(puzzle) = read_file(&damaged) {
                let read = puzzle.givens().to_string();
                let is_wiped_or_right =
                    |(read, right)| read == right || (read == '.' && format != ImageFormat::Png);
                assert!(read.chars().zip(EXAMPLE.chars()).all(is_wiped_or_right), "{format:?}: {read}");
            }
        }
    }
}

#[test]
fn over_100_megapixels_is_refused_from_the_header() {
    let mut header = Vec::new();
    let mut writer = png::Encoder::new(&mut header, 10_001, 10_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    let error = read_file(&header).unwrap_err();
    assert!(error.kind() == InputErrorKind::TooLarge && error.to_string().contains("10001x10000"), "{error}");
}

#[test]
fn a_rare_kind_of_jpeg_is_named_and_not_called_damaged() {
    let ordinary = file_of(&small_page(), ImageFormat::Jpeg);
    let frame = ordinary.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    for (marker, bits, kind) in [
        (0xc9, 8, "arithmetic coding"),
        (0xca, 8, "arithmetic coding"),
        (0xc1, 12, "12-bit"),
        (0xc3, 16, "lossless"),
        (0xde, 8, "hierarchical"),
        (0xf7, 8, "JPEG-LS"),
    ] {
        let mut file = ordinary.clone();
        file[frame + 1] = marker;
        file[frame + 4] = bits;
        let error = read_file(&file).unwrap_err();
        assert!(error.kind() == InputErrorKind::Unsupported && error.to_string().contains(kind), "{error}");
    }
}

#[test]
fn other_formats_are_named() {
    for (head, name) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0"[..], "HEIC"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0", "HEIC"),
        (b"II*\0", "TIFF"),
    ] {
        let error = read_file(head).unwrap_err();
        assert!(error.kind() == InputErrorKind::Unsupported && error.to_string().contains(name), "{error}");
    }
}
