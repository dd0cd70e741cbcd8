import pytest
from annotating import TINY_CORPUS, parse_annotated_text, write_jsonl
from support import run_cli

from cas_timex import Pipeline


@pytest.fixture
def corpus(tmp_path):
    return write_jsonl(tmp_path / "corpus.jsonl", TINY_CORPUS)


def get_tagged_values(model, text, dct="2024-03-13", **options):
    return [timex.value for timex in Pipeline(model=model, **options).tag(text, dct)]


def run_train(*arguments):
    result = run_cli("train", *arguments)
    assert result.returncode == 0, result.stderr
    messages = [line for line in result.stderr.splitlines() if "only a tagger's annotations" not in line]
    assert len(messages) == 1, result.stderr
    return result.stderr


@pytest.mark.parametrize("pipeline", ["uwtime", "timextag"])
def test_training_twice_writes_the_same_bytes(corpus, tmp_path, monkeypatch, pipeline):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        run_train(corpus, "--pipeline", pipeline, "--output", tmp_path / seed)
    first, second = ({path.name: path.read_bytes() for path in (tmp_path / seed).iterdir()} for seed in "12")
    assert first == second
    assert get_tagged_values(tmp_path / "1", TINY_CORPUS[0].text, pipeline=pipeline) == ["2024-03-08", "P3W"]


@pytest.mark.parametrize("format_", ["timeml", "timex2", "xmi", "json-cas"])
def test_every_corpus_format_trains(corpus, tmp_path, format_):
    run_cli("tag", corpus, "--format", format_, "--output", f"{tmp_path}/marked/")
    assert "in 6 documents" in run_train(tmp_path / "marked", "--output", tmp_path / "model")
    assert get_tagged_values(tmp_path / "model", TINY_CORPUS[0].text) == ["2024-03-08", "P3W"]


def test_one_mention_is_enough_to_train(tmp_path):
    corpus = write_jsonl(tmp_path / "one.jsonl", [parse_annotated_text("It broke [yesterday|2024-03-12].")])
    run_train(corpus, "--output", tmp_path / "model")
    assert get_tagged_values(tmp_path / "model", "It broke yesterday.", "2020-01-01") == ["2019-12-31"]


def test_training_from_a_model_follows_the_new_labels_and_keeps_the_rest(tmp_path):
    text = "Wrap-up: Friday."
    (before,) = get_tagged_values("default", text)
    expected = "2024-03-15" if before == "2024-03-08" else "2024-03-08"
    corpus = write_jsonl(tmp_path / "mine.jsonl", [parse_annotated_text(f"Wrap-up: [Friday|{expected}].")] * 3)
    run_train(corpus, "--model", "default", "--output", tmp_path / "model")
    assert get_tagged_values(tmp_path / "model", text) == [expected]
    assert get_tagged_values(tmp_path / "model", "It sank on 15 April 1912, in three hours.")[0] == "1912-04-15"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bare.jsonl --output model", "no time expression is annotated"),
        ("missing.jsonl --output model", "missing.jsonl"),
        ("corpus.jsonl --output model --engines tokenizer", "None of these engines learns"),
        ("corpus.jsonl --output ./model --model ./model", "is the model to start from"),
        ("corpus.jsonl --output model --encoding klingon", "not an encoding"),
    ],
)
def test_a_bad_request_gets_one_line_and_writes_nothing(corpus, tmp_path, arguments, message):
    write_jsonl(tmp_path / "bare.jsonl", [parse_annotated_text("Nothing here.")])
    result = run_cli("train", *arguments.split(), cwd=tmp_path)
    assert (result.returncode > 0, result.stderr.count("\n"), (tmp_path / "model").exists()) == (True, 1, False)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("option", "expected"), [((), "give --overwrite"), (("--overwrite", "--lexicon", "detector.json"), "is an input")]
)
def test_training_keeps_a_file_that_is_not_part_of_a_model(corpus, tmp_path, option, expected):
    (tmp_path / "detector.json").write_text("# mine")
    result = run_cli("train", corpus, "--output", ".", *option, cwd=tmp_path)
    assert (result.returncode, (tmp_path / "detector.json").read_text()) == (1, "# mine")
    assert expected in result.stderr


def test_training_replaces_its_own_model_and_keeps_it_private(corpus, tmp_path):
    for _ in range(2):
        run_train(corpus, "--output", tmp_path / "model")
    assert {path.stat().st_mode & 0o077 for path in (tmp_path / "model", *(tmp_path / "model").iterdir())} == {0}
