//! The options that name either something built in or a file: `--theme` and `--lang`.

use std::path::Path;

use sudoku_render::{Language, Settings, Theme};

use crate::failure::Failure;
use crate::report::Remarks;

pub fn built_in_theme(choice: &Path) -> Option<Theme> {
    choice.to_str().and_then(Theme::named)
}

pub fn theme(choice: &Path, remarks: Remarks) -> Result<Theme, Failure> {
    if let Some(built_in) = built_in_theme(choice) {
        return Ok(built_in);
    } else if !choice.exists() && choice.extension().is_none() {
        let names = Theme::names().collect::<Vec<_>>().join(", ");
        return Err(Failure::usage(format!(
            "there is no theme named {choice:?}\nhint: choose {names}, or a TOML file"
        )));
    }
    let theme = Theme::open(choice).map_err(Failure::failed)?;
    let faults = theme.legibility_faults();
    if !faults.is_empty() {
        let hint = if theme.lacks_a_dark_base() {
            "for a dark page, set base = \"dark\""
        } else {
            "make one color of each pair lighter or darker"
        };
        let faults = faults.join("\n  ");
        remarks
            .warn(&format!("{}: some colors are hard to read:\n  {faults}\nhint: {hint}", choice.display()));
    }
    Ok(theme)
}

pub fn built_in_language(choice: &Path) -> Option<Language> {
    choice.to_str().and_then(Language::named)
}

pub fn language(choice: &Path) -> Result<Language, Failure> {
    if let Some(built_in) = built_in_language(choice) {
        return Ok(built_in);
    } else if !choice.exists() && choice.extension().is_none() {
        let codes = Language::codes().collect::<Vec<_>>().join(", ");
        return Err(Failure::usage(format!(
            "there is no language {choice:?}\nhint: choose {codes}, or a catalog file"
        )));
    }
    Language::open(choice).map_err(Failure::failed)
}

/// Warns about the title and the catalog, if their letters cannot be drawn as they should be.
pub fn warn_about_letters(title: &str, settings: &Settings, remarks: Remarks) {
    // Hebrew and Arabic to Sinhala.
    let needs_shaping = |character| matches!(character, '\u{590}'..='\u{dff}');
    let catalog = settings.catalog_characters();
    let (in_catalog, in_title): (String, String) =
        settings.missing_glyphs().into_iter().partition(|character| catalog.contains(character));
    let catalog: String = catalog.into_iter().collect();
    for (name, text, missing) in [("title", title, in_title), ("catalog", &catalog, in_catalog)] {
        if !missing.is_empty() {
            remarks.warn(&format!(
                "no glyph for {missing:?} in the {name}, so boxes are drawn\nhint: name a font that has it with --font"
            ));
        } else if text.contains(needs_shaping) {
            remarks.warn(&format!(
                "the {name} is drawn letter by letter from left to right, which its script is not"
            ));
        }
    }
}
