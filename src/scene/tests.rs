//! Every sentence of many solves, laid out in the sizes with the least room.

#[path = "../../tests/common/generate.rs"]
mod generate;

use super::caption::Caption;
use super::display::{Scene, Shape};
use super::{Fonts, Layout, Stage, Theme};
use crate::storyboard::{self, Script, Style};
use crate::{Puzzle, Solver};

/// The default, the smallest of four shapes, and the narrowest panel beside a board.
const SIZES: [(u32, u32); 6] = [(1280, 720), (569, 320), (320, 455), (455, 455), (320, 900), (552, 420)];

/// The text drawn in the panel, once it is known to lie inside it with no two pieces overlapping.
fn panel_text(scene: &Scene, stage: Stage) -> String {
    let (area, board) = (stage.layout.panel.as_ref().unwrap().area, stage.layout.lattice.bounds());
    let (mut words, mut boxes) = (Vec::new(), Vec::<[f32; 4]>::new());
    for (shape, _) in &scene.items {
        let Shape::Text { text, x, baseline, font } = shape else { continue };
        if *x < board.right as f32 && *baseline < board.bottom {
            continue;
        }
        let (top, bottom) = (*baseline as f32 - font.cap_height(), *baseline as f32 + font.size * 0.2);
        let (left, right) = (*x, x + stage.fonts.width(text, *font));
        let slack = area.grown(2);
        assert!(left >= slack.left as f32 && right <= slack.right as f32, "{text:?} is too wide");
        assert!(top >= slack.top as f32 && bottom <= slack.bottom as f32, "{text:?} is too low");
        assert!(
            boxes.iter().all(|b| right <= b[0] || b[1] <= left || bottom <= b[2] || b[3] <= top),
            "{text:?} overlaps"
        );
        boxes.push([left, right, top, bottom]);
        words.push(text.as_str());
    }
    words.join(" ")
}

#[test]
fn no_sentence_overflows_or_is_cut() {
    let mut random = fastrand::Rng::with_seed(3);
    let inkala = Puzzle::open(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/inkala-2012.prb")).unwrap();
    let mut grids: Vec<_> = (0..150).map(|_| generate::minimal_puzzle(&mut random)).collect();
    grids.extend((0..2).map(|_| generate::disguise(inkala.givens(), &mut random)));
    let (theme, fonts) = (Theme::named("mono").unwrap(), Fonts::new(None));
    for grid in grids {
        let trace = Solver::new().solve(&Puzzle::new(grid)).unwrap();
        for (width, height) in SIZES {
            let layout = Layout::new(Style::Explain, width, height, true).unwrap();
            let stage = Stage {
                trace: &trace,
                layout: &layout,
                theme: &theme,
                fonts: &fonts,
                title: Some("A title, which takes room from the rest"),
            };
            for moment in storyboard::moments(&trace, Script::default()) {
                let (caption, drawn) = (Caption::of(&trace, moment), panel_text(&stage.scene(moment), stage));
                assert!(
                    drawn.contains(&caption.sentence) && drawn.contains(&caption.heading),
                    "{width}x{height}: {drawn}"
                );
            }
        }
    }
}
