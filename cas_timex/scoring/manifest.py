"""The manifest of a model directory: what the weights of each engine are keyed by."""

from pathlib import Path

import msgspec

from cas_timex.core.atomic import open_atomic_file
from cas_timex.core.errors import SetupError

MANIFEST_NAME = "manifest.json"


class EngineManifest(msgspec.Struct, frozen=True):
    #: The `feature_version` of the engine that was trained.
    feature_version: int
    #: The names of the bundled lexicon entries that the weights refer to.
    lexicon_entries: list[str]
    #: The shipped model that serves the languages for which this model has no weights.
    base_model: str = "default"


def read_manifest(directory: Path) -> dict[str, EngineManifest]:
    """Return the record of each engine in `directory`; none if it has no manifest."""
    path = directory / MANIFEST_NAME
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, EngineManifest]) if path.exists() else {}
    except msgspec.MsgspecError as error:
        raise SetupError(f"{path} is damaged ({error}). Train the model again, or restore it from a copy.") from None


def update_manifest(directory: Path, engine_name: str, record: EngineManifest) -> None:
    try:
        records = read_manifest(directory)
    except SetupError:
        records = {}
    with open_atomic_file(directory / MANIFEST_NAME, private=True) as stream:
        stream.write(msgspec.json.encode(records | {engine_name: record}, order="sorted") + b"\n")
