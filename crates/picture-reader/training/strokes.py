"""Handwriting, as pen strokes that wander. Fonts alone are too regular to stand for it."""

import cv2
import numpy as np

from fonts import CAP_HEIGHT

# Each way to write a glyph is strokes, parted by commas. A stroke is a curve through points, and a
# point is two digits: x from the left and y from the top.
WAYS = {
    "0": ["50 22 15 38 59 87 94 71 40", "60 21 16 49 87 83 50 31"],
    "1": ["50 55 49", "23 42 60,60 55 59", "22 50,50 59,19 59 89", "60 45 39"],
    "2": ["12 40 81 74 19,19 58 99", "21 50 82 57 19 07 37 99", "11 50 72 46 19,19 98"],
    "3": ["11 50 82 44,44 86 78 49 18", "10 80,80 44,44 85 88 49 08", "21 60 72 34,34 75 77 29"],
    "4": ["60 33 06,06 96,60 69", "20 13 15,15 55 95,72 75 69", "40 06,06 56 96,63 59"],
    "5": ["20 14,14 53 86 68 39 08,20 50 90", "90 50 20,20 24,24 64 87 59 18", "80 31 23 65 77 49 18"],
    "6": ["70 32 16 38 69 87 65 26", "60 23 17 49 77 55 37 38"],
    "7": ["00 50 90,90 64 39", "10 90,90 55 49,25 85", "12 10,10 80,80 65 59"],
    "8": ["81 50 12 44 87 59 17 54 81", "50 22 54 82 50,54 17 59 87 54", "70 30 23 66 69 28 45 90"],
    "9": ["81 50 12 34 63 81,81 75 69", "81 40 12 44 82,81 86 59 18", "70 31 23 54 71,71 49"],
    "A": ["09 24 50,50 74 99,26 86", "19 23 50 73 89,16 95"],
    "B": ["10 19,10 60 82 44,44 86 78 19", "19 10,01 50 72 34,34 85 88 29"],
    "C": ["81 50 12 16 49 98", "70 31 15 28 69 97"],
    "D": ["20 29,10 61 94 77 19", "21 19,00 71 95 58 09"],
    "E": ["10 19,10 90,14 74,19 99", "80 20,20 15 18 49 98,25 74"],
    "F": ["20 29,20 90,24 74", "19 20,10 50 90,15 74"],
    "G": ["81 50 12 16 49 87 85,55 95", "70 22 16 49 85,45 95,85 89"],
    "H": ["10 19,80 89,15 84"],
    "I": ["50 59,20 80,29 89"],
    "J": ["70 76 59 28 16,30 90", "60 67 49 17"],
    "K": ["10 19,80 15,34 99"],
    "L": ["20 19,19 99"],
    "M": ["09 10,10 56,56 90,90 99"],
    "N": ["19 10,10 89,89 90"],
    "O": ["50 12 06 49 97 92 40"],
    "P": ["20 29,10 60 92 74 25"],
    "a": ["74 43 16 39 76,73 77 99"],
    "b": ["20 29,26 54 86 68 29"],
    "c": ["84 53 16 39 88"],
    "d": ["75 44 17 39 77,80 77 89"],
    "e": ["26 75 53 24 17 49 88"],
    "f": ["80 50 43 49,14 74"],
}


def curve(points: np.ndarray) -> np.ndarray:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([points[0], points, points[-1]])
    a, b, c, d = (padded[at : at + len(points) - 1, None] for at in range(4))
    t = np.linspace(0, 1, 7)[:, None]
    return (b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2).reshape(-1, 2)


def write(text: str, thickness: int, rng: np.random.Generator) -> np.ndarray:
    """Ink on the same canvas as `fonts.glyph` has."""
    canvas = np.zeros((2 * CAP_HEIGHT, 3 * CAP_HEIGHT), np.uint8)
    width = rng.uniform(0.45, 0.85) / (1 + 0.2 * (len(text) - 1))
    for place, mark in enumerate(text):
        # Strokes that share a point share its slip, so that they still meet.
        slips = rng.normal(0, rng.uniform(0.2, 0.6), (10, 10, 2))
        for stroke in rng.choice(WAYS[mark]).split(","):
            points = np.array([[int(x), int(y)] for x, y in stroke.split()])
            points = points + slips[points[:, 0], points[:, 1]] + rng.normal(0, 0.15, points.shape)
            path = (curve(points) / 9 - 0.5) * [width, 1] + [(place - (len(text) - 1) / 2) * width * 1.15, 0]
            pixels = ((path + [1.5, 1]) * CAP_HEIGHT * 16).astype(np.int32)
            cv2.polylines(canvas, [pixels], False, int(rng.uniform(190, 255)), thickness, cv2.LINE_AA, 4)
    return canvas
