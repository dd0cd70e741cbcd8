"""The extents of quoted messages, from their headers and the depth of ">" quotation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cas_timex.analysis.lines import Line, is_full_line
from cas_timex.analysis.mail_headers import Header
from cas_timex.analysis.sections import Section, SectionKind


class _OpenMessage(NamedTuple):
    begin: int
    #: The quotation depth of its body. A line of lower depth ends the section.
    depth: int
    value: str | None


def delimit_messages(lines: Sequence[Line], headers: Sequence[Header]) -> Iterator[Section]:
    """Yield a section for each message. One that inline replies interrupt has a section for each of its parts."""
    starts = {header.lines.start: header for header in headers if header.starts_message}
    stack: list[_OpenMessage] = []
    interrupted: list[_OpenMessage] = []
    end = header_stop = 0
    for index in range(min(starts, default=len(lines)), len(lines)):
        line = lines[index]
        if not line.text:
            continue
        if index >= header_stop and (index in starts or not _has_lost_prefix(lines, index)):
            while stack and stack[-1].depth > line.depth:
                interrupted.append(stack.pop())
                yield _close_message(interrupted[-1], end)
            while interrupted and interrupted[-1].depth <= line.depth:
                stack.append(interrupted.pop()._replace(begin=line.begin))
        if header := starts.get(index):
            header_stop = header.lines.stop
            body_depth = next((body.depth for body in lines[header_stop : header_stop + 4] if body.text), 0)
            depth = line.depth + (body_depth > line.depth)
            interrupted.clear()
            # In a flat chain, each message ends where the next begins.
            if stack and stack[-1].depth == depth and (previous := stack.pop()).begin < end:
                yield _close_message(previous, end)
            stack.append(_OpenMessage(line.begin, depth, header.value))
        end = line.end
    yield from (_close_message(message, end) for message in stack)


def _close_message(message: _OpenMessage, end: int) -> Section:
    return Section(message.begin, end, SectionKind.MESSAGE, value=message.value)


def _has_lost_prefix(lines: Sequence[Line], index: int) -> bool:
    """Return True if the line `index` is the overflow of a quoted line that a mail program wrapped again."""
    if not 0 < index < len(lines) - 1:
        return False
    previous, line, following = lines[index - 1 : index + 2]
    is_sentence_end = previous.text.endswith((".", "?", "!")) and line.text[0].isupper()
    return previous.depth > line.depth < following.depth and is_full_line(previous, line) and not is_sentence_end
