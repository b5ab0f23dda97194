//! LZW's codes, and their packing into bytes.

use super::table::{CODE_LIMIT, zeros};

/// More than any table is used for.
pub(super) const MOST_PENDING: usize = 8192;

pub(super) struct Codes {
    /// Those since the table was cleared. Their widths follow from their places, so they are packed later.
    pending: Box<[u16; MOST_PENDING]>,
    count: usize,
    bits: Bits,
}

impl Codes {
    pub(super) fn new() -> Self {
        Self {
            pending: zeros(),
            count: 0,
            bits: Bits { bytes: Vec::with_capacity(1 << 16), pending: 0, count: 0 },
        }
    }

    /// Starts an image with its code size and a clear code.
    pub(super) fn start(&mut self, code_size: u8) {
        self.bits.bytes.clear();
        self.bits.bytes.push(code_size);
        self.bits.put(&[1 << code_size], u32::from(code_size) + 1);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, code: u16) {
        self.pending[self.count % MOST_PENDING] = code;
        self.count += 1;
    }

    pub(super) fn pending(&self) -> usize {
        self.count
    }

    /// Packs the codes of one table. A decoder learns a string for each, and its codes are as wide as the highest
    /// that it can get.
    pub(super) fn pack(&mut self, clear_code: u16) {
        let mut highest = usize::from(clear_code) + 1;
        let mut rest = &self.pending[..self.count];
        while !rest.is_empty() {
            let width = highest.ilog2() + 1;
            let is_widest = width == CODE_LIMIT.ilog2();
            let count = if is_widest { rest.len() } else { rest.len().min((1 << width) - highest) };
            self.bits.put(&rest[..count], width);
            highest += count;
            rest = &rest[count..];
        }
        self.count = 0;
    }

    /// The image's bytes. All its codes must be packed.
    pub(super) fn finish(&mut self) -> Vec<u8> {
        self.bits.flush();
        self.bits.bytes.clone()
    }
}

/// Packs codes, least significant bit first.
struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    fn put(&mut self, codes: &[u16], width: u32) {
        // Four codes and what is pending fit in one word.
        let (fours, rest) = codes.as_chunks::<4>();
        for four in fours {
            self.put_word(four.iter().rfold(0, |word, &code| word << width | u64::from(code)), 4 * width);
        }
        for &code in rest {
            self.put_word(code.into(), width);
        }
    }

    #[inline(always)]
    fn put_word(&mut self, word: u64, width: u32) {
        let bits = self.pending | word << self.count;
        let full_bytes = (self.count + width) / 8;
        let end = self.bytes.len() + full_bytes as usize;
        // To add a fixed number and take some back is quicker than to add a varying number.
        self.bytes.extend_from_slice(&bits.to_le_bytes());
        self.bytes.truncate(end);
        self.pending = bits >> (8 * full_bytes);
        self.count = (self.count + width) % 8;
    }

    fn flush(&mut self) {
        if self.count > 0 {
            self.bytes.push(self.pending as u8);
        }
        self.pending = 0;
        self.count = 0;
    }
}
