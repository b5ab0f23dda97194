//! Finding out quickly whether a victim has a chain at all. Most have none, and need no search that keeps its path.

use super::web::{NodeId, Web};
use crate::board::Candidate;
use crate::solve::strategy::open::OpenCandidates;

/// Larger webs, which only large boards have, are all left to the search.
const MOST_NODES: usize = 384;

#[derive(Clone, Copy, Default)]
struct Nodes([u64; MOST_NODES / 64]);

impl Nodes {
    const ALL: Self = Self([u64::MAX; MOST_NODES / 64]);

    #[inline]
    fn insert(&mut self, node: NodeId) {
        self.0[node.index() / 64] |= 1 << (node.index() % 64);
    }

    #[inline]
    fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..self.0.len() {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }

    #[inline]
    fn with(self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    #[inline]
    fn among(self, other: &Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// It takes two words at a time, since no processor can foresee where a word's nodes end.
    #[inline]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (pair, &[low, high]) in self.0.as_chunks().0.iter().enumerate() {
            let mut bits = u128::from(high) << 64 | u128::from(low);
            while bits != 0 {
                visit(128 * pair + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

/// What follows at once if a candidate is true.
#[derive(Clone, Copy, Default)]
struct Outset {
    /// The nodes that are then false. A chain against the candidate runs from one of them to another.
    excluded: Nodes,
    /// Those that one strong link then makes true.
    made_true: Nodes,
}

pub(super) struct Scout<'a> {
    open: &'a OpenCandidates,
    /// One for each open candidate.
    outsets: Vec<Outset>,
    /// For each node, those that a weak and a strong link make true if it is true.
    if_true: Vec<Nodes>,
}

impl<'a> Scout<'a> {
    pub(super) fn new(web: &Web, open: &'a OpenCandidates) -> Option<Self> {
        let count = web.nodes.len();
        if count > MOST_NODES {
            return None;
        }
        let mut if_false = vec![Nodes::default(); count];
        let mut outsets = vec![Outset::default(); open.all.len()];
        for (id, made_true) in (0..).map(NodeId).zip(&mut if_false) {
            web.exits.of(id.index()).iter().for_each(|exit| made_true.insert(exit.to));
            each_excluding(web, id, |rival| {
                let outset = &mut outsets[open.position_of(rival)];
                outset.excluded.insert(id);
                outset.made_true = outset.made_true.with(made_true);
            });
        }
        let outset_of = |candidate| &outsets[open.position_of(candidate)];
        let mut if_true = Vec::with_capacity(count);
        for (node, lone) in web.nodes.iter().zip(&web.lone_candidates) {
            if let Some(lone) = *lone {
                if_true.push(outset_of(lone).made_true);
                continue;
            }
            // A group excludes what each of its members does.
            let members = node.cells.iter().map(|cell| outset_of(cell.with(node.digit)).excluded);
            let mut made_true = Nodes::default();
            let excluded = members.fold(Nodes::ALL, |common, excluded| common.among(&excluded));
            excluded.for_each(|other| made_true = made_true.with(&if_false[other]));
            if_true.push(made_true);
        }
        Some(Self { open, outsets, if_true })
    }

    /// Whether so many strong links can make a chain against an open candidate. If no number of them can, it tells
    /// `forced` of each node that is true once the candidate is.
    pub(super) fn finds_a_chain(
        &self,
        victim: Candidate,
        most_links: usize,
        forced: impl FnMut(usize),
    ) -> bool {
        let Outset { excluded: goals, made_true: mut latest } = self.outsets[self.open.position_of(victim)];
        let mut reached = latest;
        for links in 1..=most_links {
            if !latest.among(&goals).is_empty() {
                return true;
            } else if latest.is_empty() {
                reached.for_each(forced);
                break;
            } else if links < most_links {
                let mut next = Nodes::default();
                latest.for_each(|node| next = next.with(&self.if_true[node]));
                latest = next.combined(&reached, |next, reached| next & !reached);
                reached = reached.with(&latest);
            }
        }
        false
    }
}

/// Visits the open candidates that make a node false.
#[inline]
fn each_excluding(web: &Web, id: NodeId, mut visit: impl FnMut(Candidate)) {
    let board = web.board;
    let node = web.nodes[id.index()];
    let lone = web.lone_candidates[id.index()];
    let seeing = lone
        .map_or_else(|| board.geometry().seeing_all(node.cells), |lone| board.geometry().peers(lone.cell()));
    (seeing & board.cells_with(node.digit)).iter().for_each(|cell| visit(cell.with(node.digit)));
    if let Some(lone) = lone.filter(|_| web.mixes_digits) {
        board.marks(lone.cell()).without(node.digit).iter().for_each(|digit| visit(lone.cell().with(digit)));
    }
}
