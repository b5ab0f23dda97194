//! Lossless animated WebP.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};

use super::WriteError;
use super::ffmpeg::{self, Codec, Container, Footage, PixelFormat};
use crate::animation::Animation;
use crate::storyboard::TimedFrame;

pub(super) const CODEC: Codec = Codec { encoder: "libwebp_anim", container: Container::Webp };

const FILE_HEADER: u64 = 12;
/// Where a frame's 24-bit duration lies in its chunk's data.
const DURATION_OFFSET: u64 = 12;

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let plays = animation.settings().timing.plays.count().to_string();
    let options = ["-lossless", "1", "-quality", "30", "-pix_fmt", "bgra", "-loop", &plays];
    let reel = animation.timed_frames(1000);
    let one_a_second: Vec<_> = reel.iter().map(|&frame| TimedFrame { ticks: 1, ..frame }).collect();
    let milliseconds: Vec<_> = reel.iter().map(|frame| frame.ticks).collect();
    let footage = Footage { reel: &one_a_second, rate: 1, format: PixelFormat::Rgb };
    let mut encoded = ffmpeg::encode(animation, CODEC, &footage, &options, None)?;
    retime(&mut encoded.file, &milliseconds).map_err(WriteError::in_temporary_folder)?;
    encoded.copy_to(output)
}

/// Gives frames of one second each their true durations: ffmpeg only guesses the last one's.
/// It also merges equal frames, which then last as many seconds.
fn retime(file: &mut File, mut milliseconds: &[u64]) -> io::Result<()> {
    let (mut position, mut frames) = (FILE_HEADER, Vec::new());
    let mut bytes_at = |position: u64| {
        let mut bytes = [0; 4];
        file.seek(SeekFrom::Start(position)).and_then(|_| file.read_exact(&mut bytes)).map(|()| bytes)
    };
    loop {
        let data = position + 8;
        match bytes_at(position) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
            Ok(tag) if tag == *b"ANMF" => frames.push((
                data + DURATION_OFFSET,
                u32::from_le_bytes(bytes_at(data + DURATION_OFFSET)?) & 0xff_ffff,
            )),
            other => drop(other?),
        }
        position = data + u64::from(u32::from_le_bytes(bytes_at(position + 4)?)).next_multiple_of(2);
    }
    for (number, &(position, duration)) in (1..).zip(&frames) {
        let merged = if number == frames.len() {
            milliseconds.len()
        } else {
            (duration as usize / 1000).min(milliseconds.len())
        };
        let total: u64 = milliseconds[..merged].iter().sum();
        milliseconds = &milliseconds[merged..];
        file.seek(SeekFrom::Start(position))?;
        file.write_all(&total.min(0xff_ffff).to_le_bytes()[..3])?;
    }
    Ok(())
}
