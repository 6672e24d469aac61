"""Pieces of a grid, cut out and scaled as the networks take them. `src/patch.rs` does the same, and says why."""

from dataclasses import dataclass

import cv2
import numpy as np


@dataclass
class Window:
    """A rectangle in a cell whose own corners are at 0 and 1, and its size in pixels."""

    across: tuple[float, float]
    down: tuple[float, float]
    rows: int
    cols: int

    def cut(self, picture: np.ndarray, nodes: np.ndarray) -> np.ndarray:
        """From each cell between these crossings. Transposing `nodes` transposes the grid and its patches."""

        def steps(span: tuple[float, float], count: int) -> np.ndarray:
            return span[0] + (np.arange(count) + 0.5) / count * (span[1] - span[0])

        u, v = np.meshgrid(steps(self.across, self.cols), steps(self.down, self.rows))
        weights = np.stack([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v], -1).reshape(-1, 4)
        corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]], 2).reshape(-1, 4, 2)
        points = weights.astype(np.float32) @ corners.astype(np.float32)
        patches = cv2.remap(picture, points, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return patches.reshape(-1, self.rows, self.cols)


CELL = Window((-0.06, 1.06), (-0.06, 1.06), 32, 32)
TOP_EDGE = Window((0, 1), (-0.26, 0.26), 24, 32)
CORNER = Window((-0.06, 0.62), (-0.07, 0.45), 32, 40)


def as_ink(patches: np.ndarray) -> np.ndarray:
    """Each cell's paper becomes 0, and the grid's usual ink 1."""
    middles = np.sort(patches[:, 6:26, 6:26].reshape(len(patches), -1))
    darkest, lightest = middles[:, 8], middles[:, -9]
    paper = np.sort(patches[:, 4:28, 4:28].reshape(len(patches), -1))[:, 288]
    dark, light = paper - darkest, lightest - paper
    is_light = dark <= 2 * light + 12 if light.sum() > dark.sum() else light > 2 * dark + 12
    gain = np.where(is_light, 1 / (lightest + 24), -1 / (paper + 24))
    peaks = np.sort(np.where(is_light, light, -dark) * gain)
    usual = max(peaks[len(peaks) * 88 // 100], 0.1)
    return np.clip((patches - paper[:, None, None]) * (gain / usual)[:, None, None], -1, 2)


def by_itself(patches: np.ndarray) -> np.ndarray:
    """Each patch's paper becomes 0, and its own strongest ink nearly 1."""
    greys = np.sort(patches.reshape(len(patches), -1))
    paper = greys[:, greys.shape[1] // 2]
    dark, light = paper - greys[:, 0], greys[:, -1] - paper
    gain = np.where(light > dark, 1 / (light + 24), -1 / (dark + 24))
    return (patches - paper[:, None, None]) * gain[:, None, None]
