import re

import pytest
from support import ROOT, run_cli

from cas_timex import InputError, Pipeline, SetupError

USER_LEXICON = (
    "#\nFounders Day | fête du {siège|roi} :: HOLIDAY :: date(5, 12)\n\nsprint[s] :: UNIT :: times(2, week)\n"
)


@pytest.fixture
def tag_with_lexicon(tmp_path):
    def tag(lexicon, text, encoding="utf-8"):
        (tmp_path / "mine.lex").write_bytes(lexicon.encode(encoding))
        timexes = Pipeline(lexicons=(tmp_path / "mine.lex",)).tag(text, "2024-03-13")
        return [(timex.text, timex.value) for timex in timexes]

    return tag


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_users_words_are_tagged_without_retraining(tag_with_lexicon, encoding, line_end):
    text = "We will meet on Founders Day, and at the fête du siège 2025. It took three sprints."
    assert tag_with_lexicon(USER_LEXICON.replace("\n", line_end), text, encoding) == [
        ("Founders Day", "2024-05-12"),
        ("the fête du siège 2025", "2025-05-12"),
        ("three sprints", "P6W"),
    ]


@pytest.mark.parametrize("written", ["f\u00eate", "fe\u0302te"])
@pytest.mark.parametrize("text", ["F\u00eate 2025", "Fe\u0302te 2025"])
def test_accents_match_however_they_are_composed(tag_with_lexicon, written, text):
    assert tag_with_lexicon(f"{written} :: HOLIDAY :: date(5, 12)", text) == [(text, "2025-05-12")]


def test_optional_part_may_be_nested_in_an_alternation(tag_with_lexicon):
    lexicon = "{founders|charter [signing]} day :: HOLIDAY :: date(5, 12)"
    assert tag_with_lexicon(lexicon, "Charter Signing Day 2025") == [("Charter Signing Day 2025", "2025-05-12")]


def test_a_users_phrase_is_not_blocked_by_the_bundled_lexicon(tag_with_lexicon):
    assert tag_with_lexicon("gate 5 :: HOLIDAY :: date(5, 12)", "We will ship at gate 5.") == [("gate 5", "2024-05-12")]


def test_a_user_can_block_a_phrase(tag_with_lexicon):
    text = "The law was passed in May 2019."
    assert tag_with_lexicon("", text) == [("May 2019", "2019-05")]
    assert tag_with_lexicon(r"passed in :: NON_TIME/NP :: \x. 0", text) == []


def test_a_users_words_stay_in_their_pipeline(tag_with_lexicon):
    assert tag_with_lexicon(USER_LEXICON, "It took three sprints.")
    assert Pipeline().tag("It took three sprints.", "2024-03-13") == []


def test_the_command_line_takes_several_files(tmp_path):
    (tmp_path / "a.lex").write_text("sprint :: UNIT :: times(2, week)")
    (tmp_path / "b.lex").write_text("payday :: DATE :: day_of_month(25)")
    text = "It will ship one sprint after payday."
    result = run_cli(
        "tag", "--lexicon", "a.lex", "--lexicon", "b.lex", "--dct", "2024-03-13", "--text", text, cwd=tmp_path
    )
    assert result.stdout.split() == ["13-36", "one", "sprint", "after", "payday", "DATE", "2024-04-08"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("founders day :: date(5, 12)", "three fields"),
        (" :: HOLIDAY :: date(5, 12)", "a field is empty"),
        ("x :: HOLLYDAY :: date(5, 12)", '"HOLLYDAY" is no category'),
        ("x :: HOLIDAY :: date(5, 12", 'expected ")"'),
        ("x :: HOLIDAY :: dat(5, 12)", 'did you mean "date"'),
        ("x :: HOLIDAY :: week", "needs a Sequence but its term gives a Duration"),
        ("x :: HOLIDAY :: date(2, 30)", "names no time that can exist"),
        ('x :: HOLIDAY :: holiday("Founders Day", "Atlantis")', "names no time that can exist"),
        ('x :: ZONE :: "Mars/Olympus"', "is no time zone"),
        (r"x :: NP\DUR :: monday", "begin the term with a lambda"),
        (r"x :: NP/(NP\NP) :: \f. f", "only names can be arguments"),
        ("x {day|night :: HOLIDAY :: date(5, 12)", "bracket"),
        ("@category NP", "declare a new category"),
        ("@category NP : Duration", "of the type Sequence already"),
        ("@category MINE : Colour", "needs one of the types"),
        ("@shif C :: DUR :: day", '"@shif"'),
        ("{a|b|c|d}" * 9 + " :: UNIT :: day", "more than 2000 phrases"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(tag_with_lexicon, line, cause):
    with pytest.raises(InputError, match=rf"mine\.lex:3: .*{re.escape(cause)}"):
        tag_with_lexicon(f"# Ours\n\n{line}\n", "")


def test_another_countrys_holidays_join_the_lexicon():
    (timex,) = Pipeline(holiday_country="GB").tag("We close on the Spring Bank Holiday 2024.", "2024-03-13")
    assert timex.value == "2024-05-27"
    with pytest.raises(SetupError, match="No holidays are known"):
        Pipeline(holiday_country="Atlantis")


@pytest.mark.parametrize(
    ("words", "text", "value"),
    [
        ("derby day", "Derby Day 2024", "2024-05-04"),
        ("low sunday", "Low Sunday 2024", "2024-04-07"),
        ("payday", "payday in April 2024", "2024-04-25"),
        ("launch day", "two days before launch day", "2025-06-01"),
        ("shift change", "tomorrow at shift change", "2024-03-14T14:30"),
        ("sprintly", "sprintly", "P2W"),
        ("lisbon time", "tomorrow at 5 pm Lisbon time", "2024-03-14T17:00"),
        ("down the track", "two days down the track", "2024-03-15"),
    ],
)
def test_documented_lexicon_lines_work(tag_with_lexicon, words, text, value):
    line = re.search(rf"`({words} :: .*)`", (ROOT / "docs/lexicon.md").read_text(encoding="utf-8"))[1]
    assert tag_with_lexicon(line, text) == [(text, value)]
