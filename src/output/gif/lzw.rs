//! GIF's LZW, fed with runs. It jumps to the longest known run of an index instead of walking there.

const CODE_LIMIT: u16 = 1 << 12;
const SLOT_BITS: u32 = 14;

/// stb_image gives up on an image after 4,096 codes with a full table.
const MOST_CODES_WHEN_FULL: usize = 4032;

/// What to do when the code table fills.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FullTable {
    /// Go on using it for as long as that pays, as GIF allows.
    Keep,
    /// Clear it at once, as old decoders expect.
    Clear,
}

pub(super) struct Lzw {
    code_size: u8,
    full_table: FullTable,
    /// A hash table of the strings whose last index differs from the one before: the prefix's code,
    /// the last index and the string's own code, packed. No string has code 0, so 0 is a free slot.
    slots: Box<[u32; 1 << SLOT_BITS]>,
    /// For each index, the codes of its runs of length 1, 2, 3 and so on.
    runs: Vec<Vec<u16>>,
    /// For any other string, the code of that string with its last index once more, or 0.
    longer: Box<[u16; CODE_LIMIT as usize]>,
    gauge: Gauge,
    next_code: u16,
    /// The code of the string matched so far.
    matched: Option<u16>,
    /// The run being gathered, since the next one may continue it.
    waiting: (u8, usize),
    bits: Bits,
}

impl Lzw {
    /// An encoder of indices of `code_size` bits, from 2 to 8.
    pub(super) fn new(code_size: u8, full_table: FullTable) -> Self {
        let mut lzw = Self {
            code_size,
            full_table,
            slots: Box::new([0; 1 << SLOT_BITS]),
            runs: (0..1 << code_size).map(|index| vec![index]).collect(),
            longer: Box::new([0; CODE_LIMIT as usize]),
            gauge: Gauge::default(),
            next_code: 0,
            matched: None,
            waiting: (0, 0),
            bits: Bits::default(),
        };
        lzw.begin();
        lzw
    }

    #[inline]
    pub(super) fn push_run(&mut self, index: u8, length: usize) {
        if length == 0 {
            return;
        } else if self.waiting.0 != index {
            self.encode_waiting();
        }
        self.waiting = (index, self.waiting.1 + length);
    }

    /// Ends the image and returns its code size byte and data. The encoder is ready for another.
    pub(super) fn finish(&mut self) -> Vec<u8> {
        self.encode_waiting();
        if let Some(code) = self.matched.take() {
            self.emit(code);
            // The decoder adds a string for the last code too, and may widen its codes for it.
            self.next_code = (self.next_code + 1).min(CODE_LIMIT);
        }
        self.emit(self.clear_code() + 1);
        let image = std::mem::take(&mut self.bits).finish();
        self.begin();
        image
    }

    fn clear_code(&self) -> u16 {
        1 << self.code_size
    }

    fn begin(&mut self) {
        self.bits.put(self.code_size.into(), 8);
        self.next_code = self.clear_code() + 2;
        self.clear();
    }

    // It is rare, and keeping it out of line lets the rest of the inner loop be inlined.
    #[cold]
    fn clear(&mut self) {
        self.emit(self.clear_code());
        self.slots.fill(0);
        self.longer.fill(0);
        self.gauge = Gauge::default();
        self.runs.iter_mut().for_each(|codes| codes.truncate(1));
        self.next_code = self.clear_code() + 2;
    }

    fn emit(&mut self, code: u16) {
        self.bits.put(code, u16::BITS - (self.next_code - 1).leading_zeros());
    }

    #[inline(always)]
    fn encode_waiting(&mut self) {
        let (index, mut left) = std::mem::take(&mut self.waiting);
        if left == 0 {
            return;
        }
        self.gauge.runs += 1;
        if let Some(mut code) = self.matched {
            let key = u32::from(code) << 8 | u32::from(index);
            let slot = self.slot(key);
            if self.slots[slot] == 0 {
                if let Some(new) = self.end_string(code) {
                    self.slots[slot] = key << 12 | u32::from(new);
                }
            } else {
                (code, left) = (self.slots[slot] as u16 % CODE_LIMIT, left - 1);
                while left > 0 && self.longer[usize::from(code)] != 0 {
                    (code, left) = (self.longer[usize::from(code)], left - 1);
                }
                self.matched = Some(code);
                if left > 0
                    && let Some(new) = self.end_string(code)
                {
                    self.longer[usize::from(code)] = new;
                }
            }
        }
        while left > 0 {
            let codes = &self.runs[usize::from(index)];
            let length = left.min(codes.len());
            let code = codes[length - 1];
            (self.matched, left) = (Some(code), left - length);
            if left > 0
                && let Some(new) = self.end_string(code)
            {
                self.runs[usize::from(index)].push(new);
            }
        }
    }

    /// Emits a string that cannot be extended, and returns the code for its extension if there is room.
    #[inline(always)]
    fn end_string(&mut self, code: u16) -> Option<u16> {
        self.emit(code);
        if self.next_code < CODE_LIMIT {
            self.next_code += 1;
            return Some(self.next_code - 1);
        }
        if self.full_table == FullTable::Clear || self.gauge.is_table_stale() {
            self.clear();
        }
        None
    }

    /// The slot that holds a key, or the free one where it belongs.
    fn slot(&self, key: u32) -> usize {
        let mut slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - SLOT_BITS)) as usize;
        while self.slots[slot] != 0 && self.slots[slot] >> 12 != key {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }
}

/// Judges a full code table. GIF lets one be kept, which pays for as long as it suits the picture.
#[derive(Default)]
struct Gauge {
    /// Runs since the table was cleared, and their number at the last check.
    runs: usize,
    checked_runs: usize,
    /// Codes since it filled.
    codes: usize,
}

impl Gauge {
    const WINDOW: usize = 64;

    /// Counts a code. Stale means that recent codes held under 3/4 of the usual number of runs,
    /// or that the table has been kept as long as decoders allow.
    fn is_table_stale(&mut self) -> bool {
        self.codes += 1;
        if self.codes >= MOST_CODES_WHEN_FULL {
            return true;
        } else if !self.codes.is_multiple_of(Self::WINDOW) {
            return false;
        }
        let recent = self.runs - std::mem::replace(&mut self.checked_runs, self.runs);
        4 * recent * (usize::from(CODE_LIMIT) + self.codes) < 3 * self.runs * Self::WINDOW
    }
}

/// Packs codes, least significant bit first.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    fn put(&mut self, code: u16, width: u32) {
        self.pending |= u64::from(code) << self.count;
        self.count += width;
        if self.count >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Encodes runs as the rows of a GIF and holds the result to the `gif` crate's decoder.
    fn assert_round_trip(lzw: &mut Lzw, mut runs: Vec<(u8, usize)>) {
        let total: usize = runs.iter().map(|run| run.1).sum();
        let width = total.min(60_000);
        runs.push((0, total.next_multiple_of(width) - total));
        runs.iter().for_each(|&(index, length)| lzw.push_run(index, length));
        let pixels: Vec<u8> = runs.iter().flat_map(|&(index, length)| vec![index; length]).collect();
        let (width, height) = (width as u16, (pixels.len() / width) as u16);

        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &vec![0; 3 << lzw.code_size]).unwrap();
        let frame = gif::Frame { width, height, buffer: lzw.finish().into(), ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        assert!(decoder.read_next_frame().unwrap().unwrap().buffer == pixels, "{} runs", runs.len());
        // That decoder stops at the last pixel; the one inside it also insists on the end code.
        let mut strict = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, frame.buffer[0]);
        assert!(strict.decode(&frame.buffer[1..]).unwrap() == pixels);
    }

    fn for_every_code_size(check: impl Fn(&mut Lzw, &mut dyn FnMut(usize) -> (u8, usize))) {
        for code_size in 2..=8 {
            let mut random = fastrand::Rng::with_seed(code_size.into());
            let mut run = |longest| (random.u16(..1 << code_size) as u8, random.usize(1..=longest));
            let full_table = if code_size == 7 { FullTable::Clear } else { FullTable::Keep };
            check(&mut Lzw::new(code_size, full_table), &mut run);
        }
    }

    #[test]
    fn noise_that_fills_the_code_table_many_times_decodes() {
        for_every_code_size(|lzw, run| assert_round_trip(lzw, (0..60_000).map(|_| run(1)).collect()));
    }

    #[test]
    fn runs_of_every_scale_decode() {
        for_every_code_size(|lzw, run| {
            for longest in [3, 40, 700] {
                assert_round_trip(
                    lzw,
                    (0..6000).map(|count| run(if count % 3 == 0 { longest } else { 2 })).collect(),
                );
            }
        });
    }

    /// The most entries that a decoder would have, if it went on adding one for each code.
    fn most_entries(image: &[u8]) -> usize {
        let (clear, data) = (1_usize << image[0], &image[1..]);
        let (mut position, mut entries, mut most, mut is_first) = (0, clear + 2, 0, true);
        loop {
            let width = (entries.ilog2() as usize + 1).min(12);
            let bit = |at: usize| usize::from(data[at / 8] >> (at % 8) & 1);
            let code: usize = (0..width).map(|place| bit(position + place) << place).sum();
            position += width;
            if code == clear + 1 {
                return most;
            } else if code == clear {
                (entries, is_first) = (clear + 2, true);
            } else if !std::mem::take(&mut is_first) {
                entries += 1;
            }
            most = most.max(entries);
        }
    }

    #[test]
    fn a_full_table_is_cleared_before_decoders_give_up() {
        for (full_table, expected) in [(FullTable::Clear, 4096..=4096), (FullTable::Keep, 8000..=8192)] {
            let (mut lzw, mut random) = (Lzw::new(2, full_table), fastrand::Rng::with_seed(1));
            (0..200_000).for_each(|_| lzw.push_run(random.u8(..4), 1));
            assert!(expected.contains(&most_entries(&lzw.finish())));
        }
    }

    #[test]
    fn one_run_that_fills_the_code_table_decodes() {
        for_every_code_size(|lzw, run| assert_round_trip(lzw, vec![(run(1).0, 9_000_000)]));
    }

    #[test]
    fn an_image_can_end_wherever_codes_widen_or_the_table_fills() {
        for_every_code_size(|lzw, run| {
            let noise: Vec<_> = (0..4100).map(|_| run(1)).collect();
            let near_full = if lzw.code_size == 8 { 3800..4100 } else { 0..0 };
            (1..600).chain(near_full).for_each(|length| assert_round_trip(lzw, noise[..length].to_vec()));
        });
    }
}
