"""Cross-validation."""

from collections.abc import Callable, Sequence
from copy import replace

from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.learning.folds import split_into_folds
from cas_timex.learning.label_repair import points_labelled_as_durations
from cas_timex.learning.learner import Example
from cas_timex.learning.training import Trainer


def cross_validate(
    trainer: Trainer,
    examples: Sequence[Example],
    fold_count: int,
    keep_spans: bool = False,
    extra: Sequence[Example] = (),
    on_fold: Callable[[int], None] = lambda _: None,
) -> list[Document]:
    """Return each of `examples` as tagged by a model trained on the other folds and on `extra`."""
    tagged: dict[int, Document] = {}
    for fold_number, (held_out, rest) in enumerate(split_into_folds(examples, fold_count), 1):
        if not rest and not extra:
            raise InputError("Cross-validation needs at least two different documents. Give a larger corpus.")
        documents = trainer.tag_held_out(held_out, [*rest, *extra], keep_spans)
        tagged.update(zip(map(id, held_out), documents, strict=True))
        on_fold(fold_number)
    return [tagged[id(example)] for example in examples]


def remove_mislabelled_points(example: Example, tagged: Document) -> tuple[Document, Document]:
    """Return the gold and the `tagged` document, without the points that the corpus calls durations."""
    points = points_labelled_as_durations(example)
    gold = tuple(timex for timex in example.gold.timexes if timex not in points)
    predicted = tuple(t for t in tagged.timexes if not any(p.begin < t.end and t.begin < p.end for p in points))
    return replace(example.gold, timexes=gold), replace(tagged, timexes=predicted)
