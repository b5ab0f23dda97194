//! Finding out quickly whether a victim has a chain at all. Most have none, and need no search that keeps its path.

use super::web::{NodeId, Web};
use crate::solve::strategy::bit_rows::bits_of;

/// Larger webs, which only large boards have, are all left to the search.
const MOST_NODES: usize = 384;

#[derive(Clone, Copy, Default)]
struct Nodes([u64; MOST_NODES / 64]);

impl Nodes {
    #[inline]
    fn insert(&mut self, node: NodeId) {
        self.0[node.index() / 64] |= 1 << (node.index() % 64);
    }

    #[inline]
    fn combined(self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }

    #[inline]
    fn with(self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (word, &bits) in self.0.iter().enumerate() {
            bits_of(bits).for_each(|bit| visit(64 * word + bit));
        }
    }
}

pub(super) struct Scout {
    /// For each node, those that one strong link makes true if it is false.
    if_false: Vec<Nodes>,
    /// And those that a weak and a strong link make true if it is true.
    if_true: Vec<Nodes>,
}

impl Scout {
    pub(super) fn new(web: &Web) -> Option<Self> {
        let count = web.nodes.len();
        if count > MOST_NODES {
            return None;
        }
        let mut if_false = vec![Nodes::default(); count];
        for (node, made_true) in if_false.iter_mut().enumerate() {
            web.exits.of(node).iter().for_each(|exit| made_true.insert(exit.to));
        }
        let if_true = (0..count).map(|node| made_true_by(web.excluded.of(node), &if_false)).collect();
        Some(Self { if_false, if_true })
    }

    /// Whether so many strong links can lead from one of some ends to another. If no number of them can, it tells
    /// `forced` of each node that is true once the ends are false.
    pub(super) fn finds_a_chain(
        &self,
        ends: &[NodeId],
        most_links: usize,
        forced: impl FnMut(usize),
    ) -> bool {
        let mut goals = Nodes::default();
        ends.iter().for_each(|&end| goals.insert(end));
        let mut latest = made_true_by(ends, &self.if_false);
        let mut reached = latest;
        for links in 1..=most_links {
            if !latest.combined(&goals, |latest, goals| latest & goals).is_empty() {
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

#[inline]
fn made_true_by(false_nodes: &[NodeId], if_false: &[Nodes]) -> Nodes {
    false_nodes.iter().fold(Nodes::default(), |nodes, node| nodes.with(&if_false[node.index()]))
}
