import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import CAS_TIMEX, ROOT, SHARED, needs_shared, run_cli

UIMA = Path("/usr/share/java/uimaj-core.jar")
pytestmark = pytest.mark.skipif(
    not (UIMA.exists() and shutil.which("javac")), reason="needs a JDK and Debian's libuima-core-java"
)


def run_java(source, *arguments):
    path = f"{Path(CAS_TIMEX).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["java", "-cp", UIMA, source, *arguments]
    result = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


def test_java_writes_we_annotate_and_java_reads_strictly(tmp_path):
    assert run_java(ROOT / "examples" / "java" / "RoundTrip.java", tmp_path) == [
        "text unchanged: true",
        "topic: audit",
        "last Friday: 2024-03-08",
        "three weeks: P3W",
    ]


@needs_shared
def test_java_reads_the_adapters_types_and_an_inferred_type_system(tmp_path):
    source = SHARED / "corpora" / "e3c" / "EN100129.xml"  # Some of its annotations share an id.
    engines = "metadata,tokenizer,candidates,syntax,detector,resolver,heideltime,ctakes,dkpro"
    assert run_cli("tag", source, "--engines", engines, "--format", "xmi", "--output", tmp_path).returncode == 0
    lines = run_java(
        Path(__file__).with_name("CountTypes.java"), tmp_path / "TypeSystem.xml", tmp_path / "EN100129.xmi"
    )
    counts = {name.split(".", 1)[0] + ":" + name.rpartition(".")[2]: int(n) for name, n in map(str.split, lines)}
    for name in "EVENT", "CLINENTITY", "TIMEX3":
        assert counts[f"webanno:{name}"] == source.read_text().count(f"<custom:{name} ")
    assert counts["cas_timex:Timex3"] == counts["de:Timex3"] == counts["org:TimeMention"] > 0
