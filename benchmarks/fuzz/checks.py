"""The invariants of each target. A check returns True if its input is accepted, and raises on a fault."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.fuzz.timex_grammar import TIMEX_GRAMMAR
from cas_timex import InputError, Pipeline, Settings, Timex
from cas_timex.algebra.formatting import format_value, get_timex_type
from cas_timex.algebra.parsing import parse_range
from cas_timex.analysis.dct import normalize_dct
from cas_timex.ccg.lexer import compile_lexeme_pattern, fold_text
from cas_timex.ccg.lexicon import Lexicon
from cas_timex.ccg.lexicon_reader import read_lexicon
from cas_timex.ccg.loading import load_grammar
from cas_timex.formats import read_corpus
from cas_timex.language import DEFAULT_LANGUAGE, load_language
from cas_timex.language.numerals import load_numeral_shapes
from cas_timex.terms.compilation import compile_term
from cas_timex.terms.constants import MODIFIERS
from cas_timex.terms.context import Context
from cas_timex.terms.syntax import TermError, format_term, parse_term
from cas_timex.terms.types import infer_type

OPTIONS: list[dict[str, Any]] = [
    {},
    {"scheme": "timex2"},
    {"prefer": "past", "day_first": True, "fiscal_year_start": 10},
    {"prefer": "future", "day_first": False, "holiday_country": "GB", "scheme": "timex2", "fiscal_year_start": 4},
    {"min_confidence": 0.5, "dct": "1999-12-31T23:59", "holiday_country": "IN"},
    {"pipeline": "timextag"},
    {"pipeline": "timextag", "scheme": "timex2", "prefer": "future", "fiscal_year_start": 7},
]


def check_lexicon_line(line: str) -> bool:
    bundled = load_grammar(Settings()).lexicon
    with suppress(InputError):
        read_lexicon(Lexicon(bundled.numerals, dict(bundled.types), dict(bundled.ancestors)), line, "fuzz.lex")
        return True
    return False


def check_term(source: str) -> bool:
    try:
        term = parse_term(source)
        assert format_term(parse_term(format_term(term))) == format_term(term), "formatting and parsing change the term"
        is_time = infer_type(term, {}) not in ("Numeral", "Text")
    except TermError:
        return False
    meaning = compile_term(term) if is_time else None
    for time_ in (parse_range("2024-02-29T23:59"), parse_range("0001"), None):
        if meaning and (value := meaning.resolve(Context(time_, time_) if time_ else Context())) is not None:
            assert TIMEX_GRAMMAR[get_timex_type(value)].fullmatch(format_value(value)), "invalid value"
    return meaning is not None


def check_value(value: str) -> bool:
    if time_ := parse_range(value):
        assert time_.start < time_.end, "inverted range"
        assert TIMEX_GRAMMAR[get_timex_type(time_)].fullmatch(format_value(time_)), "invalid value"
        assert parse_range(format_value(time_)) == time_, "formatting and parsing change the value"
    return time_ is not None


def check_dct(written: str) -> bool:
    try:
        dct = normalize_dct(written)
    except InputError as error:
        assert str(error).isprintable(), "the message is not one plain line"
        return False
    assert normalize_dct(dct) == dct, "a normalised DCT changes"
    assert parse_range(dct), "the DCT names no time"
    date.fromisoformat(dct[:10])
    return True


def check_lexer(text: str) -> bool:
    folded = fold_text(text)
    assert len(folded) == len(text), "folding moves offsets"
    numerals = load_numeral_shapes(load_language(DEFAULT_LANGUAGE))
    lexemes = compile_lexeme_pattern(numerals.lexeme_pattern).findall(folded)
    assert list(filter(str.isalnum, "".join(lexemes))) == list(filter(str.isalnum, folded)), "a letter or digit is lost"
    return sum(len(list(numerals.match_shapes(lexeme))) for lexeme in lexemes) > 0


def check_corpus(file: tuple[str, bytes]) -> bool:
    with TemporaryDirectory() as directory, suppress(InputError):
        (path := Path(directory, file[0])).write_bytes(file[1])
        for document in read_corpus([path]):
            for timex in document.timexes:
                assert 0 <= timex.begin <= timex.end <= len(document.text), "bad offsets"
                assert isinstance(timex.value, str | None), "a value is no string"
        return True
    return False


@cache
def _build_pipeline(options_index: int) -> Pipeline:
    return Pipeline(**OPTIONS[options_index])


def check_tagging(case: tuple[str, str | None, int]) -> bool:
    text, dct, options_index = case
    timexes = _build_pipeline(options_index).tag(text, dct)
    for timex in timexes:
        assert 0 <= timex.begin < timex.end <= len(text) and text[timex.begin : timex.end] == timex.text, "bad offsets"
        # TIMEX2 marks a vague phrase without giving it a value.
        if timex.value or OPTIONS[options_index].get("scheme") != "timex2":
            _check_timex(timex)
        for other in timex.alternatives:
            _check_timex(replace(timex, type=other.type, value=other.value))
    return bool(timexes)


def _check_timex(timex: Timex) -> None:
    assert TIMEX_GRAMMAR[timex.type or ""].fullmatch(timex.value or ""), "invalid value"
    assert timex.mod in (None, *MODIFIERS.values()), "invalid mod"
    assert timex.confidence and 0 < timex.confidence <= 1, "invalid confidence"
    if timex.interval:
        start, end = ([int(n) for n in re.findall(r"^[-+]?\d+|\d\d", bound)[:6]] for bound in timex.interval)
        assert start < end, "inverted interval"
