"""Trains the reader's networks, and writes them to `networks`. See `docs/pictures.md`."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

import fonts
import photographs
from networks import NETWORKS, Network
from sheets import CELLS, Examples, Sheet

SEED = 16
BATCH = 256
# The share of the cells that come from real photographs.
REAL_SHARE = 0.06


@dataclass
class Course:
    """What one network learns from."""

    cut: Callable[[Sheet], Examples]
    sheets: int
    killer_share: float
    epochs: int


COURSES = {
    "cells": Course(Sheet.cells, 48_000, 0.13, 6),
    "edges": Course(Sheet.edges, 30_000, 0.35, 12),
    "sums": Course(Sheet.corners, 34_000, 0.85, 7),
}


def trained(network: Network, examples: Examples, epochs: int) -> torch.nn.Module:
    torch.manual_seed(SEED)
    patches, *labels = map(torch.from_numpy, examples)
    model = torch.nn.Sequential(*network.layers()).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    batches = len(patches) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(patches))[: batches * BATCH].view(batches, BATCH):
            loss = network.loss(model(patches[batch, None].float()), [each[batch] for each in labels])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1} of {epochs}: loss {total / batches:.4f}", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder to unpack the fonts in")
    parser.add_argument("corpus", type=Path, help="the folder with `pictures` and `paper/handwriting`")
    parser.add_argument("--only", choices=COURSES, nargs="+", default=list(COURSES), help="the networks to train")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "networks")
    args = parser.parse_args()

    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    fonts.unpack(args.fonts)
    for name in args.only:
        course, rng = COURSES[name], np.random.default_rng([SEED, *name.encode()])
        parts = []
        if name == "cells":
            count = round(REAL_SHARE * course.sheets * CELLS.size)
            parts.append(photographs.sample(photographs.cells(args.corpus / "pictures"), count, rng))
        parts += [course.cut(Sheet(args.fonts, args.corpus, course.killer_share, rng)) for _ in range(course.sheets)]
        examples = [np.concatenate(each) for each in zip(*parts, strict=True)]
        del parts
        print(f"{name}: {len(examples[0])} examples", flush=True)
        NETWORKS[name].export(trained(NETWORKS[name], examples, course.epochs), args.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
