//! Comparing the formats that are not pictures, past what tools change without changing them.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use serde_json::Value;
use zip::ZipArchive;

use super::difference::{Difference, Exhibits};
use crate::output::Format;

/// Far more than any part of ours, so that a damaged archive cannot fill the memory.
const LARGEST_PART: u64 = 64 << 20;

pub(super) fn compare(format: Format, path: &Path, golden: &[u8], actual: Vec<u8>) -> Result<(), Difference> {
    let golden = golden.strip_prefix("\u{feff}".as_bytes()).unwrap_or(golden);
    let json = |bytes| serde_json::from_slice::<Value>(bytes).ok();
    let account = match format {
        Format::Json => match json(golden).zip(json(&actual)) {
            Some((old, new)) => first_field(&old, &new).map(|field| format!("the trace{field} differs")),
            None => Some("it is not one JSON trace".to_owned()),
        },
        Format::Pptx | Format::Zip => first_part(golden, &actual),
        Format::Pdf => Some("its content differs".to_owned()),
        _ => first_line(golden, &actual),
    };
    account.map_or(Ok(()), |account| Err(Difference::new(path, account).showing(Exhibits::File(actual))))
}

/// The path to the first value that differs, as `.steps[3].text`.
fn first_field(old: &Value, new: &Value) -> Option<String> {
    let inner = match (old, new) {
        _ if old == new => return None,
        (Value::Object(fields), _) => {
            fields.iter().find_map(|(key, old)| Some(format!(".{key}{}", first_field(old, &new[key])?)))
        }
        (Value::Array(items), _) => items
            .iter()
            .enumerate()
            .find_map(|(index, old)| Some(format!("[{index}]{}", first_field(old, &new[index])?))),
        _ => None,
    };
    Some(inner.unwrap_or_default())
}

/// Line ends do not count, since Git may have changed them.
fn first_line(golden: &[u8], actual: &[u8]) -> Option<String> {
    let (golden, actual) = (String::from_utf8_lossy(golden), String::from_utf8_lossy(actual));
    let same = golden.lines().zip(actual.lines()).take_while(|(old, new)| old == new).count();
    (same < golden.lines().count().max(actual.lines().count())).then(|| format!("line {} differs", same + 1))
}

fn first_part(golden: &[u8], actual: &[u8]) -> Option<String> {
    let (Some(old), Some(new)) = (parts(golden), parts(actual)) else {
        return Some("it cannot be opened as a ZIP archive".to_owned());
    };
    let pixels = |bytes: Option<&Vec<u8>>| super::pixels::of_a_png(bytes?);
    let differs = |name: &&String| {
        let (old, new) = (old.get(*name), new.get(*name));
        old != new && pixels(old).is_none_or(|image| Some(image) != pixels(new))
    };
    let names = old.keys().chain(new.keys()).filter(differs);
    names.min_by_key(|name| (name.len(), *name)).map(|name| format!("its part {name:?} differs"))
}

fn parts(archive: &[u8]) -> Option<BTreeMap<String, Vec<u8>>> {
    let (mut archive, mut parts) = (ZipArchive::new(Cursor::new(archive)).ok()?, BTreeMap::new());
    for index in 0..archive.len() {
        let (part, mut bytes) = (archive.by_index(index).ok()?, Vec::new());
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        if part.is_file() {
            part.take(LARGEST_PART).read_to_end(&mut bytes).ok()?;
            parts.insert(name, bytes);
        }
    }
    Some(parts)
}
