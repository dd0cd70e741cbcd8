"""Which characters of a text already belong to a time expression."""

from collections.abc import Iterable

from cas_timex.core.document import Span


class SpanOccupancy:
    def __init__(self, text_length: int, occupied_spans: Iterable[Span]) -> None:
        self._flags = bytearray(text_length)
        for begin, end in occupied_spans:
            self.mark_span(begin, end)

    def mark_span(self, begin: int, end: int) -> None:
        self._flags[begin:end] = b"\x01" * len(self._flags[begin:end])

    def is_span_free(self, begin: int, end: int) -> bool:
        return self._flags.find(1, begin, end) < 0
