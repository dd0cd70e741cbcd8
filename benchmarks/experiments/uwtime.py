"""The experiments of Lee et al. 2014."""

from collections.abc import Mapping

from benchmarks.experiments import derivations, plots, published
from benchmarks.experiments.folds import CrossValidatedSystem, FoldedCorpus, add_gold_spans
from benchmarks.experiments.report import Report, compute_percentage, get_f1_scores
from benchmarks.figures import Cell
from cas_timex.evaluation import Scores, score
from cas_timex.evaluation.matching import get_scored_mentions
from cas_timex.learning.gold import normalize_value
from cas_timex.learning.label_repair import points_labelled_as_durations

ENGINES = ("detector", "resolver")
_OPTIONS = {
    "paper features": {"detector.features": "paper", "resolver.features": "paper"},
    "default features": {},
}
_WITHOUT_CONTEXT = {"detector.features": "paper", "resolver.features": "no-context"}
_NEWS = "tbaq-corrected"
# With fewer results than this, precision is mostly noise.
_MIN_CURVE_PREDICTIONS = 50


def write_sections(report: Report, corpora: Mapping[str, FoldedCorpus], heideltime: Mapping[str, Scores]) -> None:
    systems = {
        (name, kind): CrossValidatedSystem(c, ENGINES, _OPTIONS[kind])
        for name, c in corpora.items()
        for kind in _OPTIONS
    }
    scores = {key: score(system.corpus.gold, system.tag_corpus()) for key, system in systems.items()}
    report.add_text("## UWTime")
    _write_end_to_end(report, systems, scores, heideltime)
    _write_ablation(report, corpora, scores)
    _write_curves(report, scores)
    _write_coverage(report, corpora, systems)
    _write_errors(report, {kind: systems[_NEWS, kind] for kind in _OPTIONS})


def _write_end_to_end(
    report: Report,
    systems: Mapping[tuple[str, str], CrossValidatedSystem],
    scores: Mapping[tuple[str, str], Scores],
    heideltime: Mapping[str, Scores],
) -> None:
    rows: list[list[Cell]] = []
    for name, (published_data, published_f1s, published_accuracy) in published.UWTIME.items():
        for kind in _OPTIONS:
            system = systems[name, kind]
            given = score(system.corpus.gold, system.tag_corpus({"detector": add_gold_spans}))
            rows.append([name, kind, *get_f1_scores(scores[name, kind]), 100 * given.value.recall])
        rows.append([f"*{published_data}*", "*published*", *published_f1s, published_accuracy])
        if name not in heideltime:
            continue
        rows.insert(-1, [name, "HeidelTime 2.2.1", *get_f1_scores(heideltime[name]), None])
        measured, baseline_f1 = 100 * scores[name, "paper features"].value.f1, 100 * heideltime[name].value.f1
        default = 100 * scores[name, "default features"].value.f1
        report.add_finding(
            f"UWTime's value F1 is above HeidelTime's ({name})",
            f"{measured:.1f} against {baseline_f1:.1f}; default features {default:.1f}",
            measured > baseline_f1,
        )
    report.add_text("### Cross-validation and gold mentions (Figures 4 to 6)")
    report.add_text(
        """F1, and the value accuracy when the gold spans are given. The paper's features are chosen by `--option
        detector.features=paper --option resolver.features=paper`. HeidelTime reads the same files, and
        wikiwars as `NARRATIVES`; its rules were written with tbaq and wikiwars in view."""
    )
    report.add_table(["Corpus", "System", "Strict", "Relaxed", "Type", "Value", "Gold mentions"], rows)


def _write_ablation(
    report: Report, corpora: Mapping[str, FoldedCorpus], scores: Mapping[tuple[str, str], Scores]
) -> None:
    rows: list[list[Cell]] = []
    losses = {}
    for name, published_ablation in published.WITHOUT_CONTEXT.items():
        full = 100 * scores[name, "paper features"].value.f1
        ablated = (
            100
            * score(
                corpora[name].gold, CrossValidatedSystem(corpora[name], ENGINES, _WITHOUT_CONTEXT).tag_corpus()
            ).value.f1
        )
        losses[name] = full - ablated
        rows.append([name, full, ablated, losses[name], published.UWTIME[name][1][-1] - published_ablation])
    report.add_text("### Context ablation")
    report.add_text(
        """Value F1 with the paper's features. `resolver.features=no-context` hides the governing verb and allows only
        the document time as the reference time."""
    )
    report.add_table(["Corpus", "With context", "Without", "Loss", "Published loss"], rows)
    report.add_finding(
        "Context matters far more in history than in news (19 points against 2; here, at least three times as much)",
        f"{losses['wikiwars']:.1f} against {losses[_NEWS]:.1f}",
        losses["wikiwars"] > 3 * abs(losses[_NEWS]),
    )


def _compute_curve(scores: Scores) -> plots.Curve:
    measures = map(scores.measure_at_confidence, sorted({confidence for confidence, _ in scores.outcomes}))
    min_count = min(_MIN_CURVE_PREDICTIONS, len(scores.outcomes))
    return [(100 * result.recall, 100 * result.precision) for result in measures if result.predicted >= min_count]


def _write_curves(report: Report, scores: Mapping[tuple[str, str], Scores]) -> None:
    targets = published.RECALL_AT_90_PRECISION
    curves = {name: {kind: _compute_curve(scores[name, kind]) for kind in _OPTIONS} for name in targets}
    rows: list[list[Cell]] = []
    for name, target in targets.items():
        paper, default = (max((r for r, p in curve if p >= 90), default=0.0) for curve in curves[name].values())
        rows.append([name, paper, default, f"about {target:.0f}"])
        report.add_finding(
            f"90% precision at about {target:.0f}% recall ({name}; here, within 2 points)",
            f"{paper:.1f}% recall; default features {default:.1f}%",
            paper >= target - 2,
        )
    report.add_text("### Precision against recall (Figure 7)")
    report.add_text("The curves follow `--min-confidence`. The table gives the highest recall at 90% precision.")
    plots.plot_precision_recall(
        report.add_image("precision-recall.png", "Value precision against recall"), curves, targets
    )
    report.add_table(["Corpus", "Paper features", "Default features", "Published"], rows)


def _write_coverage(
    report: Report, corpora: Mapping[str, FoldedCorpus], systems: Mapping[tuple[str, str], CrossValidatedSystem]
) -> None:
    shares = {
        key: [compute_percentage(*counts) for counts in derivations.measure_coverage(system)]
        for key, system in systems.items()
    }
    news = corpora[_NEWS]
    normalized = [
        t.value for gold in news.gold for t in get_scored_mentions(gold) if normalize_value(t.value) != t.value
    ]
    weeks = sum(normalize_value(value) == value.replace("-W", "-W0") for value in normalized if value)
    points = sum(len(points_labelled_as_durations(example)) for example in news.examples)
    report.add_text("### Oracle coverage")
    report.add_text(
        f"""The share of gold mentions for which some derivation has the correct value; the paper has
        {published.COVERAGE:.0f}% on Dev. Reference times are the resolver's own earlier values, and the default
        features offer more of them. *As written* compares strings, as all other scores on this page do, so the {weeks}
        week numbers in {_NEWS} that lack their zero (`1998-W8`) count as wrong. *Normalized* first gives gold values
        their standard spelling. The last column also leaves out the points that a corpus labels as durations, such as
        "in ten days" ({points} in {_NEWS}, found by `cas_timex.learning.gold.points_labelled_as_durations`)."""
    )
    report.add_table(
        ["Corpus", "System", "As written", "Normalized", "Without mislabelled points"],
        [[*key, *result] for key, result in shares.items()],
    )
    paper, default = (shares[_NEWS, kind][-1] or 0.0 for kind in _OPTIONS)
    report.add_finding(
        f"{published.COVERAGE:.0f}% of gold mentions have a correct derivation",
        f"{paper:.1f}% at best; default features {default:.1f}%",
        round(paper) >= published.COVERAGE,
    )


def _write_errors(report: Report, systems: Mapping[str, CrossValidatedSystem]) -> None:
    causes = [derivations.count_error_causes(system) for system in systems.values()]
    others = published.CONTEXT_ERRORS - published.DIRECTION_ERRORS
    rest = 100 - published.CONTEXT_ERRORS - published.DETECTION_ERRORS - published.PARSE_ERRORS
    published_result: list[Cell] = [published.DIRECTION_ERRORS, f"{others:.1f} with the next row", None]
    published_result += [published.DETECTION_ERRORS, published.PARSE_ERRORS, f"{rest:.1f} with the next row", None]
    rows: list[list[Cell]] = [
        [cause, *(compute_percentage(result[cause], result.total()) for result in causes), published_cell]
        for cause, published_cell in zip(derivations.CAUSES, published_result, strict=True)
    ]
    report.add_text("### Resolution errors (Figure 8)")
    report.add_text(
        f"""Shares of the mentions in {_NEWS} that were found but got a wrong value. The paper's authors sorted theirs
        by reading them. Here the cause is the choice in which the best correct derivation differs from the one taken.
        *No correct derivation* holds gaps in the lexicon, values that depend on an event, and faults in the gold."""
    )
    report.add_table(
        ["Cause", "Paper features", "Default features", "Published"],
        [*rows, ["Errors, as a count", *(result.total() for result in causes), None]],
    )
    context = compute_percentage(sum(causes[0][cause] for cause in derivations.CAUSES[:3]), causes[0].total()) or 0.0
    report.add_finding(
        f"The context operators cause most errors ({published.CONTEXT_ERRORS}%)", f"{context:.1f}%", context > 50
    )
