"""Examples for the models of edges and of totals: boards with cages, with other clues, and with none."""

import cv2
import numpy as np
from boards import CELL, MARGIN, SIDE, WIDTH, Board, Label
from camera import cut_out, photographed, standardized
from glyphs import Pixels, Random, handwritten, printed_face

Place = tuple[int, int]
# In half cells from the middle of the first cell. An edge has one odd number, and a corner has two.
Joint = tuple[int, int]

# The views, in cells. `edges.rs` and `totals.rs` have the same numbers.
ALONG_AN_EDGE = np.array([[1, 0], [0, 0.6]])
DOWN_AN_EDGE = np.array([[0, -0.6], [1, 0]])
AT_A_TOTAL = np.array([[0.64, 0], [0, 0.54]])
TO_A_TOTAL = np.array([-0.24, -0.29])

SIDEWAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SLANTWISE = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def is_on_board(place: Place) -> bool:
    return 0 <= min(place) and max(place) < SIDE


def random_cages(random: Random, uncaged_share: float) -> dict[Place, int]:
    """A number for each cell that is in a cage."""
    cages: dict[Place, int] = {}
    for number, first in enumerate(np.ndindex(SIDE, SIDE)):
        if first in cages or random.random() < uncaged_share:
            continue
        members = [(first[0], first[1])]
        cages[members[0]] = number
        for _ in range(random.integers(10)):
            row, column = members[random.integers(len(members))]
            down, right = SIDEWAYS[random.integers(4)]
            place = (row + down, column + right)
            if is_on_board(place) and place not in cages:
                cages[place] = number
                members.append(place)
    return cages


class Variant(Board):
    def __init__(self, random: Random, killer_share: float) -> None:
        is_a_killer = random.random() < killer_share
        self.cages = random_cages(random, random.choice([0, 0, 0, 0.4])) if is_a_killer else {}
        self.has_borders = random.random() < 0.88
        self.border_inset = int(random.integers(3, 11))
        self.has_clues = random.random() < (0.1 if is_a_killer else 0.5)
        self.clued: set[Joint] = set()
        self.totals: dict[Place, int] = {}
        self.empty_share = random.choice([0, 0.5, 1]) if is_a_killer or self.has_clues else 0
        super().__init__(random, is_printed=random.random() < (0.2 if is_a_killer else 0.45))
        if not self.is_printed and self.chance(0.4):
            self.frame_a_cell()
        if self.is_printed and not self.cages and self.chance(0.4):
            self.write_across_the_lines()
        self.write_totals()
        # The camera leaves a glyph of this height legible.
        self.height = 0.26 if is_a_killer else max(self.height * 0.8, 0.35)

    def shade_cells(self) -> None:
        if not self.cages or (self.has_borders and self.chance(0.5)):
            return super().shade_cells()
        tints = [self.tone(0, 0.4) for _ in range(SIDE * SIDE)]
        for (row, column), cage in self.cages.items():
            top, left = MARGIN + row * CELL, MARGIN + column * CELL
            self.pixels[top : top + CELL, left : left + CELL] = tints[cage]
        if self.chance(0.4):
            top = MARGIN + int(self.random.integers(SIDE)) * CELL
            self.pixels[top : top + CELL] += self.tone(0.05, 0.2) - self.ground

    def rule_lines(self) -> None:
        lies_over_the_lines = self.chance(0.5)
        if self.has_clues and not lies_over_the_lines:
            self.draw_lines()
        if self.is_printed or self.cages or self.chance(0.65):
            super().rule_lines()
        elif self.chance(0.5) and not self.has_clues:
            self.rule_boxes_alone()
        else:
            self.part_into_tiles()
        if self.cages and self.has_borders:
            self.draw_borders()
        if self.has_clues and lies_over_the_lines:
            self.draw_lines()
        if self.has_clues and (not self.clued or self.chance(0.3)):
            self.draw_signs()

    def fill(self, center: Pixels) -> Label:
        if self.chance(self.empty_share):
            return Label()
        if self.cages and self.chance(self.mark_share):
            # Apps keep the marks of a killer clear of its totals.
            for place in self.random.permutation(9)[: self.random.integers(1, 7)]:
                shift = np.array([place % 3 - 1, place // 3 - 0.6], np.float32) * 0.22 * CELL
                self.write(str(place + 1), center + shift, 0.15, self.ink_on(center), self.face)
            return Label()
        if self.cages:
            height = min(self.height, 0.56)
            return self.write_lone(center, height, self.face) if self.chance(0.6) else Label()
        return super().fill(center)

    def write_across_the_lines(self) -> None:
        """A large hand does."""
        for place in np.ndindex(SIDE, SIDE):
            if self.chance(0.4):
                glyph = handwritten(int(self.random.integers(1, 10)), self.pen_width, self.random)
                middle = self.center(*place) + self.random.normal(0, 0.09, 2) * CELL
                scale = self.random.uniform(0.6, 0.95) * CELL / max(glyph.shape)
                self.stamp(self.pixels, glyph, middle, scale, self.tone(0.5, 1))

    def rule_boxes_alone(self) -> None:
        """Such an app may put every digit on a disc, and short strokes between cells."""
        if self.chance(0.6):
            gap, tone = self.random.integers(5, 18), self.tone(0.04, 0.4)
            for pixels in (self.pixels, self.pixels.T):
                for line, cell in np.ndindex(SIDE + 1, SIDE):
                    start = MARGIN + cell * CELL
                    pixels[MARGIN + line * CELL, start + gap : start + CELL - gap] = tone
        radius, tone = round(self.random.uniform(0.4, 0.5) * CELL), self.tone(0.02, 0.3)
        share = self.random.choice([0, 0.5, 1])
        for place in np.ndindex(SIDE, SIDE):
            if self.chance(share):
                cv2.circle(
                    self.pixels, self.center(*place).astype(int).tolist(), radius, (tone,), -1
                )
        width, tone = self.random.integers(1, 4), self.tone(0.2, 1)
        for pixels in (self.pixels, self.pixels.T):
            for line in range(self.random.integers(3), SIDE + 1, 3):
                start = MARGIN + line * CELL - width // 2
                pixels[start : start + width] = tone

    def part_into_tiles(self) -> None:
        gap, radius = int(self.random.integers(1, 5)), int(self.random.integers(1, 12))
        tile = np.zeros((CELL, CELL), np.uint8)
        tile[gap + radius : -gap - radius, gap + radius : -gap - radius] = 1
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))
        tiles = np.tile(cv2.dilate(tile, disc), (SIDE, SIDE))
        self.pixels[MARGIN:-MARGIN, MARGIN:-MARGIN][tiles == 0] = self.tone(0.05, 0.7)

    def draw_borders(self) -> None:
        inset, width = self.border_inset, self.random.choice([1, 1, 2])
        period = self.random.uniform(3.5, 13)
        dash_share = 1 if self.chance(0.12) else self.random.uniform(0.4, 0.7)
        numbers = np.full((WIDTH, WIDTH), -1, np.float32)
        for (row, column), cage in self.cages.items():
            top, left = MARGIN + row * CELL, MARGIN + column * CELL
            numbers[top : top + CELL, left : left + CELL] = cage

        def inside(reach: int) -> Pixels:
            square = np.ones((2 * reach + 1, 2 * reach + 1), np.uint8)
            is_alone = cv2.erode(numbers, square) == cv2.dilate(numbers, square)
            return np.asarray(is_alone & (numbers >= 0), np.float32)

        down, right = np.mgrid[:WIDTH, :WIDTH]
        is_a_dash = (down + right) % period < dash_share * period
        border = (inside(inset) - inside(inset + width)) * is_a_dash
        self.pixels += (self.tone(0.4, 1) - self.pixels) * border

    def draw_lines(self) -> None:
        """Thermometers, arrows, whispers and diagonals all go from the middle of a cell to the next."""
        layer = np.zeros((WIDTH, WIDTH), np.uint8)
        width = int(self.random.choice([1, 2, 3, 4, 6, 10, 14, 20]))
        for _ in range(self.random.choice([0, 2, 3, 4])):
            place = (int(self.random.integers(SIDE)), int(self.random.integers(SIDE)))
            for _ in range(self.random.integers(2, 6)):
                down, right = (SIDEWAYS + SLANTWISE)[self.random.integers(8)]
                following = (place[0] + down, place[1] + right)
                if is_on_board(following):
                    start, end = (
                        self.center(*at).astype(int).tolist() for at in (place, following)
                    )
                    cv2.line(layer, start, end, (255,), width, cv2.LINE_AA)
                    self.clued.add((place[0] + following[0], place[1] + following[1]))
                    place = following
            if self.chance(0.5):
                middle, radius = (
                    self.center(*place).astype(int).tolist(),
                    self.random.integers(20, 27),
                )
                cv2.circle(layer, middle, int(radius), (255,), -1 if width > 6 else width)
        tone = self.tone(0.12, 0.6) if width > 3 else self.tone(0.25, 1)
        self.pixels += (tone - self.pixels) * (layer / 255)

    def draw_signs(self) -> None:
        """Dots, letters and wedges on edges, and circles on corners."""
        radius = int(self.random.integers(5, 11))
        style = self.random.choice(["dot", "dot", "letter", "wedge", "circle"])
        for joint in joints():
            is_a_corner = joint[0] % 2 == joint[1] % 2
            if is_a_corner != (style == "circle") or self.chance(0.7):
                continue
            self.clued.add(joint)
            place = middle_of(joint)
            middle = place.astype(int).tolist()
            if style == "wedge":
                way = np.array([joint[1] % 2, joint[0] % 2]) * self.random.choice([-1, 1]) * radius
                points = place + np.array([way[::-1] - way / 2, way / 2, -way[::-1] - way / 2])
                cv2.polylines(self.pixels, [points.astype(np.int32)], False, (self.ink,), 2)
                continue
            reach = 2 * radius if style == "circle" else radius
            fill = self.ink if style == "dot" and self.chance(0.5) else self.ground
            cv2.circle(self.pixels, middle, reach, (fill,), -1)
            if style == "letter":
                letter = self.random.choice(["X", "V"])
                self.write(letter, place, 2 * radius / CELL, self.ink, self.face)
                continue
            cv2.circle(self.pixels, middle, reach, (self.ink,), int(self.random.integers(1, 3)))
            if style == "circle":
                self.write(str(self.random.integers(12, 90)), place, 0.17, self.ink, self.face)

    def frame_a_cell(self) -> None:
        """As an app marks the selected cell."""
        middle = self.center(*self.random.integers(SIDE, size=2).tolist()).astype(int)
        reach = CELL // 2 - self.random.integers(3)
        ends = (middle - reach).tolist(), (middle + reach).tolist()
        cv2.rectangle(self.pixels, *ends, (self.tone(0.3, 0.9),), int(self.random.integers(2, 7)))

    def write_totals(self) -> None:
        face, height = printed_face(self.random), self.random.uniform(0.13, 0.26)
        is_within_the_border = self.chance(0.3)
        inset = self.random.uniform(0.02, 0.12) + self.random.normal(0, 0.015, 2)
        if is_within_the_border:
            inset = self.border_inset / CELL + self.random.uniform(0.035, 0.09, 2)
            height = min(height, 0.22)
        gap = self.random.uniform(0.01, 0.18) * height * CELL
        ink, has_a_ground = (
            self.tone(0.65, 1),
            self.chance(0.92) and self.has_borders and not is_within_the_border,
        )
        scale = height * CELL / face.digit_height
        for cage in sorted(set(self.cages.values())):
            first = min(place for place in self.cages if self.cages[place] == cage)
            self.totals[first] = int(self.random.integers(1, self.random.choice([10, 25, 46, 46])))
            glyphs = [face.glyphs[digit] for digit in str(self.totals[first])]
            widths = [glyph.shape[1] * scale * self.stretch + gap for glyph in glyphs]
            corner = self.center(*first) - CELL / 2
            left, top = corner + inset * CELL
            if has_a_ground:
                rows = slice(int(corner[1]) + 2, int(top + height * CELL) + 3)
                columns = slice(int(corner[0]) + 2, int(left + sum(widths)) + 2)
                self.pixels[rows, columns] = np.median(self.pixels[rows, columns])
            for glyph, width in zip(glyphs, widths):
                middle = np.array([left + (width - gap) / 2, top + height * CELL / 2])
                self.stamp(self.pixels, glyph, middle, scale, ink)
                left += width

    def has_a_border_at(self, joint: Joint) -> bool:
        one = (joint[0] // 2, joint[1] // 2)
        other = (joint[0] - one[0], joint[1] - one[1])
        is_an_edge = joint[0] % 2 != joint[1] % 2
        return is_an_edge and self.has_borders and self.cages.get(one) != self.cages.get(other)


def joints() -> list[Joint]:
    every = np.ndindex(2 * SIDE - 1, 2 * SIDE - 1)
    return [(row, column) for row, column in every if row % 2 or column % 2]


def middle_of(joint: Joint) -> Pixels:
    return np.array([joint[1] + 1, joint[0] + 1], np.float32) * CELL / 2 + MARGIN


def unsteady_cut(
    pixels: Pixels, center: Pixels, view: Pixels, most: float, random: Random
) -> Pixels:
    unsteadiness = random.uniform(0.2, most)
    shift = random.normal(0, 0.035 * unsteadiness, 2) * CELL
    skew = np.eye(2) + random.normal(0, 0.04 * unsteadiness, (2, 2))
    return cut_out(pixels, center + shift, view @ skew)


def edge_examples(random: Random) -> tuple[Pixels, Pixels]:
    """One board's edges and corners, and for each whether it has a cage's border, and another clue."""
    board = Variant(random, killer_share=0.35)
    # A clue that no one could make out would teach the model to see clues in every blur.
    is_plain = not board.cages and not board.clued
    pixels = photographed(board, random, most_blur=0.2 if is_plain and board.is_printed else 0.06)
    patches, rows = [], []
    for joint in joints():
        view = ALONG_AN_EDGE if joint[0] % 2 else DOWN_AN_EDGE
        patches.append(unsteady_cut(pixels, middle_of(joint), view, 2 if is_plain else 1, random))
        rows.append([board.has_a_border_at(joint), joint in board.clued])
    return standardized(np.array(patches)), np.array(rows, np.float32)


def total_examples(random: Random) -> tuple[Pixels, Pixels]:
    """The top left corners of some of one board's cells, and for each its total or 0."""
    board = Variant(random, killer_share=0.93)
    pixels = photographed(board, random, least_pixels=10, most_blur=0.06)
    patches, rows = [], []
    for row, column in np.ndindex(SIDE, SIDE):
        total = board.totals.get((row, column), 0)
        # A board takes long to draw, and so each total is cut out twice.
        for _ in range(2 if total else int(random.random() < 0.35)):
            center = board.center(row, column) + TO_A_TOTAL * CELL
            patches.append(unsteady_cut(pixels, center, AT_A_TOTAL, 1, random))
            rows.append([total])
    return standardized(np.array(patches).reshape(-1, 32, 32)), np.array(rows).reshape(-1, 1)
