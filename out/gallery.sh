#!/bin/sh
# Makes the README's pictures. With --check, compares with them instead.
# RENDER names a built program to use in place of cargo's.
set -eu
cd "$(dirname "$0")/.."

render() {
    if [ -n "${RENDER:-}" ]; then "$RENDER" "$@"; else cargo run --quiet --release -- "$@"; fi
}

render puzzles/level-3.prb --size 960 --delay 1500 -o out/readme.gif "$@"
render puzzles/level-6.prb --steps 10 --size 800 -o out/chain.png "$@"
render puzzles/level-5.prb --steps 15 --size 800 --theme dark --title 'Week 3' -o out/dark.png "$@"
render puzzles/level-3.prb --style plain --size 450 -o out/plain.png "$@"
