//! Files that appear whole or not at all: each is written beside its place, then renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::WriteError;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Files waiting to be moved into place. Dropping it removes them, and the folders made for them.
#[derive(Default)]
pub(super) struct Staging {
    files: Vec<(TempPath, PathBuf)>,
    new_folders: Vec<PathBuf>,
    obsolete: Vec<PathBuf>,
}

impl Staging {
    pub(super) fn add(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut File) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        self.write(path, write).map_err(|error| error.at(path))
    }

    fn write(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut File) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let existing = match fs::metadata(path) {
            Ok(metadata) => Some(metadata),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        let is_replaceable = existing.as_ref().is_none_or(|metadata| metadata.is_file());
        let Some(target) = follow_links(path).filter(|_| is_replaceable) else {
            return write(&mut File::options().append(true).open(path)?);
        };
        let folder = target.parent().unwrap_or(Path::new(""));
        self.make_folder(folder)?;
        // Opened by hand, so that it gets the permissions of any new file and errors stay plain.
        let create = |path: &Path| File::create_new(path);
        let mut temporary =
            tempfile::Builder::new().prefix(".sudoku-render-").suffix(".tmp").make_in(folder, create)?;
        if let Some(old) = &existing {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        write(temporary.as_file_mut())?;
        if existing.is_some() {
            // Some file systems report a full disk only now, while the old file can still be kept.
            temporary.as_file().sync_data()?;
        }
        self.files.push((temporary.into_temp_path(), target));
        Ok(())
    }

    fn make_folder(&mut self, folder: &Path) -> io::Result<()> {
        let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let missing: Vec<_> = folder.ancestors().take_while(is_missing).map(Path::to_owned).collect();
        self.new_folders.extend(missing.into_iter().rev());
        fs::create_dir_all(folder)
    }

    pub(super) fn remove_afterward(&mut self, paths: Vec<PathBuf>) {
        self.obsolete.extend(paths);
    }

    pub(super) fn commit(mut self) -> Result<(), WriteError> {
        self.obsolete.retain(|old| self.files.iter().all(|(_, new)| new != old));
        for (temporary, target) in self.files.drain(..) {
            temporary.persist(&target).map_err(|failure| WriteError::from(failure.error).at(&target))?;
        }
        self.new_folders.clear();
        self.obsolete.iter().try_for_each(|path| match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(WriteError::from(error).at(path)),
            _ => Ok(()),
        })
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        self.files.clear();
        // A folder that another run has since put files in is not empty, and stays.
        self.new_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// The file that a path leads to, whether or not it exists yet. `None` for a name of an open
/// descriptor, such as `/dev/stdout`, which must be written through.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path.set_file_name(target);
    }
    Some(path)
}
