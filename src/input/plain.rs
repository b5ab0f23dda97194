//! A line without what word processors, web pages, forums and programs put around its content.

use std::borrow::Cow;

/// A piece of a web page may have these after its rows.
const LINE_BREAKS: [&str; 4] = ["<br>", "<br/>", "<br />", "<BR>"];

/// A spreadsheet writes these for a formula that fails. They start no comment.
const SHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

/// The text with the characters that word processors and web pages bring in turned into ASCII.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    // Without an early exit, the compiler looks at many bytes at once.
    if text.bytes().fold(true, |is_plain, byte| is_plain & ((b' '..=b'~').contains(&byte) | (byte == b'\t')))
    {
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
            _ => plain.push(plain_character(character)),
        }
    }
    plain.into()
}

fn plain_character(character: char) -> char {
    match character {
        '\t' | '\n' => character,
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─'..='╿' => '=',
        // In a Latin-1 grid this is a no-break space. If it stood for a cell, its row comes out short.
        char::REPLACEMENT_CHARACTER => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// A line in plain characters, without line breaks of HTML or the quotes of a spreadsheet that took all of it
/// for one cell.
pub(super) fn content(line: &str) -> Cow<'_, str> {
    let mut line = plain(line);
    if line.contains('<') {
        for tag in LINE_BREAKS {
            line = line.replace(tag, " ").into();
        }
    }
    let quoted = line.trim_matches(' ').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match quoted.filter(|inner| !inner.contains('"')) {
        Some(inner) => inner.to_owned().into(),
        None => line,
    }
}

/// A line of tabs is not empty, but a spreadsheet's empty row.
pub(super) fn is_empty(line: &str) -> bool {
    line.bytes().all(|byte| b" \t\"".contains(&byte)) && !line.contains("\t\t\t")
}

/// The line without its comment, and without the tags or quote marks that a forum puts around a grid.
pub(super) fn without_comment(line: &str) -> &str {
    let is_in_a_link = |at: usize| line[..at].rsplit(' ').next().is_some_and(|word| word.contains("://"));
    let is_a_value = |at: usize| SHEET_ERRORS.iter().any(|error| line[at..].starts_with(error));
    let mut end = line.find('#').filter(|&at| !is_in_a_link(at) && !is_a_value(at)).unwrap_or(line.len());
    for (at, pair) in line.as_bytes()[..end].windows(2).enumerate() {
        let is_an_opening = match pair {
            b" %" => true,
            b" <" => line[at..].starts_with(" <-"),
            b"//" => !line[..at].ends_with(':') && !is_in_a_link(at),
            _ => false,
        };
        if is_an_opening {
            end = at;
            break;
        }
    }
    let mut line = &line[..end];
    for tag in ["[code]", "[CODE]", "Code:", "Puzzle:", ">"] {
        while let Some(rest) = line.strip_prefix(tag) {
            line = rest;
        }
    }
    for tag in ["[/code]", "[/CODE]"] {
        line = line.trim_end_matches(' ').strip_suffix(tag).unwrap_or(line);
    }
    line
}

/// A line of a program without its comments, whatever the language.
pub(super) fn code_of(line: &str) -> String {
    let plain = plain(line);
    let mut rest = &*plain;
    let mut code = String::new();
    while let Some((before, comment)) = rest.split_once("/*")
        && let Some((_, after)) = comment.split_once("*/")
    {
        code.extend([before, " "]);
        rest = after;
    }
    code += rest;
    let code = without_comment(&code);
    let is_comment =
        ["%", ";;", "-- ", "/*", "(*"].iter().any(|opening| code.trim_start().starts_with(opening));
    // Dashes with no word after them are blanks.
    let remark = code.find(" -- ").filter(|&at| code[at..].contains(char::is_alphabetic));
    if is_comment { String::new() } else { code[..remark.unwrap_or(code.len())].to_owned() }
}

/// Whether a line is a date such as `2026-03-14` or `14.03.2026`, and nothing else.
pub(super) fn is_a_date(line: &str) -> bool {
    let line = line.trim();
    let is_a_year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_a_day = |part: &str| part.len() <= 2 && part.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    // A date without its zeros can be nine long, and so be a row.
    line.len() == 10
        && match line.split(['-', '.', '/']).collect::<Vec<_>>()[..] {
            [first, month, last] => {
                is_a_day(month)
                    && ((is_a_year(first) && is_a_day(last)) || (is_a_day(first) && is_a_year(last)))
            }
            _ => false,
        }
}

/// Whether a line is too free of cells and borders to be any part of a puzzle.
pub(super) fn is_only_words(line: &str) -> bool {
    let is_telling = |byte: &u8| !(byte.is_ascii_alphabetic() || *byte == b' ') || b"xX".contains(byte);
    line.bytes().filter(is_telling).nth(2).is_none() && !may_be_letter_cells(line)
}

/// Whether a line has several words, and too little between any two of them to be a row.
pub(super) fn is_a_sentence(line: &str) -> bool {
    const SHORTEST_ROW: usize = 4;
    let is_a_word = |word: &str| {
        let letters = word.trim_matches(|c: char| c.is_ascii_punctuation());
        letters.len() > 1
            && letters.chars().all(char::is_alphabetic)
            && letters.chars().any(|c| c.is_lowercase() && c != 'x')
    };
    let mut words = 0;
    let mut between = 0;
    for piece in line.split(' ') {
        between = if is_a_word(piece) { 0 } else { between + piece.len() };
        words += usize::from(is_a_word(piece));
        if between >= SHORTEST_ROW {
            return false;
        }
    }
    words >= 3 && !may_be_letter_cells(line)
}

/// Whether a line has letters enough for a row, and they are all such as stand for digits, in one case.
fn may_be_letter_cells(line: &str) -> bool {
    let letters = || line.bytes().filter(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(byte));
    letters().nth(1).is_some()
        && (letters().all(|letter| (b'A'..=b'P').contains(&letter))
            || letters().all(|letter| (b'a'..=b'p').contains(&letter)))
}
