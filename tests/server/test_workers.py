import json
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import psutil
import pytest
from inception_client import Project, start_server, wait_until

SMALL_RECORD = {"id": "a", "text": "We met last Friday.", "dct": "2024-03-13"}
#: Routed to a worker because of its size, yet fast to tag.
PADDING = {"padding": "x" * 1_000_000}


def has_exited(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_worker_gives_the_same_responses_and_errors_as_the_server(tmp_path):
    project = Project()
    request = project.create_request(document=project.create_document("We met last Friday.", "2024-03-13"))
    with start_server(tmp_path / "models") as server:
        expected = [server.post("/tag", SMALL_RECORD), server.post("/auto-accept=0/predict", request)]
        assert server.list_workers() == []
        actual = [server.post("/tag", SMALL_RECORD | PADDING), server.post("/auto-accept=0/predict", request | PADDING)]
        assert actual == expected
        with pytest.raises(HTTPError, match="400"):
            server.post("/predict", PADDING)
        assert len(server.list_workers()) == 1


def test_a_blocked_worker_delays_no_small_request_and_its_crash_fails_only_its_own(tmp_path):
    long_record = SMALL_RECORD | {"text": "We met last Friday. " * 20_000}
    with start_server(tmp_path / "models") as server, ThreadPoolExecutor(1) as client:
        long_request = client.submit(server.post, "/tag", long_record)
        (worker,) = wait_until(server.list_workers)
        worker.suspend()
        try:
            expected = server.post("/tag", SMALL_RECORD)
        finally:
            worker.kill()
        assert json.loads(expected)["timexes"][0]["value"] == "2024-03-08"
        with pytest.raises(HTTPError, match="503"):
            long_request.result()
        assert "killed or crashed" in server.log.read_text()
        assert server.post("/tag", SMALL_RECORD | PADDING) == expected


@pytest.mark.parametrize("method", ["terminate", "kill"])
def test_workers_exit_with_the_server(tmp_path, method):
    with start_server(tmp_path / "models") as server:
        server.post("/tag", SMALL_RECORD | PADDING)
        assert server.list_workers()
        children = psutil.Process(server.process.pid).children(recursive=True)
        getattr(server.process, method)()
        assert wait_until(lambda: all(map(has_exited, children)), timeout=60)
