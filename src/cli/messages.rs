//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use sudoku_render::{Notice, Report};

/// Text with its control characters made visible, since names and puzzles come from anywhere.
fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// There is nowhere left to report a failure to print.
fn print(line: &str) {
    let _ = writeln!(io::stderr().lock(), "{}", printable(line));
}

pub fn error(error: &impl Display) {
    print(&format!("error: {error}"));
}

#[derive(Clone, Copy)]
pub struct Messages {
    /// Whether only errors are printed.
    pub quiet: bool,
}

impl Messages {
    pub fn say(self, line: &str) {
        if !self.quiet {
            print(line);
        }
    }

    pub fn notices(self, notices: &[Notice]) {
        for notice in notices {
            let label = match notice {
                Notice::Picture { .. } => "",
                _ if notice.is_warning() => "warning: ",
                _ => "note: ",
            };
            self.say(&format!("{label}{notice}"));
        }
    }

    pub fn report(self, report: &Report) {
        self.notices(&report.notices);
        report.failures.iter().for_each(error);
        if report.unlisted_failures > 0 {
            error(&format!("and {} more", report.unlisted_failures));
        }
        if let Some(summary) = &report.summary {
            self.say(summary);
        }
    }
}
