//! Filling grids by trial and error. A puzzle takes scores of such searches, nearly all of them trivial, so
//! this one has no setting up to do, unlike the one that checks a user's puzzle.

use fastrand::Rng;

use crate::board::{Cell, Cells, Digit, Digits, Geometry, Grid, House};

/// The digits in each house, and the cells that are still empty.
#[derive(Clone)]
struct Partial {
    grid: Grid,
    used: [Digits; House::COUNT],
    empty: Cells,
}

/// What a search came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Filling {
    Found,
    Impossible,
    OutOfGuesses,
}

pub(super) struct Filler<'a> {
    geometry: &'a Geometry,
    /// For each cell, the digits that it is allowed at all.
    allowed: [Digits; Cell::COUNT],
    guesses_left: u32,
    /// Without it, digits are tried in ascending order.
    random: Option<&'a mut Rng>,
    last_found: Grid,
}

impl<'a> Filler<'a> {
    /// A random full grid, unless so many guesses do not find one.
    pub(super) fn random_grid(geometry: &'a Geometry, guesses: u32, random: &'a mut Rng) -> Option<Grid> {
        let mut filler = Self::new(geometry, guesses, Some(random));
        (filler.fill(filler.start(&Grid::empty(geometry.rules()))) == Filling::Found)
            .then_some(filler.last_found)
    }

    /// Whether some givens can be completed with another digit in a cell than the solution's.
    pub(super) fn otherwise(
        geometry: &'a Geometry,
        givens: &Grid,
        cell: Cell,
        digit: Digit,
        guesses: u32,
    ) -> Filling {
        let mut filler = Self::new(geometry, guesses, None);
        filler.allowed[cell.index()].remove(digit);
        let start = filler.start(givens);
        if filler.marks(&start, cell).is_empty() { Filling::Impossible } else { filler.fill(start) }
    }

    fn new(geometry: &'a Geometry, guesses_left: u32, random: Option<&'a mut Rng>) -> Self {
        let (allowed, last_found) = ([geometry.digits(); Cell::COUNT], Grid::empty(geometry.rules()));
        Self { geometry, allowed, guesses_left, random, last_found }
    }

    fn start(&self, givens: &Grid) -> Partial {
        let mut partial =
            Partial { grid: *givens, used: [Digits::NONE; House::COUNT], empty: self.geometry.cells() };
        for cell in self.geometry.cells().iter() {
            if let Some(digit) = givens.get(cell) {
                self.place(&mut partial, cell, digit);
            }
        }
        partial
    }

    #[inline(always)]
    fn marks(&self, partial: &Partial, cell: Cell) -> Digits {
        let mut marks = self.allowed[cell.index()];
        self.each_house(cell, |house| marks = marks - partial.used[house]);
        marks
    }

    fn place(&self, partial: &mut Partial, cell: Cell, digit: Digit) {
        partial.grid.set(cell, Some(digit));
        partial.empty.remove(cell);
        self.each_house(cell, |house| partial.used[house].insert(digit));
    }

    /// Visits the index of each of a cell's houses. The compiler unrolls the three that every cell has.
    #[inline(always)]
    fn each_house(&self, cell: Cell, mut visit: impl FnMut(usize)) {
        let (usual, further) = self.geometry.houses_of(cell).split_at(3);
        for house in usual {
            visit(house.index());
        }
        for house in further {
            visit(house.index());
        }
    }

    fn fill(&mut self, mut partial: Partial) -> Filling {
        if self.settle(&mut partial).is_none() {
            return Filling::Impossible;
        }
        let Some(cell) = partial.empty.iter().min_by_key(|&cell| self.marks(&partial, cell).len()) else {
            self.last_found = partial.grid;
            return Filling::Found;
        };
        let mut untried = self.marks(&partial, cell);
        while let Some(digit) = self.pick(untried) {
            if self.guesses_left == 0 {
                return Filling::OutOfGuesses;
            }
            self.guesses_left -= 1;
            untried.remove(digit);
            let mut next = partial.clone();
            self.place(&mut next, cell, digit);
            match self.fill(next) {
                Filling::Impossible => {}
                outcome => return outcome,
            }
        }
        Filling::Impossible
    }

    fn pick(&mut self, digits: Digits) -> Option<Digit> {
        match &mut self.random {
            Some(random) if !digits.is_empty() => {
                digits.iter().nth(random.u32(..digits.len() as u32) as usize)
            }
            _ => digits.first(),
        }
    }

    /// Places every single that follows. It fails if a cell or a house runs out of options.
    fn settle(&self, partial: &mut Partial) -> Option<()> {
        loop {
            let before = partial.empty;
            // The digits that each house has a place for, and those that it has several for.
            let (mut once, mut twice) = ([Digits::NONE; House::COUNT], [Digits::NONE; House::COUNT]);
            for cell in before.iter() {
                let marks = self.marks(partial, cell);
                if marks.is_empty() {
                    return None;
                } else if let Some(digit) = marks.single() {
                    self.place(partial, cell, digit);
                    continue;
                }
                self.each_house(cell, |house| {
                    twice[house] |= once[house] & marks;
                    once[house] |= marks;
                });
            }
            for house in self.geometry.houses() {
                // The counts may be out of date by now, but only too high.
                let lacking = self.geometry.digits() - partial.used[house.index()];
                for digit in (lacking - twice[house.index()]).iter() {
                    let cells = self.geometry.area(house) & partial.empty;
                    let cell = cells.iter().find(|&cell| self.marks(partial, cell).contains(digit))?;
                    self.place(partial, cell, digit);
                }
            }
            if partial.empty == before {
                return Some(());
            }
        }
    }
}
