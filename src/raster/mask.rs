//! The pixels that a shape covers, sorted into solid spans and partly covered edges.

use std::ops::Range;
use std::sync::Arc;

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

/// Gathers a mask's pixels in reading order.
pub(super) struct MaskBuilder {
    solid: Vec<Span>,
    edges: Vec<Edge>,
}

impl MaskBuilder {
    /// It has room for most glyphs.
    pub(super) fn new() -> Self {
        Self { solid: Vec::with_capacity(64), edges: Vec::with_capacity(160) }
    }

    /// Adds a pixel of which this share is covered.
    #[inline]
    pub(super) fn add(&mut self, x: i32, y: i32, share: f32) {
        // No picture is that large.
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

    pub(super) fn finish(self) -> Mask {
        let Self { solid, edges } = self;
        let span_areas =
            solid.iter().map(|span| Rect::sized(span.x.into(), span.y.into(), span.length.into(), 1));
        let edge_areas = edges.iter().map(|edge| Rect::sized(edge.x.into(), edge.y.into(), 1, 1));
        let bounds = span_areas.chain(edge_areas).reduce(Rect::joined).unwrap_or_default();
        let start_of = |y: i32| RowStart {
            span: solid.partition_point(|span| i32::from(span.y) < y) as u32,
            edge: edges.partition_point(|edge| i32::from(edge.y) < y) as u32,
        };
        let row_starts = (bounds.top..bounds.bottom + 1).map(start_of).collect();
        Mask { solid: solid.into(), edges: edges.into(), row_starts, bounds }
    }
}

struct RowStart {
    span: u32,
    edge: u32,
}

/// A copy shares its pixels.
#[derive(Clone)]
pub(super) struct Mask {
    solid: Arc<[Span]>,
    edges: Arc<[Edge]>,
    /// For each row from the top of the bounds, and for one more.
    row_starts: Arc<[RowStart]>,
    /// The smallest rectangle around its pixels.
    pub(super) bounds: Rect,
}

impl Mask {
    /// What it has in some rows, which count from the top of its bounds.
    #[inline]
    pub(super) fn rows(&self, rows: Range<usize>) -> (&[Span], &[Edge]) {
        let first = &self.row_starts[rows.start];
        let end = &self.row_starts[rows.end];
        (
            &self.solid[first.span as usize..end.span as usize],
            &self.edges[first.edge as usize..end.edge as usize],
        )
    }
}
