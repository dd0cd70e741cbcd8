import sys

import pytest

from benchmarks.speed.inputs import generate_dense_texts
from benchmarks.speed.measuring import measure_command

FORKSERVER_SCRIPT = """
import multiprocessing
process = multiprocessing.get_context("forkserver").Process(target=exec, args=("data = b'x' * (200 << 20)",))
process.start()
process.join()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark runs on Linux")
def test_resource_usage_includes_forkserver_workers():
    assert measure_command(sys.executable, "-c", FORKSERVER_SCRIPT).megabytes > 200


def test_dense_texts_are_repeatable_and_have_the_requested_size():
    texts = generate_dense_texts(5000)
    assert (set(map(len, texts.values())), texts) == ({5000}, generate_dense_texts(5000))
