"""Section annotations."""

from collections.abc import Sequence
from operator import itemgetter

from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.cas.access import Cas, add_all, get_cached_analysis, read_table
from cas_timex.cas.types import SECTION

_KINDS = {str(kind): kind for kind in SectionKind}


def write_sections(cas: Cas, sections: Sequence[Section]) -> None:
    if sections:
        sections = sorted(sections, key=itemgetter(0, 1))
        _, _, kinds, names, values, levels = zip(*sections, strict=True)
        spans = [section[:2] for section in sections]
        add_all(cas, SECTION, spans, kind=list(map(str, kinds)), name=names, value=values, level=levels)


def read_sections(cas: Cas) -> list[Section]:
    """Return the sections of `cas` in offset order; none if the `structure` engine has not run.

    Callers share the list and must not modify it.
    """
    return get_cached_analysis(cas, Section, (SECTION,), lambda: _build_sections(cas))


def _build_sections(cas: Cas) -> list[Section]:
    table = read_table(cas, SECTION)
    rows = zip(table.begins, table.ends, *map(table.get_column, ("kind", "name", "value", "level")), strict=True)
    return [
        Section(begin, end, _KINDS[kind], name, value, level or 0)
        for begin, end, kind, name, value, level in rows
        if kind in _KINDS
    ]
