//! What a newcomer waits for: the README's commands in fresh clones of this commit and of an earlier one.

use crate::measure::Bench;

pub fn section(bench: &Bench) {
    if std::env::var_os("EARLIER_COMMIT").is_none() {
        return println!("  set EARLIER_COMMIT to a commit of this repository");
    }
    for (folder, commit) in [("earlier", "$EARLIER_COMMIT"), ("ours", "HEAD")] {
        bench.run(&format!(
            "git clone -q $PUZZLES/.. {folder} && cd {folder} && git checkout -q {commit} && cargo fetch -q"
        ));
    }
    // The README's first two commands. Each clone is asked for its own.
    for number in [1, 2] {
        let command = format!("$(grep '^    cargo ' README.md | sed -n {number}p)");
        // A machine's speed drifts over minutes, so ours is timed before and after the earlier one.
        let [before, earlier, after] =
            ["ours", "earlier", "ours"].map(|folder| processor_seconds(bench, folder, &command));
        let ours = (before + after) / 2.0;
        println!("  {}", bench.text("command").trim());
        println!(
            "    {before:.0} and {after:.0} s, {:.2} of the earlier commit's {earlier:.0} s",
            ours / earlier
        );
    }
}

fn processor_seconds(bench: &Bench, folder: &str, command: &str) -> f64 {
    bench.run(&format!(
        "cd {folder} && rm -rf target && unset CARGO_TARGET_DIR && echo {command} > ../command && \
         /usr/bin/time -f '%U %S' -o ../seconds {command} 2> ../log"
    ));
    bench.text("seconds").split_whitespace().map(|part| part.parse::<f64>().expect("seconds")).sum()
}
