"""A text as HTML with its time expressions marked. `page.css` gives the marks their colours and their tooltips."""

from collections.abc import Callable, Iterable
from html import escape

from cas_timex.core.rendering.nesting import StartTag, iter_inline_events
from cas_timex.core.safe_xml import to_xml_safe
from cas_timex.core.timex import TIMEX_TYPES, Timex


def render_highlights(text: str, timexes: Iterable[Timex], css_class: Callable[[Timex], str] = lambda _: "") -> str:
    """Return an element to put inside one of the class "cas-timex". `css_class` gives a mark an extra class.

    The element's text has the same offsets as `text`.
    """
    # An HTML parser reads CR LF as one character.
    text = text.replace("\r\n", " \n")
    parts = [
        _render_start_tag(event.timex, css_class(event.timex))
        if isinstance(event, StartTag)
        else "</mark>"
        if event is None
        else escape_text(event)
        for event in iter_inline_events(text, timexes)
    ]
    return f'<div class="text" dir="auto">{"".join(parts)}</div>'


def escape_text(text: str) -> str:
    """Escape `text` for an element's content or a quoted attribute."""
    return escape(to_xml_safe(text))


def get_css_class(type_: str | None) -> str:
    return type_.lower() if type_ in TIMEX_TYPES else "untyped"


def _render_start_tag(timex: Timex, css_class: str) -> str:
    fields = (timex.type, timex.value or "no value", timex.zone, timex.mod, timex.quant, timex.freq)
    confidence = None if timex.confidence is None else f"confidence {timex.confidence:.0%}"
    tooltip = "\n".join(filter(None, (" ".join(filter(None, fields)), timex.rrule, confidence)))
    attributes = {
        "class": f"{get_css_class(timex.type)} {css_class}".strip(),
        "data-tip": tooltip,
        "aria-description": tooltip,
    }
    pairs = "".join(f' {name}="{escape_text(value)}"' for name, value in attributes.items())
    return f'<mark tabindex="0"{pairs}>'
