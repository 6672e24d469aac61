"""The diagonals, lines, dots and shapes of variants, drawn at random, with where they are."""

import cv2
import numpy as np

# The last axis of `Markings.cells`. `src/network.rs` has the same order.
FALLING, RISING, MARKED = range(3)
# A label that training ignores.
UNKNOWN = np.nan


class Markings:
    """`under` goes beneath the grid's lines. `over` replaces whatever is where `cover` is."""

    def __init__(self, side: int, cell: int, margin: int, rng: np.random.Generator):
        self.side, self.cell, self.margin, self.rng = side, cell, margin, rng
        self.under, self.over, self.cover = np.zeros((3, *(side * cell + 2 * margin,) * 2), np.uint8)
        self.cells = np.zeros((side, side, 3), np.float32)
        # Whether the edge below each cell is marked, and then the edge to its right.
        self.edges = np.zeros((2, side, side), np.float32)

    def middle(self, row: float, col: float) -> tuple[int, int]:
        return round(self.margin + (col + 0.5) * self.cell), round(self.margin + (row + 0.5) * self.cell)

    def pixels(self, least: float, most: float) -> int:
        return max(1, round(self.cell * self.rng.uniform(least, most)))

    def any_cells(self, count: int, end: int) -> np.ndarray:
        return self.rng.integers(end, size=(count, 2))

    def line_style(self, thin_share: float) -> tuple[int, int]:
        """A tone and a width. Broad lines are pale, so that symbols show on them."""
        if self.rng.random() < thin_share:
            return int(self.rng.uniform(50, 255)), self.pixels(0.012, 0.06)
        return int(self.rng.uniform(22, 125)), self.pixels(0.07, 0.36)

    def add_diagonals(self) -> None:
        (tone, width), layer = self.line_style(0.7), np.zeros_like(self.under)
        for kind, slope in [(FALLING, 1), (RISING, -1)]:
            for start in self.rng.choice(np.arange(-2, 3), self.rng.integers(3), replace=False):
                first = start if slope > 0 else start + self.side - 1
                ends = [self.middle(row, first + slope * row) for row in (-0.5, self.side - 0.5)]
                cv2.line(layer, *ends, tone, width, cv2.LINE_AA)
                for row in range(self.side):
                    if 0 <= (col := first + slope * row) < self.side:
                        self.cells[row, col, [kind, MARKED]] = 1, UNKNOWN
        if width < 5 and self.rng.random() < 0.3:
            layer[np.arange(len(layer)) % (period := self.pixels(0.08, 0.25)) > 0.6 * period] = 0
        np.maximum(self.under, layer, out=self.under)

    def add_lines(self) -> None:
        """Thermometers, arrows, whispers and the like."""
        (tone, width), rng = self.line_style(0.35), self.rng
        bulb = self.pixels(0.28, 0.43) * (rng.random() < 0.6)
        for start in self.any_cells(int(rng.integers(2, 6)), self.side):
            path, step = [start], np.array([0, 1])
            for _ in range(rng.integers(2, 6)):
                if len(path) == 1 or rng.random() < 0.5:
                    step = rng.permutation([rng.choice([-1, 1]), rng.choice([-1, 0, 1], p=[0.15, 0.7, 0.15])])
                path.append(np.clip(path[-1] + step, 0, self.side - 1))
            cv2.polylines(self.under, [np.array([self.middle(*at) for at in path])], False, tone, width, cv2.LINE_AA)
            if bulb:
                cv2.circle(self.under, self.middle(*start), bulb, tone * (width > 4), -1, cv2.LINE_AA)
                cv2.circle(self.under, self.middle(*start), bulb, tone, min(width, 3), cv2.LINE_AA)
            for at, to in zip(path, path[1:], strict=False):
                if np.abs(to - at).sum() == 1:
                    self.edges[int(at[0] == to[0]), *np.minimum(at, to)] = 1
                if (to != at).any():
                    self.cells[*at] = self.cells[*to] = UNKNOWN, UNKNOWN, 1
            # A ring alone may be a symbol's frame.
            self.cells[*start] = UNKNOWN

    def add_shapes(self) -> None:
        """The discs and squares of odd and even cells."""
        tone, reach = int(self.rng.uniform(30, 110)), self.pixels(0.3, 0.41)
        for at in self.any_cells(8, self.side):
            x, y = self.middle(*at)
            if self.rng.random() < 0.5:
                cv2.circle(self.under, (x, y), reach, tone, -1, cv2.LINE_AA)
            else:
                self.under[y - reach : y + reach, x - reach : x + reach] = tone
            self.cells[*at, MARKED] = 1

    def add_signs(self) -> None:
        """Dots, bars, X, V and inequalities, between two cells."""
        rng, width = self.rng, self.pixels(0.015, 0.04)
        kind, reach, is_cleared = (
            rng.choice(["dot", "dot", "bar", "letter"]),
            self.pixels(0.07, 0.16),
            rng.random() < 0.7,
        )
        for row, col in self.any_cells(int(rng.integers(6, 20)), self.side - 1):
            way = int(rng.integers(2))
            middle = np.array(self.middle(row + (1 - way) / 2, col + way / 2))
            if kind == "dot":
                cv2.circle(self.cover, middle, reach, 255, -1, cv2.LINE_AA)
                cv2.circle(self.over, middle, reach, 255, width if rng.random() < 0.6 else -1, cv2.LINE_AA)
            elif kind == "bar":
                half = np.array([2 * reach, reach // 2 + 1])[:: 1 - 2 * way]
                cv2.rectangle(self.cover, middle - half, middle + half, 255, -1)
                cv2.rectangle(self.over, middle - half, middle + half, 255, width if is_cleared else -1)
            else:
                vee = np.array([[-0.8, -1], [0, 1], [0.8, -1]])
                cross = np.array([[-0.8, -1], [0.8, 1], [0, 0], [0.8, -1], [-0.8, 1]])
                shape = [cross, vee, -vee, vee[:, ::-1], -vee[:, ::-1]][rng.integers(5)]
                cv2.circle(self.cover, middle, reach, 255 * is_cleared, -1)
                for layer in (self.cover, self.over):
                    cv2.polylines(layer, [(middle + shape * reach).astype(int)], False, 255, width, cv2.LINE_AA)
            self.edges[way, row, col] = 1

    def add_quadruples(self) -> None:
        """Circles with digits, where four cells meet."""
        reach = self.pixels(0.2, 0.36)
        for row, col in self.any_cells(4, self.side - 1):
            x, y = self.middle(row + 0.5, col + 0.5)
            cv2.circle(self.cover, (x, y), reach, 255, -1, cv2.LINE_AA)
            cv2.circle(self.over, (x, y), reach, 255, self.pixels(0.015, 0.035), cv2.LINE_AA)
            for down in (-1, reach * 2 // 3):
                text = str(self.rng.integers(11, 99))
                cv2.putText(self.over, text, (x - reach // 2, y + down), cv2.FONT_HERSHEY_SIMPLEX, reach / 42, 255)
            self.cells[row : row + 2, col : col + 2, MARKED] = 1
            self.edges[0, row, col : col + 2] = self.edges[1, row : row + 2, col] = UNKNOWN
