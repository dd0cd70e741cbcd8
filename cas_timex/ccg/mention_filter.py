"""Which parsed spans of a run of lexemes are candidates, and with which readings."""

from collections.abc import Iterator
from functools import lru_cache, partial

from cas_timex.algebra.calendar import DAY
from cas_timex.algebra.values import Duration
from cas_timex.ccg.chart import Cell, ChartParser
from cas_timex.ccg.coordination import COMMA, Chart, Connector, CoordinationRules, find_prefix_end
from cas_timex.ccg.lexicon import CHAIN_CUE, RANGE_CUE, TIME_CUE, USER_GROUP, Lexicon, Words, strip_prefix
from cas_timex.ccg.span_analysis import MentionParse, SpanAnalyzer, SpanRules, build_item_reading
from cas_timex.core.memo import Memo

# May occur between a time and the range of hours that follows it: "Monday: 9-5".
_SEPARATORS = (COMMA, ":")

type _Span = tuple[int, int]
type _Parses = tuple[MentionParse, ...]
#: The index of the first lexeme of a candidate in its run, the index after its last, and its parses.
type RunCandidate = tuple[int, int, _Parses]


class MentionFilter:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.parser, self.analyzer = ChartParser(lexicon), SpanAnalyzer(lexicon)
        self.coordination = CoordinationRules(lexicon)
        cues = {tuple(cue.split(" ")): cue for cue in lexicon.list_cues() | lexicon.leads}
        #: The lexemes that rules look for beside a phrase.
        self.context_words = self.coordination.words.union(*cues)
        self.max_cue_length = max(map(len, cues), default=0)
        #: The cues that some lexemes start with, and those that they end with.
        self.cues_starting = Memo(partial(_list_prefix_cues, cues), 8192)
        self.cues_ending = Memo(partial(_list_suffix_cues, cues), 8192)
        self.parse_with_shared_words = lru_cache(maxsize=1024)(self._parse_with_shared_words)

    def find_candidates(self, words: Words) -> tuple[RunCandidate, ...]:
        """Return the candidates in the run `words`."""
        chart, shape_rules = self.parser.parse_spans(words), self.analyzer.rules
        rules = {span: shape_rules[cell.shape] for span, cell in chart.items() if cell.shape.arguments}
        # Most runs have no mention, and no cue word or connector that could make one.
        has_context = not self.context_words.isdisjoint(map(strip_prefix, words))
        if not any(rule.uncued or (rule.cued and has_context) for rule in rules.values()):
            return ()
        return tuple(_Run(self, words, chart, rules).iter_candidates())

    def _parse_with_shared_words(self, prefix: Words, words: Words, suffix: Words) -> _Parses:
        """Return the uncued parses of `words` between the shared lexemes `prefix` and `suffix`."""
        all_words = prefix + words + suffix
        cell = self.parser.parse_spans(all_words).get((0, len(all_words)))
        parses = self.analyzer.get_parses(cell, self.analyzer.rules[cell.shape].uncued) if cell else ()
        return tuple(
            MentionParse(p.item, p.rule, p.term, build_item_reading(p.item, p.term, True) or p.reading, prefix, suffix)
            for p in parses
        )


def _list_prefix_cues(cues: dict[Words, str], words: Words) -> tuple[str, ...]:
    return tuple(filter(None, [cues.get(words[: index + 1]) for index in range(len(words))]))


def _list_suffix_cues(cues: dict[Words, str], words: Words) -> tuple[str, ...]:
    return tuple(filter(None, [cues.get(words[index:]) for index in range(len(words))]))


class _Run:
    """The chart of one run, and the context of each of its spans."""

    def __init__(
        self, mention_filter: MentionFilter, words: Words, chart: Chart, rules: dict[_Span, SpanRules]
    ) -> None:
        self._filter, self._words, self._plain_words = mention_filter, words, tuple(map(strip_prefix, words))
        self._chart, self._rules = chart, rules
        self._remove_blocked_spans()
        connectors = list(mention_filter.coordination.find_connectors(self._plain_words))
        self._connector_after = {connector.first: connector for connector in connectors}
        self._connector_before = {connector.last: connector for connector in reversed(connectors)}
        # By lexeme index: the members of a possible range that start or end there, and the typed cues of all spans.
        self._members_from: dict[int, list[_Span]] = {}
        self._members_to: dict[int, list[_Span]] = {}
        self._cues_from: dict[int, list[frozenset[str]]] = {}
        self._cues_to: dict[int, list[frozenset[str]]] = {}
        # By the index of their end: the parses of the candidates so far.
        self._parses_to: dict[int, list[MentionParse]] = {}
        self._index_members()

    def iter_candidates(self) -> Iterator[RunCandidate]:
        for (first, last), rules in self._rules.items():
            if (rules.uncued or rules.cued or last in self._connector_after or first in self._connector_before) and (
                parses := self._select_parses(first, last)
            ):
                yield first, last, parses
                self._parses_to.setdefault(last, []).extend(parses)
                # A phrase that is a candidate through its cue can start a range too: "at 5 or 6".
                if self._plain_words[last : last + 1] != (COMMA,):
                    self._members_to.setdefault(last, [(first, last)])

    def _remove_blocked_spans(self) -> None:
        """Remove the spans that lie in a blocking phrase or end inside it, except for mentions with a user's entry."""
        blocking_spans = [
            span
            for span, rules in self._rules.items()
            if rules.blocks
            and any(not rule.side or rule.cues & self._get_word_cues(rule.side, *span) for rule in rules.blocks)
        ]
        if not blocking_spans:
            return
        # A mention that starts inside the phrase and ends after it overrules it: "2 am" in "6-2 am".
        reach = {first: last for (first, last), rules in self._rules.items() if rules.uncued}
        blocks_by_end: dict[int, list[_Span]] = {}
        for first, last in blocking_spans:
            if all(reach.get(index, 0) <= last for index in range(first + 1, last)):
                for end in range(first + 1, last + 1):
                    blocks_by_end.setdefault(end, []).append((first, last))
        self._rules = {
            (start, end): rules
            for (start, end), rules in self._rules.items()
            if not any(first <= start or end < last for first, last in blocks_by_end.get(end, ()))
            or any(
                e.group == USER_GROUP for index, _ in rules.uncued for e in self._chart[start, end].items[index].entries
            )
        }

    def _index_members(self) -> None:
        number_categories, numbers = self._filter.coordination.number_categories, []
        for span, rules in self._rules.items():
            first, last = span
            if rules.uncued:
                self._members_from.setdefault(first, []).append(span)
                self._members_to.setdefault(last, []).append(span)
            if first in self._connector_before:
                self._cues_from.setdefault(first, []).append(rules.range_cues)
            if last in self._connector_after:
                self._cues_to.setdefault(last, []).append(rules.range_cues)
                if not rules.uncued and not number_categories.isdisjoint(self._chart[span].shape.arguments):
                    numbers.append(span)
        # In a list, "21, 22 and 23 March" or "3, 6 and 12 months", each number is joined through the next.
        for first, last in numbers:
            if (connector := self._connector_before.get(first)) and connector.first in self._members_to:
                self._members_to.setdefault(last, [(first, last)])
        for first, last in reversed(numbers):
            if members := self._members_from.get(self._connector_after[last].last):
                self._members_from.setdefault(first, members)

    def _select_parses(self, first: int, last: int) -> _Parses:
        cell, rules = self._chart[first, last], self._rules[first, last]
        left, right = self._connector_before.get(first), self._connector_after.get(last)
        cues = {
            "after": self._get_word_cues("after", first, last),
            "before": self._get_word_cues("before", first, last),
        }
        if not (left or right or cues["after"] or cues["before"] or rules.exclusions):
            return self._filter.analyzer.get_parses(cell, rules.uncued) if rules.uncued else ()
        parses: _Parses = ()
        has_time_cue = self._follows_time(first, right, cues["after"])
        if has_time_cue:
            cues["after"].add(TIME_CUE)
        # After a comma, a number belongs to a list only if the list continues, or has an earlier comma.
        if left and (not left.is_weak or right or self._plain_words[max(left.first - 2, 0)] == COMMA):
            cues["after"].update(*self._cues_to.get(left.first, ()))
            if members := self._members_to.get(left.first):
                cues["after"].add(RANGE_CUE)
                parses = self._parse_with_shared_prefix(cell, self._words[first:last], members)
            cues["after"].update([CHAIN_CUE.format(p.item.category) for p in self._parses_to.get(left.first, ())])
        # A comma joins a phrase only to a number.
        if right and (not right.is_weak or self._starts_with_number(right.last)):
            cues["before"].update(*self._cues_from.get(right.last, ()))
            if members := self._members_from.get(right.last):
                cues["before"].add(RANGE_CUE)
                # A mention by itself shares only with the longest member: "2011" does not in "2011 and 3 May 2012".
                members = members[-1:] if rules.uncued else members
                parses = parses or self._parse_with_shared_suffix(cell, self._words[first:last], members, right)
                # A year before a duration may share no unit with it: "in 2018 and three years later".
                is_duration = parses and isinstance(parses[0].reading.meaning.example, Duration)
                if rules.uncued and is_duration and not right.is_range:
                    parses += self._filter.analyzer.get_parses(cell, rules.uncued)
            elif right.is_range and (rules.uncued or has_time_cue) and self._starts_with_number(right.last):
                cues["before"].add(RANGE_CUE)
        if not parses:
            cued = tuple([match for match in rules.cued if not match[1].cues.isdisjoint(cues[match[1].side or ""])])
            parses = self._filter.analyzer.get_parses(cell, rules.uncued + cued) if rules.uncued or cued else ()
        elif right and rules.cued and isinstance(parses[0].reading.meaning.example, Duration):
            # The unit of the other end may be that of a clock time too: "10" in "de 10 a 20 h".
            typed_cues = frozenset[str]().union(*self._cues_from.get(right.last, ()))
            cued = tuple([match for match in rules.cued if match[1].side == "before" and match[1].cues & typed_cues])
            parses += self._filter.analyzer.get_parses(cell, cued)
        for rule in rules.exclusions:
            if not rule.side or rule.cues & cues[rule.side] or rule.cues & rules.self_cues:
                ancestors = self._filter.lexicon.ancestors
                parses = tuple([parse for parse in parses if rule.source not in ancestors[parse.reading.category]])
        return parses

    def _get_word_cues(self, side: str, first: int, last: int) -> set[str]:
        """Return the cues that the span is directly "after" or "before", depending on `side`."""
        words, length = self._plain_words, self._filter.max_cue_length
        if side == "after":
            return set(self._filter.cues_ending[words[max(first - length, 0) : first]])
        return set(self._filter.cues_starting[words[last : last + length]])

    def _follows_time(self, first: int, right: Connector | None, word_cues: set[str]) -> bool:
        """Return True if a mention precedes the span at `first`, and a lead word or `right` shows a range."""
        if any(first - lead.count(" ") - 1 in self._members_to for lead in word_cues & self._filter.lexicon.leads):
            return True
        if not (first and right and right.is_range and not right.is_weak):
            return False
        return first in self._members_to or (
            first - 1 in self._members_to and self._plain_words[first - 1] in _SEPARATORS
        )

    def _starts_with_number(self, index: int) -> bool:
        if index < len(self._words) and self._words[index][0].isdecimal():
            return True
        cell = self._chart.get((index, index + 1))
        return cell is not None and not self._filter.coordination.number_categories.isdisjoint(cell.shape.arguments)

    def _parse_with_shared_prefix(self, cell: Cell, words: Words, members: list[_Span]) -> _Parses:
        """Return the parses of `words` with the start of the previous member: "14, 2006" in "July 10-14, 2006"."""
        counterparts = self._filter.coordination.get_counterparts("after", cell.shape)
        for first, last in members if counterparts else ():
            end = find_prefix_end(self._chart, first, last, counterparts)
            if end and (parses := self._filter.parse_with_shared_words(self._words[first:end], words, ())):
                return parses
        return ()

    def _parse_with_shared_suffix(
        self, cell: Cell, words: Words, members: list[_Span], connector: Connector
    ) -> _Parses:
        """Return the parses of `words` with the rest of the next member: "4" in "4 to 6 weeks"."""
        counterparts = self._filter.coordination.get_counterparts("before", cell.shape)
        parses: dict[object, MentionParse] = {}
        for first, last in reversed(members) if counterparts else ():
            if end := find_prefix_end(self._chart, first, last, counterparts):
                for parse in self._filter.parse_with_shared_words((), words, self._words[end:last]):
                    parses.setdefault(parse.term, parse)
            # "3, 6 and 12 months" is a list, but "a table for 3, 6 months from now" is none.
            if connector.is_weak:
                return tuple([p for p in parses.values() if isinstance(p.reading.meaning.example, Duration)])
        # Days and clock times are left to the resolver, since "11 to 1 pm" and "28 to 3 May" share nothing.
        return tuple(
            parse
            for parse in parses.values()
            if (unit := parse.reading.kind.unit) is None or unit > DAY or parse.reading.meaning.is_offset
        )
