//! A picture in palette indices.

use std::ops::Range;

use crate::scene::plane::Rect;

/// One palette index for each pixel, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Canvas {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<u8>,
}

/// A rectangle that lies on a canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
}

impl Window {
    /// As much of a rectangle as lies on a canvas of this size.
    #[inline]
    pub(super) fn clipped(area: Rect, width: usize, height: usize) -> Self {
        Self {
            columns: within(area.left, width)..within(area.right, width),
            rows: within(area.top, height)..within(area.bottom, height),
        }
    }
}

#[inline]
pub(super) fn within(position: i32, limit: usize) -> usize {
    (position.max(0) as usize).min(limit)
}

impl Canvas {
    pub(super) fn blank(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![0; width * height] }
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub(super) fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    /// As much of a rectangle as lies on the canvas.
    pub(crate) fn window(&self, area: Rect) -> Window {
        Window::clipped(area, self.width, self.height)
    }

    pub(crate) fn part(&self, window: &Window) -> Self {
        let lines: Vec<_> = window.rows.clone().map(|y| &self.row(y)[window.columns.clone()]).collect();
        Self { width: window.columns.len(), height: window.rows.len(), pixels: lines.concat() }
    }
}
