//! What follows from a board's rules, as tables that are quick to ask.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::{
    Candidate, Candidates, Cell, Cells, Clue, Demand, Digit, Digits, House, HouseKind, Need, NeedTable,
    Rules, Zone, rivalry,
};

pub(crate) struct Geometry {
    rules: Rules,
    cells: Cells,
    digits: Digits,
    houses: Vec<House>,
    areas: [Cells; House::COUNT],
    cells_of: [Vec<Cell>; House::COUNT],
    peers: [Cells; Cell::COUNT],
    houses_of: [Vec<House>; Cell::COUNT],
    needs: NeedTable,
    clues: Vec<Clue>,
    /// One for each clue.
    demands: Vec<Demand>,
    zones: Vec<Zone>,
    across_edges: Vec<Vec<Candidate>>,
}

impl Geometry {
    pub(crate) fn of(rules: &Rules, clues: &[Clue]) -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Geometry>> =
            LazyLock::new(|| Arc::new(Geometry::new(&Rules::CLASSIC, &[])));
        let rules = rules.for_clues(clues);
        if rules.is_classic() { Arc::clone(&CLASSIC) } else { Arc::new(Self::new(&rules, clues)) }
    }

    fn new(rules: &Rules, clues: &[Clue]) -> Self {
        let houses_of: [Vec<House>; Cell::COUNT] =
            std::array::from_fn(|index| rules.houses_of(Cell::at(index)).collect());
        let (mut areas, mut peers) = ([Cells::NONE; House::COUNT], [Cells::NONE; Cell::COUNT]);
        for cell in rules.cells() {
            houses_of[cell.index()].iter().for_each(|house| areas[house.index()].insert(cell));
        }
        for cell in rules.cells() {
            houses_of[cell.index()].iter().for_each(|house| peers[cell.index()] |= areas[house.index()]);
            peers[cell.index()].remove(cell);
        }
        rivalry::add_peers(&mut peers, rules, clues);
        Self {
            clues: clues.to_vec(),
            demands: clues.iter().map(|clue| Demand::of(clue, &peers)).collect(),
            zones: Zone::all(rules, &areas, clues),
            across_edges: rivalry::across_edges(rules, clues),
            rules: *rules,
            cells: rules.cells().collect(),
            digits: rules.digits().collect(),
            houses: rules.houses().collect(),
            needs: NeedTable::new(rules, &areas),
            cells_of: areas.map(|area| area.iter().collect()),
            areas,
            peers,
            houses_of,
        }
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// What the clue with this index demands.
    pub(crate) fn demand(&self, clue: usize) -> &Demand {
        &self.demands[clue]
    }

    /// What a further clue would demand.
    pub(crate) fn demand_of(&self, clue: &Clue) -> Demand {
        Demand::of(clue, &self.peers)
    }

    /// Where the rule of 45 is worth trying.
    pub(crate) fn zones(&self) -> &[Zone] {
        &self.zones
    }

    /// 45, on a 9x9.
    pub(crate) fn total_of_a_house(&self) -> i32 {
        (1..=i32::from(self.rules.size())).sum()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn size(&self) -> usize {
        self.rules.size().into()
    }

    pub(crate) fn cells(&self) -> Cells {
        self.cells
    }

    pub(crate) fn digits(&self) -> Digits {
        self.digits
    }

    pub(crate) fn needs(&self) -> &NeedTable {
        &self.needs
    }

    pub(crate) fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses.iter().copied()
    }

    /// The houses that have any of these cells.
    pub(crate) fn houses_meeting(&self, cells: Cells) -> impl Iterator<Item = House> {
        self.houses().filter(move |&house| self.area(house).meets(cells))
    }

    /// A house's cells in reading order. A list is quicker to go through than its area.
    #[inline]
    pub(crate) fn cells_of(&self, house: House) -> &[Cell] {
        &self.cells_of[house.index()]
    }

    /// The houses of one kind. A jigsaw's regions count as its boxes.
    pub(crate) fn houses_of_kind(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        let kind = if kind == HouseKind::Box { self.rules.box_kind() } else { kind };
        let start = self.houses.partition_point(|house| house.kind() < kind);
        self.houses[start..].iter().copied().take_while(move |house| house.kind() == kind)
    }

    /// A cell's row, column and box or region, and then any further houses.
    pub(crate) fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.index()]
    }

    /// The cells of a cell's box or region.
    pub(crate) fn box_around(&self, cell: Cell) -> Cells {
        self.area(self.houses_of(cell)[2])
    }

    #[inline]
    pub(crate) fn area(&self, house: House) -> Cells {
        self.areas[house.index()]
    }

    /// The cells of all these houses.
    pub(crate) fn area_of(&self, houses: impl IntoIterator<Item = House>) -> Cells {
        houses.into_iter().fold(Cells::NONE, |area, house| area | self.area(house))
    }

    /// The peers of each cell, by its index.
    pub(super) fn all_peers(&self) -> &[Cells] {
        &self.peers
    }

    /// The cells that must differ from this one: those of its houses, and more in a variant.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell.index()]
    }

    pub(crate) fn are_peers(&self, one: Cell, other: Cell) -> bool {
        self.peers[one.index()].contains(other)
    }

    /// The cells that are peers of every one of these.
    pub(crate) fn seeing_all(&self, cells: Cells) -> Cells {
        cells.iter().fold(self.cells, |seeing, cell| seeing & self.peers(cell))
    }

    /// The houses that hold every one of these cells.
    pub(crate) fn shared_houses(&self, cells: Cells) -> impl Iterator<Item = House> + Clone {
        let houses = cells.first().map_or(&[][..], |cell| self.houses_of(cell));
        houses.iter().copied().filter(move |&house| cells.is_within(self.area(house)))
    }

    /// The other cells of those houses. On a board with boxes alone, no further cell sees all of a house's
    /// cells, but regions, diagonals and windows let one see each through a different house.
    #[inline]
    pub(crate) fn sharing_a_house_with(&self, cells: Cells) -> Cells {
        match cells.single() {
            Some(cell) if !self.rules.is_variant() => self.peers(cell),
            _ => self.area_of(self.shared_houses(cells)) - cells,
        }
    }

    /// The first house that holds every one of these cells.
    pub(crate) fn shared_house(&self, cells: Cells) -> Option<House> {
        self.shared_houses(cells).next()
    }

    pub(crate) fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit() == other.digit() {
            self.are_peers(one.cell(), other.cell())
        } else {
            one.cell() == other.cell() || self.rivals_across_edges(one).contains(&other)
        }
    }

    /// The other digits that a global rule keeps from the cells beside a candidate.
    #[inline]
    pub(crate) fn rivals_across_edges(&self, candidate: Candidate) -> &[Candidate] {
        self.across_edges.get(candidate.index()).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn has_rivals_across_edges(&self) -> bool {
        !self.across_edges.is_empty()
    }

    /// The candidates that cannot be true along with this one.
    pub(crate) fn rivals(&self, candidate: Candidate) -> Candidates {
        let mut rivals = Cells::only(candidate.cell()).with_each(self.digits);
        rivals.set(candidate.digit(), self.peers(candidate.cell()));
        self.rivals_across_edges(candidate).iter().for_each(|&rival| rivals.insert(rival));
        rivals
    }

    /// The candidates that are false if a digit is in any one of some cells.
    pub(crate) fn rivals_of_group(&self, cells: Cells, digit: Digit) -> Candidates {
        match cells.single() {
            Some(cell) => self.rivals(cell.with(digit)),
            None if self.has_rivals_across_edges() && !cells.is_empty() => {
                cells.iter().fold(Candidates::ALL, |common, cell| common & self.rivals(cell.with(digit)))
            }
            None => self.seeing_all(cells).with(digit),
        }
    }

    /// The candidates that are false if any one of these is true.
    pub(crate) fn common_rivals(&self, candidates: &Candidates) -> Candidates {
        let of_digit = |digit| self.rivals_of_group(candidates.cells(digit), digit);
        candidates.all_digits().iter().fold(Candidates::ALL, |common, digit| common & of_digit(digit))
    }

    /// The cells in which a need can be met.
    pub(crate) fn area_for(&self, need: Need) -> Cells {
        match need {
            Need::Cell(cell) => Cells::only(cell),
            Need::House(house, _) => self.area(house),
        }
    }

    /// The candidates that could meet a need on an empty board.
    pub(crate) fn options(&self, need: Need) -> Candidates {
        match need {
            Need::Cell(cell) => Cells::only(cell).with_each(self.digits),
            Need::House(house, digit) => self.area(house).with(digit),
        }
    }

    /// The options of all these needs.
    pub(crate) fn options_of(&self, needs: impl IntoIterator<Item = Need>) -> Candidates {
        let mut options = Candidates::NONE;
        needs.into_iter().for_each(|need| options |= self.options(need));
        options
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.clues == other.clues
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::GlobalRule;

    /// A count rules out only within houses, whatever else its cells see.
    #[test]
    fn a_knights_move_makes_a_peer_but_shares_no_house() {
        let geometry = Geometry::of(&Rules::CLASSIC.with_global_rule(GlobalRule::AntiKnight), &[]);
        let [one, other] = [Cell::in_lines(3, 3), Cell::in_lines(4, 5)];
        assert!(geometry.are_peers(one, other));
        assert!(!geometry.sharing_a_house_with(Cells::only(one)).contains(other));
    }
}
