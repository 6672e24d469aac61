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


def constraints(candidate: Candidate, side: int) -> list[tuple]:
    """The four things that the candidate would settle."""
    cell, letter = candidate
    row, col = divmod(cell, side)
    box = (row // isqrt(side), col // isqrt(side))
    return [("cell", cell), ("row", row, letter), ("col", col, letter), ("box", box, letter)]


def exactly_one_groups(puzzle: str) -> tuple[list[Candidate], list[list[int]]]:
    """The candidates that the clues leave, and for each constraint their variables."""
    side = isqrt(len(puzzle))
    settled_by = defaultdict(set)
    for clue in enumerate(puzzle):
        if clue[1] != ".":
            for constraint in constraints(clue, side):
                settled_by[constraint].add(clue)
    candidates: list[Candidate] = []
    groups: dict[tuple, list[int]] = {}
    for cell in range(len(puzzle)):
        for symbol in range(side):
            candidate = (cell, chr(ord("A") + symbol))
            own = constraints(candidate, side)
            possible = all(settled_by[constraint] <= {candidate} for constraint in own)
            if possible:
                candidates.append(candidate)
            for constraint in own:
                groups.setdefault(constraint, []).extend([len(candidates)] * possible)
    return candidates, list(groups.values())


def solve(puzzle: str, limit: float) -> dict:
    candidates, groups = exactly_one_groups(puzzle)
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


print("ready", flush=True)
for line in sys.stdin:
    print(json.dumps(solve(line.strip(), float(sys.argv[1]))), flush=True)
