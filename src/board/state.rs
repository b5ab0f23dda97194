//! A board in mid-solve.

use super::{Candidate, Candidates, Cell, Cells, Digit, Digits, Grid, House, Need};

/// The digits placed so far and the candidates that remain in the empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    placed: Candidates,
    empty: Cells,
    // The same candidates twice, since strategies ask both by cell and by digit.
    marks: [Digits; 81],
    open: Candidates,
}

impl Board {
    /// The board with these digits and every candidate that they allow.
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self {
            grid: Grid::default(),
            placed: Candidates::NONE,
            empty: Cells::ALL,
            marks: [Digits::ALL; 81],
            open: Candidates::ALL,
        };
        grid.digits().for_each(|digit| board.place(digit));
        board
    }

    /// The placed digits, givens included.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The digits that a cell can still take; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.marks(cell).iter()
    }

    /// The empty cells of a house that can still take a digit.
    pub fn places(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.spots(house, digit).iter()
    }

    /// Whether the candidate's cell is empty and can still take its digit.
    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell()).contains(candidate.digit())
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    pub(crate) fn empty(&self) -> Cells {
        self.empty
    }

    /// The cells in which a digit is placed.
    pub(crate) fn holding(&self, digit: Digit) -> Cells {
        self.placed.cells(digit)
    }

    pub(crate) fn open(&self) -> Candidates {
        self.open
    }

    pub(crate) fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    pub(crate) fn cells_with(&self, digit: Digit) -> Cells {
        self.open.cells(digit)
    }

    pub(crate) fn spots(&self, house: House, digit: Digit) -> Cells {
        self.cells_with(digit) & house.area()
    }

    /// The digits that any of these cells can take.
    pub(crate) fn marks_in(&self, cells: Cells) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.marks(cell))
    }

    /// The cells with exactly this many candidates.
    pub(crate) fn cells_with_count(&self, count: usize) -> Cells {
        self.empty.iter().filter(|&cell| self.marks(cell).len() == count).collect()
    }

    /// The candidates that are gone from a need although no placed digit accounts for it.
    pub(crate) fn struck_from(&self, need: Need) -> impl Iterator<Item = Candidate> + '_ {
        need.options().filter(|&option| {
            !self.is_open(option) && self.empty.contains(option.cell()) && self.blockers(option).is_empty()
        })
    }

    /// The cells whose placed digit rules out this candidate.
    pub(crate) fn blockers(&self, candidate: Candidate) -> Cells {
        self.holding(candidate.digit()) & candidate.cell().peers()
    }

    pub(crate) fn place(&mut self, placed: Candidate) {
        let (cell, digit) = (placed.cell(), placed.digit());
        self.grid.set(cell, Some(digit));
        self.placed.insert(placed);
        self.empty = self.empty.without(cell);
        self.candidates(cell).for_each(|other| self.eliminate(cell.with(other)));
        let peers = self.cells_with(digit) & cell.peers();
        peers.iter().for_each(|peer| self.eliminate(peer.with(digit)));
    }

    pub(crate) fn eliminate(&mut self, candidate: Candidate) {
        let marks = &mut self.marks[candidate.cell().index()];
        *marks = marks.without(candidate.digit());
        self.open.remove(candidate);
    }
}
