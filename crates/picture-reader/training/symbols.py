"""What the cells of a drawn grid hold: print, handwriting and pencil marks."""

from pathlib import Path

import cv2
import numpy as np

import fonts
import hands
from fonts import CAP_HEIGHT, GLYPHS

# What a cell holds. `src/network.rs` has the same order.
BLANK, PRINT, HAND, TURNED = range(4)
NO_GLYPH = -1

SIDE, CELL, MARGIN = 6, 64, 24
EXTENT = SIDE * CELL + 2 * MARGIN
INDEX = {glyph: at for at, glyph in enumerate(GLYPHS)}
DIGITS, CAPITALS = GLYPHS[:10], GLYPHS[26:51]
# Each with its share of the sheets.
ALPHABETS = [
    (DIGITS + CAPITALS[:7], 0.36),
    (DIGITS + GLYPHS[51:58], 0.08),
    (GLYPHS[:17], 0.18),
    (GLYPHS[10:26], 0.08),
    (CAPITALS[:16], 0.11),
    (CAPITALS, 0.10),
    (GLYPHS[51:], 0.09),
]
PRIOR = np.sum([np.isin(GLYPHS, glyphs) * share / len(glyphs) for glyphs, share in ALPHABETS], 0)


def stamp(glyph: np.ndarray, height: float, at: np.ndarray, stretch: float = 1, turn: float = 0) -> np.ndarray:
    """A glyph as one cell's ink, from 0 to 1. `height` and `at`, from the middle, are in cells."""
    shrink = 2 if height > 0.3 else 4
    small = cv2.resize(glyph, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    cos, sin = np.cos(turn), np.sin(turn)
    linear = np.array([[cos, -sin], [sin, cos]]) * [stretch, 1] * height * CELL * shrink / CAP_HEIGHT
    shift = (at + 0.5) * CELL - linear @ (np.array(small.shape[::-1]) / 2)
    return cv2.warpAffine(small, np.column_stack([linear, shift]), (CELL, CELL)) * np.float32(1 / 255)


class Symbols:
    """One style, and a grid's cells in it. `print` and `writing` are their ink, from 0 to 1."""

    def __init__(self, folder: Path, corpus: Path, is_photo: bool, is_caged: bool, rng: np.random.Generator):
        self.folder, self.corpus, self.rng, chance, between = folder, corpus, rng, self.chance, rng.uniform
        self.font = fonts.choose(folder, fonts.COMMON if chance(0.5) else fonts.OTHERS, rng)
        self.glyphs = ALPHABETS[rng.choice(len(ALPHABETS), p=[share for _, share in ALPHABETS])][0]
        self.is_ringed, self.roundness, self.ring_width = chance(0.05), between(0, 1.3), rng.integers(1, 5)
        self.height = between(0.23, 0.42) if self.is_ringed else rng.triangular(0.23, 0.5, 0.68 if is_caged else 0.8)
        self.stretch = between(0.8, 1.15)
        if "10" in self.glyphs:
            width = cv2.boundingRect(fonts.glyph(self.font, "20"))[2] / CAP_HEIGHT
            self.stretch *= between(0.8, 1)
            self.height = min(self.height, between(0.75, 0.98) / (width * self.stretch))
        room = (0.9 - self.height) / 2
        self.at = np.clip(rng.normal([0, 0.04 * is_caged], [0.025, 0.045]), -room, room)
        self.pull = rng.choice([-1, 1]) * between(0.5, 0.95) if chance(0.08) and not self.is_ringed else 0
        self.weight = rng.choice([-2, 0, 2, 4], p=[0.05, 0.75, 0.14, 0.06])
        self.turn = rng.integers(1, 4) * np.pi / 2 if chance(0.06) and not is_caged else 0
        self.has_hand = chance(0.68 if is_photo else 0.07) and not self.turn
        self.print_share = 0.3 if self.has_hand else 0.66
        if is_caged:
            self.print_share *= rng.choice([0, 0.2, 1])
        self.pen = hands.Pen(rng.triangular(0.02, 0.045, 0.11), between(0, 0.5) * chance(0.5), between(0.006, 0.034))
        self.pen_tone = min(1.1, between(max(0.25, 0.015 / self.pen.width), 1.3))
        self.mark_share = between(0.2, 1) if chance(0.45) else 0
        self.mark_side, self.mark_ink = rng.choice([3, 4, 5], p=[0.55, 0.38, 0.07]), min(1, between(0.3, 1.3))
        self.mark_kind = "hand" if self.has_hand else rng.choice(["places", "line", "dots"], p=[0.7, 0.2, 0.1])
        self.mark_room, self.mark_size = between(0.6, 0.75) if is_caged else between(0.78, 0.95), between(0.5, 0.85)
        self.show_through = between(0.03, 0.22) if is_photo and chance(0.3) else 0
        self.highlighted_mark = rng.integers(self.mark_side**2) if chance(0.3) else None
        self.has_two_inks, self.has_dots = chance(0.15 if is_photo else 0.45), chance(0.03)

        self.print, self.writing = np.zeros((2, EXTENT, EXTENT), np.float32)
        self.kinds, self.labels = np.array([self.fill(cell) for cell in range(SIDE * SIDE)]).T

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def any_text(self) -> str:
        return self.glyphs[self.rng.integers(len(self.glyphs))]

    def fill(self, cell: int) -> tuple[int, int]:
        """Draws a cell, and gives its kind and its glyph."""
        rng, corner = self.rng, MARGIN + CELL * np.array([cell % SIDE, cell // SIDE])
        ink, middle = self.print[corner[1] :, corner[0] :][:CELL, :CELL], corner + CELL / 2
        if self.show_through and self.chance(0.6):
            behind = stamp(fonts.glyph(self.font, self.any_text()), rng.uniform(0.3, 0.7), rng.normal(0, 0.15, 2), -1)
            ink += cv2.GaussianBlur(behind, (0, 0), 1.3) * self.show_through
        if self.chance(0.008):
            np.maximum(ink, self.blot(), out=ink)

        text, lot = self.any_text(), rng.random()
        if lot < self.print_share:
            np.maximum(ink, self.printed(text), out=ink)
            return (TURNED, NO_GLYPH) if self.turn else (PRINT, INDEX[text])
        if self.has_hand and lot > 0.52:
            self.write(text, middle + CELL * rng.normal(0, 0.06, 2), rng.triangular(0.36, 0.6, 0.9))
            if self.chance(0.15):
                self.write_marks(middle, 0.26)
            if self.chance(0.02):
                # One glyph written over another.
                self.write(self.any_text(), middle, 0.6)
                return HAND, NO_GLYPH
            return HAND, INDEX[text]
        if self.chance(self.mark_share):
            if self.mark_kind == "hand":
                self.write_marks(middle, 0.36)
            else:
                np.maximum(ink, self.printed_marks(), out=ink)
        if self.has_dots:
            np.maximum(ink, stamp(fonts.glyph(self.font, rng.choice([".", "-"])), self.height, self.at), out=ink)
        return BLANK, NO_GLYPH

    def blot(self) -> np.ndarray:
        """A blot or a scribble. The cell keeps its labels, so that the network learns to be unsure of it."""
        rng, blot = self.rng, np.zeros((CELL, CELL), np.uint8)
        middle, radii = (0.5 + rng.normal(0, 0.05, 2)) * CELL, rng.uniform(0.14, 0.38) * rng.uniform(0.8, 1.2, 2) * CELL
        if self.chance(0.6):
            cv2.ellipse(blot, (middle, 2 * radii, rng.uniform(0, 180)), 255, -1, cv2.LINE_AA)
        else:
            path = middle + rng.uniform(-1, 1, (rng.integers(8, 20), 2)) * radii
            cv2.polylines(blot, [path.astype(np.int32)], False, 255, int(rng.integers(2, 5)), cv2.LINE_AA)
        return blot * np.float32(min(1, rng.uniform(0.6, 1.4)) / 255)

    def printed(self, text: str) -> np.ndarray:
        rng, glyph, height, strength = self.rng, fonts.glyph(self.font, text), self.height, 1.0
        if self.weight:
            kernel = np.ones((abs(self.weight) + 1,) * 2, np.uint8)
            thinned = cv2.addWeighted(glyph, 0.5, cv2.erode(glyph, kernel), 0.5, 0)
            glyph = cv2.dilate(glyph, kernel) if self.weight > 0 else thinned
        if self.has_two_inks and not self.has_hand and self.chance(0.5):
            height, strength = max(0.26, height * rng.uniform(0.72, 1)), rng.uniform(0.35, 1)
        room = 1 - cv2.boundingRect(glyph)[2] / CAP_HEIGHT * height * self.stretch
        at = self.at + rng.normal(0, 0.008, 2) + [self.pull * max(room, 0) / 2, 0]
        ink = stamp(glyph, height, at, self.stretch, self.turn) * strength
        if self.is_ringed:
            ring = rounded_square(CELL * min(0.44, self.height * self.stretch + 0.06), self.roundness, self.at)
            ink = np.maximum(ink, np.clip(self.ring_width / 2 + 0.5 - np.abs(ring), 0, 1))
        return ink

    def write(self, text: str, at: np.ndarray, height: float) -> None:
        hand = hands.for_training(self.folder, self.corpus, text, self.rng)
        self.pen.write(self.writing, CELL, text, hand, at, height, self.rng)

    def write_marks(self, middle: np.ndarray, tallest: float) -> None:
        rng = self.rng
        text = "".join(self.any_text()[-1] for _ in range(rng.integers(1, 5)))
        if tallest > 0.3 and len(text) > 1 and text not in GLYPHS and self.chance(0.4):
            # Some people write a few candidates nearly as large as an entry.
            self.write(text, middle + CELL * rng.normal(0, [0.03, 0.1]), rng.uniform(0.25, 0.56 - 0.04 * len(text)))
        elif self.chance(0.6):
            height = rng.uniform(0.15, tallest)
            across = rng.uniform(-1, 1) * max(0, 0.42 - 0.35 * height * len(text))
            self.write(
                text, middle + CELL * np.array([across, rng.choice([-1, -1, 1]) * rng.uniform(0.18, 0.33)]), height
            )
        else:
            for character, place in zip(text, rng.permutation(9), strict=False):
                at = middle + CELL * ((np.array(divmod(place, 3)) - 1) * 0.29 + rng.normal(0, 0.03, 2))
                self.write(character, at, rng.uniform(0.14, 0.26))

    def printed_marks(self) -> np.ndarray:
        rng, side, ink = self.rng, self.mark_side, np.zeros((CELL, CELL), np.float32)
        if self.mark_kind == "line":
            texts = [self.any_text()[-1] for _ in range(rng.integers(2, 6))]
            height, y = min(0.24, self.height * 0.45), rng.choice([0, -0.3])
            for place, text in enumerate(texts):
                at = np.array([(place - (len(texts) - 1) / 2) * height * 0.8, y])
                ink += stamp(fonts.glyph(self.font, text), height, at)
        else:
            height = min(self.mark_size * self.mark_room / side, self.height * 0.55)
            for place in rng.choice(side * side, rng.integers(1, 10), replace=False):
                at = (np.array([place % side, place // side]) - (side - 1) / 2) * self.mark_room / side
                at[1] += max(0, 0.8 - self.mark_room) / 2
                if self.mark_kind == "dots":
                    x, y = ((at + 0.5) * CELL).astype(int)
                    ink[y - 3 : y + 3, x - 3 : x + 3] = 1
                    continue
                ink += stamp(fonts.glyph(self.font, self.glyphs[(place + 1) % len(self.glyphs)]), height, at)
                if place == self.highlighted_mark:
                    # Apps highlight the marks of the chosen symbol.
                    box = rounded_square(CELL * 0.5 / side, self.roundness, at)
                    ink += 0.3 * (box < 0) + (np.abs(box) < 0.8) * self.chance(0.5)
        return np.minimum(ink, 1) * self.mark_ink


def rounded_square(half: float, roundness: float, at: np.ndarray) -> np.ndarray:
    """How far each pixel of a cell lies outside a shape that is anything from a square to a circle."""
    radius = half * min(roundness, 1)
    beyond = np.abs(np.mgrid[:CELL, :CELL] + 0.5 - CELL * (0.5 + at[::-1, None, None])) - (half - radius)
    distance = np.hypot(*np.maximum(beyond, 0)) + np.minimum(beyond.max(0), 0) - radius
    return distance.astype(np.float32)
