"""Splitting a stream of documents into batches."""

from collections.abc import Callable, Iterable, Iterator

# Large enough to share the cost of a parser call or a task among documents, small enough to keep memory flat.
BATCH_CHARACTERS = 50_000
BATCH_DOCUMENTS = 256


def split_into_batches[Item](items: Iterable[Item], get_size: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Yield `items` in lists that end at `BATCH_CHARACTERS`, as measured by `get_size`, or at `BATCH_DOCUMENTS`."""
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += get_size(item)
        if size >= BATCH_CHARACTERS or len(batch) >= BATCH_DOCUMENTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
