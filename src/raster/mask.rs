//! The pixels that a shape covers, sorted into solid spans and partly covered edges.

use crate::scene::plane::Rect;

/// The coverage of a pixel that lies wholly inside a shape. Ramps of 4, 6 and 8 steps divide it.
pub(super) const FULL: u8 = 24;

pub(super) struct Span {
    pub(super) x: i16,
    pub(super) y: i16,
    pub(super) length: i16,
}

pub(super) struct Edge {
    pub(super) x: i16,
    pub(super) y: i16,
    pub(super) coverage: u8,
}

#[derive(Default)]
pub(super) struct Mask {
    pub(super) solid: Vec<Span>,
    pub(super) edges: Vec<Edge>,
    /// The smallest rectangle around both, once it is finished.
    pub(super) bounds: Rect,
}

impl Mask {
    /// Adds a pixel of which this share is covered. Going along rows keeps the spans long.
    #[inline]
    pub(super) fn add(&mut self, x: i32, y: i32, share: f32) {
        // No picture is that large, and a mask of half the size takes half the time to put in fresh memory.
        let (Ok(x), Ok(y)) = (i16::try_from(x), i16::try_from(y)) else { return };
        match (share * f32::from(FULL) + 0.5) as u8 {
            0 => {}
            coverage @ 1..FULL => self.edges.push(Edge { x, y, coverage }),
            _ => match self.solid.last_mut() {
                Some(span) if span.y == y && span.x.checked_add(span.length) == Some(x) => span.length += 1,
                _ => self.solid.push(Span { x, y, length: 1 }),
            },
        }
    }

    pub(super) fn finished(self) -> Self {
        let spans =
            self.solid.iter().map(|span| Rect::sized(span.x.into(), span.y.into(), span.length.into(), 1));
        let edges = self.edges.iter().map(|edge| Rect::sized(edge.x.into(), edge.y.into(), 1, 1));
        Self { bounds: spans.chain(edges).reduce(Rect::joined).unwrap_or_default(), ..self }
    }
}
