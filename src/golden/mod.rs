//! Comparing an animation with golden files instead of writing it.

mod content;
mod difference;
mod pixels;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use difference::Difference;

use crate::animation::{Animation, Settings};
use crate::output::{DestinationError, Format, WriteError};
use crate::save::Destination;
use crate::scene::Layout;

/// Why an animation does not match its golden files.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// A golden file differs or is missing.
    #[error(transparent)]
    Differs(#[from] Difference),
    /// The format's bytes depend on the ffmpeg that makes them.
    #[error(
        "{0} is made by ffmpeg, so it cannot be checked\nhint: check a GIF or PNG frames of the same solve"
    )]
    ThroughFfmpeg(Format),
    /// A golden file is there, but cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The path does not say what to compare.
    #[error(transparent)]
    Destination(#[from] DestinationError),
    /// The animation itself could not be made.
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl Animation {
    /// Compares with what [`save`](Self::save) would write at a path, and changes nothing there.
    ///
    /// GIF, APNG and PNG are compared by their decoded pixels, frame count and delays, and the other
    /// formats by content. The error describes the first difference.
    ///
    /// ```
    /// # use sudoku_render::*;
    /// # let folder = tempfile::tempdir()?;
    /// # let golden = folder.path().join("step.png");
    /// let trace = Solver::new().solve(&Puzzle::open("puzzles/example.prb")?)?;
    /// let step = |number| Animation::new(trace.clone(), &Settings::new().steps(StepRange::only(number)));
    /// step(1)?.save(&golden)?;
    /// step(1)?.check(&golden)?;
    /// assert!(matches!(step(2)?.check(&golden), Err(CheckError::Differs(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, path: impl AsRef<Path>) -> Result<(), CheckError> {
        self.check_all(&[Destination::new(path, None)?])
    }

    /// Likewise for several destinations.
    pub(crate) fn check_all(&self, destinations: &[Destination]) -> Result<(), CheckError> {
        for destination in destinations {
            destination.format().validate_for_check(self.settings())?;
        }
        destinations.iter().try_for_each(|destination| self.check_one(destination))
    }

    fn check_one(&self, destination: &Destination) -> Result<(), CheckError> {
        let (format, count) = (destination.format(), self.frame_count());
        let (files, stills) = (destination.files(count), destination.frame_files(count));
        if let Some(new_encoder) = format.stills().filter(|_| !stills.is_empty()) {
            let mut encode = new_encoder(self);
            for (index, path) in stills.iter().enumerate() {
                let golden = read(path)?;
                let actual = encode(index).map_err(WriteError::from)?;
                compare(self.layout(), format, path, &golden, actual)
                    .map_err(|difference| difference.in_frame(index))?;
            }
        } else {
            let golden = read(&files[0])?;
            let mut actual = Vec::new();
            self.write(format, &mut actual)?;
            if format.is_still() {
                compare(self.still().layout(), format, &files[0], &golden, actual)
                    .map_err(|difference| difference.in_frame(0))?;
            } else {
                compare(self.layout(), format, &files[0], &golden, actual)?;
            }
        }
        if let Some(extra) = &destination.frame_beyond(count) {
            return Err(Difference::new(extra, format!("it is an extra frame, beyond the {count} that there are now; remove it if it is out of date"))
                .in_frame(count)
                .into());
        }
        if let Some((path, list)) = self.list_of_durations(destination) {
            content::compare(Format::Text, &path, &read(&path)?, list.into())?;
        }
        Ok(())
    }
}

impl Format {
    /// Like [`validate`](Self::validate), for [checking](Animation::check) instead of writing.
    pub(crate) fn validate_for_check(self, settings: &Settings) -> Result<(), CheckError> {
        if self.needs_ffmpeg() { Err(CheckError::ThroughFfmpeg(self)) } else { Ok(self.validate(settings)?) }
    }
}

fn compare(
    layout: &Layout,
    format: Format,
    path: &Path,
    golden: &[u8],
    actual: Vec<u8>,
) -> Result<(), Difference> {
    match format {
        _ if golden == actual => Ok(()),
        Format::Gif | Format::Apng | Format::Png => {
            pixels::compare(&layout.cell_layout, format, path, golden, &actual)
        }
        _ => content::compare(format, path, golden, actual),
    }
}

fn read(path: &Path) -> Result<Vec<u8>, CheckError> {
    // A pipe or a device might never end.
    let read = |found: fs::Metadata| {
        if found.is_file() { fs::read(path) } else { Err(io::Error::other("it is not a regular file")) }
    };
    fs::metadata(path).and_then(read).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => Difference::new(path, "there is no such golden file").into(),
        _ => CheckError::Unreadable { path: path.to_owned(), cause },
    })
}
