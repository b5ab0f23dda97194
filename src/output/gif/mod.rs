//! Animated GIF: exact colors, and for each frame only the rectangle that changed.

mod codes;
mod frame;
mod lzw;
mod runs;
mod table;

use std::io::{self, Write};

use gif::{EncodingError, Repeat};

use super::WriteError;
use super::changes::Changes;
use crate::animation::Animation;
use crate::storyboard::Plays;
use frame::FrameEncoder;

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let settings = animation.settings();
    let mut palette = animation.palette().bytes();
    // The last index stands for "unchanged".
    palette.extend([0; 3]);
    let reel = animation.timed_frames(100);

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
        let mut changes = Changes::new(animation, &reel);
        let mut encoder = FrameEncoder::new(&palette, settings.gif_opaque);
        move |index| encoder.encode(&changes.at(index), index == 0)
    };
    animation.encode_frames(reel.len(), new_encoder, |index, frame| {
        gif.write_lzw_pre_encoded_frame(&gif::Frame { delay: reel[index].ticks as u16, ..frame })
            .map_err(to_io)
    })?;
    // Dropping the encoder would write the trailer too, but swallow any error.
    gif.into_inner().map_err(to_io)?;
    Ok(())
}

fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
