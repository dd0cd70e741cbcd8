"""The pages that hold accuracy figures, and the cells that their tables share."""

from collections.abc import Sequence

from benchmarks.figures import DOCS, Cell
from benchmarks.recipes import ROOT
from cas_timex import Document
from cas_timex.evaluation import Scores, score

README = ROOT / "README.md"
ACCURACY_PAGE = DOCS / "accuracy.md"
CONFIDENCE_HEADER = ("Calibration error", "Precision at confidence 0.9 or more", "Recall there")

_MIN_CONFIDENCE = 0.9


def compute_value_f1(gold: Sequence[Document], tagged: Sequence[Document]) -> float:
    return 100 * score(gold, tagged).value.f1


def list_confidence_cells(scores: Scores) -> list[Cell]:
    confident = scores.measure_at_confidence(_MIN_CONFIDENCE)
    return [f"{scores.calibration_error:.3f}", 100 * confident.precision, 100 * confident.recall]
