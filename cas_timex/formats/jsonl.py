"""Reading and writing JSON Lines: one document a line."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from cas_timex.core.decoding import check_decoded
from cas_timex.core.document import Document, Period, Timex
from cas_timex.core.errors import InputError
from cas_timex.formats.records import RECORD_EXAMPLE, convert_record, normalize_key
from cas_timex.formats.source import ReadOptions, Source

_TIMEX_FIELDS = ("begin", "end", "text", "type", "value", "mod", "quant", "freq", "confidence")


def read_jsonl(lines: Iterable[str], name: str, location: str, options: ReadOptions) -> Iterator[Source]:
    """Yield a source for each of `lines` that is not blank. Its default id is `name:LINE`."""
    for line_number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        default_id, line_location = f"{name}:{line_number}", f"{location}:{line_number}"
        try:
            check_decoded(line, line_location)
            yield _make_source(_parse_json(line.strip(), line_location), default_id, line_location, options)
        except InputError as error:
            yield Source(default_id, line_location, error)


def read_json(text: str, name: str, location: str, options: ReadOptions) -> Iterator[Source]:
    """Yield the sources of a .json file that is not a CAS: one record, an array of records, or JSON Lines."""
    first_line, _, rest = text.strip().partition("\n")
    is_jsonl = first_line.startswith("{") and first_line.rstrip().endswith("}") and rest.lstrip().startswith("{")
    if is_jsonl or not first_line:
        yield from read_jsonl(text.split("\n"), name, location, options)
        return
    parsed = _parse_json(text, location)
    for number, record in enumerate(parsed if isinstance(parsed, list) else [parsed], 1):
        yield _make_source(record, f"{name}:{number}", f"{location}, record {number}", options)


def _parse_json(text: str, location: str) -> Any:
    # msgspec.json refuses NaN, unpaired surrogates and literal tabs, all of which real exports contain.
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        cause = f"{error.msg.removesuffix(' at')} at {line}column {error.colno}"
    except RecursionError, ValueError:
        cause = "it nests too deep or holds too long a number"
    raise InputError(
        f"{location}: this is not valid JSON ({cause}). Write each document on one line, as {RECORD_EXAMPLE}."
    )


def _make_source(record: Any, default_id: str, location: str, options: ReadOptions) -> Source:
    fields = {normalize_key(key): value for key, value in record.items()} if isinstance(record, dict) else {}
    record_id: Any = fields.get(normalize_key(options.id_column or "id"))
    if record_id in (None, ""):
        record_id = default_id
    elif type(record_id) not in (str, int):
        record_id = json.dumps(record_id)
    try:
        return Source(record_id, location, convert_record(fields, str(record_id), location, options))
    except InputError as error:
        return Source(record_id, location, error)


def write_jsonl(document: Document, record_id: str | int | None = None, include_text: bool = False) -> str:
    """Return one line. `record_id` is the id as the input gave it. Extracted text is always included."""
    record: dict[str, Any] = {
        "id": document.id if record_id is None else record_id,
        "dct": document.dct,
        "dct_source": document.dct_source,
        "language": document.language,
        "timexes": [_to_timex_record(timex, document.get_page_number(timex.begin)) for timex in document.timexes],
        "periods": list(map(_to_period_record, document.periods)),
    }
    if include_text or document.is_extracted:
        record["text"] = document.text
    return json.dumps(record) + "\n"


def write_jsonl_error(record_id: str | int, message: str) -> str:
    return json.dumps({"id": record_id, "error": message}) + "\n"


def _to_timex_record(timex: Timex, page_number: int | None) -> dict[str, Any]:
    return {
        **{field: getattr(timex, field) for field in _TIMEX_FIELDS},
        "interval": timex.interval and timex.interval._asdict(),
        "anchor": timex.anchor and timex.anchor._asdict(),
        "explanation": timex.explanation,
        "alternatives": [alternative._asdict() for alternative in timex.alternatives],
        "id": timex.id,
        "sentence": timex.sentence and timex.sentence._asdict(),
        "event": timex.event and timex.event._asdict(),
        "rrule": timex.rrule,
        "zone": timex.zone,
        **({"page": page_number} if page_number else {}),
    }


def _to_period_record(period: Period) -> dict[str, Any]:
    return {
        "begin": period.begin,
        "end": period.end,
        "text": period.text,
        "interval": period.interval._asdict(),
        "timexes": period.timexes,
    }
