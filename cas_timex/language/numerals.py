"""The numeral shapes of a language. The lexicon gives each shape its categories and meanings."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import repeat

import msgspec

from cas_timex.language.loading import Language, load_language_data

# The distance, in characters, up to which an identifier pattern sees the context of a phrase.
_IDENTIFIER_CONTEXT = 32


class _NumeralData(msgspec.Struct, frozen=True):
    decimal_separator: str
    group_separator: str
    day_first_separators: frozenset[str]
    lexemes: list[str]
    no_phrase_begin: list[str]
    no_phrase_end: list[str]
    shapes: dict[str, str]
    identifiers: list[str] = []


class NumeralShapes:
    """The contents of `numerals.toml`."""

    def __init__(self, language: Language) -> None:
        data = load_language_data(language, "numerals.toml", _NumeralData)
        #: The pattern of each shape name. Its groups are the numbers that the shape's entries take as arguments.
        self.patterns = {name: re.compile(pattern) for name, pattern in data.shapes.items()}
        #: The separators of the numeric dates in which the day customarily precedes the month.
        self.day_first_separators = data.day_first_separators
        #: The pattern of a numeral lexeme.
        self.lexeme_pattern = "|".join(data.lexemes)
        #: Matches at the offsets of a folded text at which no phrase begins, such as inside a word.
        self.no_phrase_begin = _compile_alternatives(data.no_phrase_begin)
        #: Matches at the offsets at which no phrase ends.
        self.no_phrase_end = _compile_alternatives(data.no_phrase_end)
        self._identifiers = data.identifiers
        self._separators = str.maketrans({data.decimal_separator: ".", data.group_separator: None})

    @cached_property
    def _identifier_pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![^\W_])(?=\S)(?:{'|'.join(self._identifiers) or '(?!)'})")

    def find_identifiers(self, text: str, begin: int, end: int) -> dict[int, int]:
        """Return the end of the identifier that covers each offset of `text`, for those from `begin` to `end`."""
        identifier_ends: dict[int, int] = {}
        window = max(begin - _IDENTIFIER_CONTEXT, 0), end + _IDENTIFIER_CONTEXT
        for match in self._identifier_pattern.finditer(text, *window):
            identifier_ends |= dict.fromkeys(range(*match.span()), match.end())
        return identifier_ends

    def match_shapes(self, lexeme: str) -> Iterator[tuple[str, list[float]]]:
        """Yield the name and the numbers of each shape that matches the whole `lexeme`, without its spaces."""
        matches = map(re.Pattern.fullmatch, self.patterns.values(), repeat("".join(lexeme.split())))
        for name, match in zip(self.patterns, matches, strict=True):
            if match:
                numbers = [
                    group if group.isdecimal() else group.translate(self._separators) for group in match.groups()
                ]
                yield name, [float(number) if "." in number else int(number) for number in numbers]


def _compile_alternatives(patterns: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)")


@cache
def load_numeral_shapes(language: Language) -> NumeralShapes:
    return NumeralShapes(language)
