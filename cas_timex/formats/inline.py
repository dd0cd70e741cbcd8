"""TimeML and TIMEX2: text with its time expressions marked inline."""

import re
from collections.abc import Callable, Container, Mapping
from decimal import Decimal
from html import escape

from lxml import etree

from cas_timex.core.document import Anchor, Document, Scheme, Timex
from cas_timex.core.errors import InputError
from cas_timex.core.rendering.nesting import StartTag, iter_inline_events
from cas_timex.core.safe_xml import Element, parse_xml, to_xml_safe
from cas_timex.formats.timeml_links import DCT_ID, link_timexes

_TIMEX_TAGS = ("TIMEX3", "TIMEX2")
_DCT_TAGS = ("DCT", "DATETIME", "DATE_TIME")
_ROOT_TAGS = ("TIMEML", "DOC")
# TERN and ACE files are SGML, where an ampersand may stand alone.
_BARE_AMPERSAND = re.compile(
    r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)", re.DOTALL
)
_AMOUNT = r"X|\d+(?:\.\d+)?"
_DURATION_WITH_WEEKS = re.compile(
    rf"P(?P<larger>(?:(?:{_AMOUNT})[YM])*)(?P<weeks>{_AMOUNT})W(?:(?P<days>{_AMOUNT})D)?(?P<time>(?:T.+)?)"
)
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def read_inline(markup: str, name: str, location: str) -> Document:
    """Return the content of TEXT, or else of all `markup`, with its mentions. The DCT is not one of them."""
    markup = _BARE_AMPERSAND.sub(lambda match: match[1] or "&amp;", to_xml_safe(markup))
    root = parse_xml(markup.encode(), location, "utf-8")
    elements_by_tag: dict[str, list[Element]] = {}
    for element in root.iter():
        elements_by_tag.setdefault(_get_tag(element), []).append(element)
    if _get_tag(root) == "TYPESYSTEMDESCRIPTION":
        raise InputError(f"{location}: this is a UIMA type system, not a document. Give it with --typesystem.")
    if not any(tag in elements_by_tag for tag in (*_ROOT_TAGS, *_TIMEX_TAGS, "TEXT")):
        raise InputError(
            f"{location}: this XML, with the root <{etree.QName(root).localname}>, is not TimeML, TIMEX2 or XMI. "
            "Put the text in a <TEXT> element, or in a .txt file."
        )
    body, *others = elements_by_tag.get("TEXT", [root])
    if others:
        raise InputError(f"{location}: it has {len(others) + 1} TEXT elements. Put each document in a file of its own.")
    is_timex2 = "TIMEX2" in elements_by_tag or (_get_tag(root) == "DOC" and "TIMEX3" not in elements_by_tag)
    scheme: Scheme = "timex2" if is_timex2 else "timex3"
    marked = [element for tag in _TIMEX_TAGS for element in elements_by_tag.get(tag, [])]
    dct_element = next(filter(_is_creation_time, marked), None)
    text, spans = flatten_element(body, _TIMEX_TAGS)
    timexes = [
        _convert_element(element, begin, end, text) for element, begin, end in spans if element is not dct_element
    ]
    if dct_element is not None:
        dct = _get_value(_get_attributes(dct_element))
    else:
        dct = next(
            ("".join(elements_by_tag[tag][0].itertext()).strip() for tag in _DCT_TAGS if tag in elements_by_tag), None
        )
    return Document(name, text, dct or None, tuple(timexes), scheme=scheme)


def _get_tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2].upper()


def _get_attributes(element: Element) -> dict[str, str]:
    return {name.lower(): value.strip() for name, value in element.items() if value.strip()}


def _get_value(attributes: Mapping[str, str]) -> str | None:
    return attributes.get("value") or attributes.get("val")


def _is_creation_time(element: Element) -> bool:
    in_header = any(_get_tag(ancestor) in _DCT_TAGS for ancestor in element.iterancestors())
    return in_header or _get_attributes(element).get("functionindocument") == "CREATION_TIME"


def flatten_element(body: Element, tags: Container[str]) -> tuple[str, list[tuple[Element, int, int]]]:
    """Return the text of `body`, and the offsets of each non-empty element of `tags` in it, outermost first."""
    parts: list[str] = []
    length = 0
    begins: dict[Element, int] = {}
    ends: dict[Element, int] = {}
    for event, element in etree.iterwalk(body, events=("start", "end")):
        if _get_tag(element) in tags:
            (begins if event == "start" else ends)[element] = length
        part = element.text if event == "start" else None if element is body else element.tail
        parts.append(part or "")
        length += len(parts[-1])
    return "".join(parts), [
        (element, begin, ends[element]) for element, begin in begins.items() if ends[element] > begin
    ]


def _convert_element(element: Element, begin: int, end: int, text: str) -> Timex:
    attributes = _get_attributes(element)
    anchor = attributes.get("anchor_val")
    return Timex(
        begin,
        end,
        text[begin:end],
        "SET" if attributes.get("set", "").upper() == "YES" else attributes.get("type"),
        _get_value(attributes),
        attributes.get("mod"),
        attributes.get("quant"),
        attributes.get("freq"),
        anchor=Anchor(anchor, None, attributes.get("anchor_dir")) if anchor else None,
    )


def write_timeml(document: Document) -> str:
    header = ""
    if dct := document.dct:
        type_ = "TIME" if "T" in dct else "DATE"
        attributes = {"tid": DCT_ID, "type": type_, "value": dct, "functionInDocument": "CREATION_TIME"}
        attributes["comment"] = document.describe_dct()
        header = f"<DCT>{_format_start_tag('TIMEX3', attributes)}{_escape_text(dct)}</TIMEX3></DCT>\n"
    starts = (event for event in iter_inline_events(document.text, document.timexes) if isinstance(event, StartTag))
    tids = {(start.timex.begin, start.timex.end): f"t{number}" for number, start in enumerate(starts, 1)}
    links, ranges = link_timexes(document, tids)
    text = _format_marked_text(
        document, "TIMEX3", lambda timex, number: _get_timex3_attributes(timex, number) | links[timex.begin, timex.end]
    )
    # These cover no text. They follow TEXT, where a scorer does not count them as mentions.
    footer = "".join(
        f"{_format_start_tag('TIMEX3', {'tid': f't{number}', **attributes})}</TIMEX3>\n"
        for number, attributes in enumerate(ranges, len(document.timexes) + 1)
    )
    return _format_file("TimeML", document, header, text, footer)


def write_timex2(document: Document) -> str:
    header = ""
    if dct := document.dct:
        start_tag = _format_start_tag("TIMEX2", {"VAL": dct, "COMMENT": document.describe_dct()})
        header = f"<DATETIME>{start_tag}{_escape_text(dct)}</TIMEX2></DATETIME>\n"
    return _format_file("DOC", document, header, _format_marked_text(document, "TIMEX2", _get_timex2_attributes))


def _get_timex3_attributes(timex: Timex, number: int) -> dict[str, str | None]:
    return {
        "tid": f"t{number}",
        "type": timex.type,
        "value": timex.value and _convert_mixed_weeks(timex.value),
        "mod": timex.mod,
        "quant": timex.quant,
        "freq": timex.freq,
        "comment": _describe_zone(timex),
    }


def _describe_zone(timex: Timex) -> str | None:
    return timex.zone and f"zone {timex.zone}"


def _convert_mixed_weeks(value: str) -> str:
    """Return `value` with its weeks as days if it also has other units. TimeML's schema rejects P1W1D, but not P8D."""
    duration = _DURATION_WITH_WEEKS.fullmatch(value)
    if not duration or not (duration["larger"] or duration["days"] or duration["time"]):
        return value
    weeks, days = duration["weeks"], duration["days"] or "0"
    day_count = "X" if "X" in (weeks, days) else f"{(7 * Decimal(weeks) + Decimal(days)).normalize():f}"
    return f"P{duration['larger']}{day_count}D{duration['time']}"


def _get_timex2_attributes(timex: Timex, _number: int) -> dict[str, str | None]:
    # An anchor without a direction only records what a date was counted from, which TIMEX2 does not mark.
    anchor = timex.anchor if timex.anchor and timex.anchor.direction else None
    return {
        "VAL": timex.value,
        "SET": "YES" if timex.type == "SET" else None,
        "MOD": timex.mod,
        "ANCHOR_VAL": anchor.value if anchor else None,
        "ANCHOR_DIR": anchor.direction if anchor else None,
        "COMMENT": _describe_zone(timex),
    }


def _format_file(root: str, document: Document, header: str, text: str, footer: str = "") -> str:
    identifier = f"<DOCID>{_escape_text(document.id)}</DOCID>\n"
    return f"{_DECLARATION}<{root}>\n{identifier}{header}<TEXT>{text}</TEXT>\n{footer}</{root}>\n"


def _format_marked_text(
    document: Document, tag: str, attributes: Callable[[Timex, int], Mapping[str, str | None]]
) -> str:
    parts = []
    number = 0
    for event in iter_inline_events(document.text, document.timexes):
        if not isinstance(event, StartTag):
            parts.append(f"</{tag}>" if event is None else _escape_text(event))
        elif event.is_crossing:
            raise InputError(
                f"the mention at {event.timex.begin}-{event.timex.end} partly overlaps another, "
                "which inline tags cannot show. Use --format jsonl or xmi."
            )
        else:
            number += 1
            parts.append(_format_start_tag(tag, attributes(event.timex, number)))
    return "".join(parts)


def _format_start_tag(tag: str, attributes: Mapping[str, str | None]) -> str:
    pairs = "".join(f' {name}="{escape(to_xml_safe(value))}"' for name, value in attributes.items() if value)
    return f"<{tag}{pairs}>"


def _escape_text(text: str) -> str:
    # An XML parser would drop the CR of a literal CR LF, and shift every later offset.
    return escape(to_xml_safe(text), quote=False).replace("\r", "&#13;")
