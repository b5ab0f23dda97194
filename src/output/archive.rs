//! A ZIP file whose bytes are the same on every run and machine.

use std::io::{self, Seek, Write};

use tempfile::SpooledTempFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

use super::WriteError;

/// A larger archive waits on disk, so that memory does not grow with the number of frames. A browser has no disk.
const LARGEST_IN_MEMORY: usize = if cfg!(target_family = "wasm") { usize::MAX } else { 8 << 20 };

/// It is made in a file that can seek, since not every reader takes a ZIP whose sizes come after the data.
pub(super) struct Archive(ZipWriter<SpooledTempFile>);

impl Archive {
    pub(super) fn new() -> Self {
        Self(ZipWriter::new(tempfile::spooled_tempfile(LARGEST_IN_MEMORY)))
    }

    pub(super) fn add(
        &mut self,
        name: &str,
        method: CompressionMethod,
        bytes: &[u8],
    ) -> Result<(), WriteError> {
        let options = SimpleFileOptions::default()
            .compression_method(method)
            .last_modified_time(zip::DateTime::default())
            .system(System::Unix);
        let started = self.0.start_file(name, options).map_err(io::Error::from);
        started.and_then(|()| self.0.write_all(bytes)).map_err(WriteError::in_temporary_folder)
    }

    pub(super) fn finish(self, output: &mut dyn Write) -> Result<(), WriteError> {
        let mut file = self.0.finish().map_err(|cause| WriteError::in_temporary_folder(cause.into()))?;
        file.rewind().map_err(WriteError::in_temporary_folder)?;
        io::copy(&mut file, output)?;
        Ok(())
    }
}
