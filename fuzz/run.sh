#!/bin/sh
# Fuzzes the text readers on stable Rust: fuzz/run.sh [SECONDS [FOLDER OF MORE SEEDS]...]
set -eu

# Cargo calls this script in rustc's place for our own crates, so that only they count their coverage.
if [ -n "${FUZZ_BUILDING:-}" ]; then
    exec "$@" -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
        -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table
fi

root=$(cd "$(dirname "$0")/.." && pwd)
seconds=${1:-600}
[ $# -eq 0 ] || shift
FUZZ_BUILDING=1 RUSTC_WORKSPACE_WRAPPER="$root/fuzz/run.sh" \
    cargo build --manifest-path "$root/fuzz/Cargo.toml" --target-dir "$root/target"
mkdir -p "$root/target/fuzz/corpus"
exec "$root/target/debug/text" -max_total_time="$seconds" -max_len=4096 -timeout=10 \
    -artifact_prefix="$root/target/fuzz/" "$root/target/fuzz/corpus" "$root/puzzles" "$@"
