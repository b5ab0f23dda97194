//! Where each candidate's mark stands in its cell, and how large it is.

mod arrangement;

use super::cell_layout::CellLayout;
use super::figure::Figure;
use super::plane::Spot;
use crate::board::{Candidate, Candidates, Cell, Cells};
use crate::point::Point;
use arrangement::Arrangement;

// Radii, in cells.
const ONLY_DIGIT: f32 = 0.3;
const ALONE: f32 = 0.26;
const BESIDE_A_DIGIT: f32 = 0.145;

pub(super) struct Spots<'a> {
    cell_layout: &'a CellLayout,
    figure: &'a Figure,
    badged: Candidates,
    /// The cells that a hard step marks, and that have few enough marks to show them large.
    enlarged: Cells,
    arrangement: Arrangement<'a>,
    has_pencil_marks: bool,
}

impl<'a> Spots<'a> {
    /// `open` are the board's candidates.
    pub(super) fn new(
        cell_layout: &'a CellLayout,
        figure: &'a Figure,
        open: Candidates,
        has_pencil_marks: bool,
    ) -> Self {
        let badged: Candidates = figure.badges.keys().copied().collect();
        let mut arrangement = Arrangement::new(cell_layout, open | badged);
        let mut enlarged = Cells::NONE;
        if figure.is_faded && figure.digit.is_none() {
            let taking_part = figure.parts.iter().fold(badged.all_cells(), |cells, part| cells | part.cells);
            // A cell that a later beat marks has its marks large from the start.
            let ends = figure.courses.iter().flat_map(|course| [course.from.cell(), course.to.cell()]);
            let taking_part = taking_part | ends.collect();
            enlarged = taking_part.iter().filter(|&cell| arrangement.can_enlarge(cell)).collect();
            arrangement.clear_the_way_for(&figure.courses);
        }
        Self { cell_layout, figure, badged, enlarged, arrangement, has_pencil_marks }
    }

    /// Whether a cell's marks are larger than pencil marks.
    pub(super) fn are_enlarged(&self, cell: Cell) -> bool {
        self.enlarged.contains(cell)
    }

    /// Where a pencil mark that is not enlarged stands.
    pub(super) fn slot(&self, mark: Candidate) -> Point {
        self.arrangement.small_spot(mark).center
    }

    pub(super) fn of(&self, mark: Candidate) -> Spot {
        let cell_layout = self.cell_layout;
        let cell = mark.cell();
        let badged = self.badged.digits_in(cell);
        let in_the_middle = |radius: f32| Spot {
            center: cell_layout.center_of_marks(cell),
            radius: radius * cell_layout.room,
        };
        if self.figure.filled.contains(cell) {
            // In a cell that is being filled, badges keep to the slots that its digit leaves free.
            let earlier = badged.iter().filter(|&digit| digit < mark.digit()).count();
            let center =
                cell_layout.slots_beside_digit(cell).nth(earlier).unwrap_or_else(|| cell_layout.slot(mark));
            Spot { center, radius: BESIDE_A_DIGIT * cell_layout.mark_unit }
        } else if self.figure.digit.is_some() {
            in_the_middle(ONLY_DIGIT)
        } else if self.are_enlarged(cell) {
            self.arrangement.spot(mark)
        } else if !self.has_pencil_marks && !self.figure.is_faded && badged.len() == 1 {
            in_the_middle(ALONE)
        } else {
            self.arrangement.small_spot(mark)
        }
    }
}
