//! Any bytes give puzzles or errors that are safe to print, and never a panic or a hang.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_render::Puzzles;

fuzz_target!(|bytes: &[u8]| {
    // The length picks the purpose, so that any puzzle file can be a seed.
    let puzzles = match bytes.len() % 3 {
        0 => Puzzles::new(bytes),
        1 => Puzzles::new(bytes).for_hint(),
        _ => Puzzles::new(bytes).for_replay(),
    };
    let mut count = 0;
    for read in puzzles {
        let message = match read {
            Ok(puzzle) => puzzle.notes().concat(),
            Err(error) => error.to_string(),
        };
        assert!(
            !message.contains(|character: char| character.is_control() && character != '\n'),
            "{message:?}"
        );
        count += 1;
    }
    assert!(count > 0, "every input gives a puzzle or an error");
});
