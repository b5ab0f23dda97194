//! A file that several puzzles' text or JSON goes into, or is checked against.

use std::fs::File;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};

use sudoku_render::StagedFile;

use crate::failure::Failure;

pub enum Joined {
    Written(StagedFile),
    /// The lines still to be matched, and how many have been.
    Checked {
        path: PathBuf,
        rest: Lines<BufReader<File>>,
        matched: u64,
    },
}

fn differs(path: &Path, line: u64) -> Failure {
    Failure::differs(format!("{}: line {line} differs", path.display()))
}

impl Joined {
    pub fn open(path: &Path, is_check: bool) -> Result<Self, Failure> {
        if !is_check {
            return Ok(Self::Written(StagedFile::create(path)?));
        } else if !path.is_file() {
            return Err(Failure::differs(format!("{}: there is no such golden file", path.display())));
        }
        let file = File::open(path)
            .map_err(|cause| Failure::failed(format!("cannot read {}: {cause}", path.display())))?;
        Ok(Self::Checked { path: path.to_owned(), rest: BufReader::new(file).lines(), matched: 0 })
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::Written(file) => Ok(file.append(bytes)?),
            Self::Checked { path, rest, matched } => {
                String::from_utf8_lossy(bytes).lines().try_for_each(|line| {
                    *matched += 1;
                    if rest.next().is_some_and(|golden| golden.is_ok_and(|golden| golden == line)) {
                        Ok(())
                    } else {
                        Err(differs(path, *matched))
                    }
                })
            }
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Written(file) => Ok(file.commit()?),
            Self::Checked { path, mut rest, matched } => {
                rest.next().map_or(Ok(()), |_| Err(differs(&path, matched + 1)))
            }
        }
    }
}
