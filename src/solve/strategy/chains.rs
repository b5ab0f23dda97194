//! X-chains, XY-chains and alternating inference chains: which links each may use, and how it is told.

use super::Shortlist;
use super::link_web::{Search, Web};
use super::links::{self, Node, StrongLink};
use crate::board::{Board, Candidates, Digit, House};
use crate::solve::words::{sequence, some_cells};
use crate::solve::{Deduction, Evidence, Link, Role};

/// A level 6 step has at most this many.
const MOST_PREMISES: usize = 40;
/// A longer chain's middle is left to the picture.
const MOST_NAMED: usize = 5;

pub(super) fn x_chain(board: &Board, shortlist: &mut Shortlist) {
    let links = Digit::all().flat_map(|digit| links::pairs(board, digit));
    search(board, &Web::new(links.collect(), false), "X-", shortlist);
}

pub(super) fn xy_chain(board: &Board, shortlist: &mut Shortlist) {
    search(board, &Web::new(links::in_cells(board).collect(), false), "XY-", shortlist);
}

pub(super) fn alternating(board: &Board, shortlist: &mut Shortlist) {
    // The search keeps the first path that it finds, so the simplest links go first.
    let mut links: Vec<_> =
        links::in_cells(board).chain(Digit::all().flat_map(|digit| links::pairs(board, digit))).collect();
    links.extend(Digit::all().flat_map(|digit| links::grouped(board, digit, House::all())));
    search(board, &Web::new(links.clone(), true), "Alternating ", shortlist);
    if shortlist.bound() == usize::MAX {
        links.extend(links::in_cell_pairs(board));
        search(board, &Web::new(links, true), "Alternating ", shortlist);
    }
}

/// Grows the chains against each candidate in turn, until no longer one could win.
fn search(board: &Board, web: &Web, prefix: &str, shortlist: &mut Shortlist) {
    let (mut search, mut harmless) = (Search::new(web), Candidates::NONE);
    for victim in board.open().iter() {
        if harmless.cells(victim.digit()).contains(victim.cell()) {
            continue;
        }
        search.suppose(victim);
        let mut has_chain = false;
        for length in 1..=MOST_PREMISES {
            if length > shortlist.bound() {
                break;
            } else if !search.grow() {
                // If this candidate leads to no contradiction, neither does anything that it forces.
                search.forced().filter(|_| !has_chain).for_each(|forced| harmless.insert(forced));
                break;
            }
            for chain in search.chains() {
                has_chain = true;
                consider(web, &chain, prefix, shortlist);
            }
        }
    }
}

fn consider(web: &Web, chain: &[StrongLink], prefix: &str, shortlist: &mut Shortlist) {
    let nodes = || chain.iter().flat_map(|link| [link.from, link.to]);
    let covered = nodes().fold(Candidates::NONE, |covered, node| covered | node.candidates());
    let premises = chain.iter().flat_map(|link| link.premises()).count();
    // A chain that crosses itself is sound, but cannot be drawn.
    if chain.len() < 2
        || premises > MOST_PREMISES.min(shortlist.bound())
        || covered.len() != nodes().map(|node| node.cells.len()).sum::<usize>()
    {
        return;
    }
    let mut ruled_out = links::ruled_out(chain);
    let is_loop = web.are_exclusive(chain[chain.len() - 1].to, chain[0].from);
    if is_loop {
        ruled_out =
            chain.windows(2).fold(ruled_out, |all, pair| all | pair[0].to.rivals() & pair[1].from.rivals());
    }
    shortlist.offer(premises, ruled_out, || {
        explain(chain, is_loop).title(format!("{prefix}{}", if is_loop { "loop" } else { "chain" }))
    });
}

fn explain(chain: &[StrongLink], is_loop: bool) -> Deduction {
    let (first, last) = (chain[0].from, chain[chain.len() - 1].to);
    let is = |node: Node| format!("{node} is {}", node.digit);
    let supposition = if first.is_group() {
        format!("If there is no {} in {first}", first.digit)
    } else {
        format!("If {first} is not {}", first.digit)
    };
    let consequence = |link: &StrongLink| match link.cells() {
        set if set.len() > 1 => format!("{} need their {}", some_cells(set, 3), link.to.digit),
        _ => is(link.to),
    };
    let consequences = sequence(chain.iter().map(consequence).collect(), "so", MOST_NAMED);
    let conclusion = if is_loop {
        "The last and the first exclude each other, closing a loop in which every weak link has one true end."
            .to_owned()
    } else if first.digit == last.digit && !first.is_group() && !last.is_group() {
        format!("So {first} or {}.", is(last))
    } else {
        format!("So either {}, or {}.", is(first), is(last))
    };
    let deduction = Deduction::new(format!("{supposition}, then {consequences}. {conclusion}"));
    links::with_chain(deduction, chain, |place| if place % 2 == 0 { Role::False } else { Role::True })
        .show(last.link(first, Link::Weak).filter(|_| is_loop))
        .show(first.cells.first().map(|cell| Evidence::Order(cell.with(first.digit), 0)))
}
