import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from cassis import load_cas_from_xmi
from hypothesis import given, settings
from hypothesis import strategies as st

from cas_timex.cas import CANDIDATE, DEPENDENCY, POS, SENTENCE, TOKEN, add, add_all, new_cas, select
from cas_timex.cas.record import record_run
from cas_timex.cas.sentences import Sentences
from cas_timex.cas.types import PROCESSING
from cas_timex.core.errors import SetupError
from cas_timex.pipeline import Pipeline

PIPELINE = Pipeline(["tokenizer", "syntax"])
WORDS = [
    "we",
    "met",
    "on",
    "Friday",
    "and",
    "will",
    "leave",
    "in",
    "3",
    "7",
    "days",
    ",",
    "the",
    "zorp",
    "😀",
    "x" * 50,
]


def make_cas(text):
    return new_cas(text, PIPELINE.typesystem)


def get_parse(sentence):
    return sentence.tags, sentence.heads, sentence.relations


def parse_texts(*texts):
    batch = list(map(make_cas, texts))
    PIPELINE.process_batch(batch)
    return batch


@pytest.mark.parametrize("casing", [str, str.lower, str.upper, str.title])
def test_parses_in_any_case_and_survives_xmi(casing):
    (cas,) = parse_texts(casing("The company closed the office on Friday."))
    sentence = Sentences(load_cas_from_xmi(cas.to_xmi(), PIPELINE.typesystem)).at(0)
    assert sentence.heads == [1, 2, -1, 4, 2, 6, 2, 2]
    assert sentence.relations == ["det", "nsubj", "root", "det", "obj", "case", "obl", "punct"]
    assert (sentence.tags[2], sentence.tags[6]) == ("VBD", "NNP")


@settings(max_examples=30)
@given(
    st.integers(1, 40).flatmap(
        lambda n: st.lists(st.lists(st.sampled_from(WORDS), min_size=n, max_size=n + 1), max_size=20)
    )
)
def test_a_parse_is_a_tree_that_does_not_depend_on_its_batch(sentences):
    texts = [" ".join(words) for words in sentences]
    for text, cas in zip(texts, parse_texts(*texts), strict=True):
        sentence = Sentences(cas).at(0)
        assert get_parse(sentence) == get_parse(Sentences(*parse_texts(text)).at(0))
        assert sentence.heads.count(-1) == sentence.relations.count("root") == 1


def test_concurrent_results_equal_sequential_results():
    def parse(start):
        return get_parse(Sentences(*parse_texts(" ".join(WORDS[start:] * 3))).at(0))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(parse, range(12))) == list(map(parse, range(12)))


def test_a_long_document_is_parsed_to_its_end():
    (cas,) = parse_texts("We met on Friday. " * 4500)
    assert len(select(cas, DEPENDENCY)) == len(select(cas, POS)) == 22_500
    assert Sentences(cas).at(80_999).heads == [1, -1, 3, 1, 1]


@pytest.mark.parametrize(
    ("spans", "words"), [([], ""), ([(17, 22)], "We met today ."), ([(3, 12)], "It rained . We met today .")]
)
def test_after_candidates_only_their_sentences_are_parsed(spans, words):
    cas = make_cas("It rained. We met today. All left.")
    add_all(cas, CANDIDATE, spans)
    record_run(cas, "candidates", [CANDIDATE])
    PIPELINE.process(cas)
    for type_name in (POS, DEPENDENCY):
        assert [annotation.get_covered_text() for annotation in select(cas, type_name)] == words.split()


def test_existing_tags_are_kept_and_the_rest_is_added():
    cas = make_cas("We met")
    add(cas, POS, begin=0, end=2, PosValue="MINE")
    PIPELINE.process(cas)
    assert [pos.PosValue for pos in select(cas, POS)] == ["MINE", "VBD"]
    assert [arc.DependencyType for arc in select(cas, DEPENDENCY)] == ["nsubj", "root"]


def test_an_existing_tree_is_kept():
    cas = make_cas("We met")
    subject, verb = add_all(cas, TOKEN, [(0, 2), (3, 6)])
    add(cas, DEPENDENCY, begin=0, end=2, Governor=verb, Dependent=subject, DependencyType="mine")
    PIPELINE.process(cas)
    assert [arc.DependencyType for arc in select(cas, DEPENDENCY)] == ["mine"]
    assert (subject.pos.PosValue, verb.pos.PosValue) == ("PRP", "VBD")


def test_invalid_model_file_is_rejected(tmp_path):
    (tmp_path / "model.onnx").write_text("not a model")
    with pytest.raises(SetupError, match=r"model\.onnx.*not an ONNX model"):
        Pipeline(["syntax"], engine_options=(("syntax.model", str(tmp_path / "model.onnx")),))


def test_onnxruntime_telemetry_is_off_before_it_loads():
    program = """
import os, sys
def stop_at_onnxruntime(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        sys.exit(os.environ.get("ORT_DISABLE_TELEMETRY", "unset"))
sys.addaudithook(stop_at_onnxruntime)
from cas_timex.pipeline import Pipeline
Pipeline(["tokenizer", "syntax"]).tag("We met.")
"""
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    assert (
        subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True).stderr == "1\n"
    )


def test_parsing_leaves_the_environment_unchanged():
    program = """
import os
before = dict(os.environ)
from cas_timex.pipeline import Pipeline
Pipeline(["tokenizer", "syntax"]).tag("We met.")
assert dict(os.environ) == before
"""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "OPENBLAS_"))}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)


def test_each_document_of_a_batch_is_parsed_in_its_language():
    texts = {"de": "Wir kamen im Mai", "en": "We came in May", "es": "Ella llegó al final"}
    batch = [make_tokenized_cas(text, language) for language, text in texts.items()]
    Pipeline(["syntax"]).process_batch(batch)
    past = "VERB|Mood=Ind|Tense=Past|VerbForm=Fin"
    assert [[pos.PosValue for pos in select(cas, POS)][1:3] for cas in batch] == [
        [past, "ADP"],
        ["VBD", "IN"],
        [past, "ADP"],
    ]


def make_tokenized_cas(text, language):
    cas = make_cas(text)
    add(cas, PROCESSING, begin=0, end=0, language=language)
    add_all(cas, TOKEN, [match.span() for match in re.finditer(r"\S+", text)])
    add_all(cas, SENTENCE, [(0, len(text))])
    return cas
