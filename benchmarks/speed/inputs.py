"""The texts that are timed."""

import json
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import batched, chain
from pathlib import Path
from typing import NamedTuple

from cas_timex import Document
from cas_timex.formats import read_corpus

DCT = "2024-03-13"
#: The tagger is profiled on the silver documents before this index, and timed on the rest.
FIRST_UNPROFILED_INDEX = 1200

_DATE_FORMATS = ("%d %B %Y", "%Y-%m-%d", "%A, %b %d", "%m/%d/%Y", "%B %d")
_LOG_MESSAGES = ("INFO request served", "WARN retry in 30 seconds", "ERROR connection refused", "INFO cache miss")
_START_TIME = datetime(1900, 1, 1)


class TimedInput(NamedTuple):
    path: Path
    word_count: int


def write_input(path: Path, documents: Iterable[Document]) -> TimedInput:
    word_count = 0
    with path.open("w", encoding="utf-8") as stream:
        for document in documents:
            word_count += len(document.text.split())
            stream.write(json.dumps({"id": document.id, "dct": document.dct, "text": document.text}) + "\n")
    return TimedInput(path, word_count)


def limit_characters(documents: Iterable[Document], max_characters: int) -> Iterator[Document]:
    """Yield the first `documents`, with the last one truncated, up to `max_characters` in total."""
    for document in documents:
        yield replace(document, text=document.text[:max_characters])
        if (max_characters := max_characters - len(document.text)) <= 0:
            return


def read_news(corpora: Path) -> list[Document]:
    return list(read_corpus([corpora / "te3-silver.jsonl"]))[FIRST_UNPROFILED_INDEX:]


def read_genres(corpora: Path) -> dict[str, Iterable[Document]]:
    short_texts = read_corpus([corpora / "tweets.jsonl", corpora / "snips.jsonl"])
    return {
        "news": read_news(corpora),
        "history": read_corpus([corpora / "wikiwars"]),
        "tweet-length": chain(short_texts, _read_treebank(corpora / "ud" / "en_ewt-ud-train.conllu", 1)),
        **{path.stem: _read_raw_documents(path) for path in sorted((corpora / "raw").glob("*.jsonl"))},
    }


def read_languages(corpora: Path) -> dict[str, Iterable[Document]]:
    """Return documents of ten sentences from the development part of a treebank, by language code."""
    paths = sorted((corpora / "ud").glob("*-ud-dev.conllu"))
    return {path.name.partition("_")[0]: _read_treebank(path, 10) for path in paths}


def _read_treebank(path: Path, sentence_count: int) -> Iterator[Document]:
    """Yield the text of the CoNLL-U file `path` as documents of `sentence_count` sentences."""
    lines = path.read_text(encoding="utf-8").splitlines()
    sentences = (line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
    return (Document("web", " ".join(batch), DCT) for batch in batched(sentences, sentence_count, strict=False))


def _read_raw_documents(path: Path) -> Iterator[Document]:
    return (Document(**json.loads(line)) for line in path.read_bytes().splitlines())


def generate_dense_texts(character_count: int) -> dict[str, str]:
    """Return texts of `character_count` characters that consist largely of time expressions."""
    generator = random.Random(0)

    def draw_time() -> datetime:
        return _START_TIME + timedelta(days=generator.uniform(0, 45_000))

    def format_log_line(index: int) -> str:
        timestamp = datetime.fromisoformat(DCT) + timedelta(seconds=7 * index + generator.randrange(7))
        return f"{timestamp} {generator.choice(_LOG_MESSAGES)} id={generator.randrange(10**6)}\n"

    formatters: dict[str, Callable[[int], str]] = {
        "log file": format_log_line,
        "table of dates": lambda index: f"{index}\t{draw_time():%m/%d/%Y}\t{draw_time():%d %b %Y}\t{index % 97}.50\n",
        "list of years": lambda _: f"{draw_time():%Y}, ",
        "list of dates": lambda _: f"{draw_time():{generator.choice(_DATE_FORMATS)}}, ",
    }
    # No item is shorter than five characters.
    indexes = range(character_count // 5)
    return {name: "".join(map(format_item, indexes))[:character_count] for name, format_item in formatters.items()}
