"""Reading CoNLL-U, and scoring parses against it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import conllu
from conllu.exceptions import ParseException

from cas_timex.analysis.universal_tags import format_universal_tag
from cas_timex.core.errors import InputError


class Tree(NamedTuple):
    words: list[str]
    tags: list[str]
    #: The index of each word's governor; the root governs itself.
    governors: list[int]
    relations: list[str]


def read_treebank(path: Path, *, universal_tags: bool = False, join_multiword_tokens: bool = False) -> list[Tree]:
    """Return the trees of the CoNLL-U file `path`.

    The tags are XPOS, or with `universal_tags` composites such as "VERB|Tense=Past|VerbForm=Fin". With
    `join_multiword_tokens`, a contraction such as German "im" is one word.
    """
    tag_column = "upos" if universal_tags else "xpos"
    remedy = f"Give a CoNLL-U file in UTF-8 with {tag_column.upper()}, HEAD and DEPREL for every word."
    try:
        sentences = conllu.parse(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError, ParseException) as error:
        raise InputError(f"{path}: {error}. {remedy}") from error
    trees = []
    for number, sentence in enumerate(sentences, 1):
        words = [word for word in sentence if isinstance(word["id"], int)]
        if not all(word.get(tag_column) and word.get("head") in range(len(words) + 1) for word in words):
            raise InputError(f"{path}: sentence {number} lacks a tag or a head. {remedy}")
        tree = Tree(
            [word["form"] for word in words],
            [
                format_universal_tag(word["upos"], word["feats"] or {}) if universal_tags else word["xpos"]
                for word in words
            ],
            [(word["head"] or word["id"]) - 1 for word in words],
            [word["deprel"] for word in words],
        )
        if words:
            trees.append(_join_multiword_tokens(tree, sentence) if join_multiword_tokens else tree)
    if not trees:
        raise InputError(f"{path}: there are no sentences. {remedy}")
    return trees


def _join_multiword_tokens(tree: Tree, sentence: conllu.TokenList) -> Tree:
    """Return `tree` with one word for each multiword token, annotated as the part that is nearest to the root."""

    def measure_depth(index: int) -> int:
        depth = 0
        while tree.governors[index] != index and depth < len(tree.words):
            index, depth = tree.governors[index], depth + 1
        return depth

    contractions = {
        token["id"][0] - 1: (token["form"], token["id"][2])
        for token in sentence
        if isinstance(token["id"], tuple) and token["id"][1] == "-"
    }
    forms: list[str] = []
    head_parts, token_indexes = [], list[int]()
    while (start := len(token_indexes)) < len(tree.words):
        form, stop = contractions.get(start, (tree.words[start], start + 1))
        parts = range(start, min(max(stop, start + 1), len(tree.words)))
        token_indexes += [len(forms)] * len(parts)
        forms.append(form)
        head_parts.append(min(parts, key=measure_depth))
    return Tree(
        forms,
        [tree.tags[part] for part in head_parts],
        [token_indexes[tree.governors[part]] for part in head_parts],
        [tree.relations[part] for part in head_parts],
    )


def compute_accuracy(
    gold: Sequence[Tree], parses: Sequence[tuple[list[str], list[int], list[str]]]
) -> dict[str, float]:
    """Return tag accuracy, UAS and LAS of `parses` in percent, counting punctuation and relation subtypes."""
    tagged_count = attached_count = labelled_count = 0
    for tree, parse in zip(gold, parses, strict=True):
        for index, (tag, governor, relation) in enumerate(zip(*parse, strict=True)):
            tagged_count += tag == tree.tags[index]
            attached_count += governor == tree.governors[index]
            labelled_count += governor == tree.governors[index] and relation == tree.relations[index]
    word_count = sum(len(tree.words) for tree in gold)
    counts = {"tags": tagged_count, "UAS": attached_count, "LAS": labelled_count}
    return {measure: 100 * count / word_count for measure, count in counts.items()}
