//! A board reduced to its needs, for following singles as fast as possible.

use crate::board::{Board, Candidate, Cell, Digit, Need};

/// For each candidate, the four needs that it can meet and its bit in each.
static MEMBERSHIPS: [[(u16, u16); 4]; 729] = {
    let mut table = [[(0, 0); 4]; 729];
    let mut index = 0;
    while index < Need::COUNT * 9 {
        let (need, offset) = (index / 9, index % 9);
        table[OPTIONS[need][offset].index()][need / 81] = (need as u16, 1 << offset);
        index += 1;
    }
    table
};

static OPTIONS: [[Candidate; 9]; Need::COUNT] = {
    let mut table = [[Cell::at(0).with(Digit::at(0)); 9]; Need::COUNT];
    let mut index = 0;
    while index < Need::COUNT * 9 {
        table[index / 9][index % 9] = Need::at(index / 9).option(index % 9);
        index += 1;
    }
    table
};

/// Set, beside the bit of the option that met it, in a need that is met.
const MET: u16 = 1 << 15;

/// The index of a need that has no option left.
pub(super) type Unmet = usize;

/// The options left to each need, one bit each.
#[derive(Clone)]
pub(super) struct Needs([u16; Need::COUNT]);

impl Needs {
    pub(super) fn of(board: &Board) -> Self {
        let mut left = [0; Need::COUNT];
        let open = board.open().iter().map(|candidate| (candidate, 0));
        for (candidate, met) in open.chain(board.grid().digits().map(|placed| (placed, MET))) {
            for (need, bit) in MEMBERSHIPS[candidate.index()] {
                left[usize::from(need)] |= bit | met;
            }
        }
        Self(left)
    }

    /// How many options a need has, or `None` once it is met.
    pub(super) fn count(&self, need: usize) -> Option<u32> {
        (self.0[need] & MET == 0).then(|| self.0[need].count_ones())
    }

    /// The options of a need; for one that is met, the option that met it.
    pub(super) fn options(&self, need: usize) -> impl Iterator<Item = Candidate> + use<> {
        options_in(need, self.0[need] & !MET)
    }

    /// The needs that a candidate can meet.
    pub(super) fn met_by(candidate: Candidate) -> [usize; 4] {
        MEMBERSHIPS[candidate.index()].map(|(need, _)| need.into())
    }

    pub(super) fn is_open(&self, candidate: Candidate) -> bool {
        let left = self.0[candidate.cell().index()];
        left & MET == 0 && left >> candidate.digit().index() & 1 == 1
    }

    /// The candidates of the empty cells.
    pub(super) fn open(&self) -> Vec<Candidate> {
        (0..81).filter(|&cell| self.count(cell).is_some()).flat_map(|cell| self.options(cell)).collect()
    }

    /// Places a digit, adding to `singles` each need that this leaves with one option.
    pub(super) fn place(&mut self, placed: Candidate, singles: &mut Vec<u16>) -> Result<(), Unmet> {
        let rivals = MEMBERSHIPS[placed.index()].map(|(need, bit)| {
            let need = usize::from(need);
            (need, std::mem::replace(&mut self.0[need], MET | bit) & !bit)
        });
        for (need, bits) in rivals {
            options_in(need, bits).try_for_each(|rival| self.eliminate(rival, singles))?;
        }
        Ok(())
    }

    pub(super) fn eliminate(&mut self, gone: Candidate, singles: &mut Vec<u16>) -> Result<(), Unmet> {
        for (need, bit) in MEMBERSHIPS[gone.index()] {
            let left = &mut self.0[usize::from(need)];
            if *left & bit != 0 {
                *left ^= bit;
                if *left == 0 {
                    return Err(need.into());
                } else if *left & (*left - 1) == 0 {
                    singles.push(need);
                }
            }
        }
        Ok(())
    }

    /// Places the pending singles and all that follow from them, and says how many there were.
    pub(super) fn settle(&mut self, singles: &mut Vec<u16>) -> Result<usize, Unmet> {
        let mut placed = 0;
        while let Some(need) = singles.pop().map(usize::from) {
            let left = self.0[need];
            if left & MET == 0 {
                self.place(OPTIONS[need][left.trailing_zeros() as usize], singles)?;
                placed += 1;
            }
        }
        Ok(placed)
    }

    /// Places a digit and all the singles that follow. `singles` is scratch space.
    pub(super) fn assume(&mut self, guess: Candidate, singles: &mut Vec<u16>) -> Result<usize, Unmet> {
        singles.clear();
        self.place(guess, singles)?;
        self.settle(singles)
    }
}

fn options_in(need: usize, mut bits: u16) -> impl Iterator<Item = Candidate> {
    std::iter::from_fn(move || {
        let option = *OPTIONS[need].get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(option)
    })
}
