"""How fast the recommender learns: a simulated annotator works through a corpus against a real server.

    python -m benchmarks.learning_curve CORPORA [--model DIR] [--folds N]

The starting model is trained on tbaq-corrected and wikiwars, so it has seen neither corpus that is annotated here. The
annotator copies the gold annotations from the top of each document, and abandons every third document halfway. At
each checkpoint all the work so far goes to /train, and /predict is scored on the documents of a held-out fold.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from benchmarks.figures import DOCS, Cell, format_table, publish_figures
from cas_timex import Document, Timex
from cas_timex.formats.corpus import read_corpus
from tests.inception_client import Project, Server, start_server

CHECKPOINTS = (0, 25, 50, 100)
FOLDS = 5
ERROR_KINDS = ("missed", "spurious", "span", "value")
REQUESTS_PER_DOCUMENT = 10


def read_e3c(corpora: Path) -> list[Document]:
    """E3C's values are often missing or wrong, so the annotator marks spans and types, and spans are scored."""
    documents = read_corpus([corpora / "e3c"])
    return [
        replace(document, timexes=tuple(replace(timex, value=None) for timex in document.timexes))
        for document in documents
    ]


def read_snips(corpora: Path) -> list[Document]:
    """One request cannot be half annotated, so they are imported ten to a document, one on each line."""
    documents = []
    for _, group in groupby(read_corpus([corpora / "snips.jsonl"]), key=lambda request: request.dct):
        requests = list(group)
        for start in range(0, len(requests), REQUESTS_PER_DOCUMENT):
            text, timexes = "", []
            for request in requests[start : start + REQUESTS_PER_DOCUMENT]:
                timexes += [replace(t, begin=t.begin + len(text), end=t.end + len(text)) for t in request.timexes]
                text += request.text + "\n"
            documents.append(replace(requests[start], text=text, timexes=tuple(timexes)))
    return documents


def simulate_annotator(documents: Sequence[Document], mention_count: int) -> Iterator[Document]:
    """Yield `documents` as they are after the annotator has annotated `mention_count` mentions."""
    for index, document in enumerate(documents):
        max_count = (len(document.timexes) + 1) // 2 if index % 3 == 1 else len(document.timexes)
        annotated_timexes = document.timexes[: min(max_count, mention_count)]
        mention_count -= len(annotated_timexes)
        if annotated_timexes:
            yield replace(document, timexes=annotated_timexes)
    if mention_count:
        raise SystemExit(f"The corpus is {mention_count} mentions short of the last checkpoint.")


def create_upload(project: Project, document: Document, timexes: Sequence[Timex] = ()) -> Any:
    annotations = [{"begin": t.begin, "end": t.end, "timexType": t.type, "value": t.value} for t in timexes]
    return project.create_document(document.text, document.dct, annotations)


def count_errors(server: Server, project: Project, document: Document) -> Counter[str]:
    """Count the errors in the suggestions for `document`, by kind."""
    suggested: dict[tuple[int, int], str] = {}
    for suggestion in project.get_suggestions(server, create_upload(project, document)):
        suggested.setdefault((suggestion.begin, suggestion.end), suggestion.value)
    counts = Counter(mentions=len(document.timexes))
    for timex in document.timexes:
        if (timex.begin, timex.end) in suggested:
            counts["value"] += timex.value not in (None, suggested[timex.begin, timex.end])
        else:
            counts["span" if any(_has_overlap(timex, span) for span in suggested) else "missed"] += 1
    counts["spurious"] = sum(not any(_has_overlap(timex, span) for timex in document.timexes) for span in suggested)
    return counts


def _has_overlap(timex: Timex, span: tuple[int, int]) -> bool:
    return timex.begin < span[1] and span[0] < timex.end


def measure_curve(server: Server, name: str, documents: list[Document], folds: int) -> dict[int, Counter[str]]:
    random.Random(0).shuffle(documents)
    totals: dict[int, Counter[str]] = {checkpoint: Counter() for checkpoint in CHECKPOINTS}
    for fold in range(folds):
        project = Project(id=f"{name}-{fold}")
        pool = [document for index, document in enumerate(documents) if index % FOLDS != fold]
        random.Random(fold).shuffle(pool)
        for checkpoint in CHECKPOINTS:
            if checkpoint:
                project.submit_training(
                    server,
                    [
                        create_upload(project, document, document.timexes)
                        for document in simulate_annotator(pool, checkpoint)
                    ],
                )
                server.wait_for_training()
            for document in documents[fold::FOLDS]:
                totals[checkpoint].update(count_errors(server, project, document))
    return totals


def format_rows(name: str, totals: dict[int, Counter[str]]) -> Iterator[list[Cell]]:
    errors = {checkpoint: sum(counts[kind] for kind in ERROR_KINDS) for checkpoint, counts in totals.items()}
    for checkpoint, counts in totals.items():
        error_reduction = f"{1 - errors[checkpoint] / max(errors[0], 1):.0%}"
        yield [
            f"{name}, {counts['mentions']} mentions",
            checkpoint,
            *(counts[kind] for kind in ERROR_KINDS),
            error_reduction,
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path, help="the directory with e3c, snips.jsonl, tbaq-corrected and wikiwars")
    parser.add_argument("--model", type=Path, help="a starting model that has seen neither E3C nor Snips")
    parser.add_argument("--folds", type=int, choices=range(1, FOLDS + 1), default=FOLDS, help="run only the first N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        model, model_root = arguments.model or Path(directory, "base"), Path(directory, "adapted")
        if arguments.model is None:
            news_and_history = [arguments.corpora / "tbaq-corrected", arguments.corpora / "wikiwars"]
            subprocess.run(
                [sys.executable, "-m", "cas_timex", "train", *news_and_history, "--output", model], check=True
            )
        with start_server(model_root, "--model", model.resolve()) as server:
            readers = {"E3C, spans only": read_e3c, "Snips": read_snips}
            curves = {
                name: measure_curve(server, name, read(arguments.corpora), arguments.folds)
                for name, read in readers.items()
            }
        header = [
            "Unseen documents",
            "Annotated mentions",
            "Missed",
            "Spurious",
            "Wrong span",
            "Wrong value",
            "Error reduction",
        ]
        publish_figures(
            DOCS / "inception.md",
            "learning",
            format_table(header, (row for name in curves for row in format_rows(name, curves[name]))),
        )
        # A run that failed would otherwise look like a model that does not learn.
        sys.stderr.writelines(model_root.with_suffix(".log").read_text().splitlines(keepends=True)[1:])


if __name__ == "__main__":
    main()
