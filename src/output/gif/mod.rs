//! Animated GIF: one exact palette, and for each frame only the rectangle that changed.

mod lzw;

use std::io::{self, Write};

use gif::{DisposalMethod, EncodingError, Repeat};

use super::WriteError;
use super::changes::{Change, Changes, common_prefix};
use super::format::{Content, Encoder, Spec, Stored};
use crate::animation::Animation;
use crate::storyboard::Plays;
use lzw::{FullTable, Lzw};

pub(super) const SPEC: Spec = Spec {
    name: "gif",
    extension: "gif",
    is_binary: true,
    is_timed: true,
    content: Content::Pictures,
    stores: &[Stored::Title, Stored::Plays],
    encoder: Encoder::Whole(write),
};

fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let settings = animation.settings();
    let mut palette = animation.palette().bytes();
    let unchanged = (palette.len() / 3) as u8;
    palette.extend([0; 3]);
    let code_size = (u8::BITS - unchanged.leading_zeros()).max(2) as u8;
    let transparent = (!settings.gif_opaque).then_some(unchanged);
    let full_table = if settings.gif_opaque { FullTable::Clear } else { FullTable::Keep };
    let reel = animation.reel(100);

    let (width, height) = animation.size();
    let mut gif = gif::Encoder::new(output, width as u16, height as u16, &palette).map_err(to_io)?;
    let repeat = match settings.timing.plays {
        Plays::Forever => Repeat::Infinite,
        // GIF counts the plays after the first.
        Plays::Times(plays) => Repeat::Finite(plays.get() - 1),
    };
    gif.set_repeat(repeat).map_err(to_io)?;
    if let Some(title) = &settings.title {
        gif.write_raw_extension(gif::Extension::Comment.into(), &[title.as_bytes()]).map_err(to_io)?;
    }
    let new_encoder = || {
        let (mut changes, mut lzw) = (Changes::new(animation, &reel), Lzw::new(code_size, full_table));
        move |index| encode(&changes.at(index), transparent, &mut lzw)
    };
    animation.encode_frames(reel.len(), new_encoder, |index, frame| {
        gif.write_lzw_pre_encoded_frame(&gif::Frame { delay: reel[index].ticks as u16, ..frame })
            .map_err(to_io)
    })?;
    // Dropping the encoder would write the trailer too, but swallow any error.
    gif.into_inner().map_err(to_io)?;
    Ok(())
}

fn encode(change: &Change, transparent: Option<u8>, lzw: &mut Lzw) -> gif::Frame<'static> {
    let window = &change.window;
    let transparent = change.before.and(transparent);
    let before = window.lines(change.before.unwrap_or(change.after));
    for (old, new) in before.zip(window.lines(change.after)) {
        encode_line(old, new, transparent, lzw);
    }
    gif::Frame {
        left: window.columns.start as u16,
        top: window.rows.start as u16,
        width: window.columns.len() as u16,
        height: window.rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent,
        buffer: lzw.finish().into(),
        ..gif::Frame::default()
    }
}

/// An unchanged stretch turns transparent where that saves runs: if it holds more than one, or
/// lies at an end of the line and so can join the gap of the next.
fn encode_line(old: &[u8], new: &[u8], transparent: Option<u8>, lzw: &mut Lzw) {
    let mut x = 0;
    while x < new.len() {
        let run = || (new[x], 1 + common_prefix(&new[x..], &new[x + 1..]));
        let (index, length) = match transparent {
            Some(unchanged) if old[x] == new[x] => {
                let gap = common_prefix(&old[x..], &new[x..]);
                let is_at_an_end = x == 0 || x + gap == new.len();
                (!is_at_an_end).then(run).filter(|&(_, length)| length >= gap).unwrap_or((unchanged, gap))
            }
            _ => run(),
        };
        lzw.push_run(index, length);
        x += length;
    }
}

fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
