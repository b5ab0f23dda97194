//! The command, as a script sees it.

mod batches;
mod boards;
mod candidates_only;
mod check;
mod courses;
mod cuts;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod ffmpeg;
mod grades;
mod languages;
#[cfg(target_os = "linux")]
mod large_pictures;
#[cfg(target_os = "linux")]
mod long_replays;
mod looks;
mod notes;
mod outputs;
mod own_work;
mod pictures;
mod safe_writing;
mod slides;
#[cfg(unix)]
mod speech;
mod to_order;
mod usage;
