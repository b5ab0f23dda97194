//! Theme files: TOML that names a base theme and overrides any of its colors.

use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::Theme;
use crate::file::read_whole;
use crate::scene::color::Color;
use crate::sorting::Sort;
use crate::words::plain::{all_of, any_of};

/// Far more than any theme, so that a wrong file is refused quickly.
const MOST_MEBIBYTES: u64 = 1;

/// A theme file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ThemeError(String);

impl Theme {
    /// Reads a theme file. See [`from_toml`](Self::from_toml).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ThemeError> {
        let in_file =
            |fault: &dyn std::fmt::Display| ThemeError(format!("{}: {fault}", path.as_ref().display()));
        let bytes = read_whole(path.as_ref(), MOST_MEBIBYTES).map_err(|cause| in_file(&cause))?;
        let text = String::from_utf8(bytes).map_err(|_| in_file(&"it is not UTF-8 text, as TOML must be"))?;
        Self::from_toml(&text).map_err(|error| in_file(&error))
    }

    /// Reads a theme from TOML. An unknown key is an error.
    ///
    /// ```
    /// let theme = sudoku_render::Theme::from_toml("base = 'light'\nlevel_1 = '#0044cc'\npage = [255, 250, 240]")?;
    /// assert_ne!(Some(theme), sudoku_render::Theme::named("light"));
    /// # Ok::<(), sudoku_render::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, ThemeError> {
        let text = text.trim_start_matches('\u{feff}');
        let at = |position: usize, fault: &str| {
            let line = 1 + text.bytes().take(position).filter(|&byte| byte == b'\n').count();
            ThemeError(format!("line {line}: {fault}"))
        };
        let table = DeTable::parse(text)
            .map_err(|error| at(error.span().map_or(0, |span| span.start), error.message()))?;
        let mut entries: Vec<_> = table
            .get_ref()
            .iter()
            .map(|(key, value)| (key.span().start, key.get_ref().as_ref(), value.get_ref()))
            .collect();
        entries.order_by_key(|&(position, key, _)| (key != "base", position));
        let mut theme = Self::default();
        for &(position, key, value) in &entries {
            theme.set(key, value).map_err(|fault| at(position, &fault))?;
        }
        // A set's key colors the case of its letter too, unless the file has a key for that.
        let has = |key: String| entries.iter().any(|&(_, written, _)| written == key);
        for (index, letter) in ['a', 'b', 'c'].into_iter().enumerate() {
            if has(format!("set_{letter}")) && !has(format!("case_{letter}")) {
                theme.cases[index] = theme.sets[index];
            }
        }
        Ok(theme)
    }

    fn set(&mut self, key: &str, value: &DeValue) -> Result<(), String> {
        match key {
            "base" => {
                *self = value
                    .as_str()
                    .and_then(Self::named)
                    .ok_or_else(|| format!("base must be {}", any_of(Self::names())))?
            }
            "level_pips" => self.level_pips = value.as_bool().ok_or("level_pips must be true or false")?,
            _ => {
                let mut colors = self.colors();
                let known =
                    all_of(["base", "level_pips"].into_iter().chain(colors.iter().map(|(name, _)| *name)));
                let (_, slot) = colors
                    .iter_mut()
                    .find(|(name, _)| *name == key)
                    .ok_or_else(|| format!("unknown key {key:?}\nhint: the keys are {known}"))?;
                **slot = color(value).ok_or_else(|| {
                    format!("{key} is not a color\nhint: write \"#1a2b3c\" or [26, 43, 60]")
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn colors(&mut self) -> Vec<(&'static str, &mut Color)> {
        let single = [
            ("page", &mut self.page),
            ("text", &mut self.text),
            ("muted", &mut self.muted),
            ("track", &mut self.track),
            ("cell_line", &mut self.cell_line),
            ("box_line", &mut self.box_line),
            ("given", &mut self.given),
            ("removed", &mut self.removed),
            ("fin", &mut self.fin),
        ];
        let levels = ["level_1", "level_2", "level_3", "level_4", "level_5", "level_6", "level_7"];
        (single.into_iter())
            .chain(["box_odd", "box_even"].into_iter().zip(&mut self.boxes))
            .chain(["tint_odd", "tint_even"].into_iter().zip(&mut self.tints))
            .chain(levels.into_iter().zip(&mut self.levels))
            .chain(["case_a", "case_b", "case_c"].into_iter().zip(&mut self.cases))
            .chain(["set_a", "set_b", "set_c"].into_iter().zip(&mut self.sets))
            .collect()
    }
}

fn color(value: &DeValue) -> Option<Color> {
    let channels: Vec<u8> = match value {
        DeValue::Array(items) => {
            let channel = |item: &DeValue| {
                item.as_integer().and_then(|number| u8::from_str_radix(number.as_str(), number.radix()).ok())
            };
            items.iter().map(|item| channel(item.get_ref())).collect::<Option<_>>()?
        }
        _ => {
            let digits = value
                .as_str()?
                .strip_prefix('#')?
                .chars()
                .map(|digit| digit.to_digit(16).map(|value| value as u8));
            match &digits.collect::<Option<Vec<_>>>()?[..] {
                short @ [_, _, _] => short.iter().map(|digit| digit * 17).collect(),
                long @ [_, _, _, _, _, _] => long.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
                _ => return None,
            }
        }
    };
    channels.try_into().ok().map(Color)
}
