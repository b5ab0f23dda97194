//! A board in mid-solve.

use std::sync::Arc;

use super::{
    Candidate, Candidates, Cell, Cells, Clue, Digit, Digits, Geometry, Grid, House, LARGEST_SIZE, Need, Rules,
};

/// The digits placed so far and the candidates that remain in the empty cells.
#[derive(Clone, Debug)]
pub struct Board {
    geometry: Arc<Geometry>,
    grid: Grid,
    empty: Cells,
    // The same candidates twice, since strategies ask both by cell and by digit.
    marks: [Digits; Cell::COUNT],
    open: Candidates,
    /// The cells from which a candidate was ever struck out. Most boards have few, and only those are searched.
    struck_in: Cells,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (&self.geometry, &self.grid, &self.open) == (&other.geometry, &other.grid, &other.open)
    }
}

impl Eq for Board {}

impl Board {
    /// The board with these digits and every candidate that they allow. Digits that it has no room for are left
    /// out. It has no clues, since those come with a puzzle.
    pub fn with_rules(grid: &Grid, rules: &Rules) -> Self {
        Self::on(Geometry::of(rules, &[]), grid)
    }

    pub(crate) fn with_clues(grid: &Grid, rules: &Rules, clues: &[Clue]) -> Self {
        Self::on(Geometry::of(rules, clues), grid)
    }

    /// Its size and houses.
    pub fn rules(&self) -> &Rules {
        self.geometry.rules()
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

    /// A board with the same rules as this one, and other digits.
    pub(crate) fn with_only(&self, grid: &Grid) -> Self {
        Self::on(Arc::clone(&self.geometry), grid)
    }

    fn on(geometry: Arc<Geometry>, grid: &Grid) -> Self {
        let (rules, empty, digits) = (*geometry.rules(), geometry.cells(), geometry.digits());
        let mut marks = [Digits::NONE; Cell::COUNT];
        empty.iter().for_each(|cell| marks[cell.index()] = digits);
        let mut board = Self {
            geometry,
            grid: Grid::empty(&rules),
            empty,
            marks,
            open: empty.with_each(digits),
            struck_in: Cells::NONE,
        };
        for placed in grid.resized(rules.size()).digits().filter(|&placed| rules.holds(placed)) {
            board.place(placed);
        }
        board
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(crate) fn shared_geometry(&self) -> Arc<Geometry> {
        Arc::clone(&self.geometry)
    }

    /// Every digit of the board, ascending.
    pub(crate) fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.rules().digits()
    }

    pub(crate) fn empty(&self) -> Cells {
        self.empty
    }

    /// Those of some cells in which a digit is placed.
    pub(crate) fn holding(&self, digit: Digit, among: Cells) -> Cells {
        self.grid.cells_holding(digit) & among
    }

    /// The digits that are placed in some cells.
    pub(crate) fn digits_in(&self, cells: Cells) -> Digits {
        (cells - self.empty).iter().filter_map(|cell| self.grid.get(cell)).collect()
    }

    pub(crate) fn open(&self) -> &Candidates {
        &self.open
    }

    #[inline]
    pub(crate) fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    #[inline]
    pub(crate) fn cells_with(&self, digit: Digit) -> Cells {
        self.open.cells(digit)
    }

    #[inline]
    pub(crate) fn spots(&self, house: House, digit: Digit) -> Cells {
        self.cells_with(digit) & self.geometry.area(house)
    }

    /// The candidates that can still meet a need.
    pub(crate) fn options(&self, need: Need) -> Candidates {
        match need {
            Need::Cell(cell) => Cells::only(cell).with_each(self.marks(cell)),
            Need::House(house, digit) => self.spots(house, digit).with(digit),
        }
    }

    /// The digits that any of these cells can take.
    pub(crate) fn marks_in(&self, cells: Cells) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.marks(cell))
    }

    /// The one candidate of the first cell that has no other.
    pub(crate) fn first_naked_single(&self) -> Option<Candidate> {
        let is_single = |marks: &Digits| !marks.is_empty() & !marks.has_several();
        // A whole row is looked at without a branch, which the compiler does with vector instructions.
        let has_one =
            |row: &[Digits; LARGEST_SIZE]| row.iter().fold(false, |any, marks| any | is_single(marks));
        let rows = &self.marks.as_chunks().0[..self.geometry.size()];
        let row = rows.iter().position(has_one)?;
        let cell = Cell::at(row * LARGEST_SIZE + rows[row].iter().position(is_single)?);
        Some(cell.with(self.marks(cell).first()?))
    }

    /// The cells with exactly this many candidates.
    pub(crate) fn cells_with_count(&self, count: usize) -> Cells {
        self.empty.iter().filter(|&cell| self.marks(cell).len() == count).collect()
    }

    /// The candidates that are gone from a need although no placed digit accounts for it, in order.
    pub(crate) fn struck_from(&self, need: Need) -> Vec<Candidate> {
        let geometry = self.geometry();
        match need {
            Need::Cell(cell) if self.struck_in.contains(cell) => {
                let allowed = geometry.digits() - self.digits_in(geometry.peers(cell));
                let gone = (allowed - self.marks(cell)).iter().map(|digit| cell.with(digit));
                gone.filter(|&option| !self.is_blocked_across_an_edge(option)).collect()
            }
            Need::Cell(_) => Vec::new(),
            Need::House(house, digit) => {
                let gone = (geometry.area(house) & self.struck_in) - self.cells_with(digit);
                let gone = gone.iter().map(|cell| cell.with(digit));
                gone.filter(|&option| {
                    self.blockers(option).is_empty() && !self.is_blocked_across_an_edge(option)
                })
                .collect()
            }
        }
    }

    /// Every candidate that is gone in that way, in reading order.
    pub(crate) fn strikes(&self) -> Vec<Candidate> {
        self.empty.iter().flat_map(|cell| self.struck_from(Need::Cell(cell))).collect()
    }

    fn is_blocked_across_an_edge(&self, candidate: Candidate) -> bool {
        self.geometry.rivals_across_edges(candidate).iter().any(|&rival| self.grid.holds(rival))
    }

    /// The cells whose placed digit is a rival of a candidate.
    pub(crate) fn clashing_with(&self, candidate: Candidate) -> Cells {
        let beside =
            self.geometry.rivals_across_edges(candidate).iter().filter(|&&rival| self.grid.holds(rival));
        self.blockers(candidate) | beside.map(|rival| rival.cell()).collect()
    }

    /// The first two placed digits that are the same in one house.
    pub(crate) fn first_clash(&self) -> Option<(House, [Candidate; 2])> {
        for house in self.geometry().houses() {
            let mut seen: [Option<Cell>; LARGEST_SIZE] = [None; LARGEST_SIZE];
            for second in (self.geometry().area(house) - self.empty()).iter() {
                let digit = self.grid().get(second)?;
                if let Some(first) = seen[digit.index()].replace(second) {
                    return Some((house, [first.with(digit), second.with(digit)]));
                }
            }
        }
        None
    }

    /// The peers of a candidate's cell that hold its digit.
    pub(crate) fn blockers(&self, candidate: Candidate) -> Cells {
        self.holding(candidate.digit(), self.geometry.peers(candidate.cell()))
    }

    pub(crate) fn place(&mut self, placed: Candidate) {
        let (cell, digit) = (placed.cell(), placed.digit());
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        self.struck_in.remove(cell);
        std::mem::take(&mut self.marks[cell.index()])
            .iter()
            .for_each(|other| self.open.remove(cell.with(other)));
        let peers = self.cells_with(digit) & self.geometry.peers(cell);
        peers.iter().for_each(|peer| self.marks[peer.index()].remove(digit));
        self.open.set(digit, self.cells_with(digit) - peers);
        for &rival in self.geometry.rivals_across_edges(placed) {
            self.marks[rival.cell().index()].remove(rival.digit());
            self.open.remove(rival);
        }
    }

    pub(crate) fn eliminate(&mut self, candidate: Candidate) {
        if self.is_open(candidate) {
            self.marks[candidate.cell().index()].remove(candidate.digit());
            self.open.remove(candidate);
            self.struck_in.insert(candidate.cell());
        }
    }
}
