"""The shipped models on the test set of real documents."""

from pathlib import Path

from benchmarks.accuracy.tables import ACCURACY_PAGE, CONFIDENCE_HEADER, README, compute_value_f1, list_confidence_cells
from benchmarks.figures import Cell, format_table, publish_figures
from benchmarks.heideltime import tag_with_heideltime
from benchmarks.recipes import read_labelled_documents
from cas_timex.evaluation import score
from cas_timex.evaluation.running import tag_without_gold

_SOURCES_BY_GENRE = {
    "Mail": ("email",),
    "Contracts": ("contracts",),
    "Filings": ("filings",),
    "Court": ("court-echr", "court-us"),
    "Clinical notes": ("clinical-notes",),
    "Incidents": ("incidents",),
    "Minutes": ("minutes",),
    "Biographies": ("wikipedia-passages",),
}


def measure_documents(shared_directory: Path) -> None:
    corpora = shared_directory / "corpora"
    labelled = [
        (genre, document)
        for genre, sources in _SOURCES_BY_GENRE.items()
        for source in sources
        for document in read_labelled_documents(corpora, "test", source)
    ]
    gold = [document for _, document in labelled]
    outputs = [
        tag_without_gold(gold),
        tag_without_gold(gold, model="open"),
        tag_with_heideltime(shared_directory, gold),
    ]
    rows: list[list[Cell]] = []
    for name in ("All", *_SOURCES_BY_GENRE):
        indexes = [index for index, (genre, _) in enumerate(labelled) if name in ("All", genre)]
        labels, default, *others = ([documents[index] for index in indexes] for documents in (gold, *outputs))
        value = score(labels, default).value
        measures = [100 * measure for measure in (value.precision, value.recall, value.f1)]
        rows.append([name, value.gold, *measures, *(compute_value_f1(labels, other) for other in others)])
    header = ["Genre", "Mentions", "Precision", "Recall", "F1", "F1 of `open`", "F1 of HeidelTime"]
    publish_figures(ACCURACY_PAGE, "documents", format_table(header, rows))
    headline = [["cas-timex", *(row[4] for row in rows)], ["HeidelTime", *(row[6] for row in rows)]]
    publish_figures(README, "documents", format_table(["F1", "All", *_SOURCES_BY_GENRE], headline))
    confidence = format_table(CONFIDENCE_HEADER, [list_confidence_cells(score(gold, outputs[0]))])
    publish_figures(ACCURACY_PAGE, "document-confidence", confidence)
    quoted = list(read_labelled_documents(corpora, "quoted", "email"))
    value = score(quoted, tag_without_gold(quoted)).value
    table = format_table(
        ["Relative mentions in quoted text", "Correct", "%"], [[value.gold, value.correct, 100 * value.recall]]
    )
    publish_figures(ACCURACY_PAGE, "quoted", table)
