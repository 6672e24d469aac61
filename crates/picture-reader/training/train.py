"""Trains the network that reads one cell, and writes `network.onnx`. See `docs/pictures.md`."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import nn
from torch.nn import functional

import fonts
import photographs
import sheets
from sheets import NO_GLYPH, PATCH

SEED = 16
KINDS = 4
SHEETS_A_ROUND, BATCH = 320, 128
# Real cells, beside each round's 11,520 drawn ones.
REAL_A_ROUND = 1280
# Drawing takes as long as learning, so each round is reused this many times, some rounds apart.
SHOWINGS = 3


def network() -> nn.Module:
    """One output for each kind of cell, and then one for each glyph."""

    def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> list[nn.Module]:
        return [nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]

    return nn.Sequential(
        *layer(1, 24, 5, 2),
        *layer(24, 32),
        nn.MaxPool2d(2),
        *layer(32, 64),
        nn.MaxPool2d(2),
        *layer(64, 96),
        nn.MaxPool2d(2),
        nn.Flatten(),
        nn.Linear(384, 160),
        nn.ReLU(),
        nn.Linear(160, KINDS + len(fonts.GLYPHS)),
    )


def loss_of(outputs: torch.Tensor, kinds: torch.Tensor, glyphs: torch.Tensor) -> torch.Tensor:
    """`kinds` has a flag for each kind that a cell may be."""
    kind_loss = -outputs[:, :KINDS].log_softmax(1).masked_fill(~kinds, -torch.inf).logsumexp(1).mean()
    # With the prior added here, the outputs are likelihoods, which any alphabet can use.
    weighed = outputs[:, KINDS:] + torch.tensor(np.log(sheets.PRIOR), dtype=torch.float32)
    return kind_loss + functional.cross_entropy(weighed, glyphs, ignore_index=NO_GLYPH)


def drawn_round(folder: Path, number: int) -> list[np.ndarray]:
    rng = np.random.default_rng([SEED, number])
    patches, kinds, glyphs = map(np.concatenate, zip(*(sheets.draw(folder, rng) for _ in range(SHEETS_A_ROUND))))
    return [patches, np.eye(KINDS, dtype=bool)[kinds], glyphs]


def export(model: nn.Module, path: Path) -> None:
    """Weights keep 8 bits of their 24, so that the file compresses to less than half."""
    torch.onnx.export(
        model.eval(), (torch.zeros(1, 1, PATCH, PATCH),), path, dynamic_axes={"cells": {0: "count"}}, input_names=["cells"], dynamo=False
    )
    graph = onnx.load(path)
    for weights in graph.graph.initializer:
        rounded = torch.tensor(onnx.numpy_helper.to_array(weights)).bfloat16().float()
        weights.CopyFrom(onnx.numpy_helper.from_array(rounded.numpy(), weights.name))
    onnx.save(graph, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder to unpack the fonts in")
    parser.add_argument("--photographs", type=Path, help="the corpus's pictures")
    parser.add_argument("--rounds", type=int, default=85)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "network.onnx")
    args = parser.parse_args()

    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(SEED)
    rng = np.random.default_rng(SEED)
    fonts.unpack(args.fonts)
    real = photographs.cells(args.photographs) if args.photographs else None
    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    batches = (SHEETS_A_ROUND * sheets.SIDE**2 + (REAL_A_ROUND if real else 0)) // BATCH
    order = rng.permutation(args.rounds * SHOWINGS) % args.rounds
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=len(order) * batches, pct_start=0.1)

    drawn = {}
    for done, number in enumerate(order, 1):
        if number not in drawn:
            drawn[number] = drawn_round(args.fonts, number)
        parts = [drawn[number]] + ([photographs.sample(real, REAL_A_ROUND, rng)] if real else [])
        patches, kinds, glyphs = (torch.tensor(np.concatenate(each)) for each in zip(*parts))
        total = 0.0
        for batch in torch.randperm(len(patches)).view(batches, BATCH):
            loss = loss_of(model(patches[batch, None].float()), kinds[batch], glyphs[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"{done} of {len(order)}: loss {total / batches:.4f}", flush=True)
    export(model, args.out)


if __name__ == "__main__":
    main()
