//! An Office Open XML package: a ZIP of parts, their relationships and their content types.

use std::io::{self, Seek, Write};

use tempfile::SpooledTempFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

use crate::output::WriteError;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
/// A larger package waits on disk, so that memory does not grow with the number of slides. A browser has no disk.
const LARGEST_IN_MEMORY: usize = if cfg!(target_family = "wasm") { usize::MAX } else { 8 << 20 };

/// A relationship's type, and its target from the part's own folder. The first has the id `rId1`.
pub(super) type Relationship<'a> = (&'a str, &'a str);

pub(super) struct Package {
    // Seekable, since not every reader takes a ZIP whose sizes come after the data.
    zip: ZipWriter<SpooledTempFile>,
    overrides: String,
}

impl Package {
    pub(super) fn new() -> Self {
        Self { zip: ZipWriter::new(tempfile::spooled_tempfile(LARGEST_IN_MEMORY)), overrides: String::new() }
    }

    /// `content_type` is what follows `application/vnd.openxmlformats-`, without `+xml`.
    pub(super) fn part(
        &mut self,
        name: &str,
        content_type: &str,
        xml: &str,
        relationships: &[Relationship],
    ) -> Result<(), WriteError> {
        self.overrides += &format!(
            "<Override PartName=\"/{name}\" ContentType=\"application/vnd.openxmlformats-{content_type}+xml\"/>"
        );
        self.xml(name, xml)?;
        match name.rsplit_once('/').filter(|_| !relationships.is_empty()) {
            Some((folder, file)) => self.relationships(&format!("{folder}/_rels/{file}.rels"), relationships),
            None => Ok(()),
        }
    }

    pub(super) fn png(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        self.file(name, CompressionMethod::Stored, bytes)
    }

    pub(super) fn finish(mut self, roots: &[Relationship], output: &mut dyn Write) -> Result<(), WriteError> {
        self.relationships("_rels/.rels", roots)?;
        let types = format!(
            "<Types xmlns=\"{SCHEMAS}/package/2006/content-types\">\
             <Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>\
             <Default Extension=\"xml\" ContentType=\"application/xml\"/>\
             <Default Extension=\"png\" ContentType=\"image/png\"/>{}</Types>",
            self.overrides,
        );
        self.xml("[Content_Types].xml", &types)?;
        let mut archive = self.zip.finish().map_err(|cause| WriteError::in_temporary_folder(cause.into()))?;
        archive.rewind().map_err(WriteError::in_temporary_folder)?;
        io::copy(&mut archive, output)?;
        Ok(())
    }

    fn relationships(&mut self, name: &str, relationships: &[Relationship]) -> Result<(), WriteError> {
        let entry = |(&(kind, target), number): (&Relationship, usize)| {
            let family = if kind.starts_with("metadata/") { "package" } else { "officeDocument" };
            format!(
                "<Relationship Id=\"rId{number}\" Type=\"{SCHEMAS}/{family}/2006/relationships/{kind}\" Target=\"{target}\"/>"
            )
        };
        let entries: String = relationships.iter().zip(1..).map(entry).collect();
        self.xml(
            name,
            &format!(
                "<Relationships xmlns=\"{SCHEMAS}/package/2006/relationships\">{entries}</Relationships>"
            ),
        )
    }

    fn xml(&mut self, name: &str, xml: &str) -> Result<(), WriteError> {
        self.file(name, CompressionMethod::Deflated, [DECLARATION, xml].concat().as_bytes())
    }

    fn file(&mut self, name: &str, method: CompressionMethod, bytes: &[u8]) -> Result<(), WriteError> {
        // A fixed date and system keep the bytes the same from run to run and machine to machine.
        let options = SimpleFileOptions::default()
            .compression_method(method)
            .last_modified_time(zip::DateTime::default())
            .system(System::Unix);
        let started = self.zip.start_file(name, options).map_err(io::Error::from);
        started.and_then(|()| self.zip.write_all(bytes)).map_err(WriteError::in_temporary_folder)
    }
}
