//! The command that does what some options say.

use std::ffi::OsStr;

use super::{Input, Options, TABLE};

impl Options {
    /// The command line for these options, quoted for a POSIX shell. No value can put a second command or
    /// a further option on the line.
    pub fn command_line(&self) -> String {
        let mut options = Vec::new();
        for spec in TABLE.iter().filter(|spec| spec.name != "output") {
            let field = (spec.get)(self);
            if field.is_given() && spec.placeholder().is_none() {
                options.push(format!("--{}", spec.name));
            }
            for value in field.written() {
                let joint = if is_like_an_option(&value) { "=" } else { " " };
                options.push(format!("--{}{joint}{}", spec.name, quoted(&value)));
            }
        }
        options.extend(self.output.iter().map(|path| format!("-o {}", quoted(path.as_os_str()))));

        let arguments: Vec<_> = self.puzzles.iter().map(Input::argument).collect();
        let puzzles: Vec<_> = arguments.iter().map(|argument| quoted(argument)).collect();
        let words = if arguments.iter().any(|argument| is_like_an_option(argument)) {
            [options, vec!["--".to_owned()], puzzles].concat()
        } else {
            [puzzles, options].concat()
        };
        format!("sudoku-render {}", words.join(" "))
    }
}

fn is_like_an_option(word: &OsStr) -> bool {
    word != "-" && word.as_encoded_bytes().starts_with(b"-")
}

/// One word of the shell, on one line.
fn quoted(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    let is_plain = |character: char| character.is_ascii_alphanumeric() || ".,-/_".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.into_owned();
    }
    format!("'{}'", text.replace(char::is_control, " ").replace('\'', r"'\''"))
}
