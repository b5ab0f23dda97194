//! LZW's table of strings, kept so that the longest known run is one step away.
//!
//! A string whose last index differs from the one before is a *head*, and so is a single index. Each head has a list
//! of codes: its own, and those of the strings that go on with its last index once more, twice more and so on.

pub(super) const CODE_LIMIT: u16 = 1 << 12;
const CODES: usize = CODE_LIMIT as usize;
const SLOT_BITS: u32 = 14;
const SLOTS: usize = 1 << SLOT_BITS;
/// The room that a list gets with its second code.
const FIRST_ROOM: usize = 8;

/// Where a head's codes are among the lists.
#[derive(Clone, Copy)]
struct List {
    start: u16,
    length: u16,
}

/// The place for a head that the table lacks.
pub(super) struct Vacancy {
    slot: usize,
    key: u32,
}

pub(super) struct Table {
    clear_code: u16,
    next_code: u16,
    /// A hash table of the heads: the prefix's code, the last index and the head's own code, packed. None has
    /// code 0, so 0 is a free slot.
    slots: Box<[u32; SLOTS]>,
    list_of: Box<[List; CODES]>,
    /// First each code alone, and then the longer lists. One that is full moves to the end, with twice the room.
    lists: Vec<u16>,
}

impl Table {
    /// It must be reset before use.
    pub(super) fn new() -> Self {
        Self {
            clear_code: 0,
            next_code: 0,
            slots: Box::new([0; SLOTS]),
            list_of: Box::new([List { start: 0, length: 0 }; CODES]),
            lists: (0..CODE_LIMIT).collect(),
        }
    }

    /// Leaves only the single indices below this clear code.
    pub(super) fn reset(&mut self, clear_code: u16) {
        self.clear_code = clear_code;
        self.next_code = clear_code + 2;
        self.slots.fill(0);
        self.lists.truncate(CODES);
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
    pub(super) fn find(&self, prefix: u16, index: u8) -> Result<u16, Vacancy> {
        let key = u32::from(prefix) << 8 | u32::from(index);
        let mut slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - SLOT_BITS)) as usize;
        loop {
            match self.slots[slot] {
                0 => return Err(Vacancy { slot, key }),
                entry if entry >> 12 == key => return Ok(entry as u16 % CODE_LIMIT),
                _ => slot = (slot + 1) % SLOTS,
            }
        }
    }

    /// The longest string that ends a head with at most so many of its last index, and how many it has.
    #[inline(always)]
    pub(super) fn longest(&self, head: u16, most: u32) -> (u16, u32) {
        let list = self.list_of[usize::from(head) % CODES];
        let length = most.min(list.length.into());
        (self.lists[usize::from(list.start) + length as usize - 1], length)
    }

    /// Gives the next code to a new head.
    #[inline(always)]
    pub(super) fn add(&mut self, Vacancy { slot, key }: Vacancy) {
        self.slots[slot % SLOTS] = key << 12 | u32::from(self.next_code);
        self.list_of[usize::from(self.next_code) % CODES] = List { start: self.next_code, length: 1 };
        self.next_code += 1;
    }

    /// Gives the next code to a head's longest string with its last index once more.
    #[inline(always)]
    pub(super) fn lengthen(&mut self, head: u16) {
        let list = &mut self.list_of[usize::from(head) % CODES];
        let length = usize::from(list.length);
        let is_full = length == 1 || length >= FIRST_ROOM && length.is_power_of_two();
        if is_full {
            let end = self.lists.len();
            self.lists.extend_from_within(usize::from(list.start)..usize::from(list.start) + length);
            self.lists.resize(end + FIRST_ROOM.max(2 * length), 0);
            list.start = end as u16;
        }
        self.lists[usize::from(list.start) + length] = self.next_code;
        list.length += 1;
        self.next_code += 1;
    }
}
