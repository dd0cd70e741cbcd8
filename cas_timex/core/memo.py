"""A bounded cache for the innermost loops."""

from collections.abc import Callable


class Memo[Key, Value](dict[Key, Value]):
    """Maps a key to `compute(key)`, and is emptied when it has `max_size` items. Threads may share it.

    A hit is one dictionary lookup, whereas `functools.lru_cache` also reorders a linked list.
    """

    __slots__ = ("_compute", "_max_size")

    def __init__(self, compute: Callable[[Key], Value], max_size: int) -> None:
        self._compute, self._max_size = compute, max_size

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._max_size:
            self.clear()
        value = self[key] = self._compute(key)
        return value
