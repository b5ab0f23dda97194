"""Trains the named model, and writes it to the given file."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import camera
import cv2
import losses
import pages
import torch
import variants
from network import Recipe, make_examples, network, packed, predictor, train, unpacked

SEED = 1

RECIPES = {
    "digits": Recipe((16, 32, 64, 64, 160, 24), camera.examples, losses.of_digits, 48_000, 16_000),
    "paper": Recipe((16, 32, 64, 64, 160, 15), pages.examples, losses.of_paper, 34_000, 24_000),
    "edges": Recipe((8, 16, 24, 24, 48, 2), variants.edge_examples, losses.of_edges, 16_000, 9_000),
    "totals": Recipe(
        (16, 24, 48, 48, 80, 16), variants.total_examples, losses.of_totals, 20_000, 7_000
    ),
}
# It goes on from the file that `paper` has written, and replaces that.
RECIPES["polish"] = replace(
    RECIPES["paper"],
    examples=partial(pages.examples, is_polishing=True),
    boards=24_000,
    steps=9_000,
    rate=8e-4,
)


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in RECIPES:
        raise SystemExit(f"usage: train.py {'|'.join(RECIPES)} FILE")
    recipe = RECIPES[sys.argv[1]]
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    file = Path(sys.argv[2])
    model = unpacked(file.read_bytes(), recipe) if sys.argv[1] == "polish" else network(recipe)
    train(model, recipe, *make_examples(recipe, recipe.boards, SEED))
    file.write_bytes(packed(model))
    with torch.no_grad():
        error = recipe.loss(predictor(model), *make_examples(recipe, 300, SEED + 1))
    print(f"on fresh boards: loss {error.item():.3f}")


if __name__ == "__main__":
    main()
