//! Following an outline on a board, and saying each inference as it is made.

use super::beat::{Beat, Cause, Supposition};
use super::ledger::Ledger;
use super::outline::{Case, Count, Move};
use super::wording::{self, Strike};
use crate::board::{Board, Candidate, Candidates, Cells, Geometry, House, Need};
use crate::words::{Phrase, Text, phrase};

/// A beat has at most this many words in English. What would take more is told in several.
const MOST_WORDS: usize = 35;

pub(super) struct Teller<'a> {
    pub(super) ledger: Ledger<'a>,
    /// What the last candidate to be ruled out shares with what, for the conclusion to repeat.
    last_reason: Option<Phrase>,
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

/// An inference that rules things out, before it is cut into beats.
pub(super) struct Inference {
    /// Its first beat, whose words say what does the ruling out.
    pub(super) lead: Beat,
    /// The same in few words, to start each further beat.
    pub(super) reminder: Phrase,
    pub(super) strikes: Vec<Strike>,
}

pub(super) fn fitting(phrase: Phrase) -> Option<Text> {
    Some(Text::from(phrase)).filter(|text| text.word_count() <= MOST_WORDS)
}

impl<'a> Teller<'a> {
    pub(super) fn tell(
        moves: &[Move],
        board: &'a Board,
        placed: &[Candidate],
        removals: Candidates,
    ) -> Vec<Beat> {
        let mut teller = Self { ledger: Ledger::new(board), last_reason: None, refuting: Vec::new() };
        // An argument that places a digit goes on to its end, and each of its parts has its own goal.
        teller.follow(moves, if placed.is_empty() { removals } else { Candidates::NONE });
        let mut beats = without_idle_truths(teller.ledger.into_beats(), placed);
        // The last frame shows every removal, so its words must cover them all.
        if beats.last().is_some_and(|last| last.falses.len() < removals.len()) {
            beats.push(Beat::saying(phrase!("removed-in-all", marks = Phrase::some_marks(removals))));
        }
        beats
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
                Move::Cases(need, cases) => self.take_cases(*need, cases, goal),
                Move::Refute(supposed, moves) => self.refute(**supposed, moves, later),
                Move::Say(beat) => self.say(Beat::clone(beat)),
                Move::Part(goal, moves) => self.follow(moves, **goal),
            }
        }
    }

    pub(super) fn geometry(&self) -> &'a Geometry {
        self.ledger.geometry
    }

    fn area(&self, house: Option<House>) -> Cells {
        self.geometry().area_of(house)
    }

    /// Records a beat in the present case or, if it supposes something, in a new one.
    pub(super) fn say(&mut self, beat: Beat) {
        let depth = self.ledger.depth() + usize::from(beat.supposition.is_some());
        self.ledger.record(beat.at_depth(depth));
    }

    /// The candidates that are worth ruling out, and have not been.
    pub(super) fn targets(&self, aim: Aim) -> Candidates {
        let now = self.ledger.now();
        let for_the_next = aim.next.map_or(Candidates::NONE, |next| next.turns_on(self.geometry()));
        (aim.goal - now.said_false) | (for_the_next & now.alive)
    }

    /// What one of some candidates is bound to rule out, by where it lies.
    fn strikes(&self, sources: Candidates, aim: Aim) -> Vec<Strike> {
        // The rivals of one true candidate need no beat, since the inference that relies on them shows them.
        // Only a large count has no words to spare for that.
        let is_large_count = matches!(aim.next, Some(Move::Count(Count::Cells(cells))) if cells.len() > 2);
        let aim = if sources.len() == 1 && !is_large_count { Aim { next: None, ..aim } } else { aim };
        let geometry = self.geometry();
        wording::strikes(geometry, sources, self.targets(aim) & geometry.common_rivals(&sources))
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
        let recap = wording::need_in_short(need, left);
        let text = self.with_losses(need, wording::need_in_full(need, left));
        let beat = Beat::saying(text).reading([need]).in_short(recap.clone());
        if left.is_empty() {
            self.say(beat.concluding_impossible());
        } else if let Some(only) = left.single() {
            self.say(beat.concluding_true([only]));
            // After the first, "that" would no longer point at the true candidate.
            for (number, strike) in strikes.into_iter().enumerate() {
                self.say_strike(only, strike, number > 0);
            }
        } else {
            self.say_in_parts(Inference { lead: beat, reminder: recap.sentence(), strikes });
        }
    }

    /// An outcome after the losses that bring it about. If they are too many for one beat, the earliest
    /// get beats of their own first.
    fn with_losses(&mut self, need: Need, outcome: Phrase) -> Text {
        let options = self.geometry().options(need);
        loop {
            let sentence = wording::because(self.geometry(), &self.ledger.grounds(options), outcome.clone());
            if let Some(text) = fitting(sentence.clone()) {
                return text;
            } else if !self.say_earliest_loss(options) {
                return sentence.into();
            }
        }
    }

    /// Says what the earliest true candidate takes from some options, unless all their losses have been said.
    pub(super) fn say_earliest_loss(&mut self, options: Candidates) -> bool {
        let grounds = self.ledger.grounds(options);
        let Some(Cause::Rival(cause)) =
            grounds.iter().map(|ground| ground.cause).find(|&cause| cause != Cause::Shown)
        else {
            return false;
        };
        let lost =
            grounds.iter().filter(|ground| ground.cause == Cause::Rival(cause)).map(|ground| ground.lost);
        for strike in wording::strikes(self.geometry(), Candidates::only(cause), lost.collect()) {
            self.say_strike(cause, strike, true);
        }
        true
    }

    /// Says what a true candidate rules out.
    fn say_strike(&mut self, cause: Candidate, strike: Strike, is_recalled: bool) {
        let (striker, cause) = (Some(cause), wording::one_is_true(Candidates::only(cause)));
        let recall = is_recalled.then(|| phrase!("recall", fact = cause.clone()));
        let text = Phrase::sentences(recall.into_iter().chain([strike.sentence(false)]));
        let recap = phrase!("strike-recap-with-cause", cause, marks = Phrase::some_marks(strike.targets));
        let also_tinted = self.area(strike.house);
        self.say(
            Beat { striker, also_tinted, ..Beat::saying(text) }
                .recapped(recap)
                .concluding_false(strike.targets.iter()),
        );
        self.last_reason = strike.reason;
    }

    /// Says an inference in as few beats as its words allow.
    pub(super) fn say_in_parts(&mut self, Inference { lead, reminder, strikes }: Inference) {
        let is_outside_cases = self.ledger.depth() == 0 && lead.supposition.is_none();
        let (mut beat, mut is_lead) = (lead, true);
        if is_outside_cases {
            // With no cases to tell, the brief has room for every word.
            let rulings = strikes.iter().enumerate().map(|(number, strike)| strike.sentence(number > 0));
            beat.in_brief = Some(Phrase::sentences([beat.text.phrase().clone()].into_iter().chain(rulings)));
            beat.covers.extend(strikes.iter().filter_map(|strike| strike.house));
            beat.covers.dedup();
        }
        let (premises, covers, also_tinted) = (beat.premises.clone(), beat.covers.clone(), beat.also_tinted);
        for strike in strikes {
            let is_further = !beat.falses.is_empty();
            match fitting(Phrase::sentences([beat.text.phrase().clone(), strike.sentence(is_further)])) {
                Some(text) => beat.text = text,
                None => {
                    self.say_part(beat, std::mem::take(&mut is_lead));
                    let text = Phrase::sentences([reminder.clone(), strike.sentence(false)]);
                    beat = Beat { covers: covers.clone(), also_tinted, ..Beat::saying(text) }
                        .reading(premises.clone());
                }
            }
            if premises.is_empty() {
                beat.also_tinted |= self.area(strike.house);
            }
            beat.falses.extend(strike.targets.iter());
            self.last_reason = strike.reason;
        }
        self.say_part(beat, is_lead);
    }

    fn say_part(&mut self, mut beat: Beat, is_lead: bool) {
        if !beat.falses.is_empty() {
            let marks = Phrase::some_marks(beat.falses.iter().copied().collect());
            beat.recap = Some(match beat.recap {
                Some(cause) if is_lead => phrase!("strike-recap-with-cause", cause, marks),
                _ => phrase!("strike-recap", marks),
            });
        }
        self.say(beat);
    }

    /// Opens a case with a beat, which also says what the supposition rules out at once.
    fn suppose(&mut self, beat: Beat, supposition: Supposition, aim: Aim) {
        let supposed: Candidates = supposition.candidates().iter().copied().collect();
        let strikes = match supposition {
            Supposition::Any(_) => self.strikes(supposed, aim),
            Supposition::None(_) => Vec::new(),
        };
        let reminder = phrase!("recall", fact = wording::one_is_true(supposed));
        self.say_in_parts(Inference { lead: beat.supposing(supposition), reminder, strikes });
    }

    fn take_cases(&mut self, need: Option<Need>, cases: &[Case], goal: Candidates) {
        let goal = goal - self.ledger.now().said_false;
        let split = need.map(|need| (need, self.ledger.left_to(need)));
        if let Some((need, options)) = split {
            let beat = Beat::saying(wording::split(need, options, cases.len())).reading([need]);
            self.say(beat.in_short(wording::one_option_holds(need, options)));
        }
        let mut possible = Vec::new();
        for (number, case) in (1_usize..).zip(cases) {
            let fact = wording::fact(&case.supposition);
            let beat = Beat::saying(phrase!("case", case = Phrase::Case(number), fact = fact.clone()));
            self.last_reason = None;
            let aim = Aim { goal, next: case.moves.first() };
            self.suppose(
                beat.in_short(phrase!("case-recap", case = Phrase::Case(number), fact)),
                case.supposition.clone(),
                aim,
            );
            self.follow(&case.moves, goal);
            self.sum_up_case(goal);
            if !self.ledger.close_case() {
                possible.push((number, self.last_reason.take()));
            }
        }
        let premise = match split {
            Some((need, options)) => wording::one_option_holds(need, options).sentence(),
            None => phrase!("cases-exhaust"),
        };
        let verdicts = wording::verdicts(goal, cases.len(), &possible);
        let whole = |verdict: &Phrase| Phrase::sentences([premise.clone(), verdict.clone()]);
        let text = verdicts.iter().find_map(|verdict| fitting(whole(verdict)));
        let text = text.unwrap_or_else(|| whole(&verdicts[verdicts.len() - 1]).into());
        let beat = Beat { in_brief: verdicts.into_iter().next(), ..Beat::saying(text) };
        self.say(beat.reading(need).concluding_false(goal.iter()));
    }

    /// A case's last beat stays on show for it, so its short form must cover all that the case rules out.
    fn sum_up_case(&mut self, goal: Candidates) {
        let last = self.ledger.last_beat();
        if !last.is_impossible && last.falses.len() < goal.len() {
            last.recap = Some(phrase!("case-outcome", marks = Phrase::some_marks(goal)));
        }
    }

    /// `later` is what follows, which an inner refutation is there to serve.
    fn refute(&mut self, supposed: Candidates, moves: &[Move], later: &[Move]) {
        let supposed = supposed & self.ledger.now().alive;
        if supposed.is_empty() {
            return;
        }
        let (fact, denial) = (wording::one_is_true(supposed), wording::all_are_false(supposed));
        let (opening, closing) = match self.refuting.last().cloned() {
            None => (
                Beat::saying(phrase!("suppose", fact = fact.clone()))
                    .in_short(phrase!("suppose-recap", fact = fact.clone())),
                Beat::saying(phrase!("refuted", fact = fact.clone(), denial = denial.clone()))
                    .in_short(phrase!("refuted-recap", fact = denial)),
            ),
            Some(outer) => (
                Beat::saying(wording::test(fact.clone(), first_to_read(self.geometry(), supposed, later)))
                    .in_short(phrase!("test-recap", fact = fact.clone())),
                Beat::saying(phrase!("refuted-within", fact = fact.clone(), outer, denial = denial.clone()))
                    .in_short(phrase!("refuted-within-recap", fact = denial)),
            ),
        };
        let aim = Aim { goal: Candidates::NONE, next: moves.first() };
        self.suppose(opening, Supposition::Any(supposed.iter().collect()), aim);
        self.refuting.push(fact);
        self.follow(moves, Candidates::NONE);
        self.refuting.pop();
        self.ledger.close_case();
        self.say(closing.concluding_false(supposed.iter()));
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

/// Drops the beats that only find a candidate true which is not placed, and which no later beat relies on.
fn without_idle_truths(beats: Vec<Beat>, placed: &[Candidate]) -> Vec<Beat> {
    let (mut relied_on, mut kept) = (Candidates::NONE, Vec::new());
    for beat in beats.into_iter().rev() {
        if let [found] = beat.trues[..] {
            let is_placed = beat.depth == 0 && placed.contains(&found);
            if !relied_on.contains(found) && !is_placed {
                continue;
            }
            relied_on.remove(found);
        }
        let causes = beat.grounds.iter().filter_map(|ground| match ground.cause {
            Cause::Rival(cause) => Some(cause),
            Cause::Shown => None,
        });
        let sources = beat.strikes.iter().map(|&(source, _): &(Candidate, Candidate)| source);
        causes.chain(sources).chain(beat.swap.iter().copied()).for_each(|cause| relied_on.insert(cause));
        kept.push(beat);
    }
    kept.reverse();
    kept
}
