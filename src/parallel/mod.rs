//! Work on a series of items, spread over threads and handed back in order.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

/// More would only wait for one another.
const MOST_THREADS: usize = 256;

/// How much work goes on at once.
#[derive(Clone, Copy)]
pub(crate) struct Pool {
    /// The calling thread is one of them.
    pub(crate) threads: usize,
    /// The most items that have been begun but not yet consumed. It bounds memory.
    pub(crate) ahead: usize,
}

/// The threads that the user allows, which by default is one a core.
pub(crate) fn threads(jobs: Option<NonZeroUsize>) -> usize {
    jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from).min(MOST_THREADS)
}

impl Pool {
    /// Calls `consume` on this thread with each item's result, in order, until it fails.
    /// Each thread makes its own worker with `new_worker`.
    pub(crate) fn map_in_order<Item, Output: Send, Worker: FnMut(Item) -> Output, Error>(
        self,
        items: impl Iterator<Item = Item> + Send,
        new_worker: impl Fn() -> Worker + Sync,
        mut consume: impl FnMut(Output) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let items = Mutex::new(items.enumerate().fuse());
        let next_item = || lock(&items).next();
        let gate = Gate::new(self.ahead.max(1));
        let finished = Mutex::new(HashMap::new());
        let help = |announce: &dyn Fn()| {
            let _closer = Closer(&gate);
            let mut worker = new_worker();
            while gate.enter()
                && let Some((number, item)) = next_item()
            {
                let output = worker(item);
                lock(&finished).insert(number, output);
                announce();
            }
        };
        let mut ending = Ok(());
        with_helpers(self.threads.saturating_sub(1), &help, &mut |announcements| {
            let _closer = Closer(&gate);
            let mut worker = new_worker();
            let mut due = 0;
            while ending.is_ok() {
                let ready = lock(&finished).remove(&due);
                if let Some(output) = ready {
                    ending = consume(output);
                    due += 1;
                    gate.leave();
                } else if !gate.try_enter() {
                    if announcements.recv().is_err() {
                        return;
                    }
                } else if let Some((number, item)) = next_item() {
                    let output = worker(item);
                    lock(&finished).insert(number, output);
                } else {
                    gate.close();
                }
            }
        });
        ending
    }
}

/// Runs `lead` on this thread and `help` on so many others. The leader hears what they announce, until all have ended.
/// It is not generic, so that threads and channels are compiled once.
fn with_helpers(count: usize, help: &(dyn Fn(&dyn Fn()) + Sync), lead: &mut dyn FnMut(&mpsc::Receiver<()>)) {
    let (sender, announcements) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..count {
            let sender = sender.clone();
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, move || help(&|| _ = sender.send(())));
        }
        drop(sender);
        lead(&announcements);
    });
}

/// Lets only so many items be under way.
struct Gate {
    /// How many more may begin. `None` once no more will.
    room: Mutex<Option<usize>>,
    changed: Condvar,
}

impl Gate {
    fn new(room: usize) -> Self {
        Self { room: Mutex::new(Some(room)), changed: Condvar::new() }
    }

    /// Waits for room, and returns false if the gate closes first.
    fn enter(&self) -> bool {
        let room = self.changed.wait_while(lock(&self.room), |room| *room == Some(0));
        take_one(&mut room.unwrap_or_else(PoisonError::into_inner))
    }

    fn try_enter(&self) -> bool {
        take_one(&mut lock(&self.room))
    }

    fn leave(&self) {
        if let Some(room) = lock(&self.room).as_mut() {
            *room += 1;
        }
        self.changed.notify_one();
    }

    fn close(&self) {
        *lock(&self.room) = None;
        self.changed.notify_all();
    }
}

fn take_one(room: &mut Option<usize>) -> bool {
    match room {
        Some(left @ 1..) => {
            *left -= 1;
            true
        }
        _ => false,
    }
}

/// Closes the gate when its thread ends, even by a panic, so that no other waits forever.
struct Closer<'a>(&'a Gate);

impl Drop for Closer<'_> {
    fn drop(&mut self) {
        self.0.close();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_arrive_in_order_and_no_thread_runs_far_ahead() {
        for (count, threads, ahead) in [(0, 2, 1), (1, 4, 4), (5, 2, 1), (55, 1, 9), (55, 3, 3), (999, 8, 20)]
        {
            let begun = AtomicUsize::new(0);
            let square = |index: usize| {
                begun.fetch_add(1, Ordering::SeqCst);
                index * index
            };
            let mut seen = Vec::new();
            let collect = |square| {
                assert!(begun.load(Ordering::SeqCst) <= seen.len() + ahead);
                seen.push(square);
                Ok::<(), ()>(())
            };
            Pool { threads, ahead }.map_in_order(0..count, || square, collect).unwrap();
            assert_eq!(seen, (0..count).map(|index| index * index).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_failing_consumer_stops_the_helpers() {
        let result = Pool { threads: 3, ahead: 9 }.map_in_order(0.., || |index: u64| index, |_| Err("full"));
        assert_eq!(result, Err("full"));
    }

    #[test]
    #[should_panic]
    fn a_panic_in_a_worker_reaches_the_caller() {
        let worker = |index: u64| assert_ne!(index, 50);
        let _ = Pool { threads: 3, ahead: 4 }.map_in_order(0.., || worker, Ok::<(), ()>);
    }
}
