//! What the page's form holds, and the library's options that it fills in.

use std::collections::BTreeMap;

use sudoku_render::{Input, Options};

use crate::fault::Fault;

/// The fields that are options of the same name.
const CHOICES: [&str; 6] = ["boxes", "steps", "delay", "theme", "size", "lang"];
const FLAGS: [&str; 4] = ["hint", "fold", "walk", "motion"];
const RULES: [&str; 2] = ["diagonal", "windoku"];
/// The form always has a value for these, and the command line is shorter without the usual one.
const USUAL: [(&str, &str); 2] = [("boxes", "3x3"), ("lang", "en")];

/// The fields of the form, which are also those of the page's address. `docs/web.md` lists them.
pub struct Request(BTreeMap<String, String>);

impl Request {
    pub fn parse(json: &str) -> Result<Self, Fault> {
        serde_json::from_str(json).map(Self).map_err(Fault::choice)
    }

    /// An empty field keeps the command's default.
    fn field(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Leaves out the choices that do not apply, whose controls the page keeps for later.
    fn choice(&self, name: &str) -> Option<&str> {
        let applies = if self.paper().is_some() {
            !FLAGS.contains(&name) && !["delay", "size"].contains(&name)
        } else {
            self.field("hint").is_none() || !["steps", "fold"].contains(&name)
        };
        self.field(name).filter(|&value| applies && !USUAL.contains(&(name, value)))
    }

    /// The paper, if it asks for a worksheet.
    fn paper(&self) -> Option<&str> {
        self.field("format")?.strip_prefix("sheet-")
    }

    /// What the download is called.
    pub fn file(&self) -> String {
        let stem = if self.field("hint").is_some() { "hint" } else { "solve" };
        match self.field("format").unwrap_or("gif") {
            _ if self.paper().is_some() => "worksheet.pdf".to_owned(),
            "frames" => "frames.zip".to_owned(),
            extension => format!("{stem}.{extension}"),
        }
    }

    /// A grid as the command takes it for an argument.
    fn grid(&self, cells: &str) -> Input {
        Input::Text(self.field("regions").map_or(cells.to_owned(), |regions| format!("{cells}|{regions}")))
    }

    /// The choices alone, without the puzzle.
    pub fn choices(&self) -> Result<Options, Fault> {
        let mut options = Options::default();
        for name in CHOICES {
            if let Some(value) = self.choice(name) {
                options.set(name, value)?;
            }
        }
        for name in FLAGS.into_iter().filter(|name| self.choice(name).is_some()) {
            options.set(name, "true")?;
        }
        for rule in RULES.into_iter().filter(|rule| self.field(rule).is_some()) {
            options.set("rules", rule)?;
        }
        if let Some(paper) = self.paper() {
            options.set("sheet", "1")?;
            options.set("paper", paper)?;
        }
        Ok(options)
    }

    pub fn options(&self) -> Result<Options, Fault> {
        let mut options = self.choices()?;
        options.puzzles.push(self.grid(self.field("puzzle").unwrap_or_default()));
        options.progress = self.field("progress").map(|cells| self.grid(cells));
        options.output.push(self.file().into());
        Ok(options)
    }
}
