"""The output formats."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cas_timex.cas.access import Cas
from cas_timex.cas.serialization import write_json_cas, write_xmi
from cas_timex.core.document import Document
from cas_timex.core.rendering import page
from cas_timex.formats.csv_output import CSV_HEADER, write_csv
from cas_timex.formats.ics import ICS_FOOTER, ICS_HEADER, write_ics
from cas_timex.formats.inline import write_timeml, write_timex2
from cas_timex.formats.jsonl import write_jsonl, write_jsonl_error
from cas_timex.formats.table import write_table, write_titled_table


class Tagged(NamedTuple):
    #: As the input gave it.
    id: str | int
    document: Document
    cas: Cas
    #: Whether the run has no other document.
    is_only_document: bool
    #: Whether JSONL output carries the text even if no reader extracted it.
    include_text: bool = False


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    extension: str
    write: Callable[[Tagged], str]
    #: Whether a file can hold several documents.
    supports_multiple_documents: bool = False
    header: Callable[[], str] = str
    footer: Callable[[], str] = str
    #: Returns the output for a failed document, from its id and the error message.
    write_error: Callable[[str | int, str], str] = lambda _id, _message: ""
    needs_typesystem: bool = False


_FORMATS = (
    Format(
        "table",
        ".txt",
        lambda tagged: (write_table if tagged.is_only_document else write_titled_table)(tagged.document),
        supports_multiple_documents=True,
    ),
    Format(
        "jsonl",
        ".jsonl",
        lambda tagged: write_jsonl(tagged.document, tagged.id, tagged.include_text),
        supports_multiple_documents=True,
        write_error=write_jsonl_error,
    ),
    Format(
        "csv",
        ".csv",
        lambda tagged: write_csv(tagged.document),
        supports_multiple_documents=True,
        header=lambda: CSV_HEADER,
    ),
    Format(
        "ics",
        ".ics",
        lambda tagged: write_ics(tagged.document),
        supports_multiple_documents=True,
        header=lambda: ICS_HEADER,
        footer=lambda: ICS_FOOTER,
    ),
    Format("xmi", ".xmi", lambda tagged: write_xmi(tagged.cas), needs_typesystem=True),
    Format("json-cas", ".json", lambda tagged: write_json_cas(tagged.cas)),
    Format("timeml", ".tml", lambda tagged: write_timeml(tagged.document)),
    Format("timex2", ".xml", lambda tagged: write_timex2(tagged.document)),
    Format(
        "html",
        ".html",
        lambda tagged: tagged.document.render_html(),
        supports_multiple_documents=True,
        header=lambda: page.render_page_start("Time expressions") + page.render_view_start(),
        footer=lambda: page.render_view_end() + page.PAGE_END,
        write_error=lambda id_, message: page.render_error_section(str(id_), message),
    ),
)
FORMATS = {format_.name: format_ for format_ in _FORMATS}
