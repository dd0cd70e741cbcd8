"""What the parts of the benchmark share: the installations to compare, the inputs and their sizes."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.inputs import DCT, TimedInput, limit_characters, read_genres, read_languages, write_input
from benchmarks.speed.measuring import Cost, Installation, measure_command
from cas_timex import Document

CURRENT = Installation()

_SENTENCE = "The audit closed last Friday and took three weeks."
_NARRATIVE_GENRES = ("history", "wikipedia-passages")


class Sizes(NamedTuple):
    """The sizes of the inputs. With the defaults, all parts together take about ten minutes."""

    genre_characters: int = 100_000
    #: The size of a long document. The growth part also uses ten times this size.
    document_characters: int = 30_000
    long_run_characters: int = 3_000_000
    #: How often a short measurement is repeated.
    repeat_count: int = 3


SIZES = {
    "quick": Sizes(genre_characters=40_000, document_characters=10_000, long_run_characters=200_000, repeat_count=2),
    "default": Sizes(),
    "full": Sizes(genre_characters=sys.maxsize, document_characters=150_000, long_run_characters=60_000_000),
}


@dataclass
class BenchmarkContext:
    shared_directory: Path
    work_directory: Path
    sizes: Sizes
    baseline: Installation | None
    use_heideltime: bool

    @property
    def corpora(self) -> Path:
        return self.shared_directory / "corpora"

    @property
    def installations(self) -> list[Installation]:
        """The current installation, followed by the baseline if there is one."""
        return [CURRENT, *filter(None, [self.baseline])]

    @cached_property
    def genres(self) -> dict[str, TimedInput]:
        return {name: self.write_sample(name, documents) for name, documents in read_genres(self.corpora).items()}

    @cached_property
    def languages(self) -> dict[str, TimedInput]:
        return {code: self.write_sample(code, documents) for code, documents in read_languages(self.corpora).items()}

    @cached_property
    def sentence(self) -> TimedInput:
        return self.write_input("sentence", [Document("one", _SENTENCE, DCT)])

    @cached_property
    def start_costs(self) -> dict[Installation, Cost]:
        return {
            installation: installation.measure_tagging(self.sentence.path, repeat_count=self.sizes.repeat_count)
            for installation in self.installations
        }

    @cached_property
    def heideltime_start_cost(self) -> Cost:
        # The first run may install it.
        return min(self.measure_heideltime(self.sentence) for _ in range(self.sizes.repeat_count))

    def write_input(self, name: str, documents: Iterable[Document]) -> TimedInput:
        return write_input(self.work_directory / f"{name}.jsonl", documents)

    def write_sample(self, name: str, documents: Iterable[Document]) -> TimedInput:
        return self.write_input(name, limit_characters(documents, self.sizes.genre_characters))

    def measure_net_cost(self, installation: Installation, path: Path, *options: object) -> Cost:
        """Return the cost of tagging `path` by the command line, less the cost of tagging one sentence."""
        start_cost, cost = self.start_costs[installation], installation.measure_tagging(path, *options)
        return Cost(*(total - start for total, start in zip(cost, start_cost, strict=True)))

    def measure_heideltime(self, source: TimedInput) -> Cost:
        genre = "NARRATIVES" if source.path.stem in _NARRATIVE_GENRES else "NEWS"
        return measure_command(sys.executable, self.shared_directory / "peers" / "heideltime", genre, stdin=source.path)
