import json
from urllib.error import HTTPError

import cassis
import pytest

from cas_timex.cas import TIMEX


def process_cas(server, **fields):
    types = cassis.load_typesystem(server.get("/v1/typesystem").decode())
    topic = types.create_type("example.Topic")
    cas = cassis.Cas(types, sofa_string="😀 Café audit: we met yesterday.")
    cas.add(topic(begin=7, end=12))
    cas.create_view("other").sofa_string = "It ended in 1998."
    request = {"cas": cas.to_xmi(), "typesystem": types.to_xml(), "compression": "none", "cas_hash": 1, **fields}
    response = server.post("/v1/process", request)
    assert response.isascii()
    return cassis.load_cas_from_xmi(json.loads(response)["cas"], types)


def get_values(view):
    return [(timex.get_covered_text(), timex.value) for timex in view.select(TIMEX)]


def test_returns_the_whole_cas_with_the_time_expressions(server):
    cas = process_cas(server, params={"dct": "2024-03-13"})
    assert get_values(cas) == [("yesterday", "2024-03-12")]
    assert [topic.get_covered_text() for topic in cas.select("example.Topic")] == ["audit"]
    assert cas.get_view("other").sofa_string == "It ended in 1998."


def test_the_trial_request_without_parameters_succeeds(server):
    assert get_values(process_cas(server)) == [("yesterday", "XXXX-XX-XX")]


def test_tags_a_chosen_view(server):
    cas = process_cas(server, params={"view": "other"})
    assert (get_values(cas), get_values(cas.get_view("other"))) == ([], [("1998", "1998")])


def test_selects_the_built_in_exchange(server):
    with pytest.raises(HTTPError, match="404"):
        server.get("/v1/communication_layer")


def test_another_date_redoes_the_results(server):
    tagged = process_cas(server, params={"dct": "2024-03-13"}).to_xmi()
    assert get_values(process_cas(server, cas=tagged, params={"dct": "2024-05-02"})) == [("yesterday", "2024-05-01")]
