use sudoku_render::image::Rgb;
use sudoku_render::{Animation, Settings, SettingsError, Style, Trace};

use crate::common::{animate, images, solve, steps, stuck};

fn step_numbers(trace: Trace, settings: Settings) -> Vec<usize> {
    animate(trace, settings.width(640)).frames().map(|frame| frame.step()).collect()
}

#[test]
fn the_example_has_55_explained_frames_and_54_plain_ones() {
    let explained = animate(solve("example"), Settings::new());
    let plain = animate(solve("example"), Settings::new().style(Style::Plain));
    assert_eq!((explained.frame_count(), explained.size()), (55, (1280, 720)));
    assert_eq!((plain.frame_count(), plain.size()), (54, (720, 720)));
}

#[test]
fn a_stuck_solve_has_a_closing_frame_in_both_styles() {
    for style in [Style::Explain, Style::Plain] {
        assert_eq!(animate(stuck(), Settings::new().style(style)).frame_count(), stuck().steps().len() + 2);
    }
}

#[test]
fn a_range_includes_both_ends_and_an_open_end_the_final_frame() {
    let cases: [(&str, &[usize], &[usize]); 7] = [
        ("0", &[0], &[0]),
        ("..2", &[0, 1, 2], &[0, 1, 2]),
        ("52..53", &[52, 53], &[52, 53]),
        ("52..", &[52, 53, 53], &[52, 53]),
        ("last", &[53], &[53]),
        ("99", &[53], &[53]),
        ("99..", &[53], &[53]),
    ];
    for (range, explained, plain) in cases {
        assert_eq!(step_numbers(solve("example"), steps(range)), explained, "{range}");
        assert_eq!(step_numbers(solve("example"), steps(range).style(Style::Plain)), plain, "{range}");
    }
}

#[test]
fn a_frame_looks_the_same_in_any_range() {
    let whole = images(&animate(solve("level-3"), Settings::new().width(640)));
    assert!(images(&animate(solve("level-3"), steps("20..22").width(640))) == whole[20..=22]);
    assert!(images(&animate(solve("level-3"), steps("last").width(640))) == whole[whole.len() - 1..]);
}

#[test]
fn plain_boxes_alternate_and_digits_take_their_levels_colors() {
    let trace = solve("level-3");
    let image = images(&animate(trace.clone(), steps("last").style(Style::Plain))).remove(0);
    for number in 0..9 {
        let expected = if number % 2 == 0 { [192, 255, 192] } else { [134, 178, 134] };
        assert_eq!(image[(number % 3 * 240 + 10, number / 3 * 240 + 10)], Rgb(expected));
    }
    let colors = [[0, 50, 210], [170, 0, 0], [128, 0, 170]].map(Rgb);
    for placed in trace.steps().iter().flat_map(|step| step.placements()) {
        let (left, top) =
            (u32::from(placed.cell().column() - 1) * 80, u32::from(placed.cell().row() - 1) * 80);
        let is_used =
            |color: &&Rgb<u8>| (0..6400).any(|at| image[(left + at % 80, top + at / 80)] == **color);
        assert!(colors.iter().filter(is_used).eq([&colors[usize::from(placed.level() - 1)]]));
    }
}

#[test]
fn a_size_that_is_too_small_names_the_smallest_that_works() {
    for style in [Style::Explain, Style::Plain] {
        for (width, height) in [(100, 100), (160, 90), (50, 100), (8192, 1), (0, 0), (0, 500)] {
            let settings = Settings::new().style(style);
            let Err(SettingsError::TooSmall { smallest, .. }) =
                settings.clone().size(width, height).validate()
            else {
                panic!("{width}x{height} was accepted");
            };
            assert!(Animation::new(solve("example"), &settings.clone().size(smallest.0, smallest.1)).is_ok());
            assert!(settings.size(smallest.0 - 2, smallest.1 - 2).validate().is_err());
        }
    }
}

#[test]
fn a_side_may_be_8192_pixels_and_no_more() {
    assert!(Settings::new().size(8192, 8192).validate().is_ok());
    for settings in [Settings::new().size(500, 8193), Settings::new().width(u32::MAX)] {
        assert!(matches!(settings.validate(), Err(SettingsError::TooLarge { .. })));
    }
}
