"""Splitting an mbox stream into messages. The mailbox module needs a path, so it cannot read a pipe or a zip entry."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from io import BufferedReader

from cas_timex.core.decoding import decode_lines
from cas_timex.core.errors import InputError
from cas_timex.core.limits import MAX_MARKUP_BYTES, check_file_size
from cas_timex.formats.kinds import MBOX_SEPARATOR
from cas_timex.formats.source import Source, UnparsedContent

_ESCAPED_FROM = re.compile(rb"(?<=[\r\n])>(>*From )")


def split_mbox(stream: BufferedReader, name: str, location: str) -> Iterator[Source]:
    """Yield a source for each message of `stream`, with the id `name:N` for the Nth."""
    for number, message in enumerate(filter(bytearray.strip, _iter_messages(stream, location)), 1):
        message_id, message_location = f"{name}:{number}", f"{location}, message {number}"
        try:
            check_file_size(len(message), message_location, MAX_MARKUP_BYTES)
            yield Source(message_id, message_location, UnparsedContent("eml", _ESCAPED_FROM.sub(rb"\1", message)))
        except InputError as error:
            yield Source(message_id, message_location, error)


def _iter_messages(stream: BufferedReader, location: str) -> Iterator[bytearray]:
    """Yield the bytes between separator lines. A message past the size limit is truncated just beyond it."""
    if stream.peek().startswith(BOM_UTF8):
        stream.read(len(BOM_UTF8))
    message = bytearray()
    # Latin-1 maps each byte to itself, so each message keeps its own encoding.
    for text_line in decode_lines(stream, location, "latin-1"):
        line = text_line.encode("latin-1")
        if line.startswith(b"From ") and MBOX_SEPARATOR.match(line):
            yield message
            message = bytearray()
        elif len(message) <= MAX_MARKUP_BYTES:
            message += line
    yield message
