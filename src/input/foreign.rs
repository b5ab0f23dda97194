//! Files that are not text, named for what they are by their first bytes.

use super::InputError;

const SAVE_AS_CSV: &str = "save the sheet as CSV, or paste its cells into a text file";

/// A picture in a format that is not read.
pub(super) fn picture(format: &str) -> InputError {
    InputError::unsupported(format!("this is a picture in the {format} format, which is not read"))
        .hint("save it as PNG, JPEG or WebP, or take a screenshot of it")
}

pub(super) fn recognize(head: &[u8]) -> Option<InputError> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|signature| head.starts_with(signature));
    let holds = |text: &[u8]| head.windows(text.len()).any(|window| window == text);
    let named = |what: &str, hint| Some(InputError::unsupported(format!("this is {what}")).hint(hint));
    let has_nul = head.contains(&0) && !starts(&[b"\xff\xfe", b"\xfe\xff"]);
    let is_zip = starts(&[b"PK\x03\x04"]);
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
    } else if is_zip && (holds(b"xl/") || holds(b"opendocument.spreadsheet")) {
        named("a spreadsheet workbook", SAVE_AS_CSV)
    } else if starts(&[b"\xd0\xcf\x11\xe0"])
        || (is_zip && (holds(b"[Content_Types]") || holds(b"docProps/") || holds(b"_rels/")))
    {
        named("an Office workbook or document", SAVE_AS_CSV)
    } else if is_zip {
        named("a ZIP archive or a workbook", "unpack it, or save the sheet as CSV")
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
