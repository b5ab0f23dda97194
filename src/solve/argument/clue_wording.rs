//! What a clue is called, what it demands, and how it can still be filled.

use crate::board::{Clue, ClueKind, Digit, Digits, Geometry};
use crate::words::{Phrase, phrase};

/// More cannot be checked at a glance.
pub(super) const MOST_LISTED: usize = 8;

/// What is said of a constraint before what it rules out.
pub(super) struct Statement {
    pub(super) name: Phrase,
    /// Sentences, from the fullest way to say it to the shortest.
    pub(super) ways: Vec<Phrase>,
}

/// `the 15 cage at r1c1`
pub(super) fn name(clue: &Clue) -> Phrase {
    let cell = if clue.kind == ClueKind::Cage {
        clue.area().first().unwrap_or(clue.cells[0])
    } else {
        clue.cells[0]
    };
    phrase!("clue-name", form = clue.form(), value = usize::from(clue.value.unwrap_or(0)), cell)
}

/// What it demands, as a sentence.
pub(super) fn rule(clue: &Clue) -> Phrase {
    phrase!(
        "clue-demand",
        form = clue.form(),
        clue = name(clue),
        value = usize::from(clue.value.unwrap_or(0)),
        cells = Phrase::some_cells(clue.cells.iter().copied()),
        digits = Phrase::and(clue.digits.iter().copied()),
    )
}

/// `1+5+9`
pub(super) fn added(digits: impl IntoIterator<Item = Digit>) -> String {
    joined(digits, "+")
}

fn joined(digits: impl IntoIterator<Item = Digit>, between: &str) -> String {
    digits.into_iter().map(|digit| digit.get().to_string()).collect::<Vec<_>>().join(between)
}

pub(super) fn any_of(ways: impl IntoIterator<Item = String>) -> Phrase {
    Phrase::or(ways.into_iter().map(Phrase::verbatim))
}

pub(super) fn of_fillings(geometry: &Geometry, index: usize, options: &[Digits]) -> Statement {
    let clue = &geometry.clues()[index];
    let mut ways = Vec::new();
    if let Some(detail) = detail(geometry, index, options) {
        // A cage's name says what it demands.
        if clue.kind != ClueKind::Cage {
            ways.push(Phrase::sentences([rule(clue), detail(phrase!("clue-it"))]));
        }
        ways.push(detail(name(clue)));
    }
    ways.push(rule(clue));
    Statement { name: name(clue), ways }
}

/// How a clue can still be filled, as a sentence about what it is called, where that is quickly said.
fn detail(geometry: &Geometry, index: usize, options: &[Digits]) -> Option<Box<dyn Fn(Phrase) -> Phrase>> {
    let clue = &geometry.clues()[index];
    let demand = geometry.demand(index);
    let ways = match clue.kind {
        ClueKind::Cage | ClueKind::Renban if clue.kind == ClueKind::Renban || clue.value.is_some() => {
            let mut sets = demand.combinations(options).filter(|sets| sets.len() <= MOST_LISTED)?;
            sets.sort_by_key(|set| set.iter().collect::<Vec<_>>());
            let between = if clue.kind == ClueKind::Cage { "+" } else { "-" };
            any_of(sets.into_iter().map(|set| joined(set.iter(), between)))
        }
        kind if kind.is_on_an_edge() => {
            let between = if kind == ClueKind::Xv { "+" } else { "|" };
            any_of(demand.fillings(options, MOST_LISTED)?.into_iter().map(|pair| joined(pair, between)))
        }
        ClueKind::LittleKiller => any_of(demand.fillings(options, MOST_LISTED / 2)?.into_iter().map(added)),
        ClueKind::Arrow => return Some(of_an_arrow(clue, geometry, index, options)),
        ClueKind::Thermometer => {
            let mut fitting = options.to_vec();
            demand.narrow(&mut fitting);
            let lowest = Phrase::verbatim(joined(fitting.iter().filter_map(|digits| digits.first()), "-"));
            let highest =
                Phrase::verbatim(joined(fitting.iter().filter_map(|digits| digits.iter().last()), "-"));
            return Some(Box::new(move |clue| {
                phrase!("clue-range", clue, lowest = lowest.clone(), highest = highest.clone())
            }));
        }
        _ => return None,
    };
    Some(Box::new(move |clue| phrase!("clue-ways", clue, ways = ways.clone())))
}

/// Its few sums, or else the bounds of its circle.
fn of_an_arrow(
    clue: &Clue,
    geometry: &Geometry,
    index: usize,
    options: &[Digits],
) -> Box<dyn Fn(Phrase) -> Phrase> {
    let demand = geometry.demand(index);
    let circle = clue.circle_and_shaft().0.len();
    if let Some(fillings) = demand.fillings(options, MOST_LISTED) {
        let written = |digits: Vec<Digit>| {
            format!(
                "{}={}",
                added(digits[circle..].iter().copied()),
                joined(digits[..circle].iter().copied(), "")
            )
        };
        let ways = any_of(fillings.into_iter().map(written));
        return Box::new(move |clue| phrase!("clue-ways", clue, ways = ways.clone()));
    }
    let mut fitting = options.to_vec();
    demand.narrow(&mut fitting);
    let number = |end: fn(Digits) -> u16| {
        fitting[..circle].iter().fold(0, |number, &digits| 10 * number + usize::from(end(digits)))
    };
    let lowest = number(Digits::lowest);
    let highest = number(Digits::highest);
    Box::new(move |clue| {
        if lowest == highest {
            phrase!("clue-total", clue, total = lowest)
        } else {
            phrase!("clue-bounds", clue, lowest, highest)
        }
    })
}
