"""WebAnno TSV 3, which INCEpTION exports. Only its text is read."""

import re

from cas_timex.core.decoding import decode_bytes
from cas_timex.core.document import Document
from cas_timex.core.limits import check_character_count

_SENTENCE = re.compile(r"((?:^#Text=.*\n)+)(?:\d+-\d+\t(\d{1,12})-)?", re.MULTILINE)
_ESCAPES = {"t": "\t", "r": "\r", "f": "\f", "\\": "\\"}


def extract_webanno_text(data: bytes, name: str, location: str, encoding: str | None) -> Document:
    """Return the sentences of `data` at their stated offsets. The format omits the whitespace between them."""
    parts: list[str] = []
    utf16_length = 0
    for lines, begin in _SENTENCE.findall(decode_bytes(data, location, encoding).replace("\r\n", "\n") + "\n"):
        sentence = "\n".join(line.removeprefix("#Text=") for line in lines[:-1].split("\n"))
        sentence = re.sub(r"\\([trf\\])", lambda escape: _ESCAPES[escape[1]], sentence)
        gap = max(int(begin or 0) - utf16_length, 1 if parts else 0)
        check_character_count(utf16_length + gap, location)
        parts += ("\n" * gap, sentence)
        utf16_length += gap + len(sentence.encode("utf-16-le")) // 2
    return Document(name, "".join(parts), is_extracted=True)
