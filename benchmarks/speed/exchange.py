"""The parts that time XMI exchange and the server."""

import json
import sys

import cassis

from benchmarks.figures import format_table
from benchmarks.server_latency import measure_latency
from benchmarks.speed.context import CURRENT, BenchmarkContext
from benchmarks.speed.measuring import measure_command, measure_elapsed_seconds
from tests.inception_client import start_server

_CASSIS_ROUND_TRIP = """
import cassis, pathlib, sys
directory = pathlib.Path(sys.argv[1])
typesystem = cassis.load_typesystem(directory / "TypeSystem.xml")
for file in directory.glob("*.xmi"):
    cassis.load_cas_from_xmi(file, typesystem).to_xmi(directory / "copy")
"""


def measure_exchange(context: BenchmarkContext) -> str:
    """Return the time of XMI tagging and /predict, beside the time that cassis needs to read and write the output."""
    tokenized, tagged = context.work_directory / "tokenized", context.work_directory / "tagged"
    CURRENT.measure_cli("tag", context.genres["news"].path, "--engines", "tokenizer", "-f", "xmi", "-o", tokenized)
    times = {
        "XMI with tokens in, XMI out: news, CPU s": (
            CURRENT.measure_cli("tag", tokenized, "--format", "xmi", "--output", tagged).cpu_seconds,
            measure_command(sys.executable, "-c", _CASSIS_ROUND_TRIP, tagged).cpu_seconds,
        )
    }
    request_directory = context.shared_directory / "interop" / "fixtures" / "inception-requests"
    with start_server(context.work_directory / "adapted") as server:
        for path in sorted(request_directory.glob("predict_*.json")):
            body = path.read_bytes()
            first_seconds = measure_elapsed_seconds(server.post, "/predict", body)
            typesystem, xmi = json.loads(body)["typeSystem"], json.loads(server.post("/predict", body))["document"]
            times[f"`/predict`, recorded request of {len(body) / 1e6:.1f} MB, first time, s"] = (
                first_seconds,
                min(
                    measure_elapsed_seconds(_round_trip_xmi, typesystem, xmi) for _ in range(context.sizes.repeat_count)
                ),
            )
    rows = ([name, f"{total:.2f}", f"{io:.2f}", f"{total / io:.2f}x"] for name, (total, io) in times.items())
    return format_table(["", "cas-timex", "cassis alone", "Ratio"], rows)


def measure_server_latency(context: BenchmarkContext) -> str:
    latency = measure_latency(context.work_directory)
    row = ["A small `/predict`, median s", f"{latency.idle_seconds:.3f}", f"{latency.loaded_seconds:.3f}"]
    return format_table(["", "Idle", "While four large requests run", "Ratio"], [[*row, f"{latency.ratio:.1f}x"]])


def _round_trip_xmi(typesystem: str, xmi: str) -> None:
    cassis.load_cas_from_xmi(xmi, cassis.load_typesystem(typesystem)).to_xmi()
