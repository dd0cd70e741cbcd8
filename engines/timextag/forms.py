"""The forms that the readings of a mention give, and their features."""

from functools import lru_cache

from cas_timex.algebra import values
from cas_timex.algebra.calendar import DAY_SECONDS, HOUR, HOUR_SECONDS
from cas_timex.ccg.readings import Reading
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex_engines.timextag.decisions import Form
from cas_timex_engines.timextag.labels import get_possible_classes
from cas_timex_engines.timextag.words import normalize_word


@lru_cache(maxsize=4096)
def group_forms_by_class(readings: tuple[Reading, ...]) -> dict[str, list[Form]]:
    """Return the forms of `readings` by semantic class, in the grammar's order."""
    forms: dict[str, list[Form]] = {}
    for reading in readings:
        for label in get_possible_classes(reading.meaning):
            choices = (False, True) if reading.meaning.uses_granularity else (False,)
            forms.setdefault(label, []).extend(
                Form(label, reading, has_anchor_granularity) for has_anchor_granularity in choices
            )
    return forms


def extract_form_features(form: Form, words: str, scheme: str) -> list[FeatureGroup]:
    """Return the features of `form`: the mention's own `words` and the `scheme`, without any context."""
    reading = form.reading
    observations = (
        "bias",
        scheme,
        f"words={normalize_word(words)}",
        *(f"entry={entry}" for entry in dict.fromkeys(reading.entries)),
    )
    groups: list[FeatureGroup] = [
        (f"{form.semantic_class} {reading.skeleton} {form.has_anchor_granularity}", observations),
        (f"{form.semantic_class} {reading.kind.label} {form.has_anchor_granularity}", observations[:2]),
        (f"{reading.skeleton.partition('(')[0]} {form.has_anchor_granularity}", observations),
    ]
    example = reading.meaning.example
    if isinstance(example, values.Range | values.RecurringRange) and example.unit < HOUR:
        times = [example] if isinstance(example, values.Range) else example.members(0)
        groups += [(f"hour={time.start % DAY_SECONDS // HOUR_SECONDS}", observations[:1]) for time in times[:1]]
    return groups
