import pytest
from hypothesis import given
from hypothesis import strategies as st

from cas_timex import Settings
from cas_timex.ccg.categories import get_signature, parse_category
from cas_timex.ccg.lexer import fold_text, split_lexemes
from cas_timex.ccg.loading import load_grammar
from cas_timex.terms.syntax import format_term, parse_term

GRAMMAR = load_grammar(Settings())


def find_phrase_texts(text):
    return [text[phrase.begin : phrase.end] for phrase in GRAMMAR.find_phrases(text)]


def list_rules(item):
    return [*(rule for child in item.children for rule in list_rules(child)), item.rule]


def test_the_derivation_of_the_papers_first_figure():
    (phrase,) = (phrase for phrase in GRAMMAR.find_phrases("one week ago") if phrase[:2] == (0, 12))
    assert list_rules(phrase.parses[0].item) == ["lex", "shift", "lex", ">", "lex", "<"]


def test_readings_round_trip_through_text():
    for example in GRAMMAR.lexicon.examples:
        for phrase in GRAMMAR.find_phrases(example.text):
            assert [parse_term(format_term(parse.term)) for parse in phrase.parses] == [p.term for p in phrase.parses]


def test_slashes_associate_to_the_left():
    category = parse_category(r"NP\DUR/C")
    assert (str(category), get_signature(category)) == (r"(NP\DUR)/C", (["C", "DUR"], "NP"))


def test_the_lexer_splits_units_off_and_keeps_numerals_whole():
    assert split_lexemes("5PM\u00a012/03/2020 1,000 ’90s–10:30") == (
        "5",
        "pm",
        "12/03/2020",
        "1,000",
        "'",
        "90",
        "s",
        "-",
        "10:30",
    )


@given(st.text())
def test_folding_keeps_offsets(text):
    assert len(fold_text(text)) == len(text)


def test_a_number_needs_its_cue():
    assert (find_phrase_texts("at 4"), find_phrase_texts("room 4")) == (["4"], [])


@pytest.mark.parametrize("text", ["$1998", "1998%", "A1998", "dismay"])
def test_no_phrase_lies_inside_a_word_or_an_amount(text):
    assert find_phrase_texts(text) == []


def test_a_long_table_of_dates_loses_and_repeats_none():
    assert find_phrase_texts("12 May 1998, " * 700).count("12 May 1998") == 700


def test_a_combination_that_fails_for_its_numbers_is_tried_again():
    assert "30 February" not in find_phrase_texts("30 February")
    assert "20 February" in find_phrase_texts("20 February")


def test_a_word_that_is_hyphenated_at_a_line_end_is_read_whole():
    assert find_phrase_texts("Decem-\nber") == ["Decem-\nber"]
    assert find_phrase_texts("after-\nnoon") == ["after-\nnoon"]


def test_a_word_of_a_longer_entry_counts_only_inside_that_entry():
    assert "New Year's Day" in find_phrase_texts("the new New Year's Day")
    assert find_phrase_texts("1999 human rights 2001") == ["1999", "2001"]


def test_a_year_before_a_duration_in_a_list_keeps_its_own_reading():
    (phrase,) = (p for p in GRAMMAR.find_phrases("in 2018 and three years of data") if p[:2] == (3, 7))
    assert "YEAR" in [reading.kind.label for reading in phrase.readings]
