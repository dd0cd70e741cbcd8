"""The cause and the remedy for a phrase that the grammar did not propose."""

from collections.abc import Iterable

from cas_timex.ccg.grammar import Grammar, Phrase
from cas_timex.ccg.lexer import split_lexemes
from cas_timex.ccg.lexicon import is_placeholder
from cas_timex.core.spans import get_nesting_key

_LEXICON_REMEDY = (
    "If it is a time expression, put a line such as `founders day :: HOLIDAY :: date(5, 12)` in a file and give it "
    "with --lexicon. docs/lexicon.md has the format."
)
_MAX_LISTED_WORDS = 8


def explain_unparsed(grammar: Grammar, words: str) -> tuple[str, str]:
    """Return why `grammar` proposes no phrase for `words`, and the remedy."""
    if _is_parsed(grammar, words):
        return (
            "It parses on its own, but here it is part of a longer word, a number, an amount or a percentage, or a "
            "`@block` rule of the lexicon reads it as an age, a score or an identifier.",
            "If it is a time expression, set it off with spaces or reword its context.",
        )
    if cues := _describe_missing_cues(grammar, words):
        return (
            f"Most such phrases are not times, so it is proposed only {cues}.",
            "Write it with such a word, or add a `@mention` rule with --lexicon. docs/lexicon.md has the format.",
        )
    if unknown := _find_unknown_words(grammar, words):
        return f"The lexicon lacks {quote_words(unknown)}.", _LEXICON_REMEDY
    parts = [words[phrase.begin : phrase.end] for phrase in select_outermost(grammar.find_phrases(words))]
    reason = "The lexicon has its words, but they combine into no time, or into one that cannot exist."
    return reason + (f" These parts do parse: {quote_words(parts)}." if parts else ""), _LEXICON_REMEDY


def quote_words(words: Iterable[str]) -> str:
    listed = [f'"{word}"' for word in dict.fromkeys(words)]
    return ", ".join(listed[:_MAX_LISTED_WORDS]) + (" and more" if listed[_MAX_LISTED_WORDS:] else "")


def select_outermost(phrases: Iterable[Phrase]) -> list[Phrase]:
    selected: list[Phrase] = []
    for phrase in sorted(phrases, key=get_nesting_key):
        if not selected or phrase.end > selected[-1].end:
            selected.append(phrase)
    return selected


def _is_parsed(grammar: Grammar, words: str, before: str = "", after: str = "") -> bool:
    span = len(before), len(before) + len(words)
    return any(phrase[:2] == span for phrase in grammar.find_phrases(before + words + after))


def _describe_missing_cues(grammar: Grammar, words: str) -> str:
    cues = {(rule.side, cue) for rule in grammar.lexicon.mentions for cue in rule.cues if not is_placeholder(cue)}
    after = sorted(cue for side, cue in cues if side == "after" and _is_parsed(grammar, words, before=f"{cue} "))
    before = sorted(cue for side, cue in cues if side == "before" and _is_parsed(grammar, words, after=f" {cue}"))
    conditions = [
        f"{side} {quote_words(side_cues)}" for side, side_cues in (("after", after), ("before", before)) if side_cues
    ]
    if _is_parsed(grammar, words, before="12:00 - "):
        conditions.append("in a range or list with another time")
    return ", or ".join(conditions)


def _find_unknown_words(grammar: Grammar, words: str) -> list[str]:
    known = grammar.lexicon.list_words()
    return [
        word
        for word in split_lexemes(words)
        if word not in known and not any(grammar.lexicon.numerals.match_shapes(word))
    ]
