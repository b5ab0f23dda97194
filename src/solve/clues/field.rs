//! A variant's candidates, on which singles and constraints are followed one inference at a time.

use std::sync::Arc;

use crate::board::{Board, Candidate, Cell, Cells, Digits, Geometry, Houses, MOST_CLUES, Need};
use crate::solve::constraint::{Constraint, remainders};
use crate::sorting::Sort;

/// The words of a set of constraints. What the clues leave of it is for sums.
const WORDS: usize = (MOST_CLUES + 240).div_ceil(64);
type Constraints = [u64; WORDS];

/// The constraints of a board, and which of them each cell is in.
pub(super) struct Network<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) constraints: Vec<Constraint>,
    of_a_cell: Vec<Constraints>,
    houses_of: Vec<Houses>,
}

impl<'a> Network<'a> {
    /// It has every clue, and then the sums of at most so many open cells, the shortest first.
    pub(super) fn of(board: &'a Board, most_open: usize) -> Self {
        let geometry = board.geometry();
        let mut sums = remainders(board, 1..=most_open);
        sums.order_by_key(|sum| ((sum.inside | sum.outside) & board.empty()).len());
        let clues = (0..geometry.clues().len()).map(Constraint::Clue);
        let sums = sums.into_iter().map(|sum| Constraint::Sum(Arc::new(sum)));
        let constraints: Vec<Constraint> = clues.chain(sums).take(64 * WORDS).collect();
        let mut of_a_cell = vec![[0; WORDS]; Cell::COUNT];
        for (number, constraint) in constraints.iter().enumerate() {
            for cell in &constraint.demand(geometry).cells {
                of_a_cell[cell.index()][number / 64] |= 1 << (number % 64);
            }
        }
        let houses_of = (0..Cell::COUNT)
            .map(|index| geometry.houses_of(Cell::at(index)).iter().copied().collect())
            .collect();
        Self { geometry, constraints, of_a_cell, houses_of }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Inference {
    /// The last option of a need.
    Forced(Candidate, Need),
    /// The constraint with this number has ruled something out.
    Narrowed(usize),
    Unmet(Need),
    /// Nothing fills the constraint with this number.
    Broken(usize),
}

#[derive(Clone)]
pub(super) struct Field<'a> {
    pub(super) network: &'a Network<'a>,
    /// A filled cell keeps its digit here.
    marks: [Digits; Cell::COUNT],
    pub(super) empty: Cells,
    // What has changed since it was last looked at.
    short_cells: Cells,
    changed_houses: Houses,
    changed_constraints: Constraints,
}

/// What is kept from one inference to the next.
#[derive(Default)]
pub(super) struct Scratch {
    /// What the last inference has ruled out.
    pub(super) removed: Vec<Candidate>,
    /// About how many cells have been looked at.
    pub(super) work: u64,
    options: Vec<Digits>,
}

impl<'a> Field<'a> {
    /// It takes the board to have nothing left to find.
    pub(super) fn settled(network: &'a Network<'a>, board: &Board) -> Self {
        let marks = std::array::from_fn(|index| {
            let cell = Cell::at(index);
            board.grid().get(cell).map_or_else(|| board.marks(cell), Digits::only)
        });
        let empty = board.empty();
        Self {
            network,
            marks,
            empty,
            short_cells: Cells::NONE,
            changed_houses: Houses::NONE,
            changed_constraints: [0; WORDS],
        }
    }

    /// All of the board is yet to be looked at.
    pub(super) fn unsettled(network: &'a Network<'a>, board: &Board) -> Self {
        let mut field = Self::settled(network, board);
        network.geometry.cells().iter().for_each(|cell| field.note_a_change(cell));
        field
    }

    pub(super) fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    fn note_a_change(&mut self, cell: Cell) {
        if !self.marks(cell).has_several() {
            self.short_cells.insert(cell);
        }
        self.changed_houses |= self.network.houses_of[cell.index()];
        for (changed, own) in self.changed_constraints.iter_mut().zip(self.network.of_a_cell[cell.index()]) {
            *changed |= own;
        }
    }

    pub(super) fn remove(&mut self, gone: Candidate, scratch: &mut Scratch) {
        if self.marks(gone.cell()).contains(gone.digit()) {
            self.marks[gone.cell().index()].remove(gone.digit());
            self.note_a_change(gone.cell());
            scratch.removed.push(gone);
        }
    }

    pub(super) fn place(&mut self, placed: Candidate, scratch: &mut Scratch) {
        let geometry = self.network.geometry;
        let cell = placed.cell();
        scratch.work += 4;
        self.empty.remove(cell);
        self.marks(cell)
            .without(placed.digit())
            .iter()
            .for_each(|other| self.remove(cell.with(other), scratch));
        (geometry.peers(cell) & self.empty)
            .iter()
            .for_each(|peer| self.remove(peer.with(placed.digit()), scratch));
        geometry.rivals_across_edges(placed).iter().for_each(|&rival| self.remove(rival, scratch));
    }

    /// Makes the next inference, the simplest first.
    pub(super) fn advance(&mut self, scratch: &mut Scratch) -> Option<Inference> {
        scratch.removed.clear();
        let inference = self
            .in_a_cell()
            .or_else(|| self.in_a_house(scratch))
            .or_else(|| self.by_a_constraint(scratch))?;
        if let Inference::Forced(placed, _) = inference {
            self.place(placed, scratch);
        }
        Some(inference)
    }

    /// Makes every inference. A contradiction ends it, and is the error.
    pub(super) fn settle(&mut self, scratch: &mut Scratch) -> Result<(), Inference> {
        while let Some(inference) = self.advance(scratch) {
            if matches!(inference, Inference::Unmet(_) | Inference::Broken(_)) {
                return Err(inference);
            }
        }
        Ok(())
    }

    fn in_a_cell(&mut self) -> Option<Inference> {
        if let Some(blank) = self.short_cells.iter().find(|&cell| self.marks(cell).is_empty()) {
            return Some(Inference::Unmet(Need::Cell(blank)));
        }
        self.short_cells = self.short_cells & self.empty;
        let cell = self.short_cells.first()?;
        Some(Inference::Forced(cell.with(self.marks(cell).first()?), Need::Cell(cell)))
    }

    fn in_a_house(&mut self, scratch: &mut Scratch) -> Option<Inference> {
        let geometry = self.network.geometry;
        while let Some(house) = self.changed_houses.first() {
            let area = geometry.area(house);
            let mut once = Digits::NONE;
            let mut twice = Digits::NONE;
            for cell in area.iter() {
                twice |= once & self.marks(cell);
                once |= self.marks(cell);
            }
            scratch.work += 1;
            if let Some(lacking) = (geometry.digits() - once).first() {
                return Some(Inference::Unmet(Need::House(house, lacking)));
            }
            for cell in (area & self.empty).iter() {
                if let Some(digit) = (self.marks(cell) - twice).first() {
                    return Some(Inference::Forced(cell.with(digit), Need::House(house, digit)));
                }
            }
            self.changed_houses.remove(house);
        }
        None
    }

    fn by_a_constraint(&mut self, scratch: &mut Scratch) -> Option<Inference> {
        while let Some(word) = self.changed_constraints.iter().position(|&bits| bits != 0) {
            let bit = self.changed_constraints[word].trailing_zeros();
            let number = word * 64 + bit as usize;
            let demand = self.network.constraints[number].demand(self.network.geometry);
            let mut options = std::mem::take(&mut scratch.options);
            options.clear();
            options.extend(demand.cells.iter().map(|&cell| self.marks(cell)));
            scratch.work += options.iter().map(|digits| digits.len() as u64).sum::<u64>();
            let is_sound = demand.narrow(&mut options);
            if is_sound {
                for (&cell, &fitting) in demand.cells.iter().zip(&options) {
                    (self.marks(cell) - fitting)
                        .iter()
                        .for_each(|digit| self.remove(cell.with(digit), scratch));
                }
            }
            scratch.options = options;
            // Its own removals give it nothing new.
            self.changed_constraints[word] &= !(1 << bit);
            if !is_sound {
                return Some(Inference::Broken(number));
            } else if !scratch.removed.is_empty() {
                return Some(Inference::Narrowed(number));
            }
        }
        None
    }
}
