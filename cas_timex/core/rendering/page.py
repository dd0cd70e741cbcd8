"""The self-contained HTML page, and the same view for a notebook.

Each document is one section, written as soon as it is tagged. The scripts build the timeline from all the sections.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from cas_timex.core.rendering.highlight import escape_text, render_highlights
from cas_timex.core.rendering.timeline_data import render_timeline_data
from cas_timex.core.timex import Period, Timex

PAGE_END = "</body>\n</html>\n"
# The page needs nothing from outside, so it may load nothing.
_CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"
#: They share one scope, and each uses only the earlier ones.
_SCRIPTS = ("time.js", "axis.js", "entries.js", "drawing.js", "list.js", "documents.js", "timeline.js")


def render_page_start(title: str, style: str = "") -> str:
    """Return the page up to its content, which goes in an element of the class "cas-timex". `PAGE_END` follows it."""
    return (
        '<!DOCTYPE html>\n<html lang="en" class="cas-timex-page">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_CONTENT_SECURITY_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{escape_text(title)}</title>\n<link rel="icon" href="data:,">\n'
        f"<style>\n{_read_resource('page.css')}{style}</style>\n</head>\n<body>\n"
    )


def render_view_start() -> str:
    """Return the markup before the sections of the documents, which share one timeline."""
    return (
        f"<style>\n{_read_resource('timeline.css')}</style>\n"
        '<div class="cas-timex"><div class="columns"><div class="documents" role="region" aria-label="Documents">\n'
    )


def render_view_end() -> str:
    script = "".join(map(_read_resource, _SCRIPTS))
    timeline = _read_resource("timeline.html")
    return f'</div>{timeline}</div></div>\n<script>\n(() => {{\n"use strict";\n{script}}})();\n</script>\n'


def render_section(title: str, summary: str, text: str, timexes: Sequence[Timex], periods: Iterable[Period]) -> str:
    """Return the section of one document: its `title`, a line of `summary`, and `text` with `timexes` marked."""
    body = render_highlights(text, timexes) + render_timeline_data(timexes, periods)
    return f"<section>{_render_header(title, summary)}{body}</section>\n"


def render_error_section(title: str, message: str) -> str:
    """Return the section of a document that could not be tagged, with the error `message`."""
    return f'<section class="failed">{_render_header(title, f"Not tagged. {message}")}</section>\n'


def _render_header(title: str, summary: str) -> str:
    heading = f"<h2>{escape_text(title)}</h2>" if title else ""
    return f'<header>{heading}<p class="about">{escape_text(summary)}</p></header>'


def render_fragment(section: str) -> str:
    """Return `section` with its styles and its timeline, for embedding in another page such as a notebook."""
    return f"<style>\n{_read_resource('page.css')}</style>\n{render_view_start()}{section}{render_view_end()}"


@cache
def _read_resource(name: str) -> str:
    return files("cas_timex.core.rendering").joinpath(name).read_text(encoding="utf-8")
