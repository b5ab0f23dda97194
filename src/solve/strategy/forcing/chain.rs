//! The moves that lead to one event of a supposition, without those that it can spare.

use super::supposition::{Chain, EventId, Fact, Supposition};
use crate::board::{Candidate, Candidates};
use crate::solve::argument::Move;

impl Chain {
    /// Works back from the end. An event is kept only if it is the last chance to rule out a candidate
    /// that a later move needs gone.
    pub(super) fn to(end: EventId, supposition: &Supposition) -> Self {
        let geometry = supposition.starting_board.geometry;
        let table = geometry.needs();
        let mut moves = Vec::new();
        let mut losses: Vec<Candidate> = Vec::new();
        for id in (0..=end).rev() {
            let is_its_own = |lost: &Candidate| supposition.killer(*lost) == Some(id);
            let is_needed = id == end || id == 0 || losses.iter().any(is_its_own);
            if !is_needed {
                continue;
            }
            let fact = supposition.fact(id);
            match fact {
                Fact::Supposed(_) => {}
                Fact::Forced(_, need) | Fact::Contradiction(need) => {
                    moves.push(Move::Use(table.need(need.into())))
                }
                // The end of a case rules out whatever the step removes.
                Fact::Group(group) if id == end => moves.push(group.to_move(table)),
                Fact::Group(group) => {
                    let victims = losses.iter().copied().filter(is_its_own).collect();
                    moves.push(Move::Part(Box::new(victims), vec![group.to_move(table)]));
                }
                Fact::Refuted(gone, number) => {
                    let inner = supposition.inner_chains[usize::from(number)].moves.clone();
                    moves.push(Move::refute(Candidates::only(gone), inner));
                }
            }
            if let Fact::Supposed(placed) | Fact::Forced(placed, _) = fact {
                // This also spares the earlier events that ruled out some of its rivals.
                losses.retain(|&lost| !geometry.are_rivals(placed, lost));
            } else {
                losses.retain(|lost| !is_its_own(lost));
            }
            supposition.each_loss_behind(fact, |lost| losses.push(lost));
        }
        moves.reverse();
        Self { moves, outer_losses: losses }
    }
}
