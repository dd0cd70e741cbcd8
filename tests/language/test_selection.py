"""How the language of a document is chosen."""

import json
import subprocess
import sys

import cassis
import pytest
from support import SHARED, needs_shared, run_cli, write_files

from cas_timex import Document, InputError, Pipeline, SetupError, tag
from cas_timex.cas import POS, SENTENCE, TIMEX, TOKEN, select
from cas_timex.cas.record import get_language
from cas_timex.cas.serialization import read_xmi, write_xmi
from cas_timex.formats import read_corpus
from cas_timex.language.detection import detect_language_code

DCT = "2024-03-13"
ENGLISH = "The audit of the accounts ended yesterday."
GERMAN = "Die Prüfung der Konten ist gestern zu Ende gegangen."
SPANISH = "La revisión de las cuentas terminó ayer en la capital."
FRENCH = "La vérification des comptes est terminée depuis 2015 et le rapport est publié."


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(dct=DCT)


def tag_document(pipeline, text, **fields):
    return next(pipeline.tag_all([Document("a", text, **fields)]))


def create_cas(text, language=None):
    return cassis.Cas(cassis.TypeSystem(), sofa_string=text, document_language=language)


def describe_cas(cas):
    spans = [[(item.begin, item.end) for item in select(cas, name)] for name in (SENTENCE, TOKEN)]
    return spans, [tag.PosValue for tag in select(cas, POS)], [timex.value for timex in select(cas, TIMEX)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GERMAN, "de"),
        (GERMAN.upper(), "de"),
        (SPANISH, "es"),
        (FRENCH, "fr"),
        ("Встреча состоялась в прошлую пятницу.", "ru"),
        ("会议于上周五举行，持续了三个小时。", "zh"),
        pytest.param("Zusammenfassung: " + GERMAN * 5 + ENGLISH * 60, "en", id="German abstract"),
        pytest.param(ENGLISH * 5 + f" {GERMAN}" * 60, "de", id="English header"),
        ("", "en"),
        ("13.03.2024 10:15", "en"),
        ("Guten Morgen", "en"),
        ("Lunch Friday 2pm: Café de la Paix, rue de Rivoli", "en"),
        ("Flight Rio de Janeiro - Santiago de Chile 3 May", "en"),
        ("Ivan Petrov (Иван Сергеевич Петров-Водкин Младший), born 7 October 1952", "en"),
    ],
)
def test_detection(text, expected):
    assert detect_language_code(text) == expected


@needs_shared
def test_english_corpora_stay_english():
    names = "tweets.jsonl", "snips.jsonl", "gum.jsonl", "e3c", "wikiwars"
    documents = read_corpus(SHARED / "corpora" / name for name in names)
    assert {detect_language_code(document.text) for document in documents} == {"en"}


@pytest.mark.parametrize(
    ("declared", "expected"),
    [("de", "de"), ("de-AT", "de"), ("ES_mx", "es"), ("German", "de"), ("x-unspecified", "en"), ("python", "en")],
)
def test_declared_language(pipeline, declared, expected):
    assert tag_document(pipeline, "2024-03-13", language=declared).language == expected
    pipeline.process(cas := create_cas("2024-03-13", declared))
    assert get_language(cas).code == expected
    assert cas.document_language == declared


def test_declared_language_that_is_not_installed_is_refused(pipeline):
    with pytest.raises(InputError, match=r"marked as French \(fr\).*--language en"):
        pipeline.process(create_cas(ENGLISH, "fr-CA"))


def test_option_overrides_the_document():
    tagged = tag_document(Pipeline(language="en", dct=DCT), FRENCH, language="fr")
    assert (tagged.language, tagged.text) == ("en", FRENCH)


def test_unknown_option_is_refused():
    with pytest.raises(SetupError, match=r'"fr" is not installed. Choose from: de, en, es'):
        Pipeline(language="fr")


def test_directory_mixes_languages_and_continues_after_a_refusal(tmp_path):
    texts = {"a": ENGLISH, "b": FRENCH, "c": GERMAN, "d": SPANISH}
    write_files({tmp_path / f"{name}.txt": text for name, text in texts.items()})
    result = run_cli("tag", tmp_path, "--dct", DCT, "--format", "jsonl")
    english, french, *others = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert "French (fr)" in french["error"]
    assert [(record["language"], record["timexes"][0]["value"]) for record in (english, *others)] == [
        (code, "2024-03-12") for code in ("en", "de", "es")
    ]


@pytest.mark.parametrize(
    ("text", "dct"), [(GERMAN, "13. März 2024"), (SPANISH, "13 de marzo de 2024"), (GERMAN, "March 13, 2024")]
)
def test_dct_is_read_in_the_language_of_the_document(text, dct):
    assert [timex.value for timex in tag(text, dct)] == ["2024-03-12"]


def test_dateline_and_date_column_are_read_in_the_language_of_the_document(tmp_path):
    write_files(
        {
            tmp_path / "a.txt": f"Berlin, 13. März 2024\n\n{GERMAN}",
            tmp_path / "b.csv": f"date,text\n13. März 2024,{GERMAN}\n",
        }
    )
    records = map(json.loads, run_cli("tag", tmp_path, "--format", "jsonl").stdout.splitlines())
    assert [record["dct"] for record in records] == [DCT, DCT]


def test_changed_language_gives_the_results_of_a_first_run(pipeline):
    text = "Die Prüfung ist am 12. März zu Ende gegangen, also z. B. nicht 2015."
    Pipeline(language="en", dct=DCT).process(cas := create_cas(text))
    english_results = describe_cas(cas)
    cas = read_xmi(write_xmi(cas).encode(), cas.typesystem.to_xml().encode(), pipeline.declare_types)
    Pipeline(language="de", dct=DCT).process(cas)
    pipeline.process(expected := create_cas(text, "de"))
    assert describe_cas(cas) == describe_cas(expected) != english_results


def test_changed_language_keeps_the_tokens_of_the_input():
    english = Pipeline(language="en", dct=DCT)
    cas = english.to_cas(Document("a", "gestern 2015"))
    cas.add_all(cas.typesystem.get_type(TOKEN)(begin=begin, end=end) for begin, end in [(0, 7), (8, 10), (10, 12)])
    english.process(cas)
    Pipeline(language="de", dct=DCT).process(cas)
    assert [token.get_covered_text() for token in select(cas, TOKEN)] == ["gestern", "20", "15"]
    assert select(cas, TIMEX)[0].value == "2024-03-12"


def test_chain_keeps_the_language_of_its_first_process():
    Pipeline("metadata,tokenizer", language="de", dct=DCT).process(cas := create_cas("gestern", "en"))
    Pipeline("candidates,syntax,detector,resolver").process(cas)
    assert [timex.value for timex in select(cas, TIMEX)] == ["2024-03-12"]


def test_timextag_refuses_other_languages():
    with pytest.raises(InputError, match=r'does not support the language "de".*default pipeline'):
        tag(GERMAN, DCT, pipeline="timextag")


def test_english_run_loads_nothing_of_other_languages():
    script = (
        "import sys; sys.addaudithook(lambda event, arguments: event == 'open' and print(arguments[0]));"
        f"import cas_timex; cas_timex.tag({ENGLISH!r}, {DCT!r}); cas_timex.tag('ERROR 2024-03-13 node7 timeout')"
    )
    paths = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "/en/detection.toml" in paths
    assert not any(part in paths for part in ("/de/", "/es/", "py3langid/"))
