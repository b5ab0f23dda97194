//! The groups of cells that walls enclose.

use crate::input::picture::grid::Places;

/// The groups in reading order, when each of these pairs of places has no wall between.
pub(super) fn joined(cell_count: usize, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<Places> {
    let mut firsts: Places = (0..cell_count).collect();
    for [one, other] in pairs {
        let kept = firsts[one].min(firsts[other]);
        let dropped = firsts[one].max(firsts[other]);
        firsts.iter_mut().filter(|first| **first == dropped).for_each(|first| *first = kept);
    }
    let members = |first: usize| (0..cell_count).filter(|&place| firsts[place] == first).collect();
    (0..cell_count).filter(|&place| firsts[place] == place).map(members).collect()
}
