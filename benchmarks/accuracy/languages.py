"""The recipes of the German and Spanish models on their public corpora, with those documents held out."""

from pathlib import Path

from benchmarks.accuracy.tables import ACCURACY_PAGE, README, compute_value_f1
from benchmarks.figures import Cell, format_table, publish_figures
from benchmarks.heideltime import tag_with_heideltime
from benchmarks.recipes import read_recipe
from cas_timex.evaluation import score
from cas_timex.formats import read_corpus
from cas_timex.learning.training import Trainer
from cas_timex.learning.validation import cross_validate

_FOLD_COUNT = 10
#: The language, the file and the title of each corpus that is cross-validated.
_CORPORA = (("de", "krauts.jsonl", "German news (KRAUTS)"), ("es", "tempeval3.jsonl", "Spanish news (TempEval-3)"))


def measure_languages(shared_directory: Path) -> None:
    corpora = shared_directory / "corpora"
    rows: list[list[Cell]] = []
    for code, file_name, title in _CORPORA:
        trainer = Trainer(language=code)
        gold = list(read_corpus([corpora / code / file_name]))
        texts = {document.text for document in gold}
        extra = [document for document in read_recipe(corpora, "default", code) if document.text not in texts]
        tagged = cross_validate(trainer, list(trainer.prepare(gold)), _FOLD_COUNT, extra=list(trainer.prepare(extra)))
        scores = score(gold, tagged)
        others = [trainer.tag(gold, "open"), tag_with_heideltime(shared_directory, gold, code)]
        measures = [100 * measure.f1 for measure in (scores.strict, scores.relaxed, scores.value)]
        rows.append([title, scores.value.gold, *measures, *(compute_value_f1(gold, other) for other in others)])
    header = [
        "Corpus",
        "Mentions",
        "Strict F1",
        "Relaxed F1",
        "Value F1",
        "Value F1 of `open`",
        "Value F1 of HeidelTime",
    ]
    publish_figures(ACCURACY_PAGE, "languages", format_table(header, rows))
    headline = [["cas-timex", *(row[4] for row in rows)], ["HeidelTime", *(row[6] for row in rows)]]
    publish_figures(README, "languages", format_table(["Value F1", *(title for *_, title in _CORPORA)], headline))
