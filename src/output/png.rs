//! Indexed PNG stills.

use std::io::{self, Write};

use super::format::{Content, Encoder, Spec, StillEncoder, Stored};
use crate::animation::Animation;
use crate::raster::Canvas;

pub(super) const SPEC: Spec = Spec {
    name: "png",
    extension: "png",
    is_binary: true,
    is_timed: false,
    content: Content::Pictures,
    stores: &[Stored::Title],
    encoder: Encoder::Still { frames: stills, alone },
};

pub(super) fn stills(animation: &Animation) -> StillEncoder<'_> {
    let (mut painter, mut canvas) = (animation.painter(), Canvas::default());
    Box::new(move |index| {
        painter.paint(index, &mut canvas);
        file(animation, &canvas)
    })
}

/// Whether a file starts as ours do: as a PNG whose pixels are indices into a palette. A camera's or a video's
/// frames are in true color.
pub(super) fn starts_one_of_ours(head: &[u8]) -> bool {
    let mut decoder = png::Decoder::new(io::Cursor::new(head));
    decoder.read_header_info().is_ok_and(|header| header.color_type == png::ColorType::Indexed)
}

fn alone(animation: &Animation) -> io::Result<Vec<u8>> {
    let mut canvas = Canvas::default();
    animation.painter().paint_scene(&animation.still().scene(), &mut canvas);
    file(animation, &canvas)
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
