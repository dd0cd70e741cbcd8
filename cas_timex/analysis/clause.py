"""The syntactic context of a span: its head, the verb that governs it, and the tense of that verb."""

from enum import StrEnum, auto
from typing import NamedTuple

import msgspec

from cas_timex.analysis.morphology import MorphologicalFeatures
from cas_timex.analysis.sentence import Sentence
from cas_timex.language import load_language_data

_LOOKBACK_WINDOW = 8
_VERBAL_POS = frozenset(["VERB", "AUX"])


class Tense(StrEnum):
    PAST = auto()
    PERFECT = auto()
    PRESENT = auto()
    PROGRESSIVE = auto()
    FUTURE = auto()
    CONDITIONAL = "would"
    MODAL = auto()
    IMPERATIVE = auto()
    INFINITIVE = auto()
    PARTICIPLE = auto()


class _TenseRule(msgspec.Struct, frozen=True):
    """Conditions on a verb group. An empty or absent one always holds."""

    tense: Tense
    words: frozenset[str] = frozenset()
    features: frozenset[str] = frozenset()
    verb_features: frozenset[str] = frozenset()
    auxiliaries: frozenset[str] = frozenset()
    has_auxiliary: bool | None = None
    has_subject: bool | None = None


class _ClauseData(msgspec.Struct, frozen=True):
    tense_rules: tuple[_TenseRule, ...]
    irregular_verbs: frozenset[str] = frozenset()
    irregular_verb_features: frozenset[str] = frozenset()
    lookback_cues: frozenset[str] = frozenset()
    future_verbs: dict[str, Tense] = {}


class Verb(NamedTuple):
    token: int
    word: str
    tag: str
    #: The auxiliaries, and any infinitive marker.
    auxiliaries: tuple[str, ...]
    tense: Tense


def find_head(sentence: Sentence, tokens: range) -> int:
    """Return the last of `tokens` whose own head lies outside them; -1 if `tokens` is empty."""
    for token in reversed(tokens):
        if sentence.heads[token] not in tokens:
            return token
    return -1


def find_dependents(sentence: Sentence, token: int) -> list[int]:
    heads, dependent = sentence.heads, -1
    return [dependent := heads.index(token, dependent + 1) for _ in range(heads.count(token))]


def find_governing_verb(sentence: Sentence, token: int) -> Verb | None:
    """Return the nearest ancestor of `token` that is a verb or has a copula."""
    while token >= 0 and (token := sentence.heads[token]) >= 0:
        if verb := analyze_verb(sentence, token):
            return verb
    return None


def find_verb_tokens(sentence: Sentence) -> list[int]:
    irregular_verbs = _load_clause_data(sentence).irregular_verbs
    return [
        token
        for token, features in enumerate(sentence.features)
        if not _VERBAL_POS.isdisjoint(features) or sentence.words[token] in irregular_verbs
    ]


def analyze_verb(sentence: Sentence, token: int) -> Verb | None:
    """Return the verb group that `token` heads, or None if it is no verb and has no auxiliary."""
    data, features, relations = _load_clause_data(sentence), sentence.features, sentence.relations
    dependents = find_dependents(sentence, token)
    auxiliary_tokens = [d for d in dependents if relations[d] in ("aux", "cop") or "PartType=Inf" in features[d]]
    is_verb = not _VERBAL_POS.isdisjoint(features[token]) or sentence.words[token] in data.irregular_verbs
    if not auxiliary_tokens and not is_verb:
        return None
    auxiliaries = tuple(map(sentence.get_lowercase_word, auxiliary_tokens))
    first_token = auxiliary_tokens[0] if auxiliary_tokens else token
    first_word = sentence.get_lowercase_word(first_token)
    first_features = data.irregular_verb_features if first_word in data.irregular_verbs else features[first_token]
    has_subject = any(relations[dependent] == "nsubj" for dependent in dependents)
    tense = _apply_tense_rules(data, first_word, first_features, features[token], auxiliaries, has_subject)
    return Verb(token, sentence.get_lowercase_word(token), sentence.tags[token], auxiliaries, tense)


def _apply_tense_rules(
    data: _ClauseData,
    first_word: str,
    first_features: MorphologicalFeatures,
    verb_features: MorphologicalFeatures,
    auxiliaries: tuple[str, ...],
    has_subject: bool,
) -> Tense:
    for rule in data.tense_rules:
        if (
            rule.features <= first_features
            and (not rule.words or first_word in rule.words)
            and rule.verb_features <= verb_features
            and (not rule.auxiliaries or not rule.auxiliaries.isdisjoint(auxiliaries))
            and rule.has_auxiliary in (None, bool(auxiliaries))
            and rule.has_subject in (None, has_subject)
        ):
            return rule.tense
    return Tense.PRESENT


def has_lookback_cue(sentence: Sentence, token: int) -> bool:
    """Return True if a rank, a superlative or a negation shortly precedes `token`: "her third win in two years"."""
    cues = _load_clause_data(sentence).lookback_cues
    return any(
        "Degree=Sup" in sentence.features[index] or sentence.words[index].lower() in cues
        for index in range(max(token - _LOOKBACK_WINDOW, 0), token)
    )


def find_finite_verb(sentence: Sentence, verb: Verb) -> Verb:
    """Return the verb that gives an infinitive or a participle its tense: "plans" in "plans to leave"."""
    future_verbs = _load_clause_data(sentence).future_verbs
    while verb.tense in (Tense.INFINITIVE, Tense.PARTICIPLE) and (parent := find_governing_verb(sentence, verb.token)):
        is_future = verb.tense is Tense.INFINITIVE and future_verbs.get(parent.word) is parent.tense
        verb = parent._replace(tense=Tense.FUTURE) if is_future else parent
    return verb


def _load_clause_data(sentence: Sentence) -> _ClauseData:
    return load_language_data(sentence.language, "clauses.toml", _ClauseData)
