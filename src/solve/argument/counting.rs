//! Telling a count: so many needs have only so many others to share, and use them up.

use super::beat::Beat;
use super::outline::Count;
use super::teller::{Aim, Inference, Teller, fitting};
use super::wording::{self, Strike};
use crate::board::{Candidates, Cells, Digit, Digits, House, HouseKind, Need};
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
        let cells: Cells = cells.iter().filter(|&cell| !self.ledger.now().is_met(Need::Cell(cell))).collect();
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
        let text = match cells.shared_houses().next() {
            Some(house) => phrase!("count-cells", cells, digits, count, house),
            None => phrase!("count-cells-apart", digits, count),
        };
        let lead = Beat::saying(text).reading(needs).in_short(phrase!("count-cells-recap", cells, digits));
        let strikes = set_strikes(options, self.targets(aim));
        if digits.len() == count && !strikes.is_empty() {
            self.say_in_parts(Inference { lead, reminder: phrase!("count-cells-reminder"), strikes });
        }
    }

    fn count_cells_and_supposed(&mut self, cells: Cells, aim: Aim) {
        let options = self.options_in(cells) | (self.ledger.now().supposed_group & self.ledger.now().alive);
        let Some(house) = options.all_cells().shared_houses().next() else { return };
        let (digits, count) = (options.all_digits(), cells.len() + 1);
        let recap = phrase!("count-cells-supposed-recap", cells, digits);
        let text = fitting(phrase!("count-cells-supposed", cells, digits, count, house));
        let lead = Beat::saying(text.unwrap_or_else(|| recap.clone().sentence().into()));
        let lead = lead.reading(cells.iter().map(Need::Cell)).in_short(recap.clone());
        // A beat with one premise names it.
        let reminder = if cells.has_several() { phrase!("count-cells-reminder") } else { recap.sentence() };
        self.say_in_parts(Inference { lead, reminder, strikes: set_strikes(options, self.targets(aim)) });
    }

    fn count_digits(&mut self, house: House, digits: Digits, aim: Aim) {
        let cells = (house.area().with_each(digits) & self.ledger.now().alive).all_cells();
        let targets = cells.with_each(Digits::ALL - digits) & self.targets(aim);
        let sentence = match Phrase::few_marks(targets) {
            Some(marks) => phrase!("strike-crowded", marks),
            None => phrase!("strike-crowded-many"),
        };
        let recap = phrase!("count-digits-recap", house, digits, cells);
        let lead = Beat::saying(phrase!("count-digits", house, digits, cells, count = cells.len()))
            .reading(Count::Digits(house, digits).needs())
            .in_short(recap.clone());
        let strikes = vec![Strike { targets, sentence, reason: None, house: None }];
        self.say_in_parts(Inference { lead, reminder: recap.sentence(), strikes });
    }

    fn count_lines(&mut self, lines: &[House], digit: Digit, aim: Aim) {
        let area = Cells::in_houses(lines.iter().copied());
        let places = area & self.ledger.now().alive.cells(digit);
        let across = if lines[0].kind() == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
        let crossed: Vec<_> = across.houses().filter(|line| !(line.area() & places).is_empty()).collect();
        let targets = (Cells::in_houses(crossed.iter().copied()) - area).with(digit) & self.targets(aim);
        let (bases, covers) = (Phrase::lines(lines), Phrase::lines(&crossed));
        let recap = phrase!("count-lines-recap", bases = bases.clone(), covers = covers.clone(), digit);
        let lead = Beat::saying(phrase!("count-lines", bases, covers, digit, kind = across.name()))
            .reading(Count::Lines(lines.to_vec(), digit).needs())
            .in_short(recap);
        let lead = Beat { covers: crossed.clone(), ..lead };
        let struck: Vec<_> =
            crossed.into_iter().filter(|line| !(line.area() & targets.cells(digit)).is_empty()).collect();
        let houses = if let [only] = struck[..] { only.into() } else { Phrase::lines(&struck) };
        let strikes = vec![elsewhere(houses, targets)];
        self.say_in_parts(Inference { lead, reminder: phrase!("count-lines-reminder", digit), strikes });
    }
}

fn elsewhere(houses: Phrase, targets: Candidates) -> Strike {
    let sentence = match Phrase::few_marks(targets) {
        Some(marks) => phrase!("strike-rest", marks, houses),
        None => phrase!("strike-rest-many", houses, digits = Phrase::or(targets.all_digits().iter())),
    };
    Strike { targets, sentence, reason: None, house: None }
}

/// What a set rules out of some targets, once it is known to use each digit of its options.
fn set_strikes(options: Candidates, mut targets: Candidates) -> Vec<Strike> {
    let (cells, digits, mut strikes) = (options.all_cells(), options.all_digits(), Vec::new());
    for house in cells.shared_houses() {
        let here = (house.area() - cells).with_each(digits) & targets;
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
            places,
            digit,
            (places.seeing_all() - cells) & targets.cells(digit),
            &source,
        ));
    }
    strikes
}
