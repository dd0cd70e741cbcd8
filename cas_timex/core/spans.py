"""Ordering objects that have character offsets."""

from typing import Protocol


class HasOffsets(Protocol):
    @property
    def begin(self) -> int: ...

    @property
    def end(self) -> int: ...


def get_nesting_key(span: HasOffsets) -> tuple[int, int]:
    """Return the sort key that orders `span` by its begin, and before the spans that it contains."""
    return span.begin, -span.end
