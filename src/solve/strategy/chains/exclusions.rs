//! A web's weak links, as lists for the search that keeps its path.

use super::lists::Lists;
use super::web::{NodeId, Web};
use crate::board::{Cells, Digit, LARGEST_SIZE};
use crate::solve::Node;

pub(super) struct Exclusions {
    mixes_digits: bool,
    /// The nodes of each digit, each with the cells that see all of it.
    of_digit: Lists<(NodeId, Cells)>,
    /// The nodes that lie in just one cell, by that cell.
    in_cell: Lists<(NodeId, Digit)>,
    /// For each node, those that are false if it is true.
    pub(super) by_node: Lists<NodeId>,
    /// The list at hand. It has room for one more than there are nodes, since each is written before it is known
    /// to count. That spares a branch for each.
    list: Vec<NodeId>,
}

impl Exclusions {
    pub(super) fn of(web: &Web) -> Self {
        let count = web.nodes.len();
        let size = web.board.geometry().size();
        let mut of_digit = Vec::with_capacity(count);
        let mut in_cell = Vec::with_capacity(count);
        for (id, node) in (0..).map(NodeId).zip(&web.nodes) {
            of_digit.push((node.digit.index(), (id, web.board.geometry().seeing_all(node.cells))));
            in_cell
                .extend(web.lone_candidates[id.index()].map(|lone| (lone.cell().index(), (id, node.digit))));
        }
        let mut this = Self {
            mixes_digits: web.mixes_digits,
            of_digit: Lists::sorted(size, &of_digit),
            in_cell: Lists::sorted(size * LARGEST_SIZE, &in_cell),
            by_node: Lists::with_capacity(0, 0),
            list: vec![NodeId(0); count + 1],
        };
        let mut by_node = Lists::with_capacity(count, 12 * count);
        web.nodes.iter().for_each(|&node| by_node.push(this.excluded_by(node)));
        Self { by_node, ..this }
    }

    /// The nodes that are false if this one is true. It need not be in the web.
    pub(super) fn excluded_by(&mut self, node: Node) -> &[NodeId] {
        let list = &mut self.list[..];
        let mut count = 0;
        let mut consider = |other: NodeId, is_excluded: bool| {
            list[count] = other;
            count += usize::from(is_excluded);
        };
        let same_digit = self.of_digit.of(node.digit.index());
        if let Some(cell) = node.cells.single() {
            let same_cell = if self.mixes_digits { self.in_cell.of(cell.index()) } else { &[] };
            same_cell.iter().for_each(|&(other, digit)| consider(other, digit != node.digit));
            same_digit.iter().for_each(|(other, seeing)| consider(*other, seeing.contains(cell)));
        } else {
            same_digit.iter().for_each(|(other, seeing)| consider(*other, node.cells.is_within(*seeing)));
        }
        &list[..count]
    }
}
