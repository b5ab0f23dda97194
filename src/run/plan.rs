//! Where each puzzle's output goes, from `-o` and `-f`.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::naming::{INDEX_DIGITS, Naming, name_of_a_course};
use super::selection::Selection;
use super::source::{NAME_WITHOUT_A_FILE, Source};
use crate::options::Options;
use crate::output::{Content, Format, WriteError};
use crate::save::Destination;

#[derive(Debug)]
pub(super) struct Plan {
    /// There is at least one.
    pub(super) outputs: Vec<Output>,
    pub(super) standard_output: Option<Format>,
}

#[derive(Debug)]
pub(super) enum Output {
    /// With `{name}` and `{index}` still to be filled in.
    Saved(Destination),
    Printed(Format),
}

impl Output {
    pub(super) fn format(&self) -> Format {
        match self {
            Self::Saved(template) => template.format(),
            Self::Printed(format) => *format,
        }
    }

    pub(super) fn template(&self) -> Option<&Destination> {
        if let Self::Saved(template) = self { Some(template) } else { None }
    }

    pub(super) fn is_one_still(&self) -> bool {
        self.format().is_still() && self.template().is_none_or(Destination::is_one_file)
    }
}

/// Whether several puzzles' outputs can follow one another in one file.
pub(super) fn can_join(format: Format) -> bool {
    matches!(format.content(), Content::Boards | Content::Trace | Content::Puzzle)
}

/// Whether a write to standard output got there. Its reader has the right to close it early.
pub(super) fn was_read(printed: Result<(), WriteError>) -> Result<bool, Failure> {
    match printed {
        Ok(()) => Ok(true),
        Err(WriteError::Io { path: None, cause }) if cause.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(error.into()),
    }
}

impl Plan {
    pub(super) fn new(options: &Options) -> Result<Self, Failure> {
        let format = options.format.unwrap_or_else(|| usual_format(options));
        let paths = match &options.output[..] {
            [] => vec![default_path(options, format)?],
            given => given.to_vec(),
        };
        let mut plan = Self { outputs: Vec::new(), standard_output: None };
        for path in &paths {
            if path.as_os_str() != "-" {
                let template = Destination::new(path, options.format)?;
                if !plan.templates().any(|known| known.is_same_as(&template)) {
                    plan.outputs.push(Output::Saved(template));
                }
            } else if plan.standard_output.replace(format).is_none() {
                plan.outputs.push(Output::Printed(format));
            } else {
                return Err(Failure::usage(
                    "-o - is given twice, but standard output takes one file's worth",
                ));
            }
        }
        if let Some(other) = plan.formats().find(|&format| options.is_for_print() && format != Format::Pdf) {
            let option = if options.book { "book" } else { "sheet" };
            return Err(Failure::usage(format!(
                "--{option} makes a PDF, not {other}\nhint: name a .pdf file with -o"
            )));
        }
        if !options.teach.is_empty() && plan.has(Content::Puzzle) {
            return Err(Failure::usage(
                "prb holds one puzzle, and --teach shows several positions\nhint: json holds them all",
            ));
        }
        if options.check && plan.standard_output.is_some() {
            let message = "--check needs a file to compare with, not standard output\nhint: name it with -o";
            return Err(Failure::usage(message));
        }
        Ok(plan)
    }

    pub(super) fn formats(&self) -> impl Iterator<Item = Format> {
        self.outputs.iter().map(Output::format)
    }

    pub(super) fn templates(&self) -> impl Iterator<Item = &Destination> {
        self.outputs.iter().filter_map(Output::template)
    }

    pub(super) fn has(&self, content: Content) -> bool {
        self.formats().any(|format| format.content() == content)
    }

    pub(super) fn shows_steps(&self) -> bool {
        self.formats().any(|format| format.content().shows_steps())
    }

    /// Whether the puzzles are only written out, and not solved.
    pub(super) fn only_copies(&self) -> bool {
        self.formats().all(|format| format.content() == Content::Puzzle)
    }

    pub(super) fn destinations(&self, source: Source, index: u64) -> Vec<Destination> {
        let index = format!("{index:0INDEX_DIGITS$}");
        let placeholders = [("{name}", source.name()), ("{index}", index.as_ref())];
        self.templates().map(|template| template.fill(&placeholders)).collect()
    }

    pub(super) fn refuse_binary_on_a_terminal(&self) -> Result<(), Failure> {
        for output in self.outputs.iter().filter(|output| output.format().is_binary()) {
            if output
                .template()
                .map_or_else(|| io::stdout().is_terminal(), |saved| is_terminal(&saved.path()))
            {
                let hint = "name a file with -o, or use -f text";
                let format = output.format();
                return Err(Failure::usage(format!(
                    "{format} is binary and would garble the terminal\nhint: {hint}"
                )));
            }
        }
        Ok(())
    }
}

fn usual_format(options: &Options) -> Format {
    if options.is_for_print() {
        Format::Pdf
    } else if options.narrates() {
        Format::Mp4
    } else if options.hint && options.output.iter().all(|path| path.as_os_str() == "-") {
        Format::Text
    } else {
        Format::Gif
    }
}

fn default_path(options: &Options, format: Format) -> Result<PathBuf, Failure> {
    let has_several_files = Selection::of(options) == Selection::All && !options.is_for_print();
    if can_join(format) || (format == Format::Script && !has_several_files) {
        return Ok("-".into());
    }
    let naming = Naming { format, has_index: has_several_files };
    let name = match options.generate {
        None if options.puzzles.is_empty() && !options.teach.is_empty() => name_of_a_course(&options.teach),
        None => "{name}".to_owned(),
        Some(_) if options.seed.is_some() || options.check => NAME_WITHOUT_A_FILE.to_owned(),
        // Random puzzles cannot be had again without their seed, so new ones do not replace old ones.
        Some(_) => naming.unused_in(Path::new("."))?,
    };
    Ok(naming.template(&name))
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
