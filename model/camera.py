"""Spoils a drawn board as a camera or a screenshot would, and cuts it into the model's patches."""

import cv2
import numpy as np
from boards import CELL, SIDE, WIDTH, Board
from glyphs import Pixels, Random

PATCH = 32


def blotches(random: Random, width: int, across: int) -> Pixels:
    coarse = random.normal(0, 1, (across, across)).astype(np.float32)
    return np.asarray(cv2.resize(coarse, (width, width), interpolation=cv2.INTER_CUBIC))


def blurred(pixels: Pixels, radius: float, random: Random) -> Pixels:
    """Out of focus, or shaken."""
    reach = int(2.5 * radius) + 1
    down, right = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    angle = random.uniform(0, np.pi)
    along = right * np.cos(angle) + down * np.sin(angle)
    across = (down * np.cos(angle) - right * np.sin(angle)) * random.choice([1, 1, 1.3, 2.5])
    distance = np.hypot(along, across) / radius
    is_disc = radius > 1 and random.random() < 0.4
    kernel = np.clip((1.9 - distance) * radius, 0, 1) if is_disc else np.exp(-(distance**2) / 2)
    return np.asarray(cv2.filter2D(pixels, -1, (kernel / kernel.sum()).astype(np.float32)))


def photographed(
    board: Board, random: Random, least_pixels: float = 9, most_blur: float | None = None
) -> Pixels:
    """Gray levels from 0 to 255. The limits are on a digit's height, and on blur as a part of it."""
    digit_pixels = random.uniform(least_pixels, 32)
    cell = int(np.clip(digit_pixels / board.height, 18, CELL))
    width = WIDTH * cell // CELL
    pixels = np.asarray(cv2.resize(board.pixels, (width, width), interpolation=cv2.INTER_AREA))
    widest_blur = board.height * cell * (most_blur or (0.15 if board.is_printed else 0.05))
    pixels = blurred(pixels, max(random.uniform(0, widest_blur), 0.2), random)
    if board.is_printed:
        pixels = np.clip(pixels, 0, 1) ** random.uniform(0.6, 1.3)
        light = np.exp(blotches(random, width, 4) * random.uniform(0, 0.15))
        if random.random() < 0.25:
            shadow = (blotches(random, width, 3) > 0.3).astype(np.float32)
            light *= 1 - blurred(shadow, random.uniform(1, 6), random) * random.uniform(0.1, 0.5)
        haze = random.uniform(0, 0.6)
        pixels = (pixels * (1 - haze) + haze) * light * random.uniform(0.4, 0.95)
        for grain in (1, 2, 6):
            pixels += blotches(random, width, width // grain) * random.uniform(0, 0.1) ** 2
        if random.random() < 0.3:
            pixels += (pixels - blurred(pixels, 1.5, random)) * random.uniform(0, 1.5)
    levels = np.clip(pixels * 255, 0, 255).astype(np.uint8)
    if random.random() < (0.8 if board.is_printed else 0.25):
        _, file = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, random.integers(35, 95)])
        levels = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE))
    return levels.astype(np.float32)


def cut_out(pixels: Pixels, center: Pixels, view: Pixels) -> Pixels:
    """The columns of the view are the patch's two sides, in cells. Its center is on the drawn board."""
    steps = (np.arange(PATCH) + 0.5) / PATCH - 0.5
    square = np.stack(np.meshgrid(steps, steps), axis=-1)
    points = ((center + square @ view.T * CELL) * len(pixels) / WIDTH - 0.5).astype(np.float32)
    return np.asarray(cv2.remap(pixels, points[..., 0], points[..., 1], cv2.INTER_LINEAR))


def standardized(patches: Pixels) -> Pixels:
    """The same as `standardized` in src/input/picture/patch.rs."""
    means, spreads = patches.mean((1, 2), keepdims=True), patches.std((1, 2), keepdims=True)
    return np.asarray(np.clip((patches - means) / np.maximum(spreads, 4) / 2, -3, 3))


def normalized(patches: Pixels) -> Pixels:
    """The same as `Cutter` in src/input/picture/patch.rs."""
    inner = patches[:, 5:-5, 5:-5]
    means, spreads = inner.mean((1, 2), keepdims=True), inner.std((1, 2), keepdims=True)
    floor = max(float(np.quantile(spreads, 0.87)) / 2, 1)
    return np.asarray(np.clip((patches - means) / np.maximum(spreads, floor) / 2, -3, 3))


def examples(random: Random) -> tuple[Pixels, Pixels]:
    """One board's patches, and for each a row of the numbers in its label."""
    board = Board(random, is_printed=random.random() < 0.55)
    pixels = photographed(board, random)
    # The reader takes a closer look at a board whose digits are small.
    span = board.height / 0.45 if board.height < 0.4 and random.random() < 0.6 else 1
    unsteadiness = random.uniform(0.2, 1) if board.is_printed else random.uniform(0, 0.6)
    patches, rows = [], []
    for place, label in zip(np.ndindex(SIDE, SIDE), board.labels):
        skew = (np.eye(2) + random.normal(0, 0.05 * unsteadiness, (2, 2))) * span
        shift = random.normal(0, 0.06 * unsteadiness, 2) * span
        patches.append(cut_out(pixels, board.center(*place) + shift * CELL, skew))
        right, down = np.linalg.solve(skew, np.array([label.right, label.down]) - shift)
        sizes = np.log([max(label.height / skew[1, 1], 0.01), max(label.weight, 0.01)])
        rows.append([label.content, label.is_handwritten, *sizes, right, down])
    return normalized(np.array(patches)), np.array(rows, np.float32)
