"""The parts that time ordinary text: throughput, start-up, each engine, each output format, and long runs."""

import filecmp
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice

from benchmarks.figures import Cell, format_table
from benchmarks.speed.context import CURRENT, BenchmarkContext
from benchmarks.speed.inputs import limit_characters, read_languages, read_news
from cas_timex.formats import read_corpus
from cas_timex.formats.writers import FORMATS
from cas_timex.language import DEFAULT_LANGUAGE

_LONG_RUN_FACTOR = 6


def measure_throughput(context: BenchmarkContext) -> str:
    """Return words per CPU second for each genre, with the ratios to HeidelTime and to the baseline."""
    # In a short run, the JVM's compilation and the filling of cas-timex's caches are a large part of the time.
    long_news = limit_characters(read_news(context.corpora), _LONG_RUN_FACTOR * context.sizes.genre_characters)
    rows = []
    for name, source in {"news, longer run": context.write_input("long-news", long_news), **context.genres}.items():
        cli_seconds = [context.measure_net_cost(each, source.path).cpu_seconds for each in context.installations]
        library_seconds = [each.measure_library("throughput", source.path) for each in context.installations]
        timextag_seconds = [context.measure_net_cost(CURRENT, source.path, "--pipeline", "timextag").cpu_seconds]
        row = {"Words per CPU second": f"{name}, {source.word_count:,} words"}
        heideltime_seconds = []
        if context.use_heideltime:
            heideltime_seconds = [
                context.measure_heideltime(source).cpu_seconds - context.heideltime_start_cost.cpu_seconds
            ]
            row["HeidelTime"] = f"{source.word_count / heideltime_seconds[0]:,.0f}"
        columns = {"Command line": cli_seconds, "Library": library_seconds, "`timextag`": timextag_seconds}
        for title, (seconds, *baseline_seconds) in columns.items():
            row[title] = f"{source.word_count / seconds:,.0f}{_format_speedup(seconds, heideltime_seconds)}"
            if baseline_seconds:
                row[f"{title} over baseline"] = f"{baseline_seconds[0] / seconds:.2f}x"
        rows.append(row)
    return format_table(list(rows[0]), (list(row.values()) for row in rows))


def _format_speedup(seconds: float, reference_seconds: Sequence[float]) -> str:
    return "".join(f" ({reference / seconds:.1f}x)" for reference in reference_seconds)


def measure_start(context: BenchmarkContext) -> str:
    columns: dict[str, list[float]] = {}
    for title, installation in zip(("cas-timex", "Baseline"), context.installations, strict=False):
        cost = context.start_costs[installation]
        latencies = installation.measure_library("latency", context.genres["tweet-length"].path)
        columns[title] = [cost.cpu_seconds, cost.megabytes, *(1000 * seconds for seconds in latencies)]
    if context.use_heideltime:
        columns["HeidelTime"] = [context.heideltime_start_cost.cpu_seconds, context.heideltime_start_cost.megabytes]
    labels = (
        ("Start to first result, CPU s", ".2f"),
        ("Memory for one sentence, MB", ".0f"),
        ("Warm `tag()` on an unseen sentence with a time: median, ms", ".2f"),
        ("The same, 99th percentile, ms", ".2f"),
    )
    current, *others = columns.values()
    rows = [
        [
            label,
            f"{current[index]:{spec}}",
            *(
                f"{values[index]:{spec}} ({values[index] / current[index]:.1f}x)" if index < len(values) else ""
                for values in others
            ),
        ]
        for index, (label, spec) in enumerate(labels)
    ]
    return format_table(["", *columns], rows)


def measure_languages(context: BenchmarkContext) -> str:
    """Return the cost of the first document in each language, and the throughput after it, with detection on."""
    rows: list[list[Cell]] = []
    for code, documents in read_languages(context.corpora).items():
        first, source = context.write_input("first", islice(documents, 1)), context.languages[code]
        start_cost = CURRENT.measure_tagging(first.path, repeat_count=context.sizes.repeat_count)
        cpu_seconds = CURRENT.measure_tagging(source.path).cpu_seconds - start_cost.cpu_seconds
        rate = round((source.word_count - first.word_count) / cpu_seconds)
        rows.append([f"`{code}`", f"{start_cost.cpu_seconds:.2f}", round(start_cost.megabytes), rate])
    return format_table(["Language", "First document, CPU s", "MB", "Then, words per CPU s"], rows)


def measure_engines(context: BenchmarkContext) -> str:
    sources = {name: context.genres[name] for name in ("news", "history", "tweet-length", "email")}
    sources |= {f"`{code}`": source for code, source in context.languages.items() if code != DEFAULT_LANGUAGE}
    by_genre = {name: CURRENT.measure_library("engines", source.path) for name, source in sources.items()}
    rows = [
        [name, *(f"{seconds / sum(by_engine.values()):.0%}" for seconds in by_engine.values())]
        for name, by_engine in by_genre.items()
    ]
    return format_table(["Share of the engines' time", *(f"`{name}`" for name in by_genre["news"])], rows)


def measure_output_formats(context: BenchmarkContext) -> str:
    news = context.genres["news"]
    rows: list[list[Cell]] = []
    for name, format_ in FORMATS.items():
        output = f"{context.work_directory}/output-{name}" + (
            format_.extension if format_.supports_multiple_documents else "/"
        )
        options = ("--format", name, "--output", output)
        small = CURRENT.measure_cli("tag", context.sentence.path, *options, repeat_count=2)
        large = CURRENT.measure_cli("tag", news.path, *options)
        rows.append(
            [
                f"`{name}`",
                f"{small.cpu_seconds:.2f}",
                round(news.word_count / (large.cpu_seconds - small.cpu_seconds)),
                round(large.megabytes),
            ]
        )
    return format_table(["Output format", "One sentence, CPU s", "News, words per CPU s", "MB"], rows)


def measure_scale(context: BenchmarkContext) -> str:
    silver = list(read_corpus([context.corpora / "te3-silver.jsonl"]))
    copies = (replace(document, id=f"{copy}/{document.id}") for copy in count() for document in silver)
    long_input = context.write_input("long", limit_characters(copies, context.sizes.long_run_characters))
    short_input = context.write_input("short", limit_characters(silver, context.sizes.long_run_characters // 4))
    outputs = context.work_directory / "one-job.jsonl", context.work_directory / "two-jobs.jsonl"
    one_job = CURRENT.measure_tagging(long_input.path, "--output", outputs[0])
    two_jobs = CURRENT.measure_tagging(long_input.path, "--output", outputs[1], "--jobs", 2)
    if not filecmp.cmp(*outputs, shallow=False):
        raise SystemExit("The output of --jobs 2 differs from that of one job.")
    runs = [
        (short_input.word_count, "", CURRENT.measure_tagging(short_input.path), ""),
        (long_input.word_count, "", one_job, ""),
        (
            long_input.word_count,
            ", `--jobs 2`",
            two_jobs,
            f" ({one_job.elapsed_seconds / two_jobs.elapsed_seconds:.2f}x)",
        ),
    ]
    rows: list[list[Cell]] = [
        [
            f"{word_count:,} words{label}",
            cost.cpu_seconds,
            f"{cost.elapsed_seconds:.1f}{speedup}",
            round(cost.megabytes),
            cost.cpu_seconds / word_count * 1e9 / 3600,
        ]
        for word_count, label, cost, speedup in runs
    ]
    return format_table(["Run", "CPU s", "Elapsed s", "MB a process", "CPU hours for a billion words"], rows)


def measure_training(context: BenchmarkContext) -> str:
    train = ("train", context.corpora / "tbaq-corrected", "--output")
    costs = {
        f"`train --pipeline {name}`": CURRENT.measure_cli(*train, context.work_directory / name, "--pipeline", name)
        for name in ("uwtime", "timextag")
    }
    rows = ((name, round(cost.elapsed_seconds), round(cost.megabytes)) for name, cost in costs.items())
    return format_table(["TimeBank and AQUAINT", "Elapsed s", "MB"], rows)
