//! The pattern and the argument of each type of rectangle.

use super::Rectangle;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, HouseKind, Need};
use crate::solve::argument::{Case, Count, Move};
use crate::solve::pattern::Ending;
use crate::solve::{Beat, Deduction, Diagram, Node, Part, Pattern};
use crate::words::{Hue, Phrase, phrase};

/// A step, but for its name and what all rectangles have.
struct Telling {
    /// The houses that it reads.
    houses: Vec<House>,
    diagram: Diagram,
    moves: Vec<Move>,
}

impl Rectangle<'_> {
    /// Type 1.
    pub(super) fn lone_roof_step(&self) -> Deduction {
        let supposed = self.roof.with_each(self.pair);
        let fact = phrase!("fact-is", cells = self.roof, digits = Phrase::or(self.pair.iter()));
        let diagram = self.diagram(phrase!("rectangle-if", fact, digits = self.pair));
        let moves = vec![Move::refute(supposed, vec![self.swap()])];
        self.unique(1, Telling { houses: Vec::new(), diagram, moves })
    }

    /// Types 2 and 5.
    pub(super) fn one_extra_digit_step(&self, extra: Digit) -> Deduction {
        let extras = Node { cells: self.roof, digit: extra };
        let mut diagram = self.diagram_without_extras();
        diagram.nodes.push((extras, Hue::Case(1)));
        diagram.reasons = vec![vec![extras]];
        diagram
            .paragraphs
            .push(phrase!("refuted-recap", fact = extras.fact().in_hue(Hue::Case(1))).sentence());
        diagram.ending = Ending::seeing_all(self.roof.len());
        let number = if self.geometry().shared_house(self.roof).is_some() { 2 } else { 5 };
        self.unique(
            number,
            Telling { houses: Vec::new(), diagram, moves: vec![self.cases_on_extras(Vec::new())] },
        )
    }

    /// Type 3. The roof and some other cells of a house use up these digits.
    pub(super) fn subset_step(&self, house: House, cells: Cells, digits: Digits) -> Deduction {
        let mut diagram = self.diagram_without_extras();
        diagram.mark_each(self.extras() | (cells.with_each(digits) & *self.board.open()), Hue::Case(1));
        let extras = Phrase::or(self.extras().all_digits().iter());
        let fact =
            phrase!("fact-is", cells = Phrase::or(self.roof.iter()), digits = extras).in_hue(Hue::Case(1));
        diagram.paragraphs.push(phrase!("rectangle-subset", fact, cells, digits, house));
        let moves = vec![self.cases_on_extras(vec![Move::Count(Count::CellsAndSupposed(cells))])];
        self.unique(3, Telling { houses: vec![house], diagram, moves })
    }

    /// Type 4. A house has its `digit` in the roof.
    pub(super) fn locked_in_roof_step(&self, house: House, digit: Digit, other: Digit) -> Deduction {
        let need = Need::House(house, digit);
        let filling = if self.roof.is_within(self.board.cells_with(other)) {
            let beat = Beat::saying(phrase!("rectangle-roof-full", house, cells = self.roof, digit, other));
            let beat = beat.recapped(phrase!("rectangle-roof-full-recap", house, digit));
            Move::say(beat.reading([need]).concluding_false(self.extras().iter()))
        } else {
            Move::Use(need)
        };
        let cells = Phrase::or(self.roof.iter());
        let diagram =
            self.diagram(phrase!("rectangle-if-roof", house, digit, cells, other, digits = self.pair));
        let moves = vec![Move::refute(self.roof.with(other), vec![filling, self.swap()])];
        self.unique(4, Telling { houses: vec![house], diagram, moves })
    }

    /// Type 6. The two lines of a kind have a digit only in the corners.
    pub(super) fn locked_in_sides_step(&self, roof: [Cell; 2], kind: HouseKind, locked: Digit) -> Deduction {
        let sides = roof.map(|corner| corner.line(kind));
        let [near, far] = sides.map(|side| Move::Use(Need::House(side, locked)));
        let refutation = Move::refute(Candidates::only(roof[0].with(locked)), self.filled_by([far]));
        let houses = Phrase::lines(&sides);
        let mut diagram = self.diagram(phrase!(
            "rectangle-if-opposite",
            houses,
            digit = locked,
            cells = Phrase::or(roof),
            other = self.pair.without(locked)
        ));
        put_first(&mut diagram, roof[0].with(locked));
        self.unique(6, Telling { houses: sides.to_vec(), diagram, moves: vec![refutation, near] })
    }

    /// The two sides at a corner have a digit only in the corners, so it cannot take the other.
    pub(super) fn hidden_step(&self, supposed: Candidate, sides: [House; 2], locked: Digit) -> Deduction {
        let forced = sides.map(|side| Move::Use(Need::House(side, locked)));
        let moves = vec![Move::refute(Candidates::only(supposed), self.filled_by(forced))];
        let houses = Phrase::and(sides);
        let fact = Node::of(supposed).fact();
        let beside = (self.corners & self.geometry().area_of(sides)).without(supposed.cell());
        let opposite = (self.corners - beside).without(supposed.cell());
        let mut diagram = self.diagram(phrase!(
            "rectangle-if-corner",
            houses,
            digit = locked,
            fact,
            beside,
            opposite,
            other = supposed.digit()
        ));
        put_first(&mut diagram, supposed);
        let look_for = phrase!("look-hidden-rectangle", kind = self.box_kind());
        self.deduction(
            phrase!("title-hidden-rectangle"),
            look_for,
            Telling { houses: sides.to_vec(), diagram, moves },
        )
    }

    fn box_kind(&self) -> &'static str {
        self.board.rules().box_kind().name()
    }

    fn unique(&self, number: usize, telling: Telling) -> Deduction {
        let look_for = phrase!("look-unique-rectangle", kind = self.box_kind(), number);
        self.deduction(phrase!("title-unique-rectangle", number), look_for, telling)
    }

    fn deduction(&self, title: Phrase, look_for: Phrase, telling: Telling) -> Deduction {
        let corners = self.corners;
        let floor = corners - self.roof;
        let digits = self.pair;
        let remark = Beat::saying(phrase!("rectangle", corners, floor, digits, kind = self.box_kind()))
            .recapped(phrase!("rectangle-recap", floor, digits))
            .pointing_at(corners.iter().map(Need::Cell));
        let [top_left, .., bottom_right] = self.corners_in_order();
        let pattern = Pattern {
            outlined: Vec::new(),
            digit: None,
            houses: telling.houses,
            used_up: None,
            parts: vec![Part::unnamed(corners, Hue::Set(2))],
            frame: Some(([top_left, bottom_right], Hue::Set(2))),
            diagram: Some(telling.diagram),
        };
        let moves = [vec![Move::say(remark)], telling.moves].concat();
        Deduction::of_pattern(title, look_for, pattern, moves)
            .assuming_unique()
            .premises(corners.iter().map(Need::Cell))
    }

    fn corners_in_order(&self) -> [Cell; 4] {
        let corners: Vec<Cell> = self.corners.iter().collect();
        corners.try_into().expect("a rectangle has four corners")
    }

    /// The two fillings, after the words that say what would leave only those.
    fn diagram(&self, lead: Phrase) -> Diagram {
        let [top_left, top_right, bottom_left, bottom_right] = self.corners_in_order();
        let falling: Cells = [top_left, bottom_right].into_iter().collect();
        let rising: Cells = [top_right, bottom_left].into_iter().collect();
        let mut diagram = Diagram::default();
        for (index, (digit, other)) in (0..).zip(self.digits()) {
            diagram.mark_each(falling.with(digit) | rising.with(other), Hue::Filling(index));
        }
        let [one, other] = two_ways();
        let kinds = Phrase::any_kind(self.board.rules());
        diagram.paragraphs = vec![lead, phrase!("rectangle-two-ways", one, other, kinds)];
        diagram
    }

    fn diagram_without_extras(&self) -> Diagram {
        let extras = Phrase::or(self.extras().all_digits().iter());
        self.diagram(phrase!("rectangle-without", extras, digits = self.pair))
    }

    /// The beat that ends a case in which the corners are left with only the pair.
    fn swap(&self) -> Move {
        let digits = self.pair;
        let [one, other] = two_ways();
        let beat = Beat::saying(phrase!(
            "rectangle-swap",
            digits,
            one,
            other,
            kinds = Phrase::kinds(self.board.rules())
        ))
        .recapped(phrase!("rectangle-swap-recap", digits));
        Move::say(beat.concluding_swap(self.corners.with_each(digits).iter()))
    }

    /// Moves that decide some corners, then those of the floor that this decides, and the swap.
    fn filled_by(&self, moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
        let floor = (self.corners - self.roof).iter().map(|corner| Move::Use(Need::Cell(corner)));
        moves.into_iter().chain(floor).chain([self.swap()]).collect()
    }

    /// The corners hold no extra digit, which is impossible, or else the moves follow.
    fn cases_on_extras(&self, moves: Vec<Move>) -> Move {
        Move::Cases(None, vec![Case::none(self.extras(), vec![self.swap()]), Case::any(self.extras(), moves)])
    }
}

fn two_ways() -> [Phrase; 2] {
    [phrase!("filling-one").in_hue(Hue::Filling(0)), phrase!("filling-other").in_hue(Hue::Filling(1))]
}

/// Makes the filling that follows from a candidate the first, which is drawn solid.
fn put_first(diagram: &mut Diagram, supposed: Candidate) {
    if diagram.nodes.contains(&(Node::of(supposed), Hue::Filling(1))) {
        for (_, hue) in &mut diagram.nodes {
            *hue = if *hue == Hue::Filling(0) { Hue::Filling(1) } else { Hue::Filling(0) };
        }
    }
}
