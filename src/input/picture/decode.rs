//! A picture's file becomes upright, opaque pixels of a handy size.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Pixel, Rgb, RgbImage};
use image::{ImageBuffer, RgbaImage, imageops};

use super::jpeg;
use crate::input::{InputError, InputErrorKind};

const MOST_PIXELS: u64 = 100_000_000;
/// A larger picture is reduced. That leaves far more than a grid needs.
const HANDY_PIXELS: u64 = 4_200_000;
/// No grid is found in a picture that has fewer pixels from edge to edge, once it is reduced.
const NARROWEST: u32 = 15;
/// The memory that reducing a decoded picture takes at most.
const BYTES_TO_REDUCE: u64 = 80 << 20;
const MAKE_IT_SMALLER: &str = "crop it to the grid, or make it smaller";

pub(super) fn pixels(file: &[u8], format: ImageFormat) -> Result<RgbImage, InputError> {
    let rare_kind = if format == ImageFormat::Jpeg { jpeg::rare_kind(file) } else { None };
    // The decoder manages some files of the rare kinds, so it gets its try.
    decoded(file, format).map_err(|error| match rare_kind {
        Some(kind) if error.kind() == InputErrorKind::Malformed => of_a_rare_kind(kind),
        _ => error,
    })
}

fn decoded(file: &[u8], format: ImageFormat) -> Result<RgbImage, InputError> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::default();
    // A GIF's frame has a size of its own, and only this limits it. A PNG's channels may have two bytes.
    let bytes_a_pixel = if format == ImageFormat::Gif { 4 } else { 8 };
    limits.max_alloc = Some(bytes_a_pixel * MOST_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(too_large(&format!("has {width}x{height} pixels, which is over")));
    } else if width == 0 || height == 0 {
        return Err(damaged("it has no pixels"));
    } else if format == ImageFormat::Jpeg && !jpeg::is_whole(file) {
        return Err(damaged("its file ends too soon"));
    }
    let factor = (1..).find(|&factor| area(width / factor, height / factor) <= HANDY_PIXELS).unwrap_or(1);
    if width.min(height) / factor < NARROWEST {
        return Err(too_narrow(width, height));
    }
    let decoders_own_bytes = area(width, height) * decoders_own_bytes_a_pixel(file, format);
    if !has_memory_for(decoder.total_bytes() + decoders_own_bytes + BYTES_TO_REDUCE) {
        return Err(out_of_memory());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let small = match DynamicImage::from_decoder(decoder).map_err(unreadable)? {
        DynamicImage::ImageRgb8(decoded) => reduced(decoded, factor),
        DynamicImage::ImageRgba8(decoded) => opaque(&reduced(decoded, factor)),
        decoded => opaque(&reduced_to_rgba(&decoded, factor)),
    };
    Ok(upright(small, orientation))
}

// `Cargo.toml` leaves `image` unoptimized, so pixels go only through its generic functions, which are compiled
// here. The methods of `DynamicImage` that turn or convert a picture are not among them.
fn upright(picture: RgbImage, orientation: Orientation) -> RgbImage {
    use Orientation::{
        FlipHorizontal, FlipVertical, Rotate90, Rotate90FlipH, Rotate180, Rotate270, Rotate270FlipH,
    };
    let mut turned = match orientation {
        Rotate90 | Rotate90FlipH => imageops::rotate90(&picture),
        Rotate180 | FlipVertical => imageops::rotate180(&picture),
        Rotate270 | Rotate270FlipH => imageops::rotate270(&picture),
        Orientation::NoTransforms | FlipHorizontal => picture,
    };
    if matches!(orientation, FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH) {
        imageops::flip_horizontal_in_place(&mut turned);
    }
    turned
}

fn area(width: u32, height: u32) -> u64 {
    u64::from(width.max(1)) * u64::from(height.max(1))
}

/// The most that a decoder takes beside the finished picture.
fn decoders_own_bytes_a_pixel(file: &[u8], format: ImageFormat) -> u64 {
    const IS_ANIMATED: u8 = 0x02;
    const HAS_ALPHA: u8 = 0x10;
    // Only a WebP whose first chunk is `VP8X` has flags.
    let webp_flags = match file.get(12..=20) {
        Some([b'V', b'P', b'8', b'X', .., flags]) => *flags,
        _ => 0,
    };
    match format {
        // The frame, beside its planes of color and alpha or beside the canvas.
        ImageFormat::WebP if webp_flags & IS_ANIMATED != 0 => 8,
        // The planes of color and of alpha, and a whole picture from which the alpha is taken.
        ImageFormat::WebP if webp_flags & HAS_ALPHA != 0 => 7,
        // A second copy of the pixels.
        ImageFormat::WebP | ImageFormat::Gif => 4,
        // A PNG is decoded in place, and JPEG's decoder reports a lack of memory itself.
        _ => 0,
    }
}

/// A decoder that runs out of memory ends the process, so the memory is asked for beforehand.
fn has_memory_for(bytes: u64) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = usize::try_from(bytes).is_ok_and(|bytes| room.try_reserve_exact(bytes).is_ok());
    // The compiler would leave out a request for memory that nothing uses.
    std::hint::black_box(room);
    is_granted
}

/// Converts and reduces a few rows at a time, since a converted copy of the whole may not fit in memory.
fn reduced_to_rgba(picture: &DynamicImage, factor: u32) -> RgbaImage {
    let pixel_length = usize::from(picture.color().bytes_per_pixel());
    let level_length = pixel_length / usize::from(picture.color().channel_count());
    let to_rgba = |pixel: &[u8]| {
        let level = |channel: usize| match pixel[channel * level_length..][..level_length] {
            [one, other] => ((u32::from(u16::from_ne_bytes([one, other])) + 128) / 257) as u8,
            ref byte => byte[0],
        };
        match pixel_length / level_length {
            1 => [level(0), level(0), level(0), u8::MAX],
            2 => [level(0), level(0), level(0), level(1)],
            3 => [level(0), level(1), level(2), u8::MAX],
            _ => [level(0), level(1), level(2), level(3)],
        }
    };
    let mut small = RgbaImage::new(picture.width() / factor, picture.height() / factor);
    let small_row_length = 4 * small.width() as usize;
    let strips = picture.as_bytes().chunks_exact(picture.width() as usize * factor as usize * pixel_length);
    for (bytes, small_row) in strips.zip(small.chunks_mut(small_row_length)) {
        let mut strip = RgbaImage::new(picture.width(), factor);
        for (pixel, source) in strip.pixels_mut().zip(bytes.chunks_exact(pixel_length)) {
            pixel.0 = to_rgba(source);
        }
        small_row.copy_from_slice(&reduced(strip, factor));
    }
    small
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

fn unreadable(cause: ImageError) -> InputError {
    match cause {
        ImageError::Limits(_) => too_large("is over"),
        ImageError::IoError(_) => damaged("its file ends too soon"),
        // JPEG's decoder has no kind of error for this.
        cause if cause.to_string().contains("Could not allocate") => out_of_memory(),
        cause => damaged(&crate::input::error::excerpt(&cause.to_string())),
    }
}

fn too_large(how: &str) -> InputError {
    let message = format!("this picture {how} the limit of 100 megapixels");
    InputError::new(InputErrorKind::TooLarge, message).hint(MAKE_IT_SMALLER)
}

fn too_narrow(width: u32, height: u32) -> InputError {
    let message = format!(
        "found no Sudoku grid in this picture: at {width}x{height} pixels, it is too narrow to show one"
    );
    InputError::new(InputErrorKind::NoPuzzle, message)
        .hint("give a picture of the whole grid, and little else")
}

fn out_of_memory() -> InputError {
    InputError::new(InputErrorKind::TooLarge, "there is not enough memory to read a picture of this size")
        .hint(MAKE_IT_SMALLER)
}

fn of_a_rare_kind(kind: &str) -> InputError {
    InputError::unsupported(format!("this picture is {kind}, and that kind of JPEG is not supported"))
        .hint("export it as PNG or as an ordinary JPEG, or take a screenshot of it")
}

fn damaged(reason: &str) -> InputError {
    InputError::malformed(format!("this picture is damaged: {reason}")).hint("copy or save it again")
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn strips_give_the_pixels_that_the_whole_picture_does() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise =
            DynamicImage::from(ImageBuffer::from_fn(50, 47, |_, _| Rgba([(); 4].map(|()| random.u16(..)))));
        for picture in
            [noise.to_luma8().into(), noise.to_luma_alpha16().into(), noise.to_rgb16().into(), noise]
        {
            for factor in 1..=3 {
                assert_eq!(reduced_to_rgba(&picture, factor), reduced(picture.to_rgba8(), factor));
            }
        }
    }

    #[test]
    fn each_orientation_is_the_one_that_exif_means() {
        let picture = RgbImage::from_fn(3, 2, |x, y| Rgb([x as u8, y as u8, 0]));
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut expected = DynamicImage::from(picture.clone());
            expected.apply_orientation(orientation);
            assert_eq!(upright(picture.clone(), orientation), expected.into_rgb8(), "{orientation:?}");
        }
    }
}
