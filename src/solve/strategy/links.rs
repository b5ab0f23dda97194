//! Strong links, and how a chain of them is argued. Every chain-like strategy builds on these.
//!
//! A link is *strong* if at least one of its two ends is true, and *weak* if at most one is. In a chain
//! the end of each strong link has a weak link to the start of the next.

use crate::board::{Board, Candidates, Cells, Digit, Digits, Geometry, House, Houses, Need};
use crate::solve::Node;
use crate::solve::argument::{Case, Move};

/// Why one of two nodes must be true.
#[derive(Clone, Copy, Debug)]
pub(super) enum Basis {
    /// They are this house's only places for their digit.
    House(House),
    /// These cells have just one digit to spare, so they cannot lose both.
    Cells(Cells),
}

/// Two nodes of which, if one is false, the other is true.
#[derive(Clone, Copy, Debug)]
pub(super) struct StrongLink {
    pub(super) basis: Basis,
    pub(super) from: Node,
    pub(super) to: Node,
}

impl StrongLink {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub(super) fn house(self) -> Option<House> {
        if let Basis::House(house) = self.basis { Some(house) } else { None }
    }

    /// The need whose only options its two ends are. The link of a set of cells has none.
    pub(super) fn need(self) -> Option<Need> {
        match self.basis {
            Basis::House(house) => Some(Need::House(house, self.from.digit)),
            Basis::Cells(cells) => cells.single().map(Need::Cell),
        }
    }

    pub(super) fn premise_count(self) -> usize {
        if let Basis::Cells(cells) = self.basis { cells.len() } else { 1 }
    }

    /// The move that finds one end true once the other is false.
    pub(super) fn crossing(self) -> Move {
        match self.basis {
            Basis::House(house) => Move::Use(Need::House(house, self.from.digit)),
            Basis::Cells(cells) => Move::fill(cells),
        }
    }

    /// How much harder it is to open cases with than a link between two candidates.
    fn awkwardness(self) -> usize {
        self.premise_count() + self.from.cells.len() + self.to.cells.len()
    }
}

/// Adds the links between the digits of cells that have one to spare, in both directions.
fn add_in_set(board: &Board, cells: Cells, digits: Digits, links: &mut Vec<StrongLink>) {
    let node = |digit| Node { cells: cells & board.cells_with(digit), digit };
    for from in digits.iter() {
        for to in digits.without(from).iter() {
            links.push(StrongLink { basis: Basis::Cells(cells), from: node(from), to: node(to) });
        }
    }
}

/// Adds the links of some cells with two candidates.
pub(super) fn add_in_cells(board: &Board, cells: Cells, links: &mut Vec<StrongLink>) {
    for cell in cells.iter() {
        add_in_set(board, Cells::only(cell), board.marks(cell), links);
    }
}

/// Adds the links of any two cells of a house that have three candidates between them.
pub(super) fn add_in_cell_pairs(board: &Board, links: &mut Vec<StrongLink>) {
    let geometry = board.geometry();
    let mut later = board.cells_with_count(2) | board.cells_with_count(3);
    for cell in later.iter() {
        later.remove(cell);
        for other in (later & geometry.peers(cell)).iter() {
            let digits = board.marks(cell) | board.marks(other);
            if digits.len() != 3 {
                continue;
            }
            // Their count uses a digit up only within a house, so no cell may see the two in any other way.
            let cells = Cells::only(cell) | Cells::only(other);
            if geometry.peers(cell) & geometry.peers(other) == geometry.sharing_a_house_with(cells) {
                add_in_set(board, cells, digits, links);
            }
        }
    }
}

/// The links of the houses with exactly two places for a digit, in both directions.
pub(super) fn pairs(board: &Board, digit: Digit) -> Vec<StrongLink> {
    let mut links = Vec::with_capacity(32);
    for house in board.geometry().houses() {
        let places = board.spots(house, digit);
        if let Some(first) = places.first()
            && places.without(first).single().is_some()
        {
            links.extend(split(house, digit, Cells::only(first), places));
        }
    }
    links
}

/// Adds the links of the houses whose three or more places for a digit make two groups, in both directions.
pub(super) fn add_grouped(
    board: &Board,
    digit: Digit,
    houses: impl Iterator<Item = House>,
    links: &mut Vec<StrongLink>,
) {
    let geometry = board.geometry();
    let mut groups = Vec::with_capacity(8);
    for house in houses {
        let places = board.spots(house, digit);
        if places.len() <= 2 {
            continue;
        }
        let known = links.len();
        // A group is the places in a crossing house. Two lines cross in just one cell.
        let mut crossing = Houses::only(house);
        groups.clear();
        for cell in places.iter() {
            for &other in geometry.houses_of(cell) {
                let are_both_lines = house.kind().is_line() && other.kind().is_line();
                if !crossing.contains(other) && !are_both_lines {
                    crossing.insert(other);
                    groups.push(places & geometry.area(other));
                }
            }
        }
        for &part in &groups {
            let rest = places - part;
            let is_a_group = !rest.is_empty() && groups.iter().any(|&group| rest.is_within(group));
            if is_a_group && links[known..].iter().all(|link| link.from.cells != part) {
                links.extend(split(house, digit, part, places));
            }
        }
    }
}

fn split(house: House, digit: Digit, part: Cells, places: Cells) -> [StrongLink; 2] {
    let [from, to] = [part, places - part].map(|cells| Node { cells, digit });
    let link = StrongLink { basis: Basis::House(house), from, to };
    [link, link.reversed()]
}

/// A chain as two cases: its first node is true, or else its last one is.
pub(super) fn as_cases(chain: &[StrongLink]) -> Move {
    let chain = from_its_plainer_end(chain);
    two_cases(chain[0], Vec::new(), &chain[1..])
}

/// A loop as two cases, which go round it in opposite directions. In the first, the start of each link is true.
pub(super) fn loop_as_cases(chain: &[StrongLink]) -> Move {
    two_cases(chain[0], chain[1..].iter().rev().map(|link| link.crossing()).collect(), &chain[1..])
}

/// The chain, turned so that its cases open with the simpler of its two outer links.
pub(super) fn from_its_plainer_end(chain: &[StrongLink]) -> Vec<StrongLink> {
    if chain[0].awkwardness() <= chain[chain.len() - 1].awkwardness() {
        chain.to_vec()
    } else {
        chain.iter().rev().map(|link| link.reversed()).collect()
    }
}

/// In one case the first link's start is true, and some moves follow. In the other the chain goes onward.
fn two_cases(first: StrongLink, mut from_start: Vec<Move>, onward: &[StrongLink]) -> Move {
    let (start, mut onward): (_, Vec<_>) =
        (first.from.candidates(), onward.iter().map(|link| link.crossing()).collect());
    if first.need().is_some() {
        return Move::Cases(
            first.need(),
            vec![Case::any(start, from_start), Case::any(first.to.candidates(), onward)],
        );
    }
    // A set of cells has more options than the link's two ends, so it is counted in each case.
    from_start.push(first.crossing());
    onward.insert(0, first.crossing());
    Move::Cases(None, vec![Case::any(start, from_start), Case::none(start, onward)])
}

/// What a chain rules out: one of its two ends is true.
pub(super) fn ruled_out(geometry: &Geometry, chain: &[StrongLink]) -> Candidates {
    chain[0].from.common_rivals(chain[chain.len() - 1].to, geometry)
}
