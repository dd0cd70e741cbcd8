"""Reading the tokens, tags and trees of a CAS as `Sentence` objects."""

from collections.abc import Callable, Iterator
from functools import cache

from cas_timex.analysis.morphology import MorphologicalFeatures, analyze_tag
from cas_timex.analysis.sentence import Sentence
from cas_timex.analysis.universal import break_cycles, get_base_relation, promote_content_heads
from cas_timex.cas.access import Cas, get_cached_analysis
from cas_timex.cas.layers import read_arcs, read_morphology, read_segmentation, read_tags
from cas_timex.cas.record import get_language
from cas_timex.cas.types import DEPENDENCY, POS, SENTENCE, TOKEN
from cas_timex.core.memo import Memo
from cas_timex.language import Language

_BASE_RELATIONS = Memo(get_base_relation, 512)


@cache
def _get_tag_analyses(language: Language) -> Memo[tuple[str | None, str | None], tuple[str, MorphologicalFeatures]]:
    """Return the mapping from a tag and a FEATS string of `language` to their analysis."""
    return Memo(lambda key: analyze_tag(language, key[0] or "", key[1]), 4096)


class Sentences:
    """The sentences of a CAS, each built on first access. Engines share them, so they must not be modified."""

    def __init__(self, cas: Cas) -> None:
        language = get_language(cas)
        self._store = get_cached_analysis(
            cas, (Sentences, language), (SENTENCE, TOKEN, POS, DEPENDENCY), lambda: _SentenceStore(cas, language)
        )

    def at(self, offset: int) -> Sentence:
        """Return the sentence that contains `offset`, or the nearest. A text without tokens is one empty sentence."""
        return self._store[self._store.segmentation.find_sentence(offset)]

    def filter_by_words(self, predicate: Callable[[list[str]], bool]) -> Iterator[Sentence]:
        """Yield the sentences whose words satisfy `predicate`. The trees of the others are not built."""
        segmentation = self._store.segmentation
        for index in range(len(segmentation)):
            if predicate(segmentation.get_words(segmentation.get_token_rows(index))):
                yield self._store[index]


class _SentenceStore(dict[int, Sentence]):
    """Maps a sentence index to its `Sentence`, which is built on the first lookup."""

    def __init__(self, cas: Cas, language: Language) -> None:
        self.segmentation = read_segmentation(cas)
        self._language, self._analyses = language, _get_tag_analyses(language)
        tokens = self.segmentation.tokens
        self._tags, self._morphology, self._arcs = (
            read_tags(cas, tokens),
            read_morphology(tokens),
            read_arcs(cas, tokens),
        )

    def __missing__(self, index: int) -> Sentence:
        sentence = self[index] = self._build_sentence(index)
        return sentence

    def _build_sentence(self, index: int) -> Sentence:
        segmentation, language = self.segmentation, self._language
        if not segmentation:
            return Sentence(0, 0, len(segmentation.text), language, [], [], [], [], [], [], [])
        rows = segmentation.get_token_rows(index)
        start, stop = rows.start, rows.stop
        begins, ends = segmentation.tokens.begins[start:stop], segmentation.tokens.ends[start:stop]
        keys = zip(self._tags[start:stop], self._morphology[start:stop], strict=True)
        analyses = list(map(self._analyses.__getitem__, keys))
        tags, features = [tag for tag, _ in analyses], [features for _, features in analyses]
        governors, labels = self._arcs
        heads = [row - start if row is not None and start <= row < stop else -1 for row in map(governors.get, rows)]
        relations = [_BASE_RELATIONS[labels[row]] if row in labels else "" for row in rows]
        break_cycles(heads)
        promote_content_heads(features, heads, relations)
        words = segmentation.get_words(rows)
        return Sentence(index, begins[0], ends[-1], language, begins, ends, words, tags, features, heads, relations)
