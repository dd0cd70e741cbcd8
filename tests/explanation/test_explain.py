import re

import pytest

from cas_timex import Document, Settings
from cas_timex.ccg.loading import load_grammar
from cas_timex.explanation import explain

LONG = "half past three in the afternoon on the second Tuesday of March next year"


def get_lines(text, phrase=None, dct="2024-03-13", **options):
    return list(explain(Document("", text, dct), phrase, **options))


def get_text(*arguments, **options):
    return " ".join(" ".join(get_lines(*arguments, **options)).split())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It ran July 10-14, 2006.", "(july) 14 , 2006"),
        ("It ran July 10-14, 2006 and in May 2007.", "(july) 14 , 2006"),
        ("We met last Fri\u00adday.", "last Friday"),
    ],
)
def test_the_words_above_a_derivation(text, words):
    assert words.split() in [line.split() for line in get_lines(text)]


def test_the_papers_first_figure():
    output = get_lines("It closed one week ago.")
    assert ["one", "week", "ago"] in [line.split() for line in output]
    assert re.findall(r"-(shift|>|<)$", "\n".join(line.rstrip() for line in output), re.M) == ["shift", ">", "<"]
    assert any(re.fullmatch(r"  Logical form: shift\(.*week.*temp_d\)", line) for line in output)


def test_the_choices_the_features_and_the_runners_up():
    best, others = get_text("We met on Friday.").split("resolver:")[1].split("Runners-up:")
    assert re.search(r"2024-03-08: friday reference time 2024-03-13 .* direction nearest_backward .* \+\d\.\d\d ", best)
    assert "2024-03-15" in others


@pytest.mark.parametrize("pipeline", ["uwtime", "timextag"])
@pytest.mark.parametrize(("day_first", "form"), [(True, "date(4, 3)"), (False, "date(3, 4)")])
def test_the_winning_parse_is_the_one_drawn(pipeline, day_first, form):
    output = get_lines("Sent on 03/04/2024.", day_first=day_first, pipeline=pipeline)
    assert form in next(line for line in output if "Logical form" in line)


def test_a_long_derivation_is_drawn_in_parts():
    output = get_lines(f"Come at {LONG}.")
    assert "  (1)" in output
    assert max(map(len, output)) <= 100


def test_elided_suffix_is_shown():
    assert ["4", "(weeks)"] in [line.split() for line in get_lines("It takes 4 to 6 weeks.")]


@pytest.mark.parametrize("scheme", ["timex3", "timex2"])
def test_lexicon_examples_are_explained(scheme):
    for example in load_grammar(Settings()).lexicon.examples[scheme == "timex2" :: 12]:
        if example.expected != "none" and not example.expected.startswith("not "):
            assert "Logical form:" in get_text(example.text, scheme=scheme), example


@pytest.mark.parametrize(
    ("text", "phrase", "options", "reason"),
    [
        ("We meet on Founders Day.", "founders  day", {}, 'The lexicon lacks "founders". If it is'),
        ("It was February 30.", "February 30", {}, "one that cannot exist"),
        ("Wait in room 4.", "4", {}, 'proposed only after "@"'),
        ("It cost $1998.", "1998", {}, "part of a longer word"),
        ("Prices may rise.", "may", {}, "The detector finds it too unlikely"),
        ("Prices may rise.", None, {}, "The detector finds it too unlikely"),
        ("We met last Friday.", "Friday", {}, 'It overlaps "last Friday"'),
        ("It ends tomorrow.", "tomorrow", {"dct": "9999-12-31"}, "finds no value"),
        ("It ends Friday.", "Friday", {"min_confidence": 1}, "below --min-confidence 1"),
        ("It ends Friday.", "Friday", {"engines": "candidates"}, "none of these engines proposes it"),
        ("blorp", None, {}, 'The lexicon lacks "blorp"'),
    ],
)
def test_why_a_phrase_was_not_tagged(text, phrase, options, reason):
    output = get_text(text, phrase, **options)
    assert "not tagged" in output
    assert reason in output


def test_a_long_text_shows_its_first_mentions():
    assert get_lines("It broke yesterday. " * 25)[-1].startswith("5 more")


def test_control_characters_are_escaped():
    output = get_lines("\x1b[2J We met \x1b]0;x\x07 last\nFriday \u202e\x9b2J.") + get_lines("\x1b[2J\u202e\x9b")
    assert all(line.isprintable() for line in output)
    assert "2024-03-08" in "".join(output)


def test_the_section_of_a_mention_is_named():
    text = (
        "Fine.\n\n-----Original Message-----\nFrom: Ann\nSent: Monday, May 14, 2001 9:02 AM\nTo: Bob\n\n"
        "It broke yesterday."
    )
    assert "Section: a quoted message dated 2001-05-14" in get_text(text, "yesterday")
