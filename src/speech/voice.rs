//! Where the sound comes from.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::espeak::Espeak;
use super::piper::Piper;
use super::recordings::{self, Recordings};
use super::sound::{Speech, temporary_folder};
use super::{Clip, Line, SpeechError};
use crate::progress::{Unit, Watcher};
use crate::words::Language;

/// A voice that is ready to speak.
#[derive(Debug)]
pub(crate) enum Voice {
    Espeak(Espeak),
    /// The puzzles of a batch take turns.
    Piper(Mutex<Piper>),
    Recordings(Recordings),
}

impl Voice {
    /// Finds the voice that the user chose, or else one for the language.
    pub(crate) fn open(choice: Option<&Path>, language: &Language) -> Result<Self, SpeechError> {
        let Some(choice) = choice else { return Espeak::of(language).map(Self::Espeak) };
        if choice.is_dir() {
            Recordings::open(choice).map(Self::Recordings)
        } else if choice.extension().is_some_and(|extension| extension == "onnx") {
            Ok(Self::Piper(Mutex::new(Piper::start(choice)?)))
        } else {
            Espeak::named(choice).map(Self::Espeak)
        }
    }

    pub(crate) fn is_recorded(&self) -> bool {
        matches!(self, Self::Recordings(_))
    }

    /// The sound of a line for each frame.
    pub(crate) fn speak(
        &self,
        lines: impl ExactSizeIterator<Item = Line>,
        watcher: &Watcher,
    ) -> Result<Speech, SpeechError> {
        match self {
            Self::Espeak(espeak) => synthesize(lines, watcher, |text, file| espeak.speak(text, file)),
            Self::Piper(piper) => synthesize(lines, watcher, |text, file| {
                piper.lock().unwrap_or_else(PoisonError::into_inner).speak(text, file)
            }),
            Self::Recordings(recordings) => recordings.of(lines),
        }
    }
}

fn synthesize(
    lines: impl ExactSizeIterator<Item = Line>,
    watcher: &Watcher,
    speak: impl Fn(&str, &Path) -> Result<(), SpeechError>,
) -> Result<Speech, SpeechError> {
    let folder = temporary_folder()?;
    let count = lines.len() as u64;
    let mut clips = Vec::new();
    for (index, line) in lines.enumerate() {
        watcher.advance(Unit::Frames, index as u64, Some(count));
        if watcher.is_cancelled() {
            return Err(SpeechError::Cancelled);
        }
        // Both programs read `[[...]]` as phonemes.
        let text = line.plain().replace('[', "(").replace(']', ")");
        // Piper fails on a line that has no sound.
        if text.contains(char::is_alphanumeric) {
            let file = folder.path().join(recordings::name(index));
            speak(&text, &file)?;
            clips.push(Some(Clip::open(file)?));
        } else {
            clips.push(None);
        }
    }
    Ok(Speech { clips, unused_recordings: Vec::new(), _folder: Some(folder) })
}
