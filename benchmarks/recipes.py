"""The training data of each shipped model. Run as a command, it rebuilds them all.

python -m benchmarks.recipes CORPORA [--language CODE] [--model NAME] [--pipeline NAME]
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from copy import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cas_timex import Document
from cas_timex.analysis.dct import normalize_dct
from cas_timex.formats import read_corpus
from cas_timex.formats.records import convert_record
from cas_timex.formats.source import ReadOptions
from cas_timex.language import DEFAULT_LANGUAGE, list_language_codes
from cas_timex.learning import train
from cas_timex.scoring.store import get_model_directory

ROOT = Path(__file__).resolve().parent.parent
WRITTEN_SENTENCES = sorted((ROOT / "data").glob("*.timex"))
PUBLIC_CORPORA = ("tbaq-corrected", "wikiwars", "tweets.jsonl", "snips.jsonl", "e3c")
OPEN_PUBLIC_CORPORA = ("wikiwars",)
#: The corpora in the directory of a further language that are kept for testing.
TEST_CORPORA = ("hourglass",)
#: The sources of real documents, for which `data/labels` has the labels.
DOCUMENT_SOURCES = tuple(sorted(path.stem for path in (ROOT / "data/labels/train").glob("*.jsonl")))
OPEN_DOCUMENT_SOURCES = tuple(source for source in DOCUMENT_SOURCES if source not in ("email", "filings", "news"))


def read_labelled_documents(corpora: Path, split: str, source: str) -> Iterator[Document]:
    """Yield the documents of `source` in `corpora` that have labels in `split`, with those labels."""
    label_path = ROOT / "data/labels" / split / f"{source}.jsonl"
    if not label_path.exists():
        return
    labels = {record["id"]: record for record in map(json.loads, label_path.read_bytes().splitlines())}
    text_path = corpora / ("te3-silver.jsonl" if source == "news" else f"raw/{source}.jsonl")
    for record in map(json.loads, text_path.read_bytes().splitlines()):
        if record["id"] in labels:
            record.pop("timexes", None)
            document = convert_record(
                record | labels[record["id"]], record["id"], str(label_path), ReadOptions(gold=True)
            )
            yield replace(document, dct=document.dct and normalize_dct(document.dct))


def read_test_documents(corpora: Path) -> list[Document]:
    return [document for source in DOCUMENT_SOURCES for document in read_labelled_documents(corpora, "test", source)]


def read_training_data(corpora: Path, public_names: Iterable[str], sources: Iterable[str]) -> Iterator[Document]:
    yield from read_corpus([*(corpora / name for name in public_names), *WRITTEN_SENTENCES])
    for source in sources:
        yield from read_labelled_documents(corpora, "train", source)


RECIPES = {"default": (PUBLIC_CORPORA, DOCUMENT_SOURCES), "open": (OPEN_PUBLIC_CORPORA, OPEN_DOCUMENT_SOURCES)}


def read_recipe(corpora: Path, model: str, language_code: str) -> Iterator[Document]:
    """Yield the training data of the shipped `model` for one language."""
    if language_code == DEFAULT_LANGUAGE:
        return read_training_data(corpora, *RECIPES[model])
    public_paths = [path for path in (corpora / language_code).glob("*.jsonl") if path.stem not in TEST_CORPORA]
    written_paths = sorted((ROOT / "data" / language_code).glob("*.timex"))
    return read_corpus([*(sorted(public_paths) if model == "default" else ()), *written_paths])


def rebuild_model(corpora: Path, model: str, language_code: str, pipeline: str) -> None:
    """Train the engines of `pipeline`, and replace their files in the shipped `model`."""
    model_directory = ROOT / "models" / language_code / model
    model_directory.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary_directory:
        # A shipped model has another layout than the one that training writes.
        output = Path(temporary_directory, "model")
        link = get_model_directory(output, language_code)
        link.parent.mkdir(exist_ok=True)
        link.symlink_to(model_directory)
        documents = read_recipe(corpora, model, language_code)
        train(documents, output, pipeline=pipeline, model=model, language=language_code)
    # Training writes private files, but these are published.
    for path in model_directory.iterdir():
        path.chmod(0o644)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the shipped models.")
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--language", choices=list_language_codes(), action="append")
    parser.add_argument("--model", choices=RECIPES, action="append")
    parser.add_argument("--pipeline", choices=("uwtime", "timextag"), action="append")
    arguments = parser.parse_args()
    # The default language comes first, since the others start from its weights.
    for code in sorted(arguments.language or list_language_codes(), key=lambda code: code != DEFAULT_LANGUAGE):
        pipelines = ("uwtime", "timextag") if code == DEFAULT_LANGUAGE else ("uwtime",)
        for model in arguments.model or RECIPES:
            for pipeline in filter(pipelines.__contains__, arguments.pipeline or pipelines):
                rebuild_model(arguments.corpora, model, code, pipeline)


if __name__ == "__main__":
    main()
