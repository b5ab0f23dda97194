//! The one shortest-first search over strong and weak links that every kind of chain uses.

use std::cell::OnceCell;

use super::links::{Node, StrongLink};
use crate::board::{Candidate, Candidates, Digit};

const UNREACHED: u16 = u16::MAX;

pub(super) struct Web {
    /// Whether a weak link may join two digits of one cell.
    mixes_digits: bool,
    links: Vec<StrongLink>,
    nodes: Vec<Node>,
    /// The nodes of each digit.
    of_digit: [Vec<u16>; 9],
    /// Each link's two nodes.
    ends: Vec<[u16; 2]>,
    /// For each node, the links that leave it, and the nodes that are false if it is true.
    leaving: Vec<Vec<u16>>,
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
        (0..).zip(&ends).for_each(|(link, &[from, _])| leaving[usize::from(from)].push(link));
        Self { mixes_digits, links, excluded: vec![OnceCell::new(); nodes.len()], nodes, of_digit, ends, leaving }
    }

    fn rivals(&self, node: Node) -> Candidates {
        if self.mixes_digits { node.rivals() } else { node.cells.seeing_all().with(node.digit) }
    }

    pub(super) fn are_exclusive(&self, one: Node, other: Node) -> bool {
        other.cells.is_within(self.rivals(one).cells(other.digit))
    }

    fn excluded_by(&self, node: Node) -> Vec<u16> {
        let rivals = self.rivals(node);
        let digits = Digit::all().filter(|&digit| !rivals.cells(digit).is_empty());
        let is_excluded = |&number: &u16| {
            let other = self.nodes[usize::from(number)];
            other.cells.is_within(rivals.cells(other.digit))
        };
        digits.flat_map(|digit| &self.of_digit[digit.index()]).copied().filter(is_excluded).collect()
    }

    /// Begins the search for chains whose two ends both rule out a candidate.
    pub(super) fn search(&self, victim: Candidate) -> Search<'_> {
        let ends = self.excluded_by(Node::of(victim));
        let mut causes = vec![[UNREACHED; 2]; self.nodes.len()];
        ends.iter().for_each(|&end| causes[usize::from(end)][FALSE] = end);
        Search { web: self, causes, false_now: ends, true_now: Vec::new() }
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

impl Search<'_> {
    /// Follows one more weak and one more strong link, and says whether that reached anything new.
    pub(super) fn grow(&mut self) -> bool {
        let web = self.web;
        for node in self.true_now.drain(..) {
            let number = usize::from(node);
            for &excluded in web.excluded[number].get_or_init(|| web.excluded_by(web.nodes[number])) {
                if self.causes[usize::from(excluded)][FALSE] == UNREACHED {
                    self.causes[usize::from(excluded)][FALSE] = node;
                    self.false_now.push(excluded);
                }
            }
        }
        for &link in self.false_now.drain(..).flat_map(|node| &web.leaving[usize::from(node)]) {
            let [_, to] = web.ends[usize::from(link)];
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
