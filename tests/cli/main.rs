//! The command, as a script sees it.

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod check;
#[cfg(unix)]
mod faults;
mod lessons;
mod outputs;
mod safe_writing;
mod usage;
