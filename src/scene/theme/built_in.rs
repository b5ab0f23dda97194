//! The themes that come with the program.

use super::Theme;
use crate::scene::color::Color;

pub(super) const NAMED: [(&str, Theme); 5] =
    [("classic", CLASSIC), ("light", LIGHT), ("dark", DARK), ("colorblind", COLORBLIND), ("mono", MONO)];

const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color([red, green, blue])
}

const fn gray(value: u8) -> Color {
    Color([value; 3])
}

/// Most marks borrow the levels' colors, which costs the palette nothing. The second case has one of its own.
const fn with_levels(theme: Theme, second_case: Color, levels: [Color; 7]) -> Theme {
    let cases = [levels[0], second_case, levels[6]];
    let sets = [levels[2], levels[4], levels[3]];
    Theme { levels, removed: levels[1], fin: levels[2], cases, sets, ..theme }
}

const INK: Color = rgb(16, 22, 18);

pub(super) const CLASSIC: Theme = with_levels(
    Theme {
        page: gray(255),
        text: INK,
        muted: rgb(82, 94, 86),
        track: rgb(222, 228, 224),
        boxes: [rgb(192, 255, 192), rgb(134, 178, 134)],
        tints: [rgb(255, 236, 140), rgb(240, 212, 116)],
        cell_line: rgb(78, 116, 82),
        box_line: INK,
        given: INK,
        levels: [INK; 7],
        removed: INK,
        fin: INK,
        cases: [INK; 3],
        sets: [INK; 3],
        level_pips: false,
        is_printed: false,
    },
    rgb(192, 86, 0),
    [
        rgb(0, 50, 210),
        rgb(170, 0, 0),
        rgb(128, 0, 170),
        rgb(112, 70, 0),
        rgb(0, 92, 110),
        rgb(165, 0, 100),
        rgb(0, 96, 0),
    ],
);

const LIGHT: Theme = Theme {
    muted: rgb(88, 96, 110),
    track: rgb(224, 228, 234),
    boxes: [rgb(234, 239, 246), rgb(208, 217, 230)],
    tints: [rgb(255, 244, 180), rgb(244, 226, 146)],
    cell_line: rgb(140, 150, 166),
    ..CLASSIC
};

const CHALK: Color = rgb(240, 243, 246);

const DARK: Theme = with_levels(
    Theme {
        page: rgb(10, 12, 16),
        text: CHALK,
        muted: rgb(164, 174, 188),
        track: rgb(52, 60, 72),
        boxes: [rgb(58, 68, 82), rgb(38, 46, 58)],
        tints: [rgb(92, 80, 34), rgb(74, 64, 24)],
        cell_line: rgb(104, 116, 134),
        box_line: rgb(200, 208, 220),
        given: CHALK,
        ..CLASSIC
    },
    rgb(255, 176, 64),
    [
        rgb(124, 184, 255),
        rgb(255, 140, 128),
        rgb(208, 164, 255),
        rgb(246, 196, 96),
        rgb(84, 220, 226),
        rgb(255, 146, 210),
        rgb(142, 228, 128),
    ],
);

/// The first three levels differ along blue and orange and in lightness, which all common forms of
/// color blindness keep.
const COLORBLIND: Theme = with_levels(
    Theme { boxes: [gray(238), gray(214)], cell_line: gray(140), muted: gray(90), level_pips: true, ..LIGHT },
    rgb(158, 32, 108),
    [
        rgb(0, 100, 208),
        rgb(186, 74, 0),
        rgb(56, 16, 124),
        rgb(96, 64, 0),
        rgb(0, 108, 112),
        rgb(158, 32, 108),
        gray(76),
    ],
);

const MONO: Theme = with_levels(
    Theme {
        text: gray(0),
        track: gray(220),
        boxes: [gray(255), gray(238)],
        tints: [gray(208), gray(198)],
        cell_line: gray(120),
        box_line: gray(0),
        given: gray(0),
        ..COLORBLIND
    },
    gray(56),
    [gray(56); 7],
);
