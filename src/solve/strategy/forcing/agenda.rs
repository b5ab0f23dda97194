//! What a supposition has yet to look at, in the order of the shortest argument that each could serve.

use crate::board::NeedTable;

/// What a look may find. Among arguments of one length, the earlier kind comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prospect {
    /// The need with this number has no option left.
    Contradiction(usize),
    /// It has one.
    Single(usize),
    /// It is part of a group.
    Group(usize),
    /// The event with this number has narrowed some needs, which may now be part of groups.
    GroupsAfter(usize),
}

/// A prospect and its length, packed so that the most promising is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u32);

// An entry has 16 bits for the number of a need.
const _: () = assert!(NeedTable::MOST <= 1 << 16);

impl Entry {
    /// `inferences` is the fewest that it can take to show the prospect.
    #[inline]
    pub(super) fn new(inferences: u32, prospect: Prospect) -> Self {
        // Only a contradiction ends an argument. Anything else is followed by an inference, or by another case.
        let (length, kind, number) = match prospect {
            Prospect::Contradiction(need) => (inferences, 0, need),
            Prospect::Single(need) => (inferences + 1, 1, need),
            Prospect::Group(need) => (inferences + 1, 2, need),
            Prospect::GroupsAfter(event) => (inferences + 1, 3, event),
        };
        Self(length << 18 | kind << 16 | number as u32)
    }

    /// No argument that uses it has fewer inferences than this.
    fn length(self) -> usize {
        (self.0 >> 18) as usize
    }

    pub(super) fn prospect(self) -> Prospect {
        let number = usize::from(self.0 as u16);
        match self.0 >> 16 & 3 {
            0 => Prospect::Contradiction(number),
            1 => Prospect::Single(number),
            2 => Prospect::Group(number),
            _ => Prospect::GroupsAfter(number),
        }
    }
}

/// The entries in order, the most promising first. They are few, and a new one belongs near the end, so this is
/// quicker than a heap.
pub(super) struct Agenda {
    entries: Vec<Entry>,
    /// So many have been taken.
    taken: usize,
}

impl Agenda {
    pub(super) fn new() -> Self {
        Self { entries: Vec::with_capacity(96), taken: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
        let waiting = &mut self.entries[self.taken..];
        let mut place = waiting.len() - 1;
        while place > 0 && waiting[place - 1] > entry {
            waiting[place] = waiting[place - 1];
            place -= 1;
        }
        waiting[place] = entry;
    }

    /// Takes the most promising entry, if it could serve an argument of at most `longest` inferences.
    #[inline]
    pub(super) fn next_within(&mut self, longest: usize) -> Option<Entry> {
        let first = *self.entries.get(self.taken).filter(|first| first.length() <= longest)?;
        self.taken += 1;
        Some(first)
    }

    pub(super) fn clear(&mut self) {
        self.entries.truncate(self.taken);
    }
}
