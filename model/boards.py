"""Draws a made-up board in gray, as a newspaper or an app might, and says what each cell holds."""

from dataclasses import dataclass

import cv2
import numpy as np
from glyphs import LETTERS, Face, Pixels, Random, handwritten, printed_face

CELL = 64
# Cells along a side. The model sees one cell at a time, so small boards give it more styles.
SIDE = 5
MARGIN = CELL // 2
WIDTH = SIDE * CELL + 2 * MARGIN

BLANK, SOMETHING_ELSE = 0, 10


@dataclass
class Label:
    """Lengths are parts of a cell."""

    content: int = BLANK
    is_handwritten: bool = False
    height: float = 0
    weight: float = 0
    right: float = 0
    down: float = 0


class Board:
    def __init__(self, random: Random, is_printed: bool) -> None:
        self.random = random
        self.is_printed = is_printed
        is_dark = random.random() < (0.02 if is_printed else 0.45)
        self.ground = random.uniform(0, 0.25) if is_dark else random.uniform(0.8, 1)
        self.ink = random.uniform(0.6, 1) if is_dark else random.uniform(0, 0.4)
        self.pixels = np.full((WIDTH, WIDTH), self.ground, np.float32)
        self.face = printed_face(random)
        self.height = random.uniform(0.38, 0.78)
        if not is_printed and self.chance(0.25):
            self.height = random.uniform(0.2, 0.42)
        self.stretch = float(np.exp(random.normal(0, 0.08)))
        self.offset = random.normal(0, 0.03, 2)
        self.mark_style = random.choice(["places", "middle", "corners", "mixed"])
        self.mark_height = min(random.uniform(0.13, 0.3), self.height * 0.85)
        self.mark_share = random.random() if self.chance(0.1 if is_printed else 0.6) else 0
        self.pen_share = random.uniform(0.3, 1) if is_printed and self.chance(0.15) else 0
        self.pen_width = random.uniform(0.035, 0.11)
        self.disc_share = random.random() if not is_printed and self.chance(0.2) else 0

        self.shade_cells()
        if is_printed and self.chance(0.4):
            self.show_other_side()
        self.rule_lines()
        self.labels = [self.fill(self.center(*place)) for place in np.ndindex(SIDE, SIDE)]
        if self.chance(0.25):
            self.scribble()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def tone(self, least: float, most: float) -> float:
        """A gray that is so far along the way from the ground to the ink."""
        return self.ground + (self.ink - self.ground) * self.random.uniform(least, most)

    @staticmethod
    def center(row: int, column: int) -> Pixels:
        return np.array([column + 0.5, row + 0.5], np.float32) * CELL + MARGIN

    def shade_cells(self) -> None:
        share = self.random.random() * 0.6 if self.chance(0.3 if self.is_printed else 0.8) else 0
        for row, column in np.ndindex(SIDE, SIDE):
            if self.chance(share):
                top, left = MARGIN + row * CELL, MARGIN + column * CELL
                shade = self.tone(0.3, 1) if self.chance(0.15) else self.tone(0, 0.35)
                self.pixels[top : top + CELL, left : left + CELL] = shade

    def show_other_side(self) -> None:
        """Thin paper shows the mirrored print of its back."""
        back = np.zeros_like(self.pixels)
        face, height = printed_face(self.random), self.random.uniform(0.2, 0.9)
        for _ in range(self.random.integers(10, 70)):
            glyph = face.glyphs[self.random.choice(list(face.glyphs))][:, ::-1]
            scale = height * CELL / face.digit_height
            self.stamp(back, glyph, self.random.uniform(0, WIDTH, 2), scale, 1)
        blurred = cv2.GaussianBlur(back, (0, 0), self.random.uniform(0.8, 2.5))
        self.pixels += blurred * (self.tone(0.03, 0.17) - self.ground)

    def rule_lines(self) -> None:
        thin, thick = self.random.integers(1, 4), self.random.integers(2, 9)
        thin_tone, thick_tone = self.tone(0.05, 1), self.tone(0.4, 1.1)
        for pixels in (self.pixels, self.pixels.T):
            first_thick = self.random.integers(3)
            for line in range(SIDE + 1):
                is_thick = line % 3 == first_thick
                width = thick if is_thick else thin
                start = MARGIN + line * CELL - width // 2
                pixels[start : start + width, MARGIN:-MARGIN] = (
                    thick_tone if is_thick else thin_tone
                )

    def fill(self, center: Pixels) -> Label:
        if self.chance(0.5):
            return self.write_digit(center)
        if self.chance(self.pen_share):
            return self.write_by_hand(center)
        if self.chance(self.mark_share):
            return self.write_marks(center)
        if self.chance(0.025):
            letters = [letter for letter in LETTERS if letter in self.face.glyphs]
            number = f"1{self.random.integers(7)}"
            text = number if self.chance(0.4) else self.random.choice(letters)
            self.write(text, center, max(self.height, 0.45), self.ink, self.face)
            return Label(SOMETHING_ELSE)
        if self.chance(self.disc_share * 0.3):
            self.draw_disc(center, self.random.uniform(0.3, 0.48))
        return Label()

    def write_digit(self, center: Pixels) -> Label:
        if self.chance(self.disc_share):
            self.draw_disc(center, self.random.uniform(min(self.height * 0.7, 0.48), 0.5))
        if self.height > 0.4 and self.chance(0.02):
            corner = center - 0.36 * CELL
            self.write(str(self.random.integers(1, 30)), corner, 0.15, self.ink, self.face)
        face = self.face if self.chance(0.7) else printed_face(self.random)
        return self.write_lone(center, self.height * self.random.uniform(0.95, 1.05), face)

    def write_lone(self, center: Pixels, height: float, face: Face) -> Label:
        """One glyph in the middle. Only its size beside the others can show it to be a mark."""
        digit = int(self.random.integers(1, 10))
        right, down = self.offset + self.random.normal(0, 0.012, 2)
        place = center + np.array([right, down], np.float32) * CELL
        self.write(str(digit), place, height, self.ink_on(center), face)
        return Label(digit, False, height, face.weight, right, down)

    def write_by_hand(self, center: Pixels) -> Label:
        digit = int(self.random.integers(1, 10))
        glyph = handwritten(digit, self.pen_width, self.random)
        height, (right, down) = self.random.uniform(0.42, 0.85), self.random.normal(0, 0.06, 2)
        place = center + np.array([right, down]) * CELL
        self.stamp(self.pixels, glyph, place, height * CELL / len(glyph), self.tone(0.4, 1))
        return Label(digit, True, height, self.pen_width, right, down)

    def write_marks(self, center: Pixels) -> Label:
        count = self.random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8])
        digits = sorted(self.random.choice(9, count, replace=False) + 1)
        style, height = self.mark_style, self.mark_height
        if count == 1 and (style == "middle" or (style == "places" and digits == [5])):
            return self.write_lone(center, max(height, 0.17), self.face)
        reach = self.random.uniform(0.26, 0.33) * CELL
        texts = []
        if style == "places":
            texts = [(str(digit), (digit - 1) % 3 - 1, (digit - 1) // 3 - 1) for digit in digits]
        elif style == "middle":
            texts = [("".join(map(str, digits[:5])), 0, 0)]
        else:
            corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]
            texts = [(str(digit), *corner) for digit, corner in zip(digits, corners)]
            if style == "mixed":
                texts = texts[:2] + [
                    ("".join(map(str, digits[: self.random.integers(1, 5)])), 0, 0)
                ]
        for text, right, down in texts:
            place = center + np.array([right, down], np.float32) * reach
            if not self.is_printed and self.chance(0.08):
                self.draw_disc(place, height * 0.75)
            self.write(text, place, height, self.ink_on(place), self.face)
        return Label()

    def ink_on(self, place: Pixels) -> float:
        """An ink that can be seen on what is there, if only just."""
        under = float(self.pixels[int(place[1]), int(place[0])])
        ink = self.tone(0.7, 1) if self.is_printed or self.chance(0.6) else self.tone(0.3, 1)
        if abs(ink - under) > (0.3 if self.is_printed else 0.14):
            return ink
        return under + self.random.uniform(0.3, 0.5) * (1 if under < 0.5 else -1)

    def draw_disc(self, center: Pixels, radius: float) -> None:
        thickness = -1 if self.chance(0.75) else int(self.random.integers(1, 4))
        middle, tone = (int(center[0]), int(center[1])), self.tone(0.08, 0.9)
        cv2.circle(self.pixels, middle, round(radius * CELL), (tone,), thickness)

    def scribble(self) -> None:
        """Creases, specks, and the arrows of an explanation."""
        for _ in range(self.random.integers(1, 6)):
            start, end = self.random.integers(0, WIDTH, (2, 2)).tolist()
            layer = self.pixels.copy()
            cv2.line(layer, start, end, (self.ink,), int(self.random.integers(1, 4)))
            for speck in self.random.integers(0, WIDTH, (4, 2)).tolist():
                cv2.circle(layer, speck, int(self.random.integers(1, 6)), (self.ink,), -1)
            strength = self.random.uniform(0.1, 0.6 if self.is_printed else 1)
            self.pixels += (layer - self.pixels) * strength

    def write(self, text: str, center: Pixels, height: float, ink: float, face: Face) -> None:
        scale = height * CELL / face.digit_height
        for place, character in enumerate(text):
            step = np.array([(place - (len(text) - 1) / 2) * 0.74 * height * CELL, 0])
            self.stamp(self.pixels, face.glyphs[character], center + step, scale, ink)

    def stamp(
        self, pixels: Pixels, glyph: Pixels, center: Pixels, scale: float, ink: float
    ) -> None:
        height = max(round(glyph.shape[0] * scale), 1)
        width = max(round(glyph.shape[1] * scale * self.stretch), 1)
        left, top = round(center[0] - width / 2), round(center[1] - height / 2)
        if min(left, top) >= 0 and max(left + width, top + height) <= WIDTH:
            area = pixels[top : top + height, left : left + width]
            area += (ink - area) * cv2.resize(glyph, (width, height), interpolation=cv2.INTER_AREA)
