//! The command, as a script sees it.

#[path = "../common/mod.rs"]
mod common;

mod batches;
#[cfg(unix)]
mod faults;
mod outputs;
mod safe_writing;
mod usage;
