"""Running a pipeline one engine at a time, and asking each learner for its decisions on some spans."""

from collections.abc import Iterable
from typing import NamedTuple

from cas_timex.cas import TIMEX, Cas, select
from cas_timex.cas.candidates import read_candidates
from cas_timex.core.document import Document, Span
from cas_timex.learning import Decision, Learner
from cas_timex.pipeline import Pipeline
from cas_timex.pipeline.pipeline import run_engine


class EngineStep(NamedTuple):
    """What one engine did with one span."""

    engine: str
    #: The most probable first.
    decisions: list[Decision]
    was_mention: bool
    is_mention: bool


def trace_spans(pipeline: Pipeline, document: Document, spans: Iterable[Span]) -> dict[Span, list[EngineStep]]:
    steps: dict[Span, list[EngineStep]] = {span: [] for span in spans}
    cas = pipeline.to_cas(document)
    pipeline.prepare(cas)
    for engine in pipeline.engines:
        spans_before = _get_mention_spans(cas)
        decisions = {span: _get_decisions(engine, cas, span) for span in steps} if isinstance(engine, Learner) else {}
        run_engine(engine, [cas])
        spans_after = _get_mention_spans(cas)
        for span, span_steps in steps.items():
            span_steps.append(
                EngineStep(engine.name, decisions.get(span, []), span in spans_before, span in spans_after)
            )
    return steps


def _get_mention_spans(cas: Cas) -> set[Span]:
    return {(timex.begin, timex.end) for timex in select(cas, TIMEX)}


def _get_decisions(learner: Learner, cas: Cas, span: Span) -> list[Decision]:
    if decisions := learner.explain_span(cas, *span):
        return decisions
    # A TIMEX2 extent may extend past the candidate that was judged.
    candidate = read_candidates(cas).match_span(*span)
    is_extended = candidate and candidate.begin == span[0] and learner.settings.scheme == "timex2"
    return learner.explain_span(cas, candidate.begin, candidate.end) if candidate and is_extended else []
