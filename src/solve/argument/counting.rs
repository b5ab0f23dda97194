//! Telling a count: so many needs have only so many others to share, and use them up.

use super::beat::Beat;
use super::outline::Count;
use super::strike::{self, Reason, Strike};
use super::teller::{Aim, Inference, Teller};
use super::wording;
use crate::board::{Candidates, Cells, Digit, Digits, Geometry, House, HouseKind, Need};
use crate::words::{Hue, Phrase, phrase};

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

    fn in_hue(&self, words: impl Into<Phrase>) -> Phrase {
        wording::colored(words, self.hue())
    }

    /// Some ways to say a count, the fullest of them after the losses that bring it about.
    fn after_losses(&self, options: Candidates, mut statements: Vec<Phrase>) -> Vec<Phrase> {
        if let Some(losses) = wording::losses(self.geometry(), &self.ledger.exclusions(options)) {
            statements.insert(0, Phrase::sentences([losses.sentence(), statements[0].clone()]));
        }
        statements
    }

    fn count_cells(&mut self, cells: Cells, aim: Aim) {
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
        let options = self.options_in(cells);
        let digits = options.all_digits();
        let count = cells.len();
        let beat = Beat::wordless().reading(cells.iter().map(Need::Cell));
        if digits.len() < count {
            let clause = phrase!("count-too-few", cells, count = digits.len()).in_hue(Hue::Denial);
            let statement = phrase!("contradiction", outcome = clause.clone()).sentence();
            let statements = self.after_losses(cells.with_each(Digits::ALL), vec![statement]);
            let beat = beat.concluding_impossible();
            return self.say_inference(Inference { beat, statements, clause, strikes: Vec::new() });
        }
        let strikes = set_strikes(self.geometry(), options, self.targets(aim));
        if digits.len() > count || strikes.is_empty() {
            return;
        }
        let digits = self.in_hue(digits);
        let in_full = match self.geometry().shared_house(cells) {
            Some(house) => phrase!("count-cells", cells, digits = digits.clone(), count, house),
            None => phrase!("count-cells-apart", digits = digits.clone(), count),
        };
        let in_short = phrase!("count-cells-short", digits = digits.clone(), count);
        let statements = self.after_losses(cells.with_each(Digits::ALL), vec![in_full, in_short]);
        let clause = phrase!("count-cells-recap", cells, digits);
        self.say_inference(Inference { beat, statements, clause, strikes });
    }

    fn count_cells_and_supposed(&mut self, cells: Cells, aim: Aim) {
        let options = self.options_in(cells) | (self.ledger.now().supposed_group & self.ledger.now().alive);
        let Some(house) = self.geometry().shared_house(options.all_cells()) else { return };
        let digits = self.in_hue(options.all_digits());
        let count = cells.len() + 1;
        let clause = phrase!("count-cells-supposed-recap", cells, digits = digits.clone());
        let in_full = phrase!("count-cells-supposed", cells, digits, count, house);
        self.say_inference(Inference {
            beat: Beat::wordless().reading(cells.iter().map(Need::Cell)),
            statements: vec![in_full, clause.clone().sentence()],
            clause,
            strikes: set_strikes(self.geometry(), options, self.targets(aim)),
        });
    }

    fn count_digits(&mut self, house: House, digits: Digits, aim: Aim) {
        let options = self.geometry().area(house).with_each(digits);
        let cells = (options & self.ledger.now().alive).all_cells();
        let targets = cells.with_each(Digits::ALL - digits) & self.targets(aim);
        let beat = Beat::wordless().reading(Count::Digits(house, digits).needs());
        let digits = self.in_hue(digits);
        let statement = phrase!("count-digits", house, digits = digits.clone(), cells, count = cells.len());
        let clause = phrase!("count-digits-recap", house, digits, cells);
        // Only the words for a pair always leave room for what it rules out.
        let in_short = (cells.len() > 2).then(|| clause.clone().sentence());
        self.say_inference(Inference {
            beat,
            statements: self.after_losses(options, [statement].into_iter().chain(in_short).collect()),
            clause,
            strikes: vec![Strike { targets, reason: Reason::Crowded, house: None }],
        });
    }

    fn count_lines(&mut self, lines: &[House], digit: Digit, aim: Aim) {
        let geometry = self.geometry();
        let area = geometry.area_of(lines.iter().copied());
        let places = area & self.ledger.now().alive.cells(digit);
        let across = if lines[0].kind() == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
        let crossed: Vec<_> =
            geometry.houses_of_kind(across).filter(|&line| geometry.area(line).meets(places)).collect();
        let targets = (geometry.area_of(crossed.iter().copied()) - area).with(digit) & self.targets(aim);
        let bases = Phrase::lines(lines);
        let covers = Phrase::lines(&crossed);
        let needs = Count::Lines(lines.to_vec(), digit).needs();
        let places = phrase!("count-lines-places", bases = bases.clone(), covers = covers.clone(), digit);
        let short =
            phrase!("count-lines-places-recap", bases = bases.clone(), covers = covers.clone(), digit);
        self.say_as_it_is(Beat::saying(places).recapped(short).pointing_at(needs.clone()));

        let kind = across.name();
        let mut struck = crossed;
        struck.retain(|&line| geometry.area(line).meets(targets.cells(digit)));
        let houses = if let [only] = struck[..] { only.into() } else { phrase!("those-lines", kind) };
        self.say_inference(Inference {
            beat: Beat::wordless().reading(needs),
            statements: vec![phrase!("count-lines", digit, kind, covers = covers.clone())],
            clause: phrase!("count-lines-recap", bases, covers, digit),
            strikes: vec![Strike { targets, reason: Reason::Elsewhere(houses), house: None }],
        });
    }
}

/// What a set rules out of some targets, once it is known to use each digit of its options.
fn set_strikes(geometry: &Geometry, options: Candidates, mut targets: Candidates) -> Vec<Strike> {
    let cells = options.all_cells();
    let digits = options.all_digits();
    let mut strikes = Vec::new();
    for house in geometry.shared_houses(cells) {
        let here = (geometry.area(house) - cells).with_each(digits) & targets;
        if !here.is_empty() {
            strikes.push(Strike {
                targets: here,
                reason: Reason::Elsewhere(house.into()),
                house: Some(house),
            });
            targets = targets - here;
        }
    }
    // A digit whose places in the set share a further house is used up there too.
    for digit in digits.iter() {
        let places = options.cells(digit);
        let source = phrase!("source-in-set", digit, cells = places, count = places.len());
        let seeing = (geometry.sharing_a_house_with(places) - cells) & targets.cells(digit);
        strikes.extend(strike::strikes_across(geometry, places, digit, seeing, &source));
    }
    strikes
}
