"""Documents and their time expressions as plain values: the input and the output of a pipeline."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import Literal

from cas_timex.core.rendering.page import render_fragment, render_section
from cas_timex.core.timex import TIMEX_TYPES, Alternative, Anchor, Bounds, Excerpt, Interval, Period, Span, Timex

__all__ = [
    "TIMEX_TYPES",
    "Alternative",
    "Anchor",
    "Bounds",
    "Document",
    "Excerpt",
    "Interval",
    "Period",
    "Scheme",
    "Span",
    "Timex",
    "Timexes",
]

Scheme = Literal["timex3", "timex2"]


@dataclass(frozen=True, slots=True)
class Document:
    """A text with its creation time and, once tagged or when read from a corpus, its time expressions."""

    id: str
    text: str
    dct: str | None = None
    timexes: tuple[Timex, ...] = ()
    dct_source: str | None = None
    #: The annotation standard that `timexes` follow.
    scheme: Scheme = "timex3"
    #: The spans that were annotated completely. None means the whole text.
    reviewed: tuple[Span, ...] | None = None
    #: The dates of events and defined terms that phrases count from, as (name, date) pairs.
    anchors: tuple[tuple[str, str], ...] = ()
    #: True if a reader extracted `text`, so that offsets do not refer to the file as it is saved.
    is_extracted: bool = False
    #: For a PDF: the offset at which each page starts.
    page_offsets: tuple[int, ...] = ()
    #: What the reader left out, such as a mail's attachments. Each message is one line.
    warnings: tuple[str, ...] = ()
    #: The code of the language of `text`, such as "en". None means that it is not stated.
    language: str | None = None
    periods: tuple[Period, ...] = ()

    def get_page_number(self, offset: int) -> int | None:
        """Return the number, from 1, of the page that contains `offset`, or None if the document has no pages."""
        return bisect_right(self.page_offsets, offset) or None

    def describe_dct(self) -> str:
        """Return the DCT and its source as a phrase, such as "DCT 2024-03-13, from the dateline"."""
        return f"DCT {self.dct}, from the {self.dct_source or 'document'}" if self.dct else "no DCT"

    def render_html(self) -> str:
        """Return an HTML section that shows the text with its time expressions marked."""
        count = len(self.timexes)
        summary = f"{count:,} time expression{'' if count == 1 else 's'}; {self.describe_dct()}"
        return render_section(self.id, summary, self.text, self.timexes, self.periods)

    def _repr_html_(self) -> str:
        """Return the notebook view: the marked text beside a timeline."""
        return render_fragment(self.render_html())


class Timexes(list[Timex]):
    """The time expressions of one text: a list that a notebook shows within that text."""

    def __init__(self, document: Document) -> None:
        super().__init__(document.timexes)
        self._document = document

    @property
    def periods(self) -> tuple[Period, ...]:
        """The periods of the text."""
        return self._document.periods

    def _repr_html_(self) -> str:
        return replace(self._document, timexes=tuple(self))._repr_html_()
