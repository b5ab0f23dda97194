//! What the command prints about itself. The man page and completions come from the same definitions as `--help`.

use std::io::{self, Write};

use clap::CommandFactory;
use sudoku_render::{Strategy, Technique};

use crate::args::Args;

/// The option that asks for a text instead of a solve, if one does, and that text.
pub fn requested(args: &Args) -> io::Result<Option<(&'static str, Vec<u8>)>> {
    let mut text = Vec::new();
    let request = if args.list_strategies {
        list_strategies(&mut text)?;
        "list-strategies"
    } else if let Some(language) = &args.print_catalog {
        text.extend(language.source().as_bytes());
        "print-catalog"
    } else if args.man {
        clap_mangen::Man::new(Args::command()).render(&mut text)?;
        "man"
    } else if let Some(shell) = args.completions {
        clap_complete::generate(shell, &mut Args::command(), "sudoku-render", &mut text);
        "completions"
    } else {
        return Ok(None);
    };
    Ok(Some((request, text)))
}

fn list_strategies(output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "Level  {:28}What it finds", "Name (alias)")?;
    Technique::all().try_for_each(|technique| {
        let alias = technique.alias().map(|alias| format!(" ({alias})")).unwrap_or_default();
        let name = format!("{}{alias}", technique.name());
        writeln!(output, "{:<7}{name:28}{}", technique.level(), technique.description())
    })
}
