//! Stable sorts that all share one copy of the standard library's.
//!
//! Its own methods are compiled anew for each call, which came to a tenth of the build. They are for the few sorts
//! that a profile shows.

use std::cmp::Ordering;

pub(crate) trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        apply(&swaps, self);
    }

    fn order_by_key<Key: Ord>(&mut self, mut key: impl FnMut(&T) -> Key) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        apply(&swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other])), self);
    }
}

/// The different items, in order. Collecting into a `BTreeSet` would compile both a tree and a sort for each type.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.order();
    items.dedup();
    items
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item from an earlier place has been swapped away since.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

fn apply<T>(swaps: &[usize], items: &mut [T]) {
    for (place, &source) in swaps.iter().enumerate() {
        items.swap(place, source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distinct_items_come_once_and_in_order() {
        assert_eq!(distinct([3, 1, 3, 2, 1]), [1, 2, 3]);
    }

    #[test]
    fn the_order_is_that_of_a_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..60 {
            let mut items: Vec<(u8, usize)> = (0..length).map(|place| (random.u8(..9), place)).collect();
            let mut expected = items.clone();
            expected.order();
            assert!(expected.is_sorted());
            items.order_by_key(|&(key, _)| key);
            assert_eq!(items, expected);
        }
    }
}
