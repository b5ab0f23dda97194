//! Colors, and the shades between two of them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Color(pub(crate) [u8; 3]);

impl Color {
    /// So many parts in a whole of this color, and the rest of another.
    pub(crate) fn mixed(self, other: Self, parts: u8, whole: u8) -> Self {
        let (parts, whole) = (u32::from(parts), u32::from(whole));
        let mix = |own: u8, other: u8| {
            (u32::from(own) * parts + u32::from(other) * (whole - parts) + whole / 2) / whole
        };
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }
}

/// `#rrggbb`
impl std::fmt::Display for Color {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// Two colors that meet along smooth edges, and how many shades between them those edges deserve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blend {
    pub(crate) ink: Color,
    pub(crate) ground: Color,
    pub(crate) shades: u8,
}
