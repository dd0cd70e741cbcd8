"""Files of release 0.1 must open in every later release. Never regenerate the fixtures; add new ones instead."""

import json
import shutil

import pytest
from annotating import TINY_CORPUS
from support import ROOT, run_cli

from cas_timex import Pipeline, SetupError
from cas_timex.formats import read_corpus
from cas_timex.language import load_language
from cas_timex.learning import train
from cas_timex.learning.learner import list_entry_names
from cas_timex.scoring.store import load_parameters

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(FIXTURES / "model-format-1", tmp_path / "model")


def test_a_model_of_format_1_opens(model):
    timexes = Pipeline(model=model).tag("The audit closed last Friday and took three weeks.", "2024-03-13")
    assert [timex.value for timex in timexes] == ["2024-03-08", "P3W"]


def test_xmi_of_the_first_release_opens():
    (document,) = read_corpus([FIXTURES / "tagged-0.1.xmi"])
    assert (document.dct, [(t.text, t.value) for t in document.timexes]) == (
        "2024-03-13",
        [("last Friday", "2024-03-08")],
    )
    assert run_cli("tag", FIXTURES / "tagged-0.1.xmi").stdout.split() == [
        "7-18",
        "last",
        "Friday",
        "DATE",
        "2024-03-08",
    ]


def test_later_format_requires_an_upgrade(model):
    path = model / "resolver.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "format": 99}))
    with pytest.raises(SetupError, match=r"resolver\.json has format 99.*Upgrade"):
        Pipeline(model=model)


@pytest.mark.parametrize("content", ["", "[]", "{}", '{"format": 1, "weig'])
def test_a_damaged_model_is_named(model, content):
    (model / "detector.json").write_text(content)
    with pytest.raises(SetupError, match=r"detector\.json is not a cas-timex model"):
        Pipeline(model=model)


def test_a_missing_engine_is_named(model):
    with pytest.raises(SetupError, match='no weights for the engine "recognizer"'):
        Pipeline(model=model, pipeline="timextag")


def test_migration_keeps_every_weight(model):
    for engine in ("detector", "resolver"):
        stored = json.loads((model / f"{engine}.json").read_text())["weights"]
        migrated = load_parameters(model, engine)["weights"]
        assert [list(row.values()) for row in migrated.values()] == [list(row.values()) for row in stored.values()]


def test_migration_renames_features(tmp_path):
    weights = {"from=mention": {"scene same": 1.0, "its before=on last day": 2.0}, "landmarks": {"behind True": 3.0}}
    (tmp_path / "resolver.json").write_text(json.dumps({"format": 1, "features": "default", "weights": weights}))
    assert load_parameters(tmp_path, "resolver")["weights"] == {
        "from=mention": {"sentence_initial same": 1.0, "reference_before=on last_day": 2.0},
        "absolute_times": {"previous True": 3.0},
    }


@pytest.mark.parametrize("path", sorted(ROOT.glob("models/*/*/manifest.json")), ids=lambda path: path.parent.name)
def test_the_lexicon_has_every_entry_of_the_shipped_models(path):
    required = {name for record in json.loads(path.read_text()).values() for name in record["lexicon_entries"]}
    assert required
    assert required <= list_entry_names(load_language(path.parent.parent.name))


@pytest.fixture
def edit_manifest(tmp_path):
    train(TINY_CORPUS, tmp_path)

    def edit(**fields):
        manifest = json.loads((tmp_path / "manifest.json").read_text())
        manifest["detector"] |= fields
        (tmp_path / "manifest.json").write_text(json.dumps(manifest))

    return edit


def test_a_renamed_lexicon_entry_is_reported(tmp_path, edit_manifest):
    edit_manifest(lexicon_entries=["friday", "fryday"])
    with pytest.warns(UserWarning, match='1 lexicon entries that no longer exist, such as "fryday"'):
        Pipeline(model=tmp_path)


def test_features_of_another_version_are_refused(tmp_path, edit_manifest):
    edit_manifest(feature_version=99)
    with pytest.raises(SetupError, match="features of version 99"):
        Pipeline(model=tmp_path)


def test_a_missing_manifest_is_named(tmp_path, edit_manifest):
    (tmp_path / "manifest.json").unlink()
    with pytest.raises(SetupError, match=r"manifest\.json is missing"):
        Pipeline(model=tmp_path)
