//! What a clue is called, what it demands, and how it can still be filled.

use crate::board::{Candidates, Cell, Cells, Clue, ClueKind, Digit, Digits, Geometry, Grid};
use crate::sorting::Sort;
use crate::words::{Hue, Phrase, phrase};

/// More cannot be checked at a glance.
pub(super) const MOST_LISTED: usize = 8;

/// What is said of a constraint before what it rules out.
pub(super) struct Statement {
    pub(super) name: Phrase,
    /// Sentences, from the fullest way to say it to the shortest.
    pub(super) ways: Vec<Phrase>,
}

/// `the 15 cage at r1c1`
pub(crate) fn name(clue: &Clue) -> Phrase {
    let first = clue.cells[0];
    let cell = match clue.kind {
        ClueKind::Cage => clue.area().first().unwrap_or(first).into(),
        // Several of these often start in one cell.
        kind if kind.is_on_an_edge()
            || matches!(kind, ClueKind::Arrow | ClueKind::Between | ClueKind::Thermometer) =>
        {
            phrase!("cell-to-cell", first, last = clue.cells[clue.cells.len() - 1])
        }
        _ => first.into(),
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

/// `The 13 cage at r1c1 has one empty cell, which needs 13 − 9 = 4.`
pub(super) fn rest_of_the_total(cage: &Clue, grid: &Grid) -> Phrase {
    let total = cage.value.unwrap_or(0);
    let placed: Vec<u16> = cage.cells.iter().filter_map(|&cell| Some(grid.get(cell)?.get().into())).collect();
    let terms: String = placed.iter().map(|digit| format!(" − {digit}")).collect();
    let rest = total - placed.iter().sum::<u16>();
    let arithmetic = if placed.is_empty() { rest.to_string() } else { format!("{total}{terms} = {rest}") };
    phrase!("cage-last-cell", clue = name(cage), arithmetic = Phrase::verbatim(arithmetic))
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

/// For a line whose fillings are too many to list: which cell has nothing to go with each struck candidate.
pub(super) fn lacking_partners(
    geometry: &Geometry,
    index: usize,
    options: &[Digits],
    struck: Candidates,
) -> Option<Phrase> {
    let clue = Some(&geometry.clues()[index])
        .filter(|clue| matches!(clue.kind, ClueKind::Whisper | ClueKind::Palindrome))?;
    let lacking_partner = |gone| geometry.demand(index).without_a_partner(gone, options);
    let partners: Cells = struck.iter().map(lacking_partner).collect::<Option<_>>()?;
    let clause = |cell: Cell| {
        let marks: Candidates = struck.iter().filter(|&gone| lacking_partner(gone) == Some(cell)).collect();
        phrase!("clue-no-partner", cell, marks = Phrase::marks(marks).in_hue(Hue::Denial))
    };
    Some(Phrase::paragraphs([rule(clue), Phrase::clauses(partners.iter().map(clause)).sentence()]))
}

/// How a clue can still be filled, as a sentence about what it is called, where that is quickly said.
fn detail(geometry: &Geometry, index: usize, options: &[Digits]) -> Option<Box<dyn Fn(Phrase) -> Phrase>> {
    let clue = &geometry.clues()[index];
    let demand = geometry.demand(index);
    let ways = match clue.kind {
        ClueKind::Cage | ClueKind::Renban if clue.kind == ClueKind::Renban || clue.value.is_some() => {
            let mut sets = demand.combinations(options).filter(|sets| sets.len() <= MOST_LISTED)?;
            sets.order_by_key(|set| set.iter().collect::<Vec<_>>());
            let between = if clue.kind == ClueKind::Cage { "+" } else { "-" };
            any_of(sets.into_iter().map(|set| joined(set.iter(), between)))
        }
        kind if kind.is_on_an_edge() => {
            let written =
                |pair| if kind == ClueKind::Xv { added(pair) } else { format!("({})", joined(pair, ",")) };
            any_of(demand.fillings(options, MOST_LISTED)?.into_iter().map(written))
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
