//! XML and HTML: OpenSudoku's `<game>` tags, an applet's `<param>` tags, or grids in tables and in the text.

use std::borrow::Cow;
use std::time::Duration;

use html5gum::{DefaultEmitter, State, Token, Tokenizer};

use super::page::Page;
use super::table::Tables;
use super::{Packed, Source, opensudoku};
use crate::input::draft::{self, Draft, Found};
use crate::input::grid_size::GridSize;
use crate::input::lines::{self, DEEPEST_NESTING, Lines};
use crate::input::{InputError, foreign, text};

type Tag = html5gum::StartTag<usize>;

/// HTML elements that need no end tag, and so say nothing about depth.
const OPEN_ENDED: &str =
    "area base br col dd dt embed hr img input li link meta option p param source td th tr wbr";
/// Those that start no new line.
const INLINE: &str = "a b code em font i input param span strong tt u";

pub(super) fn starts(start: &[u8]) -> bool {
    let name = start.iter().skip(1).take_while(|byte| !b" \t\r\n>".contains(byte));
    // Not `<5>`, a given in a pencil-mark grid, nor `<https://...>`.
    matches!(start, [b'<', first, ..] if first.is_ascii_alphabetic() || b"?!".contains(first))
        && !name.clone().zip(name.skip(1)).any(|pair| pair == (&b':', &b'/'))
}

pub(super) fn read(text: &mut Lines) -> Result<Vec<Packed>, InputError> {
    let first_line = text.number(0);
    let source = Source::new(text.document(|_| false)?, first_line);
    let mut markup = Markup::default();
    let mut breaks_off = None;
    let mut tokens =
        Tokenizer::new_with_emitter(source.text.as_str(), DefaultEmitter::<usize>::new_with_span());
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                markup.open(&tag, &source)?;
                if markup.is_in_code {
                    tokens.set_state(State::RawText);
                }
            }
            Token::EndTag(tag) => markup.close(&local_name(&tag.name)),
            Token::String(text) => markup.add_text(&text.value, source.line_of(text.span.start)),
            // To HTML, this part of XML is a comment.
            Token::Comment(text) => {
                if let Some(data) = text.value.strip_prefix(b"[CDATA[") {
                    markup
                        .add_text(data.strip_suffix(b"]]").unwrap_or(data), source.line_of(text.span.start));
                }
            }
            Token::Error(error) if error.value == html5gum::Error::EofInTag => {
                let error = InputError::malformed("the markup breaks off within a tag");
                breaks_off = Some(source.placed(Err(error), source.text.rfind('<').unwrap_or(0)));
            }
            _ => {}
        }
    }
    Ok(markup.into_puzzles().into_iter().chain(breaks_off).collect())
}

#[derive(Default)]
struct Markup {
    games: Vec<Packed>,
    parameters: Vec<Packed>,
    delay: Option<Duration>,
    page: Page,
    tables: Tables,
    has_elements: bool,
    depth: usize,
    /// Within an element of a table's cell that holds no digit of the grid, the depth outside it.
    aside_below: Option<usize>,
    /// Whether this is a script or a style sheet, whose text is neither markup nor shown.
    is_in_code: bool,
}

impl Markup {
    fn open(&mut self, tag: &Tag, source: &Source) -> Result<(), InputError> {
        let name = local_name(&tag.name);
        let line = source.line_of(tag.span.start);
        if !is_among(&name, INLINE) {
            self.page.break_line();
        }
        self.tables.open(&name, line, &self.page);
        match &*name {
            "svg" if !self.has_elements => return Err(foreign::picture("SVG")),
            "game" => self.add_game(tag, source),
            "param" => self.add_parameter(tag, source),
            "input" if self.aside_below.is_none() && !is_an_aside(tag) => {
                let is_fixed = attribute(tag, "readonly").or(attribute(tag, "disabled")).is_some();
                self.tables.add_text(&attribute(tag, "value").unwrap_or_default(), !is_fixed);
            }
            _ => {}
        }
        self.has_elements = true;
        if !tag.self_closing && !is_among(&name, OPEN_ENDED) {
            if self.aside_below.is_none() && self.tables.is_in_a_cell() && is_an_aside(tag) {
                self.aside_below = Some(self.depth);
            }
            self.is_in_code = is_among(&name, "script style");
            self.depth += 1;
        }
        if self.depth > DEEPEST_NESTING { Err(lines::too_deep().at(line, "")) } else { Ok(()) }
    }

    fn close(&mut self, name: &str) {
        self.is_in_code = false;
        self.depth = self.depth.saturating_sub(usize::from(!is_among(name, OPEN_ENDED)));
        self.aside_below.take_if(|outside| self.depth <= *outside);
        if name == "table" {
            self.tables.close(&mut self.page);
        }
    }

    fn add_text(&mut self, text: &[u8], line: u64) {
        let text = String::from_utf8_lossy(text);
        if !self.is_in_code {
            self.page.add_text(&text, line);
            if self.aside_below.is_none() {
                self.tables.add_text(&text, false);
            }
        }
    }

    fn add_game(&mut self, tag: &Tag, source: &Source) {
        let Some(data) = attribute(tag, "data").or(attribute(tag, "cells_data")) else { return };
        let found = opensudoku::saved_game(&data).map_or_else(|| text::puzzles_in(&data), |game| vec![game]);
        self.games.extend(found.into_iter().map(|found| source.placed(found, tag.span.start)));
    }

    fn add_parameter(&mut self, tag: &Tag, source: &Source) {
        let value = attribute(tag, "value").unwrap_or_default();
        if attribute(tag, "name").is_some_and(|name| name.trim().eq_ignore_ascii_case("delay")) {
            self.delay = value.trim().parse::<u32>().ok().map(|delay| Duration::from_millis(delay.into()));
        } else if value.len() >= 16 {
            // A short value may be anything, so it counts only if it is just like a puzzle.
            let is_long = value.chars().filter(|&c| GridSize::CLASSIC.cell(c).is_some()).count() >= 36;
            let is_meant = |found: &Found| is_long || found.as_ref().is_ok_and(Draft::is_plausible);
            let found = text::puzzles_in(&value).into_iter().filter(is_meant);
            self.parameters.extend(found.map(|found| source.placed(found, tag.span.start)));
        }
    }

    fn into_puzzles(mut self) -> Vec<Packed> {
        self.parameters.iter_mut().flatten().for_each(|draft| draft.delay = self.delay);
        self.games.extend(draft::without_solutions(self.parameters));
        if self.games.is_empty() { self.page.puzzles() } else { self.games }
    }
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

/// An element's name without its namespace.
fn local_name(name: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(name.rsplit(|&byte| byte == b':').next().unwrap_or(name))
}

fn attribute<'a>(tag: &'a Tag, name: &str) -> Option<Cow<'a, str>> {
    tag.attributes.get(name.as_bytes()).map(|found| String::from_utf8_lossy(&found.value))
}

/// Whether an element is hidden, as an answer would be, or is set as pencil marks are.
fn is_an_aside(tag: &Tag) -> bool {
    let has = |name: &str, parts: &[&str]| {
        let value = attribute(tag, name).unwrap_or_default().to_ascii_lowercase().replace(' ', "");
        parts.iter().any(|part| value.contains(part))
    };
    is_among(&local_name(&tag.name), "small sub sup")
        || attribute(tag, "hidden").is_some()
        || has("type", &["hidden"])
        || has("style", &["display:none", "visibility:hidden"])
        || has("class", &["hidden", "pencil", "note", "candidate"])
}
