//! Simple coloring: houses with two places for a digit split its cells into two sets, one of them true.

use super::Shortlist;
use super::links::StrongLink;
use crate::board::{Board, Candidates, Cell, Cells, Digit};
use crate::solve::argument::{Case, Move};
use crate::solve::pattern::Ending;
use crate::solve::{Deduction, Diagram, Node, Pattern, Tie};
use crate::words::{Hue, Phrase, phrase};

/// A level 5 step has at most this many premises. Only a large board has room for more links.
const MOST_LINKS: usize = 27;

/// Links that branch out from one cell, each reaching a new one.
struct Tree {
    digit: Digit,
    links: Vec<StrongLink>,
    /// The cells of the root's color, and of the other.
    sets: [Cells; 2],
}

impl Tree {
    fn new(root: Cell, digit: Digit) -> Self {
        Self { digit, links: Vec::with_capacity(8), sets: [Cells::only(root), Cells::NONE] }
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
        let mut from = Some(Cells::only(root));
        let mut visited = 0;
        while let Some(cell) = from {
            for &link in links.iter().filter(|link| link.from.cells == cell) {
                if !link.to.cells.is_within(tree.cells()) && tree.links.len() < MOST_LINKS {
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

    fn crossings(&self) -> Vec<Move> {
        self.links.iter().map(|link| link.crossing()).collect()
    }

    /// The two colors, and the links that part them.
    fn diagram(&self, board: &Board) -> Diagram {
        let mut diagram = Diagram::default();
        for (index, set) in self.sets.iter().enumerate() {
            diagram.mark_each(set.with(self.digit), Hue::case(index));
        }
        diagram.ties = self.links.iter().map(|link| (link.from, link.to, Tie::Either)).collect();
        let [one, other] =
            [0, 1].map(|index| Phrase::some_cells(self.sets[index].iter()).in_hue(Hue::case(index)));
        diagram.paragraphs = vec![phrase!(
            "coloring",
            digit = self.digit,
            kinds = Phrase::any_kind(board.rules()),
            one,
            other
        )];
        diagram
    }

    fn deduction(&self, board: &Board, diagram: Diagram, moves: Vec<Move>) -> Deduction {
        let pattern = Pattern { digit: Some(self.digit), diagram: Some(diagram), ..Pattern::default() };
        let look_for = phrase!("look-simple-coloring", kinds = Phrase::any_kind(board.rules()));
        Deduction::of_pattern(phrase!("title-simple-coloring"), look_for, pattern, moves)
    }

    fn node(&self, cell: Cell) -> Node {
        Node::of(cell.with(self.digit))
    }

    /// The step for a path: either set may be the true one.
    fn trap(&self, board: &Board) -> Deduction {
        let first = self.links[0];
        let case = |end: Node| Case::any(end.candidates(), self.crossings()[1..].to_vec());
        let cases = Move::Cases(first.need(), vec![case(first.from), case(first.to)]);
        let mut diagram = self.diagram(board);
        for one in self.sets[0].iter() {
            diagram.reasons.extend(self.sets[1].iter().map(|other| vec![self.node(one), self.node(other)]));
        }
        diagram.ending = Ending::Sees(phrase!("coloring-seen"));
        self.deduction(board, diagram, vec![cases])
    }

    /// The step for a root that leads to a twin in one of its own houses. So its whole set is false.
    fn wrap(&self, board: &Board, root: Cell, twin: Cell) -> Deduction {
        let refutation =
            Move::refute(Candidates::only(root.with(self.digit)), self.path_to(root, twin).crossings());
        let mut diagram = self.diagram(board);
        diagram.ties.push((self.node(root), self.node(twin), Tie::Sees));
        let cells = Phrase::and([root, twin]).in_hue(Hue::Case(0));
        diagram.paragraphs.push(phrase!("coloring-clash", cells, digit = self.digit));
        self.deduction(board, diagram, [vec![refutation], self.crossings()].concat())
    }
}

pub(super) fn simple(board: &Board, shortlist: &mut Shortlist) {
    let geometry = board.geometry();
    let seen_by = |set: Cells| set.iter().fold(Cells::NONE, |seen, cell| seen | geometry.peers(cell));
    for digit in shortlist.changed_digits().iter() {
        let links = shortlist.groundwork().pairs(digit);
        let linked = links.iter().fold(Cells::NONE, |linked, link| linked | link.from.cells);
        for root in linked.iter() {
            let tree = Tree::grown(root, digit, links);
            if let Some(twin) = (tree.sets[0] & geometry.peers(root)).first() {
                // A set that clashes with itself settles the whole digit, which no smaller step does.
                shortlist.offer(0, tree.sets[0].with(digit), || tree.wrap(board, root, twin));
            }
            for end in tree.sets[1].iter() {
                if (geometry.peers(root) & geometry.peers(end) & board.cells_with(digit)).is_empty() {
                    continue;
                }
                let path = tree.path_to(root, end);
                // What one link rules out by itself is pointing or claiming.
                if path.links.len() > 1 {
                    let ruled_out = (seen_by(path.sets[0]) & seen_by(path.sets[1])) - path.cells();
                    shortlist.offer(path.links.len(), ruled_out.with(digit), || path.trap(board));
                }
            }
        }
    }
}
