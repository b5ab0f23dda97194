//! Cutting a frame's words into cues of one or two short lines, where a reader would pause.

use std::ops::Range;

use crate::words::script;

/// In letters. A Chinese character is as wide as two.
const LONGEST_LINE: usize = 42;
const LONGEST_CUE: usize = 2 * LONGEST_LINE + 1;

// The cut with the least cost is taken.
const A_CUE: usize = 20;
const AFTER_A_SENTENCE: usize = 0;
const AFTER_A_COLON: usize = 20;
const AFTER_A_COMMA: usize = 30;
const WITHIN_A_CLAUSE: usize = 70;
/// After "the" or "in", or between "row" and "5".
const WITHIN_A_PHRASE: usize = 110;
/// For a cue that ends one sentence and has only the start of the next.
const A_SENTENCE_BEGUN: usize = 80;

/// What no line may break within.
struct Word<'a> {
    text: &'a str,
    follows_a_space: bool,
    /// Where it would be if all the words were on one line.
    columns: Range<usize>,
    /// Of one just after it.
    cost_of_a_break: usize,
}

impl Word<'_> {
    fn ends_a_sentence(&self) -> bool {
        self.cost_of_a_break == AFTER_A_SENTENCE
    }
}

/// The best way to cut the words from one of them on.
#[derive(Clone, Copy, Default)]
struct Choice {
    cost: usize,
    /// Where the first cue's second line starts. It is `end` if there is none.
    second_line: usize,
    end: usize,
}

/// The cues of a text, with a line break in those that have two lines.
pub(super) fn cues(text: &str) -> Vec<String> {
    let words = words(text);
    let mut choices = vec![Choice::default(); words.len() + 1];
    for start in (0..words.len()).rev() {
        let ends = (start + 1..=words.len()).take_while(|&end| span(&words[start..end]) <= LONGEST_CUE);
        let with_the_rest = |first: Choice| Choice { cost: first.cost + choices[first.end].cost, ..first };
        let options = ends.filter_map(|end| one_cue(&words, start..end)).map(with_the_rest);
        choices[start] = options.min_by_key(|choice| choice.cost).expect("every word fits on a line");
    }

    let mut cues = Vec::new();
    let mut start = 0;
    while start < words.len() {
        let Choice { second_line, end, .. } = choices[start];
        let mut cue = joined(&words[start..second_line]);
        if second_line < end {
            cue.push('\n');
            cue += &joined(&words[second_line..end]);
        }
        cues.push(cue);
        start = end;
    }
    cues
}

/// Some words as a cue, if they fit in one.
fn one_cue(words: &[Word], Range { start, end }: Range<usize>) -> Option<Choice> {
    let width = span(&words[start..end]);
    // Squaring the room that is left keeps a text's cues alike in length.
    let mut cost = A_CUE + words[end - 1].cost_of_a_break + (LONGEST_CUE - width).pow(2) / 200;
    if !words[end - 1].ends_a_sentence() && words[start..end].iter().any(Word::ends_a_sentence) {
        cost += A_SENTENCE_BEGUN;
    }
    if width <= LONGEST_LINE {
        return Some(Choice { cost, second_line: end, end });
    }
    let in_two_lines = |second_line: usize| {
        let upper = span(&words[start..second_line]);
        let lower = span(&words[second_line..end]);
        if upper.max(lower) > LONGEST_LINE {
            return None;
        }
        let cost = cost + (words[second_line - 1].cost_of_a_break + upper.abs_diff(lower)) / 4;
        Some(Choice { cost, second_line, end })
    };
    (start + 1..end).filter_map(in_two_lines).min_by_key(|choice| choice.cost)
}

/// How much it hurts to break between two words.
fn cost_of_a_break(last: &str, next: &str) -> usize {
    let is_a_small_word = last.len() <= 3 && last.chars().all(char::is_lowercase);
    if script::ends_a_sentence(last) {
        AFTER_A_SENTENCE
    } else if last.ends_with([':', ';', '：', '；']) {
        AFTER_A_COLON
    } else if last.ends_with([',', '，', '、']) {
        AFTER_A_COMMA
    } else if is_a_small_word || last.starts_with('#') || next.starts_with(char::is_numeric) {
        WITHIN_A_PHRASE
    } else {
        WITHIN_A_CLAUSE
    }
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words: Vec<Word> = Vec::new();
    let mut column = 0;
    for stretch in script::between_spaces(text) {
        let pieces = script::pieces(stretch).into_iter().flat_map(in_lines);
        for (position, text) in pieces.enumerate() {
            let follows_a_space = position == 0;
            let start = column + usize::from(follows_a_space);
            column = start + width(text);
            if let Some(last) = words.last_mut() {
                last.cost_of_a_break = cost_of_a_break(last.text, text);
            }
            words.push(Word {
                text,
                follows_a_space,
                columns: start..column,
                cost_of_a_break: AFTER_A_SENTENCE,
            });
        }
    }
    words
}

/// A word whole or, if it is longer than a line, in parts that are not.
fn in_lines(word: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut filled = 0;
    for (at, character) in word.char_indices() {
        if filled + width_of(character) > LONGEST_LINE {
            parts.push(&word[start..at]);
            start = at;
            filled = 0;
        }
        filled += width_of(character);
    }
    parts.push(&word[start..]);
    parts
}

pub(super) fn width(text: &str) -> usize {
    text.chars().map(width_of).sum()
}

fn width_of(character: char) -> usize {
    if script::is_wide(character) { 2 } else { 1 }
}

/// How wide some words are on one line.
fn span(words: &[Word]) -> usize {
    words[words.len() - 1].columns.end - words[0].columns.start
}

fn joined(words: &[Word]) -> String {
    let mut line = String::new();
    for word in words {
        if word.follows_a_space && !line.is_empty() {
            line.push(' ');
        }
        line += word.text;
    }
    line.replace(script::NO_BREAK_SPACE, " ")
}
