"""Conversion between the offsets in a file and Python's code points."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_NON_ASCII = re.compile("[^\x00-\x7f]")


class Utf16Offsets:
    """Replaces cassis' converter, which builds two dictionary entries for every character of the text."""

    def __init__(self, text: str | None) -> None:
        self.create_offset_mapping(text)

    def create_offset_mapping(self, text: str | None) -> None:
        self._in_python = [match.start() for match in _ASTRAL.finditer(text)] if text and not text.isascii() else []
        self._in_java = [offset + index for index, offset in enumerate(self._in_python)]

    def external_to_python(self, offset: int | None) -> int | None:
        return offset and offset - bisect_left(self._in_java, offset - 1)

    def python_to_external(self, offset: int | None) -> int | None:
        return offset and offset + bisect_left(self._in_python, offset)


class InputOffsets:
    """Converts offsets that count the code units of `encoding`, such as "utf-8", to code points."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding

    def create_offset_mapping(self, text: str | None) -> None:
        unit_size = len(" ".encode(self._encoding))
        matches = list(_NON_ASCII.finditer(text or ""))
        extra_units = (len(match[0].encode(self._encoding, "surrogatepass")) // unit_size - 1 for match in matches)
        self._shifts = [0, *accumulate(extra_units)]
        self._ends = [match.end() + shift for match, shift in zip(matches, self._shifts[1:], strict=True)]

    def external_to_python(self, offset: int | None) -> int | None:
        return offset and offset - self._shifts[bisect_right(self._ends, offset)]
