"""Validating one JSON record, with or without gold labels, and converting it to a document."""

from dataclasses import replace
from typing import Any

import msgspec

from cas_timex.analysis.dct import is_missing_dct
from cas_timex.core.document import Anchor, Document, Scheme, Span, Timex
from cas_timex.core.errors import InputError
from cas_timex.core.spans import get_nesting_key
from cas_timex.formats.source import ReadOptions

RECORD_EXAMPLE = '{"id": "a", "text": "...", "dct": "2024-03-13"}'
# msgspec raises the second for an unpaired surrogate in a string that it compares.
_VALIDATION_ERRORS = (msgspec.ValidationError, UnicodeEncodeError)
_LABEL_EXAMPLE = '{"begin": 0, "end": 5, "value": "2024-03-13"}'


class _AnchorRecord(msgspec.Struct):
    value: str | int | None = None
    direction: str | None = None


class _LabelRecord(msgspec.Struct):
    begin: int
    end: int
    text: str | None = None
    type: str | None = None
    value: str | int | list[str] | None = None
    mod: str | None = None
    quant: str | int | None = None
    freq: str | int | None = None
    anchor: _AnchorRecord | None = None
    optional: bool = False


class _GoldRecord(msgspec.Struct):
    timexes: list[_LabelRecord] | None = None
    labels: list[_LabelRecord] | None = None
    scheme: Scheme | None = None
    reviewed: list[Span] | None = None


def normalize_key(key: str) -> str:
    """Return the form of a record's `key` that is compared: case and surrounding whitespace are ignored."""
    return key.strip().lower()


def convert_record(fields: dict[str, Any], document_id: str, location: str, options: ReadOptions) -> Document:
    """Return the document that `fields` describes. Its keys are normalized, and errors start with `location`."""
    text_key = options.text_column or "text"
    text = fields.get(normalize_key(text_key))
    if not isinstance(text, str):
        alternative = "" if options.gold else ", or name the field with --text-column"
        raise InputError(
            f'{location}: there is no "{text_key}" that is a string. '
            f"Write each document as {RECORD_EXAMPLE}{alternative}."
        )
    dct = _to_optional_string(fields.get(normalize_key(options.dct_column or "dct")))
    anchors = _convert_anchors(fields.get("anchors"), location)
    language = _to_optional_string(fields.get("language"))
    document = Document(document_id, text, dct, anchors=anchors, language=language)
    if not options.gold:
        return document
    try:
        gold = msgspec.convert(fields, _GoldRecord)
    except _VALIDATION_ERRORS as error:
        raise InputError(
            f"{location}: the annotations are invalid ({error}). Write each timex as {_LABEL_EXAMPLE}, "
            'and "scheme" as timex3 or timex2.'
        ) from None
    labels = gold.labels if gold.timexes is None else gold.timexes
    if labels is None:
        raise InputError(f'{location}: there is no list of "timexes". Write "timexes": [] for a text that has none.')
    timexes = sorted((_convert_label(label, text, location) for label in labels), key=get_nesting_key)
    for begin, end in gold.reviewed or ():
        _check_span(begin, end, 'a "reviewed" span', text, location)
    default_reviewed = ((0, len(text)),) if gold.timexes is None else None
    reviewed = default_reviewed if gold.reviewed is None else tuple(gold.reviewed)
    return replace(document, timexes=tuple(timexes), scheme=gold.scheme or "timex3", reviewed=reviewed)


def _convert_anchors(anchors: object, location: str) -> tuple[tuple[str, str], ...]:
    try:
        dates = msgspec.convert(anchors, dict[str, str | None] | None) if anchors else None
    except _VALIDATION_ERRORS as error:
        raise InputError(
            f'{location}: "anchors" is invalid ({error}). Write it as {{"surgery": "2024-03-13"}}.'
        ) from None
    return tuple((name, date) for name, date in (dates or {}).items() if date)


def _convert_label(label: _LabelRecord, text: str, location: str) -> Timex:
    _check_span(label.begin, label.end, "a timex", text, location)
    covered_text = text[label.begin : label.end]
    if label.text is not None and label.text != covered_text:
        raise InputError(
            f"{location}: the timex {label.text!r} has the offsets {label.begin}-{label.end}, where the text is "
            f'{covered_text!r}. Correct its "begin" and "end", which count code points.'
        )
    values = label.value if isinstance(label.value, list) else [str(label.value or "")]
    anchor = label.anchor
    return Timex(
        label.begin,
        label.end,
        covered_text,
        label.type or None,
        next(iter(values), None) or None,
        label.mod or None,
        _to_optional_string(label.quant),
        _to_optional_string(label.freq),
        anchor=Anchor(str(anchor.value), None, anchor.direction or None) if anchor and anchor.value else None,
        other_values=tuple(values[1:]),
        is_optional=label.optional,
    )


def _check_span(begin: int, end: int, description: str, text: str, location: str) -> None:
    if not 0 <= begin < end <= len(text):
        raise InputError(
            f"{location}: {description} runs from {begin} to {end}, and the text has {len(text)} characters. "
            'Give each a "begin" and an "end" that count characters of the text.'
        )


def _to_optional_string(value: object) -> str | None:
    return None if is_missing_dct(value) else str(value).strip() or None
