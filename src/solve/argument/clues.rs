//! Telling what a clue or a sum rules out.

use super::beat::Beat;
use super::clue_wording::{self, Statement};
use super::sum_wording::Equation;
use super::teller::{Aim, Teller};
use super::wording::{self, colored};
use crate::board::{Candidates, Cells, Digit, Digits, Need};
use crate::solve::constraint::{ClueUse, Constraint};
use crate::words::{Hue, Phrase, phrase};

impl Teller<'_> {
    pub(super) fn apply(&mut self, clue_use: &ClueUse, aim: Aim) {
        let board = self.board();
        let constraint = clue_use.constraint();
        let options = constraint.options(board, &self.ledger.now().alive);
        let open = constraint.demand(board.geometry()).area() & board.empty();
        let mut beat = Beat::wordless().pointing_at(open.iter().map(Need::Cell));
        beat.constraint = Some(constraint.clone());
        let Some(unfit) = constraint.unfit(board.geometry(), &options) else {
            return self.say_broken(beat, constraint, &options);
        };
        let (statement, struck) = match clue_use {
            ClueUse::Complete(_) => return self.complete(beat, constraint, unfit & self.targets(aim)),
            ClueUse::Narrow(_) => {
                let struck = unfit & self.targets(aim);
                (self.statement(constraint, &options, struck), struck)
            }
            ClueUse::Hold(_, digit) => (self.held(constraint, &options, *digit), self.targets(aim)),
        };
        if struck.is_empty() {
            return;
        }
        // A sum of one cell has just given its digit, so the others need no names.
        let gives_a_digit =
            matches!(constraint, Constraint::Sum(_)) && self.ledger.depth() == 0 && struck == unfit;
        let usual = match open.single().filter(|_| gives_a_digit) {
            Some(cell) => vec![phrase!("sum-leaves-one-digit", cell = colored(cell, self.hue_of(struck)))],
            None => self.with_rulings(&statement, clue_use, &options, struck),
        };
        self.say_struck(beat, statement.name, usual, struck);
    }

    /// Only what the step itself removes has the color of removals.
    fn hue_of(&self, struck: Candidates) -> Option<Hue> {
        (struck - self.removals()).is_empty().then_some(Hue::Denial)
    }

    /// Each way to state a constraint with each way to say what it rules out, the fullest first.
    fn with_rulings(
        &self,
        statement: &Statement,
        clue_use: &ClueUse,
        options: &[Digits],
        struck: Candidates,
    ) -> Vec<Phrase> {
        let geometry = self.geometry();
        let hue = self.hue_of(struck);
        // A digit that is in some combination is false only because the other cells cannot take the rest of it.
        let combinations = clue_use.constraint().demand(geometry).combinations(options).unwrap_or_default();
        let goes_by_places = combinations.iter().any(|set| set.meets(struck.all_digits()));
        let ruling = |marks: Phrase| match clue_use {
            ClueUse::Hold(..) => phrase!("clue-held-rules-out", marks = colored(marks, hue)),
            _ if goes_by_places => phrase!("clue-rules-out-by-places", marks = colored(marks, hue)),
            _ => phrase!("clue-rules-out", marks = colored(marks, hue)),
        };
        let mut wordings = Vec::new();
        if let Constraint::Clue(index) = *clue_use.constraint()
            && hue.is_some()
        {
            wordings.extend(clue_wording::lacking_partners(geometry, index, options, struck));
        }
        // The picture shows what is struck, but only the words can list the fillings. So names give way first.
        for way in &statement.ways {
            for marks in [Phrase::some_marks(struck), phrase!("marks-counted", count = struck.len())] {
                wordings.push(Phrase::paragraphs([way.clone(), ruling(marks)]));
            }
        }
        wordings
    }

    fn say_struck(&mut self, beat: Beat, clue: Phrase, mut wordings: Vec<Phrase>, struck: Candidates) {
        let clause = phrase!("clue-link", clue, marks = self.in_brief(struck));
        wordings.push(clause.clone().sentence());
        self.say(beat.recapped(clause.clone()).concluding_false(struck.iter()), wordings, Some(clause));
    }

    fn complete(&mut self, beat: Beat, constraint: &Constraint, struck: Candidates) {
        let Constraint::Clue(index) = *constraint else { unreachable!("only a cage is completed") };
        let Some(cell) = struck.all_cells().first() else { return };
        let cage = &self.geometry().clues()[index];
        let ruling = phrase!("cage-leaves-one-digit", cell = colored(cell, self.hue_of(struck)));
        let words = Phrase::paragraphs([clue_wording::rest_of_the_total(cage, self.board().grid()), ruling]);
        self.say_struck(beat, clue_wording::name(cage), vec![words], struck);
    }

    /// What a link of a chain removes, in the color of its marks.
    fn in_brief(&self, struck: Candidates) -> Phrase {
        const MOST_NAMED: usize = 3;
        let is_short = struck.len() <= MOST_NAMED || struck.all_cells().len() == 1;
        let marks =
            if is_short { Phrase::marks(struck) } else { phrase!("marks-counted", count = struck.len()) };
        colored(marks, self.hue())
    }

    /// Outside a chain, a sum has a beat of its own for its arithmetic.
    fn statement(&mut self, constraint: &Constraint, options: &[Digits], struck: Candidates) -> Statement {
        let board = self.board();
        let remainder = match constraint {
            Constraint::Clue(index) => return clue_wording::of_fillings(board.geometry(), *index, options),
            Constraint::Sum(remainder) => remainder,
        };
        let is_alone = self.ledger.depth() == 0;
        let equation = Equation::of(remainder, board, is_alone);
        if !is_alone {
            return equation.in_a_chain();
        }
        let arithmetic = equation.worked_out();
        let remark = Beat::wordless()
            .pointing_at(equation.cells().iter().map(Need::Cell))
            .recapped(arithmetic[0].clone());
        let wordings: Vec<Phrase> = arithmetic.iter().cloned().map(Phrase::sentence).collect();
        self.say(remark, wordings, Some(arithmetic[0].clone()));
        equation.with_its_fillings(options, struck)
    }

    fn held(&self, constraint: &Constraint, options: &[Digits], digit: Digit) -> Statement {
        let Constraint::Clue(index) = *constraint else {
            unreachable!("only a clue is said to hold a digit")
        };
        let geometry = self.geometry();
        let places = geometry.clues()[index].area() & self.ledger.now().alive.cells(digit);
        let cells = colored(Phrase::or(places.iter()), self.hue());
        let Statement { name, ways } = clue_wording::of_fillings(geometry, index, options);
        let holds = phrase!("clue-holds", digit, cells);
        Statement {
            name,
            ways: ways.into_iter().map(|way| Phrase::sentences([way, holds.clone()])).collect(),
        }
    }

    fn say_broken(&mut self, beat: Beat, constraint: &Constraint, options: &[Digits]) {
        let geometry = self.geometry();
        let (name, demanded) = match constraint {
            Constraint::Clue(index) => {
                let clue = &geometry.clues()[*index];
                (clue_wording::name(clue), vec![clue_wording::rule(clue)])
            }
            Constraint::Sum(remainder) => {
                let Statement { name, ways } = Equation::of(remainder, self.board(), false).in_a_chain();
                (name, ways)
            }
        };
        let clause = phrase!("clue-broken", clue = name).in_hue(Hue::Denial);
        let cells = &constraint.demand(geometry).cells;
        let changed =
            cells.iter().zip(options).filter(|&(&cell, &left)| self.board().marks(cell).len() > left.len());
        let facts: Vec<Phrase> =
            changed.map(|(&cell, &left)| wording::one_is_true(Cells::only(cell).with_each(left))).collect();
        let ending = phrase!("contradiction", outcome = clause.clone()).sentence();
        let mut wordings = Vec::new();
        if !facts.is_empty() && options.iter().all(|left| !left.is_empty()) {
            let now = phrase!("clue-now", facts = Phrase::clauses(facts));
            wordings.extend(demanded.iter().map(|way| Phrase::sentences([way.clone(), now.clone()])));
        }
        wordings.extend(demanded.iter().map(|way| Phrase::sentences([way.clone(), phrase!("clue-no-way")])));
        wordings.push(ending);
        self.say(beat.recapped(clause.clone()).concluding_impossible(), wordings, Some(clause));
    }
}
