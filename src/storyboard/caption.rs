//! The words that go with a moment.

use super::{Moment, View, fold, hint, question, review};
use crate::board::{Cell, Digit};
use crate::solve::{Outcome, Step, Subject, Trace};
use crate::words::{Narrator, Phrase, phrase, script};

pub(crate) struct Caption<'a> {
    narrator: Narrator<'a>,
    /// `Step 3 of 62`
    pub(crate) counter: String,
    /// `6 of 8`, for a beat.
    pub(crate) part: Option<String>,
    pub(crate) heading: String,
    pub(crate) sentence: String,
    /// The end of the sentence, where that tells the digit that follows from the step.
    pub(crate) conclusion: Option<Phrase>,
    /// Says that the sentence is only a summary, if it is.
    pub(crate) notice: Option<String>,
    /// A replayed step's verdict and own words.
    pub(crate) remark: Option<String>,
    /// The level that colors the heading.
    pub(crate) level: Option<u8>,
}

impl<'a> Caption<'a> {
    pub(crate) fn of(trace: &Trace, moment: Moment, narrator: Narrator<'a>) -> Self {
        let total = trace.steps().len();
        let (counter, heading, sentence) = match (moment.view, moment.step.checked_sub(1)) {
            (View::Closing, _)
                if trace.subject() == Subject::Replay || trace.outcome() == Outcome::Mistake =>
            {
                let (heading, sentence) = review::closing(trace);
                (closing_counter(trace), heading, sentence)
            }
            (View::Closing, _) => {
                let heading =
                    if trace.is_solved() { phrase!("title-solved") } else { phrase!("title-stuck") };
                (closing_counter(trace), heading, closing(trace, moment))
            }
            (View::Folded { first }, _) => {
                let run = &trace.steps()[first - 1..moment.step];
                let counter = phrase!("counter-steps", first, last = moment.step, total);
                (
                    counter,
                    phrase!("title-folded", count = run.len()),
                    fold::account(run, trace.puzzle().rules()),
                )
            }
            (_, None) if trace.subject() == Subject::Hint => {
                let sentence = phrase!("hint-position", count = trace.start().empty().len());
                (phrase!("counter-hint"), phrase!("title-position"), sentence)
            }
            (_, None) if trace.rests_on_candidates() && moment.pencil_marks => {
                let sentence = Phrase::sentences([introduction(trace), phrase!("closing-marks")]);
                (phrase!("counter-start"), phrase!("title-start"), sentence)
            }
            (_, None) => (phrase!("counter-start"), phrase!("title-start"), introduction(trace)),
            (_, Some(index)) if moment.asks_for_a_move(trace) => {
                let counter = phrase!("counter-step", number = moment.step, total);
                (counter, phrase!("title-question"), question::about_a_move(&trace.steps()[index]))
            }
            (View::StepAndDigit, _) => return Self::of_step_and_digit(trace, moment, narrator),
            (_, Some(index)) => return Self::of_step(&trace.steps()[index], moment, total, narrator),
        };
        let [counter, heading, sentence] = [counter, heading, sentence].map(|phrase| narrator.say(&phrase));
        Self {
            narrator,
            counter,
            part: None,
            heading,
            sentence,
            conclusion: None,
            notice: None,
            remark: None,
            level: None,
        }
    }

    fn of_step(step: &Step, moment: Moment, total: usize, narrator: Narrator<'a>) -> Self {
        let (mut part, mut notice) = (None, None);
        let sentence = match moment.view {
            View::Question | View::Reason { .. } => narrator.say(&question::about_a_step(step)),
            View::Beat { index, .. } => {
                let total = step.argument().len();
                part = (total > 1).then(|| narrator.say(&phrase!("counter-beat", number = index + 1, total)));
                narrator.read(&step.argument()[index].text).into_owned()
            }
            _ if step.is_obscured() => narrator.say(&review::obscured(step)),
            _ => {
                if step.is_summarized() {
                    notice = Some(narrator.say(&phrase!("summary-notice", count = step.argument().len())));
                }
                narrator.read(step.brief()).into_owned()
            }
        };
        let counter = narrator.say(&phrase!("counter-step", number = moment.step, total));
        let is_answered = !matches!(moment.view, View::Question | View::Reason { .. });
        let remark = review::remark(step, moment.view == View::Step, narrator).filter(|_| is_answered);
        let heading = review::heading(step, narrator);
        let level = Some(step.level());
        Self { narrator, counter, part, heading, sentence, conclusion: None, notice, remark, level }
    }

    fn of_step_and_digit(trace: &Trace, moment: Moment, narrator: Narrator<'a>) -> Self {
        let total = trace.steps().len();
        let step = Self::of_step(&trace.steps()[moment.step - 1], moment, total, narrator);
        let conclusion = hint::conclusion(&trace.steps()[moment.step]);
        let sentences = [Phrase::verbatim(&step.sentence)].into_iter().chain(conclusion.clone());
        Self {
            counter: narrator.say(&phrase!(
                "counter-steps",
                first = moment.step,
                last = moment.step + 1,
                total
            )),
            sentence: narrator.say(&Phrase::sentences(sentences)),
            conclusion,
            ..step
        }
    }

    /// The sentence, after the remark if there is one.
    pub(crate) fn remark_and_sentence(&self) -> String {
        self.narrator
            .say(&Phrase::sentences(self.remark.iter().chain([&self.sentence]).map(Phrase::verbatim)))
    }

    /// The counter, with the part where there is one.
    pub(crate) fn position(&self) -> Phrase {
        let step = Phrase::verbatim(&self.counter);
        match &self.part {
            Some(part) => phrase!("caption-counter-beat", step, beat = Phrase::verbatim(part)),
            None => step,
        }
    }

    /// All of it on one line, for those who cannot see the picture.
    pub(crate) fn line(&self) -> String {
        let sentences = self.remark.iter().chain([&self.sentence]).chain(&self.notice).map(Phrase::verbatim);
        let (heading, sentence) = (Phrase::verbatim(&self.heading), Phrase::sentences(sentences));
        self.narrator.say(&phrase!("caption-line", counter = self.position(), heading, sentence))
    }
}

/// How many words each moment shows that the one before did not.
pub(crate) fn words_to_read(trace: &Trace, moments: &[Moment], narrator: Narrator) -> Vec<u32> {
    let mut shown: [String; 4] = Default::default();
    let new_words = |&moment: &Moment| {
        let caption = Caption::of(trace, moment, narrator);
        let texts = [
            caption.heading,
            caption.sentence,
            caption.notice.unwrap_or_default(),
            caption.remark.unwrap_or_default(),
        ];
        let changed = texts.iter().zip(&shown).filter(|(text, before)| text != before);
        let count: usize = changed.map(|(text, _)| script::word_count(text)).sum();
        shown = texts;
        count as u32
    };
    moments.iter().map(new_words).collect()
}

/// `1 to 9`, or `1 to 9 and A to G`.
pub(crate) fn digit_range(trace: &Trace) -> Phrase {
    let (rules, symbols) = (trace.puzzle().rules(), trace.symbols());
    let (first, last) = (Digit::at(0), Digit::at(usize::from(rules.size() - 1)));
    let is_letter = |digit| symbols.of(digit).starts_with(char::is_alphabetic);
    match rules.digits().find(|&digit| is_letter(digit)) {
        Some(letter) if letter != first => phrase!("digit-ranges", first, letter, last),
        _ => phrase!("digit-range", first, last),
    }
}

fn introduction(trace: &Trace) -> Phrase {
    let (rules, range) = (trace.puzzle().rules(), digit_range(trace));
    let example = Cell::in_lines(2, (rules.size() - 1).min(7));
    phrase!(
        "introduction",
        givens = trace.givens().digits().count(),
        count = trace.start().empty().len(),
        kinds = Phrase::kinds(rules),
        range,
        example,
        row = usize::from(example.row()),
        column = usize::from(example.column()),
    )
}

fn closing_counter(trace: &Trace) -> Phrase {
    match trace.subject() {
        Subject::Hint => phrase!("counter-hint"),
        _ => phrase!("steps-counted", count = trace.steps().len()),
    }
}

fn closing(trace: &Trace, moment: Moment) -> Phrase {
    if !trace.is_solved() {
        let stuck = phrase!("closing-stuck", count = trace.end().empty().len());
        return if moment.pencil_marks {
            Phrase::sentences([stuck, phrase!("closing-marks")])
        } else {
            stuck
        };
    }
    // Of the steps at the highest level, the first.
    let Some(hardest) = trace.steps().iter().rev().max_by_key(|step| step.level()) else {
        return phrase!("closing-already-full");
    };
    phrase!(
        "closing-solved",
        count = trace.start().empty().len(),
        steps = phrase!("steps-counted", count = trace.steps().len()),
        hardest = hardest.heading().phrase().clone(),
        level = usize::from(hardest.level()),
    )
}
