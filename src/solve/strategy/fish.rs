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
    let directions = [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)];
    for (digit, (along, across)) in Digit::all().flat_map(|digit| directions.map(|direction| (digit, direction))) {
        // The nine crossing lines are numbered like digits, so a set of digits can hold them.
        let crossings = |line| board.places(line, digit).map(|cell| Digit::at(cell.house(across).index() % 9)).collect::<Digits>();
        let lines: Vec<_> = along.houses().map(|line| (line, crossings(line))).filter(|line| line.1.len() > 1).collect();
        combinations(&lines, size, &|crossed: Digits| crossed.len() <= widest, &mut |bases, _| {
            let base_area = bases.iter().fold(Cells::NONE, |area, base| area | base.area());
            let places = base_area & board.cells_with(digit);
            let crossing: Vec<_> = across.houses().map(|line| (line, line.area())).filter(|line| !(line.1 & places).is_empty()).collect();
            combinations(&crossing, size, &|_| true, &mut |covers, cover_area| {
                let fish = Fish { digit, bases, covers, body: places & cover_area, fins: places - cover_area };
                let is_whole = bases.iter().all(|base| !(base.area() & fish.body).is_empty());
                if is_whole && fish.fins.is_empty() != is_finned {
                    let ruled_out = (cover_area - base_area) & fish.fins.seeing_all();
                    shortlist.offer(size + fish.fins.len(), ruled_out.with(digit), || fish.explain());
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
            (capitalized(name), format!("{needs}, and their only places lie in {covers}. So they use up the {digit}s of those {kind}s."))
        } else {
            let is_sashimi = self.bases.iter().any(|base| (base.area() & self.body).len() == 1);
            let fins = match self.fins.single() {
                Some(fin) => format!("the fin, {fin},"),
                None if self.fins.len() == 2 => format!("a fin, {},", any_of(self.fins.iter())),
                None => format!("one of the fins, {},", all_of(self.fins.iter())),
            };
            (
                format!("{} {name}", if is_sashimi { "Sashimi" } else { "Finned" }),
                format!("{needs}. Either {fins} is {digit}, or they use up the {digit}s of {covers}. Any {digit} that fails both ways can go."),
            )
        };
        let deduction = self.bases.iter().fold(Deduction::new(sentence), |deduction, &base| deduction.resting_on_house(base, digit));
        deduction
            .title(title)
            .show(self.covers.iter().copied().map(Evidence::Cover))
            .mark(self.body.with(digit), Role::Pattern)
            .mark(self.fins.with(digit), Role::Fin)
    }
}
