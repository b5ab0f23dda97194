//! Several choices of steps together, as `--steps` writes them.

use std::str::FromStr;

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
    #[doc(hidden)]
    pub fn ranges(&self) -> impl Iterator<Item = StepRange> {
        self.0.iter().filter_map(|item| if let Item::Range(range) = item { Some(*range) } else { None })
    }

    /// Refuses a name that no built-in strategy has. A list takes any name, for strategies of your own.
    pub fn validate_names(&self) -> Result<(), UnknownStrategy> {
        self.0.iter().try_for_each(|item| match item {
            Item::Strategy(name) => Technique::named(name).map(drop),
            _ => Ok(()),
        })
    }

    /// The items that go by level or strategy, and select no step of a solve.
    #[doc(hidden)]
    pub fn unused(&self, trace: &Trace) -> Vec<String> {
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
        let item = |text: &str| {
            let text = text.trim().to_lowercase();
            let is_name = text.starts_with(char::is_alphabetic) && text != "last" && !text.contains("..");
            match text.as_str() {
                "hard" => Ok(Item::Hard),
                _ if is_name => Ok(Item::Strategy(text)),
                _ => text.parse().map(Item::Range).map_err(StepRangeError::in_a_list),
            }
        };
        text.split(',').map(item).collect::<Result<_, _>>().map(Self)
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
    fn an_empty_or_broken_item_is_refused() {
        for text in ["", ",", "1,", "1,,2", "hard..3", "1-3", "5..3,hard"] {
            assert!(text.parse::<StepList>().is_err(), "{text}");
        }
    }
}
