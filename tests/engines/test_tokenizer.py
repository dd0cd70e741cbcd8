import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cas_timex.cas import SENTENCE, TOKEN, add_all, new_cas, select, text_of
from cas_timex.pipeline import Pipeline

PIPELINE = Pipeline(["structure", "tokenizer"])


def segment_text(text, existing=None, spans=()):
    cas = new_cas(text, PIPELINE.typesystem)
    if existing:
        add_all(cas, existing, spans)
    PIPELINE.process(cas)
    return cas


def get_covered_texts(cas, type_name):
    return [annotation.get_covered_text() for annotation in select(cas, type_name)]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("I can't, won’t and cannot.", "I ca n't , wo n’t and can not ."),
        ("Today's o'clock we'll O'Brien's", "Today 's o'clock we 'll O'Brien 's"),
        ("two weeks' notice", "two weeks ' notice"),
        ("a 3-day-old e-mail in mid-March", "a 3 - day - old e-mail in mid-March"),
        ("Sept. 3rd, 5:30p.m. (U.S.)", "Sept. 3rd , 5:30 p.m. ( U.S. )"),
        ("5pm 2024-03-13 12/03/2020 1990-1995", "5 pm 2024-03-13 12/03/2020 1990 - 1995"),
        ("the '90s, 1980s and 1970's", "the '90s , 1980s and 1970's"),
        ("$1,200.50 on May 3,2024", "$ 1,200.50 on May 3 , 2024"),
        (
            "See https://example.org/a?b=1, or jo.b@example.org.",
            "See https://example.org/a?b=1 , or jo.b@example.org .",
        ),
        ("#monday @jo👩‍👩‍👧👍🏽🇳🇱 :)", "#monday @jo 👩‍👩‍👧 👍🏽 🇳🇱 :)"),
        ("\ufefflast\u00a0week\u200bcafe\u0301", "last week cafe\u0301"),
    ],
)
def test_tokens(text, tokens):
    assert get_covered_texts(segment_text(text), TOKEN) == tokens.split()


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. J. Smith came on Sept. 11 at 5 p.m. Friday.", "She left."],
        ["It ends at 5 p.m.", "The rest is free."],
        ["See Smith v. the United Kingdom and Jones v. Austria, 8 July 1986."],
        ["It was in May.", "June was worse."],
        ["They sat.", "Come on Sat. 4 May."],
        ['"Why?" he asked.', '"Because."', "Fine!"],
        ["ok.", "see you tmrw... maybe"],
        ["We met last\r\nFriday and\nleft."],
        ["1. Pay 3.5 percent in 2020.", "Then stop."],
        ["Mr . Smith came on Jan . 5 .", "He left ."],
    ],
)
def test_sentences(sentences):
    assert get_covered_texts(segment_text(" ".join(sentences)), SENTENCE) == sentences


@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", "\r\r", " \n\u00a0\t\n\n ", "\u2029"])
def test_a_blank_line_ends_a_sentence(gap):
    assert get_covered_texts(segment_text(f"Headline{gap}body"), SENTENCE) == ["Headline", "body"]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("## Plan\nWe leave on\nFriday.", ["## Plan", "We leave on\nFriday."]),
        ("Steps:\n- drain in May\n- 2 nodes\n  at once", ["Steps:", "- drain in May", "- 2 nodes\n  at once"]),
        ("# Steps\n1. Drain it\n2. Fill it", ["# Steps", "1. Drain it", "2. Fill it"]),
        ("Opened\tMay 3\t2021", ["Opened", "May 3", "2021"]),
        ("Start: 3 May\nRooms: 12\nBring a pen.", ["Start: 3 May", "Rooms: 12", "Bring a pen."]),
        ("Run `make` at www.example.org now.", ["Run `make` at www.example.org now."]),
    ],
)
def test_a_block_ends_a_sentence(text, sentences):
    assert get_covered_texts(segment_text(text), SENTENCE) == sentences


@pytest.mark.parametrize(
    "text",
    [
        "- The tenant gives the landlord written notice no later than March\n3, 2024 at noon.",
        "The tenant shall give the landlord notice in writing within thirty\n(30) days of the event.",
        "Note: we met on\nMarch 3 in Leeds.",
        "(a) if not cured within thirty\n(30) days of the notice.",
        "The festival takes place in the old town hall every year from 3\n- 5 May and is free.",
        "The board met in the afternoon and approved the accounts on\nMarch 3, 2024\nwithout a vote.",
        "Note: the board met in the afternoon and approved the accounts on\nMarch 3 without a vote.",
        "The alarm in the eastern pump house was first raised on Friday at\n14:05 by the night guard.",
    ],
)
def test_a_hard_wrapped_line_does_not_end_a_sentence(text):
    assert get_covered_texts(segment_text(text), SENTENCE) == [text]


def test_an_overlong_sentence_is_split_between_phrases():
    sentences = get_covered_texts(segment_text("on March 3, 2024, " * 100), SENTENCE)
    assert len(sentences) == 5
    assert all(sentence.endswith("2024,") for sentence in sentences)


@pytest.mark.parametrize(
    "unit", [" ", "\n ", ".", "a", "a.", "a-", "1,", "a'", "www.", "a@", ". ", "1. ", '."', "\u200b"]
)
def test_long_repetitive_text_is_tokenized_completely(unit):
    text = "x" + unit * 30_000
    assert "".join(get_covered_texts(segment_text(text), TOKEN)) == re.sub("[ \n\u200b]", "", text)


@given(st.text() | st.lists(st.sampled_from([*"aI1.!\"')-@ \n\r😀", "n't", "Sept", "p.m", "The"])).map("".join))
def test_tokens_cover_the_visible_text_and_sentences_the_tokens(text):
    cas = segment_text(text)
    tokens = [(token.begin, token.end) for token in select(cas, TOKEN)]
    invisible = "[\\s\u180e\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    assert re.sub(invisible, "", "".join(get_covered_texts(cas, TOKEN))) == re.sub(invisible, "", text_of(cas))
    assert all(begin < end for begin, end in tokens)
    assert [t for s in select(cas, SENTENCE) for t in tokens if s.begin <= t[0] and t[1] <= s.end] == tokens


def test_sentences_are_added_over_existing_tokens():
    text = "On Sept. 5 we met. It rained."
    cas = segment_text(text, TOKEN, [match.span() for match in re.finditer(r"\w+|\.", text)])
    assert get_covered_texts(cas, TOKEN)[:3] == ["On", "Sept", "."]
    assert get_covered_texts(cas, SENTENCE) == ["On Sept. 5 we met.", "It rained."]


def test_tokens_are_added_inside_existing_sentences():
    cas = segment_text("At 3.5 came", SENTENCE, [(0, 5), (5, 11)])
    assert get_covered_texts(cas, TOKEN) == ["At", "3", ".", "5", "came"]
    assert get_covered_texts(cas, SENTENCE) == ["At 3.", "5 came"]
