"""Magazine pages, filled in by hand and photographed, for the test pictures."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

import camera
import fonts
import hands
from boards import Board

WIDTH, HEIGHT = 1500, 2000
WORDS = [
    "fill",
    "every",
    "row",
    "column",
    "and",
    "box",
    "so",
    "that",
    "each",
    "symbol",
    "stands",
    "in",
    "it",
    "just",
    "once",
    "the",
    "answer",
    "is",
    "in",
    "next",
    "month's",
    "number",
]
INK = (28, 26, 30)
# What a pencil, a blue pen and a black pen take from red, green and blue.
PENS = np.array([[0.5, 0.5, 0.48], [0.78, 0.72, 0.3], [0.85, 0.85, 0.83]], np.float32)


def draw_prose(
    pen: ImageDraw.ImageDraw, box: tuple[float, float, float, float], face: Path, rng: np.random.Generator
) -> None:
    font = fonts.with_cap_height(face, 17)
    for y in range(int(box[1]), int(box[3]), 34):
        words = list(rng.choice(WORDS, 40))
        while font.getlength(" ".join(words)) > box[2] - box[0]:
            words.pop()
        pen.text((box[0], y), " ".join(words), INK, font)


def write_entries(board: Board, hand: hands.Hand, rng: np.random.Generator) -> None:
    """Also some small pencil marks."""
    puzzle, ink, kind = board.puzzle, np.zeros(board.pixels.shape[:2], np.float32), rng.integers(len(PENS))
    pen, height = hands.Pen(rng.uniform(0.035, 0.065), 0.35 * (kind == 0), 0.008), rng.uniform(0.5, 0.7)
    mark_share = rng.uniform(-0.1, 0.3)
    for row, col in np.argwhere(puzzle.clues < 0):
        middle = board.margin + (np.array([col, row]) + 0.5 + rng.normal(0, 0.05, 2)) * board.cell
        if puzzle.entries[row, col] >= 0:
            text = puzzle.labels[puzzle.entries[row, col]]
            pen.write(ink, board.cell, text, hand, middle, height * rng.uniform(0.85, 1.15), rng)
        elif rng.random() < mark_share:
            text = "".join(rng.choice(puzzle.labels, 2))
            pen.write(ink, board.cell, text, hand, middle - [0, 0.27 * board.cell], rng.uniform(0.18, 0.28), rng)
    board.pixels *= 1 - ink[..., None] * PENS[kind]


def page_with(board: Board, face: Path, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """The page, with prose and a small second grid, and the board's corners on it."""
    page, puzzle = Image.new("RGB", (WIDTH, HEIGHT), "white"), board.puzzle
    pen, width = ImageDraw.Draw(page), board.cell * puzzle.side
    left, top = int(rng.uniform(100, WIDTH - width - 100)), int(rng.uniform(290, 330))
    page.paste(Image.fromarray(board.pixels.astype(np.uint8)), (left - board.margin, top - board.margin))
    pen.text((left, 70), "Hexadoku", (170, 40, 40), fonts.with_cap_height(face, 60))
    draw_prose(pen, (left, 170, left + width, top - 45), face, rng)
    if rng.random() < 0.25:
        pen.rectangle([left, top - 22, left + width, top], (40, 70, 140))

    rows, cols = np.ogrid[: puzzle.side, : puzzle.side]
    answer = Board(replace(puzzle, clues=(5 * rows + cols) % puzzle.side, sums={}), 60, board.face, False, rng)
    below = top + width + int(rng.uniform(20, 50))
    small = min(480, HEIGHT - below - 30)
    cropped = Image.fromarray(answer.pixels[26:-26, 26:-26].astype(np.uint8))
    page.paste(cropped.resize((small, small), Image.Resampling.LANCZOS), (left, below))
    draw_prose(pen, (left + small + 30, below, left + width, HEIGHT - 70), face, rng)

    pixels = np.asarray(page, np.float32) * ((np.array([250, 247, 240]) - rng.uniform(0, 14, 3)) / 255).astype(
        np.float32
    )
    behind = cv2.GaussianBlur(np.roll(pixels[:, ::-1], rng.integers(60, 400), 0), (0, 0), 1.5)
    pixels = pixels * (1 - rng.uniform(0, 0.12) * (1 - behind / 255))
    return pixels, (np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * width + [left, top]).astype(np.float32)


def photograph(page: np.ndarray, corners: np.ndarray, pixels: int, rng: np.random.Generator) -> np.ndarray:
    """`pixels` is the short side of the picture."""
    shape, square = (pixels * 4 // 3, pixels), np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    tilt = rng.normal(0, 0.1)
    seen = (square * (1 + square[:, ::-1] * rng.normal(0, [0.07, 0.04])) + rng.normal(0, 0.02, (4, 2))) @ [
        [np.cos(tilt), np.sin(tilt)],
        [-np.sin(tilt), np.cos(tilt)],
    ]
    # Now and then a corner is just cut off.
    reach = 0.505 if rng.random() < 0.1 else rng.uniform(0.3, 0.48)
    seen = seen / np.abs(seen).max() * reach * pixels + np.array(shape[::-1]) / 2
    view = cv2.getPerspectiveTransform(seen.astype(np.float32), corners)
    points = cv2.perspectiveTransform(
        np.dstack(np.meshgrid(np.arange(shape[1]), np.arange(shape[0]))).astype(np.float32), view
    )

    # The page curves into its binding, ripples, and may be creased.
    x, y = points[..., 0], points[..., 1]
    middle = corners[:, 0].mean()
    y += rng.uniform(-60, 60) * (((x - middle) / 600) ** 2 - 0.8) + rng.uniform(0, 5) * camera.clouds(shape, 5, rng)
    x += rng.uniform(0, 5) * camera.clouds(shape, 5, rng)
    fold = (y - rng.uniform(400, 1200)) if rng.random() < 0.3 else np.full(shape, 1e3, np.float32)
    x += rng.uniform(-0.08, 0.08) * (np.minimum(np.abs(fold), 200) - 200)
    smooth = cv2.GaussianBlur(page, (0, 0), 0.45 * max(1, np.ptp(corners) / np.ptp(seen[:, 0]) * 0.8))
    picture = cv2.remap(smooth, points, None, cv2.INTER_LINEAR, borderValue=tuple(rng.uniform(30, 160, 3)))
    picture *= (1 - 0.2 * np.exp(-np.abs(fold) / 4) - 0.08 * (fold < 0))[..., None]

    picture = (
        picture
        * camera.light(np.full(shape, 255, np.float32), rng)[..., None]
        / 255
        * rng.uniform(0.9, 1.05, 3).astype(np.float32)
    )
    picture = camera.sensor(camera.blur(picture, rng.uniform(0.3, 1.3) * pixels / 1200, rng), rng)
    return np.rot90(np.clip(picture, 0, 255).astype(np.uint8), rng.choice(4, p=[0.7, 0.1, 0.1, 0.1]))
