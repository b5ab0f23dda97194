//! What the segments of a JPEG's file tell of it, where the decoder's own account would mislead.

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// Whether the end marker follows the pixels. The decoder would fill in what is missing with gray.
pub(super) fn is_whole(file: &[u8]) -> bool {
    // A thumbnail in an early segment has an end marker of its own.
    let last = segments(file).last().unwrap_or_default();
    last.windows(2).any(|pair| pair == END_OF_IMAGE)
}

/// The name of the file's kind, if that is a rare one, for which the decoder is not made.
pub(super) fn rare_kind(file: &[u8]) -> Option<&'static str> {
    for segment in segments(file) {
        // Only a frame's header, or that of a hierarchy of frames, has these fields and this length.
        let [0xff, marker, 0, length, bits, _, _, _, _, components, ..] = *segment else { continue };
        if usize::from(length) != 8 + 3 * usize::from(components) {
            continue;
        }
        match marker {
            0xc1 | 0xc2 if bits == 12 => return Some("a 12-bit JPEG"),
            0xc3 | 0xcb => return Some("a lossless JPEG"),
            0xc9 | 0xca => return Some("a JPEG with arithmetic coding"),
            0xc5..=0xc7 | 0xcd..=0xcf | 0xde => return Some("a hierarchical JPEG"),
            0xf7 => return Some("a JPEG-LS"),
            _ => {}
        }
    }
    None
}

/// The rest of the file from each segment on, up to the first that has pixels.
fn segments(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::successors(file.get(2..), |rest| match **rest {
        // A marker may be padded.
        [0xff, 0xff, ..] => Some(&rest[1..]),
        [0xff, marker, high, low, ..] if marker != START_OF_SCAN => {
            let length = 2 + usize::from(u16::from_be_bytes([high, low]));
            Some(rest.get(length..).unwrap_or_default())
        }
        _ => None,
    })
}
