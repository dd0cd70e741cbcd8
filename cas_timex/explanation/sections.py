"""Describing the sections that contain a span."""

from cas_timex.analysis.layout import Layout
from cas_timex.analysis.sections import Section, SectionKind
from cas_timex.core.spans import get_nesting_key

_SECTION_NAMES = {
    SectionKind.MESSAGE: "a quoted message",
    SectionKind.HEADING: "a heading",
    SectionKind.LIST_ITEM: "a list item",
    SectionKind.TABLE_CELL: "a table cell",
    SectionKind.FIELD: "the field",
    SectionKind.ADDRESS: "an address",
    SectionKind.CODE: "code",
    SectionKind.ANCHOR: "the definition of the anchor",
}


def describe_sections(layout: Layout, offset: int) -> str:
    """Return a line that names the sections of `layout` that contain `offset`; empty if there are none."""
    sections = sorted(layout.find_sections(offset).values(), key=get_nesting_key)
    return f"Section: {', in '.join(map(_describe_section, reversed(sections)))}." if sections else ""


def _describe_section(section: Section) -> str:
    name = f' "{section.name}"' if section.name else ""
    date = f" dated {section.value}" if section.value else ""
    return f"{_SECTION_NAMES.get(section.kind, section.kind)}{name}{date}"
