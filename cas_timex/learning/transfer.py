"""The part of the default language's parameters that applies to every language."""

from cas_timex.scoring.linear import Weights
from cas_timex.scoring.store import ModelParameters

#: The observations whose values are words, lexicon entries or a language's own part-of-speech tags.
_LEXICAL_OBSERVATIONS = frozenset(
    (
        "adjacent after,adjacent before,after,auxiliaries,before,dependent,determiner of another word,"
        "determiner of the span,entries,entry,first,governor,head,head tag,last,reference_before,second after,"
        "second before,tag after,tag before,tags,text,two after,two before,verb,window,words"
    ).split(",")
)


def select_shared_parameters(parameters: ModelParameters) -> ModelParameters:
    """Return `parameters` without the weights of words, which mean something else or nothing in another language."""
    weights = parameters.get("weights")
    if not (isinstance(weights, dict) and all(isinstance(row, dict) for row in weights.values())):
        return dict(parameters)
    return {**parameters, "weights": _remove_lexical_weights(weights)}


def _remove_lexical_weights(weights: Weights) -> Weights:
    lexical = set(filter(_is_lexical, set().union(*weights.values())))
    rows = {name: {key: weight for key, weight in row.items() if key not in lexical} for name, row in weights.items()}
    return {name: row for name, row in rows.items() if row}


def _is_lexical(observation: str) -> bool:
    """Return True if `observation` names a word. Punctuation, digits and placeholders such as <start> are shared."""
    name, _, value = observation.partition("=")
    words = (word for word in value.split() if not word.startswith("<"))
    return name in _LEXICAL_OBSERVATIONS and any(character.isalpha() for word in words for character in word)
