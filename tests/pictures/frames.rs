use sudoku_render::{Format, Settings, Style, Theme};

use super::{read, read_file};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED, animate, bytes, images, solve, steps};

#[test]
fn our_own_frames_read_back_in_every_theme() {
    for name in Theme::names() {
        for style in [Style::Explain, Style::Plain] {
            let settings = steps("..20").theme(Theme::named(name).unwrap()).style(style);
            let frames = images(&animate(solve("example"), settings));
            for (frame, placed) in [(0, 0), (20, 20)] {
                let puzzle =
                    read(&frames[frame]).unwrap_or_else(|error| panic!("{name} {style:?} {frame}: {error}"));
                let mut all = *puzzle.givens();
                all.extend(puzzle.placed().iter().copied());
                let is_right = all
                    .to_string()
                    .chars()
                    .zip(EXAMPLE_SOLVED.chars())
                    .all(|(read, right)| read == '.' || read == right);
                assert!(is_right && all.digits().count() == 28 + placed, "{name} {style:?} {frame}: {all}");
                assert_eq!(puzzle.givens().to_string(), EXAMPLE, "{name} {style:?} {frame}");
            }
        }
    }
}

#[test]
fn a_gif_gives_its_first_frame() {
    let gif = bytes(&animate(solve("example"), Settings::new()), Format::Gif);
    let puzzle = read_file(&gif).unwrap();
    assert_eq!((puzzle.givens().to_string().as_str(), puzzle.placed()), (EXAMPLE, &[][..]));
}
