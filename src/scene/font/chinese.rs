//! The regular and the bold face for Chinese. A web page may leave them out, and fetch them when they are needed.

#[cfg(feature = "wasm-supplied-fonts")]
static SUPPLIED: std::sync::OnceLock<[Vec<u8>; 2]> = std::sync::OnceLock::new();

/// On WebAssembly, hands over `NotoSansCJKsc-Regular.otf` and `NotoSansCJKsc-Bold.otf` of this crate's `fonts/`
/// folder, which this feature leaves out. Until then, Chinese is drawn as boxes. Only the first call counts.
#[cfg(feature = "wasm-supplied-fonts")]
pub fn supply_chinese_fonts(regular: Vec<u8>, bold: Vec<u8>) {
    SUPPLIED.get_or_init(|| [regular, bold]);
}

#[cfg(all(target_family = "wasm", feature = "wasm-supplied-fonts"))]
pub(super) fn files() -> [&'static [u8]; 2] {
    SUPPLIED.get().map_or([&[]; 2], |[regular, bold]| [regular, bold])
}

#[cfg(not(all(target_family = "wasm", feature = "wasm-supplied-fonts")))]
pub(super) fn files() -> [&'static [u8]; 2] {
    [
        include_bytes!("../../../fonts/NotoSansCJKsc-Regular.otf"),
        include_bytes!("../../../fonts/NotoSansCJKsc-Bold.otf"),
    ]
}
