"""Small drawn grids, in print and on screens, cut into labelled patches for the three networks."""

from pathlib import Path

import cv2
import numpy as np

import cages
import camera
import fonts
import patches
import strokes
from markings import Markings
from symbols import CELL, EXTENT, MARGIN, SIDE, Symbols, rounded_square

NO_SUM = -1
CELLS = np.arange(1, SIDE * SIDE + 1, dtype=np.uint16).reshape(SIDE, SIDE)

# Patches, and then each kind of label for them.
Examples = list[np.ndarray]


class Sheet:
    """One grid, as a camera or a screen gives it."""

    def __init__(self, folder: Path, corpus: Path, killer_share: float, rng: np.random.Generator):
        self.folder, self.rng, chance = folder, rng, self.chance
        is_killer = chance(killer_share)
        self.is_photo = chance(0.35 if is_killer else 0.66)
        self.symbols = Symbols(folder, corpus, self.is_photo, is_killer, rng)
        self.cage_style = rng.choice(["outlines", "colours", "heavy"], p=[0.8, 0.13, 0.07]) if is_killer else None
        self.map = cages.random_map(SIDE, rng.uniform(0.4, 0.75) if is_killer else 0.95, rng)
        if self.cage_style == "outlines" and chance(0.2):
            self.map[np.isin(self.map, rng.choice(CELLS.ravel(), 14))] = 0
        self.sums = {cell: self.any_sum() for cell in cages.first_cells(self.map) if is_killer and chance(0.97)}
        self.sum_height = rng.triangular(0.1, 0.18, 0.3)
        self.markings = marks = Markings(SIDE, CELL, MARGIN, rng)
        for add, share in [
            (marks.add_diagonals, 0.07),
            (marks.add_lines, 0.07),
            (marks.add_shapes, 0.04),
            (marks.add_signs, 0.06),
            (marks.add_quadruples, 0.02),
        ]:
            if chance(share):
                add()
        self.picture = self.taken(self.page())
        self.nodes = self.crossings()

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def any_sum(self) -> int:
        return int(self.rng.integers(1, self.rng.choice([25, 46, 100, 160, 326], p=[0.25, 0.4, 0.22, 0.1, 0.03])))

    def page(self) -> np.ndarray:
        rng, between, marks = self.rng, self.rng.uniform, self.markings
        is_dark = self.chance(0.03 if self.is_photo else 0.22)
        paper, ink = (between(0, 80), between(150, 255)) if is_dark else (between(200, 255), between(0, 110))
        # From here on, 0 is the paper and 1 the ink.
        shades = between(0.04, 0.42) * (rng.random(CELLS.shape) < between(0.1, 0.6) * self.chance(0.45))
        if self.cage_style == "colours" or self.chance(0.06):
            shades = rng.uniform(0, between(0.15, 0.45), CELLS.size + 1)[self.map]
        is_inverted = rng.random(CELLS.shape) < between(0.05, 0.6) * self.chance(0.05)
        page = cages.enlarged(np.where(is_inverted, between(0.6, 1), shades).astype(np.float32), CELL, MARGIN)
        fore = 1 - cages.enlarged(is_inverted.astype(np.float32), CELL, MARGIN)
        if self.chance(0.3):
            page[cages.enlarged(CELLS, CELL, MARGIN) == 0] = between(0, 1)

        page += (1 - page) * marks.under * np.float32(1 / 255)
        self.rule(page)
        for layer in (self.cage_ink(), self.symbols.print, self.symbols.writing * self.symbols.pen_tone):
            page += (fore - page) * layer
        if marks.cover.any():
            page += (marks.over * np.float32(1 / 255) - page) * marks.cover * np.float32(1 / 255)
        if self.chance(0.1 if self.is_photo else 0.04):
            # A stray stroke.
            stroke, points = np.zeros_like(page), rng.uniform(-40, EXTENT + 40, (rng.integers(2, 5), 2))
            cv2.polylines(stroke, [strokes.curve(points).astype(int)], False, between(-0.2, 0.5), int(between(2, 6)))
            page += stroke
        if self.is_photo and self.chance(0.25):
            # A fold, which runs nearly along the lines and leaves one side darker.
            places = np.arange(EXTENT, dtype=np.float32)
            beyond = places[:, None] - between(0, EXTENT) - rng.normal(0, 0.03) * places
            fold = between(-0.1, 0.3) * np.exp(-np.abs(beyond) / between(1, 6)) + between(-0.1, 0.1) * (beyond > 0)
            page += fold if self.chance(0.5) else fold.T
        return np.clip(paper + (ink - paper) * page, 0, 255, dtype=np.float32)

    def rule(self, page: np.ndarray) -> None:
        """Draws the lines between cells, or the gaps between tiles."""
        rng, between = self.rng, self.rng.uniform
        strength = min(1.1, between(0.1, 1.3))
        if not self.cage_style and self.chance(0.02 if self.is_photo else 0.15):
            tile = rounded_square(CELL * between(0.42, 0.49), between(0, 0.5), np.zeros(2))
            gaps = np.pad(np.tile(np.clip(tile + 0.5, 0, 1), (SIDE, SIDE)), MARGIN, constant_values=1)
            page += (between(-0.2, 0.7) - page) * gaps
            return
        thin = int(rng.choice([1, 2, 3, 4, 6], p=[0.35, 0.35, 0.2, 0.07, 0.03]))
        thick = int(rng.integers(2, 8 if self.cage_style else 12))
        if self.cage_style:
            thin = min(thin, 3)
        page[cages.near_borders(cages.enlarged(CELLS, CELL, MARGIN), thin)] = strength
        rows, cols = (np.indices(CELLS.shape) + rng.integers(3, size=(2, 1, 1))) // 3
        groups = (1 + 3 * rows + cols).astype(np.uint16)
        if self.cage_style == "heavy" or not self.cage_style and self.chance(0.1):
            groups = self.map
        pixels = cages.enlarged(groups, CELL, MARGIN)
        page[cages.near_borders(pixels, max(thin, thick))] = max(strength, between(0.6, 1.1))
        if thick > 4 and not self.cage_style and self.chance(0.12):
            page[cages.near_borders(pixels, thick - 3)] = 0

    def cage_ink(self) -> np.ndarray:
        rng, ink = self.rng, np.zeros((EXTENT, EXTENT), np.float32)
        if self.cage_style == "outlines":
            ink = cages.outlines(self.map, CELL, MARGIN, rng) * min(1, rng.uniform(0.25, 1.3))
        if self.sums:
            font = fonts.choose(self.folder, fonts.COMMON if self.chance(0.65) else fonts.OTHERS, rng)
            cages.write_sums(ink, self.sums, CELL, MARGIN, font, self.sum_height, rng)
        return ink

    def taken(self, page: np.ndarray) -> np.ndarray:
        rng, smallest = self.rng, self.sum_height if self.cage_style else self.symbols.height
        # The smallest glyphs that can be read are about five pixels high.
        least = max(18 if self.symbols.has_hand else 11, 5.5 / smallest)
        pixels = min(CELL, np.exp(rng.uniform(np.log(least), np.log(1.2 * CELL))))
        if self.is_photo:
            page = camera.blur(camera.light(page, rng), rng.triangular(0, 0.03, 0.15) * min(smallest, 0.5) * CELL, rng)
        sharpness = cv2.INTER_AREA if self.chance(0.8) else cv2.INTER_LINEAR
        page = cv2.resize(page, (round(EXTENT * pixels / CELL),) * 2, interpolation=sharpness)
        if self.is_photo or self.chance(0.15):
            page = camera.sensor(page, rng)
        is_compressed = self.chance(0.7 if self.is_photo else 0.35)
        return camera.compress(page, int(rng.integers(35, 96))) if is_compressed else np.clip(page, 0, 255)

    def crossings(self) -> np.ndarray:
        """As they might be found, a little wrongly."""
        rng, lines = self.rng, MARGIN + CELL * np.arange(SIDE + 1)
        slips = rng.normal(0, CELL * rng.uniform(0.003, 0.028 if self.cage_style else 0.035), (SIDE + 1, SIDE + 1, 2))
        nodes = np.stack(np.meshgrid(lines, lines), -1) + slips + rng.normal(0, CELL * 0.013, 2)
        return nodes * len(self.picture) / EXTENT - 0.5

    def cells(self) -> Examples:
        """With the kinds that each may be, its glyph and its markings."""
        inks = patches.as_ink(patches.CELL.cut(self.picture, self.nodes))
        kinds = np.eye(4, dtype=bool)[self.symbols.kinds]
        return [inks.astype(np.float16), kinds, self.symbols.labels, self.markings.cells.reshape(-1, 3)]

    def edges(self) -> Examples:
        """With whether a cage's outline runs before each, and after it, and whether it is marked."""
        greys, labels = [], []
        for way, (nodes, numbers) in enumerate([(self.nodes, self.map), (self.nodes.swapaxes(0, 1), self.map.T)]):
            greys.append(patches.TOP_EDGE.cut(self.picture, nodes[1:]))
            is_border = (numbers[:-1] != numbers[1:]) & (self.cage_style == "outlines")
            is_marked = (self.markings.edges[0], self.markings.edges[1].T)[way][:-1]
            labels.append(np.stack([is_border & (numbers[:-1] > 0), is_border & (numbers[1:] > 0), is_marked], -1))
        flags = np.concatenate(labels).reshape(-1, 3)
        kept = (flags[:, 2] > 0) | (self.rng.random(len(flags)) < (0.3 if self.cage_style else 0.2))
        return [patches.by_itself(np.concatenate(greys)[kept]).astype(np.float16), flags[kept]]

    def corners(self) -> Examples:
        """With the sum in each."""
        sums = np.array([self.sums.get(cell, NO_SUM) for cell in range(CELLS.size)])
        kept = (sums != NO_SUM) | (self.rng.random(len(sums)) < (0.25 if self.cage_style else 0.06))
        kept[0] = True
        return [patches.by_itself(patches.CORNER.cut(self.picture, self.nodes)[kept]).astype(np.float16), sums[kept]]
