"""The lines of a text, without their indentation and quotation prefixes."""

import re
from typing import NamedTuple

#: A line that the next word would have taken past this column may have been hard-wrapped.
_MIN_WRAP_COLUMN = 60
_PADDING = " \t\r\n\x0c\x85\xa0\u2028\u2029\u200b\ufeff"
_QUOTE_PREFIX = re.compile(r">(?![=\d])(?:[ \t]*+>)*+[ \t]*")
#: A short lower-case word at the end of a line is usually a preposition or an article.
_FUNCTION_WORD = re.compile(r"\s[a-z]{2,3}$")
#: The rest of "March 3, 2024" or of "thirty (30) days".
_NUMBER_REMAINDER = re.compile(r"[\d_]{1,3},\s\d{4}\b|\(\d\d+\)\s[a-z]")
#: A "Name: value" line. Markdown emphasis may surround the name.
FIELD = re.compile(
    r"[*_]{0,2}([^\W\d_][\w/#.'’&()-]*+(?: [\w/#.'’&()-]++){0,4}) ?[*_]{0,2}:[*_]{0,2}(?:\s+|$|(?=[\"<]))"
)


class Line(NamedTuple):
    begin: int
    end: int
    text: str
    #: The number of ">" before `text`.
    depth: int = 0


def split_lines(text: str) -> list[Line]:
    lines = []
    offset = 0
    for raw in text.splitlines(keepends=True):
        content = raw.lstrip(_PADDING)
        begin = offset + len(raw) - len(content) if content else offset
        offset += len(raw)
        content = content.rstrip(_PADDING)
        depth = 0
        # ">>> Ann 3/4/01 >>>" is a GroupWise header.
        if content[:1] == ">" and (prefix := _QUOTE_PREFIX.match(content)):
            length = prefix.end()
            if length < len(content) and content.endswith(" >>>"):
                length = max(content.rfind(">>>", 0, length), 0)
            depth = content.count(">", 0, length)
            begin, content = begin + length, content[length:]
        lines.append(Line(begin, begin + len(content), content, depth))
    return lines


def is_full_line(line: Line, following: Line) -> bool:
    """Return True if the first word of `following` may have been too long for `line`."""
    return len(line.text) + 2 * line.depth + len(following.text[:40].partition(" ")[0]) >= _MIN_WRAP_COLUMN


def is_wrapped(line: Line, following: Line) -> bool:
    """Return True if `following` continues the sentence that `line` ends with."""
    if not (line.text and following.text):
        return False
    if line.text[-1] in ",-" or following.text[0].islower():
        return True
    if line.text[-1].isalpha() and (_NUMBER_REMAINDER.match(following.text) or _FUNCTION_WORD.search(line.text[-4:])):
        return True
    return line.text[-1] not in ".:!?;" and is_full_line(line, following)
