"""The `.timex` format: annotated texts with inline marks, for editing by hand. docs/formats.md defines it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cas_timex.core.document import TIMEX_TYPES, Document, Timex
from cas_timex.core.errors import InputError

_POINT_MODIFIERS = ("BEFORE", "AFTER", "ON_OR_BEFORE", "ON_OR_AFTER", "START", "MID", "END")
_MODIFIERS = (*_POINT_MODIFIERS, "APPROX", "LESS_THAN", "MORE_THAN", "EQUAL_OR_LESS", "EQUAL_OR_MORE")
_HEADER_BLOCK = re.compile(r"((?:^== .*\n?)+)", re.MULTILINE)
_TOKEN = re.compile(r"\\(?P<escaped>.)|\[(?P<words>(?:\\.|[^\\|\[\]])+)\|(?P<label>[^\[\]]*)\]|[\[\]]", re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_DURATION_VALUE = re.compile(r"P[\dXT.]")
_TIME_VALUE = re.compile(r"[\dXE]T")


class MarkedText(NamedTuple):
    text: str
    #: The time expressions under each DCT variant.
    variants: list[tuple[Timex, ...]]


def parse_markup(markup: str, location: str) -> Iterator[tuple[str, Document]]:
    """Yield each document of `markup` with its location, which is `location` and the line number of its header."""
    preamble, *blocks = _HEADER_BLOCK.split(re.sub(r"\r\n?", "\n", markup))
    if preamble.strip():
        raise InputError(f'{location}:1: the text has no header. Put a line such as "== a 2024-03-13" above it.')
    line_number = 1 + preamble.count("\n")
    for header_block, body in zip(blocks[::2], blocks[1::2], strict=True):
        headers = [line.split()[1:] for line in header_block.splitlines()]
        block_location = f"{location}:{line_number}"
        if not all(1 <= len(header) <= 2 for header in headers):
            raise InputError(f'{block_location}: the header is invalid. Write it as "== ID DCT" or "== ID".')
        text, variants = parse_marked_text(body.strip(), len(headers), block_location)
        for (document_id, *dct), timexes in zip(headers, variants, strict=True):
            yield block_location, Document(document_id, text, next(iter(dct), None), timexes)
        line_number += header_block.count("\n") + body.count("\n")


def parse_marked_text(marked_text: str, variant_count: int = 1, location: str = "text") -> MarkedText:
    """Remove the marks, such as `[Friday|2024-03-08]`, from `marked_text`, and return them as time expressions."""
    variants: list[list[Timex]] = [[] for _ in range(variant_count)]
    removed_length = 0

    def replace_token(token: re.Match[str]) -> str:
        nonlocal removed_length
        if not (token["escaped"] or token["words"]):
            excerpt = marked_text[max(0, token.start() - 20) : token.end() + 20]
            raise InputError(
                f"{location}: the bracket in {excerpt!r} is not part of a mark. "
                f"Write a mark as [words|value], and a literal bracket as \\{token[0]}."
            )
        words = token["escaped"] or _ESCAPE.sub(r"\1", token["words"])
        if token["words"]:
            begin = token.start() - removed_length
            labelled = _parse_label(token["label"], words, begin, variant_count, location)
            for timexes, timex in zip(variants, labelled, strict=True):
                timexes.append(timex)
        removed_length += len(token[0]) - len(words)
        return words

    text = _TOKEN.sub(replace_token, marked_text)
    return MarkedText(text, list(map(tuple, variants)))


def infer_timex_type(value: str) -> str:
    """Return the type that a mark with `value` has unless it states one."""
    return "DURATION" if _DURATION_VALUE.match(value) else "TIME" if _TIME_VALUE.search(value) else "DATE"


def _parse_label(label: str, words: str, begin: int, variant_count: int, location: str) -> list[Timex]:
    value_list, *attributes = map(str.strip, label.split("|"))
    values = [value.strip() for value in value_list.split(";")]
    if len(values) not in (1, variant_count):
        raise InputError(
            f"{location}: {words!r} has {len(values)} values, and its text has {variant_count} header lines. "
            "Give one value, or one for each header line."
        )
    types = [attribute for attribute in attributes if attribute in TIMEX_TYPES]
    modifiers = [attribute for attribute in attributes if attribute in _MODIFIERS]
    if len(types[:1] + modifiers[:1]) != len(attributes):
        raise InputError(
            f"{location}: {words!r} has the attributes {'|'.join(attributes)}. Give at most one type "
            f"({', '.join(TIMEX_TYPES)}) and one modifier ({', '.join(_MODIFIERS)})."
        )
    modifier = modifiers[0] if modifiers else None
    return [
        Timex(begin, begin + len(words), words, types[0] if types else infer_timex_type(value), value or None, modifier)
        for value in values * (variant_count // len(values))
    ]
