"""`cas-timex serve`: the INCEpTION recommender, the DUUI component and the JSON tagging endpoint."""

from pathlib import Path

import click

from cas_timex.batch.job import PipelineOptions, PipelineSpec
from cas_timex.cli.options import pipeline_options
from cas_timex.cli.terminal import print_message

_EXAMPLES = """\b
Examples:
  cas-timex serve
  cas-timex serve --port 5000 --map value=normalised --map type=kind --auto-accept 0.95
"""


@click.command("serve", epilog=_EXAMPLES)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on. There is no login.")
@click.option("--port", type=click.IntRange(0, 65535), default=9714, show_default=True, help="0 takes any free port.")
@click.option(
    "--allow-host",
    "allowed_hosts",
    multiple=True,
    metavar="NAME",
    help="Also accept this name in the Host header, for example that of a reverse proxy. May be repeated.",
)
@click.option(
    "--map",
    "mappings",
    multiple=True,
    metavar="ATTRIBUTE=FEATURE",
    help="The layer's feature for type, value, mod, quant or freq, if it has an unusual name. May be repeated.",
)
@click.option(
    "--auto-accept", type=click.FloatRange(0, 1), metavar="P", help="Have INCEpTION accept suggestions this confident."
)
@click.option(
    "--adapted-models",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="The directory for adapted models. Default: cas-timex/adapted in your configuration directory.",
)
@click.option("--learn/--no-learn", default=True, help="Whether to learn from annotators. Default: learn.")
@pipeline_options
def command(
    host: str,
    port: int,
    allowed_hosts: tuple[str, ...],
    mappings: tuple[str, ...],
    auto_accept: float | None,
    adapted_models: Path | None,
    learn: bool,
    options: PipelineOptions,
) -> None:
    """Serve suggestions to INCEpTION, annotations to DUUI, and JSON results at POST /tag."""
    # Imported here so that `cas-timex --help` does not load Flask.
    from cas_timex.server.config import RecommenderOptions, ServerConfig
    from cas_timex.server.listener import run_server
    from cas_timex.server.store import StorageError, check_writable

    recommender_options = RecommenderOptions(auto_accept=auto_accept)
    for mapping in mappings:
        recommender_options = recommender_options.apply_option(mapping)
    model_root = (adapted_models or Path(click.get_app_dir("cas-timex"), "adapted").resolve()) if learn else None
    if model_root:
        try:
            check_writable(model_root)
        except StorageError as error:
            if adapted_models:
                raise
            # DUUI and /tag need no storage, and often run in a container with a read-only home directory.
            print_message(f"Warning: /train will fail. {error}")
    config = ServerConfig(PipelineSpec(options), recommender_options, model_root)
    run_server(config, host, port, allowed_hosts, lambda url: print_message(f"Listening on {url}"))
