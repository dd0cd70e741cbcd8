"""Helpers that several test modules share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CAS_TIMEX = str(Path(sys.executable).with_name("cas-timex"))

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs the corpora and fixtures in ../shared")


def run_cli(*arguments, stdin=None, cwd=None):
    """Run the installed command as a user would."""
    command = [CAS_TIMEX, *map(str, arguments)]
    return subprocess.run(command, input=stdin, cwd=cwd, capture_output=True, encoding="utf-8", timeout=600)


def run_shell(command):
    """Run `command` in bash. The result's `stdout` also holds standard error, as a terminal shows it."""
    path = f"{Path(CAS_TIMEX).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "-c", command],
        env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
    )


def write_files(texts_by_path):
    for path, text in texts_by_path.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(text.encode())


def list_files(directory):
    """Return the sorted relative paths of the files below `directory`, without the output manifest."""
    paths = (path for path in Path(directory).rglob("*") if path.is_file() and path.name != ".cas-timex-manifest")
    return sorted(path.relative_to(directory).as_posix() for path in paths)
