//! The board in the .prb format, at the start and after every step. In a walk, a step's beats come first.

use std::io::{self, Write};

use super::{WriteError, prb};
use crate::animation::Animation;
use crate::board::{Cell, HouseKind, Symbols};
use crate::solve::{Outcome, Step, Subject, Trace};
use crate::storyboard::{self, Caption, FramePlan, Moment, Script, Style, View, question, review};
use crate::words::{Narrator, Phrase, phrase};

const BOLD: &str = "1";
const WRONG: &str = "7;31";
/// The terminal's own colors nearest to the levels', since they suit its background.
const LEVEL_COLORS: [&str; 7] = ["94", "31", "35", "33", "36", "95", "32"];

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let (trace, settings) = (animation.trace(), animation.settings());
    settings.title.iter().try_for_each(|title| writeln!(output, "{title}\n"))?;
    if settings.script.lesson.is_some() {
        return Ok(lesson(animation, output)?);
    }
    let script = Script { style: Style::Explain, reveal: false, ..settings.script.clone() };
    let moments = storyboard::moments(trace, &script);
    let printer = Printer { trace, narrator: animation.narrator(), in_color: settings.terminal_colors };
    match trace.subject() {
        Subject::Hint => printer.hint(&moments, output)?,
        Subject::Solve | Subject::Replay | Subject::Example => printer.boards(&moments, output)?,
    }
    Ok(())
}

/// Each frame's words, and its board wherever that is new.
fn lesson(animation: &Animation, output: &mut dyn Write) -> io::Result<()> {
    let in_color = animation.settings().terminal_colors;
    let mut last_grid = None;
    for (index, FramePlan { trace, moment, .. }) in animation.plans().iter().enumerate() {
        writeln!(output, "{}", animation.caption(index).line())?;
        if moment.view == View::Pattern {
            continue;
        }
        let starts_a_step = matches!(moment.view, View::Step | View::Exercise | View::Beat { index: 0, .. });
        if starts_a_step && moment.pencil_marks {
            Printer { trace, narrator: animation.narrator(), in_color }.candidates(*moment, output)?;
        }
        let grid = Some(trace.grid_after(moment.steps_done()));
        if grid != last_grid {
            write_board(trace, moment.steps_done(), in_color, output)?;
            if last_grid.is_none() {
                prb::write_rules(trace.puzzle(), output)?;
            }
            writeln!(output)?;
            last_grid = grid;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Printer<'a> {
    trace: &'a Trace,
    narrator: Narrator<'a>,
    in_color: bool,
}

impl Printer<'_> {
    /// Each moment's words, and the board that it leaves.
    fn boards(self, moments: &[Moment], output: &mut dyn Write) -> io::Result<()> {
        let (trace, mut last_board) = (self.trace, None);
        for &moment in moments {
            // The closing moment has only the last step's board to show.
            let repeats_a_board = moment.view == View::Closing && last_board == Some(moment.step);
            if !repeats_a_board || trace.subject() == Subject::Replay {
                self.words(moment, output)?;
            }
            let states_the_puzzle = moment.step == 0 && trace.rests_on_candidates();
            if (moment.view == View::Question || states_the_puzzle) && moment.pencil_marks {
                self.candidates(moment, output)?;
            }
            if !repeats_a_board && !matches!(moment.view, View::Beat { with_effects: false, .. }) {
                write_board(trace, moment.steps_done(), self.in_color, output)?;
                if last_board.is_none() {
                    prb::write_rules(trace.puzzle(), output)?;
                }
                writeln!(output)?;
                last_board = Some(moment.steps_done());
            }
            if moment.view == View::Closing && trace.outcome() == Outcome::Stuck {
                self.line(phrase!("text-stuck", count = trace.end().empty().len()), output)?;
                writeln!(output)?;
            }
        }
        Ok(())
    }

    /// A hint is short, so it has the candidates once, and one board at its end.
    fn hint(self, moments: &[Moment], output: &mut dyn Write) -> io::Result<()> {
        let Some(&last) = moments.last() else { return Ok(()) };
        let mut has_candidates = false;
        for &moment in moments.iter().filter(|&&moment| moment.view != View::Board || moment == last) {
            self.words(moment, output)?;
            if moment.view == View::Step {
                self.rule(moment, output)?;
            }
            let needs_candidates =
                moment.view == View::Question || (moment.view == View::Step && !has_candidates);
            if needs_candidates && moment.pencil_marks {
                self.candidates(moment, output)?;
            }
            has_candidates |= moment.pencil_marks;
        }
        write_board(self.trace, last.steps_done(), self.in_color, output)?;
        prb::write_rules(self.trace.puzzle(), output)?;
        writeln!(output)
    }

    fn words(self, moment: Moment, output: &mut dyn Write) -> io::Result<()> {
        match moment.view {
            View::Beat { index, .. } => self.beat(moment, index, output),
            View::Closing if self.trace.subject() != Subject::Solve => {
                // The board that follows has no pencil marks.
                let bare = Moment { pencil_marks: false, ..moment };
                let Caption { heading, sentence, .. } = Caption::of(self.trace, bare, self.narrator);
                let [heading, sentence] = [heading, sentence].map(Phrase::verbatim);
                self.line(phrase!("text-closing", heading, sentence), output)
            }
            _ => self.line(self.headline(moment), output),
        }
    }

    fn headline(self, moment: Moment) -> Phrase {
        let Self { trace, narrator, .. } = self;
        let Some(step) = moment.step.checked_sub(1).map(|index| &trace.steps()[index]) else {
            return phrase!("text-start", count = trace.start().empty().len());
        };
        let as_drawn = || Phrase::verbatim(Caption::of(trace, moment, narrator).sentence);
        if let View::Folded { first } = moment.view {
            return phrase!("text-folded", first, last = moment.step, sentence = as_drawn());
        }
        let number = moment.step;
        if moment.asks_for_a_move(trace) {
            let heading = phrase!("title-question");
            return phrase!("text-step", number, strategy = heading.clone(), heading, sentence = as_drawn());
        }
        let heading = Phrase::verbatim(review::heading(step, narrator));
        let strategy = if step.is_guess() { heading.clone() } else { Phrase::verbatim(step.strategy()) };
        if moment.view == View::Question {
            return phrase!("text-step", number, strategy, heading, sentence = as_drawn());
        }
        let quote = review::own_text(step, narrator)
            .map(|text| phrase!("replay-own-text", text = Phrase::verbatim(text)));
        let sentence =
            Phrase::sentences([Phrase::verbatim(narrator.read(step.brief()))].into_iter().chain(quote));
        match review::verdict(step, narrator) {
            Some(verdict) => phrase!("text-step-judged", number, strategy, heading, verdict, sentence),
            None => phrase!("text-step", number, strategy, heading, sentence),
        }
    }

    /// A beat, indented by its depth. The first comes after the step in brief, and the candidates that it
    /// argues from.
    fn beat(self, moment: Moment, index: usize, output: &mut dyn Write) -> io::Result<()> {
        if index == 0 {
            self.line(self.headline(moment), output)?;
            self.rule(moment, output)?;
            self.candidates(moment, output)?;
        }
        let beat = &self.trace.steps()[moment.step - 1].argument()[index];
        writeln!(output, "{}{}", "  ".repeat(beat.depth() + 1), self.narrator.read(&beat.text))
    }

    /// What to look for, where a step is hard.
    fn rule(self, moment: Moment, output: &mut dyn Write) -> io::Result<()> {
        let is_hard = moment.shown_step(self.trace).is_some_and(Step::is_hard);
        let rule = Caption::of(self.trace, moment, self.narrator).look_for().filter(|_| is_hard);
        rule.into_iter().try_for_each(|rule| self.line(rule, output))
    }

    fn line(self, phrase: Phrase, output: &mut dyn Write) -> io::Result<()> {
        writeln!(output, "{}", self.narrator.say(&phrase))
    }

    /// Each empty cell's candidates before a moment's step, under the names of the columns. A filled cell has a
    /// dot, and one that would answer the moment's question has a question mark.
    fn candidates(self, moment: Moment, output: &mut dyn Write) -> io::Result<()> {
        let trace = self.trace;
        let board = trace.board_after(moment.step.saturating_sub(1));
        let concealed = question::concealed(trace, moment);
        let rules = trace.puzzle().rules();
        let symbols = trace.symbols();
        let between = if symbols == Symbols::Numbers && rules.size() > 9 { "," } else { "" };
        let marks = |cell| match board.grid().get(cell) {
            Some(_) => ".".to_owned(),
            None if concealed.contains(cell) => "?".to_owned(),
            None => board.candidates(cell).map(|digit| symbols.of(digit)).collect::<Vec<_>>().join(between),
        };
        let names = |kind: HouseKind| -> Vec<String> {
            let lines = trace.geometry().houses_of_kind(kind);
            lines
                .map(|line| {
                    self.narrator.say(&phrase!(
                        "text-line-name",
                        kind = kind.name(),
                        number = Phrase::Label(line)
                    ))
                })
                .collect()
        };
        let columns = names(HouseKind::Column);
        let rows = names(HouseKind::Row);
        let cells: Vec<String> = rules.cells().map(marks).collect();
        let widest = |texts: &[String]| texts.iter().map(|text| text.chars().count()).max().unwrap_or(1);
        let width = widest(&cells).max(widest(&columns));
        let margin = widest(&rows);
        let box_columns = rules.box_shape().map_or(rules.size(), |(_, columns)| columns);
        let in_boxes = |texts: &[String], between: &str| {
            let padded: Vec<String> = texts.iter().map(|text| format!("{text:width$}")).collect();
            padded.chunks(box_columns.into()).map(|cells| cells.join(" ")).collect::<Vec<_>>().join(between)
        };
        self.line(phrase!("text-candidates"), output)?;
        writeln!(output, "  {:margin$}   {}", "", in_boxes(&columns, "   ").trim_end())?;
        for (name, row) in rows.iter().zip(cells.chunks(rules.size().into())) {
            writeln!(output, "  {name:margin$} | {} |", in_boxes(row, " | "))?;
        }
        Ok(())
    }
}

fn write_board(trace: &Trace, steps: usize, in_color: bool, output: &mut dyn Write) -> io::Result<()> {
    let (grid, mut looks) = (trace.grid_after(steps), [None; Cell::COUNT]);
    if in_color {
        trace.givens().digits().for_each(|given| looks[given.cell().index()] = Some(BOLD));
        for placed in trace.placed_after(steps) {
            looks[placed.cell().index()] =
                placed.level().checked_sub(1).map(|index| LEVEL_COLORS[usize::from(index)]);
        }
        grid.digits()
            .filter(|&digit| trace.is_wrong(digit))
            .for_each(|wrong| looks[wrong.cell().index()] = Some(WRONG));
    }
    prb::write_grid(trace.puzzle(), &grid, |cell| looks[cell.index()], output)
}
