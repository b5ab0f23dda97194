//! What a voice says: one line a frame, under the number of its recording.

use std::io::Write;

use super::WriteError;
use super::format::{Content, Encoder, Spec, Stored};
use crate::animation::Animation;

pub(super) const SPEC: Spec = Spec {
    name: "script",
    extension: "script",
    is_binary: false,
    is_timed: false,
    content: Content::Captions,
    stores: &[Stored::Title],
    encoder: Encoder::Whole(write),
};

fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    for (index, line) in animation.spoken_lines().enumerate() {
        writeln!(output, "{index:03}\t{}", line.plain())?;
    }
    Ok(())
}
