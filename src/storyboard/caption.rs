//! The words that go with a moment.

use std::collections::HashSet;

use super::{FramePlan, LessonWords, Moment, View, fold, further_rules, hint, question, review};
use crate::board::{Cell, Digit, Need, Rules};
use crate::solve::{BeatKind, Difficulty, Outcome, Step, Subject, Trace};
use crate::words::{Hue, Narrator, Phrase, phrase, script};

pub(crate) struct Caption<'a> {
    narrator: Narrator<'a>,
    /// `Step 3 of 62`
    pub(crate) counter: String,
    /// Whether that is the name of a section, which a voice says too.
    pub(crate) is_announced: bool,
    /// How many steps or sections are done, and how many there are.
    pub(crate) progress: (usize, usize),
    /// `6 of 8`, for a beat.
    pub(crate) part: Option<String>,
    pub(crate) heading: String,
    pub(crate) sentence: String,
    /// The same in paragraphs and with its colors, where it has any.
    pub(crate) paragraphs: Vec<Phrase>,
    /// The technique's usual name, where the heading is a plainer one.
    pub(crate) term: Option<String>,
    /// What to look for.
    pub(crate) rule: Option<Phrase>,
    /// Says that the sentence is only a summary, or that only one digit is shown.
    pub(crate) notice: Option<String>,
    /// A replayed step's verdict and own words, or why a lesson shows a step.
    pub(crate) remark: Option<String>,
    /// The level that colors the heading.
    pub(crate) level: Option<u8>,
    pub(crate) telling: Telling,
}

/// How much of a step's reason a caption's sentence tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Telling {
    Nothing,
    Part,
    Whole,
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
            (View::Marks { .. }, Some(_)) => {
                let counter = phrase!("counter-step", number = moment.step + 1, total);
                (counter, phrase!("title-marks"), phrase!("marks-meaning"))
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
            (_, Some(index)) => return Self::of_step(trace, &trace.steps()[index], moment, narrator),
        };
        let [counter, heading, sentence] = [counter, heading, sentence].map(|phrase| narrator.say(&phrase));
        Self {
            narrator,
            counter,
            is_announced: false,
            progress: progress(trace, moment),
            part: None,
            heading,
            sentence,
            paragraphs: Vec::new(),
            term: None,
            rule: None,
            notice: None,
            remark: None,
            level: None,
            telling: Telling::Nothing,
        }
    }

    fn of_step(trace: &Trace, step: &Step, moment: Moment, narrator: Narrator<'a>) -> Self {
        let mut part = None;
        let mut paragraphs = Vec::new();
        // Under a heading of the user's, the rule of another technique would seem to be that one's.
        let mut rule = step.look_for().filter(|_| step.our_title().is_none()).cloned();
        let mut notice = only_digit_shown(trace, moment)
            .filter(|_| moment.pencil_marks)
            .map(|digit| phrase!("one-digit-shown", digit));
        let sentence = match moment.view {
            View::Pattern => {
                notice = None;
                paragraphs = vec![pattern_alone(step)];
                narrator.say(&paragraphs[0])
            }
            View::Exercise | View::Question | View::Reason { .. } => {
                narrator.say(&question::about_a_step(step))
            }
            View::Beat { index, .. } => {
                let total = step.argument().len();
                let beat = &step.argument()[index];
                part = (total > 1).then(|| narrator.say(&phrase!("counter-beat", number = index + 1, total)));
                // Later beats need its room for the way so far.
                rule = rule.filter(|_| index == 0 || beat.kind == BeatKind::Plan);
                paragraphs = beat.text.phrase().in_paragraphs();
                narrator.read(&beat.text).into_owned()
            }
            View::Way { index } => {
                rule = None;
                paragraphs = way_to_fill(trace, step, index);
                narrator.say(&Phrase::sentences(paragraphs.clone()))
            }
            _ if step.is_obscured() => {
                rule = None;
                narrator.say(&review::obscured(step))
            }
            _ => {
                if step.is_summarized() {
                    notice = Some(phrase!("summary-notice", count = step.argument().len()));
                }
                if let Some(brief) = step.told_brief() {
                    paragraphs = brief.paragraphs.clone();
                    if let (Some(last), Some(outcome)) = (paragraphs.last_mut(), &brief.outcome) {
                        *last = Phrase::sentences([last.clone(), outcome.clone()]);
                    }
                }
                narrator.read(step.brief()).into_owned()
            }
        };
        let is_answered = !matches!(moment.view, View::Exercise | View::Question | View::Reason { .. });
        Self {
            narrator,
            counter: narrator.say(&phrase!(
                "counter-step",
                number = moment.step,
                total = trace.steps().len()
            )),
            is_announced: false,
            progress: progress(trace, moment),
            part,
            heading: review::heading(step, narrator),
            sentence,
            paragraphs,
            term: step
                .term()
                .filter(|_| !step.is_guess())
                .map(|term| narrator.say(term))
                .filter(|term| !term.is_empty()),
            rule,
            notice: notice.map(|notice| narrator.say(&notice)),
            remark: review::remark(step, moment.view == View::Step, narrator).filter(|_| is_answered),
            level: Some(step.level()),
            telling: match moment.view {
                View::Beat { .. } => Telling::Part,
                View::Step => Telling::Whole,
                _ => Telling::Nothing,
            },
        }
    }

    /// The step that makes way for a single, with that single in the place of its own outcome.
    fn of_step_and_digit(trace: &Trace, moment: Moment, narrator: Narrator<'a>) -> Self {
        let step = &trace.steps()[moment.step - 1];
        let mut paragraphs = match step.told_brief() {
            Some(brief) => brief.paragraphs.clone(),
            None => vec![step.brief().phrase().clone()],
        };
        paragraphs.extend(hint::conclusion(&trace.steps()[moment.step]));
        let total = trace.steps().len();
        Self {
            counter: narrator.say(&phrase!(
                "counter-steps",
                first = moment.step,
                last = moment.step + 1,
                total
            )),
            sentence: narrator.say(&Phrase::sentences(paragraphs.clone())),
            paragraphs,
            ..Self::of_step(trace, step, moment, narrator)
        }
    }

    /// The same with what a lesson has to say.
    pub(crate) fn with(mut self, words: Option<&LessonWords>) -> Self {
        let Some(words) = words else { return self };
        let narrator = self.narrator;
        if let Some(section) = &words.section {
            self.counter = narrator.say(&section.name);
            // A course has no counters.
            self.part = None;
            self.is_announced = section.is_announced;
            self.progress = (section.number, section.count);
        }
        if let Some(heading) = &words.heading {
            self.heading = narrator.say(heading);
            self.term = None;
        }
        if let Some(remark) = &words.remark {
            self.remark = Some(narrator.say(remark));
        }
        if !words.paragraphs.is_empty() {
            self.sentence = narrator.say(&Phrase::sentences(words.paragraphs.clone()));
            self.paragraphs = words.paragraphs.clone();
        }
        if words.is_for_a_child {
            self.rule = None;
        }
        self
    }

    /// Makes the rule the first of its paragraphs, so that it is set as large as they are.
    pub(crate) fn lead_with_the_rule(&mut self) {
        self.paragraphs = self.look_for().into_iter().chain([self.colored_sentence()]).collect();
        self.rule = None;
    }

    /// The sentence with its colors.
    pub(crate) fn colored_sentence(&self) -> Phrase {
        if self.paragraphs.is_empty() {
            Phrase::verbatim(&self.sentence)
        } else {
            Phrase::sentences(self.paragraphs.clone())
        }
    }

    /// The rule, after the words that introduce it.
    pub(crate) fn look_for(&self) -> Option<Phrase> {
        let rule = self.rule.clone()?;
        Some(Phrase::sentences([phrase!("look-for").in_hue(Hue::Ink), rule]))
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
        // The line puts a full stop of its own there.
        let heading = Phrase::verbatim(self.heading.trim_end_matches(['!', '！', '\u{a0}']));
        let sentence = Phrase::sentences(sentences.chain(self.look_for()));
        self.narrator.say(&phrase!("caption-line", counter = self.position(), heading, sentence))
    }
}

fn pattern_alone(step: &Step) -> Phrase {
    const MOST_NAMED: usize = 2;
    let marks = match step.eliminations() {
        [] => return phrase!("pattern-of-a-single"),
        few if few.len() <= MOST_NAMED => Phrase::marks(few.iter().copied().collect()),
        many => phrase!("marks-counted", count = many.len()),
    };
    // The rule of a pattern that uses up some crossing lines speaks of only one direction.
    let is_of_lines =
        step.pattern().is_some_and(|pattern| pattern.houses.len() > 1 && pattern.used_up.is_some());
    let turned = is_of_lines.then(|| phrase!("pattern-turned"));
    Phrase::sentences([phrase!("pattern-alone", marks = marks.in_hue(Hue::Denial))].into_iter().chain(turned))
}

fn way_to_fill(trace: &Trace, step: &Step, index: usize) -> Vec<Phrase> {
    let Some(ways) = step.ways_to_fill(trace.geometry()) else { return Vec::new() };
    let facts = Phrase::and(ways[index].iter().map(|node| node.fact())).in_hue(Hue::case(index));
    if index == 0 {
        vec![phrase!("way-first", facts), phrase!("way-first-removals")]
    } else {
        vec![phrase!("way-second", facts), phrase!("way-second-removals")]
    }
}

fn progress(trace: &Trace, moment: Moment) -> (usize, usize) {
    if moment.view == View::Closing {
        return (1, 1);
    }
    (moment.step.max(moment.steps_done()), trace.steps().len().max(1))
}

/// The only digit whose candidates a moment shows, if its step is about one digit.
pub(crate) fn only_digit_shown(trace: &Trace, moment: Moment) -> Option<Digit> {
    let step = moment.shown_step(trace).filter(|step| !step.is_obscured())?;
    let digit = step.pattern()?.digit?;
    match moment.view {
        View::Pattern | View::Step | View::Beat { .. } | View::Way { .. } => Some(digit),
        // Someone who meets a pattern for the first time has enough to do with one digit.
        View::Exercise | View::Question if trace.subject() == Subject::Example => Some(digit),
        // The single that follows must be seen to hold too.
        View::StepAndDigit => {
            matches!(*trace.steps()[moment.step].premises(), [Need::House(_, placed)] if placed == digit)
                .then_some(digit)
        }
        _ => None,
    }
}

/// How many words each frame shows that the one before did not. A rule counts only where it first appears.
/// A frame that is not wanted has none.
pub(crate) fn words_to_read(
    frames: &[FramePlan],
    narrator: Narrator,
    is_wanted: impl Fn(&FramePlan) -> bool,
) -> Vec<u32> {
    let mut shown: [String; 4] = Default::default();
    let mut rules: HashSet<Phrase> = HashSet::new();
    let mut counts = Vec::with_capacity(frames.len());
    for frame in frames {
        if !is_wanted(frame) {
            shown = Default::default();
            counts.push(0);
            continue;
        }
        let caption = frame.caption(narrator);
        let new_rule =
            caption.look_for().filter(|rule| rules.insert(rule.clone())).map(|rule| narrator.say(&rule));
        let texts = [
            caption.heading,
            caption.sentence,
            caption.notice.unwrap_or_default(),
            caption.remark.unwrap_or_default(),
        ];
        let changed = texts.iter().zip(&shown).filter(|(text, before)| text != before).map(|(text, _)| text);
        counts.push(changed.chain(&new_rule).map(|text| script::word_count(text) as u32).sum());
        shown = texts;
    }
    counts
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

/// The cell by which to tell how cells are named.
fn cell_to_name(rules: &Rules) -> Cell {
    Cell::in_lines(2, (rules.size() - 1).min(7))
}

/// How to read the names of cells and boxes.
pub(crate) fn cell_names(rules: &Rules) -> Phrase {
    let example = cell_to_name(rules);
    let row = usize::from(example.row());
    let column = usize::from(example.column());
    phrase!("course-cell-names", example, row, column, kind = rules.box_kind().name())
}

pub(super) fn introduction(trace: &Trace) -> Phrase {
    let rules = trace.puzzle().rules();
    let range = digit_range(trace);
    let example = cell_to_name(rules);
    if rules.is_variant() {
        let houses = phrase!("sheet-rules", kinds = Phrase::kinds(rules), range);
        let names = phrase!(
            "cell-names",
            example,
            row = usize::from(example.row()),
            column = usize::from(example.column())
        );
        return Phrase::sentences([houses].into_iter().chain(further_rules(trace.puzzle())).chain([names]));
    }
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
    let solved = phrase!(
        "closing-solved",
        count = trace.start().empty().len(),
        steps = phrase!("steps-counted", count = trace.steps().len()),
        hardest = hardest.heading().phrase().clone(),
        level = usize::from(hardest.level()),
    );
    Phrase::sentences([solved].into_iter().chain(trace.difficulty().map(Difficulty::in_words)))
}

impl FramePlan {
    pub(crate) fn caption<'a>(&self, narrator: Narrator<'a>) -> Caption<'a> {
        Caption::of(&self.trace, self.moment, narrator).with(self.words.as_deref())
    }
}
