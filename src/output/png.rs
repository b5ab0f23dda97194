//! Indexed PNG stills.

use std::io::{self, Write};

use crate::animation::{Animation, StillEncoder};
use crate::raster::Canvas;

pub(super) fn stills(animation: &Animation) -> StillEncoder<'_> {
    let mut painter = animation.painter();
    Box::new(move |index| file(animation, &painter.paint(index).canvas))
}

/// Whether a file starts as those of every release do: with its header, and then a palette like ours.
pub(super) fn starts_one_of_ours(head: &[u8]) -> bool {
    /// After the signature and the header's chunk.
    const SECOND_CHUNK: usize = 33;
    let chunk = head.get(SECOND_CHUNK..).and_then(<[u8]>::split_first_chunk::<8>);
    let Some((&[0, 0, high, low, b'P', b'L', b'T', b'E'], rest)) = chunk else { return false };
    let palette = rest.get(..usize::from(u16::from_be_bytes([high, low])));
    head.starts_with(b"\x89PNG")
        && palette.is_some_and(|bytes| is_flat_colors_and_shades(bytes.as_chunks().0))
}

/// Whatever the theme, our palette starts with flat colors and ends with shades between pairs of those.
fn is_flat_colors_and_shades(colors: &[[u8; 3]]) -> bool {
    const FEWEST: usize = 16;
    let flat = &colors[..colors.len() / 2];
    let is_a_shade = |shade: &[u8; 3]| {
        flat.iter().any(|one| flat.iter().any(|other| one < other && lies_between(shade, one, other)))
    };
    colors.len() >= FEWEST && colors[colors.len() * 3 / 4..].iter().all(is_a_shade)
}

fn lies_between(shade: &[u8; 3], one: &[u8; 3], other: &[u8; 3]) -> bool {
    let part = [0, 1, 2].map(|channel| i32::from(shade[channel]) - i32::from(one[channel]));
    let whole = [0, 1, 2].map(|channel| i32::from(other[channel]) - i32::from(one[channel]));
    let widest = (0..3).max_by_key(|&channel| whole[channel].abs()).unwrap_or(0);
    let is_within = part[widest] * whole[widest] > 0 && part[widest].abs() < whole[widest].abs();
    // Each channel goes the same share of the way, but for rounding.
    let is_in_step = |channel: usize| {
        (part[channel] * whole[widest] - part[widest] * whole[channel]).abs() <= whole[widest].abs()
    };
    is_within && (0..3).all(is_in_step)
}

pub(super) fn alone(animation: &Animation) -> io::Result<Vec<u8>> {
    file(animation, &animation.painter().paint_scene(&animation.still().scene()).canvas)
}

pub(super) fn file(animation: &Animation, canvas: &Canvas) -> io::Result<Vec<u8>> {
    let (mut file, size) = (Vec::new(), (canvas.width as u32, canvas.height as u32));
    let mut writer = encoder(animation, size, &mut file)?.write_header().map_err(to_io)?;
    writer.write_image_data(&canvas.pixels).map_err(to_io)?;
    writer.finish().map_err(to_io)?;
    Ok(file)
}

pub(super) fn encoder<W: Write>(
    animation: &Animation,
    (width, height): (u32, u32),
    output: W,
) -> io::Result<png::Encoder<'static, W>> {
    let mut encoder = png::Encoder::new(output, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(animation.palette().bytes());
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    // Palette indices are labels, so differences between neighbors mean nothing.
    encoder.set_filter(png::Filter::NoFilter);
    if let Some(title) = &animation.settings().title {
        encoder.add_itxt_chunk("Title".to_owned(), title.clone()).map_err(to_io)?;
    }
    Ok(encoder)
}

pub(super) fn to_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
