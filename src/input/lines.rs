//! A stream of text as numbered lines, which can be looked at before they are used up.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{InputError, InputErrorKind};

const LONGEST_LINE: usize = 1 << 20;
pub(super) const LARGEST_DOCUMENT: usize = 64 << 20;
pub(super) const DEEPEST_NESTING: usize = 64;
const CHUNK: usize = 1 << 15;

pub(super) fn too_deep() -> InputError {
    InputError::new(
        InputErrorKind::TooLarge,
        format!("the document is nested more than {DEEPEST_NESTING} deep, which is the limit"),
    )
}

/// A line that is kept after its turn.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: Box<str>,
}

/// The text that is still to be read. Its first line is at place 0.
pub(super) type Lines<'a> = Stream<dyn Read + 'a>;

/// A stream that owns its source. Only a reference to it becomes [`Lines`], so readers are compiled once.
pub(super) struct Stream<Source: ?Sized> {
    /// Every line in it ends in a line feed, whatever the file has.
    buffer: String,
    /// Where the unread part of the buffer starts.
    start: usize,
    /// Where each line ends that has been looked at, in the buffer.
    ends: VecDeque<usize>,
    furthest: usize,
    first_number: u64,
    consumed: u64,
    /// Whether the source's last byte so far is a carriage return, which a line feed may yet follow.
    ends_in_return: bool,
    is_exhausted: bool,
    failure: Option<InputError>,
    source: Source,
}

/// UTF-8, or UTF-16 with its byte order mark. Any other byte becomes the replacement character.
pub(super) fn decoded<R: Read>(bytes: R) -> Stream<DecodeReaderBytes<R, Vec<u8>>> {
    Stream::new(
        DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes),
    )
}

/// A text that is at hand. It takes no large buffer, since a document may have a million such texts.
pub(super) fn of_text(text: &str) -> Stream<io::Empty> {
    let mut stream = Stream::new(io::empty());
    let lines: &mut Lines = &mut stream;
    lines.append(text.strip_prefix('\u{feff}').unwrap_or(text));
    stream.is_exhausted = true;
    stream
}

impl<Source> Stream<Source> {
    fn new(source: Source) -> Self {
        Self {
            buffer: String::new(),
            start: 0,
            ends: VecDeque::new(),
            furthest: 0,
            first_number: 1,
            consumed: 0,
            ends_in_return: false,
            is_exhausted: false,
            failure: None,
            source,
        }
    }
}

impl Lines<'_> {
    /// The line so many ahead. There is none past the input's end, or past a line that is over the limit.
    pub(super) fn line(&mut self, place: usize) -> Option<&str> {
        self.furthest = self.furthest.max(place);
        while self.ends.len() <= place {
            let end = self.end_of_next_line()?;
            self.ends.push_back(end);
        }
        let start = place.checked_sub(1).map_or(self.start, |before| self.ends[before] + 1);
        Some(&self.buffer[start..self.ends[place]])
    }

    /// The number in the file of the line so many ahead.
    pub(super) fn number(&self, place: usize) -> u64 {
        self.first_number + place as u64
    }

    pub(super) fn kept(&mut self, place: usize) -> Option<Line> {
        Some(Line { number: self.number(place), text: self.line(place)?.into() })
    }

    /// The furthest place that has been asked for since this was [last forgotten](Self::forget_how_far).
    pub(super) fn how_far(&self) -> usize {
        self.furthest
    }

    pub(super) fn forget_how_far(&mut self) {
        self.furthest = 0;
    }

    /// How many bytes have been used up.
    pub(super) fn consumed(&self) -> u64 {
        self.consumed
    }

    /// Uses up lines that have been looked at.
    pub(super) fn skip(&mut self, count: usize) {
        let last_end = self.ends.drain(..count).next_back();
        if let Some(end) = last_end {
            self.advance(self.buffer.len().min(end + 1) - self.start);
            self.first_number += count as u64;
        }
    }

    /// Why there is no next line, unless the input has just ended.
    pub(super) fn failure(&mut self) -> Option<InputError> {
        if self.failure.is_some() || self.peek(1).is_empty() {
            return self.failure.take();
        }
        let error =
            InputError::new(InputErrorKind::TooLarge, "this line is longer than 1 MiB, which is the limit");
        Some(
            error
                .hint("put each puzzle on a line of its own")
                .at(self.first_number, &self.buffer[self.start..]),
        )
    }

    /// The unread text: at least so many bytes of it, unless the input ends sooner.
    pub(super) fn peek(&mut self, wanted: usize) -> &str {
        while self.buffer.len() - self.start < wanted && self.read_more() {}
        &self.buffer[self.start..]
    }

    /// Uses up the text up to and with the first byte that `is_last` accepts, which must be ASCII, or else all.
    pub(super) fn document(&mut self, mut is_last: impl FnMut(u8) -> bool) -> Result<String, InputError> {
        let mut length = 0;
        while length <= LARGEST_DOCUMENT {
            let more = &self.peek(length + 1).as_bytes()[length..];
            let last = more.iter().position(|&byte| is_last(byte));
            length += last.map_or(more.len(), |last| last + 1);
            if last.is_some() || more.is_empty() {
                break;
            }
        }
        if length > LARGEST_DOCUMENT {
            let message = "this document is larger than 64 MiB, which is the limit";
            let error = InputError::new(InputErrorKind::TooLarge, message);
            return Err(error.hint("one puzzle a line has no limit").at(self.first_number, ""));
        }
        let document = self.buffer[self.start..][..length].to_owned();
        self.advance(length);
        self.ends.clear();
        self.first_number += document.bytes().filter(|&byte| byte == b'\n').count() as u64;
        if length > LONGEST_LINE {
            // Give back the room that it took.
            self.buffer = self.buffer.split_off(std::mem::take(&mut self.start));
        }
        Ok(document)
    }

    fn advance(&mut self, length: usize) {
        self.start += length;
        self.consumed += length as u64;
    }

    fn end_of_next_line(&mut self) -> Option<usize> {
        // Reading more can move the buffer's content, so these count from its unread part.
        let offset = self.ends.back().map_or(0, |end| end + 1 - self.start);
        let mut length = 0;
        loop {
            let more = self.peek(offset + length + 1).get(offset + length..)?;
            let line_feed = more.find('\n');
            let has_ended = line_feed.is_some() || more.is_empty();
            length += line_feed.unwrap_or(more.len());
            if length > LONGEST_LINE || (has_ended && line_feed.is_none() && length == 0) {
                return None;
            } else if has_ended {
                return Some(self.start + offset + length);
            }
        }
    }

    /// Appends what one read gives, and says whether there may be more.
    fn read_more(&mut self) -> bool {
        if self.is_exhausted {
            return false;
        }
        if 2 * self.start > self.buffer.len() {
            self.buffer.drain(..self.start);
            self.ends.iter_mut().for_each(|end| *end -= self.start);
            self.start = 0;
        }
        let mut chunk = [0; CHUNK];
        match self.source.read(&mut chunk) {
            Ok(0) => self.is_exhausted = true,
            Ok(count) => self.append(&String::from_utf8_lossy(&chunk[..count])),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => {
                self.failure = Some(cause.into());
                self.is_exhausted = true;
            }
        }
        !self.is_exhausted
    }

    fn append(&mut self, text: &str) {
        let new = text.strip_prefix('\n').filter(|_| self.ends_in_return).unwrap_or(text);
        self.ends_in_return = text.ends_with('\r');
        if new.contains('\r') {
            self.buffer += &new.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.buffer += new;
        }
    }
}
