//! Every sentence of many solves, laid out in the sizes with the least room.

use std::collections::HashSet;

use super::SOLVES;
use crate::Language;
use crate::scene::display::{Scene, Shape};
use crate::scene::font::{Fonts, Weight};
use crate::scene::plane::Rect;
use crate::scene::{FadedColors, Figure, Layout, Room, Stage, Theme, panel};
use crate::storyboard::{self, Caption, Moment, Script, Style, View};
use crate::words::Narrator;

/// The default, the smallest of four shapes, and the narrowest panel beside a board.
const SIZES: [(u32, u32); 6] = [(1280, 720), (569, 320), (320, 455), (455, 455), (320, 900), (552, 420)];

const TITLE: &str = "A title of sixty-one characters, which takes room from others";

/// The text drawn in the panel, once it is known to lie inside it with no two pieces overlapping.
fn panel_text(scene: &Scene, stage: Stage) -> String {
    let (area, board) = (stage.layout.panel.as_ref().unwrap().area, stage.layout.cell_layout.bounds());
    let (mut words, mut boxes) = (Vec::new(), Vec::<[f32; 4]>::new());
    for (shape, _) in &scene.items {
        let Shape::Text { text, x, baseline, font } = shape else { continue };
        if *x < board.right as f32 && *baseline < board.bottom {
            continue;
        }
        let (top, bottom) = (*baseline as f32 - font.cap_height(), *baseline as f32 + font.size * 0.2);
        let (left, right) = (*x, x + stage.fonts.width(text, *font));
        // A title starts a little above the board.
        let slack = Rect { top: 0, ..area.grown(2) };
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
fn no_english_sentence_overflows_or_is_cut() {
    lay_out_every_sentence("en");
}

#[test]
fn no_german_sentence_overflows_or_is_cut() {
    lay_out_every_sentence("de");
}

#[test]
fn no_spanish_sentence_overflows_or_is_cut() {
    lay_out_every_sentence("es");
}

#[test]
fn no_french_sentence_overflows_or_is_cut() {
    lay_out_every_sentence("fr");
}

#[test]
fn no_chinese_sentence_overflows_or_is_cut() {
    lay_out_every_sentence("zh");
}

#[test]
fn every_character_of_every_language_has_a_glyph_in_every_weight() {
    let fonts = Fonts::new(None);
    for language in Language::codes().filter_map(Language::named) {
        let text: String = language.characters().into_iter().collect();
        for weight in [Weight::Regular, Weight::Medium, Weight::Bold] {
            let glyphs = text.chars().zip(fonts.glyphs(&text, weight.at(10.0)));
            let missing: String =
                glyphs.filter(|(_, glyph)| glyph.id.0 == 0).map(|(letter, _)| letter).collect();
            assert_eq!(missing, "", "{language:?}");
        }
    }
}

/// Lines break at spaces, and in Chinese between letters too. The picture adds shapes to colored words.
fn without_spaces(text: &str) -> String {
    text.replace(['●', '○', '■', '□', '✗'], "").split_whitespace().collect()
}

fn lay_out_every_sentence(code: &str) {
    let language = Language::named(code).unwrap();
    let theme = Theme::named("mono").unwrap();
    let fonts = Fonts::new(None);
    let mut forms_seen = HashSet::new();
    for trace in SOLVES.iter() {
        let scale = if trace.puzzle().rules().size() > 9 { 3 } else { 1 };
        let narrator = Narrator::new(&language, trace.symbols());
        let walk = storyboard::moments(trace, &Script { walk: true, ..Script::default() });
        let beats = walk.into_iter().filter(|moment| matches!(moment.view, View::Beat { .. }));
        let moments = storyboard::moments(trace, &Script::default()).into_iter().chain(beats);
        let mut captions: Vec<_> =
            moments.map(|moment| (moment, Caption::of(trace, moment, narrator))).collect();
        // Sentences that differ only in their digits take about the same room.
        captions.retain(|(_, caption)| {
            forms_seen.insert((
                scale,
                caption.heading.clone(),
                caption.sentence.replace(char::is_numeric, "0"),
            ))
        });
        for (turn, (width, height)) in
            SIZES.map(|(width, height)| (width * scale, height * scale)).into_iter().enumerate()
        {
            let layout = Layout::new(
                Style::Explain,
                (width, height),
                Room { rules: *trace.puzzle().rules(), pencil_marks: true, title: true },
            )
            .unwrap();
            let stage = Stage {
                narrator,
                trace,
                layout: &layout,
                theme: &theme,
                faded: &FadedColors::over(&theme),
                fonts: &fonts,
                title: Some(TITLE),
                lesson_words: None,
            };
            // Inkala's thousands of beats take turns among the sizes.
            let stride = if captions.len() > 500 { SIZES.len() } else { 1 };
            let is_due = |(place, (moment, _)): &(usize, &(Moment, Caption))| {
                place % stride == turn % stride || !matches!(moment.view, View::Beat { .. })
            };
            for (_, (moment, caption)) in captions.iter().enumerate().filter(is_due) {
                let scene = panel_alone(stage, *moment);
                let drawn = panel_text(&scene, stage);
                let letters = without_spaces(&drawn);
                let mut wanted = [&caption.sentence, &caption.heading].into_iter().chain(&caption.notice);
                assert!(
                    wanted.all(|text| letters.contains(&without_spaces(text))),
                    "{width}x{height}: {drawn}"
                );
                let rule = caption.look_for().map(|rule| without_spaces(&narrator.say(&rule)));
                let has_room = turn == 0 && caption.sentence.len() < 300;
                assert!(!has_room || rule.is_none_or(|rule| letters.contains(&rule)), "no rule in {drawn}");
                assert!(all_text(&scene).contains(TITLE), "the title is cut at {width}x{height}");
            }
        }
    }
}

fn panel_alone(stage: Stage, moment: Moment) -> Scene {
    let mut scene = Scene::new(stage.layout.width, stage.layout.height, stage.theme.page);
    let figure = Figure::of(stage.trace, moment);
    panel::draw(
        &mut scene,
        stage.pen(moment, &figure),
        stage.layout.panel.as_ref().unwrap(),
        moment,
        &figure,
    );
    scene
}

fn all_text(scene: &Scene) -> String {
    let texts = scene.items.iter().filter_map(|(shape, _)| {
        if let Shape::Text { text, .. } = shape { Some(text.as_str()) } else { None }
    });
    texts.collect::<Vec<_>>().join(" ")
}
