"""Trains the model that reads one cell of a picture, and writes it to the given file."""

import itertools
import sys
from pathlib import Path

import cv2
import numpy as np
import torch
from boards import BLANK, SOMETHING_ELSE
from camera import examples
from torch import Tensor, nn
from torch.nn import functional

SEED = 1
BOARDS = 48_000
BATCH = 256
STEPS = 16_000

# The outputs, in the order that src/input/picture/model.rs expects.
CONTENT, POSE, HANDWRITTEN, MEASURES = slice(0, 11), slice(11, 19), 19, slice(20, 24)
# What is added to the logarithms of height and weight, and to the offsets, to bring them near 0.
MEASURE_SHIFTS = torch.tensor([0.7, 2.0, 0, 0])
MEASURE_IMPORTANCE = torch.tensor([3.0, 1.5, 2.0, 2.0])
# Patches are kept as bytes, in steps of this size.
STEP = 1 / 40


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in [(1, 16), (16, 32), (32, 64), (64, 64)]:
        layers += [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs)]
        layers += [nn.ReLU()] if inputs == outputs else [nn.MaxPool2d(2), nn.ReLU()]
    layers += [nn.Conv2d(64, 160, 4, bias=False), nn.BatchNorm2d(160), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(160, 24, 1), nn.Flatten())


def make_examples(boards: int, seed: int) -> tuple[Tensor, Tensor]:
    random = np.random.default_rng(seed)
    patches, labels = [], []
    for _ in range(boards):
        board_patches, board_labels = examples(random)
        patches.append(np.round(board_patches / STEP).astype(np.int8))
        labels.append(board_labels)
    return torch.from_numpy(np.concatenate(patches)), torch.from_numpy(np.concatenate(labels))


def posed(patches: Tensor) -> tuple[Tensor, Tensor]:
    """Turns or mirrors a few of the patches. Poses 4 to 7 are mirrored before they are turned."""
    poses = torch.zeros(len(patches), dtype=torch.long)
    for pose in range(1, 8):
        some = slice(pose * 5, pose * 5 + 5)
        flat = patches[some].flip(2) if pose >= 4 else patches[some]
        patches[some], poses[some] = flat.rot90(-pose % 4, (1, 2)).clone(), pose
    return patches, poses


def loss(outputs: Tensor, labels: Tensor, poses: Tensor) -> Tensor:
    contents, is_handwritten = labels[:, 0].long(), labels[:, 1]
    is_digit = (contents != BLANK) & (contents != SOMETHING_ELSE)
    is_upright = poses == 0
    is_measured = is_digit & is_upright
    content = functional.cross_entropy(
        outputs[is_upright, CONTENT], contents[is_upright], label_smoothing=0.001
    )
    pose = functional.cross_entropy(outputs[is_digit, POSE], poses[is_digit])
    hand = functional.binary_cross_entropy_with_logits(
        outputs[is_measured, HANDWRITTEN], is_handwritten[is_measured]
    )
    wanted = labels[is_measured, 2:] + MEASURE_SHIFTS
    misses = functional.smooth_l1_loss(
        outputs[is_measured, MEASURES], wanted, reduction="none", beta=0.05
    )
    return content + 0.2 * pose + 0.4 * hand + 0.4 * (misses * MEASURE_IMPORTANCE).mean()


def as_input(patches: Tensor) -> Tensor:
    return (patches[:, None] * STEP).contiguous(memory_format=torch.channels_last)


def train(model: nn.Sequential, patches: Tensor, labels: Tensor) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, STEPS, pct_start=0.1)
    for step in range(STEPS):
        chosen = torch.randint(len(patches), (BATCH,))
        batch, poses = posed(patches[chosen])
        with torch.autocast("cpu", torch.bfloat16):
            outputs = model(as_input(batch))
        error = loss(outputs.float(), labels[chosen], poses)
        optimizer.zero_grad()
        torch.autograd.backward(error)
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            print(f"step {step}: loss {error.item():.3f}", flush=True)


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


def main() -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    model = network().to(memory_format=torch.channels_last)
    train(model, *make_examples(BOARDS, SEED))
    model.eval()
    Path(sys.argv[1]).write_bytes(packed(model))
    patches, labels = make_examples(800, SEED + 1)
    with torch.no_grad():
        contents = model(as_input(patches))[:, CONTENT].argmax(1)
    print(f"{(contents == labels[:, 0]).float().mean():.2%} of fresh cells are read rightly")


if __name__ == "__main__":
    main()
