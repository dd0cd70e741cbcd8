"""The directives and numeral formats that let a language other than English be written as data."""

import pytest
from lexicon_examples import is_satisfied

from cas_timex import Settings
from cas_timex.ccg.lexicon_reader import parse_example
from cas_timex.ccg.loading import load_grammar
from cas_timex.language import Language

NUMERALS = r"""
decimal_separator = ","
group_separator = "."
day_first_separators = ["."]
lexemes = ['\d{1,3}(?:\.\d{3})+', '\d+,\d+']
no_phrase_begin = ['(?<=[^\W_])[^\W_]']
no_phrase_end = ['(?<=[^\W_])[^\W_]']
identifiers = ['Az\. \d+']
[shapes]
"<number>" = '([\d.]+(?:,\d+)?)'
"<year>" = '(20\d\d)'
"""
LEXICON = r"""
@category C : Numeral
@category ORD : Numeral
@category UNIT : Duration
@category DUR : Duration
@category NP : Sequence
@category HOLIDAY < NP
@category HOUR : Sequence
@category NON_TIME : Numeral
@mention NP :: \x. x
@mention DUR :: \x. x
@mention HOUR after um | so gegen | <range:HOUR> :: \x. x
@exclude HOUR before prozent
@block NON_TIME
@connector range :: bis | bis zu
@elision C before C
@compound s
@holidays de
@optional_accents ö
<number> :: C :: \n. n
<year> :: NP :: \n. nth(n, seq(year))
drei :: C :: 3
~. :: ORD\C :: \n. n
mai :: NP\ORD :: \n. date(5, n)
stunden :: UNIT :: hour
tage :: UNIT :: day
~wöchig[e] :: UNIT :: week
@shift C :: DUR/UNIT :: \n. \u. times(n, u)
@shift C :: HOUR :: \n. clock(dial(n, 0))
halb :: HOUR/HOUR :: \c. moved(c, times(-30, minute))
freitag :: NP :: friday
abend :: NP :: evening
monat :: UNIT :: month
~ende :: NP\UNIT :: \u. late(this(seq(u), dct))
@shift NP :: NP/NP :: \a. \b. within(b, a)
alt :: NON_TIME\DUR :: \d. 0
"""


@pytest.fixture(scope="module")
def grammar(tmp_path_factory):
    directory = tmp_path_factory.mktemp("language")
    (directory / "numerals.toml").write_text(NUMERALS, encoding="utf-8")
    (directory / "categories.lex").write_text(LEXICON, encoding="utf-8")
    return load_grammar(Settings(holiday_country="DE"), Language("xx", directory, directory))


@pytest.mark.parametrize(
    "example",
    [
        "Freitagabend => 2024-03-15TEV",
        "eine [dreiwöchige] Reise => P3W",
        "eine [dreiwochige] Reise => P3W",
        "Monatsende => 2024-03",
        "Freitagsgebet => none",
        "drei wöchige => none",
        "am [3. Mai] => 2024-05-03",
        "3 . Mai => none",
        "1,5 Stunden => PT1H30M",
        "1.000 Tage => P1000D",
        "um [halb drei] => 2024-03-13T02:30",
        "so gegen [drei] => 2024-03-13T03:00",
        "gegen [drei] => none",
        "um [drei] Prozent => none",
        "von 2 bis [5] => 2024-03-13T05:00",
        "[4] bis zu 6 Tage => P4D",
        "[drei Tage] alt => none",
        "Az. [2019] => none",
        "Pfingstmontag => 2024-05-20",
        "Frei-\ntag => 2024-03-15",
    ],
)
def test_example(grammar, example):
    assert is_satisfied(grammar, parse_example(example, "test"))


def test_a_compound_is_split_into_its_lexemes(grammar):
    assert grammar.split_text("Monatsende") == [(0, 6), (6, 10)]
