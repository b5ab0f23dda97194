//! Arranging the few large marks of a cell, so that straight lines reach them without crossing the others.
//!
//! It goes by the figure's courses, which are mostly those of a whole step. So no line moves from a beat to the next.

use std::collections::BTreeMap;

use crate::board::{Candidate, Candidates, Cell, Cells};
use crate::point::Point;
use crate::scene::cell_layout::CellLayout;
use crate::scene::figure::Course;
use crate::scene::plane::Spot;

/// A way to set marks in a cell. Lengths are in cells, from its middle.
struct Plan {
    radius: f32,
    places: &'static [(f32, f32)],
}

const SQUARE: Plan =
    Plan { radius: 0.21, places: &[(-0.228, -0.228), (0.228, -0.228), (-0.228, 0.228), (0.228, 0.228)] };

/// Smaller marks, which leave a lane through the middle of the cell or put one mark into it.
const SPARSE: Plan = Plan {
    radius: 0.175,
    places: &[(-0.275, -0.275), (0.275, -0.275), (-0.275, 0.275), (0.275, 0.275), (0.0, 0.0)],
};

/// The plans for one mark, for two and so on. The first of each is the usual one, with the digits in order.
const PLANS: [&[Plan]; 4] = [
    &[Plan { radius: 0.28, places: &[(0.0, 0.0)] }],
    &[
        Plan { radius: 0.24, places: &[(-0.2, -0.2), (0.2, 0.2)] },
        Plan { radius: 0.24, places: &[(0.2, -0.2), (-0.2, 0.2)] },
        SQUARE,
        SPARSE,
    ],
    &[SQUARE, SPARSE],
    &[
        SQUARE,
        Plan { radius: 0.19, places: &[(-0.1, -0.285), (0.285, -0.1), (-0.285, 0.1), (0.1, 0.285)] },
        SPARSE,
    ],
];
const IN_A_SLOT: f32 = 0.165;

// What each fault of a line costs, and what it costs to leave the usual order.
const CROSSING_A_MARK: f32 = 10.0;
/// The line would then seem to start or end at that one.
const CROSSING_A_CELLMATE: f32 = 50.0;
const BESIDE_A_LINE: f32 = 1.5;
const EACH_CELL_TOO_SHORT: f32 = 14.0;
const EACH_CELL_OF_SLANT: f32 = 2.5;
const EACH_CELL_OF_SHRINKAGE: f32 = 60.0;
const REORDERED: f32 = 0.4;
const OUT_OF_ITS_SLOT: f32 = 2.5;
/// A line needs this many cells between its two marks to show its arrowhead and some of its length.
const SHORTEST: f32 = 0.5;
const ROUNDS: usize = 3;

pub(super) struct Arrangement<'a> {
    cell_layout: &'a CellLayout,
    marks: Candidates,
    /// The marks of the cells in which a line ends.
    spots: BTreeMap<Candidate, Spot>,
}

impl<'a> Arrangement<'a> {
    pub(super) fn new(cell_layout: &'a CellLayout, marks: Candidates) -> Self {
        Self { cell_layout, marks, spots: BTreeMap::new() }
    }

    pub(super) fn can_enlarge(&self, cell: Cell) -> bool {
        (1..=PLANS.len()).contains(&self.marks.digits_in(cell).len())
    }

    /// Where a pencil mark stands.
    fn slot(&self, mark: Candidate) -> Spot {
        Spot { center: self.cell_layout.slot(mark), radius: IN_A_SLOT * self.cell_layout.mark_unit }
    }

    /// Where a mark of ordinary size stands.
    pub(super) fn small_spot(&self, mark: Candidate) -> Spot {
        self.spots.get(&mark).copied().unwrap_or_else(|| self.slot(mark))
    }

    /// Where a mark stands if its cell takes part.
    pub(super) fn spot(&self, mark: Candidate) -> Spot {
        let digits = self.marks.digits_in(mark.cell());
        match (self.spots.get(&mark), digits.iter().position(|digit| digit == mark.digit())) {
            (Some(&spot), _) => spot,
            (None, Some(place)) if self.can_enlarge(mark.cell()) => {
                self.at(mark.cell(), &PLANS[digits.len() - 1][0], place)
            }
            _ => self.slot(mark),
        }
    }

    fn at(&self, cell: Cell, plan: &Plan, place: usize) -> Spot {
        let (across, down) = plan.places[place];
        let unit = self.cell_layout.room;
        Spot {
            center: self.cell_layout.center_of_marks(cell) + Point::new(across, down) * unit,
            radius: plan.radius * unit,
        }
    }

    /// Tries each cell's arrangements in turn, and keeps the best.
    pub(super) fn clear_the_way_for(&mut self, courses: &[Course]) {
        let ends: Candidates = courses.iter().flat_map(|course| [course.from, course.to]).collect();
        let cells: Cells = ends.all_cells().iter().filter(|&cell| self.can_enlarge(cell)).collect();
        for mark in ((ends.all_cells().with_each(self.marks.all_digits()) & self.marks) | ends).iter() {
            self.spots.insert(mark, self.spot(mark));
        }
        for _ in 0..ROUNDS {
            cells.iter().for_each(|cell| self.improve(cell, courses));
            // Among clues, marks are too small to be told but by their slots.
            let can_swap =
                |end: &Candidate| !cells.contains(end.cell()) && !self.cell_layout.rules.has_clues();
            for end in (ends & self.marks).iter().filter(can_swap) {
                self.swap_slots(end, courses);
            }
        }
    }

    fn improve(&mut self, cell: Cell, courses: &[Course]) {
        let marks: Vec<Candidate> = self.marks.digits_in(cell).iter().map(|digit| cell.with(digit)).collect();
        let surroundings = self.surroundings(cell, courses);
        let mut best: Option<(f32, Vec<Spot>)> = None;
        for plan in PLANS[marks.len() - 1] {
            let shrinkage = (PLANS[marks.len() - 1][0].radius - plan.radius) * EACH_CELL_OF_SHRINKAGE;
            if best.as_ref().is_some_and(|(least, _)| *least <= shrinkage + REORDERED) {
                continue;
            }
            for order in orders(plan.places.len(), marks.len()) {
                let spots: Vec<Spot> = order.iter().map(|&place| self.at(cell, plan, place)).collect();
                let change = if best.is_some() { REORDERED + shrinkage } else { 0.0 };
                let cost = surroundings.cost(&marks, &spots) + change;
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, spots));
                }
            }
        }
        self.spots.extend(marks.into_iter().zip(best.into_iter().flat_map(|(_, spots)| spots)));
    }

    /// In a crowded cell, the end of a line may change slots with one other digit.
    fn swap_slots(&mut self, end: Candidate, courses: &[Course]) {
        let cell = end.cell();
        let marks: Vec<Candidate> = self.marks.digits_in(cell).iter().map(|digit| cell.with(digit)).collect();
        let present: Vec<Spot> = marks.iter().map(|mark| self.spots[mark]).collect();
        let own = self.spots[&end];
        let surroundings = self.surroundings(cell, courses);
        let mut least = surroundings.cost(&marks, &present) - OUT_OF_ITS_SLOT;
        if least <= 0.0 {
            return;
        }
        for slot in
            self.cell_layout.rules.digits().map(|digit| self.slot(cell.with(digit))).collect::<Vec<_>>()
        {
            let swapped = |&spot: &Spot| match spot.center {
                center if center == own.center => slot,
                center if center == slot.center => own,
                _ => spot,
            };
            let spots: Vec<Spot> = present.iter().map(swapped).collect();
            let cost = surroundings.cost(&marks, &spots);
            if cost < least {
                least = cost;
                self.spots.extend(marks.iter().copied().zip(spots));
            }
        }
    }

    fn surroundings(&self, cell: Cell, courses: &[Course]) -> Surroundings {
        let mut surroundings =
            Surroundings { unit: self.cell_layout.unit, own: Vec::new(), others: Vec::new() };
        let center = self.cell_layout.center(cell);
        for course in courses {
            let (near, far) = match (course.from.cell() == cell, course.to.cell() == cell) {
                (true, _) => (course.from, course.to),
                (_, true) => (course.to, course.from),
                _ => {
                    let ends = [course.from, course.to].map(|end| self.spots[&end].center);
                    surroundings.others.push((ends, course.weight));
                    continue;
                }
            };
            let end = self.spots[&far];
            let is_on_the_way = |(mark, spot): &(&Candidate, &Spot)| {
                mark.cell() != cell
                    && **mark != far
                    && spot.center.distance_to_line([center, end.center]) < self.cell_layout.unit * 0.7
            };
            surroundings.own.push(OwnLine {
                mark: near,
                end,
                on_the_way: self.spots.iter().filter(is_on_the_way).map(|(_, &spot)| spot).collect(),
                is_level: far.cell().row() == cell.row(),
                is_upright: far.cell().column() == cell.column(),
                weight: course.weight,
            });
        }
        surroundings
    }
}

/// A line with one end in the cell that is being arranged.
struct OwnLine {
    mark: Candidate,
    end: Spot,
    /// The marks of other cells that it might cross.
    on_the_way: Vec<Spot>,
    is_level: bool,
    is_upright: bool,
    weight: f32,
}

/// All that one cell's arrangement can be judged by.
struct Surroundings {
    unit: f32,
    own: Vec<OwnLine>,
    /// The other lines, and their weights.
    others: Vec<([Point; 2], f32)>,
}

impl Surroundings {
    fn cost(&self, marks: &[Candidate], spots: &[Spot]) -> f32 {
        let crosses = |ends: [Point; 2], spot: &Spot| {
            spot.center.distance_to_line(ends) < spot.radius + self.unit * 0.02
        };
        let mut cost = 0.0;
        for &(ends, weight) in &self.others {
            cost += spots.iter().filter(|spot| crosses(ends, spot)).count() as f32 * CROSSING_A_MARK * weight;
        }
        let mut lines = self.others.clone();
        for line in &self.own {
            let Some(place) = marks.iter().position(|&mark| mark == line.mark) else { continue };
            let start = spots[place];
            let ends = [start.center, line.end.center];
            let cellmates =
                spots.iter().enumerate().filter(|&(other, _)| other != place).map(|(_, spot)| spot);
            let in_its_cell = cellmates.filter(|spot| crosses(ends, spot)).count();
            let crossed = line.on_the_way.iter().filter(|spot| crosses(ends, spot)).count();
            let way = (ends[1] - ends[0]) * (1.0 / self.unit);
            let shown = way.length() - (start.radius + line.end.radius) / self.unit;
            let slant = if line.is_level {
                way.y.abs()
            } else if line.is_upright {
                way.x.abs()
            } else {
                0.0
            };
            let own = crossed as f32 * CROSSING_A_MARK
                + in_its_cell as f32 * CROSSING_A_CELLMATE
                + (SHORTEST - shown).max(0.0) * EACH_CELL_TOO_SHORT
                + slant * EACH_CELL_OF_SLANT
                + self.closeness(ends, &lines) * BESIDE_A_LINE;
            cost += own * line.weight;
            lines.push((ends, line.weight));
        }
        cost
    }

    /// At how many of four points along it a line runs beside others.
    fn closeness(&self, ends: [Point; 2], others: &[([Point; 2], f32)]) -> f32 {
        let points = [0.15, 0.38, 0.62, 0.85].map(|share| ends[0] + (ends[1] - ends[0]) * share);
        let near = |other: [Point; 2]| {
            points.iter().filter(|&&point| point.distance_to_line(other) < self.unit * 0.16).count()
        };
        others.iter().map(|&(other, weight)| near(other) as f32 * weight).sum()
    }
}

/// Every way to give `count` marks one each of so many places. The first takes them in order.
fn orders(places: usize, count: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for _ in 0..count {
        let mut longer = Vec::new();
        for order in &orders {
            for place in (0..places).filter(|place| !order.contains(place)) {
                longer.push([&order[..], &[place]].concat());
            }
        }
        orders = longer;
    }
    orders
}
