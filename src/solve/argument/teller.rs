//! Following an outline on a board, and drafting each inference as it is made.

use super::Subject;
use super::beat::{Beat, Supposition};
use super::draft::{Draft, Wordings};
use super::ledger::Ledger;
use super::outline::{Case, Move};
use super::strike::{self, Reason, Rulings, Strike};
use super::wording;
use crate::board::{Board, Candidates, Geometry, Need};
use crate::solve::Diagram;
use crate::words::{Hue, Phrase, phrase};

pub(super) struct Teller<'a> {
    pub(super) ledger: Ledger<'a>,
    subject: Subject<'a>,
    drafts: Vec<Draft>,
    /// What the open refutations suppose, outermost first.
    refuting: Vec<Phrase>,
}

/// What an inference should rule out, if it can.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    /// What the step removes. Inside a supposition that is bound to fail, nothing.
    goal: Candidates,
    next: Option<&'a Move>,
}

/// One inference, with all that may be said of it.
pub(super) struct Inference {
    pub(super) beat: Beat,
    /// What it finds and why, from the fullest way to say that to the shortest.
    pub(super) statements: Vec<Phrase>,
    /// What it finds, as a clause.
    pub(super) clause: Phrase,
    pub(super) strikes: Vec<Strike>,
}

impl<'a> Teller<'a> {
    pub(super) fn tell(moves: &[Move], subject: Subject<'a>) -> Vec<Draft> {
        let has_cases =
            moves.iter().any(|step| matches!(step, Move::Cases(..) | Move::Refute(..) | Move::Part(..)));
        let ledger = Ledger::new(subject.board, has_cases);
        let mut teller = Self { ledger, subject, drafts: Vec::new(), refuting: Vec::new() };
        // An argument that places a digit goes on to its end, and each of its parts has its own goal.
        teller.follow(moves, if subject.placed.is_empty() { subject.removals } else { Candidates::NONE });
        teller.drafts
    }

    fn follow(&mut self, moves: &[Move], goal: Candidates) {
        for (position, step) in moves.iter().enumerate() {
            let now = self.ledger.now();
            if now.is_impossible || (!goal.is_empty() && (goal - now.said_false).is_empty()) {
                return;
            }
            let later = &moves[position + 1..];
            let aim = Aim { goal, next: later.first() };
            match step {
                Move::Use(need) => self.use_need(*need, aim),
                Move::Count(count) => self.count(count, aim),
                Move::Apply(clue_use) => self.apply(clue_use, aim),
                Move::Cases(need, cases) => self.take_cases(*need, cases, goal),
                Move::Refute(supposed, moves) => self.refute(**supposed, moves, later),
                Move::Say(beat) => self.say_as_it_is(Beat::clone(beat)),
                Move::Part(goal, moves) => self.follow(moves, **goal),
            }
        }
    }

    pub(super) fn board(&self) -> &'a Board {
        self.subject.board
    }

    /// What the step removes.
    pub(super) fn removals(&self) -> Candidates {
        self.subject.removals
    }

    pub(super) fn geometry(&self) -> &'a Geometry {
        self.ledger.geometry
    }

    /// The hue for words about what a beat finds. Outside the cases, a pattern's own diagram is on show, whose
    /// marks may have others.
    pub(super) fn hue(&self) -> Option<Hue> {
        let hue = self.ledger.hue();
        let is_drawn_so = self.ledger.depth() > 0
            || self.diagram().is_none_or(|diagram| diagram.nodes.iter().all(|&(_, own)| own == hue));
        is_drawn_so.then_some(hue)
    }

    fn diagram(&self) -> Option<&Diagram> {
        self.subject.pattern?.diagram.as_ref()
    }

    /// Records a beat in the present case or, if it supposes something, in a new one.
    pub(super) fn say(&mut self, mut beat: Beat, wordings: impl Into<Wordings>, clause: Option<Phrase>) {
        beat.depth = self.ledger.depth() + usize::from(beat.supposition.is_some());
        beat.recap = beat.recap.map(Phrase::sentence);
        self.drafts.push(Draft { beat: self.ledger.record(beat), wordings: wordings.into(), clause });
    }

    /// Records a beat that has its words already.
    pub(super) fn say_as_it_is(&mut self, beat: Beat) {
        let wordings = vec![beat.text.phrase().clone()];
        let clause = beat.recap.clone();
        self.say(beat, wordings, clause);
    }

    /// The candidates that are worth ruling out, and have not been.
    pub(super) fn targets(&self, aim: Aim) -> Candidates {
        let now = self.ledger.now();
        let for_the_next = aim.next.map_or(Candidates::NONE, |next| next.turns_on(self.geometry()));
        (aim.goal - now.said_false) | (for_the_next & now.alive)
    }

    /// What one of some candidates is bound to rule out, by where it lies.
    fn strikes(&self, sources: Candidates, aim: Aim) -> Vec<Strike> {
        // The rivals of one true candidate need no words, since the inference that relies on them names them.
        let aim = if sources.len() == 1 { Aim { next: None, ..aim } } else { aim };
        let geometry = self.geometry();
        strike::strikes(geometry, sources, self.targets(aim) & geometry.common_rivals(&sources))
    }

    pub(super) fn use_need(&mut self, need: Need, aim: Aim) {
        if self.ledger.is_met(need) {
            return;
        }
        let left = self.ledger.left_to(need);
        let strikes = if left.is_empty() { Vec::new() } else { self.strikes(left, aim) };
        if left.len() > 1 && strikes.is_empty() {
            return;
        }
        let mut beat = Beat::wordless().reading([need]).concluding_true(left.single());
        beat.is_impossible = left.is_empty();
        let hue = if left.is_empty() { Some(Hue::Denial) } else { self.hue() };
        let exclusions = self.ledger.exclusions(self.geometry().options(need));
        let statements =
            wording::because(self.geometry(), &exclusions, wording::need_in_full(need, left, hue));
        let clause = wording::need_in_short(need, left, hue);
        self.say_inference(Inference { beat, statements, clause, strikes });
    }

    /// Drafts an inference as one beat, in ever shorter words.
    pub(super) fn say_inference(&mut self, Inference { beat, statements, clause, strikes }: Inference) {
        let struck = strikes.iter().fold(Candidates::NONE, |struck, strike| struck | strike.targets);
        if struck.is_empty() {
            return self.say(
                Beat { recap: beat.recap.clone().or(Some(clause.clone())), ..beat },
                statements,
                Some(clause),
            );
        }
        let wordings = self.wordings(&beat, &statements, &strikes, struck);
        let cause = beat.recap.clone().unwrap_or_else(|| clause.clone());
        let recap = phrase!("strike-recap-with-cause", cause, marks = Phrase::some_marks(struck));
        self.say(beat.recapped(recap).concluding_false(struck.iter()), wordings, Some(clause));
    }

    /// Each way to state an inference with each way to say what it rules out, the fullest first.
    fn wordings(
        &self,
        beat: &Beat,
        statements: &[Phrase],
        strikes: &[Strike],
        struck: Candidates,
    ) -> Wordings {
        let hue = (struck - self.subject.removals).is_empty().then_some(Hue::Denial);
        let Rulings { explained, with_one_reason, by_house, counted_in_houses, named, unnamed } =
            strike::rulings(strikes, struck, hue);
        let is_a_count = beat.premises.len() > 1;
        let is_in_a_case = self.ledger.depth() > 0 || beat.supposition.is_some();
        let after_the_first = |count: usize, ruling: &Phrase| -> Vec<Phrase> {
            let with_the_ruling = |statement: &Phrase| Phrase::sentences([statement.clone(), ruling.clone()]);
            statements.iter().take(count).map(with_the_ruling).collect()
        };

        // The cells of a count are on the board, so its own words give way before the reason for a strike.
        let tried_with_reasons = if is_a_count { statements.len() } else { 1 };
        let tried_with_less = tried_with_reasons.max(2);
        let mut usual = after_the_first(tried_with_reasons, &explained);
        // "Elsewhere in column 3" would put all the cells of a count in that column.
        let leaves_its_house = is_a_count && matches!(strikes, [Strike { reason: Reason::Shared(..), .. }]);
        if !leaves_its_house && let Some(ruling) = with_one_reason {
            usual.extend(after_the_first(tried_with_less, &ruling));
        }
        // A case strikes only what it needs, so there a house does not lose every such digit on the board.
        if is_a_count
            && !is_in_a_case
            && let Some(ruling) = by_house
        {
            usual.extend(after_the_first(tried_with_less, &ruling));
        }
        usual.extend(after_the_first(tried_with_less, &named));

        let shortest = counted_in_houses.filter(|_| is_in_a_case).unwrap_or(unnamed);
        let mut last_resorts = after_the_first(statements.len(), &named);
        last_resorts.extend(after_the_first(statements.len(), &shortest));
        Wordings { usual, last_resorts }
    }

    /// Opens a case with a beat, which also says what the supposition rules out at once.
    fn suppose(&mut self, supposition: Supposition, words: Phrase, recap: Phrase, aim: Aim) {
        let strikes = match supposition {
            Supposition::Any(_) => self.strikes(supposition.candidates(), aim),
            Supposition::None(_) => Vec::new(),
        };
        let clause = wording::fact(&supposition).in_hue(self.ledger.coming_hue(0));
        let beat = Beat::wordless().supposing(supposition).recapped(recap);
        self.say_inference(Inference { beat, statements: vec![words], clause, strikes });
    }

    fn take_cases(&mut self, need: Option<Need>, cases: &[Case], goal: Candidates) {
        let goal = goal - self.ledger.now().said_false;
        let hues: Vec<Hue> = (0..cases.len()).map(|later| self.ledger.coming_hue(later)).collect();
        let drawn_hues: Vec<_> = hues.iter().map(|&hue| self.diagram().is_none().then_some(hue)).collect();
        let split = wording::Split::new(need, cases, &drawn_hues);
        // A pattern's own remark has already said what the cases turn on.
        if need.is_some() || !self.drafts.last().is_some_and(|last| last.beat.is_remark()) {
            let remark = Beat::wordless().reading(need).recapped(split.clause.clone());
            self.say(remark, vec![split.plan], Some(split.clause.clone()));
        }

        let mut possible = Vec::new();
        for ((number, case), hue) in (1_usize..).zip(cases).zip(hues) {
            let fact = wording::fact(&case.supposition).in_hue(hue);
            let words = phrase!("case", case = Phrase::Case(number), fact = fact.clone());
            let recap = phrase!("case-recap", case = Phrase::Case(number), fact);
            self.suppose(case.supposition.clone(), words, recap, Aim { goal, next: case.moves.first() });
            self.follow(&case.moves, goal);
            self.sum_up_case(goal);
            if !self.ledger.close_case() {
                possible.push(number);
            }
        }
        let premise = if need.is_some() { split.clause.sentence() } else { phrase!("cases-exhaust") };
        let verdicts =
            [wording::verdict, wording::short_verdict].map(|verdict| verdict(goal, cases.len(), &possible));
        let wordings = verdicts.map(|verdict| Phrase::sentences([premise.clone(), verdict]));
        let beat = Beat::wordless().reading(need).concluding_false(goal.iter());
        let beat = beat.recapped(phrase!("strike-recap", marks = Phrase::some_marks(goal)));
        self.say(beat, wordings.to_vec(), None);
    }

    /// A case's last beat stays on show for it, so its short form must cover all that the case rules out.
    fn sum_up_case(&mut self, goal: Candidates) {
        let Some(Draft { beat: last, .. }) = self.drafts.last_mut() else { return };
        if !last.is_impossible && last.falses.len() < goal.len() {
            let in_all = phrase!("case-outcome", marks = Phrase::some_marks(goal)).sentence();
            last.recap = Some(Phrase::sentences(last.recap.take().into_iter().chain([in_all])));
        }
    }

    /// `later` is what follows, which an inner refutation is there to serve.
    fn refute(&mut self, supposed: Candidates, moves: &[Move], later: &[Move]) {
        let supposed = supposed & self.ledger.now().alive;
        if supposed.is_empty() {
            return;
        }
        let fact = wording::one_is_true(supposed).in_hue(self.ledger.coming_hue(0));
        let outer = self.refuting.last().cloned();
        if self.drafts.is_empty() && self.subject.pattern.is_some() {
            let plan = Beat::wordless().pointing_at(supposed.all_cells().iter().map(Need::Cell));
            self.say(plan, vec![phrase!("plan-refute", fact = fact.clone())], None);
        }
        let supposition = Supposition::Any(supposed.iter().collect());
        let aim = Aim { goal: Candidates::NONE, next: moves.first() };
        if outer.is_some() {
            let words = wording::test(fact.clone(), first_to_read(self.geometry(), supposed, later));
            self.suppose(supposition, words, phrase!("test-recap", fact), aim);
        } else {
            let words = phrase!("suppose", fact = fact.clone());
            self.suppose(supposition, words, phrase!("suppose-recap", fact), aim);
        }
        self.refuting.push(wording::one_is_true(supposed));
        self.follow(moves, Candidates::NONE);
        self.refuting.pop();
        self.ledger.close_case();

        let fact = wording::one_is_true(supposed);
        let denial = wording::all_are_false(supposed);
        let closing = match outer {
            Some(outer) => Beat::saying(phrase!("refuted-within", fact, outer, denial = denial.clone()))
                .recapped(phrase!("refuted-within-recap", fact = denial)),
            None => Beat::saying(phrase!("refuted", fact, denial = denial.clone().in_hue(Hue::Denial)))
                .recapped(phrase!("refuted-recap", fact = denial.in_hue(Hue::Denial))),
        };
        self.say_as_it_is(closing.concluding_false(supposed.iter()));
    }
}

/// The first need of some moves that has one of these candidates as an option.
fn first_to_read(geometry: &Geometry, candidates: Candidates, moves: &[Move]) -> Option<Need> {
    moves.iter().find_map(|step| {
        let mut needs = Vec::new();
        step.add_needs(&mut needs);
        needs.into_iter().find(|&need| geometry.options(need).meets(&candidates))
    })
}
