//! One parser for each type of value, and the way back to text.

use std::ffi::{OsStr, OsString};
use std::num::{NonZeroU16, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::Input;
use crate::animation::{Paper, PerPage};
use crate::board::{ClueKind, GlobalRule, Rules};
use crate::generate::Requirement;
use crate::output::Format;
use crate::solve::{Grade, Order};
use crate::storyboard::{Pace, PencilMarks, Plays, StepList, StepRangeError, Style};

/// A size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The width.
    pub width: u32,
    /// The height, unless the style's shape gives it.
    pub height: Option<u32>,
}

/// The shape of a board's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    /// How many rows a box has.
    pub rows: u8,
    /// How many columns a box has.
    pub columns: u8,
}

/// A rule that can be added to any puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Both long diagonals hold each digit once.
    Diagonal,
    /// So do four windows of a 9x9.
    Windoku,
    /// It has such clues, which the generator makes and a file must give.
    Clues(ClueKind),
    /// A rule for the whole board.
    Global(GlobalRule),
}

/// What a course teaches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The rules of the game, for a child.
    Rules,
    /// A strategy, or one of a level.
    Technique(Requirement),
}

impl Topic {
    /// As `--teach` takes it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Rules => "rules".to_owned(),
            Self::Technique(wanted) => wanted.name_or_level(),
        }
    }
}

/// The level of a strategy, from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(pub u8);

pub(super) trait Value: Sized {
    /// What stands for it in `--help`.
    const PLACEHOLDER: &'static str;
    /// Whether several are written as one text, with commas between.
    const HAS_COMMAS: bool = true;

    /// An error says what to write instead.
    fn parse(text: &OsStr) -> Result<Self, String>;

    /// Text that parses as the same value.
    fn written(&self) -> OsString;

    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

/// A word or a number in small letters, without the spaces around it or the full-width forms that Chinese and
/// Japanese keyboards type.
pub(super) fn plain(text: &OsStr) -> Result<String, String> {
    let text: String = unicode(text)?.nfkc().collect();
    Ok(text.trim().to_lowercase())
}

fn unicode(text: &OsStr) -> Result<&str, String> {
    text.to_str().ok_or_else(|| "it is not UTF-8 text".to_owned())
}

/// Makes a type with a few named values a [`Value`].
macro_rules! named {
    ($type:ty, $placeholder:literal, $all:expr) => {
        impl Value for $type {
            const PLACEHOLDER: &'static str = $placeholder;

            fn parse(text: &OsStr) -> Result<Self, String> {
                let text = plain(text)?;
                let found = $all.into_iter().find(|(name, _)| *name == text);
                found.map(|(_, value)| value).ok_or_else(|| format!("choose {}", Self::choices().join(", ")))
            }

            fn written(&self) -> OsString {
                $all.into_iter().find(|(_, value)| value == self).map_or("", |(name, _)| name).into()
            }

            fn choices() -> Vec<&'static str> {
                $all.into_iter().map(|(name, _)| name).collect()
            }
        }
    };
}

named!(Format, "NAME", Format::all().map(|format| (format.name(), format)));
named!(Order, "NAME", [("ladder", Order::Ladder), ("human", Order::Human)]);
named!(Pace, "NAME", [("even", Pace::Even), ("reading", Pace::Reading)]);
named!(Style, "NAME", [("explain", Style::Explain), ("plain", Style::Plain), ("board", Style::Board)]);
named!(
    Paper,
    "NAME",
    [
        ("a4", Paper::A4),
        ("a5", Paper::A5),
        ("letter", Paper::Letter),
        ("legal", Paper::Legal),
        ("6x9", Paper::SixByNine)
    ]
);
named!(Grade, "NAME", Grade::ALL.map(|grade| (grade.name(), grade)));
named!(PerPage, "N", [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)]);
named!(
    PencilMarks,
    "WHEN",
    [("auto", PencilMarks::Auto), ("always", PencilMarks::Always), ("never", PencilMarks::Never)]
);

/// Makes a type of whole numbers a [`Value`].
macro_rules! number {
    ($type:ty) => {
        impl Value for $type {
            const PLACEHOLDER: &'static str = "N";

            fn parse(text: &OsStr) -> Result<Self, String> {
                plain(text)?.parse().map_err(|_| format!("write a whole number from {}", <$type>::MIN))
            }

            fn written(&self) -> OsString {
                self.to_string().into()
            }
        }
    };
}

number!(u64);
number!(NonZeroU64);
number!(NonZeroUsize);

impl Value for PathBuf {
    const PLACEHOLDER: &'static str = "PATH";
    const HAS_COMMAS: bool = false;

    fn parse(text: &OsStr) -> Result<Self, String> {
        if text.is_empty() { Err("it is empty".to_owned()) } else { Ok(text.into()) }
    }

    fn written(&self) -> OsString {
        self.into()
    }
}

impl Value for Input {
    const PLACEHOLDER: &'static str = "FILE";

    fn parse(text: &OsStr) -> Result<Self, String> {
        PathBuf::parse(text).map(Self::from_argument)
    }

    fn written(&self) -> OsString {
        self.argument()
    }
}

impl Value for String {
    const PLACEHOLDER: &'static str = "TEXT";

    fn parse(text: &OsStr) -> Result<Self, String> {
        unicode(text).map(str::to_owned)
    }

    fn written(&self) -> OsString {
        self.into()
    }
}

impl Value for Duration {
    const PLACEHOLDER: &'static str = "TIME";

    fn parse(text: &OsStr) -> Result<Self, String> {
        const FORMS: &str = "write milliseconds as 500 or 500ms, or seconds as 0.5s";
        const A_DAY: f64 = 86_400_000.0;
        let text = plain(text)?;
        let number_length = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
        let (number, unit) = text.split_at(number_length);
        let value: f64 = number.parse().map_err(|_| FORMS)?;
        let milliseconds = match unit.trim() {
            "" if number.contains('.') => {
                return Err(format!("a bare number is whole milliseconds; for seconds, write {number}s"));
            }
            "" | "ms" => value,
            "s" => value * 1000.0,
            _ => return Err(FORMS.to_owned()),
        };
        if milliseconds > A_DAY {
            return Err("a time can be at most a day".to_owned());
        }
        Ok(Self::from_micros((milliseconds * 1000.0).round() as u64))
    }

    fn written(&self) -> OsString {
        match self.as_micros() % 1000 {
            0 => self.as_millis().to_string().into(),
            micros => format!("{}.{micros:03}ms", self.as_millis()).into(),
        }
    }
}

impl Value for Plays {
    const PLACEHOLDER: &'static str = "N";

    fn parse(text: &OsStr) -> Result<Self, String> {
        match plain(text)?.as_str() {
            "forever" => Ok(Self::Forever),
            number => number
                .parse()
                .map(Self::Times)
                .map_err(|_| format!("write a number from 1 to {}, or forever", NonZeroU16::MAX)),
        }
    }

    fn written(&self) -> OsString {
        match self {
            Self::Forever => "forever".into(),
            Self::Times(count) => count.to_string().into(),
        }
    }
}

/// What stands between the two numbers of `1280x720` or `2x3`.
const TIMES: [char; 2] = ['x', '×'];

impl Value for Size {
    const PLACEHOLDER: &'static str = "WxH";

    fn parse(text: &OsStr) -> Result<Self, String> {
        const FORMS: &str = "write pixels as 1280x720, or 1280 for the width alone; a side is at most 8192";
        let side = |side: &str| side.trim().parse().map_err(|_| FORMS);
        let text = plain(text)?;
        Ok(match text.split_once(TIMES) {
            Some((width, height)) => Self { width: side(width)?, height: Some(side(height)?) },
            None => Self { width: side(&text)?, height: None },
        })
    }

    fn written(&self) -> OsString {
        match self.height {
            Some(height) => format!("{}x{height}", self.width).into(),
            None => self.width.to_string().into(),
        }
    }
}

impl Value for BoxShape {
    const PLACEHOLDER: &'static str = "RxC";

    fn parse(text: &OsStr) -> Result<Self, String> {
        const FORMS: &str = "write a box's rows and columns, such as 2x3";
        let text = plain(text)?;
        let (rows, columns) = text.split_once(TIMES).ok_or(FORMS)?;
        let rows = rows.trim().parse().map_err(|_| FORMS)?;
        let columns = columns.trim().parse().map_err(|_| FORMS)?;
        Rules::with_boxes(rows, columns).map_err(|error| {
            // It may be the size of the whole board.
            match Rules::usual(rows).filter(|_| rows == columns).and_then(|rules| rules.box_shape()) {
                Some((down, across)) => {
                    format!("{error}\nhint: a {rows}x{rows} board has --boxes {down}x{across}")
                }
                None => error.to_string(),
            }
        })?;
        Ok(Self { rows, columns })
    }

    fn written(&self) -> OsString {
        format!("{}x{}", self.rows, self.columns).into()
    }
}

impl Value for Rule {
    const PLACEHOLDER: &'static str = "NAME";

    fn parse(text: &OsStr) -> Result<Self, String> {
        match plain(text)?.as_str() {
            "diagonal" => Ok(Self::Diagonal),
            "windoku" => Ok(Self::Windoku),
            "jigsaw" => Err("a jigsaw's regions come from its file, as a map after the grid".to_owned()),
            "killer" => Ok(Self::Clues(ClueKind::Cage)),
            other => GlobalRule::named(other)
                .map(Self::Global)
                .or(ClueKind::named(other).map(Self::Clues))
                .ok_or_else(|| {
                    let choices =
                        ["diagonal", "windoku"].into_iter().chain(GlobalRule::ALL.map(GlobalRule::name));
                    let choices = choices.chain(ClueKind::ALL.map(ClueKind::name_of_its_puzzle));
                    format!(
                        "the rule {other:?} is not supported; the choices are {}",
                        choices.collect::<Vec<_>>().join(", ")
                    )
                }),
        }
    }

    fn written(&self) -> OsString {
        match self {
            Self::Diagonal => "diagonal".into(),
            Self::Windoku => "windoku".into(),
            Self::Clues(kind) => kind.name_of_its_puzzle().into(),
            Self::Global(rule) => rule.name().into(),
        }
    }
}

impl Value for Level {
    const PLACEHOLDER: &'static str = "N";

    fn parse(text: &OsStr) -> Result<Self, String> {
        match plain(text)?.parse() {
            Ok(level @ 1..=7) => Ok(Self(level)),
            _ => Err("write a level from 1 to 7".to_owned()),
        }
    }

    fn written(&self) -> OsString {
        self.0.to_string().into()
    }
}

impl Value for Requirement {
    const PLACEHOLDER: &'static str = "NAME_OR_LEVEL";

    fn parse(text: &OsStr) -> Result<Self, String> {
        plain(text)?.parse().map_err(|error| {
            format!("{error}\nhint: write a name from --list-strategies, or a level from 1 to 7")
        })
    }

    fn written(&self) -> OsString {
        self.name_or_level().into()
    }
}

impl Value for Topic {
    const PLACEHOLDER: &'static str = "NAME_OR_LEVEL";

    fn parse(text: &OsStr) -> Result<Self, String> {
        let text = plain(text)?;
        if text == "rules" {
            return Ok(Self::Rules);
        }
        text.parse().map(Self::Technique).map_err(|error| {
            format!("{error}\nhint: write rules, a name from --list-strategies, or levels such as 1,2,3")
        })
    }

    fn written(&self) -> OsString {
        self.name().into()
    }
}

impl Value for StepList {
    const PLACEHOLDER: &'static str = "LIST";

    fn parse(text: &OsStr) -> Result<Self, String> {
        unicode(text)?.parse().map_err(|error: StepRangeError| error.to_string())
    }

    fn written(&self) -> OsString {
        self.to_string().into()
    }
}
