//! Comparing raster files as a viewer shows them, whatever their compression.

use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use image::buffer::ConvertBuffer;
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, DynamicImage, Frame, Frames, ImageDecoder, ImageResult, Limits, RgbaImage};

use super::difference::{Difference, Exhibits};
use crate::animation::LONGEST_SIDE;
use crate::board::{Cell, Cells};
use crate::output::Format;
use crate::scene::CellLayout;
use crate::words::plain::all_of;

const MOST_CELLS_NAMED: usize = 27;

fn decoded(format: Format, file: &[u8]) -> ImageResult<Frames<'_>> {
    // Room for the largest picture that can be drawn, and no more, whatever a file claims.
    let mut limits = Limits::no_limits();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    if format == Format::Gif {
        let mut decoder = GifDecoder::new(Cursor::new(file))?;
        return decoder.set_limits(limits).map(|()| decoder.into_frames());
    }
    let decoder = PngDecoder::with_limits(Cursor::new(file), limits)?;
    if decoder.is_apng()? {
        return Ok(decoder.apng()?.into_frames());
    }
    Ok(Frames::new(Box::new([Ok(Frame::new(rgba(decoder)?))].into_iter())))
}

/// A PNG's pixels, or `None` if it is no PNG.
pub(super) fn of_a_png(file: &[u8]) -> Option<RgbaImage> {
    Some(decoded(Format::Png, file).ok()?.next()?.ok()?.into_buffer())
}

fn rgba(decoder: impl ImageDecoder) -> ImageResult<RgbaImage> {
    Ok(match DynamicImage::from_decoder(decoder)? {
        // This is what our own files decode to. Unlike `into_rgba8`, `convert` is compiled here, and so optimized.
        DynamicImage::ImageRgb8(picture) => picture.convert(),
        other => other.into_rgba8(),
    })
}

pub(super) fn compare(
    cell_layout: &CellLayout,
    format: Format,
    path: &Path,
    golden: &[u8],
    actual: &[u8],
) -> Result<(), Difference> {
    let undecodable = |cause| Difference::new(path, format!("it cannot be decoded as {format}: {cause}"));
    let (mut expected, mut actual) =
        (decoded(format, golden).map_err(undecodable)?, decoded(format, actual).map_err(undecodable)?);
    for index in 0.. {
        let pair = [
            expected.next().transpose().map_err(undecodable)?,
            actual.next().transpose().map_err(undecodable)?,
        ];
        let milliseconds = |frame: &Frame| Duration::from(frame.delay()).as_millis();
        let difference = match &pair {
            [None, None] => break,
            [None, _] => Difference::new(
                path,
                format!("it is missing; the golden file has {}", counted(index, "frame")),
            ),
            [_, None] => Difference::new(path, format!("it is an extra frame; there are {index} now")),
            [Some(old), Some(new)] if old.buffer() != new.buffer() => {
                pixels(cell_layout, path, old.buffer(), new.buffer())
            }
            [Some(old), Some(new)] if milliseconds(old) != milliseconds(new) => Difference::new(
                path,
                format!(
                    "its delay is {} ms in the golden file and {} ms now",
                    milliseconds(old),
                    milliseconds(new)
                ),
            ),
            _ => continue,
        };
        return Err(difference
            .in_frame(index)
            .showing(Exhibits::Pictures(pair.map(|frame| frame.map(Frame::into_buffer)))));
    }
    Ok(())
}

fn pixels(cell_layout: &CellLayout, path: &Path, old: &RgbaImage, new: &RgbaImage) -> Difference {
    if old.dimensions() != new.dimensions() {
        let [old, new] = [old, new].map(|image| format!("{}x{}", image.width(), image.height()));
        return Difference::new(path, format!("its size is {old} in the golden file and {new} now"));
    }
    let count = old.pixels().zip(new.pixels()).filter(|(old, new)| old != new).count();
    let differs = |&cell: &Cell| {
        let area = cell_layout.cell(cell);
        (area.top..area.bottom)
            .any(|y| (area.left..area.right).any(|x| old[(x as u32, y as u32)] != new[(x as u32, y as u32)]))
    };
    let cells: Cells = cell_layout.rules.cells().filter(differs).collect();
    let place = if cells.is_empty() {
        "outside the cells".to_owned()
    } else {
        format!("in {}", some_cells(cells, MOST_CELLS_NAMED))
    };
    let account = format!("{} differ{}, {place}", counted(count, "pixel"), if count == 1 { "s" } else { "" });
    Difference::new(path, account).at(cells.iter().collect(), count as u64)
}

/// `1 pixel`, `2 pixels`
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `r1c2 and r3c4`, or for many `r1c2, r3c4 and 5 more cells`.
fn some_cells(cells: Cells, most: usize) -> String {
    if cells.len() <= most {
        return all_of(cells.iter());
    }
    let named = cells.iter().take(most - 1).map(|cell| cell.to_string());
    all_of(named.chain([format!("{} more cells", cells.len() + 1 - most)]))
}
