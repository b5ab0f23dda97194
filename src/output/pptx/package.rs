//! An Office Open XML package: a ZIP of parts, their relationships and their content types.

use std::io::Write;

use zip::CompressionMethod;

use crate::output::WriteError;
use crate::output::archive::Archive;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";

/// A relationship's type, and its target from the part's own folder. The first has the id `rId1`.
pub(super) type Relationship<'a> = (&'a str, &'a str);

pub(super) struct Package {
    archive: Archive,
    overrides: String,
}

impl Package {
    pub(super) fn new() -> Self {
        Self { archive: Archive::new(), overrides: String::new() }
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
        self.archive.add(name, CompressionMethod::Stored, bytes)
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
        self.archive.finish(output)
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
        self.archive.add(name, CompressionMethod::Deflated, [DECLARATION, xml].concat().as_bytes())
    }
}
