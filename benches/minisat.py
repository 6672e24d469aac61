"""MiniSat 2.2 as a peer for the benchmark: `minisat.py SECONDS`, a puzzle a line.

Only the search is timed. Writing and loading the clauses is free, which favours MiniSat.
"""

import json
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations, count, product
from typing import TypedDict

from pysat.solvers import Minisat22

from figures import readers
from puzzle import Candidate, Puzzle

Clause = tuple[int, ...]
Order = Callable[[Iterable[Clause]], list[Clause]]


class Answer(TypedDict):
    verdict: str
    solutions: list[str]
    millis: float


def exactly_one_groups(puzzle: Puzzle) -> tuple[dict[Candidate, int], list[list[int]]]:
    """A variable for each candidate that the clues and limits leave, and those of each constraint."""
    houses_of = [puzzle.houses_of(cell) for cell in range(len(puzzle.cells))]

    def constraints(candidate: Candidate) -> list[Hashable]:
        cell, symbol = candidate
        return [("cell", cell), *((house, symbol) for house in houses_of[cell])]

    settled_by = defaultdict(set)
    for cell, letter in enumerate(puzzle.cells):
        if letter != ".":
            clue = (cell, ord(letter) - 64)
            for constraint in constraints(clue):
                settled_by[constraint].add(clue)
    variables: dict[Candidate, int] = {}
    groups: dict[Hashable, list[int]] = {}
    for cell in range(len(puzzle.cells)):
        for symbol in range(1, puzzle.side + 1):
            candidate, letter = (cell, symbol), chr(64 + symbol)
            own = constraints(candidate)
            possible = all(settled_by[constraint] <= {candidate} for constraint in own)
            possible &= letter in puzzle.limits.get(cell, letter)
            if possible:
                variables[candidate] = len(variables) + 1
            for constraint in own:
                groups.setdefault(constraint, []).extend([len(variables)] * possible)
    return variables, list(groups.values())


def figure_clauses(puzzle: Puzzle, variables: dict[Candidate, int], unused: Iterator[int]) -> Iterator[Clause]:
    """A reader gets a variable for each state that it can be in after each cell."""
    for reader in (reader for figure in puzzle.figures for reader in readers(figure, puzzle)):
        states = {reader.start: next(unused)}
        yield tuple(states.values())
        for cell in reader.cells:
            later: dict[Hashable, int] = defaultdict(lambda: next(unused))
            for (state, variable), value in product(states.items(), range(1, puzzle.side + 1)):
                if (cell, value) in variables:
                    yield -variable, -variables[cell, value], later[reader.step(state, value)]
            states = later
        yield from ((-variable,) for state, variable in states.items() if not reader.accepts(state))


def sum_clauses(puzzle: Puzzle, variables: dict[Candidate, int], unused: Iterator[int]) -> list[Clause]:
    """A cage gets a variable for each set that makes its sum, and one for having each symbol."""
    clauses, symbols = [], range(1, puzzle.side + 1)
    for total, cells in (cage for cage in puzzle.cages if cage[0] > 0):
        sets = [(next(unused), own) for own in combinations(symbols, len(cells)) if sum(own) == total]
        clauses.append(tuple(variable for variable, _ in sets))
        for symbol in symbols:
            has = next(unused)
            places = [variables[cell, symbol] for cell in cells if (cell, symbol) in variables]
            for reasons in places, [variable for variable, own in sets if symbol in own]:
                clauses += [(-has, *reasons), *((-reason, has) for reason in reasons)]
            clauses += [(-variable, -has) for variable, own in sets if symbol not in own]
    return clauses


def encode(puzzle: Puzzle) -> tuple[set[Clause], dict[int, str]]:
    """The clauses, and the letter that each candidate's variable writes."""
    variables, groups = exactly_one_groups(puzzle)
    clauses: set[Clause] = {(-a, -b) for group in groups for a, b in combinations(group, 2)}
    clauses.update(tuple(group) for group in groups)
    unused = count(len(variables) + 1)
    if puzzle.cages or any(puzzle.rules):
        pairs = (pair for pair in puzzle.other_conflicts() if all(each in variables for each in pair))
        clauses.update((-variables[a], -variables[b]) for a, b in pairs)
        clauses.update(sum_clauses(puzzle, variables, unused))
    clauses.update(figure_clauses(puzzle, variables, unused))
    return clauses, {variable: chr(64 + symbol) for (_, symbol), variable in variables.items()}


class MiniSat(Minisat22):
    seconds = 0.0

    def search(self, seconds: float) -> bool | None:
        """Whether there is a solution, or None if time runs out."""
        alarm = threading.Timer(seconds, self.interrupt)
        alarm.start()
        start = time.perf_counter()
        found: bool | None = self.solve_limited(expect_interrupt=True)
        self.seconds += time.perf_counter() - start
        alarm.cancel()
        return found


def solve(puzzle: Puzzle, limit: float, kind: type = MiniSat, order: Order = sorted) -> Answer:
    """A caller that wants no timing can leave the clauses unsorted, which on an easy puzzle saves a third."""
    clauses, letters = encode(puzzle)
    solutions: list[str] = []
    found = () not in clauses
    with kind() as solver:
        for clause in order(filter(None, clauses)):
            solver.add_clause(clause)
        while found and len(solutions) < 2:
            found = solver.search(limit - solver.seconds)
            if found:
                taken = [variable for variable in solver.get_model() if variable in letters]
                solutions.append("".join(letters[variable] for variable in taken))
                solver.add_clause([-variable for variable in taken])
    if found is None:
        return {"verdict": "undecided", "solutions": [], "millis": solver.seconds * 1000}
    verdict = ["none", "unique", "multiple"][len(solutions)]
    return {"verdict": verdict, "solutions": solutions, "millis": solver.seconds * 1000}


def serve(kind: type) -> None:
    print("ready", flush=True)
    for line in sys.stdin:
        print(json.dumps(solve(Puzzle.read(line.strip()), float(sys.argv[1]), kind)), flush=True)


if __name__ == "__main__":
    serve(MiniSat)
