//! What unfinished work has left in the system: temporary files, new folders and running programs.
//! The process keeps one list of them, so that a signal handler can clear them away.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdin, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

struct Unfinished {
    temporaries: BTreeSet<PathBuf>,
    /// The folders made for temporaries. A folder sorts before those inside it.
    new_folders: BTreeSet<PathBuf>,
    programs: Vec<Child>,
}

static UNFINISHED: Mutex<Unfinished> = Mutex::new(Unfinished {
    temporaries: BTreeSet::new(),
    new_folders: BTreeSet::new(),
    programs: Vec::new(),
});

/// While this is held, no other thread starts, finishes or discards anything on the list.
fn lock() -> MutexGuard<'static, Unfinished> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops every save in progress, then calls `exit`, which should end the process. A running ffmpeg or
/// speech program is killed, and the temporary files and the folders made for them are removed.
///
/// Call it from the thread that waits for Ctrl-C. A save that has begun to move its files into
/// place finishes first, and until `exit` returns no other save goes on.
pub fn abandon_saves(exit: impl FnOnce()) {
    let mut unfinished = lock();
    for program in &mut unfinished.programs {
        stop(program);
    }
    for path in &unfinished.temporaries {
        remove(path);
    }
    unfinished.remove_empty_folders();
    exit();
}

impl Unfinished {
    /// A folder that still holds another save's file is not empty, and stays.
    fn remove_empty_folders(&mut self) {
        let innermost_first: Vec<_> = self.new_folders.iter().rev().cloned().collect();
        for folder in innermost_first {
            if fs::remove_dir(&folder).is_ok() {
                self.new_folders.remove(&folder);
            }
        }
    }
}

/// A temporary file or folder. Unless it is moved into place, it is removed, along with any folders
/// that were made for it.
#[derive(Debug)]
pub(crate) struct Temporary(PathBuf);

impl Temporary {
    /// Makes one in a folder that exists, under a name that nothing else has.
    pub(crate) fn new<T>(folder: &Path, create: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, Self)> {
        Self::listed(&mut lock(), folder, create)
    }

    /// Likewise, making the folder if it is missing.
    pub(crate) fn with_folders<T>(
        folder: &Path,
        create: impl FnMut(&Path) -> io::Result<T>,
    ) -> io::Result<(T, Self)> {
        // One lock covers both, since a failed save elsewhere removes the new folders that are empty.
        let mut unfinished = lock();
        let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        unfinished.new_folders.extend(folder.ancestors().take_while(is_missing).map(Path::to_owned));
        let made = fs::create_dir_all(folder).and_then(|()| Self::listed(&mut unfinished, folder, create));
        if made.is_err() {
            unfinished.remove_empty_folders();
        }
        made
    }

    fn listed<T>(
        unfinished: &mut Unfinished,
        folder: &Path,
        create: impl FnMut(&Path) -> io::Result<T>,
    ) -> io::Result<(T, Self)> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".sudoku-render-").suffix(".tmp").disable_cleanup(true);
        let (made, path) = builder.make_in(folder, create)?.into_parts();
        unfinished.temporaries.insert(path.to_path_buf());
        Ok((made, Self(path.to_path_buf())))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut unfinished = lock();
        if unfinished.temporaries.remove(&self.0) {
            remove(&self.0);
            unfinished.remove_empty_folders();
        }
    }
}

/// Renames each temporary to its target and then removes the obsolete files, with no signal handled in between.
/// An error comes with its file.
pub(crate) fn move_into_place<'a>(
    moves: &'a [(Temporary, PathBuf)],
    obsolete: &'a [PathBuf],
) -> Result<(), (io::Error, &'a Path)> {
    let mut unfinished = lock();
    for (temporary, target) in moves {
        fs::rename(temporary.path(), target).map_err(|cause| (cause, target.as_path()))?;
        unfinished.temporaries.remove(temporary.path());
        for folder in target.ancestors() {
            unfinished.new_folders.remove(folder);
        }
    }
    for path in obsolete {
        match fs::remove_file(path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err((cause, path)),
            _ => {}
        }
    }
    Ok(())
}

/// A running program, by its process id. It is killed unless it is waited for.
#[derive(Debug)]
pub(crate) struct Program(u32);

impl Program {
    /// Starts a command whose standard input and standard error are piped, and returns those pipes too.
    pub(crate) fn start(command: &mut Command) -> io::Result<(Self, ChildStdin, ChildStderr)> {
        let mut unfinished = lock();
        let mut child = command.spawn()?;
        let (input, errors) = child.stdin.take().zip(child.stderr.take()).expect("both are piped");
        let program = Self(child.id());
        unfinished.programs.push(child);
        Ok((program, input, errors))
    }

    /// Call it once the program has closed its standard error: a signal can no longer stop it.
    pub(crate) fn wait(self) -> io::Result<ExitStatus> {
        self.unlisted().expect("only waiting or dropping unlists a program").wait()
    }

    fn unlisted(&self) -> Option<Child> {
        let programs = &mut lock().programs;
        let position = programs.iter().position(|child| child.id() == self.0)?;
        Some(programs.swap_remove(position))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(mut child) = self.unlisted() {
            stop(&mut child);
        }
    }
}

// Nothing more can be done about a program or a file that will not go.

fn stop(program: &mut Child) {
    let _ = program.kill().and_then(|()| program.wait());
}

fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}
