//! Telling what a clue or a sum rules out.

use super::beat::Beat;
use super::clue_wording::{self, Statement};
use super::draft::Wordings;
use super::sum_wording::Equation;
use super::teller::{Aim, Teller};
use super::wording::{self, colored};
use crate::board::{Candidates, Cells, Digit, Digits, Need};
use crate::solve::clues::{Constraint, Deed};
use crate::words::{Hue, Phrase, phrase};

impl Teller<'_> {
    pub(super) fn apply(&mut self, deed: &Deed, aim: Aim) {
        let board = self.board();
        let constraint = deed.constraint();
        let options = constraint.options(board, &self.ledger.now().alive);
        let open = constraint.demand(board.geometry()).area() & board.empty();
        let mut beat = Beat::wordless().pointing_at(open.iter().map(Need::Cell));
        beat.constraint = Some(constraint.clone());
        let Some(unfit) = constraint.unfit(board.geometry(), &options) else {
            return self.say_broken(beat, constraint, &options);
        };
        let (statement, struck) = match deed {
            Deed::Complete(_) => return self.complete(beat, constraint, unfit & self.targets(aim)),
            Deed::Narrow(_) => (self.statement(constraint, &options), unfit & self.targets(aim)),
            Deed::Hold(_, digit) => (self.held(constraint, &options, *digit), self.targets(aim)),
        };
        if struck.is_empty() {
            return;
        }
        let hue = if (struck - self.removals()).is_empty() { Some(Hue::Denial) } else { None };
        let named = colored(Phrase::some_marks(struck), hue);
        let counted = colored(phrase!("marks-counted", count = struck.len()), hue);
        // A digit that is in some combination is false only because the other cells cannot take the rest of it.
        let combinations = constraint.demand(board.geometry()).combinations(&options).unwrap_or_default();
        let goes_by_places = combinations.iter().any(|set| set.meets(struck.all_digits()));
        let ruling = |marks: &Phrase| match deed {
            Deed::Narrow(_) if goes_by_places => phrase!("clue-rules-out-by-places", marks = marks.clone()),
            Deed::Narrow(_) | Deed::Complete(_) => phrase!("clue-rules-out", marks = marks.clone()),
            Deed::Hold(..) => phrase!("clue-held-rules-out", marks = marks.clone()),
        };
        // A sum of one cell has just given its digit, so the others need no names.
        let gives_a_digit =
            matches!(constraint, Constraint::Sum(_)) && self.ledger.depth() == 0 && struck == unfit;
        let only_cell = open.single().filter(|_| gives_a_digit).map(|cell| colored(cell, hue));
        let with = |marks: &Phrase| -> Vec<Phrase> {
            if let Some(cell) = only_cell.clone() {
                return vec![phrase!("sum-leaves-one-digit", cell)];
            }
            statement.ways.iter().map(|way| Phrase::paragraphs([way.clone(), ruling(marks)])).collect()
        };
        // The picture shows what is struck, but only the words can list the fillings.
        let listed = with(&named).into_iter().zip(with(&counted)).flat_map(<[Phrase; 2]>::from);
        let by_partners = match *constraint {
            Constraint::Clue(index) if hue.is_some() => {
                clue_wording::lacking_partners(board.geometry(), index, &options, struck)
            }
            _ => None,
        };
        let usual = by_partners.into_iter().chain(listed).collect();
        let clause = phrase!("clue-link", clue = statement.name, marks = self.in_brief(struck));
        let beat = beat.recapped(clause.clone()).concluding_false(struck.iter());
        self.say(beat, Wordings { usual, last_resorts: Vec::new() }, Some(clause));
    }

    fn complete(&mut self, beat: Beat, constraint: &Constraint, struck: Candidates) {
        let Constraint::Clue(index) = *constraint else { unreachable!("only a cage is completed") };
        let Some(cell) = struck.all_cells().first() else { return };
        let cage = &self.geometry().clues()[index];
        let total = cage.value.unwrap_or(0);
        let placed: Vec<u16> = cage
            .cells
            .iter()
            .filter_map(|&cell| self.board().grid().get(cell))
            .map(|digit| digit.get().into())
            .collect();
        let terms: String = placed.iter().map(|digit| format!(" − {digit}")).collect();
        let left = total - placed.iter().sum::<u16>();
        let arithmetic = Phrase::verbatim(if placed.is_empty() {
            left.to_string()
        } else {
            format!("{total}{terms} = {left}")
        });
        let clue = clue_wording::name(cage);
        let clause = phrase!("clue-link", clue = clue.clone(), marks = self.in_brief(struck));
        let words = Phrase::paragraphs([
            phrase!("cage-last-cell", clue, arithmetic),
            phrase!("cage-leaves-one-digit", cell = colored(cell, Some(Hue::Denial))),
        ]);
        let shortest = clause.clone().sentence();
        self.say(
            beat.recapped(clause.clone()).concluding_false(struck.iter()),
            vec![words, shortest],
            Some(clause),
        );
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
    fn statement(&mut self, constraint: &Constraint, options: &[Digits]) -> Statement {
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
        equation.with_its_fillings(options)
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
