//! Raw frames with their times, as a Matroska stream. Bare frames have no times, so one that is held
//! would have to be sent again for every tick.

use std::io::{self, Write};

use super::pixels::PixelFormat;

// The ids of Matroska's elements, from RFC 9559.
const EBML: u32 = 0x1a45_dfa3;
const DOC_TYPE: u32 = 0x4282;
const SEGMENT: u32 = 0x1853_8067;
const INFO: u32 = 0x1549_a966;
const TIMESTAMP_SCALE: u32 = 0x2a_d7b1;
const TRACKS: u32 = 0x1654_ae6b;
const TRACK_ENTRY: u32 = 0xae;
const TRACK_NUMBER: u32 = 0xd7;
const TRACK_TYPE: u32 = 0x83;
const DEFAULT_DURATION: u32 = 0x23_e383;
const CODEC_ID: u32 = 0x86;
const VIDEO: u32 = 0xe0;
const PIXEL_WIDTH: u32 = 0xb0;
const PIXEL_HEIGHT: u32 = 0xba;
const UNCOMPRESSED_FOURCC: u32 = 0x2e_b524;
const CLUSTER: u32 = 0x1f43_b675;
const TIMESTAMP: u32 = 0xe7;
const SIMPLE_BLOCK: u32 = 0xa3;

const UNKNOWN_SIZE: u64 = (1 << 56) - 1;
const SECOND: u64 = 1_000_000_000;
/// Times are counted in this many nanoseconds.
const MILLISECOND: u64 = 1_000_000;
/// Track 1, no offset from the cluster's time, a keyframe.
const BLOCK_HEADER: [u8; 4] = [0x81, 0, 0, 0x80];

pub(super) struct Stream<'a> {
    pipe: &'a mut dyn Write,
    ticks_a_second: u64,
}

impl<'a> Stream<'a> {
    pub(super) fn start(
        pipe: &'a mut dyn Write,
        format: PixelFormat,
        size: (u32, u32),
        rate: u32,
    ) -> io::Result<Self> {
        let (width, height) = format.size_for(size);
        let ticks_a_second = u64::from(rate);
        let video = [
            number(PIXEL_WIDTH, width.into()),
            number(PIXEL_HEIGHT, height.into()),
            element(UNCOMPRESSED_FOURCC, format.fourcc()),
        ];
        let track = [
            number(TRACK_NUMBER, 1),
            number(TRACK_TYPE, 1),
            number(DEFAULT_DURATION, SECOND / ticks_a_second),
            element(CODEC_ID, b"V_UNCOMPRESSED"),
            element(VIDEO, &video.concat()),
        ];
        let opening = [
            element(EBML, &element(DOC_TYPE, b"matroska")),
            header(SEGMENT, UNKNOWN_SIZE),
            element(INFO, &number(TIMESTAMP_SCALE, MILLISECOND)),
            element(TRACKS, &element(TRACK_ENTRY, &track.concat())),
        ];
        pipe.write_all(&opening.concat())?;
        Ok(Self { pipe, ticks_a_second })
    }

    /// Sends a frame, to be shown from a tick on.
    pub(super) fn frame(&mut self, tick: u64, pixels: &[u8]) -> io::Result<()> {
        let time = number(TIMESTAMP, (tick * 1000 + self.ticks_a_second / 2) / self.ticks_a_second);
        let block = header(SIMPLE_BLOCK, (BLOCK_HEADER.len() + pixels.len()) as u64);
        let before_pixels = [&time[..], &block, &BLOCK_HEADER].concat();
        let cluster = header(CLUSTER, (before_pixels.len() + pixels.len()) as u64);
        self.pipe.write_all(&[cluster, before_pixels].concat())?;
        self.pipe.write_all(pixels)
    }
}

/// An id without its leading zeros, and a size in its eight-byte form.
fn header(id: u32, size: u64) -> Vec<u8> {
    [&id.to_be_bytes()[id.leading_zeros() as usize / 8..], &(size | 1 << 56).to_be_bytes()].concat()
}

fn element(id: u32, content: &[u8]) -> Vec<u8> {
    [&header(id, content.len() as u64), content].concat()
}

fn number(id: u32, value: u64) -> Vec<u8> {
    element(id, &value.to_be_bytes())
}
