//! GIF's LZW, fed with runs, and when it starts its table anew.

use super::codes::{Codes, MOST_PENDING};
use super::runs::Run;
use super::table::{CODE_LIMIT, Table};

/// stb_image counts on after its table is full, and gives up on an image at 8,192.
const MOST_CODES_FOR_A_TABLE: usize = 8128;
const _: () = assert!(MOST_CODES_FOR_A_TABLE + 2 <= MOST_PENDING);
/// With fewer runs than this to go, a full table does better than a new one.
const RUNS_THAT_REPAY_A_TABLE: usize = 9000;
/// A run of this many rows parts things that have little in common, such as two lines of text.
const ROWS_OF_A_LONG_BLANK: u32 = 2;
/// After such a run, the short codes of a new table are worth more than one that has this many.
const WORN_TABLE: u16 = 1400;
/// That holds only if this many runs are still to go.
const RUNS_THAT_REPAY_A_FRESH_START: usize = 3000;
/// A full table cannot learn longer runs, so it is given up for one that would take more codes than this.
const MOST_CODES_FOR_A_RUN: u32 = 20;

/// What to do when the code table fills.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FullTable {
    /// Go on using it where that pays, as GIF allows.
    Keep,
    /// Clear it at once, as old decoders expect.
    Clear,
}

pub(super) struct Lzw {
    full_table: FullTable,
    table: Table,
    codes: Codes,
}

impl Lzw {
    pub(super) fn new(full_table: FullTable) -> Self {
        Self { full_table, table: Table::new(), codes: Codes::new() }
    }

    /// An image's code size byte and data. Its indices have `code_size` bits, from 2 to 8. There is at least one
    /// run, and none has the index of the one before.
    pub(super) fn encode(&mut self, runs: &[Run], width: u16, code_size: u8) -> Vec<u8> {
        let long_blank = ROWS_OF_A_LONG_BLANK * u32::from(width);
        let clear_code = 1 << code_size;
        self.codes.start(code_size);
        self.table.reset(clear_code);

        let mut matched = self.start_string(runs[0], runs.len());
        let mut rest = &runs[1..];
        while let [run, later @ ..] = rest {
            matched = match run.length {
                1 => self.add_pixel(matched, run.index, later.len()),
                length if length >= long_blank && self.is_worn(later.len()) => {
                    self.codes.push(matched);
                    self.clear();
                    self.start_string(*run, later.len())
                }
                _ => self.add_run(matched, *run, later.len()),
            };
            rest = later;
        }
        self.codes.push(matched);
        self.codes.push(clear_code + 1);
        self.codes.pack(clear_code);
        self.codes.finish()
    }

    /// Encodes a pixel after the string that is matched so far, and returns the string that is matched then.
    /// Most runs are one pixel, and this spares them the lists of [`add_run`](Self::add_run).
    #[inline(always)]
    fn add_pixel(&mut self, matched: u16, index: u8, runs_left: usize) -> u16 {
        match self.table.find(matched, index) {
            Some(head) => head,
            None => {
                if self.end_string(matched, runs_left) {
                    self.table.add(matched, index);
                }
                index.into()
            }
        }
    }

    /// The same for a run.
    #[inline(always)]
    fn add_run(&mut self, matched: u16, mut run: Run, runs_left: usize) -> u16 {
        match self.table.find(matched, run.index) {
            None => {
                if self.end_string(matched, runs_left) {
                    self.table.add(matched, run.index);
                }
            }
            Some(head) => {
                let (code, length) = self.table.longest(head, run.length);
                run.length -= length;
                if run.length == 0 {
                    return code;
                }
                if self.end_string(code, runs_left) {
                    self.table.lengthen(head);
                }
            }
        }
        self.start_string(run, runs_left)
    }

    /// The same where no string is begun.
    #[inline(always)]
    fn start_string(&mut self, mut run: Run, runs_left: usize) -> u16 {
        let head = u16::from(run.index);
        loop {
            let (code, length) = self.table.longest(head, run.length);
            run.length -= length;
            if run.length == 0 {
                return code;
            }
            if self.end_string(code, runs_left) {
                self.table.lengthen(head);
                continue;
            }
            let was_kept_full = self.table.next_code() == CODE_LIMIT;
            if was_kept_full && run.length > MOST_CODES_FOR_A_RUN * length {
                self.clear();
            }
        }
    }

    /// Emits a string that cannot be extended, and says whether the table is to learn its extension.
    #[inline(always)]
    fn end_string(&mut self, code: u16, runs_left: usize) -> bool {
        self.codes.push(code);
        if self.table.next_code() < CODE_LIMIT {
            return true;
        }
        let is_kept = self.full_table == FullTable::Keep
            && self.codes.pending() < MOST_CODES_FOR_A_TABLE - usize::from(self.table.clear_code())
            && runs_left < RUNS_THAT_REPAY_A_TABLE;
        if !is_kept {
            self.clear();
        }
        false
    }

    fn is_worn(&self, runs_left: usize) -> bool {
        self.table.next_code() > WORN_TABLE && runs_left > RUNS_THAT_REPAY_A_FRESH_START
    }

    // It is rare, and keeping it out of line lets the rest of the inner loop be inlined.
    #[cold]
    fn clear(&mut self) {
        let clear_code = self.table.clear_code();
        self.codes.push(clear_code);
        self.codes.pack(clear_code);
        self.table.reset(clear_code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An encoder, and the size of its indices.
    struct Subject {
        lzw: Lzw,
        code_size: u8,
    }

    impl Subject {
        fn encode(&mut self, pixels: &[u8]) -> Vec<u8> {
            let run = |alike: &[u8]| Run { index: alike[0], length: alike.len() as u32 };
            let runs: Vec<Run> = pixels.chunk_by(|one, next| one == next).map(run).collect();
            self.lzw.encode(&runs, 1200, self.code_size)
        }
    }

    /// Encodes runs as the rows of a GIF and holds the result to the `gif` crate's decoder.
    fn assert_round_trip(lzw: &mut Subject, mut runs: Vec<(u8, usize)>) {
        let total: usize = runs.iter().map(|run| run.1).sum();
        let width = total.min(60_000);
        runs.push((0, total.next_multiple_of(width) - total));
        let pixels = runs.iter().map(|&(index, length)| vec![index; length]).collect::<Vec<_>>().concat();
        let (width, height) = (width as u16, (pixels.len() / width) as u16);

        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &vec![0; 3 << lzw.code_size]).unwrap();
        let frame = gif::Frame { width, height, buffer: lzw.encode(&pixels).into(), ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        assert!(decoder.read_next_frame().unwrap().unwrap().buffer == pixels, "{} runs", runs.len());
        // That decoder stops at the last pixel; the one inside it also insists on the end code.
        let mut strict = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, frame.buffer[0]);
        assert!(strict.decode(&frame.buffer[1..]).unwrap() == pixels);
    }

    fn for_every_code_size(check: impl Fn(&mut Subject, &mut dyn FnMut(usize) -> (u8, usize))) {
        for code_size in 2..=8 {
            let mut random = fastrand::Rng::with_seed(code_size.into());
            let mut run = |longest| (random.u16(..1 << code_size) as u8, random.usize(1..=longest));
            let full_table = if code_size == 7 { FullTable::Clear } else { FullTable::Keep };
            check(&mut Subject { lzw: Lzw::new(full_table), code_size }, &mut run);
        }
    }

    #[test]
    fn noise_that_fills_the_code_table_many_times_decodes() {
        for_every_code_size(|lzw, run| assert_round_trip(lzw, (0..60_000).map(|_| run(1)).collect()));
    }

    #[test]
    fn runs_of_every_scale_decode() {
        for_every_code_size(|lzw, run| {
            for longest in [3, 40, 700, 2600] {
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
        let mut random = fastrand::Rng::with_seed(1);
        let mut pixels: Vec<u8> = (0..29_000).map(|_| random.u8(..4)).collect();
        // These few runs take many codes each, in a table that never learned them.
        pixels.extend((0..1500).flat_map(|run| [run as u8 % 4; 60]));
        for (full_table, expected) in [(FullTable::Clear, 4096..=4096), (FullTable::Keep, 8000..=8192)] {
            let entries = most_entries(&Subject { lzw: Lzw::new(full_table), code_size: 2 }.encode(&pixels));
            assert!(expected.contains(&entries), "{entries}");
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
