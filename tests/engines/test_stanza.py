"""The Stanza engine, on tiny real models that are trained here and kept in pytest's cache."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec

import pytest
from treebank_sample import HEADS, RELATIONS, SENTENCES, TAGS, format_conllu

from cas_timex.cas import DEPENDENCY, POS, TOKEN, add_all, new_cas, select
from cas_timex.cas.sentences import Sentences
from cas_timex.core.errors import SetupError
from cas_timex.pipeline import Pipeline

needs_stanza = pytest.mark.skipif(not find_spec("stanza"), reason="needs the extra: pip install '.[stanza]'")

TRAINING = """
import glob, torch
from stanza.models import parser, tagger, tokenizer
from stanza.utils.datasets import prepare_tokenizer_data

prepare_tokenizer_data.main("train.txt train.conllu -o ./train.labels -m mwt.json".split())
common = "--lang en --shorthand en_tiny --save_name tiny.pt --hidden_dim 32 --dropout 0 --cpu "
tokenizer.main((common + '''--save_dir en/tokenize --txt_file train.txt --label_file train.labels
    --dev_txt_file train.txt --dev_label_file train.labels --dev_conll_gold train.conllu --mwt_json_file mwt.json
    --conll_file out.conllu --steps 150 --eval_steps 150 --lr0 0.01 --max_seqlen 100 --batch_size 8''').split())
common += '''--train_file train.conllu --eval_file train.conllu --no_pretrain --no_char --max_steps 80
    --eval_interval 80 --num_layers 1 --deep_biaff_hidden_dim 16 --word_dropout 0 --lr 0.02 '''
tagger.main((common + "--save_dir en/pos").split())
parser.main((common + "--save_dir en/depparse --optim adam --no_checkpoint").split())

# Stanza saves in PyTorch's legacy format, which PyTorch 2.16 does not load with weights_only=True.
for path in glob.glob("en/*/*.pt"):
    torch.save(torch.load(path, weights_only=False), path)
"""


@pytest.fixture(scope="module")
def models(request, tmp_path_factory):
    cache = getattr(request.config, "cache", None)
    name = "stanza-" + sha256((version("stanza") + TRAINING + format_conllu()).encode()).hexdigest()[:12]
    directory = cache.mkdir(name) if cache else tmp_path_factory.mktemp(name)
    if not (directory / "resources.json").exists():
        (directory / "train.conllu").write_text(format_conllu())
        (directory / "train.txt").write_text(" ".join(" ".join(words[:-1]) + "." for words in SENTENCES) + "\n\n")
        subprocess.run(
            [sys.executable, "-c", TRAINING], cwd=directory, env=os.environ | {"OMP_NUM_THREADS": "1"}, check=True
        )
        package = {"tokenize": "tiny", "pos": "tiny", "depparse": "tiny"}
        english = {processor: {"tiny": {}} for processor in package}
        english |= {"lang_name": "English", "packages": {"default": package | {"lemma": "identity"}}}
        (directory / "resources.json").write_text(json.dumps({"en": english}))
    return directory


def make_pipeline(directory):
    return Pipeline(["stanza"], engine_options=(("stanza.models", str(directory)),))


@pytest.fixture(scope="module")
def pipeline(models):
    return make_pipeline(models)


def process_texts(pipeline, *texts):
    batch = [new_cas(text, pipeline.typesystem) for text in texts]
    pipeline.process_batch(batch)
    return batch


@needs_stanza
def test_segments_tags_and_parses_a_batch(pipeline):
    text = "\ufeffWe met on\u00a0Friday.\r\n\r\nThey left before Monday."
    first, empty, blank, last = process_texts(pipeline, text, "", " \n", "She called on Sunday.")
    for cas, offset, words in [
        (first, 1, "We met on Friday ."),
        (first, 30, "They left before Monday ."),
        (last, 0, "She called on Sunday ."),
    ]:
        sentence = Sentences(cas).at(offset)
        assert sentence.words == words.split()
        assert (sentence.tags, sentence.heads, sentence.relations) == (TAGS, HEADS, RELATIONS)
    assert select(empty, TOKEN) == select(blank, TOKEN) == []


@needs_stanza
@pytest.mark.parametrize("text", ["😀 We met\ton Friday 😀.", "x" * 3000, "a\rb\x85c\u2028d | _ <UNK>", "met " * 450])
def test_every_visible_character_of_irregular_text_is_in_one_parsed_token(pipeline, text):
    (cas,) = process_texts(pipeline, text)
    tokens = select(cas, TOKEN)
    assert "".join("".join(token.get_covered_text().split()) for token in tokens) == "".join(text.split())
    assert len(select(cas, POS)) == len(select(cas, DEPENDENCY)) == len(tokens)


@needs_stanza
def test_parses_existing_tokens(pipeline):
    cas = new_cas("We met on Good Friday.", pipeline.typesystem)
    add_all(cas, TOKEN, [(0, 2), (3, 6), (7, 9), (10, 21), (21, 22)])
    pipeline.process(cas)
    sentence = Sentences(cas).at(0)
    assert sentence.words == ["We", "met", "on", "Good Friday", "."]
    assert sentence.tags[:3] == TAGS[:3]


@needs_stanza
def test_concurrent_results_equal_sequential_results(pipeline):
    def parse(words):
        sentence = Sentences(*process_texts(pipeline, " ".join(words))).at(0)
        return sentence.tags, sentence.heads, sentence.relations

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(parse, SENTENCES[:12])) == list(map(parse, SENTENCES[:12]))


@needs_stanza
def test_model_directory_needs_no_tokenizer(models, tmp_path):
    directory = shutil.copytree(models, tmp_path / "models", ignore=shutil.ignore_patterns("tokenize"))
    (cas,) = process_texts(make_pipeline(directory), "We met on Friday.")
    assert Sentences(cas).at(0).heads == HEADS


@needs_stanza
def test_missing_or_damaged_models_give_the_download_command(models, tmp_path):
    with pytest.raises(SetupError, match=r"are missing.*stanza\.download"):
        process_texts(make_pipeline(tmp_path), "We met.")
    directory = shutil.copytree(models, tmp_path / "models")
    (directory / "en/pos/tiny.pt").write_bytes(b"truncated")
    with pytest.raises(SetupError, match=r"cannot be loaded.*stanza\.download"):
        process_texts(make_pipeline(directory), "We met.")


def test_a_missing_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza.resources.common", None)
    with pytest.raises(SetupError, match=r"pip install '\.\[stanza\]'"):
        Pipeline(["stanza"])
