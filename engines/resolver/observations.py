"""The observations on the context of a mention, which are the same for all its derivations."""

import re
from bisect import bisect_left
from functools import cached_property
from itertools import repeat

from cas_timex.algebra.calendar import DAY, YEAR, to_year_month_day
from cas_timex.analysis.clause import analyze_verb, find_finite_verb, find_verb_tokens, has_lookback_cue
from cas_timex.analysis.context_words import load_context_words
from cas_timex.analysis.sections import SectionKind
from cas_timex.analysis.time_focus import TimeFocus, is_distant
from cas_timex.ccg.lexicon import LinkKind
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.mention import Mention
from cas_timex_engines.resolver.references import MentionContext, ReferenceTime

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_MAX_PARAGRAPH_CHARACTERS = 1500
_WINDOW, _WIDE_WINDOW = 6, 15
_ABSOLUTE_YEAR_COUNT = 4


class Observations:
    def __init__(self, mention: Mention, discourse: Discourse, scheme: str) -> None:
        self._mention, self._discourse, self._scheme = mention, discourse, scheme
        sentence = mention.sentence
        self._tokens = tokens = mention.tokens
        self._before, self._after = mention.word_before, sentence.get_lowercase_word(tokens.stop)
        self._verb = verb = mention.governor
        self._finite = finite = find_finite_verb(sentence, verb) if verb else None
        self._tense = str(verb.tense) if verb else "none"
        if finite and finite is not verb:
            self._tense += f" {finite.tense}"
        self.tense, self.preposition = f"tense={self._tense}", f"before={self._before}"
        self.genre, self.domain = f"genre={discourse.genre}", f"domain={discourse.domain}"
        self.time_focus = f"time_focus={discourse.time_focus}"
        #: The observations that are paired with every choice.
        self.basic = (
            *("bias", self.tense, self.preposition, self.genre, self.domain, self.time_focus),
            *[f"section={kind}" for kind in mention.sections],
        )

    @cached_property
    def absolute_times(self) -> list[tuple[str, tuple[int, int]]]:
        """The description and the bounds of each absolute time nearby. A value seldom lies outside them."""
        if self._discourse.time_focus is TimeFocus.PRESENT:
            return []
        return [
            (
                f"{name} {name != 'median' and self._shares_paragraph(other.mention)} {other.time.unit >= YEAR}",
                (other.time.start, other.time.end),
            )
            for name, other in self._discourse.find_nearby_absolute_times(self._mention)._asdict().items()
            if other and other.time
        ]

    @cached_property
    def absolute_years(self) -> list[list[int]]:
        """The years of the few absolute times before the mention, and of those after it."""
        return [
            [to_year_month_day(other.time.start)[0] for other in side if other.time]
            for side in self._discourse.find_absolute_times(self._mention, _ABSOLUTE_YEAR_COUNT)
        ]

    @cached_property
    def words(self) -> tuple[str, ...]:
        return self._list_words(_WINDOW, _WINDOW // 2)

    def _list_words(self, left_count: int, right_count: int) -> tuple[str, ...]:
        words, tokens = self._mention.sentence.words, self._tokens
        window = (
            words[max(tokens.start - left_count, 0) : tokens.start] + words[tokens.stop : tokens.stop + right_count]
        )
        return tuple(dict.fromkeys([word.lower() for word in window if word.isalpha()]))

    @cached_property
    def _local_context(self) -> tuple[str, ...]:
        get_word, tokens = self._mention.sentence.get_lowercase_word, self._tokens
        head = self._mention.head
        return (
            f"after={self._after}",
            f"before={self._before} {self._tense}",
            f"two before={get_word(tokens.start - 2)} {self._before}",
            f"two after={self._after} {get_word(tokens.stop + 1)}",
            f"head={get_word(self._mention.sentence.heads[head] if head >= 0 else -1)}",
            f"{self.domain} {self.preposition}",
            f"{self.domain} {self.tense}",
        )

    @cached_property
    def type_cues(self) -> tuple[str, ...]:
        """The observations that distinguish a point from a duration or a set."""
        sentence, verb = self._mention.sentence, self._verb
        may_be_offset = self._before in load_context_words(sentence.language).offset_prepositions
        return (
            *self.basic,
            *self.words,
            *self._local_context,
            f"after={self._after} {self._scheme}",
            f"lookback_cue={has_lookback_cue(sentence, self._tokens.start)} {may_be_offset}",
            f"verb={verb and verb.word}",
        )

    @cached_property
    def generic_cues(self) -> tuple[str, ...]:
        """The observations that distinguish a generic or recurring time from a single one."""
        verb, following = self._verb, self._mention.next
        following = following if following and following.sentence is self._mention.sentence else None
        return (
            *self._list_words(_WIDE_WINDOW, _WIDE_WINDOW),
            *self._local_context,
            f"auxiliaries={verb and ' '.join(verb.auxiliaries)}",
            f"next_kind={following.readings[0].kind.label if following and following.readings else None}",
        )

    @cached_property
    def direction_cues(self) -> tuple[str, ...]:
        """The observations that distinguish the past from the future."""
        sentence, verb, finite, head = self._mention.sentence, self._verb, self._finite, self._mention.head
        cues = [*self.basic, *self.words, *self._local_context]
        if verb and finite:
            cues += [f"verb={verb.word}", f"finite={finite.word}", f"verb form={verb.tag} {' '.join(verb.auxiliaries)}"]
            cues.append(f"finite tense={finite.tense}")
        if head >= 0 and sentence.heads[head] >= 0:
            cues.append(f"relation={sentence.relations[head]} {self._tense}")
        # The parser often misattaches a time, so the verbs nearest in the text count as well.
        verb_tokens = find_verb_tokens(sentence)
        index = max(bisect_left(verb_tokens, self._tokens.start) - 1, 0)
        nearest = analyze_verb(sentence, verb_tokens[index]) if verb_tokens else None
        nearest_tense = nearest.tense if nearest else "none"
        suffixes = load_context_words(sentence.language).past_suffixes
        follows_past_suffix = any(map(str.endswith, sentence.words[: self._tokens.start], repeat(suffixes)))
        return (
            *cues,
            f"nearest={nearest_tense}",
            f"nearest={nearest_tense} governor={self._tense}",
            f"follows_past_suffix={follows_past_suffix}",
            *{f"has={sentence.tags[token]}": None for token in verb_tokens},
        )

    def _shares_paragraph(self, other: Mention) -> bool:
        first, last = sorted((other.begin, self._mention.begin))
        return last - first < _MAX_PARAGRAPH_CHARACTERS and not _BLANK_LINE.search(self._discourse.text, first, last)

    def describe_reference(self, reference: ReferenceTime, context: MentionContext) -> tuple[str, ...]:
        """Return the observations on `reference`. Those on the creation time describe the last mention."""
        discourse, mention, roles = self._discourse, self._mention, reference.roles
        observations = [*self.basic, self._scheme, *roles, f"sentence_mode={context.sentence_mode}"]
        origin = reference.origin or context.last
        if origin and origin.time:
            other = origin.mention
            gap = mention.sentence.index - other.sentence.index
            distance = "same" if not gap else "previous" if gap == 1 else "near" if gap < 5 else "far"
            distant = f"distant={is_distant(origin.time, mention.dct)}"
            unit, unit_observation = min(max(origin.time.unit, DAY), YEAR).name, f"unit={origin.time.unit.name}"
            shares_paragraph = self._shares_paragraph(other)
            observations += [
                f"sentence={distance}",
                f"{distant} {unit}",
                f"{distant} {distance}",
                f"{distant} {discourse.time_focus}",
                f"{distant} {origin.source}",
                unit_observation,
                f"{unit_observation} {distance}",
                f"{self.domain} {distance}",
                f"{self.domain} {roles[0]}",
                f"reference_kind={other.readings[0].kind.label if other.readings else None} {distance}",
                *[f"{role} paragraph={shares_paragraph}" for role in roles],
                *[f"reference_section={kind}" for kind in other.sections if kind is not SectionKind.MESSAGE],
                f"{roles[0]} {distance}",
                f"reference_is_initial={other.is_sentence_initial}",
                f"reference_before={other.word_before}",
                f"reference_before={other.word_before} {roles[0]}",
            ]
        for side, link, linked in context.linked:
            if linked.time:
                connector = "<day>" if link.kind is LinkKind.TIME_AFTER_DAY else link.connector
                observations.append(f"{side} {connector} {side in roles}")
        return tuple(observations)
