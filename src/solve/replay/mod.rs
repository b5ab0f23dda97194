//! Judging someone else's steps.
//!
//! Each is judged on the board as it would be without the mistakes made so far. The solution tells right
//! from wrong, but a step counts as proved only by a reason that does not rest on the solution.

mod reason;
mod recent;

use std::collections::HashMap;

use super::explanation::{Explanation, Explanations};
use super::history::History;
use super::position::Position;
use super::premises::{self, Claim};
use super::step::Judgement;
use super::strategy::Rung;
use super::trace::Subject;
use super::{Deduction, Evidence, SolveError, Step, Trace, Verdict};
use crate::board::{Account, Board, Candidate, Candidates, Cells, Grid, Need, Puzzle, RecordedStep};
use crate::sorting::Sort;
use crate::words::{Phrase, phrase};
use reason::{Finder, Reason};
use recent::Recent;

/// The level of a step that has no reason.
const NO_LEVEL: u8 = 0;

pub(super) fn replay(
    ladder: &[Rung],
    puzzle: &Puzzle,
    start: Position,
    solution: Grid,
) -> Result<Trace, SolveError> {
    let recorded = puzzle.recorded_steps();
    if recorded.len() > RecordedStep::MOST {
        let fault = "is past the limit of a million steps".to_owned();
        return Err(SolveError::BadReplay { step: RecordedStep::MOST + 1, fault });
    }
    if let Some((step, fault)) = (1..)
        .zip(recorded)
        .find_map(|(number, step)| Some((number, step.fault(puzzle.rules(), puzzle.givens())?)))
    {
        return Err(SolveError::BadReplay { step, fault });
    }
    let mut judge = Judge {
        puzzle,
        solution,
        finder: Finder::new(ladder),
        clean: start.without_mistakes(&solution),
        history: History::new(start),
        struck_at: HashMap::new(),
        explanations: Explanations::default(),
        checked_premises: Recent::default(),
    };
    let steps = recorded.iter().map(|step| judge.take(step)).collect();
    Ok(Trace::theirs(puzzle, steps, judge.history, solution, Subject::Replay))
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    solution: Grid,
    finder: Finder<'a>,
    history: History,
    /// The last board without its mistakes.
    clean: Board,
    /// The level of the step that removed each candidate.
    struck_at: HashMap<Candidate, u8>,
    explanations: Explanations,
    /// Whether premises force a claim on the board with these candidates.
    checked_premises: Recent<(Candidates, Vec<Need>, Claim), bool>,
}

impl Judge<'_> {
    fn take(&mut self, recorded: &RecordedStep) -> Step {
        let account = recorded.account.as_deref();
        let placed = self.newly_placed(recorded);
        self.empty(recorded.erased.iter().copied().chain(placed.iter().map(|one| one.cell())).collect());
        let (eliminated, after) = self.newly_eliminated(recorded, &placed);
        let is_right = |&one: &Candidate| self.solution.holds(one);
        let is_wrong = !placed.iter().all(is_right) || eliminated.iter().any(is_right);
        let claim = Claim { placed, removed: eliminated.iter().copied().collect() };
        let only_erases =
            recorded.placed.is_empty() && recorded.eliminated.is_empty() && !recorded.erased.is_empty();
        let (verdict, reason) = if only_erases {
            (None, self.erasure(recorded))
        } else if is_wrong {
            (Some(Verdict::Wrong), self.refusal(&claim))
        } else {
            let (verdict, reason) = self.reason_for(&claim, account);
            (Some(verdict), reason)
        };
        let Reason { strategy, level, deduction } = reason;
        let digit_level =
            if level == NO_LEVEL { level } else { level.max(self.hardest_relied_on(&deduction)) };
        self.struck_at.extend(eliminated.iter().map(|&gone| (gone, level)));
        let judgement = Judgement {
            verdict,
            erased: recorded.erased.clone(),
            account: recorded.account.clone(),
            is_obscured: self.is_obscured(&deduction),
            is_bare: account.is_none_or(|account| {
                account.name.is_none() && account.text.is_none() && account.premises.is_empty()
            }),
        };
        let deduction = Deduction { placements: claim.placed.clone(), ..deduction };
        let symbols = self.puzzle.symbols_in_words();
        let explanation = Explanation::new(&strategy, level, deduction, &self.clean, &eliminated, symbols);
        let step = Step::new(self.explanations.shared(explanation), &claim.placed, eliminated, digit_level);
        let step = step.judged(judgement);
        self.history.push(&step);
        self.clean = after;
        step
    }

    /// A step's digits, but for right ones that stand there already.
    fn newly_placed(&self, recorded: &RecordedStep) -> Vec<Candidate> {
        let stays = |one: Candidate| self.clean.grid().holds(one) && !recorded.erased.contains(&one.cell());
        recorded.placed.iter().copied().filter(|&one| !stays(one)).collect()
    }

    /// Takes any right digits in these cells off the clean board.
    fn empty(&mut self, cells: Cells) {
        if !cells.is_within(self.clean.empty()) {
            let mut position = self.history.last.clone();
            position.erase(cells.iter());
            self.clean = position.without_mistakes(&self.solution);
        }
    }

    /// A step's eliminations, but for those that are gone already or that its right digits remove, and the
    /// clean board after it.
    fn newly_eliminated(&self, recorded: &RecordedStep, placed: &[Candidate]) -> (Vec<Candidate>, Board) {
        let (mut after, is_right) = (self.clean.clone(), |one: Candidate| self.solution.holds(one));
        placed.iter().filter(|&&one| is_right(one)).for_each(|&one| after.place(one));
        let mut eliminated = recorded.eliminated.clone();
        eliminated.retain(|&one| after.is_open(one) || is_right(one));
        eliminated.order();
        eliminated.iter().filter(|&&one| !is_right(one)).for_each(|&one| after.eliminate(one));
        (eliminated, after)
    }

    fn reason_for(&mut self, claim: &Claim, account: Option<&Account>) -> (Verdict, Reason) {
        let bare = |strategy, title, sentence| Reason::bare(strategy, NO_LEVEL, title, sentence);
        if claim.placed.is_empty() && claim.removed.is_empty() {
            return (
                Verdict::Proved,
                bare("no-change", phrase!("title-no-change"), phrase!("replay-no-change")),
            );
        }
        let unproved = |sentence| (Verdict::Unproved, bare("unproved", phrase!("title-unproved"), sentence));
        let effects = || Phrase::effects(&claim.placed, claim.removed);
        let given =
            account.filter(|account| !account.assumes_unique).map_or(&[][..], |account| &account.premises);
        if !given.is_empty() && !self.is_forced_by(given, claim) {
            return unproved(phrase!("replay-premises-fail", effects = effects()));
        }
        match self.finder.find(&self.clean, claim, account) {
            Some(reason) => (Verdict::Proved, reason),
            None if given.is_empty() => unproved(phrase!("replay-unproved", effects = effects())),
            None => {
                let sentence = phrase!("replay-premises-hold", effects = effects());
                let level = reason::level_for(given.len()).max(self.finder.level_named(account));
                let reason = Reason::bare("premises", level, phrase!("title-premises"), sentence);
                let tints = given.iter().copied().map(Evidence::tinting);
                let deduction = reason.deduction.premises(given.iter().copied()).show(tints);
                (Verdict::Proved, Reason { deduction, ..reason })
            }
        }
    }

    fn is_forced_by(&mut self, given: &[Need], claim: &Claim) -> bool {
        let key = (*self.clean.open(), given.to_vec(), claim.clone());
        self.checked_premises.answer(key, || premises::force(&self.clean, given, claim))
    }

    fn erasure(&self, recorded: &RecordedStep) -> Reason {
        let cells: Cells = recorded.erased.iter().copied().collect();
        let sentence = phrase!("replay-erased", cells, count = cells.len());
        Reason::bare("erase", NO_LEVEL, phrase!("title-erased"), sentence)
    }

    /// What is wrong with a step.
    fn refusal(&self, claim: &Claim) -> Reason {
        let shown = &self.history.last.board;
        let wrong: Vec<_> = claim.placed.iter().copied().filter(|&one| !self.solution.holds(one)).collect();
        let right: Candidates = claim.removed.iter().filter(|&one| self.solution.holds(one)).collect();
        let clashes: Cells = wrong.iter().flat_map(|&one| shown.clashing_with(one).iter()).collect();
        let mut sentences = Vec::new();
        match wrong[..] {
            [] => {}
            [only] if !clashes.is_empty() => {
                sentences.push(phrase!("mistake-clash", cell = only.cell(), digit = only.digit(), clashes));
            }
            [only] => sentences.push(phrase!("replay-wrong-digit", cell = only.cell(), digit = only.digit())),
            _ => sentences.push(phrase!(
                "replay-wrong-digits",
                cells = Phrase::some_cells(wrong.iter().map(|one| one.cell()))
            )),
        }
        if !right.is_empty() {
            sentences.push(phrase!("replay-wrong-strike", marks = Phrase::some_marks(right)));
        }
        let reason = Reason::bare("wrong", NO_LEVEL, phrase!("title-wrong"), Phrase::sentences(sentences));
        Reason { deduction: reason.deduction.show(clashes.iter().map(Evidence::Blocker)), ..reason }
    }

    fn hardest_relied_on(&self, deduction: &Deduction) -> u8 {
        let relied_on = deduction.premises.iter().flat_map(|&need| self.clean.struck_from(need));
        relied_on.filter_map(|gone| self.struck_at.get(&gone).copied()).max().unwrap_or(NO_LEVEL)
    }

    /// Whether wrong digits stand in cells that a reason speaks of as empty.
    fn is_obscured(&self, deduction: &Deduction) -> bool {
        let wrong = self.clean.empty()
            - self.history.last.board.empty()
            - deduction.placements.iter().map(|one| one.cell()).collect();
        deduction.premises.iter().any(|&need| self.clean.geometry().area_for(need).meets(wrong))
    }
}
