"""Models on disk: a directory with a manifest, and one JSON file for each engine that learns."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from cas_timex.core.atomic import open_atomic_file
from cas_timex.core.errors import SetupError
from cas_timex.core.settings import SHIPPED_MODELS
from cas_timex.language import DEFAULT_LANGUAGE, load_language
from cas_timex.scoring.manifest import MANIFEST_NAME, EngineManifest, read_manifest, update_manifest
from cas_timex.scoring.migration import migrate_format_1

MODEL_FORMAT = 2

_RESTORE_REMEDY = "Train it again, or restore it from a copy."
_ENTRY_PREFIX = "entry="

type ModelParameters = dict[str, Any]


class StoredParameters(dict[str, Any]):
    """The parameters of one engine, with their origin. A missing key raises an error that names the file."""

    path: Path
    manifest: EngineManifest

    def __missing__(self, key: str) -> NoReturn:
        raise SetupError(f'{self.path} is not a cas-timex model: it has no "{key}". {_RESTORE_REMEDY}')


def get_model_directory(model: str | Path, language_code: str = DEFAULT_LANGUAGE) -> Path:
    """Return the directory of `model` for one language. A user's model has the default language at its top level."""
    if model in SHIPPED_MODELS:
        return load_language(language_code).model_directory / model
    return Path(model) if language_code == DEFAULT_LANGUAGE else Path(model) / language_code


def list_model_languages(model: str | Path) -> list[str]:
    """Return the codes of the languages for which the user's `model` has weights."""
    directory = Path(model)
    codes = sorted(path.parent.name for path in directory.glob(f"*/{MANIFEST_NAME}"))
    return [DEFAULT_LANGUAGE, *codes] if any(directory.glob("*.json")) else codes


def get_base_model(model: str | Path) -> str:
    """Return the shipped model that `model` is, or that it was trained from."""
    if model in SHIPPED_MODELS:
        return str(model)
    manifests = (read_manifest(get_model_directory(model, code)) for code in list_model_languages(model))
    return next((record.base_model for manifest in manifests for record in manifest.values()), SHIPPED_MODELS[0])


def select_model(model: str | Path, language_code: str) -> str | Path:
    """Return `model`, or its base model if it is a user's model with weights for other languages only."""
    if model in SHIPPED_MODELS or not (codes := list_model_languages(model)) or language_code in codes:
        return model
    return get_base_model(model)


def load_parameters(model: str | Path, engine_name: str, language_code: str = DEFAULT_LANGUAGE) -> StoredParameters:
    """Return the parameters of an engine in the current format, whichever release wrote them."""
    directory = get_model_directory(model, language_code)
    path = directory / f"{engine_name}.json"
    if not directory.is_dir():
        raise SetupError(
            f'No model "{model}". Give a directory that `cas-timex train` wrote, or {" or ".join(SHIPPED_MODELS)}.'
        )
    if not path.is_file():
        raise SetupError(f'{directory} has no weights for the engine "{engine_name}". Train a pipeline that has it.')
    try:
        parameters = StoredParameters(msgspec.json.decode(path.read_bytes(), type=dict[str, Any]))
    except msgspec.MsgspecError:
        raise SetupError(f"{path} is not a cas-timex model. {_RESTORE_REMEDY}") from None
    parameters.path = path
    if (version := parameters["format"]) == 1:
        migrate_format_1(engine_name, parameters)
        parameters.manifest = EngineManifest(feature_version=1, lexicon_entries=[])
    elif version != MODEL_FORMAT:
        raise SetupError(
            f"{path} has format {version}, and this release reads up to {MODEL_FORMAT}. Upgrade cas-timex."
        )
    elif record := read_manifest(directory).get(engine_name):
        parameters.manifest = record
    else:
        raise SetupError(f'{directory / MANIFEST_NAME} is missing or lacks "{engine_name}". {_RESTORE_REMEDY}')
    return parameters


def save_parameters(
    directory: Path,
    engine_name: str,
    parameters: ModelParameters,
    feature_version: int,
    entry_names: Collection[str],
    base_model: str = SHIPPED_MODELS[0],
) -> None:
    """Write `parameters` and their manifest record. `entry_names` are those of the bundled lexicon.

    Only the owner can read the files, since the weights hold words of the training documents.
    """
    observations = {observation for row in parameters.get("weights", {}).values() for observation in row}
    used_names = sorted(name for name in entry_names if _ENTRY_PREFIX + name in observations)
    update_manifest(directory, engine_name, EngineManifest(feature_version, used_names, base_model))
    with open_atomic_file(directory / f"{engine_name}.json", private=True) as stream:
        stream.write(msgspec.json.encode({**parameters, "format": MODEL_FORMAT}, order="sorted") + b"\n")
