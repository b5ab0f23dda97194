//! One frame of a GIF: its runs, the colors that they use, and their codes.

use gif::DisposalMethod;

use super::lzw::{FullTable, Lzw};
use super::runs::{Run, RunFinder};
use crate::output::changes::Change;

/// Fewer colors make shorter codes. With this many runs for each, that pays for a table of the frame's own.
const RUNS_THAT_REPAY_A_COLOR: usize = 80;

pub(super) struct FrameEncoder<'a> {
    /// The file's colors. The last stands for "unchanged".
    palette: &'a [[u8; 3]],
    /// Whether to do without all that old decoders get wrong.
    is_opaque: bool,
    finder: RunFinder,
    lzw: Lzw,
}

impl<'a> FrameEncoder<'a> {
    pub(super) fn new(palette: &'a [u8], is_opaque: bool) -> Self {
        let lzw = Lzw::new(if is_opaque { FullTable::Clear } else { FullTable::Keep });
        Self { palette: palette.as_chunks().0, is_opaque, finder: RunFinder::new(), lzw }
    }

    pub(super) fn encode(&mut self, change: &Change, is_first: bool) -> gif::Frame<'static> {
        let unchanged = (self.palette.len() - 1) as u8;
        let mut transparent = (!is_first && !self.is_opaque).then_some(unchanged);
        let runs = self.finder.find(change, transparent);
        let used = indices_in(runs, transparent);
        let mut code_size = bits_for(self.palette.len());
        let own_size = bits_for(used.len());
        let mut own_palette = None;
        if !self.is_opaque && own_size < code_size && runs.len() >= RUNS_THAT_REPAY_A_COLOR << own_size {
            let mut renumbered = [0; 256];
            for (new, &old) in used.iter().enumerate() {
                renumbered[usize::from(old)] = new as u8;
            }
            runs.iter_mut().for_each(|run| run.index = renumbered[usize::from(run.index)]);
            transparent = transparent.map(|old| renumbered[usize::from(old)]);
            own_palette = Some(used.iter().flat_map(|&index| self.palette[usize::from(index)]).collect());
            code_size = own_size;
        }
        let window = &change.window;
        gif::Frame {
            left: window.columns.start as u16,
            top: window.rows.start as u16,
            width: window.columns.len() as u16,
            height: window.rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent,
            palette: own_palette,
            buffer: self.lzw.encode(runs, window.columns.len() as u16, code_size).into(),
            ..gif::Frame::default()
        }
    }
}

/// The indices that a frame needs, in order.
fn indices_in(runs: &[Run], transparent: Option<u8>) -> Vec<u8> {
    let mut is_used = [false; 256];
    for run in runs {
        is_used[usize::from(run.index)] = true;
    }
    if let Some(index) = transparent {
        is_used[usize::from(index)] = true;
    }
    (0..=u8::MAX).filter(|&index| is_used[usize::from(index)]).collect()
}

/// GIF's code size for so many colors.
fn bits_for(colors: usize) -> u8 {
    colors.next_power_of_two().ilog2().max(2) as u8
}
