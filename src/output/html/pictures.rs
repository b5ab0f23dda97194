//! Scenes as the player draws them: the board as SVG elements, and the panel as text.

use std::collections::HashMap;
use std::io;

use serde::Serialize;

use super::table::{self, Spoken};
use crate::animation::Animation;
use crate::output::svg::Markup;
use crate::scene::color::Color;
use crate::scene::display::Movement;
use crate::scene::display::MovingPart;
use crate::scene::display::{Item, Scene, Shape};
use crate::scene::font::Fonts;
use crate::scene::meaning::{Marks, Voice};
use crate::scene::plane::Rect;
use crate::sorting::Sort;
use crate::storyboard::{FramePlan, TimedMoment};

/// Pictures share most of their elements and cells, so each text is stored once and named by its index.
#[derive(Default, Serialize)]
pub(super) struct Album {
    texts: Vec<String>,
    pictures: Vec<Picture>,
}

type TextIndex = u32;

#[derive(Serialize)]
struct Picture {
    view: String,
    elements: Vec<TextIndex>,
    arrivals: Vec<Arrival>,
    /// What a screen reader says for each cell.
    cells: Vec<TextIndex>,
    /// The heading's, if there is a panel.
    color: Option<String>,
    paragraphs: Vec<Paragraph>,
    key: Vec<KeyEntry>,
}

/// A run of a picture's elements that arrives, in milliseconds and the picture's own pixels.
#[derive(Serialize)]
struct Arrival {
    first: usize,
    count: usize,
    delay: u128,
    time: u128,
    x: i32,
    y: i32,
    /// How far a line runs from there. What grows has none.
    reach: Option<i32>,
    replaces: Vec<TextIndex>,
}

#[derive(Serialize)]
struct Paragraph {
    voice: &'static str,
    spans: Vec<Span>,
    cases: Vec<String>,
}

#[derive(Serialize)]
struct Span {
    text: TextIndex,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<String>,
}

#[derive(Serialize)]
struct KeyEntry {
    view: String,
    elements: Vec<TextIndex>,
    label: TextIndex,
}

impl Album {
    /// For a browser that runs no scripts.
    pub(super) fn first_board(&self) -> String {
        self.pictures[0].elements.iter().map(|&index| self.texts[index as usize].as_str()).collect()
    }
}

pub(super) fn view_box(rect: Rect) -> String {
    format!("{} {} {} {}", rect.left, rect.top, rect.width(), rect.height())
}

/// A text item of a scene, as a key. Lengths are by their bits.
#[derive(PartialEq, Eq, Hash)]
struct Lettering {
    text: String,
    x: u32,
    baseline: i32,
    size: u32,
    weight: u8,
    color: Color,
}

pub(super) struct Darkroom<'a> {
    markup: Markup<'a>,
    album: Album,
    indices: HashMap<String, TextIndex>,
    // Most digits and pencil marks are the same in picture after picture, so each is written out only once.
    letterings: HashMap<Lettering, TextIndex>,
    spoken_cells: HashMap<Spoken, TextIndex>,
}

impl<'a> Darkroom<'a> {
    pub(super) fn new(fonts: &'a Fonts) -> Self {
        Self {
            markup: Markup::new(fonts),
            album: Album::default(),
            indices: HashMap::new(),
            letterings: HashMap::new(),
            spoken_cells: HashMap::new(),
        }
    }

    pub(super) fn picture_count(&self) -> usize {
        self.album.pictures.len()
    }

    /// Adds a picture for each turn.
    pub(super) fn develop(&mut self, animation: &Animation, turns: &[TimedMoment]) -> io::Result<()> {
        let new_stage = || |index: usize| animation.scene(turns[index].moment);
        animation.encode_frames(turns.len(), new_stage, |index, scene| {
            let picture = self.picture(animation, turns[index], &scene);
            self.album.pictures.push(picture);
            Ok(())
        })
    }

    /// The pictures, and the SVG definitions that they refer to.
    pub(super) fn finish(self) -> (Album, String) {
        (self.album, self.markup.definitions())
    }

    fn picture(&mut self, animation: &Animation, turn: TimedMoment, scene: &Scene) -> Picture {
        let meaning = &scene.meaning;
        let heading = meaning.passages.iter().find(|passage| passage.voice == Voice::Heading);
        let mut picture = Picture {
            view: view_box(animation.layout().board_area()),
            elements: self.elements(&scene.items[..meaning.board_items]),
            arrivals: scene
                .moving_parts
                .iter()
                .map(|moving_part| self.arrival(animation, turn, moving_part))
                .collect(),
            cells: self.cells(animation, &animation.plans()[turn.moment], &meaning.marks),
            color: heading.map(|heading| heading.color.to_string()),
            paragraphs: Vec::new(),
            key: Vec::new(),
        };
        for passage in &meaning.passages {
            let voice = match passage.voice {
                Voice::Notice | Voice::Earlier => "aside",
                Voice::Rule => "rule",
                Voice::Sentence => "sentence",
                Voice::Title | Voice::Counter | Voice::Part | Voice::Heading => continue,
            };
            let cases = passage.cases.iter().map(Color::to_string).collect();
            let mut spans = Vec::new();
            for span in &passage.spans {
                spans.push(Span {
                    text: self.index(span.text.clone()),
                    color: span.color.map(|color| color.to_string()),
                });
            }
            picture.paragraphs.push(Paragraph { voice, spans, cases });
        }
        // The picture's key is laid from the bottom up.
        let mut key: Vec<_> = meaning.key.iter().collect();
        key.order_by_key(|entry| entry.icon_area.top);
        for entry in key {
            let (view, elements) =
                (view_box(entry.icon_area), self.elements(&scene.items[entry.icon.clone()]));
            picture.key.push(KeyEntry { view, elements, label: self.index(entry.label.clone()) });
        }
        picture
    }

    fn arrival(&mut self, animation: &Animation, turn: TimedMoment, moving_part: &MovingPart) -> Arrival {
        let (origin, reach, replaces) = match &moving_part.movement {
            Movement::Grow { center, replaces } => (*center, None, self.elements(replaces)),
            Movement::Draw { from, to } => (*from, Some((*to - *from).length() as i32), Vec::new()),
        };
        let share = |share: f32| animation.motion_time(turn).mul_f32(share).as_millis();
        Arrival {
            first: moving_part.items.start,
            count: moving_part.items.len(),
            delay: share(moving_part.during.start),
            time: share(moving_part.during.end - moving_part.during.start),
            x: origin.x.round() as i32,
            y: origin.y.round() as i32,
            reach,
            replaces,
        }
    }

    fn cells(&mut self, animation: &Animation, plan: &FramePlan, marks: &Marks) -> Vec<TextIndex> {
        let index_of = |cell: Spoken| {
            if let Some(&known) = self.spoken_cells.get(&cell) {
                return known;
            }
            let index = self.index(cell.say(animation));
            self.spoken_cells.insert(cell, index);
            index
        };
        table::cells(plan, marks).into_iter().map(index_of).collect()
    }

    fn elements(&mut self, items: &[Item]) -> Vec<TextIndex> {
        items.iter().map(|(shape, color)| self.element(shape, *color)).collect()
    }

    fn element(&mut self, shape: &Shape, color: Color) -> TextIndex {
        let Shape::Text { text, x, baseline, font } = shape else { return self.written_out(shape, color) };
        let lettering = Lettering {
            text: text.clone(),
            x: x.to_bits(),
            baseline: *baseline,
            size: font.size.to_bits(),
            weight: font.weight as u8,
            color,
        };
        if let Some(&known) = self.letterings.get(&lettering) {
            return known;
        }
        let index = self.written_out(shape, color);
        self.letterings.insert(lettering, index);
        index
    }

    fn written_out(&mut self, shape: &Shape, color: Color) -> TextIndex {
        let element = self.markup.element(shape, color);
        self.index(element)
    }

    fn index(&mut self, text: String) -> TextIndex {
        *self.indices.entry(text).or_insert_with_key(|text| {
            self.album.texts.push(text.clone());
            self.album.texts.len() as TextIndex - 1
        })
    }
}
