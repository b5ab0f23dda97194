//! The one shortest-first search over strong and weak links that every kind of chain uses.

use std::cell::OnceCell;

use super::links::StrongLink;
use crate::board::{Board, Candidate, Geometry, LARGEST_SIZE};
use crate::solve::Node;

/// A node's place in its web. Ids are small, since a search clears and fills whole tables of them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct NodeId(u16);

/// A strong link's place in its web.
#[derive(Clone, Copy)]
struct LinkId(u16);

impl NodeId {
    fn index(self) -> usize {
        self.0.into()
    }
}

/// A strong link, as seen from its start.
#[derive(Clone, Copy)]
struct Exit {
    link: LinkId,
    to: NodeId,
}

pub(super) struct Web<'a> {
    pub(super) geometry: &'a Geometry,
    /// Whether a weak link may join two digits of one cell.
    mixes_digits: bool,
    links: &'a [StrongLink],
    /// The id of each link's start.
    starts: Vec<NodeId>,
    nodes: Vec<Node>,
    /// For each node that lies in just one cell, its candidate.
    lone_candidates: Vec<Option<Candidate>>,
    /// The nodes of each digit.
    of_digit: [Vec<NodeId>; LARGEST_SIZE],
    /// The nodes that lie in just one cell, by that cell.
    in_cell: Vec<Vec<NodeId>>,
    /// For each node, the links that leave it, and the nodes that are false if it is true.
    exits: Vec<Vec<Exit>>,
    excluded: Vec<OnceCell<Vec<NodeId>>>,
}

impl<'a> Web<'a> {
    /// `links` holds both directions of each link.
    pub(super) fn new(board: &'a Board, links: &'a [StrongLink], mixes_digits: bool) -> Self {
        let mut web = Self {
            geometry: board.geometry(),
            mixes_digits,
            links,
            starts: Vec::with_capacity(links.len()),
            nodes: Vec::with_capacity(links.len()),
            lone_candidates: Vec::with_capacity(links.len()),
            of_digit: [const { Vec::new() }; LARGEST_SIZE],
            in_cell: vec![Vec::new(); board.geometry().size() * LARGEST_SIZE],
            exits: Vec::with_capacity(links.len()),
            excluded: Vec::new(),
        };
        for (number, link) in (0..).zip(links) {
            let (from, to) = (web.id_of(link.from), web.id_of(link.to));
            web.starts.push(from);
            web.exits[from.index()].push(Exit { link: LinkId(number), to });
        }
        web.excluded.resize(web.nodes.len(), OnceCell::new());
        web
    }

    /// Adds the node if it is new.
    fn id_of(&mut self, node: Node) -> NodeId {
        let cell = node.cells.single();
        let alike = cell.map_or(&self.of_digit[node.digit.index()], |cell| &self.in_cell[cell.index()]);
        if let Some(&known) = alike.iter().find(|id| self.nodes[id.index()] == node) {
            return known;
        }
        let id = NodeId(self.nodes.len() as u16);
        self.of_digit[node.digit.index()].push(id);
        if let Some(cell) = cell {
            self.in_cell[cell.index()].push(id);
        }
        self.nodes.push(node);
        self.lone_candidates.push(cell.map(|cell| cell.with(node.digit)));
        self.exits.push(Vec::new());
        id
    }

    pub(super) fn are_exclusive(&self, one: Node, other: Node) -> bool {
        if one.digit == other.digit {
            other.cells.is_within(self.geometry.seeing_all(one.cells))
        } else {
            self.mixes_digits && one.cells == other.cells && !one.cells.has_several()
        }
    }

    /// The nodes that are false if this one is true.
    fn excluded_by(&self, id: NodeId) -> &[NodeId] {
        self.excluded[id.index()].get_or_init(|| {
            let mut excluded = Vec::with_capacity(12);
            self.each_excluded_by(self.nodes[id.index()], |other| excluded.push(other));
            excluded
        })
    }

    fn each_excluded_by(&self, node: Node, mut visit: impl FnMut(NodeId)) {
        if self.mixes_digits
            && let Some(cell) = node.cells.single()
        {
            let cellmates = self.in_cell[cell.index()].iter().copied();
            cellmates.filter(|other| self.nodes[other.index()].digit != node.digit).for_each(&mut visit);
        }
        let seen = self.geometry.seeing_all(node.cells);
        let same_digit = self.of_digit[node.digit.index()].iter().copied();
        same_digit.filter(|other| self.nodes[other.index()].cells.is_within(seen)).for_each(visit);
    }
}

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

    /// Adds a node if it is new. Whether it is cannot be foreseen, so this takes no branch on that.
    #[inline]
    fn add(&mut self, node: NodeId, cause: u16) {
        let known = &mut self.causes[node.index()];
        let is_new = *known == UNREACHED;
        *known = std::hint::select_unpredictable(is_new, cause, *known);
        self.order[self.count] = node;
        self.count += usize::from(is_new);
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
    /// Each is false by a true node. One that the victim itself excludes names itself, and a chain runs from
    /// one such node to another.
    false_nodes: Reached,
    /// Each is true by a link.
    true_nodes: Reached,
}

impl<'a> Search<'a> {
    pub(super) fn new(web: &'a Web) -> Self {
        Self { web, false_nodes: Reached::new(web.nodes.len()), true_nodes: Reached::new(web.nodes.len()) }
    }

    /// Starts over, looking for the chains whose two ends both rule out this candidate.
    pub(super) fn suppose(&mut self, victim: Candidate) {
        self.false_nodes.clear();
        self.true_nodes.clear();
        self.web.each_excluded_by(Node::of(victim), |end| self.false_nodes.add(end, end.0));
    }

    /// The candidates found to be true so far.
    pub(super) fn forced(&self) -> impl Iterator<Item = Candidate> {
        let found = &self.true_nodes.order[..self.true_nodes.count];
        found.iter().filter_map(|node| self.web.lone_candidates[node.index()])
    }

    /// Follows one more weak and one more strong link, and says whether that reached anything new.
    pub(super) fn grow(&mut self) -> bool {
        for &node in self.true_nodes.latest() {
            self.web.excluded_by(node).iter().for_each(|&excluded| self.false_nodes.add(excluded, node.0));
        }
        self.true_nodes.round = self.true_nodes.count;
        for &node in self.false_nodes.latest() {
            self.web.exits[node.index()].iter().for_each(|exit| self.true_nodes.add(exit.to, exit.link.0));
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
