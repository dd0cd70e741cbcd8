"""Finding the input files."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cas_timex.core.errors import InputError
from cas_timex.formats.kinds import KINDS, get_file_kind
from cas_timex.formats.selection import EXPORT_REMEDY, is_hidden, is_typesystem, list_typesystem_paths, select_documents

STANDARD_INPUT = "-"
#: Marks an output directory inside an input directory, so that the next run does not tag the results.
OUTPUT_MARKER = ".cas-timex-output"


class InputFile(NamedTuple):
    path: str
    #: Its path below the input directory, or its base name. It is unique within a run.
    name: str
    #: The input directory that it was found in, if any.
    directory: Path | None = None
    #: On the first file of a directory: what was skipped in that directory.
    warnings: tuple[str, ...] = ()
    #: True for a copy of the document `name` in an unzipped INCEpTION export.
    is_export_copy: bool = False

    def get_size(self) -> int:
        path = Path(self.path)
        return path.stat().st_size if self.path != STANDARD_INPUT and path.is_file() else 0

    def find_typesystem(self) -> Path | None:
        """Return the path of its type system, if it may be XMI and has one."""
        if get_file_kind(self.path) != "xml":
            return None
        return next(filter(Path.is_file, map(Path, list_typesystem_paths(self.path, self.directory))), None)


def find_files(paths: Iterable[str | Path], annotated_only: bool = False) -> list[InputFile]:
    """Return the files in `paths` and below its directories, each once, in a deterministic order.

    With `annotated_only`, a directory gives no file that cannot hold annotations, such as a README.md.
    """
    files_by_path: dict[str, InputFile] = {}
    for path in map(Path, paths):
        if str(path) == STANDARD_INPUT:
            files_by_path[STANDARD_INPUT] = InputFile(STANDARD_INPUT, "stdin")
            continue
        if not path.exists():
            raise InputError(f"{path}: there is no such file or directory. Check the path.")
        for file in _list_documents(path, annotated_only) if path.is_dir() else [InputFile(str(path), path.name)]:
            files_by_path.setdefault(os.path.normpath(Path(file.path).absolute()), file)
    # A shell pattern such as *.xml matches the type system too.
    files = [file for file in files_by_path.values() if not is_typesystem(file.name)] or list(files_by_path.values())
    return _make_names_unique(files)


def _list_documents(directory: Path, annotated_only: bool) -> list[InputFile]:
    selection = select_documents(_walk_directory(directory), str(directory), annotated_only)
    if not selection.files:
        remedy = EXPORT_REMEDY if selection.has_export else f"Their names must end in {', '.join(KINDS)}."
        raise InputError(f"{directory}: the directory has no documents. {remedy}")
    first, *others = (
        InputFile(str(directory / path), name, directory, is_export_copy=name != path) for path, name in selection.files
    )
    return [first._replace(warnings=selection.warnings), *others]


def _walk_directory(directory: Path) -> Iterator[str]:
    """Yield the relative path of each file below `directory`. Links are followed, and no directory is read twice."""
    visited_paths = set()
    pending_roots = [directory]
    # Links come last, so that a directory with two paths is named by its real one.
    for root in pending_roots:
        for parent, subdirectories, names in os.walk(root, onerror=_raise_error):
            real_path = Path(parent).resolve()
            children = [Path(parent, name) for name in sorted(subdirectories) if not is_hidden(name)]
            subdirectories.clear()
            if real_path in visited_paths:
                continue
            visited_paths.add(real_path)
            for child in children:
                if (child / OUTPUT_MARKER).exists():
                    continue
                if child.is_symlink():
                    pending_roots.append(child)
                else:
                    subdirectories.append(child.name)
            relative_parent = Path(parent).relative_to(directory)
            yield from ((relative_parent / name).as_posix() for name in sorted(names))


def _raise_error(error: OSError) -> None:
    raise error


def _make_names_unique(files: list[InputFile]) -> list[InputFile]:
    """Replace each name that several of `files` share with the file's whole path."""
    paths: dict[str, str] = {}
    shared_names = {file.name for file in files if paths.setdefault(file.name, file.path) != file.path}
    return [file._replace(name=Path(file.path).as_posix()) if file.name in shared_names else file for file in files]
