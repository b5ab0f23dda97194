//! The frames of a selection, in order and as yet without words.

use super::selection::Selection;
use super::story::Story;
use crate::storyboard::{Moment, PencilMarks, Script, StepRange, Style, View};

#[derive(Clone, Copy)]
pub(super) enum Part {
    Opening(Moment),
    /// What pencil marks are, on the board after so many steps.
    Marks(usize),
    /// A step's first frame, which may say why the step is shown.
    StepStart(Moment),
    /// A pattern alone, a further frame of a step, or a run.
    Other(Moment),
    Summary(Moment),
}

pub(super) fn outline(story: &Story, selection: &Selection) -> Vec<Part> {
    let Story { trace, script, .. } = *story;
    let mut parts = Vec::new();
    if selection.has_an_opening && script.steps.ranges().any(|range| range.contains(0)) {
        parts.push(Part::Opening(script.moment(trace, 0, View::Board)));
    }
    let is_folded = |number: &usize| !selection.shown.contains(number);
    for stretch in story.steps.chunk_by(|one, next| *next == one + 1 && is_folded(one) && is_folded(next)) {
        let count = stretch.len().div_ceil(selection.longest_run.unwrap_or(usize::MAX));
        for run in stretch.chunks(stretch.len().div_ceil(count)) {
            match *run {
                [only] => parts.extend(of_a_step(story, selection, only)),
                [first, .., last] => parts.push(Part::Other(of_a_run(story, first, last))),
                [] => {}
            }
        }
    }
    if selection.explains_marks && script.style != Style::Plain {
        explain_marks(&mut parts);
    }
    if script.steps.ranges().any(StepRange::reaches_end) {
        parts.push(Part::Summary(script.ending(trace)));
    }
    parts
}

fn of_a_step(story: &Story, selection: &Selection, number: usize) -> Vec<Part> {
    let Story { trace, script, .. } = *story;
    let mut parts = Vec::new();
    // A single that only its pencil marks show has no pattern.
    let has_a_pattern = story.step(number).is_hard() || !trace.puzzle().rules().is_variant();
    if has_a_pattern && selection.introduced.contains(&number) && script.style != Style::Plain {
        parts.push(Part::Other(script.moment(trace, number, View::Pattern)));
    }
    let is_scripted = selection.as_scripted.contains(&number);
    let has_parts = story.step(number).argument().len() > 1;
    let walk = (is_scripted && script.walk) || (selection.walked == Some(number) && has_parts);
    let reveal = is_scripted && script.reveal;
    let mut moments = Script { walk, reveal, ..script.clone() }.moments_of(trace, number).into_iter();
    parts.extend(moments.next().map(Part::StepStart));
    parts.extend(moments.map(Part::Other));
    parts
}

/// A run that places no digit has only its pencil marks to show.
fn of_a_run(story: &Story, first: usize, last: usize) -> Moment {
    let mut moment = story.script.moment(story.trace, last, View::Folded { first });
    let only_removes = moment.new_digits(story.trace).is_empty();
    moment.pencil_marks |= only_removes && story.script.pencil_marks == PencilMarks::Auto;
    moment
}

/// Puts their explanation before the first step that shows pencil marks.
fn explain_marks(parts: &mut Vec<Part>) {
    let with_marks = |(index, part): (usize, &Part)| match *part {
        Part::StepStart(moment) | Part::Other(moment) if moment.pencil_marks => Some((index, moment)),
        _ => None,
    };
    if let Some((index, moment)) = parts.iter().enumerate().find_map(with_marks) {
        parts.insert(index, Part::Marks(moment.first_step() - 1));
    }
}
