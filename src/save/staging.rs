//! Files that appear whole or not at all: each is written beside its place, then renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::guard::Permit;
use super::links;
use crate::output::WriteError;
use crate::scratch::{self, Temporary};

/// A file that is being written. Missing folders are made, a replaced file keeps its permissions, and a
/// symlink, pipe or device is written through. Dropping it leaves everything as it was.
#[derive(Debug)]
pub(crate) struct StagedFile {
    file: File,
    path: PathBuf,
    is_replacing: bool,
    /// The temporary file and its place, unless the file is written through.
    pending: Option<(Temporary, PathBuf)>,
}

impl StagedFile {
    pub(crate) fn create(permit: &Permit) -> Result<Self, WriteError> {
        Self::open(permit.path()).map_err(|cause| WriteError::from(cause).at(permit.path()))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let is_replaceable = existing.as_ref().is_none_or(fs::Metadata::is_file);
        let Some(target) = links::followed(path).filter(|_| is_replaceable) else {
            let file = File::options().append(true).open(path)?;
            return Ok(Self { file, path: path.to_owned(), is_replacing: false, pending: None });
        };
        let folder = target.parent().unwrap_or(Path::new(""));
        let (file, temporary) = Temporary::with_folders(folder, |path| File::create_new(path))?;
        if let Some(old) = &existing {
            file.set_permissions(old.permissions())?;
        }
        let pending = Some((temporary, target));
        Ok(Self { file, path: path.to_owned(), is_replacing: existing.is_some(), pending })
    }

    /// An error names the file.
    pub(crate) fn append(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        self.file.write_all(bytes).map_err(|cause| WriteError::from(cause).at(&self.path))
    }

    /// Moves the finished file into place.
    pub(crate) fn commit(self) -> Result<(), WriteError> {
        let mut staging = Staging::default();
        staging.take(self)?;
        staging.commit()
    }
}

/// Finished files waiting to be moved into place together. Dropping it removes them, and the
/// folders made for them.
#[derive(Debug, Default)]
pub(crate) struct Staging {
    moves: Vec<(Temporary, PathBuf)>,
    obsolete: Vec<PathBuf>,
}

impl Staging {
    pub(crate) fn add(
        &mut self,
        permit: &Permit,
        write: impl FnOnce(&mut File) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let mut staged = StagedFile::create(permit)?;
        write(&mut staged.file).map_err(|error| error.at(permit.path()))?;
        self.take(staged)
    }

    pub(crate) fn add_bytes(&mut self, permit: &Permit, bytes: &[u8]) -> Result<(), WriteError> {
        self.add(permit, |file| Ok(file.write_all(bytes)?))
    }

    fn take(&mut self, staged: StagedFile) -> Result<(), WriteError> {
        if staged.is_replacing {
            // Some file systems report a full disk only now, while the old file can still be kept.
            staged.file.sync_data().map_err(|cause| WriteError::from(cause).at(&staged.path))?;
        }
        self.moves.extend(staged.pending);
        Ok(())
    }

    pub(super) fn remove_afterward(&mut self, permit: &Permit) {
        self.obsolete.push(permit.path().to_owned());
    }

    pub(crate) fn commit(self) -> Result<(), WriteError> {
        // One output may have made a folder where another goes. That must fail before anything moves.
        if let Some((_, folder)) = self.moves.iter().find(|(_, target)| target.is_dir()) {
            return Err(WriteError::from(io::Error::from(ErrorKind::IsADirectory)).at(folder));
        }
        scratch::move_into_place(&self.moves, &self.obsolete)
            .map_err(|(cause, path)| WriteError::from(cause).at(path))
    }
}
