"""Expanding the choices in a field of a lexicon line."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from cas_timex.ccg.lexer import strip_invisible

_CHOICE = re.compile(r"\{([^][{}]*)\}|\[([^][{}]*)\]")
_DELIMITER = re.compile(r"[][{}|]")
_BRACKET = re.compile(r"[][{}]")
_MAX_VARIANTS = 2000


@lru_cache(maxsize=256)
def list_variants(pattern: str) -> tuple[str, ...]:
    """Return the phrases of `pattern`: "a | b", with "{a | b}" for a choice inside one and "[a]" for an option."""
    variants = list(islice(_expand_pattern(pattern), _MAX_VARIANTS + 2))
    if len(variants) > _MAX_VARIANTS + 1:
        raise ValueError(f"the line stands for more than {_MAX_VARIANTS} phrases; split it")
    phrases = [" ".join(phrase.split()) for variant in variants for phrase in variant.split("|")]
    if not (phrases := [phrase for phrase in phrases if strip_invisible(phrase)]):
        raise ValueError("a field is empty")
    return tuple(dict.fromkeys(phrases))


def _split_alternatives(pattern: str) -> Iterator[str]:
    """Yield the parts of `pattern` between the bars that are outside all brackets."""
    depth = begin = 0
    for match in _DELIMITER.finditer(pattern):
        if match[0] != "|":
            depth += 1 if match[0] in "[{" else -1
        elif not depth:
            yield pattern[begin : match.start()]
            begin = match.end()
    yield pattern[begin:]


def _expand_pattern(pattern: str) -> Iterator[str]:
    # Splitting at the outer bars first keeps the variants of one phrase from multiplying those of the next.
    pending = list(_split_alternatives(pattern))[::-1]
    while pending:
        phrase = pending.pop()
        if not _BRACKET.search(phrase):
            yield phrase
        elif match := _CHOICE.search(phrase):
            choices = match[1].split("|") if match[2] is None else ["", *match[2].split("|")]
            prefix, suffix = phrase[: match.start()], phrase[match.end() :]
            pending += [prefix + choice.strip() + suffix for choice in choices[::-1]]
        else:
            raise ValueError(f'a bracket in "{phrase.strip()}" has no partner')
