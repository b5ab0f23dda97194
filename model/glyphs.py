"""The shapes that training grids are made of: digits from open fonts, and digits drawn as by a pen.

Inter and DejaVu are left out on purpose. The tests use them as fonts that the model has not seen.
"""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels = NDArray[np.floating[Any]]
Random = np.random.Generator

FONT_FOLDERS = [Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts")]

# Patterns of file names. Newspapers and phones mostly use faces like the first group.
USUAL = """texgyreheros-regular texgyreheros-bold LiberationSans-Regular LiberationSans-Bold
    Roboto-Regular Roboto-Light Roboto-Medium Roboto-Bold OpenSans-Regular OpenSans-Semibold"""
OTHER = """texgyreheroscn-* texgyreadventor-* texgyrebonum-* texgyrepagella-* texgyreschola-*
    texgyrecursor-* LiberationSerif-* LiberationMono-* RobotoCondensed-* Roboto-Black Roboto-Thin
    RobotoSlab-* OpenSans-* Lato-Bold Lato-Light Lato-Regular Cantarell-* Carlito-* Caladea-* Cabin-*
    Quicksand-* Manrope-* Karla-Bold Karla-Regular PT[CFMNS][57][57]F Go-Bold Go-Regular Go-Mono
    FiraCode-* JetBrainsMono-Bold JetBrainsMono-Regular B612-* ClearSans-* LeagueSpartan-Bold
    LeagueSpartan-Light LeagueSpartan-Regular Dosis-Bold Dosis-Book Comfortaa-* LinBiolinum_R
    LinLibertine_RB STIXGeneral-* OSP-DIN Oxygen* Andika-* CharisSIL-* Mplus1-* ComicNeue-Bold
    cmunrm cmunbx cmunss cmunsx"""
HANDWRITTEN = "Breip Humor-Sans Kristi BecauseWe*"

LETTERS = "ACEFHKMNRUVWX#?@"
DRAWN_HEIGHT = 96


@dataclass(frozen=True)
class Face:
    """A font's glyphs as coverage from 0 to 1, each cut to its ink."""

    glyphs: dict[str, Pixels]
    digit_height: float
    # The width of a stroke, as a part of the digits' height.
    weight: float


def cut_to_ink(coverage: Pixels) -> Pixels:
    rows, columns = np.nonzero(coverage > 0.1)
    return coverage[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def load_face(path: Path) -> Face:
    font = ImageFont.truetype(str(path), DRAWN_HEIGHT * 4 // 3)
    glyphs = {}
    for character in "0123456789" + LETTERS:
        picture = Image.new("L", (4 * DRAWN_HEIGHT, 4 * DRAWN_HEIGHT))
        ImageDraw.Draw(picture).text((DRAWN_HEIGHT, DRAWN_HEIGHT), character, 255, font)
        if picture.getbbox():
            glyphs[character] = cut_to_ink(np.asarray(picture, np.float32) / 255)
    digits = [np.pad(glyphs[digit], 2) for digit in "123456789"]
    height = float(np.median([len(digit) - 4 for digit in digits]))
    area = sum(digit.sum() for digit in digits)
    outline = sum(np.hypot(*np.gradient(digit)).sum() for digit in digits)
    return Face(glyphs, height, float(2 * area / outline / height))


@functools.cache
def faces(patterns: str) -> list[Face]:
    paths: set[Path] = set()
    for pattern in patterns.split():
        found = [path for folder in FONT_FOLDERS for path in folder.rglob(f"{pattern}.[ot]tf")]
        if not found:
            raise SystemExit(f"no font is named {pattern}; model/README.md lists the packages")
        paths.update(path for path in found if "ital" not in path.name.lower())
    return [load_face(path) for path in sorted(paths, key=lambda path: path.name)]


def printed_face(random: Random) -> Face:
    choices = faces(USUAL if random.random() < 0.4 else OTHER)
    return choices[random.integers(len(choices))]


# Each way to write a digit is strokes parted by "|", and each stroke passes through points "xy" of
# a square that runs from 0 to 9. A point given twice is a corner.
PEN_PATHS = {
    1: ["50 55 59", "23 60 60 55 59", "32 50 50 59|29 89", "60 45 39"],
    2: ["22 40 71 64 19 19 59 89", "21 50 72 56 29 17 37 69 88", "20 70 73 28 29 89"],
    3: ["21 50 72 44 44 76 68 39 18", "20 70 70 43 43 76 59 28", "20 61 44 44 76 59 29"],
    4: ["40 15 15 85|62 69", "20 14 35 75|70 65 69", "69 60 60 16 16 86", "50 26 26 86|64 59"],
    5: ["80 30 30 24 24 54 76 59 18", "30 24 24 64 77 49 28|30 80", "70 31 33 65 68 29"],
    6: ["60 32 16 39 68 75 45 27", "50 24 28 59 77 55 36 38", "70 41 25 39 78 65 26"],
    7: ["10 80 80 54 39", "10 70 70 49|25 85", "12 10 10 80 80 64 59", "21 70 70 55 49|35 75"],
    8: ["71 40 22 55 77 49 27 54 71", "50 21 44 72 50|44 17 49 77 44", "60 31 44 67 49 27 44 70"],
    9: ["71 40 12 34 72 71 71 69", "71 40 22 44 72 71 71 76 59 28", "70 31 23 54 71 71 49"],
}


def rounded(points: Pixels) -> Pixels:
    """Cuts the corners of a path until it is a curve."""
    for _ in range(3):
        near, far = points[:-1], points[1:]
        cuts = np.stack([0.75 * near + 0.25 * far, 0.25 * near + 0.75 * far], axis=1)
        points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points


def handwritten(digit: int, pen_width: float, random: Random) -> Pixels:
    canvas = np.zeros((2 * DRAWN_HEIGHT, 2 * DRAWN_HEIGHT), np.uint8)
    if random.random() < 0.2:
        face = faces(HANDWRITTEN)[random.integers(len(faces(HANDWRITTEN)))]
        return face.glyphs[str(digit)]
    strokes = str(random.choice(PEN_PATHS[digit])).split("|")
    shake = random.normal(0, random.uniform(0.25, 0.55), (10, 10, 2))
    slant, width = random.normal(0.1, 0.18), random.uniform(0.65, 1.2)
    for stroke in strokes:
        places = [(int(x), int(y)) for x, y in map(tuple, stroke.split())]
        points = np.array([shake[place] + place for place in places], np.float32) - 4.5
        points[:, 0] = points[:, 0] * width - points[:, 1] * slant
        path = (rounded(points) / 9 + 1) * DRAWN_HEIGHT
        thickness = round(pen_width * DRAWN_HEIGHT)
        cv2.polylines(canvas, [path.astype(np.int32)], False, (255,), thickness, cv2.LINE_AA)
    return cut_to_ink(canvas.astype(np.float32) / 255)
