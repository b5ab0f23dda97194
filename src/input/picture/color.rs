//! The colors at places in a picture, and how far apart they are.

use image::RgbImage;

use super::axes::Axes;
use crate::point::Point;

/// Red, green and blue, each from 0 to 255.
pub(super) type Color = [f32; 3];

/// The edges of the picture go on for ever.
pub(super) fn at(point: Point, picture: &RgbImage) -> Color {
    let x = (point.x as u32).min(picture.width() - 1);
    let y = (point.y as u32).min(picture.height() - 1);
    picture[(x, y)].0.map(f32::from)
}

/// The colors at so many places across an area, and as many down.
pub(super) fn samples(area: &Axes, count: usize, picture: &RgbImage) -> Vec<Color> {
    let from_middle = |step: usize| (step as f32 + 0.5) / count as f32 - 0.5;
    let color_at =
        |index: usize| at(area.at(from_middle(index % count), from_middle(index / count)), picture);
    (0..count * count).map(color_at).collect()
}

/// The color that most of a cell has.
pub(super) fn ground_of(cell: &Axes, picture: &RgbImage) -> Color {
    median(&samples(&cell.scaled(0.75), 12, picture))
}

pub(super) fn median(colors: &[Color]) -> Color {
    std::array::from_fn(|channel| {
        let mut levels: Vec<_> = colors.iter().map(|color| color[channel]).collect();
        *levels.select_nth_unstable_by(colors.len() / 2, f32::total_cmp).1
    })
}

pub(super) fn mean(colors: &[Color]) -> Color {
    std::array::from_fn(|channel| {
        colors.iter().map(|color| color[channel]).sum::<f32>() / colors.len() as f32
    })
}

pub(super) fn distance(one: Color, other: Color) -> f32 {
    let way = difference(one, other);
    dot(way, way).sqrt()
}

/// How far a color is from the nearest mixture of two others.
pub(super) fn distance_from_mixtures(color: Color, one: Color, other: Color) -> f32 {
    let way = difference(other, one);
    let share = (dot(difference(color, one), way) / dot(way, way).max(1.0)).clamp(0.0, 1.0);
    distance(color, std::array::from_fn(|channel| one[channel] + share * way[channel]))
}

/// What is left of a color without its gray.
pub(super) fn hue(color: Color) -> Color {
    difference(color, [color.iter().sum::<f32>() / 3.0; 3])
}

pub(super) fn difference(one: Color, other: Color) -> Color {
    std::array::from_fn(|channel| one[channel] - other[channel])
}

/// 1 if two differences of color go the same way, and -1 if they go opposite ways.
pub(super) fn agreement(one: Color, other: Color) -> f32 {
    dot(one, other) / (dot(one, one) * dot(other, other)).sqrt().max(1.0)
}

fn dot(one: Color, other: Color) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
