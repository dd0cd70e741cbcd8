"""The options with which `train` and `evaluate` read annotated documents."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from cas_timex.cli.options import encoding_option, typesystem_option, view_option
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.formats import read_corpus


@dataclass(frozen=True)
class CorpusReader:
    """The fields are keywords of `read_corpus`."""

    layer: str | None
    typesystem: Path | None
    view: str | None
    encoding: str | None
    day_first: bool | None
    language: str | None

    def read_documents(self, paths: Sequence[str]) -> list[Document]:
        documents = list(read_corpus(paths, **vars(self)))
        if paths and not any(document.timexes for document in documents):
            raise InputError(
                f"{', '.join(paths)}: no time expression is annotated. Check the files, or name their --layer."
            )
        return documents


def corpus_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the reading options to a command below `pipeline_options`. The command receives `reader: CorpusReader`."""

    @click.option(
        "--layer", metavar="TYPE", help="The CAS type that holds the annotations. Default: found by its name."
    )
    @typesystem_option
    @view_option
    @encoding_option
    @functools.wraps(command)
    def call_with_reader(
        layer: str | None, typesystem: Path | None, view: str | None, encoding: str | None, **keywords: Any
    ) -> Any:
        options = keywords["options"]
        reader = CorpusReader(layer, typesystem, view, encoding, options.get("day_first"), options.get("language"))
        return command(reader=reader, **keywords)

    return call_with_reader
