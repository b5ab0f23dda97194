//! A decoded picture, in each of the forms that it is looked at.

use std::cell::OnceCell;

use image::RgbImage;

use super::pyramid::Pyramid;

pub(super) struct Pixels {
    pub(super) colors: RgbImage,
    pub(super) grays: Pyramid,
    inks: OnceCell<Pyramid>,
}

impl Pixels {
    pub(super) fn of(colors: RgbImage) -> Self {
        let brightness = |color: [u8; 3]| {
            let [red, green, blue] = color.map(u16::from);
            ((77 * red + 150 * green + 29 * blue) >> 8) as u8
        };
        Self { grays: Pyramid::of(&colors, brightness), colors, inks: OnceCell::new() }
    }

    /// Grays in which a pen of any color is dark. Blue is left out, since a lamp's light has too little of it.
    pub(super) fn inks(&self) -> &Pyramid {
        self.inks.get_or_init(|| Pyramid::of(&self.colors, |[red, green, _]| red.min(green)))
    }
}
