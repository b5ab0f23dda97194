//! The user's own voice: a folder with a WAV file for each line of the script.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Clip, Line, Speech, SpeechError};

/// The name of the sound of the frame with this index.
pub(super) fn name(index: usize) -> String {
    format!("{index:03}.wav")
}

#[derive(Debug)]
pub(crate) struct Recordings {
    folder: PathBuf,
    /// Those of its WAV files.
    names: BTreeSet<OsString>,
}

impl Recordings {
    pub(super) fn open(folder: &Path) -> Result<Self, SpeechError> {
        let names = wav_names(folder)
            .map_err(|cause| SpeechError::FolderUnreadable { path: folder.to_owned(), cause })?;
        if names.is_empty() {
            return Err(SpeechError::RecordingMissing { path: folder.join(name(0)), others: 0 });
        }
        Ok(Self { folder: folder.to_owned(), names })
    }

    /// A frame with nothing to say may have a recording, and any other must.
    pub(super) fn of(&self, lines: impl Iterator<Item = Line>) -> Result<Speech, SpeechError> {
        let mut unused = self.names.clone();
        let mut missing = Vec::new();
        let mut clips = Vec::new();
        for (index, line) in lines.enumerate() {
            let name = OsString::from(name(index));
            let path = self.folder.join(&name);
            if unused.remove(&name) {
                clips.push(Some(Clip::open(path)?));
            } else if line.text.is_empty() {
                clips.push(None);
            } else {
                missing.push(path);
            }
        }
        if let Some(first) = missing.first() {
            return Err(SpeechError::RecordingMissing { path: first.clone(), others: missing.len() - 1 });
        }
        let unused_recordings = unused.iter().map(|name| self.folder.join(name)).collect();
        Ok(Speech { clips, unused_recordings, _folder: None })
    }
}

fn wav_names(folder: &Path) -> io::Result<BTreeSet<OsString>> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if Path::new(&name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wav")) {
            names.insert(name);
        }
    }
    Ok(names)
}
