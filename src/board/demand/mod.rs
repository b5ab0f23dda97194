//! What a clue demands of its cells, as one of a few forms that can tell which candidates have a filling.

mod links;
mod set;
mod sum;

use super::{Candidate, Cell, Cells, Clue, ClueKind, Digit, Digits};
use links::Link;
use set::Set;
pub(super) use sum::MOST_CELLS as MOST_CELLS_OF_A_SUM;
use sum::Sum;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Demand {
    /// Each only once. The options that its methods take are those of these cells, in this order.
    pub(crate) cells: Vec<Cell>,
    form: Form,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    Links(Vec<Link>),
    Set(Set),
    Sum(Sum),
    OneOf(Digits),
    /// The first and the last cell are the ends.
    Between,
    /// The cells hold all of these, among others. Cells that are `peers`, by their places, differ.
    Holds {
        digits: Vec<Digit>,
        peers: Vec<(usize, usize)>,
    },
}

impl Demand {
    /// `peers` gives the cells that must differ from each cell.
    pub(super) fn of(clue: &Clue, peers: &[Cells]) -> Self {
        let mut cells: Vec<Cell> = Vec::new();
        for &cell in &clue.cells {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let value = clue.value.unwrap_or(0);
        let link = |one: Cell, other: Cell, allows: &dyn Fn(u16, u16) -> bool| {
            let place = |cell| cells.iter().position(|&own| own == cell).expect("it is one of them");
            let must_differ = peers[one.index()].contains(other);
            Link::new(place(one), place(other), |a, b| allows(a, b) && !(must_differ && a == b))
        };
        let along = |allows: &dyn Fn(u16, u16) -> bool| {
            Form::Links(clue.cells.windows(2).map(|pair| link(pair[0], pair[1], allows)).collect())
        };
        let with_parity =
            |odd: u8| Form::OneOf(Digits::ALL.iter().filter(|digit| digit.get() % 2 == odd).collect());
        let form = match clue.kind {
            ClueKind::Cage => Form::Set(clue.value.map_or(Set::Any, Set::Total)),
            ClueKind::Renban => Form::Set(Set::Consecutive),
            ClueKind::Thermometer => along(&|a, b| a < b),
            ClueKind::Whisper => along(&|a, b| a.abs_diff(b) >= value),
            ClueKind::WhiteDot => along(&|a, b| a.abs_diff(b) == value),
            ClueKind::BlackDot => along(&|a, b| a == b * value || b == a * value),
            ClueKind::Xv => along(&|a, b| a + b == value),
            ClueKind::Palindrome => {
                let mirrored = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
                Form::Links(mirrored.map(|(&one, &other)| link(one, other, &|a, b| a == b)).collect())
            }
            ClueKind::Odd => with_parity(1),
            ClueKind::Even => with_parity(0),
            ClueKind::Between => Form::Between,
            ClueKind::LittleKiller => Form::Sum(Sum::new(&cells, vec![1; cells.len()], value.into(), peers)),
            ClueKind::Arrow => {
                let (circle, shaft) = clue.circle_and_shaft();
                let places = (0..circle.len() as u32).rev().map(|place| -(10_i32.pow(place)));
                Form::Sum(Sum::new(&cells, places.chain(shaft.iter().map(|_| 1)).collect(), 0, peers))
            }
            ClueKind::Quadruple => {
                let pairs = (0..4).flat_map(|one| (0..one).map(move |other| (one, other)));
                let peers =
                    pairs.filter(|&(one, other)| peers[cells[one].index()].contains(cells[other])).collect();
                Form::Holds { digits: clue.digits.clone(), peers }
            }
        };
        Self { cells, form }
    }

    /// Some cells, less some others, come to a total.
    pub(super) fn of_a_difference(added: Cells, taken: Cells, total: i32, peers: &[Cells]) -> Self {
        let cells: Vec<Cell> = added.iter().chain(taken.iter()).collect();
        let weights = cells.iter().map(|&cell| if added.contains(cell) { 1 } else { -1 }).collect();
        Self { form: Form::Sum(Sum::new(&cells, weights, total, peers)), cells }
    }

    pub(crate) fn area(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&own| own == cell)
    }

    /// Drops options that have no filling, and says whether there may be one. Once each cell has one digit, the
    /// answer is exact. After a no, the options mean nothing.
    pub(crate) fn narrow(&self, options: &mut [Digits]) -> bool {
        match &self.form {
            Form::Links(links) => links::narrow(links, options),
            Form::Set(set) => _ = set.narrow(options),
            Form::Sum(sum) => sum.narrow(options),
            Form::OneOf(digits) => options[0] = options[0] & *digits,
            Form::Between => narrow_between(options),
            Form::Holds { digits, peers } => narrow_quadruple(digits, peers, options),
        }
        options.iter().all(|digits| !digits.is_empty())
    }

    /// The cell of a line that has no digit to go with a candidate, if one cell alone rules that out.
    pub(crate) fn without_a_partner(&self, candidate: Candidate, options: &[Digits]) -> Option<Cell> {
        let Form::Links(links) = &self.form else { return None };
        let place = self.place_of(candidate.cell())?;
        links
            .iter()
            .find_map(|link| Some(self.cells[link.without_a_partner(place, candidate.digit(), options)?]))
    }

    /// The fillings of a sum that come to the least and to the most while a candidate is true.
    pub(crate) fn extremes_with(&self, candidate: Candidate, options: &[Digits]) -> Option<[Vec<Digit>; 2]> {
        let Form::Sum(sum) = &self.form else { return None };
        let place = self.place_of(candidate.cell())?;
        sum.extremes(options, place, candidate.digit())
    }

    /// The sets of digits that a cage or a renban line can still be.
    pub(crate) fn combinations(&self, options: &[Digits]) -> Option<Vec<Digits>> {
        let Form::Set(set) = &self.form else { return None };
        Some(set.narrow(&mut options.to_vec()))
    }

    /// Every way to fill it, unless there are more than so many.
    pub(crate) fn fillings(&self, options: &[Digits], most: usize) -> Option<Vec<Vec<Digit>>> {
        let mut found = Vec::new();
        self.add_fillings(options.to_vec(), most + 1, &mut found);
        (found.len() <= most).then_some(found)
    }

    fn add_fillings(&self, mut options: Vec<Digits>, most: usize, found: &mut Vec<Vec<Digit>>) {
        if found.len() == most || !self.narrow(&mut options) {
            return;
        }
        let Some(open) = options.iter().position(|digits| digits.has_several()) else {
            return found.push(options.iter().filter_map(|digits| digits.first()).collect());
        };
        for digit in options[open].iter() {
            let mut chosen = options.clone();
            chosen[open] = Digits::only(digit);
            self.add_fillings(chosen, most, found);
        }
    }
}

fn narrow_between(options: &mut [Digits]) {
    let last = options.len() - 1;
    let mut fitting = vec![Digits::NONE; options.len()];
    for one in options[0].iter() {
        for other in options[last].iter() {
            let inside: Digits =
                (one.min(other).index() + 1..one.max(other).index()).map(Digit::at).collect();
            if options[1..last].iter().all(|digits| digits.meets(inside)) {
                fitting[0].insert(one);
                fitting[last].insert(other);
                (1..last).for_each(|place| fitting[place] |= options[place] & inside);
            }
        }
    }
    options.copy_from_slice(&fitting);
}

/// Tries each way to give the wanted digits a cell. The other cells keep what those do not rule out.
fn narrow_quadruple(digits: &[Digit], peers: &[(usize, usize)], options: &mut [Digits]) {
    let mut fitting = [Digits::NONE; 4];
    for way in 0..4_usize.pow(digits.len() as u32) {
        let mut left = [options[0], options[1], options[2], options[3]];
        let mut taken = [false; 4];
        let mut is_sound = true;
        for (number, &digit) in digits.iter().enumerate() {
            let place = way / 4_usize.pow(number as u32) % 4;
            is_sound &= !std::mem::replace(&mut taken[place], true);
            left[place] = left[place] & Digits::only(digit);
            for &(one, other) in peers.iter().filter(|&&(one, other)| one == place || other == place) {
                left[one + other - place].remove(digit);
            }
        }
        if is_sound && left.iter().all(|digits| !digits.is_empty()) {
            (0..4).for_each(|place| fitting[place] |= left[place]);
        }
    }
    options.copy_from_slice(&fitting);
}
