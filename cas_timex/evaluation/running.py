"""Tagging annotated documents with their gold annotations removed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cas_timex.cas import TIMEX
from cas_timex.core.document import Document, Timex
from cas_timex.core.settings import DEFAULT_PIPELINE
from cas_timex.evaluation.matching import get_scored_mentions
from cas_timex.pipeline import Pipeline
from cas_timex.pipeline.hooks import find_engine_classes


def tag_without_gold(documents: Sequence[Document], keep_spans: bool = False, **options: Any) -> list[Document]:
    """Return `documents` tagged, each in its own scheme unless `options` has one. `keep_spans` keeps gold spans."""
    classes = find_engine_classes(options.pop("engines", None), options.pop("pipeline", DEFAULT_PIPELINE))
    names = [engine.name for engine in classes if not (keep_spans and engine.creates_type(TIMEX))]
    tagged: dict[int, Document] = {}
    for scheme in sorted({document.scheme for document in documents}):
        pipeline = Pipeline(names, **{"scheme": scheme, **options})
        indexes = [index for index, document in enumerate(documents) if document.scheme == scheme]
        inputs = (
            replace(documents[index], timexes=_get_bare_spans(documents[index]) if keep_spans else ())
            for index in indexes
        )
        results = (document for document, _ in pipeline.tag_with_diagnostics(inputs))
        tagged.update(zip(indexes, results, strict=True))
    return [tagged[index] for index in range(len(documents))]


def _get_bare_spans(document: Document) -> tuple[Timex, ...]:
    return tuple(Timex(timex.begin, timex.end, timex.text) for timex in get_scored_mentions(document))
