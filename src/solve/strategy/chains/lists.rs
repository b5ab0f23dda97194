//! Numbered lists in one allocation.

pub(super) struct Lists<T> {
    /// Where each starts, and then where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    /// So many lists, of items that each come with their list's number. They keep their order.
    pub(super) fn sorted(count: usize, entries: &[(usize, T)]) -> Self {
        let mut starts = vec![0; count + 1];
        entries.iter().for_each(|&(list, _)| starts[list] += 1);
        (0..count).for_each(|list| starts[list + 1] += starts[list]);
        // Each list is filled from its end, which leaves its start.
        let mut items: Vec<T> = entries.iter().map(|&(_, item)| item).collect();
        for &(list, item) in entries.iter().rev() {
            starts[list] -= 1;
            items[starts[list] as usize] = item;
        }
        Self { starts, items }
    }

    /// None yet, with room for so many lists and items.
    pub(super) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    pub(super) fn push(&mut self, list: &[T]) {
        self.items.extend_from_slice(list);
        self.starts.push(self.items.len() as u32);
    }

    #[inline]
    pub(super) fn of(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
