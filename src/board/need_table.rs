//! A board's needs by number, and which candidates can meet each. The fast searches work on these alone.

use super::{Candidate, Cell, Cells, Digit, House, LARGEST_SIZE, Need, Rules};

/// A candidate's cell, row, column and box.
const USUAL_MEMBERSHIPS: usize = 4;

/// A need that a candidate can meet, and the candidate's bit among that need's options.
#[derive(Clone, Copy, Default)]
pub(crate) struct Membership {
    pub(crate) need: u16,
    pub(crate) bit: u16,
}

/// The needs of the cells come first, in reading order, and then each house's for each digit.
pub(crate) struct NeedTable {
    size: usize,
    needs: Vec<Need>,
    options: Vec<[Candidate; LARGEST_SIZE]>,
    usual: Box<[[Membership; USUAL_MEMBERSHIPS]; Candidate::COUNT]>,
    /// Those in diagonals and windows. On a board with neither, the table is empty.
    further: Vec<Vec<Membership>>,
}

impl NeedTable {
    /// The most needs that a board can have: 16x16, with diagonals.
    pub(crate) const MOST: usize = (4 * LARGEST_SIZE + 2) * LARGEST_SIZE;

    /// The most that one candidate can meet: a cell lies in at most two diagonals and windows.
    pub(crate) const MOST_MEMBERSHIPS: usize = USUAL_MEMBERSHIPS + 2;

    pub(super) fn new(rules: &Rules, areas: &[Cells; House::COUNT]) -> Self {
        let of_houses =
            rules.houses().flat_map(|house| rules.digits().map(move |digit| Need::House(house, digit)));
        let needs: Vec<_> = rules.cells().map(Need::Cell).chain(of_houses).collect();
        let mut options = vec![[Cell::at(0).with(Digit::at(0)); LARGEST_SIZE]; needs.len()];
        let (mut usual, mut further) =
            (Box::new([[Membership::default(); USUAL_MEMBERSHIPS]; Candidate::COUNT]), Vec::new());
        let (size, mut own_options) = (usize::from(rules.size()), Vec::new());
        for (number, &need) in needs.iter().enumerate() {
            own_options.clear();
            match need {
                Need::Cell(cell) => own_options.extend(rules.digits().map(|digit| cell.with(digit))),
                Need::House(house, digit) => {
                    own_options.extend(areas[house.index()].iter().map(|cell| cell.with(digit)));
                }
            }
            options[number][..size].copy_from_slice(&own_options);
            // Cells, rows, columns and boxes each have one need for each cell of the board.
            let sort = number / (size * size);
            for (offset, option) in own_options.iter().enumerate() {
                let membership = Membership { need: number as u16, bit: 1 << offset };
                if sort < USUAL_MEMBERSHIPS {
                    usual[option.index()][sort] = membership;
                } else {
                    further.resize(Candidate::COUNT, Vec::new());
                    further[option.index()].push(membership);
                }
            }
        }
        Self { size, needs, options, usual, further }
    }

    pub(crate) fn len(&self) -> usize {
        self.needs.len()
    }

    /// How many of the needs, from the first, are those of cells.
    pub(crate) fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.cell_count() * self.size
    }

    /// A candidate's place among those of this board, in order.
    #[inline]
    pub(crate) fn number_of(&self, candidate: Candidate) -> usize {
        self.cell_need(candidate) * self.size + candidate.digit().index()
    }

    /// The number of the need of a candidate's cell.
    #[inline]
    pub(crate) fn cell_need(&self, candidate: Candidate) -> usize {
        self.usual[candidate.index()][0].need.into()
    }

    pub(crate) fn need(&self, number: usize) -> Need {
        self.needs[number]
    }

    /// The options of a need that have one of these bits.
    #[inline]
    pub(crate) fn options(&self, need: usize, mut bits: u16) -> impl Iterator<Item = Candidate> {
        let options = &self.options[need];
        std::iter::from_fn(move || {
            let option = *options.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(option)
        })
    }

    /// A candidate's memberships in its cell, row, column and box.
    #[inline]
    pub(crate) fn usual(&self, candidate: Candidate) -> [Membership; USUAL_MEMBERSHIPS] {
        self.usual[candidate.index()]
    }

    /// Its memberships in diagonals and windows.
    #[inline]
    pub(crate) fn further(&self, candidate: Candidate) -> &[Membership] {
        self.further.get(candidate.index()).map_or(&[], Vec::as_slice)
    }

    /// Visits both, in loops that the compiler unrolls.
    #[inline(always)]
    pub(crate) fn each_membership(&self, candidate: Candidate, mut visit: impl FnMut(Membership)) {
        for membership in self.usual(candidate) {
            visit(membership);
        }
        for &membership in self.further(candidate) {
            visit(membership);
        }
    }

    /// All but that in its cell.
    #[inline]
    pub(crate) fn houses_of(&self, candidate: Candidate) -> impl Iterator<Item = Membership> {
        self.usual[candidate.index()][1..].iter().chain(self.further(candidate)).copied()
    }

    /// Both together.
    #[inline]
    pub(crate) fn memberships(&self, candidate: Candidate) -> impl Iterator<Item = Membership> {
        self.usual[candidate.index()].iter().chain(self.further(candidate)).copied()
    }
}
