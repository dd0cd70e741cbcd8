"""The exported decisions as tensors."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from benchmarks.encoder.data import Choice
from benchmarks.encoder.inputs import PADDING, extract_window

#: The teacher reads this many tokens before the span, and this many from its first token on.
RADIUS = 32
_MIN_PROPERTY_COUNT = 5
_MAX_PROPERTIES = 24
_REPLACEMENT_RATE = 0.2


class Batch(NamedTuple):
    #: [decision, position]: indexes into `Dataset.tokens`; 0 is padding.
    windows: Tensor
    #: [decision, position]
    is_in_span: Tensor
    #: [decision, option, property]: indexes into `Dataset.properties`; 0 is padding.
    options: Tensor
    #: [decision, option]; minus infinity is padding.
    linear_scores: Tensor
    #: [decision, option]
    is_correct: Tensor

    def select_rows(self, rows: Tensor) -> "Batch":  # noqa: UP037 (GPU images have an older Python)
        return Batch(*(tensor[rows] for tensor in self))


class Dataset:
    def __init__(self, choices: Sequence[Choice], device: torch.device) -> None:
        counts = Counter(f"{c.engine}:{name}" for c in choices for name in set().union(*c.options))
        self.properties = ["", *sorted(name for name, count in counts.items() if count >= _MIN_PROPERTY_COUNT)]
        windows = [extract_window(choice.sentence, choice.start, RADIUS) for choice in choices]
        # Tokens with the same tag and relation are adjacent, which `perturb_contexts` relies on.
        self.tokens = sorted({PADDING}.union(*windows), key=lambda token: (token[1:], token[0]))
        token_indexes = {token: index for index, token in enumerate(self.tokens)}
        property_indexes = {name: index for index, name in enumerate(self.properties)}
        shape = len(choices), max(len(choice.options) for choice in choices)
        options = torch.zeros(*shape, _MAX_PROPERTIES, dtype=torch.int32).numpy()
        scores, is_correct = torch.full(shape, -torch.inf).numpy(), torch.zeros(shape, dtype=torch.bool).numpy()
        for row, choice in enumerate(choices):
            scores[row, : len(choice.options)] = choice.linear_scores
            is_correct[row, : len(choice.is_correct)] = choice.is_correct
            for column, names in enumerate(choice.options):
                indexes = [property_indexes.get(f"{choice.engine}:{name}", 0) for name in names[:_MAX_PROPERTIES]]
                options[row, column, : len(indexes)] = indexes
        offsets = torch.arange(-RADIUS, RADIUS)
        tensors = (
            torch.tensor([[token_indexes[token] for token in window] for window in windows]),
            (offsets >= 0) & (offsets < torch.tensor([[max(c.stop - c.start, 1)] for c in choices])),
            *map(torch.from_numpy, (options, scores, is_correct)),
        )
        self.batch = Batch(*(tensor.to(device) for tensor in tensors))
        self.folds = torch.tensor([choice.fold for choice in choices], device=device)
        sizes = torch.tensor(list(Counter(token[1:] for token in self.tokens).values()), device=device)
        self._class_sizes = sizes.repeat_interleave(sizes)
        self._class_starts = (sizes.cumsum(0) - sizes).repeat_interleave(sizes)

    def perturb_contexts(self, batch: Batch) -> Batch:
        """Give some rows of `batch` the outer context of another row, and replace some words outside the spans."""
        windows, device = batch.windows, batch.windows.device
        offsets = torch.arange(-RADIUS, RADIUS, device=device)
        left, right = torch.randint(0, RADIUS // 2, (2, len(windows), 1), device=device)
        is_outer = (offsets < -left) | (offsets >= right + batch.is_in_span.sum(1, keepdim=True))
        is_spliced, is_replaced = torch.rand(2, len(windows), 1, device=device) < 0.4
        windows = torch.where(is_outer & is_spliced, windows.roll(1, 0), windows)
        draws, thresholds = torch.rand(2, *windows.shape, device=device)
        replacements = self._class_starts[windows] + (draws * self._class_sizes[windows]).long()
        is_replaced = is_replaced & (thresholds < _REPLACEMENT_RATE) & ~batch.is_in_span & (windows > 0)
        return batch._replace(windows=torch.where(is_replaced, replacements, windows))
