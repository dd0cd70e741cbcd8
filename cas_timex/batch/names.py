"""Naming output files: a distinct, portable name inside the output directory for each result."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from cas_timex.batch.manifest import ManifestEntry
from cas_timex.formats.kinds import get_file_kind

_UNPORTABLE_CHARACTER = re.compile(r'[\x00-\x1f\x7f<>:"|?*\\\ud800-\udfff]')
# File systems allow 255 bytes, which must also hold a number, an extension and the temporary file's suffix.
_MAX_NAME_BYTES = 200
_MAX_PATH_BYTES = 800


class NameAllocator:
    """Allocates names in input order, so a resumed run gets the same names."""

    def __init__(self, extension: str) -> None:
        self._extension = extension
        self._use_counts: dict[str, int] = {}

    def allocate_name(self, input_name: str, is_reserved: Callable[[str], bool] = lambda _name: False) -> str:
        """Return a relative path that ends in the extension. A repeated or reserved one gets -2, -3 and so on."""
        parts = [_sanitize_part(part) for part in PurePosixPath(input_name).parts if part not in ("/", "//", "..")]
        stem = "/".join(parts) or "_"
        if len(stem.encode()) > _MAX_PATH_BYTES:
            stem = parts[-1]
        if get_file_kind(stem):
            stem = stem.rpartition(".")[0]
        # Some file systems ignore case.
        key, distinct_stem = stem.casefold(), stem
        while distinct_stem.casefold() in self._use_counts or is_reserved(distinct_stem + self._extension):
            self._use_counts[key] = self._use_counts.get(key, 1) + 1
            distinct_stem = f"{stem}-{self._use_counts[key]}"
        self._use_counts[distinct_stem.casefold()] = 1
        return distinct_stem + self._extension


class ResultNamer:
    """Gives each input the name of its earlier result in `directory`, and never that of another input's result."""

    def __init__(self, directory: Path, extension: str, entries: Iterable[ManifestEntry]) -> None:
        self._directory = directory
        self._allocator = NameAllocator(extension)
        self._used_names: set[str] = set()
        self._entries_by_name = {entry.name.casefold(): entry for entry in entries if entry.name.endswith(extension)}
        self._entries_by_origin = {entry.origin: entry for entry in self._entries_by_name.values() if entry.origin}
        self._names_by_input: defaultdict[tuple[str | None, str | None], deque[str]] = defaultdict(deque)
        for entry in self._entries_by_name.values():
            self._names_by_input[entry.input_path, entry.input_name].append(entry.name)
        #: The first name that an input did not get, because the result of another input has it.
        self.first_conflict: str | None = None

    def allocate_name(self, input_path: str, input_name: str, origin: str | None = None) -> str:
        """Return the name of a result. The parameters are those of `ManifestEntry`."""
        earlier_names = self._names_by_input.get((input_path, input_name))
        name = earlier_names.popleft() if earlier_names else self._find_name_of_moved_input(origin)
        if name is None or name.casefold() in self._used_names:
            name = self._allocator.allocate_name(input_name, self._is_reserved)
        self._used_names.add(name.casefold())
        return name

    def _find_name_of_moved_input(self, origin: str | None) -> str | None:
        entry = self._entries_by_origin.get(origin or "")
        return entry.name if entry and not (self._directory / (entry.input_path or "")).is_file() else None

    def _is_reserved(self, name: str) -> bool:
        if name.casefold() in self._used_names:
            return True
        entry = self._entries_by_name.get(name.casefold())
        if entry is None or entry.input_path is None or not (self._directory / entry.name).is_file():
            return False
        self.first_conflict = self.first_conflict or entry.name
        return True


def _sanitize_part(part: str) -> str:
    part = _UNPORTABLE_CHARACTER.sub("_", part).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    return f"_{part[1:]}" if part.startswith(".") else part
