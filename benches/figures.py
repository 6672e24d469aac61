"""Lines, dots and outside clues, stated apart from the Rust code, and drawn at random to suit a full grid."""

import random
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, groupby, pairwise
from typing import Any

from puzzle import Figure, Puzzle


@dataclass
class Reader:
    """Reads some cells' values in order. `step` gives the next state, and `accepts` judges the last."""

    cells: list[int]
    start: Hashable
    step: Callable[[Any, int], Hashable]
    accepts: Callable[[Any], bool]

    def holds_in(self, cells: str) -> bool:
        state = self.start
        for cell in self.cells:
            state = self.step(state, ord(cells[cell]) - 64)
        return self.accepts(state)


def test(cells: list[int], holds: Callable[..., bool]) -> Reader:
    return Reader(cells, (), lambda values, value: (*values, value), lambda values: holds(*values))


def total(wanted: int, *parts: tuple[int, list[int]]) -> Reader:
    weights = [weight for weight, cells in parts for _ in cells]
    cells = [cell for _, own in parts for cell in own]
    return Reader(cells, (0, 0), lambda at, v: (at[0] + 1, at[1] + weights[at[0]] * v), lambda at: at[1] == wanted)


def edges(side: int) -> list[list[int]]:
    across = [[cell, cell + 1] for cell in range(side**2) if (cell + 1) % side]
    return across + [[cell, cell + side] for cell in range(side**2 - side)]


PAIRS: dict[str, Callable[[int, int, int], bool]] = {
    "thermometer": lambda a, b, _: a < b,
    "slow-thermometer": lambda a, b, _: a <= b,
    "whisper": lambda a, b, gap: abs(a - b) >= gap,
    "white-dot": lambda a, b, difference: abs(a - b) == difference,
    "black-dot": lambda a, b, ratio: max(a, b) == ratio * min(a, b),
    "x": lambda a, b, _: a + b == 10,
    "v": lambda a, b, _: a + b == 5,
    "greater-than": lambda a, b, _: a > b,
}
# Each says of its first kind that all are given. An edge with either kind is exempt.
NEGATIVES = {
    "all-white-dots": ("white-dot", "black-dot"),
    "all-black-dots": ("black-dot", "white-dot"),
    "all-xs": ("x", "v"),
    "all-vs": ("v", "x"),
}


def readers(figure: Figure, puzzle: Puzzle) -> Iterator[Reader]:
    kind, cells, side = figure.kind, figure.cells, puzzle.side
    number, ends, inner = (figure.numbers or [0])[0], cells[:1] + cells[-1:], cells[1:-1]
    mirrored = [[cells[at], cells[-1 - at]] for at in range(len(cells) // 2)]

    def each(pairs: Any, holds: Callable[[int, int], bool]) -> Iterator[Reader]:
        return (test(list(pair), holds) for pair in pairs)

    def equal_sums(parts: list[list[int]]) -> Iterator[Reader]:
        return (total(0, (1, one), (-1, other)) for one, other in pairwise(parts))

    def within(count: int) -> set[tuple[int, int]]:
        return {pair for at in range(len(cells)) for pair in combinations(cells[at : at + count], 2)}

    match kind:
        case _ if kind in PAIRS:
            yield from each(pairwise(cells), lambda a, b: PAIRS[kind](a, b, number))
        case _ if kind in NEGATIVES:
            marked = [sorted(other.cells) for other in puzzle.figures if other.kind in NEGATIVES[kind]]
            bare = [edge for edge in edges(side) if edge not in marked]
            yield from each(bare, lambda a, b: not PAIRS[NEGATIVES[kind][0]](a, b, number))
        case "arrow":
            yield from equal_sums([cells[:1], cells[1:]])
        case "pill-arrow":
            digits = enumerate(sorted(cells[:number], reverse=True))
            yield total(0, *((-(10**power), [cell]) for power, cell in digits), (1, cells[number:]))
        case "double-arrow":
            yield from equal_sums([ends, inner])
        case "renban":
            yield from each(combinations(cells, 2), lambda a, b: 0 < abs(a - b) < len(cells))
        case "palindrome":
            yield from each(mirrored, lambda a, b: a == b)
        case "between":
            yield from (test([*ends, cell], lambda a, b, c: min(a, b) < c < max(a, b)) for cell in inner)
        case "lockout":
            yield test(ends, lambda a, b: abs(a - b) >= number)
            yield from (test([*ends, cell], lambda a, b, c: c < min(a, b) or c > max(a, b)) for cell in inner)
        case "region-sum":
            yield from equal_sums([list(run) for _, run in groupby(cells, lambda cell: puzzle.houses_of(cell)[2])])
        case "zipper":
            yield from equal_sums(mirrored + [[cells[len(cells) // 2]]] * (len(cells) % 2))
        case "modular":
            yield from each(within(number), lambda a, b: (a - b) % number != 0)
        case "entropic":
            yield from each(within(3), lambda a, b: (a - 1) // (side // 3) != (b - 1) // (side // 3))
        case "quadruple":
            yield test(cells, lambda *four: all(four.count(n) >= figure.numbers.count(n) for n in figure.numbers))
        case "odd" | "even":
            yield test(cells, lambda value: value % 2 == (kind == "odd"))
        case "minimum" | "maximum":
            alike = [other.cells[0] for other in puzzle.figures if other.kind == kind]
            beside = [sum(edge) - cells[0] for edge in edges(side) if cells[0] in edge]
            pairs = [[cells[0], cell] for cell in beside if cell not in alike]
            yield from each(pairs, lambda a, b: a < b if kind == "minimum" else a > b)
        case "clone":
            yield from each(pairwise(cells), lambda a, b: a == b)
        case "extra-region":
            yield from each(combinations(cells, 2), lambda a, b: a != b)
        case "row-indexer" | "column-indexer" | "box-indexer":
            which = ["column-indexer", "row-indexer", "box-indexer"].index(kind)
            house = [
                cell for cell in range(side**2) if puzzle.houses_of(cell)[which] == puzzle.houses_of(cells[0])[which]
            ]
            own = house.index(cells[0]) + 1
            yield Reader(cells + house, (), lambda at, v: index_step(at, v, own), lambda at: at[2])
        case "sum" | "little-killer":
            yield total(number, (1, cells))
        case "sandwich":
            yield Reader(cells, (0, 0), lambda at, v: sandwich_step(at, v, side), lambda at: at == (2, number))
        case "skyscraper":
            yield Reader(cells, (0, 0), lambda at, v: (max(at[0], v), at[1] + (v > at[0])), lambda at: at[1] == number)
        case "x-sum":
            yield Reader(cells, (), x_sum_step, lambda at: at[1] == number)
        case "numbered-room":
            yield Reader(cells[:1] + cells, (), lambda at, v: index_step(at, v, number), lambda at: at[2])
        case _:
            raise ValueError(kind)


def index_step(state: tuple[int, ...], value: int, wanted: int) -> Hashable:
    """The first value is a place among the rest. The state has it, the cells read, and whether `wanted` is there."""
    if not state:
        return value, 0, False
    place, count, is_found = state
    return place, count + 1, is_found or (count + 1 == place and value == wanted)


def sandwich_step(state: tuple[int, int], value: int, side: int) -> Hashable:
    crusts, filling = state
    return (crusts + 1, filling) if value in (1, side) else (crusts, filling + value * (crusts == 1))


def x_sum_step(state: tuple[int, ...], value: int) -> Hashable:
    left, so_far = state or (value, 0)
    return (left - 1, so_far + value) if left else state


LINES = "thermometer slow-thermometer arrow pill-arrow double-arrow whisper renban palindrome between lockout"
KINDS = {
    "line": f"{LINES} region-sum zipper modular entropic",
    "edge": "white-dot black-dot x v greater-than",
    "corner": "quadruple",
    "cell": "odd even minimum maximum row-indexer column-indexer box-indexer",
    "cells": "clone sum extra-region",
    "margin": "sandwich skyscraper x-sum numbered-room",
    "diagonal": "little-killer",
    "switch": " ".join(NEGATIVES),
}
ENTRY_OF = {kind: entry for entry, kinds in KINDS.items() for kind in kinds.split()}
SETTINGS = {"whisper", "lockout", "modular", "white-dot", "black-dot", "all-white-dots", "all-black-dots"}
CLUES = {"sum", "little-killer", *KINDS["margin"].split()}
TRIES = 60


def random_cells(entry: str, side: int) -> list[int]:
    row, col, line = random.randrange(side - 1), random.randrange(side - 1), random.randrange(side)
    cells = [random.randrange(side**2)]
    match entry:
        case "line":
            for _ in range(random.randint(2, 5)):
                steps = [cells[-1] + step for step in (-side - 1, -side, -1, 1, side, side + 1)]
                cells += [cell for cell in random.sample(steps, 1) if 0 <= cell < side**2 and cell not in cells]
            return cells if len(cells) > 2 else random_cells(entry, side)
        case "edge":
            return random.sample(random.choice(edges(side)), 2)
        case "corner":
            return [row * side + col + step for step in (0, 1, side, side + 1)]
        case "cells":
            return random.sample(range(side**2), random.randint(2, 4))
        case "margin":
            cells = random.choice([[line * side + at for at in range(side)], [at * side + line for at in range(side)]])
        case "diagonal":
            is_rising = random.random() < 0.5
            cells = [(row + at) * side + (side - 1 - at if is_rising else at) for at in range(side - row)]
        case "switch":
            return []
    return cells[:: random.choice([1, -1])]


def with_random_numbers(figure: Figure, solution: Puzzle) -> Figure:
    values = [ord(solution.cells[cell]) - 64 for cell in figure.cells]
    if figure.kind in CLUES:
        tried = (replace(figure, numbers=[number]) for number in range(solution.side**2))
        return next((each for each in tried if suits(each, solution)), figure)
    if figure.kind == "quadruple":
        return replace(figure, numbers=random.sample(values, random.randint(1, 4)))
    numbers = [2] if figure.kind == "pill-arrow" else [random.randint(1, 4)] * (figure.kind in SETTINGS)
    return replace(figure, numbers=numbers)


def suits(figure: Figure, solution: Puzzle) -> bool:
    return all(reader.holds_in(solution.cells) for reader in readers(figure, solution))


def add_figures(solution: Puzzle) -> None:
    """Draws some figures of a few kinds, all of which the full grid keeps."""
    lacks_boxes = "no-boxes" in solution.rules
    unfit = {"entropic": solution.side % 3 != 0, "region-sum": lacks_boxes, "box-indexer": lacks_boxes}
    for kind in random.sample([kind for kind in ENTRY_OF if not unfit.get(kind)], random.randint(1, 5)):
        tried = (Figure(kind, [], random_cells(ENTRY_OF[kind], solution.side)) for _ in range(TRIES))
        figures = (with_random_numbers(figure, solution) for figure in tried)
        if kind in NEGATIVES:
            rule = next(figures)
            marks = (Figure(NEGATIVES[kind][0], rule.numbers, edge) for edge in edges(solution.side))
            solution.figures += [*(mark for mark in marks if suits(mark, solution)), rule]
            continue
        suiting = (figure for figure in figures if suits(figure, solution))
        solution.figures += [
            figure for _, figure in zip(range(random.randint(1, solution.side)), suiting, strict=False)
        ]
