import json
from urllib.error import HTTPError

import pytest
from support import run_cli

RECORD = {"id": 7, "text": "😀 The audit closed last Friday and took three weeks.", "dct": "2024-03-13"}


def tag_with_cli(record):
    return run_cli("tag", "-", "--input-format", "jsonl", "--format", "jsonl", stdin=json.dumps(record) + "\n").stdout


@pytest.mark.parametrize("indent", [None, 2])
def test_the_response_is_the_line_that_the_command_writes(server, indent):
    response = server.post("/tag", json.dumps(RECORD, indent=indent, ensure_ascii=False).encode())
    assert [timex["value"] for timex in json.loads(response)["timexes"]] == ["2024-03-08", "P3W"]
    assert response.decode() == tag_with_cli(RECORD)


@pytest.mark.parametrize("record", [{"id": "a"}, RECORD | {"dct": "03/04/2024"}])
def test_an_invalid_record_gets_the_error_line_of_the_command(server, record):
    with pytest.raises(HTTPError, match="400") as raised:
        server.post("/tag", record)
    expected = json.loads(tag_with_cli(record))
    cause = expected["error"].partition(":1: ")[2]
    assert json.load(raised.value) == {"id": record["id"], "error": f"request:1: {cause}"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b" ", "empty"), (b'{"text": "caf\xe9"}', "UTF-8"), (b"{", "JSON"), (b'{"text": "a"}\n{"text": "b"}', "JSON")],
)
def test_a_body_that_is_not_one_record_gets_an_error_line(server, body, cause):
    with pytest.raises(HTTPError, match="400") as raised:
        server.post("/tag", body)
    assert cause in json.load(raised.value)["error"]
