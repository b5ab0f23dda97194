//! The shared decoder: bytes in any usual encoding become lines and documents, within the limits.

use std::borrow::Cow;
use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{InputError, InputErrorKind, foreign};

const LONGEST_LINE: usize = 1 << 20;
pub(super) const LARGEST_DOCUMENT: usize = 64 << 20;
pub(super) const DEEPEST_NESTING: usize = 64;
const CHUNK: usize = 1 << 15;
/// Enough to hold any signature, yet less than any puzzle, so that reading never waits for more.
const SHORTEST_HEAD: usize = 32;

pub(super) fn too_deep() -> InputError {
    InputError::new(
        InputErrorKind::TooLarge,
        format!("the document is nested more than {DEEPEST_NESTING} deep, which is the limit"),
    )
}

pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: String,
}

pub(super) struct Text<R> {
    source: DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>,
    buffer: Vec<u8>,
    /// Where the unread part of the buffer starts.
    at: usize,
    is_exhausted: bool,
    /// How many bytes the last read gave.
    last_read: usize,
    /// Whether the last line ended in a carriage return, which a line feed may yet follow.
    after_return: bool,
    /// The number of the line that the next byte is in.
    pub(super) line: u64,
    pub(super) consumed: u64,
}

/// Takes the first bytes off a stream, enough to tell what it is.
pub(super) fn head_of(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    while head.len() < SHORTEST_HEAD && read_more(reader, &mut head)? {}
    Ok(head)
}

impl<R: Read> Text<R> {
    pub(super) fn new(mut reader: R) -> Result<Self, InputError> {
        Self::after(head_of(&mut reader)?, reader)
    }

    /// The text of a stream whose head has been taken off.
    pub(super) fn after(head: Vec<u8>, reader: R) -> Result<Self, InputError> {
        let utf16 = Encoding::for_bom(&head).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(&head));
        let utf16 = utf16.filter(|&encoding| encoding == UTF_16LE || encoding == UTF_16BE);
        if let Some(error) = foreign::recognize(&head, utf16.is_some()) {
            return Err(error);
        }
        let bytes = Cursor::new(head).chain(reader);
        let source =
            DecodeReaderBytesBuilder::new().encoding(utf16).utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self {
            source,
            buffer: Vec::new(),
            at: 0,
            is_exhausted: false,
            last_read: 0,
            after_return: false,
            line: 1,
            consumed: 0,
        })
    }

    /// The unread bytes: at least `wanted` of them, unless the input ends sooner.
    pub(super) fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.buffer.len() - self.at < wanted + usize::from(self.after_return) && !self.is_exhausted {
            self.buffer.drain(..std::mem::take(&mut self.at));
            let before = self.buffer.len();
            self.is_exhausted = !read_more(&mut self.source, &mut self.buffer)?;
            self.last_read = self.buffer.len() - before;
        }
        if std::mem::take(&mut self.after_return) && self.buffer.get(self.at) == Some(&b'\n') {
            self.at += 1;
            self.consumed += 1;
        }
        Ok(&self.buffer[self.at..])
    }

    /// Whether reading on is unlikely to wait. A stream that gave only a little may have no more for now.
    pub(super) fn has_more_at_hand(&self) -> bool {
        const A_GOOD_DEAL: usize = 2048;
        self.buffer.len() - self.at > usize::from(self.after_return) || self.last_read >= A_GOOD_DEAL
    }

    /// The number of bytes up to and with the first after `seen` that `is_last` accepts, or to the input's end.
    fn measure(
        &mut self,
        mut seen: usize,
        limit: usize,
        mut is_last: impl FnMut(u8) -> bool,
    ) -> io::Result<usize> {
        loop {
            let unread = self.peek(seen + 1)?;
            match unread[seen..].iter().position(|&byte| is_last(byte)) {
                Some(position) => return Ok(seen + position + 1),
                None if unread.len() == seen || unread.len() > limit => return Ok(unread.len()),
                None => seen = unread.len(),
            }
        }
    }

    fn take(&mut self, length: usize) -> &[u8] {
        self.at += length;
        self.consumed += length as u64;
        &self.buffer[self.at - length..self.at]
    }

    /// The next line and its number. Lines end in LF, CRLF or a lone CR.
    pub(super) fn next_line(&mut self) -> Result<Option<Line>, InputError> {
        let length = self.measure(0, LONGEST_LINE, |byte| matches!(byte, b'\n' | b'\r'))?;
        let Some(&last) = self.buffer[self.at..][..length].last() else { return Ok(None) };
        let number = self.line;
        (self.line, self.after_return) = (number + 1, last == b'\r');
        let line = &self.take(length)[..length - usize::from(matches!(last, b'\n' | b'\r'))];
        if line.len() > LONGEST_LINE {
            let error = InputError::new(
                InputErrorKind::TooLarge,
                "this line is longer than 1 MiB, which is the limit",
            );
            return Err(error.hint("put each puzzle on a line of its own").at(number, &decode(&line[..200])));
        }
        Ok(Some(Line { number, text: decode(line).into_owned() }))
    }

    /// The line that starts so many bytes ahead, and where the next one starts. Nothing is used up.
    /// There is none at the input's end, or where a line is too long to be part of a grid.
    pub(super) fn line_ahead(&mut self, start: usize) -> io::Result<Option<(String, usize)>> {
        const LONGEST_ROW: usize = 2048;
        let end = self.measure(start, start + LONGEST_ROW, |byte| matches!(byte, b'\n' | b'\r'))?;
        if end == start || end > start + LONGEST_ROW {
            return Ok(None);
        }
        let ends_in_return = self.peek(end)?[end - 1] == b'\r';
        let next = end + usize::from(ends_in_return && self.peek(end + 1)?.get(end) == Some(&b'\n'));
        let line = decode(&self.peek(end)?[start..end]);
        Ok(Some((line.trim_end_matches(['\r', '\n']).to_owned(), next)))
    }

    /// Passes over the lines already in the buffer for as long as they are of no interest.
    pub(super) fn skip_lines(&mut self, is_dull: impl Fn(&[u8]) -> bool) {
        let is_whole = |line: &[u8]| line.ends_with(b"\n") && line.iter().all(|&byte| byte != b'\r');
        let lines = self.buffer[self.at..].split_inclusive(|&byte| byte == b'\n');
        let dull = lines.take_while(|line| !self.after_return && is_whole(line) && is_dull(line));
        let (count, length) = dull.fold((0, 0), |(count, length), line| (count + 1, length + line.len()));
        self.line += count;
        self.take(length);
    }

    /// Passes over so many bytes that were peeked at, and that end with a line feed.
    pub(super) fn skip(&mut self, length: usize) {
        let line_feeds = self.take(length).iter().filter(|&&byte| byte == b'\n').count();
        self.line += line_feeds as u64;
    }

    /// The text up to and with the first byte that `is_last` accepts, with every line ending in LF.
    pub(super) fn document(&mut self, is_last: impl FnMut(u8) -> bool) -> Result<String, InputError> {
        let length = self.measure(0, LARGEST_DOCUMENT, is_last)?;
        if length > LARGEST_DOCUMENT {
            let error = InputError::new(
                InputErrorKind::TooLarge,
                "this document is larger than 64 MiB, which is the limit",
            );
            return Err(error.hint("one puzzle a line has no limit").at(self.line, ""));
        }
        let mut document = decode(self.take(length)).into_owned();
        if length > LONGEST_LINE {
            // Give back the room that it took in the buffer.
            self.buffer = self.buffer.split_off(std::mem::take(&mut self.at));
        }
        if document.contains('\r') {
            document = document.replace("\r\n", "\n").replace('\r', "\n");
        }
        self.line += document.bytes().filter(|&byte| byte == b'\n').count() as u64;
        Ok(document)
    }
}

/// A line that has been read, and those after it, which are fetched only as far as they are asked for.
pub(super) struct Lookahead<'a, R> {
    text: &'a mut Text<R>,
    lines: Vec<String>,
    /// Where the next line starts, unless there is none.
    next: Option<usize>,
}

impl<'a, R: Read> Lookahead<'a, R> {
    pub(super) fn new(first: &str, text: &'a mut Text<R>) -> Self {
        Self { text, lines: vec![first.to_owned()], next: Some(0) }
    }

    /// The line so many after the first. A failure to read shows again when its line's turn comes.
    pub(super) fn line(&mut self, place: usize) -> Option<&str> {
        while self.lines.len() <= place {
            let (line, next) = self.text.line_ahead(self.next.take()?).ok()??;
            self.lines.push(line);
            self.next = Some(next);
        }
        Some(&self.lines[place])
    }
}

/// Appends what one read gives, and says whether that was anything.
fn read_more(reader: &mut impl Read, buffer: &mut Vec<u8>) -> io::Result<bool> {
    let mut chunk = [0; CHUNK];
    loop {
        match reader.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result.inspect(|&count| buffer.extend(&chunk[..count])).map(|count| count > 0),
        }
    }
}

/// UTF-16 without a byte order mark shows itself by zeros in every other byte.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let is_mostly = |parity: usize| zeros(parity) > head.len() / 8 && zeros(parity) > 2 * zeros(1 - parity);
    is_mostly(1).then_some(UTF_16LE).or(is_mostly(0).then_some(UTF_16BE))
}

/// UTF-8 or, where it is not that, Windows' superset of Latin-1.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// The text with the characters that word processors and web pages bring in turned into ASCII.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '…' => plain.push_str("..."),
            '‥' => plain.push_str(".."),
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{feff}'
            | '\u{1a}' => {}
            _ => plain.push(match character {
                '\t' | '\n' => character,
                '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
                '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
                '‐'..='―' | '−' => '-',
                '×' => 'x',
                '“' | '”' | '„' => '"',
                '‘' | '’' => '\'',
                '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
                '─'..='╿' => '=',
                _ if character.is_whitespace() => ' ',
                _ => character,
            }),
        }
    }
    plain.into()
}
