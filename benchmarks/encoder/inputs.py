"""The student's input: a window of fixed length around a span, so that no result depends on padding or on its batch."""

import re
from collections.abc import Sequence

#: The student reads this many tokens before the span, and this many from its first token on.
STUDENT_RADIUS = 14
FEATURES_PER_TOKEN = 5

#: The word, the tag and the relation.
type Token = tuple[str, str, str]

PADDING: Token = ("", "", "")

_DIGITS = str.maketrans("123456789", "0" * 9)
_REPEATS = re.compile(r"(.)\1{4,}")


def extract_window(sentence: Sequence[Sequence[str]], start: int, radius: int) -> list[Token]:
    """Return the `2 * radius` tokens around `start`. `sentence` holds its words, its tags and its relations."""
    words, tags, relations = sentence
    indexes = range(start - radius, start + radius)
    return [(words[i], tags[i], relations[i]) if 0 <= i < len(words) else PADDING for i in indexes]


def extract_token_features(token: Token) -> tuple[str, ...]:
    """Return `FEATURES_PER_TOKEN` features, each with a one-character prefix."""
    word, tag, relation = token
    masked = _REPEATS.sub(r"\1\1\1\1\1", word.lower().translate(_DIGITS))
    number = word[:2] if len(word) == 4 and word.isdecimal() else ""
    return f"w{masked}", f"s{masked[-3:]}", f"c{classify_case(word)}{number}", f"t{tag}", f"r{relation}"


def classify_case(word: str) -> int:
    """Return 2 for upper case, 1 for an initial capital, and 0 otherwise."""
    return word[:1].isupper() + (len(word) > 1 and word.isupper())
