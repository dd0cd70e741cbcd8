"""Splitting input files into sources, one for each document. An unreadable file gives a source with the error."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from io import BufferedReader, BytesIO, FileIO
from pathlib import Path
from typing import Any

from cas_timex.core.decoding import SAMPLE_BYTES, decode_bytes, decode_lines
from cas_timex.core.errors import InputError
from cas_timex.core.limits import MAX_FILE_BYTES, MAX_MARKUP_BYTES, MAX_TEXT_BYTES, check_file_size
from cas_timex.formats.archive import iter_members
from cas_timex.formats.delimited import read_delimited
from cas_timex.formats.extraction.mbox import split_mbox
from cas_timex.formats.extraction.workbook import read_workbook
from cas_timex.formats.files import STANDARD_INPUT, InputFile
from cas_timex.formats.jsonl import read_json, read_jsonl
from cas_timex.formats.kinds import ANNOTATED_KINDS, choose_kind, get_file_kind
from cas_timex.formats.markup import parse_markup
from cas_timex.formats.selection import EXPORT_REMEDY
from cas_timex.formats.source import ReadOptions, Source, UnparsedContent

_SIZE_LIMITS = {
    "text": MAX_TEXT_BYTES,
    "timex": MAX_TEXT_BYTES,
    "markdown": MAX_TEXT_BYTES,
    "html": MAX_MARKUP_BYTES,
    "eml": MAX_MARKUP_BYTES,
}


@dataclass(frozen=True, slots=True)
class _OpenFile:
    """A file or a zip entry."""

    stream: BufferedReader[Any]
    name: str
    location: str
    options: ReadOptions
    read_typesystem: Callable[[], bytes | None]
    is_export_copy: bool = False
    is_in_archive: bool = False


def iter_sources(file: InputFile, options: ReadOptions) -> Iterator[Source]:
    """Yield each document of `file`, reading lazily."""
    is_stdin = file.path == STANDARD_INPUT
    location = file.name if is_stdin else file.path
    try:
        raw_stream = FileIO(sys.stdin.fileno(), closefd=False) if is_stdin else FileIO(file.path)
        with BufferedReader(raw_stream, SAMPLE_BYTES) as stream:
            open_file = _OpenFile(
                stream, file.name, location, options, lambda: _read_file(file.find_typesystem()), file.is_export_copy
            )
            for source in _split_file(open_file, options.kind or get_file_kind(file.path)):
                yield replace(source, position=stream.tell()) if stream.seekable() else source
    except InputError as error:
        yield Source(file.name, location, error)
    except OSError as error:
        yield Source(file.name, location, InputError(f"{location}: {error.strerror}. Check that it can be read."))


def _split_file(file: _OpenFile, declared_kind: str | None) -> Iterator[Source]:
    """Dispatch on the format of `file`. One that holds a single document is left to `parsing.parse_source`."""
    stream, name, location, options = file.stream, file.name, file.location, file.options
    kind = choose_kind(declared_kind, stream.peek(), location, options)
    if options.gold and kind not in ANNOTATED_KINDS:
        if kind == "webanno":
            raise InputError(f"{location}: annotations in WebAnno TSV are not read. {EXPORT_REMEDY}")
        raise InputError(f"{location}: this format has no annotations. Give TimeML, TIMEX2, JSONL, XMI or JSON CAS.")

    def read_data() -> bytes:
        return _read_stream(stream, location, _SIZE_LIMITS.get(kind, MAX_FILE_BYTES))

    match kind:
        case "jsonl":
            yield from read_jsonl(decode_lines(stream, location, options.encoding), name, location, options)
        case "json":
            yield from read_json(decode_bytes(read_data(), location, options.encoding), name, location, options)
        case "csv" | "tsv":
            yield from read_delimited(decode_lines(stream, location, options.encoding), kind, name, location, options)
        case "xlsx":
            yield from read_workbook(read_data(), name, location, options)
        case "mbox":
            yield from split_mbox(stream, name, location)
        case "timex":
            documents = parse_markup(decode_bytes(read_data(), location, options.encoding), location)
            yield from (Source(document.id, line_location, document) for line_location, document in documents)
        case "zip":
            yield from _split_archive(file)
        case "xml":
            typesystem = _read_file(options.typesystem) if options.typesystem else file.read_typesystem()
            yield Source(name, location, UnparsedContent(kind, read_data(), typesystem))
        case _:
            yield Source(name, location, UnparsedContent(kind, read_data()))


def _split_archive(file: _OpenFile) -> Iterator[Source]:
    if file.is_in_archive:
        raise InputError(f"{file.location}: archives nest three deep here. Unzip it and give the directory.")
    stream = file.stream if file.stream.seekable() else BytesIO(_read_stream(file.stream, file.location))
    for member in iter_members(stream, file.location, file.options.gold, file.name if file.is_export_copy else None):
        if isinstance(member, Source):
            yield member
            continue
        warnings = member.warnings
        try:
            entry_stream = BufferedReader(BytesIO(member.read_data()), SAMPLE_BYTES)
            entry = _OpenFile(
                entry_stream, member.name, member.location, file.options, member.read_typesystem, is_in_archive=True
            )
            for source in _split_file(entry, get_file_kind(member.path)):
                yield replace(source, warnings=warnings + source.warnings)
                warnings = ()
        except InputError as error:
            yield Source(member.name, member.location, error, warnings=warnings)


def _read_stream(stream: BufferedReader, location: str, size_limit: int = MAX_FILE_BYTES) -> bytes:
    if stream.seekable():
        start = stream.tell()
        check_file_size(stream.seek(0, 2) - start, location, size_limit)
        stream.seek(start)
        return stream.read()
    data = bytearray()
    while block := stream.read(SAMPLE_BYTES):
        data += block
        check_file_size(len(data), location, size_limit)
    return bytes(data)


def _read_file(path: Path | None) -> bytes | None:
    if path is None:
        return None
    with path.open("rb") as stream:
        return _read_stream(stream, str(path))
