"""Formatting the learners' decisions as text."""

from collections.abc import Iterator, Sequence

from cas_timex.ccg.span_analysis import MentionParse
from cas_timex.explanation.tracing import EngineStep
from cas_timex.learning import Decision
from cas_timex.terms.syntax import format_term

_MAX_FEATURES, _MAX_RUNNERS_UP = 6, 3
_MIN_WEIGHT_DIFFERENCE = 0.005


def find_winning_parse(parses: Sequence[MentionParse], steps: Sequence[EngineStep]) -> MentionParse:
    """Return the one of `parses` from which the best decision of a learner is derived, or else the first."""
    terms = {best.reading.meaning.term for step in steps for best in step.decisions[:1] if best.reading}
    return next((parse for parse in parses if parse.reading.meaning.term in terms), parses[0])


def describe_step(step: EngineStep) -> Iterator[str]:
    best, *others = step.decisions
    yield f"{step.engine}:"
    yield from _describe_outcome(best, "  ")
    yield from _describe_features(best, others[0] if others else None)
    if others:
        yield "  Runners-up:"
        for other in others[:_MAX_RUNNERS_UP]:
            yield from _describe_outcome(other, "    ")


def _describe_outcome(decision: Decision, indent: str) -> Iterator[str]:
    term = f": {format_term(decision.reading.meaning.term)}" if decision.reading else ""
    yield f"{indent}{decision.probability:.3f}  {decision.outcome}{term}"
    for detail in decision.details:
        yield f"{indent}       {detail}"


def _describe_features(best: Decision, runner_up: Decision | None) -> Iterator[str]:
    """Yield the features whose contributions differ most between `best` and `runner_up`. Shared ones cancel out."""
    other_features = runner_up.features if runner_up else {}
    differences = {
        name: best.features.get(name, 0.0) - other_features.get(name, 0.0)
        for name in {**best.features, **other_features}
    }
    strongest = sorted(
        (n for n in differences if abs(differences[n]) >= _MIN_WEIGHT_DIFFERENCE),
        key=lambda n: (-abs(differences[n]), n),
    )
    if strongest:
        yield f"  Features for (+) and against (-){', compared with the runner-up' if runner_up else ''}:"
    for name in strongest[:_MAX_FEATURES]:
        yield f"    {differences[name]:+.2f}  {name}{'' if name in best.features else '  (of the runner-up)'}"
