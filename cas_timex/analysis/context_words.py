"""The word classes that the detector and the resolver look for beside a phrase."""

import msgspec

from cas_timex.language import Language, load_language_data


class ContextWords(msgspec.Struct, frozen=True):
    """The contents of `context.toml`. The English file describes each field."""

    prepositions: frozenset[str] = frozenset()
    age_words: frozenset[str] = frozenset()
    opening_prepositions: frozenset[str] = frozenset()
    offset_prepositions: frozenset[str] = frozenset()
    comparison_prepositions: frozenset[str] = frozenset()
    complement_prepositions: frozenset[str] = frozenset()
    past_suffixes: tuple[str, ...] = ()
    head_final_groups: frozenset[str] = frozenset()
    function_groups: frozenset[str] = frozenset()
    number_groups: frozenset[str] = frozenset()


def load_context_words(language: Language) -> ContextWords:
    return load_language_data(language, "context.toml", ContextWords)
