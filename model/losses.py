"""What each model is trained to say. Its outputs are in the order that `src/input/picture/` expects."""

import torch
from boards import BLANK, SOMETHING_ELSE
from network import Predict
from torch import Tensor
from torch.nn import functional

# What is added to the logarithms of height and weight, and to the offsets, to bring them near 0.
MEASURE_SHIFTS = torch.tensor([0.7, 2.0, 0, 0])
MEASURE_IMPORTANCE = torch.tensor([3.0, 1.5, 2.0, 2.0])
ALL_BUT_THE_WEIGHT = [0, 2, 3]


def posed(patches: Tensor) -> tuple[Tensor, Tensor]:
    """Turns or mirrors a few of the patches. Poses 4 to 7 are mirrored before they are turned."""
    poses = torch.zeros(len(patches), dtype=torch.long)
    for pose in range(1, 8):
        some = slice(pose * 5, pose * 5 + 5)
        flat = patches[some].flip(2) if pose >= 4 else patches[some]
        patches[some], poses[some] = flat.rot90(-pose % 4, (1, 2)).clone(), pose
    return patches, poses


def misses(measures: Tensor, wanted: Tensor) -> Tensor:
    return functional.smooth_l1_loss(measures, wanted, reduction="none", beta=0.05)


def of_digits(predict: Predict, patches: Tensor, labels: Tensor) -> Tensor:
    """Eleven contents, eight poses, handwriting, and four measures."""
    patches, poses = posed(patches)
    outputs = predict(patches)
    contents, is_handwritten = labels[:, 0].long(), labels[:, 1]
    is_digit = (contents != BLANK) & (contents != SOMETHING_ELSE)
    is_upright = poses == 0
    is_measured = is_digit & is_upright
    content = functional.cross_entropy(
        outputs[is_upright, :11], contents[is_upright], label_smoothing=0.001
    )
    pose = functional.cross_entropy(outputs[is_digit, 11:19], poses[is_digit])
    hand = functional.binary_cross_entropy_with_logits(
        outputs[is_measured, 19], is_handwritten[is_measured]
    )
    missed = misses(outputs[is_measured, 20:], labels[is_measured, 2:] + MEASURE_SHIFTS)
    return content + 0.2 * pose + 0.4 * hand + 0.4 * (missed * MEASURE_IMPORTANCE).mean()


def of_paper(predict: Predict, patches: Tensor, labels: Tensor) -> Tensor:
    """Eleven contents, handwriting, and three measures."""
    outputs = predict(patches)
    contents, is_handwritten = labels[:, 0].long(), labels[:, 1]
    is_filled = contents != BLANK
    is_digit = is_filled & (contents != SOMETHING_ELSE)
    content = functional.cross_entropy(outputs[:, :11], contents, label_smoothing=0.001)
    hand = functional.binary_cross_entropy_with_logits(
        outputs[is_filled, 11], is_handwritten[is_filled]
    )
    wanted = labels[is_digit, 2:] + MEASURE_SHIFTS[ALL_BUT_THE_WEIGHT]
    missed = misses(outputs[is_digit, 12:], wanted) * MEASURE_IMPORTANCE[ALL_BUT_THE_WEIGHT]
    return content + 0.6 * hand + 0.25 * missed.mean()


def of_edges(predict: Predict, patches: Tensor, labels: Tensor) -> Tensor:
    """A cage's border, and another clue."""
    return functional.binary_cross_entropy_with_logits(predict(patches), labels)


def of_totals(predict: Predict, patches: Tensor, labels: Tensor) -> Tensor:
    """No total or its tens from 0 to 4, and then its units."""
    outputs, totals = predict(patches), labels[:, 0].long()
    has_a_total = totals > 0
    tens = functional.cross_entropy(
        outputs[:, :6], (totals // 10 + 1) * has_a_total, label_smoothing=0.001
    )
    units = functional.cross_entropy(
        outputs[has_a_total, 6:], totals[has_a_total] % 10, label_smoothing=0.001
    )
    return tens + units
