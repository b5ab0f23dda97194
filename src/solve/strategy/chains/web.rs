//! A board's strong and weak links, as tables over numbered nodes.

use super::lists::Lists;
use crate::board::{Board, Candidate, Cells, Digit, Digits, Geometry, LARGEST_SIZE};
use crate::solve::Node;
use crate::solve::strategy::links::StrongLink;

/// A node's place in its web. Ids are small, since a search clears and fills whole tables of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(pub(super) u16);

/// A strong link's place in its web.
#[derive(Clone, Copy)]
pub(super) struct LinkId(pub(super) u16);

impl NodeId {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A strong link, as seen from its start.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) link: LinkId,
    pub(super) to: NodeId,
}

/// Gives each node an id when it is first seen.
struct Register<'a> {
    geometry: &'a Geometry,
    nodes: Vec<Node>,
    /// For each candidate, the last node that starts with it.
    last: Vec<Option<NodeId>>,
    /// For each node, the one before it that starts with the same candidate.
    earlier: Vec<Option<NodeId>>,
}

impl Register<'_> {
    #[inline]
    fn id_of(&mut self, node: Node) -> NodeId {
        let first = node.cells.first().expect("a node has a cell").with(node.digit);
        let last = &mut self.last[self.geometry.needs().number_of(first)];
        let mut alike = std::iter::successors(*last, |id| self.earlier[id.index()]);
        if let Some(known) = alike.find(|id| self.nodes[id.index()].cells == node.cells) {
            return known;
        }
        let new = NodeId(self.nodes.len() as u16);
        self.earlier.push(last.replace(new));
        self.nodes.push(node);
        new
    }
}

pub(super) struct Web<'a> {
    pub(super) geometry: &'a Geometry,
    /// Whether a weak link may join two digits of one cell.
    mixes_digits: bool,
    pub(super) links: &'a [StrongLink],
    /// The id of each link's start.
    pub(super) starts: Vec<NodeId>,
    pub(super) nodes: Vec<Node>,
    digits: Digits,
    /// For each node that lies in just one cell, its candidate.
    pub(super) lone_candidates: Vec<Option<Candidate>>,
    /// The nodes of each digit, each with the cells that see all of it.
    of_digit: Lists<(NodeId, Cells)>,
    /// The nodes that lie in just one cell, by that cell.
    in_cell: Lists<(NodeId, Digit)>,
    /// For each node, the links that leave it, and the nodes that are false if it is true.
    pub(super) exits: Lists<Exit>,
    pub(super) excluded: Lists<NodeId>,
}

impl<'a> Web<'a> {
    /// `links` holds both directions of each link.
    pub(super) fn new(board: &'a Board, links: &'a [StrongLink], mixes_digits: bool) -> Self {
        let geometry = board.geometry();
        let mut register = Register {
            geometry,
            nodes: Vec::with_capacity(links.len()),
            last: vec![None; geometry.needs().candidate_count()],
            earlier: Vec::with_capacity(links.len()),
        };
        let mut starts = Vec::with_capacity(links.len());
        let mut exits = Vec::with_capacity(links.len());
        for (number, link) in (0..).zip(links) {
            let from = register.id_of(link.from);
            starts.push(from);
            exits.push((from.index(), Exit { link: LinkId(number), to: register.id_of(link.to) }));
        }
        let nodes = register.nodes;
        let mut lone_candidates = Vec::with_capacity(nodes.len());
        let mut of_digit = Vec::with_capacity(nodes.len());
        let mut in_cell = Vec::with_capacity(nodes.len());
        for (id, node) in (0..).map(NodeId).zip(&nodes) {
            let cell = node.cells.single();
            lone_candidates.push(cell.map(|cell| cell.with(node.digit)));
            of_digit.push((node.digit.index(), (id, geometry.seeing_all(node.cells))));
            in_cell.extend(cell.map(|cell| (cell.index(), (id, node.digit))));
        }
        let mut web = Self {
            geometry,
            mixes_digits,
            links,
            starts,
            digits: nodes.iter().map(|node| node.digit).collect(),
            lone_candidates,
            of_digit: Lists::sorted(geometry.size(), &of_digit),
            in_cell: Lists::sorted(geometry.size() * LARGEST_SIZE, &in_cell),
            exits: Lists::sorted(nodes.len(), &exits),
            excluded: Lists::with_capacity(0, 0),
            nodes,
        };
        web.excluded = web.all_excluded();
        web
    }

    /// Whether a chain can end so that it rules out a candidate of this digit.
    pub(super) fn can_rule_out(&self, digit: Digit) -> bool {
        self.mixes_digits || self.digits.contains(digit)
    }

    pub(super) fn are_exclusive(&self, one: Node, other: Node) -> bool {
        if one.digit == other.digit {
            other.cells.is_within(self.geometry.seeing_all(one.cells))
        } else {
            self.mixes_digits && one.cells == other.cells && !one.cells.has_several()
        }
    }

    fn all_excluded(&self) -> Lists<NodeId> {
        let mut lists = Lists::with_capacity(self.nodes.len(), 12 * self.nodes.len());
        let mut room = vec![NodeId(0); self.nodes.len() + 1];
        for &node in &self.nodes {
            let count = self.list_excluded(node, &mut room);
            lists.push(&room[..count]);
        }
        lists
    }

    /// Lists the nodes that are false if this one is true, and returns their number. The list has room for one more
    /// than there are nodes, since each is written before it is known to count. That spares a branch for each.
    pub(super) fn list_excluded(&self, node: Node, list: &mut [NodeId]) -> usize {
        let mut count = 0;
        let mut consider = |other: NodeId, is_excluded: bool| {
            list[count] = other;
            count += usize::from(is_excluded);
        };
        let same_digit = self.of_digit.of(node.digit.index());
        let Some(cell) = node.cells.single() else {
            same_digit.iter().for_each(|(other, seeing)| consider(*other, node.cells.is_within(*seeing)));
            return count;
        };
        if self.mixes_digits {
            self.in_cell
                .of(cell.index())
                .iter()
                .for_each(|&(other, digit)| consider(other, digit != node.digit));
        }
        same_digit.iter().for_each(|(other, seeing)| consider(*other, seeing.contains(cell)));
        count
    }
}
