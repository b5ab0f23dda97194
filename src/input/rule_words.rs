//! Rules that are given in sentences. They are never read, so all that matters is whether they may add anything.

use super::error::excerpt;

/// All that it takes to state the rules that we offer, or to say that there are no others.
const USUAL_WORDS: &str = "a additional all also an and any applies apply are appear appears at be block blocks board \
    both box boxes by can cannot cell cells classic column columns complete contain contains diagonal diagonals digit \
    digits do does each empty enter every exactly extra fill from given givens grid has have hold holds in include \
    includes into is it its jigsaw just long main marked may must no none normal not number numbers of on once one only \
    or other outlined place puzzle region regions regular repeat repeated repeating repeats repetition row rows rule rules \
    so solve square squares standard such sudoku that the them there they this through to twice two unique use usual \
    windoku window windows with within without x";

/// How the words start that only a variant's rules have.
const TELLING: [&str; 17] = [
    "knight",
    "king's",
    "antik",
    "cage",
    "thermo",
    "kropki",
    "renban",
    "whisper",
    "palindrom",
    "consecutive",
    "sandwich",
    "orthogonal",
    "diagonal",
    "windoku",
    "variant",
    "对角线",
    "杀手",
];

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_in_a_word = |c: char| c.is_alphabetic() || c == '\'';
    let mut rest = text;
    std::iter::from_fn(move || {
        let from_a_word = &rest[rest.find(is_in_a_word)?..];
        let (word, after) =
            from_a_word.split_at(from_a_word.find(|c| !is_in_a_word(c)).unwrap_or(from_a_word.len()));
        rest = after;
        Some(word)
    })
}

/// Whether a text that is known to give rules may give more than ours.
pub(super) fn may_add_a_rule(text: &str) -> bool {
    words(text).any(|word| !USUAL_WORDS.split(' ').any(|usual| word.eq_ignore_ascii_case(usual)))
}

/// Whether a line of prose, which could be about anything, tells of a variant's rules.
pub(super) fn tell_of_a_variant(line: &str) -> bool {
    let starts = |word: &str, start: &str| {
        word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
    };
    let words: Vec<&str> = words(line).collect();
    let has = |start: &str| words.iter().any(|word| starts(word, start));
    let is_telling =
        words.iter().any(|word| word.len() > 3 && TELLING.iter().any(|start| starts(word, start)))
            || (has("sum") && (has("arrow") || has("killer")))
            || (has("also") && ["rules", "boxes", "regions", "contain"].into_iter().any(has));
    // Our own steps speak of diagonals, and so do other programs' symmetries.
    is_telling && !has("symmetr") && !line.trim_start().starts_with("Step ")
}

/// What to tell the user, after the name of the place.
pub(super) fn note(text: &str) -> String {
    format!("gives rules in words, which are not read: {:?}", excerpt(text.trim()))
}
