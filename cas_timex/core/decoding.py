"""Decoding bytes to text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader, TextIOWrapper

from cas_timex.core.errors import InputError
from cas_timex.core.limits import MAX_LINE_CHARACTERS

#: How much of a streamed file decides its encoding.
SAMPLE_BYTES = 1 << 20
# Each further single-byte candidate makes short Windows-1252 files less certain.
_UNICODE_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY_ENCODINGS = ("cp1252", "mac-roman", "cp1251", "cp932", "euc-jp", "gb18030", "cp949")
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_DECODED_NON_ASCII = re.compile("[^\x00-\x7f\udc80-\udcff]")
_ESCAPED_BYTE_TO_CP1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_REMEDY = "Save it as UTF-8, or name its encoding with --encoding."


def decode_bytes(data: bytes, location: str, encoding: str | None = None) -> str:
    """Return the text of `data` without a byte order mark. Line ends are kept, so that offsets match the file.

    Without `encoding`, it is detected, and a stray byte in UTF-8 is read as Windows-1252.
    """
    codec = encoding or _detect_encoding(data, location)
    try:
        text = data.decode(codec)
    except UnicodeError:
        if encoding or codec != "utf-8":
            raise InputError(f"{location}: this is not {codec} text. {_REMEDY}") from None
        text = data.decode(codec, "surrogateescape").translate(_ESCAPED_BYTE_TO_CP1252)
    return text.removeprefix("\ufeff")


def decode_with_charset(data: bytes, location: str, charset: str | None) -> str:
    """Decode `data` from the `charset` that a mail or a web page declares, or by detection if that is wrong."""
    with suppress(LookupError, ValueError):
        # Programs declare these three for text in any of them, and in Windows-1252.
        if charset and codecs.lookup(charset).name not in ("ascii", "iso8859-1", "utf-8"):
            return data.decode(charset).removeprefix("\ufeff")
    return decode_bytes(data, location)


def decode_lines(stream: BufferedReader, location: str, encoding: str | None = None) -> Iterator[str]:
    """Yield the lines of `stream` with their ends. Pass each record through `check_decoded`."""
    encoding = encoding or _detect_encoding(peek_sample(stream), location)
    text = TextIOWrapper(stream, encoding, errors="surrogateescape", newline="")
    try:
        while line := text.readline(MAX_LINE_CHARACTERS):
            if len(line) == MAX_LINE_CHARACTERS:
                while (remainder := text.readline(SAMPLE_BYTES)) and remainder[-1] not in "\r\n":
                    pass
            yield line.removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(f"{location}: this is not {encoding} text. {_REMEDY}") from None
    finally:
        # The caller closes the stream.
        if not stream.closed:
            text.detach()


def check_decoded(record: str, location: str) -> None:
    """Raise InputError if `decode_lines` truncated `record` or could not decode all its bytes."""
    if len(record) >= MAX_LINE_CHARACTERS:
        raise InputError(
            f"{location}: the line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters. "
            "Split it into several documents."
        )
    if not record.isascii() and _ESCAPED_BYTE.search(record):
        raise InputError(f"{location}: this line is not in the encoding of the rest of the file. {_REMEDY}")


def peek_sample(stream: BufferedReader) -> bytes:
    """Return the start of `stream` without consuming it. A sample that fills the buffer ends between characters."""
    sample = stream.peek()
    end = len(sample)
    while len(sample) >= SAMPLE_BYTES and end > 1 and sample[end - 1] >= 0x80:
        end -= 2
    return sample[:end]


def _detect_encoding(data: bytes, location: str) -> str:
    if _is_utf8(data):
        return "utf-8"
    import chardet

    candidates = _UNICODE_ENCODINGS + _LEGACY_ENCODINGS
    encoding = chardet.detect(data, max_bytes=len(data), include_encodings=candidates, no_match_encoding=None)
    if not encoding["encoding"]:
        raise InputError(f"{location}: this is not text in an encoding that can be detected. {_REMEDY}")
    return encoding["encoding"]


def _is_utf8(data: bytes) -> bool:
    """Return True if `data` is UTF-8 except for a few invalid bytes. No detection library tolerates those."""
    text = data.decode("utf-8", "surrogateescape")
    invalid_byte_count = 0 if text.isascii() else _ESCAPED_BYTE.subn("", text)[1]
    # ASCII in UTF-16 without a byte order mark is valid UTF-8 too.
    return "\0" not in text[:2] and (
        not invalid_byte_count or invalid_byte_count <= _DECODED_NON_ASCII.subn("", text)[1]
    )
