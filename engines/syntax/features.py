"""The input features of a word."""

import re

FEATURES_PER_WORD = 8

_NORMALIZED_CHARACTERS = str.maketrans("123456789‘’‚ʼ“”„–—−…", "000000000''''\"\"\"---.")
_SHAPES = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "x" * 26 + "X" * 26)
_REPEATS = re.compile(r"(?<=([xX]))\1+(?=\1)")


def extract_word_features(word: str) -> tuple[str, ...]:
    """Return the form, affixes and shape of `word`. Each has a one-character prefix, which alone is the rare value."""
    normalized = word.translate(_NORMALIZED_CHARACTERS)
    lower = normalized.lower()
    shape = _REPEATS.sub("", normalized.translate(_SHAPES))
    return (
        "w" + lower,
        "p" + normalized[:1],
        "q" + lower[:3],
        "1" + lower[-1:],
        "2" + lower[-2:],
        "3" + lower[-3:],
        "4" + lower[-4:],
        "s" + shape[:8],
    )


def get_embedding_rows(word: str, rows: dict[str, int]) -> list[int]:
    """Return the indexes of the embedding rows whose sum is the vector of `word`."""
    # The first rows are those of the rare values, in the order of the features.
    return list(map(rows.get, extract_word_features(word), range(FEATURES_PER_WORD), strict=True))
