//! A board's strong links, as tables over numbered nodes.

use super::lists::Lists;
use crate::board::{Board, Candidate, Digit, Digits, Geometry};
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
    pub(super) board: &'a Board,
    /// Whether a weak link may join two digits of one cell.
    pub(super) mixes_digits: bool,
    pub(super) links: &'a [StrongLink],
    /// The id of each link's start.
    pub(super) starts: Vec<NodeId>,
    pub(super) nodes: Vec<Node>,
    digits: Digits,
    /// For each node that lies in just one cell, its candidate.
    pub(super) lone_candidates: Vec<Option<Candidate>>,
    /// For each node, the links that leave it.
    pub(super) exits: Lists<Exit>,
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
        let mut last: Option<(&StrongLink, [NodeId; 2])> = None;
        for (number, link) in (0..).zip(links) {
            let [from, to] = match last {
                // Most links come right after their reverse.
                Some((last, [from, to])) if last.to == link.from && last.from == link.to => [to, from],
                _ => [register.id_of(link.from), register.id_of(link.to)],
            };
            last = Some((link, [from, to]));
            starts.push(from);
            exits.push((from.index(), Exit { link: LinkId(number), to }));
        }
        let nodes = register.nodes;
        Self {
            board,
            mixes_digits,
            links,
            starts,
            digits: nodes.iter().map(|node| node.digit).collect(),
            lone_candidates: nodes.iter().map(|node| Some(node.cells.single()?.with(node.digit))).collect(),
            exits: Lists::sorted(nodes.len(), &exits),
            nodes,
        }
    }

    /// Whether a chain can end so that it rules out a candidate of this digit.
    pub(super) fn can_rule_out(&self, digit: Digit) -> bool {
        self.mixes_digits || self.digits.contains(digit)
    }

    pub(super) fn are_exclusive(&self, one: Node, other: Node) -> bool {
        if one.digit == other.digit {
            other.cells.is_within(self.board.geometry().seeing_all(one.cells))
        } else {
            self.mixes_digits && one.cells == other.cells && !one.cells.has_several()
        }
    }
}
