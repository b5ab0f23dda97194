//! What changes from one frame to the next, for the formats that store only that.

use crate::animation::{Animation, Painter};
use crate::raster::{Picture, Window};
use crate::storyboard::TimedFrame;

/// A frame, and the smallest window that holds every difference from the one before. It is never empty, since no
/// format can store an empty frame.
pub(super) struct Change<'a> {
    pub(super) picture: &'a Picture,
    pub(super) window: Window,
}

pub(super) struct Changes<'a> {
    painter: Painter<'a>,
    reel: &'a [TimedFrame],
    /// The frame that the painter has.
    painted: Option<usize>,
}

impl<'a> Changes<'a> {
    pub(super) fn new(animation: &'a Animation, reel: &'a [TimedFrame]) -> Self {
        Self { painter: animation.painter(), reel, painted: None }
    }

    /// Frames may be skipped, but must be asked for in order.
    pub(super) fn at(&mut self, index: usize) -> Change<'_> {
        if let Some(previous) = index.checked_sub(1)
            && self.painted != Some(previous)
        {
            self.painter.paint_timed(self.reel[previous]);
        }
        self.painted = Some(index);
        let picture = self.painter.paint_timed(self.reel[index]);
        Change { picture, window: picture.changed.bounds().unwrap_or(Window { columns: 0..1, rows: 0..1 }) }
    }
}
