//! Fish: N lines, the bases, confine a digit to N crossing lines, the covers. A finned fish has a few
//! places outside its covers, all in one box.

use super::Shortlist;
use super::choices::each_choice;
use crate::board::{Board, Cell, Cells, Digit, Digits, Geometry, House, HouseKind, Houses, Need};
use crate::solve::argument::{Case, Count, Move};
use crate::solve::pattern::Ending;
use crate::solve::{Beat, Deduction, Diagram, Node, Part, Pattern, Tie, UsedUp};
use crate::words::{Hue, Phrase, phrase};

pub(super) fn plain<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    each_base(board, shortlist.changed_digits(), SIZE, SIZE, &mut |base| base.offer(base.crossed, shortlist));
}

pub(super) fn finned<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    // Fins share a box with what they remove, so they reach at most this many more crossing lines.
    let most_spare =
        board.rules().box_shape().map_or(3, |(rows, columns)| usize::from(rows.max(columns)) - 1);
    let mut fin_lines = Vec::new();
    each_base(board, shortlist.changed_digits(), SIZE, SIZE + most_spare, &mut |base| {
        base.offer_with_fins(&mut fin_lines, shortlist)
    });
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
fn each_base(board: &Board, digits: Digits, size: usize, widest: usize, visit: &mut impl FnMut(&Base)) {
    let geometry = board.geometry();
    let mut lines = Vec::with_capacity(geometry.size());
    for digit in digits.iter() {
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
    /// `fin_lines` is scratch space.
    fn offer_with_fins(&self, fin_lines: &mut Vec<(House, Cells)>, shortlist: &mut Shortlist) {
        let spare = self.crossed.len().saturating_sub(self.lines.len());
        if spare == 0 || !self.may_have_a_target() {
            return;
        }
        let in_one_box =
            |cells: Cells| cells.first().is_none_or(|cell| cells.is_within(self.geometry.box_around(cell)));
        let with_places = self.crossed.iter().map(|line| (line, self.places & self.geometry.area(line)));
        fin_lines.clear();
        fin_lines.extend(with_places.filter(|&(_, places)| in_one_box(places)));
        each_choice(fin_lines, spare, &in_one_box, &mut |left_out, _| {
            self.offer(self.crossed - left_out.iter().copied().collect(), shortlist);
        });
    }

    /// A target is another place of the digit, in a crossing line. Most bases have none.
    fn may_have_a_target(&self) -> bool {
        self.geometry.area_of(self.crossed.iter()).meets(self.others)
    }

    fn offer(&self, covers: Houses, shortlist: &mut Shortlist) {
        let cover_area = self.geometry.area_of(covers.iter());
        let body = self.places & cover_area;
        let fins = self.places - cover_area;
        let ruled_out =
            (cover_area - self.geometry.area_of(self.lines.iter().copied())) & self.geometry.seeing_all(fins);
        let is_whole = || self.lines.iter().all(|&line| self.geometry.area(line).meets(body));
        if ruled_out.meets(self.others) && is_whole() {
            let effort = self.lines.len() + fins.len();
            shortlist.offer(effort, ruled_out.with(self.digit), || {
                let covers: Vec<House> = covers.iter().collect();
                if fins.is_empty() { self.plain(&covers) } else { self.finned(&covers, body, fins) }
            });
        }
    }

    fn plain(&self, covers: &[House]) -> Deduction {
        let size = self.lines.len();
        let diagram = match self.places.iter().collect::<Vec<_>>()[..] {
            [top_left, top_right, bottom_left, bottom_right] if size == 2 => {
                self.cross(covers, [[top_left, bottom_right], [top_right, bottom_left]])
            }
            _ => {
                let places = phrase!("fish-places").in_hue(Hue::Case(0));
                let words = phrase!(
                    "fish",
                    bases = Phrase::lines(self.lines),
                    covers = Phrase::lines(covers),
                    kind = covers[0].kind().name(),
                    digit = self.digit,
                    places,
                );
                Diagram { paragraphs: vec![words], ..self.marked(self.places) }
            }
        };
        let look_for = phrase!("look-fish", count = size, kind = self.lines[0].kind().name());
        Deduction::of_pattern(
            phrase!("title-fish", size),
            look_for,
            self.pattern(diagram, covers, phrase!("key-used-up")),
            vec![self.count()],
        )
    }

    fn finned(&self, covers: &[House], body: Cells, fins: Cells) -> Deduction {
        let digit = self.digit;
        let size = self.lines.len();
        let fin = Node { cells: fins, digit };
        let bases = Phrase::lines(self.lines);
        let named = Phrase::lines(covers);
        let fin_named = fin.places().in_hue(Hue::Fin);

        let mut diagram = self.marked(body);
        diagram.nodes.push((fin, Hue::Fin));
        diagram.reasons = vec![vec![fin]];
        diagram.paragraphs = vec![
            phrase!(
                "finned-fish",
                bases = bases.clone(),
                covers = named.clone(),
                digit,
                fins = fin_named.clone()
            ),
            phrase!("finned-fish-cases", digit, kind = covers[0].kind().name()),
        ];
        diagram.ending = Ending::Sees(phrase!("finned-fish-seen", kind = covers[0].kind().name()));
        let mut pattern = self.pattern(diagram, covers, phrase!("key-used-up-but-for-the-fin"));
        pattern.parts.push(Part::named(fins, Hue::Fin, phrase!("key-fin")));

        let all_fins = Phrase::from(fins).in_hue(Hue::Fin);
        let remark = Beat::saying(phrase!(
            "fins",
            bases = bases.clone(),
            covers = named.clone(),
            digit,
            fins = all_fins
        ))
        .recapped(phrase!("fins-recap", bases, covers = named, digit, fins = fin_named))
        .pointing_at(self.lines.iter().map(|&line| Need::House(line, digit)));
        let cases =
            vec![Case::none(fin.candidates(), vec![self.count()]), Case::any(fin.candidates(), Vec::new())];
        // Without its fins, a sashimi fish has a line with just one place.
        let is_sashimi = self.lines.iter().any(|&line| (self.geometry.area(line) & body).len() == 1);
        let form = if is_sashimi { "sashimi" } else { "finned" };
        Deduction::of_pattern(
            phrase!("title-finned-fish", form, size),
            phrase!("look-finned-fish", form, count = size, kind = self.lines[0].kind().name()),
            pattern,
            vec![Move::say(remark), Move::Cases(None, cases)],
        )
    }

    fn count(&self) -> Move {
        Move::Count(Count::Lines(self.lines.to_vec(), self.digit))
    }

    /// `label` says what becomes of the covers.
    fn pattern(&self, diagram: Diagram, covers: &[House], label: Phrase) -> Pattern {
        Pattern {
            digit: Some(self.digit),
            houses: self.lines.to_vec(),
            used_up: Some(UsedUp { houses: covers.to_vec(), label }),
            diagram: Some(diagram),
            ..Pattern::default()
        }
    }

    fn marked(&self, places: Cells) -> Diagram {
        let mut diagram = Diagram::default();
        diagram.mark_each(places.with(self.digit), Hue::Case(0));
        diagram
    }

    /// An X-wing's two diagonals, one of which holds the digit.
    fn cross(&self, covers: &[House], diagonals: [[Cell; 2]; 2]) -> Diagram {
        let digit = self.digit;
        let mut diagram = Diagram::default();
        for (index, ends) in diagonals.into_iter().enumerate() {
            let hue = Hue::case(index);
            let [from, to] = ends.map(|cell| Node::of(cell.with(digit)));
            diagram.nodes.extend([(from, hue), (to, hue)]);
            diagram.ties.push((from, to, Tie::Together(hue)));
        }
        let one = Phrase::and(diagonals[0]).in_hue(Hue::Case(0));
        let other = Phrase::and(diagonals[1]).in_hue(Hue::Case(1));
        diagram.paragraphs = vec![
            phrase!(
                "x-wing",
                bases = Phrase::lines(self.lines),
                digit,
                kind = covers[0].kind().name(),
                one,
                other
            ),
            phrase!("x-wing-covers", covers = Phrase::lines(covers), digit),
        ];
        diagram
    }
}
