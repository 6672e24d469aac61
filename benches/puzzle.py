"""A puzzle and its rules, worked out apart from the Rust code so that the two share no mistake."""

import re
from dataclasses import dataclass, field
from itertools import combinations
from math import isqrt

BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 16: 4, 25: 5}

Candidate = tuple[int, int]
"""A cell, counted row by row from 0, and a symbol, counted from 1."""

House = tuple[str | int | None, ...]
"""Its kind, and whatever tells it from the others of that kind."""


@dataclass
class Figure:
    kind: str
    numbers: list[int]
    cells: list[int]


@dataclass
class Puzzle:
    cells: str
    rules: list[str] = field(default_factory=list)
    regions: str = ""
    cages: list[tuple[int, list[int]]] = field(default_factory=list)
    limits: dict[int, str] = field(default_factory=dict)
    figures: list[Figure] = field(default_factory=list)

    @property
    def side(self) -> int:
        return isqrt(len(self.cells))

    @staticmethod
    def read(line: str) -> "Puzzle":
        """Reads the one-line form, `cells:rules:regions:cages:limits`."""
        cells, rules, regions, cages, limits = (line.split(":") + [""] * 4)[:5]
        puzzle = Puzzle(cells, rules.split(","), regions)

        def cells_in(text: str) -> list[int]:
            names = re.findall(r"r(\d+)c(\d+)", text)
            return [(int(row) - 1) * puzzle.side + int(col) - 1 for row, col in names]

        for cage in filter(None, cages.split("_")):
            puzzle.cages.append((int(cage.split("r")[0]), cells_in(cage)))
        for limit in filter(None, limits.split("_")):
            puzzle.limits[cells_in(limit)[0]] = limit.split("-")[1]
        return puzzle

    def __str__(self) -> str:
        def name(cell: int) -> str:
            return f"r{cell // self.side + 1}c{cell % self.side + 1}"

        cages = "_".join(f"{total}{''.join(map(name, cells))}" for total, cells in self.cages)
        limits = "_".join(f"{name(cell)}-{letters}" for cell, letters in self.limits.items())
        parts = ([each.kind, *map(str, each.numbers), "".join(map(name, each.cells))] for each in self.figures)
        figures = "_".join(".".join(filter(None, own)) for own in parts)
        fields = [self.cells, ",".join(self.rules) or "classic", self.regions, cages, limits, figures]
        return ":".join(fields).rstrip(":")

    def houses_of(self, cell: int) -> list[House]:
        """The names of the cell's houses."""
        side, (row, col) = self.side, divmod(cell, self.side)
        turned = [int(rule[4:].split("x")[0]) for rule in self.rules if rule.startswith("box-")]
        high = turned[0] if turned else BOX_ROWS[side]
        wide = side // high
        names: list[House] = [("row", row), ("col", col)]
        if self.regions:
            names.append(("region", self.regions[cell]))
        elif "no-boxes" not in self.rules:
            names.append(("box", row // high, col // wide))
        if "disjoint-groups" in self.rules:
            names.append(("group", row % high, col % wide))
        if row == col and {"diagonal", "falling-diagonal"} & set(self.rules):
            names.append(("falling",))
        if row + col == side - 1 and {"diagonal", "rising-diagonal"} & set(self.rules):
            names.append(("rising",))

        def window(line: int, length: int) -> int | None:
            number, within = divmod(line, length + 1)
            return number if within > 0 and (number + 1) * (length + 1) < side else None

        windows = window(row, high), window(col, wide)
        if "windoku" in self.rules and None not in windows:
            names.append(("window", *windows))
        return names

    def other_conflicts(self) -> list[tuple[Candidate, Candidate]]:
        """The pairs that exclude each other for another reason than a house."""
        side, symbols = self.side, range(1, self.side + 1)
        apart = [pair for _, cells in self.cages for pair in combinations(cells, 2)]
        beside: list[tuple[int, int]] = []
        for a in range(side * side):
            for b in range(a + 1, min(a + 3 * side, side * side)):
                near, far = sorted([b // side - a // side, abs(b % side - a % side)])
                rule = {(1, 2): "anti-knight", (1, 1): "anti-king", (0, 1): "non-consecutive"}
                if rule.get((near, far)) in self.rules:
                    (beside if (near, far) == (0, 1) else apart).append((a, b))
        return [((a, s), (b, s)) for a, b in apart for s in symbols] + [
            ((a, s), (b, s + step)) for a, b in beside for s in symbols for step in (-1, 1)
        ]
