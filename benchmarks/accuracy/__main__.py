"""Measure accuracy, and write the figures into the README and the docs.

python -m benchmarks.accuracy SHARED [PART...]
"""

import argparse
import gc
from collections.abc import Callable
from pathlib import Path

from benchmarks.accuracy.cases import measure_cases
from benchmarks.accuracy.corpora import measure_cross_validation, measure_open_model, measure_unseen_corpora
from benchmarks.accuracy.documents import measure_documents
from benchmarks.accuracy.languages import measure_languages

_PARTS: dict[str, Callable[[Path], None]] = {
    "documents": measure_documents,
    "cases": measure_cases,
    "cross-validation": measure_cross_validation,
    "unseen": measure_unseen_corpora,
    "open": measure_open_model,
    "languages": measure_languages,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure accuracy, and write the figures into the docs.")
    parser.add_argument("shared_directory", type=Path)
    parser.add_argument("parts", nargs="*", choices=_PARTS, help="default: all")
    arguments = parser.parse_args()
    # The cached features are millions of live objects, which the collector would scan again and again.
    gc.set_threshold(200_000, 50, 100)
    for name in arguments.parts or _PARTS:
        _PARTS[name](arguments.shared_directory)


if __name__ == "__main__":
    main()
