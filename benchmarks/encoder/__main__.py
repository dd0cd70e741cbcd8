"""python -m benchmarks.encoder CORPORA DIRECTORY [--fold N]. A stage whose output is in DIRECTORY is skipped."""

import argparse
from pathlib import Path

from benchmarks.encoder.data import FOLD_COUNT, write_choices
from benchmarks.encoder.decisions import export_choices
from benchmarks.encoder.measurement import count_decision_errors, print_value_scores
from benchmarks.encoder.training import add_training_arguments, train_fold


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a teacher and its student beside the linear scores.")
    parser.add_argument("corpora", type=Path)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--fold", type=int, choices=range(FOLD_COUNT), action="append")
    add_training_arguments(parser)
    arguments = parser.parse_args()
    directory, folds = arguments.directory, arguments.fold or range(FOLD_COUNT)
    directory.mkdir(parents=True, exist_ok=True)
    if not (path := directory / "choices.json.xz").exists():
        write_choices(list(export_choices(arguments.corpora, directory)), path)
    for fold in folds:
        if not (directory / f"student-{fold}.onnx").exists():
            train_fold(directory, fold, arguments.teacher, arguments.epochs, arguments.steps, arguments.reduced)
    for (engine, group), counts in sorted(count_decision_errors(directory, folds).items()):
        print(engine, group, dict(counts))
    print_value_scores(arguments.corpora, directory, folds)


if __name__ == "__main__":
    main()
