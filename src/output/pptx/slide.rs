//! One slide: the board and the key as pictures, and the words as text that can be edited.

use std::io;

use super::parts::{self, Size};
use super::shapes::{self, Place, TextBox};
use crate::animation::{Animation, Painter};
use crate::output::png;
use crate::raster::Window;
use crate::scene::display::Scene;
use crate::scene::meaning::{Meaning, Voice};
use crate::scene::plane::Rect;
use crate::storyboard::{Caption, View};
use crate::words::{Phrase, phrase};

/// A line's box starts this many ems above its capitals.
const ABOVE_CAPITALS: f32 = 0.24;

pub(super) struct Slide {
    pub(super) xml: String,
    /// PNG files, which are its first relationships.
    pub(super) pictures: Vec<Vec<u8>>,
    /// The XML of its notes page.
    pub(super) notes: String,
}

pub(super) struct SlideMaker<'a> {
    animation: &'a Animation,
    painter: Painter<'a>,
    /// The last slide's pictures, for those that the next has too.
    earlier: Vec<(Window, Vec<u8>)>,
    size: Size,
}

impl<'a> SlideMaker<'a> {
    pub(super) fn new(animation: &'a Animation, size: Size) -> Self {
        Self { animation, painter: animation.painter(), earlier: Vec::new(), size }
    }

    pub(super) fn make(&mut self, index: usize) -> io::Result<Slide> {
        let (layout, caption) = (self.animation.layout(), self.animation.caption(index));
        let scene = self.animation.scene(index);
        let mut pictures = vec![("Board", layout.board_area(), caption.sentence.clone())];
        let mut content = String::new();
        if let Some(panel) = &layout.panel {
            let meaning = &scene.meaning;
            let key = key_area(meaning, panel.area);
            content += &self.words(meaning, key.map_or(panel.area.bottom, |key| key.top));
            let labels = Phrase::commas(meaning.key.iter().map(|entry| Phrase::verbatim(&entry.label)));
            pictures.extend(key.map(|area| ("Key", area, self.animation.say(phrase!("slide-key", labels)))));
        } else {
            // It lies behind the board, for outlines and screen readers.
            content +=
                &parts::unseen_title(&self.animation.say(self.title(index, &caption)), self.language());
        }
        let files = self.files(&scene, pictures.iter().map(|&(_, area, _)| area))?;
        for (number, (name, area, description)) in (1..).zip(pictures) {
            content += &shapes::picture(number, name, &description, self.place(area));
        }
        let notes = parts::notes(&caption.sentence, self.language());
        Ok(Slide { xml: parts::slide(&content), pictures: files, notes })
    }

    /// A PNG file of each of some parts of a scene.
    fn files(&mut self, scene: &Scene, areas: impl Iterator<Item = Rect>) -> io::Result<Vec<Vec<u8>>> {
        let picture = self.painter.paint_scene(scene);
        let mut earlier = std::mem::take(&mut self.earlier);
        earlier.retain(|(window, _)| !picture.changed.is_near(window));
        for area in areas {
            let window = picture.canvas.window(area);
            let file = match earlier.iter().find(|(known, _)| *known == window) {
                Some((_, file)) => file.clone(),
                None => png::file(self.animation, &picture.canvas.part(&window))?,
            };
            self.earlier.push((window, file));
        }
        Ok(self.earlier.iter().map(|(_, file)| file.clone()).collect())
    }

    fn language(&self) -> &str {
        self.animation.settings().language.regional_tag()
    }

    /// One box for each voice, and the progress bar. The sentence may run down to `bottom`.
    fn words(&self, meaning: &Meaning, bottom: i32) -> String {
        let mut content = String::new();
        for passages in meaning.passages.chunk_by(|one, next| one.voice == next.voice) {
            let (first, last) = (&passages[0], &passages[passages.len() - 1]);
            let left =
                passages.iter().map(|passage| passage.area.left - shapes::indent(passage) as i32).min();
            let above = (first.font.size * ABOVE_CAPITALS) as i32;
            let area = Rect {
                left: left.unwrap_or(first.area.left),
                top: (first.area.top - above).max(0),
                right: first.area.right,
                bottom: if first.voice == Voice::Sentence { bottom } else { last.area.bottom },
            };
            let per_pixel = self.size.0 as f32 / self.animation.size().0 as f32;
            content +=
                &TextBox { passages, place: self.place(area), per_pixel, language: self.language() }.xml();
        }
        for (number, &(area, color)) in (0..).zip(&meaning.progress).filter(|(_, (area, _))| area.width() > 0)
        {
            content += &shapes::bar(number, self.place(area), color);
        }
        content
    }

    fn place(&self, area: Rect) -> Place {
        let (width, height) = self.animation.size();
        let across = |length: i32| length.max(0) as u64 * self.size.0 / u64::from(width);
        let down = |length: i32| length.max(0) as u64 * self.size.1 / u64::from(height);
        Place {
            corner: (across(area.left), down(area.top)),
            size: (across(area.width()), down(area.height())),
        }
    }

    fn title(&self, index: usize, caption: &Caption) -> Phrase {
        let part = match self.animation.plans()[index].moment.view {
            View::Question => "question",
            View::Reason { .. } => "reason",
            _ => "whole",
        };
        let slide = phrase!(
            "slide-title",
            part,
            counter = caption.position(),
            heading = Phrase::verbatim(&caption.heading)
        );
        match &self.animation.settings().title {
            Some(own) => phrase!("slide-title-titled", title = Phrase::verbatim(own), slide),
            None => slide,
        }
    }
}

/// The rows of the panel that the key takes, with a margin for what sticks out of its icons.
fn key_area(meaning: &Meaning, panel: Rect) -> Option<Rect> {
    let highest = meaning.key.iter().map(|entry| entry.icon_area).min_by_key(|area| area.top)?;
    Some(Rect { top: highest.top, ..panel }.grown(highest.height() / 4))
}
