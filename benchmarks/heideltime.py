"""Tagging documents with HeidelTime, for the figures beside ours."""

import json
import subprocess
import sys
from collections.abc import Sequence
from copy import replace
from pathlib import Path

from cas_timex import Document, Timex

_LANGUAGE_NAMES = {"en": "ENGLISH", "de": "GERMAN", "es": "SPANISH"}


def tag_with_heideltime(
    shared_directory: Path, documents: Sequence[Document], language_code: str = "en"
) -> list[Document]:
    """Return `documents` as HeidelTime tags them: as narratives if they are TIMEX2 or undated, and else as news."""
    tagged = list(documents)
    for genre in ("NEWS", "NARRATIVES"):
        indexes = [index for index, document in enumerate(documents) if _select_genre(document) == genre]
        if not indexes:
            continue
        records = "".join(json.dumps({"dct": documents[i].dct, "text": documents[i].text}) + "\n" for i in indexes)
        command = [
            sys.executable,
            str(shared_directory / "peers" / "heideltime"),
            genre,
            _LANGUAGE_NAMES[language_code],
        ]
        output = subprocess.run(command, input=records, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
        for index, line in zip(indexes, output.splitlines(), strict=True):
            text, spans = documents[index].text, json.loads(line)["timexes"]
            timexes = tuple(Timex(**span, text=text[span["begin"] : span["end"]]) for span in spans)
            tagged[index] = replace(documents[index], timexes=timexes)
    return tagged


def _select_genre(document: Document) -> str:
    return "NEWS" if document.dct and document.scheme == "timex3" else "NARRATIVES"
