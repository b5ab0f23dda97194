//! The puzzles in `puzzles/`, for unit tests. With the real reader in them, those would take a third longer to build.

use super::{Digit, Grid, Puzzle, Rules};

pub(crate) fn puzzle(name: &str) -> Puzzle {
    let text = std::fs::read_to_string(format!("{}/puzzles/{name}.prb", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let values = |text: &str| -> Vec<u8> {
        let cells = text.chars().filter(|cell| !cell.is_whitespace());
        cells.map(|cell| cell.to_digit(17).unwrap_or(0) as u8).collect()
    };
    // Both `Rules:` and `Regions:` start so, and no digit does.
    let (cells, rest) = text.split_once('R').unwrap_or((&text, ""));
    let cells = values(cells);
    let usual = Rules::usual(cells.len().isqrt() as u8).unwrap();
    let rules = match name {
        "diagonal" => usual.with_diagonals(),
        "windoku" => usual.with_windows().unwrap(),
        "jigsaw" => Rules::with_regions(&values(rest.split_once(':').unwrap().1)).unwrap(),
        _ => usual,
    };
    let mut givens = Grid::empty(&rules);
    for (cell, value) in rules.cells().zip(cells) {
        givens.set(cell, value.checked_sub(1).map(|place| Digit::at(place.into())));
    }
    Puzzle::new(givens).with_rules(rules)
}
