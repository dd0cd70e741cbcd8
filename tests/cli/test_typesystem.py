import json

import cassis
from support import run_cli

from cas_timex.cas import TIMEX
from cas_timex.cas.types import EVENT, PERIOD, RECURRENCE_RULE

RESERVED_IN_INCEPTION = {"type", "class", "begin", "end", "sofa", "view", "address", "coveredText"}


def test_the_layer_is_our_type(tmp_path):
    assert run_cli("typesystem", "--output", tmp_path / "types").returncode == 0
    typesystem = cassis.load_typesystem(tmp_path / "types" / "TypeSystem.xml")
    layers = json.loads((tmp_path / "types" / "timex3-layer.json").read_text())
    assert [layer["name"] for layer in layers] == [TIMEX, PERIOD, EVENT, RECURRENCE_RULE]
    for layer in layers:
        ranges = {feature["name"]: feature["type"] for feature in layer["features"]}
        assert ranges == {name: typesystem.get_type(layer["name"]).get_feature(name).rangeType.name for name in ranges}
        assert not ranges.keys() & RESERVED_IN_INCEPTION
    assert next(feature for feature in layers[0]["features"] if feature["name"] == "value")["tag_set"] is None


def test_prints_either_format():
    assert run_cli("typesystem").stdout.startswith("<?xml")
    assert "heideltime.Timex3" in run_cli("typesystem", "--engines", "heideltime").stdout
    assert json.loads(run_cli("typesystem", "--format", "inception").stdout)[0]["type"] == "span"


def test_does_not_overwrite_another_type_system(tmp_path):
    (tmp_path / "TypeSystem.xml").write_text("mine")
    result = run_cli("typesystem", "--engines", "tokenizer", "--output", tmp_path)
    assert (result.returncode, (tmp_path / "TypeSystem.xml").read_text()) == (1, "mine")
    assert "exists" in result.stderr
