//! The safe way onto the disk: an animation is saved to its destinations, all or nothing.

mod archive;
mod destination;
mod folder;
mod links;
mod staging;

use std::io::Write;
use std::path::{Path, PathBuf};

pub use destination::Destination;
pub use staging::StagedFile;

use crate::animation::{Animation, Sheet};
use crate::output::WriteError;
use destination::Place;
use staging::Staging;

impl Animation {
    /// Saves to a path, in the way that [`Destination`] describes. Missing folders are made.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), WriteError> {
        self.save_all(&[Destination::new(path, None)?])
    }

    /// Saves to several destinations. Every file is written in full before the first is moved
    /// into place, so a failure leaves the old files as they were.
    pub fn save_all(&self, destinations: &[Destination]) -> Result<(), WriteError> {
        let mut staging = Staging::default();
        destinations.iter().try_for_each(|destination| self.stage(destination, &mut staging))?;
        staging.commit()
    }

    fn stage(&self, destination: &Destination, staging: &mut Staging) -> Result<(), WriteError> {
        let (format, count) = (destination.format(), self.frame_count());
        if let Place::File(path) = &destination.place {
            return staging.add(path, |file| self.write(format, file));
        }
        if let Some(new_encoder) = format.stills() {
            let files = destination.frame_files(count);
            let add = |index: usize, still: std::io::Result<Vec<u8>>| {
                staging.add(&files[index], |file| Ok(file.write_all(&still?)?))
            };
            self.encode_frames(count, || new_encoder(self), add)?;
        }
        if let Some((path, list)) = self.list_of_durations(destination) {
            staging.add(&path, |file| Ok(file.write_all(list.as_bytes())?))?;
            staging.remove_afterward(destination.frames_beyond(count));
        }
        Ok(())
    }

    /// The file that goes with a folder of frames, and its text.
    pub(crate) fn list_of_durations(&self, destination: &Destination) -> Option<(PathBuf, String)> {
        let Place::Folder(path) = &destination.place else { return None };
        Some((path.join(folder::LIST), folder::list(&self.durations(), destination.format())))
    }
}

impl Sheet {
    /// Saves it as a PDF, which replaces any file there whole or not at all. Missing folders are made.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), WriteError> {
        let mut staging = Staging::default();
        staging.add(path.as_ref(), |file| self.write(file))?;
        staging.commit()
    }
}
