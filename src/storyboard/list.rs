//! Several choices of steps together, as `--steps` writes them.

use std::fmt;
use std::str::FromStr;

use super::range::with_dots;
use super::{StepRange, StepRangeError};
use crate::solve::{Step, Technique, Trace, UnknownStrategy};

/// The steps to show: those that any of its items selects.
///
/// Parse one from items with commas between them. An item is a [range](StepRange), `hard` for the steps
/// above level 3, or a strategy's name.
///
/// ```
/// # use sudoku_render::*;
/// let trace = Solver::new().solve(&Puzzle::open("puzzles/level-5.prb")?)?;
/// let lesson = Animation::new(trace, &Settings::new().step_list("0,skyscraper,last".parse()?))?;
/// assert_eq!(lesson.frame_count(), 3);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepList(Vec<Item>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Item {
    Range(StepRange),
    Hard,
    Strategy(String),
}

impl Item {
    fn name(&self) -> Option<&str> {
        match self {
            Self::Range(_) => None,
            Self::Hard => Some("hard"),
            Self::Strategy(name) => Some(name),
        }
    }

    fn selects(&self, number: usize, step: &Step) -> bool {
        match self {
            Self::Range(range) => range.contains(number),
            Self::Hard => step.is_hard(),
            Self::Strategy(name) => {
                let has_alias =
                    |known: Technique| known.is_called(step.our_strategy()) && known.is_called(name);
                let names = [step.strategy(), step.our_strategy()];
                names.iter().any(|known| known.eq_ignore_ascii_case(name)) || Technique::all().any(has_alias)
            }
        }
    }
}

impl StepList {
    /// Its ranges, without the items that go by level or strategy.
    pub(crate) fn ranges(&self) -> impl Iterator<Item = StepRange> {
        self.0.iter().filter_map(|item| if let Item::Range(range) = item { Some(*range) } else { None })
    }

    /// Refuses a name that no built-in strategy has. A list takes any name, for strategies of your own.
    pub(crate) fn validate_names(&self) -> Result<(), UnknownStrategy> {
        self.0.iter().try_for_each(|item| match item {
            Item::Strategy(name) => Technique::named(name).map(drop),
            _ => Ok(()),
        })
    }

    /// The items that go by level or strategy, and select no step of a solve.
    pub(crate) fn unused(&self, trace: &Trace) -> Vec<String> {
        let is_used = |item: &Item| (1..).zip(trace.steps()).any(|(number, step)| item.selects(number, step));
        self.0.iter().filter(|item| !is_used(item)).filter_map(Item::name).map(str::to_owned).collect()
    }

    pub(crate) fn selects(&self, number: usize, step: &Step) -> bool {
        self.0.iter().any(|item| item.selects(number, step))
    }
}

impl From<StepRange> for StepList {
    fn from(range: StepRange) -> Self {
        Self(vec![Item::Range(range)])
    }
}

/// The steps with these numbers.
impl FromIterator<usize> for StepList {
    fn from_iter<Numbers: IntoIterator<Item = usize>>(numbers: Numbers) -> Self {
        Self(numbers.into_iter().map(|number| Item::Range(StepRange::only(number))).collect())
    }
}

impl Default for StepList {
    fn default() -> Self {
        StepRange::ALL.into()
    }
}

impl FromStr for StepList {
    type Err = StepRangeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut items = Vec::new();
        for written in text.split([',', '，', '、']).map(str::trim).filter(|written| !written.is_empty()) {
            items.extend(items_in(written).map_err(StepRangeError::in_a_list)?);
        }
        if items.is_empty() {
            return Err(StepRangeError::EMPTY_LIST);
        }
        Ok(Self(items))
    }
}

/// The items between two commas. Spaces part ranges too, but not the words of a replayed step's name.
fn items_in(text: &str) -> Result<Vec<Item>, StepRangeError> {
    let name = text.to_lowercase();
    let dotted = with_dots(text);
    if name == "hard" {
        return Ok(vec![Item::Hard]);
    } else if name.starts_with(char::is_alphabetic) && dotted != "last" && !name.contains("..") {
        return Ok(vec![Item::Strategy(name)]);
    }
    let joined = dotted.split("..").map(str::trim).collect::<Vec<_>>().join("..");
    joined.split_whitespace().map(|range| range.parse().map(Item::Range)).collect()
}

impl fmt::Display for StepList {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |item: &Item| match item {
            Item::Range(range) => range.to_string(),
            named => named.name().unwrap_or_default().to_owned(),
        };
        formatter.write_str(&self.0.iter().map(written).collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_ranges_levels_or_names() {
        let items = vec![
            Item::Range(StepRange::only(0)),
            Item::Hard,
            Item::Strategy("x-wing".to_owned()),
            Item::Range(StepRange::LAST),
        ];
        assert_eq!("0, HARD,X-Wing ,last".parse(), Ok(StepList(items)));
    }

    #[test]
    fn a_list_reads_as_people_type_it() {
        for text in ["3-6,9", " 3 - 6 , 9 ,", "3..6 9", "３－６，９", "3–6、9", "3 .. 6,,9"] {
            assert_eq!(text.parse::<StepList>().unwrap().to_string(), "3..6,9", "{text}");
        }
    }

    #[test]
    fn an_empty_or_broken_item_is_refused() {
        for text in ["", ",", " , ", "hard..3", "3-1", "1 x", "5..3,hard"] {
            assert!(text.parse::<StepList>().is_err(), "{text}");
        }
    }
}
