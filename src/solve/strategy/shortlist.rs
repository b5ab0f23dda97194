//! Choosing among the instances of one strategy.

use std::cmp::Reverse;

use crate::board::{Board, Candidates};
use crate::solve::Deduction;
use crate::solve::propagate::Needs;

/// Lower is better. After the effort to follow it, an instance is judged by how short it makes
/// the solve: by the singles that it frees, then by how few earlier eliminations it relies on
/// (so that pruning can drop them), then by how much it removes.
type Rank = (usize, Reverse<usize>, usize, Reverse<usize>);

pub(super) struct Shortlist<'a> {
    board: &'a Board,
    needs: Option<Needs>,
    leader: Option<(Rank, Deduction)>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn best(board: &'a Board, search: fn(&Board, &mut Shortlist)) -> Option<Deduction> {
        let mut shortlist = Self { board, needs: None, leader: None };
        search(board, &mut shortlist);
        shortlist.leader.map(|(_, deduction)| deduction)
    }

    /// No instance that takes more effort than this can win any longer.
    pub(super) fn bound(&self) -> usize {
        self.leader.as_ref().map_or(usize::MAX, |(rank, _)| rank.0)
    }

    /// Considers an instance that takes `effort` to follow.
    ///
    /// `ruled_out` is all that its argument rules out, on the board or not: pruning may bring a
    /// candidate back, and this step must then remove it. So `explain` gives the reason only, and
    /// the trace adds what is removed.
    pub(super) fn offer(
        &mut self,
        effort: usize,
        ruled_out: Candidates,
        explain: impl FnOnce() -> Deduction,
    ) {
        self.offer_concluded(effort, ruled_out, || Deduction { names_removals: true, ..explain() });
    }

    /// Likewise, for an instance whose sentence already says what it removes.
    pub(super) fn offer_concluded(
        &mut self,
        effort: usize,
        ruled_out: Candidates,
        explain: impl FnOnce() -> Deduction,
    ) {
        let removed = ruled_out & self.board.open();
        if effort > self.bound() || removed.is_empty() {
            return;
        }
        let singles = Reverse(self.singles_after(removed));
        if self.leader.as_ref().is_some_and(|(leading, _)| (effort, singles) > (leading.0, leading.1)) {
            return;
        }
        let deduction = Deduction { eliminations: ruled_out, ..explain() };
        let relied_on = deduction.premises.iter().flat_map(|&need| self.board.struck_from(need)).count();
        let rank = (effort, singles, relied_on, Reverse(removed.len()));
        if self.leader.as_ref().is_none_or(|(leading, _)| rank < *leading) {
            self.leader = Some((rank, deduction));
        }
    }

    fn singles_after(&mut self, removed: Candidates) -> usize {
        let (mut needs, mut singles) =
            (self.needs.get_or_insert_with(|| Needs::of(self.board)).clone(), Vec::new());
        let eliminated = removed.iter().try_for_each(|gone| needs.eliminate(gone, &mut singles));
        eliminated.and_then(|()| needs.settle(&mut singles)).unwrap_or(0)
    }
}

/// Calls `visit` with each choice of `size` items whose sets, joined, still pass `is_viable`.
pub(super) fn combinations<T: Copy, S: Copy + Default + std::ops::BitOr<Output = S>>(
    items: &[(T, S)],
    size: usize,
    is_viable: &impl Fn(S) -> bool,
    visit: &mut impl FnMut(&[T], S),
) {
    fn extend<T: Copy, S: Copy + std::ops::BitOr<Output = S>>(
        (chosen, joined): (&mut Vec<T>, S),
        items: &[(T, S)],
        missing: usize,
        is_viable: &impl Fn(S) -> bool,
        visit: &mut impl FnMut(&[T], S),
    ) {
        if missing == 0 {
            return visit(chosen, joined);
        }
        for (position, &(item, set)) in
            items.iter().enumerate().filter(|(_, item)| is_viable(joined | item.1))
        {
            chosen.push(item);
            extend((chosen, joined | set), &items[position + 1..], missing - 1, is_viable, visit);
            chosen.pop();
        }
    }
    if items.len() >= size {
        extend((&mut Vec::new(), S::default()), items, size, is_viable, visit);
    }
}
