"""The file of exported decisions. This module and the torch modules import nothing from cas_timex."""

import json
import lzma
from collections.abc import Sequence
from math import exp
from pathlib import Path
from typing import NamedTuple

FOLD_COUNT = 4
#: The fold of a document that is always trained on.
NO_FOLD = -1
#: The network runs only if the best option's linear probability is below this.
MAX_LINEAR_PROBABILITY = 0.95


class Choice(NamedTuple):
    """One decision of the detector or the resolver about the tokens from `start` to `stop` of a sentence."""

    engine: str
    corpus: str
    fold: int
    #: The words, the tags and the relations of the sentence.
    sentence: list[list[str]]
    start: int
    stop: int
    #: The properties of each option, which are the names of its feature groups.
    options: list[list[str]]
    #: The score of each option, from a linear model that was trained without `fold`.
    linear_scores: list[float]
    #: Empty if the decision has no label.
    is_correct: list[bool]


def is_in_doubt(linear_scores: Sequence[float]) -> bool:
    best_score = max(linear_scores)
    return sum(exp(score - best_score) for score in linear_scores) > 1 / MAX_LINEAR_PROBABILITY


def write_choices(choices: list[Choice], path: Path) -> None:
    path.write_bytes(lzma.compress(json.dumps(choices, separators=(",", ":")).encode(), preset=2))


def read_choices(path: Path) -> list[Choice]:
    return [Choice(*fields) for fields in json.loads(lzma.decompress(path.read_bytes()))]
