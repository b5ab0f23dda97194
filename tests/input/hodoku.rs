//! HoDoKu's steps in each form that it prints, and its grids with the cells of a step flagged.

use sudoku_render::{Puzzle, Puzzles, RecordedStep};

use crate::common::EXAMPLE;

fn steps(text: &str) -> Vec<RecordedStep> {
    let puzzles: Vec<_> = Puzzles::new(format!("{EXAMPLE}\n{text}").as_bytes()).for_replay().collect();
    assert_eq!(puzzles.len(), 1, "{puzzles:?} from\n{text}");
    puzzles[0].as_ref().unwrap_or_else(|error| panic!("{error}")).recorded_steps().to_vec()
}

/// A step without its name and text.
fn effects(step: &RecordedStep) -> RecordedStep {
    step.clone().name("").text("")
}

#[test]
fn only_a_steps_conclusion_is_a_move() {
    for (printed, moves) in [
        ("Naked Single: r1c1=2", "r1c1=2"),
        ("Template Set: r1c1,r7c7=2", "r1c1=2, r7c7=2"),
        ("Template Delete:  => r12c1<>4", "r12c1<>4"),
        ("Bivalue Universal Grave + 1 => r1c1<>1, r1c1<>4", "r1c1<>14"),
        ("2-String Kite: 4 in r1c2,r2c4 (connected by r1c9,r2c8) => r1c1<>4", "r1c1<>4"),
        ("Finned Franken X-Wing: 4 r1b2 c13 fr2c4 efr2c5 => r1c1,r9c12<>4", "r1c1<>4, r9c12<>4"),
        ("Continuous Nice Loop: 4 1= r1c2 =4= r2c2 -4- r2c4 =1= r1c2 =4 => r1c1<>4", "r1c1<>4"),
        ("Grouped AIC: 4 4- r1c2 =7= r12c3 -7- ALS:r2c45 =4= r2c1 -4 => r1c1<>4", "r1c1<>4"),
        ("Sue de Coq: r1c23 - {1467} (r1c9 - {14}, r2c2 - {67}) => r1c1<>4", "r1c1<>4"),
        ("Almost Locked Set XZ-Rule: A=r1c2 {14}, B=r2c12,r3c1 {1478}, X=1, Z=4 => r1c1<>4", "r1c1<>4"),
        ("Death Blossom: [r1c2],  -1- r2c1 {14},  -7- r3c12 {478} => r1c1<>4", "r1c1<>4"),
        (
            "Forcing Net Contradiction in r2c1 => r1c1=2\n  r1c1<>2 (r1c2=2) ALS:r2c45=4 r2c1<>4\n  r1c1<>2 r2c1<>1",
            "r1c1=2",
        ),
        ("Forcing Chain Verity => r1c1<>4\n  r2c1=4 r1c1<>4\n  r2c1=1 r1c2,r2c2<>1 r1c1<>4", "r1c1<>4"),
        (
            "Kraken Fish Type 1:  => r1c1<>4\n  Finned X-Wing: 4 r23 c14 fr2c8\n  r2c8 =4= r1c9 -4- r1c1",
            "r1c1<>4",
        ),
    ] {
        let expected = [moves, "r9c9=4"].map(|moves| effects(&steps(moves)[0]));
        for text in [
            format!("{printed}\nFull House: r9c9=4"),
            format!("{}\nFull House: r9c9=4", printed.replace("\n  ", "\n")),
            format!("   1/4 (2) (0/0): {printed}\n    (0) (0/0): Full House: r9c9=4"),
        ] {
            let found = steps(&text);
            assert_eq!(found.iter().map(effects).collect::<Vec<_>>(), expected, "{text}");
            assert_eq!(found[1], steps("Full House: r9c9=4")[0], "{text}");
        }
    }
}

#[test]
fn plain_moves_under_a_forcing_chain_are_steps_of_their_own() {
    assert_eq!(steps("Forcing Chain => r1c1<>4\n  r1c1 = 2 # as r7c7 shows\n  r1c2=6, r1c3=1").len(), 3);
}

const MARKED: &str = "\
.---------------------.------------------.---------------------.
| @1    @2      178   | 3     9     5    | 468   14678   148   |
| 14    13467   5     | 1467  147   8    | 9     1467    2     |
| 1489  134679  13789 | 1467  2     467  | 3468  14678   5     |
:---------------------+------------------+---------------------:
| 6     1359    2     | 1459  1458  349  | 48    489     7     |
| 19    8       4     | 1679  17    2679 | 5     3       9     |
| 7     359     39    | 459   458   2349 | 1     2489    6     |
:---------------------+------------------+---------------------:
| 3     12479   1789  | 4579  6     479  | 248   124589  1489  |
| 5     149     6     | 2     4     49   | 7     1489    13489 |
| 249   2479    79    | 8     3     1    | 246   24569   49    |
'---------------------'------------------'---------------------'";

#[test]
fn flags_on_cells_change_no_candidate() {
    let grid = |first: &str, second: &str| -> Puzzle {
        let text = MARKED.replace("@1", first).replace("@2", second);
        text.parse().unwrap_or_else(|error| panic!("{error} from\n{text}"))
    };
    let bare = grid("1248", "12467");
    // r5c9 and r8c5 have one candidate left, and are not placed.
    assert_eq!(bare.givens().to_string(), EXAMPLE);
    for (first, second) in [
        ("*1248", "#12467"),
        ("#1248", "@12467"),
        ("A1248", "B12467"),
        ("-12-4-8", "*-1-2-46-7"),
        ("C-1248", "-12467"),
    ] {
        let flagged = grid(first, second);
        assert_eq!((flagged.givens(), flagged.struck()), (bare.givens(), bare.struck()), "{first} {second}");
    }
}

#[test]
fn a_short_list_of_struck_candidates_may_be_spaced_closed_or_half_stale() {
    for (list, count) in [(":411", 1), (":411:", 1), (" :411 811", 2), (":714 211", 1)] {
        let puzzle: Puzzle = format!("{EXAMPLE}{list}").parse().unwrap();
        let in_the_corner = puzzle.struck().iter().filter(|gone| gone.cell().to_string() == "r1c1");
        assert_eq!(in_the_corner.count(), count, "{list}");
    }
}
