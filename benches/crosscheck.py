"""Compares verdicts with MiniSat's on random puzzles: `crosscheck.py HEXADOKU PUZZLES [SEED]`.

Each round takes a random size and mix of rules, and a full grid that keeps them. It then adds
regions, cages, limits and figures at random, and clues until there is about one solution. Most puzzles are
then thinned, mistyped or half typed. It fails on any disagreement.
"""

import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from typing import Any

import minisat
from figures import CLUES, add_figures
from puzzle import BOX_ROWS, Puzzle

PUZZLES_A_ROUND = 24
SECONDS_A_PUZZLE = 0.4
# By side: its share of the rounds. The large ones take most of the time even so.
SHARES = {4: 220, 6: 360, 8: 170, 9: 180, 10: 35, 12: 20, 16: 13, 25: 2}
RULES = ["windoku", "anti-knight", "anti-king", "non-consecutive"]
DIAGONALS = ["diagonal", "rising-diagonal", "falling-diagonal"]


def hexadoku(puzzles: list[Puzzle]) -> list[dict[str, Any]]:
    options = ["--json", "--threads", "1", "--time-limit", str(SECONDS_A_PUZZLE)]
    options += ["--alphabet", f"A-{chr(64 + puzzles[0].side)}"]
    text = "".join(f"{puzzle}\n" for puzzle in puzzles)
    run = subprocess.run([sys.argv[1], "solve", *options], input=text, capture_output=True, text=True)
    if run.returncode > 1:
        sys.exit(f"{run.stderr}in:\n{text}")
    return [json.loads(line) for line in run.stdout.splitlines()]


def chance(probability: float) -> bool:
    return random.random() < probability


def random_rules(side: int) -> list[str]:
    rules = [rule for rule in [random.choice(DIAGONALS), *RULES] if chance(0.22)]
    if chance(0.25):
        rules.append(random.choice(["no-boxes", f"box-{side // BOX_ROWS[side]}x{BOX_ROWS[side]}"]))
    return rules + ["disjoint-groups"] * ("no-boxes" not in rules and chance(0.1))


def regions_for(solution: Puzzle) -> str:
    """Two cells with one symbol can trade regions, and the solution stands."""
    cells = range(len(solution.cells))
    boxes = [solution.houses_of(cell)[2] for cell in cells]
    regions = [chr(65 + sorted(set(boxes)).index(box)) for box in boxes]
    for one in random.sample(cells, solution.side):
        other = random.choice([cell for cell in cells if solution.cells[cell] == solution.cells[one]])
        regions[one], regions[other] = regions[other], regions[one]
    return "".join(regions)


def cages_for(solution: Puzzle) -> list[tuple[int, list[int]]]:
    side, free, cages = solution.side, set(range(len(solution.cells))), []
    gaps, without_sum = random.choice([0, 0, 0.3]), random.choice([0, 0, 0.2])
    while free:
        cells = [random.choice(sorted(free))]
        for _ in range(random.randint(1, 4)):
            held = [solution.cells[cell] for cell in cells]
            beside = {cell + step for cell in cells for step in (-side, -1, 1, side)} & free
            choices = [cell for cell in sorted(beside) if solution.cells[cell] not in held]
            cells += random.sample(choices, min(1, len(choices)))
        free -= set(cells)
        total = sum(ord(solution.cells[cell]) - 64 for cell in cells)
        cages += [] if chance(gaps) else [(0 if chance(without_sum) else total, cells)]
    return cages


def limits_for(solution: Puzzle) -> dict[int, str]:
    letters, cells = solution.cells[: solution.side], range(len(solution.cells))
    return {
        cell: "".join(each for each in letters if each == solution.cells[cell] or chance(0.5))
        for cell in random.sample(cells, random.randrange(len(cells)))
    }


def with_enough_clues(solution: Puzzle) -> Puzzle:
    """The first of ever fuller puzzles that has one solution, trying the fullest first."""
    count = len(solution.cells)
    turns, best = random.sample(range(count), count), solution
    for clues in range(count * 3 // 5, -1, -max(1, count // 16)):
        cells = "".join(letter if turn < clues else "." for letter, turn in zip(solution.cells, turns, strict=True))
        if hexadoku([replace(solution, cells=cells)])[0]["verdict"] != "unique":
            break
        best = replace(solution, cells=cells)
    return best


def spoiled(puzzle: Puzzle) -> Puzzle:
    grid, cages, side = list(puzzle.cells), list(puzzle.cages), puzzle.side
    clues = [cell for cell, mark in enumerate(grid) if mark != "."]
    figures, slips = list(puzzle.figures), ["thinned", "thinned", "mistyped", "sum", "half typed"]
    for slip in random.sample(slips + ["figure"] * 2 * bool(figures), random.choice([1, 1, 2])):
        if slip == "thinned":
            for cell in random.sample(clues, min(len(clues), random.randint(1, side // 2))):
                grid[cell] = "."
            cages = [cage for cage in cages if not chance(1 / len(puzzle.cages))]
        elif slip == "figure" and figures:
            figure = figures.pop(random.randrange(len(figures)))
            figures += [replace(figure, numbers=[figure.numbers[0] + 1])] if figure.kind in CLUES else []
        elif slip == "half typed":
            end = random.randrange(len(grid) // 2, len(grid))
            grid[end:] = "." * (len(grid) - end)
        elif slip == "sum" and cages:
            total, cells = cages.pop(random.randrange(len(cages)))
            least = len(cells) * (len(cells) + 1) // 2
            most = least + len(cells) * (side - len(cells))
            cages.append((min(max(total + random.choice([-2, -1, 1, 2]), least), most), cells))
        else:
            # A clash would settle the verdict at once, so most typos avoid the plain ones.
            cell = random.choice(clues or range(len(grid)))
            seen = grid[cell - cell % side :][:side] + grid[cell % side :: side]
            letters = [chr(65 + symbol) for symbol in range(side)]
            grid[cell] = random.choice([each for each in letters if each not in seen] or letters)
    return replace(puzzle, cells="".join(grid), cages=cages, figures=figures)


def compare(puzzles: list[Puzzle], tally: Counter[str]) -> list[dict[str, Any]]:
    answers = hexadoku(puzzles)
    for puzzle, ours in zip(puzzles, answers, strict=True):
        theirs, verdict = minisat.solve(puzzle, SECONDS_A_PUZZLE, order=list), ours["verdict"]
        if "undecided" in (verdict, theirs["verdict"]):
            tally[f"out of time: ours {verdict}, MiniSat {theirs['verdict']}"] += 1
            continue
        if verdict != theirs["verdict"] or (verdict == "unique" and [ours["solution"]] != theirs["solutions"]):
            sys.exit(f"disagreement on {puzzle}: {ours} and {theirs}")
        kinds = [name for name in ("regions", "cages", "limits", "figures") if getattr(puzzle, name)]
        kinds += {figure.kind for figure in puzzle.figures}
        kinds += ["turned boxes" if rule.startswith("box-") else rule for rule in puzzle.rules]
        tally.update(["agreed", f"verdict {verdict}", f"side {puzzle.side:2}", *(f"with {kind}" for kind in kinds)])
    return answers


def play_round(tally: Counter[str]) -> None:
    [side] = random.choices(list(SHARES), list(SHARES.values()))
    start = ["."] * side**2
    start[random.randrange(side**2)] = chr(65 + random.randrange(side))
    nearly_empty = Puzzle("".join(start), random_rules(side))
    [filled] = compare([nearly_empty], tally)
    if not filled["solution"]:
        return
    solution = replace(nearly_empty, cells=filled["solution"], figures=[])
    if chance(0.3) and not any("box" in rule or "groups" in rule for rule in solution.rules):
        solution.regions = regions_for(solution)
    solution.cages = cages_for(solution) if chance(0.5) else []
    solution.limits = limits_for(solution) if chance(0.2) else {}
    if chance(0.5):
        add_figures(solution)
    puzzle = with_enough_clues(solution)
    compare([puzzle, *(spoiled(puzzle) for _ in range(PUZZLES_A_ROUND))], tally)


random.seed(sys.argv[3] if len(sys.argv) > 3 else "1")
totals: Counter[str] = Counter()
while totals["agreed"] < int(sys.argv[2]):
    play_round(totals)
print(*(f"{count:6} {name}" for name, count in sorted(totals.items())), sep="\n")
