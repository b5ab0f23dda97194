use sudoku_render::image::{RgbImage, imageops};

use super::drawing::{BLACK, CELL, MARGIN, Pen, WHITE, printed, ruled, shade};
use super::{entries, givens_in, progress_in, read};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

const BLUE: [u8; 3] = [40, 90, 220];
const RED: [u8; 3] = [225, 40, 50];
const GREEN: [u8; 3] = [20, 160, 60];

#[test]
fn digits_in_another_color_or_weight_are_progress() {
    let bold = Pen { font: dejavu::sans::bold(), ..Pen::default() };
    for (setter, player) in [(Pen::default(), Pen { color: BLUE, ..Pen::default() }), (bold, Pen::default())]
    {
        for count in [5, 45] {
            let mut screen = printed(EXAMPLE, setter);
            player.fill(&mut screen, &entries(count));
            let puzzle = read(&screen).unwrap();
            assert_eq!((puzzle.givens().to_string().as_str(), puzzle.placed().len()), (EXAMPLE, count));
        }
    }
}

/// Shows a digit in r1c1, which is selected.
fn select(screen: &mut RgbImage, digit: char, ground: [u8; 3], ink: [u8; 3]) {
    shade(screen, 1, 1, ground);
    Pen { color: ink, ..Pen::default() }.write(screen, digit, 0.5, 0.5);
}

/// The example with r1c1 and r9c9 given too. It has one solution without them.
fn with_spare_givens() -> String {
    format!("{}{}{}", &EXAMPLE_SOLVED[..1], &EXAMPLE[1..80], &EXAMPLE_SOLVED[80..])
}

#[test]
fn a_highlighted_given_stays_a_given() {
    let givens = with_spare_givens();
    for (ground, ink) in [(BLUE, WHITE), ([170, 200, 240], [70, 70, 70])] {
        for count in [0, 5] {
            let mut screen = printed(&givens, Pen::default());
            Pen { color: BLUE, ..Pen::default() }.fill(&mut screen, &entries(count + 1));
            select(&mut screen, givens.chars().next().unwrap(), ground, ink);
            let puzzle = read(&screen).unwrap();
            assert_eq!(puzzle.givens().to_string(), givens, "{ground:?}");
            assert_eq!(puzzle.placed().len(), count, "{ground:?}");
        }
    }
}

#[test]
fn a_highlight_among_shaded_givens_is_a_given() {
    let givens = with_spare_givens();
    let mut screen = ruled(9, 3, WHITE, BLACK);
    for (place, _) in (0..).zip(givens.chars()).filter(|&(_, symbol)| symbol != '.') {
        shade(&mut screen, place / 9 + 1, place % 9 + 1, [205, 205, 205]);
    }
    shade(&mut screen, 1, 1, [150, 190, 250]);
    Pen::default().fill(&mut screen, &givens);
    assert_eq!(givens_in(&screen), givens);
}

#[test]
fn a_highlighted_digit_in_its_own_color_or_against_the_rules_is_the_players() {
    let right = EXAMPLE_SOLVED.chars().next().unwrap();
    for (digit, ground, ink) in [(right, [190, 220, 250], BLUE), ('9', [200, 30, 30], WHITE)] {
        let mut screen = printed(EXAMPLE, Pen::default());
        select(&mut screen, digit, ground, ink);
        let puzzle = read(&screen).unwrap();
        assert_eq!(puzzle.givens().to_string(), EXAMPLE);
        assert_eq!(puzzle.placed()[0].digit().to_string(), digit.to_string());
    }
}

#[test]
fn a_highlighted_digit_that_breaks_the_symmetry_of_a_begun_game_is_the_players() {
    let mut screen = printed(EXAMPLE, Pen::default());
    Pen { color: BLUE, ..Pen::default() }.fill(&mut screen, &entries(5));
    select(&mut screen, EXAMPLE_SOLVED.chars().next().unwrap(), BLUE, WHITE);
    let puzzle = read(&screen).unwrap();
    assert_eq!(puzzle.givens().to_string(), EXAMPLE);
    assert_eq!(puzzle.placed().len(), 5);
}

#[test]
fn digits_that_look_alike_are_all_givens() {
    let mut screen = printed(EXAMPLE, Pen::default());
    Pen::default().fill(&mut screen, &entries(5));
    let puzzle = read(&screen).unwrap();
    assert_eq!((puzzle.givens().digits().count(), puzzle.placed().len()), (28 + 5, 0));
}

#[test]
fn a_players_mistake_is_kept_and_reads_back_from_the_account() {
    let mut screen = printed(EXAMPLE, Pen::default());
    Pen { color: BLUE, ..Pen::default() }.fill(&mut screen, &format!("96{}", ".".repeat(79)));
    let puzzle = read(&screen).unwrap();
    assert_eq!(puzzle.placed().iter().map(|placed| placed.digit().get()).collect::<Vec<_>>(), [9, 6]);
    let again: sudoku_render::Puzzle = super::account_of(&screen).parse().unwrap();
    assert_eq!((again.givens(), again.placed()), (puzzle.givens(), puzzle.placed()));
}

#[test]
fn pencil_marks_are_not_digits_even_alone_in_the_middle() {
    let (mut screen, small) = (printed(EXAMPLE, Pen::default()), Pen { height: 0.24, ..Pen::default() });
    small.fill(&mut screen, &entries(6));
    for (digit, place) in ('1'..='9').zip(0..) {
        small.write(&mut screen, digit, 8.2 + 0.3 * (place % 3) as f32, 8.2 + 0.3 * (place / 3) as f32);
    }
    let puzzle = read(&screen).unwrap();
    assert_eq!((puzzle.givens().to_string().as_str(), puzzle.placed()), (EXAMPLE, &[][..]));
}

#[test]
fn a_dark_board_is_read_with_no_border_and_with_only_its_boxes_ruled() {
    let (ground, light) = ([18, 20, 26], Pen { color: [200, 205, 215], ..Pen::default() });
    let mut screen = ruled(9, 3, ground, [70, 74, 86]);
    light.fill(&mut screen, EXAMPLE);
    let inside = imageops::crop_imm(&screen, MARGIN + 2, MARGIN + 2, 9 * CELL - 4, 9 * CELL - 4).to_image();
    assert_eq!(givens_in(&inside), EXAMPLE);

    let is_box_line = |place: u32| [3, 6].iter().any(|line| place.abs_diff(MARGIN + line * CELL) <= 1);
    let mut screen = ruled(9, 3, ground, light.color);
    for (_, _, pixel) in
        screen.enumerate_pixels_mut().filter(|(x, y, _)| !is_box_line(*x) && !is_box_line(*y))
    {
        pixel.0 = ground;
    }
    light.fill(&mut screen, EXAMPLE);
    assert_eq!(givens_in(&screen), EXAMPLE);
}

/// The example with the player's digits in blue, and with some cells of either kind in another color.
fn recolored(progress: &str, color: [u8; 3], is_recolored: impl Fn(usize, char) -> bool) -> RgbImage {
    let mut screen = ruled(9, 3, WHITE, BLACK);
    for (cells, usual) in [(EXAMPLE, BLACK), (progress, BLUE)] {
        for (place, symbol) in cells.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
            let pen =
                Pen { color: if is_recolored(place, symbol) { color } else { usual }, ..Pen::default() };
            pen.write(&mut screen, symbol, (place % 9) as f32 + 0.5, (place / 9) as f32 + 0.5);
        }
    }
    screen
}

#[test]
fn the_recolored_copies_of_a_digit_are_parted_into_givens_and_progress() {
    for chosen in ['1', '3', '5', '8'] {
        let screen = recolored(&entries(20), GREEN, |_, symbol| symbol == chosen);
        let puzzle = read(&screen).unwrap();
        assert_eq!((puzzle.givens().to_string().as_str(), progress_in(&puzzle)), (EXAMPLE, entries(20)));
        assert!(super::account_of(&screen).contains("may be a given or the player's"));
    }
}

#[test]
fn a_mistake_is_the_players_whatever_is_recolored_with_it() {
    // The 9 in r1c1 clashes with the given in r1c5.
    let progress = format!("9{}", &entries(12)[1..]);
    let screens = [
        recolored(&progress, RED, |place, _| place == 0),
        recolored(&progress, RED, |place, _| place == 0 || place == 4),
        recolored(&progress, GREEN, |_, symbol| symbol == '9'),
    ];
    for (case, screen) in screens.iter().enumerate() {
        let puzzle = read(screen).unwrap_or_else(|error| panic!("{case}: {error}"));
        assert_eq!(puzzle.givens().to_string(), EXAMPLE, "{case}");
        assert_eq!(progress_in(&puzzle), progress, "{case}");
    }
}
