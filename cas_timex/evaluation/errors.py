"""The errors of a run, one by one."""

from typing import NamedTuple

from cas_timex.core.document import Document, Timex
from cas_timex.evaluation.matching import get_scored_mentions, judge_timexes


class TaggingError(NamedTuple):
    #: missed, spurious, value, type or extent: the most severe that applies.
    kind: str
    gold: Timex | None
    predicted: Timex | None

    @property
    def timex(self) -> Timex:
        """The gold mention, or the predicted one if it is spurious."""
        timex = self.gold or self.predicted
        assert timex
        return timex


def find_errors(gold: Document, predicted: Document) -> list[TaggingError]:
    """Return the differences between `gold` and `predicted`, in text order."""
    judgements = list(judge_timexes(gold, predicted))
    paired_ids = {id(judgement.gold) for judgement in judgements}
    errors = [TaggingError("missed", label, None) for label in get_scored_mentions(gold) if id(label) not in paired_ids]
    for timex, label, is_correct in judgements:
        if not label or not is_correct:
            errors.append(TaggingError("value" if label else "spurious", label, timex))
        elif label.type and timex.type and label.type != timex.type:
            errors.append(TaggingError("type", label, timex))
        elif gold.reviewed is None and (label.begin, label.end) != (timex.begin, timex.end):
            # Only TempEval-3 corpora have conventions for extents.
            errors.append(TaggingError("extent", label, timex))
    return sorted(errors, key=lambda error: error.timex.begin)
