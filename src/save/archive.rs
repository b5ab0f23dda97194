//! A folder of frames as one ZIP file, for where there is no disk.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::folder;
use crate::animation::Animation;
use crate::output::{Format, WriteError};

impl Animation {
    /// A ZIP of the files that saving to a folder would make.
    #[doc(hidden)]
    pub fn zipped_frames(&self) -> Result<Vec<u8>, WriteError> {
        const FORMAT: Format = Format::Png;
        let new_encoder = FORMAT.stills().expect("PNG is a format of stills");
        let (mut zip, count) = (ZipWriter::new(Cursor::new(Vec::new())), self.frame_count());
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut add = |name: &str, bytes: &[u8]| -> io::Result<()> {
            zip.start_file(name, options)?;
            zip.write_all(bytes)
        };
        let add_frame =
            |index, still: io::Result<Vec<u8>>| add(&folder::frame_name(index, count, FORMAT), &still?);
        self.encode_frames(count, || new_encoder(self), add_frame)?;
        add(folder::LIST, folder::list(&self.durations(), FORMAT).as_bytes())?;
        Ok(zip.finish().map_err(io::Error::from)?.into_inner())
    }
}
