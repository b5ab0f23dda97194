//! Fish: N lines, the bases, confine a digit to N crossing lines, the covers. A finned fish has a few
//! places outside its covers, all in one box.

use super::Shortlist;
use super::choices::each_choice;
use crate::board::{Board, Cells, Digit, Geometry, House, HouseKind, Houses, Need};
use crate::solve::argument::{Case, Count, Move};
use crate::solve::{Beat, Deduction};
use crate::words::{Phrase, phrase};

pub(super) fn plain<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    each_base(board, SIZE, SIZE, &mut |base| base.offer(base.crossed, shortlist));
}

pub(super) fn finned<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    // Fins share a box with what they remove, so they reach at most this many more crossing lines.
    let fin_lines = board.rules().box_shape().map_or(3, |(rows, columns)| usize::from(rows.max(columns)) - 1);
    each_base(board, SIZE, SIZE + fin_lines, &mut |base| base.offer_with_fins(shortlist));
}

/// Parallel lines that each need a digit.
struct Base<'a> {
    geometry: &'a Geometry,
    digit: Digit,
    lines: &'a [House],
    /// Their places for the digit, and the crossing lines that those lie in.
    places: Cells,
    crossed: Houses,
    /// The digit's places outside them.
    others: Cells,
}

/// Visits each choice of `size` parallel lines whose places for a digit lie in at most `widest` crossing lines.
fn each_base(board: &Board, size: usize, widest: usize, visit: &mut impl FnMut(&Base)) {
    let (geometry, mut lines) = (board.geometry(), Vec::new());
    for digit in board.digits() {
        for (along, across) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)] {
            let crossings =
                |line| board.places(line, digit).map(|cell| cell.line(across)).collect::<Houses>();
            let with_choices =
                geometry.houses_of_kind(along).filter(|&line| board.spots(line, digit).has_several());
            lines.clear();
            lines.extend(with_choices.map(|line| (line, crossings(line))));
            each_choice(&lines, size, &|crossed: Houses| crossed.len() <= widest, &mut |lines, crossed| {
                let places = geometry.area_of(lines.iter().copied()) & board.cells_with(digit);
                visit(&Base {
                    geometry,
                    digit,
                    lines,
                    places,
                    crossed,
                    others: board.cells_with(digit) - places,
                });
            });
        }
    }
}

impl Base<'_> {
    /// Tries each way to leave the spare crossing lines out of the covers. Their places are the fins.
    fn offer_with_fins(&self, shortlist: &mut Shortlist) {
        let spare = self.crossed.len().saturating_sub(self.lines.len());
        if spare == 0 {
            return;
        }
        let in_one_box =
            |cells: Cells| cells.first().is_none_or(|cell| cells.is_within(self.geometry.box_around(cell)));
        let with_places = self.crossed.iter().map(|line| (line, self.places & self.geometry.area(line)));
        let fin_lines: Vec<_> = with_places.filter(|&(_, places)| in_one_box(places)).collect();
        each_choice(&fin_lines, spare, &in_one_box, &mut |left_out, _| {
            self.offer(self.crossed - left_out.iter().copied().collect(), shortlist);
        });
    }

    fn offer(&self, covers: Houses, shortlist: &mut Shortlist) {
        let cover_area = self.geometry.area_of(covers.iter());
        let (body, fins) = (self.places & cover_area, self.places - cover_area);
        let ruled_out =
            (cover_area - self.geometry.area_of(self.lines.iter().copied())) & self.geometry.seeing_all(fins);
        let is_whole = || self.lines.iter().all(|&line| self.geometry.area(line).meets(body));
        if ruled_out.meets(self.others) && is_whole() {
            let effort = self.lines.len() + fins.len();
            shortlist.offer(effort, ruled_out.with(self.digit), || self.deduction(covers, body, fins));
        }
    }

    fn deduction(&self, covers: Houses, body: Cells, fins: Cells) -> Deduction {
        let (digit, size) = (self.digit, self.lines.len());
        let count = Move::Count(Count::Lines(self.lines.to_vec(), digit));
        if fins.is_empty() {
            return Deduction::outlined(phrase!("title-fish", size), vec![count]);
        }
        // Without its fins, a sashimi fish has a line with just one place.
        let is_sashimi = self.lines.iter().any(|&line| (self.geometry.area(line) & body).len() == 1);
        let (bases, covers) = (Phrase::lines(self.lines), Phrase::lines(&covers.iter().collect::<Vec<_>>()));
        let remark =
            Beat::saying(phrase!("fins", bases = bases.clone(), covers = covers.clone(), digit, fins))
                .in_short(phrase!("fins-recap", bases, covers, digit, fins = Phrase::or(fins.iter())))
                .pointing_at(self.lines.iter().map(|&line| Need::House(line, digit)));
        let cases = vec![Case::any(fins.with(digit), Vec::new()), Case::none(fins.with(digit), vec![count])];
        let title = phrase!("title-finned-fish", form = if is_sashimi { "sashimi" } else { "finned" }, size);
        Deduction::outlined(title, vec![Move::say(remark), Move::Cases(None, cases)])
    }
}
