//! The one way onto the disk. The [`Guard`] permits each file, all are [staged](Staging), and then all move
//! into place.

mod destination;
mod earlier;
mod guard;
mod links;
mod staging;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use destination::Destination;
pub(crate) use guard::Guard;
pub(crate) use staging::{StagedFile, Staging};

use crate::animation::{Animation, Booklet, Sheet};
use crate::output::{Format, WriteError, frames};
use destination::Place;
use guard::Permit;

/// What saving to one destination may do.
struct Permits {
    /// For each of the destination's files, in order.
    write: Vec<Permit>,
    /// For the frames that a longer run left.
    remove: Vec<Permit>,
}

impl Animation {
    /// Saves to a path. Missing folders are made, and a failure leaves the old files as they were.
    ///
    /// | Path | Writes |
    /// |---|---|
    /// | `solve.gif` | The format of the extension. |
    /// | `step.png` | One still. |
    /// | `frames/`, or an existing folder | `frame-000.png` and on, and `frames.ffconcat`. |
    /// | `name-%03d.png` | A sequence by that pattern, numbered from 0. |
    ///
    /// Numbered frames replace only those that this crate wrote. Any other file in their way is an error.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), WriteError> {
        self.stage(&[Destination::new(path, None)?], &Guard::default())?.commit()
    }

    /// Writes every file beside its place. Whatever is refused, is refused before anything is drawn.
    pub(crate) fn stage(&self, destinations: &[Destination], guard: &Guard) -> Result<Staging, WriteError> {
        let mut all_permits = Vec::new();
        for destination in destinations {
            all_permits.push(permits(destination, self.frame_count(), guard)?);
        }
        let mut staging = Staging::default();
        for (destination, permits) in destinations.iter().zip(all_permits) {
            self.stage_one(destination, &permits.write, &mut staging)?;
            for obsolete in &permits.remove {
                staging.remove_afterward(obsolete);
            }
        }
        Ok(staging)
    }

    fn stage_one(
        &self,
        destination: &Destination,
        permits: &[Permit],
        staging: &mut Staging,
    ) -> Result<(), WriteError> {
        let format = destination.format();
        let Some(new_encoder) = format.stills().filter(|_| !destination.is_one_file()) else {
            return staging.add(&permits[0], |file| self.write(format, file));
        };
        let add = |index: usize, still: io::Result<Vec<u8>>| staging.add_bytes(&permits[index], &still?);
        self.encode_frames(self.frame_count(), || new_encoder(self), add)?;
        if let Some((_, list)) = self.list_of_durations(destination) {
            staging.add_bytes(&permits[self.frame_count()], list.as_bytes())?;
        }
        Ok(())
    }

    /// The file that goes with a folder of frames, and its text.
    pub(crate) fn list_of_durations(&self, destination: &Destination) -> Option<(PathBuf, String)> {
        let Place::Folder(path) = &destination.place else { return None };
        Some((path.join(frames::LIST), frames::list(&self.durations(), destination.format())))
    }
}

fn permits(destination: &Destination, frame_count: usize, guard: &Guard) -> Result<Permits, WriteError> {
    let files = destination.files(frame_count);
    let write = files.iter().map(|file| guard.permit(file)).collect::<Result<_, _>>()?;
    let obsolete = match &destination.place {
        Place::File(_) => Vec::new(),
        Place::Folder(folder) => clear_folder(folder, &files, destination.format())?,
        Place::Sequence { .. } => {
            // A sequence has no list, so only a frame's content can speak for it.
            let is_foreign = |file: &&PathBuf| {
                let real = links::real(file);
                real.is_file() && !earlier::is_like_our_still(&real, destination.format())
            };
            refuse_any(files.iter().filter(is_foreign))?;
            Vec::new()
        }
    };
    let remove = obsolete.iter().map(|file| guard.permit(file)).collect::<Result<_, _>>()?;
    Ok(Permits { write, remove })
}

/// Finds that nobody else's file is in the way of these, and returns the frames of ours that they do not replace.
fn clear_folder(folder: &Path, files: &[PathBuf], format: Format) -> Result<Vec<PathBuf>, WriteError> {
    let real_folder = links::real(folder);
    // Collecting would compile a sort as well.
    let mut ours = BTreeSet::new();
    ours.extend(earlier::frames_in(&real_folder, format));
    if earlier::listed_in(&real_folder).is_some() {
        ours.insert(real_folder.join(frames::LIST));
    }
    let mut foreign = Vec::new();
    for file in files {
        let real = real_folder.join(file.file_name().unwrap_or_default());
        if !ours.remove(&real) && earlier::is_taken(&real) {
            foreign.push(file);
        }
    }
    refuse_any(foreign.into_iter())?;
    Ok(ours.into_iter().collect())
}

fn refuse_any<'a>(mut foreign: impl Iterator<Item = &'a PathBuf>) -> Result<(), WriteError> {
    match foreign.next() {
        Some(first) => Err(WriteError::InTheWay { path: first.clone(), others: foreign.count() }),
        None => Ok(()),
    }
}

impl Sheet {
    /// Saves it as a PDF, which replaces any file there whole or not at all. Missing folders are made.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), WriteError> {
        self.booklet().stage(&[path.as_ref().to_owned()], &Guard::default())?.commit()
    }
}

impl Booklet<'_> {
    pub(crate) fn stage(&self, paths: &[PathBuf], guard: &Guard) -> Result<Staging, WriteError> {
        let mut staging = Staging::default();
        for path in paths {
            staging.add(&guard.permit(path)?, |file| self.write(file))?;
        }
        Ok(staging)
    }
}
