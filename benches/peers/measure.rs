//! Timing whole processes and reading their peak memory.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

/// Runs shell commands in a scratch folder, where `$RENDER` is the program, `$PUZZLES` the
/// shipped puzzles and `$CORPORA` whatever the caller set.
pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(TempDir::new().expect("a scratch folder"))
    }

    pub fn run(&self, script: &str) {
        let status = Command::new("sh")
            .args(["-c", script])
            .current_dir(self.0.path())
            .env("RENDER", env!("CARGO_BIN_EXE_sudoku-render"))
            .env("PUZZLES", Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles"))
            .stdout(Stdio::null())
            .status();
        assert!(status.is_ok_and(|status| status.success()), "failed: {script}");
    }

    /// The median wall time of each script, in seconds. They take turns, so that they share the machine's moods.
    pub fn seconds<const N: usize>(&self, rounds: usize, scripts: [&str; N]) -> [f64; N] {
        let mut times = [const { Vec::new() }; N];
        for _ in 0..rounds {
            for (script, times) in scripts.iter().zip(&mut times) {
                let start = Instant::now();
                self.run(script);
                times.push(start.elapsed().as_secs_f64());
            }
        }
        times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[rounds / 2]
        })
    }

    /// The peak resident memory of a command, in MB, as GNU time reports it.
    pub fn megabytes(&self, command: &str) -> f64 {
        self.run(&format!("/usr/bin/time -q -f %M -o peak {command}"));
        self.text("peak").trim().parse::<f64>().expect("a number of KiB") * 1024.0 / 1e6
    }

    pub fn write(&self, file: &str, text: &str) {
        std::fs::write(self.0.path().join(file), text).expect("room in the scratch folder");
    }

    pub fn text(&self, file: &str) -> String {
        std::fs::read_to_string(self.0.path().join(file)).expect("a file that a script made")
    }

    pub fn bytes(&self, file: &str) -> f64 {
        self.0.path().join(file).metadata().expect("a file that a script made").len() as f64
    }
}
