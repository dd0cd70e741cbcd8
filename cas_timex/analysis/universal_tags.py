"""The tags of a language that has no tag set of its own."""

from collections.abc import Mapping

#: The morphological features that a tag includes: those that the engines read.
_TAG_FEATURES = ("Degree", "Mood", "Tense", "VerbForm")


def format_universal_tag(part_of_speech: str, features: Mapping[str, str]) -> str:
    """Return the universal `part_of_speech` and the relevant `features` as a tag: "VERB|Tense=Past|VerbForm=Fin"."""
    return "|".join([part_of_speech, *(f"{name}={features[name]}" for name in _TAG_FEATURES if name in features)])
