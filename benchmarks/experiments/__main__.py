"""Regenerate docs/experiments.md and its plots. CORPORA_DIR holds tbaq, tbaq-corrected and wikiwars."""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from benchmarks.experiments import published, timextag, uwtime
from benchmarks.experiments.folds import FoldedCorpus
from benchmarks.experiments.report import Report
from benchmarks.figures import format_table
from benchmarks.heideltime import tag_with_heideltime
from cas_timex import CasTimexError
from cas_timex.evaluation import score
from cas_timex.evaluation.matching import get_scored_mentions

_CREDITS = {
    "tbaq": "TimeBank and AQUAINT news, from TempEval-3 (UzZaman et al. 2013). UWTime's Dev\\*",
    "tbaq-corrected": "The same, with about 9% of values corrected by Ding et al. (2021). Not UWTime's Dev",
    "wikiwars": "History articles 1 to 17, in TIMEX2 (Mazur and Dale 2010). UWTime's WikiWars Dev",
}


def _build_introduction(report: Report, corpora: dict[str, FoldedCorpus], folds: int) -> list[str]:
    introduction = Report(report.docs)
    introduction.add_text("# Experiments")
    introduction.add_text(
        """Our figures beside those published for UWTime (Lee et al. 2014) and TimexTag (Ahn et al. 2007). One command
        writes this page and its plots, in about a quarter of an hour on one core.
        [The corpora page](corpora.md) describes `DATA_DIR`."""
    )
    introduction.blocks.append("```sh\npython -m benchmarks.experiments DATA_DIR/corpora --heideltime DATA_DIR\n```")
    introduction.add_text(
        f"""Our figures are percentages from {folds}-fold cross-validation by document, trained on that corpus alone,
        as `cas-timex evaluate CORPUS --folds {folds}` gives them. The weights never saw the documents that they are
        scored on. But the lexicon, the features and the anchoring rules were written with these corpora in view, so
        expect less on unseen text. No test split was used."""
    )
    introduction.add_text(
        """**The data differs from the papers'.** UWTime's Dev changed 18% of the mentions, spans included, and
        tbaq-corrected changes only values. TimexTag was measured on TERN 2004, which is not public. Published figures
        show the pattern to expect, and rank nothing."""
    )
    introduction.add_table(
        ["Corpus", "What", "Documents", "Mentions with a value"],
        [
            [name, _CREDITS[name], len(corpus.gold), sum(len(get_scored_mentions(gold)) for gold in corpus.gold)]
            for name, corpus in corpora.items()
        ],
    )
    introduction.add_text("## Do the papers' findings hold?")
    introduction.add_text("Each verdict is computed from the tables below. UWTime is judged with the paper's features.")
    return [*introduction.blocks, format_table(["Finding", "Here", "Holds"], report.findings)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.experiments", description=__doc__)
    parser.add_argument("corpora", type=Path, metavar="CORPORA_DIR")
    parser.add_argument("--docs", type=Path, default=Path(__file__).parents[2] / "docs", help="where to write")
    parser.add_argument("--folds", type=int, default=10, choices=range(2, 21), metavar="K")
    parser.add_argument("--heideltime", type=Path, metavar="DATA_DIR", help="run DATA_DIR/peers/heideltime too")
    arguments = parser.parse_args()
    report = Report(arguments.docs)
    with TemporaryDirectory() as temporary_directory, threadpool_limits(1):
        corpora = {
            name: FoldedCorpus(arguments.corpora / name, arguments.folds, Path(temporary_directory))
            for name in published.UWTIME
        }
        print("Running UWTime's experiments", file=sys.stderr)
        heideltime = {
            name: score(corpus.gold, tag_with_heideltime(arguments.heideltime, corpus.gold))
            for name, corpus in corpora.items()
            if arguments.heideltime
        }
        uwtime.write_sections(report, corpora, heideltime)
        print("Running TimexTag's experiments", file=sys.stderr)
        timextag.write_sections(report, {name: corpus for name, corpus in corpora.items() if name != "tbaq"})
    page = arguments.docs / "experiments.md"
    page.write_text(
        "\n\n".join([*_build_introduction(report, corpora, arguments.folds), *report.blocks]) + "\n", encoding="utf-8"
    )
    print(f"Wrote {page} in {time.process_time():.0f} CPU seconds", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except CasTimexError as error:
        sys.exit(f"Error: {error}")
