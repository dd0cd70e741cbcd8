"""The description of a run that is sent to each worker, and the pipeline that a worker loads for it."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypedDict
from uuid import UUID, uuid4

from cas_timex.core.document import Scheme
from cas_timex.core.settings import Direction
from cas_timex.formats.source import ReadOptions
from cas_timex.pipeline import Pipeline


class PipelineOptions(TypedDict, total=False):
    """The keywords of `Pipeline` that the user gave. `Pipeline` and `Settings` hold the defaults."""

    dct: str
    language: str
    anchors: tuple[tuple[str, str], ...]
    pipeline: str
    engines: str
    scheme: Scheme
    model: str | Path
    lexicons: tuple[Path, ...]
    prefer: Direction
    day_first: bool
    holiday_country: str
    fiscal_year_start: int
    min_confidence: float
    engine_options: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class PipelineSpec:
    """Equal only within one run, so a cluster worker reads the lexicon and the model again for the next run."""

    options: PipelineOptions = field(compare=False)
    run_id: UUID = field(default_factory=uuid4)


@dataclass(frozen=True, slots=True)
class Job:
    """Everything that a worker needs to tag a batch."""

    pipeline_spec: PipelineSpec
    read_options: ReadOptions
    format_name: str
    include_text: bool = False
    has_one_document: bool = False
    #: The `Pipeline.fingerprint` that every worker must have, or None to skip the check.
    fingerprint: str | None = None


@lru_cache(maxsize=2)
def load_pipeline(spec: PipelineSpec) -> Pipeline:
    """Return the pipeline of `spec`, which is loaded once in each process."""
    return Pipeline(**spec.options)


def load_fingerprint(spec: PipelineSpec) -> str:
    return load_pipeline(spec).fingerprint
