//! The words for a user's own work: its mistakes, its verdicts and their sum.

use crate::solve::{Mistake, Outcome, Step, Subject, Trace, Verdict, name_of_a_clue};
use crate::sorting::distinct;
use crate::words::{Narrator, Phrase, phrase};

/// A picture has room for this many characters of a replayed step's own text.
const LONGEST_QUOTE: usize = 150;

/// What heads a step. A guess does not get the name of our reason, which its solver may never have had.
pub(crate) fn heading(step: &Step, narrator: Narrator) -> String {
    if step.is_guess() {
        narrator.say(&phrase!("title-guess"))
    } else {
        narrator.read(step.heading()).into_owned()
    }
}

/// A replayed step's verdict, unless its heading is that already.
pub(crate) fn verdict(step: &Step, narrator: Narrator) -> Option<Phrase> {
    if step.is_guess() {
        return Some(phrase!("verdict-guess", title = step.heading().phrase().clone()));
    }
    let verdict = match step.verdict()? {
        Verdict::Proved => "proved",
        Verdict::Unproved => "unproved",
        Verdict::Wrong => "wrong",
    };
    match step.our_title() {
        Some(title) => Some(phrase!("verdict-by", title = title.clone())),
        None => Some(phrase!("verdict", verdict))
            .filter(|verdict| narrator.say(verdict) != narrator.read(step.heading())),
    }
}

/// A replayed step's own text, unless it is the reason that is drawn, in this language or in English.
pub(crate) fn own_text<'a>(step: &'a Step, narrator: Narrator) -> Option<&'a str> {
    step.own_text()
        .filter(|&own| own != step.brief().as_str() && own != narrator.in_writing().read(step.brief()))
}

/// A replayed step's verdict, and the start of its own text.
pub(super) fn remark(step: &Step, with_own_text: bool, narrator: Narrator) -> Option<String> {
    let quote = own_text(step, narrator).filter(|_| with_own_text).map(|text| {
        let text = match text.char_indices().nth(LONGEST_QUOTE) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.to_owned(),
        };
        phrase!("replay-own-text", text = Phrase::verbatim(text))
    });
    let sentences: Vec<_> = verdict(step, narrator).map(Phrase::sentence).into_iter().chain(quote).collect();
    (!sentences.is_empty()).then(|| narrator.say(&Phrase::sentences(sentences)))
}

/// What stands in for a reason that wrong digits keep from being drawn.
pub(super) fn obscured(step: &Step) -> Phrase {
    let placed: Vec<_> = step.placements().iter().map(|placed| placed.candidate()).collect();
    phrase!(
        "replay-obscured",
        effects = Phrase::effects(&placed, step.eliminations().iter().copied().collect())
    )
}

/// The heading and the sentences that close a replay, or a hint that found mistakes.
pub(super) fn closing(trace: &Trace) -> (Phrase, Phrase) {
    let (heading, state) = match trace.outcome() {
        Outcome::Solved => (phrase!("title-solved"), phrase!("replay-solved")),
        Outcome::Mistake => (phrase!("title-mistakes", count = trace.mistakes().len()), mistakes(trace)),
        _ => (phrase!("title-unfinished"), phrase!("replay-unfinished", count = trace.end().empty().len())),
    };
    if trace.subject() != Subject::Replay {
        return (heading, state);
    }
    let [proved, unproved, wrong] =
        [Verdict::Proved, Verdict::Unproved, Verdict::Wrong].map(|one| trace.count_of(one));
    let erasures = trace.steps().len() - proved - unproved - wrong;
    let erasures = (erasures > 0).then(|| phrase!("replay-erasures", count = erasures));
    let guesses = trace.guesses();
    let tally = phrase!("replay-tally", proved = proved - guesses, unproved, wrong);
    let guesses = (guesses > 0).then(|| phrase!("replay-guesses", count = guesses));
    (heading, Phrase::sentences([tally].into_iter().chain(guesses).chain(erasures).chain([state])))
}

/// All the mistakes, by kind. No right digit is named.
fn mistakes(trace: &Trace) -> Phrase {
    let all = trace.mistakes();
    const MOST_CLASHES_TOLD: usize = 3;
    let of_kind = |is_placed, clashes| -> Vec<&Mistake> {
        all.iter().filter(|one| one.is_placed() == is_placed && one.clashes().is_empty() != clashes).collect()
    };
    let cells = |some: &[&Mistake]| Phrase::and(some.iter().map(|one| one.candidate().cell()));
    let (clashing, hidden, struck) = (of_kind(true, true), of_kind(true, false), of_kind(false, false));
    let mut sentences = Vec::new();
    if clashing.len() > MOST_CLASHES_TOLD {
        sentences.push(phrase!("mistakes-clashing", cells = cells(&clashing), count = clashing.len()));
    } else {
        for one in clashing {
            let (wrong, clashes) = (one.candidate(), Phrase::and(one.clashes().iter().copied()));
            sentences.push(phrase!("mistake-clash", cell = wrong.cell(), digit = wrong.digit(), clashes));
        }
    }
    let (breaking, hidden): (Vec<&Mistake>, Vec<&Mistake>) =
        hidden.into_iter().partition(|one| one.broken_clue().is_some());
    if !breaking.is_empty() {
        let broken = distinct(breaking.iter().filter_map(|one| one.broken_clue()));
        let clues = Phrase::and(
            broken
                .into_iter()
                .take(MOST_CLASHES_TOLD)
                .map(|index| name_of_a_clue(&trace.geometry().clues()[index])),
        );
        sentences.push(phrase!("mistakes-breaking", cells = cells(&breaking), count = breaking.len(), clues));
    }
    if !hidden.is_empty() {
        sentences.push(phrase!("mistakes-hidden", cells = cells(&hidden), count = hidden.len()));
    }
    if !struck.is_empty() {
        sentences.push(phrase!("mistakes-struck", cells = cells(&struck)));
    }
    Phrase::sentences(sentences)
}
