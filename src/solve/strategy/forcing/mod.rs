//! Forcing chains: suppose a candidate and follow what it forces, to a contradiction or to a result
//! that every option of a need shares. A chain is made of singles, pointing and pairs.
//!
//! `flat` and `nested` choose the step. A `supposition` follows a candidate by its `agenda` and keeps its
//! reasons, from which `chain` takes the moves. `lemmas` chooses what to refute inside a nested chain, by
//! `trial`s that keep no reasons and are much quicker. `group` and `overlaps` find pointing and pairs for both.
//! All of them start from the `starting_board`. A variant has chains of its own, which follow its clues too.

mod agenda;
mod chain;
mod flat;
mod group;
mod lemmas;
mod nested;
mod overlaps;
mod starting_board;
mod supposition;
mod trial;

use super::{Shortlist, clues};
use crate::board::Board;

pub(super) fn flat(board: &Board, shortlist: &mut Shortlist) {
    let find = if board.rules().is_variant() { clues::flat_chain } else { flat::find };
    find(board, shortlist);
}

pub(super) fn nested(board: &Board, shortlist: &mut Shortlist) {
    let find = if board.rules().is_variant() { clues::nested_chain } else { nested::find };
    find(board, shortlist);
}
