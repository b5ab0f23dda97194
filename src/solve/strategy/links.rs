//! Strong links, and how a chain of them is drawn. Every chain-like strategy builds on these.

use std::fmt;

use crate::board::{Board, Candidate, Candidates, Cell, Cells, Digit, House, HouseKind, Need};
use crate::solve::words::any_of;
use crate::solve::{Deduction, Evidence, Link, Role};

/// A digit in one cell, or somewhere in a group of cells of one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) cells: Cells,
    pub(super) digit: Digit,
}

impl Node {
    pub(super) fn of(candidate: Candidate) -> Self {
        Self { cells: Cells::only(candidate.cell()), digit: candidate.digit() }
    }

    pub(super) fn is_group(self) -> bool {
        self.cells.has_several()
    }

    pub(super) fn candidates(self) -> Candidates {
        self.cells.with(self.digit)
    }

    /// The candidates that are false if this node is true.
    pub(super) fn rivals(self) -> Candidates {
        self.cells
            .single()
            .map_or_else(|| self.cells.seeing_all().with(self.digit), |cell| cell.with(self.digit).rivals())
    }

    /// A link between the nearest members of two nodes.
    pub(super) fn link(self, other: Self, kind: Link) -> Option<Evidence> {
        let pairs = self.cells.iter().flat_map(|from| other.cells.iter().map(move |to| (from, to)));
        let (from, to) = pairs.min_by_key(|&(from, to)| from.distance(to))?;
        Some(Evidence::Link(from.with(self.digit), to.with(other.digit), kind))
    }

    pub(super) fn outline(self) -> Option<Evidence> {
        let (first, last): (Cell, Cell) = (self.cells.first()?, self.cells.iter().last()?);
        (self.cells.shared_houses().count() == 2).then_some(Evidence::Group(first, last))
    }
}

/// `r1c2`, or `r1c2 or r1c3`
impl fmt::Display for Node {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&any_of(self.cells.iter()))
    }
}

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

    pub(super) fn cells(self) -> Cells {
        if let Basis::Cells(cells) = self.basis { cells } else { Cells::NONE }
    }

    pub(super) fn premises(self) -> impl Iterator<Item = Need> {
        self.cells()
            .iter()
            .map(Need::Cell)
            .chain(self.house().map(|house| Need::House(house, self.from.digit)))
    }
}

/// The links between the digits of cells that have one to spare, in both directions.
fn in_set(board: &Board, cells: Cells) -> impl Iterator<Item = StrongLink> {
    let digits = board.marks_in(cells);
    let node = move |digit| Node { cells: cells & board.cells_with(digit), digit };
    digits.iter().flat_map(move |from| {
        digits.without(from).iter().map(move |to| StrongLink {
            basis: Basis::Cells(cells),
            from: node(from),
            to: node(to),
        })
    })
}

/// The links of the cells with two candidates.
pub(super) fn in_cells(board: &Board) -> impl Iterator<Item = StrongLink> {
    board.cells_with_count(2).iter().flat_map(|cell| in_set(board, Cells::only(cell)))
}

/// The links of any two cells of a house that have three candidates between them.
pub(super) fn in_cell_pairs(board: &Board) -> impl Iterator<Item = StrongLink> {
    let small = board.cells_with_count(2) | board.cells_with_count(3);
    let partners = move |cell: Cell| (small & cell.peers()).iter().filter(move |&other| cell < other);
    let pairs = small
        .iter()
        .flat_map(move |cell| partners(cell).map(move |other| Cells::only(cell) | Cells::only(other)));
    pairs.filter(|&cells| board.marks_in(cells).len() == 3).flat_map(|cells| in_set(board, cells))
}

/// The links of the houses with exactly two places for a digit, in both directions.
pub(super) fn pairs(board: &Board, digit: Digit) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for house in House::all() {
        let places = board.spots(house, digit);
        if let Some(first) = places.first()
            && places.without(first).single().is_some()
        {
            links.extend(split(house, digit, Cells::only(first), places));
        }
    }
    links
}

/// The links of the houses whose three or more places for a digit make two groups, in both directions.
pub(super) fn grouped(board: &Board, digit: Digit, houses: impl Iterator<Item = House>) -> Vec<StrongLink> {
    let mut links: Vec<StrongLink> = Vec::new();
    for house in houses.filter(|&house| board.spots(house, digit).len() > 2) {
        let (places, known) = (board.spots(house, digit), links.len());
        let kinds: &[_] = if house.kind() == HouseKind::Box {
            &[HouseKind::Row, HouseKind::Column]
        } else {
            &[HouseKind::Box]
        };
        let part_with = |cell: Cell, kind| places & cell.house(kind).area();
        let is_node = |rest: Cells| {
            rest.first().is_some_and(|cell| kinds.iter().any(|&kind| rest.is_within(part_with(cell, kind))))
        };
        for part in places.iter().flat_map(|cell| kinds.iter().map(move |&kind| part_with(cell, kind))) {
            if is_node(places - part) && links[known..].iter().all(|link| link.from.cells != part) {
                links.extend(split(house, digit, part, places));
            }
        }
    }
    links
}

fn split(house: House, digit: Digit, part: Cells, places: Cells) -> [StrongLink; 2] {
    let [from, to] = [part, places - part].map(|cells| Node { cells, digit });
    let link = StrongLink { basis: Basis::House(house), from, to };
    [link, link.reversed()]
}

/// Adds a chain's premises and picture: its strong links, and weak ones from each to the next.
/// `role` is given each node's place along the chain.
pub(super) fn with_chain(
    mut deduction: Deduction,
    chain: &[StrongLink],
    role: impl Fn(usize) -> Role,
) -> Deduction {
    let nodes: Vec<_> = chain.iter().flat_map(|link| [link.from, link.to]).collect();
    for (place, &node) in nodes.iter().enumerate() {
        let kind = if place % 2 == 0 { Link::Strong } else { Link::Weak };
        let onward = nodes.get(place + 1).and_then(|&next| node.link(next, kind));
        deduction = deduction.mark(node.candidates(), role(place)).show(node.outline()).show(onward);
    }
    let cells = chain.iter().flat_map(|link| link.cells().iter());
    deduction.premises(chain.iter().flat_map(|link| link.premises())).show(cells.map(Evidence::Cell))
}

/// Likewise for a named pattern: its houses are tinted and its two ends stand out.
pub(super) fn with_pattern(deduction: Deduction, chain: &[StrongLink]) -> Deduction {
    let role = |place| if place == 0 || place == 2 * chain.len() - 1 { Role::Pattern } else { Role::Support };
    with_chain(deduction, chain, role).show(chain.iter().filter_map(|link| link.house()).map(Evidence::House))
}

/// What a chain rules out: one of its two ends is true.
pub(super) fn ruled_out(chain: &[StrongLink]) -> Candidates {
    chain[0].from.rivals() & chain[chain.len() - 1].to.rivals()
}
