//! The process's list of temporary files, so that a signal handler can remove them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// While this is held, no temporary file is made, moved into place or discarded by another thread.
pub(super) fn lock() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the temporary files of every save in progress, then calls `exit`, which should end the process.
///
/// Call it from the thread that waits for Ctrl-C. A save that has begun to move its files into
/// place finishes first, and until `exit` returns no other save goes on.
pub fn abandon_saves(exit: impl FnOnce()) {
    let unfinished = lock();
    unfinished.iter().for_each(|path| remove(path));
    exit();
}

/// A temporary file or folder, which is removed unless it has been moved away.
#[derive(Debug)]
pub(super) struct Temporary(PathBuf);

impl Temporary {
    /// Makes one in a folder, under a name that nothing else has.
    pub(super) fn new<T>(folder: &Path, create: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, Self)> {
        let mut unfinished = lock();
        let mut builder = tempfile::Builder::new();
        let (made, path) = builder
            .prefix(".sudoku-render-")
            .suffix(".tmp")
            .disable_cleanup(true)
            .make_in(folder, create)?
            .into_parts();
        unfinished.insert(path.to_path_buf());
        Ok((made, Self(path.to_path_buf())))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut unfinished = lock();
        if unfinished.remove(&self.0) {
            remove(&self.0);
        }
    }
}

fn remove(path: &Path) {
    // Nothing more can be done about one that will not go.
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}
