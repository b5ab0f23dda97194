//! Running one piece of work on several threads.

use std::thread;

/// Runs `work` on so many threads, this one included. If the system refuses one, the others do its share.
pub fn share(threads: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, &work)));
        work();
    });
}
