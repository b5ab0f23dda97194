//! Telling whether a file is whole. Each container states its own length, which a cut file contradicts.

use std::io::{self, Read, Seek, SeekFrom};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Container {
    Mp4,
    Webm,
    Webp,
}

impl Container {
    /// Its name for `ffmpeg -f`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::Webm => "webm",
            Self::Webp => "webp",
        }
    }

    /// A file that ends inside a header gives an error.
    pub(super) fn is_whole(self, file: &mut (impl Read + Seek)) -> io::Result<bool> {
        let length = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        match self {
            Self::Mp4 => is_whole_mp4(file, length),
            Self::Webm => is_whole_webm(file, length),
            Self::Webp => is_whole_webp(file, length),
        }
    }
}

fn bytes<const COUNT: usize>(file: &mut impl Read) -> io::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// An MP4 is a row of boxes, each a size and a name. It needs its index, `moov`, and its pictures, `mdat`.
fn is_whole_mp4(file: &mut (impl Read + Seek), length: u64) -> io::Result<bool> {
    const SIZE_FOLLOWS: u32 = 1;
    const HEADER: u64 = 8;
    let (mut position, mut names) = (0_u64, Vec::new());
    while position < length {
        file.seek(SeekFrom::Start(position))?;
        let size = u32::from_be_bytes(bytes(file)?);
        names.push(bytes::<4>(file)?);
        let size = if size == SIZE_FOLLOWS { u64::from_be_bytes(bytes(file)?) } else { size.into() };
        if size < HEADER {
            return Ok(false);
        }
        position = position.saturating_add(size);
    }
    Ok(position == length && names.contains(b"moov") && names.contains(b"mdat"))
}

/// A WebM is a header and a segment, each an id and a size. The segment's size is written last.
fn is_whole_webm(file: &mut (impl Read + Seek), length: u64) -> io::Result<bool> {
    let mut end = 0;
    for id in [[0x1a, 0x45, 0xdf, 0xa3], [0x18, 0x53, 0x80, 0x67]] {
        file.seek(SeekFrom::Start(end))?;
        if bytes(file)? != id {
            return Ok(false);
        }
        let size = ebml_number(file)?;
        end = file.stream_position()?.saturating_add(size);
    }
    Ok(end == length)
}

/// Its first byte has one leading zero for each byte that follows, then a one, then the value's top bits.
fn ebml_number(file: &mut impl Read) -> io::Result<u64> {
    let [first] = bytes(file)?;
    let more = first.leading_zeros();
    let mut number = u64::from(first) & (0x7f >> more);
    for _ in 0..more {
        number = number << 8 | u64::from(bytes::<1>(file)?[0]);
    }
    Ok(number)
}

/// A WebP is one RIFF chunk, whose size counts all that follows it.
fn is_whole_webp(file: &mut impl Read, length: u64) -> io::Result<bool> {
    let (tag, size, kind) = (bytes(file)?, u32::from_le_bytes(bytes(file)?), bytes(file)?);
    Ok(tag == *b"RIFF" && kind == *b"WEBP" && u64::from(size) + 8 == length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_whole_and_no_start_of_it_is() {
        let files: [(Container, &[u8]); 3] = [
            (Container::Mp4, b"\0\0\0\x08ftyp\0\0\0\x0amoov..\0\0\0\x01mdat\0\0\0\0\0\0\0\x13..."),
            (Container::Webm, b"\x1a\x45\xdf\xa3\x82..\x18\x53\x80\x67\x01\0\0\0\0\0\0\x03..."),
            (Container::Webp, b"RIFF\x08\0\0\0WEBPVP8X"),
        ];
        for (container, file) in files {
            for length in 0..=file.len() {
                let is_whole = container.is_whole(&mut io::Cursor::new(&file[..length])).unwrap_or(false);
                assert_eq!(is_whole, length == file.len(), "{container:?} cut at {length}");
            }
        }
    }
}
