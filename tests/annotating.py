"""Small annotated corpora, written as "We met [on Friday|2024-03-08]"."""

import json

from cas_timex import Document
from cas_timex.formats.markup import parse_marked_text


def parse_annotated_text(marked_text, dct="2024-03-13", **fields):
    text, (timexes,) = parse_marked_text(marked_text)
    return Document(fields.pop("id", "a"), text, dct, timexes, **fields)


def write_jsonl(path, documents):
    with path.open("w", encoding="utf-8") as stream:
        for document in documents:
            timexes = [{"begin": t.begin, "end": t.end, "type": t.type, "value": t.value} for t in document.timexes]
            print(
                json.dumps({"id": document.id, "dct": document.dct, "text": document.text, "timexes": timexes}),
                file=stream,
            )
    return path


TINY_CORPUS = [
    parse_annotated_text(marked_text, id=f"d{number}")
    for number, marked_text in enumerate(
        [
            "The audit closed [last Friday|2024-03-08] and took [three weeks|P3W].",
            "We met on [Monday|2024-03-11]. You may go.",
            "They will vote on [Friday|2024-03-15], and may march on.",
            "It opened in [1998|1998], in room 2004.",
            "She left [yesterday|2024-03-12] for [two days|P2D].",
            "Sales fell in [January|2024-01] and took second place.",
        ]
    )
]
