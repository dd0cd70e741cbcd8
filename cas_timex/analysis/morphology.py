"""Mapping a language's part-of-speech tags to the features of Universal Dependencies."""

import msgspec

from cas_timex.language import Language, load_language_data

#: A universal part of speech and "Name=Value" features, as in {"VERB", "Tense=Past", "VerbForm=Fin"}.
type MorphologicalFeatures = frozenset[str]


class _TagSet(msgspec.Struct, frozen=True):
    #: The features of each of the language's tags. A tag that is absent is read as its own features.
    features: dict[str, str] = {}
    #: The universal part of speech to use for each one that the tags lack.
    merged: dict[str, str] = {}


def analyze_tag(language: Language, tag: str, morphology: str | None = None) -> tuple[str, MorphologicalFeatures]:
    """Return the language's own tag and the universal features of a token.

    `tag` is one of the language's tags or a universal one, and `morphology` is the token's FEATS string, if it has one.
    """
    tag_set = load_language_data(language, "tags.toml", _TagSet)
    table, tag = tag_set.features, tag_set.merged.get(tag, tag)
    features = _parse_features(table.get(tag, tag)) | _parse_features(morphology or "")
    if tag in table:
        return tag, features
    compatible_tags = [name for name, defining in table.items() if tag and tag == defining.partition("|")[0]]
    best_tag = max(compatible_tags, key=lambda name: len(features & _parse_features(table[name])), default=tag)
    return best_tag, features if morphology else _parse_features(table.get(best_tag, tag))


def _parse_features(serialized: str) -> MorphologicalFeatures:
    return frozenset(filter(None, serialized.split("|")))
