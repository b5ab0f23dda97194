//! XML and HTML: OpenSudoku's `<game data>`, an applet's `<param>` tags, or a grid in a table or in the text.

use std::time::Duration;

use quick_xml::Reader;
use quick_xml::escape::{resolve_predefined_entity, unescape_with};
use quick_xml::events::{BytesStart, Event};

use super::table::Tables;
use crate::input::draft::{self, Draft, Found};
use crate::input::entry::{Entry, Glyph};
use crate::input::lines::{self, DEEPEST_NESTING, Lines};
use crate::input::shape::Shape;
use crate::input::{InputError, InputErrorKind, foreign, text};

/// HTML elements that need no end tag, and so say nothing about depth.
const OPEN_ENDED: [&str; 17] = [
    "br", "hr", "img", "input", "link", "meta", "param", "p", "li", "dd", "dt", "tr", "td", "th", "option",
    "col", "area",
];

pub(super) fn starts(start: &[u8]) -> bool {
    let name = start.iter().skip(1).take_while(|byte| !b" \t\r\n>".contains(byte));
    // Not `<5>`, a given in a pencil-mark grid, nor `<https://...>`.
    matches!(start, [b'<', first, ..] if first.is_ascii_alphabetic() || b"?!".contains(first))
        && !name.clone().zip(name.skip(1)).any(|pair| pair == (&b':', &b'/'))
}

pub(super) fn read(text: &mut Lines) -> Result<Vec<Found>, InputError> {
    let lines_above = text.number(0) - 1;
    let source = text.document(|_| false)?;
    let mut page = Page {
        source: &source,
        found: Vec::new(),
        parameters: Vec::new(),
        delay: None,
        text: String::new(),
        tables: Tables::default(),
        aside_below: None,
        is_image: false,
        counted: (0, 1),
    };
    page.parse().map_err(|error| error.below(lines_above))?;
    let delayed = |found: Found| found.map(|draft| Draft { delay: page.delay, ..draft });
    page.found.extend(draft::without_solutions(page.parameters).into_iter().map(delayed));
    Ok(match page.found {
        _ if page.is_image => vec![Err(foreign::picture("SVG"))],
        found if found.is_empty() => {
            let is_something =
                |found: &Found| !found.as_ref().is_err_and(|error| error.kind() == InputErrorKind::NoPuzzle);
            text::puzzles_in(&page.text)
                .into_iter()
                .filter(is_something)
                .map(|found| found.map_err(InputError::unplaced))
                .collect()
        }
        found => found,
    })
}

struct Page<'a> {
    source: &'a str,
    found: Vec<Found>,
    parameters: Vec<Found>,
    delay: Option<Duration>,
    /// The text between the tags.
    text: String,
    tables: Tables,
    /// Within an element of a table's cell that holds no digit of the grid, the depth outside it.
    aside_below: Option<usize>,
    is_image: bool,
    /// A position whose line is known, and that line.
    counted: (usize, u64),
}

impl Page<'_> {
    fn parse(&mut self) -> Result<(), InputError> {
        let reader_from = |start: usize| {
            let mut reader = Reader::from_str(&self.source[start..]);
            let config = reader.config_mut();
            (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
                (false, true, true);
            (start, reader)
        };
        let ((mut offset, mut reader), mut depth, mut is_first) = (reader_from(0), 0_usize, true);
        loop {
            let position = offset + reader.buffer_position() as usize;
            match reader.read_event() {
                Ok(Event::Start(tag)) => {
                    let name = self.element(&tag, position, std::mem::take(&mut is_first));
                    if !OPEN_ENDED.contains(&name.as_str()) {
                        if self.aside_below.is_none() && self.tables.is_in_a_cell() && is_an_aside(&tag) {
                            self.aside_below = Some(depth);
                        }
                        depth += 1;
                    }
                    if depth > DEEPEST_NESTING {
                        return Err(lines::too_deep().at(self.line_of(position), ""));
                    } else if name == "script" || name == "style" {
                        // Their text is not markup.
                        let is_end = |window: &[u8]| {
                            window.starts_with(b"</") && window[2..].eq_ignore_ascii_case(name.as_bytes())
                        };
                        let Some(end) =
                            self.source.as_bytes()[position..].windows(name.len() + 2).position(is_end)
                        else {
                            return Ok(());
                        };
                        (offset, reader) = reader_from(position + end);
                    }
                }
                Ok(Event::Empty(tag)) => drop(self.element(&tag, position, std::mem::take(&mut is_first))),
                Ok(Event::End(tag)) => {
                    let name = tag.local_name().as_ref().to_ascii_lowercase();
                    depth = depth.saturating_sub(usize::from(!OPEN_ENDED.contains(&name.as_str())));
                    self.aside_below.take_if(|outside| depth <= *outside);
                    if name == "table" {
                        self.tables.close(&mut self.text);
                    }
                }
                Ok(Event::Text(text)) => self.add_text(&text),
                Ok(Event::CData(text)) => self.add_text(&text),
                Ok(Event::GeneralRef(name)) => self.add_text(&unescaped(&format!("&{};", &*name))),
                Ok(Event::Eof) => return Ok(()),
                Ok(_) => {}
                Err(cause) => {
                    let (line, text) = (
                        self.line_of(position),
                        self.source.get(position..).and_then(|rest| rest.lines().next()),
                    );
                    self.found.extend(draft::without_solutions(std::mem::take(&mut self.parameters)));
                    self.found.push(Err(InputError::malformed(format!("the markup breaks off: {cause}"))
                        .at(line, text.unwrap_or_default())));
                    return Ok(());
                }
            }
        }
    }

    /// Takes what an element holds, and returns its name in lower case.
    fn element(&mut self, tag: &BytesStart, position: usize, is_first: bool) -> String {
        let name = tag.local_name().as_ref().to_ascii_lowercase();
        let attribute = |wanted: &str| attribute(tag, wanted);
        self.tables.open(&name, self.text.len());
        match name.as_str() {
            "input" if self.aside_below.is_some() || is_an_aside(tag) => {}
            "input" if attribute("readonly").or(attribute("disabled")).is_some() => {
                self.tables.add_text(&attribute("value").unwrap_or_default());
            }
            "input" => self.tables.add_entry(&attribute("value").unwrap_or_default()),
            "svg" => self.is_image |= is_first,
            "game" => {
                let found = attribute("data")
                    .map(|data| saved_game(&data).map_or_else(|| text::puzzles_in(&data), |game| vec![game]));
                let found = self.placed(found.unwrap_or_default(), position);
                self.found.extend(found);
            }
            "param" => match attribute("value").unwrap_or_default() {
                value if attribute("name").is_some_and(|name| name.trim().eq_ignore_ascii_case("delay")) => {
                    self.delay = value
                        .trim()
                        .parse::<u32>()
                        .ok()
                        .map(|milliseconds| Duration::from_millis(milliseconds.into()));
                }
                value if value.chars().filter(|&c| Shape::CLASSIC.cell(c).is_some()).count() >= 36 => {
                    let found = self.placed(text::puzzles_in(&value), position);
                    self.parameters.extend(found);
                }
                value if value.len() >= 16 => {
                    let is_a_puzzle = |found: &Found| found.as_ref().is_ok_and(Draft::is_plausible);
                    self.parameters.extend(text::puzzles_in(&value).into_iter().filter(is_a_puzzle));
                }
                _ => {}
            },
            "b" | "i" | "em" | "strong" | "span" | "font" | "a" | "u" | "tt" | "code" => {}
            _ => self.text.push('\n'),
        }
        name
    }

    fn add_text(&mut self, text: &str) {
        self.text += text;
        if self.aside_below.is_none() {
            self.tables.add_text(text);
        }
    }

    fn placed(&mut self, found: Vec<Found>, position: usize) -> Vec<Found> {
        let line = self.line_of(position);
        found.into_iter().map(|found| found.map_err(|error| error.below(line - 1).at(line, ""))).collect()
    }

    fn line_of(&mut self, position: usize) -> u64 {
        let (known, line) = self.counted;
        let passed = self.source.as_bytes().get(known..position).unwrap_or_default();
        self.counted =
            (known + passed.len(), line + passed.iter().filter(|&&byte| byte == b'\n').count() as u64);
        self.counted.1
    }
}

fn attribute(tag: &BytesStart, wanted: &str) -> Option<String> {
    let mut attributes = tag.html_attributes().map_while(Result::ok);
    let found = attributes.find(|found| found.key.local_name().as_ref().eq_ignore_ascii_case(wanted));
    found.map(|found| unescaped(&found.value))
}

/// Whether an element is hidden, as an answer would be, or is set as pencil marks are.
fn is_an_aside(tag: &BytesStart) -> bool {
    let has = |name: &str, parts: &[&str]| {
        let value = attribute(tag, name).unwrap_or_default().to_ascii_lowercase().replace(' ', "");
        parts.iter().any(|part| value.contains(part))
    };
    ["small", "sup", "sub"].iter().any(|name| tag.local_name().as_ref().eq_ignore_ascii_case(name))
        || attribute(tag, "hidden").is_some()
        || has("type", &["hidden"])
        || has("style", &["display:none", "visibility:hidden"])
        || has("class", &["hidden", "pencil", "note", "candidate"])
}

fn unescaped(text: &str) -> String {
    let entity =
        |name: &str| resolve_predefined_entity(name).or(Some(if name == "nbsp" { " " } else { "&" }));
    unescape_with(text, entity).map_or_else(|_| text.to_owned(), |text| text.into_owned())
}

/// OpenSudoku's saved game: a version, then for each cell its value, its notes and whether it is editable.
/// Version 4 has two kinds of notes, and version 5 a color too. The notes are whatever the player jotted
/// down, so they strike nothing out.
fn saved_game(data: &str) -> Option<Found> {
    let (version, cells) = data.trim_start().strip_prefix("version: ")?.split_at_checked(1)?;
    let fields: Vec<_> = cells.trim_start().split('|').filter(|field| !field.is_empty()).collect();
    let width = match version {
        "4" | "5" if fields.len() / 81 == 3 => 3,
        "4" => 4,
        "5" => 5,
        _ => 3,
    };
    let cell = |fields: &[&str]| match (fields[0].parse(), fields[width - 1]) {
        (Ok(0), _) => Ok(Entry::EMPTY),
        (Ok(digit @ 1..=9), "0") => Ok(Entry::Bare(Glyph::Number(digit))),
        (Ok(digit @ 1..=9), "1") => Ok(Entry::Placed(Glyph::Number(digit))),
        _ => Err(InputError::not_a_cell(&fields.join("|"), 9)),
    };
    if version > "5" && fields.len() / 81 != width {
        return Some(Err(InputError::unsupported(format!(
            "this is a saved game of OpenSudoku's version {version}"
        ))
        .hint("versions 1 to 5 are supported")));
    }
    let entries: Result<Vec<_>, _> = fields.chunks_exact(width).take(81).map(cell).collect();
    Some(entries.and_then(|entries| Draft::of(&entries)))
}
