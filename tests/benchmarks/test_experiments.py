"""The experiments command, on a few documents of each corpus."""

import json
import shutil
import subprocess
import sys

import pytest
from support import ROOT, SHARED, needs_shared, run_cli

pytestmark = needs_shared


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    pytest.importorskip("matplotlib")
    directory = tmp_path_factory.mktemp("experiments")
    for name, count in (("tbaq", 6), ("tbaq-corrected", 24), ("wikiwars", 2)):
        (directory / name).mkdir()
        for path in sorted(path for path in (SHARED / "corpora" / name).rglob("*") if path.is_file())[:count]:
            shutil.copy(path, directory / name)
    command = [sys.executable, "-m", "benchmarks.experiments", directory, "--docs", directory / "docs", "--folds", "2"]
    subprocess.run(command, cwd=ROOT, check=True)
    return directory


def get_row(directory, *start):
    lines = (directory / "docs/experiments.md").read_text(encoding="utf-8").splitlines()
    rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return next(cells[len(start) :] for cells in rows if tuple(cells[: len(start)]) == start)


@pytest.mark.parametrize(("pipeline", "system"), [("uwtime", "default features"), ("timextag", "A to F")])
def test_cached_cross_validation_equals_evaluate(directory, pipeline, system):
    result = run_cli("evaluate", directory / "tbaq-corrected", "--folds", 2, "--json", "--pipeline", pipeline)
    expected = [f"{100 * json.loads(result.stdout)[name]['f1']:.1f}" for name in ("strict", "relaxed", "type", "value")]
    assert get_row(directory, "tbaq-corrected", system)[:4] == expected


def test_oracle_classifiers_outscore_learned_ones(directory):
    learned, directed, perfect = (float(get_row(directory, "tbaq-corrected", run)[-1]) for run in ("LLL", "LLP", "PPP"))
    assert learned < directed < perfect


def test_the_plots_are_written(directory):
    assert [path.read_bytes()[1:4] for path in (directory / "docs/images").iterdir()] == [b"PNG", b"PNG"]
