//! Leaving no temporary files behind when the run is cut short.

/// Starts a thread that sleeps until a signal comes. If it cannot start, the run goes on without it.
#[cfg(unix)]
pub fn clean_up_on_interrupt() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    // With a handler for SIGXFSZ, going over a file size limit is a write error like any other.
    let wanted = [SIGINT, SIGTERM, SIGHUP, SIGXFSZ].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            sudoku_render::abandon_saves(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    });
}

/// Whether the parent asked for a signal to be ignored, as `nohup` does. Only Linux can say.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

#[cfg(not(unix))]
pub fn clean_up_on_interrupt() {}
