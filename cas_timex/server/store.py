"""The adapted models on disk: one directory per annotator and layer, with one subdirectory per version."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cas_timex.core.errors import CasTimexError

_UNFINISHED_PREFIX = "unfinished-"
#: The previous version is kept for a request that is still loading it.
_MAX_VERSION_COUNT = 2


class StorageError(CasTimexError):
    """Adapted models cannot be written."""


def compute_digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=repr).encode()).hexdigest()[:32]


def check_writable(directory: Path) -> None:
    """Raise StorageError unless files can be created in `directory`, or in its nearest ancestor that exists."""
    try:
        existing = next(path for path in (directory, *directory.parents) if os.path.lexists(path))
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise StorageError(
            f"Cannot write adapted models to {directory} ({error.strerror}). "
            "Start the server with a writable --adapted-models directory, or with --no-learn."
        ) from None


@dataclass(frozen=True)
class ModelVersionStore:
    """The versions of one adapted model. Each is added by an atomic rename, so a partial one is never used."""

    directory: Path

    def get_latest_version(self) -> Path | None:
        return max(self._list_versions(), default=None)

    def find_current_version(self, fingerprint: str) -> Path | None:
        """Return the latest version if it was created with `fingerprint`."""
        latest = self.get_latest_version()
        return latest if latest and latest.name.endswith(fingerprint) else None

    @contextmanager
    def create_version(self, fingerprint: str) -> Iterator[Path]:
        """Yield a path for a model directory, which becomes the latest version if the block raises no exception."""
        # Feature names contain words from the project's documents.
        self.directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.directory.chmod(0o700)
        for abandoned in self.directory.glob(f"{_UNFINISHED_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=_UNFINISHED_PREFIX, dir=self.directory) as temporary_directory:
            model = Path(temporary_directory, "model")
            yield model
            _flush_to_disk(model)
            number = int(latest.name.partition("-")[0]) + 1 if (latest := self.get_latest_version()) else 1
            model.rename(self.directory / f"{number:09}-{fingerprint}")
        for outdated in sorted(self._list_versions())[:-_MAX_VERSION_COUNT]:
            shutil.rmtree(outdated, ignore_errors=True)

    def delete_versions(self) -> None:
        """Delete all versions, oldest first, so that an older one never becomes the latest."""
        if self.directory.exists():
            for version in sorted(self._list_versions()):
                shutil.rmtree(version)
            shutil.rmtree(self.directory)

    def _list_versions(self) -> list[Path]:
        return list(self.directory.glob("[0-9]" * 9 + "-*"))


def _flush_to_disk(directory: Path) -> None:
    for path in directory.rglob("*"):
        if path.is_file():
            with path.open("rb+") as file:
                os.fsync(file.fileno())
