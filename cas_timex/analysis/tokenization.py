"""Tokenization, with the abbreviations and clitics of a language's `tokens.toml`."""

import re
from functools import cache
from itertools import chain, repeat

import msgspec

from cas_timex.language import Language, load_language_data

type Span = tuple[int, int]

#: With the invisible characters that `\s` misses: zero-width spaces, joiners, direction marks and the BOM.
SPACE = r"\s\u180e\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"

_LETTER = r"[\w\u00ad\u0300-\u036f]"
_EMOJI = r"[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"


class _TokenVocabulary(msgspec.Struct, frozen=True):
    """The contents of `tokens.toml`, whose comments describe the fields."""

    abbreviations: str
    capitalized_abbreviations: str
    abbreviations_before_number: str
    open_abbreviations: str
    fused_words: str
    clitics: str
    negation: str
    prefixes: str
    suffixed_numbers: str
    numbers: str
    sentence_openers: str


class TokenSyntax:
    """The compiled patterns of `language`."""

    def __init__(self, language: Language) -> None:
        words = load_language_data(language, "tokens.toml", _TokenVocabulary)
        abbreviation = rf"""(?=\w{{1,20}}+\.) (?:
            (?:[A-Za-z]\.){{2,8}} (?![a-z]) | (?i:{words.open_abbreviations})\b (?!\.)
          | (?: (?i:{words.abbreviations}) | {words.capitalized_abbreviations} | [A-Z] ) \. (?!\.\.)
          | (?i:{words.abbreviations_before_number}) \. (?=[{SPACE}]{{0,3}}\d)
        )"""
        self.abbreviation = re.compile(abbreviation, re.VERBOSE)
        self.sentence_opener = re.compile(rf"""["“„«]?(?:{words.sentence_openers})\b(?!(?<=\b\w)\.)""", re.VERBOSE)
        self.token = _compile_token_pattern(words, abbreviation)


load_token_syntax = cache(TokenSyntax)


def _compile_token_pattern(words: _TokenVocabulary, abbreviation: str) -> re.Pattern[str]:
    clitic, negation = rf"(?i:{words.clitics})\b", rf"(?i:{words.negation})\b"
    # A repeat that can fail after a long match is bounded, which keeps the time linear.
    return re.compile(
        rf"""[{SPACE}]*+ (
            {words.fused_words}
          | [A-Za-z]++ (?=[ ,\r\n;)])                                   # most words, so it comes early
          | [,"()“”$]
          | \. (?![.!?])
          | (?i:https?://|ftp://|www\.) [^{SPACE}<>"]* [\w/=]
          | \w [\w.+-]{{0,63}}+ @ [\w-]{{1,63}}+ (?:\.[\w-]+)+
          | {abbreviation}
          | [A-Za-z] [\w.-]{{0,63}} \. (?:com|org|net|edu|gov|io|pdf|docx?|xlsx?|html?) \b
          | \d{{4}}-\d\d-\d\d (?:T\d\d(?::\d\d)+Z?)? (?!\d)
          | \d{{3}}-\d{{3}}-\d{{4}} (?!\d) | \d\d?-\d\d?-\d{{2,4}} (?!\d)
          | (?:{words.suffixed_numbers}) \b
          | {words.numbers}
          | {negation} | (?<=[\w.]) {clitic}
          | [A-Za-z]{{1,8}}? (?={negation})
          | [A-Z]{{1,3}}&[A-Z]{{1,3}}\b
          | (?: (?i:{words.prefixes})-(?=[^\W\d_]) | [@\#](?=[^\W\d]) )?
            [^\W_] {_LETTER}* (?: (?!{clitic}) ['’] {_LETTER}+ )*       # o'clock, O'Brien
          | [:;]-?[()DP] (?!\w)
          | [.!?]+ | -+ | \*+ | =+ | _+ | ``? | ''?
          | [\U0001f1e6-\U0001f1ff]{{2}} | {_EMOJI} (?:\u200d{_EMOJI})*
          | . \ufe0f?
          | \Z                                                          # else trailing space takes quadratic time
        )""",
        re.VERBOSE,
    )


def find_token_offsets(text: str, begin: int, end: int, language: Language) -> list[int]:
    """Return the begin and end, in turn, of each token of `text[begin:end]`. They cover all but white space.

    The list is flat, since a tuple for each token would trigger the garbage collector.
    """
    matches = load_token_syntax(language).token.finditer(text, begin, end)
    offsets = list(chain.from_iterable(map(re.Match.span, matches, repeat(1))))
    while offsets and offsets[-2] == offsets[-1]:
        del offsets[-2:]
    return offsets
