"""Comparing the linear model alone with its combination with each network, on held-out documents."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.encoder.data import is_in_doubt, read_choices
from benchmarks.encoder.decisions import compute_fold, read_labelled_corpora
from benchmarks.encoder.scorer import StudentScorer, StudentSession, combine_scores
from benchmarks.recipes import DOCUMENT_SOURCES
from cas_timex import Document
from cas_timex.evaluation import score
from cas_timex.evaluation.running import tag_without_gold
from cas_timex.language import Language
from cas_timex.learning import Learner
from cas_timex.scoring.linear import logit

_DETECTION_THRESHOLD = 0.4
# Its labels have no values.
_UNSCORED_CORPUS = "e3c"


def count_decision_errors(directory: Path, folds: Sequence[int]) -> dict[tuple[str, str], Counter[str]]:
    """Return, for each engine and group of corpora, the linear errors, and how many each network fixes and adds."""
    choices = read_choices(directory / "choices.json.xz")
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for fold in folds:
        scores = json.loads((directory / f"scores-{fold}.json").read_text())
        indexes = {row: index for index, row in enumerate(scores["rows"])}
        for row, choice in enumerate(choices):
            if choice.fold != fold or not choice.is_correct or choice.corpus == _UNSCORED_CORPUS:
                continue
            linear = np.array(choice.linear_scores)
            offsets = np.array([0, logit(_DETECTION_THRESHOLD)]) if choice.engine == "detector" else 0
            was_correct = choice.is_correct[(linear + offsets).argmax()]
            row_counts = counts[choice.engine, _get_group(choice.corpus)]
            row_counts.update({"decisions": 1, "linear errors": int(not was_correct)})
            for name in ("teacher", "student") if is_in_doubt(choice.linear_scores) else ():
                combined = combine_scores(linear, np.array(scores[name][indexes[row]]))
                change = choice.is_correct[(combined + offsets).argmax()] - was_correct
                row_counts.update({f"{name} fixes": int(change > 0), f"{name} adds": int(change < 0)})
    return counts


def print_value_scores(corpora: Path, directory: Path, folds: Sequence[int]) -> None:
    """Tag each of `folds` without and with its student, and print the value F1 and the CPU time."""
    documents = read_labelled_corpora(corpora)
    del documents[_UNSCORED_CORPUS]
    pairs: dict[tuple[str, str], list[tuple[Document, Document]]] = defaultdict(list)
    seconds: dict[str, float] = defaultdict(float)
    for fold in folds:
        held_out = [(name, gold) for name, group in documents.items() for gold in group if compute_fold(gold) == fold]
        student = StudentSession(directory / f"student-{fold}.onnx")

        def load_scorer(learner: Learner, language: Language, student: StudentSession = student) -> StudentScorer:
            return StudentScorer(learner.load_model(language)["weights"], learner.name, student)

        for system, loader in ("linear", Learner.load_scorer), ("student", load_scorer):
            start = time.process_time()
            with patch.object(Learner, "load_scorer", loader):
                tagged = tag_without_gold([gold for _, gold in held_out], model=directory / f"linear-{fold}")
            seconds[system] += time.process_time() - start
            for (name, gold), predicted in zip(held_out, tagged, strict=True):
                for group in name, _get_group(name):
                    pairs[group, system].append((gold, predicted))
    for (group, system), group_pairs in sorted(pairs.items()):
        value = score(*zip(*group_pairs, strict=True)).value
        print(f"{group:20} {system:8} F1 {100 * value.f1:.2f}  {value}")
    print("CPU seconds:", {system: round(total, 1) for system, total in seconds.items()})


def _get_group(corpus: str) -> str:
    return "real documents" if corpus in DOCUMENT_SOURCES else "public corpora"
