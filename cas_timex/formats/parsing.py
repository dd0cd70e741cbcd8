"""Parsing a source into a document or a CAS."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from cas_timex.cas.access import Cas, TypeSystem, text_of
from cas_timex.cas.serialization import get_view, read_json_cas, read_xmi
from cas_timex.core.decoding import decode_bytes
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.core.limits import check_document_size
from cas_timex.formats.extraction.mail import extract_mail
from cas_timex.formats.extraction.markdown import extract_markdown
from cas_timex.formats.extraction.pdf import extract_pdf
from cas_timex.formats.extraction.web_page import extract_web_page
from cas_timex.formats.extraction.webanno import extract_webanno_text
from cas_timex.formats.extraction.word import extract_word_document
from cas_timex.formats.inline import read_inline
from cas_timex.formats.source import ReadOptions, Source, UnparsedContent

_DECLARATION = re.compile(r"\s*<\?xml[^>]*>")
_LEGACY_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["'](?!(?i:utf|us-ascii))([\w-]+)""")
_XMI_ROOT = re.compile(r"<(\w+:)?XMI[\s>/]")
#: Each takes the file's bytes, the document's name, its location and the encoding option.
_EXTRACTORS: dict[str, Callable[[bytes, str, str, str | None], Document]] = {
    "eml": extract_mail,
    "html": extract_web_page,
    "markdown": extract_markdown,
    "docx": extract_word_document,
    "pdf": extract_pdf,
    "webanno": extract_webanno_text,
}


def parse_source(source: Source, options: ReadOptions, declare_types: Callable[[TypeSystem], None]) -> Document | Cas:
    """Return the document of `source`, or its CAS in the chosen view.

    `declare_types` adds types to the type system of a CAS before its annotations are loaded.
    """
    content = source.content
    if isinstance(content, InputError):
        raise content
    with prefix_error_location(source.location):
        parsed = content if isinstance(content, Document) else _parse_content(source, content, options, declare_types)
        if isinstance(parsed, Document):
            check_document_size(parsed.text, source.location)
            return parsed if options.gold else replace(parsed, timexes=())
        view = get_view(parsed, options.view)
        check_document_size(text_of(view), source.location)
        return view


@contextmanager
def prefix_error_location(location: str) -> Iterator[None]:
    """Prefix `location` to the message of an InputError that does not start with it."""
    try:
        yield
    except InputError as error:
        raise InputError(add_location(str(error), location)) from None


def add_location(message: str, location: str) -> str:
    return message if message.startswith(f"{location}:") else f"{location}: {message}"


def _parse_content(
    source: Source, content: UnparsedContent, options: ReadOptions, declare_types: Callable[[TypeSystem], None]
) -> Document | Cas:
    name, location, data = str(source.id), source.location, content.data
    match content.kind:
        case "text":
            return Document(name, decode_bytes(data, location, options.encoding))
        case "json-cas":
            return read_json_cas(decode_bytes(data, location, options.encoding).encode(), declare_types, location)
        case "xml":
            markup = _decode_xml(data, location, options.encoding)
            if _XMI_ROOT.search(markup, 0, 10_000):
                return read_xmi(markup.encode(), content.typesystem, declare_types, location)
            return read_inline(markup, name, location) if markup.strip() else Document(name, "")
        case kind:
            return _EXTRACTORS[kind](data, name, location, options.encoding)


def _decode_xml(data: bytes, location: str, encoding: str | None) -> str:
    """Return the XML without its declaration, which editors leave as UTF-8 whatever encoding they save in."""
    declared = _LEGACY_ENCODING.match(data)
    try:
        text = decode_bytes(data, location, encoding or (declared[1].decode() if declared else None))
    except LookupError as error:
        raise InputError(f"{location}: it declares an {error}. Name the right one with --encoding.") from None
    declaration = _DECLARATION.match(text)
    return "\n" * declaration[0].count("\n") + text[declaration.end() :] if declaration else text
