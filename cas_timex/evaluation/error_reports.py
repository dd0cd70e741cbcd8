"""An evaluation's errors, as lines of text and as a page with gold beside predicted."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cas_timex.core.document import Document, Timex
from cas_timex.core.rendering.highlight import escape_text, render_highlights
from cas_timex.core.rendering.page import PAGE_END, render_page_start
from cas_timex.evaluation.errors import TaggingError, find_errors
from cas_timex.formats.table import to_one_line

_CONTEXT_LENGTH = 40
_STYLE = """
.cas-timex .sides { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2rem; }
.cas-timex .sides > * { min-width: 0; }
.cas-timex .sides h3 { margin: 0; font-size: .85rem; color: var(--faint); }
.cas-timex mark.wrong { outline: 2px solid light-dark(#cf222e, #ff7b72); }
.cas-timex table { margin-bottom: 1rem; border-collapse: collapse; font-size: .85rem; }
.cas-timex :is(th, td) { padding: 0 1.5rem 0 0; text-align: left; }
"""


class Headings(NamedTuple):
    """The terms that a report uses for its two sides and their differences."""

    first: str
    second: str
    difference: str
    #: Replacements for the values of `TaggingError.kind`.
    kinds: dict[str, str]


EVALUATION_HEADINGS = Headings("Gold", "Predicted", "error", {})
COMPARISON_HEADINGS = Headings("A", "B", "difference", {"missed": "only in A", "spurious": "only in B"})


def _format_timex(timex: Timex | None) -> str:
    if timex is None:
        return "-"
    values = " or ".join(filter(None, (timex.value, *timex.other_values)))
    return " ".join(filter(None, (f'"{timex.text}"', timex.type, values)))


def format_error_lines(
    pairs: Iterable[tuple[Document, Document]], headings: Headings = EVALUATION_HEADINGS
) -> Iterator[str]:
    """Yield a tab-separated line for each error: document and offset, kind, gold, predicted, and context."""
    for gold, predicted in pairs:
        for error in find_errors(gold, predicted):
            begin, end = error.timex.begin, error.timex.end
            context = gold.text[max(begin - _CONTEXT_LENGTH, 0) : end + _CONTEXT_LENGTH]
            yield "\t".join(
                map(to_one_line, (f"{gold.id}:{begin}", *_format_cells(error, headings), f"...{context}..."))
            )


def _format_cells(error: TaggingError, headings: Headings) -> tuple[str, str, str]:
    return headings.kinds.get(error.kind, error.kind), _format_timex(error.gold), _format_timex(error.predicted)


def render_error_page(pairs: Iterable[tuple[Document, Document]], headings: Headings = EVALUATION_HEADINGS) -> str:
    """Return an HTML page that shows each of the (gold, predicted) `pairs` that has errors."""
    sections = [_render_section(*pair, errors, headings) for pair in pairs if (errors := find_errors(*pair))]
    summary = f"{len(sections):,} document(s) with {headings.difference}s. Mentions with a red outline differ."
    body = f'<div class="cas-timex"><p class="about">{summary}</p>{"".join(sections)}</div>\n'
    return render_page_start(f"cas-timex {headings.difference}s", _STYLE) + body + PAGE_END


def _render_section(gold: Document, predicted: Document, errors: Sequence[TaggingError], headings: Headings) -> str:
    error_ids = {id(timex) for error in errors for timex in error[1:]}
    rows = "".join(
        f"<tr><td>{'</td><td>'.join(map(escape_text, _format_cells(error, headings)))}</td></tr>" for error in errors
    )
    sides = "".join(
        render_highlights(side.text, side.timexes, lambda timex: "wrong" if id(timex) in error_ids else "")
        for side in (gold, predicted)
    )
    return (
        f'<section><h2>{escape_text(gold.id)}</h2><p class="about">{escape_text(predicted.describe_dct())}</p>'
        f"<table><tr><th>{headings.difference.capitalize()}</th>"
        f"<th>{headings.first}</th><th>{headings.second}</th></tr>{rows}</table>"
        f'<div class="sides"><h3>{headings.first}</h3><h3>{headings.second}</h3>{sides}</div></section>\n'
    )
