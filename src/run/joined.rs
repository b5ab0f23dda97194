//! The files that several puzzles' text or JSON goes into, or is checked against.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};

use super::failure::{Failure, FailureKind};
use super::job::Job;
use super::plan::can_join;
use super::selection::Selection;
use super::source::Source;
use crate::output::Format;
use crate::save::{Guard, StagedFile};

/// Works out, before anything is written, which paths the puzzles of a batch share. Each comes with the
/// number of the last source that adds to it.
pub(super) fn shared_paths(job: &Job, guard: &Guard) -> Result<HashMap<PathBuf, usize>, Failure> {
    if let Some(format) = job.plan.standard_output.filter(|&format| !can_join(format)) {
        return Err(Failure::usage(format!(
            "standard output takes one {format} file, but there are several puzzles"
        )));
    }
    let selection = Selection::of(&job.options);
    let first = selection.first_index();
    // Two puzzles of a source are enough to tell whether its paths go by their numbers.
    let indices = first..=first + u64::from(selection == Selection::All);
    let mut seen = HashSet::new();
    let mut shared = HashMap::new();
    for source in Source::all(&job.options) {
        for destination in indices.clone().flat_map(|index| job.plan.destinations(source, index)) {
            let path = destination.path();
            if seen.insert(path.clone()) {
                continue;
            } else if !can_join(destination.format()) {
                let hint = if destination.format() == Format::Pdf {
                    "--sheet N or --book prints them together; for a solve of each, put {name} and {index} in the path"
                } else if job.options.puzzles.len() < 2 {
                    "put {index} in the path"
                } else {
                    "put {name} and {index} in the path, and give inputs different names"
                };
                return Err(Failure::usage(format!(
                    "several puzzles would be written to {path:?}\nhint: {hint}"
                )));
            }
            guard.spare_inputs(&path)?;
            shared.insert(path, source.number);
        }
    }
    Ok(shared)
}

pub(super) enum Joined {
    Written(StagedFile),
    /// The lines still to be matched, and how many have been.
    Checked {
        path: PathBuf,
        rest: Lines<BufReader<File>>,
        matched: u64,
    },
}

fn differs(path: &Path, line: u64) -> Failure {
    Failure::new(FailureKind::Differs, format!("{}: line {line} differs", path.display()))
}

impl Joined {
    pub(super) fn to_write(path: &Path, guard: &Guard) -> Result<Self, Failure> {
        Ok(Self::Written(StagedFile::create(&guard.permit(path)?)?))
    }

    pub(super) fn to_check(path: &Path) -> Result<Self, Failure> {
        let name = path.display();
        if !path.is_file() {
            return Err(Failure::new(FailureKind::Differs, format!("{name}: there is no such golden file")));
        }
        let file = File::open(path)
            .map_err(|cause| Failure::new(FailureKind::Write, format!("cannot read {name}: {cause}")))?;
        Ok(Self::Checked { path: path.to_owned(), rest: BufReader::new(file).lines(), matched: 0 })
    }

    pub(super) fn append(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::Written(file) => file.append(bytes)?,
            Self::Checked { path, rest, matched } => {
                for line in String::from_utf8_lossy(bytes).lines() {
                    *matched += 1;
                    if !rest.next().is_some_and(|golden| golden.is_ok_and(|golden| golden == line)) {
                        return Err(differs(path, *matched));
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Written(file) => Ok(file.commit()?),
            Self::Checked { path, mut rest, matched } => {
                rest.next().map_or(Ok(()), |_| Err(differs(&path, matched + 1)))
            }
        }
    }
}
