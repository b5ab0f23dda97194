//! The command line, built from the library's table of options.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use sudoku_render::{Input, OptionError, OptionSpec, Options};

use crate::reference;

const ABOUT: &str = "Solves a Sudoku as a person would, and shows why each step holds.";

const JOBS: &str = "\
Animate a solve      sudoku-render puzzle.txt -o solve.gif
Make slides          sudoku-render puzzle.txt --slides 12 -o talk.pptx
Teach a technique    sudoku-render --teach x-wing --narrate -o x-wing.mp4
Teach the rules      sudoku-render --teach rules --boxes 2x2 -o rules.gif
Get a hint           sudoku-render screenshot.png --hint
Print puzzles        sudoku-render --generate 12 --grade easy --sheet 6
Judge your steps     sudoku-render my-steps.txt --replay -o steps.gif
Check golden frames  sudoku-render puzzle.txt --style plain -o golden/ --check";

const EXIT_CODES: &str = "\
Exit codes: 0 done, 1 bad input or a failed write, 2 wrong usage, 3 stuck,
4 --check differs, 5 a mistake on the last board of --hint or --replay";

/// The options that most people need, which are all that `-h` shows, each in a few words.
const COMMON: [(&str, &str); 9] = [
    ("output", "A .gif, .pptx, .pdf, .html, .mp4, or folder/"),
    ("steps", "Only these steps: 12, 3-6, hard or a strategy"),
    ("delay", "How long each frame shows: 500 or 0.5s"),
    ("lesson", "A finished lesson on the puzzle"),
    ("teach", "Teach strategies, levels 1 to 7, or rules"),
    ("size", "Pixels, such as 1920x1080"),
    ("theme", "classic, light, dark, colorblind or mono"),
    ("lang", "en, de, es, fr or zh"),
    ("hint", "Show the next digit from your position"),
];

pub fn command() -> Command {
    let puzzles = Arg::new("puzzle")
        .value_name("PUZZLE")
        .action(ArgAction::Append)
        .value_parser(value_parser!(OsString))
        .help("A file, a photo, a grid, a link, or - for standard input");
    Command::new("sudoku-render")
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .before_help(JOBS)
        .after_help("--help shows all the options.")
        .after_long_help(EXIT_CODES)
        .help_template("{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}")
        .max_term_width(100)
        .args_override_self(true)
        .arg(puzzles)
        .args(Options::specs().iter().map(argument))
        .args(reference::arguments())
}

fn argument(spec: &OptionSpec) -> Arg {
    let name = spec.name();
    let mut argument = Arg::new(name).long(name);
    if ["output", "format", "jobs", "quiet"].contains(&name) {
        argument = argument.short(name.chars().next());
    }
    argument = match COMMON.iter().find(|(common, _)| *common == name) {
        Some((_, brief)) => argument.help(*brief).long_help(spec.help()),
        None => argument.help(spec.help()).help_heading(spec.heading()).hide_short_help(true),
    };
    let Some(placeholder) = spec.placeholder() else {
        return argument.action(ArgAction::SetTrue);
    };
    argument
        .action(ArgAction::Append)
        .value_name(match name {
            "theme" | "lang" => "NAME_OR_FILE",
            "font" => "FILE",
            _ => placeholder,
        })
        .value_parser(AnyText { choices: spec.choices() })
        .allow_hyphen_values(["output", "title", "progress"].contains(&name))
        .allow_negative_numbers(placeholder == "TIME")
}

pub fn options(matches: &ArgMatches) -> Result<Options, OptionError> {
    let values = |name| matches.get_many::<OsString>(name).into_iter().flatten();
    let mut options = Options::default();
    options.puzzles = values("puzzle").map(Input::from_argument).collect();
    for spec in Options::specs() {
        let name = spec.name();
        if spec.placeholder().is_some() {
            values(name).try_for_each(|value| options.set(name, value))?;
        } else if matches.get_flag(name) {
            options.set(name, "true")?;
        }
    }
    Ok(options)
}

/// Leaves the parsing to the library, but names the choices for `--help` and the completions.
#[derive(Clone)]
struct AnyText {
    choices: Vec<&'static str>,
}

impl TypedValueParser for AnyText {
    type Value = OsString;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, value: &OsStr) -> Result<OsString, clap::Error> {
        Ok(value.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = self.choices.iter().copied().map(PossibleValue::new);
        if self.choices.is_empty() { None } else { Some(Box::new(choices)) }
    }
}
