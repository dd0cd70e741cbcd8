"""Refusing to overwrite any file that a command reads."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from cas_timex.batch.job import PipelineOptions
from cas_timex.core.errors import SetupError
from cas_timex.core.settings import Settings
from cas_timex.formats.files import STANDARD_INPUT, InputFile
from cas_timex.scoring.store import get_model_directory


class ProtectedInputs:
    """Documents, type systems, lexicons and models, identified by inode so that a link to one is protected too."""

    def __init__(self, files: Sequence[InputFile], typesystem: Path | None, options: PipelineOptions) -> None:
        paths = [
            *(Path("/dev/stdin" if file.path == STANDARD_INPUT else file.path) for file in files),
            *filter(None, [typesystem, *map(InputFile.find_typesystem, files)]),
            *_iter_pipeline_files(options),
        ]
        self._file_ids = set(filter(None, map(_get_file_id, paths)))
        self._directories = list(dict.fromkeys(file.directory for file in files if file.directory))

    def find_input_directory(self, path: Path) -> Path | None:
        """Return the input directory that `path` is below, if any."""
        return next(
            (directory for directory in self._directories if directory.resolve() in path.resolve().parents), None
        )

    def check_output_path(self, path: Path, is_explicit: bool = False) -> None:
        """Raise SetupError if `path` is an input. `is_explicit` means that the user named this file as the output."""
        if _get_file_id(path) not in self._file_ids:
            return
        if directory := self.find_input_directory(path):
            alternative = " or, if this file is an earlier result, delete it first" if is_explicit else ""
            raise SetupError(
                f"{path}: this is an input, since it lies in the directory {directory}, and the results would "
                f"overwrite it. Choose an output path outside that directory{alternative}."
            )
        raise SetupError(f"{path}: this is an input, and the results would overwrite it. Choose another output path.")


def _iter_pipeline_files(options: PipelineOptions) -> Iterator[Path]:
    yield from options.get("lexicons", ())
    model_directory = get_model_directory(options.get("model", Settings().model))
    # Further languages have subdirectories.
    yield from chain(model_directory.glob("*"), model_directory.glob("*/*"))
    # The value of an engine option may be the path of a file, as that of syntax.model is.
    yield from (Path(value) for _, value in options.get("engine_options", ()))


def _get_file_id(path: Path) -> tuple[int, int] | None:
    if not path.is_file():
        return None
    status = path.stat()
    return status.st_dev, status.st_ino
