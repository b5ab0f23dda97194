//! What can be wrong with a clue by itself, or with two of them, whatever the digits are.

use super::global_rule::apart;
use super::{Cell, Cells, Clue, ClueKind, Rules};

/// A real puzzle has a few dozen.
pub(crate) const MOST_CLUES: usize = 400;
const LONGEST_CIRCLE: usize = 3;
const LONGEST_SUM: usize = 32;

/// The index of the first clue that cannot be, and a clause on why.
pub(crate) fn first_fault(clues: &[Clue], rules: &Rules) -> Option<(usize, String)> {
    if clues.len() > MOST_CLUES {
        return Some((MOST_CLUES, format!("a puzzle can have at most {MOST_CLUES} clues")));
    }
    let mut caged = Cells::NONE;
    for (index, clue) in clues.iter().enumerate() {
        if let Some(fault) = of_its_cells(clue, rules)
            .or_else(|| of_its_shape(clue, rules))
            .or_else(|| of_its_value(clue, rules))
        {
            return Some((index, format!("{clue} {fault}")));
        }
        if clue.kind == ClueKind::Cage && clue.value.is_some() {
            if let Some(shared) = (caged & clue.area()).first() {
                return Some((index, format!("{clue} overlaps another cage in {shared}")));
            }
            caged |= clue.area();
        }
    }
    None
}

fn of_its_cells(clue: &Clue, rules: &Rules) -> Option<String> {
    let size = usize::from(rules.size());
    if let Some(outside) = clue.cells.iter().find(|cell| rules.cell(cell.row(), cell.column()).is_none()) {
        return Some(format!("has {outside}, which is not on a {size}x{size} board"));
    }
    let (fewest, most) = match clue.kind {
        ClueKind::Odd | ClueKind::Even => (1, 1),
        ClueKind::Xv | ClueKind::WhiteDot | ClueKind::BlackDot => (2, 2),
        ClueKind::Quadruple => (4, 4),
        ClueKind::Cage | ClueKind::LittleKiller => (1, size),
        ClueKind::Thermometer | ClueKind::Renban => (2, size),
        ClueKind::Arrow => (clue.circle_and_shaft().0.len() + 1, LONGEST_SUM),
        ClueKind::Between => (3, size * size),
        ClueKind::Whisper | ClueKind::Palindrome => (2, size * size),
    };
    let count = clue.cells.len();
    if !(fewest..=most).contains(&count) {
        let wanted = if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") };
        return Some(format!("has the wrong number of cells: {count}, not {wanted}"));
    }
    // These lines may close into a loop, or cross themselves.
    let may_return = matches!(clue.kind, ClueKind::Whisper | ClueKind::Palindrome);
    let repeated = (1..count).find(|&place| clue.cells[..place].contains(&clue.cells[place]))?;
    (!may_return).then(|| format!("has {} twice", clue.cells[repeated]))
}

fn of_its_shape(clue: &Clue, rules: &Rules) -> Option<String> {
    let cells = &clue.cells[..];
    let first_gap = |cells: &[Cell], touch: &dyn Fn(Cell, Cell) -> bool| {
        let gap = cells.windows(2).find(|pair| !touch(pair[0], pair[1]))?;
        Some(format!("is broken between {} and {}", gap[0], gap[1]))
    };
    let touch = |one, other| apart(one, other).1 == 1;
    match clue.kind {
        ClueKind::Arrow => {
            let (circle, shaft) = clue.circle_and_shaft();
            // The line may leave any cell of the circle.
            let start = circle.iter().find(|&&cell| touch(cell, shaft[0])).or(circle.last())?;
            first_gap(circle, &touch).or_else(|| first_gap(&[&[*start], shaft].concat(), &touch))
        }
        kind if kind.is_a_line() => first_gap(cells, &touch),
        kind if kind.is_on_an_edge() => {
            (apart(cells[0], cells[1]) != (0, 1)).then(|| format!("shares no edge with {}", cells[1]))
        }
        ClueKind::Quadruple => {
            let is_a_square = cells.iter().all(|&one| cells.iter().all(|&other| apart(one, other).1 <= 1));
            (!is_a_square).then(|| "is not four cells around one corner".to_owned())
        }
        ClueKind::LittleKiller => {
            let is_straight = cells
                .iter()
                .enumerate()
                .all(|(steps, &cell)| apart(cells[0], cell) == (steps as u8, steps as u8));
            let (down, right) = clue.direction(rules);
            let leaves_the_board =
                |cell: Cell, way: i8| rules.cell_beyond(cell, way * down, way * right).is_none();
            let is_at_the_border =
                leaves_the_board(cells[0], -1) && leaves_the_board(cells[cells.len() - 1], 1);
            first_gap(cells, &touch).or_else(|| {
                (!is_straight || !is_at_the_border)
                    .then(|| "is not a diagonal from border to border".to_owned())
            })
        }
        _ => None,
    }
}

fn of_its_value(clue: &Clue, rules: &Rules) -> Option<String> {
    let size = u16::from(rules.size());
    let count = clue.cells.len() as u16;
    if clue.kind == ClueKind::Quadruple {
        let are_sound = (1..=4).contains(&clue.digits.len())
            && clue.digits.iter().all(|digit| u16::from(digit.get()) <= size);
        return (!are_sound).then(|| format!("needs one to four digits from 1 to {size}"));
    }
    let Some(value) = clue.value else {
        return matches!(clue.kind, ClueKind::LittleKiller | ClueKind::Xv).then(|| "has no total".to_owned());
    };
    let (what, lowest, highest) = match clue.kind {
        ClueKind::Cage => ("total", count * (count + 1) / 2, count * (2 * size + 1 - count) / 2),
        ClueKind::LittleKiller => ("total", count, count * size),
        ClueKind::Xv => {
            return (value != 5 && value != 10).then(|| format!("has a total of {value}, not 5 or 10"));
        }
        ClueKind::Arrow => ("circle", 1, LONGEST_CIRCLE as u16),
        ClueKind::WhiteDot | ClueKind::Whisper => ("difference", 1, size - 1),
        ClueKind::BlackDot => ("ratio", 2, size),
        _ => return Some("takes no number".to_owned()),
    };
    (!(lowest..=highest).contains(&value))
        .then(|| format!("has an impossible {what}: {value} is not from {lowest} to {highest}"))
}
