//! Leaving no temporary files, new folders or running ffmpeg behind when the run is cut short.

fn clean_up_and_end(signal: i32) {
    sudoku_render::abandon_saves(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
}

/// Starts a thread that sleeps until a signal comes. If it cannot start, the run goes on without it.
#[cfg(unix)]
pub fn clean_up_on_interrupt() {
    use signal_hook::consts::{
        SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ,
    };

    // All that end a process and come from outside it.
    let mut wanted = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGVTALRM, SIGXCPU, SIGUSR1, SIGUSR2];
    // A signal that the parent asked to have ignored, as `nohup` does, stays ignored.
    let ignored = ignored_by_proc().or_else(|| ignored_by_shell(&wanted)).unwrap_or_default();
    // With a handler for SIGXFSZ, going over a file size limit is a write error like any other.
    wanted.push(SIGXFSZ);
    wanted.retain(|signal| !ignored.contains(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            clean_up_and_end(signal);
        }
    });
}

/// The signals that are ignored, where there is a `/proc` to say.
#[cfg(unix)]
fn ignored_by_proc() -> Option<Vec<i32>> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u64::from_str_radix(mask.trim(), 16).ok()?;
    Some((1..=64).filter(|signal| mask >> (signal - 1) & 1 == 1).collect())
}

/// Those among some signals on other systems, such as macOS, where asking directly would take `unsafe` code.
#[cfg(unix)]
fn ignored_by_shell(signals: &[i32]) -> Option<Vec<i32>> {
    ask(std::process::Command::new("/bin/sh"), signals)
}

/// A shell inherits the ignored signals, and POSIX forbids it to trap them. So it sends itself each
/// signal and prints those that arrive.
#[cfg(unix)]
fn ask(mut shell: std::process::Command, signals: &[i32]) -> Option<Vec<i32>> {
    let script: String =
        signals.iter().map(|signal| format!("trap 'echo {signal}' {signal}; kill -{signal} $$; ")).collect();
    let output = shell
        .args(["-c", &format!("{script}exit 0")])
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    let arrived: Vec<i32> = String::from_utf8_lossy(&output.stdout).lines().flat_map(str::parse).collect();
    Some(signals.iter().copied().filter(|signal| !arrived.contains(signal)).collect())
}

#[cfg(not(unix))]
pub fn clean_up_on_interrupt() {
    poll_for(signal_hook::consts::SIGINT, clean_up_and_end);
}

/// Windows has nothing for a thread to sleep on, so one looks at a flag that the handler sets.
#[cfg(any(not(unix), test))]
fn poll_for(signal: i32, react: impl FnOnce(i32) + Send + 'static) {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    let has_come = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&has_come);
    let watcher = std::thread::Builder::new().spawn(move || {
        while !has_come.load(Ordering::Relaxed) {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        react(signal);
    });
    // Without the thread, a handler would only swallow Ctrl-C.
    if watcher.is_ok() {
        let _ = signal_hook::flag::register(signal, flag);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use signal_hook::consts::{SIGHUP, SIGTERM, SIGUSR1};

    use super::*;

    #[test]
    fn a_shell_tells_which_signals_its_parent_ignores() {
        let mut like_nohup = std::process::Command::new("/bin/sh");
        like_nohup.args(["-c", "trap '' HUP; exec /bin/sh \"$@\"", "sh"]);
        assert_eq!(ask(like_nohup, &[SIGHUP, SIGTERM]), Some(vec![SIGHUP]));
    }

    #[test]
    fn polling_notices_a_signal() {
        let (sender, receiver) = std::sync::mpsc::channel();
        poll_for(SIGUSR1, move |signal| sender.send(signal).unwrap());
        signal_hook::low_level::raise(SIGUSR1).unwrap();
        assert_eq!(receiver.recv_timeout(std::time::Duration::from_secs(60)), Ok(SIGUSR1));
    }
}
