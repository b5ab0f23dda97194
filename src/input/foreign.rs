//! Files that are not text, named for what they are by their first bytes.

use super::InputError;

pub(super) const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Office's files from before 2007, and of later ones that have a password.
pub(super) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

const COPY_THE_GRID: &str = "copy the grid into a text file, or take a screenshot of it";
const SAVE_AS_XLSX: &str = "save it as .xlsx, .ods or CSV";

fn not_read(what: &str, hint: &'static str) -> InputError {
    InputError::unsupported(format!("this is {what}, which is not read")).hint(hint)
}

/// A ZIP archive that is no workbook of ours. OpenDocument files give their media type.
pub(super) fn archive(has_part: impl Fn(&str) -> bool, media_type: &str) -> InputError {
    match media_type.strip_prefix("application/vnd.oasis.opendocument.") {
        Some(kind) if kind.starts_with("text") => not_read("an OpenDocument text document", COPY_THE_GRID),
        Some(kind) if kind.starts_with("presentation") => {
            not_read("an OpenDocument presentation", COPY_THE_GRID)
        }
        Some(_) => not_read("an OpenDocument file other than a workbook", COPY_THE_GRID),
        None if has_part("word/") => not_read("a Word document", COPY_THE_GRID),
        None if has_part("ppt/") => not_read("a PowerPoint presentation", COPY_THE_GRID),
        None if has_part("xl/workbook.bin") => not_read("a binary Excel workbook (.xlsb)", SAVE_AS_XLSX),
        None if has_part("Index/Document.iwa") => not_read(
            "a Numbers, Pages or Keynote document",
            "export a sheet as .xlsx, or take a screenshot of the grid",
        ),
        None => not_read("a ZIP archive", "unpack it, and give the file that holds the puzzle"),
    }
}

/// A compound file is told by the names of its streams, which are in UTF-16.
pub(super) fn compound_file(bytes: &[u8]) -> InputError {
    /// Each entry of the directory has this length, and starts with its name.
    const ENTRY: usize = 128;
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.bytes().chain([0]).flat_map(|byte| [byte, 0]).collect();
        bytes.chunks(ENTRY).any(|entry| entry.starts_with(&name))
    };
    if has_stream("EncryptedPackage") {
        not_read("an Office file with a password", "save a workbook without its password")
    } else if has_stream("WordDocument") {
        not_read("a Word document", COPY_THE_GRID)
    } else if has_stream("PowerPoint Document") {
        not_read("a PowerPoint presentation", COPY_THE_GRID)
    } else if has_stream("Workbook") || has_stream("Book") {
        not_read("an Excel workbook in the old .xls format", SAVE_AS_XLSX)
    } else {
        not_read("an Office file", COPY_THE_GRID)
    }
}

/// A picture in a format that is not read.
pub(super) fn picture(format: &str) -> InputError {
    InputError::unsupported(format!("this is a picture in the {format} format, which is not read"))
        .hint("save it as PNG, JPEG or WebP, or take a screenshot of it")
}

pub(super) fn recognize(head: &[u8]) -> Option<InputError> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|signature| head.starts_with(signature));
    let named = |what: &str, hint| Some(InputError::unsupported(format!("this is {what}")).hint(hint));
    let has_nul = head.contains(&0) && !starts(&[b"\xff\xfe", b"\xfe\xff"]);
    let has_brand = |brands: &[&[u8]]| {
        has_nul && head.get(4..8) == Some(b"ftyp") && brands.iter().any(|brand| head[8..].starts_with(brand))
    };
    if has_brand(&[b"avif", b"avis"]) {
        Some(picture("AVIF"))
    } else if has_brand(&[b"hei", b"hev", b"mif1", b"msf1"]) {
        Some(picture("HEIC").hint("share or export the photo as JPEG, or take a screenshot of it"))
    } else if starts(&[b"II*\0", b"MM\0*"]) {
        Some(picture("TIFF"))
    } else if has_nul && starts(&[b"BM"]) {
        Some(picture("BMP"))
    } else if starts(&[b"%PDF-"]) {
        named("a PDF document, which is not read", "take a screenshot of the grid, and give that")
    } else if starts(&[b"{\\rtf"]) {
        Some(not_read("an RTF document", "save it as plain text, or take a screenshot of the grid"))
    } else if starts(&[b"\x1f\x8b", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"]) {
        named("a compressed file", "unpack it, or pipe it in and give - as the puzzle")
    } else if starts(&[b"version https://git-lfs", b"\xef\xbb\xbfversion https://git-lfs"]) {
        named("a Git LFS pointer, not the file that it points to", "fetch the real file with git lfs pull")
    } else if starts(&[b"\xff\xfe\0\0", b"\0\0\xfe\xff"]) {
        named("UTF-32 text", "save it as UTF-8")
    } else if has_nul {
        named("a binary file, or UTF-16 text without its byte order mark", "save text as UTF-8")
    } else {
        None
    }
}
