//! Fish: N lines confine a digit to N crossing lines, perhaps but for some fins in one box.

use super::Shortlist;
use super::shortlist::combinations;
use crate::board::{Board, Cells, Digit, Digits, House, HouseKind};
use crate::solve::words::{a, all_of, any_of, capitalized, lines};
use crate::solve::{Deduction, Evidence, Role};

const NAMES: [&str; 3] = ["X-wing", "swordfish", "jellyfish"];

pub(super) fn plain<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    search(board, shortlist, SIZE, false);
}

pub(super) fn finned<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    search(board, shortlist, SIZE, true);
}

struct Fish<'a> {
    digit: Digit,
    bases: &'a [House],
    covers: &'a [House],
    body: Cells,
    fins: Cells,
}

fn search(board: &Board, shortlist: &mut Shortlist, size: usize, is_finned: bool) {
    // Fins share a box with what they remove, so they reach at most two more crossing lines.
    let widest = if is_finned { size + 2 } else { size };
    let mut spare = Vec::new();
    let directions = [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)];
    for (digit, (along, across)) in
        Digit::all().flat_map(|digit| directions.map(|direction| (digit, direction)))
    {
        // The nine crossing lines are numbered like digits, so a set of digits can hold them.
        let crossings = |line| {
            board
                .places(line, digit)
                .map(|cell| Digit::at(cell.house(across).index() % 9))
                .collect::<Digits>()
        };
        let lines: Vec<_> =
            along.houses().map(|line| (line, crossings(line))).filter(|line| line.1.len() > 1).collect();
        combinations(&lines, size, &|crossed: Digits| crossed.len() <= widest, &mut |bases, crossed| {
            let base_area = Cells::in_houses(bases.iter().copied());
            let places = base_area & board.cells_with(digit);
            let line = |crossing: Digit| House::at(across as usize * 9 + crossing.index());
            let in_one_box = |cells: Cells| {
                cells.first().is_none_or(|cell| cells.is_within(cell.house(HouseKind::Box).area()))
            };
            if crossed.len() < size + usize::from(is_finned) {
                return;
            }
            spare.clear();
            spare.extend(
                crossed
                    .iter()
                    .map(|crossing| (crossing, places & line(crossing).area()))
                    .filter(|line| in_one_box(line.1)),
            );
            combinations(&spare, crossed.len() - size, &in_one_box, &mut |left_out, fins| {
                let covers = || crossed.iter().filter(|crossing| !left_out.contains(crossing)).map(line);
                let cover_area = Cells::in_houses(covers());
                let (body, ruled_out) = (places - fins, (cover_area - base_area) & fins.seeing_all());
                let is_whole = || bases.iter().all(|base| !(base.area() & body).is_empty());
                if !(ruled_out & board.cells_with(digit)).is_empty() && is_whole() {
                    let explain =
                        || Fish { digit, bases, covers: &covers().collect::<Vec<_>>(), body, fins }.explain();
                    shortlist.offer(size + fins.len(), ruled_out.with(digit), explain);
                }
            });
        });
    }
}

impl Fish<'_> {
    fn explain(&self) -> Deduction {
        let (digit, name) = (self.digit, NAMES[self.bases.len() - 2]);
        let needs = format!("{} each need {}", capitalized(lines(self.bases)), a(digit));
        let covers = lines(self.covers);
        let kind = self.covers[0].kind().name();
        let (title, sentence) = if self.fins.is_empty() {
            (
                capitalized(name),
                format!(
                    "{needs}, and their only places lie in {covers}. So they use up the {digit}s of those {kind}s."
                ),
            )
        } else {
            let is_sashimi = self.bases.iter().any(|base| (base.area() & self.body).len() == 1);
            let seen = if self.fins.has_several() { "the fins" } else { "the fin" };
            let fins = match self.fins.single() {
                Some(fin) => format!("the fin, {fin},"),
                None if self.fins.len() == 2 => format!("a fin, {},", any_of(self.fins.iter())),
                None => format!("one of the fins, {},", all_of(self.fins.iter())),
            };
            (
                format!("{} {name}", if is_sashimi { "Sashimi" } else { "Finned" }),
                format!(
                    "{needs}. Either {fins} is {digit}, or they use up the {digit}s of {covers}. Either way, no other cell of those {kind}s that sees {seen} is {digit}."
                ),
            )
        };
        let deduction = self
            .bases
            .iter()
            .fold(Deduction::new(sentence), |deduction, &base| deduction.resting_on_house(base, digit));
        deduction
            .title(title)
            .show(self.covers.iter().copied().map(Evidence::Cover))
            .mark(self.body.with(digit), Role::Pattern)
            .mark(self.fins.with(digit), Role::Fin)
    }
}
