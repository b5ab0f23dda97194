//! Telling a count: so many needs have only so many others to share, and use them up.

use super::beat::Beat;
use super::outline::Count;
use super::teller::{Aim, Inference, Teller, fitting};
use super::wording::{self, Strike};
use crate::board::{Candidates, Cells, Digit, Digits, Geometry, House, HouseKind, Need};
use crate::words::{Phrase, phrase};

impl Teller<'_> {
    pub(super) fn count(&mut self, count: &Count, aim: Aim) {
        match count {
            Count::Cells(cells) => self.count_cells(*cells, aim),
            Count::CellsAndSupposed(cells) => self.count_cells_and_supposed(*cells, aim),
            Count::Digits(house, digits) => self.count_digits(*house, *digits, aim),
            Count::Lines(lines, digit) => self.count_lines(lines, *digit, aim),
        }
    }

    fn options_in(&self, cells: Cells) -> Candidates {
        cells.with_each(Digits::ALL) & self.ledger.now().alive
    }

    fn count_cells(&mut self, cells: Cells, aim: Aim) {
        let set = self.ledger.number_of_set(cells);
        let cells: Cells = cells.iter().filter(|&cell| !self.ledger.is_met(Need::Cell(cell))).collect();
        // One cell is no count, and two are easier to take in turn if one of them is already decided.
        let decided = cells.iter().find(|&cell| self.options_in(Cells::only(cell)).len() <= 1);
        if cells.len() < 2 || (cells.len() == 2 && decided.is_some()) {
            for cell in decided.into_iter().chain(cells.iter()) {
                if !self.ledger.now().is_impossible {
                    self.use_need(Need::Cell(cell), aim);
                }
            }
            return;
        }
        while self.say_earliest_loss(cells.with_each(Digits::ALL)) {}
        let options = self.options_in(cells);
        let (digits, count, needs) = (options.all_digits(), cells.len(), cells.iter().map(Need::Cell));
        if digits.len() < count {
            let outcome = phrase!("count-too-few", cells, count = digits.len());
            let beat = Beat::saying(phrase!("contradiction", outcome = outcome.clone()).sentence());
            return self.say(beat.in_short(outcome).reading(needs).concluding_impossible());
        }
        let text = match self.geometry().shared_house(cells) {
            Some(house) => {
                let in_set = |number: usize| {
                    fitting(phrase!("count-cells-in-set", number, cells, digits, count, house))
                };
                set.and_then(in_set)
                    .unwrap_or_else(|| phrase!("count-cells", cells, digits, count, house).into())
            }
            None => phrase!("count-cells-apart", digits, count).into(),
        };
        let lead = Beat::saying(text).reading(needs).in_short(phrase!("count-cells-recap", cells, digits));
        let strikes = set_strikes(self.geometry(), options, self.targets(aim));
        if digits.len() == count && !strikes.is_empty() {
            self.say_in_parts(Inference { lead, reminder: phrase!("count-cells-reminder"), strikes });
        }
    }

    fn count_cells_and_supposed(&mut self, cells: Cells, aim: Aim) {
        let options = self.options_in(cells) | (self.ledger.now().supposed_group & self.ledger.now().alive);
        let Some(house) = self.geometry().shared_house(options.all_cells()) else { return };
        let (digits, count) = (options.all_digits(), cells.len() + 1);
        let recap = phrase!("count-cells-supposed-recap", cells, digits);
        let text = fitting(phrase!("count-cells-supposed", cells, digits, count, house));
        let lead = Beat::saying(text.unwrap_or_else(|| recap.clone().sentence().into()));
        let lead = lead.reading(cells.iter().map(Need::Cell)).in_short(recap.clone());
        let lead = Beat { also_tinted: options.all_cells(), ..lead };
        // A beat with one premise names it.
        let reminder = if cells.has_several() { phrase!("count-cells-reminder") } else { recap.sentence() };
        self.say_in_parts(Inference {
            lead,
            reminder,
            strikes: set_strikes(self.geometry(), options, self.targets(aim)),
        });
    }

    fn count_digits(&mut self, house: House, digits: Digits, aim: Aim) {
        let cells = (self.geometry().area(house).with_each(digits) & self.ledger.now().alive).all_cells();
        let targets = cells.with_each(Digits::ALL - digits) & self.targets(aim);
        let what = match Phrase::few_marks(targets) {
            Some(marks) => phrase!("struck-crowded", marks),
            None => phrase!("struck-all-crowded"),
        };
        let count = cells.len();
        let lead = Beat::saying(phrase!("count-digits", house, digits, cells, count))
            .reading(Count::Digits(house, digits).needs())
            .in_short(phrase!("count-digits-recap", house, digits, cells));
        let strikes = vec![Strike { targets, what, reason: None, house: None }];
        self.say_in_parts(Inference { lead, reminder: phrase!("count-digits-reminder", count), strikes });
    }

    fn count_lines(&mut self, lines: &[House], digit: Digit, aim: Aim) {
        let geometry = self.geometry();
        let area = geometry.area_of(lines.iter().copied());
        let places = area & self.ledger.now().alive.cells(digit);
        let across = if lines[0].kind() == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
        let crossed: Vec<_> =
            geometry.houses_of_kind(across).filter(|&line| geometry.area(line).meets(places)).collect();
        let targets = (geometry.area_of(crossed.iter().copied()) - area).with(digit) & self.targets(aim);
        let (bases, covers) = (Phrase::lines(lines), Phrase::lines(&crossed));
        let (needs, kind) = (Count::Lines(lines.to_vec(), digit).needs(), across.name());
        let remark = phrase!("count-lines-places", bases = bases.clone(), covers = covers.clone(), digit);
        // Inside a case, the count's own short form says enough.
        let in_brief = (self.ledger.depth() == 0).then(|| remark.clone());
        self.say(
            Beat { in_brief, covers: crossed.clone(), ..Beat::saying(remark) }.pointing_at(needs.clone()),
        );

        let lead = Beat::saying(phrase!("count-lines", digit, kind, covers = covers.clone()));
        let lead =
            lead.reading(needs).in_short(phrase!("count-lines-recap", bases = bases.clone(), covers, digit));
        let mut struck = crossed.clone();
        struck.retain(|&line| geometry.area(line).meets(targets.cells(digit)));
        let houses = if let [only] = struck[..] { only.into() } else { phrase!("those-lines", kind) };
        let (lead, strikes) = (Beat { covers: crossed, ..lead }, vec![elsewhere(houses, targets)]);
        self.say_in_parts(Inference {
            lead,
            reminder: phrase!("count-lines-reminder", digit, kind, bases),
            strikes,
        });
    }
}

fn elsewhere(houses: Phrase, targets: Candidates) -> Strike {
    let what = match Phrase::few_marks(targets) {
        Some(marks) => phrase!("struck-elsewhere", marks, houses),
        None => phrase!("struck-all-elsewhere", houses, digits = targets.all_digits()),
    };
    Strike { targets, what, reason: None, house: None }
}

/// What a set rules out of some targets, once it is known to use each digit of its options.
fn set_strikes(geometry: &Geometry, options: Candidates, mut targets: Candidates) -> Vec<Strike> {
    let (cells, digits, mut strikes) = (options.all_cells(), options.all_digits(), Vec::new());
    for house in geometry.shared_houses(cells) {
        let here = (geometry.area(house) - cells).with_each(digits) & targets;
        if !here.is_empty() {
            strikes.push(Strike { house: Some(house), ..elsewhere(house.into(), here) });
            targets = targets - here;
        }
    }
    // A digit whose places in the set share a further house is used up there too.
    for digit in digits.iter() {
        let places = options.cells(digit);
        let source = phrase!("source-in-set", digit, cells = places, count = places.len());
        strikes.extend(wording::strikes_across(
            geometry,
            places,
            digit,
            (geometry.sharing_a_house_with(places) - cells) & targets.cells(digit),
            &source,
        ));
    }
    strikes
}
