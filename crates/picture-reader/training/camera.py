"""What light, a lens and a file do to a page. Pictures are grey, from 0 to 255."""

import cv2
import numpy as np


def clouds(shape: tuple[int, ...], across: int, rng: np.random.Generator) -> np.ndarray:
    """Smooth noise, with about `across` bumps from side to side."""
    bumps = rng.normal(0, 1, (across, across)).astype(np.float32)
    return cv2.resize(bumps, shape[1::-1], interpolation=cv2.INTER_CUBIC)


def light(page: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    lit = page * rng.uniform(0.4, 1) * (1 + rng.uniform(0, 0.12) * clouds(page.shape, 3, rng))
    if rng.random() < 0.3:
        edge = np.clip(clouds(page.shape, 3, rng) * rng.uniform(2, 25), -1, 1)
        lit *= 1 - rng.uniform(0.05, 0.25) * (1 + edge)
    if rng.random() < 0.15:
        glare = np.clip(clouds(page.shape, 3, rng) * 0.3, 0, 0.5)
        lit += (255 - lit) * glare
    return lit


def blur(page: np.ndarray, radius: float, rng: np.random.Generator) -> np.ndarray:
    """Out of focus, and sometimes shaken."""
    page = cv2.GaussianBlur(page, (0, 0), max(radius, 0.3))
    if rng.random() < 0.2:
        streak = np.zeros((15, 15), np.float32)
        x, y = np.clip(rng.normal(0, radius, 2), -7, 7).round().astype(int)
        cv2.line(streak, (7 - x, 7 - y), (7 + x, 7 + y), 1)
        page = cv2.filter2D(page, -1, streak / streak.sum())
    return page


def sensor(page: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Noise, and the smoothing and sharpening with which phones hide it."""
    noise = rng.standard_normal(page.shape, np.float32) * rng.uniform(0.3, 5)
    page = page + cv2.GaussianBlur(noise, (0, 0), rng.uniform(0.3, 0.9))
    if rng.random() < 0.4:
        page += rng.uniform(0.3, 1.5) * (page - cv2.GaussianBlur(page, (0, 0), rng.uniform(0.8, 2)))
    return page


def compress(page: np.ndarray, quality: int) -> np.ndarray:
    _, file = cv2.imencode(".jpg", np.clip(page, 0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, quality])
    return cv2.imdecode(file, cv2.IMREAD_GRAYSCALE).astype(np.float32)
