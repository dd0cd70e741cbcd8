from copy import replace

import pytest
from annotating import parse_annotated_text

from cas_timex import Document, Pipeline, Timex, tag
from cas_timex.learning import train

ENGINES = "tokenizer,candidates,syntax,detector,resolver"
DCT = "2024-03-13"


def get_values(text, dct=DCT, **options):
    return {timex.text: timex.value for timex in tag(text, dct, **options)}


def resolve_span(text, phrase, **options):
    begin = text.index(phrase)
    document = Document("", text, DCT, (Timex(begin, begin + len(phrase), phrase),))
    (tagged,) = Pipeline(ENGINES.replace("detector,", ""), **options).tag_all([document])
    return tagged.timexes[0].value


@pytest.mark.parametrize("feature_set", ["default", "paper"])
def test_a_trained_resolver_takes_the_direction_from_the_tense(tmp_path, feature_set):
    corpus = [
        parse_annotated_text(f"{name} {verb} on [{day}|2024-03-{date}].")
        for name in ("Ana", "Ben", "Cy")
        for verb, dates in (("arrived", ("11", "08")), ("will arrive", ("18", "15")))
        for day, date in zip(("Monday", "Friday"), dates, strict=True)
    ]
    train(corpus, tmp_path, engines=ENGINES, engine_options={"resolver.features": feature_set})
    assert resolve_span("Dee called on Saturday.", "Saturday", model=tmp_path) == "2024-03-09"
    assert resolve_span("Dee will call on Saturday.", "Saturday", model=tmp_path) == "2024-03-16"


def test_training_accepts_any_listed_value(tmp_path):
    corpus = [parse_annotated_text(f"{name} is here on [Monday|2024-W10].") for name in ("Ana", "Ben", "Cy")]
    for other_value in ("2024-03-11", "2024-03-18"):
        labelled = [replace(d, timexes=(replace(d.timexes[0], other_values=(other_value,)),)) for d in corpus]
        train(labelled, tmp_path, engines=ENGINES)
        assert resolve_span("Dee is here on Monday.", "Monday", model=tmp_path) == other_value


def test_a_users_weekday_determines_the_year(tmp_path):
    (lexicon := tmp_path / "ours.lex").write_text("samstag :: WEEKDAY :: saturday")
    assert get_values("It happened on Samstag, June 15.", lexicons=[lexicon]) == {"Samstag, June 15": "2024-06-15"}


@pytest.mark.parametrize(
    "text", ["Tomorrow we play hits of the '80s.", "The show opens on 5 May 2031 with fashion of the '80s."]
)
def test_a_two_digit_decade_is_not_in_the_future(text):
    assert get_values(text)["the '80s"] == "198"


def test_quoted_text_counts_from_its_own_message():
    text = "It came yesterday.\n\nOn Mon, 4 Mar 2024 at 09:12, Ana wrote:\n> It ships tomorrow.\n\nI pay next week."
    timexes = {timex.text: timex for timex in tag(text, DCT)}
    assert [timexes[phrase].value for phrase in ("yesterday", "tomorrow", "next week")] == [
        "2024-03-12",
        "2024-03-05",
        "2024-W12",
    ]
    assert "quoted message" in timexes["tomorrow"].explanation


def test_a_clock_time_takes_the_day_of_its_heading():
    timexes = tag("## 4 March 2024\n\n- 14:05 The alert fired.\n- 14:20 We rolled back.\n", DCT)
    assert [timex.value for timex in timexes] == ["2024-03-04", "2024-03-04T14:05", "2024-03-04T14:20"]
    assert "the heading '4 March 2024'" in timexes[1].explanation


def test_a_clock_time_takes_the_day_that_its_sentence_names_later():
    assert get_values("Arrive after 9:30 am but before 11 am on Monday.")["9:30 am"] == "2024-03-18T09:30"


@pytest.mark.parametrize(
    ("text", "anchors", "expected"),
    [
        ("Date of surgery: 1 March 2024\n\nA scan on 3 March 2024 was clear. She left on POD 4.", {}, "2024-03-05"),
        ("A scan on 3 March 2024 was clear. She left on POD 4.", {}, "XXXX-XX-XX"),
        ("A scan on 3 March 2024 was clear. She left on POD 4.", {"Operation": "2024-02-27"}, "2024-03-02"),
    ],
)
def test_a_numbered_day_counts_from_its_anchor(text, anchors, expected):
    timex = tag(text, DCT, anchors=anchors)[-1]
    assert (timex.text, timex.value) == ("POD 4", expected)
    assert "anchor 'surgery'" in timex.explanation


def test_confidence_is_limited_by_that_of_the_anchor():
    date, offset = tag("She fell ill on 03/04/2021 and died two days later.", DCT)
    assert (date.value, offset.value) == ("2021-03-04", "2021-03-06")
    assert offset.confidence <= date.confidence < 0.75
    assert [alternative.value for alternative in offset.alternatives] == ["2021-04-05"]


def test_every_mention_of_a_long_ambiguous_text_gets_a_value():
    phrases = [f"{month} {day}" for day in range(1, 29) for month in ("May", "October", "February", "July")] * 3
    timexes = tag(" ".join(f"It rains on {phrase}." for phrase in phrases), DCT)
    assert [timex.text for timex in timexes] == phrases
    assert [int(timex.value[-2:]) for timex in timexes] == [int(phrase.split()[1]) for phrase in phrases]
