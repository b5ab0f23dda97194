//! Rows of small pictures with labels.

use crate::board::Digit;
use crate::point::Point;
use crate::scene::display::Scene;
use crate::scene::figure::{Badge, LineKind, Token};
use crate::scene::font::{Type, Weight};
use crate::scene::meaning::KeyEntry;
use crate::scene::path::Path;
use crate::scene::plane::{Rect, Spot};
use crate::scene::symbol::{self, Pen};
use crate::scene::{Stage, pips};
use crate::words::{Hue, Phrase};

// In ems of the label's type.
const ICON: f32 = 1.1;
const BEFORE_LABEL: f32 = 0.4;
const BETWEEN: f32 = 0.95;
const ROW: f32 = 1.5;

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Given,
    Level(u8),
    /// A cell in the color of the page.
    Cleared,
    Meaning(Hue),
    Badge(Badge),
    /// A badge with the digit that it has on the board.
    Mark(Badge, Digit),
    Line(LineKind, Hue),
}

impl Icon {
    /// In ems of the label's type.
    fn width(self, stage: Stage) -> f32 {
        match self {
            Self::Line(..) => ICON * 1.9,
            Self::Level(_) | Self::Given if stage.theme.level_pips => ICON * 1.5,
            _ => ICON,
        }
    }
}

pub(super) struct Entry {
    icon: Icon,
    label: Phrase,
}

impl Entry {
    pub(super) fn new(icon: Icon, label: Phrase) -> Self {
        Self { icon, label }
    }
}

struct PlacedEntry {
    icon: Icon,
    label: String,
    left: f32,
    row: usize,
}

/// Entries set in rows.
pub(super) struct Legend {
    entries: Vec<PlacedEntry>,
    font: Type,
}

impl Legend {
    /// Fills each row up to `width`.
    pub(super) fn flow(stage: Stage, entries: Vec<Entry>, size: f32, width: f32) -> Self {
        let mut legend = Self { entries: Vec::new(), font: Weight::Regular.at(size) };
        let mut left = 0.0;
        let mut row = 0;
        for Entry { icon, label } in entries {
            let before = (icon.width(stage) + BEFORE_LABEL) * size;
            let label = stage.fonts.shortened(&stage.narrator.say(&label), legend.font, width - before);
            let length = before + stage.fonts.width(&label, legend.font);
            if left > 0.0 && left + length > width {
                (left, row) = (0.0, row + 1);
            }
            legend.entries.push(PlacedEntry { icon, label, left, row });
            left += length + BETWEEN * size;
        }
        legend
    }

    pub(super) fn height(&self) -> f32 {
        self.entries.last().map_or(0.0, |last| (last.row as f32 * ROW + ICON) * self.font.size)
    }

    pub(super) fn draw(&self, scene: &mut Scene, pen: Pen, corner: Point) {
        let em = self.font.size;
        for PlacedEntry { icon, label, left, row } in &self.entries {
            let [left, top, width, height] =
                [corner.x + left, corner.y + *row as f32 * ROW * em, icon.width(pen.stage) * em, ICON * em]
                    .map(|length| length.round() as i32);
            let place = Rect::sized(left, top, width, height);
            let first = scene.items.len();
            draw_icon(scene, pen, *icon, place);
            let icon = first..scene.items.len();
            scene.meaning.key.push(KeyEntry { icon, icon_area: place, label: label.clone() });
            let baseline = place.center().y + self.font.cap_height() / 2.0;
            scene.text(
                label,
                place.right as f32 + BEFORE_LABEL * em,
                baseline,
                self.font,
                pen.stage.theme.text,
            );
        }
    }
}

fn draw_icon(scene: &mut Scene, pen: Pen, icon: Icon, place: Rect) {
    let theme = pen.stage.theme;
    let fonts = pen.stage.fonts;
    let center = place.center();
    let side = place.height() as f32;
    match icon {
        Icon::Badge(badge) if badge.token == Token::Bare => {
            draw_icon(scene, pen, Icon::Mark(badge, Digit::at(3)), place)
        }
        Icon::Mark(badge, digit) => {
            let digit = pen.stage.trace.symbols().of(digit);
            pen.badge(scene, badge, Spot { center, radius: side * 0.55 }, Some(digit));
        }
        Icon::Badge(badge) => pen.badge(scene, badge, Spot { center, radius: side * 0.43 }, None),
        Icon::Line(kind, hue) => {
            let path = Path::new([place.left, place.right].map(|x| Point::new(x as f32, center.y)).to_vec());
            symbol::line(
                scene,
                &path,
                std::slice::from_ref(&(0.0..path.length())),
                kind,
                side * 0.17,
                pen.color(hue),
            );
        }
        Icon::Cleared => scene.outline(place, (place.height() / 16).max(1), theme.muted),
        Icon::Meaning(hue) => scene.outline(place, (place.height() / 6).max(1), pen.color(hue)),
        Icon::Given if theme.level_pips => {
            fonts.centered(scene, "5", center, Weight::Bold.at(side), theme.given)
        }
        Icon::Given => scene.rect(place, theme.given),
        Icon::Level(level) if theme.level_pips => {
            pips::draw(scene, level, center, place.width() as f32 / pips::WIDEST, theme.level(level));
        }
        Icon::Level(level) => {
            scene.rect(place, theme.level(level));
            fonts.centered(scene, &level.to_string(), center, Weight::Bold.at(side * 0.72), theme.page);
        }
    }
}
