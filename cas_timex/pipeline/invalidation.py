"""Removing the results in a CAS that other options, files, engines or another creation time produced."""

from collections.abc import Collection, Mapping

from cas_timex.analysis.occupancy import SpanOccupancy
from cas_timex.cas import (
    CANDIDATE,
    DEPENDENCY,
    DOCUMENT_TIME,
    INTERPRETATION,
    LINK,
    POS,
    SECTION,
    SENTENCE,
    TIMEX,
    TOKEN,
    Annotation,
    Cas,
    add_all,
    has_annotations,
    remove,
    select,
    text_of,
)
from cas_timex.cas.provenance import Edits, get_row
from cas_timex.cas.record import get_executed_engines, remove_run_records
from cas_timex.cas.timexes import clear_timex, is_system_annotation
from cas_timex.cas.types import REJECTION
from cas_timex.core.errors import InputError
from cas_timex.pipeline.engine import Engine
from cas_timex.pipeline.hooks import get_installed_engines

#: An engine that requires one of these types depends on the creation time.
_DATED_TYPES = frozenset([DOCUMENT_TIME, TIMEX, INTERPRETATION])
#: The pipeline removes annotations of these types itself, so their engines need no `own_annotations`.
_MANAGED_TYPES = _DATED_TYPES | {SECTION, CANDIDATE, LINK}
#: These are never removed, because other annotations refer to them and a person's edits to them are undetectable.
_SYNTAX_TYPES = frozenset([SENTENCE, TOKEN, POS, DEPENDENCY])


def find_changed_engines(cas: Cas, current: Mapping[str, str], recorded: Mapping[str, str]) -> set[str]:
    """Return the executed engines whose results a pipeline with the `current` engine fingerprints would not give."""
    executed, installed = get_executed_engines(cas), get_installed_engines()
    changed, follows_new_engine = set(), False
    for name, fingerprint in current.items():
        if name not in executed:
            follows_new_engine = True
        elif follows_new_engine or recorded.get(name) != fingerprint:
            engine = installed[name]
            if _MANAGED_TYPES.intersection(engine.requires) or _is_reversible(engine, cas):
                changed.add(name)
    return changed


def find_replaced_engines(cas: Cas, names: Collection[str]) -> set[str]:
    """Return the executed engine that gave the values, if the engines in `names` start over and use another."""
    executed, installed = set(get_executed_engines(cas)), get_installed_engines()
    resolvers = {name for name, engine in installed.items() if INTERPRETATION in engine.assigns}
    # Without an engine in common, this run continues a chain of processes.
    if executed.isdisjoint(names) or not resolvers.intersection(names) - executed:
        return set()
    return (resolvers & executed).difference(names)


def find_dated_engines(cas: Cas, names: Collection[str]) -> set[str]:
    """Return the executed engines whose results depend on the creation time.

    Sections depend on it only for ambiguous dates, so they are kept unless their engine is in `names` to redo them.
    """
    return {
        engine.name
        for engine in _list_executed_classes(cas)
        if _DATED_TYPES.intersection(engine.requires) or (SECTION in engine.assigns and engine.name in names)
    }


def invalidate_results(cas: Cas, names: Collection[str], edits: Edits) -> None:
    """Remove the results of the engines in `names` and of their dependents, and record that they have not run.

    `edits` are preserved. If an engine's results cannot be identified, raise InputError and change nothing.
    """
    engines = _add_dependents(cas, names)
    stale: list[Annotation] = []
    for engine in engines:
        if not _is_reversible(engine, cas):
            raise _create_refusal(engine.name)
        stale += engine.own_annotations(cas) or ()
    types = {name for engine in engines for name in engine.assigns}
    if CANDIDATE in types:
        stale += [*select(cas, CANDIDATE), *select(cas, LINK)]
    if SECTION in types:
        stale += [section for section in select(cas, SECTION) if get_row(section, SECTION) not in edits.added]
    if DOCUMENT_TIME in types:
        stale += [time for time in select(cas, DOCUMENT_TIME) if time.source not in (None, "", "document", "option")]
    for annotation in {id(annotation): annotation for annotation in stale}.values():
        remove(cas, annotation)
    if first := next((engine for engine in engines if TIMEX in engine.assigns), None):
        _invalidate_timexes(cas, edits, keep_spans=not first.creates_type(TIMEX))
    remove_run_records(cas, {engine.name for engine in engines}, types)


def remove_rejected_timexes(cas: Cas) -> None:
    """Remove the engines' time expressions that overlap a Rejection, which marks one that a person deleted."""
    if has_annotations(cas, REJECTION):
        rejected = SpanOccupancy(len(text_of(cas)), [(item.begin, item.end) for item in select(cas, REJECTION)])
        for annotation in [*filter(is_system_annotation, select(cas, TIMEX)), *select(cas, INTERPRETATION)]:
            if not rejected.is_span_free(annotation.begin, annotation.end):
                remove(cas, annotation)


def _list_executed_classes(cas: Cas) -> list[type[Engine]]:
    try:
        return [get_installed_engines()[name] for name in get_executed_engines(cas)]
    except KeyError as error:
        raise _create_refusal(error.args[0]) from None


def _is_reversible(engine: type[Engine], cas: Cas) -> bool:
    return bool(engine.assigns and _MANAGED_TYPES.issuperset(engine.assigns)) or engine.own_annotations(cas) is not None


def _add_dependents(cas: Cas, names: Collection[str]) -> list[type[Engine]]:
    """Return the executed engines in `names`, and those whose input they produced, in the order of execution."""
    executed = _list_executed_classes(cas)
    outdated: list[type[Engine]] = []
    types: set[str] = set()
    for engine in executed:
        requires_outdated_type = (types - _SYNTAX_TYPES).intersection(engine.requires)
        # Engines read sections, candidates and the creation time without requiring them.
        may_read_outdated_type = types & (_MANAGED_TYPES | _SYNTAX_TYPES) and _is_reversible(engine, cas)
        if engine.name in names or requires_outdated_type or may_read_outdated_type:
            outdated.append(engine)
            types.update(engine.assigns)
    # A resolver drops and rescores the spans of a detector, so neither can be redone alone.
    others = {
        engine.name for engine in executed if TIMEX in types and TIMEX in engine.assigns and engine not in outdated
    }
    return _add_dependents(cas, others.union(names)) if others else outdated


def _invalidate_timexes(cas: Cas, edits: Edits, keep_spans: bool) -> None:
    """`keep_spans` is True if the spans came with the input, and engines only gave them values."""
    timexes = select(cas, TIMEX)
    deleted = {row[:2] for row in edits.removed_timexes} - {(timex.begin, timex.end) for timex in timexes}
    add_all(cas, REJECTION, sorted((int(begin or 0), int(end or 0)) for begin, end in deleted))
    edits.removed_timexes.clear()
    for timex in filter(is_system_annotation, timexes):
        if get_row(timex, TIMEX) in edits.added:
            timex.confidence = None
        elif keep_spans:
            clear_timex(timex)
        else:
            remove(cas, timex)
    for interpretation in select(cas, INTERPRETATION):
        remove(cas, interpretation)


def _create_refusal(engine_name: str) -> InputError:
    return InputError(
        "It was tagged with another creation time, other options or another release, and the annotations of the "
        f'engine "{engine_name[:80]}" cannot be distinguished from others. Tag the original input.'
    )
