//! What a path asks for: one file, a folder of frames or a numbered sequence.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf, is_separator};

use super::{earlier, links};
use crate::output::{DestinationError, Format, frames};

/// A place to save an animation, and the format to save it in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Destination {
    format: Format,
    pub(super) place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    File(PathBuf),
    Folder(PathBuf),
    Sequence { before: OsString, digits: usize, after: OsString },
}

impl Destination {
    /// Reads a path. A `format` overrides the extension, which may be in any letter case.
    pub(crate) fn new(path: impl AsRef<Path>, format: Option<Format>) -> Result<Self, DestinationError> {
        let path = path.as_ref().to_owned();
        let bytes = path.as_os_str().as_encoded_bytes();
        if bytes.last().is_some_and(|&last| is_separator(last.into())) || path.is_dir() {
            return match format.unwrap_or(Format::Png) {
                format if format.is_still() => Ok(Self { format, place: Place::Folder(path) }),
                format => Err(DestinationError::NotStills { path, format }),
            };
        }
        let has_extension = |format: &Format| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()))
        };
        let Some(format) = format.or_else(|| Format::all().find(has_extension)).filter(|_| !bytes.is_empty())
        else {
            return Err(DestinationError::UnknownExtension { path });
        };
        let sequence = sequence(bytes).filter(|_| format.is_still());
        Ok(Self { format, place: sequence.unwrap_or(Place::File(path)) })
    }

    /// A copy with each placeholder in the path, such as `{name}`, replaced by its value.
    /// A value is never read as a pattern or as another placeholder.
    #[must_use]
    pub(crate) fn fill(&self, placeholders: &[(&str, &OsStr)]) -> Self {
        let fill = |text: &OsStr| filled(text.as_encoded_bytes(), placeholders);
        let place = match &self.place {
            Place::File(path) => Place::File(fill(path.as_os_str()).into()),
            Place::Folder(path) => Place::Folder(fill(path.as_os_str()).into()),
            Place::Sequence { before, digits, after } => {
                Place::Sequence { before: fill(before), digits: *digits, after: fill(after) }
            }
        };
        Self { format: self.format, place }
    }

    /// The format that will be written.
    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn is_one_file(&self) -> bool {
        matches!(self.place, Place::File(_))
    }

    /// Whether it is a folder of frames.
    pub(crate) fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder(_))
    }

    /// Whether it is a numbered sequence of frames.
    pub(crate) fn is_sequence(&self) -> bool {
        matches!(self.place, Place::Sequence { .. })
    }

    /// The file, the folder or the pattern, for messages.
    pub(crate) fn path(&self) -> PathBuf {
        match &self.place {
            Place::File(path) | Place::Folder(path) => path.clone(),
            Place::Sequence { before, digits: 0, after } => joined(before, "%d", after),
            Place::Sequence { before, digits, after } => joined(before, &format!("%0{digits}d"), after),
        }
    }

    /// Every file that an animation of this many frames makes here.
    pub(crate) fn files(&self, frame_count: usize) -> Vec<PathBuf> {
        let mut files = self.frame_files(frame_count);
        match &self.place {
            Place::File(path) => files.push(path.clone()),
            Place::Folder(path) => files.push(path.join(frames::LIST)),
            Place::Sequence { .. } => {}
        }
        files
    }

    /// Whether both write the same to the same place, under whatever name.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.format == other.format && links::real(&self.path()) == links::real(&other.path())
    }

    /// The first frame here that a longer animation left.
    pub(crate) fn frame_beyond(&self, count: usize) -> Option<PathBuf> {
        match &self.place {
            Place::Folder(path) => earlier::frames_in(path, self.format).into_iter().nth(count),
            _ => self.frame_files(count + 1).pop().filter(|next| next.exists()),
        }
    }

    /// The file of each frame; none if the frames do not go into a file each.
    pub(crate) fn frame_files(&self, count: usize) -> Vec<PathBuf> {
        let file = |index: usize| match &self.place {
            Place::File(_) => None,
            Place::Folder(path) => Some(path.join(frames::name(index, count, self.format))),
            Place::Sequence { before, digits, after } => {
                Some(joined(before, &format!("{index:0digits$}"), after))
            }
        };
        (0..count).map_while(file).collect()
    }
}

fn joined(before: &OsStr, middle: &str, after: &OsStr) -> PathBuf {
    [before, middle.as_ref(), after].into_iter().collect::<OsString>().into()
}

fn filled(mut template: &[u8], placeholders: &[(&str, &OsStr)]) -> OsString {
    let mut text = Vec::new();
    while !template.is_empty() {
        let found =
            placeholders.iter().find(|(key, _)| !key.is_empty() && template.starts_with(key.as_bytes()));
        let (length, value) =
            found.map_or((1, &template[..1]), |(key, value)| (key.len(), value.as_encoded_bytes()));
        text.extend(value);
        template = &template[length..];
    }
    os_string(&text)
}

/// Splits a path around the `%d` or `%03d` in its file name.
fn sequence(path: &[u8]) -> Option<Place> {
    let name_start = path.iter().rposition(|&byte| is_separator(byte.into())).map_or(0, |slash| slash + 1);
    (name_start..path.len()).find_map(|at| {
        let (digits, after) = match &path[at..] {
            [b'%', b'd', after @ ..] => (0, after),
            [b'%', b'0', width @ b'1'..=b'9', b'd', after @ ..]
            | [b'%', width @ b'1'..=b'9', b'd', after @ ..] => (usize::from(width - b'0'), after),
            _ => return None,
        };
        Some(Place::Sequence { before: os_string(&path[..at]), digits, after: os_string(after) })
    })
}

fn os_string(bytes: &[u8]) -> OsString {
    #[cfg(unix)]
    return <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).to_owned();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(path: &str, count: usize) -> Vec<String> {
        Destination::new(path, None)
            .unwrap()
            .files(count)
            .iter()
            .map(|file| file.display().to_string())
            .collect()
    }

    #[test]
    fn each_form_of_path_names_its_files() {
        assert_eq!(files("a/SOLVE.GIF", 2), ["a/SOLVE.GIF"]);
        assert_eq!(files("f/", 2), ["f/frame-000.png", "f/frame-001.png", "f/frames.ffconcat"]);
        assert_eq!(files("n-%02d.png", 2), ["n-00.png", "n-01.png"]);
        assert_eq!(files("%d/n%d.png", 2), ["%d/n0.png", "%d/n1.png"]);
        assert_eq!(files("100%done.gif", 2), ["100%done.gif"]);
    }

    #[test]
    fn a_folder_uses_more_digits_only_when_it_must() {
        assert_eq!(files("f/", 1000)[999], "f/frame-999.png");
        assert_eq!(files("f/", 1001)[0], "f/frame-0000.png");
    }
}
