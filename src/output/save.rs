//! Saving an animation to its destinations, all or nothing.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::destination::Place;
use super::format::Encoder;
use super::staging::Staging;
use super::{Destination, WriteError, folder};
use crate::animation::Animation;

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
        if let Encoder::Still(new_encoder) = format.spec().encoder {
            let files = destination.frame_files(count);
            let add = |index: usize, still: std::io::Result<Vec<u8>>| {
                staging.add(&files[index], |file| Ok(file.write_all(&still?)?))
            };
            self.encode_frames(|| new_encoder(self), add)?;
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
