"""A real plugin with one predictable engine, so that tests of files and batches do not depend on a model."""

import json
import os
import re
import time
from pathlib import Path

from support import run_cli

from cas_timex import Engine, Interval, MissingDctWarning, Timex, hookimpl
from cas_timex.cas import TIMEX, report_diagnostic, text_of
from cas_timex.cas.timexes import add_timex


class Years(Engine):
    """Mark years. The words CRASH, UNDATED and HOLD make it raise, warn, and wait for a test's signal."""

    name = "years"
    assigns = (TIMEX,)

    def __init__(self, settings):
        super().__init__(settings)
        self.signals = settings.option("years.signals")
        self.log("loads")

    def log(self, name):
        if self.signals:
            with Path(self.signals, name).open("a") as log:
                print(os.getpid(), file=log)

    def process(self, cas):
        text = text_of(cas)
        for year in re.finditer(r"\b[12]\d{3}\b", text):
            interval = Interval(f"{year[0]}-01-01", f"{int(year[0]) + 1}-01-01")
            add_timex(cas, Timex(*year.span(), year[0], "DATE", year[0], confidence=0.75, interval=interval))
        if "CRASH" in text:
            raise ZeroDivisionError("a fault in an engine")
        if "UNDATED" in text:
            report_diagnostic(cas, MissingDctWarning(f"No DCT for {text}"))
        if "HOLD" in text:
            self.log("held")
            wait_until(Path(self.signals, "release").exists)


@hookimpl
def register_engines():
    return [Years]


def install(directory, monkeypatch):
    """Make the plugin visible to the processes that a test starts."""
    metadata = directory / "toy_plugin-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: toy-plugin\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[cas_timex]\ntoy = toy_plugin\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(directory), str(Path(__file__).parent)]))


def tag_years(*arguments, **keywords):
    return run_cli("tag", "--engines", "years", *arguments, **keywords)


def write_jsonl(path, texts):
    Path(path).write_text("".join(json.dumps({"id": n, "text": text}) + "\n" for n, text in enumerate(texts)))


def parse_records(output):
    return [json.loads(line) for line in output.splitlines()]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "the awaited event never came"
        time.sleep(0.02)
