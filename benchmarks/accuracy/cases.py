"""The shipped models on short cases that they were not trained on."""

import json
from pathlib import Path
from typing import Any

from benchmarks.accuracy.tables import ACCURACY_PAGE
from benchmarks.figures import Cell, format_table, publish_figures
from benchmarks.heideltime import tag_with_heideltime
from cas_timex import Document
from cas_timex.evaluation.running import tag_without_gold


def measure_cases(shared_directory: Path) -> None:
    rows: list[list[Cell]] = []
    for name in ("documents", "reported", "recognizers"):
        cases = list(map(json.loads, (shared_directory / "cases" / f"{name}.jsonl").read_bytes().splitlines()))
        documents = [Document("", case["text"], case["dct"]) for case in cases]
        outputs = [tag_without_gold(documents, model=model) for model in ("default", "open")]
        outputs.append(tag_with_heideltime(shared_directory, documents))
        rows.append([name, len(cases), *(sum(map(is_case_passed, cases, tagged, strict=True)) for tagged in outputs)])
    header = ["Cases", "All", "`default` passes", "`open` passes", "HeidelTime passes"]
    publish_figures(ACCURACY_PAGE, "cases", format_table(header, rows))


def is_case_passed(case: dict[str, Any], tagged: Document) -> bool:
    """Return True if a mention with an accepted value overlaps each expected phrase, and nothing else is tagged."""
    unexpected = set(tagged.timexes)
    for expected in case["expect"]:
        begin = case["text"].index(expected["text"])
        overlapping = [t for t in tagged.timexes if t.begin < begin + len(expected["text"]) and begin < t.end]
        if not any(timex.value in expected["value"] for timex in overlapping):
            return False
        unexpected -= set(overlapping)
    return bool(case.get("partial")) or not unexpected
