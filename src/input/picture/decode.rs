//! A picture's file becomes upright, opaque pixels of a handy size.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Pixel, Rgb, RgbImage};
use image::{ImageBuffer, RgbaImage};

use crate::input::{InputError, InputErrorKind};

const MOST_PIXELS: u64 = 100_000_000;
/// A larger picture is reduced. That leaves far more than a grid needs.
const HANDY_PIXELS: u64 = 4_200_000;

/// The format that a file's first bytes announce, if it is one that is read.
pub(super) fn format_of(head: &[u8]) -> Option<ImageFormat> {
    let offered = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];
    image::guess_format(head).ok().filter(|format| offered.contains(format))
}

pub(super) fn pixels(file: &[u8], format: ImageFormat) -> Result<RgbImage, InputError> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::default();
    // Four channels of two bytes.
    limits.max_alloc = Some(8 * MOST_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(too_large(&format!("has {width}x{height} pixels, which is over")));
    } else if width == 0 || height == 0 {
        return Err(damaged("it has no pixels"));
    } else if format == ImageFormat::Jpeg && !is_whole_jpeg(file) {
        return Err(damaged("its file ends too soon"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let decoded = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    let factor = (1..).find(|&factor| area(width / factor, height / factor) <= HANDY_PIXELS).unwrap_or(1);
    let mut upright = DynamicImage::from(if decoded.color().has_alpha() {
        opaque(&reduced(decoded.into_rgba8(), factor))
    } else {
        reduced(decoded.into_rgb8(), factor)
    });
    upright.apply_orientation(orientation);
    Ok(upright.into_rgb8())
}

fn area(width: u32, height: u32) -> u64 {
    u64::from(width.max(1)) * u64::from(height.max(1))
}

/// Each square of so many pixels a side becomes one pixel, their mean.
pub(super) fn reduced<P: Pixel<Subpixel = u8>>(
    picture: ImageBuffer<P, Vec<u8>>,
    factor: u32,
) -> ImageBuffer<P, Vec<u8>> {
    if factor == 1 {
        return picture;
    }
    let (wide, high) = (factor.min(picture.width()) as usize, factor.min(picture.height()) as usize);
    let channels = usize::from(P::CHANNEL_COUNT);
    let row_length = picture.width() as usize * channels;
    let mut small = ImageBuffer::<P, _>::new(picture.width() / wide as u32, picture.height() / high as u32);
    let small_row_length = small.width() as usize * channels;
    let mut sums = vec![0u32; row_length];
    for (rows, small_row) in picture.chunks(row_length * high).zip(small.chunks_mut(small_row_length)) {
        sums.fill(0);
        for row in rows.chunks(row_length) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u32::from(level));
        }
        for (square, pixel) in sums.chunks(wide * channels).zip(small_row.chunks_mut(channels)) {
            for (channel, level) in pixel.iter_mut().enumerate() {
                let sum: u32 = square[channel..].iter().step_by(channels).sum();
                *level = (sum / (wide * high) as u32) as u8;
            }
        }
    }
    small
}

/// Puts a picture on white, or on black if it is only light strokes on nothing.
fn opaque(picture: &RgbaImage) -> RgbImage {
    let solid = || picture.pixels().filter(|pixel| pixel[3] > 127);
    let (solid_count, light_count) = (solid().count(), solid().filter(|pixel| pixel[1] > 160).count());
    let is_light_strokes = 4 * solid_count < picture.pixels().len() && 10 * light_count > 9 * solid_count;
    let ground = if is_light_strokes { 0 } else { 255 };
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|level| ((level * alpha + ground * (255 - alpha)) / 255) as u8))
    })
}

/// Whether the end marker follows the pixels. The decoder would fill in what is missing with gray.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // A thumbnail in an early segment has an end marker of its own.
    let mut rest = &file[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

fn unreadable(cause: ImageError) -> InputError {
    match cause {
        ImageError::Limits(_) => too_large("is over"),
        ImageError::IoError(_) => damaged("its file ends too soon"),
        cause => damaged(&crate::input::error::excerpt(&cause.to_string())),
    }
}

fn too_large(how: &str) -> InputError {
    let message = format!("this picture {how} the limit of 100 megapixels");
    InputError::new(InputErrorKind::TooLarge, message).hint("crop it to the grid, or make it smaller")
}

fn damaged(reason: &str) -> InputError {
    InputError::malformed(format!("this picture is damaged: {reason}")).hint("copy or save it again")
}
