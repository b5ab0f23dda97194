//! What changes from one frame to the next, for the formats that store only that.

use std::ops::Range;

use crate::animation::{Animation, Painter};
use crate::raster::Canvas;
use crate::storyboard::Exposure;

/// A rectangle of a canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
}

impl Window {
    pub(super) fn lines<'a>(&self, canvas: &'a Canvas) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let columns = self.columns.clone();
        self.rows.clone().map(move |y| &canvas.pixels[y * canvas.width..][columns.clone()])
    }
}

/// A frame, the one before it, and the smallest window that holds every difference.
pub(super) struct Change<'a> {
    pub(super) before: Option<&'a Canvas>,
    pub(super) after: &'a Canvas,
    pub(super) window: Window,
}

pub(super) struct Changes<'a> {
    painter: Painter<'a>,
    reel: &'a [Exposure],
    before: Canvas,
    after: Canvas,
    /// The frame that `after` holds.
    painted: Option<usize>,
}

impl<'a> Changes<'a> {
    pub(super) fn new(animation: &'a Animation, reel: &'a [Exposure]) -> Self {
        Self {
            painter: animation.painter(),
            reel,
            before: Canvas::default(),
            after: Canvas::default(),
            painted: None,
        }
    }

    pub(super) fn at(&mut self, index: usize) -> Change<'_> {
        match index.checked_sub(1) {
            Some(previous) if self.painted == Some(previous) => {
                std::mem::swap(&mut self.before, &mut self.after)
            }
            Some(previous) => self.painter.expose(self.reel[previous], &mut self.before),
            None => {}
        }
        self.painter.expose(self.reel[index], &mut self.after);
        self.painted = Some(index);
        let (before, after) = ((index > 0).then_some(&self.before), &self.after);
        let whole = Window { columns: 0..after.width, rows: 0..after.height };
        Change { before, after, window: before.map_or(whole, |before| differences(before, after)) }
    }
}

/// Never empty, since no format can store an empty frame.
fn differences(before: &Canvas, after: &Canvas) -> Window {
    let width = after.width;
    let (mut left, mut right, mut rows) = (width, 0, None::<Range<usize>>);
    for (y, (old, new)) in before.pixels.chunks_exact(width).zip(after.pixels.chunks_exact(width)).enumerate()
    {
        if old == new {
            continue;
        }
        rows = Some(rows.map_or(y, |rows| rows.start)..y + 1);
        left = common_prefix(&old[..left], &new[..left]);
        if old[right..] != new[right..] {
            right = (right..width).rfind(|&x| old[x] != new[x]).map_or(right, |x| x + 1);
        }
    }
    rows.map_or(Window { columns: 0..1, rows: 0..1 }, |rows| Window { columns: left..right, rows })
}

/// How many leading bytes two slices share.
#[inline]
pub(super) fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let mut shared = 0;
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        let difference = u128::from_le_bytes(*a) ^ u128::from_le_bytes(*b);
        if difference != 0 {
            return shared + difference.trailing_zeros() as usize / 8;
        }
        shared += 16;
    }
    shared + a[shared..].iter().zip(&b[shared..]).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_is_the_smallest_around_the_differences() {
        let before = Canvas { width: 40, height: 5, pixels: vec![0; 200] };
        let mut after = before.clone();
        assert_eq!(differences(&before, &after), Window { columns: 0..1, rows: 0..1 });
        after.pixels[40 + 30] = 1;
        after.pixels[120 + 11] = 1;
        assert_eq!(differences(&before, &after), Window { columns: 11..31, rows: 1..4 });
    }
}
