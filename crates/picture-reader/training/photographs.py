"""Cells from the two sets of photographs whose licences allow training."""

import subprocess
from pathlib import Path

import cv2
import numpy as np

from patches import CELL
from symbols import BLANK, HAND, NO_GLYPH, PRINT

CELLS, PATCH = 81, CELL.rows


def is_held_out(grid: str) -> bool:
    """A third of the puzzles, with all their photographs. The benchmark has the same rule."""
    return sum(grid.encode()) % 3 == 0


def labels(grid: str, is_started: bool) -> tuple[np.ndarray, np.ndarray]:
    """The kinds that each cell may be, and its glyph."""
    kinds = np.zeros((CELLS, 4), bool)
    for cell, mark in enumerate(grid):
        if mark == ".":
            kinds[cell, BLANK] = True
        elif not is_started:
            kinds[cell, PRINT] = True
        else:
            # These labels include entries. The clues are symmetric, so a symbol opposite a blank is one.
            kinds[cell, [HAND] if grid[-1 - cell] == "." else [PRINT, HAND]] = True
    return kinds, np.array([NO_GLYPH if mark == "." else ord(mark) - ord("A") + 1 for mark in grid])


def cells(folder: Path) -> list[np.ndarray]:
    """The reader itself finds and cuts each grid. One that it mostly misreads was cut wrongly, and is left out."""
    parts = []
    for line in (folder / "expected.tsv").read_text().splitlines():
        name, _, grid, _ = line.split("\t")
        if not name.startswith(("newspaper/", "started/")) or is_held_out(grid):
            continue
        command = ["cargo", "run", "--quiet", "--package", "hexadoku-picture", "--example", "cells", str(folder / name)]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True, cwd=Path(__file__).parent).stdout
        records = np.frombuffer(output, "<f4").reshape(-1, 1 + PATCH * PATCH)
        kinds, glyphs = labels(grid, name.startswith("started/"))
        if len(records) == CELLS and np.mean((records[:, 0] == glyphs)[glyphs != NO_GLYPH]) > 0.6:
            parts.append((records[:, 1:].reshape(-1, PATCH, PATCH), kinds, glyphs))
    print(f"{len(parts)} photographs", flush=True)
    return [np.concatenate(each) for each in zip(*parts, strict=True)]


def sample(real: list[np.ndarray], count: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Cells at random, each a little moved. Plain blanks are common and handwriting scarce, so that is evened out."""
    patches, kinds, glyphs = real
    is_plain = kinds[:, BLANK] & (patches[:, 6:26, 6:26].max((1, 2)) < 0.4)
    weights = np.where(is_plain, 0.4, np.where(kinds[:, PRINT], 1 + kinds[:, HAND], 5))
    chosen = rng.choice(len(patches), count, p=weights / weights.sum())

    def moved(patch: np.ndarray) -> np.ndarray:
        linear = np.eye(2) * rng.uniform(0.9, 1.1) + rng.normal(0, 0.025, (2, 2))
        shift = (np.eye(2) - linear) @ [PATCH / 2, PATCH / 2] + rng.normal(0, 0.8, 2)
        patch = cv2.warpAffine(patch, np.column_stack([linear, shift]), (PATCH, PATCH), borderMode=cv2.BORDER_REPLICATE)
        return cv2.GaussianBlur(patch, (0, 0), rng.uniform(0.1, 0.7)) * rng.uniform(0.85, 1.2)

    markings = np.zeros((count, 3), np.float32)
    return [np.array([moved(patches[at]) for at in chosen], np.float16), kinds[chosen], glyphs[chosen], markings]
