from dataclasses import replace

from annotating import TINY_CORPUS
from support import SHARED, needs_shared

from cas_timex.formats import read_corpus
from cas_timex.learning import Example
from cas_timex.learning.folds import split_into_folds


def list_fold_ids(documents, fold_count):
    parts = split_into_folds([Example(document, None) for document in documents], fold_count)
    return [[{example.gold.id for example in side} for side in part] for part in parts]


def test_each_document_is_held_out_once_and_never_trained_on_then():
    names = {document.id for document in TINY_CORPUS}
    folds = list_fold_ids(TINY_CORPUS, 3)
    assert sorted(name for held_out, _ in folds for name in held_out) == sorted(names)
    assert [rest for _, rest in folds] == [names - held_out for held_out, _ in folds]
    assert len(folds) == 3


def test_copies_share_a_fold():
    copy = replace(TINY_CORPUS[0], id="copy", text=f"\n{TINY_CORPUS[0].text.upper()}", dct="2001-01-01")
    assert {"d0", "copy"} in [held_out for held_out, _ in list_fold_ids([*TINY_CORPUS, copy], 7)]


@needs_shared
def test_the_story_that_aquaint_has_twice_is_in_one_fold():
    duplicate_ids = {"APW20000107.0088.tml", "APW20000115.0209.tml"}
    documents = list(read_corpus([SHARED / "corpora/tbaq"]))
    assert duplicate_ids in [held_out for held_out, _ in list_fold_ids(documents, len(documents))]
