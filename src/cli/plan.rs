//! Where the output goes, from `-o` and `-f`.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use sudoku_render::{Destination, Format};

use crate::args::Args;
use crate::failure::Failure;

pub struct Plan {
    pub standard_output: Option<Format>,
    /// With `{name}` still to be filled in.
    saved: Vec<Destination>,
}

impl Plan {
    pub fn new(args: &Args) -> Result<Self, Failure> {
        if args.format.is_some() && args.output.len() > 1 {
            return Err(Failure::usage(
                "-f cannot go with several -o\nhint: give each path its format's extension",
            ));
        }
        let format = args.format.unwrap_or(Format::Gif);
        let default = [match format {
            Format::Text | Format::Json => "-".into(),
            _ if format.is_still() => "{name}/".into(),
            _ => format!("{{name}}.{}", format.extension()).into(),
        }];
        let mut plan = Self { standard_output: None, saved: Vec::new() };
        for path in if args.output.is_empty() { &default[..] } else { &args.output } {
            if path.as_os_str() != "-" {
                plan.saved.push(Destination::new(path, args.format)?);
            } else if plan.standard_output.replace(format).is_some() {
                return Err(Failure::usage(
                    "-o - is given twice, but standard output takes one file's worth",
                ));
            }
        }
        plan.refuse_binary_on_a_terminal()?;
        Ok(plan)
    }

    pub fn formats(&self) -> impl Iterator<Item = Format> + '_ {
        self.saved.iter().map(Destination::format).chain(self.standard_output)
    }

    pub fn destinations(&self, name: &OsStr) -> Vec<Destination> {
        self.saved.iter().map(|template| template.fill(&[("{name}", name)])).collect()
    }

    fn refuse_binary_on_a_terminal(&self) -> Result<(), Failure> {
        let named = self.saved.iter().filter(|saved| is_terminal(&saved.path())).map(Destination::format);
        let mut on_terminal = named.chain(self.standard_output.filter(|_| io::stdout().is_terminal()));
        match on_terminal.find(|format| format.is_binary()) {
            Some(format) => Err(Failure::usage(format!(
                "{format} is binary and would garble the terminal\nhint: name a file with -o, or use -f text"
            ))),
            None => Ok(()),
        }
    }
}

fn is_terminal(path: &Path) -> bool {
    // Only a device is opened to ask: opening a pipe would wait for its reader, then end it.
    #[cfg(unix)]
    let is_device =
        path.metadata().is_ok_and(|found| std::os::unix::fs::FileTypeExt::is_char_device(&found.file_type()));
    #[cfg(not(unix))]
    let is_device = path.as_os_str().eq_ignore_ascii_case("CON");
    is_device && File::options().write(true).open(path).is_ok_and(|device| device.is_terminal())
}
