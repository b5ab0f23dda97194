//! What a voice says: one line a frame, under the number of its recording.

use std::io::Write;

use super::WriteError;
use crate::animation::Animation;

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    for (index, line) in animation.spoken_lines().enumerate() {
        writeln!(output, "{index:03}\t{}", line.plain())?;
    }
    Ok(())
}
