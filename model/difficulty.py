"""Fits the weights of the difficulty score to people's times, and tests them. See docs/difficulty.md.

python3 model/difficulty.py sudoku-render human-times.tsv
"""

import csv
import json
import random
import subprocess
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Trace = dict[str, Any]

WEIGHTS = ["to write", "to look at a cell", "sight of a line", "sight of the rest", "a subset"]
WORTH_OF_A_LEVEL = {4: 1.0, 5: 1.5, 6: 3.0, 7: 6.0}
LEAST_MINUTES = {4: 6.0, 5: 9.0, 6: 18.0, 7: 18.0}
FOLDS = 10
RANDOM_SOLVES = 10

ROWS = [[row * 9 + column for column in range(9)] for row in range(9)]
COLUMNS = [[row * 9 + column for row in range(9)] for column in range(9)]
BOXES = [
    [(box // 3 * 3 + at // 3) * 9 + box % 3 * 3 + at % 3 for at in range(9)] for box in range(9)
]
HOUSES_OF = [[house for house in BOXES + ROWS + COLUMNS if cell in house] for cell in range(81)]


class Board:
    """The candidates of a solve in progress."""

    def __init__(self, trace: Trace) -> None:
        self.solution = [int(digit) for digit in trace["final"]]
        self.hard_steps = [step for step in trace["steps"] if step["level"] > 3]
        self.marks = {cell: set(range(1, 10)) for cell in range(81)}
        for cell, given in enumerate(trace["puzzle"]):
            if given != ".":
                self.fill(cell)

    def fill(self, cell: int) -> None:
        del self.marks[cell]
        for house in HOUSES_OF[cell]:
            for other in house:
                self.marks.get(other, set()).discard(self.solution[cell])

    def take_a_hard_step(self) -> None:
        for gone in self.hard_steps.pop(0)["eliminate"]:
            self.marks[(gone["row"] - 1) * 9 + gone["col"] - 1].discard(gone["digit"])

    def singles(self) -> dict[int, str]:
        """The cells that can be filled, each with the easiest way to see that."""
        found = {}
        for cell, marks in self.marks.items():
            digit = self.solution[cell]
            places = [
                sum(digit in self.marks.get(other, ()) for other in house)
                for house in HOUSES_OF[cell]
            ]
            if 1 in places:
                found[cell] = "box" if places[0] == 1 else "line"
            elif len(marks) == 1:
                found[cell] = "naked"
        return found


@dataclass
class Solve:
    """What the score reads from a puzzle."""

    empty: int
    levels: list[int]
    # A row for each round: the cells looked at, the singles in boxes, and those in lines.
    rounds: Numbers

    @staticmethod
    def of(trace: Trace) -> "Solve":
        board = Board(trace)
        empty = len(board.marks)
        levels = [step["level"] for step in board.hard_steps]
        rounds = []
        while board.marks:
            singles = board.singles()
            kinds = list(singles.values())
            looked_at = len(singles) * (len(board.marks) - len(singles) / 2)
            rounds.append([looked_at, kinds.count("box"), kinds.count("line")])
            if not singles:
                board.take_a_hard_step()
            for cell in singles:
                board.fill(cell)
        return Solve(empty, levels, np.array(rounds))

    def seconds(self, weights: Numbers) -> float:
        write, look, line, rest, subset = weights
        looked_at, in_boxes, in_lines = self.rounds.T
        search = (looked_at / (in_boxes + line * in_lines + rest)).sum()
        hard = sum(WORTH_OF_A_LEVEL[level] for level in self.levels)
        return float(write * self.empty + look * search + subset * hard)

    def score(self, weights: Numbers) -> float:
        return max([self.seconds(weights) / 60] + [LEAST_MINUTES[level] for level in self.levels])


def plain_predictor(trace: Trace, chance: random.Random) -> float:
    """The sum, over a solve by random singles, of 1 / (singles open + 0.5)."""
    board = Board(trace)
    total = 0.0
    while board.marks:
        singles = list(board.singles())
        total += 1 / (len(singles) + 0.5)
        if singles:
            board.fill(chance.choice(singles))
        else:
            board.take_a_hard_step()
    return total


def fit(solves: list[Solve], seconds: Numbers) -> Numbers:
    """Least squares on the logarithm of the time, by Gauss and Newton. Logarithms keep the weights positive."""

    def errors(logarithms: Numbers) -> Numbers:
        weights = np.exp(logarithms)
        return np.asarray(np.log([solve.seconds(weights) for solve in solves]) - np.log(seconds))

    nudge = 1e-5
    logarithms = np.log([2.0, 1.0, 0.5, 0.5, 60.0])
    for _ in range(12):
        now = errors(logarithms)
        slopes = (
            np.array([errors(logarithms + nudge * axis) - now for axis in np.eye(len(WEIGHTS))]).T
            / nudge
        )
        logarithms -= np.linalg.lstsq(slopes, now)[0]
    return np.asarray(np.exp(logarithms))


def spearman(predicted: Numbers, measured: Numbers) -> float:
    """Over the puzzles that were measured. Equal values share their mean rank."""

    def ranks(values: Numbers) -> Numbers:
        ordered = np.sort(values)
        return np.asarray(
            np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right"), float
        )

    known = ~np.isnan(measured)
    return float(np.corrcoef(ranks(predicted[known]), ranks(measured[known]))[0, 1])


def main(program: str, table: str) -> None:
    with open(table, encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    columns = {
        name: np.array([float(row[name] or "nan") for row in rows])
        for name in ["mean_seconds", "d_to"]
    }
    puzzles = "\n".join(row["puzzle"] for row in rows)
    output = subprocess.check_output(
        [program, "-", "--all", "-q", "-f", "json"], input=puzzles, text=True
    )
    traces = [json.loads(line) for line in output.splitlines()]
    solves = [Solve.of(trace) for trace in traces]
    seconds = columns["mean_seconds"]
    for name, weight in zip(WEIGHTS, fit(solves, seconds), strict=True):
        print(f"{name:20} {weight:.2f}")

    held_out = np.zeros(len(rows))
    for fold in range(FOLDS):
        others = [number for number in range(len(rows)) if number % FOLDS != fold]
        weights = fit([solves[number] for number in others], seconds[others])
        held_out[fold::FOLDS] = [solve.score(weights) for solve in solves[fold::FOLDS]]
    chance = random.Random(1)
    predictors = {
        "cross-validated": held_out,
        "the program's score": np.array([trace["difficulty"]["score"] for trace in traces]),
        "plain predictor": np.array(
            [sum(plain_predictor(t, chance) for _ in range(RANDOM_SOLVES)) for t in traces]
        ),
        "hardest level": np.array(
            [max(step["level"] for step in trace["steps"]) for trace in traces], float
        ),
    }
    for name, predicted in predictors.items():
        print(
            f"{name:20}",
            *(f"{column} {spearman(predicted, values):.3f}" for column, values in columns.items()),
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
