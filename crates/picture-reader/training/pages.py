"""Draws magazine pages and photographs them, as test pictures. See `docs/pictures.md`."""

import argparse
import math
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import camera
import fonts
import strokes

WIDTH, HEIGHT = 1500, 2000
ALPHABETS = {
    6: {"1-6": list("123456"), "A-F": list("ABCDEF")},
    8: {"1-8": list("12345678"), "A-H": list("ABCDEFGH")},
    9: {"1-9": list("123456789")},
    10: {"1-10": fonts.GLYPHS[1:11], "0-9": list("0123456789"), "1-A": list("123456789A"), "A-J": list(fonts.CAPITALS[:10])},
    12: {"1-12": fonts.GLYPHS[1:13], "0-B": list("0123456789AB"), "1-C": list("123456789ABC"), "A-L": list(fonts.CAPITALS[:12])},
    16: {
        "0-F": list("0123456789ABCDEF"),
        "1-G": list("123456789ABCDEFG"),
        "A-P": list(fonts.CAPITALS[:16]),
        "1-16": fonts.GLYPHS[1:17],
    },
    25: {"A-Y": list(fonts.CAPITALS), "1-25": fonts.GLYPHS[1:26]},
}
WORDS = "fill every row column and box so that each symbol stands in it just once the answer is in next month's number".split()
INK = (28, 26, 30)


def font_of(path: Path, cap_height: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, fonts.sized(path).size * cap_height / fonts.CAP_HEIGHT)


def as_printed(puzzle: str, rng: np.random.Generator) -> tuple[str, tuple[int, int]]:
    """The puzzle, and the rows and columns of its box. Some publishers print oblong boxes upright."""
    side = math.isqrt(len(puzzle))
    rows = max(rows for rows in range(1, math.isqrt(side) + 1) if side % rows == 0)
    cols = side // rows
    if rows != cols and rng.random() < 0.35:
        return "".join(puzzle[col::side] for col in range(side)), (cols, rows)
    return puzzle, (rows, cols)


def draw_grid(pen: ImageDraw.ImageDraw, texts: list[str], box: tuple[int, int], at: tuple, width: float, face: Path, rng: np.random.Generator) -> None:
    side = math.prod(box)
    cell = width / side
    cap_height = cell * rng.uniform(0.42, 0.62)
    cap_height *= min(1, 0.82 * cell / max(font_of(face, cap_height).getlength(text) for text in texts))
    font, has_checks, prize = font_of(face, cap_height), rng.random() < 0.25, rng.integers(len(texts) - 5)
    for index, text in enumerate(texts):
        row, col = divmod(index, side)
        x, y = at[0] + col * cell, at[1] + row * cell
        if (row // box[0] + col // box[1]) % 2 if has_checks else prize <= index < prize + 5:
            pen.rectangle([x, y, x + cell, y + cell], (196, 208, 224))
        pen.text((x + cell / 2, y + (cell + cap_height) / 2), text, INK, font, "ms")
    thin, thick, grey = int(rng.integers(1, 4)), int(rng.integers(4, 8)), int(rng.uniform(30, 130))
    for is_thick, colour, weight in [(False, (grey,) * 3, math.ceil(thin * min(1, cell / 60))), (True, INK, math.ceil(thick * min(1, cell / 50)))]:
        for line in range(side + 1):
            if (line % box[1] == 0) == is_thick:
                pen.line([at[0] + line * cell, at[1], at[0] + line * cell, at[1] + width], colour, weight)
            if (line % box[0] == 0) == is_thick:
                pen.line([at[0], at[1] + line * cell, at[0] + width, at[1] + line * cell], colour, weight)


def draw_prose(pen: ImageDraw.ImageDraw, box: tuple, face: Path, rng: np.random.Generator) -> None:
    font = font_of(face, 17)
    for y in range(int(box[1]), int(box[3]), 34):
        words = list(rng.choice(WORDS, 40))
        while font.getlength(" ".join(words)) > box[2] - box[0]:
            words.pop()
        pen.text((box[0], y), " ".join(words), INK, font)


def draw_page(texts: list[str], labels: list[str], box: tuple[int, int], faces: list[Path], rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """The page, and its puzzle's corners."""
    page = Image.new("RGB", (WIDTH, HEIGHT), tuple(int(value) for value in (250, 247, 240) - rng.uniform(0, 14, 3)))
    pen, width = ImageDraw.Draw(page), rng.uniform(950, 1250)
    left, top = rng.uniform(90, WIDTH - width - 90), rng.uniform(290, 330)
    pen.text((left, 70), "Hexadoku", (170, 40, 40), font_of(faces[1], 60))
    draw_prose(pen, (left, 170, left + width, top - 45), faces[1], rng)
    if rng.random() < 0.25:
        pen.rectangle([left, top - 22, left + width, top], (40, 70, 140))
    draw_grid(pen, texts, box, (left, top), width, faces[0], rng)
    below = top + width + rng.uniform(20, 50)
    small = min(480, HEIGHT - below - 30)
    draw_grid(pen, [labels[(index + index // len(labels) * 5) % len(labels)] for index in range(len(texts))], box, (left, below), small, faces[0], rng)
    draw_prose(pen, (left + small + 30, below, left + width, HEIGHT - 70), faces[1], rng)

    pixels = np.asarray(page, np.float32)
    behind = cv2.GaussianBlur(np.roll(pixels[:, ::-1], rng.integers(60, 400), 0), (0, 0), 1.5)
    pixels = pixels * (1 - rng.uniform(0, 0.12) * (1 - behind / 255))
    if rng.random() < 0.3:
        write_entries(pixels, texts, labels, (left, top), width / len(labels), rng)
    return pixels, np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]) * np.float32(width) + np.float32([left, top])


def write_entries(pixels: np.ndarray, texts: list[str], labels: list[str], at: tuple, cell: float, rng: np.random.Generator) -> None:
    pen, thickness = np.float32([(0.75, 0.7, 0.3), (0.5, 0.5, 0.5)][rng.integers(2)]), int(rng.integers(4, 8))
    writable = [label for label in labels if all(mark in strokes.WAYS for mark in label)]
    for index in np.flatnonzero(rng.random(len(texts)) < 0.2):
        if not texts[index]:
            scale = cell * rng.uniform(0.5, 0.68) / fonts.CAP_HEIGHT
            ink = cv2.resize(strokes.write(rng.choice(writable), thickness, rng), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            middle = (np.array(divmod(index, len(labels))) + 0.5 + rng.normal(0, 0.05, 2)) * cell + at[::-1]
            top, left = (middle - np.array(ink.shape) / 2).astype(int)
            pixels[top : top + ink.shape[0], left : left + ink.shape[1]] *= 1 - ink[..., None] / 255 * pen


def photograph(page: np.ndarray, corners: np.ndarray, pixels: int, rng: np.random.Generator) -> np.ndarray:
    """`pixels` is the short side of the picture."""
    shape, square = (pixels * 4 // 3, pixels), np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    tilt = rng.normal(0, 0.1)
    seen = (square * (1 + square[:, ::-1] * rng.normal(0, [0.07, 0.04])) + rng.normal(0, 0.02, (4, 2))) @ [[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]]
    # Now and then a corner is just cut off.
    reach = 0.505 if rng.random() < 0.1 else rng.uniform(0.3, 0.48)
    seen = seen / np.abs(seen).max() * reach * pixels + np.array(shape[::-1]) / 2
    view = cv2.getPerspectiveTransform(seen.astype(np.float32), corners)
    points = cv2.perspectiveTransform(np.dstack(np.meshgrid(np.arange(shape[1]), np.arange(shape[0]))).astype(np.float32), view)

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

    picture = picture * camera.light(np.full(shape, 255, np.float32), rng)[..., None] / 255 * rng.uniform(0.9, 1.05, 3).astype(np.float32)
    picture = camera.sensor(camera.blur(picture, rng.uniform(0.3, 1.3) * pixels / 1200, rng), rng)
    return np.rot90(np.clip(picture, 0, 255).astype(np.uint8), rng.choice(4, p=[0.7, 0.1, 0.1, 0.1]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder to unpack the fonts in")
    parser.add_argument("puzzles", type=Path, help="a file with a puzzle a line, in letters")
    parser.add_argument("out", type=Path, help="a folder for the pictures and their expected.tsv")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--pixels", type=int, default=1200, help="the short side of each picture")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--known-fonts", action="store_true", help="use the fonts of training, as tuning must")
    args = parser.parse_args()

    fonts.unpack(args.fonts)
    (args.out / "drawn").mkdir(parents=True, exist_ok=True)
    puzzles, rows = args.puzzles.read_text().split(), []
    for number in range(args.count):
        rng, puzzle = np.random.default_rng([args.seed, number]), puzzles[number % len(puzzles)]
        puzzle, box = as_printed(puzzle, rng)
        alphabets = ALPHABETS[math.isqrt(len(puzzle))]
        alphabet, is_small = rng.choice(list(alphabets)), rng.random() < 0.15
        labels = [label.lower() if is_small else label for label in alphabets[alphabet]]
        texts = ["" if mark == "." else labels[ord(mark) - ord("A")] for mark in puzzle]
        families = fonts.COMMON + fonts.OTHERS if args.known_fonts else fonts.HELD_OUT
        faces = [fonts.choose(args.fonts, families, rng) for _ in range(2)]
        name = f"drawn/{number}.jpg"
        picture = photograph(*draw_page(texts, labels, box, faces, rng), args.pixels, rng)
        Image.fromarray(picture).save(args.out / name, quality=int(rng.integers(60, 90)))
        unusual_box = f"\t{box[0]}x{box[1]}" if box[0] > box[1] else ""
        rows.append(f"{name}\t{alphabet}\t{puzzle}\tdrawn{unusual_box}\n")
    (args.out / "expected.tsv").write_text("".join(rows))


if __name__ == "__main__":
    main()
