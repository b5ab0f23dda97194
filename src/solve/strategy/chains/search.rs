//! The one shortest-first search over strong and weak links that every kind of chain uses.

use super::exclusions::Exclusions;
use super::web::{NodeId, Web};
use crate::board::Candidate;
use crate::solve::Node;
use crate::solve::strategy::links::StrongLink;

/// Marks a node that the search has not reached. The tables of them are hot, so they hold no `Option`s.
const UNREACHED: u16 = u16::MAX;

/// The nodes that a search has found false, or those that it has found true.
struct Reached {
    /// For each node, the number of what got to it first.
    causes: Vec<u16>,
    /// The nodes in the order of their finding, with room for one more than there are.
    order: Vec<NodeId>,
    count: usize,
    /// Where the last round's nodes start.
    round: usize,
}

impl Reached {
    fn new(nodes: usize) -> Self {
        Self { causes: vec![UNREACHED; nodes], order: vec![NodeId(0); nodes + 1], count: 0, round: 0 }
    }

    fn clear(&mut self) {
        self.causes.fill(UNREACHED);
        (self.count, self.round) = (0, 0);
    }

    /// Adds those of some nodes that are new, each with its cause. Which they are cannot be foreseen, so this
    /// takes no branch on that.
    #[inline(always)]
    fn add<T: Copy>(&mut self, items: &[T], node_and_cause: impl Fn(T) -> (NodeId, u16)) {
        // As plain locals these stay in registers.
        let causes = &mut self.causes[..];
        let order = &mut self.order[..];
        let mut count = self.count;
        for &item in items {
            let (node, cause) = node_and_cause(item);
            let known = &mut causes[node.index()];
            let is_new = *known == UNREACHED;
            *known = std::hint::select_unpredictable(is_new, cause, *known);
            order[count] = node;
            count += usize::from(is_new);
        }
        self.count = count;
    }

    fn cause(&self, node: NodeId) -> Option<u16> {
        Some(self.causes[node.index()]).filter(|&cause| cause != UNREACHED)
    }

    fn latest(&self) -> &[NodeId] {
        &self.order[self.round..self.count]
    }
}

/// What follows, breadth first, from supposing one candidate true.
pub(super) struct Search<'a> {
    web: &'a Web<'a>,
    exclusions: Exclusions,
    /// Each is false by a true node. One that the victim itself excludes names itself, and a chain runs from
    /// one such node to another.
    false_nodes: Reached,
    /// Each is true by a link.
    true_nodes: Reached,
}

impl<'a> Search<'a> {
    pub(super) fn new(web: &'a Web) -> Self {
        let count = web.nodes.len();
        Self {
            web,
            exclusions: Exclusions::of(web),
            false_nodes: Reached::new(count),
            true_nodes: Reached::new(count),
        }
    }

    /// Starts over, looking for the chains that start and end among the nodes that a victim excludes.
    pub(super) fn suppose(&mut self, victim: Candidate) {
        self.false_nodes.clear();
        self.true_nodes.clear();
        self.false_nodes.add(self.exclusions.excluded_by(Node::of(victim)), |end| (end, end.0));
    }

    /// Follows one more weak and one more strong link, and says whether that reached anything new.
    pub(super) fn grow(&mut self) -> bool {
        for &node in self.true_nodes.latest() {
            self.false_nodes.add(self.exclusions.by_node.of(node.index()), |excluded| (excluded, node.0));
        }
        self.true_nodes.round = self.true_nodes.count;
        for &node in self.false_nodes.latest() {
            self.true_nodes.add(self.web.exits.of(node.index()), |exit| (exit.to, exit.link.0));
        }
        self.false_nodes.round = self.false_nodes.count;
        !self.true_nodes.latest().is_empty()
    }

    /// The chains that the last round completed.
    pub(super) fn chains(&self) -> impl Iterator<Item = Vec<StrongLink>> {
        let ends =
            self.true_nodes.latest().iter().filter(|&&node| self.false_nodes.cause(node) == Some(node.0));
        ends.map(|&end| self.chain_to(end))
    }

    fn chain_to(&self, mut node: NodeId) -> Vec<StrongLink> {
        let mut chain = Vec::new();
        while let Some(number) = self.true_nodes.cause(node) {
            let number = usize::from(number);
            let from = self.web.starts[number];
            chain.push(self.web.links[number]);
            match self.false_nodes.cause(from) {
                Some(earlier) if earlier != from.0 => node = NodeId(earlier),
                _ => break,
            }
        }
        chain.reverse();
        chain
    }
}
