//! Files that appear whole or not at all: each is written beside its place, then renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::links;
use crate::output::WriteError;
use crate::scratch::{self, Temporary};

/// A file that replaces the one at its path only when it is [committed](Self::commit).
///
/// Use it to join several animations' text or JSON as safely as [`Animation::save`](crate::Animation::save)
/// writes one. Missing folders are made, a replaced file keeps its permissions, and a symlink, pipe or
/// device is written through. Dropping it leaves everything as it was.
#[derive(Debug)]
pub struct StagedFile {
    file: File,
    path: PathBuf,
    is_replacing: bool,
    staging: Staging,
}

impl StagedFile {
    /// Begins a file.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        Self::open(path.as_ref()).map_err(|cause| WriteError::from(cause).at(path.as_ref()))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let (mut staging, is_replaceable) =
            (Staging::default(), existing.as_ref().is_none_or(fs::Metadata::is_file));
        let Some(target) = links::followed(path).filter(|_| is_replaceable) else {
            return Ok(Self {
                file: File::options().append(true).open(path)?,
                path: path.to_owned(),
                is_replacing: false,
                staging,
            });
        };
        let folder = target.parent().unwrap_or(Path::new(""));
        let (file, temporary) = Temporary::with_folders(folder, |path| File::create_new(path))?;
        staging.moves.push((temporary, target));
        if let Some(old) = &existing {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, path: path.to_owned(), is_replacing: existing.is_some(), staging })
    }

    /// Appends bytes. An error names the file.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        self.file.write_all(bytes).map_err(|cause| WriteError::from(cause).at(&self.path))
    }

    /// Moves the finished file into place.
    pub fn commit(self) -> Result<(), WriteError> {
        self.close()?.commit()
    }

    fn close(self) -> Result<Staging, WriteError> {
        if self.is_replacing {
            // Some file systems report a full disk only now, while the old file can still be kept.
            self.file.sync_data().map_err(|cause| WriteError::from(cause).at(&self.path))?;
        }
        Ok(self.staging)
    }
}

/// Finished files waiting to be moved into place together. Dropping it removes them, and the
/// folders made for them.
#[derive(Debug, Default)]
pub(super) struct Staging {
    moves: Vec<(Temporary, PathBuf)>,
    obsolete: Vec<PathBuf>,
}

impl Staging {
    pub(super) fn add(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut File) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let mut staged = StagedFile::create(path)?;
        write(&mut staged.file).map_err(|error| error.at(path))?;
        self.moves.append(&mut staged.close()?.moves);
        Ok(())
    }

    pub(super) fn remove_afterward(&mut self, paths: Vec<PathBuf>) {
        self.obsolete.extend(paths);
    }

    pub(super) fn commit(mut self) -> Result<(), WriteError> {
        self.obsolete.retain(|old| self.moves.iter().all(|(_, new)| new != old));
        scratch::move_into_place(&self.moves)
            .map_err(|(cause, target)| WriteError::from(cause).at(target))?;
        self.obsolete.iter().try_for_each(|path| match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(WriteError::from(error).at(path)),
            _ => Ok(()),
        })
    }
}
