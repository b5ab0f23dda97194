//! Pages that someone has written on.

use fastrand::Rng;
use sudoku_render::image::{ImageFormat, RgbImage};
use sudoku_render::{Puzzles, Solver};

use super::camera::photographed;
use super::drawing::{Pen, printed};
use super::hand::{BALLPOINT, FELT_TIP, Hand, PENCIL};
use super::{entries, file_of, progress_in, read};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

fn written_on(progress: &str, hand: Hand, random: &mut Rng) -> RgbImage {
    let mut page = printed(EXAMPLE, Pen::default());
    hand.fill(&mut page, progress, random);
    page
}

#[test]
fn print_is_the_puzzle_and_handwriting_the_progress() {
    let mut random = Rng::with_seed(1);
    for hand in [BALLPOINT, FELT_TIP, PENCIL] {
        for count in [3, 25, 53] {
            let photo = photographed(&written_on(&entries(count), hand, &mut random), &mut random);
            let puzzle = read(&photo).unwrap_or_else(|error| panic!("{:?} {count}: {error}", hand.color));
            assert_eq!(puzzle.givens().to_string(), EXAMPLE, "{:?} {count}", hand.color);
            assert_eq!(progress_in(&puzzle), entries(count), "{:?}: {:?}", hand.color, puzzle.notes());
        }
    }
}

#[test]
fn a_wrong_digit_is_named_as_a_mistake_or_doubted() {
    let mut random = Rng::with_seed(2);
    let blanks: Vec<_> = (0..81).filter(|&place| &entries(25)[place..=place] != ".").collect();
    let mut named = 0;
    for (wrong, hand) in ('1'..='9').zip([BALLPOINT, FELT_TIP, PENCIL].repeat(3)) {
        let others = blanks.iter().filter(|&&place| !EXAMPLE_SOLVED[place..].starts_with(wrong));
        let place = *random.choice(others.collect::<Vec<_>>()).unwrap();
        let mut progress = entries(25);
        progress.replace_range(place..=place, &wrong.to_string());
        let photo = photographed(&written_on(&progress, hand, &mut random), &mut random);
        let cell = format!("r{}c{}", place / 9 + 1, place % 9 + 1);
        match Puzzles::new(&file_of(&photo, ImageFormat::Jpeg)[..]).for_hint().next().unwrap() {
            Ok(puzzle) => {
                let hint = Solver::default().hint(&puzzle).unwrap();
                let mistakes: Vec<_> =
                    hint.mistakes().iter().map(|one| one.candidate().cell().to_string()).collect();
                assert_eq!(mistakes, [cell]);
                named += 1;
            }
            Err(error) => assert!(error.cells().iter().any(|doubted| doubted.to_string() == cell), "{error}"),
        }
    }
    assert!(named >= 7, "{named}");
}

#[test]
fn small_notes_in_corners_are_no_digits() {
    let mut random = Rng::with_seed(3);
    for count in [0, 12] {
        let mut page = written_on(&entries(count), BALLPOINT, &mut random);
        let small = Hand { height: 0.22, width: 0.03, ..BALLPOINT };
        for place in (40..81).filter(|&place| &EXAMPLE[place..=place] == ".") {
            for (right, down) in [(0.2, 0.22), (0.42, 0.22), (0.8, 0.78)].into_iter().take(1 + place % 3) {
                let middle = ((place % 9) as f32 + right, (place / 9) as f32 + down);
                small.write(&mut page, random.char('1'..='9'), middle, &mut random);
            }
        }
        let puzzle = read(&photographed(&page, &mut random)).unwrap();
        assert_eq!((puzzle.givens().to_string().as_str(), progress_in(&puzzle)), (EXAMPLE, entries(count)));
        assert_eq!(puzzle.notes(), [""; 0]);
    }
}

#[test]
#[cfg(feature = "cli")]
fn only_a_run_that_needs_the_progress_asks_about_a_scrawl() {
    let mut random = Rng::with_seed(4);
    let mut page = written_on(&entries(10), BALLPOINT, &mut random);
    let scrawl = [(0.2, 0.25), (0.8, 0.3), (0.25, 0.5), (0.75, 0.8), (0.3, 0.75), (0.7, 0.2), (0.5, 0.8)];
    scrawl.windows(2).for_each(|ends| {
        super::drawing::stroke(&mut page, ends[0], ends[1], BALLPOINT.width, BALLPOINT.color)
    });
    let photo = photographed(&page, &mut random);
    let sandbox = crate::common::sandbox::Sandbox::new();
    sandbox.write("a.jpg", file_of(&photo, ImageFormat::Jpeg));
    let doubt = "the handwriting in r1c1 cannot be read with certainty";

    sandbox.run("a.jpg -f json").ends(0, doubt);
    sandbox.run(&format!("a.jpg --hint --progress {}", entries(3))).succeeds();
    for option in ["--hint", "--resume"] {
        sandbox.run(&format!("a.jpg {option} -f json")).ends(1, doubt);
    }

    let error = Puzzles::new(&file_of(&photo, ImageFormat::Png)[..]).for_hint().next().unwrap().unwrap_err();
    let corrected: sudoku_render::Puzzle = error
        .best_reading()
        .unwrap()
        .replacen('?', &format!("+{}", &EXAMPLE_SOLVED[..1]), 1)
        .parse()
        .unwrap();
    assert_eq!((corrected.givens().to_string().as_str(), progress_in(&corrected)), (EXAMPLE, entries(10)));
}

#[test]
fn a_puzzle_that_was_copied_by_hand_is_all_givens() {
    let mut random = Rng::with_seed(5);
    let mut page = printed(&".".repeat(81), Pen::default());
    BALLPOINT.fill(&mut page, EXAMPLE, &mut random);
    let puzzle = read(&photographed(&page, &mut random)).unwrap();
    assert_eq!((puzzle.givens().to_string().as_str(), puzzle.placed()), (EXAMPLE, &[][..]));
}
