//! Digits as someone writes them. No model was trained on these strokes.

use fastrand::Rng;
use sudoku_render::image::RgbImage;

use super::drawing::stroke;

/// For each digit, strokes through places in a square that runs from 0 to 10.
const STROKES: [&[&[(f32, f32)]]; 9] = [
    &[&[(3.0, 3.2), (6.0, 0.0), (6.0, 0.0), (5.2, 10.0)]],
    &[&[(2.0, 2.4), (3.6, 0.0), (7.4, 0.4), (7.2, 4.4), (1.6, 9.8), (1.6, 9.8), (5.0, 9.2), (8.8, 9.8)]],
    &[&[(2.2, 1.0), (6.0, -0.4), (8.0, 2.6), (4.0, 4.8), (4.0, 4.8), (8.6, 6.0), (7.0, 10.4), (1.8, 9.2)]],
    &[&[(3.4, 0.0), (1.4, 6.2), (1.4, 6.2), (8.8, 5.8)], &[(6.6, 2.0), (6.0, 10.0)]],
    &[
        &[(3.0, 0.4), (2.4, 4.6), (2.4, 4.6), (7.4, 3.8), (8.2, 8.2), (4.6, 10.4), (1.8, 9.0)],
        &[(3.0, 0.4), (8.2, 0.0)],
    ],
    &[&[(6.8, 0.0), (3.0, 2.6), (1.6, 8.0), (4.6, 10.6), (8.2, 8.2), (6.6, 4.8), (2.4, 6.8)]],
    &[&[(1.6, 0.6), (8.2, 0.0), (8.2, 0.0), (5.6, 5.0), (4.2, 10.0)], &[(3.0, 5.4), (8.4, 5.0)]],
    &[&[
        (7.4, 1.2),
        (4.6, -0.4),
        (1.8, 2.4),
        (5.0, 5.0),
        (8.4, 8.0),
        (4.8, 10.8),
        (1.4, 8.2),
        (5.0, 4.6),
        (7.6, 1.4),
    ]],
    &[&[
        (7.6, 1.4),
        (4.6, -0.4),
        (1.6, 2.4),
        (3.8, 5.6),
        (7.6, 3.0),
        (7.8, 1.0),
        (7.8, 1.0),
        (7.4, 8.0),
        (5.0, 10.4),
        (2.2, 9.2),
    ]],
];

#[derive(Clone, Copy)]
pub struct Hand {
    pub color: [u8; 3],
    /// In cells.
    pub height: f32,
    pub width: f32,
}

pub const BALLPOINT: Hand = Hand { color: [35, 50, 150], height: 0.62, width: 0.045 };
pub const FELT_TIP: Hand = Hand { color: [25, 25, 25], height: 0.55, width: 0.07 };
pub const PENCIL: Hand = Hand { color: [135, 135, 140], height: 0.48, width: 0.04 };

impl Hand {
    /// Writes every cell that is no dot.
    pub fn fill(self, picture: &mut RgbImage, cells: &str, random: &mut Rng) {
        let side = cells.len().isqrt();
        for (place, symbol) in cells.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
            let right = (place % side) as f32 + 0.42 + 0.16 * random.f32();
            let down = (place / side) as f32 + 0.42 + 0.16 * random.f32();
            self.write(picture, symbol, (right, down), random);
        }
    }

    /// The digit's middle is so many cells from the grid's corner.
    pub fn write(self, picture: &mut RgbImage, symbol: char, (right, down): (f32, f32), random: &mut Rng) {
        let unit = self.height * (0.09 + 0.02 * random.f32());
        let slant = 0.3 * random.f32() - 0.05;
        let warp = random.f32() - 0.5;
        let on_the_page = |&(x, y): &(f32, f32)| {
            let (x, y) = (x - 5.0, y - 5.0);
            (right + (0.85 * x - slant * y + 0.05 * warp * y * y) * unit, down + (y + 0.3 * warp * x) * unit)
        };
        for places in STROKES[symbol as usize - '1' as usize] {
            let path = rounded(rounded(places.iter().map(on_the_page).collect()));
            path.windows(2).for_each(|ends| stroke(picture, ends[0], ends[1], self.width, self.color));
        }
    }
}

/// Cuts each corner of a path.
fn rounded(path: Vec<(f32, f32)>) -> Vec<(f32, f32)> {
    let toward =
        |from: (f32, f32), to: (f32, f32)| (0.75 * from.0 + 0.25 * to.0, 0.75 * from.1 + 0.25 * to.1);
    let cuts = path.windows(2).flat_map(|ends| [toward(ends[0], ends[1]), toward(ends[1], ends[0])]);
    [path[0]].into_iter().chain(cuts).chain([path[path.len() - 1]]).collect()
}
