"""Atomic file writes: a file has either its previous content or the complete new content."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from cas_timex.core.errors import OutputError


@contextmanager
def open_atomic_file(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Yield a stream whose content replaces `path` only if the block ends without an exception.

    Missing directories are created. If `private` is True, they get mode 700 and the file gets mode 600.
    """
    with report_write_errors(str(path)):
        if path.exists() and not path.is_file():
            # A device or a named pipe must not be replaced.
            with path.open("wb") as stream:
                yield stream
            return
        path = path.resolve()
        for directory in reversed(path.parents):
            if not directory.is_dir():
                directory.mkdir(0o700 if private else 0o777, exist_ok=True)
        # The name is constant, so the next run removes the temporary file of a killed one.
        temporary_path = path.with_name(f".{path.name}.part")
        temporary_path.unlink(missing_ok=True)
        try:
            with open(temporary_path, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as stream:
                if path.exists() and not private:
                    shutil.copymode(path, temporary_path)
                yield stream
            temporary_path.replace(path)
        finally:
            temporary_path.unlink(missing_ok=True)


@contextmanager
def report_write_errors(destination: str) -> Iterator[None]:
    """Convert an OSError to an OutputError that names `destination`. A closed pipe is no error, and passes through."""
    try:
        yield
    except BrokenPipeError, OutputError:
        raise
    except OSError as error:
        raise OutputError(
            f"{destination}: cannot write ({error.strerror or error}). "
            "Check the path, its permissions and the free disk space."
        ) from error
