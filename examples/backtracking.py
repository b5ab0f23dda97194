"""Solves a Sudoku by trial and error, and prints its moves for `sudoku-render --replay`.

python3 examples/backtracking.py puzzles/6x6.prb | sudoku-render - --replay -o backtracking.gif
"""

import math
import sys
from pathlib import Path

Grid = list[list[int]]


def read_grid(text: str) -> Grid:
    """Read a .prb of up to 9x9: one row a line, with _ for a blank."""
    rows = ["".join(line.split()) for line in text.splitlines()]
    return [[0 if cell in "_." else int(cell) for cell in row] for row in rows if row]


def fits(grid: Grid, row: int, column: int, digit: int) -> bool:
    size = len(grid)
    height = math.isqrt(size)
    width = size // height
    top, left = row - row % height, column - column % width
    in_column = [line[column] for line in grid]
    in_box = [cell for line in grid[top : top + height] for cell in line[left : left + width]]
    return digit not in grid[row] + in_column + in_box


def solve(grid: Grid) -> bool:
    """Try each digit in the first empty cell, and take it back if the rest cannot be filled."""
    size = len(grid)
    empty = [
        (row, column) for row in range(size) for column in range(size) if not grid[row][column]
    ]
    if not empty:
        return True
    row, column = empty[0]
    for digit in range(1, size + 1):
        if fits(grid, row, column, digit):
            grid[row][column] = digit
            print(f"r{row + 1}c{column + 1}={digit}")
            if solve(grid):
                return True
            grid[row][column] = 0
            print(f"r{row + 1}c{column + 1}=.")
    return False


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: backtracking.py PUZZLE.prb")
    puzzle = Path(sys.argv[1]).read_text(encoding="utf-8")
    print(puzzle)
    sys.exit(0 if solve(read_grid(puzzle)) else "the puzzle has no solution")
