"""German text through the public interface, with the shipped model."""

import pytest
from support import ROOT

from cas_timex import Pipeline, Settings
from cas_timex.ccg.loading import load_grammar
from cas_timex.formats import read_corpus
from cas_timex.language import load_language

# A Wednesday.
DCT = "2024-03-13"


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(language="de")


def get_values(pipeline, text, dct=DCT):
    return [timex.value for timex in pipeline.tag(text, dct=dct)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Das Paket ist vor drei Tagen angekommen.", ["2024-03-10"]),
        ("Wir sehen uns am Freitagabend.", ["2024-03-15TEV"]),
        ("Nach einer dreiwöchigen Reise war sie müde.", ["P3W"]),
        ("Die Lieferung kommt in KW 12.", ["2024-W12"]),
        ("Der Ausfall dauerte 2,5 Stunden.", ["PT2H30M"]),
        ("Er blieb einundzwanzig Tage.", ["P21D"]),
        ("Der Vertrag endet am 03.04.2025.", ["2025-04-03"]),
        ("Die Messe findet vom 3. bis 9. Juni statt.", ["2024-06-03", "2024-06-09"]),
        ("Das Konzert beginnt morgen um 20.15 Uhr.", ["2024-03-14", "2024-03-14T20:15"]),
        ("Heuer war der Jänner mild.", ["2024", "2024-01"]),
        ("An Fronleichnam bleibt der Laden geschlossen.", ["2024-05-30"]),
        ("In den achtziger Jahren war das üblich.", ["198"]),
        ("Die Frist endet am 30. April um 24 Uhr.", ["2024-05-01T00:00"]),
        ("Das Feuer brach in der Nacht zum Sonntag aus.", ["2024-03-09TNI"]),
    ],
)
def test_expression_has_its_value(pipeline, text, expected):
    assert get_values(pipeline, text) == expected


def test_half_hour_precedes_the_named_hour(pipeline):
    assert get_values(pipeline, "Wir treffen uns morgen um halb drei nachmittags.")[-1] == "2024-03-14T14:30"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Der Minister besuchte am Montag die Stadt.", "2024-03-11"),
        ("Der Minister hat am Montag die Stadt besucht.", "2024-03-11"),
        ("Der Minister wird am Montag die Stadt besuchen.", "2024-03-18"),
        ("Der Minister besucht am Montag die Stadt.", "2024-03-18"),
    ],
)
def test_tense_determines_direction(pipeline, text, expected):
    assert get_values(pipeline, text) == [expected]


def test_narrative_counts_from_earlier_mention(pipeline):
    text = "Das Schiff lief am 4. Mai 1911 aus. Zwei Tage später erreichte es Lissabon."
    assert get_values(pipeline, text) == ["1911-05-04", "1911-05-06"]


@pytest.mark.parametrize(
    "text",
    [
        "Guten Morgen, Frau Berg!",
        "Die 38-Jährige und ihr 41-jähriger Bruder blieben unverletzt.",
        "Das Kind ist sieben Jahre alt.",
        "Die Miete stieg um 12 Prozent auf 1950 Euro.",
        "Es gilt § 1924 BGB.",
    ],
)
def test_non_temporal_text_is_not_tagged(pipeline, text):
    assert get_values(pipeline, text) == []


def test_ordinal_dot_does_not_end_sentence(pipeline):
    sentence = "Die Wahl findet am 9. Juni statt."
    (timex,) = pipeline.tag(f"{sentence} Alle sind eingeladen.", dct=DCT)
    assert timex.sentence.text == sentence


@pytest.mark.parametrize("dateline", ["Datum: 05.03.2024", "Hamburg, den 5. März 2024", "Stand: 5.3.2024"])
def test_dateline_gives_creation_time(pipeline, dateline):
    assert get_values(pipeline, f"{dateline}\n\nDie Ware ist gestern eingetroffen.", dct=None)[-1] == "2024-03-04"


@pytest.mark.parametrize(
    "header",
    [
        "Am 05.02.2024 um 10:02 schrieb Ida Lang <ida@example.org>:",
        "Ida Lang <ida@example.org> schrieb am Mo., 5. Feb. 2024, 10:02:",
        "-----Ursprüngliche Nachricht-----\nVon: Ida Lang\nGesendet: Montag, 5. Februar 2024 10:02\nAn: Team\n",
    ],
)
def test_quoted_message_counts_from_its_own_date(pipeline, header):
    values = get_values(pipeline, f"Ich melde mich morgen.\n\n{header}\n> Ich komme morgen vorbei.\n")
    assert (values[0], values[-1]) == ("2024-03-14", "2024-02-06")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Die Messe findet vom 3. bis 9. Juni statt.", ("2024-06-03", "2024-06-10")),
        ("Sie wohnt seit 2019 in Graz.", ("2019-01-01", None)),
    ],
)
def test_period_has_half_open_bounds(pipeline, text, expected):
    (period,) = pipeline.tag(text, dct=DCT).periods
    assert (period.interval.start, period.interval.end) == expected


@pytest.mark.parametrize(
    ("text", "expected_parts"),
    [
        ("Wir tagen jeden zweiten Dienstag.", {"FREQ=WEEKLY", "INTERVAL=2", "BYDAY=TU"}),
        ("Der Markt ist jeden ersten Montag im Monat.", {"FREQ=MONTHLY", "BYDAY=1MO"}),
    ],
)
def test_set_has_recurrence_rule(pipeline, text, expected_parts):
    (timex,) = pipeline.tag(text, dct=DCT)
    assert set(timex.rrule.split(";")) == expected_parts


def test_grammar_parses_each_training_label():
    grammar = load_grammar(Settings(), load_language("de"))
    documents = list(read_corpus(sorted(ROOT.glob("data/de/*.timex"))))
    unparsed_labels = []
    for document in documents:
        spans = {phrase[:2] for phrase in grammar.find_phrases(document.text)}
        unparsed_labels += [timex.text for timex in document.timexes if (timex.begin, timex.end) not in spans]
    assert documents
    assert unparsed_labels == []
