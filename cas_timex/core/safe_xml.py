"""Parsing untrusted XML: no entities, no network, bounded nesting."""

import re
from typing import Any

from lxml import etree

from cas_timex.core.errors import InputError
from cas_timex.core.limits import MAX_XML_DEPTH, check_file_size

Element = etree._Element

_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# XML 1.1, which UIMA 3 writes, allows references to control characters. libxml2 reads only XML 1.0.
_CONTROL_REFERENCE = re.compile(
    rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&#(?:0*(?:[1-8]|1[124-9]|2\d|3[01])|x0*(?i:[1-8bcef]|1[\da-f]));", re.DOTALL
)
_FEED_BYTES = 1 << 10
_is_too_deep = etree.XPath("boolean(" + "/*" * (MAX_XML_DEPTH + 1) + ")")


def to_xml_safe(text: str) -> str:
    """Return `text` with one space for each character that XML 1.0 forbids, so that offsets stay the same."""
    return _ILLEGAL_IN_XML.sub(" ", text)


def parse_xml(data: bytes, location: str, encoding: str | None = None) -> Element:
    """Return the root element of `data`, without comments or processing instructions.

    `encoding` overrides the declared one. A reference to a control character becomes one space.
    """
    check_file_size(len(data), location)
    data = _CONTROL_REFERENCE.sub(lambda match: match[1] or b" ", data)
    try:
        _refuse_entities(data, location, encoding)
        root: Element = etree.fromstring(data, etree.XMLParser(**_get_parser_options(encoding)))
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in error.msg:
            raise _make_nesting_error(location) from None
        cause = " ".join(error.msg.split()).partition(", line ")[0]
        raise InputError(
            f"{location}:{error.lineno or 1}: this is not well-formed XML ({cause}). Repair it or export it again."
        ) from None
    if _is_too_deep(root):
        raise _make_nesting_error(location)
    return root


def _get_parser_options(encoding: str | None) -> dict[str, Any]:
    # Without huge_tree, libxml2 refuses a text or attribute of 10 MB, which a book in XMI has.
    return {
        "encoding": encoding,
        "resolve_entities": False,
        "load_dtd": False,
        "no_network": True,
        "huge_tree": True,
        "remove_comments": True,
        "remove_pis": True,
    }


def _refuse_entities(data: bytes, location: str, encoding: str | None) -> None:
    """Raise InputError if `data` declares entities, which libxml2 expands in attributes despite its options."""
    parser = etree.XMLPullParser(events=("start",), **_get_parser_options(encoding))
    for start in range(0, len(data), _FEED_BYTES):
        parser.feed(data[start : start + _FEED_BYTES])
        for _, root in parser.read_events():
            dtd = root.getroottree().docinfo.internalDTD
            if dtd is not None and dtd.entities():
                raise InputError(
                    f"{location}: it declares XML entities, which are never resolved. Write them out as text."
                )
            return


def _make_nesting_error(location: str) -> InputError:
    return InputError(f"{location}: its XML elements nest more than {MAX_XML_DEPTH} deep. Flatten them.")
