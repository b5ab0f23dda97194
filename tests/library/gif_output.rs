use std::io::{self, Write};
use std::num::{NonZeroU16, NonZeroUsize};
use std::time::Duration;

use sudoku_render::{Format, Plays, Settings, Style, WriteError};

use crate::common::{Played, animate, bytes, decoded_png, images, play_gif, solve, steps, stuck};

fn short_gif(settings: impl FnOnce(Settings) -> Settings) -> Played {
    play_gif(&bytes(
        &animate(solve("example"), settings(steps("..3").style(Style::Plain).width(108))),
        Format::Gif,
    ))
}

fn hundredths(delay: u64, hold: Option<u64>) -> Vec<u16> {
    let timed = |settings: Settings| settings.delay(Duration::from_millis(delay));
    short_gif(|settings| hold.map(Duration::from_millis).into_iter().fold(timed(settings), Settings::hold))
        .hundredths
}

#[test]
fn decoded_frames_equal_the_drawn_ones() {
    let cases = [
        (solve("level-3"), Settings::new().size(701, 403)),
        (solve("example"), Settings::new().style(Style::Plain).width(200)),
        (stuck(), Settings::new().size(400, 640).gif_opaque(true)),
    ];
    for (trace, settings) in cases {
        let animation = animate(trace, settings);
        let (played, drawn) = (play_gif(&bytes(&animation, Format::Gif)), images(&animation));
        assert!(played.images == drawn);
        let still = decoded_png(&bytes(&animation, Format::Png));
        assert!(Some(&still) == drawn.last());
    }
}

#[test]
fn an_opaque_gif_has_no_transparency() {
    assert!(short_gif(|settings| settings).has_transparency);
    assert!(!short_gif(|settings| settings.gif_opaque(true)).has_transparency);
}

#[test]
fn frames_last_the_delay_and_the_last_one_the_hold() {
    assert_eq!(hundredths(500, None), [50, 50, 50, 150]);
    assert_eq!(hundredths(500, Some(70)), [50, 50, 50, 7]);
    assert_eq!(hundredths(25, Some(25)), [3, 2, 3, 2]);
}

#[test]
fn delays_stay_within_what_viewers_honor() {
    assert_eq!(hundredths(0, Some(5)), [2, 2, 2, 2]);
    assert_eq!(hundredths(655_340, None), [65_534; 4]);
    let too_long = Duration::from_millis(655_341);
    for settings in [Settings::new().delay(too_long), Settings::new().hold(too_long)] {
        let result = animate(solve("example"), settings).write(Format::Gif, io::sink());
        assert!(matches!(result, Err(WriteError::TooSlow { .. })));
    }
}

#[test]
fn the_loop_count_is_one_less_than_the_plays() {
    let repeat = |plays| {
        short_gif(|settings| settings.plays(NonZeroU16::new(plays).map_or(Plays::Forever, Plays::Times)))
            .repeat
    };
    assert_eq!(
        [repeat(0), repeat(1), repeat(2)],
        [gif::Repeat::Infinite, gif::Repeat::Finite(0), gif::Repeat::Finite(1)]
    );
}

#[test]
fn the_bytes_do_not_depend_on_the_number_of_threads() {
    let gif = |jobs| {
        let settings = Settings::new().width(640).jobs(NonZeroUsize::new(jobs).unwrap());
        bytes(&animate(solve("level-3"), settings), Format::Gif)
    };
    assert!(gif(1) == gif(2) && gif(1) == gif(5));
}

/// A disk with room for this many bytes.
struct Filling(usize);

impl Write for Filling {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_failed_write_is_reported_at_the_first_a_middle_and_the_last_byte() {
    let animation = animate(solve("example"), steps("..9"));
    for format in [Format::Gif, Format::Png, Format::Text, Format::Json] {
        let size = bytes(&animation, format).len();
        for room in [0, size / 2, size - 1] {
            let Err(WriteError::Io { cause, .. }) = animation.write(format, Filling(room)) else {
                panic!("{format} fitted {size} bytes in {room}");
            };
            assert_eq!(cause.kind(), io::ErrorKind::StorageFull);
        }
    }
}
