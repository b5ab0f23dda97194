//! Messages on standard error.

use std::io::{self, Write};

use crate::failure::{Failure, Status};

/// Text with its control characters made visible, since names and puzzles come from anywhere.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// There is nowhere left to report a failure to print.
fn print(line: &str) {
    let _ = writeln!(io::stderr().lock(), "{}", printable(line));
}

pub fn error(failure: &Failure) {
    if failure.status != Status::Unwanted {
        print(&format!("error: {}", failure.message));
    }
}

/// Everything that `--quiet` silences.
#[derive(Clone, Copy)]
pub struct Remarks {
    pub quiet: bool,
}

impl Remarks {
    pub fn say(self, line: &str) {
        if !self.quiet {
            print(line);
        }
    }

    pub fn warn(self, line: &str) {
        self.say(&format!("warning: {line}"));
    }

    pub fn note(self, line: &str) {
        self.say(&format!("note: {line}"));
    }
}

/// `1 step`, `2 steps`
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
