import json
import re
import shutil
from urllib.error import HTTPError

import pytest
from inception_client import Project, start_server, wait_until
from support import ROOT, SHARED, needs_shared, run_cli

from cas_timex import Pipeline
from cas_timex.server.store import ModelVersionStore

DCT = "2024-03-13"
HELD_OUT_TEXT = "The crew worked for nine days in 2011. It closed yesterday."
BASE_TEXTS, ADAPTED_TEXTS = ["2011", "nine days", "yesterday"], ["2011", "yesterday"]


def create_training_documents(project):
    """Return documents whose annotator rejects durations and stops before the end."""
    documents = []
    for subject in "team", "council", "jury", "band", "school", "army":
        lengths = {1991: "two days", 1995: "five weeks", 2003: "three months", 2008: "ten days"}
        text = "".join(f"The {subject} met for {length} in {year}. " for year, length in lengths.items())
        annotations = [
            {"begin": year.start(), "end": year.end(), "timexType": "DATE", "value": year[0]}
            for year in re.finditer(r"\d{4}", text)
        ]
        documents.append(project.create_document(text + "It closed yesterday. " * 5, DCT, annotations))
    return documents


def get_suggested_texts(server, project, url_path=""):
    suggestions = project.get_suggestions(server, project.create_document(HELD_OUT_TEXT, DCT), url_path)
    return sorted({item.get_covered_text() for item in suggestions})


def test_learns_for_one_annotator_and_keeps_the_model_after_a_kill(tmp_path):
    model_root = tmp_path / "deep" / "models"
    model_root.parent.mkdir()
    project = Project(id="../../escape", user="../annotator")
    with start_server(model_root) as server:
        assert get_suggested_texts(server, project) == BASE_TEXTS
        project.submit_training(server, create_training_documents(project))
        assert json.loads(server.get("/"))["training"] == 1
        server.wait_for_training()
        assert get_suggested_texts(server, project) == ADAPTED_TEXTS
        for other in Project(id=2, user=project.user), Project(id=project.id), Project(project.id, project.user, "a.B"):
            assert get_suggested_texts(server, other) == BASE_TEXTS
        assert get_suggested_texts(server, project, url_path="/another-site") == BASE_TEXTS
        server.process.kill()
    assert {path.name for path in [*tmp_path.iterdir(), *model_root.parent.iterdir()]} == {
        "deep",
        "models",
        "models.log",
    }

    with start_server(model_root) as server:
        assert get_suggested_texts(server, project) == ADAPTED_TEXTS
        project.submit_training(server, create_training_documents(project) * 2)
        wait_until(server.list_workers)  # Stopping the server kills the run that is active.
    with start_server(model_root) as server:
        assert get_suggested_texts(server, project) == ADAPTED_TEXTS


def train_and_wait(server, project, documents):
    project.submit_training(server, documents)
    server.wait_for_training()


def test_the_model_is_private_and_is_deleted_with_the_last_annotation(tmp_path):
    project, model_root = Project(), tmp_path / "models"
    with start_server(model_root) as server:
        train_and_wait(server, project, create_training_documents(project))
        assert {path.stat().st_mode & 0o077 for path in [model_root, *model_root.rglob("*")]} == {0}
        unreadable_document = project.create_document(HELD_OUT_TEXT, "03/04/2024")
        train_and_wait(server, project, [unreadable_document])
        train_and_wait(server, project, [])
        assert get_suggested_texts(server, project) == ADAPTED_TEXTS
        train_and_wait(server, project, [project.create_document(HELD_OUT_TEXT, DCT)])
        assert get_suggested_texts(server, project) == BASE_TEXTS
    assert list(model_root.iterdir()) == []


def test_a_damaged_model_is_reported_and_rebuilt_from_unchanged_annotations(tmp_path):
    project, model_root = Project(), tmp_path / "models"
    with start_server(model_root) as server:
        train_and_wait(server, project, create_training_documents(project))
        (version,) = model_root.glob("*/*")
        train_and_wait(server, project, create_training_documents(project))
        assert list(model_root.glob("*/*")) == [version]
        largest_file = max(version.iterdir(), key=lambda path: path.stat().st_size)
        largest_file.write_bytes(largest_file.read_bytes()[:100])
        assert get_suggested_texts(server, project) == BASE_TEXTS
        assert f"{version} is damaged" in server.log.read_text()
        train_and_wait(server, project, create_training_documents(project))
        assert get_suggested_texts(server, project) == ADAPTED_TEXTS


def test_a_killed_trainer_is_logged_and_the_next_run_succeeds(tmp_path):
    project = Project()
    with start_server(tmp_path / "models") as server:
        project.submit_training(server, create_training_documents(project) * 5)
        wait_until(server.list_workers)[0].kill()
        server.wait_for_training()
        assert re.search(r"Training failed .* killed or crashed", server.log.read_text())
        train_and_wait(server, project, create_training_documents(project))
        assert get_suggested_texts(server, project) == ADAPTED_TEXTS


def test_an_unwritable_model_directory_is_reported_at_start_up_and_by_train(tmp_path):
    # A file in the path blocks every user, whereas permission bits do not block root.
    project, model_root = Project(), tmp_path / "models"
    with start_server(model_root) as server:
        model_root.touch()
        with pytest.raises(HTTPError, match="503") as raised:
            project.submit_training(server, create_training_documents(project))
        assert b"--adapted-models" in raised.value.read()
        assert get_suggested_texts(server, project) == BASE_TEXTS
    result = run_cli("serve", "--port", 0, "--adapted-models", model_root / "adapted")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"Cannot write adapted models to {model_root}" in result.stderr


def test_a_model_stored_by_release_0_1_is_used(tmp_path, server):
    # Release 0.1 stored the model of the default Project under this path.
    version = tmp_path / "models/6429ec2c3cbd2a8b7d01fd18194fd700/000000001-c5b043b9d785149cad6ece71a40ba76f"
    shutil.copytree(ROOT / "tests/fixtures/model-format-1", version)
    text, project = "The audit closed last Friday.", Project()
    expected = Pipeline(model=version).tag(text, DCT)[0].confidence
    document = project.create_document(text, DCT)
    with start_server(tmp_path / "models") as upgraded_server:
        assert project.get_suggestions(upgraded_server, document)[0].value_score == expected
    assert project.get_suggestions(server, document)[0].value_score != expected


def test_a_version_that_was_never_finished_is_never_used(tmp_path):
    store = ModelVersionStore(tmp_path / "owner")
    with store.create_version("first") as model:
        model.mkdir()
    with pytest.raises(KeyboardInterrupt), store.create_version("second") as model:
        model.mkdir()
        assert store.find_current_version("first")
        raise KeyboardInterrupt
    (store.directory / "unfinished-by-a-kill" / "model").mkdir(parents=True)
    assert store.find_current_version("first")
    for fingerprint in "third", "fourth":
        with store.create_version(fingerprint) as model:
            model.mkdir()
    assert sorted(path.name.partition("-")[2] for path in store.directory.iterdir()) == ["fourth", "third"]


@needs_shared
def test_a_recorded_request_about_another_kind_of_layer_creates_no_model(tmp_path):
    body = (SHARED / "interop" / "fixtures" / "inception-requests" / "training_sentence_sentiment.json").read_bytes()
    with start_server(tmp_path / "models") as server:
        assert server.post("/train", body) == b""
        server.wait_for_training()
    assert not (tmp_path / "models").exists()
    assert (tmp_path / "models.log").read_text().count("\n") == 1
