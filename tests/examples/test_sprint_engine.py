import json
import shutil
import subprocess
import sys

from support import ROOT, run_cli


def test_a_third_party_engine_installs_and_runs_by_name(tmp_path, monkeypatch):
    source = shutil.copytree(ROOT / "examples" / "sprint-engine", tmp_path / "source")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--quiet"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", tmp_path / "site", source], check=True
    )
    assert "sprints" not in run_cli("engines").stdout
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    assert 'Resolve "sprint 12"' in run_cli("engines").stdout

    engines = "metadata,tokenizer,sprints,candidates,syntax,detector,resolver"
    text = "It ships in sprint 12, not on 4 March 2024."
    result = run_cli("tag", "--engines", engines, "--format", "jsonl", "--text", text)
    actual = [(timex["text"], timex["value"]) for timex in json.loads(result.stdout)["timexes"]]
    assert actual == [("sprint 12", "2024-W12"), ("4 March 2024", "2024-03-04")]
