//! What the command prints about itself. The man page and completions come from the same definitions as `--help`.

use std::io::{self, Write};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use sudoku_render::{Language, Options, Strategy, Technique};

const REQUESTS: [&str; 4] = ["list-strategies", "print-catalog", "man", "completions"];

pub fn arguments() -> [Arg; 4] {
    let [strategies, catalog, man, completions] =
        REQUESTS.map(|name| Arg::new(name).long(name).help_heading("Other").hide_short_help(true));
    let language = |code: &str| {
        Language::named(code)
            .ok_or_else(|| format!("choose {}", Language::codes().collect::<Vec<_>>().join(", ")))
    };
    [
        strategies.action(ArgAction::SetTrue).help("Describe the strategies."),
        catalog
            .value_name("CODE")
            .value_parser(language)
            .help("Print a language's messages, as a start for a catalog of your own."),
        man.action(ArgAction::SetTrue).help("Print the man page."),
        completions
            .value_name("SHELL")
            .value_parser(value_parser!(Shell))
            .help("Print completions for a shell."),
    ]
}

fn all_requested(matches: &ArgMatches) -> impl Iterator<Item = &'static str> {
    REQUESTS.into_iter().filter(|name| matches.value_source(name) == Some(ValueSource::CommandLine))
}

/// The option that asks for a text instead of a solve, if one does.
pub fn requested(matches: &ArgMatches) -> Option<&'static str> {
    all_requested(matches).next()
}

/// All else that is on the command line.
pub fn idle_beside(request: &str, matches: &ArgMatches, options: &Options) -> Vec<String> {
    let others = options.given().chain(all_requested(matches)).filter(|&name| name != request);
    let puzzle = options.puzzles.first().map(|_| "PUZZLE".to_owned());
    puzzle.into_iter().chain(others.map(|name| format!("--{name}"))).collect()
}

pub fn text(request: &str, matches: &ArgMatches, mut command: Command) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    if request == "list-strategies" {
        list_strategies(&mut text)?;
    } else if let Some(language) = matches.get_one::<Language>("print-catalog") {
        text.extend(language.source().as_bytes());
    } else if request == "man" {
        clap_mangen::Man::new(command).render(&mut text)?;
    } else if let Some(&shell) = matches.get_one::<Shell>("completions") {
        clap_complete::generate(shell, &mut command, "sudoku-render", &mut text);
    }
    Ok(text)
}

fn list_strategies(output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "Level  {:28}What it finds", "Name (alias)")?;
    Technique::all().try_for_each(|technique| {
        let alias = technique.alias().map(|alias| format!(" ({alias})")).unwrap_or_default();
        let name = format!("{}{alias}", technique.name());
        writeln!(output, "{:<7}{name:28}{}", technique.level(), technique.description())
    })
}
