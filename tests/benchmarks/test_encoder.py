"""The encoder experiment, with a tiny random teacher."""

import json

import pytest

from benchmarks.encoder.data import Choice, write_choices
from benchmarks.encoder.measurement import count_decision_errors
from benchmarks.encoder.scorer import StudentScorer, StudentSession
from cas_timex.analysis.sentence import Sentence
from cas_timex.language import load_language

transformers = pytest.importorskip("transformers")

OPTIONS = [[("past", ("bias",))], [("future", ("bias",))]]
TAGS, RELATIONS = ["VB", "NNP"], ["root", "obl"]


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    from benchmarks.encoder.training import train_fold

    directory = tmp_path_factory.mktemp("encoder")
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "left", "leaves", "friday"]
    transformers.BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)}).save_pretrained(directory)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    transformers.set_seed(0)
    transformers.BertModel(
        transformers.BertConfig(vocab_size=len(pieces), initializer_range=0.5, **sizes)
    ).save_pretrained(directory)
    choices = [
        Choice(
            "resolver",
            "email",
            fold,
            [[verb, "Friday"], TAGS, RELATIONS],
            1,
            2,
            [["past"], ["future"]],
            [0.1, 0.0],
            labels,
        )
        for verb, labels in (("left", [True, False]), ("leaves", [False, True]))
        for fold in (0, *[1] * 6)
    ]
    write_choices(choices, directory / "choices.json.xz")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr("benchmarks.encoder.training._STUDENT_BATCH_SIZE", 16)
        train_fold(directory, 0, str(directory), epoch_count=80, step_count=70)
    return directory


def test_both_networks_fix_an_error_of_the_linear_model(directory):
    counts = count_decision_errors(directory, [0])["resolver", "real documents"]
    assert +counts == {"decisions": 2, "linear errors": 1, "teacher fixes": 1, "student fixes": 1}


def score_sentence(directory, weights):
    scorer = StudentScorer(weights, "resolver", StudentSession(directory / "student-0.onnx"))
    sentence = Sentence(
        0, 0, 13, load_language("en"), [0, 7], [6, 13], ["leaves", "Friday"], TAGS, [], [-1, 0], RELATIONS
    )
    return scorer.score_options(sentence, range(1, 2), OPTIONS)


def test_exported_student_gives_the_scores_of_the_trained_one(directory):
    past, future = score_sentence(directory, {})
    expected_past, expected_future = json.loads((directory / "scores-0.json").read_text())["student"][1]
    assert future - past == pytest.approx(0.4 * (expected_future - expected_past), abs=0.02)


def test_confident_linear_scores_are_kept(directory):
    assert score_sentence(directory, {"past": {"bias": 5.0}}) == [5.0, 0.0]
