//! The one shortest-first search over strong and weak links that every kind of chain uses.

use std::cell::OnceCell;

use super::links::{Node, StrongLink};
use crate::board::Candidate;

const UNREACHED: u16 = u16::MAX;

pub(super) struct Web {
    /// Whether a weak link may join two digits of one cell.
    mixes_digits: bool,
    links: Vec<StrongLink>,
    nodes: Vec<Node>,
    /// The nodes of each digit, and the nodes that lie in just one cell.
    of_digit: [Vec<u16>; 9],
    in_cell: [Vec<u16>; 81],
    /// Each link's two nodes.
    ends: Vec<[u16; 2]>,
    /// For each node, the links that leave it with their far ends, and the nodes that are false if it is true.
    leaving: Vec<Vec<[u16; 2]>>,
    excluded: Vec<OnceCell<Vec<u16>>>,
}

impl Web {
    /// `links` holds both directions of each link.
    pub(super) fn new(links: Vec<StrongLink>, mixes_digits: bool) -> Self {
        let (mut nodes, mut of_digit) = (Vec::new(), [const { Vec::<u16>::new() }; 9]);
        let mut number = |node: Node| {
            let known = &mut of_digit[node.digit.index()];
            known.iter().copied().find(|&number| nodes[usize::from(number)] == node).unwrap_or_else(|| {
                known.push(nodes.len() as u16);
                nodes.push(node);
                nodes.len() as u16 - 1
            })
        };
        let ends: Vec<_> = links.iter().map(|link| [number(link.from), number(link.to)]).collect();
        let mut leaving = vec![Vec::new(); nodes.len()];
        (0..).zip(&ends).for_each(|(link, &[from, to])| leaving[usize::from(from)].push([link, to]));
        let mut in_cell = [const { Vec::new() }; 81];
        for (number, node) in (0..).zip(&nodes) {
            node.cells.single().into_iter().for_each(|cell| in_cell[cell.index()].push(number));
        }
        Self {
            mixes_digits,
            in_cell,
            links,
            excluded: vec![OnceCell::new(); nodes.len()],
            nodes,
            of_digit,
            ends,
            leaving,
        }
    }

    pub(super) fn are_exclusive(&self, one: Node, other: Node) -> bool {
        (self.mixes_digits || one.digit == other.digit)
            && other.cells.is_within(one.rivals().cells(other.digit))
    }

    /// The nodes that are false if this one is true.
    fn excluded_by(&self, node: Node) -> impl Iterator<Item = u16> {
        let seen = node.cells.seeing_all();
        let is_seen = move |&other: &u16| self.nodes[usize::from(other)].cells.is_within(seen);
        let cellmates = node
            .cells
            .single()
            .filter(|_| self.mixes_digits)
            .map_or(&[][..], |cell| &self.in_cell[cell.index()]);
        let is_other_digit = move |&other: &u16| self.nodes[usize::from(other)].digit != node.digit;
        let same_digit = self.of_digit[node.digit.index()].iter().copied().filter(is_seen);
        cellmates.iter().copied().filter(is_other_digit).chain(same_digit)
    }
}

const FALSE: usize = 0;
const TRUE: usize = 1;

/// What follows, breadth first, from supposing one candidate true.
pub(super) struct Search<'a> {
    web: &'a Web,
    /// For each node, the true node that made it false and the link that made it true. A node that
    /// the candidate excludes is its own cause; a chain runs from one such node to another.
    causes: Vec<[u16; 2]>,
    /// The nodes reached in the last round.
    false_now: Vec<u16>,
    true_now: Vec<u16>,
}

impl<'a> Search<'a> {
    pub(super) fn new(web: &'a Web) -> Self {
        Self {
            web,
            causes: vec![[UNREACHED; 2]; web.nodes.len()],
            false_now: Vec::new(),
            true_now: Vec::new(),
        }
    }

    /// Starts over, looking for the chains whose two ends both rule out this candidate.
    pub(super) fn suppose(&mut self, victim: Candidate) {
        self.causes.fill([UNREACHED; 2]);
        self.true_now.clear();
        self.false_now.clear();
        self.false_now.extend(self.web.excluded_by(Node::of(victim)));
        self.false_now.iter().for_each(|&end| self.causes[usize::from(end)][FALSE] = end);
    }

    /// The candidates found to be true so far.
    pub(super) fn forced(&self) -> impl Iterator<Item = Candidate> {
        let true_nodes =
            self.web.nodes.iter().zip(&self.causes).filter(|(_, causes)| causes[TRUE] != UNREACHED);
        true_nodes.filter_map(|(node, _)| Some(node.cells.single()?.with(node.digit)))
    }

    /// Follows one more weak and one more strong link, and says whether that reached anything new.
    pub(super) fn grow(&mut self) -> bool {
        let web = self.web;
        for node in self.true_now.drain(..) {
            let number = usize::from(node);
            for &excluded in web.excluded[number].get_or_init(|| web.excluded_by(web.nodes[number]).collect())
            {
                if self.causes[usize::from(excluded)][FALSE] == UNREACHED {
                    self.causes[usize::from(excluded)][FALSE] = node;
                    self.false_now.push(excluded);
                }
            }
        }
        for &[link, to] in self.false_now.drain(..).flat_map(|node| &web.leaving[usize::from(node)]) {
            if self.causes[usize::from(to)][TRUE] == UNREACHED {
                self.causes[usize::from(to)][TRUE] = link;
                self.true_now.push(to);
            }
        }
        !self.true_now.is_empty()
    }

    /// The chains that the last round completed.
    pub(super) fn chains(&self) -> impl Iterator<Item = Vec<StrongLink>> {
        let cause = |node: u16, value: usize| self.causes[usize::from(node)][value];
        self.true_now.iter().filter(move |&&node| cause(node, FALSE) == node).map(move |&end| {
            let earlier = |&link: &u16| {
                let [from, _] = self.web.ends[usize::from(link)];
                (cause(from, FALSE) != from).then(|| cause(cause(from, FALSE), TRUE))
            };
            let backward = std::iter::successors(Some(cause(end, TRUE)), earlier);
            let mut chain: Vec<_> = backward.map(|link| self.web.links[usize::from(link)]).collect();
            chain.reverse();
            chain
        })
    }
}
