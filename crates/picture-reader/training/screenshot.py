"""Draws `screenshot.png` for the tests, which know where its cells are."""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw

import fonts

SIDE, CELL, MARGIN = 16, 40, 30
END = MARGIN + SIDE * CELL
PROJECT = Path(__file__).parents[3]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder to unpack the fonts in")
    args = parser.parse_args()

    fonts.unpack(args.fonts)
    font = fonts.with_cap_height(next(args.fonts.rglob("LiberationSans-Regular.ttf")), 20)
    picture = Image.new("L", (END + MARGIN, END + MARGIN), 255)
    pen = ImageDraw.Draw(picture)
    for line in range(SIDE + 1):
        at, weight = MARGIN + line * CELL, 1 if line % 4 else 3
        pen.line([at, MARGIN, at, END], 0, weight)
        pen.line([MARGIN, at, END, at], 0, weight)
    for index, mark in enumerate((PROJECT / "examples/puzzles/easy.txt").read_text().split()[0]):
        row, col = divmod(index, SIDE)
        pen.text((MARGIN + col * CELL + 20, MARGIN + row * CELL + 30), mark.strip("."), 0, font, "ms")
    picture.save(PROJECT / "tests/fixtures/pictures/screenshot.png", optimize=True)


if __name__ == "__main__":
    main()
