//! The clips of a whole animation, and the folder that they are made in.

use std::fs;
use std::path::PathBuf;

use super::{Clip, SpeechError};
use crate::scratch::Temporary;

/// The sound of an animation. It stays on the disk until this is dropped.
#[derive(Debug)]
pub(crate) struct Speech {
    /// One for each frame, unless that is silent.
    pub(crate) clips: Vec<Option<Clip>>,
    /// The user's recordings that belong to no frame.
    pub(crate) unused_recordings: Vec<PathBuf>,
    pub(super) _folder: Option<Temporary>,
}

/// Its path is absolute, so no program can take it for an option.
pub(super) fn temporary_folder() -> Result<Temporary, SpeechError> {
    let parent = std::path::absolute(std::env::temp_dir()).map_err(SpeechError::TemporaryFolder)?;
    let ((), folder) =
        Temporary::new(&parent, |path| fs::create_dir(path)).map_err(SpeechError::TemporaryFolder)?;
    Ok(folder)
}
