"""Choosing the word that a time expression dates: with learned weights, or by a rule on the dependency tree."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, repeat
from operator import attrgetter
from pathlib import Path

import msgspec

from cas_timex.analysis.sentence import Sentence
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.core.errors import SetupError
from cas_timex.language import Language
from cas_timex.scoring.store import get_model_directory
from cas_timex_engines.relations.cues import Cues
from cas_timex_engines.relations.event_features import (
    SentenceTree,
    list_context_features,
    list_null_features,
    list_options,
    list_placement_features,
)
from cas_timex_engines.relations.mention import TaggedMention

_WEIGHTS_FILE_NAME = "relations.json"
# An option whose placement scores this much less than the best one's is not examined further.
_BEAM_WIDTH = 1.5
_SHARING_LINKS = (LinkKind.RANGE, LinkKind.TIME_AFTER_DAY, LinkKind.PERIOD_END)
_NOUN_POS = frozenset(["NOUN", "PROPN"])


class EventWeights(msgspec.Struct, frozen=True):
    """The contents of `relations.json`."""

    weights: dict[str, float]
    #: For each lower-case content word: how often the corpus marks it as an event, as a class from 0 to 3.
    event_classes: dict[str, int]
    format: int = 2


class EventRanker:
    """Chooses events with learned weights."""

    def __init__(self, model: EventWeights) -> None:
        self._get_weight, self._event_classes = model.weights.get, model.event_classes
        self._score_placement = lru_cache(maxsize=8192)(
            lambda placement: self._score_features(list_placement_features(placement))
        )

    def _score_features(self, features: Iterable[str]) -> float:
        return sum(filter(None, map(self._get_weight, features)))

    def choose_event(self, tree: SentenceTree, mention: TaggedMention) -> int | None:
        """Return the token with the highest score for `mention`, or None for no event."""
        if not (options := list_options(tree, mention, self._event_classes)):
            return None
        scores: dict[int | None, float] = {token: self._score_placement(option) for token, option in options.items()}
        scores[None] = self._score_features(list_null_features(mention))
        threshold = max(scores.values()) - _BEAM_WIDTH
        scores = {token: score for token, score in scores.items() if score >= threshold}
        for token in scores if len(scores) > 1 else ():
            if token is not None:
                scores[token] += self._score_features(
                    list_context_features(tree, mention, token, options[token], self._event_classes)
                )
        return max(scores, key=scores.__getitem__)


def load_event_ranker(model: str | Path, language: Language) -> EventRanker | None:
    """Return a ranker with the weights that `model` has for `language`, or None if it has none."""
    path = get_model_directory(model, language.code) / _WEIGHTS_FILE_NAME
    try:
        return EventRanker(msgspec.json.decode(path.read_bytes(), type=EventWeights)) if path.is_file() else None
    except msgspec.MsgspecError as error:
        raise SetupError(f"{path} is damaged ({error}). Restore it from a copy, or delete it.") from None


def pair_with_trees(mentions: Sequence[TaggedMention]) -> Iterator[tuple[TaggedMention, SentenceTree]]:
    """Yield each of `mentions` with the tree of its sentence."""
    for sentence, group in groupby(mentions, key=attrgetter("sentence")):
        members = list(group)
        tree = SentenceTree(sentence, [mention.tokens for mention in members])
        yield from zip(members, repeat(tree), strict=False)


def find_events(mentions: Sequence[TaggedMention], ranker: EventRanker | None) -> Iterator[tuple[TaggedMention, int]]:
    """Yield each of `mentions` that dates a word, with the index of that word in its sentence."""
    token = None
    for mention, tree in pair_with_trees(mentions):
        # The members of a range, and a day with its time, date one event.
        if not (mention.previous and mention.previous.get_linked(*_SHARING_LINKS)):
            token = ranker.choose_event(tree, mention) if ranker else _find_governing_event(tree, mention)
        if token is not None:
            yield mention, token


def _find_governing_event(tree: SentenceTree, mention: TaggedMention) -> int | None:
    """Return the nearest ancestor of `mention` that is a verb, an event noun, or a predicate with a copula."""
    sentence, cues = mention.sentence, mention.cues
    token = mention.head
    while token >= 0:
        if "cop" in tree.get_dependent_relations(token):
            # In "The meeting is on Friday" the subject is the event.
            subjects = (other for other in tree.dependents[token] if sentence.relations[other] == "nsubj")
            subject = next((other for other in subjects if "NOUN" in sentence.features[other]), None)
            if tree.is_in_timex[token] or (subject is not None and _is_event_noun(sentence, subject, cues)):
                return subject
            return token
        if not tree.is_in_timex[token] and (
            "VERB" in sentence.features[token] or _is_event_noun(sentence, token, cues)
        ):
            return token
        token = sentence.heads[token]
    return None


def _is_event_noun(sentence: Sentence, token: int, cues: Cues) -> bool:
    return not _NOUN_POS.isdisjoint(sentence.features[token]) and cues.is_event_noun(sentence.words[token].lower())
