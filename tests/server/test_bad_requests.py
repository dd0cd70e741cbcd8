import http.client
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest
from inception_client import Project, start_server
from support import run_cli

from cas_timex.core.limits import MAX_REQUEST_BYTES

PROJECT = Project()
DOCUMENT = PROJECT.create_document("We met in 1998.")
VALID_REQUEST = PROJECT.create_request(document=DOCUMENT, documents=[DOCUMENT])


def replace_xmi(xmi):
    return VALID_REQUEST | {"document": DOCUMENT | {"xmi": xmi}, "documents": [DOCUMENT | {"xmi": xmi}]}


def replace_metadata(**metadata):
    return VALID_REQUEST | {"metadata": VALID_REQUEST["metadata"] | metadata}


def post_expecting_error(server, path, body, headers=None):
    with pytest.raises(HTTPError) as raised:
        server.post(path, body, headers)
    message = raised.value.read().decode()
    assert len(message) <= 400
    assert "\n" not in message
    assert raised.value.headers.get_content_type() == "text/plain"
    return raised.value.code, message


@pytest.mark.parametrize("path", ["/predict", "/train"])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not a JSON object"),
        (b"\xff\xfe{", "not a JSON object"),
        (b"[]", "Expected `object`"),
        (b'{"unknown":' + b"[" * 100_000, "not a JSON object"),
        ({}, "`metadata`"),
        (VALID_REQUEST | {"document": 7, "documents": [7]}, "$.document"),
        (VALID_REQUEST | {"typeSystem": "<a/>"}, "root element"),
        (VALID_REQUEST | {"typeSystem": "<!DOCTYPE a><typeSystemDescription/>"}, "DOCTYPE"),
        (replace_xmi("<xmi"), "not well-formed"),
        (replace_xmi("<a>\ud800</a>"), "not a JSON object"),
        (replace_xmi(DOCUMENT["xmi"].replace("?>", "?><!DOCTYPE a>", 1)), "DOCTYPE"),
        (replace_xmi('<!DOCTYPE a [<!ENTITY e "e">]><a>&e;</a>'), "entities"),
        (replace_xmi("<a>" * 500 + "</a>" * 500), "nest"),
        (replace_metadata(layer="x" * 9999), "no span layer"),
        (replace_metadata(feature="begin"), "no string or Boolean feature"),
        (replace_metadata(anchoringMode="words"), "anchoringMode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_request_gets_a_short_400_and_the_server_keeps_running(server, path, body, cause):
    status, message = post_expecting_error(server, path, body)
    assert status == 400
    assert cause in message
    assert b"inception_internal_predicted" in server.post("/predict", VALID_REQUEST)


def test_an_ambiguous_date_on_the_metadata_layer_is_explained(server):
    status, message = post_expecting_error(
        server, "/predict", PROJECT.create_request(document=PROJECT.create_document("Today.", "03/04/2024"))
    )
    assert (status, "03/04/2024" in message) == (400, True)


def test_a_misspelt_option_in_the_url_is_explained(server):
    status, message = post_expecting_error(server, "/autoaccept=0.9/predict", VALID_REQUEST)
    assert (status, "auto-accept=0.9" in message) == (400, True)


def test_a_web_page_cannot_post(server):
    assert post_expecting_error(server, "/train", VALID_REQUEST, {"Origin": "null"})[0] == 403


@pytest.mark.parametrize("host", ["rebound.example", "localhost.example:80", "127.0.0.1.example"])
def test_a_foreign_host_header_is_refused_on_loopback(server, host):
    status, message = post_expecting_error(server, "/predict", VALID_REQUEST, {"Host": host})
    assert (status, "--allow-host" in message) == (403, True)


@pytest.mark.parametrize("host", ["localhost", "LocalHost:9714", "127.0.0.1:9714", "[::1]:9714"])
def test_a_loopback_host_header_is_accepted(server, host):
    assert b"inception_internal_predicted" in server.post("/predict", VALID_REQUEST, {"Host": host})


def test_allow_host_adds_one_name(tmp_path):
    with start_server(tmp_path / "models", "--allow-host", "proxy.example") as server:
        assert b"inception_internal_predicted" in server.post("/predict", VALID_REQUEST, {"Host": "proxy.example:443"})
        assert post_expecting_error(server, "/predict", VALID_REQUEST, {"Host": "other.example"})[0] == 403


@pytest.mark.parametrize("path", ["/predict", "/tag"])
def test_an_oversized_request_is_refused_before_its_body_is_sent(server, path):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request("POST", path, headers={"Content-Length": str(MAX_REQUEST_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()


def test_listens_on_loopback_and_names_a_port_in_use(server, tmp_path):
    address = urlsplit(server.url)
    assert address.hostname == "127.0.0.1"
    result = run_cli("serve", "--port", address.port, "--adapted-models", tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "--port" in result.stderr
