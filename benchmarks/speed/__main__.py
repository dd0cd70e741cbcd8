"""Time every feature through every interface, and write the figures into docs/speed.md.

python -m benchmarks.speed SHARED [PART...] [--baseline VENV] [--no-heideltime] [--size quick|default|full]
"""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import DOCS, publish_figures
from benchmarks.speed import exchange, long_documents, prose, readers
from benchmarks.speed.context import SIZES, BenchmarkContext
from benchmarks.speed.measuring import Installation

_PARTS = {
    "throughput": prose.measure_throughput,
    "start": prose.measure_start,
    "languages": prose.measure_languages,
    "engines": prose.measure_engines,
    "readers": readers.measure_readers,
    "formats": prose.measure_output_formats,
    "exchange": exchange.measure_exchange,
    "server": exchange.measure_server_latency,
    "dense": long_documents.measure_dense_texts,
    "growth": long_documents.measure_growth,
    "scale": prose.measure_scale,
    "training": prose.measure_training,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path, help="the directory with corpora, interop and peers")
    parser.add_argument("parts", nargs="*", choices=_PARTS, metavar="PART", help="%(choices)s; default: all")
    parser.add_argument("--baseline", type=Path, metavar="VENV", help="a virtual environment with another release")
    parser.add_argument("--no-heideltime", action="store_true", help="omit HeidelTime, which needs Java and Perl")
    parser.add_argument("--size", choices=SIZES, default="default", help="of the inputs; quick only prints its tables")
    arguments = parser.parse_intermixed_args()
    baseline = arguments.baseline and Installation(arguments.baseline / "bin" / "python")
    if baseline and not baseline.python.is_file():
        parser.error(f"{baseline.python} does not exist. Give --baseline a virtual environment.")
    # An installed package has its bytecode cached, and compiling it anew would double the start-up time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sizes = SIZES[arguments.size]
    with TemporaryDirectory() as directory:
        context = BenchmarkContext(arguments.shared, Path(directory), sizes, baseline, not arguments.no_heideltime)
        for part in arguments.parts or _PARTS:
            figures = _PARTS[part](context)
            if arguments.size == "quick":
                print(f"\n{part}\n\n{figures}", flush=True)
            else:
                publish_figures(DOCS / "speed.md", part, figures)


if __name__ == "__main__":
    main()
