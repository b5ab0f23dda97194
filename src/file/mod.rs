//! Reading a small file whole, such as a theme, a font or a catalog.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// All of a file, unless it is over a limit. The limit also ends the reading of an endless one.
pub(crate) fn read_whole(path: &Path, most_mebibytes: u64) -> io::Result<Vec<u8>> {
    let (limit, mut bytes) = (most_mebibytes << 20, Vec::new());
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than {most_mebibytes} MiB, which is the limit")));
    }
    Ok(bytes)
}
