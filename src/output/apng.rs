//! Animated PNG, in which each frame holds only the rectangle that changed.

use std::io::Write;
use std::time::Duration;

use super::WriteError;
use super::changes::Changes;
use super::png::{encoder, to_io};
use crate::animation::Animation;
use crate::storyboard;

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    // A delay is a fraction of two 16-bit numbers, so long ones are counted in hundredths.
    let at_rest = storyboard::timed_frames(animation.timed_turns(), 1000, |_| Duration::ZERO);
    let per_second = if at_rest.iter().all(|frame| frame.ticks <= u16::MAX.into()) { 1000 } else { 100 };
    let reel = animation.timed_frames(per_second.into());
    let mut encoder = encoder(animation, animation.size(), output)?;
    encoder
        .set_animated(reel.len() as u32, animation.settings().timing.plays.count().into())
        .map_err(to_io)?;
    encoder.validate_sequence(true);
    let mut writer = encoder.write_header().map_err(to_io)?;
    let new_cutter = || {
        let mut changes = Changes::new(animation, &reel);
        move |index| {
            let change = changes.at(index);
            (change.picture.canvas.part(&change.window).pixels, change.window)
        }
    };
    animation.encode_frames(reel.len(), new_cutter, |index, (pixels, window)| {
        // Each setter checks the rectangle against the other's last value.
        (writer.reset_frame_position())
            .and_then(|()| writer.set_frame_dimension(window.columns.len() as u32, window.rows.len() as u32))
            .and_then(|()| writer.set_frame_position(window.columns.start as u32, window.rows.start as u32))
            .and_then(|()| writer.set_frame_delay(reel[index].ticks as u16, per_second))
            .and_then(|()| writer.write_image_data(&pixels))
            .map_err(to_io)
    })?;
    Ok(writer.finish().map_err(to_io)?)
}
