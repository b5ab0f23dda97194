//! Notes on options that were given but change nothing, so that none is ignored in silence.

use clap::parser::ValueSource;
use clap::{ArgAction, CommandFactory};
use sudoku_render::{Destination, Format, Style};

use crate::args::Args;
use crate::plan::Plan;

/// An option on the command line.
pub struct Given {
    /// Its long name, without the dashes.
    name: String,
    /// Whether it takes one value and was given several, of which the last counts.
    is_repeated: bool,
}

/// The options that the user wrote. [`Args`] cannot tell them from defaults, and forgets repeats.
pub fn given() -> Vec<Given> {
    let usual = Args::command();
    let takes_one_value = |option: &clap::Arg| matches!(option.get_action(), ArgAction::Set);
    let keeping_repeats = usual
        .clone()
        .mut_args(|option| if takes_one_value(&option) { option.action(ArgAction::Append) } else { option });
    let Ok(matches) = keeping_repeats.try_get_matches() else { return Vec::new() };
    let mut given = Vec::new();
    for option in usual.get_arguments() {
        let id = option.get_id().as_str();
        if let Some(name) = option.get_long()
            && matches.value_source(id) == Some(ValueSource::CommandLine)
        {
            let count = matches.get_raw_occurrences(id).map_or(0, Iterator::count);
            given.push(Given { name: name.to_owned(), is_repeated: count > 1 && takes_one_value(option) });
        }
    }
    given
}

/// The notes for a run that only prints the text that `request` asks for.
pub fn beside_reference(request: &str, args: &Args, given: &[Given]) -> Vec<String> {
    let others =
        given.iter().filter(|option| option.name != request).map(|option| format!("--{}", option.name));
    let puzzle = args.puzzles.first().map(|_| "PUZZLE".to_owned());
    puzzle.into_iter().chain(others).map(|idle| format!("{idle} has no effect with --{request}")).collect()
}

/// The notes for a run that solves.
pub fn in_run(args: &Args, plan: &Plan, given: &[Given]) -> Vec<String> {
    let outputs: Vec<_> =
        plan.outputs().map(|(format, destination)| Output::new(format, destination)).collect();
    let mut notes = Vec::new();
    for Given { name, is_repeated } in given {
        let affects_any = |style| outputs.iter().any(|output| output.is_affected_by(name, style));
        let picks_puzzles = (args.generate.is_some() || args.needs.is_some())
            && ["strategies", "max-level"].contains(&name.as_str());
        if let Some(setting) = idle_setting(name, args) {
            notes.push(format!("--{name} has no effect {setting}"));
        } else if !affects_any(Style::Explain) && !picks_puzzles {
            let mut kinds: Vec<_> = outputs.iter().map(Output::description).collect();
            kinds.dedup();
            notes.push(format!("--{name} has no effect on {}", kinds.join(" or ")));
        } else if args.sheet.is_none() && affects_any(Style::Explain) && !affects_any(args.style) {
            let style = if args.style == Style::Plain { "plain" } else { "board" };
            notes.push(format!("--{name} has no effect with --style {style}"));
        } else if let Some(stronger) = overriding(name, args, &outputs) {
            notes.push(format!("--{name} has no effect with --{stronger}"));
        } else if *is_repeated {
            notes.push(format!("--{name} is given more than once, and only the last counts"));
        }
    }
    notes
}

/// What about a sheet or a generator leaves an option nothing to do, if anything does.
fn idle_setting(option: &str, args: &Args) -> Option<&'static str> {
    match option {
        "paper" if args.sheet.is_none() => Some("without --sheet"),
        "style" | "size" | "candidates" | "fold" | "walk" | "reveal" | "ask" if args.sheet.is_some() => {
            Some("with --sheet")
        }
        "all" if args.generate.is_some() => Some("with --generate"),
        _ => None,
    }
}

/// The option that takes the place of one, if any does.
fn overriding(option: &str, args: &Args, outputs: &[Output]) -> Option<&'static str> {
    let has_text = outputs.iter().any(|output| output.format == Format::Text);
    match option {
        "no-prune" | "resume" if args.replay => Some("replay"),
        "walk" | "reveal" if args.ask => Some("ask"),
        "walk" if args.reveal && !has_text => Some("reveal"),
        _ => None,
    }
}

struct Output {
    format: Format,
    /// A folder of frames comes with a list of their durations.
    is_folder: bool,
    is_one_still: bool,
}

impl Output {
    /// Without a destination, it goes to standard output.
    fn new(format: Format, destination: Option<&Destination>) -> Self {
        let is_folder = destination.is_some_and(Destination::is_folder);
        let is_sequence = destination.is_some_and(Destination::is_sequence);
        Self { format, is_folder, is_one_still: format.is_still() && !is_folder && !is_sequence }
    }

    fn description(&self) -> String {
        let format = self.format;
        if self.is_one_still { format!("one {format} still") } else { format!("{format} output") }
    }

    fn is_affected_by(&self, option: &str, style: Style) -> bool {
        let (is_picture, is_subtitles) = (is_picture(self.format), is_subtitles(self.format));
        let is_explained = (is_picture || is_subtitles) && style != Style::Plain;
        let draws_words = is_picture && style == Style::Explain;
        let plays = !self.format.shortest_delay().is_zero();
        let is_timed = self.is_folder || plays;
        match option {
            "steps" | "fold" => shows_steps(self.format),
            "strategies" | "max-level" | "no-prune" | "resume" | "hint" | "replay" => {
                self.format != Format::Prb
            }
            "gif-opaque" => self.format == Format::Gif,
            "delay" | "hold" | "duration" => is_timed,
            "pace" => is_timed && is_explained,
            "motion" => plays && is_picture,
            "plays" => matches!(self.format, Format::Gif | Format::Apng | Format::Webp | Format::Html),
            "reveal" => is_explained && !self.is_one_still,
            "walk" | "ask" => is_explained || self.format == Format::Text,
            "style" => is_picture || is_subtitles,
            "size" | "theme" | "candidates" => is_picture,
            "font" => draws_words,
            // The documents have words of their own, whatever the style.
            "lang" => match self.format {
                Format::Prb => false,
                Format::Pdf | Format::Pptx | Format::Svg | Format::Html => true,
                _ => !is_picture || style != Style::Plain,
            },
            // The other formats keep it in their metadata.
            "title" => draws_words || !matches!(self.format, Format::Webp | Format::Prb),
            _ => true,
        }
    }
}

pub fn is_subtitles(format: Format) -> bool {
    matches!(format, Format::Srt | Format::Vtt)
}

pub fn is_picture(format: Format) -> bool {
    shows_steps(format) && format != Format::Text && !is_subtitles(format)
}

/// Whether a format shows the chosen steps. The trace always has them all, and the puzzle alone none.
pub fn shows_steps(format: Format) -> bool {
    !matches!(format, Format::Json | Format::Prb)
}
