"""Draws test pictures of each kind, with their right answers. See `docs/pictures.md`."""

import argparse
import json
import math
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

import fonts
import hands
import pages
from boards import Board, Puzzle

NUMBERS = fonts.GLYPHS[1:26]
ALPHABETS: dict[int, dict[str, Sequence[str]]] = {
    6: {"1-6": "123456", "A-F": "ABCDEF"},
    8: {"1-8": "12345678", "A-H": "ABCDEFGH"},
    9: {"1-9": "123456789"},
    10: {"1-10": NUMBERS[:10], "0-9": "0123456789", "1-A": "123456789A", "A-J": fonts.CAPITALS[:10]},
    12: {"1-12": NUMBERS[:12], "0-B": "0123456789AB", "1-C": "123456789ABC", "A-L": fonts.CAPITALS[:12]},
    16: {"1-16": NUMBERS[:16], "0-F": "0123456789ABCDEF", "1-G": "123456789ABCDEFG", "A-P": fonts.CAPITALS[:16]},
}


@dataclass
class Kind:
    """Its pictures take turns among `recipes`, which are options for `hexadoku generate`."""

    recipes: list[str]
    count: int
    screen_share: float = 0
    started_share: float = 0
    has_markings: bool = False


SIXTEENS = ["--size 16", "--size 16 --no-symmetry"]
KINDS = {
    "printed": Kind(SIXTEENS, 100),
    "oblong": Kind(
        [
            f"--box {box}"
            for box in ["2x3", "2x4", "2x5", "3x4", "2x3", "2x4", "2x5", "3x4", "3x2", "4x2", "5x2", "4x3"]
        ],
        60,
    ),
    "half-solved": Kind(SIXTEENS, 100, started_share=1),
    "app": Kind(["--size 9", "--size 9 --no-symmetry", "--size 16"], 60, 1, 1),
    "killer-screenshot": Kind(["--size 9 --killer"] * 4 + ["--size 16 --killer --level easy"], 60, 1, 0.3),
    "killer-photograph": Kind(["--size 9 --killer"], 30, 0, 0.3),
    "jigsaw": Kind(["--size 9 --jigsaw"] * 3 + ["--size 6 --jigsaw", "--size 16 --jigsaw"], 60, 0.5, 0.3),
    "diagonal": Kind(
        [f"--size {side} --rules {rule}" for side in (9, 16) for rule in ("diagonal", "windoku")], 40, 0.5, 0.3
    ),
    "marked": Kind(["--size 9"], 40, 0.5, has_markings=True),
}


def generated(hexadoku: Path, recipe: str, seed: int) -> dict[str, Any]:
    """The JSON of a new puzzle and its solution."""
    text = subprocess.check_output([hexadoku, "generate", "--seed", str(seed), *recipe.split()])
    return json.loads(subprocess.check_output([hexadoku, "solve", "--json"], input=text))


def as_grid(letters: str) -> np.ndarray:
    symbols = np.array([-1 if letter == "." else ord(letter) - ord("A") for letter in letters])
    return symbols.reshape(math.isqrt(len(letters)), -1)


def as_letters(grid: np.ndarray) -> str:
    return "".join("." if symbol < 0 else chr(ord("A") + symbol) for symbol in grid.ravel())


def as_puzzle(answer: dict[str, Any], labels: list[str], is_started: bool, rng: np.random.Generator) -> Puzzle:
    """A started one has about half of its blanks filled in, up to two of them wrongly."""
    clues, side = as_grid(answer["puzzle"]), len(labels)
    entries = np.where((clues < 0) & (rng.random(clues.shape) < 0.5 * is_started), as_grid(answer["solution"]), -1)
    for row, col in rng.permutation(np.argwhere(entries >= 0))[: rng.integers(3)]:
        entries[row, col] = (entries[row, col] + rng.integers(1, side)) % side

    tall = max(rows for rows in range(1, math.isqrt(side) + 1) if side % rows == 0)
    tall = int(answer.get("box", f"{tall}x").split("x")[0])
    rows, cols = np.ogrid[:side, :side]
    regions = as_grid(answer["regions"]) if "regions" in answer else rows // tall * tall + cols // (side // tall)
    cages, sums = np.zeros(clues.shape, np.uint16), {}
    for number, cage in enumerate(answer.get("cages", []), 1):
        cells = [(cell["row"] - 1) * side + cell["col"] - 1 for cell in cage["cells"]]
        cages.flat[cells], sums[cells[0]] = number, cage["sum"]
    rules = answer.get("rules", [])
    return Puzzle(clues, entries, labels, rules, (regions + 1).astype(np.uint16), "regions" in answer, cages, sums)


def options(answer: dict[str, Any]) -> str:
    """Its rules, as the command takes them."""

    def cage(each: dict[str, Any]) -> str:
        return f"{each['sum']}:" + ",".join(f"r{cell['row']}c{cell['col']}" for cell in each["cells"])

    values = {
        "box": answer.get("box"),
        "rules": ",".join(answer.get("rules", [])),
        "regions": answer.get("regions"),
        "cages": " ".join(map(cage, answer.get("cages", []))),
    }
    return " ".join(f"--{name} {value}" for name, value in values.items() if value)


def screenshot(board: Board, rng: np.random.Generator) -> np.ndarray:
    """The board in a window, on a screen that may be coarser than it was drawn."""
    margins = [*rng.integers(0, 160, (2, 2)), (0, 0)]
    scale = max(rng.uniform(0.4, 1), (48 if board.puzzle.sums else 28) / board.cell)
    window = np.pad(board.pixels, margins, "edge")
    return cv2.resize(window, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).clip(0, 255).astype(np.uint8)


def draw(name: str, number: int, args: argparse.Namespace) -> list[str]:
    """Saves one picture, and gives its row of `expected.tsv`."""
    kind, rng = KINDS[name], np.random.default_rng([args.seed, number, *name.encode()])
    answer = generated(args.hexadoku, kind.recipes[number % len(kind.recipes)], int(rng.integers(10**9)))
    alphabets = ALPHABETS[math.isqrt(len(answer["puzzle"]))]
    alphabet = list(alphabets)[0 if "cages" in answer else rng.integers(len(alphabets))]
    is_small, is_screen, is_started = rng.random(3) < [0.15, kind.screen_share, kind.started_share]
    puzzle = as_puzzle(answer, [each.lower() if is_small else each for each in alphabets[alphabet]], is_started, rng)

    faces = [fonts.choose(args.fonts, fonts.OTHERS if args.tuning else fonts.HELD_OUT, rng) for _ in range(2)]
    board = Board(puzzle, int(rng.uniform(950, 1250) / puzzle.side), faces[0], is_screen, rng)
    if kind.has_markings:
        board.add_markings()
    path = args.out / name / f"{number}.{'png' if is_screen else 'jpg'}"
    path.parent.mkdir(parents=True, exist_ok=True)
    if is_screen:
        if is_started:
            board.add_typed_entries()
        Image.fromarray(screenshot(board, rng)).save(path)
    else:
        if is_started:
            writers = hands.WRITERS if args.tuning else hands.HELD_OUT_WRITERS
            hand = hands.of_writer(args.corpus, rng.choice(writers))
            if args.no_writers or rng.random() < 0.4:
                hand = hands.of_font(args.fonts, rng.choice(fonts.HANDS if args.tuning else fonts.HELD_OUT_HANDS))
            pages.write_entries(board, hand, rng)
        picture = pages.photograph(*pages.page_with(board, faces[1], rng), args.pixels, rng)
        Image.fromarray(picture).save(path, quality=int(rng.integers(60, 90)))
    grids = [answer["puzzle"], as_letters(puzzle.entries)]
    return [f"{name}/{path.name}", *grids, options(answer), answer["solution"], "drawn"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder to unpack the fonts in")
    parser.add_argument("corpus", type=Path, help="the folder with `paper/handwriting`")
    parser.add_argument("out", type=Path, help="a folder for the pictures and their expected.tsv")
    parser.add_argument("--hexadoku", type=Path, default="hexadoku", help="the command that makes the puzzles")
    parser.add_argument("--kinds", choices=KINDS, nargs="+", default=list(KINDS))
    parser.add_argument("--most", type=int, default=100, help="the most pictures of a kind")
    parser.add_argument("--pixels", type=int, default=1500, help="the short side of each photograph")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tuning", action="store_true", help="leave the held-out fonts and writers unseen")
    parser.add_argument("--no-writers", action="store_true", help="take all handwriting from fonts")
    args = parser.parse_args()

    fonts.unpack(args.fonts)
    rows = [["file", "clues", "entries", "options", "solution", "label"]]
    rows += [draw(name, number, args) for name in args.kinds for number in range(min(args.most, KINDS[name].count))]
    (args.out / "expected.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))


if __name__ == "__main__":
    main()
