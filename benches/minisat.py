"""MiniSat 2.2 as a peer for the benchmark: `minisat.py SECONDS`, a puzzle a line.

Only the search is timed. Writing and loading the clauses is free, which favours MiniSat.
"""

import json
import sys
import threading
import time
from collections import defaultdict
from itertools import combinations
from math import isqrt

from pysat.solvers import Minisat22

Candidate = tuple[int, str]


def houses(side: int, rules: str, regions: str | None) -> list[list[tuple]]:
    """For each cell, the names of its houses."""
    box, all_names = isqrt(side), []
    for cell in range(side * side):
        row, col = divmod(cell, side)
        names = [("row", row), ("col", col)]
        names.append(("region", regions[cell]) if regions else ("box", row // box, col // box))
        if rules == "diagonal":
            names += [("falling",)] * (row == col) + [("rising",)] * (row + col == side - 1)
        if rules == "windoku" and row % (box + 1) and col % (box + 1):
            names.append(("window", row // (box + 1), col // (box + 1)))
        all_names.append(names)
    return all_names


def exactly_one_groups(
    puzzle: str, rules: str, regions: str | None
) -> tuple[list[Candidate], list[list[int]]]:
    """The candidates that the clues leave, and for each constraint their variables."""
    side = isqrt(len(puzzle))
    houses_of = houses(side, rules, regions)

    def constraints(candidate: Candidate) -> list[tuple]:
        cell, letter = candidate
        return [("cell", cell)] + [(house, letter) for house in houses_of[cell]]

    settled_by = defaultdict(set)
    for clue in enumerate(puzzle):
        if clue[1] != ".":
            for constraint in constraints(clue):
                settled_by[constraint].add(clue)
    candidates: list[Candidate] = []
    groups: dict[tuple, list[int]] = {}
    for cell in range(len(puzzle)):
        for symbol in range(side):
            candidate = (cell, chr(ord("A") + symbol))
            own = constraints(candidate)
            possible = all(settled_by[constraint] <= {candidate} for constraint in own)
            if possible:
                candidates.append(candidate)
            for constraint in own:
                groups.setdefault(constraint, []).extend([len(candidates)] * possible)
    return candidates, list(groups.values())


def solve(puzzle: str, limit: float, rules: str = "classic", regions: str | None = None) -> dict:
    candidates, groups = exactly_one_groups(puzzle, rules, regions)
    rivals = {(-a, -b) for group in groups for a, b in combinations(group, 2)}
    solutions: list[str] = []
    seconds, found = 0.0, all(groups)
    with Minisat22() as solver:
        for clause in sorted(rivals | {tuple(group) for group in groups if group}):
            solver.add_clause(clause)
        alarm = threading.Timer(limit, solver.interrupt)
        alarm.start()
        while found and len(solutions) < 2:
            start = time.perf_counter()
            found = solver.solve_limited(expect_interrupt=True)
            seconds += time.perf_counter() - start
            if found:
                taken = [variable for variable in solver.get_model() if variable > 0]
                solutions.append("".join(candidates[variable - 1][1] for variable in taken))
                solver.add_clause([-variable for variable in taken])
        alarm.cancel()
    if found is None:
        return {"verdict": "undecided", "solutions": [], "millis": seconds * 1000}
    verdict = ["none", "unique", "multiple"][len(solutions)]
    return {"verdict": verdict, "solutions": solutions, "millis": seconds * 1000}


if __name__ == "__main__":
    print("ready", flush=True)
    for line in sys.stdin:
        print(json.dumps(solve(line.strip(), float(sys.argv[1]))), flush=True)
