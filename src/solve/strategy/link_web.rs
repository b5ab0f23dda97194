//! The one shortest-first search over strong and weak links that every kind of chain uses.

use std::cell::OnceCell;

use super::links::{Node, StrongLink};
use crate::board::{Board, Candidate, Cell, Geometry, LARGEST_SIZE};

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
    /// Each link, with the id of its start.
    links: Vec<(StrongLink, NodeId)>,
    nodes: Vec<Node>,
    /// The nodes of each digit, and the nodes that lie in just one cell.
    of_digit: [Vec<NodeId>; LARGEST_SIZE],
    in_cell: [Vec<NodeId>; Cell::COUNT],
    /// For each node, the links that leave it, and the nodes that are false if it is true.
    exits: Vec<Vec<Exit>>,
    excluded: Vec<OnceCell<Vec<NodeId>>>,
}

impl<'a> Web<'a> {
    /// `links` holds both directions of each link.
    pub(super) fn new(board: &'a Board, links: Vec<StrongLink>, mixes_digits: bool) -> Self {
        let mut web = Self {
            geometry: board.geometry(),
            mixes_digits,
            links: Vec::with_capacity(links.len()),
            nodes: Vec::new(),
            of_digit: [const { Vec::new() }; LARGEST_SIZE],
            in_cell: [const { Vec::new() }; Cell::COUNT],
            exits: Vec::new(),
            excluded: Vec::new(),
        };
        for (number, link) in (0..).zip(links) {
            let (from, to) = (web.id_of(link.from), web.id_of(link.to));
            web.links.push((link, from));
            web.exits[from.index()].push(Exit { link: LinkId(number), to });
        }
        web.excluded.resize(web.nodes.len(), OnceCell::new());
        web
    }

    /// Adds the node if it is new.
    fn id_of(&mut self, node: Node) -> NodeId {
        let same_digit = &mut self.of_digit[node.digit.index()];
        if let Some(&known) = same_digit.iter().find(|id| self.nodes[id.index()] == node) {
            return known;
        }
        let id = NodeId(self.nodes.len() as u16);
        same_digit.push(id);
        if let Some(cell) = node.cells.single() {
            self.in_cell[cell.index()].push(id);
        }
        self.nodes.push(node);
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
    fn excluded_by(&self, node: Node) -> impl Iterator<Item = NodeId> {
        let cellmates: &[NodeId] = match node.cells.single() {
            Some(cell) if self.mixes_digits => &self.in_cell[cell.index()],
            _ => &[],
        };
        let other_digits =
            cellmates.iter().filter(move |other| self.nodes[other.index()].digit != node.digit);
        let seen = self.geometry.seeing_all(node.cells);
        let same_digit = self.of_digit[node.digit.index()].iter();
        other_digits
            .chain(same_digit.filter(move |other| self.nodes[other.index()].cells.is_within(seen)))
            .copied()
    }
}

/// Why a node is false or true, if the search has found it so.
#[derive(Clone, Copy, Default)]
struct Causes {
    /// The true node that made it false. A node that the victim itself excludes names itself, and a chain
    /// runs from one such node to another.
    false_by: Option<NodeId>,
    true_by: Option<LinkId>,
}

/// What follows, breadth first, from supposing one candidate true.
pub(super) struct Search<'a> {
    web: &'a Web<'a>,
    causes: Vec<Causes>,
    /// The nodes reached in the last round.
    false_now: Vec<NodeId>,
    true_now: Vec<NodeId>,
}

impl<'a> Search<'a> {
    pub(super) fn new(web: &'a Web) -> Self {
        Self {
            web,
            causes: vec![Causes::default(); web.nodes.len()],
            false_now: Vec::new(),
            true_now: Vec::new(),
        }
    }

    /// Starts over, looking for the chains whose two ends both rule out this candidate.
    pub(super) fn suppose(&mut self, victim: Candidate) {
        self.causes.fill(Causes::default());
        self.true_now.clear();
        self.false_now.clear();
        for end in self.web.excluded_by(Node::of(victim)) {
            self.causes[end.index()].false_by = Some(end);
            self.false_now.push(end);
        }
    }

    /// The candidates found to be true so far.
    pub(super) fn forced(&self) -> impl Iterator<Item = Candidate> {
        let true_nodes =
            self.web.nodes.iter().zip(&self.causes).filter(|(_, causes)| causes.true_by.is_some());
        true_nodes.filter_map(|(node, _)| Some(node.cells.single()?.with(node.digit)))
    }

    /// Follows one more weak and one more strong link, and says whether that reached anything new.
    pub(super) fn grow(&mut self) -> bool {
        let web = self.web;
        for node in self.true_now.drain(..) {
            for &excluded in
                web.excluded[node.index()].get_or_init(|| web.excluded_by(web.nodes[node.index()]).collect())
            {
                let false_by = &mut self.causes[excluded.index()].false_by;
                if false_by.is_none() {
                    *false_by = Some(node);
                    self.false_now.push(excluded);
                }
            }
        }
        for node in self.false_now.drain(..) {
            for &Exit { link, to } in &web.exits[node.index()] {
                let true_by = &mut self.causes[to.index()].true_by;
                if true_by.is_none() {
                    *true_by = Some(link);
                    self.true_now.push(to);
                }
            }
        }
        !self.true_now.is_empty()
    }

    /// The chains that the last round completed.
    pub(super) fn chains(&self) -> impl Iterator<Item = Vec<StrongLink>> {
        let ends = self.true_now.iter().filter(|&&node| self.causes[node.index()].false_by == Some(node));
        ends.map(|&end| self.chain_to(end))
    }

    fn chain_to(&self, mut node: NodeId) -> Vec<StrongLink> {
        let mut chain = Vec::new();
        while let Some(LinkId(number)) = self.causes[node.index()].true_by {
            let (link, from) = self.web.links[usize::from(number)];
            chain.push(link);
            match self.causes[from.index()].false_by {
                Some(earlier) if earlier != from => node = earlier,
                _ => break,
            }
        }
        chain.reverse();
        chain
    }
}
