//! The command, as a script sees it.

#[path = "../common/mod.rs"]
mod common;

mod outputs;
mod safe_writing;
mod usage;
