"""The words that a time expression may date, and their features."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cas_timex.analysis.morphology import MorphologicalFeatures
from cas_timex.analysis.sentence import Sentence
from cas_timex_engines.relations.mention import TaggedMention

# An option is at most this many arcs below an ancestor of the time expression, or this many tokens from it.
_MAX_ANCESTOR_COUNT, _NEARBY_TOKEN_COUNT = 6, 3
_FUNCTION_RELATIONS = frozenset(["aux", "case", "mark", "flat", "fixed"])
_DESCENDING_RELATIONS = frozenset(["xcomp", "ccomp", "conj", "acl", "advcl", "obj", "nsubj", "cop", "parataxis", "obl"])
# Word classes with their event class. The first are never options, and the second only as an ancestor.
_NON_EVENT_KINDS, _UNLIKELY_KINDS = frozenset(["P", "P0", "P1", "N0"]), frozenset(["A", "A0"])
_DISTANCE_CLASSES = (0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 7)

#: The arcs that lead up ("?" for a token that is only nearby), the arc that then leads down, and the highest event
#: class of the words that the path passes, in which any verb ranks above any noun.
type _Path = tuple[str, str, int]
#: A `_Path`, then the token's word class with its event class, its relation, its tag, its side ("<" or ">") and the
#: class of its distance. It is a plain tuple because one is built for every option.
type Placement = tuple[str, str, int, str, str, str, str, int]


@lru_cache(maxsize=1024)
def _classify_word(features: MorphologicalFeatures) -> str:
    """Return "V", "N", "P" or "A" for a verb, noun, proper noun or adjective, and else "". A modal is no verb."""
    classes = (("VERB", "V"), ("AUX", "V"), ("NOUN", "N"), ("PROPN", "P"), ("ADJ", "A"))
    return "" if "VerbType=Mod" in features else next((name for pos, name in classes if pos in features), "")


class SentenceTree:
    """A sentence with the dependents of each token. `timex_tokens` are the tokens of its time expressions."""

    def __init__(self, sentence: Sentence, timex_tokens: Sequence[range]) -> None:
        self.sentence = sentence
        self.words = list(map(str.lower, sentence.words))
        self.word_classes = list(map(_classify_word, sentence.features))
        self.dependents: list[list[int]] = [[] for _ in sentence.heads]
        for token, head in enumerate(sentence.heads):
            if head >= 0:
                self.dependents[head].append(token)
        self.is_in_timex = [False] * len(sentence.heads)
        for tokens in timex_tokens:
            self.is_in_timex[tokens.start : tokens.stop] = [True] * len(tokens)

    def get_dependent_relations(self, token: int) -> list[str]:
        return [self.sentence.relations[dependent] for dependent in self.dependents[token]]


def _find_paths(tree: SentenceTree, tokens: range, head: int, event_classes: Mapping[str, int]) -> dict[int, _Path]:
    """Return the tokens near the time expression at `tokens`, each with the path to it from `head`."""
    sentence, word_classes, words = tree.sentence, tree.word_classes, tree.words
    relations, paths = sentence.relations, {}
    token, ascent, verb_count, passed_class = head, "", 0, -1
    for _ in range(_MAX_ANCESTOR_COUNT + 1):
        paths[token] = ascent, "", passed_class
        if not tree.is_in_timex[token]:
            passed_class = max(passed_class, event_classes.get(words[token], 1) + 4 * (word_classes[token] == "V"))
        if verb_count < 2:
            for dependent in tree.dependents[token]:
                if dependent not in paths and (token == head or relations[dependent] in _DESCENDING_RELATIONS):
                    paths[dependent] = ascent, relations[dependent], passed_class
        verb_count += word_classes[token] == "V"
        if verb_count > 2 or (parent := sentence.heads[token]) < 0:
            break
        token, ascent = parent, f"{ascent} {relations[token]}{word_classes[parent]}"
    for step, start in ((-1, tokens.start - 1), (1, tokens.stop)):
        for token in range(start, -1 if step < 0 else len(relations), step):
            is_verb = word_classes[token] == "V" and relations[token] != "aux"
            if is_verb or abs(token - start) < _NEARBY_TOKEN_COUNT or event_classes.get(words[token], 0) > 1:
                paths.setdefault(token, ("?", relations[token], -1))
            if is_verb:
                break
    return paths


def list_options(tree: SentenceTree, mention: TaggedMention, event_classes: Mapping[str, int]) -> dict[int, Placement]:
    """Return each token that `mention` may date, with its placement."""
    word_classes, words, relations = tree.word_classes, tree.words, tree.sentence.relations
    options = {}
    paths = _find_paths(tree, mention.tokens, mention.head, event_classes) if mention.head >= 0 else {}
    for token, (ascent, descent, passed_class) in paths.items():
        word_class, relation, word = word_classes[token], relations[token], words[token]
        if not word_class or tree.is_in_timex[token] or relation in _FUNCTION_RELATIONS or not word[0].isalpha():
            continue
        is_listed = word_class in "NP" and mention.cues.is_event_noun(word)
        kind = f"{word_class}{event_classes.get(word, '')}{'+' * is_listed}"
        if kind not in _NON_EVENT_KINDS and not (kind in _UNLIKELY_KINDS and (descent or ascent == "?")):
            gap = token - mention.tokens.stop if token > mention.head else mention.tokens.start - token - 1
            distance = _DISTANCE_CLASSES[min(gap, len(_DISTANCE_CLASSES) - 1)]
            side = ">" if token > mention.head else "<"
            options[token] = ascent, descent, passed_class, kind, relation, tree.sentence.tags[token], side, distance
    return options


@lru_cache(maxsize=4096)
def _classify_position(ascent: str, descent: str) -> str:
    return "?" if ascent == "?" else f"{min(ascent.count('V'), 2)}{min(ascent.count(' '), 4)}{bool(descent):d}"


def list_placement_features(placement: Placement) -> list[str]:
    """Return the features that depend on `placement` alone, so that their score can be cached."""
    ascent, descent, passed_class, kind, relation, tag, side, distance = placement
    arcs, position, word_class = ascent.split(), _classify_position(ascent, descent), kind[0]
    return [
        f"path{ascent}/{descent} {word_class}",
        f"side{side}{ascent}/{descent}",
        f"kind {kind} {position}",
        f"kind {kind} {relation}",
        f"first {''.join(arcs[:1])} {len(arcs) == 1:d}{bool(descent):d}",
        f"passed {passed_class} {word_class} {bool(descent):d}",
        f"tag {tag} {relation}",
        f"position {position} {relation} {side}",
        f"distance {side}{distance} {word_class}",
        *([] if word_class == "V" else [f"noun {relation}{side}"]),
        *[f"arc {arc}" for arc in arcs],
    ]


def list_null_features(mention: TaggedMention) -> list[str]:
    """Return the features of the option that `mention` dates no word."""
    return ["none", f"none {mention.sentence.relations[mention.head]}", f"none {mention.type}"]


def list_context_features(
    tree: SentenceTree, mention: TaggedMention, token: int, placement: Placement, event_classes: Mapping[str, int]
) -> list[str]:
    """Return the features of the option `token` that depend on its word, on `mention` and on the words in between."""
    sentence, words, relations = tree.sentence, tree.words, tree.sentence.relations
    ascent, descent, _, kind, relation, _, side, _ = placement
    tokens, head, word, word_class = mention.tokens, mention.head, words[token], kind[0]
    between = slice(token + 1, tokens.start) if side == "<" else slice(tokens.stop, token)
    position, words_between = _classify_position(ascent, descent), words[between]
    preposition = next((words[d] for d in tree.dependents[head] if relations[d] == "case"), "")
    verb_count = min(tree.word_classes[between].count("V"), 2)
    passes_event = any(event_classes.get(other, 0) > 1 for other in words_between)
    return [
        f"word {word}",
        f"verb {word} {position[1:] == '10':d}" if word_class == "V" else "no verb",
        f"suffix {word_class} {word[-3:]}",
        f"verbs {side}{verb_count} {word_class} {position[0]} {min(words_between.count(','), 2)}",
        f"case {preposition} {word_class}{side}",
        f"case {preposition} {position}",
        f"bare {bool(preposition):d} {mention.type} {position}",
        f"before {sentence.get_tag(tokens.start - 1)} {word_class}{side}{passes_event:d}",
        f"timex {words[tokens.stop - 1]} {word_class}",
        f"shape {mention.type} {len(mention.value)} {mention.value[5:6] == 'Q':d} {word_class}{side}",
        f"type {mention.type} {word_class}{side} {relations[head]}",
        f"other {any(tree.is_in_timex[between]):d} {position[0]}{side}",
        f"fronted {tokens.start < 3:d} {relation} {side}",
        f"capital {sentence.words[head].istitle():d} {word_class} {relation}",
        *[
            f"has {word_class}{side} {relations[d]} {event_classes.get(words[d], '')}"
            for d in tree.dependents[token]
            if d != head
        ],
    ]
