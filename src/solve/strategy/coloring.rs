//! Simple coloring: houses with two places for a digit split its cells into two sets, one of them true.

use super::Shortlist;
use super::links::{self, StrongLink};
use crate::board::{Board, Cell, Cells, Digit};
use crate::solve::words::{a, all_of, some_cells};
use crate::solve::{Deduction, Evidence, Link, Role};

/// A set's cells are named up to this many.
const MOST_NAMED: usize = 4;

/// Links that branch out from one cell, each reaching a new one.
struct Tree {
    digit: Digit,
    links: Vec<StrongLink>,
    /// The cells of the root's color, and of the other.
    sets: [Cells; 2],
}

impl Tree {
    fn new(root: Cell, digit: Digit) -> Self {
        Self { digit, links: Vec::new(), sets: [Cells::only(root), Cells::NONE] }
    }

    fn cells(&self) -> Cells {
        self.sets[0] | self.sets[1]
    }

    fn add(&mut self, link: StrongLink) {
        self.sets[usize::from(link.from.cells.is_within(self.sets[0]))] |= link.to.cells;
        self.links.push(link);
    }

    /// All that the links reach from a cell, breadth first, so that its paths are shortest.
    fn grown(root: Cell, digit: Digit, links: &[StrongLink]) -> Self {
        let mut tree = Self::new(root, digit);
        let (mut from, mut visited) = (Some(Cells::only(root)), 0);
        while let Some(cell) = from {
            for &link in links.iter().filter(|link| link.from.cells == cell) {
                if !link.to.cells.is_within(tree.cells()) {
                    tree.add(link);
                }
            }
            from = tree.links.get(visited).map(|link| link.to.cells);
            visited += 1;
        }
        tree
    }

    /// Only the links from the root to one cell.
    fn path_to(&self, root: Cell, end: Cell) -> Self {
        let arriving = |cell: Cells| self.links.iter().copied().find(|link| link.to.cells == cell);
        let backward: Vec<_> =
            std::iter::successors(arriving(Cells::only(end)), |link| arriving(link.from.cells)).collect();
        let mut path = Self::new(root, self.digit);
        backward.into_iter().rev().for_each(|link| path.add(link));
        path
    }

    fn explain(&self, conclusion: &str) -> Deduction {
        let [one, other] = self.sets.map(|set| some_cells(set, MOST_NAMED));
        let sentence = format!(
            "Houses with two places for {} link these cells, so the {}s fill either set A ({one}) or set B ({other}). {conclusion}",
            a(self.digit),
            self.digit,
        );
        Deduction::new(sentence)
            .premises(self.links.iter().flat_map(|link| link.premises()))
            .show(self.links.iter().filter_map(|link| link.from.link(link.to, Link::Strong)))
            .mark(self.sets[0].with(self.digit), Role::Set(0))
            .mark(self.sets[1].with(self.digit), Role::Set(1))
    }
}

pub(super) fn simple(board: &Board, shortlist: &mut Shortlist) {
    let seen_by = |set: Cells| set.iter().fold(Cells::NONE, |seen, cell| seen | cell.peers());
    for digit in Digit::all() {
        let links = links::pairs(board, digit);
        for root in board.cells_with(digit).iter() {
            let tree = Tree::grown(root, digit, &links);
            if let Some(twin) = (tree.sets[0] & root.peers()).first() {
                // A set that clashes with itself settles the whole digit, which no smaller step does.
                shortlist.offer(0, tree.sets[0].with(digit), || {
                    let shared = (Cells::only(root) | Cells::only(twin)).shared_houses().take(1);
                    tree.explain(&format!(
                        "Set A has two cells in {}, so it is the false one.",
                        all_of(shared)
                    ))
                    .show([Evidence::Link(
                        root.with(digit),
                        twin.with(digit),
                        Link::Weak,
                    )])
                });
            }
            for end in (tree.sets[1] - root.peers()).iter() {
                if !(root.peers() & end.peers() & board.cells_with(digit)).is_empty() {
                    let path = tree.path_to(root, end);
                    let ruled_out = (seen_by(path.sets[0]) & seen_by(path.sets[1])) - path.cells();
                    shortlist.offer(path.links.len(), ruled_out.with(digit), || {
                        path.explain("A cell that sees both sets cannot have one.")
                    });
                }
            }
        }
    }
}
