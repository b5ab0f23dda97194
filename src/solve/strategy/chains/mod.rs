//! X-chains, XY-chains and alternating inference chains: which links each may use.

mod exclusions;
mod lists;
mod scout;
mod search;
mod web;

use super::Shortlist;
use super::links::{self, StrongLink};
use crate::board::{Board, Candidates, Digit};
use crate::solve::pattern::Ending;
use crate::solve::{Deduction, Diagram, Node, Pattern, Tie};
use crate::words::{Hue, Phrase, phrase};
use scout::Scout;
use search::Search;
use web::Web;

/// A level 6 step has at most this many.
const MOST_PREMISES: usize = 40;
/// Few 9x9s have more.
const USUAL_LINKS: usize = 640;

pub(super) fn x_chain(board: &Board, shortlist: &mut Shortlist) {
    let mut links = Vec::with_capacity(USUAL_LINKS);
    for digit in shortlist.changed_digits().iter() {
        links.extend_from_slice(shortlist.groundwork().pairs(digit));
    }
    search(&Web::new(board, &links, false), "x", shortlist);
}

pub(super) fn xy_chain(board: &Board, shortlist: &mut Shortlist) {
    let mut links = Vec::with_capacity(USUAL_LINKS);
    links::add_in_cells(board, shortlist.groundwork().two_digit_cells(), &mut links);
    search(&Web::new(board, &links, false), "xy", shortlist);
}

pub(super) fn alternating(board: &Board, shortlist: &mut Shortlist) {
    // The search keeps the first path that it finds, so the simplest links go first.
    let mut links = Vec::with_capacity(USUAL_LINKS);
    links::add_in_cells(board, shortlist.groundwork().two_digit_cells(), &mut links);
    for digit in board.digits() {
        links.extend_from_slice(shortlist.groundwork().pairs(digit));
    }
    for digit in board.digits() {
        links::add_grouped(board, digit, board.geometry().houses(), &mut links);
    }
    search(&Web::new(board, &links, true), "alternating", shortlist);
    if !shortlist.has_leader() {
        links::add_in_cell_pairs(board, &mut links);
        search(&Web::new(board, &links, true), "alternating", shortlist);
    }
}

/// Grows the chains against each candidate in turn, until no longer one could win.
fn search(web: &Web, family: &'static str, shortlist: &mut Shortlist) {
    let scout = Scout::new(web, shortlist.groundwork().open());
    // Many webs never need it.
    let mut search = None;
    let mut harmless = Candidates::NONE;
    for victim in shortlist.victims().iter() {
        if harmless.contains(victim) || !web.can_rule_out(victim.digit()) {
            continue;
        }
        // If this candidate leads to no contradiction, neither does anything that it forces.
        let forced = |node: usize| web.lone_candidates[node].into_iter().for_each(|one| harmless.insert(one));
        let most_links = MOST_PREMISES.min(shortlist.bound());
        let scout = scout.as_ref().filter(|_| web.board.is_open(victim));
        if scout.is_some_and(|scout| !scout.finds_a_chain(victim, most_links, forced)) {
            continue;
        }
        let search = search.get_or_insert_with(|| Search::new(web));
        search.suppose(victim);
        let mut length = 1;
        while length <= MOST_PREMISES.min(shortlist.bound()) && search.grow() {
            search.chains().for_each(|chain| consider(web, &chain, family, shortlist));
            length += 1;
        }
    }
}

fn consider(web: &Web, chain: &[StrongLink], family: &'static str, shortlist: &mut Shortlist) {
    let premises = chain.iter().map(|link| link.premise_count()).sum();
    if chain.len() < 2 || premises > MOST_PREMISES.min(shortlist.bound()) || crosses_itself(chain) {
        return;
    }
    let geometry = web.board.geometry();
    let mut ruled_out = links::ruled_out(geometry, chain);
    let is_loop = web.are_exclusive(chain[chain.len() - 1].to, chain[0].from);
    if !is_loop {
        return shortlist.offer(premises, ruled_out, || open_chain(chain, family));
    }
    // In a loop, each weak link has a true end too.
    for pair in chain.windows(2) {
        ruled_out |= pair[0].to.common_rivals(pair[1].from, geometry);
    }
    shortlist.offer(premises, ruled_out, || closed_loop(&links::from_its_plainer_end(chain), family));
}

/// The digit of a chain that has only one.
fn only_digit(chain: &[StrongLink]) -> Option<Digit> {
    let digit = chain[0].from.digit;
    chain.iter().all(|link| link.from.digit == digit && link.to.digit == digit).then_some(digit)
}

fn open_chain(chain: &[StrongLink], family: &'static str) -> Deduction {
    let pattern = Pattern { digit: only_digit(chain), ..Pattern::default() };
    let moves = vec![links::as_cases(chain)];
    Deduction::of_pattern(phrase!("title-chain", family), phrase!("look-chain", family), pattern, moves)
}

/// Either the start of every link is true, or the end of every link.
fn closed_loop(chain: &[StrongLink], family: &'static str) -> Deduction {
    let mut diagram = Diagram { ending: Ending::EitherWay, ..Diagram::default() };
    for (link, next) in chain.iter().zip(chain.iter().cycle().skip(1)) {
        diagram.nodes.extend([(link.from, Hue::Case(0)), (link.to, Hue::Case(1))]);
        diagram.ties.extend([(link.from, link.to, Tie::Either), (link.to, next.from, Tie::Sees)]);
        diagram.reasons.push(vec![link.to, next.from]);
    }
    let all = |end: fn(&StrongLink) -> Node| Phrase::and(chain.iter().map(|link| end(link).fact()));
    let one = all(|link| link.from).in_hue(Hue::Case(0));
    let other = all(|link| link.to).in_hue(Hue::Case(1));
    diagram.paragraphs = vec![phrase!("loop-one-way", facts = one), phrase!("loop-other-way", facts = other)];
    let pattern = Pattern { digit: only_digit(chain), diagram: Some(diagram), ..Pattern::default() };
    let moves = vec![links::loop_as_cases(chain)];
    Deduction::of_pattern(phrase!("title-loop", family), phrase!("look-loop", family), pattern, moves)
}

/// Such a chain is sound, but cannot be drawn.
fn crosses_itself(chain: &[StrongLink]) -> bool {
    let mut covered = Candidates::NONE;
    for node in chain.iter().flat_map(|link| [link.from, link.to]) {
        if covered.cells(node.digit).meets(node.cells) {
            return true;
        }
        covered.set(node.digit, covered.cells(node.digit) | node.cells);
    }
    false
}
