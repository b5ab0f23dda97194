//! What files are called when there is no `-o`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::failure::{Failure, FailureKind};
use crate::options::Topic;
use crate::output::Format;

/// It differs from the name of other puzzles without a file, so that no later run replaces them by default.
const NAME_OF_RANDOM_PUZZLES: &str = "new-sudoku";
/// The fewest in a file's name.
pub(super) const INDEX_DIGITS: usize = 3;

/// What follows the name: the puzzle's index if there are several, then an extension. Stills go in a folder, which has none.
#[derive(Clone, Copy)]
pub(super) struct Naming {
    pub(super) format: Format,
    pub(super) has_index: bool,
}

impl Naming {
    pub(super) fn template(self, name: &str) -> PathBuf {
        let index = if self.has_index { "-{index}" } else { "" };
        if self.format.is_still() {
            format!("{name}{index}/").into()
        } else {
            format!("{name}{index}.{}", self.format.extension()).into()
        }
    }

    /// The first of `new-sudoku`, `new-sudoku-2` and so on that no file in a folder has, under whatever index.
    pub(super) fn unused_in(self, folder: &Path) -> Result<String, Failure> {
        let files = lowercase_names_in(folder).map_err(|cause| {
            let message = format!("cannot list this folder to choose a name that is not taken: {cause}");
            Failure::new(FailureKind::Write, message).with_hint("name a file with -o")
        })?;
        let taken: HashSet<&str> = files.iter().filter_map(|file| self.name_in(file)).collect();
        let mut name = NAME_OF_RANDOM_PUZZLES.to_owned();
        let mut set = 1;
        while taken.contains(name.as_str()) {
            set += 1;
            name = format!("{NAME_OF_RANDOM_PUZZLES}-{set}");
        }
        Ok(name)
    }

    /// The name whose template would give this file.
    fn name_in(self, file: &str) -> Option<&str> {
        let stem = if self.format.is_still() {
            file
        } else {
            file.strip_suffix(self.format.extension())?.strip_suffix('.')?
        };
        if !self.has_index {
            return Some(stem);
        }
        let (name, index) = stem.rsplit_once('-')?;
        let is_an_index = index.len() >= INDEX_DIGITS && index.bytes().all(|byte| byte.is_ascii_digit());
        is_an_index.then_some(name)
    }
}

/// `lesson-x-wing`. Under the usual name, a course would replace another one, or a puzzle's solve.
pub(super) fn name_of_a_course(topics: &[Topic]) -> String {
    // A name must stay short enough for a file system.
    const MOST_NAMED: usize = 6;
    let mut name = "lesson".to_owned();
    for topic in topics.iter().take(MOST_NAMED) {
        name += "-";
        name += &topic.name();
    }
    name
}

/// Some file systems ignore letter case.
fn lowercase_names_in(folder: &Path) -> io::Result<Vec<String>> {
    fs::read_dir(folder)?.map(|file| Ok(file?.file_name().to_string_lossy().to_lowercase())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_cannot_be_listed_is_not_taken_for_an_empty_one() {
        let folder = tempfile::tempdir().unwrap();
        let naming = Naming { format: Format::Gif, has_index: false };
        assert_eq!(naming.unused_in(folder.path()).unwrap(), "new-sudoku");
        let failure = naming.unused_in(&folder.path().join("gone")).unwrap_err();
        assert!(failure.to_string().contains("cannot list this folder"));
    }
}
