//! The one shortest-first search over strong and weak links that every kind of chain uses.

use super::links::StrongLink;
use crate::board::{Board, Candidate, Cells, Digit, Digits, Geometry, LARGEST_SIZE};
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

/// Numbered lists in one allocation.
struct Lists<T> {
    /// Where each starts, and then where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    /// So many lists, of items that each come with their list's number. They keep their order.
    fn sorted(count: usize, entries: &[(usize, T)]) -> Self {
        let mut starts = vec![0; count + 1];
        entries.iter().for_each(|&(list, _)| starts[list] += 1);
        (0..count).for_each(|list| starts[list + 1] += starts[list]);
        // Each list is filled from its end, which leaves its start.
        let mut items: Vec<T> = entries.iter().map(|&(_, item)| item).collect();
        for &(list, item) in entries.iter().rev() {
            starts[list] -= 1;
            items[starts[list] as usize] = item;
        }
        Self { starts, items }
    }

    #[inline]
    fn of(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

/// Gives each node an id when it is first seen.
struct Register<'a> {
    geometry: &'a Geometry,
    nodes: Vec<Node>,
    /// By candidate, the nodes that lie in just one cell.
    lone: Vec<Option<NodeId>>,
    /// By their first candidate, the others.
    groups: Vec<(Candidate, NodeId)>,
}

impl Register<'_> {
    fn id_of(&mut self, node: Node) -> NodeId {
        let new = NodeId(self.nodes.len() as u16);
        let first = node.cells.first().expect("a node has a cell").with(node.digit);
        let id = if node.cells.has_several() {
            let is_it =
                |&&(start, id): &&(Candidate, NodeId)| start == first && self.nodes[id.index()] == node;
            self.groups.iter().rfind(is_it).map(|&(_, id)| id).unwrap_or_else(|| {
                self.groups.push((first, new));
                new
            })
        } else {
            *self.lone[self.geometry.needs().number_of(first)].get_or_insert(new)
        };
        if id == new {
            self.nodes.push(node);
        }
        id
    }
}

pub(super) struct Web<'a> {
    pub(super) geometry: &'a Geometry,
    /// Whether a weak link may join two digits of one cell.
    mixes_digits: bool,
    links: &'a [StrongLink],
    /// The id of each link's start.
    starts: Vec<NodeId>,
    nodes: Vec<Node>,
    digits: Digits,
    /// For each node that lies in just one cell, its candidate.
    lone_candidates: Vec<Option<Candidate>>,
    /// The nodes of each digit, each with the cells that see all of it.
    of_digit: Lists<(NodeId, Cells)>,
    /// The nodes that lie in just one cell, by that cell.
    in_cell: Lists<(NodeId, Digit)>,
    /// For each node, the links that leave it, and the nodes that are false if it is true.
    exits: Lists<Exit>,
    excluded: Lists<NodeId>,
}

impl<'a> Web<'a> {
    /// `links` holds both directions of each link.
    pub(super) fn new(board: &'a Board, links: &'a [StrongLink], mixes_digits: bool) -> Self {
        let geometry = board.geometry();
        let lone = vec![None; geometry.needs().candidate_count()];
        let mut register =
            Register { geometry, nodes: Vec::with_capacity(links.len()), lone, groups: Vec::new() };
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
            excluded: Lists::sorted(0, &[]),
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
        let mut lists = Lists { starts: Vec::with_capacity(self.nodes.len() + 1), items: Vec::new() };
        lists.starts.push(0);
        lists.items.reserve(12 * self.nodes.len());
        let mut room = vec![NodeId(0); self.nodes.len() + 1];
        for &node in &self.nodes {
            let count = self.list_excluded(node, &mut room);
            lists.items.extend_from_slice(&room[..count]);
            lists.starts.push(lists.items.len() as u32);
        }
        lists
    }

    /// Lists the nodes that are false if this one is true, and returns their number. The list has room for one more
    /// than there are nodes, since each is written before it is known to count. That spares a branch for each.
    fn list_excluded(&self, node: Node, list: &mut [NodeId]) -> usize {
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
    /// Each is false by a true node. One that the victim itself excludes names itself, and a chain runs from
    /// one such node to another.
    false_nodes: Reached,
    /// Each is true by a link.
    true_nodes: Reached,
    /// Room to list the nodes that a victim excludes.
    ends: Vec<NodeId>,
}

impl<'a> Search<'a> {
    pub(super) fn new(web: &'a Web) -> Self {
        let count = web.nodes.len();
        Self {
            web,
            false_nodes: Reached::new(count),
            true_nodes: Reached::new(count),
            ends: vec![NodeId(0); count + 1],
        }
    }

    /// Starts over, looking for the chains whose two ends both rule out this candidate.
    pub(super) fn suppose(&mut self, victim: Candidate) {
        self.false_nodes.clear();
        self.true_nodes.clear();
        let count = self.web.list_excluded(Node::of(victim), &mut self.ends);
        self.false_nodes.add(&self.ends[..count], |end| (end, end.0));
    }

    /// The candidates found to be true so far.
    pub(super) fn forced(&self) -> impl Iterator<Item = Candidate> {
        let found = &self.true_nodes.order[..self.true_nodes.count];
        found.iter().filter_map(|node| self.web.lone_candidates[node.index()])
    }

    /// Follows one more weak and one more strong link, and says whether that reached anything new.
    pub(super) fn grow(&mut self) -> bool {
        for &node in self.true_nodes.latest() {
            self.false_nodes.add(self.web.excluded.of(node.index()), |excluded| (excluded, node.0));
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
