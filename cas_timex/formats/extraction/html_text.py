"""Laying out HTML as plain text that keeps paragraphs, lists, tables, quotations and code apart."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from cas_timex.core.errors import InputError
from cas_timex.core.limits import MAX_XML_DEPTH
from cas_timex.core.safe_xml import to_xml_safe

_INVISIBLE_TAGS = frozenset("script style template noscript title svg select datalist iframe rp ix:header".split())
_CONTAINER_TAGS = frozenset("blockquote table tr td th".split())
_BLOCK_TAGS = _CONTAINER_TAGS | frozenset(
    "address article aside body button caption center dd details dialog div dl dt fieldset figcaption figure footer "
    "form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary ul".split()
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BLOCK_STYLE = re.compile(r"display\s*:\s*(block|flex|grid|list-item)", re.IGNORECASE)
_PREFORMATTED_STYLE = re.compile(r"white-space\s*:\s*pre", re.IGNORECASE)
_SUPERSCRIPT_STYLE = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_WHITESPACE = re.compile(r"[ \t\r\n\f]+")
_FOOTNOTE_NUMBER = re.compile(r"\s*\d[\d,– -]*")


@dataclass(slots=True)
class _OpenElement:
    tag: str
    is_hidden: bool = False
    is_preformatted: bool = False
    is_block: bool = False
    is_superscript: bool = False
    #: The text that follows its content, such as a closing backtick.
    suffix: str = ""
    #: For an ordered list: the number of its next item.
    item_number: int = 1


@dataclass(slots=True)
class _Container:
    """The finished blocks of the page, a quotation, a table, a row or a cell."""

    blocks: list[str] = field(default_factory=list)
    has_multiblock_cell: bool = False


class HtmlTextBuilder:
    """An lxml parser target. `is_preformatted` keeps the whitespace of all text, and `location` is for errors."""

    def __init__(self, location: str, is_preformatted: bool = False) -> None:
        self._location = location
        self._elements = [_OpenElement("", is_preformatted=is_preformatted)]
        self._containers = [_Container()]
        self._inline_parts: list[str] = []
        self._list_marker = ""

    def extract_text(self, html: str) -> str:
        """Return the visible text of `html`. Nothing that it refers to is fetched."""
        parser = etree.HTMLParser(target=self, encoding="utf-8", no_network=True, huge_tree=True)  # type: ignore[call-overload]
        parser.feed(to_xml_safe(html).encode() or b" ")
        return str(parser.close())

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        parent, style = self._elements[-1], attributes.get("style", "")
        is_hidden = tag in _INVISIBLE_TAGS or "hidden" in attributes or bool(_HIDDEN_STYLE.search(style))
        is_preformatted = parent.is_preformatted or tag == "pre" or bool(_PREFORMATTED_STYLE.search(style))
        element = _OpenElement(tag, parent.is_hidden or is_hidden, is_preformatted)
        self._elements.append(element)
        if element.is_hidden:
            return
        element.is_block = tag in _BLOCK_TAGS or bool(_BLOCK_STYLE.search(style))
        element.is_superscript = parent.is_superscript or tag == "sup" or bool(_SUPERSCRIPT_STYLE.search(style))
        element.is_superscript &= not element.is_block
        if element.is_block:
            self._finish_block()
        if tag in _CONTAINER_TAGS:
            self._containers.append(_Container())
            if len(self._containers) > 3 * MAX_XML_DEPTH:
                raise InputError(f"{self._location}: its tables or quotations nest too deep. Save it as plain text.")
        elif tag == "br":
            self._inline_parts.append("\n")
        elif tag == "ol" and re.fullmatch(r"[0-9]{1,9}", attributes.get("start", "")):
            element.item_number = int(attributes["start"])
        elif tag == "li":
            self._list_marker = f"{parent.item_number}. " if parent.tag == "ol" else "- "
            parent.item_number += 1
        elif tag == "code":
            prefix, element.suffix = ("```\n", "\n```") if parent.tag == "pre" else ("`", "`")
            self._inline_parts.append(prefix)

    def data(self, text: str) -> None:
        element = self._elements[-1]
        if element.is_hidden or not text:
            return
        if not element.is_preformatted:
            text = _WHITESPACE.sub(" ", text)
            if not self._inline_parts or self._inline_parts[-1][-1] in " \n":
                text = text.lstrip(" ")
        # Without brackets, "March 3" with the footnote 1 would read "March 31".
        if element.is_superscript and _FOOTNOTE_NUMBER.fullmatch(text):
            text = text if self._inline_parts and self._inline_parts[-1][-1] in "[(" else f"[{text}]"
        if text:
            self._inline_parts.append(text.replace("\r\n", "\n"))

    def end(self, tag: str) -> None:
        element = self._elements.pop()
        if element.suffix:
            is_on_new_line = bool(self._inline_parts) and self._inline_parts[-1].endswith("\n")
            self._inline_parts.append(element.suffix.lstrip("\n") if is_on_new_line else element.suffix)
        if element.is_block:
            self._finish_block()
            if tag in _CONTAINER_TAGS:
                self._finish_container(tag)
            elif tag == "li":
                self._list_marker = ""

    def close(self) -> str:
        self._finish_block()
        return "\n\n".join(block for container in self._containers for block in container.blocks if block)

    def _finish_block(self) -> None:
        text = "\n".join(line.rstrip() for line in "".join(self._inline_parts).split("\n")).strip("\n")
        self._inline_parts.clear()
        if text:
            self._containers[-1].blocks.append(self._list_marker + text)
            self._list_marker = ""

    def _finish_container(self, tag: str) -> None:
        container = self._containers.pop()
        parent, blocks = self._containers[-1], container.blocks
        if tag in ("td", "th"):
            parent.blocks += blocks or [""]
            parent.has_multiblock_cell |= len(blocks) > 1 or any("\t" in block for block in blocks)
        elif not any(blocks):
            return
        elif tag == "blockquote":
            parent.blocks.append("\n".join(f"> {line}".rstrip() for line in "\n\n".join(blocks).split("\n")))
        elif tag == "tr" and not container.has_multiblock_cell and sum(map(bool, blocks)) > 1:
            parent.blocks.append("\t".join(block.replace("\n", " ") for block in blocks).strip("\t"))
        elif tag == "table" and all("\t" in block for block in blocks):
            parent.blocks.append("\n".join(blocks))
        else:
            # A table that lays out a page, rather than data, keeps the paragraphs of its cells.
            parent.blocks += filter(None, blocks)
