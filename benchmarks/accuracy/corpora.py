"""The recipes of the shipped models on the public English corpora, with those documents held out."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.accuracy.tables import ACCURACY_PAGE, CONFIDENCE_HEADER, README, compute_value_f1, list_confidence_cells
from benchmarks.figures import Cell, format_table, publish_figures
from benchmarks.heideltime import tag_with_heideltime
from benchmarks.recipes import OPEN_PUBLIC_CORPORA, PUBLIC_CORPORA, RECIPES, ROOT, read_training_data
from cas_timex import Document
from cas_timex.evaluation import score
from cas_timex.formats import read_corpus
from cas_timex.learning import Example
from cas_timex.learning.training import Trainer
from cas_timex.learning.validation import cross_validate, remove_mislabelled_points

_FOLD_COUNT = 10
#: Its values are too often missing or wrong to score against.
_SPANS_ONLY = "e3c"
_SNIPS = "snips.jsonl"
_HEADLINE_TITLES = {
    "tbaq-corrected": "News",
    "wikiwars": "History",
    "tweets.jsonl": "Tweets",
    _SNIPS: "Spoken requests",
}
_F1_HEADER = ("Corpus", "Mentions", "Strict F1", "Relaxed F1", "Value F1")

#: The gold and the tagged documents of each row of a table.
type _Results = dict[str, tuple[list[Document], list[Document]]]


def measure_cross_validation(shared_directory: Path) -> None:
    trainer = Trainer()
    corpora = _prepare_corpora(trainer, shared_directory, PUBLIC_CORPORA)
    extra = _prepare_model_labelled(trainer, shared_directory, "default")
    results = _group_results(corpora, cross_validate(trainer, _concatenate(corpora.values()), _FOLD_COUNT, extra=extra))
    rival_f1 = {
        name: compute_value_f1(results[name][0], tag_with_heideltime(shared_directory, results[name][0]))
        for name in _HEADLINE_TITLES
    }
    rows = [[*row, rival_f1.get(str(row[0]))] for row in _list_f1_rows(results)]
    publish_figures(ACCURACY_PAGE, "cross-validation", format_table([*_F1_HEADER, "Value F1 of HeidelTime"], rows))
    headline: list[list[Cell]] = [
        ["cas-timex", *(compute_value_f1(*results[name]) for name in _HEADLINE_TITLES)],
        ["HeidelTime", *rival_f1.values()],
    ]
    publish_figures(README, "cross-validation", format_table(["Value F1", *_HEADLINE_TITLES.values()], headline))
    judged = {name: pair for name, pair in results.items() if name not in (_SPANS_ONLY, _SNIPS)}
    rows = [[name, *list_confidence_cells(score(*pair))] for name, pair in judged.items()]
    publish_figures(ACCURACY_PAGE, "confidence", format_table(["Corpus", *CONFIDENCE_HEADER], rows))


def measure_unseen_corpora(shared_directory: Path) -> None:
    trainer = Trainer()
    corpora = _prepare_corpora(trainer, shared_directory, PUBLIC_CORPORA)
    extra = _prepare_model_labelled(trainer, shared_directory, "default")
    tagged = [
        trainer.tag_held_out(
            held_out, extra + _concatenate(other for other in corpora.values() if other is not held_out)
        )
        for held_out in corpora.values()
    ]
    rows = _list_f1_rows(_group_results(corpora, _concatenate(tagged)))
    publish_figures(ACCURACY_PAGE, "leave-one-corpus-out", format_table(_F1_HEADER, rows))


def measure_open_model(shared_directory: Path) -> None:
    """Score the shipped `open` model on the corpora outside its training data."""
    trainer = Trainer()
    names = [name for name in PUBLIC_CORPORA if name not in OPEN_PUBLIC_CORPORA]
    corpora = _prepare_corpora(trainer, shared_directory, names)
    tagged = trainer.tag([example.gold for example in _concatenate(corpora.values())], "open")
    table = format_table(_F1_HEADER, _list_f1_rows(_group_results(corpora, tagged)))
    publish_figures(ROOT / "models" / "MODEL_CARD.md", "open", table)


def _prepare_corpora(trainer: Trainer, shared_directory: Path, names: Iterable[str]) -> dict[str, list[Example]]:
    return {name: list(trainer.prepare(read_corpus([shared_directory / "corpora" / name]))) for name in names}


def _prepare_model_labelled(trainer: Trainer, shared_directory: Path, model: str) -> list[Example]:
    return list(trainer.prepare(read_training_data(shared_directory / "corpora", (), RECIPES[model][1])))


def _concatenate[Item](groups: Iterable[Sequence[Item]]) -> list[Item]:
    return [item for group in groups for item in group]


def _group_results(corpora: dict[str, list[Example]], tagged: Iterable[Document]) -> _Results:
    """Split `tagged`, which is in the order of `corpora`, by corpus."""
    results: _Results = {}
    remaining = iter(tagged)
    for name, examples in corpora.items():
        documents = [next(remaining) for _ in examples]
        results[name] = [example.gold for example in examples], documents
        if name == _SNIPS:
            pairs = list(map(remove_mislabelled_points, examples, documents, strict=True))
            results[f"{name}, without points labelled as durations"] = [p[0] for p in pairs], [p[1] for p in pairs]
    return results


def _list_f1_rows(results: _Results) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    for name, pair in results.items():
        scores = score(*pair)
        value_f1 = None if name == _SPANS_ONLY else 100 * scores.value.f1
        rows.append([name, scores.value.gold, 100 * scores.strict.f1, 100 * scores.relaxed.f1, value_f1])
    return rows
