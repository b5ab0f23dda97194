//! Where each puzzle's output goes, from `-o` and `-f`, so that nothing overwrites anything else.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use sudoku_render::{Destination, Format};

use crate::args::Args;
use crate::failure::Failure;
use crate::selection::Selection;
use crate::source::Source;

pub struct Plan {
    pub standard_output: Option<Format>,
    /// With `{name}` and `{index}` still to be filled in.
    templates: Vec<Destination>,
    /// The files that several puzzles' text or JSON is joined in, each with the last argument to add to it.
    joined: HashMap<PathBuf, usize>,
    /// The canonical path of every file that the run reads.
    inputs: HashSet<PathBuf>,
    /// Where puzzles have been saved, if there are several sources: `{name}{index}` can coincide.
    taken: Option<Mutex<HashSet<PathBuf>>>,
}

fn can_join(format: Format) -> bool {
    matches!(format, Format::Text | Format::Json | Format::Prb)
}

fn shared_path(path: &Path) -> Failure {
    let hint = "put {name} and {index} in the path, and give inputs different names";
    Failure::usage(format!("several puzzles would be written to {path:?}\nhint: {hint}"))
}

impl Plan {
    pub fn new(args: &Args, sources: &[Source]) -> Result<Self, Failure> {
        if args.format.is_some() && args.output.len() > 1 {
            return Err(Failure::usage(
                "-f cannot go with several -o\nhint: give each path its format's extension",
            ));
        }
        let prints_a_hint = args.hint && args.output.iter().all(|path| path.as_os_str() == "-");
        let usual = match args.sheet {
            Some(_) => Format::Pdf,
            None if prints_a_hint => Format::Text,
            None => Format::Gif,
        };
        let has_several_files = args.selection() == Selection::All && args.sheet.is_none();
        let (format, stem) =
            (args.format.unwrap_or(usual), if has_several_files { "{name}-{index}" } else { "{name}" });
        let default = [match format {
            _ if can_join(format) => "-".into(),
            _ if format.is_still() => format!("{stem}/").into(),
            _ => format!("{stem}.{}", format.extension()).into(),
        }];
        let files_read = sources.iter().filter_map(Source::file).chain(args.files_read());
        let mut plan = Self {
            standard_output: None,
            templates: Vec::new(),
            joined: HashMap::new(),
            inputs: files_read.flat_map(Path::canonicalize).filter(|path| path.is_file()).collect(),
            taken: (sources.len() > 1).then(Mutex::default),
        };
        for path in if args.output.is_empty() { &default[..] } else { &args.output } {
            if path.as_os_str() != "-" {
                let template = Destination::new(path, args.format)?;
                plan.templates.retain(|known| *known != template);
                plan.templates.push(template);
            } else if plan.standard_output.replace(format).is_some() {
                return Err(Failure::usage(
                    "-o - is given twice, but standard output takes one file's worth",
                ));
            }
        }
        if let Some(other) = plan.formats().find(|&format| args.sheet.is_some() && format != Format::Pdf) {
            return Err(Failure::usage(format!(
                "--sheet makes a PDF, not {other}\nhint: name a .pdf file with -o"
            )));
        }
        plan.refuse_binary_on_a_terminal()?;
        Ok(plan)
    }

    /// Works out, before anything is written, which paths the puzzles of a batch would share.
    pub fn share_out(&mut self, sources: &[Source], selection: Selection) -> Result<(), Failure> {
        if let Some(format) = self.standard_output.filter(|&format| !can_join(format)) {
            return Err(Failure::usage(format!(
                "standard output takes one {format} file, but there are several puzzles"
            )));
        }
        let first = selection.first_index();
        let indices = first..=first + u64::from(selection == Selection::All);
        let mut seen = HashSet::new();
        for (argument, source) in sources.iter().enumerate() {
            for destination in
                indices.clone().flat_map(|index| self.destinations(source, index)).collect::<Vec<_>>()
            {
                let path = destination.path();
                if !seen.insert(path.clone()) {
                    if !can_join(destination.format()) {
                        return Err(shared_path(&path));
                    }
                    self.refuse_to_replace_an_input(&destination, 1)?;
                    self.joined.insert(path, argument);
                }
            }
        }
        Ok(())
    }

    pub fn formats(&self) -> impl Iterator<Item = Format> + '_ {
        self.outputs().map(|(format, _)| format)
    }

    /// Each output's format and, unless it goes to standard output, its destination.
    pub fn outputs(&self) -> impl Iterator<Item = (Format, Option<&Destination>)> {
        let saved = self.templates.iter().map(|template| (template.format(), Some(template)));
        saved.chain(self.standard_output.map(|format| (format, None)))
    }

    pub fn saves_files(&self) -> bool {
        !self.templates.is_empty()
    }

    pub fn destinations(&self, source: &Source, index: u64) -> Vec<Destination> {
        let index = format!("{index:03}");
        self.templates
            .iter()
            .map(|template| template.fill(&[("{name}", source.name()), ("{index}", index.as_ref())]))
            .collect()
    }

    pub fn is_joined(&self, destination: &Destination) -> bool {
        self.joined.contains_key(&destination.path())
    }

    pub fn last_argument_for(&self, joined: &Path) -> usize {
        self.joined.get(joined).copied().unwrap_or(0)
    }

    /// Reserves a destination for one puzzle.
    pub fn claim(&self, destination: &Destination, frame_count: usize) -> Result<(), Failure> {
        self.refuse_to_replace_an_input(destination, frame_count)?;
        let is_free = |taken: &Mutex<HashSet<_>>| {
            taken.lock().unwrap_or_else(PoisonError::into_inner).insert(destination.path())
        };
        if self.taken.as_ref().is_none_or(is_free) { Ok(()) } else { Err(shared_path(&destination.path())) }
    }

    fn refuse_to_replace_an_input(
        &self,
        destination: &Destination,
        frame_count: usize,
    ) -> Result<(), Failure> {
        match destination.files_at_risk(frame_count).iter().find(|file| self.inputs.contains(*file)) {
            Some(file) => Err(Failure::usage(format!(
                "{file:?} is the input, and writing {:?} would lose it\nhint: name another path with -o",
                destination.path()
            ))),
            None => Ok(()),
        }
    }

    fn refuse_binary_on_a_terminal(&self) -> Result<(), Failure> {
        let named = self.templates.iter().filter(|saved| is_terminal(&saved.path())).map(Destination::format);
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
