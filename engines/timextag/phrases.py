"""The phrases of a dependency tree, and the features of section 4 that every classifier of the cascade sees."""

from collections.abc import Iterator, Set
from itertools import pairwise

from cas_timex.analysis.clause import find_dependents, find_head
from cas_timex.analysis.sentence import BOUNDARY, Sentence
from cas_timex_engines.timextag.words import classify_word, classify_words, get_character_pattern, normalize_word

MAX_PHRASE_TOKENS = 10

_PHRASE_TYPES = {"NOUN": "NP", "PROPN": "NP", "NUM": "NP", "ADJ": "ADJP", "ADV": "ADVP"}
# The universal features of the words that cannot begin a phrase, and of those that cannot end one.
_NEVER_FIRST = frozenset(["CCONJ", "PRON", "PartType=Inf", "VerbType=Mod", "Poss=Yes"])
_NEVER_LAST = frozenset(["CCONJ", "PRON", "PartType=Inf", "VerbType=Mod", "DET"])


def find_phrases(sentence: Sentence, vocabulary: Set[str], cues: Set[str]) -> Iterator[range]:
    """Yield the phrases of words in `vocabulary` that contain one of `cues`. Both are sets of lexical classes."""
    classes = classify_words(sentence.words, sentence.language)
    if cues.isdisjoint(classes):
        return
    words, morphology = sentence.words, sentence.features
    for first, first_class in enumerate(classes):
        if first_class not in vocabulary or morphology[first] & _NEVER_FIRST or not _is_word(words[first]):
            continue
        has_cue = False
        for last in range(first, min(first + MAX_PHRASE_TOKENS, len(classes))):
            if classes[last] not in vocabulary:
                break
            has_cue = has_cue or classes[last] in cues
            can_end = classes[last] in cues or _NEVER_LAST.isdisjoint(morphology[last])
            if has_cue and can_end and _is_word(words[last]) and is_phrase(sentence, range(first, last + 1)):
                yield range(first, last + 1)


def _is_word(word: str) -> bool:
    return word[:1].isalnum() or word[-1:].isalnum()


def _find_external_heads(sentence: Sentence, tokens: range) -> list[int]:
    """Return the heads of `tokens` that lie outside `tokens`, ignoring punctuation."""
    heads, words = sentence.heads, sentence.words
    return [heads[token] for token in tokens if heads[token] not in tokens and _is_word(words[token])]


def is_phrase(sentence: Sentence, tokens: range) -> bool:
    """Return True if `tokens` are one connected subgraph of the tree, or two, since parsers often split a date."""
    external_heads = _find_external_heads(sentence, tokens)
    return len(external_heads) <= 2 or len(set(external_heads)) == 1


def extract_phrase_features(sentence: Sentence, tokens: range) -> list[str]:
    if not tokens:
        return ["bias"]
    first, stop = tokens.start, tokens.stop
    words, tags = sentence.words, sentence.tags
    normalized_words = [normalize_word(word) for word in words[first:stop]]
    classes = classify_words(words[first:stop], sentence.language)
    text, class_sequence = " ".join(normalized_words), " ".join(classes)
    head = find_head(sentence, tokens)
    parent, relation = sentence.heads[head], sentence.relations[head]
    head_class = classes[head - first]
    before, after = _get_lexical_class(sentence, first - 1), _get_lexical_class(sentence, stop)
    tag_before, tag_after = sentence.get_tag(first - 1), sentence.get_tag(stop)
    shape = get_character_pattern(" ".join(words[first:stop]))
    return [
        "bias",
        f"words={text}",
        f"classes={class_sequence}",
        f"pattern={shape}",
        f"pattern={shape} as {class_sequence}",
        *[f"word={word}" for word in normalized_words],
        *[f"class={name}" for name in classes if name.isupper()],
        *[f"pair={left} {right}" for left, right in pairwise(classes)],
        *[f"holds {sentence.relations[token]}" for token in tokens if token != head],
        f"type={_classify_phrase(sentence, first, head)}",
        f"pieces={len(_find_external_heads(sentence, tokens))}",
        f"tags={' '.join(tags[first:stop])}",
        f"head={normalized_words[head - first]}",
        f"head={head_class}/{tags[head]}",
        f"first={classes[0]}",
        f"first tag={tags[first]}",
        f"last={classes[-1]}",
        f"before={before}",
        f"two before={_get_lexical_class(sentence, first - 2)} {before}",
        f"after={after}",
        f"left edge={before} {classes[0]}",
        f"right edge={classes[-1]} {after}",
        f"{before} _ {class_sequence}",
        f"{class_sequence} _ {after}",
        f"{tag_before} _ {class_sequence}",
        f"{class_sequence} _ {tag_after}",
        f"parent={_get_lexical_class(sentence, parent)}",
        f"relation={relation}",
        f"{relation} of {class_sequence}",
        *[
            f"{head_class} leaves out {sentence.relations[token]}"
            for token in find_dependents(sentence, head)
            if token not in tokens
        ],
    ]


def _classify_phrase(sentence: Sentence, first: int, head: int) -> str:
    if "ADP" in sentence.features[first]:
        return "PP"
    morphology = sentence.features[head]
    if "PronType=Int" in morphology:
        return "other"
    return next((name for part_of_speech, name in _PHRASE_TYPES.items() if part_of_speech in morphology), "other")


def _get_lexical_class(sentence: Sentence, token: int) -> str:
    return classify_word(sentence.words[token], sentence.language) if 0 <= token < len(sentence.words) else BOUNDARY
