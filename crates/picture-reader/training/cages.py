"""Cages and regions. A map has a number for each cell, or 0 for a cell in none. Ink goes from 0 to 1."""

from pathlib import Path

import cv2
import numpy as np

import fonts


def random_map(side: int, joins: float, rng: np.random.Generator) -> np.ndarray:
    """Each cell joins a neighbour with the chance `joins`."""
    numbers = np.arange(1, side * side + 1, dtype=np.uint16).reshape(side, side)
    for row, col in rng.permutation(np.argwhere(rng.random((side, side)) < joins)):
        other = (min(row + 1, side - 1), col) if rng.random() < 0.5 else (row, min(col + 1, side - 1))
        numbers[numbers == numbers[other]] = numbers[row, col]
    return numbers


def enlarged(cells: np.ndarray, cell: int, margin: int) -> np.ndarray:
    """A value for each pixel."""
    return np.pad(cells.repeat(cell, 0).repeat(cell, 1), [(margin, margin)] * 2 + [(0, 0)] * (cells.ndim - 2))


def near_borders(pixels: np.ndarray, width: int) -> np.ndarray:
    """A line of this width along every border of an enlarged map."""
    square = np.ones((width + 1, width + 1), np.uint8)
    return cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square) > 0


def outlines(numbers: np.ndarray, cell: int, margin: int, rng: np.random.Generator) -> np.ndarray:
    """A line just inside each cage, dashed, dotted or solid."""
    pixels = enlarged(numbers, cell, margin)
    inset, width = round(cell * rng.uniform(0.04, 0.13)), max(1, round(cell * rng.triangular(0.01, 0.015, 0.045)))
    line = near_borders(pixels, 2 * (inset + width)) & ~near_borders(pixels, 2 * inset) & (pixels > 0)
    places = np.arange(len(pixels)) - margin
    if rng.random() < 0.25:
        # Some sites draw each cell's share of the line by itself.
        is_inside = (places % cell >= inset) & (places % cell < cell - inset)
        line &= is_inside[:, None] & is_inside
    if rng.random() < 0.88:
        period = max(3, cell * np.exp(rng.uniform(np.log(0.05), np.log(0.25))))
        dashes = np.arange(2 * len(places)) % period < period * rng.uniform(0.4, 0.72)
        line &= np.lib.stride_tricks.sliding_window_view(dashes, len(places))[: len(places)]
    return line.astype(np.float32)


def first_cells(numbers: np.ndarray) -> list[int]:
    """Each cage's first cell, in row order."""
    values, firsts = np.unique(numbers, return_index=True)
    return sorted(firsts[values > 0])


def write_sums(
    ink: np.ndarray, sums: dict[int, int], cell: int, margin: int, font: Path, height: float, rng: np.random.Generator
) -> None:
    """Puts each sum in its cell's corner, usually in a gap of the outline that `ink` has. `height` is in cells."""
    side = (len(ink) - 2 * margin) // cell
    corner = cell * np.clip(rng.uniform(0.035, 0.14) + rng.normal(0, 0.02, 2), 0.015, 0.17)
    gap = round(cell * rng.uniform(0.01, 0.07)) if rng.random() < 0.9 else None
    scale, stretch, strength = height * cell / fonts.CAP_HEIGHT, rng.uniform(0.8, 1.1), rng.uniform(0.6, 1)
    for index, total in sums.items():
        glyph = fonts.glyph(font, str(total))
        x, y, width, tall = cv2.boundingRect(glyph)
        size = (
            max(2, min(round(width * scale * stretch), round(cell * 0.58 - corner[0]))),
            max(2, round(tall * scale)),
        )
        text = cv2.resize(glyph[y : y + tall, x : x + width], size, interpolation=cv2.INTER_AREA)
        text = text / text.max() * strength
        left, top = (margin + np.array([index % side, index // side]) * cell + corner).astype(int)
        if gap is not None:
            ink[top - int(corner[1]) : top + size[1] + gap, left - int(corner[0]) : left + size[0] + gap] = 0
        piece = ink[top : top + size[1], left : left + size[0]]
        piece[:] = np.maximum(piece, text)
