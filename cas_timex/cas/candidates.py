"""Candidate and Link annotations. This is the one module in which a reading has a text form."""

from collections.abc import Iterable
from functools import lru_cache

from cas_timex.analysis.candidates import Candidate, Candidates
from cas_timex.cas.access import Cas, add_all, get_cached_analysis, has_annotations, select
from cas_timex.cas.types import CANDIDATE, LINK
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.ccg.links import RangeLink
from cas_timex.ccg.readings import Reading, build_reading
from cas_timex.core.errors import InputError
from cas_timex.terms.syntax import format_term, parse_term

# Precedes the category of a reading that has elided words.
_ELISION_PREFIX = "SHARED_"
_TYPES = (CANDIDATE, LINK)


def write_candidates(cas: Cas, candidates: Candidates) -> None:
    """Add `candidates` and their links. The readings are formatted only if something reads the annotations."""
    is_first_write = not (has_annotations(cas, CANDIDATE) or has_annotations(cas, LINK))
    spans = [candidate[:2] for candidate in candidates]
    add_all(cas, CANDIDATE, spans, readings=lambda: [format_readings(candidate.readings) for candidate in candidates])
    if links := sorted(candidates.links, key=lambda link: link[:2]):
        kinds, connectors = [link.kind.value for link in links], [link.connector for link in links]
        add_all(cas, LINK, [link[:2] for link in links], kind=kinds, connector=connectors)
    if is_first_write:
        get_cached_analysis(cas, Candidates, _TYPES, lambda: _build_candidates(candidates, links))


def read_candidates(cas: Cas) -> Candidates:
    """Return the candidates of `cas`. Engines share the result, so it must not be modified."""
    return get_cached_analysis(cas, Candidates, _TYPES, lambda: _parse_candidates(cas))


def _parse_candidates(cas: Cas) -> Candidates:
    candidates = [Candidate(c.begin, c.end, parse_readings(c.readings or "")) for c in select(cas, CANDIDATE)]
    links = [
        RangeLink(link.begin, link.end, LinkKind(link.kind), link.connector or "")
        for link in select(cas, LINK)
        if link.kind in LinkKind
    ]
    return _build_candidates(candidates, links)


def _build_candidates(candidates: Iterable[Candidate], links: Iterable[RangeLink]) -> Candidates:
    return Candidates([candidate for candidate in candidates if candidate.readings], links)


def format_readings(readings: Iterable[Reading]) -> str:
    """Return one line for each reading: its term, category, groups and entries, separated by tabs."""
    return "\n".join(map(_format_reading, readings))


@lru_cache(maxsize=8192)
def _format_reading(reading: Reading) -> str:
    category = _ELISION_PREFIX * reading.has_elided_words + reading.category
    return "\t".join((format_term(reading.meaning.term), category, " ".join(reading.groups), " ".join(reading.entries)))


@lru_cache(maxsize=4096)
def parse_readings(serialized: str) -> tuple[Reading, ...]:
    """Return the readings that `format_readings` wrote."""
    try:
        return tuple(filter(None, map(_parse_reading, serialized.split("\n"))))
    except ValueError as error:
        raise InputError(f"A Candidate annotation is damaged ({error}). Tag the original input again.") from None


def _parse_reading(line: str) -> Reading | None:
    term, category, groups, entries = line.split("\t")
    return build_reading(
        parse_term(term),
        category.removeprefix(_ELISION_PREFIX),
        tuple(groups.split()),
        tuple(entries.split()),
        category.startswith(_ELISION_PREFIX),
    )
