import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from support import CAS_TIMEX, run_cli
from toy_plugin import parse_records, tag_years, wait_until, write_jsonl

from cas_timex import CasTimexError
from cas_timex.batch.cluster import connect_to_cluster
from cas_timex.scoring.store import get_model_directory

TEXTS = [f"In {1000 + n % 2000} and UNDATED {n}." for n in range(2000)]


def read_pids(name):
    return [int(line) for line in Path(name).read_text().split()] if Path(name).exists() else []


def start_tagging(*arguments):
    command = [CAS_TIMEX, "tag", "in.jsonl", "--engines", "years", "--option", f"years.signals={Path.cwd()}"]
    return subprocess.Popen([*command, "--output", "out.jsonl", *arguments], stderr=subprocess.PIPE, text=True)


def test_two_jobs_give_the_output_the_errors_and_the_one_warning_of_one_job():
    write_jsonl("in.jsonl", [*TEXTS[:700], "1969 CRASH", *TEXTS[700:]])
    one, two = (tag_years("in.jsonl", "--format", "jsonl", "--jobs", jobs) for jobs in (1, 2))
    assert (two.returncode, two.stdout, two.stderr) == (1, one.stdout, one.stderr)
    assert [record["id"] for record in parse_records(two.stdout)] == list(range(2001))
    assert [record["id"] for record in parse_records(two.stdout) if len(record.get("timexes", [])) == 0] == [700]
    assert len(parse_records(two.stdout)[699]["timexes"]) == 1
    warning, error, summary = two.stderr.splitlines()
    assert "--dct 2024-03-13" in warning
    assert error.startswith("in.jsonl:701: tagging failed (ZeroDivisionError")
    assert summary == "1 of 2,001 documents could not be tagged."


def test_process_pool_reads_a_bounded_distance_ahead():
    script = """
from cas_timex.batch.executors import start_process_pool
consumed = []
with start_process_pool(2) as ordered_map:
    for value in ordered_map(abs, (consumed.append(n) or n for n in range(100))):
        print(value, len(consumed))
"""
    rows = [
        tuple(map(int, line.split())) for line in subprocess.check_output([sys.executable, "-c", script]).splitlines()
    ]
    assert [value for value, _ in rows] == list(range(100))
    assert max(consumed_count - value for value, consumed_count in rows) < 10


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
def test_pool_workers_share_the_pipeline_of_the_parent():
    write_jsonl("in.jsonl", TEXTS)
    tagging = start_tagging("--jobs", "2")
    tagging.communicate()
    assert (tagging.returncode, read_pids("loads")) == (0, [tagging.pid])


def test_a_dead_process_ends_the_run_with_one_line():
    write_jsonl("in.jsonl", ["HOLD"])
    tagging = start_tagging("--jobs", "2")
    wait_until(lambda: read_pids("held"))
    os.kill(read_pids("held")[0], signal.SIGKILL)
    (message,) = tagging.communicate()[1].splitlines()
    assert (tagging.returncode, "worker process died" in message, Path("out.jsonl").exists()) == (1, True, False)


@pytest.fixture
def cluster():
    """A real scheduler with two worker processes."""
    distributed = pytest.importorskip("distributed")
    loopback_options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with ExitStack() as stack:
        cluster = stack.enter_context(distributed.LocalCluster(n_workers=0, scheduler_port=0, **loopback_options))
        for _ in range(2):
            command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
            options = ["--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"]
            worker = stack.enter_context(subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL))
            stack.callback(worker.kill)
        wait_until(lambda: len(cluster.scheduler.workers) == 2)
        yield cluster


def test_a_cluster_that_loses_a_worker_writes_each_document_once(cluster):
    write_jsonl("in.jsonl", [*TEXTS[:1000], "1969 HOLD", *TEXTS[1000:]])
    tagging = start_tagging("--scheduler", cluster.scheduler_address)
    wait_until(lambda: read_pids("held"))
    os.kill(read_pids("held")[0], signal.SIGKILL)
    wait_until(lambda: len(read_pids("held")) == 2)
    Path("release").touch()
    errors = tagging.communicate()[1]
    assert (tagging.returncode, errors.count("--dct 2024-03-13")) == (0, 1)
    assert len(read_pids("loads")) == len(set(read_pids("loads"))) == 2
    local_result = tag_years("in.jsonl", "--format", "jsonl", "--option", "years.signals=.")
    assert Path("out.jsonl").read_text() == local_result.stdout
    assert [record["id"] for record in parse_records(local_result.stdout)] == list(range(2001))


def test_a_lost_scheduler_ends_the_run_with_one_line(cluster):
    write_jsonl("in.jsonl", ["HOLD"])
    tagging = start_tagging("--scheduler", cluster.scheduler_address)
    wait_until(lambda: read_pids("held"))
    cluster.close()
    (message,) = tagging.communicate(timeout=120)[1].splitlines()
    assert (tagging.returncode, "scheduler was lost" in message, Path("out.jsonl").exists()) == (1, True, False)


def test_cluster_workers_reload_an_edited_lexicon_and_model(cluster):
    def tag_text():
        options = ("--lexicon", "words.lex", "--model", "model", "--scheduler", cluster.scheduler_address)
        return run_cli("tag", "--dct", "2024-03-13", "--text", "We met on Zday, June 15.", *options)

    shutil.copytree(get_model_directory("default"), "model")
    for weekday, expected in (("saturday", "2024-06-15"), ("thursday", "2023-06-15")):
        Path("words.lex").write_text(f"zday :: WEEKDAY :: {weekday}\n")
        assert tag_text().stdout.split()[-1] == expected
    Path("model/resolver.json").write_text("damaged")
    assert "resolver.json is not a cas-timex model" in tag_text().stderr


def test_cluster_that_loses_all_workers_reports_it_and_times_out(cluster):
    messages = []
    with pytest.raises(CasTimexError, match="No worker joined"):  # noqa: SIM117
        with connect_to_cluster(cluster.scheduler_address, None, messages.append, worker_timeout=0) as ordered_map:
            # Each worker exits when it receives the task.
            list(ordered_map(os._exit, [1]))
    (message,) = messages
    assert f"dask worker {cluster.scheduler_address}" in message
