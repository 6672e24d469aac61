"""Compares verdicts with MiniSat's on random grids: `crosscheck.py HEXADOKU GRIDS [SEED]`.

The grids are new puzzles, thinned, mistyped or half typed, at two sizes and under each set of
rules. It fails on any disagreement.
"""

import json
import random
import subprocess
import sys
from collections import Counter
from itertools import cycle, product
from math import isqrt

import minisat

GRIDS_A_PUZZLE = 25
SECONDS_A_GRID = 2


def hexadoku(*args: object, text: str = "") -> list[dict]:
    command = [sys.argv[1], *map(str, args), "--json"]
    output = subprocess.run(command, input=text, capture_output=True, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def jigsaw_for(solution: str) -> str:
    """Two cells with one symbol can trade regions, and the solution stands."""
    side = isqrt(len(solution))
    box, cells = isqrt(side), range(len(solution))
    regions = [chr(65 + cell // side // box * box + cell % side // box) for cell in cells]
    for one in random.sample(cells, side):
        other = random.choice([cell for cell in cells if solution[cell] == solution[one]])
        regions[one], regions[other] = regions[other], regions[one]
    return "".join(regions)


def spoiled(puzzle: str, solution: str) -> str:
    grid, side = list(puzzle), isqrt(len(puzzle))
    for cell in random.sample(range(len(grid)), random.randrange(2 * side)):
        grid[cell] = solution[cell]
    clues = [cell for cell, mark in enumerate(grid) if mark != "."]
    slips = random.sample(["thinned", "mistyped", "half typed"], random.choice([1, 1, 1, 2]))
    if "thinned" in slips:
        for cell in random.sample(clues, random.randint(1, side // 2)):
            grid[cell] = "."
    if "mistyped" in slips:
        for cell in random.sample(clues, random.choice([1, 1, 2])):
            # A clash would settle the verdict at once, so most typos avoid the plain ones.
            seen = grid[cell - cell % side :][:side] + grid[cell % side :: side]
            unseen = [letter for letter in solution[:side] if letter not in seen]
            grid[cell] = random.choice(unseen or solution[:side])
    if "half typed" in slips:
        end = random.randrange(len(grid) // 2, len(grid))
        grid[end:] = "." * (len(grid) - end)
    return "".join(grid)


def compare(side: int, variant: str, tally: Counter) -> None:
    rules = "classic" if variant == "jigsaw" else variant
    level, seed = random.choice(["medium", "expert"]), random.getrandbits(32)
    [made] = hexadoku("generate", "--size", side, "--rules", rules, "--level", level, "--seed", seed)
    regions = jigsaw_for(made["solution"]) if variant == "jigsaw" else None
    grids = [spoiled(made["puzzle"], made["solution"]) for _ in range(GRIDS_A_PUZZLE)]
    options = ["--rules", rules, "--alphabet", f"A-{chr(64 + side)}", "--time-limit", SECONDS_A_GRID]
    options += ["--regions", regions] if regions else []
    for grid, ours in zip(grids, hexadoku("solve", *options, text="\n".join(grids)), strict=True):
        theirs = minisat.solve(grid, SECONDS_A_GRID, rules, regions)
        verdict = ours["verdict"]
        if "undecided" in (verdict, theirs["verdict"]):
            tally[f"out of time: ours {verdict}, MiniSat {theirs['verdict']}"] += 1
            continue
        agrees = verdict == theirs["verdict"]
        if not agrees or (verdict == "unique" and [ours["solution"]] != theirs["solutions"]):
            sys.exit(f"disagreement under {options}: {ours} and {theirs}")
        tally[f"{variant} {verdict}"] += 1


random.seed(sys.argv[3] if len(sys.argv) > 3 else "1")
totals: Counter = Counter()
for kind in cycle(product([9, 16], ["classic", "diagonal", "windoku", "jigsaw"])):
    if totals.total() >= int(sys.argv[2]):
        break
    compare(*kind, totals)
print(*(f"{count:6} {name}" for name, count in sorted(totals.items())), sep="\n")
