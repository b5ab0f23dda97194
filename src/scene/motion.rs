//! How the parts of a scene arrive. At the end of the motion, a scene is exactly what it is without.

use std::ops::Range;

use super::color::Color;
use super::display::{Item, Movement, MovingPart, Scene, Shape};
use super::font::Type;
use super::path::Path;
use crate::point::Point;

/// Sizes come in this many steps, so that the shapes drawn at each can be used again.
const SIZES: f32 = 10.0;

impl Movement {
    pub(super) fn grow(center: Point) -> Self {
        Self::Grow { center, replaces: Vec::new() }
    }

    /// Growing in the place of what `draw` draws.
    pub(super) fn replace(center: Point, draw: impl FnOnce(&mut Scene)) -> Self {
        let mut scratch = Scene::new(0, 0, Color([0; 3]));
        draw(&mut scratch);
        Self::Grow { center, replaces: scratch.items }
    }
}

/// The share of `whole` for one of several things that start one after another, and overlap.
pub(super) fn staggered(whole: Range<f32>, position: usize, count: usize) -> Range<f32> {
    /// Each lasts as long as this many starts are apart.
    const OVERLAP: f32 = 2.5;
    let gap = (whole.end - whole.start) / (count as f32 - 1.0 + OVERLAP);
    let start = whole.start + gap * position as f32;
    start..start + gap * OVERLAP
}

impl Scene {
    /// The scene part of the way through its motion.
    pub(crate) fn at(&self, progress: f32) -> Self {
        let mut scene = Self::new(self.width, self.height, self.background);
        let mut copied = 0;
        for MovingPart { items, movement, during } in &self.moving_parts {
            scene.items.extend_from_slice(&self.items[copied..items.start]);
            copied = items.end;
            let done = ((progress - during.start) / (during.end - during.start)).clamp(0.0, 1.0);
            let items = &self.items[items.clone()];
            match movement {
                Movement::Grow { center, replaces } => {
                    let eased = 1.0 - (1.0 - done).powi(2);
                    scene.add_scaled(replaces, *center, 1.0 - done);
                    scene.add_scaled(items, *center, eased);
                }
                Movement::Draw { .. } => scene.add_drawn(items, done),
            }
        }
        scene.items.extend_from_slice(&self.items[copied..]);
        scene
    }

    fn add_scaled(&mut self, items: &[Item], center: Point, scale: f32) {
        let scale = (scale * SIZES).round() / SIZES;
        if scale >= 1.0 {
            self.items.extend_from_slice(items);
        } else if scale > 0.0 {
            self.items.extend(items.iter().map(|(shape, color)| (scaled(shape, center, scale), *color)));
        }
    }

    fn add_drawn(&mut self, items: &[Item], done: f32) {
        let path = |shape: &Shape| match shape {
            Shape::Stroke { points, .. } => Some(Path::new(points.clone())),
            _ => None,
        };
        if done >= 1.0 {
            return self.items.extend_from_slice(items);
        }
        let whole: f32 = items.iter().filter_map(|(shape, _)| path(shape)).map(|path| path.length()).sum();
        let mut left = whole * done;
        for (shape, color) in items {
            let (Shape::Stroke { width, .. }, Some(path)) = (shape, path(shape)) else { continue };
            if left >= path.length() {
                self.add(shape.clone(), *color);
            } else if left > 0.0 {
                self.add(Shape::Stroke { points: path.part(&(0.0..left)), width: *width }, *color);
            }
            left -= path.length();
        }
    }
}

fn scaled(shape: &Shape, middle: Point, scale: f32) -> Shape {
    let moved = |point: &Point| middle + (*point - middle) * scale;
    match shape {
        Shape::Disc { center, radius } => Shape::Disc { center: moved(center), radius: radius * scale },
        Shape::Polygon(points) => Shape::Polygon(points.iter().map(moved).collect()),
        Shape::Stroke { points, width } => {
            Shape::Stroke { points: points.iter().map(moved).collect(), width: width * scale }
        }
        Shape::Text { text, x, baseline, font } => {
            let start = moved(&Point::new(*x, *baseline as f32));
            let font = Type { size: font.size * scale, ..*font };
            Shape::Text { text: text.clone(), x: start.x, baseline: start.y.round() as i32, font }
        }
        // Rectangles are the ground that things move on.
        Shape::Rect(_) => shape.clone(),
    }
}
