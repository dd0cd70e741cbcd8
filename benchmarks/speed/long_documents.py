"""The parts that time one long document: text that is dense in dates, and growth with size."""

import re
from pathlib import Path

from benchmarks.figures import Cell, format_table
from benchmarks.speed.context import CURRENT, BenchmarkContext
from benchmarks.speed.inputs import DCT, generate_dense_texts, read_news
from cas_timex import Document

_GROWTH_FACTOR = 10


def measure_dense_texts(context: BenchmarkContext) -> str:
    """Return CPU time and peak memory per character, without the start-up, beside the baseline's."""
    size = context.sizes.document_characters
    rows = []
    for name, text in {"news": _join_news(context)[:size], **generate_dense_texts(size)}.items():
        path = _write_document(context, text)
        costs = [context.measure_net_cost(installation, path) for installation in context.installations]
        library_seconds = [installation.measure_library("throughput", path) for installation in context.installations]
        row = {f"One document of {size:,} characters": name}
        for title, (seconds, *baseline_seconds) in {
            "Command line": [cost.cpu_seconds for cost in costs],
            "Library": library_seconds,
        }.items():
            row[f"{title}, CPU µs a character"] = f"{1e6 * seconds / size:.1f}"
            if baseline_seconds:
                row[f"{title} over baseline"] = f"{baseline_seconds[0] / seconds:.2f}x"
        for title, cost in zip(("Peak bytes a character", "The same, baseline"), costs, strict=False):
            row[title] = f"{cost.megabytes * 2**20 / size:,.0f}"
        rows.append(row)
    return format_table(list(rows[0]), (list(row.values()) for row in rows))


def measure_growth(context: BenchmarkContext) -> str:
    """Return the cost at two sizes. Memory per character is the slope, which excludes the bounded caches."""
    small_size = context.sizes.document_characters
    large_size = _GROWTH_FACTOR * small_size
    news = _join_news(context)
    texts = {"news": news, "news with no sentence ends": re.sub(r"[.!?\n]", " ", news)}
    rows: list[list[Cell]] = []
    for name, text in (texts | generate_dense_texts(large_size)).items():
        small, large = (
            context.measure_net_cost(CURRENT, _write_document(context, text[:size]))
            for size in (small_size, large_size)
        )
        rows.append(
            [
                name,
                f"{small.cpu_seconds:.2f}",
                f"{large.cpu_seconds:.2f} ({large.cpu_seconds / small.cpu_seconds:.1f}x)",
                round(large.megabytes),
                round((large.megabytes - small.megabytes) * 2**20 / (large_size - small_size)),
            ]
        )
    small_label, large_label = (f"{size // 1000:,} kB" for size in (small_size, large_size))
    header = [f"{small_label}, CPU s", f"{large_label}, CPU s", f"{large_label}, MB", "Bytes a further character"]
    return format_table(["One document, after the start", *header], rows)


def _join_news(context: BenchmarkContext) -> str:
    return "\n".join(document.text for document in read_news(context.corpora))


def _write_document(context: BenchmarkContext, text: str) -> Path:
    return context.write_input("document", [Document("long", text, DCT)]).path
