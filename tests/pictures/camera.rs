//! Spoiling a picture as a camera does.

use fastrand::Rng;
use sudoku_render::image::imageops::interpolate_bilinear;
use sudoku_render::image::{Rgb, RgbImage};

/// The page at an angle, curled, out of focus, in a shadow, and grainy.
pub fn photographed(page: &RgbImage, random: &mut Rng) -> RgbImage {
    let mut within = |reach: f32| (2.0 * random.f32() - 1.0) * reach;
    let (turn, lean, tip, curl) = (within(0.2), within(0.1), within(0.1), within(0.04));
    let (shadow, blur_radius) = (within(0.25), 1.1 + within(0.7));
    let half = page.width() as f32 / 2.0;
    let warped = RgbImage::from_fn(640, 640, |x, y| {
        let (x, y) = (x as f32 / 320.0 - 1.0, y as f32 / 320.0 - 1.0);
        let depth = 1.0 + lean * x + tip * y;
        let (right, down) = ((x + turn * y) / depth, (y - turn * x) / depth + curl * x * x * (1.0 + x));
        let color =
            interpolate_bilinear(page, (right + 1.0) * half, (down + 1.0) * half).unwrap_or(Rgb([90; 3]));
        let light = 0.65 + shadow * (4.0 * (x + y)).clamp(-1.0, 1.0);
        Rgb(color.0.map(|level| (30.0 + f32::from(level) * light * 0.85) as u8))
    });
    let mut photo = blur(&warped, blur_radius);
    photo.iter_mut().for_each(|level| *level = level.saturating_add(random.u8(..10)));
    photo
}

/// A Gaussian blur. That of `image` is slow here, because the tests do not optimize that crate.
pub fn blur(picture: &RgbImage, sigma: f32) -> RgbImage {
    let reach = (3.0 * sigma).round() as isize;
    // Near to an exponential, which would differ between machines.
    let bell = |offset: isize| (1.0 - (offset as f32 / sigma).powi(2) / 512.0).powi(256);
    let total: f32 = (-reach..=reach).map(bell).sum();
    let mut levels: Vec<f32> = picture.iter().map(|&level| f32::from(level)).collect();
    // Across, then down. The picture counts as one ring of pixels, so each edge takes a little from the opposite one.
    for stride in [3, 3 * picture.width() as isize] {
        let mut sums = vec![0.0; levels.len()];
        for offset in -reach..=reach {
            let weight = bell(offset) / total;
            let shift = (offset * stride).rem_euclid(levels.len() as isize) as usize;
            let (head, tail) = sums.split_at_mut(levels.len() - shift);
            add_weighted(head, &levels[shift..], weight);
            add_weighted(tail, &levels[..shift], weight);
        }
        levels = sums;
    }
    let rounded = levels.into_iter().map(|level| (level + 0.5) as u8).collect();
    RgbImage::from_raw(picture.width(), picture.height(), rounded).unwrap()
}

fn add_weighted(sums: &mut [f32], levels: &[f32], weight: f32) {
    for (sum, level) in sums.iter_mut().zip(levels) {
        *sum += level * weight;
    }
}
