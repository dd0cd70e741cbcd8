"""Checking a lexicon example, `text => value`, against a grammar alone. No model takes part."""

from dataclasses import replace
from functools import cache
from itertools import product

from cas_timex.algebra.formatting import format_value
from cas_timex.algebra.parsing import parse_range
from cas_timex.ccg.grammar import Grammar
from cas_timex.ccg.lexer import fold_text
from cas_timex.ccg.lexicon import is_placeholder, strip_prefix
from cas_timex.terms.context import Context

# A Wednesday.
DCT = parse_range("2024-03-13T10:00")
ANCHORS = {name: parse_range("2024-03-01") for name in ("surgery", "admission", "delivery")}
CONTEXTS = [
    Context(DCT, DCT, direction, origin_granularity, anchors=ANCHORS)
    for direction, origin_granularity in product(("nearest_forward", "nearest_backward"), (False, True))
]


def list_values(grammar, text, span):
    """Return the values that the readings of the candidate at `span` have in `CONTEXTS`."""
    readings = [reading for phrase in grammar.find_phrases(text) if phrase[:2] == span for reading in phrase.readings]
    values = [reading.meaning.resolve(context) for reading in readings for context in CONTEXTS]
    return list(dict.fromkeys(format_value(value) for value in values if value is not None))


def is_satisfied(grammar, example):
    """Return True if the span has the expected value, lacks it ("not VALUE") or contains no candidate ("none")."""
    begin, end = example.span
    if example.expected == "none":
        return not any(begin <= phrase.begin and phrase.end <= end for phrase in grammar.find_phrases(example.text))
    value = example.expected.removeprefix("not ")
    return (value in list_values(grammar, example.text, example.span)) == (value == example.expected)


def remove_line(grammar, example):
    """Return `grammar` without the line of `example` and, for speed, without the entries that cannot match."""
    lexicon, text = grammar.lexicon, fold_text(example.text)

    def filter_rules(rules):
        return [rule for rule in rules if rule.location != example.location]

    matching_keys = [
        words
        for first_word, keys in _index_entries(grammar).items()
        if first_word in text
        for words in keys
        if all(is_placeholder(word) or strip_prefix(word) in text for word in words)
    ]
    entries = {words: kept for words in matching_keys if (kept := filter_rules(lexicon.entries[words]))}
    rule_fields = ("shifts", "mentions", "blocks", "exclusions", "elisions")
    return Grammar(replace(lexicon, entries=entries, **{f: filter_rules(getattr(lexicon, f)) for f in rule_fields}))


@cache
def _index_entries(grammar):
    """Return the keys of the entries by their first word, which is empty for a numeral shape."""
    keys = {}
    for words in grammar.lexicon.entries:
        keys.setdefault("" if is_placeholder(words[0]) else strip_prefix(words[0]), []).append(words)
    return keys
