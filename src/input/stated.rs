//! What a file or a user says about a puzzle's rules, and the names that rules go by.

use super::error::excerpt;
use super::{InputError, rule_words};
use crate::board::{Clue, ClueKind, GlobalRule, HouseKind, MOST_CLUES, Rules, RulesError, first_fault};

/// Parts of the names of rules that are not offered.
const REFUSED: [&str; 16] = [
    "anti",
    "consec",
    "disjoint",
    "futoshiki",
    "greater",
    "kenken",
    "knight",
    "magic",
    "orth_adj",
    "percent",
    "samurai",
    "sandwich",
    "str8ts",
    "centerdot",
    "slowthermo",
    "doublearrow",
];

/// Parts of the names of clues, and the kinds that each may stand for.
const CLUES: [(&str, &[ClueKind]); 9] = [
    ("arrow", &[ClueKind::Arrow]),
    ("cage", &[ClueKind::Cage]),
    ("extraregion", &[ClueKind::Cage]),
    ("killer", &[ClueKind::Cage, ClueKind::LittleKiller]),
    ("kropki", &[ClueKind::WhiteDot, ClueKind::BlackDot]),
    ("palindrome", &[ClueKind::Palindrome]),
    ("renban", &[ClueKind::Renban]),
    ("thermo", &[ClueKind::Thermometer]),
    ("whisper", &[ClueKind::Whisper]),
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
    pub(super) global_rules: Vec<GlobalRule>,
    /// Each with its line, if it has one of its own.
    pub(super) clues: Vec<(Clue, Option<u64>)>,
    /// There must be a clue of one of these kinds, or else this is the error.
    pub(super) promises: Vec<(Vec<ClueKind>, InputError)>,
    /// Rules in sentences that may say more than the rest of this does.
    pub(super) words: Option<Box<str>>,
    /// Why it cannot be solved, if it has a rule that is not offered.
    pub(super) refusal: Option<InputError>,
}

impl Stated {
    /// What a key, a page's address or a word says, if it names a rule. One that is not offered comes first.
    pub(super) fn named(name: &str) -> Option<Self> {
        let (global_rules, lowercase) = without_global_rules(name.to_ascii_lowercase());
        let letters = lowercase.replace(['-', '_', ' '], "");
        let has =
            |parts: &[&str]| parts.iter().any(|part| lowercase.contains(part) || letters.contains(part));
        if has(&REFUSED) {
            return Some(Self::refused(name));
        }
        let promised = CLUES.into_iter().filter(|(part, _)| has(&[part]));
        let stated = Self {
            global_rules,
            promises: promised.map(|(_, kinds)| (kinds.to_vec(), InputError::without_clues(name))).collect(),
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

    pub(super) fn of_clues(clues: impl IntoIterator<Item = Clue>, line: Option<u64>) -> Self {
        Self { clues: clues.into_iter().map(|clue| (clue, line)).collect(), ..Self::default() }
    }

    /// Why a puzzle with only what is said here cannot be solved: a rule is not offered, or its clues are missing.
    pub(super) fn objection(&self) -> Option<&InputError> {
        self.refusal.as_ref().or_else(|| self.broken_promise(self))
    }

    fn broken_promise<'a>(&self, promising: &'a Self) -> Option<&'a InputError> {
        let is_kept = |kinds: &[ClueKind]| self.clues.iter().any(|(clue, _)| kinds.contains(&clue.kind));
        promising.promises.iter().find(|(kinds, _)| !is_kept(kinds)).map(|(_, error)| error)
    }

    /// The same with each of its errors changed, to give or take a place.
    pub(super) fn with_errors(self, change: impl Fn(InputError) -> InputError) -> Self {
        let promises = self.promises.into_iter().map(|(kinds, error)| (kinds, change(error))).collect();
        Self { promises, refusal: self.refusal.map(change), ..self }
    }

    /// Its clues, unless one cannot be on this board.
    pub(super) fn clues_on(&self, rules: &Rules) -> Result<Vec<Clue>, InputError> {
        let clues: Vec<Clue> = self.clues.iter().map(|(clue, _)| clue.clone()).collect();
        match first_fault(&clues, rules) {
            Some((index, fault)) => Err(InputError::malformed(fault).on(self.clues[index].1)),
            None => Ok(clues),
        }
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
        for rule in other.global_rules {
            if !self.global_rules.contains(&rule) {
                self.global_rules.push(rule);
            }
        }
        // One past the limit is enough to tell of it.
        self.clues.extend(other.clues.into_iter().take((MOST_CLUES + 1).saturating_sub(self.clues.len())));
        for promise in other.promises {
            if self.promises.iter().all(|(known, _)| *known != promise.0) {
                self.promises.push(promise);
            }
        }
        self.words = self.words.take().or(other.words);
        self.refusal = self.refusal.take().or(other.refusal);
    }

    /// The rules of a board of this size. The boxes that the user `added` come before those of the file.
    pub(super) fn rules(&self, size: u8, added: &Self) -> Result<Rules, InputError> {
        if let Some(refusal) = self.objection().or_else(|| self.broken_promise(added)) {
            return Err(refusal.clone());
        }
        let mut rules = self.division(size, added)?;
        if self.has_diagonals || added.has_diagonals {
            rules = rules.with_diagonals();
        }
        if self.has_windows || added.has_windows {
            rules = rules.with_windows().map_err(unsupported)?;
        }
        Ok(self.global_rules.iter().chain(&added.global_rules).copied().fold(rules, Rules::with_global_rule))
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

/// The global rules that a name in small letters has, and the rest of it.
fn without_global_rules(mut name: String) -> (Vec<GlobalRule>, String) {
    let mut found = Vec::new();
    for rule in GlobalRule::ALL {
        let own = rule.name().replace('-', "");
        let letters = name.replace(['-', '_', ' '], "");
        let Some((before, after)) = letters.split_once(&own) else { continue };
        // It may be joined to another word, but "anti-kinght" is a mistyped knight and no king.
        let ends_a_word =
            name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 1 && own.ends_with(word));
        if ends_a_word
            || after.is_empty()
            || ["sudoku", "rule", "constraint"].iter().any(|word| after.starts_with(word))
        {
            found.push(rule);
            name = format!("{before}/{after}");
        }
    }
    (found, name)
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
        error.hint(
            "each region has as many cells as a row; under a map of cages, list the totals, such as A = 15",
        )
    })
}

fn unsupported(error: RulesError) -> InputError {
    InputError::unsupported(error.to_string())
}
