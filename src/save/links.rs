//! Which file a path leads to.

use std::fs;
use std::path::{Component, Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The file that a path leads to, whether or not it exists yet. `None` for a name of an open
/// descriptor, such as `/dev/stdout`, which must be written through.
pub(super) fn followed(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path.set_file_name(target);
    }
    Some(path)
}

/// The canonical name that a path will have once its missing folders are made. Until then the system
/// cannot say, though `new/../a.txt` is bound to be `a.txt`.
pub(super) fn real(path: &Path) -> PathBuf {
    let mut links_left = MOST_LINKS;
    let start = Path::new(".").canonicalize().unwrap_or_default();
    walk(start, path, &mut links_left)
}

fn walk(mut reached: PathBuf, path: &Path, links_left: &mut usize) -> PathBuf {
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = reached.pop(),
            Component::Prefix(_) | Component::RootDir => reached.push(component),
            Component::Normal(name) => {
                let next = reached.join(name);
                reached = match (next.canonicalize(), fs::read_link(&next)) {
                    (Ok(existing), _) => existing,
                    (Err(_), Ok(dangling)) if *links_left > 0 => {
                        *links_left -= 1;
                        walk(reached, &dangling, links_left)
                    }
                    _ => next,
                };
            }
        }
    }
    reached
}
