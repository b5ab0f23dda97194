//! Choosing among the instances of one strategy.

use std::cmp::Reverse;

use super::groundwork::Groundwork;
use crate::board::{Board, Candidates, Cells, Digits, Need};
use crate::solve::Deduction;
use crate::solve::propagate::Needs;

/// Lower is better, field by field. After the effort, an instance is judged by how short it makes the solve.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// How long it takes to tell, in a unit of the strategy's own.
    effort: usize,
    singles_freed: Reverse<usize>,
    /// With fewer of these, pruning can drop more of the steps that made them.
    earlier_eliminations_used: usize,
    removed: Reverse<usize>,
}

/// What an instance must be, when the step to explain is someone else's.
pub(in crate::solve) struct Wish<'a> {
    /// It must rule out all of one of these sets.
    pub(in crate::solve) removals: &'a [Candidates],
    /// It may have no other premises than these.
    pub(in crate::solve) within: Option<&'a [Need]>,
}

pub(super) struct Shortlist<'a> {
    board: &'a Board,
    groundwork: &'a Groundwork<'a>,
    wish: Option<&'a Wish<'a>>,
    changed_digits: Digits,
    changed_cells: Cells,
    /// The board's needs and a copy to work on, made when first wanted.
    needs: Option<[Needs<'a>; 2]>,
    leader: Option<(Rank, Deduction)>,
}

impl<'a> Shortlist<'a> {
    /// `lost` are the candidates that the board has lost since it last had no instance, or all if that is not known.
    pub(super) fn best(
        groundwork: &'a Groundwork<'a>,
        search: fn(&Board, &mut Shortlist),
        wish: Option<&'a Wish>,
        lost: &Candidates,
    ) -> Option<Deduction> {
        let board = groundwork.board;
        let mut shortlist = Self {
            board,
            groundwork,
            wish,
            changed_digits: lost.all_digits() & board.geometry().digits(),
            changed_cells: lost.all_cells(),
            needs: None,
            leader: None,
        };
        search(board, &mut shortlist);
        shortlist.leader.map(|(_, deduction)| deduction)
    }

    pub(super) fn groundwork(&self) -> &'a Groundwork<'a> {
        self.groundwork
    }

    /// No instance that takes more effort than this can win any longer.
    pub(super) fn bound(&self) -> usize {
        self.leader.as_ref().map_or(usize::MAX, |(rank, _)| rank.effort)
    }

    /// The candidates of which an instance must rule out at least one.
    pub(super) fn victims(&self) -> Candidates {
        match self.wish {
            Some(wish) => wish.removals.iter().filter_map(|set| set.iter().next()).collect(),
            None => *self.board.open(),
        }
    }

    /// A pattern on one digit can only be on one of these, since it was not there before.
    pub(super) fn changed_digits(&self) -> Digits {
        self.changed_digits
    }

    /// Likewise, a pattern that reads only its own cells must have one of these.
    pub(super) fn changed_cells(&self) -> Cells {
        self.changed_cells
    }

    pub(super) fn is_aimed(&self) -> bool {
        self.wish.is_some()
    }

    /// Whether an instance may have this premise.
    pub(super) fn allows(&self, need: Need) -> bool {
        self.wish.and_then(|wish| wish.within).is_none_or(|within| within.contains(&need))
    }

    pub(super) fn has_leader(&self) -> bool {
        self.leader.is_some()
    }

    /// Considers an instance that takes `effort` to follow. `outline` is called only if it may win.
    ///
    /// `ruled_out` is all that its argument rules out, on the board or not: pruning may bring a
    /// candidate back, and this step must then remove it.
    #[inline]
    pub(super) fn offer(
        &mut self,
        effort: usize,
        ruled_out: Candidates,
        outline: impl FnOnce() -> Deduction,
    ) {
        if effort <= self.bound() && ruled_out.meets(self.board.open()) {
            self.compare(effort, &ruled_out, Box::new(outline));
        }
    }

    /// It is not generic, so that it is compiled once.
    fn compare(
        &mut self,
        effort: usize,
        ruled_out: &Candidates,
        outline: Box<dyn FnOnce() -> Deduction + '_>,
    ) {
        if self.wish.is_some_and(|wish| !wish.removals.iter().any(|&set| (set - *ruled_out).is_empty())) {
            return;
        }
        let removed = *ruled_out & *self.board.open();
        let singles_freed = Reverse(self.singles_after(&removed));
        let leading = self.leader.as_ref().map(|(rank, _)| *rank);
        if leading.is_some_and(|leading| (effort, singles_freed) > (leading.effort, leading.singles_freed)) {
            return;
        }
        let deduction = Deduction { eliminations: *ruled_out, ..outline() };
        if !deduction.premises.iter().all(|&need| self.allows(need)) {
            return;
        }
        let earlier_eliminations_used =
            deduction.premises.iter().map(|&need| self.board.struck_from(need).len()).sum();
        let rank = Rank { effort, singles_freed, earlier_eliminations_used, removed: Reverse(removed.len()) };
        if leading.is_none_or(|leading| rank < leading) {
            self.leader = Some((rank, deduction));
        }
    }

    fn singles_after(&mut self, removed: &Candidates) -> usize {
        let [start, needs] = self.needs.get_or_insert_with(|| {
            let start = Needs::of(self.board);
            [start.clone(), start]
        });
        needs.clone_from(start);
        let mut singles = Vec::new();
        let eliminated = removed.iter().try_for_each(|gone| needs.eliminate(gone, &mut singles));
        eliminated.and_then(|()| needs.settle(&mut singles)).unwrap_or(0)
    }
}
