//! LZW's table of strings, kept so that the longest known run is one step away.
//!
//! A string whose last index differs from the one before is a *head*, and so is a single index. Each head has a list
//! of codes: its own, and those of the strings that go on with its last index once more, twice more and so on.
//!
//! The arrays have fixed sizes, and a place in one is taken modulo its size. That never changes it, but spares a
//! check of the bounds.

use std::hint::select_unpredictable;

const CODE_BITS: u32 = 12;
pub(super) const CODE_LIMIT: u16 = 1 << CODE_BITS;
const CODES: usize = CODE_LIMIT as usize;
const BUCKET_BITS: u32 = 13;
const BUCKETS: usize = 1 << BUCKET_BITS;
/// The room that a list gets with its second code.
const FIRST_ROOM: usize = 8;
/// Each code has a place of its own. Over all its moves, a longer list takes at most four more for each of its codes.
const ROOM_FOR_LISTS: usize = (CODES + 4 * CODES).next_power_of_two();

/// Where a head's codes are among the lists.
#[derive(Clone, Copy, Default)]
struct List {
    start: u16,
    length: u16,
}

pub(super) struct Table {
    clear_code: u16,
    next_code: u16,
    /// For each code, a bit for each index that follows it in a head, modulo 64. Most searches end here.
    followers: Box<[u64; CODES]>,
    /// A hash table of the heads: the newest one in each bucket, or 0, which is no head's code.
    buckets: Box<[u16; BUCKETS]>,
    /// For each head, its key and the head before it in its bucket, packed.
    heads: Box<[u32; CODES]>,
    list_of: Box<[List; CODES]>,
    /// First each code alone, and then the longer lists. One that is full moves to the end, with twice the room.
    lists: Box<[u16; ROOM_FOR_LISTS]>,
    end_of_lists: usize,
}

/// An array that is made on the heap, where zeros cost nothing until they are used.
pub(super) fn zeros<T: Clone + Default, const COUNT: usize>() -> Box<[T; COUNT]> {
    vec![T::default(); COUNT].try_into().unwrap_or_else(|_| unreachable!("it has that many"))
}

impl Table {
    /// It must be reset before use.
    pub(super) fn new() -> Self {
        let mut lists = zeros();
        (0..CODE_LIMIT).for_each(|code| lists[usize::from(code)] = code);
        Self {
            clear_code: 0,
            next_code: 0,
            followers: zeros(),
            buckets: zeros(),
            heads: zeros(),
            list_of: zeros(),
            lists,
            end_of_lists: CODES,
        }
    }

    /// Leaves only the single indices below this clear code.
    pub(super) fn reset(&mut self, clear_code: u16) {
        self.followers[..self.next_code.into()].fill(0);
        self.buckets.fill(0);
        self.clear_code = clear_code;
        self.next_code = clear_code + 2;
        self.end_of_lists = CODES;
        for (index, list) in (0..clear_code).zip(self.list_of.iter_mut()) {
            *list = List { start: index, length: 1 };
        }
    }

    pub(super) fn clear_code(&self) -> u16 {
        self.clear_code
    }

    pub(super) fn next_code(&self) -> u16 {
        self.next_code
    }

    /// The head that is a string and then another index than its last.
    #[inline(always)]
    pub(super) fn find(&self, prefix: u16, index: u8) -> Option<u16> {
        if self.followers[usize::from(prefix) % CODES] >> (index % 64) & 1 == 0 {
            return None;
        }
        let key = key_of(prefix, index);
        let mut code = self.buckets[bucket_of(key)];
        while code != 0 {
            let head = self.heads[usize::from(code) % CODES];
            if head >> CODE_BITS == key {
                return Some(code);
            }
            code = head as u16 % CODE_LIMIT;
        }
        None
    }

    /// The longest string that ends a head with at most so many of its last index, and how many it has.
    #[inline(always)]
    pub(super) fn longest(&self, head: u16, most: u32) -> (u16, u32) {
        let list = self.list_of[usize::from(head) % CODES];
        let length = most.min(list.length.into());
        (self.lists[(usize::from(list.start) + length as usize - 1) % ROOM_FOR_LISTS], length)
    }

    /// Gives the next code to a new head.
    #[inline(always)]
    pub(super) fn add(&mut self, prefix: u16, index: u8) {
        let code = self.next_code;
        let key = key_of(prefix, index);
        self.followers[usize::from(prefix) % CODES] |= 1 << (index % 64);
        let earlier = std::mem::replace(&mut self.buckets[bucket_of(key)], code);
        self.heads[usize::from(code) % CODES] = key << CODE_BITS | u32::from(earlier);
        self.list_of[usize::from(code) % CODES] = List { start: code, length: 1 };
        self.next_code = code + 1;
    }

    /// Gives the next code to a head's longest string with its last index once more.
    #[inline(always)]
    pub(super) fn lengthen(&mut self, head: u16) {
        let List { mut start, length } = self.list_of[usize::from(head) % CODES];
        let count = usize::from(length);
        // Its room is a power of two.
        let is_full = (count >= FIRST_ROOM) & (count & (count - 1) == 0);
        if is_full {
            self.lists.copy_within(start.into()..usize::from(start) + count, self.end_of_lists);
            start = self.end_of_lists as u16;
            self.end_of_lists += 2 * count;
        }
        // No processor can foresee which lists have only their head, so those move without a branch.
        let is_alone = count == 1;
        self.lists[self.end_of_lists % ROOM_FOR_LISTS] = head;
        start = select_unpredictable(is_alone, self.end_of_lists as u16, start);
        self.end_of_lists += usize::from(is_alone) * FIRST_ROOM;

        self.lists[(usize::from(start) + count) % ROOM_FOR_LISTS] = self.next_code;
        self.list_of[usize::from(head) % CODES] = List { start, length: length + 1 };
        self.next_code += 1;
    }
}

#[inline(always)]
fn key_of(prefix: u16, index: u8) -> u32 {
    u32::from(prefix) << 8 | u32::from(index)
}

#[inline(always)]
fn bucket_of(key: u32) -> usize {
    (key.wrapping_mul(0x9E37_79B1) >> (32 - BUCKET_BITS)) as usize
}
