//! Work on numbered frames, spread over threads and handed back in order.

use std::sync::mpsc::sync_channel;
use std::{io, thread};

/// A thread takes this many frames in a row, since a frame is often encoded against the one before.
const LONGEST_TURN: usize = 7;

/// Calls `consume` with the result for each of `0..count`, in order.
///
/// Each of at most `threads` threads, this one included, makes its own worker with `new_worker`.
/// No thread runs more than a turn ahead, so memory does not grow with `count`.
pub(super) fn in_order<T: Send, Worker: FnMut(usize) -> T, E: From<io::Error>>(
    count: usize,
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    mut consume: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    let turn = count.div_ceil(threads).clamp(1, LONGEST_TURN);
    let threads = threads.min(count.div_ceil(turn)).max(1);
    let owner = |index: usize| index / turn % threads;
    thread::scope(|scope| {
        let mut results = Vec::new();
        for helper in 1..threads {
            let (sender, receiver) = sync_channel(LONGEST_TURN);
            let new_worker = &new_worker;
            thread::Builder::new().spawn_scoped(scope, move || {
                let own = (0..count).filter(|&index| owner(index) == helper);
                // Sending fails once the consumer has given up.
                own.map(new_worker()).try_for_each(|result| sender.send(result)).is_ok()
            })?;
            results.push(receiver);
        }
        let mut worker = new_worker();
        (0..count).try_for_each(|index| match owner(index).checked_sub(1) {
            None => consume(index, worker(index)),
            Some(helper) => consume(index, results[helper].recv().map_err(io::Error::other)?),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_arrive_in_order_with_any_number_of_threads() {
        for (count, threads) in [(0, 2), (1, 4), (5, 2), (55, 1), (55, 3), (100, 8)] {
            let mut seen = Vec::new();
            let collect = |_, square| {
                seen.push(square);
                io::Result::Ok(())
            };
            in_order(count, threads, || |index| index * index, collect).unwrap();
            assert_eq!(seen, (0..count).map(|index| index * index).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_failing_consumer_stops_the_helpers() {
        let result = in_order(usize::MAX, 3, || |index| index, |_, _| Err(io::Error::other("full")));
        assert_eq!(result.unwrap_err().to_string(), "full");
    }
}
