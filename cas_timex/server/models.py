"""Finding and loading the adapted model of an annotator."""

import logging
from functools import lru_cache
from pathlib import Path
from threading import Lock

from cas_timex.core.document import Document
from cas_timex.pipeline import Pipeline
from cas_timex.scoring.store import list_model_languages
from cas_timex.server.config import ServerConfig
from cas_timex.server.store import ModelVersionStore, compute_digest
from cas_timex.server.task import RecommenderTask

_MAX_LOADED_MODELS = 8
#: Adding one of these engines to a pipeline does not invalidate its adapted models.
_ENGINES_OUTSIDE_KEY = frozenset({"structure", "relations"})
_logger = logging.getLogger(__name__)
_loading_lock = Lock()


def get_store(config: ServerConfig, task: RecommenderTask, user_id: str | None) -> ModelVersionStore | None:
    """Return the store of `user_id` for the layer of `task`, or None if learning is disabled.

    The key is part of the storage format: changing it hides stored models. It omits `task.feature`, so that the
    recommenders for a layer's type and value share a model. Hashing it keeps every path inside `config.model_root`.
    """
    if config.model_root is None:
        return None
    pipeline = config.base_pipeline
    engine_names = [engine.name for engine in pipeline.engines if engine.name not in _ENGINES_OUTSIDE_KEY]
    base_key = str(pipeline.settings.model), pipeline.settings.scheme, engine_names
    owner_key = task.options.site, task.project_id, user_id or "", task.layer.name, sorted(task.layer.features.items())
    return ModelVersionStore(config.model_root / compute_digest((base_key, owner_key)))


def get_user_pipeline(config: ServerConfig, task: RecommenderTask, user_id: str | None) -> Pipeline:
    """Return the pipeline with the latest adapted model of `user_id`, or the base pipeline if no usable one exists."""
    store = get_store(config, task, user_id)
    if store is None or (version := store.get_latest_version()) is None:
        return config.base_pipeline
    try:
        modified_ns = version.stat().st_mtime_ns
    except FileNotFoundError:  # A training run has just deleted it.
        return config.base_pipeline
    with _loading_lock:
        return _load_cached(config, version, modified_ns) or config.base_pipeline


@lru_cache(maxsize=_MAX_LOADED_MODELS)
def _load_cached(config: ServerConfig, version: Path, modified_ns: int) -> Pipeline | None:
    """`modified_ns` distinguishes a deleted version from a later one with the same path."""
    return load_adapted_pipeline(config, version)


def load_adapted_pipeline(config: ServerConfig, version: Path) -> Pipeline | None:
    """Return the pipeline with the model in `version`. If the model is damaged, log the cause and return None."""
    try:
        pipeline = Pipeline(**config.pipeline_spec.options | {"model": version})
        for code in list_model_languages(version):
            warm_up_pipeline(pipeline, code)
    except Exception as error:  # An engine can raise any exception on damaged weights.
        _logger.warning(
            "The adapted model %s is damaged. The base model is used until /train has rebuilt it. Cause: %s",
            version,
            error,
        )
        return None
    return pipeline


def warm_up_pipeline(pipeline: Pipeline, language_code: str | None = None) -> None:
    """Run `pipeline` once, since engines load their models on first use."""
    list(pipeline.tag_all([Document("", "2024-03-08, 9:15.", "2024-03-13", language=language_code)]))
