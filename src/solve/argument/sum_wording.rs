//! The rule of 45 as arithmetic that a reader can redo.

use super::clue_wording::{MOST_LISTED, Statement, added, any_of};
use crate::board::{Board, Candidates, Cells, Digit, Digits, House, HouseKind, Remainder};
use crate::words::{Hue, Phrase, phrase};

/// The open cells of a remainder on one side, and numbers on the other.
pub(super) struct Equation<'a> {
    remainder: &'a Remainder,
    added: Cells,
    taken: Cells,
    /// The cells as a sum.
    left_side: Phrase,
    // The terms of the other side, each with its sign.
    of_the_houses: i32,
    of_the_clues: Vec<i32>,
    of_placed_digits: Vec<i32>,
}

/// `rows 1 and 2`
pub(super) fn houses(remainder: &Remainder) -> Phrase {
    let houses: Vec<House> = remainder.houses.iter().collect();
    let are_lines = houses.len() > 1 && matches!(houses[0].kind(), HouseKind::Row | HouseKind::Column);
    if are_lines { Phrase::lines(&houses) } else { Phrase::and(houses) }
}

impl<'a> Equation<'a> {
    /// Where its pattern is drawn, it `is_colored` as that is.
    pub(super) fn of(remainder: &'a Remainder, board: &Board, is_colored: bool) -> Self {
        let geometry = board.geometry();
        let mut sides = [(remainder.inside, Hue::Case(0)), (remainder.outside, Hue::Case(1))];
        // With outies alone, all signs are turned so that the result is not negative.
        let sign = if remainder.inside.meets(board.empty()) { 1 } else { -1 };
        if sign < 0 {
            sides.reverse();
        }
        let named = |(cells, hue): (Cells, Hue)| {
            let name =
                move |cell| if is_colored { Phrase::from(cell).in_hue(hue) } else { Phrase::from(cell) };
            (cells & board.empty()).iter().map(name)
        };
        let sum =
            named(sides[0]).reduce(|one, other| phrase!("sum-plus", one, other)).unwrap_or(Phrase::Number(0));
        let placed = |cells: Cells, sign: i32| {
            cells.iter().filter_map(move |cell| Some(sign * i32::from(board.grid().get(cell)?.get())))
        };
        let totals = remainder.clues.iter().filter_map(|&index| geometry.clues()[index].total());
        Self {
            remainder,
            added: sides[0].0 & board.empty(),
            taken: sides[1].0 & board.empty(),
            left_side: named(sides[1]).fold(sum, |one, other| phrase!("sum-minus", one, other)),
            of_the_houses: sign * geometry.total_of_a_house() * remainder.houses.len() as i32,
            of_the_clues: totals.map(|total| -sign * i32::from(total)).collect(),
            of_placed_digits: placed(sides[0].0, -1).chain(placed(sides[1].0, 1)).collect(),
        }
    }

    pub(super) fn cells(&self) -> Cells {
        self.added | self.taken
    }

    fn value(&self) -> i32 {
        self.of_the_houses + self.of_the_clues.iter().chain(&self.of_placed_digits).sum::<i32>()
    }

    fn houses(&self) -> Phrase {
        houses(self.remainder)
    }

    /// `45 − 12 − 17 − 9 = 7`, then the same with ever more of its terms added up.
    fn arithmetic(&self) -> [Phrase; 3] {
        let sum = |terms: &[i32]| vec![terms.iter().sum()];
        let clues = &self.of_the_clues;
        let placed = &self.of_placed_digits;
        [(clues.clone(), placed.clone()), (sum(clues), placed.clone()), (sum(clues), sum(placed))].map(
            |(clues, placed)| {
                let mut terms = vec![self.of_the_houses];
                terms.splice(if self.of_the_houses < 0 { 0..0 } else { 1..1 }, clues);
                terms.extend(placed.into_iter().filter(|&term| term != 0));
                let mut text = terms[0].to_string();
                for term in &terms[1..] {
                    text += &format!(" {} {}", if *term < 0 { '−' } else { '+' }, term.abs());
                }
                Phrase::verbatim(format!("{text} = {}", self.written_value()))
            },
        )
    }

    fn written_value(&self) -> String {
        with_a_minus_sign(self.value())
    }

    /// Clauses that work it out, from the fullest to the shortest.
    pub(super) fn worked_out(&self) -> Vec<Phrase> {
        let with = |arithmetic: Phrase| {
            phrase!(
                "sum-worked-out",
                houses = self.houses(),
                count = self.remainder.houses.len(),
                total = self.of_the_houses.unsigned_abs() as usize,
                placed = self.of_placed_digits.len(),
                cells = self.left_side.clone(),
                arithmetic,
            )
        };
        let mut ways = self.arithmetic().map(with).to_vec();
        ways.push(self.stated(Phrase::verbatim(self.written_value())));
        ways
    }

    fn stated(&self, arithmetic: Phrase) -> Phrase {
        phrase!("sum-stated", houses = self.houses(), cells = self.left_side.clone(), arithmetic)
    }

    fn name(&self) -> Phrase {
        phrase!("sum-name", houses = self.houses())
    }

    /// In one sentence, since a chain has no beat to spare.
    pub(super) fn in_a_chain(&self) -> Statement {
        let sides = self.arithmetic().into_iter().chain([Phrase::verbatim(self.written_value())]);
        let mut ways: Vec<Phrase> = sides.map(|arithmetic| self.stated(arithmetic).sentence()).collect();
        ways.push(phrase!("sum-must-hold", sum = self.name()));
        Statement { name: self.name(), ways }
    }

    /// What follows the arithmetic. `options` are those of all the remainder's cells.
    pub(super) fn with_its_fillings(&self, options: &[Digits], struck: Candidates) -> Statement {
        let value = Phrase::verbatim(self.written_value());
        let mut ways = Vec::new();
        if let Some(cell) = self.cells().single() {
            ways.push(phrase!("sum-of-one", cell, value));
            return Statement { name: self.name(), ways };
        }
        if let Some(fillings) = self.remainder.demand.fillings(options, MOST_LISTED) {
            let written = fillings.iter().map(|filling| self.filled_with(filling).written);
            ways.push(phrase!("sum-ways", value = value.clone(), ways = any_of(written)));
        }
        ways.extend(self.out_of_reach(options, struck).unwrap_or_default());
        ways.push(phrase!("sum-of-several", value));
        Statement { name: self.name(), ways }
    }

    fn filled_with(&self, filling: &[Digit]) -> Filled {
        let digits_in = |side: Cells| -> Vec<Digit> {
            let pairs = self.remainder.demand.cells.iter().zip(filling);
            pairs.filter(|(cell, _)| side.contains(**cell)).map(|(_, &digit)| digit).collect()
        };
        let plus = digits_in(self.added);
        let mut value = plus.iter().map(|digit| i32::from(digit.get())).sum();
        let mut written = added(plus);
        for digit in digits_in(self.taken) {
            value -= i32::from(digit.get());
            written += &format!("−{}", digit.get());
        }
        Filled { written, value }
    }

    /// If each struck candidate keeps the sum too low or too high, how near they come: with the digits, then without.
    fn out_of_reach(&self, options: &[Digits], struck: Candidates) -> Option<Vec<Phrase>> {
        let mut too_low = Vec::new();
        let mut too_high = Vec::new();
        for candidate in struck.iter() {
            let extremes = self.remainder.demand.extremes_with(candidate, options)?;
            let [one, other] = extremes.map(|filling| self.filled_with(&filling));
            // With outies alone, the signs are the opposite of the demand's.
            let (lowest, highest) = if one.value <= other.value { (one, other) } else { (other, one) };
            if highest.value < self.value() {
                too_low.push(highest);
            } else if lowest.value > self.value() {
                too_high.push(lowest);
            } else {
                return None;
            }
        }
        let mut with_digits = Vec::new();
        let mut without_digits = Vec::new();
        for (side, misses) in [("low", too_low), ("high", too_high)] {
            let Some(nearest) = misses.iter().min_by_key(|miss| miss.value.abs_diff(self.value())) else {
                continue;
            };
            let total = with_a_minus_sign(nearest.value);
            with_digits.push(self.missed(side, misses.len(), format!("{} = {total}", nearest.written)));
            without_digits.push(self.missed(side, misses.len(), total));
        }
        Some(vec![Phrase::sentences(with_digits), Phrase::sentences(without_digits)])
    }

    /// `Some candidates make that sum too low: at most 40, not 41.`
    fn missed(&self, side: &'static str, count: usize, nearest: String) -> Phrase {
        let value = Phrase::verbatim(self.written_value());
        phrase!("sum-out-of-reach", side, count, nearest = Phrase::verbatim(nearest), value)
    }
}

/// The open cells' side of an equation, with digits in them.
struct Filled {
    /// `9+8−3`
    written: String,
    value: i32,
}

fn with_a_minus_sign(number: i32) -> String {
    number.to_string().replace('-', "−")
}
