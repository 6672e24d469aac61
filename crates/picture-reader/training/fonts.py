"""Openly licensed fonts, by package, and their glyphs as pictures."""

import re
import subprocess
import tarfile
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

# The network's glyphs, in the order of its outputs. `src/glyph.rs` has the same order.
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
GLYPHS = [str(number) for number in range(26)] + list(CAPITALS) + list(CAPITALS.lower())

# Likenesses of the typefaces that puzzles are mostly set in. Half of all sheets use them.
COMMON = [
    "liberation2",
    "urw-base35",
    "texgyre",
    "dejavu-core",
    "crosextra-carlito",
    "roboto-unhinted",
    "open-sans",
    "inter",
]
OTHERS = [
    "adf-gillius",
    "adf-universalis",
    "adf-verana",
    "anonymous-pro",
    "b612",
    "cabin",
    "cantarell",
    "comfortaa",
    "comic-neue",
    "dejavu-extra",
    "ebgaramond",
    "firacode",
    "freefont-ttf",
    "go",
    "hack",
    "inconsolata",
    "jetbrains-mono",
    "jura",
    "lato",
    "league-spartan",
    "linuxlibertine",
    "lmodern",
    "manrope",
    "mononoki",
    "noto-core",
    "oldstandard",
    "play",
    "quicksand",
    "roboto-slab",
    "sil-andika",
    "sil-charis",
    "sil-gentiumplus",
    "tuffy",
    "vollkorn",
    "yanone-kaffeesatz",
]
# These families take no part in training. The test pictures are set in them.
HELD_OUT = ["paratype", "karla", "clear-sans", "crosextra-caladea", "sora", "oxygen"]

# Handwriting, from npm's `@fontsource` packages.
HANDS = [
    "annie-use-your-telescope",
    "architects-daughter",
    "bad-script",
    "beth-ellen",
    "cedarville-cursive",
    "chilanka",
    "coming-soon",
    "covered-by-your-grace",
    "crafty-girls",
    "dawning-of-a-new-day",
    "dekko",
    "delicious-handrawn",
    "east-sea-dokdo",
    "edu-nsw-act-foundation",
    "edu-tas-beginner",
    "fuzzy-bubbles",
    "gaegu",
    "gamja-flower",
    "give-you-glory",
    "gloria-hallelujah",
    "grape-nuts",
    "gveret-levin",
    "handlee",
    "hi-melody",
    "homemade-apple",
    "indie-flower",
    "just-me-again-down-here",
    "la-belle-aurore",
    "liu-jian-mao-cao",
    "long-cang",
    "loved-by-the-king",
    "mali",
    "mansalva",
    "marck-script",
    "nanum-brush-script",
    "nanum-pen-script",
    "neucha",
    "nothing-you-could-do",
    "oooh-baby",
    "over-the-rainbow",
    "patrick-hand",
    "playpen-sans",
    "playwrite-fr-moderne",
    "poor-story",
    "rock-salt",
    "sedgwick-ave",
    "shadows-into-light",
    "shantell-sans",
    "short-stack",
    "single-day",
    "solitreo",
    "square-peg",
    "sue-ellen-francisco",
    "sunshiney",
    "swanky-and-moo-moo",
    "the-girl-next-door",
    "vujahday-script",
    "waiting-for-the-sunrise",
    "walter-turncoat",
    "yomogi",
    "zeyada",
    "zhi-mang-xing",
]
HELD_OUT_HANDS = ["caveat", "gochi-hand", "kalam", "mynerve", "reenie-beanie", "schoolbell"]

UNFIT = re.compile(r"Caps|Smallcaps|Keyboard|Math|Symbol|Chorus|Z003|D050000L|Nushu|Initials|Hairline|Thin|SC\b", re.I)
CAP_HEIGHT = 64


def unpack(folder: Path) -> None:
    """Downloads the packages that are missing. Nothing is installed."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in COMMON + OTHERS + HELD_OUT:
        package = f"fonts-{name}"
        if not (folder / package).exists():
            subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
            subprocess.run(["dpkg", "-x", next(folder.glob(f"{package}_*.deb")), folder / package], check=True)
    for name in HANDS + HELD_OUT_HANDS:
        path = hand(folder, name)
        if not path.exists():
            packed = subprocess.check_output(
                ["npm", "pack", "--silent", f"@fontsource/{name}@5"], cwd=folder, text=True
            )
            with tarfile.open(folder / packed.strip()) as archive:
                archive.extract(str(path.relative_to(folder)), folder, filter="data")


def hand(folder: Path, name: str) -> Path:
    return folder / f"package/files/{name}-latin-400-normal.woff"


@cache
def faces(folder: Path, name: str) -> tuple[list[Path], list[Path]]:
    """A package's upright faces, and its slanted ones."""
    upright: list[Path] = []
    slanted: list[Path] = []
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


@lru_cache(maxsize=50_000)
def glyph(path: Path, text: str) -> np.ndarray:
    """Ink from 0 to 255, on a canvas whose middle is the middle of a capital."""
    canvas = Image.new("L", (3 * CAP_HEIGHT, 2 * CAP_HEIGHT))
    baseline = (1.5 * CAP_HEIGHT, 1.5 * CAP_HEIGHT)
    ImageDraw.Draw(canvas).text(baseline, text, fill=255, font=sized(path), anchor="ms")
    return np.asarray(canvas)


def with_cap_height(path: Path, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, sized(path).size * pixels / CAP_HEIGHT)
