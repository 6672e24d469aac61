"""Debian's openly licensed fonts, by package, and their glyphs as pictures."""

import re
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

# The network's glyphs, in the order of its outputs. `src/glyph.rs` has the same order.
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
GLYPHS = [str(number) for number in range(26)] + list(CAPITALS) + list(CAPITALS.lower())

# Likenesses of the typefaces that puzzles are mostly set in. Half of all sheets use them.
COMMON = "liberation2 urw-base35 texgyre dejavu-core crosextra-carlito roboto-unhinted open-sans inter".split()
OTHERS = """adf-gillius adf-universalis adf-verana anonymous-pro b612 cabin cantarell comfortaa comic-neue
dejavu-extra ebgaramond firacode freefont-ttf go hack inconsolata jetbrains-mono jura lato league-spartan
linuxlibertine lmodern manrope mononoki noto-core oldstandard play quicksand roboto-slab sil-andika
sil-charis sil-gentiumplus tuffy vollkorn yanone-kaffeesatz""".split()
HANDS = "breip bwht dkg-handwriting humor-sans rufscript sjfonts tomsontalks".split()
# These families take no part in training. `pages.py` sets its test pages in them.
HELD_OUT = "paratype karla clear-sans crosextra-caladea sora oxygen".split()

UNFIT = re.compile(r"Caps|Smallcaps|Keyboard|Math|Symbol|Chorus|Z003|D050000L|Nushu|Initials|Hairline|Thin|SC\b", re.I)
CAP_HEIGHT = 64


def unpack(folder: Path) -> None:
    """Downloads the packages that are missing. Nothing is installed."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in COMMON + OTHERS + HANDS + HELD_OUT:
        package = f"fonts-{name}"
        if not (folder / package).exists():
            subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
            subprocess.run(["dpkg", "-x", next(folder.glob(f"{package}_*.deb")), folder / package], check=True)


@cache
def faces(folder: Path, name: str) -> tuple[list[Path], list[Path]]:
    """A package's upright faces, and its slanted ones."""
    upright, slanted = [], []
    for path in sorted((folder / f"fonts-{name}").rglob("*.[to]tf")):
        if path.is_symlink():
            continue
        font = TTFont(path, lazy=True)
        has_glyphs = all(ord(mark) in font.getBestCmap() for mark in "09AYay")
        if has_glyphs and not UNFIT.search(font["name"].getBestFullName()):
            (slanted if font["post"].italicAngle else upright).append(path)
    return upright, slanted


def choose(folder: Path, names: list[str], rng: np.random.Generator) -> Path:
    upright, slanted = faces(folder, names[rng.integers(len(names))])
    pool = slanted if slanted and (rng.random() < 0.04 or not upright) else upright
    return pool[rng.integers(len(pool))]


@cache
def sized(path: Path) -> ImageFont.FreeTypeFont:
    """The face at the size that makes its capitals CAP_HEIGHT high."""
    _, top, _, bottom = ImageFont.truetype(path, 200).getbbox("H")
    return ImageFont.truetype(path, 200 * CAP_HEIGHT / (bottom - top))


@cache
def glyph(path: Path, text: str) -> np.ndarray:
    """Ink from 0 to 255, on a canvas whose middle is the middle of a capital."""
    canvas = Image.new("L", (3 * CAP_HEIGHT, 2 * CAP_HEIGHT))
    baseline = (1.5 * CAP_HEIGHT, 1.5 * CAP_HEIGHT)
    ImageDraw.Draw(canvas).text(baseline, text, fill=255, font=sized(path), anchor="ms")
    return np.asarray(canvas)
