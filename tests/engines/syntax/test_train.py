import re
import subprocess
import sys
from importlib.util import find_spec

import pytest
from support import ROOT, SHARED, needs_shared
from treebank_sample import format_conllu


def needs_modules(*modules):
    return pytest.mark.skipif(not all(map(find_spec, modules)), reason="needs the extra: pip install '.[train-syntax]'")


def run_training(*arguments):
    command = [sys.executable, "-m", "cas_timex_engines.syntax.train", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def parse_scores(result):
    assert result.returncode == 0, result.stderr
    return [[float(score) for score in re.findall(r"[\d.]+", line)] for line in result.stdout.splitlines()]


@needs_shared
@needs_modules("conllu")
def test_the_shipped_model_is_accurate_on_the_development_set():
    dev = SHARED / "corpora/ud/en_ewt-ud-dev.conllu"
    as_written, lower, upper = parse_scores(run_training(ROOT / "models/en/syntax/model.onnx", "--dev", dev))
    assert as_written[0] >= 94
    assert min(lower[0], upper[0]) >= 93
    assert min(as_written[1], lower[1], upper[1]) >= 86


@needs_modules("conllu", "onnx", "torch")
def test_exported_model_fits_its_treebank(tmp_path):
    treebank = tmp_path / "tiny.conllu"
    treebank.write_text(format_conllu())
    assert parse_scores(run_training(tmp_path / "new/tiny.onnx", "--train", treebank, "--dev", treebank))[0] == [
        100,
        100,
        100,
    ]


@needs_modules("conllu")
@pytest.mark.parametrize("content", ["", "Plain text.", "1\tHi\thi\tINTJ\t_\t_\t_\t_\t_\t_\n"])
def test_a_bad_treebank_gets_one_line(tmp_path, content):
    (tmp_path / "bad.conllu").write_text(content)
    result = run_training(tmp_path / "model.onnx", "--train", tmp_path / "bad.conllu")
    assert result.returncode == 1
    assert re.fullmatch(r"Error: .*bad\.conllu: .*Give a CoNLL-U file.*\n", result.stderr)


@needs_modules("conllu")
def test_multiword_tokens_are_joined_and_tags_are_universal(tmp_path):
    from cas_timex_engines.syntax.treebank import read_treebank

    rows = [
        "1 kam _ VERB VVFIN Number=Sing|Tense=Past|VerbForm=Fin 0 root _ _",
        "2-3 im _ _ _ _ _ _ _ _",
        "2 in _ ADP APPR _ 4 case _ _",
        "3 dem _ DET ART _ 4 det _ _",
        "4 Mai _ NOUN NN _ 1 obl _ _",
    ]
    (tmp_path / "a.conllu").write_text("\n".join(rows).replace(" ", "\t") + "\n\n")
    assert read_treebank(tmp_path / "a.conllu", universal_tags=True, join_multiword_tokens=True) == [
        (["kam", "im", "Mai"], ["VERB|Tense=Past|VerbForm=Fin", "ADP", "NOUN"], [0, 2, 0], ["root", "case", "obl"])
    ]
