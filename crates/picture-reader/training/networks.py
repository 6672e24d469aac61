"""The three networks, and what each learns. `src/network.rs` reads their outputs."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

import patches
import symbols
from sheets import NO_SUM

KINDS, GLYPHS = 4, len(symbols.PRIOR)
# A sum's hundreds, tens and ones.
PLACES = [4, 10, 10]


def layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]


def head(inputs: int, hidden: int, outputs: int) -> list[nn.Module]:
    return [nn.Flatten(), nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs)]


def flag_loss(outputs: Tensor, flags: Tensor) -> Tensor:
    """A flag that is not a number is unknown."""
    losses = functional.binary_cross_entropy_with_logits(outputs, flags.nan_to_num(), reduction="none")
    return (losses * ~flags.isnan()).sum(1).mean()


def cell_layers() -> list[nn.Module]:
    return [
        *layer(1, 24, 2, 5),
        *layer(24, 48, 2),
        *layer(48, 56),
        nn.MaxPool2d(2),
        *layer(56, 96),
        *layer(96, 96),
        nn.MaxPool2d(2),
        *head(384, 176, KINDS + GLYPHS + 3),
    ]


def cell_loss(outputs: Tensor, labels: list[Tensor]) -> Tensor:
    (kinds, glyphs, markings), (may_be, glyph, flags) = outputs.split([KINDS, GLYPHS, 3], 1), labels
    kind_loss = -kinds.log_softmax(1).masked_fill(~may_be, -torch.inf).logsumexp(1).mean()
    # With the prior added here, the outputs are likelihoods, which any alphabet can use.
    weighed = glyphs + torch.tensor(np.log(symbols.PRIOR), dtype=torch.float32)
    glyph_loss = functional.cross_entropy(weighed, glyph, ignore_index=symbols.NO_GLYPH)
    return kind_loss + glyph_loss + 0.5 * flag_loss(markings, flags)


def edge_layers() -> list[nn.Module]:
    return [*layer(1, 12, 2, 5), *layer(12, 24, 2), *layer(24, 32, 2), *head(384, 48, 3)]


def edge_loss(outputs: Tensor, labels: list[Tensor]) -> Tensor:
    return flag_loss(outputs, labels[0])


def sum_layers() -> list[nn.Module]:
    return [
        *layer(1, 24, 2, 5),
        *layer(24, 40, 2),
        *layer(40, 56),
        nn.MaxPool2d(2),
        *layer(56, 64),
        *layer(64, 64, 2),
        *head(384, 128, 1 + sum(PLACES)),
    ]


def sum_loss(outputs: Tensor, labels: list[Tensor]) -> Tensor:
    (presence, *places), sums = outputs.split([1, *PLACES], 1), labels[0]
    has_sum = sums != NO_SUM
    loss = flag_loss(presence, has_sum[:, None].float())
    for place, value in zip(places, [100, 10, 1], strict=True):
        loss = loss + functional.cross_entropy(place[has_sum], sums[has_sum] // value % 10)
    return loss


@dataclass
class Network:
    window: patches.Window
    layers: Callable[[], list[nn.Module]]
    loss: Callable[[Tensor, list[Tensor]], Tensor]

    def export(self, model: nn.Module, path: Path) -> None:
        """Each unit's weights are rounded to at most 256 steps, so that the file compresses to a third."""
        example = torch.zeros(1, 1, self.window.rows, self.window.cols)
        axes = {"patches": {0: "count"}}
        torch.onnx.export(model.eval(), (example,), path, dynamic_axes=axes, input_names=["patches"], dynamo=False)
        graph = onnx.load(path)
        for tensor in graph.graph.initializer:
            weights = onnx.numpy_helper.to_array(tensor)
            largest = np.abs(weights).max(tuple(range(1, weights.ndim)), keepdims=True)
            step = np.exp2(np.ceil(np.log2(largest + 1e-6)) - 7)
            # Adding 0 turns -0 into 0.
            tensor.CopyFrom(onnx.numpy_helper.from_array(np.round(weights / step) * step + 0, tensor.name))
        onnx.save(graph, path)


NETWORKS = {
    "cells": Network(patches.CELL, cell_layers, cell_loss),
    "edges": Network(patches.TOP_EDGE, edge_layers, edge_loss),
    "sums": Network(patches.CORNER, sum_layers, sum_loss),
}
