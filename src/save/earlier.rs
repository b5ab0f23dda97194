//! Which numbered frames on the disk an earlier run of ours wrote. No others are replaced or removed.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::file::read_whole;
use crate::output::{Format, frames};

/// The list of a million frames is half as large.
const LARGEST_LIST_MEBIBYTES: u64 = 128;
/// Enough of a still's start to tell whether it is like ours.
const HEAD_BYTES: u64 = 1024;

/// How many frames a folder's list of durations names, if it has one that we wrote.
pub(super) fn listed_in(folder: &Path) -> Option<usize> {
    let path = folder.join(frames::LIST);
    // A pipe might never end.
    if !path.is_file() {
        return None;
    }
    let list = read_whole(&path, LARGEST_LIST_MEBIBYTES).ok()?;
    frames::count_in_list(str::from_utf8(&list).ok()?)
}

/// The frames in a folder that its list names, and that nothing else has taken the place of.
pub(super) fn frames_in(folder: &Path, format: Format) -> Vec<PathBuf> {
    let count = listed_in(folder).unwrap_or(0);
    let listed = (0..count).map(|index| folder.join(frames::name(index, count, format)));
    listed.filter(|path| is_like_our_still(path, format)).collect()
}

/// Whether a regular file starts as ours of that format do.
pub(super) fn is_like_our_still(path: &Path, format: Format) -> bool {
    let mut head = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok()
        && format.starts_our_still(&head)
}

/// Whether anything has the name, even a link that leads nowhere.
pub(super) fn is_taken(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}
