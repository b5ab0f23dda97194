//! Random choices that come out the same on every machine. The crate's own draw a `usize`, whose size differs.

use fastrand::Rng;

pub(super) fn one_of<T>(mut items: impl Iterator<Item = T> + Clone, random: &mut Rng) -> Option<T> {
    let count = items.clone().count() as u32;
    items.nth(random.u32(..count.max(1)) as usize)
}

pub(super) fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
}
