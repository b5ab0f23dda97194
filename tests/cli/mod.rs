//! The command, as a script sees it.

mod batches;
mod boards;
mod candidates_only;
mod check;
mod cuts;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod ffmpeg;
mod languages;
#[cfg(target_os = "linux")]
mod large_pictures;
mod lessons;
#[cfg(target_os = "linux")]
mod long_replays;
mod notes;
mod outputs;
mod own_work;
mod pictures;
mod safe_writing;
#[cfg(unix)]
mod speech;
mod to_order;
mod usage;
