//! A board reduced to its needs, for following singles as fast as possible.

use wide::i16x8;

use crate::board::{Board, Candidate, LARGEST_SIZE, Membership, NeedTable};

/// The number of a need that has no option left.
pub(crate) type Unmet = usize;

/// The options left to each need, one bit each. A need that is met has none. One that runs out of options
/// is reported at once, and the rest is of no use after that. Only `take_out` leaves that to its caller.
pub(crate) struct Needs<'a> {
    table: &'a NeedTable,
    size: usize,
    /// It ends in a few spare zeros, so that a whole vector can be read from any need on.
    left: Vec<u16>,
}

impl Clone for Needs<'_> {
    fn clone(&self) -> Self {
        Self { table: self.table, size: self.size, left: self.left.clone() }
    }

    /// Searches copy a board for every guess, and this spares them the allocation.
    fn clone_from(&mut self, source: &Self) {
        self.table = source.table;
        self.size = source.size;
        self.left.clone_from(&source.left);
    }
}

impl<'a> Needs<'a> {
    pub(crate) fn of(board: &'a Board) -> Self {
        let table = board.geometry().needs();
        let mut left = vec![0; table.len() + LARGEST_SIZE];
        board.open().iter().for_each(|candidate| {
            table.each_membership(candidate, |member| left[usize::from(member.need)] |= member.bit);
        });
        Self { table, size: board.geometry().size(), left }
    }

    pub(crate) fn table(&self) -> &'a NeedTable {
        self.table
    }

    /// How many options a need has, or `None` once it is met.
    #[inline]
    pub(crate) fn count(&self, need: usize) -> Option<u32> {
        let left = self.left[need];
        (left != 0).then(|| left.count_ones())
    }

    /// The options left to a need, as the bits that its table knows them by.
    #[inline]
    pub(crate) fn left(&self, need: usize) -> u16 {
        self.left[need]
    }

    /// The options left to every need, in order.
    pub(crate) fn all_left(&self) -> &[u16] {
        &self.left[..self.table.len()]
    }

    /// A bit for each digit that has just these places left in a house. `lowest` is the house's first need.
    #[inline]
    pub(crate) fn digits_left_with(&self, places: u16, lowest: usize) -> u32 {
        let (vectors, _) = self.left[lowest..][..LARGEST_SIZE].as_chunks::<8>();
        let wanted = i16x8::splat(places.cast_signed());
        let equal = |left: [u16; 8]| i16x8::from(left.map(u16::cast_signed)).simd_eq(wanted).to_bitmask();
        (equal(vectors[0]) | equal(vectors[1]) << 8) & ((1 << self.size) - 1)
    }

    #[inline]
    pub(crate) fn options(&self, need: usize) -> impl Iterator<Item = Candidate> + use<'a> {
        self.table.options(need, self.left[need])
    }

    /// The needs that a candidate can meet.
    #[inline]
    pub(crate) fn met_by(&self, candidate: Candidate) -> impl Iterator<Item = usize> + use<'a> {
        self.table.memberships(candidate).map(|member| member.need.into())
    }

    #[inline]
    pub(crate) fn is_open(&self, candidate: Candidate) -> bool {
        let Membership { need, bit } = self.table.usual(candidate)[0];
        self.left[usize::from(need)] & bit != 0
    }

    /// Whether some need has this candidate and one other, so that removing it frees a single.
    pub(crate) fn is_one_of_two(&self, candidate: Candidate) -> bool {
        self.met_by(candidate).any(|need| self.count(need) == Some(2))
    }

    /// The candidates of the empty cells, in order.
    pub(crate) fn open(&self) -> Vec<Candidate> {
        (0..self.table.cell_count()).flat_map(|cell| self.options(cell)).collect()
    }

    /// Places a digit, adding to `singles` each need that this leaves with one option.
    pub(crate) fn place(&mut self, placed: Candidate, singles: &mut Vec<u16>) -> Result<(), Unmet> {
        let table = self.table;
        // All of its needs are met before any rival goes, so that none of them is taken for a single.
        let (usual, further) = (table.usual(placed), table.further(placed));
        let mut rivals = [0; NeedTable::MOST_MEMBERSHIPS];
        let (in_usual, in_further) = rivals.split_at_mut(usual.len());
        self.meet(&usual, in_usual);
        self.meet(further, in_further);
        self.eliminate_all(&usual, in_usual, singles)?;
        self.eliminate_all(further, in_further, singles)
    }

    /// Meets some needs, and notes the other options that each had.
    #[inline(always)]
    fn meet(&mut self, memberships: &[Membership], others: &mut [u16]) {
        for (&Membership { need, bit }, others) in memberships.iter().zip(others) {
            *others = std::mem::take(&mut self.left[usize::from(need)]) & !bit;
        }
    }

    #[inline(always)]
    fn eliminate_all(
        &mut self,
        of: &[Membership],
        options: &[u16],
        singles: &mut Vec<u16>,
    ) -> Result<(), Unmet> {
        for (membership, &bits) in of.iter().zip(options) {
            for rival in self.table.options(membership.need.into(), bits) {
                self.eliminate(rival, singles)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn eliminate(&mut self, gone: Candidate, singles: &mut Vec<u16>) -> Result<(), Unmet> {
        let table = self.table;
        self.withdraw(&table.usual(gone), singles)?;
        self.withdraw(table.further(gone), singles)
    }

    /// Half of a placement: meets a candidate's needs, and adds their other options to `rivals`, some twice.
    /// Those have yet to be taken out.
    pub(crate) fn meet_needs_of(&mut self, placed: Candidate, rivals: &mut Vec<Candidate>) {
        let table = self.table;
        table.each_membership(placed, |Membership { need, bit }| {
            let others = std::mem::take(&mut self.left[usize::from(need)]) & !bit;
            for rival in table.options(need.into(), others) {
                rivals.push(rival);
            }
        });
    }

    /// Takes a candidate from its needs. Tells `visit` of each: its number, whether it still had the candidate, and
    /// what it has left.
    #[inline(always)]
    pub(crate) fn take_out(&mut self, gone: Candidate, mut visit: impl FnMut(u16, bool, u16)) {
        let all_left = &mut self.left[..];
        self.table.each_membership(
            gone,
            #[inline(always)]
            |Membership { need, bit }| {
                let left = &mut all_left[usize::from(need)];
                let had_it = *left & bit != 0;
                *left &= !bit;
                visit(need, had_it, *left);
            },
        );
    }

    /// Takes an option from each of some needs.
    #[inline(always)]
    fn withdraw(&mut self, memberships: &[Membership], singles: &mut Vec<u16>) -> Result<(), Unmet> {
        // No processor can foresee which needs run short, so that is noted without a branch for each.
        let mut short = 0_u8;
        for (position, &Membership { need, bit }) in memberships.iter().enumerate() {
            let left = &mut self.left[usize::from(need)];
            let had_it = *left & bit != 0;
            *left &= !bit;
            short |= u8::from(had_it & (*left & left.wrapping_sub(1) == 0)) << position;
        }
        while short != 0 {
            let need = memberships[short.trailing_zeros() as usize].need;
            if self.left[usize::from(need)] == 0 {
                return Err(need.into());
            }
            singles.push(need);
            short &= short - 1;
        }
        Ok(())
    }

    /// Places the pending singles and all that follow from them, and tells `record` of each.
    pub(crate) fn settle_with(
        &mut self,
        singles: &mut Vec<u16>,
        mut record: impl FnMut(Candidate),
    ) -> Result<(), Unmet> {
        while let Some(need) = singles.pop() {
            if let Some(last) = self.options(need.into()).next() {
                self.place(last, singles)?;
                record(last);
            }
        }
        Ok(())
    }

    /// The same, and says how many there were.
    pub(crate) fn settle(&mut self, singles: &mut Vec<u16>) -> Result<usize, Unmet> {
        let mut placed = 0;
        self.settle_with(singles, |_| placed += 1).map(|()| placed)
    }

    /// Places a digit and all the singles that follow. `singles` is scratch space.
    pub(crate) fn assume(&mut self, guess: Candidate, singles: &mut Vec<u16>) -> Result<usize, Unmet> {
        singles.clear();
        self.place(guess, singles)?;
        self.settle(singles)
    }
}
