//! The one check on the way to the disk. Nothing is written or removed without its permit.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::links;
use crate::output::WriteError;

/// Knows what a run has read and what it has written, so that it loses neither.
#[derive(Debug, Default)]
pub(crate) struct Guard {
    inputs: HashSet<Identity>,
    /// The real path of each file that has been given a permit.
    permitted: Mutex<HashSet<PathBuf>>,
}

/// Leave to replace or remove one file.
#[derive(Debug)]
pub(crate) struct Permit(PathBuf);

impl Permit {
    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Guard {
    pub(crate) fn protecting<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        Self { inputs: inputs.into_iter().filter_map(identity).collect(), ..Self::default() }
    }

    pub(crate) fn permit(&self, path: &Path) -> Result<Permit, WriteError> {
        self.spare_inputs(path)?;
        let real = links::real(path);
        match fs::metadata(path) {
            // A pipe or a device is written through, and loses nothing.
            Ok(found) if !found.is_file() && !found.is_dir() => return Ok(Permit(path.to_owned())),
            Ok(found) => may_change(path, &found).map_err(|cause| WriteError::from(cause).at(path))?,
            Err(_) => {}
        }
        let mut permitted = self.permitted.lock().unwrap_or_else(PoisonError::into_inner);
        if !permitted.insert(real) {
            return Err(WriteError::WrittenTwice { path: path.to_owned() });
        }
        Ok(Permit(path.to_owned()))
    }

    /// The part of the check that can be made before it is known what will be written.
    pub(crate) fn spare_inputs(&self, path: &Path) -> Result<(), WriteError> {
        if identity(&links::real(path)).is_some_and(|file| self.inputs.contains(&file)) {
            return Err(WriteError::IsAnInput { path: path.to_owned() });
        }
        Ok(())
    }
}

/// Renaming over a file needs no right to the file itself, so that right is asked for here.
fn may_change(path: &Path, found: &fs::Metadata) -> io::Result<()> {
    // The system lets an administrator write to anything.
    if found.is_file() && found.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is write-protected"));
    }
    File::options().append(true).open(path).map(drop)
}

/// What tells one regular file from another, under whatever name it is reached.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = PathBuf;

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;

    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((found.dev(), found.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok().filter(|real| real.is_file())
}
