"""A whole puzzle in colour, as a magazine prints it or an app shows it, for the test pictures."""

import math
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

import cages
import fonts
from markings import Markings

PASTELS = np.array(
    [[255, 250, 160], [205, 232, 160], [200, 228, 248], [250, 208, 222], [224, 206, 240], [255, 214, 165]]
)
ENTRY_COLOURS = np.array([[40, 90, 200], [20, 120, 220], [0, 130, 70], [130, 60, 180], [60, 140, 170]])


@dataclass
class Puzzle:
    """Each grid has a symbol's number from 0 for each cell, or -1."""

    clues: np.ndarray
    entries: np.ndarray
    labels: list[str]
    rules: list[str]
    # The number of each cell's box or region, and of its cage, from 1.
    regions: np.ndarray
    is_jigsaw: bool
    cages: np.ndarray
    sums: dict[int, int]

    @property
    def side(self) -> int:
        return len(self.clues)


class Board:
    """`pixels` is the picture, in red, green and blue. The grid starts at `margin`."""

    def __init__(self, puzzle: Puzzle, cell: int, face: Path, is_screen: bool, rng: np.random.Generator):
        self.puzzle, self.cell, self.margin, self.face, self.rng = puzzle, cell, cell // 2, face, rng
        self.is_dark = is_screen and rng.random() < 0.2
        paper, ink = (rng.uniform(10, 45), rng.uniform(215, 255)) if self.is_dark else (255, rng.uniform(10, 60))
        self.paper, self.ink = np.full(3, float(paper)), ink + rng.uniform(0, 14, 3) * (-1 if self.is_dark else 1)
        self.is_coloured = (puzzle.is_jigsaw or bool(puzzle.sums)) and rng.random() < 0.3
        self.has_lines = rng.random() < 0.6
        papers = self.papers(is_screen) - self.paper
        self.pixels = (self.paper + cages.enlarged(papers, cell, self.margin)).astype(np.float32)
        self.rule()
        if puzzle.sums:
            ink_layer = cages.outlines(puzzle.cages, cell, self.margin, rng) * (not self.is_coloured)
            cages.write_sums(ink_layer, puzzle.sums, cell, self.margin, face, rng.uniform(0.15, 0.24), rng)
            self.paint(ink_layer, self.ink)
        self.height = rng.uniform(0.38, 0.5) if puzzle.sums else rng.uniform(0.42, 0.62)
        widest = max(fonts.with_cap_height(face, cell * self.height).getlength(label) for label in puzzle.labels)
        self.height *= min(1, 0.82 * cell / widest)
        self.is_bold = is_screen and rng.random() < 0.4
        self.paint(self.lettering(puzzle.clues, self.is_bold), self.ink)

    def paint(self, layer: np.ndarray, colour: np.ndarray) -> None:
        self.pixels += (colour.astype(np.float32) - self.pixels) * layer[..., None]

    def papers(self, is_screen: bool) -> np.ndarray:
        puzzle, rng, side = self.puzzle, self.rng, self.puzzle.side
        (rows, cols), papers = np.indices((side, side)), np.tile(self.paper, (side, side, 1))
        shade = (self.ink - self.paper) * rng.uniform(0.1, 0.25) * [1.1, 1, 0.75]
        if self.is_coloured:
            colours = PASTELS * (0.35 if self.is_dark else 1)
            return np.asarray(colours[map_colours(puzzle.cages if puzzle.sums else puzzle.regions, rng)])
        if "windoku" in puzzle.rules:
            step = math.isqrt(side) + 1
            papers[(rows % step > 0) & (cols % step > 0)] += shade
        elif "diagonal" in puzzle.rules:
            papers[((rows == cols) | (rows + cols == side - 1)) & (not self.has_lines)] += shade
        elif is_screen:
            row, col = rng.integers(side, size=2)
            is_near = (rows == row) | (cols == col) | (puzzle.regions == puzzle.regions[row, col])
            papers[is_near & (rng.random() < 0.5)] += 0.6 * shade
        elif not puzzle.is_jigsaw and rng.random() < 0.25:
            papers[(rows // (puzzle.regions[:, 0] == 1).sum() + cols // (puzzle.regions[0] == 1).sum()) % 2 > 0] += (
                shade
            )
        elif not puzzle.is_jigsaw:
            papers.reshape(-1, 3)[rng.integers(side * side - 5) :][:5] += shade
        return papers

    def rule(self) -> None:
        puzzle, rng, cell = self.puzzle, self.rng, self.cell
        if "diagonal" in puzzle.rules and self.has_lines:
            layer, (first, last) = (
                np.zeros(self.pixels.shape[:2], np.uint8),
                (self.margin, len(self.pixels) - self.margin),
            )
            width = max(1, round(cell * rng.choice([0.02, 0.04, 0.2])))
            for ends in [((first, first), (last, last)), ((first, last), (last, first))]:
                cv2.line(layer, *ends, 60 if width > 0.1 * cell else 140, width, cv2.LINE_AA)
            self.paint(layer / np.float32(255), self.ink)
        thin = max(1, round(cell * rng.uniform(0.012, 0.035)))
        thick = thin + max(1, round(cell * rng.uniform(0.02, 0.035 if puzzle.sums else 0.06)))
        each = np.arange(1, puzzle.side**2 + 1, dtype=np.uint16).reshape(puzzle.regions.shape)
        self.paint(cages.near_borders(cages.enlarged(each, cell, self.margin), thin) * rng.uniform(0.3, 0.95), self.ink)
        if not (puzzle.is_jigsaw and self.is_coloured and rng.random() < 0.5):
            self.paint(cages.near_borders(cages.enlarged(puzzle.regions, cell, self.margin), thick), self.ink)

    def lettering(self, grid: np.ndarray, is_bold: bool) -> np.ndarray:
        layer, height = Image.new("L", self.pixels.shape[:2]), self.cell * self.height
        pen, font = ImageDraw.Draw(layer), fonts.with_cap_height(self.face, height)
        for row, col in np.argwhere(grid >= 0):
            x, y = self.margin + (np.array([col, row]) + 0.5) * self.cell + [0, height / 2]
            label = self.puzzle.labels[grid[row, col]]
            pen.text((x, y), label, 255, font, "ms", stroke_width=0.04 * height * is_bold)
        return np.asarray(layer) / np.float32(255)

    def add_typed_entries(self) -> None:
        """An app's, with pencil marks in some of the blanks."""
        puzzle, rng, lot = self.puzzle, self.rng, self.rng.random()
        colour = ENTRY_COLOURS[rng.integers(len(ENTRY_COLOURS))] + 55 * self.is_dark
        if (puzzle.clues < 0).all():
            lot = 1
        if lot < 0.15:
            colour = self.ink + (self.paper - self.ink) * rng.uniform(0.35, 0.5)
        elif lot < 0.5 and self.is_bold:
            colour = self.ink
        self.paint(self.lettering(puzzle.entries, False), colour)

        across, layer = math.ceil(math.sqrt(puzzle.side)), Image.new("L", self.pixels.shape[:2])
        room = 0.62 if puzzle.sums else 0.86
        pen, font = ImageDraw.Draw(layer), fonts.with_cap_height(self.face, 0.6 * room * self.cell / across)
        is_marked = (
            (puzzle.clues < 0) & (puzzle.entries < 0) & (rng.random(puzzle.clues.shape) < rng.uniform(-0.3, 1.2))
        )
        for row, col in np.argwhere(is_marked):
            for symbol in rng.choice(puzzle.side, rng.integers(1, 6), replace=False):
                place = (np.array([symbol % across, symbol // across]) + 0.5) / across - 0.5
                x, y = self.margin + (np.array([col, row]) + 0.5 + place * room + [0, (0.86 - room) / 3]) * self.cell
                pen.text((x, y), puzzle.labels[symbol], 170, font, "mm")
        self.paint(np.asarray(layer) / np.float32(255), self.ink)

    def add_markings(self) -> None:
        marks = Markings(self.puzzle.side, self.cell, self.margin, self.rng)
        [marks.add_lines, marks.add_signs, marks.add_shapes, marks.add_quadruples][self.rng.integers(4)]()
        self.paint(marks.under / np.float32(255), self.ink)
        self.paint(marks.cover / np.float32(255), self.paper)
        self.paint(marks.over / np.float32(255), self.ink)


def map_colours(numbers: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A colour for each cell, so that groups that touch differ wherever they can."""
    colours = np.full(numbers.shape, -1)
    for number in np.unique(numbers):
        is_inside = numbers == number
        beside = colours[cv2.dilate(is_inside.astype(np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))) > 0]
        colours[is_inside] = min(rng.permutation(len(PASTELS)), key=lambda colour: colour in beside)
    return colours
