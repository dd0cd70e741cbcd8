import json

import cassis
import pytest
from support import run_cli

from cas_timex import tag

TEXT = "It took two sprints, until Friday."
MENTIONS = [
    {"begin": 12, "end": 19, "type": "DURATION", "value": "P2W"},
    {"begin": 27, "end": 33, "type": "DATE", "value": "2024-04-05"},
]


@pytest.mark.parametrize(("flag", "day"), [("--day-first", "2024-04-03"), ("--month-first", "2024-03-04")])
def test_the_date_order_disambiguates_a_dct(tmp_path, flag, day):
    (tmp_path / "a.csv").write_text("text,dct\nIt is due today.,03/04/2024\n")
    for arguments in (["a.csv"], ["--dct", "03/04/2024", "--text", "It is due today."]):
        assert f"DATE  {day}" in run_cli("tag", *arguments, flag, cwd=tmp_path).stdout


def test_train_names_unknown_words_and_a_directory_called_like_a_shipped_model(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": TEXT, "dct": "03/04/2024", "timexes": MENTIONS}))
    messages = run_cli("train", "a.jsonl", "--day-first", "--model", "default", "--output", "open", cwd=tmp_path).stderr
    assert 'cannot read 1 mention, such as "sprints"' in messages
    assert "2 mentions in 1 document. Use it with --model ./open" in messages


def test_train_names_a_label_whose_value_no_reading_gives(tmp_path):
    mentions = [{"begin": 27, "end": 33, "type": "DATE", "value": "2024-04-02"}]
    (tmp_path / "a.jsonl").write_text(json.dumps({"id": "a", "text": TEXT, "dct": "2024-04-03", "timexes": mentions}))
    messages = run_cli("train", "a.jsonl", "--output", "model", cwd=tmp_path).stderr
    assert '27-33 "Friday" cannot be learned: no reading gives the value "2024-04-02"' in messages


def test_a_table_is_not_written_under_another_formats_name(tmp_path):
    result = run_cli("tag", "--text", "in 2020", "--output", "dates.xlsx", cwd=tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_blank_line_ends_a_phrase(line_end):
    assert "2020-03" not in [t.value for t in tag(f"It was in March{line_end * 2}2020 people came.", "2024-03-13")]


def test_words_given_as_a_path():
    assert "--text" in run_cli("tag", "We met last Friday.").stderr


def test_an_option_of_no_engine():
    assert '"resolve" is no engine' in run_cli("tag", "--text", "now", "--option", "resolve.features=paper").stderr
    assert 'no option "featurs"' in run_cli("tag", "--text", "now", "--option", "resolver.featurs=paper").stderr


def test_scoring_the_taggers_own_output_warns(tmp_path):
    run_cli("tag", "--text", "It opened in 2020.", "--format", "xmi", "--output", tmp_path)
    assert "only a tagger's annotations" in run_cli("evaluate", tmp_path).stderr


@pytest.mark.parametrize("mark", ["\u200b", "\u00ad", "\u2060\u200e"])
@pytest.mark.parametrize("phrase", ["2024-|02-|01", "Sep|tember 2023", "20|21", "last|Friday", "10:|30 am"])
def test_invisible_characters_inside_a_date(phrase, mark):
    def get_tagged_values(words):
        return [(t.text, t.value) for t in tag(f"The of{mark}fice opened in {words} again.", "2024-03-13")]

    ((_, value),) = get_tagged_values(phrase.replace("t|F", "t F").replace("|", ""))
    assert get_tagged_values(phrase.replace("|", mark)) == [(phrase.replace("|", mark), value)]


def test_an_earlier_result_in_the_input_directory_is_named_as_the_cause(tmp_path):
    (tmp_path / "reports").mkdir()
    (tmp_path / "reports/a.txt").write_text("It opened in 2020.")
    assert run_cli("tag", "reports", "-o", "reports/x.csv", cwd=tmp_path).returncode == 0
    earlier = (tmp_path / "reports/x.csv").read_bytes()
    second = run_cli("tag", "reports", "-o", "reports/x.csv", cwd=tmp_path)
    assert (second.returncode, (tmp_path / "reports/x.csv").read_bytes()) == (1, earlier)
    assert "lies in the directory reports" in second.stderr
    assert "outside that directory or, if this file is an earlier result, delete it" in second.stderr
    assert run_cli("tag", "reports", "-o", "reports", cwd=tmp_path).stderr.endswith("outside that directory.\n")


def test_xmi_in_a_subdirectory_keeps_its_types_along_a_chain(tmp_path):
    (tmp_path / "0/sub").mkdir(parents=True)
    (tmp_path / "0/sub/a.txt").write_text("It opened in 2020.")
    for step, engines in enumerate(["uwtime,ctakes", "dkpro"]):
        run_cli("tag", step, "--engines", engines, "--format", "xmi", "--output", step + 1, cwd=tmp_path)
    types = cassis.load_typesystem(tmp_path / "2/TypeSystem.xml")
    (mention,) = cassis.load_cas_from_xmi(tmp_path / "2/sub/a.xmi", types).select("TimeMention")
    assert (mention.typeID, mention.date.yearValue) == (1005, 2020)


@pytest.mark.parametrize(
    "piped",
    [
        '{"Key": 7, "Body": "It broke yesterday.", "Opened": "2024-03-13"}',
        "Key,Body,Opened\n7,It broke yesterday.,2024-03-13",
    ],
)
def test_named_columns_apply_to_json_and_to_piped_csv(piped):
    columns = "--id-column", "key", "--text-column", "Body", "--dct-column", "Opened"
    record = json.loads(run_cli("tag", *columns, "--format", "jsonl", stdin=piped).stdout)
    assert (str(record["id"]), [timex["value"] for timex in record["timexes"]]) == ("7", ["2024-03-12"])


def test_a_type_system_given_as_a_document(tmp_path):
    run_cli("typesystem", "--output", tmp_path / "types.xml")
    assert "a UIMA type system, not a document. Give it with --typesystem" in run_cli("tag", tmp_path).stderr
