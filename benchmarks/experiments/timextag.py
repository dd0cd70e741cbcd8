"""The experiments of Ahn et al. 2007, and mixes of the two systems."""

from collections.abc import Mapping, Sequence

from benchmarks.experiments import classifiers, oracles, plots, published, uwtime
from benchmarks.experiments.classifiers import Classification, compute_error_rates
from benchmarks.experiments.folds import CrossValidatedSystem, FoldedCorpus
from benchmarks.experiments.report import Report, compute_percentage, get_f1_scores, get_precision_recall_f1
from benchmarks.figures import Cell
from cas_timex.evaluation import score
from cas_timex.evaluation.tern import TernScores, compute_tern_scores
from cas_timex_engines.timextag import STAGES

_ENGINES = [stage.name for stage in STAGES]
_NEWS = "tbaq-corrected"
_PUBLISHED_LABEL = "*TERN, published*"
_CLASSES = ("null", "duration", "gendur", "genpoint", "point", "recur")
_DIRECTIONS = ("after", "before", "same")
_BASELINES = {"semantic-class.method": "baseline", "direction.method": "baseline"}
_ORACLES = {
    "recognizer": oracles.add_gold_phrases,
    "semantic-class": oracles.add_gold_classes,
    "direction": oracles.add_gold_directions,
}


def write_sections(report: Report, corpora: Mapping[str, FoldedCorpus]) -> None:
    systems = {name: CrossValidatedSystem(corpus, _ENGINES) for name, corpus in corpora.items()}
    runs = {name: {run: _score_run(system, run) for run in published.RUNS} for name, system in systems.items()}
    report.add_text("## TimexTag")
    report.add_text("The stages, and where they depart from the paper, are in [timextag.md](timextag.md).")
    _write_mixes(report, systems)
    _write_recognition(report, systems, runs)
    _write_semantic_classes(report, corpora)
    _write_directions(report, corpora)
    _write_runs(report, runs)


def _score_run(system: CrossValidatedSystem, name: str) -> TernScores:
    if name == "BL":
        return compute_tern_scores(system.corpus.gold, system.tag_corpus(options=_BASELINES))
    hooks = {stage: hook for letter, (stage, hook) in zip(name, _ORACLES.items(), strict=True) if letter == "P"}
    return compute_tern_scores(system.corpus.gold, system.tag_corpus(hooks))


def _write_mixes(report: Report, systems: Mapping[str, CrossValidatedSystem]) -> None:
    rows: list[list[Cell]] = []
    for name, system in systems.items():
        corpus = system.corpus
        mixes = {
            "A to F": system,
            "A to F, `anchor.method=paper`": CrossValidatedSystem(corpus, _ENGINES, {"anchor.method": "paper"}),
            "A, then UWTime's `resolver`": CrossValidatedSystem(corpus, [_ENGINES[0], uwtime.ENGINES[1]]),
            "UWTime's `detector`, then B to F": CrossValidatedSystem(corpus, [uwtime.ENGINES[0], *_ENGINES[1:]]),
        }
        rows += [[name, mix, *get_f1_scores(score(corpus.gold, mixed.tag_corpus()))] for mix, mixed in mixes.items()]
    report.add_text("### End to end, alone and mixed with UWTime")
    report.add_text("F1 by the TempEval-3 measures, as in the UWTime table above.")
    report.add_table(["Corpus", "Stages", "Strict", "Relaxed", "Type", "Value"], rows)


def _write_recognition(
    report: Report, systems: Mapping[str, CrossValidatedSystem], runs: Mapping[str, Mapping[str, TernScores]]
) -> None:
    rows: list[list[Cell]] = []
    for name, system in systems.items():
        result = compute_tern_scores(system.corpus.gold, CrossValidatedSystem(system.corpus, _ENGINES[:1]).tag_corpus())
        aligned = runs[name]["PLL"].exact_match
        rows.append(
            [
                name,
                *get_precision_recall_f1(result.identification),
                *get_precision_recall_f1(result.exact_match),
                compute_percentage(aligned.correct, aligned.gold),
            ]
        )
    report.add_text("### Recognition (Table 1)")
    report.add_text(
        """Stage A alone. From here on, gold mentions without a value count. *Aligned* is the share of gold mentions
        that are among the phrases considered, which bounds exact recall."""
    )
    report.add_table(
        ["Corpus", "Identification P", "R", "F", "Exact match P", "R", "F", "Aligned"],
        [*rows, [_PUBLISHED_LABEL, *published.RECOGNITION, published.ALIGNED]],
    )


def _build_error_rows(
    name: str, outcomes: Mapping[str, Sequence[Classification]], labels: Sequence[str]
) -> list[list[Cell]]:
    gold = [outcome.gold for outcome in outcomes["BL"]]
    rows: list[list[Cell]] = [[name, kind, *compute_error_rates(result, labels)] for kind, result in outcomes.items()]
    return [*rows, [name, "mentions", len(gold), *map(gold.count, labels)]]


def _compute_overall_errors(outcomes: Mapping[str, Sequence[Classification]]) -> dict[str, float]:
    return {kind: compute_error_rates(result, ())[0] or 0.0 for kind, result in outcomes.items()}


def _write_semantic_classes(report: Report, corpora: Mapping[str, FoldedCorpus]) -> None:
    rows = []
    for name, corpus in corpora.items():
        outcomes = classifiers.predict_semantic_classes(corpus)
        rows += _build_error_rows(name, outcomes, _CLASSES)
        errors = _compute_overall_errors(outcomes)
        report.add_finding(
            f"The SVM about halves the baseline's semantic-class error ({name}; here, to 60% or less)",
            f"{errors['SVM']:.1f} against {errors['BL']:.1f}",
            errors["SVM"] <= 0.6 * errors["BL"],
        )
    rows += [
        [_PUBLISHED_LABEL, kind, *errors, None, None, None, None] for kind, errors in published.CLASS_ERRORS.items()
    ]
    report.add_text("### Semantic class (Table 2)")
    report.add_text(
        """Error rates over all gold mentions; the paper counts only the aligned ones. BL is the baseline. Unlike the
        paper's, our SVM has the baseline's answer among its features."""
    )
    report.add_table(["Corpus", "Classifier", "Overall", *_CLASSES], rows)


def _write_directions(report: Report, corpora: Mapping[str, FoldedCorpus]) -> None:
    points, names = [], []
    for name, corpus in corpora.items():
        outcomes = classifiers.predict_directions(corpus)
        points += _build_error_rows(name, outcomes, _DIRECTIONS)
        names += _build_error_rows(
            name, {k: [o for o in result if o.is_name] for k, result in outcomes.items()}, _DIRECTIONS
        )
        errors = _compute_overall_errors(outcomes)
        report.add_finding(
            f"SVM_ALL cuts the baseline's direction error by about a third ({name}; here, by 25% or more)",
            f"{errors['SVM_ALL']:.1f} against {errors['BL']:.1f}",
            errors["SVM_ALL"] <= 0.75 * errors["BL"],
        )
        report.add_finding(
            f"Without date comparison, the SVMs do worse than the baseline ({name})",
            f"{errors['SVM']:.1f} and {errors['SVM_VERB']:.1f} against {errors['BL']:.1f}",
            min(errors["SVM"], errors["SVM_VERB"]) > errors["BL"],
        )
    header = ["Corpus", "Classifier", "Overall", *_DIRECTIONS]
    report.add_text("### Direction (Tables 4 and 5)")
    report.add_text(
        """Error rates over gold points, with anchors tracked over gold values. SVM has the features of recognition,
        SVM_VERB adds the verbs, and SVM_ALL the date comparison. BL and SVM_ALL compare the grammar's whole reading
        with the anchor, where the paper compares single words, so full dates and offsets are easier here."""
    )
    report.add_table(
        header, points + [[_PUBLISHED_LABEL, kind, *row] for kind, row in published.DIRECTION_CLASS_ERRORS.items()]
    )
    report.add_text("The same for mentions that are a month or day name alone, all of which are ambiguous:")
    report.add_table(header, names + [[_PUBLISHED_LABEL, kind, *row] for kind, row in published.NAME_ERRORS.items()])


def _write_runs(report: Report, runs: Mapping[str, Mapping[str, TernScores]]) -> None:
    rows: list[list[Cell]] = []
    series = {}
    for name, by_run in runs.items():
        for run, result in by_run.items():
            counts = result.val.correct, result.correct_without_value, result.absolute.predicted
            rows.append(
                [name, run, *counts, *get_precision_recall_f1(result.val), *get_precision_recall_f1(result.absolute)]
            )
        series[name] = [100 * result.absolute.f1 for result in by_run.values()]
        gains = {run: 100 * (result.absolute.f1 - by_run["LLL"].absolute.f1) for run, result in by_run.items()}
        report.add_finding(
            f"The learned classifiers add five points of absF to the baselines ({name}; here, four or more)",
            f"{-gains['BL']:.1f}",
            -gains["BL"] >= 4,
        )
        report.add_finding(
            f"Recognition limits absF more than classification does: PLL gains more than LPP ({name})",
            f"{gains['PLL']:+.1f} against {gains['LPP']:+.1f}",
            gains["PLL"] > gains["LPP"],
        )
    series["TERN, published"] = [row[-1] for row in published.RUNS.values()]
    report.add_text("### Learned and perfect classifiers (Table 6)")
    report.add_text(
        """The letters say whether phrases, semantic classes and directions are **L**earned or **P**erfect; BL has both
        baselines. Perfect phrases are the aligned gold mentions, so that run finds nothing spurious and misses the
        rest. P, R and F score VAL on identified mentions; absP, absR and absF score all mentions."""
    )
    plots.plot_bars(report.add_image("timextag-runs.png", "absF of each run"), "absF", list(published.RUNS), series)
    report.add_table(
        ["Corpus", "Run", "corrVAL", "corrNOVAL", "actTIMEX2", "P", "R", "F", "absP", "absR", "absF"],
        rows + [[_PUBLISHED_LABEL, run, *row] for run, row in published.RUNS.items()],
    )
