"""The hooks of a plugin, and the engines and pipelines that the installed plugins offer."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import pluggy

from cas_timex.core.errors import SetupError
from cas_timex.pipeline.engine import Engine

_GROUP = "cas_timex"
_hookspec = pluggy.HookspecMarker(_GROUP)
hookimpl = pluggy.HookimplMarker(_GROUP)


class _Hooks:
    @_hookspec
    def register_engines(self) -> Iterable[type[Engine]]:
        """Return the engine classes of this plugin."""
        raise NotImplementedError

    @_hookspec
    def register_pipelines(self) -> Mapping[str, Sequence[str]]:
        """Return the named engine sequences of this plugin, for `--pipeline`."""
        raise NotImplementedError


@cache
def _load_plugins() -> pluggy.PluginManager:
    manager = pluggy.PluginManager(_GROUP)
    manager.add_hookspecs(_Hooks)
    try:
        manager.load_setuptools_entrypoints(_GROUP)
        manager.check_pending()
    except (ImportError, pluggy.PluginValidationError) as error:
        raise SetupError(f"A cas-timex plugin does not load: {error}. Repair or uninstall it.") from error
    return manager


@cache
def get_installed_engines() -> dict[str, type[Engine]]:
    engines: dict[str, type[Engine]] = {}
    for plugin_engines in _load_plugins().hook.register_engines():
        for engine in plugin_engines:
            if (other := engines.setdefault(engine.name, engine)) is not engine:
                raise SetupError(
                    f'Both {other.__module__} and {engine.__module__} offer an engine "{engine.name}". '
                    "Rename or uninstall one."
                )
    return dict(sorted(engines.items()))


@cache
def get_installed_pipelines() -> dict[str, tuple[str, ...]]:
    offers = _load_plugins().hook.register_pipelines()
    return dict(sorted((name, tuple(engines)) for offer in offers for name, engines in offer.items()))


def find_engine_classes(engines: str | Sequence[str] | None, pipeline: str) -> list[type[Engine]]:
    """Return the classes of `engines`, a list or comma-separated string of engines and pipelines, or of `pipeline`."""
    installed, pipelines = get_installed_engines(), get_installed_pipelines()
    if engines is None:
        if pipeline not in pipelines:
            raise SetupError(f'Unknown pipeline "{pipeline}". Choose from: {", ".join(pipelines)}.')
        engines = pipelines[pipeline]
    given = [name.strip() for name in engines.split(",")] if isinstance(engines, str) else engines
    names = [part for name in given for part in ([name] if name in installed else pipelines.get(name, [name]))]
    for name in names:
        if name not in installed:
            raise SetupError(
                f'Unknown engine "{name}". Choose from: {", ".join(installed)}; or a pipeline: {", ".join(pipelines)}.'
            )
    # Two pipelines may share their first engines, and an engine that ran twice would annotate twice.
    return [installed[name] for name in dict.fromkeys(names)]
