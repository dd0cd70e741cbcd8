"""Building the experiments page."""

import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.figures import Cell, format_table
from cas_timex.evaluation import Measure, Scores


class Report:
    def __init__(self, docs: Path) -> None:
        self.docs = docs
        self.blocks: list[str] = []
        self.findings: list[tuple[str, str, str]] = []

    def add_text(self, paragraph: str) -> None:
        self.blocks.append(textwrap.fill(" ".join(paragraph.split()), 120, break_on_hyphens=False))

    def add_table(self, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
        self.blocks.append(format_table(header, rows))

    def add_image(self, name: str, description: str) -> Path:
        """Link the plot `name`, and return the path at which to save it."""
        self.blocks.append(f"![{description}](images/{name})")
        (self.docs / "images").mkdir(parents=True, exist_ok=True)
        return self.docs / "images" / name

    def add_finding(self, claim: str, measured: str, holds: bool) -> None:
        self.findings.append((claim, measured, "yes" if holds else "**no**"))


def compute_percentage(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


def get_precision_recall_f1(measure: Measure) -> tuple[float, float, float]:
    return 100 * measure.precision, 100 * measure.recall, 100 * measure.f1


def get_f1_scores(scores: Scores) -> list[float | None]:
    return [measure and 100 * measure.f1 for measure in (scores.strict, scores.relaxed, scores.type, scores.value)]
