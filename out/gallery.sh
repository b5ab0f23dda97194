#!/bin/sh
# Makes the pictures of the README and the recipes. With --check, compares with them instead.
# RENDER names a built program to use in place of cargo's.
set -eu
cd "$(dirname "$0")/.."

render() {
    if [ -n "${RENDER:-}" ]; then "$RENDER" "$@"; else cargo run --quiet --release -- "$@"; fi
}

render puzzles/level-5.prb --lesson --size 960 -o out/readme.gif "$@"
render puzzles/level-7.prb --steps 27 --size 800 -o out/chain.png "$@"
render puzzles/level-5.prb --steps 15 --size 800 --theme dark --title 'Week 3' -o out/dark.png "$@"
render puzzles/level-3.prb --style plain --size 450 -o out/plain.png "$@"

render --teach x-wing --size 640 -o out/recipes/x-wing.gif "$@"
render --teach rules --boxes 2x2 --lang es --size 640 -o out/recipes/reglas.gif "$@"
render puzzles/level-7.prb --slides 1 --size 640 -o out/recipes/summary.png "$@"
render puzzles/level-5.prb --steps skyscraper --ask --size 640 -o out/recipes/question.png "$@"
render --teach x-wing --slides 1 --size 360x640 -o out/recipes/tall.png "$@"
render puzzles/level-5.prb --steps skyscraper --style board --size 450 -o out/recipes/figure.png "$@"
render puzzles/level-5.prb --steps pointing --ask --theme mono --size 640 -o out/recipes/handout.png "$@"
render out/recipes/slips.txt --hint --size 640 -o out/recipes/slips.png "$@" || [ $? = 5 ]
render out/recipes/backtracking.txt --replay --duration 15s --size 640 -q -o out/recipes/backtracking.gif "$@"
render puzzles/6x6.prb --duration 15s --size 640 -q -o out/recipes/reasoning.gif "$@"
