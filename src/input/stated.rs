//! What a file or a user says about a puzzle's rules, and the names that rules go by.

use super::error::excerpt;
use super::{InputError, rule_words};
use crate::board::{HouseKind, Rules, RulesError};

/// Parts of the names of rules that are not offered.
const REFUSED: [&str; 23] = [
    "anti",
    "arrow",
    "cage",
    "consec",
    "disjoint",
    "futoshiki",
    "greater",
    "kenken",
    "killer",
    "knight",
    "kropki",
    "magic",
    "orth_adj",
    "palindrome",
    "percent",
    "renban",
    "samurai",
    "sandwich",
    "str8ts",
    "thermo",
    "whisper",
    "extraregion",
    "centerdot",
];

const USUAL: [&str; 9] =
    ["classic", "default", "none", "normal", "regular", "standard", "sudoku", "usual", "vanilla"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stated {
    /// The rows and columns of a box.
    pub(super) boxes: Option<(u8, u8)>,
    /// Each cell's region, by any label.
    pub(super) map: Option<Vec<u8>>,
    /// Whether there must be a map.
    pub(super) is_jigsaw: bool,
    pub(super) has_diagonals: bool,
    pub(super) has_windows: bool,
    /// Rules in sentences that may say more than the rest of this does.
    pub(super) words: Option<Box<str>>,
    /// Why it cannot be solved, if it has a rule that is not offered.
    pub(super) refusal: Option<InputError>,
}

impl Stated {
    /// What a key, a page's address or a word says, if it names a rule. One that is not offered comes first.
    pub(super) fn named(name: &str) -> Option<Self> {
        let lowercase = name.to_ascii_lowercase();
        let letters = lowercase.replace(['-', '_', ' '], "");
        let has =
            |parts: &[&str]| parts.iter().any(|part| lowercase.contains(part) || letters.contains(part));
        if has(&REFUSED) {
            return Some(Self::refused(name));
        }
        let stated = Self {
            is_jigsaw: has(&["jigsaw", "irregular", "squiggly"]),
            has_diagonals: has(&["diagonal", "sudokux", "xsudoku"]),
            has_windows: has(&["windoku", "hypersudoku"]) || letters == "hyper",
            ..Self::default()
        };
        (stated != Self::default()).then_some(stated)
    }

    /// What a list of names or a few sentences say, if they speak of any rule.
    pub(super) fn listed(text: &str, refuses_unknown_names: bool) -> Option<Self> {
        let is_only_names = text.split(',').all(|item| item.split_whitespace().count() <= 2);
        let mut all: Option<Self> = None;
        for item in text.split([',', '+', ';', '.']).map(str::trim) {
            let lowercase = item.to_ascii_lowercase();
            let words: Vec<_> = lowercase.split_whitespace().collect();
            let is_no_rule = |word: &&str| {
                ["no", "not", "without", "may", "ignore"].contains(word) || word.starts_with("symmetr")
            };
            let named: Vec<Option<Self>> = match words[..] {
                _ if words.iter().any(is_no_rule) => Vec::new(),
                ["x"] => vec![Self::named("diagonal")],
                [word] if USUAL.contains(&word) => vec![Some(Self::default())],
                [word]
                    if refuses_unknown_names
                        && is_only_names
                        && word.len() > 3
                        && word.starts_with(char::is_alphabetic) =>
                {
                    vec![Self::named(item).or_else(|| Some(Self::refused(item)))]
                }
                [_] | [_, _] => vec![Self::named(item)],
                _ => words.into_iter().map(Self::named).collect(),
            };
            named.into_iter().flatten().for_each(|stated| all.get_or_insert_default().add(stated));
        }
        all
    }

    /// What a text says that is known to give a puzzle's rules, by name or in sentences.
    pub(super) fn described(text: &str) -> Self {
        let stated = Self::listed(text, true).unwrap_or_default();
        let is_named =
            |item: &str| item.split_whitespace().count() <= 2 && Self::listed(item, false).is_some();
        let is_understood =
            text.split([',', '+', ';', '.']).all(|item| is_named(item) || !rule_words::may_add_a_rule(item));
        if is_understood { stated } else { Self { words: Some(excerpt(text).into()), ..stated } }
    }

    /// The same for sentences that stand beside rules given as data, and so add none themselves.
    pub(super) fn in_words(text: &str) -> Self {
        Self { words: rule_words::may_add_a_rule(text).then(|| excerpt(text).into()), ..Self::default() }
    }

    pub(super) fn refused(rule: &str) -> Self {
        Self { refusal: Some(InputError::variant(rule)), ..Self::default() }
    }

    pub(super) fn of_map(labels: Vec<u8>) -> Self {
        Self { map: Some(labels), ..Self::default() }
    }

    pub(super) fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub(super) fn awaits_a_map(&self) -> bool {
        self.is_jigsaw && self.map.is_none()
    }

    /// Adds all that another statement says.
    pub(super) fn add(&mut self, other: Self) {
        self.boxes = other.boxes.or(self.boxes);
        self.map = self.map.take().or(other.map);
        self.is_jigsaw |= other.is_jigsaw;
        self.has_diagonals |= other.has_diagonals;
        self.has_windows |= other.has_windows;
        self.words = self.words.take().or(other.words);
        self.refusal = self.refusal.take().or(other.refusal);
    }

    /// The rules of a board of this size. The boxes that the user `added` come before those of the file.
    pub(super) fn rules(&self, size: u8, added: &Self) -> Result<Rules, InputError> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        let mut rules = self.division(size, added)?;
        if self.has_diagonals || added.has_diagonals {
            rules = rules.with_diagonals();
        }
        if self.has_windows || added.has_windows {
            rules = rules.with_windows().map_err(unsupported)?;
        }
        Ok(rules)
    }

    fn division(&self, size: u8, added: &Self) -> Result<Rules, InputError> {
        let of_the_puzzle = added.map.as_deref().filter(|labels| labels.len() == usize::from(size).pow(2));
        let mapped = self.map.as_deref().or(of_the_puzzle).map(|labels| of_map(labels, size)).transpose()?;
        if let Some((rows, columns)) = added.boxes {
            let rules = Rules::with_boxes(rows, columns).map_err(unsupported)?;
            let is_jigsaw = mapped.is_some_and(|rules| rules.has(HouseKind::Region));
            if is_jigsaw || rules.size() != size {
                let what = if is_jigsaw { "a jigsaw".to_owned() } else { format!("{size}x{size}") };
                return Err(InputError::malformed(format!(
                    "boxes of {rows}x{columns} do not fit this puzzle, which is {what}"
                )));
            }
            return Ok(rules);
        }
        match (mapped, self.boxes, Rules::usual(size)) {
            (Some(rules), ..) => Ok(rules),
            _ if self.is_jigsaw => {
                let error = InputError::unsupported(
                    "this is a variant Sudoku, a jigsaw, but its regions are not given",
                );
                Err(error.hint(WRITE_A_MAP))
            }
            (_, Some((rows, columns)), _) if rows * columns != size => {
                let error = InputError::malformed(format!(
                    "this {size}x{size} grid is drawn in boxes of {rows}x{columns}, which do not have {size} cells"
                ));
                Err(error.hint("correct the borders, or name the boxes with --boxes"))
            }
            (_, Some((rows, columns)), _) => Rules::with_boxes(rows, columns).map_err(unsupported),
            (_, _, Some(usual)) => Ok(usual),
            _ => {
                let error = InputError::unsupported(format!(
                    "a {size}x{size} puzzle has no boxes, so it needs regions"
                ));
                Err(error.hint(WRITE_A_MAP))
            }
        }
    }
}

const WRITE_A_MAP: &str =
    "next to the grid, write a second one with a number or a letter for each cell's region";

fn of_map(labels: &[u8], size: u8) -> Result<Rules, InputError> {
    if labels.len() != usize::from(size).pow(2) {
        let count = labels.len();
        return Err(InputError::malformed(format!("the map of this {size}x{size} puzzle has {count} cells")));
    }
    Rules::with_regions(labels).map_err(|error| {
        if size > 9 {
            return unsupported(error);
        }
        let error = InputError::malformed(format!("in the map of regions, {error}"));
        error.hint("each region has as many cells as a row; killer cages are not supported")
    })
}

fn unsupported(error: RulesError) -> InputError {
    InputError::unsupported(error.to_string())
}
