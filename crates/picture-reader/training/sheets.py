"""Small drawn grids, in print and on screens, cut into labelled cells."""

from pathlib import Path

import cv2
import numpy as np

import camera
import fonts
import strokes
from fonts import CAP_HEIGHT, GLYPHS

# What a cell holds. `src/network.rs` has the same order.
BLANK, PRINT, HAND, TURNED = range(4)
NO_GLYPH = -1

SIDE, CELL, MARGIN = 6, 56, 20
PATCH, SPAN = 32, 1.12
INDEX = {glyph: at for at, glyph in enumerate(GLYPHS)}
DIGITS, CAPITALS = GLYPHS[:10], GLYPHS[26:51]
# Each with its share of the sheets.
ALPHABETS = [
    (DIGITS + CAPITALS[:7], 0.30),
    (DIGITS + GLYPHS[51:58], 0.08),
    (GLYPHS[:17], 0.17),
    (GLYPHS[10:26], 0.10),
    (CAPITALS[:16], 0.10),
    (CAPITALS, 0.13),
    (GLYPHS[51:], 0.12),
]
PRIOR = sum(np.isin(GLYPHS, glyphs) * share / len(glyphs) for glyphs, share in ALPHABETS)


def stamp(glyph: np.ndarray, height: float, at=(0.0, 0.0), stretch=1.0, turn=0.0, slant=0.0) -> np.ndarray:
    """A glyph as one cell's ink, from 0 to 1. `height` and `at`, from the middle, are in cells."""
    shrink = 2 if height > 0.33 else 4
    small = cv2.resize(glyph, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    cos, sin = np.cos(turn), np.sin(turn)
    linear = np.array([[cos, -sin], [sin, cos]]) @ [[stretch, slant], [0, 1]] * height * CELL * shrink / CAP_HEIGHT
    shift = (np.array(at) + 0.5) * CELL - linear @ (np.array(small.shape[::-1]) / 2)
    return cv2.warpAffine(small, np.column_stack([linear, shift]), (CELL, CELL)) * np.float32(1 / 255)


class Sheet:
    """One style, and cells that are drawn in it."""

    def __init__(self, folder: Path, rng: np.random.Generator):
        self.rng, chance, between = rng, self.chance, rng.uniform
        self.is_photo = chance(0.62)
        self.font = fonts.choose(folder, fonts.COMMON if chance(0.5) else fonts.OTHERS, rng)
        self.hand_font = fonts.choose(folder, fonts.HANDS, rng)
        self.glyphs = ALPHABETS[rng.choice(len(ALPHABETS), p=[share for _, share in ALPHABETS])][0]
        self.is_ringed, self.roundness, self.ring_width = chance(0.05), between(0, 1.3), rng.integers(1, 5)
        self.height = between(0.23, 0.42) if self.is_ringed else rng.triangular(0.26, 0.52, 0.8)
        self.stretch = between(0.8, 1.15)
        if "10" in self.glyphs:
            width = np.ptp(np.flatnonzero(fonts.glyph(self.font, "20").any(0))) / CAP_HEIGHT
            self.stretch *= between(0.8, 1)
            self.height = min(self.height, between(0.75, 0.98) / (width * self.stretch))
        self.at = np.clip(rng.normal(0, [0.025, 0.045]), -(0.9 - self.height) / 2, (0.9 - self.height) / 2)
        self.pull = rng.choice([-1, 1]) * between(0.5, 0.95) if chance(0.09) and not self.is_ringed else 0
        self.weight = rng.choice([-2, 0, 2, 4], p=[0.05, 0.75, 0.14, 0.06])
        self.turn = rng.integers(1, 4) * np.pi / 2 if chance(0.07) else 0
        self.has_hand = chance(0.45 if self.is_photo else 0.04) and not self.turn
        self.pen, self.pen_width = between(0.25, 1.15), rng.integers(3, 10)
        self.mark_share = between(0.2, 1) if chance(0.4) else 0
        self.mark_side, self.mark_ink = rng.choice([3, 4, 5], p=[0.35, 0.55, 0.1]), between(0.3, 1)
        self.mark_kind = "hand" if self.has_hand else rng.choice(["places", "line", "dots"], p=[0.65, 0.2, 0.15])
        self.show_through = between(0.03, 0.22) if self.is_photo and chance(0.35) else 0
        self.has_two_inks, self.has_dots = chance(0.15), chance(0.03)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def any_text(self) -> str:
        return self.glyphs[self.rng.integers(len(self.glyphs))]

    def cell(self) -> tuple[np.ndarray, int, int]:
        """Its ink, its kind and its glyph."""
        text, lot = self.any_text(), self.rng.random()
        if lot < (0.42 if self.has_hand else 0.68):
            return (self.printed(text), TURNED, NO_GLYPH) if self.turn else (self.printed(text), PRINT, INDEX[text])
        if self.has_hand and lot < 0.72:
            ink = self.handwritten(text, self.rng.uniform(0.42, 0.8), self.rng.normal(0, 0.055, 2))
            if self.chance(0.15):
                ink = np.maximum(ink, self.marks())
            if self.chance(0.08):
                # One glyph written over another.
                return np.maximum(ink, self.handwritten(self.any_text(), 0.6, np.zeros(2))), HAND, NO_GLYPH
            # Some handwriting fonts have capitals in place of small letters.
            return ink, HAND, NO_GLYPH if text.islower() else INDEX[text]
        ink = self.marks() if self.chance(self.mark_share) else np.zeros((CELL, CELL), np.float32)
        if self.has_dots:
            ink = np.maximum(ink, stamp(fonts.glyph(self.font, self.rng.choice([".", "-"])), self.height))
        return ink, BLANK, NO_GLYPH

    def blotted(self, ink: np.ndarray) -> np.ndarray:
        """A blot or a scribble. The cell keeps its labels, so that the network learns to be unsure of it."""
        rng, blot = self.rng, np.zeros((CELL, CELL), np.uint8)
        middle, radii = (0.5 + rng.normal(0, 0.05, 2)) * CELL, rng.uniform(0.14, 0.38) * rng.uniform(0.8, 1.2, 2) * CELL
        if self.chance(0.6):
            cv2.ellipse(blot, (middle, 2 * radii, rng.uniform(0, 180)), 255, -1, cv2.LINE_AA)
        else:
            path = middle + rng.uniform(-1, 1, (rng.integers(8, 20), 2)) * radii
            cv2.polylines(blot, [path.astype(np.int32)], False, 255, int(rng.integers(2, 5)), cv2.LINE_AA)
        return np.maximum(ink, blot * np.float32(min(1, rng.uniform(0.6, 1.4)) / 255))

    def printed(self, text: str) -> np.ndarray:
        rng, glyph, height, strength = self.rng, fonts.glyph(self.font, text), self.height, 1
        if self.weight:
            kernel = np.ones((abs(self.weight) + 1,) * 2, np.uint8)
            thinned = cv2.addWeighted(glyph, 0.5, cv2.erode(glyph, kernel), 0.5, 0)
            glyph = cv2.dilate(glyph, kernel) if self.weight > 0 else thinned
        if self.has_two_inks and not self.has_hand and self.chance(0.5):
            height, strength = max(0.26, height * rng.uniform(0.72, 1)), rng.uniform(0.45, 1)
        room = 1 - np.ptp(np.flatnonzero(glyph.any(0))) / CAP_HEIGHT * height * self.stretch
        at = self.at + rng.normal(0, 0.008, 2) + [self.pull * max(room, 0) / 2, 0]
        ink = stamp(glyph, height, at, self.stretch, self.turn) * strength
        if self.is_ringed:
            # Anything from a square to a circle.
            half = CELL * min(0.44, self.height * self.stretch + 0.06)
            radius = half * min(self.roundness, 1)
            beyond = np.abs(np.mgrid[:CELL, :CELL] - CELL * (0.5 + self.at[::-1, None, None])) - (half - radius)
            distance = np.hypot(*np.maximum(beyond, 0)) + np.minimum(beyond.max(0), 0) - radius
            ink = np.maximum(ink, np.clip(self.ring_width / 2 + 0.5 - np.abs(distance), 0, 1).astype(np.float32))
        return ink

    def handwritten(self, text: str, height: float, at: np.ndarray) -> np.ndarray:
        rng = self.rng
        if all(mark in strokes.WAYS for mark in text) and self.chance(0.8):
            glyph = strokes.write(text, round(self.pen_width * min(1.8, 0.55 / height)), rng)
        else:
            glyph = fonts.glyph(self.hand_font, text)
        ink = stamp(glyph, height, at, rng.uniform(0.8, 1.15), rng.normal(0, 0.08), rng.normal(-0.08, 0.14))
        pressure = np.clip(1 + 0.18 * camera.clouds(ink.shape, 5, rng), 0.3, 1.2)
        return np.minimum(ink * pressure * self.pen * rng.uniform(0.8, 1.1), 1)

    def marks(self) -> np.ndarray:
        """Pencil marks, which leave a cell blank."""
        rng, side, ink = self.rng, self.mark_side, np.zeros((CELL, CELL), np.float32)
        if self.mark_kind == "hand":
            height, count = rng.uniform(0.16, 0.36), rng.integers(1, 4)
            x, y = rng.uniform(-0.34, 0.34 - (count - 1) * height * 0.7), rng.choice([-1, -1, 1]) * rng.uniform(0.18, 0.32)
            for at in range(count):
                ink = np.maximum(ink, self.handwritten(self.any_text()[-1], height, np.array([x + at * height * 0.7, y])))
            return ink
        if self.mark_kind == "line":
            texts = [self.any_text()[-1] for _ in range(rng.integers(2, 6))]
            height, y = min(0.2, self.height * 0.45), rng.choice([0, -0.3])
            for at, text in enumerate(texts):
                ink += stamp(fonts.glyph(self.font, text), height, ((at - (len(texts) - 1) / 2) * height * 0.8, y))
            return np.minimum(ink, 1) * self.mark_ink
        for place in rng.choice(side * side, rng.integers(1, min(side * side, 10)), replace=False):
            at = (np.array([place % side, place // side]) - (side - 1) / 2) * 0.86 / side
            if self.mark_kind == "dots":
                x, y = ((at + 0.5) * CELL).astype(int)
                ink[y - 3 : y + 3, x - 3 : x + 3] = 1
            else:
                text = self.glyphs[place % len(self.glyphs)]
                ink += stamp(fonts.glyph(self.font, text), min(0.6 / side, self.height * 0.5), at)
        return np.minimum(ink, 1) * self.mark_ink

    def page(self, inks: list[np.ndarray]) -> np.ndarray:
        """The cells on their paper, with lines between them."""
        rng, between, extent = self.rng, self.rng.uniform, SIDE * CELL + 2 * MARGIN
        is_dark = self.chance(0.03 if self.is_photo else 0.22)
        paper, ink = (between(0, 80), between(150, 255)) if is_dark else (between(200, 255), between(0, 110))
        page = np.full((extent, extent), paper if self.chance(0.7) else between(0, 255), np.float32)
        shaded_share, shade = between(0.1, 0.6) * self.chance(0.45), between(0.08, 0.42)
        inverted_share = between(0.05, 0.6) * self.chance(0.06)
        for at, cell in enumerate(inks):
            back, fore = paper + (ink - paper) * shade * self.chance(shaded_share), ink
            if self.chance(inverted_share):
                back, fore = paper + (ink - paper) * between(0.6, 1), paper
            if self.show_through and self.chance(0.6):
                behind = stamp(fonts.glyph(self.font, self.any_text()), between(0.3, 0.7), rng.normal(0, 0.15, 2), -1)
                cell = np.maximum(cell, cv2.GaussianBlur(behind, (0, 0), 1.2) * self.show_through)
            top, left = MARGIN + at // SIDE * CELL, MARGIN + at % SIDE * CELL
            page[top : top + CELL, left : left + CELL] = back + (fore - back) * cell
        thin, thick, strength = rng.choice([1, 2, 3, 4, 6], p=[0.3, 0.35, 0.2, 0.1, 0.05]), rng.integers(2, 11), between(0.15, 1.3)
        has_gaps = self.chance(0.08)
        for view in (page, page.T):
            phase = rng.integers(3)
            for line in range(SIDE + 1):
                width, level = (max(thin, thick), max(strength, 0.9)) if line % 3 == phase else (thin, strength)
                start = MARGIN + line * CELL - width // 2
                view[start : start + width, MARGIN:-MARGIN] = np.clip(paper + (ink - paper) * level, 0, 255)
                if has_gaps and width > 2:
                    view[start + 1 : start + width - 1, MARGIN:-MARGIN] = paper
        if self.is_photo and self.chance(0.1):
            crease = np.zeros_like(page)
            cv2.line(crease, (0, int(rng.integers(extent))), (extent, int(rng.integers(extent))), between(-50, 40), 3)
            page += crease if self.chance(0.5) else crease.T
        return page

    def picture(self, page: np.ndarray) -> np.ndarray:
        rng = self.rng
        # The smallest glyphs that can be read are about five pixels high.
        least = max(11, 5.5 / self.height)
        pixels = np.exp(rng.uniform(np.log(least), np.log(CELL)))
        if self.is_photo:
            page = camera.blur(camera.light(page, rng), rng.triangular(0, 0.03, 0.15) * self.height * CELL, rng)
        sharpness = cv2.INTER_AREA if self.chance(0.8) else cv2.INTER_LINEAR
        page = cv2.resize(page, (round(len(page) * pixels / CELL),) * 2, interpolation=sharpness)
        if self.is_photo:
            page = camera.sensor(page, rng)
        return camera.compress(page, int(rng.integers(35, 96))) if self.chance(0.6) else np.clip(page, 0, 255)


def cut(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The cells as patches, from crossings that are found a little wrongly."""
    lines = MARGIN + CELL * np.arange(SIDE + 1)
    nodes = np.stack(np.meshgrid(lines, lines), -1) + rng.normal(0, CELL * rng.uniform(0.003, 0.035), (SIDE + 1, SIDE + 1, 2))
    nodes = (nodes + rng.normal(0, CELL * 0.015, 2)) * len(picture) / (SIDE * CELL + 2 * MARGIN) - 0.5
    steps = ((np.arange(PATCH) + 0.5) / PATCH - 0.5) * SPAN + 0.5
    u, v = np.meshgrid(steps, steps)
    weights = np.stack([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v], -1).reshape(-1, 4)
    corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]], 2).reshape(-1, 4, 2)
    points = (weights @ corners).astype(np.float32)
    return cv2.remap(picture, points, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).reshape(-1, PATCH, PATCH)


def as_ink(patches: np.ndarray) -> np.ndarray:
    """Paper becomes 0 and the grid's usual ink 1. `src/patch.rs` does the same, and says why."""
    middles = np.sort(patches[:, 6:26, 6:26].reshape(len(patches), -1))
    darkest, lightest = middles[:, 8], middles[:, -9]
    paper = np.sort(patches[:, 4:28, 4:28].reshape(len(patches), -1))[:, 288]
    dark, light = paper - darkest, lightest - paper
    is_light = dark <= 2 * light + 12 if light.sum() > dark.sum() else light > 2 * dark + 12
    gain = np.where(is_light, 1 / (lightest + 24), -1 / (paper + 24))
    peaks = np.sort(np.where(is_light, light, -dark) * gain)
    usual = max(peaks[len(peaks) * 88 // 100], 0.03)
    return np.clip((patches - paper[:, None, None]) * (gain / usual)[:, None, None], -1, 2)


def draw(folder: Path, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """One sheet's patches, kinds and glyphs."""
    sheet = Sheet(folder, rng)
    inks, kinds, glyphs = zip(*(sheet.cell() for _ in range(SIDE * SIDE)))
    inks = [sheet.blotted(ink) if sheet.chance(0.008) else ink for ink in inks]
    patches = as_ink(cut(sheet.picture(sheet.page(inks)), rng))
    return patches.astype(np.float16), np.array(kinds), np.array(glyphs)
