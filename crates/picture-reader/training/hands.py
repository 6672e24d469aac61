"""Handwriting. Each character is the path of a pen: a real writer's, a font's, or one from `strokes.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from skimage.morphology import skeletonize

import fonts
import strokes

WRITERS = ["01", "05", "07", "09"]
# These take no part in training. The test pictures are filled in by them.
HELD_OUT_WRITERS = ["03", "11"]
# A writer's picture has two rows of tiles, in this order.
TILES, TILE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 64
SHORT_LETTERS = "acemnorsuvwx"

# Gives a character's path.
Hand = Callable[[str, np.random.Generator], np.ndarray]


def middle_line(ink: np.ndarray) -> np.ndarray:
    enlarged = cv2.resize(np.pad(ink, 4), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    return np.argwhere(skeletonize(enlarged > 100))[:, ::-1].astype(np.float32)


@cache
def font_path(font: Path, character: str) -> np.ndarray:
    return middle_line(fonts.glyph(font, character))


@cache
def writer_path(picture: Path, character: str, row: int) -> np.ndarray:
    left = TILES.index(character.upper()) * TILE
    return middle_line(cv2.imread(str(picture), cv2.IMREAD_GRAYSCALE)[row * TILE :, left:][:TILE, :TILE])


def of_font(folder: Path, name: str) -> Hand:
    return lambda character, _: font_path(fonts.hand(folder, name), character)


def of_writer(corpus: Path, number: str) -> Hand:
    """The writers have no small letters, and give capitals instead."""
    picture = corpus / f"paper/handwriting/writer-{number}.png"
    return lambda character, rng: writer_path(picture, character, int(rng.integers(2)))


def for_training(folder: Path, corpus: Path, text: str, rng: np.random.Generator) -> Hand:
    lot = rng.random()
    if lot < 0.25 and not text.islower():
        return of_writer(corpus, WRITERS[rng.integers(len(WRITERS))])
    if lot < 0.62 and all(character in strokes.WAYS for character in text):
        return strokes.path
    return of_font(folder, fonts.HANDS[rng.integers(len(fonts.HANDS))])


def lettered(text: str, hand: Hand, wobble: float, rng: np.random.Generator) -> np.ndarray:
    """The text's path, about 1 high and centred on the origin."""
    paths, left = [], 0.0
    for character in text:
        path = hand(character, rng)
        path = (path - (path.min(0) + path.max(0)) / 2) / np.ptp(path[:, 1])
        waves = np.sin(path @ rng.normal(0, 3, (2, 6)) + rng.uniform(0, 2 * np.pi, 6))
        path = (path + waves @ rng.normal(0, wobble, (6, 2))) * rng.uniform(0.92, 1.08)
        path *= 0.75 if character in SHORT_LETTERS else 1
        paths.append(path + [left - path[:, 0].min(), rng.normal(0, 0.04)])
        left += np.ptp(path[:, 0]) + rng.uniform(0.03, 0.3)
    whole = np.vstack(paths)
    return whole - (whole.min(0) + whole.max(0)) / 2


@dataclass
class Pen:
    """`width` is in cells. `grain` is 0 for ink, and more for pencil."""

    width: float
    grain: float
    wobble: float

    def write(
        self,
        ink: np.ndarray,
        cell: float,
        text: str,
        hand: Hand,
        at: np.ndarray,
        height: float,
        rng: np.random.Generator,
    ) -> None:
        """Adds the text to `ink`, whose cells have `cell` pixels a side. `at` is in pixels, and `height` in cells."""
        path = lettered(text, hand, self.wobble, rng)
        stretch = min(rng.uniform(0.75, 1.25), rng.uniform(0.75, 0.95) / (height * np.ptp(path[:, 0]) + 0.01))
        turn = rng.normal(0, 0.07)
        path = path @ [[stretch, turn], [rng.normal(-0.07, 0.14) - turn, 1]] * height * cell

        # It is drawn at twice the size, for smooth edges.
        reach = int(np.abs(path).max() + self.width * cell) + 2
        x, y = np.round(2 * (path + reach)).astype(int).T
        pressure = 1 - rng.uniform(0, 0.25) * (1 + np.sin(path @ rng.normal(0, 6 / cell, 2) + rng.uniform(0, 6)))
        written = np.zeros((4 * reach, 4 * reach), np.float32)
        written[y, x] = pressure
        nib = max(2, round(2 * self.width * cell * min(1, 0.5 + height)))
        written = cv2.dilate(written, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (nib, nib)))
        written = cv2.resize(written, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        written *= 1 - self.grain * rng.random(written.shape, np.float32)

        left, top = np.round(at - reach).astype(int)
        written = written[max(-top, 0) :, max(-left, 0) :]
        piece = ink[max(top, 0) :, max(left, 0) :][: written.shape[0], : written.shape[1]]
        np.maximum(piece, written[: piece.shape[0], : piece.shape[1]], out=piece)
