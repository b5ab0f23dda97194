"""The form of network that every model has, its training, and its file."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from glyphs import Pixels, Random
from torch import Tensor, nn

BATCH = 256
# Patches are kept as bytes, in steps of this size.
STEP = 1 / 40

Predict = Callable[[Tensor], Tensor]


@dataclass(frozen=True)
class Recipe:
    # The outputs of four convolutions, of the hidden layer, and of the last.
    widths: tuple[int, int, int, int, int, int]
    # The patches of one made-up board, and a row of labels for each.
    examples: Callable[[Random], tuple[Pixels, Pixels]]
    loss: Callable[[Predict, Tensor, Tensor], Tensor]
    boards: int
    steps: int
    rate: float = 4e-3


def network(recipe: Recipe) -> nn.Sequential:
    *convolutions, hidden, last = recipe.widths
    layers: list[nn.Module] = []
    for depth, (inputs, outputs) in enumerate(itertools.pairwise([1, *convolutions])):
        layers += [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs)]
        layers += [nn.MaxPool2d(2), nn.ReLU()] if depth < 3 else [nn.ReLU()]
    layers += [
        nn.Conv2d(convolutions[-1], hidden, 4, bias=False),
        nn.BatchNorm2d(hidden),
        nn.ReLU(),
    ]
    model = nn.Sequential(*layers, nn.Conv2d(hidden, last, 1), nn.Flatten())
    return model.to(memory_format=torch.channels_last)


def make_examples(recipe: Recipe, boards: int, seed: int) -> tuple[Tensor, Tensor]:
    random = np.random.default_rng(seed)
    patches, labels = [], []
    for _ in range(boards):
        board_patches, board_labels = recipe.examples(random)
        patches.append(np.round(board_patches / STEP).astype(np.int8))
        labels.append(board_labels)
    return torch.from_numpy(np.concatenate(patches)), torch.from_numpy(np.concatenate(labels))


def predictor(model: nn.Sequential) -> Predict:
    def predict(patches: Tensor) -> Tensor:
        outputs: Tensor = model(
            (patches[:, None] * STEP).contiguous(memory_format=torch.channels_last)
        )
        return outputs

    return predict


def train(model: nn.Sequential, recipe: Recipe, patches: Tensor, labels: Tensor) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, recipe.rate, recipe.steps, pct_start=0.1
    )
    for step in range(recipe.steps):
        chosen = torch.randint(len(patches), (BATCH,))
        error = recipe.loss(predictor(model), patches[chosen], labels[chosen])
        optimizer.zero_grad()
        torch.autograd.backward(error)
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            print(f"step {step}: loss {error.item():.3f}", flush=True)
    model.eval()


def packed(model: nn.Sequential) -> bytes:
    """For each layer: the outputs' scales and biases as floats, then the weights as bytes."""
    layers, file = list(model), b""
    for layer, following in itertools.pairwise(layers):
        if not isinstance(layer, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, following)
        assert layer.bias is not None
        # By row, column, input and output.
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.maximum(np.abs(weights).max((0, 1, 2)), 1e-9) / 127
        file += scales.astype("<f4").tobytes() + layer.bias.detach().numpy().astype("<f4").tobytes()
        file += np.round(weights / scales).astype(np.int8).tobytes()
    return file


def unpacked(file: bytes, recipe: Recipe) -> nn.Sequential:
    """The network of a file, to train further. Its normalizing layers are folded into the others."""
    layers = [layer for layer in network(recipe) if not isinstance(layer, nn.BatchNorm2d)]
    for layer in layers:
        if isinstance(layer, nn.Conv2d):
            outputs, inputs, rows, columns = layer.weight.shape
            scales, biases = np.frombuffer(file, "<f4", 2 * outputs).reshape(2, outputs)
            weights = np.frombuffer(file, np.int8, layer.weight.numel(), 8 * outputs)
            file = file[8 * outputs + len(weights) :]
            scaled = weights.reshape(rows, columns, inputs, outputs) * scales
            layer.weight = nn.Parameter(torch.tensor(scaled).permute(3, 2, 0, 1).contiguous())
            layer.bias = nn.Parameter(torch.tensor(biases))
    model: nn.Sequential = nn.Sequential(*layers).to(memory_format=torch.channels_last)
    return model
