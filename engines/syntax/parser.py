"""Running the exported model."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import batched
from pathlib import Path
from struct import Struct

# First, since it sets the environment in which numpy loads.
from cas_timex_engines.syntax.runtime import open_session

# isort: split
import numpy as np
from numpy.typing import NDArray

from cas_timex.cas.parses import DependencyParse
from cas_timex.core.errors import SetupError
from cas_timex_engines.syntax.features import FEATURES_PER_WORD, get_embedding_rows

FORMAT_VERSION = "1"

#: Larger runs are no faster, as their states leave the processor's cache.
_MAX_RUN_WORDS = 512
_MAX_CACHED_WORDS = 30_000
_MAX_CACHED_WORD_LENGTH = 40
_ROWS = Struct(f"{FEATURES_PER_WORD}i")


class _WordEncoder(dict[str, bytes]):
    """Maps a word to its packed embedding rows, and caches them. A hit runs no Python code."""

    def __init__(self, features: list[str]) -> None:
        self._rows = dict(zip(features, range(len(features)), strict=True))

    def __missing__(self, word: str) -> bytes:
        encoded = _ROWS.pack(*get_embedding_rows(word, self._rows))
        if len(word) <= _MAX_CACHED_WORD_LENGTH:
            if len(self) >= _MAX_CACHED_WORDS:
                self.clear()
            self[word] = encoded
        return encoded


class DependencyParser:
    """Tags and parses sentences. Each parse is the same whatever it is batched with. Safe across threads."""

    def __init__(self, path: str | Path) -> None:
        remedy = "Build one with: python -m cas_timex_engines.syntax.train"
        try:
            self._session = open_session(path)
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise SetupError(f"{path}: the file is missing or is not an ONNX model. {remedy}") from error
        metadata = self._session.get_modelmeta().custom_metadata_map
        if metadata.get("format_version") != FORMAT_VERSION:
            raise SetupError(f"{path}: this is not a syntax model of format version {FORMAT_VERSION}. {remedy}")
        self._encoder = _WordEncoder(json.loads(metadata["features"]))
        self._tags = np.array(json.loads(metadata["tags"]), dtype=object)
        self._relations = np.array(json.loads(metadata["relations"]), dtype=object)

    def parse_sentences(self, sentences: Sequence[Sequence[str]]) -> list[DependencyParse]:
        """Return a parse for each of `sentences`. Those with the same input features share one object."""
        encodings = [b"".join(map(self._encoder.__getitem__, words)) for words in sentences]
        # Features ignore the values of digits, so log lines, table cells and dates are mostly duplicates.
        # Only sentences of one length run together, so there is no padding that could change a result.
        encodings_by_length = defaultdict(list)
        for encoding in dict.fromkeys(filter(None, encodings)):
            encodings_by_length[len(encoding) // _ROWS.size].append(encoding)
        parses = {b"": DependencyParse([], [], [])}
        for length, group in encodings_by_length.items():
            for run in batched(group, max(_MAX_RUN_WORDS // length, 1), strict=False):
                parses.update(zip(run, self._run_model(run), strict=True))
        return [parses[encoding] for encoding in encodings]

    def _run_model(self, encodings: Sequence[bytes]) -> list[DependencyParse]:
        rows = np.frombuffer(b"".join(encodings), np.intc).reshape(len(encodings), -1, FEATURES_PER_WORD)
        tags, governors, relations, arcs = self._session.run(None, {"rows": rows})
        parses = list(
            map(
                DependencyParse,
                self._tags[tags].tolist(),
                governors.tolist(),
                self._relations[relations].tolist(),
                strict=False,
            )
        )
        for index, parse in enumerate(parses):
            _break_cycles(parse.governors, arcs[index])
        return parses


load_parser = cache(DependencyParser)


def _break_cycles(governors: list[int], scores: NDArray[np.float32]) -> None:
    """Break each cycle of `governors`, which were chosen independently, at the lowest cost in `scores`."""
    while cycle := _find_cycle(governors):
        subtree = set(cycle)
        while dependents := [word for word, head in enumerate(governors) if head in subtree and word not in subtree]:
            subtree.update(dependents)
        gains = scores[cycle] - scores[cycle].max(axis=1, keepdims=True)
        gains[:, list(subtree)] = -np.inf
        member, governor = divmod(int(gains.argmax()), len(governors))
        governors[cycle[member]] = governor


def _find_cycle(governors: list[int]) -> list[int]:
    """Return the words of one cycle other than the root's self-loop; empty if there is none."""
    reached_from = [-1] * len(governors)
    for start in range(len(governors)):
        word = start
        while reached_from[word] < 0:
            reached_from[word] = start
            word = governors[word]
        if reached_from[word] == start and governors[word] != word:
            cycle = [word]
            while governors[cycle[-1]] != word:
                cycle.append(governors[cycle[-1]])
            return cycle
    return []
