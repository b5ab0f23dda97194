//! A scene as a list of stamps, each one ink through one mask at one place.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use foldhash::fast::RandomState;

use super::coverage;
use super::glyphs::{GLYPH_GRID, GlyphKey, GlyphMasks};
use super::mask::Mask;
use super::palette::Palette;
use crate::point::Point;
use crate::scene::color::Color;
use crate::scene::display::{Scene, Shape};
use crate::scene::font::{Fonts, Type};
use crate::scene::plane::Rect;

/// Shapes are positioned to this fraction of a pixel, so that a mask can be used again.
const SHAPE_GRID: f32 = 8.0;

pub(super) struct Stamp {
    /// The smallest rectangle around its pixels.
    pub(super) area: Rect,
    /// Without one, the whole area is filled.
    pub(super) mask: Option<Arc<Mask>>,
    pub(super) ink: u8,
}

/// A mask goes by its address. Those of the last scene are still kept while the next is cut, so none is used twice.
impl Hash for Stamp {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Rect { left, top, right, bottom } = self.area;
        (left, top, right, bottom, self.mask.as_ref().map_or(0, |mask| Arc::as_ptr(mask).addr()), self.ink)
            .hash(hasher);
    }
}

#[derive(PartialEq, Eq, Hash)]
enum ShapeKey {
    Disc { center: (i32, i32), radius: i32 },
    Polygon(Vec<(i32, i32)>),
}

/// The bits of a stroke's width and points.
type StrokeKey = Vec<u32>;

type Masks<Key> = HashMap<Key, Arc<Mask>, RandomState>;

/// Cuts stamps, and keeps their masks.
pub(super) struct Stamper<'a> {
    palette: &'a Palette,
    fonts: &'a Fonts,
    shared_glyphs: &'a GlyphMasks,
    /// Those of them that this thread has used, which it finds here without a lock.
    glyphs: Masks<GlyphKey>,
    inks: HashMap<Color, u8, RandomState>,
    shapes: Masks<ShapeKey>,
    /// Strokes are large and seldom come back, so only those of the last scene are kept.
    strokes: Masks<StrokeKey>,
}

impl<'a> Stamper<'a> {
    pub(super) fn new(palette: &'a Palette, fonts: &'a Fonts, shared_glyphs: &'a GlyphMasks) -> Self {
        Self {
            palette,
            fonts,
            shared_glyphs,
            glyphs: Masks::default(),
            inks: HashMap::default(),
            shapes: Masks::default(),
            strokes: Masks::default(),
        }
    }

    /// Adds a scene's stamps in the order of painting, from its background on.
    pub(super) fn cut(&mut self, scene: &Scene, stamps: &mut Vec<Stamp>) {
        let earlier_strokes = std::mem::take(&mut self.strokes);
        let page = Rect::sized(0, 0, scene.width as i32, scene.height as i32);
        stamps.push(Stamp { area: page, mask: None, ink: self.ink(scene.background) });
        for (shape, color) in &scene.items {
            let ink = self.ink(*color);
            match shape {
                Shape::Rect(area) => stamps.push(Stamp { area: *area, mask: None, ink }),
                Shape::Text { text, x, baseline, font } => {
                    self.text(text, (*x, *baseline), *font, ink, stamps);
                }
                Shape::Stroke { points, width } => {
                    stamps.push(placed(self.stroke(points, *width, &earlier_strokes), (0, 0), ink));
                }
                Shape::Disc { center, radius } => {
                    let origin = pixel_of(*center);
                    let key = ShapeKey::Disc { center: offset(origin, *center), radius: on_grid(*radius) };
                    stamps.push(placed(self.shape(key), origin, ink));
                }
                Shape::Polygon(points) => {
                    let origin = pixel_of(points[0]);
                    let key = ShapeKey::Polygon(points.iter().map(|&point| offset(origin, point)).collect());
                    stamps.push(placed(self.shape(key), origin, ink));
                }
            }
        }
    }

    fn ink(&mut self, color: Color) -> u8 {
        *self.inks.entry(color).or_insert_with(|| self.palette.nearest(color))
    }

    fn text(&mut self, text: &str, (x, baseline): (f32, i32), font: Type, ink: u8, stamps: &mut Vec<Stamp>) {
        for glyph in self.fonts.glyphs(text, font) {
            let position = ((x + glyph.start) * GLYPH_GRID as f32).round() as i32;
            let phase = position.rem_euclid(GLYPH_GRID) as u8;
            let key = GlyphKey { face: glyph.face as u16, id: glyph.id.0, size: font.size.to_bits(), phase };
            let mask =
                self.glyphs.entry(key).or_insert_with(|| Arc::new(self.shared_glyphs.get(key, self.fonts)));
            stamps.push(placed(Arc::clone(mask), (position.div_euclid(GLYPH_GRID), baseline), ink));
        }
    }

    fn stroke(&mut self, points: &[Point], width: f32, earlier: &Masks<StrokeKey>) -> Arc<Mask> {
        let numbers = points.iter().flat_map(|point| [point.x, point.y]).chain([width]);
        let key: StrokeKey = numbers.map(f32::to_bits).collect();
        let mask = earlier.get(&key).cloned().unwrap_or_else(|| Arc::new(coverage::stroke(points, width)));
        Arc::clone(self.strokes.entry(key).or_insert(mask))
    }

    fn shape(&mut self, key: ShapeKey) -> Arc<Mask> {
        Arc::clone(self.shapes.entry(key).or_insert_with_key(|key| Arc::new(key.draw())))
    }
}

impl ShapeKey {
    fn draw(&self) -> Mask {
        let point = |&(x, y): &(i32, i32)| Point::new(x as f32, y as f32) * (1.0 / SHAPE_GRID);
        match self {
            Self::Disc { center, radius } => coverage::disc(point(center), *radius as f32 / SHAPE_GRID),
            Self::Polygon(corners) => coverage::polygon(&corners.iter().map(point).collect::<Vec<_>>()),
        }
    }
}

fn placed(mask: Arc<Mask>, (x, y): (i32, i32), ink: u8) -> Stamp {
    let bounds = mask.bounds;
    let area = Rect::sized(x + bounds.left, y + bounds.top, bounds.width(), bounds.height());
    Stamp { area, mask: Some(mask), ink }
}

fn pixel_of(point: Point) -> (i32, i32) {
    (point.x.floor() as i32, point.y.floor() as i32)
}

fn on_grid(length: f32) -> i32 {
    (length * SHAPE_GRID).round() as i32
}

/// From a pixel's corner to a point, on the shapes' grid.
fn offset((x, y): (i32, i32), point: Point) -> (i32, i32) {
    (on_grid(point.x - x as f32), on_grid(point.y - y as f32))
}
