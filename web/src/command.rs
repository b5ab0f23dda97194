//! The command line that does what a request does.

use serde::Serialize;
use sudoku_render::Paper;

use crate::product::Product;
use crate::request::{Request, is_on};

#[derive(Serialize)]
pub struct Description {
    pub command: String,
    /// What the download is called.
    pub file: String,
}

pub fn describe(request: &Request) -> Description {
    let stem = match request.format {
        Product::SheetA4 | Product::SheetLetter => "worksheet",
        _ if is_on(&request.hint) => "hint",
        _ => "solve",
    };
    let file = format!("{stem}.{}", request.format.format().extension());
    let (file, output) = match request.format {
        Product::Frames => ("frames.zip".to_owned(), "frames/".to_owned()),
        _ => (file.clone(), file),
    };
    let mut words = vec!["sudoku-render".to_owned(), quoted(&request.argument(&request.puzzle))];
    words.extend(options(request));
    words.push(format!("-o {output}"));
    Description { command: words.join(" "), file }
}

/// Those that differ from the defaults.
fn options(request: &Request) -> Vec<String> {
    let rules = [("diagonal", &request.diagonal), ("windoku", &request.windoku)];
    let rules: Vec<_> = rules.iter().filter(|(_, flag)| is_on(flag)).map(|(name, _)| *name).collect();
    let progress =
        if request.progress.is_empty() { String::new() } else { request.argument(&request.progress) };
    let paper = request.format.paper();
    // Each option's name, its value and its default.
    let valued = [
        ("boxes", request.boxes.as_str(), "3x3"),
        ("rules", &rules.join(","), ""),
        ("progress", &progress, ""),
        ("steps", &request.steps, ""),
        ("delay", &request.delay, "1000"),
        ("theme", &request.theme, "classic"),
        ("size", &request.size, ""),
        ("lang", &request.lang, "en"),
        ("sheet", if paper.is_some() { "1" } else { "" }, ""),
        ("paper", if paper == Some(Paper::Letter) { "letter" } else { "" }, ""),
    ];
    let flags = [
        ("hint", &request.hint),
        ("fold", &request.fold),
        ("walk", &request.walk),
        ("motion", &request.motion),
    ];
    let valued = valued.iter().filter(|(_, value, default)| !value.is_empty() && value != default);
    let flags = flags.iter().filter(|(_, flag)| is_on(flag));
    valued
        .map(|(name, value, _)| format!("--{name} {}", quoted(value)))
        .chain(flags.map(|(name, _)| format!("--{name}")))
        .collect()
}

/// One word of a POSIX shell. Someone else's link must not put a second command or a further option on the line.
fn quoted(text: &str) -> String {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || ".,-".contains(character);
    if text.chars().all(is_plain) && !text.is_empty() && !text.starts_with('-') {
        return text.to_owned();
    }
    let text = text.replace(char::is_control, " ").replace('\'', r"'\''");
    if text.starts_with('-') { format!("' {text}'") } else { format!("'{text}'") }
}
