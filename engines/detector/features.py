"""The detector's features of a candidate in its context."""

from functools import cached_property

from msgspec import Struct

from cas_timex.analysis.candidates import COORDINATION, Candidate
from cas_timex.analysis.clause import find_dependents, find_head
from cas_timex.analysis.context_words import load_context_words
from cas_timex.analysis.genre import classify_domain, classify_genre
from cas_timex.analysis.sentence import BOUNDARY, Sentence
from cas_timex.cas import Cas, text_of
from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.layout import read_layout
from cas_timex.cas.record import get_language
from cas_timex.cas.sentences import Sentences
from cas_timex.core.memo import Memo
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex_engines.detector.phrase_features import PhraseObservations, describe_phrase, mask_digits
from cas_timex_engines.detector.years import DocumentYears, is_year_like

_QUOTES = frozenset("\"'“”‘’")
_WINDOW = 4
_MAX_WORD_CHARACTERS = 12


class CandidateFeatureExtractor:
    """Extracts the features of one document's candidates: those of the paper, or the default set."""

    def __init__(self, cas: Cas, scheme: str, feature_set: str) -> None:
        self._text, self._language, self._scheme, self._feature_set = (
            text_of(cas),
            get_language(cas),
            scheme,
            feature_set,
        )
        self.candidates, self.sentences, self.layout = read_candidates(cas), Sentences(cas), read_layout(cas)
        self._genre = classify_genre(self._text)
        self._domain = f"domain={classify_domain(self._text, self._language)}"
        self._left_links, self._right_links = self._describe_links()

    def _describe_links(self) -> tuple[dict[int, list[str]], dict[int, list[str]]]:
        """Return the observations on the link before each begin offset, and on the link after each end offset."""
        left_links: dict[int, list[str]] = {}
        right_links: dict[int, list[str]] = {}
        if links := [link for link in self.candidates.links if link.kind in COORDINATION]:
            longest_by_begin = {candidate.begin: candidate for candidate in self.candidates}
            longest_by_end = {candidate.end: candidate for candidate in reversed(self.candidates)}
            for link in links:
                if (left := longest_by_end.get(link.begin)) and (right := longest_by_begin.get(link.end)):
                    left_links[link.end] = [f"link left={link.connector}", f"link left={left.readings[0].kind.label}"]
                    right_links[link.begin] = [
                        f"link right={link.connector}",
                        f"link right={right.readings[0].kind.label}",
                    ]
        return left_links, right_links

    @cached_property
    def _year_observations(self) -> Memo[int, list[str]]:
        return Memo(DocumentYears(self._text, self.candidates, self.layout.dct).describe_year, 4096)

    def extract_features(self, candidate: Candidate) -> list[FeatureGroup]:
        sentence = self.sentences.at(candidate.begin)
        return self.extract_token_features(candidate, sentence, sentence.find_tokens(candidate.begin, candidate.end))

    def extract_token_features(self, candidate: Candidate, sentence: Sentence, tokens: range) -> list[FeatureGroup]:
        """Return the features of `candidate`, which covers `tokens` of `sentence`."""
        begin, end, readings = candidate
        phrase = describe_phrase(self._text[begin:end], readings, self._language)
        if self._feature_set == "paper":
            return [("", _extract_paper_observations(phrase, sentence, tokens))]
        token_observations, wide = self._describe_tokens(phrase, sentence, tokens, candidate)
        near = (*token_observations, *self._describe_characters(begin, end))
        return [
            ("", phrase.complete),
            ("", near),
            (phrase.size, (*near, *wide)),
            (phrase.kind, near),
            (phrase.words, near),
            (self._scheme, phrase.extent + near[:2]),
            (self._genre, phrase.extent),
            (self._domain, phrase.extent),
        ]

    def _describe_tokens(
        self, phrase: PhraseObservations, sentence: Sentence, tokens: range, candidate: Candidate
    ) -> tuple[list[str], list[str]]:
        """Return the observations to pair with every description of the phrase, and those to pair with its size."""
        first, stop, words, heads = tokens.start, tokens.stop, sentence.words, sentence.heads
        left = [_WORD_FORMS[word] for word in words[max(first - _WINDOW, 0) : first]]
        right = [_WORD_FORMS[word] for word in words[stop : stop + _WINDOW]]
        *_, second_before, before = _BOUNDARY_FORM, _BOUNDARY_FORM, *left
        after, second_after, *_ = *right, _BOUNDARY_FORM, _BOUNDARY_FORM
        tag_after = sentence.get_tag(stop)
        near = [
            f"before={before.masked}",
            f"after={after.masked}",
            f"tag before={sentence.get_tag(first - 1)}",
            f"tag after={tag_after}",
            f"tags={' '.join(sentence.tags[first:stop])}",
            *_describe_determiners(sentence, tokens),
            f"two before={second_before.masked} {before.masked}",
            f"second before={second_before.masked}",
            f"two after={after.masked} {second_after.masked}",
            f"second after={second_after.masked}",
            f"shapes={before.shape} {phrase.case} {after.shape}",
        ]
        wide = [f"frame={before.masked} {tag_after}", *{form.window_observation: None for form in left + right}]
        if (head := find_head(sentence, tokens)) >= 0:
            governor, relation = heads[head], sentence.relations[head]
            root_count = len([other for other in heads[first:stop] if not first <= other < stop])
            near += [f"relation={relation}", f"head tag={sentence.tags[head]}", f"roots={min(root_count, 2)}"]
            near += [f"dependent={sentence.relations[d]}" for d in find_dependents(sentence, head) if d not in tokens]
            wide += [
                f"governor={_get_masked_word(sentence, governor)}",
                f"attached={relation} {sentence.get_tag(governor)}",
            ]
            if phrase.size == "word" and self._text[candidate.begin].isupper() and first:
                next_initial = self._text[candidate.end + 1 : candidate.end + 2]
                near.append(f"capitals={sentence.words[first - 1].istitle()} {next_initial.isupper()}")
        return near, wide

    def _describe_characters(self, begin: int, end: int) -> list[str]:
        """Return observations on the adjacent characters, the links, the sections and the other years."""
        text = self._text
        observations = [*self._left_links.get(begin, ()), *self._right_links.get(end, ())]
        if begin and not text[begin - 1].isspace():
            observations.append(f"adjacent before={_classify_character(text[begin - 2 : begin - 1])}{text[begin - 1]}")
        if text[end : end + 1].strip():
            observations.append(f"adjacent after={text[end]}{_classify_character(text[end + 1 : end + 2])}")
        if "\n" in (phrase := text[begin:end]):
            observations.append("line break")
        if is_year_like(phrase):
            observations += self._year_observations[int(phrase)]
        return observations + [f"section={kind}" for kind in self.layout.find_sections(begin)]


def _extract_paper_observations(phrase: PhraseObservations, sentence: Sentence, tokens: range) -> tuple[str, ...]:
    context_words = load_context_words(sentence.language)
    before, after = _get_masked_word(sentence, tokens.start - 1), _get_masked_word(sentence, tokens.stop)
    observations = ["bias", *phrase.groups, *_describe_determiners(sentence, tokens)]
    observations += [f"tagged={_get_masked_word(sentence, token)}/{sentence.tags[token]}" for token in tokens]
    if before in context_words.prepositions:
        observations += ["preposition", f"preposition={before}"]
    if before in _QUOTES and after in _QUOTES:
        observations.append("quoted")
    if not context_words.age_words.isdisjoint((after, _get_masked_word(sentence, tokens.stop + 1))):
        observations.append("old")
    return tuple(observations)


def _classify_character(character: str) -> str:
    return "0" if character.isdecimal() else "a" if character.isalpha() else ""


class _WordForm(Struct, frozen=True, gc=False):
    #: In lower case, with every digit as 0.
    masked: str
    #: The class of its first character.
    shape: str
    window_observation: str


def _build_word_form(word: str) -> _WordForm:
    masked, initial = word.lower() if word.isalpha() else mask_digits(word[:_MAX_WORD_CHARACTERS].lower()), word[:1]
    return _WordForm(masked, "A" if initial.isupper() else _classify_character(initial) or initial, f"window={masked}")


_WORD_FORMS = Memo(_build_word_form, 16384)
_BOUNDARY_FORM = _WordForm(BOUNDARY, "", "")


def _get_masked_word(sentence: Sentence, token: int) -> str:
    return _WORD_FORMS[sentence.words[token]].masked if 0 <= token < len(sentence.words) else BOUNDARY


def _describe_determiners(sentence: Sentence, tokens: range) -> list[str]:
    return [
        "determiner of the span" if sentence.heads[token] in tokens else "determiner of another word"
        for token in tokens
        if "DET" in sentence.features[token]
    ]
