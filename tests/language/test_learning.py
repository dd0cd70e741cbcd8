"""Training, adapting and serving in several languages."""

import json
import re
from urllib.error import HTTPError

import pytest
from inception_client import Project, start_server
from support import list_files, run_cli

from cas_timex import Document, Timex, tag
from cas_timex.learning import adapt, train

DCT = "2024-03-13"
GERMAN = "Das Team hat im Jahr 2011 für neun Tage an der Brücke gearbeitet."
ENGLISH = "The crew worked on the bridge for nine days in 2011."
SPANISH = "El equipo trabajó en el puente durante nueve días en 2011."


def create_german_documents():
    """Return documents in which years are annotated and durations are not."""
    lengths = {1991: "zwei Tage", 1995: "fünf Wochen", 2003: "drei Monate", 2008: "zehn Tage"}
    documents = []
    for subject in "Gericht", "Amt", "Orchester", "Heer", "Kabinett", "Komitee":
        text = " ".join(
            f"Das {subject} hat {year} für {length} in der Stadt getagt." for year, length in lengths.items()
        )
        timexes = tuple(Timex(*year.span(), year[0], "DATE", year[0]) for year in re.finditer(r"\d{4}", text))
        documents.append(Document(subject, text, DCT, timexes))
    return documents


def list_values(text, model):
    return [timex.value for timex in tag(text, DCT, model=model)]


@pytest.mark.parametrize("learn", [train, adapt])
def test_german_model_leaves_the_other_languages_to_the_shipped_one(tmp_path, learn):
    learn(create_german_documents(), tmp_path)
    assert {path.partition("/")[0] for path in list_files(tmp_path)} == {"de"}
    assert "P9D" in list_values(GERMAN, "default")
    assert "P9D" not in list_values(GERMAN, tmp_path)
    for text in ENGLISH, SPANISH:
        assert tag(text, DCT, model=tmp_path) == tag(text, DCT)


def test_adapted_model_keeps_its_base_for_the_other_languages(tmp_path):
    adapt(create_german_documents(), tmp_path / "first", model="open")
    english = Document("a", ENGLISH, DCT, tuple(tag(ENGLISH, DCT)))
    adapt([english], tmp_path / "second", model=tmp_path / "first")
    assert tag(GERMAN, DCT, model=tmp_path / "second") == tag(GERMAN, DCT, model=tmp_path / "first")
    assert tag(SPANISH, DCT, model=tmp_path / "second") == tag(SPANISH, DCT, model="open") != tag(SPANISH, DCT)


def test_cross_validation_of_a_mixed_corpus(tmp_path):
    texts = [f"{text} {name}." for text in (ENGLISH, GERMAN, SPANISH) for name in ("Ana", "Eva", "Leo", "Tom")]
    (tmp_path / "in.jsonl").write_text("\n".join(json.dumps({"text": text, "dct": DCT}) for text in texts))
    run_cli("tag", tmp_path / "in.jsonl", "--include-text", "-o", tmp_path / "gold.jsonl")
    scores = json.loads(run_cli("evaluate", tmp_path / "gold.jsonl", "--folds", "2", "--json").stdout)
    assert scores["value"]["right"] == scores["value"]["gold"] == 2 * len(texts)


def test_explain():
    output = run_cli("explain", "--language", "de", "--dct", "13. März 2024", "Es war gestern.").stdout
    assert "gestern  DATE  2024-03-12" in output


def test_server_follows_each_document(tmp_path):
    project = Project()
    uploads = [
        project.create_document(
            document.text,
            "13. März 2024",
            [{"begin": t.begin, "end": t.end, "timexType": t.type, "value": t.value} for t in document.timexes],
        )
        for document in create_german_documents()
    ]

    def suggest_values(text):
        return {item.value for item in project.get_suggestions(server, project.create_document(text, DCT))}

    with start_server(tmp_path / "models") as server:
        assert json.loads(server.post("/tag", {"text": "ayer", "language": "es", "dct": DCT}))["timexes"]
        assert "P9D" in suggest_values(GERMAN)
        project.submit_training(server, uploads)
        server.wait_for_training()
        assert "P9D" not in suggest_values(GERMAN)
        assert "P9D" in suggest_values(ENGLISH)
        with pytest.raises(HTTPError) as refusal:
            suggest_values("La vérification des comptes est terminée depuis 2015 et le rapport est publié.")
        assert refusal.value.code == 400
        assert b"French (fr)" in refusal.value.read()
