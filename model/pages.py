"""Examples for the model of paper: print and handwriting, with notes, erasures and a page's back."""

import cv2
import numpy as np
from boards import BLANK, CELL, MARGIN, SIDE, SOMETHING_ELSE, WIDTH, Board, Label
from camera import cut_out, normalized, photographed
from glyphs import Pixels, Random
from hands import scrawl, written

# In a close look, a glyph fills this part of the patch. `paper.rs` has the same number.
CLOSE_HEIGHT = 0.6


class Page(Board):
    """The model first learns from rough pages. Then it is polished on more legible ones."""

    def __init__(self, random: Random, is_polishing: bool) -> None:
        self.is_polishing = is_polishing
        self.hand_share = random.uniform(0.5, 1) if random.random() < 0.85 else 0
        self.hand_height = random.uniform(0.3, 0.85)
        faintest = 0.42 if is_polishing else 0.32
        self.hand_tone = random.uniform(faintest, 0.6) if random.random() < 0.3 else None
        self.hand_width = max(random.uniform(0.045, 0.13), 0.03 / self.hand_height)
        self.note_share = random.random() if random.random() < 0.3 else 0
        # What the pen adds is drawn last, since ink lies sharply on print that has spread.
        self.strokes: list[tuple[Pixels, Pixels, float, float]] = []
        super().__init__(random, is_printed=True)
        if self.chance(0.4):
            self.show_other_grid()
        if self.chance(0.35):
            spread = random.uniform(0.01, 0.09) * self.height * CELL
            self.pixels = np.asarray(cv2.GaussianBlur(self.pixels, (0, 0), spread), np.float32)
            self.pixels += (self.ground - self.pixels) * random.uniform(0, 0.4)
        self.draw_strokes()
        if self.chance(0.06):
            self.add_ripples()
        if self.hand_share:
            # The camera leaves a glyph of this height legible.
            self.height = min(self.height, self.hand_height)

    def fill(self, center: Pixels) -> Label:
        if self.chance(0.32):
            height = self.height * self.random.uniform(0.97, 1.03)
            return self.write_lone(center, height, self.face)
        if self.hand_share and self.chance(0.06):
            self.write_with_pen(center, self.random.uniform(0.03, 0.15))
        if self.chance(self.hand_share * 0.85):
            if self.chance(self.note_share * 0.3):
                self.write_notes(center, 2)
            return self.cross_out(center) if self.chance(0.02) else self.write_with_pen(center, 1)
        if self.chance(self.note_share):
            self.write_notes(center, 5)
        elif self.chance(self.mark_share):
            return self.write_marks(center)
        elif self.chance(0.04):
            letters = [letter for letter in "AEFHKMNRUVWX#@" if letter in self.face.glyphs]
            self.write(self.random.choice(letters), center, self.height, self.ink, self.face)
            return Label(SOMETHING_ELSE)
        return Label()

    def write_with_pen(self, center: Pixels, strength: float) -> Label:
        digit = int(self.random.integers(1, 10))
        height = self.hand_height * float(np.exp(self.random.normal(0, 0.1)))
        right, down = self.random.normal(0, 0.065, 2)
        place = center + np.array([right, down]) * CELL
        self.strokes.append(
            (
                written(digit, self.hand_width, self.is_polishing, self.random),
                place,
                height,
                strength,
            )
        )
        return Label(digit, True, height, self.hand_width, right, down)

    def cross_out(self, center: Pixels) -> Label:
        """A digit under a scrawl, or under another digit."""
        first = self.write_with_pen(center, 1)
        other = (first.content + int(self.random.integers(8))) % 9 + 1
        is_scrawled = self.chance(0.6)
        width = self.hand_width
        glyph = (
            scrawl(width, self.random)
            if is_scrawled
            else written(other, width, self.is_polishing, self.random)
        )
        self.strokes.append((glyph, self.strokes[-1][1], first.height, 1))
        return Label(SOMETHING_ELSE, True)

    def write_notes(self, center: Pixels, most: int) -> None:
        """Small digits along the top, along the bottom, or in the corners."""
        height = self.random.uniform(0.14, min(0.3, 0.55 * self.hand_height))
        reach = 0.44 - height / 2
        corners = [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)]
        down = -reach if self.chance(0.7) else reach
        row = [(right, down) for right in np.arange(-reach, reach, 0.85 * height)]
        places = list(self.random.permutation(corners)) if self.chance(0.5) else row
        for place in places[: self.random.integers(1, most + 1)]:
            glyph = written(int(self.random.integers(1, 10)), 0.13, self.is_polishing, self.random)
            wobble = self.random.normal(0, 0.025, 2)
            self.strokes.append((glyph, center + (wobble + place) * CELL, height, 1))

    def draw_strokes(self) -> None:
        layer = np.zeros_like(self.pixels)
        for glyph, place, height, strength in self.strokes:
            pressure = strength * self.random.uniform(0.8, 1)
            self.stamp(layer, glyph, place, height * CELL / max(glyph.shape), pressure)
        grain = self.random.random((WIDTH // 3, WIDTH // 3), np.float32)
        layer *= 1 - cv2.resize(grain, (WIDTH, WIDTH)) * self.random.uniform(0, 0.5)
        tone = self.hand_tone or self.random.uniform(0.7, 1.4)
        ink = np.clip(self.ground + (self.ink - self.ground) * tone, 0, 1)
        self.pixels += (ink - self.pixels) * layer

    def show_other_grid(self) -> None:
        """In a book, the grid on the back lies nearly behind this one. The next page's is unmirrored."""
        back = np.zeros_like(self.pixels)
        shift = self.random.normal(0, self.random.choice([0.05, 0.25]), 2) * CELL
        is_mirrored = self.chance(0.8)
        for place in np.ndindex(SIDE, SIDE):
            if self.chance(0.5):
                glyph = self.face.glyphs[str(self.random.integers(1, 10))]
                scale = self.height * CELL / self.face.digit_height
                shown = glyph[:, ::-1] if is_mirrored else glyph
                self.stamp(back, shown, self.center(*place) + shift, scale, 1)
        for lines, offset in zip((back.T, back), shift):
            for line in range(SIDE + 1):
                start = max(int(MARGIN + line * CELL + offset), 0)
                lines[start : start + self.random.integers(1, 5)] = 1
        blurred = cv2.GaussianBlur(back, (0, 0), self.random.uniform(0.5, 2.2))
        tone = self.tone(0.04, 0.27 if is_mirrored else 0.13)
        self.pixels += blurred * (tone - self.ground)

    def add_ripples(self) -> None:
        """A photo of a screen has them."""
        down, right = np.mgrid[:WIDTH, :WIDTH].astype(np.float32)
        across, along = self.random.uniform(-1, 1, 2)
        self.pixels *= 1 + np.sin(right * across + down * along) * self.random.uniform(0.02, 0.12)


def examples(random: Random, is_polishing: bool = False) -> tuple[Pixels, Pixels]:
    """One page's patches, and for each its content, whether it is written, its height and its offset."""
    page = Page(random, is_polishing)
    most_blur = (0.05 if is_polishing else 0.08) if page.hand_share else 0.15
    pixels = photographed(page, random, 16 if is_polishing else 13, most_blur)
    unsteadiness = random.uniform(0.2, 1)
    patches, rows = [], []
    cells = list(zip(np.ndindex(SIDE, SIDE), page.labels))
    # Handwriting is the hardest to learn, and so it is cut out twice.
    for place, label in cells + [cell for cell in cells if cell[1].is_handwritten]:
        offset = np.array([label.right, label.down])
        span, shift = 1.0, random.normal(0, 0.06 * unsteadiness, 2)
        if random.random() < 0.6:
            height = page.height if label.content in (BLANK, SOMETHING_ELSE) else label.height
            span = np.clip(height / CLOSE_HEIGHT * np.exp(random.normal(0, 0.1)), 0.5, 1.2)
            shift = offset + random.normal(0, 0.04, 2) * span
        elif is_polishing and label.content == BLANK and not page.note_share:
            # Near a book's spine, a cell may be cut out with its lines in the middle.
            shift = random.normal(0, 0.13, 2)
        skew = (np.eye(2) + random.normal(0, 0.05 * unsteadiness, (2, 2))) * span
        patches.append(cut_out(pixels, page.center(*place) + shift * CELL, skew))
        right, down = np.linalg.solve(skew, offset - shift)
        log_height = np.log(max(label.height / skew[1, 1], 0.01))
        rows.append([label.content, label.is_handwritten, log_height, right, down])
    return normalized(np.array(patches)), np.array(rows, np.float32)
