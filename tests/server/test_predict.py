import json
from concurrent.futures import ThreadPoolExecutor

import cassis
import pytest
from inception_client import STRING, TOKEN, Project, start_server
from support import SHARED, needs_shared

DCT = "2024-03-13"
TEXT = "😀 We met last Friday.\r\nThe audit took three weeks."


def get_best_suggestions(suggestions, *features):
    """Return the text and `features` of the first suggestion of each span."""
    by_span = {}
    for item in suggestions:
        by_span.setdefault((item.begin, item.end), (item.get_covered_text(), *map(item.get, features)))
    return list(by_span.values())


def predict_text(server, text=TEXT, dct=DCT, annotations=(), url_path="", name="note.txt", **project):
    project = Project(**project)
    return project.get_suggestions(server, project.create_document(text, dct, annotations, name), url_path)


@pytest.mark.parametrize("feature", ["value", "timexType"])
def test_suggests_type_and_value_with_score_and_explanation(server, feature):
    suggestions = predict_text(server, feature=feature)
    assert get_best_suggestions(suggestions, "timexType", "value") == [
        ("last Friday", "DATE", "2024-03-08"),
        ("three weeks", "DURATION", "P3W"),
    ]
    assert all(0 < item.value_score == item.timexType_score <= 1 for item in suggestions)
    assert DCT in suggestions[0].get(f"{feature}_score_explanation")
    assert not any(item.value_auto_accept or item.timexType_auto_accept for item in suggestions)


@pytest.mark.parametrize(
    ("type_", "value", "feature", "url_path"),
    [
        ("timex3Class", "value", "timex3Class", ""),
        ("time_type", "iso", "iso", ""),
        ("kind", "iso", "kind", "/type=kind/value=iso"),
    ],
)
def test_fills_custom_layers(server, type_, value, feature, url_path):
    features = {type_: STRING, value: STRING, "comment": STRING}
    suggestions = predict_text(
        server, layer="webanno.custom.When", features=features, feature=feature, url_path=url_path
    )
    assert get_best_suggestions(suggestions, type_, value, "comment")[0] == ("last Friday", "DATE", "2024-03-08", None)


def test_fills_boolean_and_array_features(server):
    features = {"temporal": "uima.cas.Boolean", "value": "uima.cas.StringArray"}
    suggestions = predict_text(server, features=features, feature="temporal")
    assert get_best_suggestions(suggestions, "temporal", "value.elements")[0] == ("last Friday", True, ["2024-03-08"])


def test_the_creation_time_comes_from_the_name_or_a_dateline(server):
    assert predict_text(server, dct=None, name="minutes-2024-03-13.txt")[0].value == "2024-03-08"
    assert (
        get_best_suggestions(predict_text(server, "Date: 13 March 2024\n\nWe met yesterday.", None), "value")[-1][1]
        == "2024-03-12"
    )


def test_without_a_creation_time_the_value_is_underspecified_and_is_not_auto_accepted(server):
    suggestion = predict_text(server, "We met yesterday.", None, url_path="/auto-accept=0")[0]
    assert (suggestion.value, suggestion.value_auto_accept) == ("XXXX-XX-XX", None)
    assert "document" in suggestion.value_score_explanation


def test_offers_second_readings_and_auto_accepts_only_the_first(server):
    suggestions = predict_text(server, "Friday's vote", url_path="/auto-accept=0")
    assert {"2024-03-08", "2024-03-15"} <= {item.value for item in suggestions}
    assert [item.value_auto_accept for item in suggestions] == ["on-first-access"] + [None] * (len(suggestions) - 1)
    assert suggestions[0].timexType_auto_accept is None
    assert not any(item.value_auto_accept for item in predict_text(server, "Friday's vote", url_path="/auto-accept=1"))


def test_a_confirmed_value_is_the_reference_for_what_follows(server):
    text = "The treaty was signed on Friday. The next day the army left."
    confirmed = {"begin": 25, "end": 31, "timexType": "DATE", "value": "1919-06-27"}
    assert get_best_suggestions(predict_text(server, text, annotations=[confirmed]), "value") == [
        ("The next day", "1919-06-28")
    ]


@pytest.mark.parametrize("features", [{"value": "2024-03-08"}, {"timexType": "DATE"}])
def test_offers_the_missing_feature_on_the_annotations_own_span(server, features):
    suggestions = predict_text(server, "We met last Friday.", annotations=[{"begin": 12, "end": 18, **features}])
    assert get_best_suggestions(suggestions, "timexType", "value") == [("Friday", "DATE", "2024-03-08")]


@pytest.mark.parametrize(
    ("anchoring", "expected"),
    [
        ("characters", ["today", "three weeks"]),
        ("tokens", ["today's", "three weeks"]),
        ("singleToken", ["today's"]),
        ("sentences", ["Read today's report.", "It took three weeks."]),
    ],
)
def test_honours_the_anchoring_mode(server, anchoring, expected):
    suggestions = predict_text(server, "Read today's report. It took three weeks.", anchoring=anchoring)
    assert [text for (text,) in get_best_suggestions(suggestions)] == expected


@pytest.mark.parametrize(("cross_sentence", "text"), [(True, "Fri. March 8, 2024"), (False, "March 8, 2024")])
def test_a_date_that_java_splits_into_two_sentences_keeps_its_value(server, cross_sentence, text):
    suggestions = predict_text(server, "We met on Fri. March 8, 2024 in Rome.", cross_sentence=cross_sentence)
    assert get_best_suggestions(suggestions, "value") == [(text, "2024-03-08")]


def test_the_command_line_sets_mapping_and_auto_accept(tmp_path):
    with start_server(tmp_path / "models", "--map", "type=kind", "--auto-accept", "0.1", "--no-learn") as server:
        project = Project(features={"kind": STRING}, feature="kind")
        document = project.create_document(TEXT, DCT, [{"begin": 9, "end": 20, "kind": "DATE"}])
        assert get_best_suggestions(project.get_suggestions(server, document), "kind", "kind_auto_accept")[-1][1:] == (
            "DURATION",
            "on-first-access",
        )
        project.submit_training(server, [document])
        assert json.loads(server.get("/"))["training"] == 0


def test_concurrent_and_sequential_requests_get_equal_responses(server):
    project = Project()
    texts = [f"{TEXT} It ended {days} days ago, on Monday. " * 20 for days in range(2, 10)]
    requests = [project.create_request(document=project.create_document(text, DCT)) for text in texts]
    with ThreadPoolExecutor(8) as clients:
        concurrent_responses = list(clients.map(lambda request: server.post("/predict", request), requests))
    assert concurrent_responses == [server.post("/predict", request) for request in requests]
    assert len(set(concurrent_responses)) == 8


@needs_shared
@pytest.mark.parametrize("name", ["predict_wikigold_ner", "predict_sentence_sentiment"])
def test_answers_a_recorded_request(server, name):
    body = (SHARED / "interop" / "fixtures" / "inception-requests" / f"{name}.json").read_bytes()
    # Java's client asks to upgrade to HTTP/2, which makes some servers lose the body.
    response = json.loads(server.post("/predict", body, {"Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}))
    request = json.loads(body)
    types, layer = cassis.load_typesystem(request["typeSystem"]), request["metadata"]["layer"]
    sent, received = (
        cassis.load_cas_from_xmi(xmi, types) for xmi in (request["document"]["xmi"], response["document"])
    )
    assert list(response) == ["document"]
    assert received.sofa_string == sent.sofa_string
    assert not [item for item in received.select_all_fs() if item.type.name.startswith("cas_timex")]
    suggestions = [item for item in received.select(layer) if item.inception_internal_predicted]
    assert len(received.select(layer)) - len(suggestions) == len(sent.select(layer))
    assert len(suggestions) > 10
    begins, ends = ({token.get(side) for token in sent.select(TOKEN)} for side in ("begin", "end"))
    assert all(item.begin in begins and item.end in ends and item.value for item in suggestions)
