"""Fitting the network to a treebank."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from cas_timex_engines.syntax.features import extract_word_features, get_embedding_rows
from cas_timex_engines.syntax.network import Network
from cas_timex_engines.syntax.treebank import Tree

BATCH_WORDS = 700
LEARNING_RATE = 8e-3
#: The dropout rate of each feature of a word, which trains the rows for out-of-vocabulary values.
FEATURE_DROPOUT = torch.tensor([0.25, 0.05, 0.2, 0.05, 0.1, 0.15, 0.25, 0.05])
#: Chat is in lower case and headlines are in capitals or title case.
CASINGS: dict[Callable[[str], str], float] = {str: 0.85, str.lower: 0.08, str.upper: 0.04, str.capitalize: 0.03}


class Vocabulary(NamedTuple):
    features: list[str]
    tags: list[str]
    relations: list[str]


class _EncodedTree(NamedTuple):
    rows_by_casing: list[Tensor]
    #: Tag, governor and relation of each word.
    targets: Tensor


def build_vocabulary(trees: Sequence[Tree]) -> Vocabulary:
    counts: Counter[str] = Counter()
    for word, count in Counter(word for tree in trees for word in tree.words).items():
        counts.update(dict.fromkeys({f for casing in CASINGS for f in extract_word_features(casing(word))}, count))
    frequent = sorted(feature for feature, count in counts.items() if count > 1 and len(feature) > 1)
    return Vocabulary(
        [*extract_word_features(""), *frequent],
        sorted({tag for tree in trees for tag in tree.tags}),
        sorted({"root", *(relation for tree in trees for relation in tree.relations)}),
    )


def fit_network(trees: Sequence[Tree], vocabulary: Vocabulary, epochs: int, report: Callable[[str], None]) -> Network:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    generator = random.Random(0)
    groups = _group_examples_by_length(trees, vocabulary)
    network = Network(*map(len, vocabulary))
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    for epoch in range(epochs):
        batches = list(_make_batches(groups, generator))
        generator.shuffle(batches)
        total = 0.0
        for step, batch in enumerate(batches, 1):
            progress = (epoch + step / len(batches)) / epochs
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(progress / 0.02, 1 - progress)
            loss = _compute_loss(network, batch, generator)
            optimizer.zero_grad()
            torch.autograd.backward(loss / BATCH_WORDS)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            total += loss.item()
        report(f"epoch {epoch + 1}/{epochs}: loss {total / sum(len(tree.words) for tree in trees):.3f}")
    return network.eval()


def _group_examples_by_length(trees: Sequence[Tree], vocabulary: Vocabulary) -> dict[int, list[_EncodedTree]]:
    get_rows = cache(
        partial(get_embedding_rows, rows={feature: row for row, feature in enumerate(vocabulary.features)})
    )
    groups = defaultdict(list)
    for words, tags, governors, relations in trees:
        rows = [torch.tensor([get_rows(casing(word)) for word in words]) for casing in CASINGS]
        targets = [[*map(vocabulary.tags.index, tags)], governors, [*map(vocabulary.relations.index, relations)]]
        groups[len(words)].append(_EncodedTree(rows, torch.tensor(targets)))
    return groups


def _make_batches(groups: dict[int, list[_EncodedTree]], generator: random.Random) -> Iterator[list[_EncodedTree]]:
    for length, examples in groups.items():
        generator.shuffle(examples)
        count = min(len(examples), max(1, round(len(examples) * length / BATCH_WORDS)))
        yield from (examples[start::count] for start in range(count))


def _compute_loss(network: Network, batch: list[_EncodedTree], generator: random.Random) -> Tensor:
    rows = torch.stack([generator.choices(example.rows_by_casing, list(CASINGS.values()))[0] for example in batch])
    rows = torch.where(torch.rand(rows.shape) < FEATURE_DROPOUT, torch.arange(len(FEATURE_DROPOUT)), rows)
    targets = torch.stack([example.targets for example in batch], dim=1)
    losses = [
        cross_entropy(scores.flatten(0, 1), target.flatten(), reduction="sum")
        for scores, target in zip(network(rows, targets[1]), targets, strict=True)
    ]
    return torch.stack(losses).sum()
